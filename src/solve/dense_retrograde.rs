//! Retrograde analysis on a grid, for games with cycles. Each pile's table of moves is inverted; no edges are stored.

use super::cell::{Cell, Setback, valued};
use super::ends::Ends;
use super::grid::{Grid, MoveTable};
use super::region::{Region, bare};
use super::steps::Tried;
use crate::budget::{Budget, Meter, Room};
use crate::game::{Game, Mover};
use crate::rules::Position;

/// A row, and a place in it.
type Spot = (u32, u32);

/// For each place on a side, the places that have a move to it.
struct Sources {
    ends: Vec<usize>,
    places: Vec<u32>,
    _room: Room,
}

struct Analysis<C> {
    grid: Grid<C>,
    /// How many of a cell's successors are not known to be won; 0 once it is valued itself.
    open: Vec<u16>,
    /// The cells whose games are as long as those now being valued, and those one ply longer.
    layers: [Vec<Spot>; 2],
    room: Room,
    meter: Meter,
}

/// Every move must read and change one pile.
pub fn solve<C: Cell>(
    game: &Game,
    start: &Position,
    region: &Region,
    budget: &Budget,
) -> Result<Grid<C>, Setback> {
    let tried = || Tried::all(&game.rules.moves, region.sides.len());
    let owners: Vec<usize> = tried().map(Tried::only_pile).collect::<Option<_>>().ok_or(Setback::Unsuited)?;
    let moves = bare(game, tried().map(Tried::alone).collect(), budget)?;
    let (mut ends, mut mover) = (Ends::from(&game.rules, start, budget)?, Mover::new(&moves, budget));
    let (mut tables, mut sources) = (Vec::new(), Vec::new());
    for (pile, side) in region.sides.iter().enumerate() {
        let rules: Vec<usize> = (0..owners.len()).filter(|&rule| owners[rule] == pile).collect();
        tables.push(MoveTable::new(&mut mover, &rules, region, pile, budget)?);
        sources.push(Sources::of(&tables[pile], side.width(), budget)?);
    }
    let (grid, mut room) = (Grid::new(region, &mut ends, budget)?, budget.room());
    room.resize(0, 2 * grid.cells.len() as u64)?;
    let (open, layers) = (vec![0; grid.cells.len()], Default::default());
    let mut analysis = Analysis { grid, open, layers, room, meter: Meter::new(budget) };
    analysis.count_moves(&tables, &mut ends, C::ended(game.rules.last_move()))?;
    analysis.work_back(&sources, budget)?;
    let mut grid = analysis.grid;
    grid.cells.iter_mut().for_each(|cell| *cell = if *cell == C::OPEN { C::DRAW } else { *cell });
    Ok(grid)
}

impl Sources {
    fn of(table: &MoveTable, width: usize, budget: &Budget) -> Result<Sources, Setback> {
        let moves = || {
            (0..width).flat_map(|from| table.targets(from).filter(|&to| to < width).map(move |to| (from, to)))
        };
        let (mut ends, mut room) = (vec![0; width + 2], budget.room());
        let count: u64 =
            (0..width).flat_map(|from| table.runs(from)).map(|run| u64::from(run.1 - run.0)).sum();
        room.resize(0, 8 * width as u64 + 4 * count)?;
        moves().for_each(|(_, to)| ends[to + 2] += 1);
        (2..ends.len()).for_each(|place| ends[place] += ends[place - 1]);
        let mut places = vec![0; ends[width + 1]];
        for (from, to) in moves() {
            places[ends[to + 1]] = from as u32;
            ends[to + 1] += 1;
        }
        Ok(Sources { ends, places, _room: room })
    }

    #[inline]
    fn to(&self, place: usize) -> &[u32] {
        &self.places[self.ends[place]..self.ends[place + 1]]
    }
}

/// A drawn end counts as open for good: whoever can move there is never lost.
#[inline]
fn see<C: Cell>((best, open): (&mut C, &mut u32), successor: C) {
    let is_open = successor == C::OPEN || successor == C::DRAW;
    *best = if is_open { C::ILLEGAL } else { successor }.min(*best);
    *open += u32::from(is_open);
}

impl<C: Cell> Analysis<C> {
    /// Finds the cells that have no move, and those that their finished successors decide.
    fn count_moves(&mut self, tables: &[MoveTable], ends: &mut Ends, stuck: C) -> Result<(), Setback> {
        let region = self.grid.region.clone();
        let (last, side) = (region.leading().len(), region.last());
        let (mut leading, mut own) = (vec![0; last], vec![C::ILLEGAL; tables[last].slots()]);
        let (mut best, mut counts, mut other) = (Vec::new(), Vec::new(), Vec::new());
        // Until all are counted, the cells have to stay open.
        let mut wins = Vec::new();
        for (index, &row) in self.grid.rows.iter().enumerate().filter(|(_, row)| row.length > 0) {
            region.piles_of(index, &mut leading);
            let length = row.length as usize;
            (best, counts) = (refilled(best, length, C::ILLEGAL), refilled(counts, length, 0));
            other.resize(length, C::ILLEGAL);
            for (pile, table) in tables[..last].iter().enumerate() {
                let value = leading[pile];
                for slot in table.targets((value - region.sides[pile].low) as usize) {
                    leading[pile] = table.pile(slot);
                    self.grid.read(ends, &leading, side.low + i64::from(row.first), &mut other)?;
                    best.iter_mut().zip(&mut counts).zip(&other).for_each(|(seen, &cell)| see(seen, cell));
                    self.meter.tick(4 + length as u64 / 8)?;
                }
                leading[pile] = value;
            }
            self.grid.read_for(&tables[last], ends, &leading, &mut own)?;
            for (step, place) in row.places().enumerate().filter(|&(_, place)| own[place] == C::OPEN) {
                let (mut best, mut count) = (best[step], counts[step]);
                tables[last].targets(place).for_each(|slot| see((&mut best, &mut count), own[slot]));
                self.meter.tick(1 + u64::from(count) / 4)?;
                if best < C::DRAW || count == 0 {
                    let layer = usize::from(best != C::ILLEGAL);
                    valued(best, stuck)?;
                    self.layers[layer].push((index as u32, place as u32));
                    wins.extend((layer == 1).then_some(best < C::DRAW));
                } else {
                    self.open[row.offset + step] = count.try_into().map_err(|_| Setback::Unsuited)?;
                }
            }
            self.room.resize(0, self.bytes())?;
        }
        let (won, lost) = (valued(C::LOST, stuck)?, valued(C::WON, stuck)?);
        let values = wins.into_iter().map(|wins| if wins { won } else { lost });
        let valued = self.layers[0].iter().map(|spot| (spot, stuck)).chain(self.layers[1].iter().zip(values));
        for (&(row, place), value) in valued {
            let row = self.grid.rows[row as usize];
            self.grid.cells[row.offset + (place - row.first) as usize] = value;
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        2 * self.open.len() as u64 + 12 * self.layers.iter().map(|layer| layer.capacity() as u64).sum::<u64>()
    }

    /// Shorter games are settled first, so that the winner hurries and the loser delays.
    fn work_back(&mut self, sources: &[Sources], budget: &Budget) -> Result<(), Setback> {
        let region = self.grid.region.clone();
        let last = region.leading().len();
        let strides: Vec<usize> = (0..last).map(|pile| region.stride(pile)).collect();
        let mut done = 0;
        while self.layers.iter().any(|layer| !layer.is_empty()) {
            let Analysis { grid: Grid { rows, cells, .. }, open, layers: [layer, next], meter, .. } = self;
            for &(row, place) in &*layer {
                let (row, place) = (row as usize, place as usize);
                let value = cells[rows[row].offset + place - rows[row].first as usize];
                let (before, is_lost) = (value.before().ok_or(Setback::Narrow)?, value < C::DRAW);
                let mut offer = |row: usize, place: usize| {
                    if let Some(cell) = rows[row].cell(place).filter(|&cell| open[cell] > 0) {
                        open[cell] = if is_lost { 0 } else { open[cell] - 1 };
                        if open[cell] == 0 {
                            cells[cell] = before;
                            next.push((row as u32, place as u32));
                        }
                    }
                };
                let (mut rest, mut steps) = (row, sources[last].to(place).len());
                sources[last].to(place).iter().for_each(|&from| offer(row, from as usize));
                for (sources, &stride) in sources.iter().zip(&strides) {
                    let own = if stride == 1 { rest } else { rest / stride };
                    rest -= own * stride;
                    steps += sources.to(own).len();
                    for &from in sources.to(own) {
                        offer(row - own * stride + from as usize * stride, place);
                    }
                }
                meter.tick(1 + steps as u64 / 2)?;
            }
            done += layer.len() as u64;
            layer.clear();
            self.layers.swap(0, 1);
            self.room.resize(0, self.bytes())?;
            budget.report(done, self.open.len() as u64);
        }
        Ok(())
    }
}

fn refilled<T: Copy>(mut items: Vec<T>, length: usize, item: T) -> Vec<T> {
    items.clear();
    items.resize(length, item);
    items
}
