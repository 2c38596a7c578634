//! Questions and claims that turn out to have no meaning for their game.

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
        let (message, help) = match self {
            Mistake::PliesOfDraw => {
                ("A drawn game has no length in `plies`.", "Leave the draws out: `not draw and plies = …`.")
            }
            Mistake::LengthOfScoringGame => (
                "In a scoring game nobody hurries, so moves to a win are not counted.",
                "Ask who `wins`, or for the `margin`.",
            ),
            Mistake::MarginWithoutScores => {
                ("Only a scoring game has a `margin`.", "Ask for the `winner`, or for the length in `plies`.")
            }
            Mistake::LandmarksNeedOnePile => (
                "Landmarks need a game with one pile and nothing else to remember.",
                "Say which positions lose with `expect losing exactly when …`.",
            ),
            Mistake::NoMemberKept => (
                "This claim is about no game at all, so nothing can test it.",
                "Its `where` may be too strict, or every game may be over at the start.",
            ),
            Mistake::ExpectedVaries => (
                "The expected answer is for the whole family, so it cannot use a varied name.",
                "Write the numbers themselves.",
            ),
        };
        Diagnostic::error(message).at(span).help(help).into()
    }
}
