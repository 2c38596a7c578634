//! The piles that play can reach, in a game of one pile with long ranges of moves. Each pile is met once, however
//! many moves lead to it.

use std::collections::BTreeMap;

use super::form::{Condition, Expr, Extent, Extents, LANES, Lanes, Mask, Move, Status, Variable};
use super::solver::Solver;
use crate::budget::{Budget, Meter};
use crate::rules::{Fault, Position, Term};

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
        let (pile, start) = (Variable::Dimension(0), coordinates[0]);
        let (mut lanes, mut meter) = (Lanes::new(vec![0], pile, budget), Meter::new(budget));
        let conditions =
            form.ends.iter().map(|(end, _)| end).chain(form.moves.iter().map(|each| &each.guard));
        let sides = moves.iter().flat_map(|(low, high)| [low, high]);
        let exprs = Vec::from_iter(conditions.flat_map(Condition::parts).chain(sides));
        add(&mut runs, Extent::point(start), &mut fresh);
        while let Some(run) = fresh.pop() {
            let block = Extent::new(run.low, run.high.min(run.low + LANES as i128 - 1));
            let (here, Ok(first)) = (Extents::of(vec![block]), i64::try_from(block.low)) else {
                return Ok(None);
            };
            if block.width() == 0 {
                continue;
            } else if !exprs.iter().all(|expr| here.is_safe(expr)) {
                return Ok(None);
            }
            fresh.push(Extent::new(block.high + 1, run.high));
            meter.tick(20 * (exprs.len() as u64 + block.width() as u64))?;
            lanes.numbers[pile] = first;
            let all = 0..block.width() as usize;
            let (mut legal, mut live) = (Mask::of(all.clone()), Mask::of(all.clone()));
            for (end, status) in &form.ends {
                let found = lanes.mask(end, live);
                match status {
                    Status::Fails if !found.is_empty() => return Ok(None),
                    Status::Illegal => legal = legal - found,
                    _ => {}
                }
                live = live - found;
            }
            legal.for_each(|lane| piles.push(first + lane as i64));
            for (each, (low, high)) in form.moves.iter().zip(&moves) {
                let (low, high) = (lanes.values(low, &all), lanes.values(high, &all));
                let mut reached = Vec::new();
                lanes.mask(&each.guard, live).for_each(|lane| reached.push((low.at(lane), high.at(lane))));
                for (low, high) in Term::merge_runs(reached) {
                    add(&mut runs, Extent::new(low, high), &mut fresh);
                }
            }
            lanes.check()?;
        }
        // A start that breaks a `require` line has moves all the same.
        Ok((piles.first() == Some(&start)).then_some(piles))
    }
}
