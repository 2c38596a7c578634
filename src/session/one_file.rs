//! A world with one file in it, and no clock.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Entry, Host};
use crate::budget::{Budget, Limits, Watcher};

pub struct OneFile {
    contents: Vec<u8>,
    /// What each command may spend.
    steps: u64,
    watcher: Option<Arc<dyn Watcher>>,
}

impl OneFile {
    pub const NAME: &str = "input.game";

    pub fn holding(contents: &[u8], steps: u64) -> OneFile {
        OneFile { contents: contents.to_vec(), steps, watcher: None }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn watched_by(self, watcher: Arc<dyn Watcher>) -> OneFile {
        OneFile { watcher: Some(watcher), ..self }
    }
}

impl Host for OneFile {
    fn entry(&self, path: &Path) -> Option<Entry> {
        (path == Path::new(OneFile::NAME)).then_some(Entry::File)
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.entry(path).ok_or(ErrorKind::NotFound)?;
        Ok(self.contents[..most.min(self.contents.len())].to_vec())
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn data_file(&self, _: &str) -> io::Result<PathBuf> {
        Err(ErrorKind::Unsupported.into())
    }

    fn budget(&self, limits: Limits, _: Option<f64>, _: f64) -> Budget {
        Budget::new(Limits { steps: self.steps, ..limits }, self.watcher.clone())
    }

    fn clock(&self) -> f64 {
        0.0
    }

    fn random_seed(&self) -> u64 {
        0
    }
}
