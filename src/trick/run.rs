//! Performs a trick on one pick, or on one after another.

use std::fmt;

use serde::Serialize;

use super::pick::{self, Odometer};
use super::{Repeat, Step, Trick};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::rules::{Evaluator, Fault, FaultKind, Occasion, Scene, Term};
use crate::source::Span;

/// How many picks are tried when there are too many to try them all, and for how many steps at most.
const SAMPLE: u64 = 200_000;
const SAMPLE_STEPS: u64 = 100_000_000;
/// The most times that one step is repeated.
const MAX_ROUNDS: i64 = 1_000_000;

/// What the steps have given. In a card trick it is a number with a bit for each list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    List(Box<[i64]>),
}

impl Value {
    pub fn as_number(&self) -> Option<i64> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> &[i64] {
        match self {
            Value::Number(number) => std::slice::from_ref(number),
            Value::List(items) => items,
        }
    }
}

/// As it can be typed.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => write!(f, "{number}"),
            Value::List(items) => write!(f, "{items:?}"),
        }
    }
}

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
    pub values: Vec<Value>,
    pub result: Result<Value, Remainder>,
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

/// Why a search of the picks settles nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// How many picks were tried, and showed nothing wrong.
    pub tried: u64,
    /// The limit that was in the way, unless the picks are endless and no limit would do.
    pub stop: Option<Stop>,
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

    pub fn items(&mut self, term: &Term, span: &Span) -> Result<Vec<i64>, Fault> {
        self.evaluator.items(term, &Scene::of_constants(&[], span)).map_err(|fault| self.placed(fault))
    }

    pub fn passes(&mut self, filter: Option<&Term>, span: &Span) -> Result<bool, Fault> {
        filter.map_or(Ok(true), |filter| Ok(self.number(filter, span)? != 0))
    }

    /// Whether the picks meet the trick's conditions.
    pub fn is_allowed(&mut self) -> Result<bool, Fault> {
        self.evaluator.meter.tick(1)?;
        for condition in &self.trick.conditions {
            if !self.passes(Some(&condition.term), &condition.span)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Goes through the steps, showing each value to `seen`, and leaves the last number in `result`.
    pub fn perform(&mut self, mut seen: impl FnMut(&Value)) -> Result<Result<Value, Remainder>, Fault> {
        let trick = self.trick;
        let held = trick.cards.as_ref().map_or(0, |cards| cards.holding(self.evaluator.locals[0]));
        self.evaluator.locals[trick.result_slot()] = held;
        self.evaluator.meter.tick(4 + trick.script.len() as u64)?;
        let mut result = Value::Number(held);
        for step in trick.steps() {
            result = match self.step(step) {
                Err(fault) if let Some(&FaultKind::Remainder(dividend, divisor)) = fault.kind() => {
                    return Ok(Err(Remainder { dividend, divisor }));
                }
                value => value?,
            };
            seen(&result);
        }
        Ok(Ok(result))
    }

    fn step(&mut self, step: &Step) -> Result<Value, Fault> {
        let (amount, span, slot) = (&step.amount.term, &step.amount.span, self.trick.result_slot());
        if amount.has_items() {
            return Ok(Value::List(self.items(amount, span)?.into()));
        }
        let (rounds, goal) = match &step.repeat {
            None => (1, None),
            Some(Repeat::Times(times)) => (self.number(&times.term, &times.span)?, None),
            Some(Repeat::Until(goal)) => (i64::MAX, Some(goal)),
        };
        for round in 0..rounds {
            if goal.map_or(Ok(false), |goal| self.passes(Some(&goal.term), &goal.span))? {
                break;
            } else if round == MAX_ROUNDS {
                return Err(Stop::Rounds(MAX_ROUNDS as u64).into());
            }
            self.evaluator.meter.tick(2)?;
            let (before, amount) = (self.evaluator.locals[slot], self.number(amount, span)?);
            let after = step
                .change
                .of(before, amount)
                .and_then(|after| after.ok_or(FaultKind::Remainder(before, amount)));
            self.evaluator.locals[slot] = after.map_err(|kind| self.placed(kind.at(span)))?;
        }
        Ok(Value::Number(self.evaluator.locals[slot]))
    }

    #[cold]
    fn placed(&self, fault: Fault) -> Fault {
        fault.met(|| Occasion::Picks(self.trick.naming(&self.evaluator.locals)))
    }
}

impl Trick {
    pub fn trace(&self, picked: &[i64], budget: &Budget) -> Result<Trace, Fault> {
        let mut values = Vec::new();
        let result = Runner::new(self, budget).pick(picked).perform(|value| values.push(value.clone()))?;
        Ok(Trace { picked: picked.to_vec(), values, result })
    }

    /// Whether these values, each from its pick's range, meet the conditions.
    pub fn allows(&self, picked: &[i64], budget: &Budget) -> Result<bool, Fault> {
        Runner::new(self, budget).pick(picked).is_allowed()
    }

    /// How many ways there are to pick, unless they are endless. The conditions may leave fewer.
    pub(super) fn count(&self) -> Option<u128> {
        pick::count(&self.picks)
    }

    /// At most so many of the smallest picks, in order, and whether those are all.
    pub fn smallest_picks(&self, most: usize, budget: &Budget) -> Fallible<(Vec<Vec<i64>>, bool)> {
        let mut picks = Vec::new();
        let search = self.search(budget, SAMPLE, |_, picked| {
            let is_one_too_many = picks.len() == most;
            picks.extend((!is_one_too_many).then(|| picked.to_vec()));
            Ok(is_one_too_many.then_some(()))
        })?;
        Ok((picks, matches!(search, Search::Exhausted(_))))
    }

    /// A pick to show in an example.
    pub fn typical(&self, budget: &Budget) -> Fallible<Vec<i64>> {
        let typical: Vec<i64> = self.picks.iter().map(|pick| pick.typical()).collect();
        if self.allows(&typical, budget)? {
            return Ok(typical);
        }
        let (some, _) = self.smallest_picks(32, budget)?;
        Ok(some.get(some.len() * 2 / 3).unwrap_or(&self.first).clone())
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
        let mut is_whole = all.is_some();
        for done in 0..goal {
            if done % 4096 == 0 {
                budget.report(done, goal);
            }
            let visited = runner
                .pick(&odometer.values)
                .is_allowed()
                .and_then(|is_allowed| is_allowed.then(|| visit(&mut runner, &odometer.values)).transpose());
            match visited {
                Ok(Some(Some(found))) => return Ok(Search::Found(found)),
                Ok(Some(None)) => tried += 1,
                Ok(None) => {}
                Err(fault) if all.is_none() && fault.is_growth() => {}
                Err(fault) => {
                    match fault.stop() {
                        None | Some(Stop::Cancelled) => return Err(fault.into()),
                        Some(ended @ Stop::Steps(_)) if budget.outlasts(ended) => {}
                        ended => stop = ended,
                    }
                    is_whole = false;
                    break;
                }
            }
            odometer.advance();
        }
        Ok(if is_whole { Search::Exhausted(tried) } else { Search::Unfinished(Doubt { tried, stop }) })
    }
}
