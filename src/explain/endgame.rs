//! The first layers of a game that is too large to survey, from a few positions near the end of its best play.

use super::formula::View;
use super::layers::Layers;
use super::reason::{NEAR_PLIES, value_within};
use crate::budget::Budget;
use crate::game::Walk;
use crate::rules::{Fault, Position};
use crate::solve::Solver;

const POSITIONS: usize = 200;
/// The walk starts so many plies before the end, and values the positions that are at most `NEAR_PLIES` from it.
const LEAD: u64 = 8;

pub fn endgame(solver: &Solver, start: &Position, budget: &Budget) -> Result<Option<Layers>, Fault> {
    let (game, mut here) = (&solver.game, start.clone());
    while solver.value(&here, budget)?.plies.is_some_and(|plies| plies > LEAD) {
        budget.spend(1000)?;
        let Some(best) = solver.best_moves(&here, 1, budget)?.pop() else { return Ok(None) };
        here = best.after;
    }
    let (mut walk, mut decided) = (Walk::from(game, &here, budget)?, Vec::new());
    while let Some(visit) = walk.next()?.filter(|visit| visit.index < POSITIONS) {
        if visit.end.is_none()
            && let Some(value) = value_within(solver, visit.position, NEAR_PLIES, budget)?
        {
            decided.push((visit.position.clone(), value));
        }
    }
    let views = decided.iter().map(|(position, value)| (View::of(position), *value));
    Ok((!decided.is_empty()).then(|| Layers::in_game(views, game).cut_short()))
}
