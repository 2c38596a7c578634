//! When a period or the theory of sums answers for a solver, in place of a table.

use std::cell::{Cell, RefCell};

use super::period::{Need, Track};
use super::solver::{Approach, Method, Solver, TRIAL};
use super::steps::{Tried, keep_only};
use super::stretch::Period;
use super::sum::{self, Sum, Sums};
use super::unless_unsuited;
use super::value::Value;
use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position, attempt};

/// How many stretches are kept, and how often one may be sought in vain.
const MOST_TRACKS: usize = 16;
/// A table of Grundy values that lacks more than this may be more work than the game.
const MANY_VALUES: i64 = 1 << 12;

#[derive(Default)]
pub struct Proofs {
    /// Not yet looked for, or whether the game is a sum.
    sums: RefCell<Option<Option<Sums>>>,
    tracks: RefCell<Vec<Track>>,
    misses: Cell<usize>,
}

impl Proofs {
    pub fn size(&self) -> usize {
        let tables = self.sums.borrow().iter().flatten().map(Sums::size).sum::<usize>();
        tables + self.tracks.borrow().iter().map(Track::size).sum::<usize>()
    }

    pub fn known(&self, position: &Position) -> Option<Value> {
        self.tracks.borrow().iter().find_map(|track| track.known(track.distance(position)?))
    }
}

impl Solver {
    /// The proved pattern around a position that is one pile with fixed steps.
    pub fn period(&self, position: &Position, budget: &Budget) -> Result<Option<Period>, Fault> {
        if self.verdict(position, budget)?.is_some() {
            return Ok(None);
        }
        self.proofs.misses.set(0);
        let trial = budget.trial(10 * TRIAL);
        within(budget, self.on_track(position, &trial, |track, _| track.proved(&trial).cloned()))
    }

    /// The Grundy values of the piles, if they decide the game.
    pub fn sum(&self, position: &Position, budget: &Budget) -> Result<Option<Sum>, Fault> {
        let trial = budget.trial(10 * TRIAL);
        within(budget, self.with_sums(budget, |sums| sums.sum(position, &trial)))
    }

    /// Of a live position.
    pub(super) fn by_period(
        &self,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        self.on_track(position, budget, |track, distance| track.value(distance, need, budget))
    }

    fn on_track<T>(
        &self,
        position: &Position,
        budget: &Budget,
        ask: impl FnOnce(&mut Track, u64) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let Proofs { tracks, misses, .. } = &self.proofs;
        if self.approach != Approach::Best || self.game.rules.is_scoring() || !self.game.is_one_pile(position)
        {
            return Ok(None);
        }
        let mut tracks = tracks.borrow_mut();
        let is_new = tracks.iter().all(|track| track.distance(position).is_none());
        if is_new && tracks.len() < MOST_TRACKS && misses.get() < MOST_TRACKS {
            let trial = budget.trial(TRIAL / 4);
            let past_edge = |beyond: &Position| self.general.borrow_mut().rank(&self.game, beyond, &trial);
            match within(budget, unless_unsuited(Track::around(&self.game, position, budget, past_edge)))? {
                Some(Some(track)) => tracks.push(track),
                _ => misses.set(misses.get() + 1),
            }
        }
        let found = tracks.iter_mut().find_map(|track| Some((track.distance(position)?, track)));
        let Some((distance, track)) = found else { return Ok(None) };
        self.using(Method::Period);
        ask(track, distance).map(Some)
    }

    pub(super) fn with_sums<T>(
        &self,
        budget: &Budget,
        ask: impl FnOnce(&mut Sums) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let mut sums = self.proofs.sums.borrow_mut();
        if sums.is_none() && self.approach == Approach::Best {
            *sums = Some(Sums::of(&self.game, budget)?);
        }
        sums.as_mut().and_then(Option::as_mut).map_or(Ok(None), ask)
    }

    /// The Grundy values of the piles, unless the game is no sum or is quicker solved as a whole.
    pub(super) fn pile_values(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Vec<i64>>, Fault> {
        let values = self.with_sums(budget, |sums| {
            let missing = sums.missing(position);
            let is_sum = position.piles.len() > 1 || self.game.rules.splits_piles();
            if (missing > 0 && !is_sum)
                || (missing > MANY_VALUES && self.is_sparse(position, missing, budget)?)
            {
                return Ok(None);
            }
            within(budget, sums.values(position, budget))
        })?;
        Ok(values.inspect(|_| self.using(Method::Grundy)))
    }

    /// Whether play reaches so few positions that they are all valued in fewer steps than these.
    fn is_sparse(&self, position: &Position, steps: i64, budget: &Budget) -> Result<bool, Fault> {
        Ok(attempt(budget, (steps as u64).min(TRIAL), |trial| self.ranked(position, trial))?.is_some())
    }

    pub(super) fn by_sum(&self, position: &Position, budget: &Budget) -> Result<Option<Value>, Fault> {
        let outcome = |values: Vec<i64>| sum::outcome(&values, self.game.rules.can_lose_by_moving());
        Ok(self.pile_values(position, budget)?.map(|values| Value { outcome: outcome(values), plies: None }))
    }

    /// A game that has all the winning moves from this position, and not many others.
    pub(super) fn narrowed(&self, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        const FEW_AMOUNTS: i64 = 16;
        let step = self
            .proofs
            .tracks
            .borrow()
            .iter()
            .find_map(|track| track.winning_step(track.distance(position)?));
        if let Some(step) = step {
            let mut rules = self.game.rules.clone();
            for rule in &mut rules.moves {
                let Some(steps) = (Tried { rule, pile: 0, piles: 1 }).steps() else { continue };
                let has_step = steps
                    .iter()
                    .any(|&(low, high)| [step, -step].iter().any(|step| (low..=high).contains(step)));
                keep_only(rule, has_step.then_some(step).as_slice());
            }
            return Game::new(rules, budget).map(Some);
        }
        if position.piles.iter().all(|&pile| pile <= FEW_AMOUNTS) {
            return Ok(None);
        }
        let Some(values) = self.pile_values(position, budget)? else { return Ok(None) };
        self.with_sums(budget, |sums| sums.narrowed(&self.game, &values, budget).map(Some))
    }
}

/// `None` too if the work was too much for its trial or its room.
pub(super) fn within<T>(budget: &Budget, result: Result<Option<T>, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(fault) if fault.stop().is_some_and(|stop| budget.outlasts(stop)) => Ok(None),
        other => other,
    }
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
