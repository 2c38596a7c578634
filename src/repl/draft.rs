//! The file that the REPL builds. It is kept as text, so that comments and layout survive.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

use crate::catalogue::message;
use crate::session::Setting;
use crate::source::Source;
use crate::syntax::tree::{File, FileKind, Name, Statement, StatementKind};
use crate::syntax::{self, Spelling};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    /// Members picked with `set`.
    pub settings: Vec<Setting>,
    /// The file or example that it was loaded from, or last saved to.
    pub origin: Option<PathBuf>,
    /// The text as it was then.
    pub saved: String,
}

/// What adding one statement did.
pub struct Addition {
    /// Where the statement now stands in the text.
    pub place: Range<usize>,
    pub replaced: Vec<String>,
}

impl Draft {
    pub fn file(&self) -> File {
        syntax::parse_file(&Source::new(message!("repl-your-game").plain(), &self.text))
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.is_empty() && self.text != self.saved
    }

    /// Its lines and settings that another draft lacks.
    pub fn lines_not_in(&self, other: &Draft) -> Vec<String> {
        let theirs: HashSet<&str> = other.text.lines().collect();
        let lines = self.text.lines().filter(|line| !theirs.contains(line)).map(String::from);
        let settings = self.settings.iter().filter(|setting| !other.settings.contains(setting));
        lines.chain(settings.map(|setting| format!("set {}={}", setting.name, setting.value))).collect()
    }

    /// Puts a statement in place of those that it replaces, or else at the end.
    pub fn add(&mut self, new: &Statement, also: bool) -> Addition {
        self.forget_settings_of(new);
        if let Some(kind) = heading_needed(&new.kind).filter(|_| self.file().statements.is_empty()) {
            let heading = Spelling::of(new.span.source()).spell(kind.name());
            self.text.insert_str(0, &format!("{heading}\n"));
        }
        let (file, typed) = (self.file(), new.span.text());
        let gives_way = |old: &&Statement| {
            let repeated = old.span.text() == typed && !is_in_sequence(&new.kind);
            repeated || !also && replaces(&new.kind, &old.kind)
        };
        let old: Vec<&Statement> = file.statements.iter().filter(gives_way).collect();
        for later in old.iter().skip(1).rev() {
            self.text.replace_range(self.lines_of(later), "");
        }
        let start = match old.first() {
            Some(first) => {
                let lines = self.lines_of(first);
                self.text.replace_range(lines.clone(), "");
                lines.start
            }
            None if matches!(new.kind, StatementKind::Heading(..)) => 0,
            None => self.append(""),
        };
        let source = &new.span.source().text;
        let comment = source[new.span.bytes().end..].lines().next().unwrap_or_default().trim_end();
        self.text.insert_str(start, &format!("{typed}{comment}\n"));
        let replaced = old.iter().map(|old| old.span.text().to_string()).filter(|old| old != typed).collect();
        Addition { place: start..start + typed.len(), replaced }
    }

    /// Adds text on a line of its own, and gives its place.
    pub fn append(&mut self, text: &str) -> usize {
        self.text.extend((!self.text.is_empty() && !self.text.ends_with('\n')).then_some('\n'));
        self.text += text;
        self.text.len() - text.len()
    }

    /// The statements that a line's number, or some first words, can mean. Spaces and case do not matter.
    pub fn statements_named<'a>(file: &'a File, which: &str) -> Vec<&'a Statement> {
        let words = |text: &str| -> Vec<String> {
            syntax::tokens(text).into_iter().map(|(bytes, _)| text[bytes].to_lowercase()).collect()
        };
        let (number, wanted) = (which.parse::<usize>().ok(), words(which));
        let is_meant = |statement: &&Statement| {
            let (first, own) = (statement.span.line(), words(statement.span.text()));
            let is_same = |(own, wanted): (&String, &String)| {
                syntax::spells(own, wanted) || syntax::spells(wanted, own)
            };
            match number {
                Some(number) => (first..first + statement.span.text().lines().count()).contains(&number),
                None => (1..=own.len()).contains(&wanted.len()) && own.iter().zip(&wanted).all(is_same),
            }
        };
        let meant: Vec<&Statement> = file.statements.iter().filter(is_meant).collect();
        let whole = meant.iter().rfind(|statement| words(statement.span.text()) == wanted);
        whole.map_or_else(|| meant.clone(), |&whole| vec![whole])
    }

    pub fn delete(&mut self, statement: &Statement) {
        self.forget_settings_of(statement);
        self.text.replace_range(self.lines_of(statement), "");
    }

    fn forget_settings_of(&mut self, statement: &Statement) {
        self.settings
            .retain(|setting| declared(&statement.kind).iter().all(|name| name.text() != setting.name));
    }

    /// Turns statements, given in their order in the text, into comments.
    pub fn set_aside(&mut self, statements: &[&Statement]) {
        for statement in statements.iter().rev() {
            let lines = self.lines_of(statement);
            let comment: String =
                self.text[lines.clone()].lines().flat_map(|line| ["# ", line, "\n"]).collect();
            self.text.replace_range(lines, &comment);
        }
    }

    /// The whole lines that a statement of this draft stands on.
    fn lines_of(&self, statement: &Statement) -> Range<usize> {
        let Range { start, end } = statement.span.bytes();
        let start = self.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[end..].find('\n').map_or(self.text.len(), |newline| end + newline + 1)
    }
}

/// An `ask` or a claim.
pub fn is_question(statement: &Statement) -> bool {
    use StatementKind::*;
    matches!(statement.kind, Ask(_) | Expect(_) | Strategy(_) | Answer { .. })
}

/// The kind of file that a statement can only belong to, unless that is a game.
fn heading_needed(statement: &StatementKind) -> Option<FileKind> {
    use StatementKind::*;
    match statement {
        Use { .. } | Allow(_) | NoBrackets | WholeSteps(_) | NeedsOperation | Make(_) => {
            Some(FileKind::Puzzle)
        }
        Pick(..) | Steps { .. } | Patter(..) | Cards(_) | List(..) => Some(FileKind::Trick),
        _ => None,
    }
}

/// Whether saying it twice means doing it twice.
fn is_in_sequence(statement: &StatementKind) -> bool {
    matches!(statement, StatementKind::Steps { .. } | StatementKind::Patter(..))
}

/// The names that a statement is there to declare.
pub fn declared(statement: &StatementKind) -> &[Name] {
    use StatementKind::*;
    match statement {
        Let(name, _) | Var(name, _) | List(name, _) => std::slice::from_ref(name),
        Vary(names, _) => names,
        Pick(pick) => &pick.names,
        _ => &[],
    }
}

fn replaces(new: &StatementKind, old: &StatementKind) -> bool {
    use StatementKind::*;
    match (new, old) {
        (Moves { on: None, .. }, Moves { .. }) => true,
        (Moves { on: Some(new), .. }, Moves { on: Some(old), .. }) => new.text() == old.text(),
        (Move(new), Move(old)) => new.name.is_some() && new.name == old.name,
        (Ask(new), Ask(old)) => new.label.is_some() && new.label == old.label,
        (Strategy(new), Strategy(old)) => new.name == old.name && new.player.text() == old.player.text(),
        (Heading(..) | Start(_) | Players(..) | Target { .. } | Ending(_), _)
        | (Use { .. } | Allow(_) | Make(_) | Cards(_), _) => {
            std::mem::discriminant(new) == std::mem::discriminant(old)
        }
        _ => declared(new).iter().any(|new| declared(old).iter().any(|old| old.text() == new.text())),
    }
}
