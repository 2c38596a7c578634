//! Games that fill a board. Each move adds one new item, and more items never forbid another, so every game ends with
//! the same board: the number of items still to come is the length of the game, unless an end rule cuts it short.

mod filling;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashSet;

use super::MethodName;
use super::method::{Method, Need, unless_unsuited};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::game::{Game, Referee};
use crate::rules::{Evaluator, Fault, Position, Scene};
use crate::syntax::tree::Verdict;
use filling::{Addition, Filling};

/// The board that every game from a position ends with.
#[derive(Clone, Debug)]
pub struct Closure {
    /// Which `var` is the board.
    pub var: usize,
    /// What is on it in that position, and what at the end. Both are ascending.
    pub given: Vec<i64>,
    pub full: Vec<i64>,
}

#[derive(Default)]
pub struct Closures {
    filling: OnceCell<Option<Filling>>,
    last: RefCell<Option<Play>>,
}

/// Every game towards a closure ends when the board has so many items, with this verdict for the last mover.
#[derive(Clone)]
struct Play {
    closure: Closure,
    last_size: usize,
    verdict: Verdict,
}

impl Solver {
    /// If the game fills a board, and goes on until it is full.
    pub fn closure(&self, position: &Position, budget: &Budget) -> Result<Option<Closure>, Fault> {
        let play =
            self.method::<Closures>().map_or(Ok(None), |method| method.play(self, position, budget))?;
        let is_whole = |play: &Play| {
            (play.last_size, play.verdict) == (play.closure.full.len(), self.game.rules.last_move())
        };
        Ok(play.filter(is_whole).map(|play| play.closure))
    }
}

impl Play {
    /// From a live position. Where an end rule cuts the game short, the closure is followed only past that point.
    fn from(filling: &Filling, game: &Game, position: &Position, budget: &Budget) -> Result<Play, Fault> {
        let (var, given) = (filling.var, board(position, filling.var));
        let (mut referee, mut after, mut end) = (Referee::new(game, budget), position.clone(), None);
        referee.prepare(position)?;
        let full = fill(filling, position, budget, |size| {
            while end.is_none() && after.vars[var].len() < size {
                let before = after.vars[var].len();
                after.vars[var].push(0);
                end = match referee.judge(&after)? {
                    Some(verdict) => verdict.map(|verdict| (before + 1, verdict)),
                    None => Some((before, game.rules.last_move())),
                };
            }
            Ok(end.is_none_or(|(last_size, _)| last_size >= size))
        })?;
        let (last_size, verdict) = end.unwrap_or((full.len(), game.rules.last_move()));
        Ok(Play { closure: Closure { var, given, full }, last_size, verdict })
    }

    fn plies(&self) -> u64 {
        (self.last_size - self.closure.given.len()) as u64
    }

    /// A board that lies between this one and its closure has the same closure.
    fn at(&self, game: &Game, position: &Position) -> Option<Play> {
        let Closure { var, given: old, full } = &self.closure;
        let given = board(position, *var);
        let holds = |board: &[i64], items: &[i64]| items.iter().all(|item| board.binary_search(item).is_ok());
        (has_own_size(game, position, *var)
            && given.len() <= self.last_size
            && holds(&given, old)
            && holds(full, &given))
        .then(|| Play { closure: Closure { given, ..self.closure.clone() }, ..*self })
    }

    fn value(&self) -> Value {
        let moves_last = self.plies() % 2 == 1;
        let outcome = match self.verdict {
            Verdict::Draw => return Value { outcome: Outcome::Draw, plies: None },
            _ if moves_last == (self.verdict == Verdict::Win) => Outcome::Win,
            _ => Outcome::Loss,
        };
        Value { outcome, plies: Some(self.plies()) }
    }
}

impl Method for Closures {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        _: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        Ok(self.play(solver, position, budget)?.map(|play| play.value()))
    }

    fn grundy(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i64>, Fault> {
        Ok(self.play(solver, position, budget)?.map(|play| (play.plies() % 2) as i64))
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        Some(self.last.borrow().as_ref()?.at(game, position)?.value())
    }

    fn size(&self) -> usize {
        self.last.borrow().as_ref().map_or(0, |play| play.plies() as usize + 1)
    }
}

impl Closures {
    fn play(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Play>, Fault> {
        let Some(filling) = self.filling.get_or_init(|| Filling::of(&solver.game.rules)) else {
            return Ok(None);
        };
        if let play @ Some(_) = self.last.borrow().as_ref().and_then(|last| last.at(&solver.game, position)) {
            return Ok(play);
        }
        if !has_own_size(&solver.game, position, filling.var) || solver.verdict(position, budget)?.is_some() {
            return Ok(None);
        }
        let play = unless_unsuited(Play::from(filling, &solver.game, position, budget))?;
        self.last.replace(play.clone());
        Ok(play.inspect(|_| solver.using(MethodName::Closure)))
    }
}

/// Ascending and without repeats, even if it is a list.
fn board(position: &Position, var: usize) -> Vec<i64> {
    let mut items = position.vars[var].clone();
    items.sort_unstable();
    items.dedup();
    items
}

/// An end rule counts an item that a list has twice.
fn has_own_size(game: &Game, position: &Position, var: usize) -> bool {
    game.rules.end_terms().next().is_none() || position.vars[var].len() == board(position, var).len()
}

/// Adds all that can be added at once, round after round, while a board of that size `needs_more`.
fn fill(
    filling: &Filling,
    position: &Position,
    budget: &Budget,
    mut needs_more: impl FnMut(usize) -> Result<bool, Fault>,
) -> Result<Vec<i64>, Fault> {
    let (mut here, mut evaluator, mut room) = (position.clone(), Evaluator::new(budget), budget.room());
    here.vars[filling.var] = board(position, filling.var);
    let mut items: FxHashSet<i64> = here.vars[filling.var].iter().copied().collect();
    loop {
        for addition in &filling.additions {
            offer(addition, 0, &Scene::at(&here, &addition.span), &mut evaluator, &mut |item| {
                if items.insert(item) {
                    room.resize(items.len() as u64, 32 * items.len() as u64)?;
                }
                Ok(())
            })?;
        }
        let board = &mut here.vars[filling.var];
        if board.len() == items.len() {
            return Ok(std::mem::take(board));
        }
        evaluator.meter.tick(4 * items.len() as u64)?;
        *board = items.iter().copied().collect();
        board.sort_unstable();
        if !needs_more(board.len())? {
            return Ok(std::mem::take(board));
        }
    }
}

/// Hands over each item that a move allows, with its `for` names from this one on still to be chosen.
fn offer(
    addition: &Addition,
    depth: usize,
    scene: &Scene,
    evaluator: &mut Evaluator,
    take: &mut impl FnMut(i64) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let Some(values) = addition.loops.get(depth) else {
        for condition in &addition.conditions {
            if !evaluator.holds(condition, scene)? {
                return Ok(());
            }
        }
        return take(evaluator.number(&addition.item, scene)?);
    };
    let mut cursor = evaluator.open(values, scene)?;
    while let Some(value) = evaluator.next(&mut cursor)? {
        evaluator.locals[depth] = value;
        offer(addition, depth + 1, scene, evaluator, take)?;
    }
    evaluator.close(cursor);
    Ok(())
}
