//! What checking one file finds, be it a game, a puzzle or a trick.

use serde::{Serialize, Serializer};

use super::Exit;
use crate::budget::Stop;
use crate::catalogue::{Message, message, parted};
use crate::judge::{Counterexample, Coverage};
use crate::prove::Obstacle;
use crate::puzzle::Finding;
use crate::source::Span;
use crate::syntax::tree::FileKind;
use crate::trick::{Judgement, Labels};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub summary: Summary,
    /// One for each claim, in the file's order.
    pub claims: Vec<Claim>,
}

/// The gist in a few phrases: `First wins in 6`, `makes 98 of 101 targets`.
#[derive(Clone, Debug, Default)]
pub struct Summary(pub Vec<Message>);

#[derive(Clone, Debug)]
pub struct Claim {
    /// The whole statement.
    pub span: Span,
    pub status: Status,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Holds,
    Refuted,
    Undecided,
}

/// Why a claim has its status.
#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    None,
    /// A limit stopped the work.
    Limit(Stop),
    /// It holds for these members of a family.
    Coverage(Coverage),
    Counterexample(Box<Counterexample>),
    /// It holds as far as this value of a name with no upper end.
    OpenRange {
        name: String,
        last: i64,
    },
    /// It is undecided on these grounds, and the prover could not help.
    Unproved(Box<Grounds>, Obstacle),
    Puzzle(Finding),
    Trick(Labels, Judgement),
    /// A teacher's claim uses a name that the file lacks, or breaks one of its rules.
    Untestable,
    /// A teacher's claim is not about a file of this kind.
    OtherKind(FileKind),
}

impl Summary {
    /// For a row of a table.
    pub fn phrase(&self) -> Message {
        message!("claims-phrases", phrases = parted("; ", &self.0))
    }

    pub fn sentence(&self) -> Message {
        let mut phrases = self.0.iter().cloned();
        let first = phrases.next().map(Message::capitalised);
        message!("claims-sentence", phrases = parted("; ", first.into_iter().chain(phrases)))
    }
}

impl From<Message> for Summary {
    fn from(phrase: Message) -> Summary {
        Summary(vec![phrase])
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.phrase().serialize(serializer)
    }
}

impl Claim {
    pub fn new(span: &Span, status: Status, grounds: impl Into<Grounds>) -> Claim {
        Claim { span: span.clone(), status, grounds: grounds.into() }
    }

    pub fn exit(&self) -> Exit {
        match self.status {
            Status::Holds => Exit::Done,
            Status::Refuted => Exit::Refuted,
            Status::Undecided => Exit::Stopped,
        }
    }
}
