//! `check --lines`: one line for each problem, in the form that compilers use.

use std::sync::Arc;

use crate::catalogue::{Message, message};
use crate::diagnostic::{Diagnostic, Severity};
use crate::report::{Document, harmless};
use crate::session::check::Checked;
use crate::session::{Claim, Status, in_reading_order};
use crate::source::Span;

pub fn document(files: &[Checked]) -> Document {
    let mut lines = String::new();
    for file in files {
        let claims = file.findings.claims.iter().chain(&file.required).filter_map(complaint);
        for diagnostic in in_reading_order(file.diagnostics.iter().cloned().chain(claims).collect()) {
            lines.extend([line(file, &diagnostic), "\n".into()]);
        }
    }
    Document::new().verbatim(lines).clone()
}

/// A claim that does not hold, as a diagnostic.
pub fn complaint(claim: &Claim) -> Option<Diagnostic> {
    let diagnostic = match claim.status {
        Status::Holds => return None,
        Status::Refuted => Diagnostic::error(message!("diagnostic-false-claim")),
        Status::Undecided => Diagnostic::warning(message!("diagnostic-undecided-claim")),
    };
    Some(Diagnostic { help: claim.account(), ..diagnostic.at(&claim.span) })
}

/// Programs read the severity, so it is the same in every language.
fn line(file: &Checked, diagnostic: &Diagnostic) -> String {
    let severity = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    };
    // A teacher's claim has its place in another file, and is told at the top of the pupil's.
    let is_required =
        |span: &Span| file.required.iter().any(|claim| Arc::ptr_eq(claim.span.source(), span.source()));
    let sentences =
        [Some(&diagnostic.message), diagnostic.help.as_ref()].into_iter().flatten().map(Message::plain);
    let mut sentences: Vec<String> = sentences.collect();
    let place = match diagnostic.span() {
        Some(span) if !is_required(span) => {
            format!("{}:{}:{}", span.source().name, span.line(), span.column())
        }
        elsewhere => {
            sentences.extend(elsewhere.map(|span| format!("({}:{})", span.source().name, span.line())));
            format!("{}:1:1", file.path)
        }
    };
    harmless(&format!("{place}: {severity}: {}", sentences.join(" ")))
}
