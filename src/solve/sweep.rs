//! Values a grid in one pass, row by row, for games whose moves all lead the same way. No edges are stored.

use super::cell::{Cell, Setback, valued};
use super::ends::Ends;
use super::grid::{Grid, MoveTable, Row};
use super::region::{Region, bare};
use super::steps::Tried;
use crate::budget::{Budget, Meter};
use crate::game::{Game, Mover};
use crate::rules::{Fault, Position};

/// How each move is worked out. The numbers are places among the moves as `Tried::all` gives them.
#[derive(Default)]
pub struct Roles {
    /// The piles of each move that takes any amount. A running minimum stands for all its successors.
    rays: Vec<Vec<usize>>,
    /// Those of the last pile alone: one table serves every row.
    tabled: Vec<usize>,
    /// Those that do the same all along a row.
    by_row: Vec<usize>,
    by_cell: Vec<usize>,
}

impl Roles {
    pub fn of(game: &Game, region: &Region) -> Roles {
        let (mut roles, last) = (Roles::default(), region.leading().len());
        let falls = |&pile: &usize| region.sides[pile].low == 0 && !region.sides[pile].rises;
        for (index, tried) in Tried::all(&game.rules.moves, last + 1).enumerate() {
            match tried.ray() {
                Some(piles) if piles.iter().all(falls) => roles.rays.push(piles),
                _ if last == 0 => roles.by_cell.push(index),
                _ if tried.only_pile() == Some(last) => roles.tabled.push(index),
                _ if tried.ignores(last) => roles.by_row.push(index),
                _ => roles.by_cell.push(index),
            }
        }
        roles
    }

    /// Whether some move needs the evaluator for every cell.
    pub fn is_slow(&self) -> bool {
        !self.by_cell.is_empty()
    }
}

/// A move that takes any amount from some leading pile.
struct Ray<C> {
    leading: Vec<usize>,
    /// Whether it takes from the last pile too.
    slants: bool,
    /// How many rows back its shortest move leads.
    rows: usize,
    /// For each cell of so many rows, the least of it and all that the move reaches from it.
    least: Vec<C>,
}

struct Sweep<'a, C> {
    grid: Grid<C>,
    ends: Ends<'a>,
    mover: Mover<'a>,
    roles: Roles,
    table: MoveTable,
    /// Whether the last pile alone can lose any amount.
    takes_any: bool,
    stuck: C,
    here: Position,
    /// The moves to be tried cell by cell in the present row.
    by_cell: Vec<usize>,
    /// The present row by the table's slots, each of its cells' best successor so far, and a part of another row.
    own: Vec<C>,
    best: Vec<C>,
    other: Vec<C>,
    meter: Meter,
}

pub fn sweep<C: Cell>(
    game: &Game,
    start: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<Grid<C>, Setback> {
    let (count, width, last) = (region.rows() as usize, region.last().width(), region.leading().len());
    let moves = bare(game, Tried::all(&game.rules.moves, last + 1).map(Tried::alone).collect(), budget)?;
    let (mut ends, mut mover) = (Ends::from(&game.rules, start, budget)?, Mover::new(&moves, budget));
    let (grid, roles) = (Grid::new(region, &mut ends, budget)?, Roles::of(game, region));
    let table = MoveTable::new(&mut mover, &roles.tabled, region, last, budget)?;
    let (mut room, mut rays, mut spare_cells) = (budget.room(), Vec::new(), 3 * table.slots() as u64);
    room.resize(0, spare_cells * size_of::<C>() as u64)?;
    for piles in roles.rays.iter().filter(|piles| piles[0] < last) {
        let leading: Vec<usize> = piles.iter().copied().filter(|&pile| pile < last).collect();
        let rows = leading.iter().map(|&pile| region.stride(pile)).sum();
        spare_cells += rows as u64 * width as u64;
        room.resize(0, spare_cells * size_of::<C>() as u64)?;
        rays.push(Ray {
            slants: leading.len() < piles.len(),
            leading,
            rows,
            least: vec![C::ILLEGAL; rows * width],
        });
    }
    let mut sweep = Sweep {
        grid,
        ends,
        mover,
        takes_any: roles.rays.iter().any(|piles| piles[0] == last),
        roles,
        stuck: C::ended(game.rules.last_move()),
        here: Position::of_piles(vec![0; last + 1]),
        by_cell: Vec::new(),
        own: vec![C::ILLEGAL; table.slots()],
        best: vec![C::ILLEGAL; width],
        other: Vec::new(),
        table,
        meter: Meter::new(budget),
    };
    for turn in 0..count {
        if turn % 64 == 0 {
            budget.report(turn as u64, count as u64);
        }
        sweep.row(turn, &mut rays)?;
    }
    Ok(sweep.grid)
}

#[inline]
fn lower<C: Cell>(best: &mut [C], others: &[C]) {
    best.iter_mut().zip(others).for_each(|(best, &other)| *best = other.min(*best));
}

impl<C: Cell> Sweep<'_, C> {
    /// Values the row whose turn it is: a pile that rises is taken from its highest value down.
    fn row(&mut self, turn: usize, rays: &mut [Ray<C>]) -> Result<(), Setback> {
        let (region, last) = (&self.grid.region, self.here.piles.len() - 1);
        let (leading, width) = (&mut self.here.piles[..last], region.last().width());
        region.piles_of(turn, leading);
        for (pile, side) in leading.iter_mut().zip(&region.sides).filter(|(_, side)| side.rises) {
            *pile = side.high - (*pile - side.low);
        }
        let row = self.grid.rows[region.row_of(leading).ok_or(Setback::Unsuited)?];
        self.meter.tick(8 + (1 + rays.len() as u64) * width as u64 / 16)?;
        if row.length == 0 && rays.is_empty() {
            return Ok(());
        }
        self.grid.read_for(&self.table, &mut self.ends, leading, &mut self.own)?;
        self.best[row.places()].fill(C::ILLEGAL);
        for ray in &mut *rays {
            let least = &mut ray.least[turn % ray.rows * width..][..width];
            if ray.leading.iter().any(|&pile| leading[pile] == 0) {
                least.fill(C::ILLEGAL);
            } else if ray.slants {
                least.copy_within(..width - 1, 1);
                least[0] = C::ILLEGAL;
            }
            lower(&mut self.best[row.places()], &least[row.places()]);
        }
        if row.length > 0 {
            self.see_other_rows(row)?;
            self.along(row)?;
            self.grid.cells[row.cells()].copy_from_slice(&self.own[row.places()]);
        }
        rays.iter_mut().for_each(|ray| lower(&mut ray.least[turn % ray.rows * width..][..width], &self.own));
        Ok(())
    }

    fn see_other_rows(&mut self, row: Row) -> Result<(), Fault> {
        let Sweep { grid, ends, mover, roles, here, by_cell, best, other, meter, .. } = self;
        let (side, last) = (grid.region.last(), here.piles.len() - 1);
        by_cell.clone_from(&roles.by_cell);
        if roles.by_row.is_empty() {
            return Ok(());
        }
        other.resize(row.length as usize, C::ILLEGAL);
        let best = &mut best[row.places()];
        here.piles[last] = side.high;
        let first = side.low + i64::from(row.first);
        mover.each_of(roles.by_row.iter().copied(), here, &mut |arrival| {
            let (leading, shift) = (&arrival.after.piles[..last], arrival.after.piles[last] - side.high);
            if leading != &here.piles[..last] {
                grid.read(ends, leading, first + shift, other)?;
                lower(best, other);
                meter.tick(4 + u64::from(row.length) / 16)?;
            } else if !by_cell.contains(&arrival.rule) {
                by_cell.push(arrival.rule);
            }
            Ok(true)
        })?;
        Ok(())
    }

    /// Adds the moves within the row, and so values its cells.
    fn along(&mut self, row: Row) -> Result<(), Setback> {
        /// A row can be long enough to need polling.
        const PART: usize = 1 << 14;
        let (places, rises) = (row.places(), self.grid.region.last().rises);
        let before = if self.takes_any { &self.own[..places.start] } else { &[] };
        let mut least = before.iter().copied().min().unwrap_or(C::ILLEGAL);
        for done in (0..places.len()).step_by(PART) {
            let steps = done..places.len().min(done + PART);
            self.meter.tick(steps.len() as u64 * (1 + self.table.runs_per_place()) / 4)?;
            for step in steps {
                let place = if rises { places.end - 1 - step } else { places.start + step };
                let mut cell = self.own[place];
                if cell == C::OPEN {
                    let mut best = self.best[place].min(least);
                    for &(from, to) in self.table.runs(place) {
                        best = best.min(self.own[from as usize]);
                        if to - from > 1 {
                            best = least_of(&self.own[from as usize..to as usize], best);
                        }
                    }
                    if !self.by_cell.is_empty() {
                        best = best.min(self.best_by_cell(place)?);
                    }
                    cell = valued(best, self.stuck)?;
                    self.own[place] = cell;
                }
                if self.takes_any {
                    least = least.min(cell);
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn best_by_cell(&mut self, place: usize) -> Result<C, Fault> {
        let Sweep { grid, ends, mover, here, by_cell, own, .. } = self;
        let (side, last, mut best) = (grid.region.last(), here.piles.len() - 1, C::ILLEGAL);
        here.piles[last] = side.low + place as i64;
        mover.each_of(by_cell.iter().copied(), here, &mut |arrival| {
            let piles = &arrival.after.piles[..];
            let cell = match side.place(piles[last]) {
                Some(place) if piles[..last].iter().eq(&here.piles[..last]) => Some(own[place]),
                _ => grid.get(piles),
            };
            best = best
                .min(cell.map_or_else(|| ends.status(piles).map(|status| C::of(status, C::OUTSIDE)), Ok)?);
            Ok(true)
        })?;
        Ok(best)
    }
}

#[inline(never)]
fn least_of<C: Cell>(cells: &[C], least: C) -> C {
    cells.iter().fold(least, |least, &cell| least.min(cell))
}
