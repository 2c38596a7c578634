//! `check`: the errors, warnings and claims of files and folders.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::files::{self, Place};
use super::{Claim, Context, Entry, Exit, Facts, Findings, Host};
use super::{diagnostics_json, diagnostics_of, dispatch, in_reading_order, judge};
use crate::budget::Stop;
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::{Failure, Fallible};
use crate::syntax::tree::File;

#[derive(Args, Debug)]
pub struct Options {
    /// Files, folders, built-in examples, or `-` for standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

pub struct Outcome {
    pub files: Vec<Checked>,
}

pub struct Checked {
    pub path: String,
    pub title: Option<String>,
    pub findings: Findings,
    pub diagnostics: Vec<Diagnostic>,
    /// What ended the check early.
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    Ok,
    Refuted,
    Undecided,
    Error,
}

pub fn run(context: &mut Context, draft: Option<&File>, options: &Options) -> Fallible<Outcome> {
    let mut files = Vec::new();
    if options.paths.is_empty() {
        let draft = draft.ok_or_else(dispatch::no_game)?;
        files.push(check(context, draft.span.source().name.clone(), Ok(draft.clone())));
    }
    for (path, place) in places(context.host, &options.paths) {
        let file = place.map_err(Failure::from).and_then(|place| files::read(context.host, &place));
        let checked = check(context, path.display().to_string(), file);
        if matches!(checked.failure, Some(Failure::Stopped(Stop::Cancelled))) {
            return Err(Stop::Cancelled.into());
        }
        files.push(checked);
    }
    if let [only] = &files[..] {
        context.warn(only.diagnostics.clone());
    }
    Ok(Outcome { files })
}

/// Every file that the paths name or hold, in order.
fn places(host: &dyn Host, paths: &[PathBuf]) -> Vec<(PathBuf, Result<Place, Diagnostic>)> {
    let places = paths.iter().flat_map(|path| {
        if host.entry(path) != Some(Entry::Folder) {
            return vec![(path.clone(), files::locate(host, path))];
        }
        match files::games_in(host, path) {
            Ok(games) if games.is_empty() => {
                let message = format!("There are no `.game` files in the folder `{}`.", path.display());
                vec![(
                    path.clone(),
                    Err(Diagnostic::error(message).help("Check that their names end in `.game`.")),
                )]
            }
            Ok(games) => games.into_iter().map(|game| (game.clone(), Ok(Place::File(game)))).collect(),
            Err(problem) => vec![(path.clone(), Err(problem))],
        }
    });
    places.collect()
}

/// Checks one file, with limits of its own.
fn check(outer: &Context, path: String, file: Fallible<File>) -> Checked {
    let mut context = Context::new(outer.host, outer.flags.clone());
    let title = file.as_ref().ok().and_then(File::title).map(String::from);
    let (findings, failure) = match file.and_then(|file| judge(&mut context, &file)) {
        Ok(findings) => (findings, None),
        Err(failure) => (Findings::default(), Some(failure)),
    };
    context.warn(failure.iter().flat_map(diagnostics_of));
    Checked { path, title, findings, diagnostics: in_reading_order(context.diagnostics), failure }
}

impl Checked {
    pub fn status(&self) -> FileStatus {
        match self.exit() {
            Exit::Done => FileStatus::Ok,
            Exit::Stopped => FileStatus::Undecided,
            Exit::Refuted => FileStatus::Refuted,
            Exit::Wrong => FileStatus::Error,
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|each| each.severity == severity).count()
    }
}

impl Facts for Checked {
    fn json(&self) -> Value {
        json!({
            "path": self.path,
            "status": self.status(),
            "errors": diagnostics_json(&self.diagnostics, Severity::Error),
            "warnings": diagnostics_json(&self.diagnostics, Severity::Warning),
            "claims": self.findings.claims.iter().map(Claim::json).collect::<Value>(),
            "title": self.title,
            "summary": self.findings.summary,
        })
    }

    fn exit(&self) -> Exit {
        let claims = self.findings.claims.iter().map(Claim::exit);
        claims.chain(self.failure.as_ref().map(Failure::exit)).max().unwrap_or_default()
    }
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({ "files": self.files.iter().map(Checked::json).collect::<Value>() })
    }

    fn exit(&self) -> Exit {
        self.files.iter().map(Checked::exit).max().unwrap_or_default()
    }
}
