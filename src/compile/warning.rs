//! What is allowed, and usually not what its author meant.

use super::mistake::allowing_negatives;
use crate::catalogue::{Message, message};
use crate::diagnostic::{Diagnostic, Severity};
use crate::rules::Question;
use crate::source::Span;

pub enum Warning {
    /// The `if` or `once` of one move, and the moves before it written as one, if they can be.
    OnlyOneMove {
        words: String,
        together: Option<String>,
    },
    BareDivision {
        amount: String,
    },
    /// `1-5`, with the range that it looks like.
    DashForRange {
        range: String,
    },
    TestsTheStart,
    NoJumps {
        watched: String,
        goal: String,
    },
    TargetBelowZero,
    NothingUsedUp,
    Counting(Question),
    HiddenBuiltIn {
        name: String,
    },
}

impl Warning {
    pub fn diagnostic(&self, span: &Span) -> Diagnostic {
        let severity = if matches!(self, Warning::Counting(_)) { Severity::Note } else { Severity::Warning };
        let diagnostic = Diagnostic::new(severity, self.message(span.text())).at(span).with_own_help();
        if matches!(self, Warning::TargetBelowZero) {
            allowing_negatives(diagnostic, span)
        } else {
            diagnostic
        }
    }

    fn message(&self, text: &str) -> Message {
        use Warning::*;
        match self {
            OnlyOneMove { words, together } => {
                let (has_together, together) = (together.is_some(), together.as_deref().unwrap_or_default());
                message!("warning-only-one-move", text, words, has_together, together)
            }
            BareDivision { amount } => message!("warning-bare-division", amount),
            DashForRange { range } => message!("warning-dash-for-range", text, range),
            TestsTheStart => message!("warning-tests-the-start"),
            NoJumps { watched, goal } => message!("warning-no-jumps", watched, goal),
            TargetBelowZero => message!("warning-target-below-zero"),
            NothingUsedUp => message!("warning-nothing-used-up"),
            Counting(Question::WinsIn { .. }) => message!("warning-counting-wins-in"),
            Counting(_) => message!("warning-counting-could-win"),
            HiddenBuiltIn { name } => {
                message!("warning-hidden-built-in", text, name, built_in = text.to_lowercase())
            }
        }
    }
}
