//! Answers an `ask`.

use std::collections::BTreeMap;

use super::case::{Case, Scope};
use super::cases::{Coverage, Reach};
use super::{Family, Values};
use crate::budget::{Budget, Room};
use crate::compile::{Ask, Gather};
use crate::rules::{Evaluator, Fault, Fold, Term};

/// How many of the members behind a sum, a product, a count or an `each` are kept.
const WITNESSES: usize = 64;

#[derive(Clone, Debug)]
pub struct Answer {
    pub ask: Ask,
    /// Pairs stand one after another: see `items`. Truth is 0 or 1.
    pub values: Vec<i64>,
    /// Arguments for `Family::member`: the first member that gives each item, or the first few that count.
    pub witnesses: Vec<Vec<i64>>,
    pub needed: u32,
    pub coverage: Coverage,
}

impl Answer {
    /// How many numbers make one item: 2 for pairs.
    pub fn width(&self) -> usize {
        if self.ask.gather == Gather::All { self.ask.terms.len() } else { 1 }
    }

    pub fn items(&self) -> impl Iterator<Item = &[i64]> {
        self.values.chunks(self.width())
    }

    /// Numbers that have the shape of this answer: its own, or those that were expected.
    pub fn typed(&self, numbers: &[i64]) -> Values {
        Values { kind: self.ask.kind, width: self.width(), numbers: numbers.to_vec() }
    }
}

struct Gathering<'a> {
    ask: &'a Ask,
    /// For `all`, `min` and `max`: each item, and the first member that gave it.
    distinct: BTreeMap<Vec<i64>, Vec<i64>>,
    values: Vec<i64>,
    witnesses: Vec<Vec<i64>>,
    room: Room,
}

pub fn answer(family: &Family, ask: &Ask, budget: &Budget) -> Result<Answer, Fault> {
    let mut scope = Scope::new(family, &ask.members, &ask.terms);
    scope.skips_finished &= ask.gather != Gather::Each || scope.filter.is_some();
    if let Some(answer) = super::every_size::answer(&scope, ask, budget)? {
        return Ok(answer);
    }
    let leads = matches!((&ask.terms[..], scope.leading_name()), ([Term::Constant { index, .. }], Some(name)) if name.constant == *index);
    let (reach, enough) = match ask.gather {
        Gather::Min(count) if leads => (Reach::UntilFound, count),
        _ if scope.filter.is_none() => (Reach::Usual, usize::MAX),
        _ => (Reach::PastLastMatch, usize::MAX),
    };
    let values = if matches!(ask.gather, Gather::Sum | Gather::Count) { vec![0] } else { Vec::new() };
    let mut all =
        Gathering { ask, distinct: BTreeMap::new(), values, witnesses: Vec::new(), room: budget.room() };
    let coverage = scope.each(reach, budget, |case: &Case, evaluator: &mut Evaluator| {
        all.add(case, evaluator)?;
        Ok(all.distinct.len() < enough)
    })?;
    let Gathering { distinct, mut values, mut witnesses, .. } = all;
    let twice = ask.gather == Gather::MinAndMax && distinct.len() == 1;
    for (item, witness) in distinct {
        values.extend(item.repeat(1 + usize::from(twice)));
        witnesses.push(witness);
    }
    Ok(Answer { ask: ask.clone(), values, witnesses, needed: scope.needed, coverage })
}

impl Gathering<'_> {
    fn add(&mut self, case: &Case, evaluator: &mut Evaluator) -> Result<(), Fault> {
        let (ask, mut item) = (self.ask, Vec::new());
        for term in &ask.terms {
            item.extend(evaluator.items(term, &case.scene(&ask.question))?);
        }
        let folded = |fold: Fold, so_far: &[i64], number: i64| match *so_far {
            [so_far] => {
                fold.with(so_far, number).map(|result| vec![result]).map_err(|fault| fault.at(&ask.question))
            }
            _ => Ok(vec![number]),
        };
        match ask.gather {
            Gather::Sum => self.values = folded(Fold::Sum, &self.values, item[0])?,
            Gather::Product => self.values = folded(Fold::Product, &self.values, item[0])?,
            Gather::Count => self.values[0] += 1,
            Gather::Each => self.values.extend(item),
            _ => self.add_distinct(item, case.values),
        }
        if self.distinct.is_empty() && self.witnesses.len() < WITNESSES {
            self.witnesses.push(case.values.to_vec());
        }
        Ok(self.room.resize(0, 64 * self.values.len() as u64 + 200 * self.distinct.len() as u64)?)
    }

    fn add_distinct(&mut self, item: Vec<i64>, member: &[i64]) {
        let distinct = &mut self.distinct;
        distinct.entry(item).or_insert_with(|| member.to_vec());
        match self.ask.gather {
            Gather::Min(count) if distinct.len() > count => drop(distinct.pop_last()),
            Gather::Max(count) if distinct.len() > count => drop(distinct.pop_first()),
            Gather::MinAndMax if distinct.len() > 2 => {
                let last = distinct.pop_last();
                distinct.pop_last();
                distinct.extend(last);
            }
            _ => {}
        }
    }
}
