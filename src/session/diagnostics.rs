//! Diagnostics in order, and as JSON.

use serde::Serialize;

use super::limit_reached;
use crate::catalogue::Message;
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::Failure;

pub fn diagnostics_of(failure: &Failure) -> Vec<Diagnostic> {
    match failure {
        Failure::Wrong(diagnostics) => diagnostics.clone(),
        Failure::Stopped(stop) => vec![limit_reached(*stop)],
    }
}

/// Each diagnostic once: those with a place from the top of the file down, then the rest.
pub fn in_reading_order(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let place = |each: &Diagnostic| each.span().map(|span| (span.source().name.clone(), span.bytes().start));
    diagnostics
        .sort_by_cached_key(|each| (each.span().is_none(), place(each), format!("{:?}", each.message)));
    diagnostics.dedup();
    diagnostics
}

#[derive(Clone, Serialize)]
pub struct DiagnosticJson {
    line: usize,
    column: usize,
    message: Message,
    help: Option<Message>,
    file: Option<String>,
    code: &'static str,
    fix: Option<FixJson>,
}

#[derive(Clone, Serialize)]
struct FixJson {
    line: usize,
    /// The whole line as it should be.
    text: String,
}

/// The errors, or else the warnings and notes. One that has no place is put at the very start.
pub fn diagnostics_json(diagnostics: &[Diagnostic], severity: Severity) -> Vec<DiagnosticJson> {
    let chosen = diagnostics.iter().filter(|each| each.is_error() == (severity == Severity::Error));
    let objects = chosen.map(|each| DiagnosticJson {
        line: each.span().map_or(1, |span| span.line()),
        column: each.span().map_or(1, |span| span.column()),
        message: each.message.clone(),
        help: each.help.clone(),
        file: each.span().map(|span| span.source().name.clone()),
        code: each.message.id(),
        fix: each.fix.as_ref().map(|fix| FixJson { line: fix.span.line(), text: fix.line_text() }),
    });
    objects.collect()
}
