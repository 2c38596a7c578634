//! Finding the simplest way to one value: in a table, or by working backwards from it.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use super::fill::{Chain, Precedence};
use super::table::{Entry, Recipe};
use super::{Meter, Search};
use crate::budget::Stop;
use crate::puzzle::expression::Term;
use crate::puzzle::inverse::{Partners, Side};
use crate::puzzle::parts::PartId;
use crate::puzzle::value::Value;
use crate::puzzle::{cost, numeral};
use crate::syntax::tree::Operation::{self, Negate};

/// A way to a value. Its expression is written out only if it turns out to be the best.
enum Route {
    Stored(PartId, u32),
    Unary(Operation, Box<Route>),
    Binary(Operation, Box<(Route, Route)>),
}

struct Found<V> {
    value: V,
    cost: u32,
    last: Option<Operation>,
    /// `None`, which wins ties, unless the last step is one of the part's splits.
    precedence: Option<Precedence<V>>,
    route: Route,
}

/// What a value is wanted for.
#[derive(Clone, Copy)]
struct Purpose<V> {
    chain: Chain,
    /// The target, if only one-operand steps will follow and it may not be made from its own numeral alone.
    shunned: Option<V>,
}

/// The best so far, and the most that anything better may cost.
struct Best<V> {
    found: Option<Found<V>>,
    limit: u32,
}

impl<V: Value> Best<V> {
    fn offer(&mut self, found: Found<V>) {
        let beats = |old: &Found<V>| (found.cost, found.precedence) < (old.cost, old.precedence);
        if found.cost <= self.limit && self.found.as_ref().is_none_or(beats) {
            self.limit = found.cost;
            self.found = Some(found);
        }
    }
}

impl<V: Value> Search<'_, V> {
    pub(super) fn simplest(&self, target: V, meter: &mut Meter) -> Result<Option<Term>, Stop> {
        let (mut best, mut limit) = (None, u32::MAX);
        let shunned = self.puzzle.needs_operation.then_some(target);
        for &part in &self.grammar.answers {
            if let Some(found) = self.find_shunning(part, target, limit, shunned, meter)? {
                limit = found.cost.saturating_sub(1);
                best = Some(found.route);
            }
        }
        meter.tick(self.grammar.answers.len() as u64)?;
        self.lacked_sample.fetch_or(best.is_none() && meter.lacked_sample, Relaxed);
        Ok(best.map(|route| self.term(&route)))
    }

    /// The simplest way to `value` in a part, if it costs no more than `limit`.
    #[inline]
    fn find(&self, id: PartId, value: V, limit: u32, meter: &mut Meter) -> Result<Option<Found<V>>, Stop> {
        if self.tables[id].is_full() {
            return Ok(self.stored(id, value, limit));
        }
        self.work_back(id, value, limit, Purpose { chain: Chain::default(), shunned: None }, meter)
    }

    /// See `Purpose::shunned`.
    fn find_shunning(
        &self,
        id: PartId,
        value: V,
        limit: u32,
        shunned: Option<V>,
        meter: &mut Meter,
    ) -> Result<Option<Found<V>>, Stop> {
        match shunned {
            None => self.find(id, value, limit, meter),
            Some(_) => self.work_back(id, value, limit, Purpose { chain: Chain::default(), shunned }, meter),
        }
    }

    /// Whether the way that a table has to a value is just the numeral of `target`, with signs round it.
    fn stores_numeral(&self, id: PartId, value: V, target: V) -> bool {
        let term = self.tables[id].place(value).map(|place| self.stored_term(id, place));
        term.as_ref()
            .and_then(Term::lone_numeral)
            .is_some_and(|text| numeral::value(text).map(V::from) == Ok(target))
    }

    #[inline]
    fn stored(&self, id: PartId, value: V, limit: u32) -> Option<Found<V>> {
        let place = self.tables[id].place(value)?;
        (self.tables[id].at(place).cost <= limit).then(|| self.found_at(id, place))
    }

    fn found_at(&self, id: PartId, place: u32) -> Found<V> {
        let entry = self.tables[id].at(place);
        let route = Route::Stored(id, place);
        Found { value: entry.value, cost: entry.cost, last: entry.last(), precedence: None, route }
    }

    fn work_back(
        &self,
        id: PartId,
        value: V,
        limit: u32,
        Purpose { chain, shunned }: Purpose<V>,
        meter: &mut Meter,
    ) -> Result<Option<Found<V>>, Stop> {
        let (part, mut best) = (&self.grammar.parts[id], Best { found: None, limit });
        let is_shunned = shunned.is_some_and(|target| self.stores_numeral(id, value, target));
        if let Some(found) = self.stored(id, value, limit).filter(|_| !is_shunned) {
            best.offer(Found { precedence: self.precedence(&found.route), ..found });
        }
        if self.tables[id].is_full() && !is_shunned {
            return Ok(best.found);
        }
        for include in &part.includes {
            let (value, extra) =
                if include.negated { (value.negated(), cost::of_operation(Negate)) } else { (value, 0) };
            let Some(limit) = best.limit.checked_sub(extra) else { continue };
            if let Some(found) = self.find_shunning(include.part, value, limit, shunned, meter)? {
                let route =
                    if include.negated { Route::Unary(Negate, found.route.into()) } else { found.route };
                let value = if include.negated { value.negated() } else { value };
                best.offer(Found { value, cost: found.cost + extra, last: None, precedence: None, route });
            }
        }
        if !self.puzzle.admits(value) {
            return Ok(best.found);
        }
        if is_shunned {
            // The numeral has taken the place of any way through a split that was done forwards.
            meter.lacked_sample |= self.reach < usize::MAX;
            (0..part.splits.len() as u16)
                .try_for_each(|split| self.undo_split(id, split, value, &mut best, meter))?;
        } else {
            for &split in self.tables[id].pending.iter().flatten() {
                self.undo_split(id, split, value, &mut best, meter)?;
            }
        }
        for operation in part.unary.iter() {
            let Some(chain) = chain.after(operation) else { continue };
            let Some(operand) = V::operand(operation, value) else { continue };
            let Some(limit) = best.limit.checked_sub(cost::of_operation(operation)) else { continue };
            let purpose = Purpose { chain, shunned };
            let Some(found) = self.work_back(id, operand, limit, purpose, meter)? else { continue };
            let cost = found.cost + cost::of_unary(operation, found.last, value);
            let (route, precedence) =
                (Route::Unary(operation, found.route.into()), (u16::MAX, operation, Reverse(operand)));
            best.offer(Found { value, cost, last: Some(operation), precedence: Some(precedence), route });
        }
        Ok(best.found)
    }

    /// Takes each value of the split's shorter table, and looks for the partner that it needs.
    fn undo_split(
        &self,
        id: PartId,
        at: u16,
        value: V,
        best: &mut Best<V>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let split = &self.grammar.parts[id].splits[usize::from(at)];
        let side = self.shorter_side(split);
        let (own, other) = side.arrange(split.left, split.right);
        let (floor, of_value) = (self.floor(other), cost::of_value(value));
        for (known, place) in self.tables[own].entries.iter().take(self.reach).zip(0..) {
            meter.tick(split.operations.count())?;
            for operation in split.operations.iter() {
                let step = of_value + cost::of_operation(operation);
                let spent = known.cost + cost::of_placing(known.last(), operation, side) + step;
                let Some(limit) = best.limit.checked_sub(spent).filter(|&limit| limit >= floor) else {
                    continue;
                };
                let mut offer = |partner: Found<V>| {
                    let cost = spent + partner.cost + cost::of_placing(partner.last, operation, side.other());
                    let precedence =
                        Some((at, operation, Reverse(side.arrange(known.value, partner.value).0)));
                    let route = Route::Binary(
                        operation,
                        side.arrange(Route::Stored(own, place), partner.route).into(),
                    );
                    best.offer(Found { value, cost, last: Some(operation), precedence, route });
                };
                match V::partners(operation, side, known.value, value) {
                    Partners::These(partners) => {
                        for partner in partners.into_iter().flatten() {
                            self.find(other, partner, limit, meter)?.map(&mut offer);
                        }
                    }
                    Partners::Many => self
                        .any_partner(other, operation, side, known, value, meter)?
                        .into_iter()
                        .for_each(offer),
                }
            }
        }
        Ok(())
    }

    /// A simple value of a part that gives `wanted` with `known`, where very many would.
    fn any_partner(
        &self,
        id: PartId,
        operation: Operation,
        side: Side,
        known: &Entry<V>,
        wanted: V,
        meter: &mut Meter,
    ) -> Result<Option<Found<V>>, Stop> {
        let table = &self.tables[id];
        for place in table.simplest.iter().copied().chain(0..table.entries.len() as u32) {
            let (left, right) = side.arrange(known.value, table.at(place).value);
            if left.binary(operation, right) == Ok(wanted) {
                return Ok(Some(self.found_at(id, place)));
            }
            meter.tick(1)?;
        }
        meter.lacked_sample |= !table.is_full() && !self.is_void(id);
        Ok(None)
    }

    /// Whether a part plainly has no values.
    fn is_void(&self, id: PartId) -> bool {
        let part = &self.grammar.parts[id];
        let is_bare = self.tables[id].entries.is_empty() && part.splits.is_empty();
        is_bare && part.includes.iter().all(|include| self.is_void(include.part))
    }

    /// No value of the part costs less.
    fn floor(&self, id: PartId) -> u32 {
        let table = &self.tables[id];
        match table.simplest.first() {
            Some(&place) if table.is_full() => table.at(place).cost,
            _ => cost::STEP * (self.grammar.parts[id].numbers.len() as u32 - 1),
        }
    }

    fn precedence(&self, route: &Route) -> Option<Precedence<V>> {
        let &Route::Stored(id, place) = route else { return None };
        let Recipe::Binary { split, operation, left, .. } = self.tables[id].at(place).recipe else {
            return None;
        };
        let lefts = &self.tables[self.grammar.parts[id].splits[usize::from(split)].left];
        Some((split, operation, Reverse(lefts.at(left).value)))
    }

    fn term(&self, route: &Route) -> Term {
        match route {
            Route::Stored(id, place) => self.stored_term(*id, *place),
            Route::Unary(operation, operand) => Term::unary(*operation, self.term(operand)),
            Route::Binary(operation, both) => {
                Term::binary(*operation, self.term(&both.0), self.term(&both.1))
            }
        }
    }

    fn stored_term(&self, id: PartId, place: u32) -> Term {
        let (part, table) = (&self.grammar.parts[id], &self.tables[id]);
        match table.at(place).recipe {
            Recipe::Numeral(at) => Term::Numeral(table.numerals[at as usize].text.as_str().into()),
            Recipe::Included { include, entry } => {
                let include = part.includes[usize::from(include)];
                let term = self.stored_term(include.part, entry);
                if include.negated { Term::unary(Negate, term) } else { term }
            }
            Recipe::Binary { split, operation, left, right } => {
                let split = part.splits[usize::from(split)];
                Term::binary(
                    operation,
                    self.stored_term(split.left, left),
                    self.stored_term(split.right, right),
                )
            }
            Recipe::Unary(operation, operand) => Term::unary(operation, self.stored_term(id, operand)),
        }
    }
}
