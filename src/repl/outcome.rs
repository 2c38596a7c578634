//! What a line of the REPL did.

use serde_json::{Value, json};

use super::help::Topic;
use crate::arguments::help::Described;
use crate::failure::Failure;
use crate::session::game::Answer;
use crate::session::{self, Claim, Exit, Facts, Setting};

pub enum Outcome {
    Nothing,
    /// A command that the command line has too.
    Ran(session::Outcome),
    Printed(String),
    Changed(Change),
    Answered {
        answers: Vec<Answer>,
        claims: Vec<Claim>,
    },
    /// What a bare expression comes to.
    Value(Answer),
    Loaded {
        name: String,
        title: Option<String>,
        covers_unsaved: bool,
    },
    Shown {
        text: String,
        settings: Vec<Setting>,
    },
    Picked(Setting),
    /// The lines that went and those that came back.
    Undone {
        gone: Vec<String>,
        back: Vec<String>,
    },
    Reset,
    Saved(String),
    WouldOverwrite(String),
    NotSaved(String),
    Overview,
    Help {
        topic: &'static Topic,
        options: Vec<Described>,
    },
}

#[derive(Default)]
pub struct Change {
    pub replaced: Vec<String>,
    /// Questions and claims that no longer fit the rules, and are now comments.
    pub set_aside: Vec<String>,
    /// Names that a later line has to define.
    pub undefined: Vec<String>,
    /// A heading of another kind began a new file.
    pub began_again: bool,
}

impl From<Failure> for Outcome {
    fn from(failure: Failure) -> Outcome {
        Outcome::Ran(failure.into())
    }
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        match self {
            Outcome::Answered { answers, claims } => json!({
                "answers": answers,
                "claims": claims,
            }),
            Outcome::Value(answer) => json!({ "answers": [answer] }),
            Outcome::Ran(outcome) => json!(outcome.json()),
            Outcome::Shown { text, .. } | Outcome::Printed(text) => json!({ "text": text }),
            Outcome::Saved(path) => json!({ "path": path }),
            _ => json!({}),
        }
    }

    fn exit(&self) -> Exit {
        match self {
            Outcome::Answered { claims, .. } => claims.iter().map(Claim::exit).max().unwrap_or_default(),
            Outcome::Ran(outcome) => outcome.exit(),
            _ => Exit::Done,
        }
    }
}
