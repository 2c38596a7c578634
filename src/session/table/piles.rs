//! The strip of one pile and the grid of two.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Contents, MOST_CELLS, Shape, Window, cell};
use crate::budget::Budget;
use crate::game::Walk;
use crate::judge::Member;
use crate::rules::{Fault, Input, Position, Term, attempt};
use crate::syntax::tree::Comparison;

/// Without `--window`, a strip or a side is shown whole up to the first length, and else a part of it.
const STRIP: (usize, i64) = (132, 44);
const SIDE: (usize, i64) = (20, 14);
/// The steps spent on finding out which positions play can reach.
const WALK: u64 = 5_000_000;
/// The steps spent on a position of the window that play never reaches.
const ASIDE: u64 = 2_000_000;

/// The piles of every position that play can reach, and whether the game is over there.
type Reached = BTreeMap<Vec<i64>, bool>;

pub fn lay_out(member: &Member, window: Option<&Window>, budget: &Budget) -> Result<Contents, Fault> {
    let count = member.start.piles.len();
    let ((whole, part), longest) = if count == 1 { (STRIP, MOST_CELLS) } else { (SIDE, MOST_CELLS.isqrt()) };
    let reached = attempt(budget, WALK, |budget| reach(member, budget))?;
    let sides =
        reached.as_ref().map(|reached| (0..count).map(|pile| side(reached, pile)).collect::<Vec<_>>());
    let (sides, shown) = match (window, sides) {
        (None, Some(sides)) if sides.iter().all(|side| side.len() <= whole) => (sides, None),
        _ => {
            let cut = window.cloned().unwrap_or_else(|| Window::fitting(member, part)).cut(count, longest);
            (cut.0.iter().map(|range| range.clone().collect()).collect(), Some(cut))
        }
    };
    let (places, shape): (Vec<Vec<i64>>, _) = match <[Vec<i64>; 2]>::try_from(sides) {
        Ok([rows, columns]) => {
            let pairs = rows.iter().flat_map(|&row| columns.iter().map(move |&column| vec![row, column]));
            (pairs.collect(), Shape::Grid { rows, columns })
        }
        Err(strip) => (strip.concat().into_iter().map(|pile| vec![pile]).collect(), Shape::Strip),
    };
    let mut cells = Vec::new();
    for position in places.into_iter().map(Position::of_piles) {
        let is_reached = reached.as_ref().map(|reached| reached.contains_key(&position.piles));
        if !is_past_the_target(member, &position) && (is_reached != Some(false) || window.is_some()) {
            cells.extend(cell_if_any(member, &position, is_reached, budget)?);
        }
    }
    Ok((shape, cells, shown.filter(|shown| Some(shown) != window)))
}

fn reach(member: &Member, budget: &Budget) -> Result<Reached, Fault> {
    let mut layout = member.game().layout.clone();
    layout.ordered = true;
    let (mut walk, mut reached) = (Walk::new(member.game(), layout, budget), Reached::new());
    walk.add(&member.start)?;
    while let Some(visit) = walk.next()? {
        reached.insert(visit.position.piles.clone(), visit.end.is_some());
    }
    Ok(reached)
}

/// The values that a pile takes, up to the first at which the game is always over.
fn side(reached: &Reached, pile: usize) -> Vec<i64> {
    let going = reached.iter().filter(|(_, over)| !**over).map(|(piles, _)| piles[pile]).max();
    let all: BTreeSet<i64> = reached.keys().map(|piles| piles[pile]).collect();
    let shown = all.iter().filter(|&&value| Some(value) <= going).count() + 1;
    all.into_iter().take(shown).collect()
}

/// No move jumps over an exact target, and beyond it the game may have no end.
fn is_past_the_target(member: &Member, position: &Position) -> bool {
    let targets = member.game().rules.targets.iter().filter(|target| target.sign == Comparison::Equal);
    let on_total = targets.filter(|target| matches!(target.watched, Term::Read(Input::Total)));
    let (start, here) = (member.start.total(), position.total());
    on_total
        .filter_map(|target| target.goal.as_number())
        .any(|goal| start.min(here) < Some(goal) && Some(goal) < start.max(here))
}

/// Where play may never come, a rule need not make sense, nor the game have an end.
fn cell_if_any(
    member: &Member,
    position: &Position,
    is_reached: Option<bool>,
    budget: &Budget,
) -> Result<Option<Cell>, Fault> {
    let solve = |budget: &Budget| cell(&member.solver, position, budget);
    match if is_reached == Some(false) { attempt(budget, ASIDE, solve) } else { solve(budget).map(Some) } {
        Err(fault) if is_reached != Some(true) && fault.stop().is_none() => Ok(None),
        other => other,
    }
}
