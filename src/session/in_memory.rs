//! A world with a file or two in it, and no clock.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Entry, Host};
use crate::budget::{Budget, Limits, Watcher};

pub struct InMemory {
    files: Vec<(&'static str, Vec<u8>)>,
    /// What each command may spend.
    steps: u64,
    watcher: Option<Arc<dyn Watcher>>,
}

impl InMemory {
    pub const NAME: &str = "input.game";

    pub fn holding(contents: &[u8], steps: u64) -> InMemory {
        InMemory { files: Vec::new(), steps, watcher: None }.with_file(InMemory::NAME, contents)
    }

    pub fn with_file(mut self, name: &'static str, contents: &[u8]) -> InMemory {
        self.files.push((name, contents.to_vec()));
        self
    }

    fn contents(&self, path: &Path) -> Option<&[u8]> {
        self.files.iter().find(|(name, _)| path == Path::new(name)).map(|(_, contents)| &contents[..])
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn watched_by(self, watcher: Arc<dyn Watcher>) -> InMemory {
        InMemory { watcher: Some(watcher), ..self }
    }
}

impl Host for InMemory {
    fn entry(&self, path: &Path) -> Option<Entry> {
        self.contents(path).map(|_| Entry::File)
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let contents = self.contents(path).ok_or(ErrorKind::NotFound)?;
        Ok(contents[..most.min(contents.len())].to_vec())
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
