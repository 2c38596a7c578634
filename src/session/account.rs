//! Why a claim has its status, in sentences and in JSON.

use serde::{Serialize, Serializer};

use super::{Claim, Grounds, Status, game, limit_message, puzzle};
use crate::catalogue::{Message, choice, message, parted};
use crate::trick::Judgement;

impl Claim {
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
            Grounds::OtherKind(kind) => vec![message!("class-other-kind", kind = choice(kind.name()))],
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
