//! A problem as data: what is wrong, where, and what to do.

use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The problem, as a whole sentence.
    pub message: String,
    /// The places, each with a few words or none. The first is the main one.
    pub labels: Vec<(Span, String)>,
    /// The fix, as a whole sentence.
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity, message: message.into(), labels: Vec::new(), help: None }
    }

    pub fn error(message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Warning, message)
    }

    pub fn note(message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Note, message)
    }

    pub fn at(self, span: &Span) -> Diagnostic {
        self.label(span, "")
    }

    pub fn label(mut self, span: &Span, words: impl Into<String>) -> Diagnostic {
        self.labels.push((span.clone(), words.into()));
        self
    }

    pub fn help(mut self, fix: impl Into<String>) -> Diagnostic {
        self.help = Some(fix.into());
        self
    }

    pub fn span(&self) -> Option<&Span> {
        self.labels.first().map(|(span, _)| span)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The word that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let slips = if length > 40 { return None } else { (length.saturating_sub(1) / 3).max(1) };
    let distances = words.into_iter().map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word));
    let close = distances.filter(|&(distance, _)| distance <= slips && distance < length);
    close.min_by_key(|&(distance, _)| distance).map(|(_, word)| word)
}
