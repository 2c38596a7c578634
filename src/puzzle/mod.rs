//! Expression search: making targets from given numbers, in exact arithmetic.
//!
//! A [`Puzzle`] is the rules. [`Puzzle::solve`] gives each target's simplest expression, and
//! [`Puzzle::mark`] marks one that a pupil wrote. [`Sheet`] is a whole file: rules, targets and claims.

mod claims;
mod cost;
mod every;
mod expression;
mod family;
mod fraction;
mod inverse;
mod mark;
mod mistake;
mod numeral;
mod operations;
mod parts;
mod real;
mod search;
mod sheet;
mod solve;
mod suggest;
mod surd;
mod tally;
#[cfg(test)]
mod tests;
mod tidy;
mod value;
mod working;

pub use self::{
    claims::{Count, Finding, judge},
    every::Nearest,
    expression::Expression,
    family::Member,
    mark::{Marking, Method, Proposal, read_target},
    mistake::Mistake,
    operations::{Operations, called},
    search::LeftOut,
    sheet::{Claim, Sheet, Wanted},
    solve::{AllWays, Attempt, Solved, Status},
    suggest::{Change, Suggestion},
    working::{Calculation, Exact, Working},
};
use crate::syntax::tree::Operation::{
    Decimal, Divide, Factorial, Negate, Percent, Power, Recurring, Sqrt, Subtract,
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
    /// Every step, the last included, gives a whole number that is at least this: 1, or 0.
    pub whole_steps: Option<i64>,
    /// A numeral on its own is no answer, even with signs that leave it as it was.
    pub needs_operation: bool,
}

impl Puzzle {
    /// All the numbers, in any order, with `+ − × ÷` and brackets.
    pub fn new(numbers: Vec<u64>) -> Puzzle {
        let allowed = Operations::PLAIN;
        Puzzle {
            numbers,
            in_order: false,
            some: false,
            allowed,
            no_brackets: false,
            whole_steps: None,
            needs_operation: false,
        }
    }

    pub fn most_numbers(&self) -> usize {
        if self.in_order && !self.some { MAX_NUMBERS_IN_ORDER } else { MAX_NUMBERS }
    }

    /// Whether a step can be irrational. If so, "impossible" speaks only of steps that are fractions.
    pub fn has_roots(&self) -> bool {
        let makes_fractions = self.allowed.has_any(&[Divide, Decimal, Recurring, Percent, Negate, Subtract]);
        let is_root = self.allowed.has(Sqrt) || (self.allowed.has(Power) && makes_fractions);
        is_root && self.whole_steps.is_none()
    }

    /// Whether a search on surds may find more than one on fractions.
    fn goes_beyond_fractions(&self) -> bool {
        self.has_roots() || (self.allowed.has(Factorial) && self.allowed.has(Divide))
    }

    /// Whether `a + (b + c)` may be done as `(a + b) + c`. Under `whole steps`, `0 + (0 + 1)` may not.
    fn can_regroup(&self) -> bool {
        !(self.whole_steps == Some(1) && self.numbers.contains(&0))
    }

    /// Whether a step may give this value.
    #[inline]
    fn admits(&self, value: impl value::Value) -> bool {
        self.whole_steps.is_none_or(|least| value.is_whole_from(least))
    }
}
