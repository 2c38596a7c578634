//! Questions and claims that turn out to have no meaning for their game.

use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::rules::Fault;
use crate::source::Span;

pub enum Mistake {
    PliesOfDraw,
    LengthOfScoringGame,
    MarginWithoutScores,
    LandmarksNeedOnePile,
    NoMemberKept,
    ExpectedVaries,
}

impl Mistake {
    pub fn at(self, span: &Span) -> Fault {
        let message = match self {
            Mistake::PliesOfDraw => message!("judge-plies-of-draw"),
            Mistake::LengthOfScoringGame => message!("judge-length-of-scoring-game"),
            Mistake::MarginWithoutScores => message!("judge-margin-without-scores"),
            Mistake::LandmarksNeedOnePile => message!("judge-landmarks-need-one-pile"),
            Mistake::NoMemberKept => message!("judge-no-member-kept"),
            Mistake::ExpectedVaries => message!("judge-expected-varies"),
        };
        Diagnostic::error(message.clone()).at(span).help(message.entry("help")).into()
    }
}
