//! Proofs about positions of every size, by automata over their digits.
//!
//! `lower` turns the rules into formulas of linear arithmetic, and `decide` turns a formula into an `automaton`. A set
//! is exactly the losing positions if it passes the one-move test of `graph` all through a `region` in which play has
//! an `ending`. The set may come from a claim, from `explain`, or from `learn`: only `prover` says that it is right.
//!
//! [`Prover`] serves one game, and [`Subject`] the claims and questions of a family.

mod answers;
mod arena;
mod assignment;
mod automaton;
mod claims;
mod decide;
mod ending;
mod formula;
mod game;
mod graph;
mod guesses;
mod inquiry;
mod leads;
mod learn;
mod lower;
mod projection;
mod prover;
mod region;
mod strategy;
mod table;
#[cfg(test)]
mod tests;

pub use answers::Pick;
pub use automaton::Numeration;
pub use claims::Finding;
pub use ending::{Monovariant, Quantity};
pub use game::{Play, Positions};
pub use inquiry::Subject;
pub use prover::{Certificate, LosingSet, Prover};
pub use region::Restriction;

use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, message};
use crate::source::Span;

/// Why something is neither proved nor refuted.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// This is not linear arithmetic.
    Arithmetic(Span),
    /// A position is not a fixed count of numbers.
    Lists,
    /// The rules look at the moves made so far.
    Memory,
    Scores,
    Draws,
    Negatives,
    /// It is a question, or a kind of claim, that the losing positions do not settle.
    Question,
    /// One part needs binary digits, and another Fibonacci digits.
    Numerations,
    /// A rule may be an error in some position, or take a `var` below 0.
    MayFail,
    MayNotEnd,
    /// Nothing that was tried is exactly the losing positions.
    NoRule,
    /// The claim fails in a position that play may or may not reach.
    Reach,
    /// The members that are asked about have no end.
    Endless,
    TooLarge,
}

impl Obstacle {
    pub fn message(&self) -> Message {
        message!("obstacle-not-proved", reason = self.reason())
    }

    fn reason(&self) -> Message {
        match self {
            Obstacle::Arithmetic(span) => message!("obstacle-arithmetic", part = span.text()),
            Obstacle::Lists => message!("obstacle-lists"),
            Obstacle::Memory => message!("obstacle-memory"),
            Obstacle::Scores => message!("obstacle-scores"),
            Obstacle::Draws => message!("obstacle-draws"),
            Obstacle::Negatives => message!("obstacle-negatives"),
            Obstacle::Question => message!("obstacle-question"),
            Obstacle::Numerations => message!("obstacle-numerations"),
            Obstacle::MayFail => message!("obstacle-may-fail"),
            Obstacle::MayNotEnd => message!("obstacle-may-not-end"),
            Obstacle::NoRule => message!("obstacle-no-rule"),
            Obstacle::Reach => message!("obstacle-reach"),
            Obstacle::Endless => message!("obstacle-endless"),
            Obstacle::TooLarge => message!("obstacle-too-large"),
        }
    }
}

/// Why work on a proof has ended without one.
#[derive(Clone, Debug)]
pub enum Halt {
    Obstacle(Obstacle),
    Stop(Stop),
}

pub type Provable<T> = Result<T, Halt>;

impl Halt {
    /// For trying something else after an obstacle.
    fn unless_stopped<T>(result: Provable<T>) -> Result<Result<T, Obstacle>, Stop> {
        match result {
            Ok(done) => Ok(Ok(done)),
            Err(Halt::Obstacle(obstacle)) => Ok(Err(obstacle)),
            Err(Halt::Stop(stop)) => Err(stop),
        }
    }
}

impl From<Obstacle> for Halt {
    fn from(obstacle: Obstacle) -> Halt {
        Halt::Obstacle(obstacle)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stop(stop)
    }
}

/// Gives a proof so many steps. To need more is one more obstacle.
pub fn within<T>(
    budget: &Budget,
    steps: u64,
    work: impl FnOnce(&Budget) -> Provable<T>,
) -> Result<Result<T, Obstacle>, Stop> {
    match Halt::unless_stopped(work(&budget.trial(steps))) {
        Err(stop) if budget.outlasts(stop) => Ok(Err(Obstacle::TooLarge)),
        other => other,
    }
}
