//! What checking one file finds, be it a game, a puzzle or a trick.

use serde::Serialize;
use serde_json::{Value, json};

use super::Exit;
use crate::source::Span;

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The gist in a few words, for a row of a table: `First wins in 6`, `makes 98 of 101 targets`.
    pub summary: String,
    /// One for each claim, in the file's order.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug)]
pub struct Claim {
    /// The whole statement.
    pub span: Span,
    pub status: Status,
    /// Whole sentences: the counter-example, or why it is undecided, or perhaps how it was proved.
    pub reason: Option<String>,
    /// A counter-example step by step, such as the moves of a lost game.
    pub steps: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Holds,
    Refuted,
    Undecided,
}

impl Claim {
    pub fn new(span: &Span, status: Status, reason: Option<String>) -> Claim {
        Claim { span: span.clone(), status, reason, steps: Vec::new() }
    }

    pub fn exit(&self) -> Exit {
        match self.status {
            Status::Holds => Exit::Done,
            Status::Refuted => Exit::Refuted,
            Status::Undecided => Exit::Stopped,
        }
    }

    /// The reason and its steps, in one line.
    pub fn account(&self) -> Option<String> {
        let parts = self.reason.iter().chain(&self.steps).map(String::as_str);
        Some(parts.collect::<Vec<_>>().join(" ")).filter(|account| !account.is_empty())
    }

    pub fn json(&self) -> Value {
        let (counterexample, note) = match self.status {
            Status::Refuted => (self.account(), None),
            _ => (None, self.account()),
        };
        json!({
            "line": self.span.line(),
            "status": self.status,
            "counterexample": counterexample,
            "note": note,
            "claim": self.span.text(),
            "file": self.span.source().name,
        })
    }
}
