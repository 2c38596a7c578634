//! Games whose positions may have no end: one of the players can often force a win all the same.

use super::horizon::Goal;
use super::method::{Method, Need, TRIAL};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::rules::{Fault, Position};

pub struct Deepening;

impl Method for Deepening {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        _: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        if !solver.game.may_be_endless() {
            return Ok(None);
        }
        let trial = budget.trial(if solver.is_partial() { TRIAL / 100 } else { TRIAL });
        let fault = match solver.ranked(position, &trial) {
            Err(fault) if fault.is_too_much(budget) => fault,
            other => return other.map(|rank| Some(rank.into())),
        };
        match deepen(solver, position, &budget.trial(TRIAL)) {
            Err(again) if again.is_too_much(budget) && fault.is_growth() => Err(fault),
            Err(again) if again.is_too_much(budget) => Ok(None),
            other => other.map(Some),
        }
    }
}

/// Looks further and further ahead until one player is seen to win.
fn deepen(solver: &Solver, position: &Position, budget: &Budget) -> Result<Value, Fault> {
    let mut plies = 0;
    loop {
        budget.spend(50)?;
        for (outcome, goal) in [(Outcome::Win, Goal::Win), (Outcome::Loss, Goal::Loss)] {
            if solver.look(position, goal, plies, budget)? {
                solver.mark_partial();
                return Ok(Value { outcome, plies: Some(plies) });
            }
        }
        plies += 1;
    }
}
