//! Whether the result gives the picks away, and which picks a given result comes from.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::linear::Linear;
use super::prove::Goal;
use super::{Doubt, Flaw, Line, Method, Pick, Polynomial, Step, Trick, Verdict};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Change, Op, Term};
use crate::source::{Source, Span};
use crate::syntax::tree::Comparison;

/// With a clash already known, this many picks are still searched for a smaller one.
const WORTH_SEARCHING: u64 = 1_000_000;

/// Where a result comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    Impossible,
    /// No pick that was tried gives it, but not all were tried.
    NotFound,
    /// The smallest pick that gives it, which of its values are certain, and another pick that gives it too.
    Found {
        picked: Vec<i64>,
        certain: Vec<bool>,
        rival: Option<Vec<i64>>,
    },
}

/// A place for terms that no one wrote, and that cannot go wrong.
pub fn nowhere() -> Span {
    Span::whole(&Source::new("", ""))
}

pub fn comparing(slot: usize, sign: Comparison, value: i64) -> Term {
    Term::apply(Op::Compare(sign), [Term::Local(slot), Term::Number(value)], &nowhere())
}

impl Trick {
    pub(super) fn reveals(&self, wanted: &[usize], budget: &Budget) -> Fallible<Verdict> {
        let formula = match self.result_formula(budget) {
            Err(stop) if stop != Stop::Cancelled => {
                return Ok(Verdict::Undecided(Doubt { tried: 0, stop: Some(stop) }));
            }
            formula => formula?,
        };
        let linear = formula.as_ref().and_then(|formula| Linear::new(formula, &self.picks));
        let known: Vec<usize> = match (&linear, &formula) {
            (Some(linear), _) => linear.readings().iter().map(|reading| reading.pick).collect(),
            (None, Some(formula)) => self.steady_pick(formula, budget)?.into_iter().collect(),
            (None, None) => Vec::new(),
        };
        if formula.is_some()
            && wanted.iter().all(|place| known.contains(place) || self.picks[*place].last_rank() == 0)
        {
            return Ok(Verdict::Holds(Method::Algebra));
        }
        let clash = linear.and_then(|linear| linear.clash(wanted));
        let most = budget.limits().positions.min(if clash.is_some() { WORTH_SEARCHING } else { u64::MAX });
        let verdict = self.first_clash(wanted, most, budget)?;
        if !matches!(verdict, Verdict::Undecided(_)) {
            return Ok(verdict);
        }
        if let Some([first, second]) = clash
            && let (Ok(one), Ok(other)) = (self.trace(&first, budget), self.trace(&second, budget))
            && let Ok(result) = one.result
            && other.result == Ok(result)
        {
            return Ok(Verdict::Refuted(Flaw::Clash(first, second, result)));
        }
        Ok(self.distant_flaw(wanted, budget)?.map_or(verdict, Verdict::Refuted))
    }

    /// Has algebra look beyond the search, for a pick that fails or that clashes with the smallest.
    fn distant_flaw(&self, wanted: &[usize], budget: &Budget) -> Fallible<Option<Flaw>> {
        let first: Vec<i64> = self.picks.iter().map(|pick| pick.value(0)).collect();
        let Ok(Ok(result)) = self.trace(&first, budget).map(|trace| trace.result) else { return Ok(None) };
        let span = nowhere();
        let same = wanted.iter().map(|&place| comparing(place, Comparison::Equal, first[place]));
        let same = same.fold(Term::Number(1), |all, one| Term::apply(Op::And, [all, one], &span));
        let filter = comparing(self.result_slot(), Comparison::Equal, result);
        Ok(match self.by_algebra(&Goal { filter: Some(&filter), ..Goal::new(&same, &span) }, budget)? {
            Some(Verdict::Refuted(Flaw::False(rival, _))) => Some(Flaw::Clash(first, rival, result)),
            Some(Verdict::Refuted(failure)) => Some(failure),
            _ => None,
        })
    }

    /// The formula's only pick, if the result rises with it all the way, or falls all the way.
    fn steady_pick(&self, formula: &Polynomial, budget: &Budget) -> Fallible<Option<usize>> {
        let [place] = formula.variables()[..] else { return Ok(None) };
        let Some(rise) = formula.shifted(place, 1).map(|next| next.minus(formula)) else { return Ok(None) };
        let span = nowhere();
        let Some(amount) = rise.numerator_term(&span) else { return Ok(None) };
        let mut picks = self.picks.clone();
        picks[place] = Pick::new("", Vec::from_iter(picks[place].ends().map(|(low, high)| (low, high - 1))));
        let start = Step { change: Change::Become, amount, written: String::new(), span: span.clone() };
        let rises =
            Trick { title: None, picks, script: vec![Line::Start(start)], cards: None, claims: Vec::new() };
        for sign in [Comparison::Greater, Comparison::Less] {
            let condition = comparing(self.result_slot(), sign, 0);
            if rises.by_algebra(&Goal::new(&condition, &span), budget)?.is_some_and(|verdict| verdict.holds())
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Looks for the first pick that fails, or that cannot be told from an earlier one.
    fn first_clash(&self, wanted: &[usize], most: u64, budget: &Budget) -> Fallible<Verdict> {
        let (mut places, mut earlier, mut room) = (FxHashMap::default(), Vec::new(), budget.room());
        let search = self.search(budget, most, |runner, picked| {
            let result = match runner.perform(drop)? {
                Ok(result) => result,
                Err(remainder) => return Ok(Some(Flaw::Fails(picked.to_vec(), remainder))),
            };
            if places.len() == places.capacity() {
                // Both tables double, and the old ones are still there while they do.
                let held = places.len() as u64;
                room.resize(held, 3 * held * (20 + 8 * picked.len() as u64))?;
            }
            match places.entry(result) {
                Entry::Vacant(entry) => {
                    entry.insert(earlier.len());
                    earlier.extend_from_slice(picked);
                    Ok(None)
                }
                Entry::Occupied(entry) => {
                    let first = &earlier[*entry.get()..][..picked.len()];
                    let differs = wanted.iter().any(|&place| first[place] != picked[place]);
                    Ok(differs.then(|| Flaw::Clash(first.to_vec(), picked.to_vec(), result)))
                }
            }
        })?;
        Ok(search.into())
    }

    /// The result of a card trick has a bit for each list.
    pub fn guess(&self, result: i64, budget: &Budget) -> Fallible<Guess> {
        let (span, filter) = (nowhere(), comparing(self.result_slot(), Comparison::Equal, result));
        let of_those = |condition: &Term| {
            self.settle(
                &Goal { condition, filter: Some(&filter), excuses_failure: true, span: &span },
                budget,
            )
        };
        let picked = match of_those(&Term::Number(0))? {
            Verdict::Refuted(Flaw::False(picked, _)) => picked,
            Verdict::Undecided(_) => return Ok(Guess::NotFound),
            _ => return Ok(Guess::Impossible),
        };
        let (mut certain, mut rival) = (Vec::new(), None);
        for (place, &value) in picked.iter().enumerate() {
            let verdict = of_those(&comparing(place, Comparison::Equal, value))?;
            certain.push(verdict.holds());
            if let Verdict::Refuted(Flaw::False(other, _)) = verdict {
                rival.get_or_insert(other);
            }
        }
        Ok(Guess::Found { picked, certain, rival })
    }
}
