//! What checking one file finds, be it a game, a puzzle or a trick.

use serde::{Serialize, Serializer};

use super::{Exit, game, kind_name, limit_message, puzzle};
use crate::budget::Stop;
use crate::catalogue::{Message, choice, message, parted};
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

    /// The counter-example, or why it is undecided, or perhaps how it was proved.
    pub fn sentences(&self) -> Vec<Message> {
        match &self.grounds {
            Grounds::None => Vec::new(),
            Grounds::Limit(stop) => vec![limit_message(*stop)],
            Grounds::Coverage(coverage) => {
                game::Note::all(coverage).iter().map(game::Note::message).collect()
            }
            Grounds::Counterexample(example) => game::counterexample::sentences(example),
            Grounds::OpenRange { name, last } => vec![message!("claims-open-range", name, last)],
            Grounds::Unproved(grounds, obstacle) => {
                let so_far = Claim::new(&self.span, self.status, Grounds::clone(grounds)).sentences();
                so_far.into_iter().chain([obstacle.message()]).collect()
            }
            Grounds::Untestable => vec![message!("class-untestable")],
            Grounds::OtherKind(kind) => vec![message!("class-other-kind", kind = choice(kind_name(*kind)))],
            Grounds::Puzzle(finding) => puzzle::sentences(finding),
            Grounds::Trick(_, Judgement::Holds(method)) => vec![method.message()],
            Grounds::Trick(labels, Judgement::Refuted(example)) => vec![example.message(labels)],
            Grounds::Trick(_, Judgement::Undecided(doubt)) => {
                [doubt.message()].into_iter().chain(doubt.stop.map(limit_message)).collect()
            }
        }
    }

    /// A counter-example step by step, such as the moves of a lost game.
    pub fn steps(&self) -> Vec<Message> {
        match &self.grounds {
            Grounds::Counterexample(example) => game::counterexample::steps(example),
            _ => Vec::new(),
        }
    }

    /// The sentences and the steps, in one line.
    pub fn account(&self) -> Option<Message> {
        let all = [self.sentences(), self.steps()].concat();
        (!all.is_empty()).then(|| message!("claims-phrases", phrases = parted(" ", all)))
    }
}

#[derive(Serialize)]
struct ClaimJson<'a> {
    line: usize,
    status: Status,
    counterexample: Option<Message>,
    note: Option<Message>,
    claim: &'a str,
    file: &'a str,
}

impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (counterexample, note) = match self.status {
            Status::Refuted => (self.account(), None),
            Status::Holds | Status::Undecided => (None, self.account()),
        };
        let (line, claim, file) = (self.span.line(), self.span.text(), &self.span.source().name);
        ClaimJson { line, status: self.status, counterexample, note, claim, file }.serialize(serializer)
    }
}
