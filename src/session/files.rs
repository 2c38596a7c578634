//! Finding, reading and writing `.game` files.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Entry, Host, examples};
use crate::catalogue::{Argument, Language, Message, message};
use crate::diagnostic::{Diagnostic, nearest};
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax::{self, tree::File};

/// What people and their editors put at the end of a game's name.
const ENDINGS: [&str; 3] = [".game", ".game.txt", ".txt"];

/// Where a `GAME` argument leads.
pub enum Place {
    File(PathBuf),
    /// With the language that was in use, as it may be read on another thread.
    Example(&'static examples::Example, Language),
}

/// Reads a `GAME` argument: a path, `-` or an example's name. Mistakes in the text are left in the tree.
pub fn load(host: &dyn Host, game: &Path) -> Fallible<File> {
    read(host, &locate(host, game)?)
}

pub fn read(host: &dyn Host, place: &Place) -> Fallible<File> {
    let path = match place {
        Place::Example(example, language) => {
            return Ok(syntax::parse_file(&Source::new(example.name, &example.in_language(*language))));
        }
        Place::File(path) => path,
    };
    let name = if path == Path::new("-") {
        message!("files-standard-input").plain()
    } else {
        path.display().to_string()
    };
    let bytes = host.read(path, syntax::MAX_FILE_BYTES + 1).map_err(|error| cannot_read(path, &error))?;
    let (source, warning) = syntax::decode(&name, &bytes)?;
    let mut file = syntax::parse_file(&source);
    file.diagnostics.extend(warning);
    Ok(file)
}

/// A file of that very name comes first, then one with `.game` added, then an example.
pub fn locate(host: &dyn Host, game: &Path) -> Result<Place, Diagnostic> {
    let entry = host.entry(game);
    let with_ending = appended(game, ".game");
    if game == Path::new("-") || entry == Some(Entry::File) {
        Ok(Place::File(game.into()))
    } else if host.entry(&with_ending) == Some(Entry::File) {
        Ok(Place::File(with_ending))
    } else if let Some(example) = game.to_str().and_then(examples::named) {
        Ok(Place::Example(example, Language::in_use()))
    } else if entry == Some(Entry::Folder) {
        Err(Diagnostic::error(message!("files-folder", path = game))
            .help(message!("files-folder-help", path = game)))
    } else {
        Err(not_found(host, game))
    }
}

pub fn no_game() -> Diagnostic {
    Diagnostic::error(message!("files-no-game")).help(message!("files-no-game-help"))
}

/// The game files in a folder and the folders inside it, in the order of their names.
pub fn games_in(host: &dyn Host, folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let (mut games, mut folders) = (Vec::new(), vec![folder.to_path_buf()]);
    while let Some(folder) = folders.pop() {
        for path in host.list(&folder).map_err(|error| cannot_read(&folder, &error))? {
            let name = lower_name(&path);
            match host.entry(&path) {
                _ if name.starts_with('.') => {}
                Some(Entry::Folder) => folders.push(path),
                _ if is_game_name(&path) => games.push(path),
                _ => {}
            }
        }
    }
    games.sort();
    Ok(games)
}

/// Ends in `.game` in any case, or in what Notepad makes of that.
pub fn is_game_name(path: &Path) -> bool {
    let name = lower_name(path);
    [".game", "game.txt"].iter().any(|ending| name.ends_with(ending))
}

/// `mine` becomes `mine.game`.
pub fn with_usual_ending(path: &Path) -> PathBuf {
    if path.extension().is_none() { path.with_extension("game") } else { path.into() }
}

pub fn write(host: &dyn Host, path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    host.write(path, contents).map_err(|error| cannot_write(path, &error))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(message!("files-cannot-write", path, cause = cause(error))).help(match error.kind() {
        ErrorKind::NotFound => message!("files-make-folder"),
        _ => message!("files-choose-place"),
    })
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(message!("files-cannot-read", path, cause = cause(error)))
}

pub fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("files-cause-missing"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("files-cause-denied"),
        ErrorKind::IsADirectory => message!("files-cause-folder"),
        ErrorKind::NotADirectory => message!("files-cause-not-folder"),
        ErrorKind::StorageFull => message!("files-cause-full"),
        _ => message!("files-cause-other", error = error.to_string()),
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Argument {
        path.display().to_string().into()
    }
}

impl From<&PathBuf> for Argument {
    fn from(path: &PathBuf) -> Argument {
        path.as_path().into()
    }
}

fn not_found(host: &dyn Host, game: &Path) -> Diagnostic {
    let folder = game.parent().unwrap_or(Path::new(""));
    let mut beside =
        host.list(if folder == Path::new("") { Path::new(".") } else { folder }).unwrap_or_default();
    beside.retain(|path| ENDINGS.iter().any(|ending| lower_name(path).ends_with(ending)));
    beside.sort();
    let stems: Vec<String> = beside.iter().map(|path| stem(path)).collect();
    let known = stems.iter().map(String::as_str).chain(examples::ALL.iter().map(|example| example.name));
    let help = match nearest(&stem(game), known) {
        Some(near) => match beside.iter().find(|path| stem(path) == near).and_then(|path| path.file_name()) {
            Some(name) => message!("files-near", near = &folder.join(name)),
            None => message!("files-near-example", near),
        },
        None => message!("files-not-found-help"),
    };
    Diagnostic::error(message!("files-not-found", path = game)).help(help)
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn stem(path: &Path) -> String {
    let name = lower_name(path);
    ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name).to_string()
}

fn appended(path: &Path, ending: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(ending);
    path.into()
}
