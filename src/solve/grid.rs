//! A cell for each position of a region, in rows along the last pile. A row is kept only as far as it is live.

use super::cell::Cell;
use super::ends::{Ends, Status};
use super::region::{Region, Side};
use crate::budget::{Budget, Room, Stop};
use crate::game::Mover;
use crate::rules::{Fault, Position};

#[derive(Clone, Copy)]
pub struct Row {
    /// Where its cells begin.
    pub offset: usize,
    /// The place of its first cell along the last side.
    pub first: u32,
    pub length: u32,
}

impl Row {
    #[inline]
    pub fn cell(self, place: usize) -> Option<usize> {
        let step = place.wrapping_sub(self.first as usize);
        (step < self.length as usize).then(|| self.offset + step)
    }

    pub fn cells(self) -> std::ops::Range<usize> {
        self.offset..self.offset + self.length as usize
    }

    pub fn places(self) -> std::ops::Range<usize> {
        self.first as usize..(self.first + self.length) as usize
    }
}

pub struct Grid<C> {
    pub region: Region,
    pub rows: Vec<Row>,
    pub cells: Vec<C>,
    _room: Room,
}

impl<C: Cell> Grid<C> {
    /// Every live cell is open.
    pub fn new(region: &Region, ends: &mut Ends, budget: &Budget) -> Result<Grid<C>, Fault> {
        let (count, side, mut room) = (region.rows() as usize, region.last(), budget.room());
        let bytes = |cells: u64| count as u64 * size_of::<Row>() as u64 + cells * size_of::<C>() as u64;
        room.resize(0, bytes(0))?;
        let (mut rows, mut leading) = (Vec::with_capacity(count), vec![0; region.leading().len()]);
        let (mut size, mut has_gaps) = (0, Vec::new());
        for index in 0..count {
            region.piles_of(index, &mut leading);
            let spare = leading.iter().fold(region.most_total, |spare, &pile| spare.saturating_sub(pile));
            let high = if region.most_total == i64::MAX { side.high } else { side.high.min(spare) };
            let (mut pile, mut live, mut span) = (side.low, 0, None);
            while pile <= high {
                let (status, length) = ends.stretch(&leading, pile, 1, high - pile + 1)?;
                if status == Status::Live {
                    (live, span) =
                        (live + length, Some((span.map_or(pile, |(first, _)| first), pile + length)));
                }
                pile += length;
            }
            let (first, end) = span.unwrap_or((side.low, side.low));
            if live < end - first {
                has_gaps.push(index);
            }
            rows.push(Row { offset: size, first: (first - side.low) as u32, length: (end - first) as u32 });
            size += (end - first) as usize;
            if index % 256 == 0 || index + 1 == count || end - first > 1 << 16 {
                room.resize(size as u64, bytes(size as u64))?;
            }
        }
        let mut cells = vec![C::OPEN; size];
        for index in has_gaps {
            region.piles_of(index, &mut leading);
            let row = rows[index];
            judge(ends, &leading, side.low + i64::from(row.first), C::OPEN, &mut cells[row.cells()])?;
        }
        Ok(Grid { region: region.clone(), rows, cells, _room: room })
    }

    pub fn get(&self, piles: &[i64]) -> Option<C> {
        let (&last, leading) = piles.split_last().filter(|_| piles.len() == self.region.sides.len())?;
        let row = self.rows[self.region.row_of(leading)?];
        Some(self.cells[row.cell(self.region.last().place(last)?)?])
    }

    /// Copies a stretch of any row, whether or not it has cells.
    pub fn read(&self, ends: &mut Ends, leading: &[i64], first: i64, out: &mut [C]) -> Result<(), Fault> {
        let (mut from, mut to) = (0, 0);
        if let Some(row) = self.region.row_of(leading).map(|row| self.rows[row]) {
            let begins = (self.region.last().low + i64::from(row.first)).saturating_sub(first);
            let within = |place: i64| place.clamp(0, out.len() as i64) as usize;
            (from, to) = (within(begins), within(begins.saturating_add(row.length.into())));
            if from < to {
                let offset = row.offset + (from as i64 - begins) as usize;
                out[from..to].copy_from_slice(&self.cells[offset..][..to - from]);
            }
        }
        judge(ends, leading, first, C::OUTSIDE, &mut out[..from])?;
        judge(ends, leading, first.saturating_add(to as i64), C::OUTSIDE, &mut out[to..])
    }

    /// Copies all of a row that the table's moves can lead to, in the table's order.
    pub fn read_for(
        &self,
        table: &MoveTable,
        ends: &mut Ends,
        leading: &[i64],
        out: &mut [C],
    ) -> Result<(), Fault> {
        let (inside, mut out) = out.split_at_mut(table.side.width());
        self.read(ends, leading, table.side.low, inside)?;
        let mut beyond = &table.beyond[..];
        while let (Some(&first), Some(&last)) = (beyond.first(), beyond.last()) {
            let (status, length) = ends.stretch(leading, first, 1, (last - first).saturating_add(1))?;
            let count = if length == 1 { 1 } else { beyond.partition_point(|&pile| pile - first < length) };
            out[..count].fill(C::of(status, C::OUTSIDE));
            (beyond, out) = (&beyond[count..], &mut out[count..]);
        }
        Ok(())
    }
}

#[inline]
fn judge<C: Cell>(ends: &mut Ends, leading: &[i64], first: i64, live: C, out: &mut [C]) -> Result<(), Fault> {
    let mut done = 0;
    while done < out.len() {
        let (status, length) =
            ends.stretch(leading, first.saturating_add(done as i64), 1, (out.len() - done) as i64)?;
        out[done..][..length as usize].fill(C::of(status, live));
        done += length as usize;
    }
    Ok(())
}

/// Where the moves that read and change only one pile take it. A slot is a place on its side, or one past them all.
pub struct MoveTable {
    side: Side,
    /// The piles of the slots past the side, ascending.
    beyond: Vec<i64>,
    /// For each place, where its runs end.
    ends: Vec<u32>,
    /// Runs of slots.
    runs: Vec<(u32, u32)>,
    _room: Room,
}

impl MoveTable {
    pub fn new(
        mover: &mut Mover,
        rules: &[usize],
        region: &Region,
        pile: usize,
        budget: &Budget,
    ) -> Result<MoveTable, Fault> {
        let (side, mut room) = (region.sides[pile], budget.room());
        let (mut here, mut ends) = (Position::of_piles(vec![0; region.sides.len()]), vec![0]);
        let (mut runs, mut reached) = (Vec::<(u32, u32)>::new(), Vec::new());
        // Each run that stands for a pile outside the side, with that pile.
        let mut outside = Vec::new();
        for value in if rules.is_empty() { 0..0 } else { side.low..side.high + 1 } {
            here.piles[pile] = value;
            mover.each_of(rules.iter().copied(), &here, &mut |arrival| {
                reached.push(arrival.after.piles[pile]);
                if reached.len() % (1 << 16) == 0 {
                    budget.room().resize(0, 64 * reached.len() as u64)?;
                }
                Ok(true)
            })?;
            reached.sort_unstable();
            reached.dedup();
            let mut follows = None;
            for after in reached.drain(..) {
                let place = side.place(after).map(|place| place as u32);
                match (place, runs.last_mut()) {
                    (Some(_), Some(run)) if place == follows => run.1 += 1,
                    (Some(place), _) => runs.push((place, place + 1)),
                    (None, _) => {
                        outside.push((after, runs.len()));
                        runs.push((0, 0));
                    }
                }
                follows = place.map(|place| place + 1);
            }
            ends.push(u32::try_from(runs.len()).map_err(|_| Stop::Bytes(budget.limits().bytes))?);
            if value % 64 == 0 {
                room.resize(0, 8 * ends.len() as u64 + 16 * runs.len() as u64 + 40 * outside.len() as u64)?;
            }
        }
        outside.sort_unstable();
        let mut beyond = Vec::new();
        for (after, run) in outside {
            if beyond.last() != Some(&after) {
                beyond.push(after);
            }
            let end = (side.width() + beyond.len()) as u32;
            runs[run] = (end - 1, end);
        }
        Ok(MoveTable { side, beyond, ends, runs, _room: room })
    }

    pub fn slots(&self) -> usize {
        self.side.width() + self.beyond.len()
    }

    pub fn pile(&self, slot: usize) -> i64 {
        slot.checked_sub(self.side.width()).map_or(self.side.low + slot as i64, |past| self.beyond[past])
    }

    /// How many runs a place has, on average.
    pub fn runs_per_place(&self) -> u64 {
        (self.runs.len() / self.side.width()) as u64
    }

    /// The runs of slots that the moves from a place lead to.
    #[inline]
    pub fn runs(&self, place: usize) -> &[(u32, u32)] {
        match self.ends.get(place..place + 2) {
            Some(&[from, to]) => &self.runs[from as usize..to as usize],
            _ => &[],
        }
    }

    #[inline]
    pub fn targets(&self, place: usize) -> impl Iterator<Item = usize> {
        self.runs(place).iter().flat_map(|&(from, to)| from as usize..to as usize)
    }
}
