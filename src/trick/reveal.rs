//! Whether the result gives the picks away, and which picks a given result comes from.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::linear::Linear;
use super::prove::{Goal, comparing, nowhere};
use super::run::Runner;
use super::{
    Claim, Counterexample, Cue, Doubt, Judgement, Method, Pick, Polynomial, Step, Trick, Value, Written,
};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Op, Term};
use crate::source::Span;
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

impl Trick {
    pub(super) fn reveals(
        &self,
        secrets: &[Term],
        filter: Option<&Term>,
        span: &Span,
        budget: &Budget,
    ) -> Fallible<Judgement> {
        let locals = secrets.iter().flat_map(Term::parts).filter_map(|part| match *part {
            Term::Local(place) if place < self.picks.len() => Some(place),
            _ => None,
        });
        let wanted: &[usize] = &Vec::from_iter(locals);
        let formula = match self.result_formula(budget) {
            Err(stop) if stop != Stop::Cancelled => {
                return Ok(Judgement::Undecided(Doubt { tried: 0, stop: Some(stop) }));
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
            return Ok(Judgement::Holds(Method::Algebra));
        }
        // Algebra finds two picks that differ, which only refutes a claim about whole picks, and about all of them.
        let is_plain = filter.is_none() && secrets.iter().all(|secret| matches!(secret, Term::Local(_)));
        let clash =
            linear.filter(|_| is_plain && self.conditions.is_empty()).and_then(|linear| linear.clash(wanted));
        let most = budget.limits().positions.min(if clash.is_some() { WORTH_SEARCHING } else { u64::MAX });
        let judgement =
            self.first_clash(secrets, &Goal { filter, ..Goal::new(&Term::Number(1), span) }, most, budget)?;
        if !is_plain || !matches!(judgement, Judgement::Undecided(_)) {
            return Ok(judgement);
        }
        if let Some([first, second]) = clash
            && let (Ok(one), Ok(other)) = (self.trace(&first, budget), self.trace(&second, budget))
            && let Ok(result) = one.result
            && other.result.as_ref() == Ok(&result)
        {
            return Ok(Judgement::Refuted(Counterexample::Clash(first, second, result)));
        }
        Ok(self.distant_counterexample(wanted, budget)?.map_or(judgement, Judgement::Refuted))
    }

    /// Has algebra look beyond the search, for a pick that fails or that clashes with the smallest.
    fn distant_counterexample(&self, wanted: &[usize], budget: &Budget) -> Fallible<Option<Counterexample>> {
        let first = self.first.clone();
        let Ok(Ok(Value::Number(result))) = self.trace(&first, budget).map(|trace| trace.result) else {
            return Ok(None);
        };
        let span = nowhere();
        let same = wanted.iter().map(|&place| comparing(place, Comparison::Equal, first[place]));
        let same = same.fold(Term::Number(1), |all, one| Term::apply(Op::And, [all, one], &span));
        let filter = comparing(self.result_slot(), Comparison::Equal, result);
        Ok(match self.by_algebra(&Goal { filter: Some(&filter), ..Goal::new(&same, &span) }, budget)? {
            Some(Judgement::Refuted(Counterexample::False(rival, _))) => {
                Some(Counterexample::Clash(first, rival, Value::Number(result)))
            }
            Some(Judgement::Refuted(failure)) => Some(failure),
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
        let start = Step::to(Written { term: amount, text: String::new(), span: span.clone() });
        let rises = Trick { picks, script: vec![Cue::Start(start)], ..Trick::default() };
        for sign in [Comparison::Greater, Comparison::Less] {
            let condition = comparing(self.result_slot(), sign, 0);
            if rises
                .by_algebra(&Goal::new(&condition, &span), budget)?
                .is_some_and(|judgement| judgement.holds())
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Looks for the first pick that fails, or that cannot be told from an earlier one.
    fn first_clash(&self, secrets: &[Term], goal: &Goal, most: u64, budget: &Budget) -> Fallible<Judgement> {
        // For each result, where in `earlier` its first pick stands, and after that the pick's secrets.
        let (mut places, mut earlier, mut room) = (FxHashMap::default(), Vec::new(), budget.room());
        let ((before, after), mut entry, mut items) = (goal.filters(self), Vec::new(), 0);
        let search = self.search(budget, most, |runner, picked| {
            if !runner.passes(before, goal.span)? {
                return Ok(None);
            }
            let result = match runner.perform(|_| {})? {
                Ok(result) if runner.passes(after, goal.span)? => result,
                Ok(_) => return Ok(None),
                Err(remainder) => return Ok(Some(Counterexample::Fails(picked.to_vec(), remainder))),
            };
            picked.clone_into(&mut entry);
            for secret in secrets {
                if secret.has_items() {
                    let list = runner.items(secret, goal.span)?;
                    entry.extend([list.len() as i64].iter().chain(&list));
                } else {
                    entry.push(runner.number(secret, goal.span)?);
                }
            }
            if places.len() == places.capacity() || earlier.len() + entry.len() > earlier.capacity() {
                // Both tables double, and the old ones are still there while they do.
                let held = places.len() as u64;
                room.resize(held, 3 * (28 * held + 8 * (earlier.len() + items) as u64))?;
            }
            match places.entry(result) {
                Entry::Vacant(vacant) => {
                    items += vacant.key().items().len();
                    vacant.insert(earlier.len());
                    earlier.extend_from_slice(&entry);
                    Ok(None)
                }
                Entry::Occupied(met) => {
                    let (first, its_secrets) = earlier[*met.get()..].split_at(picked.len());
                    let differs = !its_secrets.starts_with(&entry[picked.len()..]);
                    Ok(differs
                        .then(|| Counterexample::Clash(first.to_vec(), picked.to_vec(), met.key().clone())))
                }
            }
        })?;
        Ok(search.into())
    }

    pub fn guess(&self, result: &Value, budget: &Budget) -> Fallible<Guess> {
        let span = nowhere();
        let of_those = |condition: &Term| {
            self.settle(&Goal { giving: Some(result), ..Goal::new(condition, &span) }, budget)
        };
        let picked = match of_those(&Term::Number(0))? {
            Judgement::Refuted(Counterexample::False(picked, _)) => picked,
            Judgement::Undecided(_) => return Ok(Guess::NotFound),
            _ => return Ok(Guess::Impossible),
        };
        let (mut certain, mut rival) = (Vec::new(), None);
        for (place, &value) in picked.iter().enumerate() {
            let judgement = of_those(&comparing(place, Comparison::Equal, value))?;
            certain.push(judgement.holds());
            if let Judgement::Refuted(Counterexample::False(other, _)) = judgement {
                rival.get_or_insert(other);
            }
        }
        Ok(Guess::Found { picked, certain, rival })
    }

    /// The numbers that the file claims are revealed, as they were written and with their values for this pick.
    /// None, unless every pick with the same result agrees on them all.
    pub fn claimed_secrets(
        &self,
        picked: &[i64],
        result: &Value,
        budget: &Budget,
    ) -> Fallible<Vec<(String, i64)>> {
        let secrets = self.claims.iter().flat_map(|(_, claim)| match claim {
            Claim::Reveals { secrets, .. } => &secrets[..],
            Claim::Always { .. } => &[],
        });
        let mut known = Vec::new();
        for Written { term, text, span } in secrets.filter(|secret| !secret.term.has_items()) {
            let mut runner = Runner::new(self, budget);
            let _ = runner.pick(picked).perform(|_| {})?;
            let value = runner.number(term, span)?;
            let same = Term::apply(Op::Compare(Comparison::Equal), [term.clone(), Term::Number(value)], span);
            if !self.settle(&Goal { giving: Some(result), ..Goal::new(&same, span) }, budget)?.holds() {
                return Ok(Vec::new());
            }
            known.push((text.clone(), value));
        }
        Ok(known)
    }
}
