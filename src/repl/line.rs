//! A line of the REPL that is a command.

use std::path::PathBuf;

use crate::arguments::help::{self, Described};
use crate::arguments::{COMMANDS, Given, Mistake, PROGRAM, Request, Usage, command_named, operand};
use crate::session::Flags;

pub enum Action {
    /// What the command line can do too.
    Shared(Request),
    Load(Vec<String>),
    Reload,
    Save(Vec<String>),
    Show,
    Set(Vec<String>),
    Undo,
    Reset,
    Help(Vec<String>),
    Quit,
}

static OWN: &[Usage<Action>] = &[
    Usage::new("load", |given| Action::Load(rest(given)), &[]),
    Usage::new("reload", |_| Action::Reload, &[]),
    Usage::new("save", |given| Action::Save(rest(given)), &[]),
    Usage::new("show", |_| Action::Show, &[]),
    Usage::new(
        "set",
        |given| Action::Set(given.words(operand("rest", "SETTING").allow_hyphen_values(true))),
        &[],
    ),
    Usage::new("undo", |_| Action::Undo, &[]),
    Usage::new("reset", |_| Action::Reset, &[]),
    Usage::new("help", |given| Action::Help(rest(given)), &[]),
    Usage::new("quit", |_| Action::Quit, &[]),
];

fn rest(given: &mut Given) -> Vec<String> {
    given.words(operand("rest", "NAME"))
}

/// The word that starts each command.
pub fn command_names() -> Vec<String> {
    COMMANDS
        .iter()
        .map(|usage| usage.name)
        .chain(OWN.iter().map(|usage| usage.name))
        .map(String::from)
        .collect()
}

/// `None` if the line does not start with a command.
pub fn parse(line: &str) -> Option<Result<(Action, Flags), Mistake>> {
    let mut words = split(line);
    if words.len() > 1 && words[0] == PROGRAM {
        words.remove(0);
    }
    let (first, rest) = words.split_first()?;
    let name = match first.to_lowercase().as_str() {
        "?" => "help".into(),
        "exit" => "quit".into(),
        name => name.to_owned(),
    };
    let read = match command_named(&name) {
        Some(usage) => {
            usage.parse(rest).map(|read| read.map(|(request, flags)| (Action::Shared(request), flags)))
        }
        None => OWN.iter().find(|usage| usage.name == name)?.parse(rest),
    };
    Some(read.map(|read| read.unwrap_or_else(|| (Action::Help(vec![name]), Flags::default()))))
}

/// A command's own options, or with no such command those that all of them take.
pub fn options_of(name: &str) -> Vec<Described> {
    let mut options = command_named(name).map_or_else(help::common_options, Usage::arguments);
    options.retain(|argument| argument.flag.is_some());
    options
}

/// A path that was typed with spaces and no quotes.
pub fn path(words: &[String]) -> PathBuf {
    words.join(" ").into()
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
