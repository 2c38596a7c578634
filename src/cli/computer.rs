//! The computer that the program runs on: its files and its clock.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::watch::{Stopwatch, Watch};
use crate::budget::{Budget, Limits};
use crate::session::{Entry, Host};

/// The environment variable that moves the data folder.
const DATA_FOLDER: &str = "NUMGAME_DATA_DIR";

pub struct Computer {
    pub watch: Arc<Watch>,
    started: Instant,
}

impl Computer {
    pub fn new() -> Computer {
        Computer { watch: Arc::default(), started: Instant::now() }
    }
}

impl Host for Computer {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let found = fs::metadata(path).ok()?;
        Some(if found.is_dir() { Entry::Folder } else { Entry::File })
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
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
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if !old.is_file() => return fs::write(path, contents),
            Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(ErrorKind::NotFound)?;
        let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        new.write_all(contents)?;
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file().sync_all()?;
        new.persist(path)?;
        Ok(())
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
