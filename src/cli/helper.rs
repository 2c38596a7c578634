//! Completion and highlighting for the line editor.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;

use crate::repl::{command_names, help, options_of};
use crate::report::{Style, Terminal};
use crate::session::{examples, files};
use crate::syntax::{self, TokenKind};

/// The commands after which a built-in example may be named.
const TAKE_A_GAME: [&str; 11] =
    ["load", "solve", "table", "explain", "play", "check", "tree", "graph", "quiz", "worksheet", "examples"];

pub struct Helper {
    terminal: Terminal,
    commands: Vec<String>,
    /// During a dialogue, what it would understand.
    pub choices: Option<Vec<String>>,
}

impl Helper {
    pub fn new(terminal: Terminal) -> Helper {
        let mut commands = command_names();
        commands.push("also".into());
        Helper { terminal, commands, choices: None }
    }

    /// Everything that may follow `before`, whatever has been typed of it.
    fn words_after(&self, before: &str, typed: &str) -> Vec<String> {
        let owned = |words: &[&str]| words.iter().map(ToString::to_string).collect::<Vec<_>>();
        let words: Vec<&str> = before.split_whitespace().collect();
        match words[..] {
            [] => [self.commands.clone(), owned(syntax::STATEMENT_WORDS)].concat(),
            ["also"] => owned(syntax::STATEMENT_WORDS),
            ["help"] => help::words().map(String::from).collect(),
            [first, ..] if first == "also" || !self.commands.iter().any(|command| command == first) => {
                owned(syntax::KEYWORDS)
            }
            [command, ..] if typed.starts_with('-') => {
                let options = options_of(command).into_iter().chain(options_of(""));
                options.filter_map(|option| option.flag).collect()
            }
            [command, ..] => {
                let examples = examples::ALL.iter().filter(|_| TAKE_A_GAME.contains(&command));
                examples.map(|example| example.name.to_string()).chain(paths(typed)).collect()
            }
        }
    }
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
        let mut words = self.choices.clone().unwrap_or_else(|| self.words_after(before, typed));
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
                _ if done == 0 && self.commands.iter().any(|command| command == word) => Style::Strong,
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
