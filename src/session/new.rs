//! `new`: a file to start from.

use std::path::PathBuf;

use serde::Serialize;

use super::translation::translated;
use super::{Context, Facts, files};
use crate::catalogue::{Language, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::{Spelling, tree::FileKind};

#[derive(Debug)]
pub struct Options {
    pub file: PathBuf,
    pub kind: FileKind,
}

#[derive(Serialize)]
pub struct Outcome {
    pub path: String,
}

pub fn run(context: &Context, options: &Options) -> Fallible<Outcome> {
    let path = files::with_usual_ending(&options.file);
    if context.host.entry(&path).is_some() {
        let message = message!("examples-file-exists", path = &path);
        return Err(Diagnostic::error(message).help(message!("examples-file-exists-help")).into());
    }
    files::write(context.host, &path, template(options.kind).as_bytes())?;
    Ok(Outcome { path: path.display().to_string() })
}

/// In the language in use, keywords and all.
pub fn template(kind: FileKind) -> String {
    let text = match kind {
        FileKind::Game => include_str!("templates/game.game"),
        FileKind::Puzzle => include_str!("templates/puzzle.game"),
        FileKind::Trick => include_str!("templates/trick.game"),
    };
    let language = Language::in_use();
    Spelling::in_language(language).spell(&translated(&format!("new-{}", kind.name()), text, language))
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }
}
