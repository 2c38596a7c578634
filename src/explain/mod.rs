//! Why a game is won: the argument as data, for `report` to put into words.
//!
//! [`reason`] explains one position. [`game`] adds the [`Theory`] of the whole game: a `survey` of its positions gives
//! the `layers`, `search` proposes a rule and `proof` derives one from a theorem, and `replies` turns it into a
//! strategy. Nothing is shown before it has been read back as text and tested, in `verify`.

mod answers;
mod cuts;
pub mod formula;
mod glimpse;
mod ladder;
mod layers;
mod members;
mod proof;
mod reason;
mod replies;
mod scoring;
mod search;
mod survey;
mod theory;
mod verify;
mod whole;

pub use answers::{Example, ModelAnswer, Roster, model_answer, model_answers};
pub use cuts::Cuts;
pub use ladder::Ladder;
pub use layers::{Layer, Layers, Stretch, Totals};
pub use members::{FamilyExplanation, MemberRule, family};
pub use proof::Repetition;
pub use reason::{Argument, Listed, Reason, Round, Spot, Step, reason};
pub use replies::{Plan, Replies};
pub use scoring::BestLine;
pub use survey::Fate;
pub use theory::{Proof, Rule, Theory};
pub use whole::{Explanation, game};

use crate::rules::attempt;

/// The steps given to a part that can be left out: about a hundredth of a second, and about a third of one.
const QUICK: u64 = 2_000_000;
const PATIENT: u64 = 40_000_000;
