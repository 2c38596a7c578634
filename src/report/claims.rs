//! A claim and what became of it.

use super::{Document, Text, bad, code, doubt, faint, good, quoted, text};
use crate::session::{Claim, Status};

/// The status as a sign and a word.
pub fn mark(status: Status) -> Text {
    match status {
        Status::Holds => good("✓ holds"),
        Status::Refuted => bad("✗ false"),
        Status::Undecided => doubt("? undecided"),
    }
}

/// Adds a claim of a file: its line and its words, then the reason.
pub fn list(document: &mut Document, claim: &Claim) {
    let words = claim.span.text().split_whitespace().collect::<Vec<_>>().join(" ");
    document.line(text![mark(claim.status), faint(format!("  line {}  ", claim.span.line())), code(words)]);
    reason(document, claim);
}

/// Adds a claim that has just been typed.
pub fn verdict(document: &mut Document, claim: &Claim) {
    reason(document.line(mark(claim.status)), claim);
}

fn reason(document: &mut Document, claim: &Claim) {
    let mut body = Document::new();
    if let Some(reason) = &claim.reason {
        body.line(quoted(reason));
    }
    if !claim.steps.is_empty() {
        body.numbered(&claim.steps);
    }
    if !body.is_empty() {
        document.section("reason", body);
    }
}
