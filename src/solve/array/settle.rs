//! Writes the cells of a stretch, one after another where they depend on each other.

use std::hint::cold_path;
use std::ops::Range;

use super::cell::Cell;
use super::grid::Grid;
use super::link::Link;
use super::program::{Program, Span};
use super::ranges::{AcrossRows, AlongRow, Ranges};
use super::repeated::Repeated;
use super::setback::Setback;
use super::stretch::Stretch;
use crate::budget::{Budget, Meter, Room};
use crate::solve::form::{LANES, Mask};

/// The furthest that a change sends the work back along a row, and how often for each lane.
const LONGEST_RETURN: usize = 32;
const RETURNS_PER_LANE: usize = 8;

pub struct Settler<'a, C> {
    program: &'a Program,
    repeated: &'a Repeated,
    grid: &'a Grid,
    stuck: C,
    /// One of each for every move.
    along: Vec<AlongRow<C>>,
    across: Vec<AcrossRows<C>>,
    meter: Meter,
    _room: Room,
}

/// The moves from a stretch that lead into it.
struct Inward<'a, C> {
    origin: isize,
    row: Range<usize>,
    base: usize,
    links: Vec<(Vec<u32>, Vec<i64>)>,
    repeated: &'a Repeated,
    ranges: Vec<(Ranges, usize)>,
    along: &'a mut [AlongRow<C>],
    looks_ahead: bool,
}

impl<C: Cell> Inward<'_, C> {
    #[inline(always)]
    fn least(&mut self, cells: &[C], lane: usize, best: C) -> C {
        let best = self.least_repeated(cells, lane, self.least_linked(cells, lane, best));
        self.least_in_ranges(cells, lane, best)
    }

    #[inline(always)]
    fn least_linked(&self, cells: &[C], lane: usize, best: C) -> C {
        self.links.iter().fold(best, |best, (targets, points)| {
            best.min(cells[targets[lane] as usize].less(if C::COUNTS_POINTS { points[lane] } else { 0 }))
        })
    }

    #[inline(always)]
    fn least_repeated(&self, cells: &[C], lane: usize, best: C) -> C {
        self.repeated
            .from(self.base + lane)
            .iter()
            .fold(best, |best, &place| best.min(cells[self.row.start + place as usize]))
    }

    #[inline(always)]
    fn least_in_ranges(&mut self, cells: &[C], lane: usize, mut best: C) -> C {
        for (ranges, stride) in self.ranges.iter().filter(|(ranges, _)| ranges.allowed.has(lane)) {
            let (row, (nearest, furthest)) = (&cells[self.row.clone()], ranges.ends(lane));
            let least = if nearest < self.base + lane {
                self.along[ranges.mover].least(row, nearest, furthest, *stride)
            } else {
                self.looks_ahead = true;
                row[furthest..=nearest]
                    .iter()
                    .step_by(*stride)
                    .fold(C::ILLEGAL, |least, &cell| least.min(cell))
            };
            best = best.min(ranges.result(lane, least));
        }
        best
    }
}

impl<'a, C: Cell> Settler<'a, C> {
    pub fn new(
        program: &'a Program,
        repeated: &'a Repeated,
        grid: &'a Grid,
        stuck: C,
        budget: &Budget,
    ) -> Result<Settler<'a, C>, Setback> {
        let kept = |span: &Span| match span {
            Span::One => 0,
            Span::Along { .. } => 6 * grid.region.width() as u64,
            Span::Across { stride, .. } => {
                2 * (*stride).min(grid.rows.len()) as u64 * grid.region.width() as u64
            }
        };
        let mut room = budget.room();
        room.resize(
            0,
            size_of::<C>() as u64 * program.moves.iter().map(|each| kept(&each.span)).sum::<u64>(),
        )?;
        let (along, across) = program.moves.iter().map(|_| Default::default()).unzip();
        Ok(Settler { program, repeated, grid, stuck, along, across, meter: Meter::new(budget), _room: room })
    }

    /// With `returns`, a cell that changes sends the work back to those before it that read it.
    /// Says whether some move leads to a cell that is not earlier than its own.
    pub fn settle(
        &mut self,
        cells: &mut [C],
        stretch: &mut Stretch<C>,
        returns: bool,
    ) -> Result<bool, Setback> {
        let (own, origin) = (stretch.cells(), stretch.origin);
        let cell = |lane: usize| (origin + lane as isize) as usize;
        for (mask, ended) in &stretch.ended {
            mask.runs().for_each(|run| cells[cell(run.start)..cell(run.end)].fill(*ended));
        }
        let (ranges, reads_later_row) = self.other_rows(cells, stretch)?;
        stretch.follow_links(cells, &own);
        let (mut links, mut far_links, mut step_back) = (Vec::new(), Vec::new(), None);
        let mut linked = Mask::default();
        for (link, _) in stretch.links.drain(..) {
            if step_back.is_none() && !returns && link.is_step_back(origin) {
                step_back = Some(link);
            } else if !C::COUNTS_POINTS && !returns && link.is_far_back(origin) {
                far_links.push(link);
            } else {
                linked = linked | Mask::of(if returns { 0..LANES } else { link.lanes.clone() });
                links.push(link.spread::<C>(stretch.lanes.end));
            }
        }
        self.meter.tick((own.len() * (1 + links.len() + 2 * ranges.len()) / 4) as u64)?;
        let (row, base, look_ahead) = (
            self.grid.rows[stretch.row].cells(),
            stretch.base,
            stretch.look_ahead.max(self.repeated.look_ahead),
        );
        let mut inward = Inward {
            origin,
            row,
            base,
            links,
            repeated: self.repeated,
            ranges,
            along: &mut self.along,
            looks_ahead: false,
        };
        let stuck = self.stuck;
        let linked = linked.hull();
        let parts = [0..linked.start, linked.clone(), linked.end..LANES];
        let runs = stretch
            .live
            .runs()
            .flat_map(|run| parts.clone().map(|part| run.start.max(part.start)..run.end.min(part.end)));
        for run in runs.filter(|run| !run.is_empty()).flat_map(|run| Link::stages(&far_links, run, origin)) {
            far_links.iter().for_each(|link| link.lower_among(&run, &mut stretch.best, cells));
            let best = &stretch.best[..];
            let turns = Turns { origin, best, step_back: step_back.as_ref(), stuck };
            // Each kind of move has a loop of its own, as a loop that asks after all of them is twice as slow.
            match (linked.contains(&run.start), !inward.repeated.is_empty(), !inward.ranges.is_empty()) {
                (false, false, false) => turns.take_plain(cells, run),
                _ if returns => {
                    with_returns(cells, best, run, look_ahead.min(LONGEST_RETURN), stuck, &mut inward)
                }
                (true, false, false) => {
                    turns.take(cells, run, |cells, lane, best| inward.least_linked(cells, lane, best))
                }
                (false, true, false) => {
                    turns.take(cells, run, |cells, lane, best| inward.least_repeated(cells, lane, best))
                }
                (false, false, true) => {
                    turns.take(cells, run, |cells, lane, best| inward.least_in_ranges(cells, lane, best))
                }
                _ => turns.take(cells, run, |cells, lane, best| inward.least(cells, lane, best)),
            }
        }
        if C::has_full(&cells[own]) {
            return Err(Setback::Narrow);
        }
        Ok(look_ahead > 0 || reads_later_row || inward.looks_ahead)
    }

    /// Takes in the ranges that lie in other rows. Gives the rest, each with its stride, and whether a row was a later one.
    fn other_rows(
        &mut self,
        cells: &[C],
        stretch: &mut Stretch<C>,
    ) -> Result<(Vec<(Ranges, usize)>, bool), Setback> {
        let (mut in_own_row, mut is_later) = (Vec::new(), false);
        let grid = self.grid;
        let row = |row: usize| &cells[grid.rows[row].cells()];
        for ranges in stretch.ranges.drain(..) {
            match self.program.moves[ranges.mover].span {
                Span::Along { stride, .. } if ranges.row == stretch.row => {
                    in_own_row.push((ranges, stride));
                    continue;
                }
                Span::Along { stride, .. } => {
                    let along = &mut self.along[ranges.mover];
                    along.turn_to(ranges.row);
                    ranges.allowed.for_each(|lane| {
                        let (nearest, furthest) = ranges.ends(lane);
                        let least = along.least(row(ranges.row), nearest, furthest, stride);
                        stretch.best[lane] = stretch.best[lane].min(ranges.result(lane, least));
                    });
                }
                Span::Across { stride, shift, .. } => {
                    let across = &mut self.across[ranges.mover];
                    let read = across.slide(
                        row,
                        ranges.furthest.at(ranges.allowed.hull().start) as usize,
                        ranges.row,
                        stride,
                        shift,
                    );
                    across.lower(&mut stretch.best, &ranges, stride, shift);
                    self.meter.tick(read as u64 * (8 + grid.region.width() as u64 / 32))?;
                }
                Span::One => {}
            }
            is_later |= ranges.row >= stretch.row;
        }
        in_own_row.iter().for_each(|(ranges, _)| self.along[ranges.mover].turn_to(stretch.row));
        Ok((in_own_row, is_later))
    }
}

/// Values lanes one after another.
struct Turns<'a, C> {
    origin: isize,
    best: &'a [C],
    /// For this move the cell before is kept at hand, as waiting for memory would double the time.
    step_back: Option<&'a Link>,
    stuck: C,
}

impl<C: Cell> Turns<'_, C> {
    /// Of lanes that have no move into their stretch but the step back.
    #[inline(never)]
    fn take_plain(&self, cells: &mut [C], run: Range<usize>) {
        let chained = self.step_back.map_or(0..0, |link| link.lanes.clone());
        let [start, end] = [chained.start, chained.end].map(|lane| lane.clamp(run.start, run.end));
        let cell = |lane: usize| (self.origin + lane as isize) as usize;
        for lanes in [run.start..start, end..run.end] {
            let own = cells[cell(lanes.start)..].iter_mut();
            own.zip(&self.best[lanes]).for_each(|(cell, best)| *cell = best.before(self.stuck));
        }
        let (Some(link), mut previous) = (self.step_back, cells[cell(start) - 1]) else { return };
        let (own, best) = (&mut cells[cell(start)..cell(end)], &self.best[start..end]);
        // What follows from decided cells is decided, and then no lane needs to ask.
        let is_decided = previous != C::ILLEGAL
            && !best.iter().fold(previous.is_undecided(), |any, best| any | best.is_undecided());
        let lanes = own.iter_mut().zip(best).zip(start..end);
        let mut chain = |((cell, best), lane): ((&mut C, &C), usize), is_decided: bool| {
            let best = link.result(lane, previous).min(*best);
            previous = if is_decided { best.quickly_turned() } else { self.turned(best) };
            *cell = previous;
        };
        if is_decided {
            lanes.for_each(|lane| chain(lane, true))
        } else {
            lanes.for_each(|lane| chain(lane, false))
        }
    }

    #[inline(always)]
    fn turned(&self, best: C) -> C {
        if best == C::ILLEGAL || best.is_undecided() {
            cold_path();
            return best.before(self.stuck);
        }
        best.quickly_turned()
    }

    fn take(&self, cells: &mut [C], run: Range<usize>, mut least: impl FnMut(&[C], usize, C) -> C) {
        let Some(link) = self.step_back else {
            return self.take_all(cells, run, |cells, lane, best, _| least(cells, lane, best));
        };
        let [start, end] = [link.lanes.start, link.lanes.end].map(|lane| lane.clamp(run.start, run.end));
        self.take_all(cells, run.start..start, |cells, lane, best, _| least(cells, lane, best));
        self.take_all(cells, start..end, |cells, lane, best, previous| {
            least(cells, lane, best).min(link.result(lane, previous))
        });
        self.take_all(cells, end..run.end, |cells, lane, best, _| least(cells, lane, best));
    }

    #[inline(never)]
    fn take_all(&self, cells: &mut [C], run: Range<usize>, mut least: impl FnMut(&[C], usize, C, C) -> C) {
        let first = (self.origin + run.start as isize) as usize;
        let mut previous = cells[first - 1];
        for (step, &best) in self.best[run.clone()].iter().enumerate() {
            previous = self.turned(least(cells, run.start + step, best, previous));
            cells[first + step] = previous;
        }
    }
}

fn with_returns<C: Cell>(
    cells: &mut [C],
    best: &[C],
    run: Range<usize>,
    back: usize,
    stuck: C,
    inward: &mut Inward<C>,
) {
    let (mut lane, mut returns) = (run.start, RETURNS_PER_LANE * run.len());
    while lane < run.end {
        let (cell, value) =
            ((inward.origin + lane as isize) as usize, inward.least(cells, lane, best[lane]).before(stuck));
        if C::has_full(&[value]) {
            cells[cell] = value;
            return;
        } else if std::mem::replace(&mut cells[cell], value) != value && returns > 0 {
            (lane, returns) = ((lane + 1).saturating_sub(back).max(run.start), returns - 1);
        } else {
            lane += 1;
        }
    }
}
