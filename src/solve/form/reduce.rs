//! Simplifies a whole form: its moves, and the dimensions that it can do without.

use std::cell::LazyCell;

use super::condition::Condition;
use super::dimension::Shape;
use super::expr::{Expr, putting};
use super::extent::{Extent, Extents, longest};
use super::moves::Move;
use super::sift::MOST_IN_TABLE;
use super::simplify::Simplifier;
use super::variable::{Variable, Variables};
use super::{Dimension, Form};
use crate::budget::Budget;

/// Tables reach at least this far.
const LIKELY_PILE: i128 = 1 << 10;

impl Form {
    pub(super) fn reduce(&mut self, origin: &[i64], budget: &Budget) {
        // An end rule also judges a move that would take a pile past the largest number.
        let mut extents = self.extents();
        extents
            .dimensions
            .iter_mut()
            .filter(|side| side.high == i64::MAX.into())
            .for_each(|side| side.high *= 2);
        self.invariant = extents.pruned(&self.invariant);
        // The floor stays as it is: it is what makes the extents true of the others.
        self.ends[1..].iter_mut().for_each(|(condition, _)| *condition = extents.pruned(condition));
        let floor = self.ends.remove(0);
        self.ends.retain(|(condition, _)| *condition != Condition::NEVER);
        self.ends.insert(0, floor);
        self.simplify_moves(Some(origin), budget);
        self.drop_unread();
        for dimension in self.kept.clone() {
            if let Some(value) = self.counted_by_others(dimension, origin) {
                self.replace(dimension, &value);
                self.simplify_moves(None, budget);
            }
        }
    }

    /// Each pile goes no further than the end rules let it, or else to twice the total, which leaves room for a family.
    fn likely(&self, origin: &[i64]) -> Option<Extents> {
        let (mut likely, total) = (self.extents(), Extents::at(origin).extent(&self.total()).as_point()?);
        likely.narrow(&self.live());
        let piles = likely.dimensions[..self.dimensions.piles.unwrap_or(1)].iter_mut();
        let open = piles.filter(|side| side.high > MOST_IN_TABLE);
        open.for_each(|side| side.high = LIKELY_PILE.max(total).max(MOST_IN_TABLE.min(2 * total)));
        Some(likely)
    }

    fn total(&self) -> Expr {
        let is_part = |&dimension: &usize| {
            self.is_pile(dimension) || self.dimensions.all[dimension] == Dimension::OtherTotal
        };
        Expr::sum((0..self.dimensions.all.len()).filter(is_part).map(Expr::dimension))
    }

    /// Drops each end rule that needs a larger total, or a larger pile, than play from here can reach. Says whether
    /// there was one.
    pub fn drop_caps(&mut self, origin: &[i64], budget: &Budget) -> bool {
        if !self.never_adds_to_total() {
            return false;
        }
        let (total, piles) = (self.total(), 0..self.dimensions.piles.unwrap_or(2));
        let never_grow = self.moves.iter().all(|each| {
            let mut extents = self.extents();
            !each.choose_within(&mut extents)
                || piles.clone().all(|pile| extents.extent(&each.change(pile)).high <= 0)
        });
        let below = |end: &Condition| match end {
            Condition::NotNegative(excess) if excess.terms == total.terms => !end.clone(),
            _ if never_grow => {
                let mut extents = self.extents();
                let sizes = longest(i64::MAX.into(), |sizes| {
                    extents.dimensions[piles.clone()].fill(Extent::new(0, sizes - 1));
                    extents.truth(end) == Some(false)
                });
                Condition::all(
                    piles
                        .clone()
                        .map(|pile| Condition::not_negative((-Expr::dimension(pile)).plus(sizes - 1))),
                )
            }
            _ => Condition::NEVER,
        };
        let caps = self.ends.iter().enumerate().skip(1).map(|(place, (end, _))| (place, below(end)));
        let caps = Vec::from_iter(caps.filter(|(_, below)| Extents::at(origin).truth(below) == Some(true)));
        for (place, below) in caps.iter().rev() {
            self.ends.remove(*place);
            self.invariant = below.clone().and(self.invariant.clone());
        }
        if !caps.is_empty() {
            // The choices have taken limits from them.
            self.simplify_moves(None, budget);
        }
        !caps.is_empty()
    }

    fn simplify_moves(&mut self, origin: Option<&[i64]>, budget: &Budget) {
        let mut moves = std::mem::take(&mut self.moves);
        let mut failures = std::mem::take(&mut self.failures);
        let likely = LazyCell::new(|| self.likely(origin?));
        let (extents, legal, mut untabled) = (self.extents(), self.surely_needed(), Vec::new());
        for (moves, legal) in [(&mut moves, legal), (&mut failures, Condition::ALWAYS)] {
            let likely = &|| (*likely).clone();
            let (extents, work) = (extents.clone(), Default::default());
            let simplifier =
                Simplifier { extents, legal, likely, untabled: Default::default(), work, budget };
            *moves = moves.drain(..).flat_map(|written| simplifier.simplified(written)).collect();
            moves.sort();
            moves.dedup();
            untabled.extend(simplifier.untabled.into_inner());
        }
        (self.moves, self.failures) = (moves, failures);
        for (rule, beyond) in untabled {
            let beyond = extents.pruned(&beyond);
            // In the view of one pile, any of the others may be as large as the total.
            let largest = if self.dimensions.piles.is_none() { self.total() } else { Expr::dimension(0) };
            let at_largest = beyond.rewritten(&mut putting(Variable::Dimension(0), &largest));
            self.invariant = self.invariant.clone().and(!at_largest);
            self.failures.extend((beyond != Condition::NEVER).then(|| Move::standing_still(rule, beyond)));
        }
    }

    /// A dimension matters if it is a pile, or if something that matters reads it.
    fn drop_unread(&mut self) {
        let moves = self.moves.iter().chain(&self.failures).map(Move::depends_on);
        let piles = (0..self.dimensions.all.len()).filter(|&dimension| self.is_pile(dimension));
        let piles = piles.map(|pile| Variables::only(Variable::Dimension(pile)));
        let mut read: Variables =
            self.ends.iter().map(|(end, _)| end.reads()).chain(moves).chain(piles).collect();
        let matters = |read: Variables, dimension: usize| read.has(Variable::Dimension(dimension));
        loop {
            let changes = self.moves.iter().flat_map(|each| &each.changes);
            let more: Variables = changes
                .filter(|(dimension, _)| matters(read, *dimension))
                .map(|(_, value)| value.reads())
                .collect();
            if more.is_within(read) {
                break;
            }
            read = read.and(more);
        }
        self.moves
            .iter_mut()
            .for_each(|each| each.changes.retain(|(dimension, _)| matters(read, *dimension)));
        self.kept = read.dimensions().collect();
    }

    /// The value of a dimension that follows from the moves used up, as the pile does in `+1..9 once`.
    fn counted_by_others(&self, dimension: usize, origin: &[i64]) -> Option<Expr> {
        let is_count = |dimension: usize| match self.dimensions.all[dimension] {
            Dimension::Item { var, .. } => matches!(self.dimensions.shapes[var], Shape::Items(2..)),
            ref other => matches!(other, Dimension::UsesLeft { .. } | Dimension::Member { .. }),
        };
        if is_count(dimension) {
            return None;
        }
        let mut weights: Vec<(usize, i128)> = Vec::new();
        for each in &self.moves {
            let step = each.change(dimension).as_number()?;
            let count = each.changes.iter().map(|change| change.0).find(|&count| is_count(count));
            if let Some(count) = count.filter(|count| weights.iter().all(|(known, _)| known != count)) {
                weights.push((count, step.checked_div(each.change(count).as_number()?)?));
            }
        }
        let weighed = |of: &dyn Fn(usize) -> Expr| {
            Expr::sum(weights.iter().map(|&(count, weight)| of(count).times(weight)))
        };
        let follows = |each: &Move| each.change(dimension) == weighed(&|count| each.change(count));
        let sum = weighed(&Expr::dimension);
        let rest = i128::from(origin[dimension]) - Extents::at(origin).extent(&sum).as_point()?;
        (!sum.terms.is_empty() && self.moves.iter().all(follows)).then(|| sum.plus(rest))
    }

    fn replace(&mut self, dimension: usize, value: &Expr) {
        let mut rewrite = putting(Variable::Dimension(dimension), value);
        for each in self.moves.iter_mut().chain(&mut self.failures) {
            each.changes.retain(|(changed, _)| *changed != dimension);
            *each = each.rewritten(&mut rewrite);
        }
        self.ends.iter_mut().for_each(|(end, _)| *end = end.rewritten(&mut rewrite));
        self.invariant =
            Condition::zero(Expr::dimension(dimension) - value.clone()).and(self.invariant.clone());
        self.kept.retain(|&kept| kept != dimension);
    }
}
