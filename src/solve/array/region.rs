//! The box of positions that an array covers, and how it is cut into rows.

use super::order::{Axis, axes};
use super::shared::Shared;
use crate::solve::form::{Condition, Expr, Extent, Extents, Form, LANES, Move, Operation, Part, Variables};

/// A dimension with more values than this has no bound that was found.
const WIDEST: i128 = 1 << 30;
/// A shorter row costs more to begin than to fill, and so takes in another dimension.
const SHORTEST_ROW: f64 = 48.0;
/// What a row costs besides its cells, in cells.
const CELLS_PER_ROW: f64 = 64.0;
/// So many operations make the work of an ordinary cell, and a call is as slow as so many.
const ORDINARY_OPERATIONS: f64 = 12.0;
const OPERATIONS_PER_CALL: f64 = 400.0;
/// A call of one argument is made once for each value, and then looked up.
const OPERATIONS_PER_LOOK_UP: f64 = 30.0;

#[derive(Clone, Debug)]
pub struct Region {
    /// The positions that it is for.
    pub starts: Extents,
    /// All that play can reach from them, unless it `is_guess`.
    pub extents: Extents,
    pub is_guess: bool,
    /// Holds in a corner of the box that play never reaches.
    pub corner: Condition,
    /// For each move, whether it is a range that the box holds the whole of.
    pub holds_range: Vec<bool>,
    /// The axes that number the rows, and those that run along a row. The last changes fastest.
    pub outer: Vec<Axis>,
    pub inner: Vec<Axis>,
}

/// Whether its last choice only slides the position along a line.
fn is_range(each: &Move) -> bool {
    each.choices.last().is_some_and(|choice| {
        !each.guard.reads().and(each.score.reads()).has(choice.variable)
            && each.changes.iter().all(|(_, value)| value.split(choice.variable).is_some())
    })
}

impl Region {
    /// A dimension with no known bound is given `slack` times the room that the others have.
    pub fn around(form: &Form, starts: Extents, slack: i128) -> Option<Region> {
        let mut extents = form.reach(&starts);
        let is_bounded = |side: &Extent| side.width() <= WIDEST;
        let room = |&dimension: &usize| match extents.dimensions[dimension] {
            side if is_bounded(&side) => side.width(),
            _ => starts.dimensions[dimension].magnitude() + 1,
        };
        let (room, mut is_guess) = (slack * form.kept.iter().map(room).sum::<i128>(), false);
        for (side, start) in
            extents.dimensions.iter_mut().zip(&starts.dimensions).filter(|(side, _)| !is_bounded(side))
        {
            (*side, is_guess) = (side.meet(Extent::new(start.low - room, start.high + room)), true);
        }
        let total = Expr::sum(
            form.kept.iter().filter(|&&kept| form.is_pile(kept)).map(|&pile| Expr::dimension(pile)),
        );
        let corner = form
            .greatest_total(&starts)
            .map_or(Condition::NEVER, |most| Condition::not_negative(total.plus(-most - 1)));
        let holds_range = pad(form, &mut extents);
        if !extents.dimensions.iter().all(is_bounded) || form.volume(&extents) > 1e15 {
            return None;
        }
        let (mut outer, mut inner, mut width) = (axes(form, &starts, &extents), Vec::new(), 1.0);
        while let Some(axis) =
            outer.pop_if(|axis| width < SHORTEST_ROW || width * axis.width() as f64 <= LANES as f64)
        {
            width *= axis.width() as f64;
            inner.insert(0, axis);
        }
        let region = Region { starts, extents, is_guess, corner, holds_range, outer, inner };
        (region.cells() / width <= f64::from(1 << 26) && width <= WIDEST as f64).then_some(region)
    }

    /// With those that no row may need to keep.
    pub fn cells(&self) -> f64 {
        self.outer.iter().chain(&self.inner).map(|axis| axis.extent.width() as f64).product()
    }

    pub fn rows(&self) -> usize {
        self.outer.iter().map(|axis| axis.width()).product()
    }

    pub fn width(&self) -> usize {
        self.inner.iter().map(|axis| axis.width()).product()
    }

    /// The work of filling it, in ordinary cells.
    pub fn cost(&self, form: &Form) -> f64 {
        let of_move = |(each, &holds_range): (&Move, &bool)| {
            let mut extents = self.extents.clone();
            each.choose_within(&mut extents);
            let looped =
                &each.choices[..each.choices.len() - usize::from(holds_range || self.shared(each).is_some())];
            let times: f64 =
                looped.iter().map(|choice| 1.0 + extents[choice.variable].width() as f64 / 8.0).product();
            times
                * operations(
                    each.guard.parts().into_iter().chain(each.changes.iter().map(|change| &change.1)),
                )
        };
        let moves: f64 = form.moves.iter().zip(&self.holds_range).map(of_move).sum();
        let ends = operations(form.ends.iter().flat_map(|(end, _)| end.parts()));
        (self.cells() + self.rows() as f64 * CELLS_PER_ROW) * ((moves + ends) / ORDINARY_OPERATIONS).max(1.0)
    }

    /// The row, and the place in it.
    #[inline]
    pub fn find(&self, coordinates: &[i64]) -> Option<(usize, usize)> {
        let number = |axes: &[Axis]| {
            axes.iter().try_fold(0, |number, axis| {
                Some(number * axis.width() + axis.place(coordinates[axis.dimension])?)
            })
        };
        number(&self.outer).zip(number(&self.inner))
    }

    pub fn set_row(&self, mut row: usize, coordinates: &mut [i64]) {
        for axis in self.outer.iter().rev() {
            (row, coordinates[axis.dimension]) = (row / axis.width(), axis.value(row % axis.width()));
        }
    }

    /// In a row of several dimensions, a place is no plain sum of them.
    pub fn shared(&self, each: &Move) -> Option<Shared> {
        Shared::of(each, self.inner_variables()).filter(|_| self.inner.len() == 1 && !self.outer.is_empty())
    }

    pub fn inner_variables(&self) -> Variables {
        self.inner.iter().map(|axis| Expr::dimension(axis.dimension).reads()).collect()
    }
}

/// Widens the box to hold where each range leads, ended or not, so that its best is the least of some cells.
fn pad(form: &Form, extents: &mut Extents) -> Vec<bool> {
    let (live, legal) = (extents.clone(), form.legal());
    let most = 8.0 * form.volume(&live) + 1e6;
    let hold = |each: &Move| {
        let Some(mut after) = form.after(each, &live).filter(|_| is_range(each)) else { return false };
        after.narrow(&legal);
        after.dimensions.iter_mut().zip(&extents.dimensions).for_each(|(side, old)| *side = side.hull(*old));
        let fits = form.volume(&after) <= most;
        if fits {
            extents.dimensions = after.dimensions;
        }
        fits
    };
    form.moves.iter().map(hold).collect()
}

fn operations<'a>(exprs: impl Iterator<Item = &'a Expr>) -> f64 {
    let mut count = 0.0;
    for expr in exprs {
        expr.all(&mut |part| {
            let of_calls = part.operations().map(|(operation, ..)| match operation {
                Operation::Call(call, arguments)
                    if arguments.len() > 1 + usize::from(call.part == Part::Item) =>
                {
                    OPERATIONS_PER_CALL
                }
                Operation::Call(..) | Operation::Gcd(..) => OPERATIONS_PER_LOOK_UP,
                _ => 0.0,
            });
            count += 1.0 + of_calls.sum::<f64>();
            true
        });
    }
    count
}
