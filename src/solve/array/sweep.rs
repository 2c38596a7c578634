//! Fills an array from its first cell to its last. No moves are stored.
//!
//! If every move leads to an earlier cell, once is enough. Otherwise it goes round until nothing changes. A cell is a
//! draw until a win or a loss is forced, and no game is ever put down as shorter than it is, so the cells that no
//! longer change are exact.

use std::ops::Range;

use rayon::prelude::*;

use super::cell::Cell;
use super::grid::{Grid, NOWHERE, lanes_for};
use super::program::Program;
use super::repeated::Repeated;
use super::setback::Setback;
use super::settle::Settler;
use super::stretch::{Stretch, Trial};
use crate::budget::{Budget, Meter};
use crate::solve::form::{LANES, Lanes, Mask};

/// An array of so many cells is worth the other cores, which take at most so many stretches at a time.
const LARGE: usize = 1 << 22;
const BATCH: usize = 256;
/// A batch holds its moves until it is written, so they must be few.
const FEW_MOVES: f64 = 256.0;
const MOVES_PER_BATCH: f64 = 4096.0;
/// After so many rounds, a change sends the work back so many stretches, to those that read it.
const PLAIN_ROUNDS: usize = 4;
const RETURN: usize = 128;
/// With more work than so many whole rounds, the general method is quicker.
const MOST_ROUNDS: usize = 64;

/// A row, and the first place of a stretch of it.
type Spot = (u32, u32);

struct Sweep<'a, C> {
    grid: &'a Grid,
    program: &'a Program,
    repeated: &'a Repeated,
    stuck: C,
    budget: &'a Budget,
}

/// Gives the cells, and whether some move led to a later one.
pub fn sweep<C: Cell>(
    grid: &Grid,
    program: &Program,
    stuck: C,
    budget: &Budget,
) -> Result<(Vec<C>, bool), Setback> {
    let repeated = Repeated::of(program, &grid.region, budget)?;
    let spots = grid
        .rows
        .iter()
        .zip(0..)
        .flat_map(|(row, number)| row.bases().map(move |base| (number, base as u32)));
    let spots: Vec<Spot> = spots.collect();
    let sweep = Sweep { grid, program, repeated: &repeated, stuck, budget };
    let mut cells = vec![C::default(); grid.size];
    cells[NOWHERE as usize] = C::ILLEGAL;
    let has_cycles = sweep.first_round(&mut cells, &spots)?;
    if has_cycles {
        sweep.until_still(&mut cells, &spots)?;
    }
    Ok((cells, has_cycles))
}

impl<C: Cell> Sweep<'_, C> {
    fn cells(&self, (row, base): Spot) -> Range<usize> {
        let row = self.grid.rows[row as usize];
        let cell = |place: u32| (row.start + place.clamp(row.first, row.end) - row.first) as usize;
        cell(base)..cell(base + LANES as u32)
    }

    fn tools(&self) -> (Lanes, Meter) {
        (lanes_for(&self.grid.region, self.budget), Meter::new(self.budget))
    }

    fn try_moves(
        &self,
        (stretch, spot): (&mut Stretch<C>, Spot),
        cells: Option<&[C]>,
        (lanes, meter): &mut (Lanes, Meter),
    ) -> Result<(), Setback> {
        let mut trial = Trial { grid: self.grid, cells, lanes, meter };
        trial.begin(stretch, &self.program.ends, spot.0 as usize, spot.1 as usize);
        // What is found for the ended lanes among the live ones is not used, but one run is quicker than many.
        let live = Mask::of(stretch.live.hull());
        for (number, each) in self.program.moves.iter().enumerate() {
            trial.add(stretch, number, each, live)?;
        }
        for each in &self.program.repeated {
            trial.add(stretch, 0, each, live & self.repeated.leaving[spot.1 as usize / LANES])?;
        }
        Ok(trial.lanes.check()?)
    }

    fn first_round(&self, cells: &mut [C], spots: &[Spot]) -> Result<bool, Setback> {
        let mut settler = Settler::new(self.program, self.repeated, self.grid, self.stuck, self.budget)?;
        let mut has_cycles = false;
        let mut settle = |cells: &mut [C], stretch: &mut Stretch<C>| {
            self.budget.report(stretch.cells().end as u64, cells.len() as u64);
            has_cycles |= settler.settle(cells, stretch, false)?;
            if has_cycles && C::COUNTS_POINTS { Err(Setback::Unsuited) } else { Ok(()) }
        };
        let is_narrow =
            self.program.breadth <= FEW_MOVES && self.program.moves.iter().all(|each| each.shared.is_none());
        if cells.len() >= LARGE && is_narrow && rayon::current_num_threads() > 1 {
            rayon::scope(|_| self.on_every_core(cells, spots, &mut settle))?;
        } else {
            let (mut tools, mut stretch) = (self.tools(), Stretch::default());
            for &spot in spots {
                self.try_moves((&mut stretch, spot), Some(cells), &mut tools)?;
                settle(cells, &mut stretch)?;
            }
        }
        Ok(has_cycles)
    }

    /// One core writes a batch while the others try the moves of the next.
    fn on_every_core(
        &self,
        cells: &mut [C],
        spots: &[Spot],
        settle: &mut (impl FnMut(&mut [C], &mut Stretch<C>) -> Result<(), Setback> + Send),
    ) -> Result<(), Setback> {
        // Memory is slow to write for the first time, and that can be shared too.
        cells[1..].par_chunks_mut(1 << 18).for_each(|cells| cells.fill(C::default()));
        let size = BATCH.min((MOVES_PER_BATCH / self.program.breadth) as usize);
        let (mut waiting, mut next): (Vec<Stretch<C>>, Vec<Stretch<C>>) = Default::default();
        for batch in spots.chunks(size).chain([&[][..]]) {
            if let (Some(first), Some(last)) = (waiting.first(), waiting.last()) {
                let unready = first.cells().start..last.cells().end;
                let stretches = waiting.par_iter_mut().with_min_len(size / 8);
                stretches.for_each(|stretch| stretch.follow_links(cells, &unready));
            }
            next.resize_with(batch.len(), Stretch::default);
            let spots = next.par_iter_mut().zip(batch.par_iter().copied()).with_min_len(size / 8);
            let (settled, tried) = rayon::join(
                || waiting.iter_mut().try_for_each(|stretch| settle(cells, stretch)),
                || spots.try_for_each_init(|| self.tools(), |tools, both| self.try_moves(both, None, tools)),
            );
            settled.and(tried)?;
            std::mem::swap(&mut waiting, &mut next);
        }
        Ok(())
    }

    fn until_still(&self, cells: &mut [C], spots: &[Spot]) -> Result<(), Setback> {
        let mut room = self.budget.room();
        room.resize(0, 160 * spots.len() as u64)?;
        let mut history = History::new(spots.len(), cells.len());
        let (mut tools, mut stretch, mut old) = (self.tools(), Stretch::default(), Vec::new());
        // What a range has read is not noted, so with ranges every round is a whole one.
        let is_noted = !self.program.has_ranges();
        for round in 1.. {
            let mut settler = Settler::new(self.program, self.repeated, self.grid, self.stuck, self.budget)?;
            let (returns, mut next, mut is_still) = (is_noted && round >= PLAIN_ROUNDS, 0, true);
            while let Some(&spot) = spots.get(next) {
                next += 1;
                tools.1.tick(2)?;
                if is_noted && history.is_fresh(next - 1) {
                    continue;
                } else if history.time as usize > MOST_ROUNDS * (spots.len() + 16) {
                    return Err(Setback::Unsuited);
                }
                let own = self.cells(spot);
                self.try_moves((&mut stretch, spot), Some(cells), &mut tools)?;
                stretch
                    .reads
                    .extend((!self.repeated.is_empty()).then(|| self.grid.rows[spot.0 as usize].cells()));
                history.note_reads(next - 1, &stretch.reads);
                cells[own.clone()].clone_into(&mut old);
                settler.settle(cells, &mut stretch, returns)?;
                if cells[own.clone()] != old {
                    history.note_change(own);
                    is_still = false;
                    next = if returns { next.saturating_sub(RETURN) } else { next };
                }
            }
            if is_still {
                break;
            }
        }
        Ok(())
    }
}

/// When each block of cells last changed, and when each stretch last read which blocks.
struct History {
    time: u32,
    changed: Vec<u32>,
    read: Vec<Option<(u32, Vec<Range<u32>>)>>,
}

impl History {
    const BLOCK: usize = 256;
    /// A stretch that reads more blocks is simply done again.
    const MOST_BLOCKS: usize = 256;

    fn new(stretches: usize, cells: usize) -> History {
        History { time: 0, changed: vec![0; cells.div_ceil(History::BLOCK)], read: vec![None; stretches] }
    }

    fn blocks(cells: &Range<usize>) -> Range<u32> {
        (cells.start / History::BLOCK) as u32..cells.end.div_ceil(History::BLOCK) as u32
    }

    fn is_fresh(&self, stretch: usize) -> bool {
        self.read[stretch].as_ref().is_some_and(|(time, blocks)| {
            blocks.iter().cloned().flatten().all(|block| self.changed[block as usize] < *time)
        })
    }

    fn note_reads(&mut self, stretch: usize, reads: &[Range<usize>]) {
        self.time += 1;
        let blocks: Vec<Range<u32>> = reads.iter().map(History::blocks).collect();
        let is_short = blocks.iter().map(Range::len).sum::<usize>() <= History::MOST_BLOCKS;
        self.read[stretch] = is_short.then_some((self.time, blocks));
    }

    fn note_change(&mut self, cells: Range<usize>) {
        History::blocks(&cells).for_each(|block| self.changed[block as usize] = self.time);
    }
}
