//! Positions far beyond any table, in games whose losing positions the prover can learn from their digits.

use std::cell::{Cell, OnceCell};

use super::MethodName;
use super::method::{Method, Need, TRIAL};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::game::{Game, Mover};
use crate::prove::{self, LosingSet, Prover};
use crate::rules::{Action, Fault, Op, Position, Term, attempt};
use crate::source::Span;

/// Below a smaller position there are few enough others for a table.
const VAST: f64 = 2.5e8;
/// Below this the length of the game is always sought.
const SMALL: f64 = 1e6;
/// A vast position with so many moves is beyond any search.
const MANY_MOVES: usize = 1_000;
const LEARNING: u64 = 5 * TRIAL;
/// A rule with so many winning moves on one pile is not narrowed.
const MOST_MOVES: usize = 200;

#[derive(Default)]
pub struct Digits {
    learned: OnceCell<Option<LosingSet>>,
    /// Whether a search for the length of the game has been in vain.
    is_too_long: Cell<bool>,
}

/// About how many positions lie below one.
fn size(position: &Position) -> f64 {
    let numbers = position.piles.iter().chain(position.vars.iter().flatten());
    numbers.map(|&number| number as f64 + 1.0).product()
}

/// Large numbers may still lead to few positions, as when every move divides.
fn may_be_sparse(game: &Game, position: &Position, budget: &Budget) -> Result<bool, Fault> {
    let mut moves = 0;
    Mover::new(game, budget).each(position, |_| {
        moves += 1;
        Ok(moves < MANY_MOVES)
    })
}

impl Digits {
    fn learned(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<&LosingSet>, Fault> {
        if self.learned.get().is_none() && size(position) > VAST {
            let open =
                |trial: &Budget| Prover::of_game(&solver.game.rules, std::slice::from_ref(position), trial);
            let prover = prove::within(budget, TRIAL, open)?.ok();
            if prover.is_some()
                && may_be_sparse(&solver.game, position, budget)?
                && attempt(budget, TRIAL / 10, |trial| solver.ranked(position, trial))?.is_some()
            {
                return Ok(None);
            }
            let learned = prover.map(|prover| prove::within(budget, LEARNING, |trial| prover.learned(trial)));
            let learned = learned.transpose()?.and_then(Result::ok);
            self.learned.get_or_init(|| learned);
        }
        Ok(self.learned.get().and_then(Option::as_ref))
    }
}

impl Method for Digits {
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
        let Some(is_lost) = self.learned(solver, position, budget)?.and_then(|set| set.is_lost(position))
        else {
            return Ok(None);
        };
        let may_be_short =
            || Ok::<_, Fault>(!self.is_too_long.get() && may_be_sparse(&solver.game, position, budget)?);
        if need == Need::Value && (size(position) <= SMALL || may_be_short()?) {
            match attempt(budget, TRIAL / 4, |trial| solver.full_value(position, trial))? {
                None => self.is_too_long.set(true),
                with_length => return Ok(with_length),
            }
        }
        solver.using(MethodName::Automaton);
        Ok(Some(Value { outcome: if is_lost { Outcome::Loss } else { Outcome::Win }, plies: None }))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        let Some(set) =
            self.learned.get().and_then(Option::as_ref).filter(|set| set.is_lost(position).is_some())
        else {
            return Ok(None);
        };
        let plays = prove::within(budget, LEARNING, |trial| set.winning_moves(position, MOST_MOVES, trial))?;
        let Some(plays) = plays.ok().filter(|plays| plays.len() < MOST_MOVES) else { return Ok(None) };
        let mut rules = solver.game.rules.clone();
        for (index, rule) in rules.moves.iter_mut().enumerate() {
            let lists: Vec<&mut Term> = match &mut rule.action {
                Action::Short(_, amounts) => vec![amounts],
                Action::Pass => Vec::new(),
                Action::Long(long) => long.loops.iter_mut().map(|(_, values)| values).collect(),
            };
            for (place, list) in lists.into_iter().enumerate().filter(|(_, list)| list.has_items()) {
                let wanted = plays.iter().filter(|play| play.rule == index).map(|play| play.values[place]);
                *list = only(wanted.collect(), list, &rule.span);
            }
        }
        Game::new(rules, budget).map(Some)
    }
}

/// Those of the wanted numbers that are in a list, without going through it.
fn only(mut wanted: Vec<i64>, list: &Term, span: &Span) -> Term {
    wanted.sort_unstable();
    wanted.dedup();
    let if_listed = |&number: &i64| {
        let is_listed = Term::apply(Op::In, [Term::Number(number), list.clone()], span);
        Term::apply(Op::If, [is_listed, Term::Items([number].into()), Term::Items([].into())], span)
    };
    Term::apply(Op::Gather, Vec::from_iter(wanted.iter().map(if_listed)), span)
}
