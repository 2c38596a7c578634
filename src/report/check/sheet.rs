//! The mark sheet for a spreadsheet.

use super::class::{result, status_name};
use super::with;
use crate::catalogue::{Message, commas, message};
use crate::diagnostic::Severity;
use crate::report::spreadsheet::{Field, Spreadsheet};
use crate::session::check::{Checked, Outcome};
use crate::session::{Claim, Status};
use crate::source::Span;

const COLUMNS: [&str; 11] = [
    "file",
    "title",
    "status",
    "result",
    "claims-held",
    "claims",
    "required-held",
    "required",
    "warnings",
    "same-as",
    "first-problem",
];

pub fn spreadsheet(outcome: &Outcome) -> Spreadsheet {
    let headings = COLUMNS.map(|key| Field::Fixed(message!("class-columns").entry(key)));
    let mut sheet = Spreadsheet::new(message!("class-title"), headings);
    sheet.rows =
        outcome.files.iter().enumerate().map(|(place, file)| row(outcome, place, file).into()).collect();
    sheet
}

fn row(outcome: &Outcome, place: usize, file: &Checked) -> [Field; COLUMNS.len()] {
    // Two columns, as a spreadsheet would take `2/3` for a date.
    let counts = |claims: &[Claim]| [with(claims, Status::Holds), claims.len()].map(Field::Number);
    let [held, claims] = counts(&file.findings.claims);
    let [required_held, required] =
        if file.required.is_empty() { [Field::Empty, Field::Empty] } else { counts(&file.required) };
    [
        Field::Text(file.path.clone()),
        Field::Text(file.title.clone().unwrap_or_default()),
        Field::Fixed(status_name(file.status())),
        Field::Text(result(file).plain()),
        held,
        claims,
        required_held,
        required,
        Field::Number(file.count(Severity::Warning)),
        Field::Text(commas(outcome.twins_of(place).map(|twin| &twin.path)).text().plain()),
        first_problem(file).map_or(Field::Empty, |problem| Field::Text(problem.plain())),
    ]
}

fn first_problem(file: &Checked) -> Option<Message> {
    let placed = |span: Option<&Span>, problem: Message| match span {
        Some(span) => message!("class-problem", file = &span.source().name, line = span.line(), problem),
        None => problem,
    };
    let diagnostic = |severity| {
        let found = file.diagnostics.iter().find(|each| each.severity == severity)?;
        Some(placed(found.span(), found.message.clone()))
    };
    let claim = |status| {
        let found = file.claims().find(|claim| claim.status == status)?;
        Some(placed(Some(&found.span), found.account().unwrap_or_else(|| status_name(file.status()))))
    };
    (diagnostic(Severity::Error).or_else(|| claim(Status::Refuted)))
        .or_else(|| claim(Status::Undecided))
        .or_else(|| diagnostic(Severity::Warning))
}
