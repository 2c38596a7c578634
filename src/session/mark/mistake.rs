//! What can be wrong with a key or with a table of answers.

use super::Query;
use super::cell::Doubt;
use super::columns::letters;
use super::grid::{MOST_BYTES, MOST_ROWS};
use crate::catalogue::{Message, commas, count, message};
use crate::diagnostic::Diagnostic;

pub enum Mistake {
    NotAKey,
    NewerKey,
    NotATable,
    TooLarge,
    TooManyRows,
    /// With the labels of the questions.
    NoHeadings(Vec<String>),
    NoVariants,
    /// With the heading, and two columns that have it.
    Twice(String, usize, usize),
    OpenQuote(usize),
    NoPupils,
}

impl Mistake {
    pub fn of(self, file: &str) -> Diagnostic {
        let smaller = || message!("mark-smaller-help");
        let (problem, help) = match self {
            Mistake::NotAKey => (message!("mark-not-a-key", file), message!("mark-not-a-key-help")),
            Mistake::NewerKey => (message!("mark-newer-key", file), message!("mark-newer-key-help")),
            Mistake::NotATable => (message!("mark-not-a-table", file), message!("mark-not-a-table-help")),
            Mistake::TooLarge => (message!("mark-too-large", file, most = MOST_BYTES >> 20), smaller()),
            Mistake::TooManyRows => {
                (message!("mark-too-many-rows", file, most = count(MOST_ROWS)), smaller())
            }
            Mistake::NoHeadings(labels) => {
                (message!("mark-no-headings", file), message!("mark-headings-help", labels = commas(labels)))
            }
            Mistake::NoVariants => (message!("mark-no-variants", file), message!("mark-no-variants-help")),
            Mistake::Twice(heading, first, second) => (
                message!("mark-twice", file, heading, first = letters(first), second = letters(second)),
                message!("mark-twice-help"),
            ),
            Mistake::OpenQuote(row) => {
                (message!("mark-open-quote", file, row), message!("mark-open-quote-help"))
            }
            Mistake::NoPupils => (message!("mark-no-pupils", file), message!("mark-no-pupils-help")),
        };
        Diagnostic::error(problem).help(help)
    }
}

impl Query {
    pub fn message(&self) -> Message {
        let (row, column, cell) = (self.row, &self.column, &self.cell);
        let place = match &self.sheet {
            Some(sheet) => message!("mark-place-on-sheet", sheet, row, column),
            None => message!("mark-place", row, column),
        };
        match &self.doubt {
            Doubt::Unreadable => message!("mark-unreadable", place, cell),
            Doubt::Date => message!("mark-date", place),
            Doubt::Decimal { typed } => message!("mark-decimal", place, cell, typed),
            Doubt::UnknownVariant { variants } => message!("mark-unknown-variant", place, cell, variants),
            Doubt::NoVariant => message!("mark-no-variant", place),
            Doubt::NoName => message!("mark-no-name", place),
            Doubt::ExtraCell => message!("mark-extra-cell", place, cell),
            Doubt::UnknownQuestion => message!("mark-unknown-question", place, cell),
        }
    }
}
