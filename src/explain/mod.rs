//! Why a game is won: the argument as data, for `report` to put into words.
//!
//! [`reason`] explains one position. [`game`] adds the [`Theory`] of the whole game: a `survey` of its positions gives
//! the `layers`, `search` proposes a rule or `theorems` derives one, `certify` has it proved, `cases` sets the proof
//! out, and `replies` turns it into a strategy. Nothing is shown before it has been read back as text, in `verify`.

mod answers;
mod board;
mod cases;
mod certify;
mod columns;
mod cuts;
mod endgame;
pub mod formula;
mod layers;
mod members;
mod mex_pairs;
mod reason;
mod replies;
mod scoring;
mod search;
mod survey;
mod theorems;
mod theory;
mod verify;
mod whole;

pub use answers::{Example, ModelAnswer, ValuesByLayer, model_answer, model_answers};
pub use board::FullBoard;
pub use cases::{CaseProof, Deed, Ends, MoveKind, Partition, Way};
pub use cuts::Cuts;
pub use layers::{Layer, Layers, PileRun, Totals};
pub use members::{FamilyExplanation, MemberRule, Reach, family};
pub use mex_pairs::MexPairs;
pub use reason::{Exchange, Justification, Listed, Ply, Reason, ValuedPosition, reason};
pub use replies::{Plan, Replies};
pub use scoring::BestLine;
pub use survey::{DeadEnds, FixedLength};
pub use theorems::Repetition;
pub use theory::{Proof, Rule, Theory};
pub use whole::{Explanation, game};

use crate::rules::attempt;

/// The steps given to a part that can be left out: about a hundredth of a second, and about a third of one.
const QUICK: u64 = 2_000_000;
const PATIENT: u64 = 40_000_000;
