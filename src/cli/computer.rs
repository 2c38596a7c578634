//! The computer that the program runs on: its files and its clock.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use same_file::Handle;

use super::watch::{Stopwatch, Watch};
use crate::budget::{Budget, Limits};
use crate::session::{Entry, Host};

/// The environment variable that moves the data folder.
const DATA_FOLDER: &str = "NUMGAME_DATA_DIR";

pub struct Computer {
    pub watch: Arc<Watch>,
    started: Instant,
    /// Every file that has been read or saved in this run.
    work: Mutex<HashSet<PathBuf>>,
}

impl Computer {
    pub fn new() -> Computer {
        Computer { watch: Arc::default(), started: Instant::now(), work: Mutex::default() }
    }

    /// Whether this is one of the files that have been read or saved, under whatever name.
    pub fn holds_work(&self, path: &Path) -> bool {
        let Some(file) = identity(path) else { return false };
        let identity =
            |path: &Path| if path == Path::new("-") { Handle::stdin().ok() } else { identity(path) };
        self.work().iter().filter_map(|path| identity(path)).any(|known| known == file)
    }

    fn work(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only of an ordinary file: opening a pipe could wait for ever.
pub fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Standard output or standard error, if one of them leads to this file.
pub fn stream(file: &Handle) -> Option<Handle> {
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| stream == file)
}

/// Writes into the file that is there, so that its owner, its permissions and its other names stay.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    if let Some(stream) = identity(path).as_ref().and_then(stream) {
        return stream.as_file().write_all(contents);
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) || path.starts_with("/dev/fd") {
        return File::options().append(true).open(path)?.write_all(contents);
    }
    if old.is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A trial in a file with no name shows that there is room, and leaves nothing behind if the run is killed.
    let real = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    match tempfile::tempfile_in(real.parent().ok_or(ErrorKind::NotFound)?) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {}
        trial => trial?.write_all(contents)?,
    }
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(contents)?;
    file.set_len(contents.len() as u64)?;
    file.sync_all()
}

impl Host for Computer {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let found = fs::metadata(path).ok()?;
        Some(if found.is_dir() { Entry::Folder } else { Entry::File })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.work().insert(path.into());
        let reader: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        reader.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let (path, is_folder) =
                entry.and_then(|entry| Ok((entry.path(), entry.file_type()?.is_dir())))?;
            // A link to a folder could lead round in a circle, and reading a pipe could wait for ever.
            if is_folder || path.is_file() || !path.exists() {
                paths.push(path);
            }
        }
        Ok(paths)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.work().insert(path.into());
        write(path, contents)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn data_file(&self, name: &str) -> io::Result<PathBuf> {
        let chosen = std::env::var_os(DATA_FOLDER).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("numgame"))).ok_or(ErrorKind::NotFound)?;
        fs::create_dir_all(&folder)?;
        Ok(folder.join(name))
    }

    fn lock_data(&self) -> Option<Box<dyn std::any::Any>> {
        let spare = self.data_file("lock").ok()?;
        // Windows cannot open a folder.
        let file = File::open(spare.parent()?).or_else(|_| File::create(&spare)).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }

    fn budget(&self, limits: Limits, seconds: Option<f64>, spent: f64) -> Budget {
        Budget::new(limits, Some(Arc::new(Stopwatch::start(&self.watch, seconds, spent))))
    }

    fn is_watched(&self) -> bool {
        io::stdout().is_terminal()
    }

    fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn random_seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }
}
