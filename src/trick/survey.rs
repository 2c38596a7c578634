//! What a trick gives, and what it gives away, whatever its file claims.

use std::collections::BTreeSet;

use super::linear::Linear;
use super::prove::{Goal, comparing, nowhere};
use super::run::Search;
use super::{Counterexample, Doubt, Judgement, Method, Polynomial, Reading, Trick, Value};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::Term;
use crate::syntax::tree::Comparison;

/// The most different results that are worth listing.
const LISTED: usize = 12;

#[derive(Clone, Debug)]
pub enum Gives {
    /// The same for every pick.
    Always(Value, Method),
    Formula(Polynomial),
    Various {
        /// Every result that was met, ascending, if they are few.
        few: Option<Vec<Value>>,
        /// The least and the greatest, if they are numbers.
        ends: Option<(i64, i64)>,
        /// The smallest pick for which the trick fails.
        failure: Option<Counterexample>,
        /// `None` if every pick was tried.
        doubt: Option<Doubt>,
    },
    /// The trick has cards, or only patter.
    NoNumber,
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub gives: Gives,
    /// Whether the result determines all the picks. `None` if it never varies, or the trick can fail.
    pub reveals_all: Option<Judgement>,
    /// The places of the picks that it is proved to determine.
    pub revealed: Vec<usize>,
    pub readings: Vec<Reading>,
}

impl Trick {
    /// The result, if it is proved to be the same for every pick.
    pub fn forecast(&self, budget: &Budget) -> Fallible<Option<Value>> {
        if let Some(number) = self.result_formula(budget)?.and_then(|formula| formula.as_number()) {
            return Ok(Some(Value::Number(number)));
        }
        let Some(result) = self.first_result(budget)? else { return Ok(None) };
        let is_always = match result {
            Value::Number(number) => {
                let condition = comparing(self.result_slot(), Comparison::Equal, number);
                self.settle(&Goal::new(&condition, &nowhere()), budget)?.holds()
            }
            Value::List(_) => {
                let other = self.search(budget, budget.limits().positions, |runner, _| {
                    Ok((runner.perform(|_| {})?.as_ref() != Ok(&result)).then_some(()))
                })?;
                matches!(other, Search::Exhausted(_))
            }
        };
        Ok(is_always.then_some(result))
    }

    /// For the smallest pick, unless the trick fails for it.
    fn first_result(&self, budget: &Budget) -> Fallible<Option<Value>> {
        Ok(self.trace(&self.first, budget)?.result.ok())
    }

    fn gives(&self, budget: &Budget) -> Fallible<Gives> {
        if self.steps().next().is_none() {
            return Ok(Gives::NoNumber);
        }
        if let Some(formula) = self.result_formula(budget)? {
            return Ok(formula.as_number().map_or(Gives::Formula(formula), |number| {
                Gives::Always(Value::Number(number), Method::Algebra)
            }));
        }
        let span = nowhere();
        if let Some(Value::Number(number)) = self.first_result(budget)?
            && let condition = comparing(self.result_slot(), Comparison::Equal, number)
            && let Some(Judgement::Holds(method)) = self.by_algebra(&Goal::new(&condition, &span), budget)?
        {
            return Ok(Gives::Always(Value::Number(number), method));
        }
        let (mut met, mut ends, mut failure) = (BTreeSet::new(), None, None);
        let search: Search<()> = self.search(budget, budget.limits().positions, |runner, picked| {
            match runner.perform(|_| {})? {
                Ok(result) => {
                    if let Value::Number(number) = result {
                        ends = Some(
                            ends.map_or((number, number), |(low, high)| (number.min(low), number.max(high))),
                        );
                    }
                    met.extend((met.len() <= LISTED).then_some(result));
                }
                Err(remainder) if failure.is_none() => {
                    failure = Some(Counterexample::Fails(picked.to_vec(), remainder))
                }
                Err(_) => {}
            }
            Ok(None)
        })?;
        let doubt = match (search, met.first()) {
            (Search::Exhausted(count), Some(only)) if met.len() == 1 && failure.is_none() => {
                return Ok(Gives::Always(only.clone(), Method::Trying(count)));
            }
            (Search::Unfinished(doubt), _) => Some(doubt),
            _ => None,
        };
        if doubt.is_some()
            && failure.is_none()
            && let Some(Judgement::Refuted(counterexample)) =
                self.by_algebra(&Goal::new(&Term::Number(1), &span), budget)?
        {
            failure = Some(counterexample);
        }
        Ok(Gives::Various {
            few: (met.len() <= LISTED).then(|| met.into_iter().collect()),
            ends,
            failure,
            doubt,
        })
    }

    pub fn survey(&self, budget: &Budget) -> Fallible<Survey> {
        let gives = self.gives(budget)?;
        let mut survey = Survey { gives, reveals_all: None, revealed: Vec::new(), readings: Vec::new() };
        match &survey.gives {
            Gives::Always(..) | Gives::Various { failure: Some(_), .. } => return Ok(survey),
            Gives::NoNumber if self.cards.is_none() => return Ok(survey),
            Gives::Formula(formula) => {
                survey.readings =
                    Linear::new(formula, &self.picks).map(|linear| linear.readings()).unwrap_or_default();
            }
            _ => {}
        }
        let all: Vec<Term> = (0..self.picks.len()).map(Term::Local).collect();
        let reveals = |secrets: &[Term]| self.reveals(secrets, None, &nowhere(), budget);
        let judgement = reveals(&all)?;
        for place in 0..all.len() {
            if judgement.holds() || all.len() > 1 && reveals(&all[place..=place])?.holds() {
                survey.revealed.push(place);
            }
        }
        survey.reveals_all = Some(judgement);
        Ok(survey)
    }
}

impl Survey {
    /// The first limit that left something unknown.
    pub fn stop(&self) -> Option<Stop> {
        let of_results = if let Gives::Various { doubt, .. } = self.gives { doubt } else { None };
        let of_picks =
            if let Some(Judgement::Undecided(doubt)) = self.reveals_all { Some(doubt) } else { None };
        of_results.into_iter().chain(of_picks).find_map(|doubt| doubt.stop)
    }
}
