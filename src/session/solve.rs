//! `solve`: who wins, and the answers.

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Facts};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::File;

#[derive(Args, Debug)]
pub struct Options {
    /// Also name the method, the positions and the time
    #[arg(long, short)]
    pub verbose: bool,

    /// Use only the general methods, with no short cuts for special rules
    #[arg(long)]
    pub general: bool,

    /// For a puzzle, list every way to make each target
    #[arg(long)]
    pub all: bool,
}

pub struct Outcome;

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({})
    }
}

/// The file is a game.
pub fn run(_context: &mut Context, _file: &File, _options: &Options) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}

pub struct Answer;

impl Answer {
    pub fn json(&self) -> Value {
        json!({})
    }
}

pub fn answers(_context: &mut Context, _file: &File) -> Fallible<Vec<Answer>> {
    Err(Diagnostic::error("This is not available yet.").into())
}
