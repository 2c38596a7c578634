//! Tries the moves from a stretch of one row. Nothing is written, so many stretches can be tried at once.

use std::ops::Range;

use super::cell::{Cell, lower_to};
use super::grid::{Grid, NOWHERE, Row, turn_to};
use super::link::{Link, Targets};
use super::program::{Ends, Loop, RowMove, Span};
use super::ranges::Ranges;
use super::setback::Setback;
use crate::budget::Meter;
use crate::solve::form::{LANES, Lanes, Mask, Status, Values};

/// More moves than this that have to wait for their neighbours would fill the memory.
const MOST_LINKS: usize = 1 << 14;

/// One is used again and again, as cores that free each other's memory wait for each other.
#[derive(Default)]
pub struct Stretch<C> {
    pub row: usize,
    pub base: usize,
    /// The lanes that have cells, and the cell that lane 0 would have.
    pub lanes: Range<usize>,
    pub origin: isize,
    pub live: Mask,
    pub ended: Vec<(Mask, C)>,
    /// For each live lane, the least of the successors that were ready to be read.
    pub best: Vec<C>,
    /// The moves to the others, each with the cells that it reads.
    pub links: Vec<(Link, Range<usize>)>,
    pub ranges: Vec<Ranges>,
    /// The cells that its moves read, and how far past their own the furthest does.
    pub reads: Vec<Range<usize>>,
    pub look_ahead: usize,
}

impl<C> Stretch<C> {
    pub fn cells(&self) -> Range<usize> {
        (self.origin + self.lanes.start as isize) as usize..(self.origin + self.lanes.end as isize) as usize
    }
}

pub struct Trial<'a, C> {
    pub grid: &'a Grid,
    /// `None` while other stretches are being written, so that every move has to wait.
    pub cells: Option<&'a [C]>,
    pub lanes: &'a mut Lanes,
    pub meter: &'a mut Meter,
}

/// Calls `visit` for each value of the loops, with the lanes in which the guard holds for it.
pub fn each_try(
    each: &RowMove,
    loops: &[Loop],
    among: Mask,
    lanes: &mut Lanes,
    visit: &mut impl FnMut(&mut Lanes, Mask) -> Result<(), Setback>,
) -> Result<(), Setback> {
    let Some((Loop { variable, low, high }, later)) = loops.split_first() else {
        let allowed = lanes.mask(&each.guard, among);
        return visit(lanes, allowed);
    };
    let hull = among.hull();
    let least = lanes.values(low, &hull).listed(&hull).iter().copied().min().unwrap_or(0);
    let most = lanes.values(high, &hull).listed(&hull).iter().copied().max().unwrap_or(0);
    (least..=most).try_for_each(|value| {
        lanes.numbers[*variable] = value;
        each_try(each, later, among, lanes, visit)
    })
}

/// Calls `visit` for the lanes that each end rule applies to, and gives the rest.
fn judge(ends: &Ends, among: Mask, lanes: &mut Lanes, mut visit: impl FnMut(Mask, Status)) -> Mask {
    ends.iter().fold(among, |left, (end, status)| {
        let found = lanes.mask(end, left);
        if !found.is_empty() {
            visit(found, *status);
        }
        left - found
    })
}

impl<C: Cell> Trial<'_, C> {
    /// Turns a stretch that has been settled to another place, with no move tried yet.
    pub fn begin(&mut self, stretch: &mut Stretch<C>, ends: &Ends, row: usize, base: usize) {
        let cells = self.grid.rows[row];
        let lanes = (cells.first as usize).saturating_sub(base)..LANES.min(cells.end as usize - base);
        let origin = cells.start as isize + base as isize - cells.first as isize;
        turn_to(self.lanes, &self.grid.region, row, base);
        stretch.ended.clear();
        stretch.live = judge(ends, Mask::of(lanes.clone()), self.lanes, |mask, status| {
            stretch.ended.push((mask, C::of(status)))
        });
        stretch.best.clear();
        stretch.best.resize(lanes.end, C::ILLEGAL);
        stretch.reads.clear();
        (stretch.row, stretch.base, stretch.lanes, stretch.origin, stretch.look_ahead) =
            (row, base, lanes, origin, 0);
    }

    /// `number` tells the move from the others.
    pub fn add(
        &mut self,
        stretch: &mut Stretch<C>,
        number: usize,
        each: &RowMove,
        among: Mask,
    ) -> Result<(), Setback> {
        let among = if each.loops.is_empty() { among } else { self.lanes.mask(&each.opening, among) };
        if among.is_empty() {
            return Ok(());
        }
        let Trial { grid, cells, lanes, meter } = self;
        if let (Some(shared), Some(cells)) = (&each.shared, *cells)
            && let Some(read) = shared.lower(each, (stretch, among), (grid, cells), lanes)
        {
            meter.tick(8 + read as u64)?;
            return Ok(lanes.check()?);
        }
        each_try(each, &each.loops, among, lanes, &mut |lanes, allowed| {
            meter.tick(8)?;
            let hull = allowed.hull();
            if hull.is_empty() {
                return Ok(());
            }
            meter.tick(hull.len() as u64 / 16)?;
            let points = if C::COUNTS_POINTS { lanes.values(&each.score, &hull) } else { Values::Line(0, 0) };
            if !matches!(each.span, Span::One) {
                stretch.ranges.push(Ranges::of(number, each, allowed, &points, lanes));
            } else {
                let inside = lanes.mask(&each.inside, allowed);
                let linked = stretch.link(grid, *cells, each, inside, &points, lanes);
                leave(&mut stretch.best, &each.ends, allowed - linked, &points, lanes);
            }
            if stretch.links.len() + stretch.ranges.len() > MOST_LINKS {
                Err(Setback::Unsuited)
            } else {
                Ok(())
            }
        })?;
        Ok(lanes.check()?)
    }
}

#[inline]
fn are_apart(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.end <= other.start || one.start >= other.end
}

impl<C: Cell> Stretch<C> {
    /// Takes in the waiting moves that lead to none of the cells that are yet to be written.
    pub fn follow_links(&mut self, cells: &[C], unready: &Range<usize>) {
        for (link, _) in self.links.extract_if(.., |(_, reads)| are_apart(reads, unready)) {
            link.lower(&mut self.best, cells);
        }
    }

    /// Gives the lanes whose move leads to a cell.
    fn link(
        &mut self,
        grid: &Grid,
        cells: Option<&[C]>,
        each: &RowMove,
        inside: Mask,
        points: &Values,
        lanes: &mut Lanes,
    ) -> Mask {
        let mut hull = inside.hull();
        if hull.is_empty() {
            return inside;
        }
        let (rows, places) = (lanes.values(&each.row, &hull), lanes.values(&each.place, &hull));
        let (linked, targets) = match (&rows, &places) {
            (&Values::Line(row, 0), &Values::Line(first, slope)) if inside == Mask::of(hull.clone()) => {
                let row = grid.rows[row as usize];
                let linked = inside
                    & Mask::not_negative(first - i64::from(row.first), slope)
                    & Mask::not_negative(i64::from(row.end) - 1 - first, -slope);
                hull = linked.hull();
                (
                    linked,
                    Targets::Line(
                        row.cell(places.at(hull.start)).unwrap_or(NOWHERE) as usize,
                        slope as isize,
                    ),
                )
            }
            _ => {
                let places = places.listed(&hull);
                let cell =
                    |row: Option<&Row>, &place: &i64| row.and_then(|row| row.cell(place)).unwrap_or(NOWHERE);
                let mut targets: Vec<u32> = match rows {
                    Values::Line(row, 0) => {
                        let row = grid.rows[row as usize];
                        places.iter().map(|place| cell(Some(&row), place)).collect()
                    }
                    _ => {
                        let rows = rows.within(&hull).listed(&hull);
                        rows.iter()
                            .zip(&*places)
                            .map(|(&row, place)| cell(grid.rows.get(row as usize), place))
                            .collect()
                    }
                };
                (Mask::of(hull.clone()) - inside).for_each(|lane| targets[lane - hull.start] = NOWHERE);
                let linked = Mask::passing(hull.start, &targets, |cell| cell != NOWHERE);
                (linked, Targets::Each(targets))
            }
        };
        if linked.is_empty() {
            return linked;
        }
        let points = points.within(&hull);
        let link = Link { lanes: hull, targets, points };
        let reads = match rows {
            // To find just which cells of an earlier row would take as long as to read them.
            Values::Line(row, 0) if (row as usize) < self.row && matches!(link.targets, Targets::Each(_)) => {
                grid.rows[row as usize].cells()
            }
            _ => link.reads(),
        };
        if reads.end > self.cells().start {
            self.look_ahead = self.look_ahead.max(link.look_ahead(self.origin));
        }
        match cells {
            Some(cells) if are_apart(&reads, &self.cells()) => link.lower(&mut self.best, cells),
            _ => self.links.push((link, reads.clone())),
        }
        self.reads.push(reads);
        linked
    }
}

/// For moves to positions that have no cell.
pub fn leave<C: Cell>(best: &mut [C], ends: &Ends, leaving: Mask, points: &Values, lanes: &mut Lanes) {
    if leaving.is_empty() {
        return;
    }
    let mut lower = |mask: Mask, status: Status| {
        let cell = C::of(status);
        if C::COUNTS_POINTS {
            mask.for_each(|lane| best[lane] = best[lane].min(cell.less(points.at(lane))));
        } else {
            mask.runs().for_each(|run| lower_to(&mut best[run], cell));
        }
    };
    let live = judge(ends, leaving, lanes, &mut lower);
    lower(live, Status::Live);
}
