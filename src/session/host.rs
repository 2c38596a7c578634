//! Everything that a session needs from the outside world.

use std::io;
use std::path::{Path, PathBuf};

use crate::budget::{Budget, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File,
    Folder,
}

/// A computer with a terminal, or a web page.
pub trait Host: Send + Sync {
    /// What is at this path, if anything.
    fn entry(&self, path: &Path) -> Option<Entry>;

    /// The first `most` bytes of a file. The path `-` is standard input.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// The paths in a folder, in any order, without links to other folders.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// If there is no room for the new contents, the old ones stay.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// The path of a file in the user's data folder, which is made if it is not there.
    fn data_file(&self, name: &str) -> io::Result<PathBuf>;

    /// Makes other runs of the program wait at this call until the result is dropped, where that can be done.
    fn lock_data(&self) -> Option<Box<dyn std::any::Any>> {
        None
    }

    /// A fresh budget, with so many of its seconds already spent.
    fn budget(&self, limits: Limits, seconds: Option<f64>, spent: f64) -> Budget;

    /// Whether a person reads the output, rather than a file or a program.
    fn is_watched(&self) -> bool {
        true
    }

    /// Seconds since some fixed moment.
    fn clock(&self) -> f64;

    fn random_seed(&self) -> u64;
}
