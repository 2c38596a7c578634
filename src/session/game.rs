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
