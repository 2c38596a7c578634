//! A diagnostic as the page shows it. Places count UTF-16 units, as JavaScript's strings do.

use super::reading::{DRAFT, units};
use crate::diagnostic;
use crate::source::Span;

for_the_page! {
    pub struct Diagnostic {
        severity: Severity,
        message: String,
        help: Option<String>,
        /// Those that are in the draft.
        places: Vec<Place>,
        fix: Option<Fix>,
    }

    #[serde(rename_all = "lowercase")]
    pub enum Severity {
        Error,
        Warning,
        Note,
    }

    pub struct Place {
        from: usize,
        to: usize,
        line: usize,
    }

    pub struct Fix {
        /// The line as it should be.
        lines: String,
        /// The draft with the fix made.
        whole: String,
    }
}

impl Diagnostic {
    pub fn of(found: &diagnostic::Diagnostic) -> Diagnostic {
        let is_in_draft = |span: &Span| span.source().name == DRAFT;
        let places = found.labels.iter().filter(|(span, _)| is_in_draft(span)).map(|(span, _)| {
            let from = units(&span.source().text[..span.bytes().start]);
            Place { from, to: from + units(span.text()), line: span.line() }
        });
        let fix = found.fix.as_ref().filter(|fix| is_in_draft(&fix.span)).map(|fix| {
            let mut whole = fix.span.source().text.clone();
            whole.replace_range(fix.span.bytes(), &fix.text);
            Fix { lines: fix.line_text(), whole }
        });
        Diagnostic {
            severity: match found.severity {
                diagnostic::Severity::Error => Severity::Error,
                diagnostic::Severity::Warning => Severity::Warning,
                diagnostic::Severity::Note => Severity::Note,
            },
            message: found.message.plain(),
            help: found.help.as_ref().map(|help| help.plain()).filter(|help| !help.trim().is_empty()),
            places: places.collect(),
            fix,
        }
    }
}
