//! Tries a guard that reads only a choice, such as `prime(k)`, on each value once and for all.

use super::condition::Condition;
use super::expr::{Expr, Table, putting};
use super::extent::{Extent, Extents};
use super::lanes::Lanes;
use super::mask::{LANES, Mask};
use super::moves::{Choice, Move};
use super::variable::{Variable, Variables};
use crate::budget::Budget;

/// A fixed range up to this long becomes a move for each run of values that pass.
pub const MOST_IN_RUNS: i128 = 1 << 14;
/// A longer one, or one that grows with the piles, becomes a choice from a table. It gets so many steps for a value.
pub const MOST_IN_TABLE: i128 = 1 << 21;
const STEPS_PER_VALUE: u64 = 20;

/// The values that pass, and the rest of the guard.
fn passing(next: &Move, variable: Variable, range: Extent, budget: &Budget) -> Option<(Vec<i64>, Condition)> {
    let only_reads_it = |condition: &Condition| condition.reads() == Variables::only(variable);
    let (own, others): (Vec<_>, Vec<_>) = next.guard.clone().conjuncts().into_iter().partition(only_reads_it);
    let (own, mut extents) =
        (Some(Condition::all(own)).filter(|own| *own != Condition::ALWAYS)?, Extents::of(Vec::new()));
    extents[variable] = range;
    own.parts().into_iter().chain([&variable.into()]).all(|expr| extents.is_safe(expr)).then_some(())?;
    let trial = budget.trial(STEPS_PER_VALUE * range.width().max(MOST_IN_RUNS) as u64);
    let (mut lanes, mut values) = (Lanes::new(Vec::new(), variable, &trial), Vec::new());
    for first in (range.low as i64..=range.high as i64).step_by(LANES) {
        lanes.numbers[variable] = first;
        let count = LANES.min((range.high as i64 - first + 1) as usize);
        lanes.mask(&own, Mask::of(0..count)).for_each(|lane| values.push(first + lane as i64));
        lanes.check().ok()?;
    }
    Some((values, Condition::all(others)))
}

pub fn in_runs(next: &Move, choice: &Choice, range: Extent, budget: &Budget) -> Option<Vec<Move>> {
    let (values, others) = passing(next, choice.variable, range, budget)?;
    let within = |run: &[i64]| {
        let [low, high] = [run[0], run[run.len() - 1]].map(Expr::number);
        Move {
            guard: others.clone().and(Condition::between(low, &choice.variable.into(), high)),
            ..next.clone()
        }
    };
    Some(values.chunk_by(|value, next| value + 1 == *next).map(within).collect())
}

/// The choice is then of a place in the table. It makes none of the moves outside the range.
pub fn in_table(next: &Move, choice: &Choice, range: Extent, budget: &Budget) -> Option<Move> {
    let (values, guard) = passing(next, choice.variable, range, budget)?;
    let (place, last) = (Expr::from(choice.variable), Expr::number(values.len() as i128 - 1));
    let value = Expr::item(Table::new(values), place.clone());
    let tabled = Move { guard, ..next.clone() }.rewritten(&mut putting(choice.variable, &value));
    Some(Move {
        guard: tabled.guard.clone().and(Condition::between(Expr::default(), &place, last)),
        ..tabled
    })
}
