//! A world with one file in it, and no clock.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::budget::{Budget, Limits};
use crate::session::{Entry, Host};

#[derive(Debug)]
pub struct Shelf {
    contents: Vec<u8>,
    /// What each command may spend.
    steps: u64,
}

impl Shelf {
    pub const NAME: &str = "input.game";
    pub const USUAL_STEPS: u64 = 3_000_000_000;

    pub fn holding(contents: &[u8], steps: u64) -> Shelf {
        Shelf { contents: contents.to_vec(), steps }
    }
}

impl Host for Shelf {
    fn entry(&self, path: &Path) -> Option<Entry> {
        (path == Path::new(Shelf::NAME)).then_some(Entry::File)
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
        Budget::new(Limits { steps: self.steps, ..limits }, None)
    }

    fn clock(&self) -> f64 {
        0.0
    }

    fn random_seed(&self) -> u64 {
        0
    }
}
