//! The files that `-o` and its kin ask for. They never take the place of an input, or of each other.

use std::fs::{self, File};
use std::path::Path;

use same_file::Handle;

use super::computer::{self, Computer};
use super::format;
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::report::Output;
use crate::session::files;

/// Writes them in turn, unless one of them must not be written. Calls `wrote` after each.
pub fn write_all(
    computer: &Computer,
    outputs: &[Output],
    mut wrote: impl FnMut(&Path),
) -> Result<(), Diagnostic> {
    for (place, Output { path, contents }) in outputs.iter().enumerate() {
        if computer.holds_work(path) {
            return Err(refusal(message!("output-is-input", path)));
        }
        if files::is_game_name(path) && path.is_file() {
            return Err(refusal(message!("output-is-game", path)));
        }
        if let Some(earlier) = outputs[..place].iter().find(|earlier| would_be_one(&earlier.path, path)) {
            return Err(refusal(message!("output-twice", first = &earlier.path, second = path)));
        }
        format::check(path, contents)?;
    }
    for Output { path, contents } in outputs {
        computer::write(path, contents).map_err(|error| files::cannot_write(path, &error))?;
        wrote(path);
    }
    Ok(())
}

fn refusal(message: crate::catalogue::Message) -> Diagnostic {
    Diagnostic::error(message).help(message!("output-choose-another"))
}

/// Only the system knows whether two names lead to one file, and only once it is there. So it is made for a
/// moment.
fn would_be_one(first: &Path, second: &Path) -> bool {
    let is_made = !first.exists() && File::create(first).is_ok();
    let identity = |path| computer::identity(path).filter(|file: &Handle| computer::stream(file).is_none());
    let is_one = identity(first).is_some_and(|first| Some(first) == identity(second));
    if is_made {
        drop(fs::canonicalize(first).and_then(fs::remove_file));
    }
    is_one
}
