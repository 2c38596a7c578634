//! One command: its name, what it takes, and how that is read.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches};

use super::help::{self, Described};
use super::{Given, Mistake, flags};
use crate::session::Flags;

pub struct Usage<T> {
    pub name: &'static str,
    reader: fn(&mut Given) -> T,
    /// What may follow its name.
    pub examples: &'static [&'static str],
}

impl<T> Usage<T> {
    pub const fn new(
        name: &'static str,
        reader: fn(&mut Given) -> T,
        examples: &'static [&'static str],
    ) -> Self {
        Usage { name, reader, examples }
    }

    /// Reads the words after its name. `None` if they ask for help.
    pub fn parse(&self, words: &[String]) -> Result<Option<(T, Flags)>, Mistake> {
        let words = self.shielded(words.iter().map(OsString::from));
        match self.grammar().no_binary_name(true).try_get_matches_from(words) {
            Ok(typed) => Ok(Some(self.read(&typed))),
            Err(error) if error.kind() == ErrorKind::DisplayHelp => Ok(None),
            Err(error) => Err(Mistake::of(&error)),
        }
    }

    /// Its own operands and options.
    pub fn arguments(&self) -> Vec<Described> {
        Given::asked_by(self.reader).iter().map(|argument| help::describe(self.name, argument)).collect()
    }

    pub(super) fn grammar(&self) -> clap::Command {
        clap::Command::new(self.name).args(Given::asked_by(self.reader)).args(Given::asked_by(flags::read))
    }

    pub(super) fn read(&self, typed: &ArgMatches) -> (T, Flags) {
        (Given::read(typed, self.reader), Given::read(typed, flags::read))
    }

    /// Where a negative number may stand, so may `-4+4`. A space before it keeps it from being read as flags.
    pub(super) fn shielded(&self, words: impl Iterator<Item = OsString>) -> Vec<OsString> {
        let takes_negatives = Given::asked_by(self.reader).iter().any(Arg::is_allow_negative_numbers_set);
        let shield = |word: OsString| match word.to_str() {
            Some(text) if takes_negatives && is_negated(text) => format!(" {text}").into(),
            _ => word,
        };
        words.map(shield).collect()
    }
}

fn is_negated(word: &str) -> bool {
    let rest = word.trim_start_matches('-');
    let is_call = word.len() - rest.len() == 1 && rest.contains(['(', ' ']);
    rest != word && (is_call || rest.starts_with(|c: char| !c.is_alphabetic()))
}
