//! Expression search: making targets from given numbers, in exact arithmetic.
//!
//! A [`Puzzle`] is the rules. [`Puzzle::solve`] gives each target's simplest expression, and
//! [`Puzzle::mark`] marks one that a pupil wrote. [`Sheet`] is a whole file: rules, targets and claims.

mod cost;
mod expression;
mod fault;
mod fraction;
mod inverse;
mod mark;
mod numeral;
mod operations;
mod parts;
mod search;
mod sheet;
mod solve;
mod suggest;
mod tally;
#[cfg(test)]
mod tests;
mod tidy;
mod working;

pub use self::{
    expression::Expression,
    fault::Fault,
    mark::{Marking, Proposal, read_target},
    operations::{Operations, name},
    sheet::{Claim, Sheet},
    solve::{AllWays, Attempt, Solved, Status},
    suggest::{Change, Suggestion},
    working::{Exact, Step, Working},
};

/// The most numbers in a puzzle that uses them all, in order.
pub const MAX_NUMBERS_IN_ORDER: usize = 20;
/// The most numbers in any other puzzle.
pub const MAX_NUMBERS: usize = 12;
pub const MAX_TARGETS: usize = 200_000;
/// With up to this many numbers, the search tries every value that fits in 63 bits.
const ALWAYS_WHOLE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// At least one, and no more than [`Puzzle::most_numbers`].
    pub numbers: Vec<u64>,
    pub in_order: bool,
    /// Any one or more of the numbers may be used, rather than all.
    pub some: bool,
    pub allowed: Operations,
    pub no_brackets: bool,
    /// Every step, the last included, gives a whole number above 0.
    pub whole_steps: bool,
}

impl Puzzle {
    /// All the numbers, in any order, with `+ − × ÷` and brackets.
    pub fn new(numbers: Vec<u64>) -> Puzzle {
        let allowed = Operations::PLAIN;
        Puzzle { numbers, in_order: false, some: false, allowed, no_brackets: false, whole_steps: false }
    }

    pub fn most_numbers(&self) -> usize {
        if self.in_order && !self.some { MAX_NUMBERS_IN_ORDER } else { MAX_NUMBERS }
    }

    /// Whether `a + (b + c)` may be done as `(a + b) + c`. Under `whole steps`, `0 + (0 + 1)` may not.
    fn can_regroup(&self) -> bool {
        !(self.whole_steps && self.numbers.contains(&0))
    }

    /// Whether a step may give this value.
    #[inline]
    fn admits(&self, value: fraction::Fraction) -> bool {
        !self.whole_steps || value.is_counting_number()
    }
}
