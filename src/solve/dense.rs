//! When a solver fills an array in place of a hash table, and which.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::MethodName;
use super::cell::{Cell, Setback};
use super::grid::Grid;
use super::method::{Method, Need, TRIAL, within};
use super::proofs::sorted_positions;
use super::region::Region;
use super::solver::{Approach, Solver};
use super::sweep::{Roles, sweep};
use super::used_up::UsedUp;
use super::value::{Rank, Value};
use super::{dense_retrograde, unless_unsuited};
use crate::budget::{Budget, Stop};
use crate::game::Game;
use crate::rules::{Fault, Position, attempt};

/// A hashed position costs as much as this many cells, and this many steps.
const CELLS_PER_HASHED: f64 = 50.0;
const STEPS_PER_HASHED: u64 = 50;
/// Before an array is filled, hashing is given this part of its cost, in case play reaches only a few of its cells.
const TRIAL_SHARE: f64 = 0.1;
/// A game of no more positions than this is not worth a plan.
const SMALL: usize = 500;
/// What a row costs besides its cells, and a cell that needs the evaluator.
const CELLS_PER_ROW: f64 = 64.0;
const SLOW_CELL: f64 = 16.0;
const MOST_PILES: usize = 12;
/// How often an array may be planned in vain, or filled.
const MOST_MISSES: usize = 4;
const MOST_FILLS: usize = 32;

enum Array {
    Narrow(Grid<i16>),
    Wide(Grid<i32>),
    UsedUp(UsedUp),
}

enum Plan {
    Grid(Region),
    UsedUp(UsedUp),
}

#[derive(Default)]
struct State {
    array: Option<Array>,
    /// Until the hash table has this many positions more than `hashed`, it is tried first.
    patience: usize,
    /// Its size when the last array was filled.
    hashed: usize,
    misses: usize,
    fills: usize,
}

#[derive(Default)]
pub struct Dense(RefCell<State>);

impl Method for Dense {
    fn size(&self) -> usize {
        match &self.0.borrow().array {
            Some(Array::Narrow(grid)) => grid.cells.len(),
            Some(Array::Wide(grid)) => grid.cells.len(),
            Some(Array::UsedUp(table)) => table.size,
            None => 0,
        }
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        self.0.borrow().array.as_ref()?.rank(game, position).map(Value::from)
    }

    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        _: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        Ok(solver.by_array(&mut self.0.borrow_mut(), position, budget)?.map(Value::from))
    }
}

impl Array {
    fn rank(&self, game: &Game, position: &Position) -> Option<Rank> {
        match self {
            Array::Narrow(grid) => grid.get(&arranged(game, position))?.rank(),
            Array::Wide(grid) => grid.get(&arranged(game, position))?.rank(),
            Array::UsedUp(table) => table.rank(game, position),
        }
    }

    fn region(&self) -> Option<&Region> {
        match self {
            Array::Narrow(Grid { region, .. }) | Array::Wide(Grid { region, .. }) => Some(region),
            Array::UsedUp(_) => None,
        }
    }
}

/// Sorted, if their order does not matter.
fn arranged(game: &Game, position: &Position) -> SmallVec<[i64; 8]> {
    let mut piles = SmallVec::from_slice(&position.piles);
    if !game.layout.ordered {
        piles.sort_unstable();
    }
    piles
}

impl Solver {
    /// Of a live position that is not yet known. `None` leaves it to the general methods.
    fn by_array(
        &self,
        state: &mut State,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Rank>, Fault> {
        let game = &self.game;
        let has_shape =
            (game.is_only_piles() || game.layout.uses) && (1..=MOST_PILES).contains(&position.piles.len());
        if !has_shape || state.misses >= MOST_MISSES || state.fills >= MOST_FILLS {
            return Ok(None);
        }
        if let Some(rank) = self.hashed_first(state, position, budget)? {
            return Ok(Some(rank));
        }
        let planned = unless_unsuited(self.plan(state, position, &budget.trial(TRIAL / 10)));
        let Some((plan, cost)) = within(budget, planned)?.flatten() else {
            state.misses += 1;
            return Ok(None);
        };
        let patience = (cost / CELLS_PER_HASHED * TRIAL_SHARE) as usize;
        if patience > state.patience.max(SMALL) {
            state.patience = patience;
            if let Some(rank) = self.hashed_first(state, position, budget)? {
                return Ok(Some(rank));
            }
        }
        state.array = None;
        let filled = self.fill(plan, position, budget);
        budget.report(0, 0);
        let (array, method) = match filled {
            Ok(filled) => filled,
            Err(Setback::Fault(fault)) if fault.stop().is_some_and(|stop| !is_for_room(stop)) => {
                return Err(fault);
            }
            Err(_) => {
                state.misses = MOST_MISSES;
                return Ok(None);
            }
        };
        self.using(method);
        (state.fills, state.hashed) = (state.fills + 1, self.general.borrow().size());
        let rank = state.array.insert(array).rank(game, position);
        state.misses += usize::from(rank.is_none());
        Ok(rank)
    }

    fn hashed_first(
        &self,
        state: &State,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<Rank>, Fault> {
        let left = (state.hashed + state.patience.max(SMALL)).saturating_sub(self.general.borrow().size());
        if left == 0 || self.approach != Approach::Best {
            return Ok(None);
        }
        attempt(budget, left as u64 * STEPS_PER_HASHED, |trial| self.ranked(position, trial))
    }

    /// With its cost, in cells.
    fn plan(
        &self,
        state: &State,
        position: &Position,
        budget: &Budget,
    ) -> Result<Option<(Plan, f64)>, Fault> {
        let game = &self.game;
        if game.layout.uses {
            let table = UsedUp::plan(game, position, budget)?;
            return Ok(table
                .map(|table| (4.0 * table.size as f64, table))
                .map(|(cost, table)| (Plan::UsedUp(table), cost)));
        }
        let start = Position::of_piles(arranged(game, position).to_vec());
        for earlier in [state.array.as_ref().and_then(Array::region), None] {
            let Some(region) = Region::around(game, &start, earlier, budget)? else { continue };
            let (rows, piles) = (region.rows(), region.sides.len());
            let cells = rows * region.last().width() as f64;
            let cost = cells * if Roles::of(game, &region).is_slow() { SLOW_CELL } else { 1.0 }
                + rows * CELLS_PER_ROW;
            let widest = region.sides.iter().map(|side| side.width()).max().unwrap_or(0);
            let sorted = if game.layout.ordered { cells } else { sorted_positions(piles, widest as i64) };
            let beats_hashing = cost < 2.0 * CELLS_PER_HASHED * sorted || self.approach != Approach::Best;
            // A target on the total leaves only a corner of the box live.
            let corner = (1..=piles.min(3)).product::<usize>() as f64;
            if beats_hashing
                && cells <= corner * budget.limits().positions as f64
                && rows < f64::from(1 << 26)
            {
                return Ok(Some((Plan::Grid(region), cost)));
            }
        }
        Ok(None)
    }

    fn fill(&self, plan: Plan, position: &Position, budget: &Budget) -> Result<(Array, MethodName), Setback> {
        let region = match plan {
            Plan::Grid(region) => region,
            Plan::UsedUp(mut table) => {
                table.fill(&self.game, position, budget)?;
                return Ok((Array::UsedUp(table), MethodName::Sweep));
            }
        };
        let start = Position::of_piles(arranged(&self.game, position).to_vec());
        match self.fill_grid(&region, &start, budget) {
            Err(Setback::Narrow) => {
                self.fill_grid(&region, &start, budget).map(|(grid, method)| (Array::Wide(grid), method))
            }
            other => other.map(|(grid, method)| (Array::Narrow(grid), method)),
        }
    }

    fn fill_grid<C: Cell>(
        &self,
        region: &Region,
        start: &Position,
        budget: &Budget,
    ) -> Result<(Grid<C>, MethodName), Setback> {
        match sweep(&self.game, start, region, budget) {
            Err(Setback::Disorder) => {
                Ok((dense_retrograde::solve(&self.game, start, region, budget)?, MethodName::DenseRetrograde))
            }
            other => Ok((other?, MethodName::Sweep)),
        }
    }
}

fn is_for_room(stop: Stop) -> bool {
    matches!(stop, Stop::Positions(_) | Stop::Bytes(_))
}
