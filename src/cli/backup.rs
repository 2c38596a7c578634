//! A copy of the REPL's unsaved game. It is written after every line, so it does not matter how the run ends.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::computer::{self, Computer};
use crate::session::Host;

#[derive(Default)]
pub struct Backup {
    /// Its file in the data folder, and what that holds.
    kept: Option<(PathBuf, String)>,
}

impl Backup {
    /// Makes the copy hold this text, and says where it is.
    pub fn keep(&mut self, computer: &Computer, text: &str) -> io::Result<PathBuf> {
        self.release_if_used(computer);
        let (path, held) = match &mut self.kept {
            Some(kept) => kept,
            none => none.insert((new_file(computer)?, String::new())),
        };
        if held != text {
            computer::write(path, text.as_bytes())?;
            text.clone_into(held);
        }
        Ok(path.clone())
    }

    pub fn discard(&mut self, computer: &Computer) {
        self.release_if_used(computer);
        if let Some((path, _)) = self.kept.take() {
            // A copy too many does no harm.
            drop(fs::remove_file(path));
        }
    }

    /// Once the copy has been loaded, or saved to, it is the user's file.
    fn release_if_used(&mut self, computer: &Computer) {
        self.kept.take_if(|(path, _)| computer.holds_work(path));
    }
}

/// `unsaved.game`, or else `unsaved-2.game` and so on.
fn new_file(computer: &Computer) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let name = if number == 1 { "unsaved.game".into() } else { format!("unsaved-{number}.game") };
        let path = computer.data_file(&name)?;
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|_| path),
        }
    }
}
