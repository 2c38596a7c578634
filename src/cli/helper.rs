//! Completion and highlighting for the line editor.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;

use crate::arguments::command_named;
use crate::catalogue::Language;
use crate::repl::{command_names, command_of, command_words, help, options_of};
use crate::report::{Style, Terminal};
use crate::session::{examples, files};
use crate::syntax::{self, TokenKind};

pub struct Helper {
    terminal: Terminal,
    /// During a dialogue, what it would understand.
    pub choices: Option<Vec<String>>,
}

impl Helper {
    pub fn new(terminal: Terminal) -> Helper {
        Helper { terminal, choices: None }
    }
}

/// Everything that may follow `before`, whatever has been typed of it.
fn words_after(before: &str, typed: &str) -> Vec<String> {
    match command_of(before) {
        None if before.trim().is_empty() => {
            let spellings = command_names().filter_map(command_words).map(|words| words.spelling());
            command_names().map(String::from).chain(spellings).chain(keywords(true)).collect()
        }
        Some(("also" | "delete", "")) => keywords(true),
        None | Some(("also" | "delete" | "set", _)) => keywords(false),
        Some(("help", _)) => help::words(),
        Some((command, _)) if typed.starts_with('-') => {
            options_of(command).into_iter().chain(options_of("")).filter_map(|option| option.flag).collect()
        }
        Some((command, _)) => {
            let takes_a_game = command == "load" || command != "new" && command_named(command).is_some();
            let examples = examples::ALL.iter().filter(|_| takes_a_game);
            examples.map(|example| example.name.to_string()).chain(paths(typed)).collect()
        }
    }
}

/// In every language: the first letter that is typed chooses among them.
fn keywords(at_the_start: bool) -> Vec<String> {
    let words = Language::ALL.iter().flat_map(|&language| syntax::words(language));
    words.filter(|word| word.begins_statement || !at_the_start).map(|word| word.written.into()).collect()
}

/// The games and folders in the folder that `typed` is in.
fn paths(typed: &str) -> Vec<String> {
    let folder = &typed[..typed.rfind(std::path::is_separator).map_or(0, |separator| separator + 1)];
    let entries =
        std::fs::read_dir(if folder.is_empty() { "." } else { folder }).into_iter().flatten().flatten();
    let paths = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok();
        let name = name.filter(|name| !name.starts_with('.') && !name.contains(char::is_control))?;
        match entry.path() {
            path if path.is_dir() => Some(format!("{folder}{name}{}", std::path::MAIN_SEPARATOR)),
            path => files::is_game_name(&path).then(|| format!("{folder}{name}")),
        }
    });
    paths.collect()
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        end: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let start = line[..end].rfind([' ', '"']).filter(|_| self.choices.is_none()).map_or(0, |gap| gap + 1);
        let (before, typed) = (&line[..start], &line[start..end]);
        let mut words = self.choices.clone().unwrap_or_else(|| words_after(before, typed));
        words.retain(|word| word.starts_with(typed));
        words.sort();
        words.dedup();
        let pairs = words.into_iter().map(|word| {
            let gap = if word.ends_with(std::path::is_separator) { "" } else { " " };
            Pair { replacement: format!("{word}{gap}"), display: word }
        });
        Ok((start, pairs.collect()))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.choices.is_some() {
            return line.into();
        }
        let (mut painted, mut done) = (String::new(), 0);
        for (bytes, kind) in syntax::tokens(line) {
            let word = &line[bytes.clone()];
            let style = match kind {
                _ if done == 0 && command_of(word).is_some() => Style::Strong,
                TokenKind::Statement | TokenKind::Keyword => Style::Strong,
                TokenKind::Number => Style::Code,
                TokenKind::Quoted => Style::Good,
                TokenKind::Comment => Style::Faint,
                TokenKind::Name | TokenKind::Sign | TokenKind::Unknown => Style::Plain,
            };
            painted.extend([&line[done..bytes.start], &self.terminal.styled(style, word.into())]);
            done = bytes.end;
        }
        (painted + &line[done..]).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind == CmdKind::Other
    }
}

impl Hinter for Helper {
    type Hint = String;
}

impl Validator for Helper {}

impl rustyline::Helper for Helper {}
