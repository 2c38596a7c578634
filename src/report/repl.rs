//! What the REPL says.

use std::path::Path;

use super::{Align, Document, Output, Report, Table, Text, claims, code, help, solve};
use crate::catalogue::{and, commas, message};
use crate::repl::help::{Group, Topic, topics};
use crate::repl::{Change, Outcome, options_of};

/// A search of the help names no more other topics than this.
const MOST_SEE_ALSO: usize = 3;
/// `undo` lists no more lines than this.
const MOST_UNDONE: usize = 4;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        match self {
            Outcome::Nothing => &mut document,
            Outcome::Ran(outcome) => return outcome.document(),
            Outcome::Printed(text) => document.verbatim(text),
            Outcome::Changed(change) => return changed(change),
            Outcome::Answered { answers, claims } => {
                for answer in answers {
                    document.append(solve::values(answer));
                }
                claims.iter().for_each(|claim| claims::verdict(&mut document, claim));
                &mut document
            }
            Outcome::Value(answer) => return solve::value(answer),
            Outcome::Landmarks(landmarks) => document.line(Text::from("[").then(commas(landmarks)).then("]")),
            Outcome::Deleted(statement) => statement
                .lines()
                .fold(&mut document, |document, line| document.line(message!("repl-removed", line))),
            Outcome::Loaded { name, title, covers_unsaved } => {
                document.line(match title {
                    Some(title) => message!("repl-loaded-titled", name, title),
                    None => message!("repl-loaded", name),
                });
                if *covers_unsaved { document.line(message!("repl-covers-unsaved")) } else { &mut document }
            }
            Outcome::Shown { text, .. } if text.trim().is_empty() => {
                document.line(message!("repl-nothing-yet"))
            }
            Outcome::Shown { text, settings } => {
                let notes = settings
                    .iter()
                    .map(|each| message!("repl-with-setting", name = &each.name, value = &each.value));
                let lines: Vec<String> =
                    [text.trim_end().into()].into_iter().chain(notes.map(|note| note.plain())).collect();
                document.verbatim(lines.join("\n"))
            }
            Outcome::Picked(setting) => {
                document.line(message!("repl-picked", name = &setting.name, value = &setting.value))
            }
            Outcome::Undone { gone, back } if gone.len() + back.len() <= MOST_UNDONE => {
                for line in gone {
                    document.line(message!("repl-removed", line));
                }
                for line in back {
                    document.line(message!("repl-restored", line));
                }
                if document.is_empty() { document.line(message!("repl-undone")) } else { &mut document }
            }
            Outcome::Undone { .. } => document.line(message!("repl-undone-much")),
            Outcome::Reset => document.line(message!("repl-cleared")),
            Outcome::Saved(path) => document.line(message!("repl-saved", path)),
            Outcome::WouldOverwrite(path) => document.line(message!("repl-would-overwrite", path)),
            Outcome::NotSaved(path) => document.line(message!("repl-not-saved", path)),
            Outcome::Overview => return overview(),
            Outcome::Help(topics) => return about(topics),
        };
        document
    }

    fn files(&self) -> Vec<Output> {
        if let Outcome::Ran(outcome) = self { outcome.files() } else { Vec::new() }
    }
}

/// The first screen.
pub fn welcome(with_game: bool) -> Document {
    let commands = |names: &[&str]| {
        let typed = names.iter().map(|name| {
            let (name, rest) = name.split_once(' ').unwrap_or((name, ""));
            code(format!("{} {rest}", message!("repl-commands").entry(name).spelling()).trim_end())
        });
        Text::join(typed, ", ")
    };
    let (mut document, mut next) = (Document::new(), Table::new([Align::Left]));
    document.paragraph(message!("repl-welcome", version = env!("CARGO_PKG_VERSION")));
    if with_game {
        next.row([commands(&["solve", "table", "explain", "play"]), message!("repl-welcome-ask").text()]);
        next.row([commands(&["show"]), message!("repl-welcome-show").text()]);
    } else {
        document.paragraph(message!("repl-welcome-type"));
        document.preformatted(message!("repl-welcome-example").plain().lines().map(code));
        next.row([commands(&["table", "explain", "play"]), message!("repl-welcome-further").text()]);
        next.row([commands(&["examples", "load race21"]), message!("repl-welcome-examples").text()]);
    }
    next.row([commands(&["help", "quit"]), message!("repl-welcome-help").text()]);
    document.table(next);
    document
}

/// Said at the end: where the copy is, or else its text.
pub fn unsaved(text: &str, copy: Option<&Path>) -> Document {
    let mut document = Document::new();
    match copy {
        Some(path) => document.line(message!("repl-copy-kept")).preformatted([code(path.display())]),
        None => document.line(message!("repl-copy-shown")).preformatted(text.lines()),
    };
    document
}

fn changed(change: &Change) -> Document {
    let mut document = Document::new();
    if change.began_again {
        document.line(message!("repl-began-again"));
    }
    for line in &change.replaced {
        document.line(message!("repl-replaced", line));
    }
    for line in &change.set_aside {
        document.line(message!("repl-set-aside", line));
    }
    for name in &change.undefined {
        document.line(message!("repl-undefined", name));
    }
    document
}

fn overview() -> Document {
    let groups = [
        (Group::Rules, message!("topics-rules")),
        (Group::Puzzles, message!("topics-puzzles")),
        (Group::Tricks, message!("topics-tricks")),
        (Group::Questions, message!("topics-questions")),
        (Group::Commands, message!("topics-commands")),
        (Group::Editing, message!("topics-editing")),
    ];
    let mut document = Document::new();
    for (group, heading) in groups {
        let mut table = Table::new([Align::Left]);
        for topic in topics().filter(|topic| topic.group == group) {
            table.row([code(&topic.examples()[0]), topic.meaning().text()]);
        }
        document.subheading(heading).table(table);
    }
    document.paragraph(message!("topics-keys"));
    document
}

pub fn about(topics: &[Topic]) -> Document {
    let mut document = Document::new();
    let Some((topic, others)) = topics.split_first() else { return document };
    document.line(topic.meaning()).line(message!("topics-for-example"));
    document.preformatted(topic.examples().iter().map(code));
    let options = if topic.group == Group::Commands { options_of(topic.name) } else { Vec::new() };
    if !options.is_empty() {
        document.paragraph(message!("topics-options")).table(help::arguments(&options));
    }
    if !others.is_empty() {
        let command = message!("repl-commands").entry("help").spelling();
        let others =
            others.iter().take(MOST_SEE_ALSO).map(|other| code(format!("`{command} {}`", other.word())));
        document.paragraph(message!("topics-see-also", others = and(others)));
    }
    document
}
