//! One array for any game whose dimensions are bounded: when it is worth filling, and what it answers.
//!
//! `region` finds the box and `order` its axes. `program` compiles the form for them. `sweep` then takes the `grid` a
//! `stretch` at a time: its moves are tried for all its positions at once, and `settle` writes its cells.

mod cell;
mod fold;
mod grid;
mod link;
mod order;
mod program;
mod ranges;
mod region;
mod repeated;
mod setback;
mod settle;
mod shared;
mod stretch;
mod sweep;
mod tabulate;

use std::cell::RefCell;
use std::rc::Rc;

use super::MethodName;
use super::form::{Dimension, Extent, Extents, Form, Move};
use super::method::{Method, Need};
use super::solver::{Approach, Solver};
use super::sum::sorted_positions;
use super::value::Value;
use crate::budget::{Budget, Stop};
use crate::game::Game;
use crate::rules::{Fault, Position, attempt};
use cell::{Cell, RankCell};
use grid::Grid;
use program::Program;
use region::Region;
use setback::Setback;

/// A hashed position costs as much as this many cells, or steps.
const CELLS_PER_HASHED: f64 = 50.0;
/// Before an array is filled, hashing is given this part of its cost, in case play reaches only a few of its cells.
const TRIAL_SHARE: f64 = 0.0125;
/// It is given at least as long as the array, up to so many steps, which no one notices.
const QUICK_TRIAL: f64 = 3e5;
/// A game of no more positions than this is not worth a plan.
const SMALL: usize = 500;
/// The most cells that are staked on a game that may have no end, or may reach few of them.
const LARGEST_GUESS: f64 = 5e5;
/// How often an array may be planned in vain, or filled.
const MOST_MISSES: usize = 4;
const MOST_FILLS: usize = 32;

enum Cells {
    Narrow(Vec<i16>),
    Wide(Vec<i32>),
    Leads(Vec<i64>),
}

struct Filled {
    form: Rc<Form>,
    grid: Grid,
    cells: Cells,
    has_cycles: bool,
}

#[derive(Default)]
struct State {
    filled: Option<Filled>,
    /// Until the hash table has this many positions more than `hashed`, it is tried first.
    patience: usize,
    /// Its size when the last array was filled.
    hashed: usize,
    misses: usize,
    /// The solver's last form, and what the array makes of it.
    form: Option<(Rc<Form>, Rc<Form>)>,
    fills: usize,
}

#[derive(Default)]
pub struct Array(RefCell<State>);

impl Method for Array {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        _: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let hash = |trial: &Budget| solver.ranked(position, trial).map(Value::from);
        self.0
            .borrow_mut()
            .answer(solver, position, budget, hash, |state| state.value(&solver.game, position))
    }

    fn lead(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i128>, Fault> {
        let hash = |trial: &Budget| solver.general.borrow_mut().lead(solver, position, trial);
        self.0.borrow_mut().answer(solver, position, budget, hash, |state| state.lead(&solver.game, position))
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        self.0.borrow().value(game, position)
    }

    fn size(&self) -> usize {
        self.0.borrow().filled.as_ref().map_or(0, |filled| filled.grid.positions)
    }
}

impl Filled {
    fn new(game: &Game, form: Rc<Form>, region: &Region, budget: &Budget) -> Result<Filled, Setback> {
        fn fill<C: Cell>(
            (form, region, program): (&Rc<Form>, &Region, &Program),
            kind: fn(Vec<C>) -> Cells,
            budget: &Budget,
        ) -> Result<Filled, Setback> {
            let grid = Grid::new::<C>(region, program, budget)?;
            let (cells, has_cycles) = sweep::sweep(&grid, program, C::ended(form.stuck), budget)?;
            Ok(Filled { form: Rc::clone(form), grid, cells: kind(cells), has_cycles })
        }
        let plan = (&form, region, &Program::of(&form, region, budget)?);
        if game.rules.is_scoring() {
            let most = |each: &Move| {
                form.bounds(each, &region.extents).map_or(0, |within| within.extent(&each.score).magnitude())
            };
            let may_overflow = form.moves.iter().any(|each| most(each) as f64 * region.cells() > 4e18);
            return if may_overflow { Err(Setback::Unsuited) } else { fill(plan, Cells::Leads, budget) };
        }
        match fill(plan, Cells::Narrow, budget) {
            Err(Setback::Narrow) => fill(plan, Cells::Wide, budget),
            narrow => narrow,
        }
    }
}

impl State {
    /// All the cells, and which of them is the position's.
    fn find(&self, game: &Game, position: &Position) -> Option<(&Cells, usize)> {
        let Filled { form, grid, cells, .. } = self.filled.as_ref()?;
        Some((cells, grid.cell(&form.coordinates(game, position)?)?))
    }

    fn value(&self, game: &Game, position: &Position) -> Option<Value> {
        let rank = match self.find(game, position)? {
            (Cells::Narrow(cells), cell) => cells[cell].rank(),
            (Cells::Wide(cells), cell) => cells[cell].rank(),
            (Cells::Leads(_), _) => None,
        };
        rank.map(Value::from)
    }

    fn lead(&self, game: &Game, position: &Position) -> Option<i128> {
        let (Cells::Leads(cells), cell) = self.find(game, position)? else { return None };
        (cells[cell] != i64::UNKNOWN && cells[cell] != i64::ILLEGAL).then_some(cells[cell].into())
    }

    /// By the hash table, if that is quick, or else by looking in an array.
    fn answer<T>(
        &mut self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        hash: impl Fn(&Budget) -> Result<T, Fault>,
        look: impl Fn(&State) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let hashed_first = |state: &State| match (state.hashed + state.patience.max(SMALL))
            .checked_sub(solver.general.borrow().size())
        {
            Some(left @ 1..) if solver.approach == Approach::Best => {
                Some(left as u64 * CELLS_PER_HASHED as u64)
            }
            _ => None,
        };
        let hashed_first =
            |state: &State| hashed_first(state).map_or(Ok(None), |steps| attempt(budget, steps, &hash));
        let mut found = look(self);
        if found.is_none() && self.misses < MOST_MISSES && self.fills < MOST_FILLS {
            found = hashed_first(self)?;
        }
        let mut slack = 1;
        while found.is_none() && self.misses < MOST_MISSES && self.fills < MOST_FILLS {
            let Some((form, region)) = self.plan(solver, position, slack, budget)? else {
                self.misses += 1;
                break;
            };
            let cost = region.cost(&form);
            let patience = ((cost * TRIAL_SHARE).max(cost.min(QUICK_TRIAL)) / CELLS_PER_HASHED) as usize;
            if patience > self.patience.max(SMALL) {
                self.patience = patience;
                if let Some(found) = hashed_first(self)? {
                    return Ok(Some(found));
                }
            }
            let method = self.fill(solver, form, &region, budget)?;
            found = look(self).inspect(|_| solver.using(method));
            self.misses += usize::from(found.is_none());
            if !region.is_guess {
                break;
            }
            slack *= 4;
        }
        Ok(found)
    }

    fn fill(
        &mut self,
        solver: &Solver,
        form: Rc<Form>,
        region: &Region,
        budget: &Budget,
    ) -> Result<MethodName, Stop> {
        self.filled = None;
        let filled = Filled::new(&solver.game, form, region, budget);
        budget.report(0, 0);
        (self.fills, self.hashed) = (self.fills + 1, solver.general.borrow().size());
        match filled {
            Ok(filled) => {
                let has_cycles = self.filled.insert(filled).has_cycles;
                return Ok(if has_cycles { MethodName::DenseRetrograde } else { MethodName::Sweep });
            }
            Err(Setback::Stop(stop @ (Stop::Steps(_) | Stop::Seconds(_) | Stop::Cancelled))) => {
                return Err(stop);
            }
            Err(_) => self.misses = MOST_MISSES,
        }
        Ok(MethodName::Sweep)
    }

    fn plan(
        &mut self,
        solver: &Solver,
        position: &Position,
        slack: i128,
        budget: &Budget,
    ) -> Result<Option<(Rc<Form>, Region)>, Fault> {
        let Some((form, coordinates)) = solver.form(position, budget)? else { return Ok(None) };
        if self.form.as_ref().is_none_or(|(old, _)| !Rc::ptr_eq(old, &form)) {
            let folded = fold::folded(&form).filter(|_| !solver.game.layout.ordered);
            self.form = Some((Rc::clone(&form), folded.map_or_else(|| Rc::clone(&form), Rc::new)));
        }
        let form = self.form.as_ref().map_or(form, |(_, own)| Rc::clone(own));
        budget.spend(2000 * form.moves.len() as u64)?;
        let earlier = self.filled.as_ref().filter(|filled| Rc::ptr_eq(&filled.form, &form));
        let wider = earlier.map(|filled| widened(&form, &filled.grid.region, &coordinates));
        let regions = wider.into_iter().chain([Extents::at(&coordinates)]);
        let region = regions
            .filter_map(|starts| Region::around(&form, starts, slack))
            .find(|region| is_worthwhile(solver, &form, region, budget));
        Ok(region.map(|region| (form, region)))
    }
}

/// The starts of a region that proved too small, with as much room again where it fell short.
fn widened(form: &Form, earlier: &Region, coordinates: &[i64]) -> Extents {
    let mut starts = Extents::at(coordinates);
    for &dimension in &form.kept {
        let (wanted, had) = (starts.dimensions[dimension], earlier.extents.dimensions[dimension]);
        let mut side = wanted.hull(earlier.starts.dimensions[dimension]);
        if wanted.low < had.low {
            // A pile of 0 is not made larger by multiplying, which can leave the others without a bound.
            side.low = side.low.min((had.low - had.width()).max(1));
        } else if wanted.high > had.high {
            side = side.hull(Extent::point(had.high + had.width()));
        }
        starts.dimensions[dimension] = side.meet(form.dimensions.extents[dimension]);
    }
    starts
}

fn is_worthwhile(solver: &Solver, form: &Form, region: &Region, budget: &Budget) -> bool {
    let piles = form.kept.iter().filter(|&&kept| form.is_pile(kept));
    let widths: Vec<f64> = piles.map(|&pile| region.extents.dimensions[pile].width() as f64).collect();
    // The hash table keeps only one order of piles whose order does not matter.
    let sorted = sorted_positions(widths.len(), widths.iter().copied().fold(0.0, f64::max) as i64);
    let orders = if solver.game.layout.ordered { 1.0 } else { widths.iter().product::<f64>() / sorted };
    let beats_hashing = orders < CELLS_PER_HASHED || solver.approach != Approach::Best;
    // A target on the total leaves only a corner of the box live.
    let corner = (1..=widths.len().min(3)).product::<usize>() as f64;
    // A set beside another `var` is mostly a trail and its last stop, and few of the subsets are trails.
    let has = |kind: fn(&Dimension) -> bool| form.kept.iter().any(|&kept| kind(&form.dimensions.all[kept]));
    let is_trail = has(|kind| matches!(kind, Dimension::Member { .. }))
        && has(|kind| matches!(kind, Dimension::Item { .. }));
    let most = match is_trail || (region.is_guess && solver.game.may_be_endless()) {
        true => LARGEST_GUESS,
        false => corner * budget.limits().positions as f64,
    };
    beats_hashing && region.cells() <= most
}
