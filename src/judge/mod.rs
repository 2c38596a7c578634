//! Questions, claims, strategies and design warnings.

mod answer;
mod box_search;
mod case;
mod cases;
mod claim;
mod counterexample;
mod cycles;
mod design;
mod family;
mod landmarks;
mod mistake;
mod overview;
mod positions;
mod skipping;
mod strategy;

pub use answer::{Answer, answer};
pub use cases::Coverage;
pub use claim::{Doubt, Judgement, Status, claim, expectation};
pub use counterexample::{Counterexample, Flaw};
pub use design::design_warnings;
pub use family::{Family, Member, Setup};
pub use landmarks::landmarks;
pub use overview::{Overview, Summary, Tally, overview};
