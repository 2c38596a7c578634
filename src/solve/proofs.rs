//! When a period or the theory of sums answers for a solver, in place of a table.

use std::cell::{Cell, RefCell};

use super::MethodName;
use super::method::{Method, Need, TRIAL, unless_unsuited, within};
use super::period::Track;
use super::solver::Solver;
use super::steps::{Tried, keep_only};
use super::stretch::Period;
use super::sum::{self, Sum, Sums};
use super::value::Value;
use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position, attempt};

/// How many stretches are kept, and how often one may be sought in vain.
const MOST_TRACKS: usize = 16;
/// A table of Grundy values that lacks more than this may be more work than the game.
const MANY_VALUES: i64 = 1 << 12;
/// Where a theorem gives the winner, the length is sought only among so many positions in a table, or hashed.
const WORTH_TABLING: f64 = 2e7;
const WORTH_HASHING: f64 = 2e5;

#[derive(Default)]
pub struct Periods {
    tracks: RefCell<Vec<Track>>,
    misses: Cell<usize>,
}

#[derive(Default)]
pub struct SumOfPiles {
    /// Not yet looked for, or whether the game is a sum.
    sums: RefCell<Option<Option<Sums>>>,
    /// The fewest positions among which the length has been sought in vain.
    too_many: Cell<Option<f64>>,
}

impl Solver {
    /// The proved pattern around a position that is one pile with fixed steps.
    pub fn period(&self, position: &Position, budget: &Budget) -> Result<Option<Period>, Fault> {
        let (Some(periods), None) = (self.method::<Periods>(), self.verdict(position, budget)?) else {
            return Ok(None);
        };
        periods.misses.set(0);
        let trial = budget.trial(10 * TRIAL);
        within(budget, periods.on_track(self, position, &trial, |track, _| track.proved(&trial).cloned()))
    }

    /// The Grundy values of the piles, if they decide the game.
    pub fn sum(&self, position: &Position, budget: &Budget) -> Result<Option<Sum>, Fault> {
        let Some(method) = self.method::<SumOfPiles>() else { return Ok(None) };
        let trial = budget.trial(10 * TRIAL);
        within(budget, method.with_sums(self, budget, |sums| sums.sum(position, &trial)))
    }
}

impl Method for Periods {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        self.on_track(solver, position, budget, |track, distance| track.value(distance, need, budget))
    }

    fn known(&self, _: &Game, position: &Position) -> Option<Value> {
        self.tracks.borrow().iter().find_map(|track| track.known(track.distance(position)?))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        let tracks = self.tracks.borrow();
        let Some(step) = tracks.iter().find_map(|track| track.winning_step(track.distance(position)?)) else {
            return Ok(None);
        };
        let mut rules = solver.game.rules.clone();
        for rule in &mut rules.moves {
            let Some(steps) = (Tried { rule, pile: 0, piles: 1 }).steps() else { continue };
            let has_step =
                steps.iter().any(|&(low, high)| [step, -step].iter().any(|step| (low..=high).contains(step)));
            keep_only(rule, has_step.then_some(step).as_slice());
        }
        Game::new(rules, budget).map(Some)
    }

    fn size(&self) -> usize {
        self.tracks.borrow().iter().map(Track::size).sum()
    }
}

impl Periods {
    fn on_track<T>(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        ask: impl FnOnce(&mut Track, u64) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (game, misses) = (&solver.game, &self.misses);
        if game.rules.is_scoring() || !game.is_one_pile(position) {
            return Ok(None);
        }
        let mut tracks = self.tracks.borrow_mut();
        let is_new = tracks.iter().all(|track| track.distance(position).is_none());
        if is_new && tracks.len() < MOST_TRACKS && misses.get() < MOST_TRACKS {
            let trial = budget.trial(TRIAL / 4);
            let past_edge = |beyond: &Position| solver.general.borrow_mut().rank(game, beyond, &trial);
            match within(budget, unless_unsuited(Track::around(game, position, budget, past_edge)))? {
                Some(Some(track)) => tracks.push(track),
                _ => misses.set(misses.get() + 1),
            }
        }
        let found = tracks.iter_mut().find_map(|track| Some((track.distance(position)?, track)));
        let Some((distance, track)) = found else { return Ok(None) };
        solver.using(MethodName::Period);
        ask(track, distance).map(Some)
    }
}

impl Method for SumOfPiles {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        if need == Need::Length {
            return Ok(None);
        }
        let Some(values) = self.pile_values(solver, position, budget)? else { return Ok(None) };
        let outcome = sum::outcome(&values, solver.game.rules.can_lose_by_moving());
        let with_length =
            if need == Need::Value { self.with_length(solver, position, budget)? } else { None };
        Ok(with_length.or(Some(Value { outcome, plies: None })))
    }

    fn grundy(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i64>, Fault> {
        Ok(self.pile_values(solver, position, budget)?.map(|values| sum::xor(&values)))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        const FEW_AMOUNTS: i64 = 16;
        if position.piles.iter().all(|&pile| pile <= FEW_AMOUNTS) {
            return Ok(None);
        }
        let Some(values) = self.pile_values(solver, position, budget)? else { return Ok(None) };
        self.with_sums(solver, budget, |sums| sums.narrowed(&solver.game, &values, budget).map(Some))
    }

    fn size(&self) -> usize {
        self.sums.borrow().iter().flatten().map(Sums::size).sum()
    }
}

impl SumOfPiles {
    fn with_sums<T>(
        &self,
        solver: &Solver,
        budget: &Budget,
        ask: impl FnOnce(&mut Sums) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let mut sums = self.sums.borrow_mut();
        if sums.is_none() {
            *sums = Some(Sums::of(&solver.game, budget)?);
        }
        sums.as_mut().and_then(Option::as_mut).map_or(Ok(None), ask)
    }

    /// The Grundy values of the piles, unless the game is no sum or is quicker solved as a whole.
    fn pile_values(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Vec<i64>>, Fault> {
        let values = self.with_sums(solver, budget, |sums| {
            let missing = sums.missing(position);
            let is_sum = position.piles.len() > 1 || solver.game.rules.splits_piles();
            if (missing > 0 && !is_sum)
                || (missing > MANY_VALUES && is_sparse(solver, position, missing, budget)?)
            {
                return Ok(None);
            }
            within(budget, sums.values(position, budget))
        })?;
        Ok(values.inspect(|_| solver.using(MethodName::Grundy)))
    }

    /// Unless there are too many positions.
    fn with_length(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let (game, largest) = (&solver.game, position.piles.iter().copied().max().unwrap_or(0));
        let all = positions_below(game, position);
        let (tabled, hashed) = match (game.rules.splits_piles(), game.layout.ordered) {
            (true, _) => (f64::INFINITY, all),
            (false, true) => (all, all),
            (false, false) => (all, sorted_positions(position.piles.len(), largest)),
        };
        let has_failed = self.too_many.get().is_some_and(|too_many| all >= too_many);
        if has_failed || (tabled > WORTH_TABLING && hashed > WORTH_HASHING) {
            return Ok(None);
        }
        let value = within(budget, solver.full_value(position, &budget.trial(2 * TRIAL)).map(Some))?;
        if value.is_none() {
            self.too_many.set(Some(all));
        }
        Ok(value)
    }
}

/// Whether play reaches so few positions that they are all valued in fewer steps than these.
fn is_sparse(solver: &Solver, position: &Position, steps: i64, budget: &Budget) -> Result<bool, Fault> {
    Ok(attempt(budget, (steps as u64).min(TRIAL), |trial| solver.ranked(position, trial))?.is_some())
}

/// About how many positions lie below one whose piles only shrink.
pub(super) fn positions_below(game: &Game, position: &Position) -> f64 {
    let sizes = || position.piles.iter().map(|&pile| pile as f64);
    if game.rules.splits_piles() {
        // The partitions of every number up to the total, after Hardy and Ramanujan.
        let total = sizes().sum::<f64>().max(1.0);
        return (std::f64::consts::PI * (2.0 * total / 3.0).sqrt()).exp() / (9.0 * total.sqrt());
    }
    sizes().map(|pile| pile + 1.0).product()
}

/// The most positions that so many piles up to this size make, when their order does not matter.
pub(super) fn sorted_positions(piles: usize, largest: i64) -> f64 {
    (1..=piles).map(|count| (largest as f64 + count as f64) / count as f64).product()
}
