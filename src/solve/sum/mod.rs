//! Games that are sums of their piles: the xor of the piles' Grundy values tells who wins.

mod heap;
mod options;

use std::cell::{Cell, RefCell};

use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position, attempt};
use crate::solve::MethodName;
use crate::solve::form::{Form, Move, Variable, Variables, View};
use crate::solve::method::{Method, Need, TRIAL, within};
use crate::solve::solver::Solver;
use crate::solve::value::{Outcome, Value};
use crate::syntax::tree::Verdict;
use heap::Heap;
pub use heap::Pattern;

/// A table of Grundy values that lacks more than this may be more work than the game.
const MANY_VALUES: i64 = 1 << 12;
/// The length of the game is sought only among so many positions in a table, or hashed.
const WORTH_TABLING: f64 = 2e7;
const WORTH_HASHING: f64 = 2e5;
/// Smaller piles have so few moves that all can be tried.
const FEW_AMOUNTS: i64 = 16;

/// A position as a sum, where the theorem's conditions hold.
#[derive(Clone, Debug)]
pub struct Sum {
    /// Whether the last move loses, so that it plays like misère Nim on the values.
    pub misere: bool,
    /// One for each pile.
    pub patterns: Vec<Pattern>,
    /// Whether an end rule that play from here cannot reach would spoil it for larger piles.
    pub is_capped: bool,
}

#[derive(Default)]
pub struct SumOfPiles {
    /// Not yet looked for, or whether the game is a sum.
    heaps: RefCell<Option<Option<Heaps>>>,
    /// The fewest positions among which the length has been sought in vain.
    too_many: Cell<Option<f64>>,
}

struct Heaps {
    form: Form,
    /// One for each pile if their order matters, or else one for all.
    heaps: Vec<Heap>,
    misere: bool,
    is_capped: bool,
}

fn xor(values: &[i64]) -> i64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

impl Solver {
    /// The Grundy values of the piles, if they are the whole position and decide the game.
    pub fn sum(&self, position: &Position, budget: &Budget) -> Result<Option<Sum>, Fault> {
        let is_plain = self.game.layout.is_plain() && self.game.rules.has_plain_piles();
        let Some(method) = self.method::<SumOfPiles>().filter(|_| is_plain) else { return Ok(None) };
        let trial = budget.trial(10 * TRIAL);
        within(budget, method.with_heaps(self, position, budget, |heaps| heaps.sum(position, &trial)))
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
        let Some((values, misere)) = self.pile_values(solver, position, budget)? else { return Ok(None) };
        let losing = i64::from(misere && values.iter().all(|&value| value <= 1));
        let outcome = if xor(&values) == losing { Outcome::Loss } else { Outcome::Win };
        let with_length =
            if need == Need::Value { self.with_length(solver, position, budget)? } else { None };
        Ok(with_length.or(Some(Value { outcome, plies: None })))
    }

    fn grundy(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i64>, Fault> {
        Ok(self.pile_values(solver, position, budget)?.map(|(values, _)| xor(&values)))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        let has_formula = |heaps: &mut Heaps| Ok(heaps.heaps.iter().find_map(Heap::takes_up_to));
        if position.piles.iter().all(|&pile| pile <= FEW_AMOUNTS)
            || self.with_heaps(solver, position, budget, has_formula)?.is_none()
        {
            return Ok(None);
        }
        let Some((values, _)) = self.pile_values(solver, position, budget)? else { return Ok(None) };
        self.with_heaps(solver, position, budget, |heaps| {
            Ok(Some(heaps.narrowed(&solver.game, &position.piles, &values)))
        })
    }

    fn size(&self) -> usize {
        self.heaps.borrow().iter().flatten().flat_map(|heaps| &heaps.heaps).map(Heap::size).sum()
    }
}

impl SumOfPiles {
    fn with_heaps<T>(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        ask: impl FnOnce(&mut Heaps) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (game, mut heaps) = (&solver.game, self.heaps.borrow_mut());
        let fits = |heaps: &Heaps| heaps.form.coordinates(game, position).is_some();
        if !position.piles.is_empty()
            && heaps.as_ref().is_none_or(|heaps| heaps.as_ref().is_some_and(|heaps| !fits(heaps)))
        {
            *heaps = Some(Heaps::of(game, position, budget)?);
        }
        heaps.as_mut().and_then(Option::as_mut).filter(|heaps| fits(heaps)).map_or(Ok(None), ask)
    }

    /// With whether the game is misère, unless it is no sum or is quicker solved as a whole.
    fn pile_values(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<(Vec<i64>, bool)>, Fault> {
        // Play may reach so few positions that they are all valued in fewer steps than the table would take.
        let is_sparse =
            |steps: i64| attempt(budget, (steps as u64).min(TRIAL), |trial| solver.ranked(position, trial));
        let values = self.with_heaps(solver, position, budget, |heaps| {
            let missing = heaps.missing(position);
            let is_sum = position.piles.len() > 1 || solver.game.rules.splits_piles();
            if (missing > 0 && !is_sum) || (missing > MANY_VALUES && is_sparse(missing)?.is_some()) {
                return Ok(None);
            }
            Ok(within(budget, heaps.values(position, budget))?.map(|values| (values, heaps.misere)))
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
        let value = within(budget, solver.full_value(position, &budget.trial(4 * TRIAL)).map(Some))?;
        if value.is_none() {
            self.too_many.set(Some(all));
        }
        Ok(value)
    }
}

impl Heaps {
    /// `None` unless each move reads and changes one pile, and play ends only when no move is left.
    fn of(game: &Game, position: &Position, budget: &Budget) -> Result<Option<Heaps>, Fault> {
        if game.rules.is_scoring() || game.rules.allows_negatives {
            return Ok(None);
        }
        let view = if game.layout.ordered { View::Whole } else { View::OnePile };
        let Some(mut form) = Form::of(game, position, view, budget)? else { return Ok(None) };
        let Some(origin) = form.coordinates(game, position) else { return Ok(None) };
        let is_capped = form.drop_caps(&origin, budget);
        let piles = form.dimensions.piles.unwrap_or(1);
        let keeps_to = |each: &Move, pile: usize| {
            let own = Variables::only(Variable::Dimension(pile)).and(Variables::CHOICES);
            each.depends_on().is_within(own)
                && each
                    .changes
                    .iter()
                    .all(|(changed, value)| *changed == pile && value.reads().is_within(own))
        };
        let has_pile = |each: &Move| (0..piles).any(|pile| keeps_to(each, pile));
        let is_pass = |each: &Move| each.changes.is_empty() && each.parts.is_empty();
        if !form.moves.iter().chain(&form.failures).all(has_pile) || form.moves.iter().any(is_pass) {
            return Ok(None);
        }
        let misere = match form.ends_only_when_stuck() {
            Some(Verdict::Win) => false,
            Some(Verdict::Lose) if !game.rules.splits_piles() => true,
            _ => return Ok(None),
        };
        let of_pile =
            |moves: &[Move], pile| moves.iter().filter(|each| keeps_to(each, pile)).cloned().collect();
        let heaps = (0..piles)
            .map(|pile| Heap::new(pile, of_pile(&form.moves, pile), of_pile(&form.failures, pile), budget));
        Ok(Some(Heaps { heaps: heaps.collect(), form, misere, is_capped }))
    }

    fn place(&self, pile: usize) -> usize {
        pile.min(self.heaps.len() - 1)
    }

    /// The most values that some pile's table lacks.
    fn missing(&self, position: &Position) -> i64 {
        let piles = position.piles.iter().enumerate();
        piles.map(|(index, &pile)| self.heaps[self.place(index)].missing(pile)).max().unwrap_or(0)
    }

    fn values(&mut self, position: &Position, budget: &Budget) -> Result<Option<Vec<i64>>, Fault> {
        let value = |(index, &pile): (usize, &i64)| {
            let place = self.place(index);
            let heap = &mut self.heaps[place];
            Ok(heap.value(pile, budget)?.filter(|_| !self.misere || heap.is_tame_up_to(pile)))
        };
        position.piles.iter().enumerate().map(value).collect()
    }

    fn sum(&mut self, position: &Position, budget: &Budget) -> Result<Option<Sum>, Fault> {
        let Some(values) = self.values(position, budget)? else { return Ok(None) };
        let largest = position.piles.iter().copied().max().unwrap_or(0);
        let (mut patterns, mut room) = (Vec::new(), budget.room());
        for index in 0..values.len() {
            let heap = &self.heaps[self.place(index)];
            room.resize(0, 4 * (index as u64 + 1) * heap.size() as u64)?;
            patterns.push(heap.pattern(largest));
        }
        Ok(Some(Sum { misere: self.misere, patterns, is_capped: self.is_capped }))
    }

    /// The game with its ranges of amounts cut down to those that may win from a position with these values.
    fn narrowed(&self, game: &Game, piles: &[i64], values: &[i64]) -> Game {
        let (mut steps, all) = (Vec::new(), xor(values));
        for (pile, &value) in values.iter().enumerate() {
            let Some(most) = self.heaps[self.place(pile)].takes_up_to() else { continue };
            // A greater value is reached by going round, past a multiple of one more than the most.
            let step = |goal: i64| {
                if goal > value { (goal - value - 1).checked_sub(most) } else { Some(goal - value) }
            };
            steps.extend([value ^ all, 0, 1].into_iter().filter_map(step));
        }
        let has_formula =
            |each: &Move| each.changes.iter().all(|change| self.heaps[change.0].takes_up_to().is_some());
        self.form.keeping_steps(game, &steps, piles, has_formula)
    }
}

/// About how many positions lie below one whose piles only shrink.
fn positions_below(game: &Game, position: &Position) -> f64 {
    let sizes = || position.piles.iter().map(|&pile| pile as f64);
    if game.rules.splits_piles() {
        // The partitions of every number up to the total, after Hardy and Ramanujan.
        let total = sizes().sum::<f64>().max(1.0);
        return (std::f64::consts::PI * (2.0 * total / 3.0).sqrt()).exp() / (9.0 * total.sqrt());
    }
    sizes().map(|pile| pile + 1.0).product()
}

/// The most positions that so many piles up to this size make, when their order does not matter.
pub fn sorted_positions(piles: usize, largest: i64) -> f64 {
    (1..=piles).map(|count| (largest as f64 + count as f64) / count as f64).product()
}
