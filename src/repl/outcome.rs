//! What a line of the REPL did.

use serde::Serialize;

use super::help::Topic;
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
    Landmarks(Vec<i64>),
    Deleted(String),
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
    /// The likeliest topic comes first.
    Help(Vec<Topic>),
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

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Ran(&'a session::Outcome),
    Answered { answers: &'a [Answer], claims: &'a [Claim] },
    Value { answers: [&'a Answer; 1] },
    Landmarks { landmarks: &'a [i64] },
    Text { text: &'a str },
    Saved { path: &'a str },
    Nothing {},
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        match self {
            Outcome::Ran(outcome) => Json::Ran(outcome),
            Outcome::Answered { answers, claims } => Json::Answered { answers, claims },
            Outcome::Value(answer) => Json::Value { answers: [answer] },
            Outcome::Landmarks(landmarks) => Json::Landmarks { landmarks },
            Outcome::Shown { text, .. } | Outcome::Printed(text) => Json::Text { text },
            Outcome::Saved(path) => Json::Saved { path },
            _ => Json::Nothing {},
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
