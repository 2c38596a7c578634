//! What can be asked of a file of any kind: its mistakes, and what becomes of its claims.

use super::{Context, Findings, game, puzzle, trick};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::syntax::tree::{File, FileKind};

/// Finds a file's mistakes without solving anything.
pub fn inspect(context: &mut Context, file: &File) -> Fallible<()> {
    let inspected = match file.kind() {
        FileKind::Game => game::compile(context, file).map(drop),
        FileKind::Puzzle => puzzle::inspect(context, file),
        FileKind::Trick => trick::inspect(context, file),
    };
    // The errors of a check include the parser's, with their fixes tried.
    match inspected {
        Err(Failure::Wrong(mistakes)) => Err(Failure::Wrong(mistakes)),
        _ if file.diagnostics.iter().any(Diagnostic::is_error) => {
            Err(Failure::Wrong(file.diagnostics.clone()))
        }
        result => {
            context.warn(file.diagnostics.clone());
            result
        }
    }
}

/// Tests every claim of a file. Its warnings go to the context.
pub fn judge(context: &mut Context, file: &File) -> Fallible<Findings> {
    admit(context, file)?;
    match file.kind() {
        FileKind::Game => game::check(context, file),
        FileKind::Puzzle => puzzle::check(context, file),
        FileKind::Trick => trick::check(context, file),
    }
}

/// Lets a file through only if all of it could be read.
pub fn admit(context: &mut Context, file: &File) -> Fallible<()> {
    if file.diagnostics.iter().any(Diagnostic::is_error) {
        return inspect(context, file);
    }
    context.warn(file.diagnostics.clone());
    Ok(())
}
