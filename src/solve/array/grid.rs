//! Which cell each position of a region has, row after row.

use std::ops::Range;

use rayon::prelude::*;

use super::cell::Cell;
use super::program::Program;
use super::region::Region;
use super::setback::Setback;
use super::tabulate::{PLACE, ROW};
use crate::budget::{Budget, Meter, Room, Stop};
use crate::solve::form::{LANES, Lanes, Mask};

/// The first cell belongs to no position, and stands for a move that cannot be made.
pub const NOWHERE: u32 = 0;
/// Rows are measured for so many places at a time, and on every core if there are more.
const CELLS_AT_ONCE: usize = 1 << 23;

#[derive(Clone, Copy)]
pub struct Row {
    /// Where its cells begin.
    pub start: u32,
    /// The places that have cells.
    pub first: u32,
    pub end: u32,
}

impl Row {
    #[inline]
    pub fn places(self) -> Range<usize> {
        self.first as usize..self.end as usize
    }

    #[inline]
    pub fn cells(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.places().len()
    }

    #[inline]
    pub fn cell(self, place: i64) -> Option<u32> {
        let step = place.wrapping_sub(self.first.into()) as u64;
        (step < u64::from(self.end - self.first)).then(|| self.start + step as u32)
    }

    /// The first place of each stretch that is worked on at once.
    pub fn bases(self) -> impl Iterator<Item = usize> {
        let first =
            if self.first < self.end { self.first as usize / LANES * LANES } else { self.end as usize };
        (first..self.end as usize).step_by(LANES)
    }
}

pub struct Grid {
    pub region: Region,
    pub rows: Vec<Row>,
    /// How many cells there are.
    pub size: usize,
    /// How many positions lie between the first and the last live one of each row.
    pub positions: usize,
    _room: Room,
}

/// Turns the lanes to a stretch of a row.
pub fn turn_to(lanes: &mut Lanes, region: &Region, row: usize, base: usize) {
    region.set_row(row, &mut lanes.numbers.dimensions);
    (lanes.numbers[ROW], lanes.numbers[PLACE]) = (row as i64, base as i64);
}

pub fn lanes_for(region: &Region, budget: &Budget) -> Lanes {
    Lanes::new(vec![0; region.extents.dimensions.len()], PLACE, budget)
}

/// From the first live place of a row to the last.
fn live_part(
    region: &Region,
    program: &Program,
    row: usize,
    lanes: &mut Lanes,
    meter: &mut Meter,
) -> Result<Range<usize>, Stop> {
    let (width, mut live) = (region.width(), None::<Range<usize>>);
    for base in (0..width).step_by(LANES) {
        turn_to(lanes, region, row, base);
        let all = Mask::of(0..LANES.min(width - base));
        let found = program.ends.iter().fold(all, |left, (end, _)| left - lanes.mask(end, left)).hull();
        if !found.is_empty() {
            live = Some(live.map_or(base + found.start, |live| live.start)..base + found.end);
        }
        meter.tick(32)?;
    }
    lanes.check()?;
    Ok(live.unwrap_or_default())
}

impl Grid {
    /// A row is kept only as far as it is live, unless the program reads the rest too.
    pub fn new<C: Cell>(region: &Region, program: &Program, budget: &Budget) -> Result<Grid, Setback> {
        let (count, width, mut room) = (region.rows(), region.width(), budget.room());
        let keeps_all = program.has_ranges() || !program.repeated.is_empty();
        let bytes = |cells: u64| 2 * count as u64 * size_of::<Row>() as u64 + cells * size_of::<C>() as u64;
        room.resize(0, bytes(if keeps_all { region.cells() as u64 } else { 0 }))?;
        let (mut rows, mut size, mut positions) = (Vec::with_capacity(count), 1, 0);
        let (tools, at_once) =
            (|| (lanes_for(region, budget), Meter::new(budget)), CELLS_AT_ONCE.div_ceil(width));
        for first in (0..count).step_by(at_once) {
            let numbers = first..count.min(first + at_once);
            let live_part =
                |(lanes, meter): &mut (Lanes, Meter), row| live_part(region, program, row, lanes, meter);
            let live: Result<Vec<Range<usize>>, Stop> = if count > at_once {
                numbers.into_par_iter().with_min_len(at_once.div_ceil(8)).map_init(tools, live_part).collect()
            } else {
                let mut tools = tools();
                numbers.map(|row| live_part(&mut tools, row)).collect()
            };
            for live in live? {
                let kept = if keeps_all { 0..width } else { live.clone() };
                rows.push(Row { start: size as u32, first: kept.start as u32, end: kept.end as u32 });
                (size, positions) = (size + kept.len() as u64, positions + live.len());
            }
            if size > i32::MAX as u64 {
                return Err(Setback::Unsuited);
            }
            room.resize(positions as u64, bytes(size))?;
        }
        Ok(Grid { region: region.clone(), rows, size: size as usize, positions, _room: room })
    }

    pub fn cell(&self, coordinates: &[i64]) -> Option<usize> {
        let (row, place) = self.region.find(coordinates)?;
        Some(self.rows[row].cell(place as i64)? as usize)
    }
}
