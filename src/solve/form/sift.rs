//! Finds the values of a choice that pass a guard such as `prime(k)`, without trying each in every position.

use std::sync::Arc;

use super::call::{Call, Function, LARGEST_RESULT, Part};
use super::condition::Condition;
use super::expr::{Atom, Expr, Operation, Table, putting};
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
    let (own, mut values) = (Some(Condition::all(own)).filter(|own| *own != Condition::ALWAYS)?, Vec::new());
    across(variable, range, &own.parts(), budget, |lanes, first, count| {
        lanes.mask(&own, Mask::of(0..count)).for_each(|lane| values.push(first + lane as i64))
    })?;
    Some((values, Condition::all(others)))
}

/// Turns some lanes to each part of a range, with its first value and its length. `None` if these are beyond them.
fn across(
    variable: Variable,
    range: Extent,
    exprs: &[&Expr],
    budget: &Budget,
    mut visit: impl FnMut(&mut Lanes, i64, usize),
) -> Option<()> {
    let mut extents = Extents::of(Vec::new());
    extents[variable] = range;
    exprs.iter().copied().chain([&variable.into()]).all(|expr| extents.is_safe(expr)).then_some(())?;
    let trial = budget.trial(STEPS_PER_VALUE * range.width().max(MOST_IN_RUNS) as u64);
    let mut lanes = Lanes::new(Vec::new(), variable, &trial);
    for first in (range.low as i64..=range.high as i64).step_by(LANES) {
        lanes.numbers[variable] = first;
        visit(&mut lanes, first, LANES.min((range.high as i64 - first + 1) as usize));
        lanes.check().ok()?;
    }
    Some(())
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

/// `k × k ≤ pile` becomes a limit that is looked up by the pile, which is `likely` to be within these bounds.
/// It holds for the values in the range, and not where the condition that comes with it does.
pub fn limited(next: &Move, choice: &Choice, likely: &Extents, budget: &Budget) -> Option<(Move, Condition)> {
    let (own, range) = (Variables::only(choice.variable), likely[choice.variable]);
    replacing(next, |condition, others| {
        let Condition::NotNegative(Expr { terms, constant }) = condition else { return None };
        let (terms, rest): (Vec<_>, Vec<_>) =
            terms.iter().cloned().partition(|(atom, _)| atom.reads() == own);
        let (curve, rest) = (Expr { terms, constant: 0 }, Expr { terms: rest, constant: *constant });
        if curve.terms.is_empty() || rest.terms.is_empty() || rest.reads().meets(Variables::CHOICES) {
            return None;
        }
        let mut heights = Vec::new();
        across(choice.variable, range, &[&curve], budget, |lanes, _, count| {
            heights.extend(&*lanes.values(&curve, &(0..count)).listed(&(0..count)))
        })?;
        // Either way, it is asked which of some ascending heights are at most a level.
        let rises = heights.is_sorted();
        heights.iter_mut().filter(|_| !rises).for_each(|height: &mut i64| *height = -*height);
        let level = if rises { (-rest).plus(-1) } else { rest };
        let (bottom, highest) = (i128::from(*heights.first()?) - 1, i128::from(*heights.last()?));
        let top = highest.min(likely.extent(&level).high).max(bottom);
        (heights.is_sorted() && top - bottom <= MOST_IN_TABLE).then_some(())?;
        let counts =
            (bottom..=top).map(|level| heights.partition_point(|&height| i128::from(height) <= level) as i64);
        let above =
            Expr::item(Table::new(Vec::from_iter(counts)), level.clone().plus(-bottom)).plus(range.low);
        let is_above = Condition::not_negative(Expr::from(choice.variable) - above);
        let guard = others.and(if rises { is_above } else { !is_above });
        let beyond =
            if top < highest { Condition::not_negative(level.plus(-top - 1)) } else { Condition::NEVER };
        Some((Move { guard, ..next.clone() }, beyond))
    })
}

/// Under `k in digits(pile)` or `pile mod k = 0`, the choice is of a place in that list. With the moves comes where
/// they do not hold.
pub fn from_list(
    next: &Move,
    choice: &Choice,
    range: Extent,
    likely: &Extents,
) -> Option<(Vec<Move>, Condition)> {
    let place = Expr::from(choice.variable);
    replacing(next, |condition, others| {
        let (Condition::Zero(expr) | Condition::NotZero(expr)) = condition else { return None };
        let ([(Atom::Operation(operation), _)], 0) = (&expr.terms[..], expr.constant) else { return None };
        let (free, mut moves) = (Move { guard: others.clone(), ..next.clone() }, Vec::new());
        let (function, arguments, beyond) = match (condition, &**operation) {
            (Condition::NotZero(_), Operation::Call(Call { function, part: Part::Holds }, arguments))
                if arguments.len() > 1 && arguments.last() == Some(&place) =>
            {
                (Arc::clone(function), &arguments[..arguments.len() - 1], Condition::NEVER)
            }
            (Condition::Zero(_), Operation::Mod(number, divisor))
                if *divisor == place
                    && range.low > 0
                    && likely.extent(number).magnitude() <= MOST_IN_TABLE =>
            {
                // Every number divides 0, whose list is empty.
                moves.push(Move { guard: others.and(Condition::zero(number.clone())), ..next.clone() });
                let [least, most] = [-LARGEST_RESULT, LARGEST_RESULT].map(Expr::number);
                (
                    Arc::new(Function::divisors()),
                    std::slice::from_ref(number),
                    !Condition::between(least, number, most),
                )
            }
            _ => return None,
        };
        arguments.iter().all(|argument| !argument.reads().meets(Variables::CHOICES)).then_some(())?;
        let call = |part: Part, more: &[Expr]| {
            Expr::call(Call { function: Arc::clone(&function), part }, [arguments, more].concat())
        };
        let listed =
            free.rewritten(&mut putting(choice.variable, &call(Part::Item, std::slice::from_ref(&place))));
        let is_place = Condition::between(Expr::default(), &place, call(Part::Size, &[]).plus(-1));
        moves.push(Move { guard: listed.guard.clone().and(is_place), ..listed });
        Some((moves, beyond))
    })
}

/// The first that is made of a part of a move's guard that reads a choice, and of the other parts together.
pub fn replacing<T>(next: &Move, mut make: impl FnMut(&Condition, Condition) -> Option<T>) -> Option<T> {
    let parts = (!next.choices.is_empty()).then(|| next.guard.clone().conjuncts())?;
    let mut tests = parts.iter().filter(|part| part.reads().meets(Variables::CHOICES));
    tests.find_map(|part| make(part, Condition::all(parts.iter().filter(|other| *other != part).cloned())))
}
