//! Questions, claims, strategies and design warnings.

mod answer;
mod box_search;
mod case;
mod cases;
mod claim;
mod counterexample;
mod cycles;
mod design;
mod every_size;
mod family;
mod judgement;
mod landmarks;
mod last_solved;
mod mistake;
mod overview;
mod positions;
pub mod rulebook;
mod skipping;
mod strategy;
mod stuck;
mod truth;
mod values;
mod weakness;

pub use answer::{Answer, answer};
pub use cases::Coverage;
pub use claim::{claim, expectation};
pub use counterexample::{Collapse, Counterexample, Difference, Part, Refutation, TrueResult};
pub use design::{design_warnings, warnings_about_the_answer};
pub use family::{Family, Member, Setup};
pub use judgement::{Doubt, Judgement, Status};
pub use landmarks::landmarks;
pub use last_solved::LastSolved;
pub use overview::{Analysis, Overview, Tally, overview};
pub use rulebook::Rulebook;
pub use stuck::is_stuck;
pub use values::Values;
