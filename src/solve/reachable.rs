//! The piles that play can reach, in a game of one pile with long ranges of moves. Each pile is met once, however
//! many moves lead to it.

use std::collections::BTreeMap;

use super::form::{Expr, Extent, Extents, Move, Status};
use super::solver::Solver;
use crate::budget::{Budget, Meter};
use crate::rules::{Fault, Position};

/// The least and the greatest pile that a move leads to, if it leads to every pile between.
fn ends(each: &Move) -> Option<(Expr, Expr)> {
    let after = each.after(0);
    let [choice] = &each.choices[..] else { return each.choices.is_empty().then(|| (after.clone(), after)) };
    let (sign @ (1 | -1), rest) = after.split(choice.variable)? else { return None };
    let (lows, highs) = choice.ends(choice.all_limits());
    if lows.is_empty() || highs.is_empty() || each.guard.reads().has(choice.variable) {
        return None;
    }
    let [low, high] = [Expr::greatest(lows), Expr::least(highs)].map(|end| end.times(sign) + rest.clone());
    Some(if sign > 0 { (low, high) } else { (high, low) })
}

/// Adds a run to runs that do not touch, each kept by its first pile. The parts that are new go on to `fresh`.
fn add(runs: &mut BTreeMap<i128, i128>, new: Extent, fresh: &mut Vec<Extent>) {
    let (mut whole, mut unseen) = (new, new.high);
    while let Some((&low, &high)) =
        runs.range(..=new.high + 1).next_back().filter(|run| *run.1 + 1 >= new.low)
    {
        if low <= new.low && new.high <= high {
            return;
        }
        fresh.push(Extent::new(high + 1, unseen));
        (whole, unseen) = (whole.hull(Extent::new(low, high)), low - 1);
        runs.remove(&low);
    }
    fresh.push(Extent::new(new.low, unseen));
    runs.insert(whole.low, whole.high);
}

impl Solver {
    /// The start is a live position of one pile and nothing else. `None` if the moves do not suit.
    pub fn reachable_piles(&self, start: &Position, budget: &Budget) -> Result<Option<Vec<i64>>, Fault> {
        let Some((form, coordinates)) = self.form(start, budget)? else { return Ok(None) };
        let has_range = form.moves.iter().any(|each| !each.choices.is_empty());
        let suits = has_range && coordinates.len() == 1 && form.failures.is_empty();
        let Some(moves) = form.moves.iter().map(ends).collect::<Option<Vec<_>>>().filter(|_| suits) else {
            return Ok(None);
        };
        let (mut runs, mut fresh, mut piles) = (BTreeMap::new(), Vec::new(), Vec::new());
        let (mut here, mut meter) = (Extents::at(&coordinates), Meter::new(budget));
        add(&mut runs, here.dimensions[0], &mut fresh);
        while let Some(run) = fresh.pop() {
            for pile in run.low..=run.high {
                meter.tick(20 + 20 * moves.len() as u64)?;
                here.dimensions[0] = Extent::point(pile);
                let (Some(status), Ok(pile)) = (form.status(&here), i64::try_from(pile)) else {
                    return Ok(None);
                };
                match status {
                    Status::Fails => return Ok(None),
                    Status::Illegal => continue,
                    Status::Live | Status::Over(_) => piles.push(pile),
                }
                for (each, (low, high)) in form.moves.iter().zip(&moves).filter(|_| status == Status::Live) {
                    let Some(is_allowed) = here.truth(&each.guard) else { return Ok(None) };
                    let (Some(low), Some(high)) = (here.extent(low).as_point(), here.extent(high).as_point())
                    else {
                        return Ok(None);
                    };
                    if is_allowed && low <= high {
                        add(&mut runs, Extent::new(low, high), &mut fresh);
                    }
                }
            }
        }
        // A start that breaks a `require` line has moves all the same.
        Ok((piles.first() == Some(&coordinates[0])).then_some(piles))
    }
}
