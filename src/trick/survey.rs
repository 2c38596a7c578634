//! What a trick gives, and what it gives away, whatever its file claims.

use std::collections::BTreeSet;

use super::linear::Linear;
use super::prove::Goal;
use super::reveal::{comparing, nowhere};
use super::run::Search;
use super::{Doubt, Flaw, Method, Polynomial, Reading, Trick, Verdict};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::Term;
use crate::syntax::tree::Comparison;

/// The most different results that are worth listing.
const LISTED: usize = 12;

#[derive(Clone, Debug)]
pub enum Gives {
    /// The same for every pick.
    Number(i64, Method),
    Formula(Polynomial),
    Various {
        /// Every result that was met, ascending, if they are few.
        few: Option<Vec<i64>>,
        ends: Option<(i64, i64)>,
        /// The smallest pick for which the trick fails.
        failure: Option<Flaw>,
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
    pub reveals_all: Option<Verdict>,
    /// The places of the picks that it is proved to determine.
    pub revealed: Vec<usize>,
    pub readings: Vec<Reading>,
}

impl Trick {
    /// The result, if it is proved to be the same for every pick.
    pub fn forecast(&self, budget: &Budget) -> Fallible<Option<i64>> {
        if let Some(formula) = self.result_formula(budget)? {
            return Ok(formula.as_number());
        }
        let Some(number) = self.first_result(budget)? else { return Ok(None) };
        let condition = comparing(self.result_slot(), Comparison::Equal, number);
        Ok(self.settle(&Goal::new(&condition, &nowhere()), budget)?.holds().then_some(number))
    }

    /// For the smallest pick, unless the trick fails for it.
    fn first_result(&self, budget: &Budget) -> Fallible<Option<i64>> {
        let first: Vec<i64> = self.picks.iter().map(|pick| pick.value(0)).collect();
        Ok(self.trace(&first, budget)?.result.ok())
    }

    fn gives(&self, budget: &Budget) -> Fallible<Gives> {
        if self.steps().next().is_none() {
            return Ok(Gives::NoNumber);
        }
        if let Some(formula) = self.result_formula(budget)? {
            return Ok(formula
                .as_number()
                .map_or(Gives::Formula(formula), |number| Gives::Number(number, Method::Algebra)));
        }
        let span = nowhere();
        if let Some(number) = self.first_result(budget)?
            && let condition = comparing(self.result_slot(), Comparison::Equal, number)
            && let Some(Verdict::Holds(method)) = self.by_algebra(&Goal::new(&condition, &span), budget)?
        {
            return Ok(Gives::Number(number, method));
        }
        let (mut met, mut ends, mut failure) = (BTreeSet::new(), None, None);
        let search: Search<()> = self.search(budget, budget.limits().positions, |runner, picked| {
            match runner.perform(drop)? {
                Ok(result) => {
                    met.extend((met.len() <= LISTED).then_some(result));
                    ends = Some(
                        ends.map_or((result, result), |(low, high)| (result.min(low), result.max(high))),
                    );
                }
                Err(remainder) if failure.is_none() => {
                    failure = Some(Flaw::Fails(picked.to_vec(), remainder))
                }
                Err(_) => {}
            }
            Ok(None)
        })?;
        let doubt = match (search, met.first()) {
            (Search::Exhausted(count), Some(&number)) if met.len() == 1 && failure.is_none() => {
                return Ok(Gives::Number(number, Method::Trying(count)));
            }
            (Search::Unfinished(doubt), _) => Some(doubt),
            _ => None,
        };
        if doubt.is_some()
            && failure.is_none()
            && let Some(Verdict::Refuted(flaw)) =
                self.by_algebra(&Goal::new(&Term::Number(1), &span), budget)?
        {
            failure = Some(flaw);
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
            Gives::Number(..) | Gives::Various { failure: Some(_), .. } => return Ok(survey),
            Gives::NoNumber if self.cards.is_none() => return Ok(survey),
            Gives::Formula(formula) => {
                survey.readings =
                    Linear::new(formula, &self.picks).map(|linear| linear.readings()).unwrap_or_default();
            }
            _ => {}
        }
        let all: Vec<usize> = (0..self.picks.len()).collect();
        let verdict = self.reveals(&all, budget)?;
        for &place in &all {
            if verdict.holds() || all.len() > 1 && self.reveals(&[place], budget)?.holds() {
                survey.revealed.push(place);
            }
        }
        survey.reveals_all = Some(verdict);
        Ok(survey)
    }
}

impl Survey {
    /// The first limit that left something unknown.
    pub fn stop(&self) -> Option<Stop> {
        let of_results = if let Gives::Various { doubt, .. } = self.gives { doubt } else { None };
        let of_picks =
            if let Some(Verdict::Undecided(doubt)) = self.reveals_all { Some(doubt) } else { None };
        of_results.into_iter().chain(of_picks).find_map(|doubt| doubt.stop)
    }
}
