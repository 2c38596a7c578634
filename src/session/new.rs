//! `new`: a file to start from.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Context, Facts, files};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::FileKind;

#[derive(Debug)]
pub struct Options {
    pub file: PathBuf,
    pub kind: FileKind,
}

pub struct Outcome {
    pub path: PathBuf,
}

pub fn run(context: &Context, options: &Options) -> Fallible<Outcome> {
    let path = files::with_usual_ending(&options.file);
    if context.host.entry(&path).is_some() {
        let message = format!("`{}` is there already, and has been left as it is.", path.display());
        return Err(Diagnostic::error(message).help("Choose another name.").into());
    }
    let text = match options.kind {
        FileKind::Game => include_str!("templates/game.game"),
        FileKind::Puzzle => include_str!("templates/puzzle.game"),
        FileKind::Trick => include_str!("templates/trick.game"),
    };
    files::write(context.host, &path, text.as_bytes())?;
    Ok(Outcome { path })
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({ "path": self.path.to_string_lossy() })
    }
}
