//! Turns what a guard says of a choice into limits and strides, so that every spelling of a range is the same.

use std::cell::{Cell, RefCell};

use super::condition::Condition;
use super::expr::{Atom, Expr, Operation, putting};
use super::extent::{Extent, Extents};
use super::moves::{Choice, Move};
use super::sift::{MOST_IN_RUNS, MOST_IN_TABLE, from_list, in_runs, in_table, limited, replacing};
use super::variable::{CHOICES, Variable, Variables};
use crate::budget::Budget;

/// A fixed range of no more values than this becomes one move for each.
pub const FEW_VALUES: i128 = 8;
/// A guard is tried on each value of a range no longer than this.
const WORTH_A_TABLE: i128 = 64;
/// How often the alternatives in a guard become moves of their own.
const MOST_PARTINGS: usize = 64;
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
                    .or_else(|| unread(&next, choice))
                    .or_else(|| strided(&next, choice))
                    .or_else(|| self.sifted(&next, choice, range))
            });
            if simpler.is_none() && partings < MOST_PARTINGS {
                simpler = parted(&next).or_else(|| forked(&next, &extents)).inspect(|_| partings += 1);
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
        let is_short = range.width() <= MOST_IN_RUNS;
        if is_short && let Some(moves) = in_runs(next, choice, range, self.budget) {
            self.work.update(|work| work + range.width());
            return Some(moves);
        }
        // A guard that is made of comparisons is better parted.
        let is_suited = range.width() > WORTH_A_TABLE && next.choices.len() == 1 && !next.has_table();
        let bends = |value: &Expr| value.split(choice.variable).is_none();
        let has_test =
            next.guard.reads().has(choice.variable) || next.changes.iter().any(|(_, value)| bends(value));
        let mut likely = (is_suited && has_test && parted(next).is_none()).then(self.likely)??;
        if !is_short && let Some((moves, beyond)) = from_list(next, choice, range, &likely) {
            self.untabled.borrow_mut().push((next.rule, beyond));
            return Some(moves);
        }
        next.choose_within(&mut likely);
        let tabled = if is_short { range } else { likely[choice.variable] };
        likely[choice.variable] = tabled;
        if tabled.low != range.low || tabled.width() > MOST_IN_TABLE {
            return None;
        }
        // In `pile -= k × k`, it is the floor that limits the choice.
        let by_floor = || {
            let legal = Move { guard: next.leads_to(&self.legal), ..next.clone() };
            let (mut made, beyond) = limited(&legal, choice, &likely, self.budget)?;
            let limits = take_limits(&mut made.guard.conjuncts(), choice.variable);
            let is_shorter = 2 * choice.extent(&limits, &likely).meet(tabled).width() < tabled.width();
            made.guard =
                Condition::all(limits.into_iter().map(Condition::not_negative)).and(next.guard.clone());
            is_shorter.then_some((made, beyond))
        };
        let (made, beyond) = limited(next, choice, &likely, self.budget)
            .or_else(|| Some((in_table(next, choice, tabled, self.budget)?, Condition::NEVER)))
            .or_else(by_floor)?;
        let past = Expr::from(choice.variable).plus(-tabled.high - 1);
        let is_past = choice.is_open(choice.all_limits().chain([&past]));
        self.untabled.borrow_mut().push((next.rule, Condition::any([is_past, beyond])));
        Some(vec![made])
    }

    fn find_limits(&self, next: &mut Move) {
        let changes = next.changes.iter().map(|(_, value)| value.reads());
        let read: Variables = changes.chain([next.depends_on()]).collect();
        if next.choices.is_empty() && !read.meets(Variables::CHOICES) {
            return;
        }
        let mut conditions = next.whole_guard().conjuncts();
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
        if next.choices.is_empty() && next.guard.parts().is_empty() {
            return Some(next);
        }
        let legal = next.leads_to(&self.legal).conjuncts();
        let mut kept = self.extents.clone();
        for choice in &next.choices {
            let own = choice.limits.iter().filter(|limit| limit.reads() == Variables::only(choice.variable));
            kept[choice.variable] = choice.extent(own, &kept);
        }
        let is_implied = |limit: &Expr| {
            let leaves_room = |need: &Expr| kept.extent(&(limit.clone() - need.clone())).low >= 0;
            legal.iter().any(|need| matches!(need, Condition::NotNegative(need) if leaves_room(need)))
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
        if written.parts.iter().any(|part| part.reads().has(choice))
            || shift.reads().is_within(Variables::CHOICES)
        {
            return None;
        }
        let respelt = written.rewritten(&mut putting(choice, &(shift - choice.into()).times(sign)));
        let is_fixed_limit = |part: &Condition| {
            matches!(part, Condition::NotNegative(_)) && part.reads() == Variables::only(choice)
        };
        let mut changes = respelt.changes.iter().map(|(dimension, _)| respelt.change(*dimension).reads());
        let are_steps = changes.all(|reads| !reads.has(choice) || reads.is_within(Variables::CHOICES));
        (are_steps && respelt.guard.clone().conjuncts().iter().any(is_fixed_limit)).then_some(respelt)
    });
    respelt.unwrap_or(written)
}

/// Of a choice that nothing reads, it matters only that it has some value.
fn unread(next: &Move, choice: &Choice) -> Option<Vec<Move>> {
    if next.changes.iter().any(|(_, value)| value.reads().has(choice.variable)) {
        return None;
    }
    let mut rest = next.clone();
    rest.choices.retain(|other| other.variable != choice.variable);
    rest.guard = rest.guard.and(choice.is_open(&choice.limits));
    (!rest.depends_on().has(choice.variable)).then(|| vec![rest])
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
    replacing(next, |condition, others| {
        let (Condition::Zero(expr) | Condition::NotZero(expr)) = condition else { return None };
        let (Operation::Mod(dividend, divisor), 1, rest) = expr.operations().next()? else { return None };
        let ((1, shift), stride @ 2..) = (dividend.split(choice.variable)?, divisor.as_number()?) else {
            return None;
        };
        let (shift, named) = (shift.as_number()?, -rest.as_number()?);
        let wanted = matches!(condition, Condition::Zero(_));
        let free = Move { guard: others, ..next.clone() };
        let remainders =
            if wanted { named..named + 1 } else { (stride <= FEW_VALUES).then_some(0..stride)? };
        let remainders = remainders.filter(|&left| (left == named) == wanted && (0..stride).contains(&left));
        let value = |left: i128| Expr::from(choice.variable).times(stride).plus(left - shift);
        Some(remainders.map(|left| free.rewritten(&mut putting(choice.variable, &value(left)))).collect())
    })
}

/// One move for each alternative of a guard such as `k ≠ last`. They may overlap.
fn parted(next: &Move) -> Option<Vec<Move>> {
    replacing(next, |condition, others| {
        let choice = condition.reads().last_choice()?;
        let alternatives = match condition {
            _ if condition.parts().into_iter().any(|expr| expr.split(choice).is_none()) => return None,
            Condition::Any(alternatives) => alternatives.clone(),
            Condition::NotZero(expr) => {
                [expr.clone(), -expr.clone()].map(|side| Condition::not_negative(side.plus(-1))).into()
            }
            _ => return None,
        };
        let with = |alternative| Move { guard: others.clone().and(alternative), ..next.clone() };
        Some(alternatives.into_iter().map(with).collect())
    })
}

/// One move for each branch of an `if` in a new value that asks about a long range, as a jump does.
fn forked(next: &Move, extents: &Extents) -> Option<Vec<Move>> {
    let mut operations = next.changes.iter().flat_map(|(_, value)| value.operations());
    operations.find_map(|(operation, ..)| {
        let Operation::If(condition, then, otherwise) = operation else { return None };
        let choice =
            condition.reads().last_choice().filter(|&choice| extents[choice].width() > WORTH_A_TABLE)?;
        condition.parts().into_iter().all(|expr| expr.split(choice).is_some()).then_some(())?;
        let branch = |given: Condition, value: &Expr| {
            let is_it = |atom: &Atom| matches!(atom, Atom::Operation(other) if **other == *operation);
            let made = next.rewritten(&mut |atom| is_it(atom).then(|| value.clone()));
            Move { guard: made.guard.clone().and(given), ..made }
        };
        Some(vec![branch(condition.clone(), then), branch(!condition.clone(), otherwise)])
    })
}
