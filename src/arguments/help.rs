//! What there is to say about a command and its arguments. It is looked up only when it is asked for.

use clap::Arg;

use super::{Given, flags};
use crate::catalogue::{Message, message};

/// An argument as the help shows it.
pub struct Described {
    /// With its dashes. An operand has none.
    pub flag: Option<String>,
    pub letter: Option<char>,
    pub placeholder: Option<Message>,
    pub is_required: bool,
    pub is_repeated: bool,
    pub meaning: Message,
}

pub fn purpose(command: &str) -> Message {
    message!("help-commands").entry(command)
}

/// The options that every command takes.
pub fn common_options() -> Vec<Described> {
    Given::asked_by(flags::read).iter().map(|argument| describe("", argument)).collect()
}

pub(super) fn describe(command: &str, argument: &Arg) -> Described {
    Described {
        flag: argument.get_long().map(|name| format!("--{name}")),
        letter: argument.get_short(),
        placeholder: argument.get_value_names().and_then(<[_]>::first).map(|name| placeholder(name)),
        is_required: argument.is_required_set(),
        is_repeated: argument.get_num_args().is_some_and(|range| range.max_values() > 1),
        meaning: meaning(command, argument),
    }
}

pub(super) fn placeholder(name: &str) -> Message {
    message!("help-placeholders").entry(name)
}

/// The command's own entry, or else the one that all commands share.
pub(super) fn meaning(command: &str, argument: &Arg) -> Message {
    let (table, name) = (message!("help-arguments"), argument.get_id().as_str());
    let own = format!("{command}-{name}");
    let key = if table.keys().contains(&own) { own } else { name.to_owned() };
    table.entry(key)
}
