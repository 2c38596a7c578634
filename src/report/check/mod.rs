//! What `check` found: in one file, or a row for each of several and then the details.

mod class;
mod sheet;

use super::{Document, Output, Report, Text, bad, claims, doubt, faint, good, text, words};
use crate::diagnostic::Severity;
use crate::session::check::{Checked, Outcome};
use crate::session::{Claim, Grounds, Status};

impl Report for Outcome {
    fn document(&self) -> Document {
        match &self.files[..] {
            [only] if !self.is_class => one(only),
            _ => class::document(self),
        }
    }

    fn files(&self) -> Vec<Output> {
        let csv = self.csv.clone().map(|path| Output { path, contents: sheet::csv(self) });
        let html = self.html.clone().map(|path| Output { path, contents: class::page(self).into() });
        csv.into_iter().chain(html).collect()
    }
}

/// Its diagnostics go to standard error.
fn one(file: &Checked) -> Document {
    let mut document = Document::new();
    if file.failure.is_none() {
        document.subheading(name(file)).line(format!("{}.", file.findings.summary));
        document.append(listed(&file.findings.claims)).paragraph(tally(file));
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
        document.line(format!("Required by {}:", first.span.source().name));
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
    let verb = |count| if count == 1 { "is" } else { "are" };
    let claims = match (all, refuted, undecided) {
        (0, ..) if file.required.is_empty() => text!["No errors, and no claims to test."],
        (0, ..) => text!["The file has no claims of its own."],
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
