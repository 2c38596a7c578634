//! Settles a claim about every pick: by algebra, or else by trying the picks.
//!
//! The algebra takes regions of picks in the order of their smallest pick, and splits any on which it is
//! unsure. That pick is always tried first, so a counter-example is both real and the smallest.

use std::collections::BTreeMap;

use super::region::Region;
use super::run::{Runner, Search};
use super::symbolic::{Algebra, Found, Obstacle};
use super::{Claim, Doubt, Flaw, Method, Polynomial, Trick, Verdict, mistake::Mistake, pick};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Fault, Term};
use crate::source::Span;

const MAX_REGIONS: usize = 10_000;
/// The most work that one attempt at algebra may take.
const ALGEBRA_STEPS: u64 = 200_000_000;

/// Something to be shown of every pick.
pub struct Goal<'a> {
    pub condition: &'a Term,
    pub filter: Option<&'a Term>,
    /// Whether a pick for which the trick fails is passed over, and is no counter-example.
    pub excuses_failure: bool,
    pub span: &'a Span,
}

impl<'a> Goal<'a> {
    pub fn new(condition: &'a Term, span: &'a Span) -> Goal<'a> {
        Goal { condition, filter: None, excuses_failure: false, span }
    }

    /// The filter if it can be tested before the steps, and the filter if it cannot.
    fn filters(&self, trick: &Trick) -> (Option<&'a Term>, Option<&'a Term>) {
        let is_result = |part: &Term| matches!(part, Term::Local(slot) if *slot == trick.result_slot());
        if self.filter.is_some_and(|filter| filter.parts().any(is_result)) {
            (None, self.filter)
        } else {
            (self.filter, None)
        }
    }
}

impl Trick {
    pub fn judge(&self, claim: &Claim, span: &Span, budget: &Budget) -> Fallible<Verdict> {
        let (condition, filter) = match claim {
            Claim::Reveals(places) => return self.reveals(places, budget),
            Claim::Always { condition, filter } => (condition, filter.as_ref()),
        };
        let verdict = self.settle(&Goal { filter, ..Goal::new(condition, span) }, budget)?;
        if filter.is_some()
            && verdict.holds()
            && self.settle(&Goal { filter, ..Goal::new(&Term::Number(0), span) }, budget)?.holds()
        {
            return Err(Mistake::NothingKept.at(span).into());
        }
        Ok(verdict)
    }

    pub(super) fn settle(&self, goal: &Goal, budget: &Budget) -> Fallible<Verdict> {
        if let Some(verdict) = self.by_algebra(goal, budget)? {
            return Ok(verdict);
        }
        let filters = goal.filters(self);
        let search = self.search(budget, budget.limits().positions, |runner, picked| {
            flaw(runner, picked, goal, filters)
        })?;
        Ok(search.into())
    }

    pub(super) fn by_algebra(&self, goal: &Goal, budget: &Budget) -> Fallible<Option<Verdict>> {
        let trial = budget.trial(ALGEBRA_STEPS);
        let (mut runner, (before, after)) = (Runner::new(self, &trial), goal.filters(self));
        let test = |region: &Region| {
            let mut algebra = Algebra::new(region, &trial);
            if !before.map_or(Ok(true), |filter| algebra.holds(filter))? {
                return Ok(true);
            }
            match algebra.perform(self) {
                Err(Obstacle::Remainder) => return Ok(goal.excuses_failure),
                performed => performed?,
            }
            Ok(!after.map_or(Ok(true), |filter| algebra.holds(filter))? || algebra.holds(goal.condition)?)
        };
        let try_corner = |picked: &[i64]| flaw(runner.pick(picked), picked, goal, (before, after));
        let Some(regions) = Region::covering(&self.picks, self.most_regions()) else { return Ok(None) };
        match self.explore(regions, try_corner, test) {
            Err(fault) => match fault.stop() {
                None | Some(Stop::Cancelled) => Err(fault.into()),
                Some(stop) if budget.outlasts(stop) => Ok(None),
                stop => Ok(Some(Verdict::Undecided(Doubt { tried: 0, stop }))),
            },
            Ok(verdict) => Ok(verdict),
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
        mut try_corner: impl FnMut(&[i64]) -> Result<Option<Flaw>, Fault>,
        mut test: impl FnMut(&Region) -> Found<bool>,
    ) -> Result<Option<Verdict>, Fault> {
        let (mut waiting, mut made) = (BTreeMap::new(), 0);
        loop {
            made += fresh.len();
            for region in fresh.drain(..) {
                let Some(place) = pick::place(&self.picks, &region.corner()) else { return Ok(None) };
                waiting.insert(place, region);
            }
            let Some((_, region)) = waiting.pop_first() else {
                return Ok(Some(Verdict::Holds(Method::Algebra)));
            };
            match try_corner(&region.corner()) {
                Ok(Some(flaw)) => return Ok(Some(Verdict::Refuted(flaw))),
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

fn flaw(
    runner: &mut Runner,
    picked: &[i64],
    goal: &Goal,
    (before, after): (Option<&Term>, Option<&Term>),
) -> Result<Option<Flaw>, Fault> {
    let passes = |runner: &mut Runner, term: Option<&Term>| {
        term.map_or(Ok(true), |term| runner.number(term, goal.span).map(|truth| truth != 0))
    };
    if !passes(runner, before)? {
        return Ok(None);
    }
    Ok(match runner.perform(drop)? {
        Err(remainder) => (!goal.excuses_failure).then(|| Flaw::Fails(picked.to_vec(), remainder)),
        Ok(result) => {
            let is_false = passes(runner, after)? && !passes(runner, Some(goal.condition))?;
            is_false.then(|| Flaw::False(picked.to_vec(), result))
        }
    })
}

impl From<Search<Flaw>> for Verdict {
    fn from(search: Search<Flaw>) -> Verdict {
        match search {
            Search::Found(flaw) => Verdict::Refuted(flaw),
            Search::Exhausted(count) => Verdict::Holds(Method::Trying(count)),
            Search::Unfinished(doubt) => Verdict::Undecided(doubt),
        }
    }
}
