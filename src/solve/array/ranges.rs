//! The least of a range of cells, in a time that does not grow with the range.
//!
//! What is kept from one position to the next is a copy of the cells as they were. In a game with cycles it can be
//! out of date, which is as if the cells had been read earlier.

use rustc_hash::FxHashMap;

use super::cell::{Cell, lower};
use super::program::{RowMove, Span};
use crate::solve::form::{Lanes, Mask, Values};

/// The range that one move covers from each lane of a stretch.
pub struct Ranges {
    pub mover: usize,
    pub allowed: Mask,
    /// The nearest cell's row and place.
    pub row: usize,
    pub places: Values<'static>,
    /// The furthest cell's place, or else its row.
    pub furthest: Values<'static>,
    pub points: Values<'static>,
}

impl Ranges {
    pub fn of(mover: usize, each: &RowMove, allowed: Mask, points: &Values, lanes: &mut Lanes) -> Ranges {
        let hull = allowed.hull();
        let mut values = |expr| lanes.values(expr, &hull).within(&hull);
        let furthest = match &each.span {
            Span::Along { furthest, .. } | Span::Across { furthest, .. } => values(furthest),
            Span::One => values(&each.place),
        };
        let (row, places) = (values(&each.row).at(hull.start) as usize, values(&each.place));
        Ranges { mover, allowed, row, places, furthest, points: points.within(&hull) }
    }

    /// The places of the nearest and the furthest cell of a range along a row.
    #[inline(always)]
    pub fn ends(&self, lane: usize) -> (usize, usize) {
        (self.places.at(lane) as usize, self.furthest.at(lane) as usize)
    }

    #[inline(always)]
    pub fn result<C: Cell>(&self, lane: usize, least: C) -> C {
        if C::COUNTS_POINTS { least.less(self.points.at(lane)) } else { least }
    }
}

/// For ranges along one row. Both lists are made only as far as they are needed.
#[derive(Default)]
pub struct AlongRow<C> {
    row: Option<usize>,
    /// For each place, the least of it and every place a whole number of strides before it.
    least_so_far: Vec<C>,
    /// Each cell, with the place after the nearest of those that is less. A range has only a few such records.
    records: Vec<(C, u32)>,
}

impl<C: Cell> AlongRow<C> {
    pub fn turn_to(&mut self, row: usize) {
        if self.row.replace(row) != Some(row) {
            self.least_so_far.clear();
            self.records.clear();
        }
    }

    #[inline(always)]
    pub fn least(&mut self, row: &[C], nearest: usize, furthest: usize, stride: usize) -> C {
        if furthest >= stride {
            return self.least_record(row, nearest, furthest, stride);
        }
        while let place = self.least_so_far.len()
            && place <= nearest
        {
            let earlier = place.checked_sub(stride).map_or(C::ILLEGAL, |earlier| self.least_so_far[earlier]);
            self.least_so_far.push(earlier.min(row[place]));
        }
        self.least_so_far[nearest]
    }

    fn least_record(&mut self, row: &[C], nearest: usize, furthest: usize, stride: usize) -> C {
        for (place, &cell) in
            (self.records.len()..).zip(row.get(self.records.len()..=nearest).unwrap_or_default())
        {
            let mut after = (place + 1).saturating_sub(stride);
            while after > 0 && self.records[after - 1].0 >= cell {
                after = self.records[after - 1].1 as usize;
            }
            self.records.push((cell, after as u32));
        }
        let mut record = self.records[nearest];
        while record.1 as usize > furthest {
            record = self.records[record.1 as usize - 1];
        }
        record.0
    }
}

/// For ranges across rows: a window that slides along each line of rows.
#[derive(Default)]
pub struct AcrossRows<C>(FxHashMap<usize, Window<C>>);

/// A queue made of two stacks. Each list of leasts is laid out like the nearest of the rows that it covers.
#[derive(Default)]
struct Window<C> {
    /// `older[n]` covers the row `middle` and the `n` rows before it.
    middle: usize,
    older: Vec<Vec<C>>,
    /// This covers the rows after the middle, up to the nearest.
    newer: Vec<C>,
    nearest: usize,
}

/// Lowers each place by the one so many places on in another list.
fn lower_shifted<C: Cell>(best: &mut [C], others: &[C], shift: isize) {
    let (best, others) = match shift {
        0.. => (Some(best), others.get(shift as usize..)),
        _ => (best.get_mut(shift.unsigned_abs()..), Some(others)),
    };
    best.into_iter().zip(others).for_each(|(best, others)| lower(best, others));
}

impl<C: Cell> AcrossRows<C> {
    /// Brings the window to the rows from `furthest` to `nearest`, and gives how many rows it had to read.
    pub fn slide<'a>(
        &mut self,
        rows: impl Fn(usize) -> &'a [C],
        furthest: usize,
        nearest: usize,
        stride: usize,
        shift: isize,
    ) -> usize {
        let (line, mut read) = (nearest % stride, 0);
        let (window, furthest, nearest) =
            (self.0.entry(line).or_default(), furthest / stride, nearest / stride);
        let mut joined = |row: usize, further: &[C]| {
            let mut leasts = rows(row * stride + line).to_vec();
            lower_shifted(&mut leasts, further, shift);
            read += 1;
            leasts
        };
        let is_covered = window.middle.checked_sub(furthest).is_some_and(|count| count < window.older.len());
        if is_covered && nearest >= window.nearest {
            window.older.truncate(window.middle - furthest + 1);
            for row in window.nearest + 1..=nearest {
                window.newer = joined(row, &window.newer);
            }
            window.nearest = nearest;
            return read;
        }
        let mut older = vec![joined(nearest, &[])];
        for count in 1..=nearest - furthest {
            let mut leasts = older[count - 1].clone();
            lower_shifted(
                &mut leasts,
                rows((nearest - count) * stride + line),
                shift.saturating_mul(count as isize),
            );
            older.push(leasts);
        }
        *window = Window { middle: nearest, older, newer: Vec::new(), nearest };
        1 + nearest - furthest
    }

    /// Lowers the best of each lane by the least of its range, once the window is in place.
    pub fn lower(&self, best: &mut [C], ranges: &Ranges, stride: usize, shift: isize) {
        let Some(Window { middle, older, newer, nearest }) = self.0.get(&(ranges.row % stride)) else {
            return;
        };
        let (oldest, gap) = (
            older.last().map_or(&[][..], |oldest| oldest),
            shift.saturating_mul((nearest - middle) as isize),
        );
        let lanes = ranges.allowed.hull();
        if matches!(ranges.places, Values::Line(_, 1))
            && !C::COUNTS_POINTS
            && ranges.allowed == Mask::of(lanes.clone())
        {
            let (first, best) = (ranges.places.at(lanes.start) as isize, &mut best[lanes]);
            lower_shifted(best, newer, first);
            return lower_shifted(best, oldest, first.saturating_add(gap));
        }
        let at = |leasts: &[C], place: i64| {
            usize::try_from(place).ok().and_then(|place| leasts.get(place).copied()).unwrap_or(C::ILLEGAL)
        };
        ranges.allowed.for_each(|lane| {
            let place = ranges.places.at(lane);
            let least = at(newer, place).min(at(oldest, place.saturating_add(gap as i64)));
            best[lane] = best[lane].min(ranges.result(lane, least));
        });
    }
}
