//! What one change to the rules would make of the targets that were missed.

use super::{Attempt, Puzzle};
use crate::budget::Budget;
use crate::syntax::tree::Operation::{self, *};

/// Suggestions must cost no noticeable time, so larger puzzles get none.
const MOST_NUMBERS: usize = 5;
const MOST_TARGETS: usize = 1000;
const ALLOWANCE: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Allow(Operation),
    /// Without `whole steps`.
    Fractions,
    /// Without `no brackets`.
    Brackets,
    /// Without `in order`.
    AnyOrder,
}

/// Gentlest first.
const CHANGES: [Change; 14] = [
    Change::Fractions,
    Change::Brackets,
    Change::Allow(Add),
    Change::Allow(Subtract),
    Change::Allow(Multiply),
    Change::Allow(Divide),
    Change::Allow(Join),
    Change::Allow(Negate),
    Change::Allow(Sqrt),
    Change::Allow(Power),
    Change::Allow(Factorial),
    Change::Allow(Decimal),
    Change::Allow(Recurring),
    Change::AnyOrder,
];

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub change: Change,
    /// All found, and not by an earlier suggestion.
    pub made: Vec<Attempt>,
}

impl Puzzle {
    pub fn suggest(&self, missed: &[i64], budget: &Budget) -> Vec<Suggestion> {
        let (mut missed, mut suggestions) = (missed.to_vec(), Vec::new());
        if self.numbers.len() > MOST_NUMBERS || missed.len() > MOST_TARGETS {
            return suggestions;
        }
        for change in CHANGES {
            let changed = self.changed(change);
            if changed == *self || missed.is_empty() {
                continue;
            }
            let solved = changed.solve_within(&missed, ALLOWANCE, budget);
            let (made, rest): (Vec<_>, _) =
                solved.attempts.into_iter().partition(|each| each.expression().is_some());
            missed = rest.iter().map(|attempt| attempt.target).collect();
            suggestions.extend((!made.is_empty()).then_some(Suggestion { change, made }));
            if solved.stop.is_some() {
                break;
            }
        }
        suggestions
    }

    fn changed(&self, change: Change) -> Puzzle {
        let mut puzzle = self.clone();
        match change {
            Change::Allow(operation) => puzzle.allowed = puzzle.allowed.with(operation),
            Change::Fractions => puzzle.whole_steps = None,
            Change::Brackets => puzzle.no_brackets = false,
            Change::AnyOrder => puzzle.in_order = false,
        }
        puzzle
    }
}
