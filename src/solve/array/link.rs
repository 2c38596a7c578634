//! Where one move leads from each of some neighbouring positions.

use std::ops::Range;

use super::cell::{Cell, lower, lower_to};
use super::grid::NOWHERE;
use crate::solve::form::Values;

/// So many lanes are worth reading at once.
const FAR: isize = 32;

pub struct Link {
    pub lanes: Range<usize>,
    pub targets: Targets,
    /// What the move scores in each of its lanes, in a game for points.
    pub points: Values<'static>,
}

pub enum Targets {
    /// The cell for the first lane, and the step to that for the next.
    Line(usize, isize),
    Each(Vec<u32>),
}

impl Link {
    #[inline]
    pub fn target(&self, step: usize) -> usize {
        match &self.targets {
            Targets::Line(first, slope) => first.wrapping_add_signed(slope * step as isize),
            Targets::Each(cells) => cells[step] as usize,
        }
    }

    /// Of its move from a lane to a cell.
    #[inline(always)]
    pub fn result<C: Cell>(&self, lane: usize, cell: C) -> C {
        if C::COUNTS_POINTS { cell.less(self.points.at(lane)) } else { cell }
    }

    /// From the first cell that it reads to the last.
    pub fn reads(&self) -> Range<usize> {
        match &self.targets {
            Targets::Line(first, _) => {
                let last = self.target(self.lanes.len() - 1);
                last.min(*first)..last.max(*first) + 1
            }
            Targets::Each(cells) => {
                // One less takes `NOWHERE` round to the far end. Signed numbers are quicker to compare.
                let ends = |(least, most): (i32, i32), &cell: &u32| {
                    (least.min((cell as i32).wrapping_sub(1) & i32::MAX), most.max(cell as i32))
                };
                let (least, most) = cells.iter().fold((i32::MAX, 0), ends);
                (least as usize + 1).min(most as usize)..most as usize + 1
            }
        }
    }

    /// How far past a lane's own cell it reads, counting that cell. Lane 0 has the cell `origin`.
    pub fn look_ahead(&self, origin: isize) -> usize {
        let own = origin + self.lanes.start as isize;
        let furthest = match &self.targets {
            Targets::Line(..) => [0, self.lanes.len() - 1]
                .map(|step| self.target(step) as isize - step as isize)
                .into_iter()
                .max(),
            Targets::Each(cells) => {
                cells.iter().zip(0..).map(|(&cell, step)| cell as i32 - step).max().map(|most| most as isize)
            }
        };
        furthest.map_or(0, |furthest| (furthest + 1 - own).max(0) as usize)
    }

    /// Whether each lane leads to the one before it.
    pub fn is_step_back(&self, origin: isize) -> bool {
        matches!(self.targets, Targets::Line(first, 1) if first as isize + 1 == origin + self.lanes.start as isize)
    }

    /// Whether each lane leads to an earlier cell, and most lead so far back that many lanes can be read at once.
    pub fn is_far_back(&self, origin: isize) -> bool {
        let gap = |step: usize| origin + (self.lanes.start + step) as isize - self.target(step) as isize;
        let (first, last) = (gap(0), gap(self.lanes.len() - 1));
        matches!(self.targets, Targets::Line(..)) && first.min(last) > 0 && first + last >= 2 * FAR
    }

    /// Cuts a run of lanes into stages, in each of which some links that lead far back read only earlier stages.
    pub fn stages(
        links: &[Link],
        mut run: Range<usize>,
        origin: isize,
    ) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let ends = links.iter().filter(|link| link.lanes.end > run.start).filter_map(|link| {
                let Targets::Line(first, slope @ 1..) = link.targets else {
                    // It reads nothing later than its first lane does.
                    return Some(link.lanes.start).filter(|&start| start > run.start);
                };
                let unread = (origin + run.start as isize - first as isize).max(0) as usize;
                Some(link.lanes.start + unread.div_ceil(slope as usize))
            });
            let stage = run.start..ends.fold(run.end, usize::min);
            run.start = stage.end;
            (!stage.is_empty()).then_some(stage)
        })
    }

    /// For a line, in a game that is not for points.
    pub fn lower_among<C: Cell>(&self, lanes: &Range<usize>, best: &mut [C], cells: &[C]) {
        let lanes = lanes.start.max(self.lanes.start)..lanes.end.min(self.lanes.end);
        if let (&Targets::Line(_, slope), false) = (&self.targets, lanes.is_empty()) {
            let targets = Targets::Line(self.target(lanes.start - self.lanes.start), slope);
            Link { lanes, targets, points: Values::Line(0, 0) }.lower(best, cells);
        }
    }

    pub fn lower<C: Cell>(&self, best: &mut [C], cells: &[C]) {
        let best = &mut best[self.lanes.clone()];
        match self.targets {
            Targets::Line(first, 1) if !C::COUNTS_POINTS => lower(best, &cells[first..]),
            Targets::Line(first, 0) if !C::COUNTS_POINTS => lower_to(best, cells[first]),
            // A fixed stride is read with vector instructions, and doubling is common.
            Targets::Line(first, 2) if first + 2 * best.len() <= cells.len() => {
                self.lower_by(best, cells[first..].as_chunks::<2>().0.iter().map(|pair| pair[0]))
            }
            Targets::Line(first, 1) => self.lower_by(best, cells[first..].iter().copied()),
            Targets::Line(first, slope) => self.lower_by(
                best,
                (0..self.lanes.len()).map(|step| cells[first.wrapping_add_signed(slope * step as isize)]),
            ),
            Targets::Each(ref targets) => {
                self.lower_by(best, targets.iter().map(|&target| cells[target as usize]))
            }
        }
    }

    #[inline(always)]
    fn lower_by<C: Cell>(&self, best: &mut [C], found: impl Iterator<Item = C>) {
        if C::COUNTS_POINTS {
            let results = found.zip(self.lanes.clone()).map(|(cell, lane)| cell.less(self.points.at(lane)));
            best.iter_mut().zip(results).for_each(|(best, cell)| *best = cell.min(*best));
        } else {
            best.iter_mut().zip(found).for_each(|(best, cell)| *best = cell.min(*best));
        }
    }

    /// The same with a target for each of so many lanes from 0 on.
    pub fn spread<C: Cell>(self, lanes: usize) -> (Vec<u32>, Vec<i64>) {
        let (mut targets, mut points) = (vec![NOWHERE; lanes], Vec::new());
        let own = &mut targets[self.lanes.clone()];
        match &self.targets {
            Targets::Line(first, slope) => {
                let (first, slope) = (*first as u32, *slope as u32);
                own.iter_mut()
                    .zip(0u32..)
                    .for_each(|(cell, step)| *cell = first.wrapping_add(slope.wrapping_mul(step)));
            }
            Targets::Each(cells) => own.copy_from_slice(cells),
        }
        if C::COUNTS_POINTS {
            points.resize(lanes, 0);
            points[self.lanes.clone()].copy_from_slice(&self.points.listed(&self.lanes));
        }
        (targets, points)
    }
}
