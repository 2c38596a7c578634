//! What becomes of a claim.

use super::cases::Coverage;
use super::counterexample::Counterexample;
use crate::budget::Stop;
use crate::prove::Obstacle;

#[derive(Clone, Debug)]
pub struct Judgement {
    pub status: Status,
    pub coverage: Coverage,
    /// Why the prover could not help with a claim that is undecided.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug)]
pub enum Status {
    Holds,
    Refuted(Box<Counterexample>),
    Undecided(Doubt),
}

#[derive(Clone, Debug)]
pub enum Doubt {
    Limit(Stop),
    /// It holds as far as this value of a name with no upper end.
    OpenRange(String, i64),
}

impl Judgement {
    pub fn new(status: Status, coverage: Coverage) -> Judgement {
        Judgement { status, coverage, obstacle: None }
    }
}
