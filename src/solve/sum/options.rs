//! The Grundy values that the moves from one pile reach: its options.

use std::ops::Range;

use crate::budget::{Budget, Meter, Stop};
use crate::solve::form::{Condition, Expr, Extent, Extents, LANES, Lanes, Mask, Move, Values, Variable};

pub struct Options {
    pile: Variable,
    moves: Vec<Way>,
    lanes: Lanes,
    meter: Meter,
}

/// A move, ready to be tried.
struct Way {
    /// The least and the greatest value of each choice.
    loops: Vec<(Variable, Expr, Expr)>,
    guard: Condition,
    /// The piles that it leaves. A fault leaves the pile whole, which no table can value.
    parts: Vec<Expr>,
    /// With no choices, it is tried on many piles at once: the first of them, where it is allowed, and its parts.
    tried: Option<(i64, Mask, Vec<Vec<i64>>)>,
}

impl Options {
    /// `None` if their numbers may be too large, for piles up to this.
    pub fn new<'m>(
        dimension: usize,
        moves: impl Iterator<Item = &'m Move>,
        largest: i64,
        budget: &Budget,
    ) -> Option<Options> {
        let way = |each: &Move| {
            let mut extents = Extents::of(vec![Extent::new(0, largest + LANES as i64); dimension + 1]);
            each.choose_within(&mut extents);
            let ends = each.choices.iter().map(|choice| (choice.variable, choice.ends(choice.all_limits())));
            let loops: Vec<_> = ends
                .map(|(variable, (lows, highs))| (variable, Expr::greatest(lows), Expr::least(highs)))
                .collect();
            let parts: Vec<Expr> = each.parts.iter().cloned().chain([each.after(dimension)]).collect();
            let guard = each.guard.clone().and(Condition::not_negative(each.after(dimension)));
            let has_ends = each.choices.iter().all(|choice| extents.is_safe(&choice.variable.into()));
            let is_safe = guard.parts().into_iter().chain(&parts).all(|expr| extents.is_safe(expr));
            (has_ends && is_safe).then_some(Way { loops, guard, parts, tried: None })
        };
        let pile = Variable::Dimension(dimension);
        let (lanes, meter) = (Lanes::new(vec![0; dimension + 1], pile, budget), Meter::new(budget));
        Some(Options { pile, moves: moves.map(way).collect::<Option<_>>()?, lanes, meter })
    }

    /// Marks those of the pile after the last that has a value. False if a move leaves a part that is no smaller.
    pub fn mark(&mut self, values: &[u32], seen: &mut [bool]) -> Result<bool, Stop> {
        let (pile, mut marker) =
            (values.len() as i64, Marker { values, seen, lanes: &mut self.lanes, meter: &mut self.meter });
        marker.lanes.numbers[self.pile] = pile;
        for way in &mut self.moves {
            let is_smaller = if way.loops.is_empty() {
                marker.of_pile(way, self.pile)?
            } else {
                marker.of_loops(way, 0)?
            };
            if !is_smaller {
                return Ok(false);
            }
        }
        self.lanes.check()?;
        Ok(true)
    }
}

struct Marker<'a> {
    values: &'a [u32],
    seen: &'a mut [bool],
    lanes: &'a mut Lanes,
    meter: &'a mut Meter,
}

impl Marker<'_> {
    fn see(&mut self, mut parts: impl Iterator<Item = i64>) -> bool {
        let value = parts.try_fold(0, |xor, part| Some(xor ^ self.values.get(usize::try_from(part).ok()?)?));
        value.map(|value| self.seen[value as usize] = true).is_some()
    }

    fn of_pile(&mut self, way: &mut Way, variable: Variable) -> Result<bool, Stop> {
        let pile = self.values.len() as i64;
        self.meter.tick(2)?;
        let (first, allowed, parts) = match &mut way.tried {
            Some(tried) if pile < tried.0 + LANES as i64 => tried,
            tried => {
                self.lanes.variable = variable;
                let parts = way
                    .parts
                    .iter()
                    .map(|part| self.lanes.values(part, &(0..LANES)).listed(&(0..LANES)).into_owned());
                let parts = parts.collect();
                tried.insert((pile, self.lanes.mask(&way.guard, Mask::of(0..LANES)), parts))
            }
        };
        let lane = (pile - *first) as usize;
        Ok(!allowed.has(lane) || self.see(parts.iter().map(|part| part[lane])))
    }

    fn of_loops(&mut self, way: &Way, depth: usize) -> Result<bool, Stop> {
        let (variable, low, high) = &way.loops[depth];
        let (low, high) = (self.lanes.values(low, &(0..1)).at(0), self.lanes.values(high, &(0..1)).at(0));
        let is_last = depth + 1 == way.loops.len();
        for first in (low..=high).step_by(if is_last { LANES } else { 1 }) {
            self.lanes.numbers[*variable] = first;
            self.lanes.variable = way.loops[way.loops.len() - 1].0;
            let lanes = 0..(high - first).min(LANES as i64 - 1) as usize + 1;
            if !if is_last { self.of_lanes(way, lanes)? } else { self.of_loops(way, depth + 1)? } {
                return Ok(false);
            }
        }
        self.meter.tick(8).map(|()| true)
    }

    fn of_lanes(&mut self, way: &Way, lanes: Range<usize>) -> Result<bool, Stop> {
        self.meter.tick(16 + lanes.len() as u64 / 4)?;
        let allowed = self.lanes.mask(&way.guard, Mask::of(lanes.clone()));
        let parts: Vec<Values> = way.parts.iter().map(|part| self.lanes.values(part, &lanes)).collect();
        Ok(allowed.runs().all(|run| match &parts[..] {
            // A split into two, which most of the time goes to.
            [rising @ Values::Line(_, 1), falling @ Values::Line(_, -1)]
            | [falling @ Values::Line(_, -1), rising @ Values::Line(_, 1)] => {
                let of = |first: i64| self.values.get(usize::try_from(first).ok()?..)?.get(..run.len());
                let both = of(rising.at(run.start)).zip(of(falling.at(run.end - 1)));
                both.map(|(a, b)| {
                    a.iter().zip(b.iter().rev()).for_each(|(a, b)| self.seen[(a ^ b) as usize] = true)
                })
                .is_some()
            }
            _ => run.into_iter().all(|lane| self.see(parts.iter().map(|part| part.at(lane)))),
        }))
    }
}
