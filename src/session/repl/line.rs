//! A line of the REPL that is a command.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::diagnostic::Diagnostic;
use crate::session::{Command, Flags};

#[derive(Parser, Debug)]
#[command(name = "", no_binary_name = true, disable_help_subcommand = true, term_width = 80)]
pub struct Line {
    #[command(subcommand)]
    pub action: Action,

    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand, Debug)]
pub enum Action {
    #[command(flatten)]
    Shared(Command),
    /// Open a file or a built-in example
    Load { game: Vec<String> },
    /// Read the loaded file again
    Reload,
    /// Write the current game to a file
    Save { file: Vec<String> },
    /// Print the current game
    Show,
    /// Change a `let`, or pick one member of a `vary`
    Set {
        #[arg(allow_hyphen_values = true)]
        setting: Vec<String>,
    },
    /// Take back the last change
    Undo,
    /// Start again with nothing
    Reset,
    /// List what can be typed, or explain one thing
    #[command(alias = "?")]
    Help { topic: Vec<String> },
    /// Leave
    #[command(alias = "exit")]
    Quit,
}

/// The word that starts each command.
pub fn command_names() -> Vec<String> {
    Line::command().get_subcommands().map(|command| command.get_name().to_string()).collect()
}

/// `None` if the line does not start with a command.
pub fn parse(line: &str) -> Option<Result<Line, clap::Error>> {
    let mut words = split(line);
    if words.len() > 1 && words[0] == "numgame" {
        words.remove(0);
    }
    let first = words.first_mut()?;
    *first = first.to_lowercase();
    Line::command().find_subcommand(first)?;
    Some(Line::try_parse_from(words))
}

/// A command's own flags, each with what it does.
pub fn options_of(name: &str) -> Vec<(String, String)> {
    let line = Line::command();
    let command = line.find_subcommand(name).unwrap_or(&line);
    let described = command.get_arguments().filter(|option| !option.is_hide_set()).filter_map(|option| {
        let value = option.get_value_names().filter(|_| option.get_action().takes_values());
        let value = value.and_then(<[_]>::first).map(|name| format!(" {name}")).unwrap_or_default();
        Some((format!("--{}{value}", option.get_long()?), option.get_help()?.to_string()))
    });
    described.collect()
}

/// A mistake in the arguments, as one diagnostic.
pub fn mistake(error: &clap::Error, help: &str) -> Diagnostic {
    let drawn = error.to_string();
    let mut paragraphs =
        drawn.split("\n\n").map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
    let problem = paragraphs.next().unwrap_or_default();
    let tip = paragraphs.find_map(|part| part.strip_prefix("tip: ").map(sentence));
    let tip = tip.filter(|tip| error.kind() != ErrorKind::UnknownArgument || tip.contains("similar"));
    Diagnostic::error(sentence(problem.trim_start_matches("error: ")))
        .help(tip.unwrap_or_else(|| help.into()))
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).map(|c| if c == '\'' { '`' } else { c }).collect()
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
    fn no_two_options_clash() {
        Line::command().debug_assert();
    }

    #[test]
    fn splits_as_people_type() {
        assert_eq!(
            split(r#"solve --after "+3 +2" --at 5, 3 # why"#),
            ["solve", "--after", "+3 +2", "--at", "5, 3"]
        );
        assert_eq!(split(r"load C:\games\ann's.game"), ["load", r"C:\games\ann's.game"]);
    }
}
