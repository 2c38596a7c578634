//! Settles a claim about every pick: by algebra, or else by trying the picks.
//!
//! The algebra takes regions of picks in the order of their smallest pick, and splits any on which it is
//! unsure. That pick is always tried first, so a counter-example is both real and the smallest.

use std::collections::BTreeMap;

use super::region::Region;
use super::run::{Runner, Search};
use super::symbolic::{Algebra, Found, Obstacle};
use super::{
    Claim, Counterexample, Doubt, Judgement, Method, Polynomial, Trick, Value, mistake::Mistake, pick,
};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Fault, Op, Term};
use crate::source::{Source, Span};
use crate::syntax::tree::Comparison;

const MAX_REGIONS: usize = 10_000;
/// The most work that one attempt at algebra may take.
const ALGEBRA_STEPS: u64 = 200_000_000;

/// Something to be shown of every pick.
pub struct Goal<'a> {
    pub condition: &'a Term,
    pub filter: Option<&'a Term>,
    /// Keeps only the picks with this result. Those for which the trick fails are then no counter-example.
    pub giving: Option<&'a Value>,
    pub span: &'a Span,
}

impl<'a> Goal<'a> {
    pub fn new(condition: &'a Term, span: &'a Span) -> Goal<'a> {
        Goal { condition, filter: None, giving: None, span }
    }

    /// The filter if it can be tested before the steps, and the filter if it cannot.
    pub fn filters(&self, trick: &Trick) -> (Option<&'a Term>, Option<&'a Term>) {
        let is_result = |part: &Term| matches!(part, Term::Local(slot) if *slot == trick.result_slot());
        if self.filter.is_some_and(|filter| filter.parts().any(is_result)) {
            (None, self.filter)
        } else {
            (self.filter, None)
        }
    }
}

/// A place for terms that no one wrote, and that cannot go wrong.
pub fn nowhere() -> Span {
    Span::whole(&Source::new("", ""))
}

pub fn comparing(slot: usize, sign: Comparison, value: i64) -> Term {
    Term::apply(Op::Compare(sign), [Term::Local(slot), Term::Number(value)], &nowhere())
}

impl Trick {
    pub fn judge(&self, claim: &Claim, span: &Span, budget: &Budget) -> Fallible<Judgement> {
        let (Claim::Always { filter, .. } | Claim::Reveals { filter, .. }) = claim;
        let filter = filter.as_ref();
        let judgement = match claim {
            Claim::Always { condition, .. } => {
                self.settle(&Goal { filter, ..Goal::new(condition, span) }, budget)?
            }
            Claim::Reveals { secrets, .. } => {
                let secrets: Vec<Term> = secrets.iter().map(|secret| secret.term.clone()).collect();
                self.reveals(&secrets, filter, span, budget)?
            }
        };
        if filter.is_some()
            && judgement.holds()
            && self.settle(&Goal { filter, ..Goal::new(&Term::Number(0), span) }, budget)?.holds()
        {
            return Err(Mistake::NothingKept.at(span).into());
        }
        Ok(judgement)
    }

    pub(super) fn settle(&self, goal: &Goal, budget: &Budget) -> Fallible<Judgement> {
        if let Some(judgement) = self.by_algebra(goal, budget)? {
            return Ok(judgement);
        }
        let filters = goal.filters(self);
        let search = self.search(budget, budget.limits().positions, |runner, picked| {
            counterexample(runner, picked, goal, filters)
        })?;
        Ok(search.into())
    }

    pub(super) fn by_algebra(&self, goal: &Goal, budget: &Budget) -> Fallible<Option<Judgement>> {
        let trial = budget.trial(ALGEBRA_STEPS);
        let (mut runner, (before, after)) = (Runner::new(self, &trial), goal.filters(self));
        let giving = goal.giving.and_then(Value::as_number);
        let giving = giving.map(|number| comparing(self.result_slot(), Comparison::Equal, number));
        let holds_throughout = |region: &Region| {
            let mut algebra = Algebra::new(region, &trial);
            if !before.map_or(Ok(true), |filter| algebra.holds(filter))? {
                return Ok(true);
            }
            match algebra.perform(self) {
                Err(Obstacle::Remainder) => return Ok(goal.giving.is_some()),
                performed => performed?,
            }
            for filter in giving.iter().chain(after) {
                if !algebra.holds(filter)? {
                    return Ok(true);
                }
            }
            algebra.holds(goal.condition)
        };
        // What holds of a whole region also holds of those of its picks that the conditions allow.
        let test = |region: &Region| match holds_throughout(region) {
            settled @ (Ok(true) | Err(Obstacle::Stopped(_))) => settled,
            unsettled => {
                let mut algebra = Algebra::new(region, &trial);
                for condition in &self.conditions {
                    if !algebra.holds(&condition.term)? {
                        return Ok(true);
                    }
                }
                unsettled
            }
        };
        let try_corner = |picked: &[i64]| match runner.pick(picked).is_allowed()? {
            true => counterexample(&mut runner, picked, goal, (before, after)),
            false => Ok(None),
        };
        let Some(regions) = Region::covering(&self.picks, self.most_regions()) else { return Ok(None) };
        match self.explore(regions, try_corner, test) {
            Err(fault) => match fault.stop() {
                None | Some(Stop::Cancelled) => Err(fault.into()),
                Some(stop) if budget.outlasts(stop) => Ok(None),
                stop => Ok(Some(Judgement::Undecided(Doubt { tried: 0, stop }))),
            },
            Ok(judgement) => Ok(judgement),
        }
    }

    /// Past this, trying every pick is the plainer proof.
    fn most_regions(&self) -> usize {
        self.count().map_or(MAX_REGIONS, |count| (count / 2).min(MAX_REGIONS as u128) as usize)
    }

    /// `None` if algebra does not settle it.
    fn explore(
        &self,
        mut fresh: Vec<Region>,
        mut try_corner: impl FnMut(&[i64]) -> Result<Option<Counterexample>, Fault>,
        mut test: impl FnMut(&Region) -> Found<bool>,
    ) -> Result<Option<Judgement>, Fault> {
        let (mut waiting, mut made) = (BTreeMap::new(), 0);
        loop {
            made += fresh.len();
            for region in fresh.drain(..) {
                let Some(place) = pick::place(&self.picks, &region.corner()) else { return Ok(None) };
                waiting.insert(place, region);
            }
            let Some((_, region)) = waiting.pop_first() else {
                return Ok(Some(Judgement::Holds(Method::Algebra)));
            };
            match try_corner(&region.corner()) {
                Ok(Some(counterexample)) => return Ok(Some(Judgement::Refuted(counterexample))),
                // Algebra has no largest number.
                Err(fault) if !fault.is_growth() => return Err(fault),
                _ if made > self.most_regions() => return Ok(None),
                _ => {}
            }
            match test(&region) {
                Ok(true) => {}
                Err(Obstacle::Split(split)) => match region.split(split) {
                    Some(parts) => fresh = parts,
                    None => return Ok(None),
                },
                Err(Obstacle::Stopped(stop)) => return Err(stop.into()),
                Ok(false) | Err(Obstacle::Remainder | Obstacle::Opaque) => return Ok(None),
            }
        }
    }

    /// The value after the start and after each step, in terms of the picks, for as long as one polynomial
    /// is right for every pick. So far, the trick cannot fail.
    pub fn formulas(&self, budget: &Budget) -> Result<Vec<Polynomial>, Stop> {
        let region = Region::around(&self.picks);
        let mut algebra = Algebra::new(&region, &budget.trial(ALGEBRA_STEPS));
        let mut formulas = Vec::new();
        for step in self.steps() {
            let Some(formula) = in_picks(algebra.step(step), &region, budget)? else { break };
            formulas.push(formula);
        }
        Ok(formulas)
    }

    /// A term over the picks and the result, as a polynomial in the picks.
    pub fn formula(&self, term: &Term, budget: &Budget) -> Result<Option<Polynomial>, Stop> {
        let region = Region::around(&self.picks);
        let mut algebra = Algebra::new(&region, &budget.trial(ALGEBRA_STEPS));
        in_picks(algebra.perform(self).and_then(|()| algebra.value(term)), &region, budget)
    }

    pub(super) fn result_formula(&self, budget: &Budget) -> Result<Option<Polynomial>, Stop> {
        self.formula(&Term::Local(self.result_slot()), budget)
    }
}

/// Rewrites a value on a region that has not been split.
fn in_picks(value: Found<Polynomial>, region: &Region, budget: &Budget) -> Result<Option<Polynomial>, Stop> {
    let mut formula = match value {
        Ok(value) => value,
        Err(Obstacle::Stopped(stop)) if !budget.outlasts(stop) => return Err(stop),
        Err(_) => return Ok(None),
    };
    for (variable, first) in region.corner().into_iter().enumerate().filter(|(_, first)| *first != 0) {
        budget.spend(1000 * formula.size() as u64)?;
        let Some(shifted) = formula.shifted(variable, -i128::from(first)) else { return Ok(None) };
        formula = shifted;
    }
    Ok(Some(formula))
}

fn counterexample(
    runner: &mut Runner,
    picked: &[i64],
    goal: &Goal,
    (before, after): (Option<&Term>, Option<&Term>),
) -> Result<Option<Counterexample>, Fault> {
    if !runner.passes(before, goal.span)? {
        return Ok(None);
    }
    Ok(match runner.perform(|_| {})? {
        Err(remainder) => goal.giving.is_none().then(|| Counterexample::Fails(picked.to_vec(), remainder)),
        Ok(result) if goal.giving.is_some_and(|wanted| *wanted != result) => None,
        Ok(result) => {
            let is_false =
                runner.passes(after, goal.span)? && !runner.passes(Some(goal.condition), goal.span)?;
            is_false.then(|| Counterexample::False(picked.to_vec(), result))
        }
    })
}

impl From<Search<Counterexample>> for Judgement {
    fn from(search: Search<Counterexample>) -> Judgement {
        match search {
            Search::Found(counterexample) => Judgement::Refuted(counterexample),
            Search::Exhausted(count) => Judgement::Holds(Method::Trying(count)),
            Search::Unfinished(doubt) => Judgement::Undecided(doubt),
        }
    }
}
