//! What `check` found: in one file, or a row for each of several and then the details.

use super::{Align, Document, Report, Table, Text, bad, claims, doubt, faint, good, text, words};
use crate::diagnostic::Severity;
use crate::session::Status;
use crate::session::check::{Checked, FileStatus, Outcome};

impl Report for Outcome {
    fn document(&self) -> Document {
        match &self.files[..] {
            [only] => one(only),
            all => several(all),
        }
    }
}

/// Its diagnostics go to standard error.
fn one(file: &Checked) -> Document {
    let mut document = Document::new();
    if file.failure.is_some() {
        return document;
    }
    document.subheading(name(file)).line(summary(file));
    let mut all = Document::new();
    file.findings.claims.iter().for_each(|claim| claims::list(&mut all, claim));
    document.append(all).paragraph(tally(file));
    document
}

fn several(files: &[Checked]) -> Document {
    let mut table = Table::new([Align::Left]).header(["file", "status", "claims", "result"]);
    for file in files {
        let claims = &file.findings.claims;
        let held = if claims.is_empty() {
            String::new()
        } else {
            format!("{} of {}", with(file, Status::Holds), claims.len())
        };
        table.row([text![&file.path], mark(file.status()), held.into(), text![&file.findings.summary]]);
    }
    let mut document = Document::new();
    document.table(table);
    for file in files.iter().filter(|file| file.status() != FileStatus::Ok || !file.diagnostics.is_empty()) {
        let mut failed = Document::new();
        let claims = file.findings.claims.iter().filter(|claim| claim.status != Status::Holds);
        claims.for_each(|claim| claims::list(&mut failed, claim));
        document.subheading(name(file)).diagnostics(&file.diagnostics).append(failed);
    }
    let passed = files.iter().filter(|file| file.status() == FileStatus::Ok).count();
    document.paragraph(format!("{passed} of {} passed.", words::count(files.len(), "file")));
    document
}

fn name(file: &Checked) -> Text {
    match &file.title {
        Some(title) => text![title, faint(format!(" ({})", file.path))],
        None => text![&file.path],
    }
}

fn summary(file: &Checked) -> String {
    let summary = &file.findings.summary;
    let is_word = summary.starts_with(|c: char| c.is_ascii_lowercase()) && !summary.contains(" wins");
    let (first, rest) = summary.split_at(usize::from(is_word));
    format!("{}{rest}.", first.to_uppercase())
}

fn mark(status: FileStatus) -> Text {
    match status {
        FileStatus::Ok => good("✓ ok"),
        FileStatus::Refuted => bad("✗ refuted"),
        FileStatus::Undecided => doubt("? undecided"),
        FileStatus::Error => bad("✗ error"),
    }
}

fn with(file: &Checked, status: Status) -> usize {
    file.findings.claims.iter().filter(|claim| claim.status == status).count()
}

fn tally(file: &Checked) -> Text {
    let (all, refuted, undecided) =
        (file.findings.claims.len(), with(file, Status::Refuted), with(file, Status::Undecided));
    let verb = |count| if count == 1 { "is" } else { "are" };
    let claims = match (all, refuted, undecided) {
        (0, ..) => text!["No errors, and no claims to test."],
        (1, 0, 0) => good("The claim holds."),
        (2, 0, 0) => good("Both claims hold."),
        (_, 0, 0) => good(format!("All {all} claims hold.")),
        (1, 1, _) => bad("The claim is false."),
        (1, ..) => doubt("The claim is undecided."),
        (_, _, 0) => bad(format!("{refuted} of {all} claims {} false.", verb(refuted))),
        (_, 0, _) => doubt(format!("{undecided} of {all} claims {} undecided.", verb(undecided))),
        _ => bad(format!("{refuted} of {all} claims {} false, and {undecided} undecided.", verb(refuted))),
    };
    match file.count(Severity::Warning) {
        0 => claims,
        warnings => {
            text![claims, format!(" There {} {}.", verb(warnings), words::count(warnings, "warning"))]
        }
    }
}
