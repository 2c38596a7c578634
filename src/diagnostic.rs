//! A problem as data: what is wrong, where, and what to do.

use crate::catalogue::Message;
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
    /// The problem. Its id is the diagnostic's code.
    pub message: Message,
    /// The places, each with a few words or none. The first is the main one.
    pub labels: Vec<(Span, Option<Message>)>,
    /// What to do about it.
    pub help: Option<Message>,
    pub fix: Option<Box<Fix>>,
}

/// An edit that mends a problem: this text in place of that span.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub span: Span,
    pub text: String,
}

impl Fix {
    /// The line that the span is on, as it should be. That may be several lines.
    pub fn line_text(&self) -> String {
        let (whole, bytes) = (&self.span.source().text, self.span.bytes());
        let before = whole[..bytes.start].rsplit('\n').next().unwrap_or_default();
        let after = whole[bytes.end..].split('\n').next().unwrap_or_default();
        [before, &self.text, after].concat()
    }
}

impl Diagnostic {
    pub fn new(severity: Severity, message: Message) -> Diagnostic {
        Diagnostic { severity, message, labels: Vec::new(), help: None, fix: None }
    }

    pub fn error(message: Message) -> Diagnostic {
        Diagnostic::new(Severity::Error, message)
    }

    pub fn warning(message: Message) -> Diagnostic {
        Diagnostic::new(Severity::Warning, message)
    }

    pub fn note(message: Message) -> Diagnostic {
        Diagnostic::new(Severity::Note, message)
    }

    pub fn at(mut self, span: &Span) -> Diagnostic {
        self.labels.push((span.clone(), None));
        self
    }

    pub fn label(mut self, span: &Span, words: Message) -> Diagnostic {
        self.labels.push((span.clone(), Some(words)));
        self
    }

    pub fn help(mut self, advice: Message) -> Diagnostic {
        self.help = Some(advice);
        self
    }

    /// For a message that has a `.help` beside it in the catalogue.
    pub fn with_own_help(self) -> Diagnostic {
        let advice = self.message.clone().entry("help");
        self.help(advice)
    }

    pub fn fix(mut self, span: &Span, text: impl Into<String>) -> Diagnostic {
        self.fix = Some(Box::new(Fix { span: span.clone(), text: text.into() }));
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
