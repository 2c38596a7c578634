//! The commands on a puzzle.

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::{Context, Facts, Findings, solve};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax::tree::File;

#[derive(Args, Debug)]
pub struct FindOptions {}

pub struct Outcome;

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({})
    }
}

/// Finds the file's mistakes without solving it. Only here can the file have unread statements.
pub fn inspect(_context: &mut Context, _file: &File) -> Fallible<()> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// `solve`.
pub fn solve(_context: &mut Context, _file: &File, _options: &solve::Options) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// `explain`, with the words that followed it.
pub fn explain(_context: &mut Context, _file: &File, _what: Option<&str>) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// Begins the dialogue with `Context::converse`.
pub fn play(_context: &mut Context, _file: &File) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// Tests every claim. Warnings go to the context.
pub fn check(_context: &mut Context, _file: &File) -> Fallible<Findings> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// A REPL line that is neither a command nor a statement.
pub fn answer(_context: &mut Context, _file: &File, _line: &Arc<Source>) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// `find`.
pub fn find(_context: &mut Context, _options: &FindOptions) -> Fallible<Outcome> {
    Err(Diagnostic::error("This is not available yet.").into())
}
