//! The piles that play can reach, in a game of one pile, without a table of positions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use super::form::{Condition, Expr, Extent, Extents, Form, LANES, Lanes, Mask, Move, Status, Variable};
use super::general::{Packed, Successor};
use super::method::unless_unsuited;
use super::solver::Solver;
use crate::budget::{Budget, Meter};
use crate::game::Game;
use crate::rules::{Fault, Position, Term};

/// Fewer piles than this are as soon walked, and more are too many to mark.
const FEW_PILES: i128 = 2000;
const MOST_PILES: i128 = 1 << 24;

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

/// Says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(i64) -> Result<bool, Fault>;

impl Solver {
    /// The start is a live position of one pile and nothing else. `None` if the moves turn out not to suit.
    pub fn reachable_piles(
        &self,
        start: &Position,
        visit: Visit,
        budget: &Budget,
    ) -> Result<Option<()>, Fault> {
        let Some((form, coordinates)) = self.form(start, budget)? else { return Ok(None) };
        let has_range = form.moves.iter().any(|each| !each.choices.is_empty());
        if coordinates.len() != 1 {
            return Ok(None);
        }
        match form.moves.iter().map(ends).collect::<Option<Vec<_>>>() {
            Some(moves) if has_range && form.failures.iter().all(|each| each.choices.is_empty()) => {
                by_runs(&form, &moves, coordinates[0], visit, budget)
            }
            _ => Ok(unless_unsuited(one_by_one(&self.game, &form, start, visit, budget))?.flatten()),
        }
    }
}

/// Nearest the start first, as no more moves are tried once every pile that play might reach has been met.
fn one_by_one(
    game: &Game,
    form: &Form,
    start: &Position,
    visit: Visit,
    budget: &Budget,
) -> Result<Option<()>, Fault> {
    let origin = start.piles[0];
    let live = form.reach(&Extents::at(&[origin])).dimensions[0];
    if !(FEW_PILES..=MOST_PILES).contains(&live.width()) || !live.has(origin) {
        return Ok(None);
    }
    // With no end to the game, the piles at which it ends have keys too.
    let mut endless = form.clone();
    endless.ends.retain(|(_, status)| !matches!(status, Status::Over(_)));
    let mut all = live;
    let after = form.moves.iter().filter_map(|each| form.after(each, &Extents::of(vec![live])));
    for mut after in after {
        all = if after.narrow(&form.legal()) { all.hull(after.dimensions[0]) } else { all };
    }
    let largest = i64::try_from(all.high).ok().filter(|_| all.low >= 0 && all.high <= MOST_PILES);
    let packed = largest.and_then(|largest| Packed::new(game, Rc::new(endless), &[largest]));
    let Some(packed) = packed.filter(|packed| packed.key(game, start) == Some(origin as u64)) else {
        return Ok(None);
    };
    let (mut met, mut unmet) = (vec![false; all.high as usize + 1], all.width() - 1);
    let (mut waiting, mut meter) = (BinaryHeap::from([(Reverse(0), origin)]), Meter::new(budget));
    let is_all_live = form.status(&Extents::of(vec![live])) == Some(Status::Live);
    met[origin as usize] = true;
    while let Some((_, pile)) = waiting.pop() {
        meter.tick(30)?;
        if !visit(pile)? {
            break;
        } else if unmet == 0 {
            continue;
        }
        let is_inside = is_all_live && live.has(pile);
        match if is_inside { Some(Status::Live) } else { form.status(&Extents::at(&[pile])) } {
            Some(Status::Over(_)) => continue,
            Some(Status::Live) => {}
            _ => return Ok(None),
        }
        let is_within = packed.each(pile as u64, &mut meter, &mut |successor, _| {
            let Successor::Open(pile) = successor else { return Ok(false) };
            let Some(met) = met.get_mut(pile as usize).filter(|_| i128::from(pile) >= all.low) else {
                return Ok(false);
            };
            if !std::mem::replace(met, true) {
                unmet -= 1;
                waiting.push((Reverse(origin.abs_diff(pile as i64)), pile as i64));
            }
            Ok(true)
        })?;
        if !is_within {
            return Ok(None);
        }
    }
    Ok(Some(()))
}

/// Each move leads to every pile between two ends.
fn by_runs(
    form: &Form,
    moves: &[(Expr, Expr)],
    start: i64,
    visit: Visit,
    budget: &Budget,
) -> Result<Option<()>, Fault> {
    let (mut runs, mut fresh) = (BTreeMap::new(), Vec::new());
    let pile = Variable::Dimension(0);
    let (mut lanes, mut meter) = (Lanes::new(vec![0], pile, budget), Meter::new(budget));
    let guards = form.moves.iter().chain(&form.failures).map(|each| &each.guard);
    let conditions = form.ends.iter().map(|(end, _)| end).chain(guards);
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
        // A start that breaks a `require` line has moves all the same.
        let may_fail = form.failures.iter().any(|each| !lanes.mask(&each.guard, live).is_empty());
        if may_fail || (first == start && legal.is_empty()) {
            return Ok(None);
        }
        for lane in legal.runs().flatten() {
            if !visit(first + lane as i64)? {
                return Ok(Some(()));
            }
        }
        for (each, (low, high)) in form.moves.iter().zip(moves) {
            let (low, high) = (lanes.values(low, &all), lanes.values(high, &all));
            let mut reached = Vec::new();
            lanes.mask(&each.guard, live).for_each(|lane| reached.push((low.at(lane), high.at(lane))));
            for (low, high) in Term::merge_runs(reached) {
                add(&mut runs, Extent::new(low, high), &mut fresh);
            }
        }
        lanes.check()?;
    }
    Ok(Some(()))
}
