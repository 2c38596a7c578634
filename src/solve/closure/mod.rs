//! Games that fill a board. Each move adds one new item, and more items never forbid another, so every game ends with
//! the same board: the number of items still to come is the length of the game.

mod filling;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashSet;

use super::MethodName;
use super::method::{Method, Need, unless_unsuited};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::game::Game;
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
    last: RefCell<Option<Closure>>,
}

impl Solver {
    /// If the game fills a board.
    pub fn closure(&self, position: &Position, budget: &Budget) -> Result<Option<Closure>, Fault> {
        self.method::<Closures>().map_or(Ok(None), |method| method.closure(self, position, budget))
    }
}

impl Closure {
    /// How many moves every game takes.
    pub fn plies(&self) -> u64 {
        (self.full.len() - self.given.len()) as u64
    }

    /// A board that lies between this one and its closure has the same closure.
    fn at(&self, position: &Position) -> Option<Closure> {
        let given = board(position, self.var);
        let holds = |board: &[i64], items: &[i64]| items.iter().all(|item| board.binary_search(item).is_ok());
        (holds(&given, &self.given) && holds(&self.full, &given)).then(|| Closure { given, ..self.clone() })
    }

    fn value(&self, game: &Game) -> Value {
        let moves_last = self.plies() % 2 == 1;
        let wins = moves_last == (game.rules.last_move() == Verdict::Win);
        Value { outcome: if wins { Outcome::Win } else { Outcome::Loss }, plies: Some(self.plies()) }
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
        Ok(self.closure(solver, position, budget)?.map(|closure| closure.value(&solver.game)))
    }

    fn grundy(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i64>, Fault> {
        Ok(self.closure(solver, position, budget)?.map(|closure| (closure.plies() % 2) as i64))
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        Some(self.last.borrow().as_ref()?.at(position)?.value(game))
    }

    fn size(&self) -> usize {
        self.last.borrow().as_ref().map_or(0, |closure| closure.plies() as usize + 1)
    }
}

impl Closures {
    fn closure(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Closure>, Fault> {
        let Some(filling) = self.filling.get_or_init(|| Filling::of(&solver.game.rules)) else {
            return Ok(None);
        };
        if let Some(closure) = self.last.borrow().as_ref().and_then(|last| last.at(position)) {
            return Ok(Some(closure));
        }
        let Some(full) = unless_unsuited(fill(filling, position, budget))? else { return Ok(None) };
        let closure = Closure { var: filling.var, given: board(position, filling.var), full };
        self.last.replace(Some(closure.clone()));
        solver.using(MethodName::Closure);
        Ok(Some(closure))
    }
}

/// Ascending and without repeats, even if it is a list.
fn board(position: &Position, var: usize) -> Vec<i64> {
    let mut items = position.vars[var].clone();
    items.sort_unstable();
    items.dedup();
    items
}

/// Adds all that can be added at once, round after round.
fn fill(filling: &Filling, position: &Position, budget: &Budget) -> Result<Vec<i64>, Fault> {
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
