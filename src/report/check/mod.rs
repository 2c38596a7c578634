//! What `check` found: in one file, or a row for each of several and then the details.

mod class;
pub mod lines;
mod sheet;

use super::{Document, Output, Report, Text, claims, faint, text};
use crate::catalogue::message;
use crate::diagnostic::Severity;
use crate::session::check::{Checked, Outcome};
use crate::session::{Claim, Grounds, Status};

impl Report for Outcome {
    fn document(&self) -> Document {
        match &self.files[..] {
            files if self.in_lines => lines::document(files),
            [only] if !self.is_class => one(only),
            _ => class::document(self),
        }
    }

    fn files(&self) -> Vec<Output> {
        let csv = self.csv.clone().map(|path| Output { path, contents: sheet::spreadsheet(self).csv() });
        let sheet = self.output.as_ref().map(|path| sheet::spreadsheet(self).output(path));
        let html = self.html.clone().map(|path| Output { path, contents: class::page(self).into() });
        [csv, html, sheet].into_iter().flatten().collect()
    }
}

/// Its diagnostics go to standard error.
fn one(file: &Checked) -> Document {
    let mut document = Document::new();
    if file.failure.is_none() {
        document.subheading(name(file)).line(file.findings.summary.sentence());
        document.append(listed(&file.findings.claims)).paragraph(tally(file));
    } else if !file.findings.claims.is_empty() {
        document.subheading(name(file)).append(listed(&file.findings.claims));
    }
    document.append(required(file, |_| true));
    document
}

/// Claims in a row that fail for one reason have it once, after the last of them.
fn list<'a>(document: &mut Document, all: impl IntoIterator<Item = &'a Claim>) {
    let mut all = all.into_iter().peekable();
    while let Some(claim) = all.next() {
        let is_alike = |next: &&Claim| next.status == claim.status && next.grounds == claim.grounds;
        match all.peek().is_some_and(is_alike) && claim.status != Status::Holds {
            true => claims::list(document, &Claim::new(&claim.span, claim.status, Grounds::None)),
            false => claims::list(document, claim),
        }
    }
}

fn listed<'a>(all: impl IntoIterator<Item = &'a Claim>) -> Document {
    let mut document = Document::new();
    list(&mut document, all);
    document
}

/// Those of the teacher's claims that are `wanted`, under the name of their file.
fn required(file: &Checked, wanted: impl Fn(&&Claim) -> bool) -> Document {
    let mut document = Document::new();
    if let Some(first) = file.required.iter().find(&wanted) {
        document.line(message!("class-required", file = &first.span.source().name));
        list(&mut document, file.required.iter().filter(wanted));
    }
    document
}

fn name(file: &Checked) -> Text {
    match &file.title {
        Some(title) => text![title, faint(format!(" ({})", file.path))],
        None => text![&file.path],
    }
}

fn with(claims: &[Claim], status: Status) -> usize {
    claims.iter().filter(|claim| claim.status == status).count()
}

fn tally(file: &Checked) -> Text {
    let own = &file.findings.claims;
    let (all, refuted, undecided) = (own.len(), with(own, Status::Refuted), with(own, Status::Undecided));
    let claims = match (all, refuted, undecided) {
        (0, ..) if file.required.is_empty() => message!("class-no-claims"),
        (0, ..) => message!("class-no-own-claims"),
        (_, 0, 0) => message!("class-all-hold", all),
        (1, 1, _) => message!("class-the-claim-is-false"),
        (1, ..) => message!("class-the-claim-is-undecided"),
        (_, 0, _) => message!("class-some-undecided", undecided, all),
        _ => message!("class-some-false", refuted, undecided, all),
    };
    let warnings = Some(file.count(Severity::Warning)).filter(|&warnings| warnings > 0);
    Text::join([claims].into_iter().chain(warnings.map(|warnings| message!("class-warnings", warnings))), " ")
}
