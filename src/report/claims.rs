//! A claim and what became of it.

use super::{Document, Text};
use crate::catalogue::{message, parted};
use crate::session::{Claim, Status};

/// The status as a sign and a word.
pub fn mark(status: Status) -> Text {
    let mark = match status {
        Status::Holds => message!("claims-holds"),
        Status::Refuted => message!("claims-false"),
        Status::Undecided => message!("claims-undecided"),
    };
    mark.text()
}

/// Adds a claim of a file: its line and its words, then the reason.
pub fn list(document: &mut Document, claim: &Claim) {
    let words = claim.span.text().split_whitespace().collect::<Vec<_>>().join(" ");
    document.line(message!("claims-listed", mark = mark(claim.status), line = claim.span.line(), words));
    reason(document, claim);
}

/// Adds a claim that has just been typed.
pub fn verdict(document: &mut Document, claim: &Claim) {
    reason(document.line(mark(claim.status)), claim);
}

fn reason(document: &mut Document, claim: &Claim) {
    let (sentences, steps, mut body) = (claim.sentences(), claim.steps(), Document::new());
    if !sentences.is_empty() {
        body.line(parted(" ", sentences));
    }
    if !steps.is_empty() {
        body.numbered(steps);
    }
    if !body.is_empty() {
        document.section("reason", body);
    }
}
