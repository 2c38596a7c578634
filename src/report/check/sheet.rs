//! The mark sheet for a spreadsheet.

use super::class::{cut, result, status_name};
use super::with;
use crate::diagnostic::Severity;
use crate::report::{harmless, words};
use crate::session::check::{Checked, Outcome};
use crate::session::{Claim, Status};

/// Without this Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LONGEST_CELL: usize = 2000;
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

const HEADER: [&str; 11] = [
    "file",
    "title",
    "status",
    "result",
    "claims held",
    "claims",
    "required held",
    "required",
    "warnings",
    "same as",
    "first problem",
];

pub fn csv(outcome: &Outcome) -> Vec<u8> {
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = outcome.files.iter().enumerate().map(|(place, file)| row(outcome, place, file));
    for row in [HEADER.map(String::from)].into_iter().chain(rows) {
        // Rows of one length, written to memory, cannot fail.
        let _ = sheet.write_record(row);
    }
    sheet.into_inner().unwrap_or_default()
}

fn row(outcome: &Outcome, place: usize, file: &Checked) -> [String; 11] {
    // Two columns, as a spreadsheet would take `2/3` for a date.
    let counts =
        |claims: &[Claim]| [with(claims, Status::Holds), claims.len()].map(|count| count.to_string());
    let [held, claims] = counts(&file.findings.claims);
    let [required_held, required] =
        if file.required.is_empty() { Default::default() } else { counts(&file.required) };
    [
        as_text(&file.path),
        as_text(file.title.as_deref().unwrap_or_default()),
        status_name(file.status()),
        as_text(&result(file)),
        held,
        claims,
        required_held,
        required,
        file.count(Severity::Warning).to_string(),
        as_text(&words::commas(outcome.twins_of(place).map(|twin| &twin.path))),
        as_text(&first_problem(file).unwrap_or_default()),
    ]
}

fn first_problem(file: &Checked) -> Option<String> {
    let placed = |span: Option<&crate::source::Span>, words: &str| match span {
        Some(span) => format!("{}, line {}: {words}", span.source().name, span.line()),
        None => words.to_owned(),
    };
    let diagnostic = |severity| {
        let found = file.diagnostics.iter().find(|each| each.severity == severity)?;
        Some(placed(found.span(), &found.message.plain()))
    };
    let claim = |status| {
        let found = file.claims().find(|claim| claim.status == status)?;
        Some(placed(Some(&found.span), &found.account().map(|why| why.plain()).unwrap_or_default()))
    };
    (diagnostic(Severity::Error).or_else(|| claim(Status::Refuted)))
        .or_else(|| claim(Status::Undecided))
        .or_else(|| diagnostic(Severity::Warning))
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula, a number or a date. That holds
/// after a semicolon too, where a spreadsheet in many countries begins a new cell.
fn as_text(words: &str) -> String {
    let words = harmless(&cut(words, LONGEST_CELL));
    let has_no_letter = !words.is_empty() && !words.contains(char::is_alphabetic);
    let pieces = words.split(';').enumerate().map(|(place, piece)| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let needs_guard = start.starts_with(|c| FORMULA_SIGNS.contains(c)) || place == 0 && has_no_letter;
        if needs_guard { format!("'{piece}") } else { piece.to_owned() }
    });
    pieces.collect::<Vec<_>>().join(";")
}
