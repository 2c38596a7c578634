//! The page as a session's host: a few files in memory, and the browser's clock.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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

/// The new text of each file that has changed, or `None` for one that is gone.
pub type Written = BTreeMap<String, Option<String>>;

pub struct Page {
    browser: Browser,
    disk: Mutex<Disk>,
}

struct Disk {
    files: BTreeMap<String, String>,
    written: Written,
}

impl Page {
    pub fn new(browser: Browser, files: BTreeMap<String, String>) -> Page {
        Page { browser, disk: Mutex::new(Disk { files, written: Written::new() }) }
    }

    pub fn refresh(&self, files: BTreeMap<String, String>) {
        self.disk().files.extend(files);
    }

    /// The changes since this was last asked.
    pub fn take_written(&self) -> Written {
        std::mem::take(&mut self.disk().written)
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl Host for Page {
    fn entry(&self, path: &Path) -> Option<Entry> {
        self.disk().files.contains_key(&name(path)).then_some(Entry::File)
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        Ok(self.disk().files.get(&name(path)).ok_or(ErrorKind::NotFound)?.bytes().take(most).collect())
    }

    fn list(&self, _folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(contents).map_err(|_| ErrorKind::InvalidData)?;
        let mut disk = self.disk();
        disk.files.insert(name(path), text.into());
        disk.written.insert(name(path), Some(text.into()));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let text = self.disk().files.remove(&name(from)).ok_or(ErrorKind::NotFound)?;
        self.disk().written.insert(name(from), None);
        self.write(to, text.as_bytes())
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
