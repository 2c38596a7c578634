//! Performs a trick on one pick, or on one after another.

use super::pick::{self, Odometer};
use super::{Doubt, Step, Trick};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Evaluator, Fault, FaultKind, Occasion, Scene, Term};
use crate::source::Span;

/// How many picks are tried when there are too many to try them all, and for how many steps at most.
const SAMPLE: u64 = 200_000;
const SAMPLE_STEPS: u64 = 100_000_000;

/// A division that does not come out, so that the trick fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remainder {
    pub dividend: i64,
    pub divisor: i64,
}

/// What became of one pick.
#[derive(Clone, Debug)]
pub struct Trace {
    pub picked: Vec<i64>,
    /// After the start and after each step that worked.
    pub values: Vec<i64>,
    pub result: Result<i64, Remainder>,
}

pub struct Runner<'a> {
    trick: &'a Trick,
    evaluator: Evaluator,
}

pub enum Search<T> {
    Found(T),
    /// Every pick was tried: this many.
    Exhausted(u64),
    Unfinished(Doubt),
}

impl<'a> Runner<'a> {
    pub fn new(trick: &'a Trick, budget: &Budget) -> Runner<'a> {
        Runner { trick, evaluator: Evaluator::new(budget) }
    }

    /// Makes these the picks that terms see.
    pub fn pick(&mut self, picked: &[i64]) -> &mut Runner<'a> {
        self.evaluator.reset();
        self.evaluator.locals[..picked.len()].copy_from_slice(picked);
        self
    }

    pub fn number(&mut self, term: &Term, span: &Span) -> Result<i64, Fault> {
        self.evaluator.number(term, &Scene::of_constants(&[], span)).map_err(|fault| self.placed(fault))
    }

    /// Goes through the steps, showing each value to `seen`, and leaves the last in `result`.
    pub fn perform(&mut self, mut seen: impl FnMut(i64)) -> Result<Result<i64, Remainder>, Fault> {
        let trick = self.trick;
        let mut result = trick.cards.as_ref().map_or(0, |cards| cards.holding(self.evaluator.locals[0]));
        self.evaluator.meter.tick(4 + trick.script.len() as u64)?;
        for step in trick.steps() {
            self.evaluator.locals[trick.result_slot()] = result;
            match self.step(step, result)? {
                Ok(next) => result = next,
                failed => return Ok(failed),
            }
            seen(result);
        }
        self.evaluator.locals[trick.result_slot()] = result;
        Ok(Ok(result))
    }

    fn step(&mut self, step: &Step, before: i64) -> Result<Result<i64, Remainder>, Fault> {
        let amount = match self.number(&step.amount, &step.span) {
            Ok(amount) => amount,
            Err(fault) if let Some(&FaultKind::Remainder(dividend, divisor)) = fault.kind() => {
                return Ok(Err(Remainder { dividend, divisor }));
            }
            Err(fault) => return Err(fault),
        };
        let after = step.change.of(before, amount).map_err(|kind| self.placed(kind.at(&step.span)))?;
        Ok(after.ok_or(Remainder { dividend: before, divisor: amount }))
    }

    #[cold]
    fn placed(&self, fault: Fault) -> Fault {
        fault.met(|| Occasion::Picks(self.trick.naming(&self.evaluator.locals)))
    }
}

impl Trick {
    pub fn trace(&self, picked: &[i64], budget: &Budget) -> Result<Trace, Fault> {
        let mut values = Vec::new();
        let result = Runner::new(self, budget).pick(picked).perform(|value| values.push(value))?;
        Ok(Trace { picked: picked.to_vec(), values, result })
    }

    /// How many ways there are to pick, unless they are endless.
    pub fn count(&self) -> Option<u128> {
        pick::count(&self.picks)
    }

    /// The smallest picks, in order.
    pub fn smallest_picks(&self) -> impl Iterator<Item = Vec<i64>> {
        let mut odometer = Odometer::new(&self.picks);
        let first = odometer.values.clone();
        std::iter::successors(Some(first), move |_| odometer.advance().then(|| odometer.values.clone()))
    }

    /// Tries picks, smallest first, until `visit` finds something. It tries only a sample if there are too many.
    pub(super) fn search<T>(
        &self,
        budget: &Budget,
        most: u64,
        mut visit: impl FnMut(&mut Runner, &[i64]) -> Result<Option<T>, Fault>,
    ) -> Fallible<Search<T>> {
        let all = self.count().and_then(|count| u64::try_from(count).ok()).filter(|&count| count <= most);
        let (goal, allowance) =
            all.map_or_else(|| (SAMPLE.min(most), budget.trial(SAMPLE_STEPS)), |all| (all, budget.clone()));
        let (mut runner, mut odometer) = (Runner::new(self, &allowance), Odometer::new(&self.picks));
        let (mut tried, mut stop) = (0, self.count().map(|_| Stop::Positions(most)));
        for done in 0..goal {
            if done % 4096 == 0 {
                budget.report(done, goal);
            }
            match visit(runner.pick(&odometer.values), &odometer.values) {
                Ok(Some(found)) => return Ok(Search::Found(found)),
                Ok(None) => tried += 1,
                Err(fault) if all.is_none() && fault.is_growth() => {}
                Err(fault) => {
                    match fault.stop() {
                        None | Some(Stop::Cancelled) => return Err(fault.into()),
                        Some(ended @ Stop::Steps(_)) if budget.outlasts(ended) => {}
                        ended => stop = ended,
                    }
                    break;
                }
            }
            odometer.advance();
        }
        Ok(if all == Some(tried) {
            Search::Exhausted(tried)
        } else {
            Search::Unfinished(Doubt { tried, stop })
        })
    }
}
