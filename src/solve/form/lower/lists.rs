//! Lowers terms that give a list or a set.

use std::collections::BTreeMap;

use super::super::condition::Condition;
use super::super::dimension::{Dimension, Shape};
use super::super::expr::{Expr, Table};
use super::super::extent::Extent;
use super::{Lowered, Lowering, Unsuited};
use crate::rules::{Input, Op, Term, Type};

/// The longest list that is taken item by item.
const MOST_ITEMS: i128 = 1 << 12;

pub enum List {
    /// Each is there only where its condition holds.
    Items(Vec<(Condition, Expr)>),
    Range(Expr, Expr),
    /// From one place of a table up to, but without, another that is no earlier.
    Slice(Table, Expr, Expr),
}

impl List {
    pub fn of(items: impl IntoIterator<Item = Expr>) -> List {
        List::Items(items.into_iter().map(|item| (Condition::ALWAYS, item)).collect())
    }

    fn fixed(table: Table) -> List {
        let size = Expr::number(table.items.len() as i128);
        List::Slice(table, Expr::default(), size)
    }

    pub fn items(self) -> Lowered<Vec<(Condition, Expr)>> {
        let size = self.size().as_number().filter(|&size| size <= MOST_ITEMS);
        match self {
            List::Items(items) => Ok(items),
            _ => (0..size.ok_or(Unsuited)?)
                .map(|place| Ok((Condition::ALWAYS, self.item(Expr::number(place))?)))
                .collect(),
        }
    }

    /// If every item is surely there.
    pub fn certain(self) -> Lowered<Vec<Expr>> {
        let certain = |(there, item)| if there == Condition::ALWAYS { Ok(item) } else { Err(Unsuited) };
        self.items()?.into_iter().map(certain).collect()
    }

    /// The numbers that it may hold, with where it does, if they are fixed numbers.
    pub fn members(self) -> Lowered<BTreeMap<i64, Condition>> {
        let mut members = BTreeMap::new();
        for (there, item) in self.items()? {
            let number = item.as_number().and_then(|number| number.try_into().ok()).ok_or(Unsuited)?;
            let earlier = members.remove(&number);
            members.insert(number, Condition::any(earlier.into_iter().chain([there])));
        }
        Ok(members)
    }

    /// If it is all fixed numbers.
    pub fn runs(&self) -> Option<Vec<(i64, i64)>> {
        let List::Slice(table, from, to) = self else { return None };
        let items = table
            .items
            .get(usize::try_from(from.as_number()?).ok()?..usize::try_from(to.as_number()?).ok()?)?;
        Some(Term::merge_runs(items.iter().map(|&item| (item, item)).collect()))
    }

    pub fn size(&self) -> Expr {
        match self {
            List::Items(items) => Expr::sum(items.iter().map(|(there, _)| Expr::truth(there.clone()))),
            List::Range(low, high) => {
                Expr::greatest(vec![(high.clone() - low.clone()).plus(1), Expr::default()])
            }
            List::Slice(_, from, to) => to.clone() - from.clone(),
        }
    }

    /// Places count from 0.
    pub fn item(&self, place: Expr) -> Lowered<Expr> {
        match self {
            List::Range(low, _) => Ok(low.clone() + place),
            List::Slice(table, from, _) => Ok(Expr::item(table.clone(), from.clone() + place)),
            List::Items(items) if items.iter().any(|(there, _)| *there != Condition::ALWAYS) => Err(Unsuited),
            List::Items(items) if items.len() > 64 && place.as_number().is_none() => Err(Unsuited),
            List::Items(items) => {
                let is_at = |index: usize| Condition::zero(place.clone().plus(-(index as i128)));
                let last = items.last().map(|(_, item)| item.clone()).unwrap_or_default();
                Ok(items
                    .iter()
                    .enumerate()
                    .fold(last, |rest, (index, (_, item))| Expr::either(is_at(index), item.clone(), rest)))
            }
        }
    }

    pub fn sum(self) -> Lowered<Expr> {
        let List::Slice(table, from, to) = self else {
            let share = |(there, item)| Expr::either(there, item, Expr::default());
            return Ok(Expr::sum(self.items()?.into_iter().map(share)));
        };
        let mut sums = vec![0i64];
        for item in table.items.iter() {
            sums.push(sums[sums.len() - 1].checked_add(*item).ok_or(Unsuited)?);
        }
        let sums = Table::new(sums);
        Ok(Expr::item(sums.clone(), to) - Expr::item(sums, from))
    }

    pub fn holds(self, wanted: &Expr) -> Lowered<Condition> {
        let within = |(low, high): (i64, i64)| match low == high {
            true => Condition::zero(wanted.clone().plus(-i128::from(low))),
            false => Condition::between(Expr::number(low), wanted, Expr::number(high)),
        };
        Ok(match self {
            List::Range(low, high) => Condition::between(low, wanted, high),
            _ if let Some(runs) = self.runs() => Condition::any(
                Some(runs).filter(|runs| runs.len() <= 64).ok_or(Unsuited)?.into_iter().map(within),
            ),
            _ => {
                let is_it =
                    |(there, item): (Condition, Expr)| there.and(Condition::zero(item - wanted.clone()));
                Condition::any(self.items()?.into_iter().map(is_it))
            }
        })
    }
}

impl Lowering<'_> {
    /// A number counts as a list of one.
    pub(super) fn list(&mut self, term: &Term) -> Lowered<List> {
        let list = match term {
            _ if !term.has_items() => List::of([self.number(term)?]),
            Term::Items(items) => List::fixed(Table::new(items.clone())),
            Term::Read(Input::ListVar(var)) => self.var(*var)?,
            Term::Read(Input::Piles) => {
                let piles = self.dimensions.piles.or(self.is_sampling_piles.then_some(2));
                List::of((0..piles.ok_or(Unsuited)?).map(Expr::dimension))
            }
            Term::Apply(op, arguments, _) => self.built(op, arguments)?,
            _ => return Err(Unsuited),
        };
        self.spend(match &list {
            List::Items(items) => items.len(),
            List::Slice(table, ..) => table.items.len() / 256,
            List::Range(..) => 0,
        })?;
        Ok(list)
    }

    pub(super) fn var(&mut self, var: usize) -> Lowered<List> {
        if self.dimensions.shapes[var] == Shape::Unread {
            self.dimensions.shapes[var] = Shape::Fixed(self.origin.vars[var].clone());
        }
        Ok(match self.dimensions.shapes[var].clone() {
            Shape::Unread => return Err(Unsuited),
            Shape::Fixed(items) => List::fixed(Table::new(items)),
            Shape::Items(size) => List::of(self.places(var, size)?.into_iter().map(Expr::dimension)),
            Shape::Set => {
                let is_there = |dimension| Condition::not_negative(Expr::dimension(dimension).plus(-1));
                let members = self.dimensions.members(var).into_iter();
                List::Items(
                    members.map(|(number, dimension)| (is_there(dimension), Expr::number(number))).collect(),
                )
            }
            Shape::SliceOf(whole) => {
                let [from, to] = self.slice_ends(var, whole.len())?.map(Expr::dimension);
                List::Slice(Table::new(whole), from, to)
            }
        })
    }

    pub(super) fn places(&mut self, var: usize, size: usize) -> Lowered<Vec<usize>> {
        let is_truth = self.game.names().vars[var].1 == Type::Truth;
        let extent = if is_truth { Extent::new(0, 1) } else { Extent::default() };
        (0..size).map(|place| self.dimension(Dimension::Item { var, place }, extent)).collect()
    }

    pub(super) fn slice_ends(&mut self, var: usize, size: usize) -> Lowered<[usize; 2]> {
        let mut end =
            |is_first| self.dimension(Dimension::SliceEnd { var, is_first }, Extent::new(0, size as i128));
        Ok([end(true)?, end(false)?])
    }

    pub(super) fn gathered(&mut self, terms: &[Term]) -> Lowered<List> {
        if let [only] = terms {
            return self.list(only);
        }
        let lists: Lowered<Vec<_>> = terms.iter().map(|term| self.list(term)?.items()).collect();
        Ok(List::Items(lists?.concat()))
    }

    /// The items of a term, each there only where a condition holds too.
    fn items_given(&mut self, condition: Condition, term: &Term) -> Lowered<Vec<(Condition, Expr)>> {
        let items = self.given(condition.clone(), |this| this.list(term)?.items())?.unwrap_or_default();
        Ok(items.into_iter().map(|(there, item)| (there.and(condition.clone()), item)).collect())
    }

    fn built(&mut self, op: &Op, arguments: &[Term]) -> Lowered<List> {
        let of_members = |members: BTreeMap<i64, Condition>| {
            List::Items(members.into_iter().map(|(number, there)| (there, Expr::number(number))).collect())
        };
        Ok(match (op, arguments) {
            (Op::Range, [low, high]) => List::Range(self.number(low)?, self.number(high)?),
            (Op::Gather, _) => self.gathered(arguments)?,
            (Op::If, [condition, then, otherwise]) => self.either(condition, then, otherwise)?,
            (Op::For(slot), [values, body]) => {
                let mut items = Vec::new();
                for (there, value) in self.list(values)?.items()? {
                    self.set_local(*slot, value);
                    items.extend(self.items_given(there, body)?);
                }
                List::Items(items)
            }
            (Op::Distinct, [list]) => of_members(self.list(list)?.members()?),
            (Op::Difference, [set, others]) => {
                let (mut members, others) = (self.list(set)?.members()?, self.list(others)?.members()?);
                for (number, is_taken) in others {
                    members.entry(number).and_modify(|there| *there = there.clone().and(!is_taken));
                }
                of_members(members)
            }
            (Op::Reversed, [list]) => List::Items(self.list(list)?.items()?.into_iter().rev().collect()),
            (Op::Slice | Op::Without, [list, places @ ..]) => self.cut(op, list, places)?,
            _ => return Err(Unsuited),
        })
    }

    fn either(&mut self, condition: &Term, then: &Term, otherwise: &Term) -> Lowered<List> {
        let condition = self.condition(condition)?;
        let then = self.given(condition.clone(), |this| this.list(then))?;
        let otherwise = self.given(!condition.clone(), |this| this.list(otherwise))?;
        let either = |then, otherwise| Expr::either(condition.clone(), then, otherwise);
        let (then, otherwise) = match (then, otherwise) {
            (Some(List::Slice(table, from, to)), Some(List::Slice(other, other_from, other_to)))
                if table == other =>
            {
                return Ok(List::Slice(table, either(from, other_from), either(to, other_to)));
            }
            (Some(then), Some(otherwise)) => (then.items()?, otherwise.items()?),
            (then, otherwise) => return then.or(otherwise).ok_or(Unsuited),
        };
        let is_certain = then.iter().chain(&otherwise).all(|(there, _)| *there == Condition::ALWAYS);
        if is_certain
            && then.len() == otherwise.len()
            && then.iter().any(|(_, item)| item.as_number().is_none())
        {
            return Ok(List::of(then.into_iter().zip(otherwise).map(|(a, b)| either(a.1, b.1))));
        }
        let given = |items: Vec<(Condition, Expr)>, given: Condition| {
            items.into_iter().map(move |(there, item)| (there.and(given.clone()), item))
        };
        Ok(List::Items(given(then, condition.clone()).chain(given(otherwise, !condition)).collect()))
    }

    /// A slice of a slice. `without` makes one if it takes the first place or the last.
    fn cut(&mut self, op: &Op, list: &Term, places: &[Term]) -> Lowered<List> {
        let List::Slice(table, from, to) = self.list(list)? else { return Err(Unsuited) };
        let (size, one, place) = (to - from.clone(), Expr::number(1), self.number(&places[0])?);
        let (first, last) = match (op, places.get(1)) {
            (Op::Slice, Some(last)) => (place, self.number(last)?),
            (Op::Slice, None) => (place, size.clone()),
            _ if place == one || place == size => {
                self.fail_if(!Condition::not_negative(size.clone().plus(-1)));
                if place == one { (one.plus(1), size.clone()) } else { (one, size.clone().plus(-1)) }
            }
            _ => return Err(Unsuited),
        };
        let has_items = Condition::not_negative(last.clone() - first.clone());
        let fits = Condition::not_negative(first.clone().plus(-1))
            .and(Condition::not_negative(size.clone() - last.clone()));
        self.fail_if(has_items.and(!fits));
        // An empty slice may be asked for anywhere, and is kept within the old one.
        let start = Expr::least(vec![Expr::greatest(vec![first.plus(-1), Expr::default()]), size.clone()]);
        let end = Expr::greatest(vec![start.clone(), Expr::least(vec![last, size])]);
        Ok(List::Slice(table, from.clone() + start, from + end))
    }
}
