//! Finds an order of the dimensions in which moves lead to earlier cells. A poor one costs time, but is never wrong.

use crate::dice::Dice;
use crate::solve::form::{Extent, Extents, Form, Move, Status};

/// How often each move is tried, from random positions.
const TRIES: usize = 48;
const MOST_TRIES: usize = 2000;

/// One dimension of an array.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub dimension: usize,
    pub extent: Extent,
    /// Whether its greatest value comes first.
    pub rises: bool,
}

impl Axis {
    pub fn width(self) -> usize {
        self.extent.width() as usize
    }

    #[inline]
    pub fn place(self, value: i64) -> Option<usize> {
        let (Extent { low, high }, value) = (self.extent, i128::from(value));
        (low..=high).contains(&value).then(|| if self.rises { high - value } else { value - low } as usize)
    }

    pub fn value(self, place: usize) -> i64 {
        (if self.rises { self.extent.high - place as i128 } else { self.extent.low + place as i128 }) as i64
    }
}

/// Outermost first. Next is always the dimension that the fewest moves go against, of those not yet in order.
pub fn axes(form: &Form, starts: &Extents, extents: &Extents) -> Vec<Axis> {
    let mut dice = Dice::with_seed(0);
    let tries = form.moves.iter().cycle().take(MOST_TRIES.min(TRIES * form.moves.len()));
    let mut steps: Vec<Vec<i128>> =
        tries.filter_map(|each| random_step(form, each, extents, &mut dice)).collect();
    let (mut left, mut axes) = (form.kept.clone(), Vec::new());
    loop {
        let trend = |dimension: usize| {
            let count = |sign: i128| steps.iter().filter(|step| step[dimension].signum() == sign).count();
            (count(1), count(-1))
        };
        // Of equals, the widest is left for last, to make long rows.
        let demerit = |&dimension: &usize| {
            (trend(dimension).0.min(trend(dimension).1), extents.dimensions[dimension].width())
        };
        let Some(dimension) = left.iter().copied().min_by_key(demerit) else { return axes };
        let (up, down) = trend(dimension);
        let (extent, start) = (extents.dimensions[dimension], starts.dimensions[dimension]);
        let can_end = |side: Extent| {
            let mut extents = starts.clone();
            extents.dimensions[dimension] = side;
            form.ends
                .iter()
                .any(|(end, status)| matches!(status, Status::Over(_)) && extents.truth(end) != Some(false))
        };
        // Where moves go both ways, values still spread from where play ends.
        let ends =
            [Extent::new(start.high, extent.high + 1), Extent::new(extent.low - 1, start.low)].map(can_end);
        let rises = if up.min(down) > 0 && ends[0] != ends[1] { ends[0] } else { up > down };
        axes.push(Axis { dimension, extent, rises });
        left.retain(|&other| other != dimension);
        steps.retain(|step| step[dimension] == 0);
    }
}

/// What the move adds to each dimension, from a position that is not below the floor.
fn random_step(form: &Form, each: &Move, extents: &Extents, dice: &mut Dice) -> Option<Vec<i128>> {
    let mut any = |extent: Extent| {
        let (low, high) = (i64::try_from(extent.low).ok()?, i64::try_from(extent.high).ok()?);
        (low <= high).then(|| Extent::point(dice.number(low..=high)))
    };
    let mut here = Extents::of(extents.dimensions.iter().map(|&side| any(side)).collect::<Option<_>>()?);
    (here.truth(&form.ends[0].0) == Some(false)).then_some(())?;
    for choice in &each.choices {
        here[choice.variable] = any(choice.extent(choice.all_limits(), &here))?;
    }
    let mut step = vec![0; here.dimensions.len()];
    for (dimension, value) in &each.changes {
        step[*dimension] = here.extent(value).low.saturating_sub(here.dimensions[*dimension].low);
    }
    here.truth(&each.guard)?.then_some(step)
}
