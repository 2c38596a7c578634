//! `check`: the errors, warnings and claims of files and folders.

mod canonical;
mod checked;
mod likeness;
mod required;
mod threads;

use std::path::PathBuf;

use indexmap::IndexMap;
use serde::Serialize;

use super::files::{self, Place};
use super::{Context, Entry, Exit, Facts, Flags, Host};
use crate::budget::{Limits, Stop};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::syntax::tree::File;
pub use checked::{Checked, FileStatus};
use required::RequiredClaims;

/// For each of several files, unless `--max-memory` says otherwise.
const MEGABYTES_EACH: u64 = 500;

#[derive(Debug)]
pub struct Options {
    pub paths: Vec<PathBuf>,
    pub claims: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub in_lines: bool,
}

pub struct Outcome {
    /// Whether to give one line to each problem, for editors and logs.
    pub in_lines: bool,
    pub files: Vec<Checked>,
    /// Whether a folder or several files were named.
    pub is_class: bool,
    /// The name of the file of `--claims`.
    pub teacher: Option<String>,
    /// The places in `files` of those that are the same apart from names and layout.
    pub twins: Vec<Vec<usize>>,
    pub csv: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub output: Option<PathBuf>,
}

pub fn run(context: &mut Context, draft: Option<&File>, options: &Options) -> Fallible<Outcome> {
    let (host, paths) = (context.host, &options.paths);
    let demands = options.claims.as_deref().map(|path| RequiredClaims::load(context, path)).transpose()?;
    let demands = demands.as_ref();
    let is_class = paths.len() > 1 || paths.iter().any(|path| host.entry(path) == Some(Entry::Folder));
    let (files, likenesses): (Vec<Checked>, Vec<Option<String>>) = if paths.is_empty() {
        let draft = draft.ok_or_else(files::no_game)?;
        let name = draft.span.source().name.clone();
        (vec![Checked::of(host, &context.flags, name, Ok(draft), demands)], Vec::new())
    } else {
        let places = places(host, paths, demands);
        let (flags, most_at_once) = shared(&context.flags, places.len());
        let check = |(path, place): &(PathBuf, Result<Place, Diagnostic>)| {
            let place = place.as_ref().map_err(|problem| Failure::from(problem.clone()));
            let file = place.and_then(|place| files::read(host, place));
            let checked = Checked::of(host, &flags, path.display().to_string(), file.as_ref(), demands);
            let file = file.ok().filter(|_| places.len() > 1);
            (checked, file.and_then(|file| likeness::of(&mut Context::new(host, flags.clone()), &file)))
        };
        threads::map(&places, most_at_once, check, |(checked, _)| checked.was_cancelled()).into_iter().unzip()
    };
    if files.iter().any(Checked::was_cancelled) {
        return Err(Stop::Cancelled.into());
    }
    if !is_class && !options.in_lines {
        context.warn(files.iter().flat_map(|only| only.diagnostics.clone()));
    }
    let (teacher, twins) = (demands.map(|demands| demands.name().to_owned()), twins(likenesses));
    let (csv, html, output) = (options.csv.clone(), options.html.clone(), options.output.clone());
    Ok(Outcome { in_lines: options.in_lines, files, is_class, teacher, twins, csv, html, output })
}

/// The flags for each of so many files, and how many may be checked at once within the usual memory.
fn shared(flags: &Flags, files: usize) -> (Flags, usize) {
    let max_memory = flags.max_memory.or((files > 1).then_some(MEGABYTES_EACH));
    let flags = Flags { max_memory, ..flags.clone() };
    let most = Limits::default().bytes / flags.limits().bytes;
    (flags, most as usize)
}

/// Every file that the paths name or hold, in order. A teacher's claims may lie among the pupils' files.
fn places(
    host: &dyn Host,
    paths: &[PathBuf],
    demands: Option<&RequiredClaims>,
) -> Vec<(PathBuf, Result<Place, Diagnostic>)> {
    let is_pupils = |path: &PathBuf| !demands.is_some_and(|demands| demands.is_at(host, path));
    let places = paths.iter().filter(|path| paths.len() == 1 || is_pupils(path)).flat_map(|path| {
        if host.entry(path) != Some(Entry::Folder) {
            return vec![(path.clone(), files::locate(host, path))];
        }
        match files::games_in(host, path).map(|games| games.into_iter().filter(is_pupils).collect::<Vec<_>>())
        {
            Ok(games) if games.is_empty() => {
                let problem = Diagnostic::error(message!("class-empty-folder", path)).with_own_help();
                vec![(path.clone(), Err(problem))]
            }
            Ok(games) => games.into_iter().map(|game| (game.clone(), Ok(Place::File(game)))).collect(),
            Err(problem) => vec![(path.clone(), Err(problem))],
        }
    });
    places.collect()
}

fn twins(likenesses: Vec<Option<String>>) -> Vec<Vec<usize>> {
    let mut groups: IndexMap<String, Vec<usize>, rustc_hash::FxBuildHasher> = IndexMap::default();
    for (place, likeness) in likenesses.into_iter().enumerate() {
        if let Some(likeness) = likeness {
            groups.entry(likeness).or_default().push(place);
        }
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

impl Outcome {
    /// The other files that are the same as the one in this place.
    pub fn twins_of(&self, place: usize) -> impl Iterator<Item = &Checked> {
        let group = self.twins.iter().find(|group| group.contains(&place)).into_iter().flatten();
        group.filter(move |&&other| other != place).map(|&other| &self.files[other])
    }
}

#[derive(Serialize)]
struct ClassJson<'a, File> {
    files: Vec<File>,
    same: Vec<Vec<&'a str>>,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let paths = |group: &Vec<usize>| group.iter().map(|&place| &*self.files[place].path).collect();
        ClassJson {
            files: self.files.iter().map(Checked::json).collect(),
            same: self.twins.iter().map(paths).collect(),
        }
    }

    fn exit(&self) -> Exit {
        self.files.iter().map(Checked::exit).max().unwrap_or_default()
    }
}
