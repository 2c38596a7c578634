//! A row for each file of a class, then the details: for a terminal, and as a page.

use std::path::{Path, PathBuf};

use super::{listed, name, required, with};
use crate::catalogue::{Message, and, choice, commas, count, message};
use crate::diagnostic::Severity;
use crate::failure::Failure;
use crate::report::spreadsheet::cut;
use crate::report::{Align, Document, Table, Text, bad, doubt, faint, good, html};
use crate::session::check::{Checked, FileStatus, Outcome};
use crate::session::{Claim, Status};

/// In a terminal: the characters of a title in its row, and the diagnostics of one file.
const LONGEST_TITLE: usize = 15;
const MOST_DIAGNOSTICS: usize = 5;

const STYLE: &str = "\
main { max-width: 64rem; }
td { overflow-wrap: anywhere; }
td:first-child, td.right { white-space: nowrap; }
.file { border-top: 1px solid var(--rule); margin-top: 1.2em; padding-top: 1em; break-inside: avoid; }
.reason { margin: -.5em 0 0 1.5em; }
";

pub fn document(outcome: &Outcome) -> Document {
    let mut document = Document::new();
    document.table(table(outcome, false)).append(twins(outcome));
    for file in outcome.files.iter().filter(|file| needs_details(file)) {
        document.subheading(name(file)).append(details(file, false));
    }
    document.paragraph(total(outcome));
    document
}

pub fn page(outcome: &Outcome) -> String {
    let mut document = Document::new();
    document
        .heading(message!("class-title"))
        .paragraph(total(outcome))
        .table(table(outcome, true))
        .append(twins(outcome));
    for file in outcome.files.iter().filter(|file| needs_details(file)) {
        let mut body = Document::new();
        body.subheading(name(file));
        if file.failure.is_none() {
            body.paragraph(file.findings.summary.sentence());
        }
        body.append(details(file, true));
        document.section("file", body);
    }
    html::page(&message!("class-title").plain(), &document, STYLE)
}

fn needs_details(file: &Checked) -> bool {
    file.status() != FileStatus::Ok || file.count(Severity::Warning) > 0
}

/// With `in_full`, there is room for the status in words and for whole titles.
fn table(outcome: &Outcome, in_full: bool) -> Table {
    let teacher = outcome.teacher.as_ref().map(|_| "required");
    let counts: Vec<&str> = ["claims"].into_iter().chain(teacher).chain(["warnings"]).collect();
    let aligns = [Align::Left; 3].into_iter().chain(counts.iter().map(|_| Align::Right)).chain([Align::Left]);
    let column = |key: &str| message!("class-columns").entry(key).text();
    let short =
        |key: &&str| if in_full { column(key) } else { message!("class-short-columns").entry(*key).text() };
    let headings =
        [if in_full { column("status") } else { Text::default() }, column("file"), column("title")];
    let mut table = Table::new(aligns)
        .header(headings.into_iter().chain(counts.iter().map(short)).chain([column("result")]));
    let folder = common_folder(&outcome.files);
    for file in &outcome.files {
        let title = file.title.as_deref().unwrap_or_default();
        let title = if in_full { title.to_owned() } else { cut(title, LONGEST_TITLE) };
        let warnings = Some(file.count(Severity::Warning)).filter(|&count| count > 0);
        let cells = [mark(file.status(), in_full), short_path(file, &folder).into(), title.into()];
        let counts = [held(&file.findings.claims)].into_iter().chain(teacher.map(|_| held(&file.required)));
        table.row(
            cells.into_iter().chain(counts).chain([warnings.map(doubt).unwrap_or_default(), result(file)]),
        );
    }
    table
}

/// Who wins and how fast, or why that is not known.
pub fn result(file: &Checked) -> Text {
    let error = file.diagnostics.iter().find(|each| each.is_error());
    match (&file.failure, error.and_then(|error| error.span())) {
        (None, _) => file.findings.summary.phrase().into(),
        (Some(Failure::Stopped(_)), _) => message!("class-stopped").text(),
        (_, Some(span)) => message!("class-error-in-line", line = span.line()).text(),
        (_, None) => status_name(FileStatus::Error).text(),
    }
}

fn held(claims: &[Claim]) -> Text {
    match (with(claims, Status::Holds), claims.len()) {
        (_, 0) => faint("–"),
        (held, all) if held == all => format!("{held}/{all}").into(),
        (held, all) => bad(format!("{held}/{all}")),
    }
}

fn mark(status: FileStatus, in_words: bool) -> Text {
    let shown = |sign: &str| {
        if in_words { format!("{sign} {}", status_name(status).plain()) } else { sign.to_owned() }
    };
    match status {
        FileStatus::Ok => good(shown("✓")),
        FileStatus::Refuted => bad(shown("✗")),
        FileStatus::Undecided => doubt(shown("?")),
        FileStatus::Error => bad(shown("!")),
    }
}

pub fn status_name(status: FileStatus) -> Message {
    message!("class-statuses").entry(status.key())
}

/// The folder that holds every file, which the rows need not repeat.
fn common_folder(files: &[Checked]) -> PathBuf {
    let mut folders = files.first().into_iter().flat_map(|first| Path::new(&first.path).ancestors().skip(1));
    let holds_all = |folder: &&Path| {
        files.iter().all(|file| Path::new(&file.path).ancestors().skip(1).any(|own| own == *folder))
    };
    folders.find(holds_all).map(PathBuf::from).unwrap_or_default()
}

fn short_path(file: &Checked, folder: &Path) -> String {
    Path::new(&file.path)
        .strip_prefix(folder)
        .map_or_else(|_| file.path.clone(), |rest| rest.display().to_string())
}

fn twins(outcome: &Outcome) -> Document {
    let (mut document, folder) = (Document::new(), common_folder(&outcome.files));
    let named = |&place: &usize| short_path(&outcome.files[place], &folder);
    if !outcome.twins.is_empty() {
        let groups = outcome.twins.iter().map(|group| and(group.iter().map(named)));
        document.paragraph(message!("class-same")).list(groups);
    }
    document
}

fn details(file: &Checked, in_full: bool) -> Document {
    let shown = if in_full { usize::MAX } else { MOST_DIAGNOSTICS };
    let failed = |claim: &&Claim| claim.status != Status::Holds;
    let mut document = Document::new();
    document.diagnostics(file.diagnostics.iter().take(shown));
    if let more @ 1.. = file.diagnostics.len().saturating_sub(shown) {
        document.paragraph(message!("class-more", more));
    }
    document.append(listed(file.findings.claims.iter().filter(failed))).append(required(file, failed));
    document
}

fn total(outcome: &Outcome) -> Message {
    let number = |status| outcome.files.iter().filter(|file| file.status() == status).count();
    let failed = [FileStatus::Refuted, FileStatus::Error, FileStatus::Undecided]
        .into_iter()
        .filter(|&status| number(status) > 0);
    let rest = failed.map(|status| {
        message!(
            "class-failed",
            files = number(status),
            status = choice(status.key()),
            sign = mark(status, false)
        )
    });
    let (passed, all) = (number(FileStatus::Ok), outcome.files.len());
    message!("class-passed", passed, all = count(all), is_all = passed == all, rest = commas(rest))
}
