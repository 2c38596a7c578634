//! How a command says what it takes, and reads it, in one place.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::catalogue::{Message, message};

/// What was given to a command.
///
/// A command's reader is run twice: first with nothing given, to learn which arguments it asks for, and
/// then with what was typed.
#[derive(Default)]
pub struct Given<'a> {
    typed: Option<&'a ArgMatches>,
    asked: Vec<Arg>,
}

/// `--name`.
pub fn flag(name: &'static str) -> Arg {
    Arg::new(name).long(name)
}

/// `--name PLACEHOLDER`.
pub fn option(name: &'static str, placeholder: &'static str) -> Arg {
    flag(name).value_name(placeholder)
}

/// A word that is known by its place.
pub fn operand(name: &'static str, placeholder: &'static str) -> Arg {
    Arg::new(name).value_name(placeholder)
}

impl<'a> Given<'a> {
    pub(super) fn read<T>(typed: &'a ArgMatches, reader: fn(&mut Given) -> T) -> T {
        reader(&mut Given { typed: Some(typed), asked: Vec::new() })
    }

    pub(super) fn asked_by<T>(reader: fn(&mut Given) -> T) -> Vec<Arg> {
        let mut given = Given::default();
        reader(&mut given);
        given.asked
    }

    pub fn switch(&mut self, argument: Arg) -> bool {
        self.one(argument.action(ArgAction::SetTrue)).unwrap_or_default()
    }

    pub fn path(&mut self, argument: Arg) -> Option<PathBuf> {
        self.one(argument.value_parser(value_parser!(PathBuf)))
    }

    pub fn paths(&mut self, argument: Arg) -> Vec<PathBuf> {
        self.all(argument.value_parser(value_parser!(PathBuf)).num_args(1..))
    }

    /// Any text, even one that begins with a minus.
    pub fn text(&mut self, argument: Arg) -> Option<String> {
        self.value(argument.allow_hyphen_values(true), |typed| Ok(typed.trim_start().to_owned()))
    }

    /// All the remaining words.
    pub fn words(&mut self, argument: Arg) -> Vec<String> {
        self.values(argument.num_args(1..), |typed| Ok(typed.trim_start().to_owned()))
    }

    pub fn number<T: Value + TryFrom<u64>>(
        &mut self,
        argument: Arg,
        range: RangeInclusive<u64>,
    ) -> Option<T> {
        self.value(argument, move |typed| {
            let number = typed.parse().ok().filter(|number| range.contains(number));
            let (least, most) = (*range.start(), *range.end());
            let number = number.and_then(|number| T::try_from(number).ok());
            number.ok_or_else(|| message!("arguments-wanted-number", least, most))
        })
    }

    /// `read` fails with a sentence that says what to write.
    pub fn value<T: Value>(&mut self, argument: Arg, read: impl Reads<T>) -> Option<T> {
        self.one(argument.value_parser(move |typed: &str| read(typed).map_err(Wanted)))
    }

    /// The same for an option that may be repeated.
    pub fn values<T: Value>(&mut self, argument: Arg, read: impl Reads<T>) -> Vec<T> {
        self.all(argument.value_parser(move |typed: &str| read(typed).map_err(Wanted)))
    }

    pub fn choice<T: Value>(&mut self, argument: Arg, named: impl Names<T>) -> Option<T> {
        self.one(one_of(argument, named)).flatten()
    }

    /// Several choices, parted by commas.
    pub fn choices<T: Value>(&mut self, argument: Arg, named: impl Names<T>) -> Vec<T> {
        self.all::<Option<T>>(one_of(argument, named).value_delimiter(',')).into_iter().flatten().collect()
    }

    /// The `GAME` of a command that works on one file.
    pub fn game(&mut self) -> Option<PathBuf> {
        self.path(operand("game", "GAME"))
    }

    /// `-o FILE`.
    pub fn output(&mut self) -> Option<PathBuf> {
        self.path(option("output", "FILE").short('o'))
    }

    fn one<T: Value>(&mut self, argument: Arg) -> Option<T> {
        let value = self.typed.and_then(|typed| typed.get_one(argument.get_id().as_str()).cloned());
        self.asked.push(argument);
        value
    }

    fn all<T: Value>(&mut self, argument: Arg) -> Vec<T> {
        let values = self.typed.and_then(|typed| typed.get_many(argument.get_id().as_str()));
        self.asked.push(argument.action(ArgAction::Append));
        values.into_iter().flatten().cloned().collect()
    }
}

fn one_of<T: Value>(argument: Arg, named: impl Names<T>) -> Arg {
    let named = Vec::from_iter(named);
    let parser = PossibleValuesParser::new(named.iter().map(|(name, _)| *name)).map(move |typed| {
        named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed)).map(|(_, value)| value.clone())
    });
    argument.ignore_case(true).value_parser(parser)
}

pub trait Value: Clone + Send + Sync + 'static {}
impl<T: Clone + Send + Sync + 'static> Value for T {}

pub trait Reads<T>: Fn(&str) -> Result<T, Message> + Value {}
impl<T, F: Fn(&str) -> Result<T, Message> + Value> Reads<T> for F {}

pub trait Names<T>: IntoIterator<Item = (&'static str, T)> {}
impl<T, I: IntoIterator<Item = (&'static str, T)>> Names<T> for I {}

/// What should have been written, on its way through clap.
#[derive(Debug)]
pub(super) struct Wanted(pub Message);

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.id())
    }
}

impl std::error::Error for Wanted {}
