//! `worksheet`: a page to print.

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Facts};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::File;

#[derive(Args, Debug)]
pub struct Options {}

impl Options {
    /// Whether a topic is named, in which case the REPL's game is not meant.
    pub fn has_topic(&self) -> bool {
        false
    }
}

pub struct Outcome;

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({})
    }
}

/// The file may be of any kind.
pub fn run(_context: &mut Context, _file: Option<&File>, _options: &Options) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}
