//! A line of the REPL that is a command.

use crate::arguments::help::{self, Described};
use crate::arguments::{COMMANDS, Given, Mistake, PROGRAM, Request, Usage, command_named, operand};
use crate::catalogue::{Message, message};
use crate::session::Flags;
use crate::syntax::starts_statement;

pub enum Action {
    /// What the command line can do too.
    Shared(Request),
    Load(String),
    Reload,
    Save(String),
    Show,
    Also(String),
    Delete(String),
    Set(String),
    Undo,
    Reset,
    Help(String),
    Quit,
}

static OWN: &[Usage<Action>] = &[
    Usage::new("load", |given| Action::Load(rest(given)), &[]),
    Usage::new("reload", |_| Action::Reload, &[]),
    Usage::new("save", |given| Action::Save(rest(given)), &[]),
    Usage::new("show", |_| Action::Show, &[]),
    Usage::new("undo", |_| Action::Undo, &[]),
    Usage::new("reset", |_| Action::Reset, &[]),
    Usage::new("help", |given| Action::Help(rest(given)), &[]),
    Usage::new("quit", |_| Action::Quit, &[]),
];

/// These are followed by a piece of a game, and not by arguments.
const QUOTING: [(&str, Quoting); 3] =
    [("also", Action::Also), ("delete", Action::Delete), ("set", Action::Set)];

type Quoting = fn(String) -> Action;

/// A path may be typed with spaces and no quotes.
fn rest(given: &mut Given) -> String {
    given.words(operand("rest", "NAME")).join(" ")
}

pub fn command_names() -> impl Iterator<Item = &'static str> {
    // The language server needs standard input to itself.
    let shared = COMMANDS.iter().map(|usage| usage.name).filter(|name| *name != "lsp");
    shared.chain(OWN.iter().map(|usage| usage.name)).chain(QUOTING.map(|(name, _)| name))
}

/// A command's spellings, if it has more than its name.
pub fn command_words(name: &str) -> Option<Message> {
    Some(message!("repl-commands").entry(name)).filter(|words| words.find().is_some())
}

/// The name of the command that a line begins with, in any language, and the rest of the line.
pub fn command_of(line: &str) -> Option<(&'static str, &str)> {
    let after_program = line.strip_prefix(PROGRAM).filter(|rest| rest.starts_with(' '));
    let line = after_program.unwrap_or(line).trim_start();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    // `remove 2` is a move, and `remove target` is not.
    let is_of_a_line =
        |which: &&str| starts_statement(which) || message!("repl-word-line").opens(which).is_some();
    if let Some(which) = message!("repl-word-remove").opens(line).filter(is_of_a_line) {
        return Some(("delete", which));
    }
    match command_names().find(|name| name.eq_ignore_ascii_case(first)) {
        Some(name) => Some((name, rest.trim_start())),
        None if starts_statement(line) => None,
        None => command_names().find_map(|name| Some((name, command_words(name)?.opens(line)?))),
    }
}

/// `None` if the line does not start with a command.
pub fn parse(line: &str) -> Option<Result<(Action, Flags), Mistake>> {
    let (name, rest) = command_of(line)?;
    if let Some((_, action)) = QUOTING.iter().find(|(quoting, _)| *quoting == name) {
        let action = if rest == "--help" { Action::Help(name.into()) } else { action(rest.into()) };
        return Some(Ok((action, Flags::default())));
    }
    let words = split(rest);
    let read = match command_named(name) {
        Some(usage) => {
            usage.parse(&words).map(|read| read.map(|(request, flags)| (Action::Shared(request), flags)))
        }
        None => OWN.iter().find(|usage| usage.name == name)?.parse(&words),
    };
    Some(read.map(|read| read.unwrap_or_else(|| (Action::Help(name.into()), Flags::default()))))
}

/// A command's own options, or with no such command those that all of them take.
pub fn options_of(name: &str) -> Vec<Described> {
    let mut options = command_named(name).map_or_else(help::common_options, Usage::arguments);
    options.retain(|argument| argument.flag.is_some());
    options
}

/// Splits at spaces, except inside quotes and after a comma. A backslash is itself, as in a Windows path.
fn split(line: &str) -> Vec<String> {
    let (mut words, mut word, mut closing) = (Vec::new(), None::<String>, None);
    for c in line.chars() {
        match c {
            _ if closing == Some(c) => closing = None,
            _ if closing.is_some() => word.get_or_insert_default().push(c),
            '#' if word.is_none() => break,
            '"' | '“' | '«' | '\'' if c != '\'' || word.is_none() => {
                closing = Some(if c == '“' {
                    '”'
                } else if c == '«' {
                    '»'
                } else {
                    c
                });
                word.get_or_insert_default();
            }
            _ if c.is_whitespace() && !word.as_ref().is_some_and(|word| word.ends_with(',')) => {
                words.extend(word.take());
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_as_people_type() {
        assert_eq!(
            split(r#"solve --after "+3 +2" --at 5, 3 # why"#),
            ["solve", "--after", "+3 +2", "--at", "5, 3"]
        );
        assert_eq!(split(r"load C:\games\ann's.game"), ["load", r"C:\games\ann's.game"]);
    }
}
