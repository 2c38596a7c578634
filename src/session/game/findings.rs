//! A game's claims, tested.

use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::session::{Claim, Context, Findings, solve::Answer};
use crate::source::Source;
use crate::syntax::tree::File;

pub fn check(_context: &mut Context, _file: &File) -> Fallible<Findings> {
    Err(Diagnostic::error("This is not available yet.").into())
}

pub fn claims(_context: &mut Context, _file: &File) -> Fallible<Vec<Claim>> {
    Err(Diagnostic::error("This is not available yet.").into())
}

pub fn work_out(_context: &mut Context, _file: &File, _line: &std::sync::Arc<Source>) -> Fallible<Answer> {
    Err(Diagnostic::error("This is not available yet.").into())
}
