//! `explain`: why a game is won.

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Facts};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::File;

#[derive(Args, Debug)]
pub struct Options {}

pub struct Outcome;

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({})
    }
}

/// The position of `explain 17` comes as `--at`.
pub fn run(_context: &mut Context, _file: &File, _options: &Options) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}
