//! A choice whose values lead to the same cells from all along a row, which only limits it: "take up to twice the last
//! amount". The cells are read once, and each position takes the least of its own part of them.

use std::ops::Range;

use super::cell::Cell;
use super::grid::Grid;
use super::program::{Loop, RowMove};
use super::stretch::{Stretch, leave};
use super::tabulate::PLACE;
use crate::solve::form::{Condition, LANES, Lanes, Mask, Move, Values, Variables};

/// More values than this are not kept.
const LONGEST: i64 = 1 << 22;

/// The two parts of a move's guard, without the limits of its choice.
pub struct Shared {
    pub of_position: Condition,
    pub of_choice: Condition,
}

impl Shared {
    /// `inner` are the dimensions along a row.
    pub fn of(each: &Move, inner: Variables) -> Option<Shared> {
        let [choice] = &each.choices[..] else { return None };
        let (of_choice, of_position) = each
            .guard
            .clone()
            .conjuncts()
            .into_iter()
            .partition::<Vec<_>, _>(|part| part.reads().has(choice.variable));
        let (of_choice, of_position) = (Condition::all(of_choice), Condition::all(of_position));
        let changed = each.changes.iter().map(|(_, value)| value.reads());
        let reads: Variables = changed.chain([each.score.reads(), of_choice.reads()]).collect();
        let sets = |dimension: usize| each.changes.iter().any(|(changed, _)| *changed == dimension);
        (!reads.meets(inner) && inner.dimensions().all(sets)).then_some(Shared { of_position, of_choice })
    }

    /// Gives how many cells it read. `None`, with nothing done, unless one end of the range is the same in every lane
    /// and all its cells are in earlier rows.
    pub fn lower<C: Cell>(
        &self,
        each: &RowMove,
        (stretch, among): (&mut Stretch<C>, Mask),
        (grid, cells): (&Grid, &[C]),
        lanes: &mut Lanes,
    ) -> Option<usize> {
        let allowed = lanes.mask(&self.of_position, among);
        let (hull, [Loop { variable, low, high }]) = (allowed.hull(), &each.loops[..]) else { return None };
        if hull.is_empty() {
            return Some(0);
        }
        let [lows, highs] = [low, high].map(|end| lanes.values(end, &hull).listed(&hull).into_owned());
        let (least, most) = (*lows.iter().min()?, *highs.iter().max()?);
        let from_low = lows.iter().all(|&low| low == least);
        if most - least > LONGEST || !(from_low || highs.iter().all(|&high| high == most)) {
            return None;
        }
        lanes.variable = *variable;
        let mut found = Vec::new();
        let read = (least..=most).step_by(LANES).try_fold(usize::MAX, |first, value| {
            lanes.numbers[*variable] = value;
            let values = 0..LANES.min((most - value + 1) as usize);
            Some(first.min(self.read(each, values, stretch.row, (grid, cells), lanes, &mut found)?))
        });
        lanes.variable = PLACE;
        let earlier = grid.rows[stretch.row].cells().start;
        stretch.reads.push(read?.min(earlier)..earlier);
        let mut so_far = C::ILLEGAL;
        let mut take_in = |cell: &mut C| {
            so_far = so_far.min(*cell);
            *cell = so_far;
        };
        if from_low {
            found.iter_mut().for_each(&mut take_in)
        } else {
            found.iter_mut().rev().for_each(&mut take_in)
        }
        allowed.for_each(|lane| {
            let (low, high) = (lows[lane - hull.start], highs[lane - hull.start]);
            if low <= high {
                let end = if from_low { high } else { low };
                stretch.best[lane] = stretch.best[lane].min(found[(end - least) as usize]);
            }
        });
        Some(found.len() + hull.len())
    }

    /// Adds what some values of the choice lead to, and gives the first cell that it read.
    fn read<C: Cell>(
        &self,
        each: &RowMove,
        values: Range<usize>,
        own_row: usize,
        (grid, cells): (&Grid, &[C]),
        lanes: &mut Lanes,
        found: &mut Vec<C>,
    ) -> Option<usize> {
        let mut best = vec![C::ILLEGAL; values.len()];
        let mut leaving = lanes.mask(&self.of_choice, Mask::of(values.clone()));
        let points = if C::COUNTS_POINTS { lanes.values(&each.score, &values) } else { Values::Line(0, 0) };
        let (rows, places) = (lanes.values(&each.row, &values), lanes.values(&each.place, &values));
        let (mut first, mut are_earlier) = (usize::MAX, true);
        lanes.mask(&each.inside, leaving).for_each(|value| {
            let row = rows.at(value) as usize;
            are_earlier &= row < own_row;
            if let Some(cell) = grid.rows[row].cell(places.at(value)) {
                (best[value], first) =
                    (cells[cell as usize].less(points.at(value)), first.min(cell as usize));
                leaving.remove(value);
            }
        });
        leave(&mut best, &each.ends, leaving, &points, lanes);
        found.extend(best);
        are_earlier.then_some(first)
    }
}
