//! A game made ready for a command.

use super::{Context, Findings};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::File;

/// Checks a game file with the values of `--set`. Its warnings go to the context.
pub fn compile(context: &mut Context, file: &File) -> Fallible<crate::compile::Program> {
    let program = crate::compile::compile(file, &context.settings()?, &context.budget)?;
    context.warn(program.warnings.clone());
    Ok(program)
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
