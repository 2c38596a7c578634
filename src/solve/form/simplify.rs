//! Turns what a guard says of a choice into limits and strides, so that every spelling of a range is the same.

use std::cell::{Cell, RefCell};

use super::condition::Condition;
use super::expr::{Expr, Operation, putting};
use super::extent::{Extent, Extents};
use super::moves::{Choice, Move};
use super::sift::{MOST_IN_RUNS, MOST_IN_TABLE, in_runs, in_table};
use super::variable::{CHOICES, Variable, Variables};
use crate::budget::Budget;

/// A fixed range of no more values than this becomes one move for each.
pub const FEW_VALUES: i128 = 8;
/// How often the alternatives in a guard become moves of their own.
const MOST_PARTINGS: usize = 16;
/// After so many values have been tried, moves are left as they are. A new move counts as so many.
const MOST_WORK: i128 = 200_000;
const WORK_PER_MOVE: i128 = 20;

pub struct Simplifier<'a> {
    /// What the dimensions can be in any position.
    pub extents: Extents,
    /// What must hold after a move.
    pub legal: Condition,
    /// What they are likely to be in this game. Tables are made for these.
    pub likely: &'a dyn Fn() -> Option<Extents>,
    /// Where a move is beyond its table, by its rule.
    pub untabled: RefCell<Vec<(usize, Condition)>>,
    pub work: Cell<i128>,
    pub budget: &'a Budget,
}

impl Simplifier<'_> {
    /// Moves that together do the same.
    pub fn simplified(&self, written: Move) -> Vec<Move> {
        let (mut waiting, mut done, mut partings) = (vec![by_steps(written)], Vec::new(), 0);
        while let Some(mut next) = waiting.pop() {
            let mut extents = self.extents.clone();
            self.find_limits(&mut next);
            if !next.choose_within(&mut extents) {
                continue;
            }
            // The guard holds only beside the move's own limits, which may go if the others are enough.
            next.choices
                .iter()
                .for_each(|choice| extents[choice.variable] = choice.extent(&choice.limits, &extents));
            next.guard = extents.pruned(&next.guard);
            if next.guard == Condition::NEVER {
                continue;
            }
            let is_fresh = self.work.get() < MOST_WORK;
            let mut simpler = next.choices.iter().filter(|_| is_fresh).find_map(|choice| {
                let range = extents[choice.variable];
                listed(&next, choice, range)
                    .or_else(|| strided(&next, choice))
                    .or_else(|| self.sifted(&next, choice, range))
            });
            if simpler.is_none() && partings < MOST_PARTINGS {
                simpler = parted(&next).inspect(|_| partings += 1);
            }
            match simpler {
                Some(moves) => {
                    self.work.update(|work| work + WORK_PER_MOVE * moves.len() as i128);
                    waiting.extend(moves);
                }
                None => done.extend(self.finished(next, extents)),
            }
        }
        done
    }

    fn sifted(&self, next: &Move, choice: &Choice, range: Extent) -> Option<Vec<Move>> {
        if range.width() <= MOST_IN_RUNS {
            return in_runs(next, choice, range, self.budget)
                .inspect(|_| self.work.update(|work| work + range.width()));
        }
        let has_test = next.guard.reads().has(choice.variable);
        let mut likely = (next.choices.len() == 1 && has_test && !next.has_table()).then(self.likely)??;
        next.choose_within(&mut likely);
        let tabled = likely[choice.variable];
        // A guard that is made of comparisons is better parted.
        if tabled.low != range.low || tabled.width() > MOST_IN_TABLE || parted(next).is_some() {
            return None;
        }
        let made = in_table(next, choice, tabled, self.budget)?;
        let past = Expr::from(choice.variable).plus(-tabled.high - 1);
        self.untabled.borrow_mut().push((next.rule, choice.is_open(choice.all_limits().chain([&past]))));
        Some(vec![made])
    }

    fn find_limits(&self, next: &mut Move) {
        let mut conditions = next.whole_guard().conjuncts();
        let changes = next.changes.iter().map(|(_, value)| value.reads());
        let read: Variables = changes.chain([next.depends_on()]).collect();
        let mut implied = next.leads_to(&self.legal).conjuncts();
        let variables = (0..CHOICES).map(Variable::Choice).filter(|&variable| read.has(variable));
        let choice = |variable| Choice {
            variable,
            limits: take_limits(&mut conditions, variable),
            implied: take_limits(&mut implied, variable),
        };
        next.choices = variables.map(choice).collect();
        next.guard = Condition::all(conditions);
    }

    /// Drops what the floor already says, and writes a change from a known value as a step.
    fn finished(&self, mut next: Move, mut extents: Extents) -> Option<Move> {
        if !extents.narrow(&next.guard) {
            return None;
        }
        for (dimension, value) in &mut next.changes {
            if let (Some(old), Some(new)) = (extents.dimensions[*dimension].as_point(), value.as_number()) {
                *value = Expr::dimension(*dimension).plus(new - old);
            }
        }
        next.changes.retain(|(dimension, value)| *value != Expr::dimension(*dimension));
        let legal = next.leads_to(&self.legal).conjuncts();
        let is_implied = |limit: &Expr| {
            legal.iter().any(|need| {
                matches!(need, Condition::NotNegative(need) if need.terms == limit.terms && need.constant <= limit.constant)
            })
        };
        for choice in &mut next.choices {
            let own = Variables::only(choice.variable);
            choice.limits.retain(|limit| limit.reads() == own || !is_implied(limit));
            choice.implied = take_limits(&mut legal.clone(), choice.variable);
        }
        let mut guard = next.guard.conjuncts();
        guard.retain(|part| !matches!(part, Condition::NotNegative(limit) if is_implied(limit)));
        Some(Move { guard: Condition::all(guard), ..next })
    }
}

/// Takes out the conditions that are linear in a choice and read no later one. Of two that differ only by a number,
/// the stricter is kept.
fn take_limits(conditions: &mut Vec<Condition>, variable: Variable) -> Vec<Expr> {
    let is_limit =
        |expr: &Expr| expr.reads().last_choice() == Some(variable) && expr.split(variable).is_some();
    let mut limits = Vec::new();
    conditions.retain(|condition| {
        match condition {
            Condition::NotNegative(expr) if is_limit(expr) => limits.push(expr.clone()),
            Condition::Zero(expr) if is_limit(expr) => limits.extend([expr.clone(), -expr.clone()]),
            _ => return true,
        }
        false
    });
    limits.sort();
    limits.dedup_by(|later, first| later.terms == first.terms);
    limits
}

/// In `for k in 0..pile - 1: pile = k`, the choice is of the step `j` in `k = pile - j`.
fn by_steps(written: Move) -> Move {
    let respelt = written.changes.iter().find_map(|(dimension, value)| {
        let choice = value.reads().last_choice()?;
        let (sign @ (1 | -1), rest) = value.split(choice)? else { return None };
        let shift = Expr::dimension(*dimension) - rest;
        let others = written.changes.iter().filter(|(other, _)| other != dimension).map(|(_, value)| value);
        let is_read_elsewhere = others.chain(&written.parts).any(|value| value.reads().has(choice));
        if is_read_elsewhere || shift.reads().is_within(Variables::CHOICES) {
            return None;
        }
        let respelt = written.rewritten(&mut putting(choice, &(shift - choice.into()).times(sign)));
        let is_fixed_limit = |part: &Condition| {
            matches!(part, Condition::NotNegative(_)) && part.reads() == Variables::only(choice)
        };
        respelt.guard.clone().conjuncts().iter().any(is_fixed_limit).then_some(respelt)
    });
    respelt.unwrap_or(written)
}

/// One move for each value of a short range, be it fixed or like `a - 1..a + 1`.
fn listed(next: &Move, choice: &Choice, range: Extent) -> Option<Vec<Move>> {
    let (lows, highs) = choice.ends(&choice.limits);
    let gaps = lows.iter().flat_map(|low| {
        highs.iter().filter_map(move |high| Some(((high.clone() - low.clone()).as_number()?, low.clone())))
    });
    let fixed = (range.width() - 1, Expr::number(range.low));
    let (gap, low) = [fixed].into_iter().chain(gaps).find(|(gap, _)| *gap < FEW_VALUES)?;
    let with = |past: i128| next.rewritten(&mut putting(choice.variable, &low.clone().plus(past)));
    Some((0..=gap).map(with).collect())
}

/// Under `k mod 3 = 1`, the choice is of `j` in `k = 3 × j + 1`.
fn strided(next: &Move, choice: &Choice) -> Option<Vec<Move>> {
    let conditions = next.guard.clone().conjuncts();
    conditions.iter().find_map(|condition| {
        let (Condition::Zero(expr) | Condition::NotZero(expr)) = condition else { return None };
        let (Operation::Mod(dividend, divisor), 1, rest) = expr.operations().next()? else { return None };
        let ((1, shift), stride @ 2..) = (dividend.split(choice.variable)?, divisor.as_number()?) else {
            return None;
        };
        let (shift, named) = (shift.as_number()?, -rest.as_number()?);
        let wanted = matches!(condition, Condition::Zero(_));
        let others = conditions.iter().filter(|other| *other != condition).cloned();
        let free = Move { guard: Condition::all(others), ..next.clone() };
        let remainders =
            if wanted { named..named + 1 } else { (stride <= FEW_VALUES).then_some(0..stride)? };
        let remainders = remainders.filter(|&left| (left == named) == wanted && (0..stride).contains(&left));
        let value = |left: i128| Expr::from(choice.variable).times(stride).plus(left - shift);
        Some(remainders.map(|left| free.rewritten(&mut putting(choice.variable, &value(left)))).collect())
    })
}

/// One move for each alternative of a guard such as `k ≠ last`. They may overlap.
fn parted(next: &Move) -> Option<Vec<Move>> {
    let mut conditions = next.guard.clone().conjuncts();
    let (place, alternatives) = conditions.iter().enumerate().find_map(|(place, condition)| {
        let choice = condition.reads().last_choice()?;
        let is_linear = |expr: &Expr| expr.split(choice).is_some();
        match condition {
            _ if !condition.parts().into_iter().all(is_linear) => None,
            Condition::Any(alternatives) => Some((place, alternatives.clone())),
            Condition::NotZero(expr) => Some((
                place,
                [expr.clone(), -expr.clone()].map(|side| Condition::not_negative(side.plus(-1))).into(),
            )),
            _ => None,
        }
    })?;
    conditions.remove(place);
    let with = |alternative| Move {
        guard: Condition::all(conditions.iter().cloned()).and(alternative),
        ..next.clone()
    };
    Some(alternatives.into_iter().map(with).collect())
}
