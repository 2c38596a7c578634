//! The page as a session's host: a few files in memory, and the browser's clock.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Limits, Progress, Stop, Watcher};
use crate::session::{Entry, Host};

/// The page keeps the files of this folder between visits.
const DATA_FOLDER: &str = "data";

#[derive(Clone, Copy)]
pub struct Browser {
    /// Seconds since some fixed moment.
    pub clock: fn() -> f64,
    pub random: fn() -> u64,
    pub show: fn(Progress),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Contents {
    Text(String),
    Bytes(Vec<u8>),
}

/// By their paths. A folder is there if a file is in it.
pub type Files = BTreeMap<String, Contents>;

/// The new contents of each file that has changed, or `None` for one that is gone.
pub type Written = BTreeMap<String, Option<Contents>>;

pub struct Page {
    browser: Browser,
    disk: Mutex<Disk>,
}

struct Disk {
    files: Files,
    written: Written,
}

impl Contents {
    pub fn of(bytes: Vec<u8>) -> Contents {
        String::from_utf8(bytes).map_or_else(|error| Contents::Bytes(error.into_bytes()), Contents::Text)
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Contents::Text(text) => text.as_bytes(),
            Contents::Bytes(bytes) => bytes,
        }
    }
}

impl Page {
    pub fn new(browser: Browser, files: Files) -> Page {
        Page { browser, disk: Mutex::new(Disk { files, written: Written::new() }) }
    }

    /// Forgets all that has been written.
    pub fn restore(&self, files: Files) {
        *self.disk() = Disk { files, written: Written::new() };
    }

    pub fn written(&self) -> Written {
        self.disk().written.clone()
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether it is one of the program's own files, which change while a dialogue goes on.
pub fn is_data(path: &str) -> bool {
    Path::new(path).starts_with(DATA_FOLDER)
}

fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl Host for Page {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let files = &self.disk().files;
        let is_folder = || files.keys().any(|file| Path::new(file).starts_with(path));
        if files.contains_key(&name(path)) { Some(Entry::File) } else { is_folder().then_some(Entry::Folder) }
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let disk = self.disk();
        Ok(disk
            .files
            .get(&name(path))
            .ok_or(ErrorKind::NotFound)?
            .bytes()
            .iter()
            .take(most)
            .copied()
            .collect())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let inside =
            |file: &String| Some(folder.join(Path::new(file).strip_prefix(folder).ok()?.iter().next()?));
        Ok(self.disk().files.keys().filter_map(inside).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let (mut disk, contents) = (self.disk(), Contents::of(contents.into()));
        disk.files.insert(name(path), contents.clone());
        disk.written.insert(name(path), Some(contents));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let contents = self.disk().files.remove(&name(from)).ok_or(ErrorKind::NotFound)?;
        self.disk().written.insert(name(from), None);
        self.write(to, contents.bytes())
    }

    fn data_file(&self, name: &str) -> io::Result<PathBuf> {
        Ok(format!("{DATA_FOLDER}/{name}").into())
    }

    fn budget(&self, limits: Limits, seconds: Option<f64>, spent: f64) -> Budget {
        Budget::new(
            limits,
            Some(Arc::new(Stopwatch { browser: self.browser, started: self.clock() - spent, seconds })),
        )
    }

    fn clock(&self) -> f64 {
        (self.browser.clock)()
    }

    fn random_seed(&self) -> u64 {
        (self.browser.random)()
    }
}

/// The clock of one budget. The Stop button needs none: it ends the whole worker.
struct Stopwatch {
    browser: Browser,
    started: f64,
    seconds: Option<f64>,
}

impl Watcher for Stopwatch {
    fn poll(&self, progress: Progress) -> Result<(), Stop> {
        (self.browser.show)(progress);
        let elapsed = (self.browser.clock)() - self.started;
        self.seconds
            .filter(|&seconds| elapsed > seconds)
            .map_or(Ok(()), |seconds| Err(Stop::Seconds(seconds)))
    }
}
