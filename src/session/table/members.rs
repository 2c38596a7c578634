//! The start of each member of a family: in a list, or for two names in a grid.

use super::{Cell, Contents, MOST_CELLS, ROWS, Shape, Window, cell};
use crate::budget::Budget;
use crate::judge::Family;
use crate::rules::Fault;
use crate::session::game;

/// Without `--window`, a grid is whole up to so many cells, and else has sides of at most that length.
const WHOLE_GRID: u128 = 900;
const SIDE: usize = 20;

pub fn lay_out(family: &Family, window: Option<&Window>, budget: &Budget) -> Result<Contents, Fault> {
    let free = family.free_names();
    let ranges = window.map_or(&[][..], |window| &window.0);
    let size = free.iter().fold(1, |size: u128, (_, varied)| size.saturating_mul(varied.domain.size()));
    // The most values of each name, and the most cells.
    let (side, most) = match (free.len(), ranges.len()) {
        (2, 0) if size > WHOLE_GRID => (SIDE, MOST_CELLS),
        (2, 0) => (usize::MAX, MOST_CELLS),
        (2, _) => (MOST_CELLS.isqrt(), MOST_CELLS),
        (_, 0) => (usize::MAX, ROWS),
        _ => (usize::MAX, MOST_CELLS),
    };
    let mut cells = Vec::new();
    for values in game::free_values(family, ranges, side, budget).take(most) {
        let member = game::member(family, &values, budget)?;
        cells.push(Cell { member: values, ..cell(&member.solver, &member.start, budget)? });
    }
    let is_cut = game::free_values(family, ranges, usize::MAX, budget).nth(cells.len()).is_some();
    let extent = |name: usize| {
        let values = || cells.iter().map(move |cell| cell.member[name]);
        Some(values().min()?..=values().max()?)
    };
    let shown = is_cut.then(|| Window((0..if free.len() == 2 { 2 } else { 1 }).filter_map(extent).collect()));
    let names = free.iter().map(|(_, varied)| varied.name.clone()).collect();
    Ok((Shape::Family(names), cells, shown))
}
