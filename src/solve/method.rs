//! What a solving method is. The list of them is in `mod.rs`.

use std::any::Any;

use super::solver::Solver;
use super::value::Value;
use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position};

/// The steps given to a search that may be in vain: about a tenth of a second.
pub const TRIAL: u64 = 20_000_000;

/// How much has to be known of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Outcome,
    /// The length too, if it comes cheaply.
    Value,
    Length,
}

/// One way to value positions, with what it has learnt of one game.
///
/// It is asked only about positions that no rule has ended, and `None` leaves one to the next method. A method that
/// gives an answer tells the solver its name, with `Solver::using`.
pub trait Method: Any {
    /// In a game that is not for points. It may ask the solver for more than it was asked itself, on a trial budget.
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault>;

    /// In a game for points: the greatest lead that the player to move can gain from here on.
    fn lead(&self, _: &Solver, _: &Position, _: &Budget) -> Result<Option<i128>, Fault> {
        Ok(None)
    }

    /// In a game that has Grundy values.
    fn grundy(&self, _: &Solver, _: &Position, _: &Budget) -> Result<Option<i64>, Fault> {
        Ok(None)
    }

    /// A value with its length, if that takes no work. The position may be one that a rule has ended.
    fn known(&self, _: &Game, _: &Position) -> Option<Value> {
        None
    }

    /// A game that has all the winning moves from this position, and not many others.
    fn narrowed(&self, _: &Solver, _: &Position, _: &Budget) -> Result<Option<Game>, Fault> {
        Ok(None)
    }

    /// How many positions it holds.
    fn size(&self) -> usize {
        0
    }
}

/// A method also visits positions that play cannot reach. If a rule fails there, the method gives up.
pub fn unless_unsuited<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(fault) if fault.stop().is_none() => Ok(None),
        other => other.map(Some),
    }
}

/// `None` too if the work was too much for its trial or its room.
pub fn within<T>(budget: &Budget, result: Result<Option<T>, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(fault) if fault.stop().is_some_and(|stop| budget.outlasts(stop)) => Ok(None),
        other => other,
    }
}
