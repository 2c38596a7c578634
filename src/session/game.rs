//! A game made ready for a command.

use super::{Context, Findings};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::File;

/// Finds mistakes.
pub fn inspect(_context: &mut Context, _file: &File) -> Fallible<()> {
    Err(Diagnostic::error("This is not available yet.").into())
}

/// Tests claims.
pub fn check(_context: &mut Context, _file: &File) -> Fallible<Findings> {
    Err(Diagnostic::error("This is not available yet.").into())
}

pub fn claims(_context: &mut Context, _file: &File) -> Fallible<Vec<super::Claim>> {
    Err(Diagnostic::error("This is not available yet.").into())
}

pub fn work_out(
    _context: &mut Context,
    _file: &File,
    _line: &std::sync::Arc<crate::source::Source>,
) -> Fallible<super::solve::Answer> {
    Err(Diagnostic::error("This is not available yet.").into())
}
