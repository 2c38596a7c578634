//! What can go wrong while a rule is worked out.

use super::MAX_ITEMS;
use crate::budget::{Budget, Stop};
use crate::diagnostic::Diagnostic;
use crate::failure::Failure;
use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Overflow,
    DivisionByZero,
    Remainder(i64, i64),
    NegativePower(i64),
    NegativeRoot(i64),
    NoSuchPlace { place: i64, size: usize },
    NoItems,
    NotADigit(i64),
    TooManyItems,
    NotOnePile(usize),
    PlaceSetTwice,
    NamedPilesCount { named: usize, given: usize },
}

/// A failure in one word, so that the evaluator's results stay in registers.
#[derive(Clone, Debug)]
pub struct Fault(Box<Cause>);

#[derive(Clone, Debug)]
enum Cause {
    Rule { problem: Problem, span: Span, position: Option<String> },
    Other(Failure),
}

impl Problem {
    #[cold]
    pub fn at(self, span: &Span) -> Fault {
        Fault(Box::new(Cause::Rule { problem: self, span: span.clone(), position: None }))
    }

    fn words(&self) -> (String, String) {
        let (message, help) = match self {
            Problem::Overflow => (
                "This number grows too large",
                &*format!(
                    "Numbers go up to {}. If the game should stop before that, give it a `target`.",
                    i64::MAX
                ),
            ),
            Problem::DivisionByZero => ("This divides by zero", "Add an `if` that leaves this case out."),
            Problem::Remainder(a, b) => (
                &*format!("{a} / {b} leaves a remainder"),
                "Write `div` to round down, or add an `if` that allows only exact division.",
            ),
            Problem::NegativePower(power) => (
                &*format!("The power {power} is below 0"),
                "Numbers are whole, so a power must be 0 or more.",
            ),
            Problem::NegativeRoot(number) => {
                (&*format!("{number} has no square root"), "`isqrt` needs a number that is 0 or more.")
            }
            Problem::NoSuchPlace { place, size } => (
                &*format!("There is no place {place} in a list of size {size}"),
                "Places count from 1. An `if` with `size(…)` can leave this case out.",
            ),
            Problem::NoItems => (
                "An empty list has no smallest or largest item",
                "Add an `if` with `size(…) > 0` that leaves this case out.",
            ),
            Problem::NotADigit(item) => {
                (&*format!("{item} is not a digit"), "`number` needs a list of digits from 0 to 9.")
            }
            Problem::TooManyItems => (
                "This list grows too long",
                &*format!("A list holds at most {MAX_ITEMS} items. Use a shorter one."),
            ),
            Problem::NotOnePile(count) => (
                &*format!("`pile` cannot tell which of {count} piles you mean"),
                "Write `total`, `max(piles)` or `piles[1]`, or name the piles: `start a = 7, b = 5`.",
            ),
            Problem::PlaceSetTwice => (
                "This move changes one place twice",
                "All effects happen at once. Join the two, or add an `if` that keeps the places apart.",
            ),
            Problem::NamedPilesCount { named, given } => (
                &*format!("The game has {named} named piles, but this gives {given}"),
                "Give one value for each pile, or leave the piles without names.",
            ),
        };
        (message.to_owned(), help.to_owned())
    }
}

impl Fault {
    /// Says where the rule was being used: `at the position 3`. The innermost place is kept.
    #[cold]
    pub fn met(mut self, place: impl FnOnce() -> String) -> Fault {
        if let Cause::Rule { position: position @ None, .. } = &mut *self.0 {
            *position = Some(place());
        }
        self
    }

    /// Says which member of a family it concerns: `S = 5`.
    #[cold]
    pub fn in_member(mut self, member: &str) -> Fault {
        match &mut *self.0 {
            _ if member.is_empty() => {}
            Cause::Rule { position: Some(place), .. } => *place = format!("{place}, when {member}"),
            Cause::Rule { position, .. } => *position = Some(format!("when {member}")),
            Cause::Other(Failure::Wrong(errors)) => errors.iter_mut().for_each(|error| {
                error.message =
                    format!("{}, when {member}.", error.message.plain().trim_end_matches('.')).into();
            }),
            Cause::Other(Failure::Stopped(_)) => {}
        }
        self
    }

    /// Whether numbers or lists outgrew their limits, as they do in a game without an end.
    pub fn is_growth(&self) -> bool {
        matches!(self.problem(), Some(Problem::Overflow | Problem::TooManyItems))
    }

    /// Whether a try at something failed only for its size, so that other work within this budget can go on.
    pub fn is_too_much(&self, budget: &Budget) -> bool {
        self.is_growth() || self.stop().is_some_and(|stop| budget.outlasts(stop))
    }

    pub fn problem(&self) -> Option<&Problem> {
        if let Cause::Rule { problem, .. } = &*self.0 { Some(problem) } else { None }
    }

    pub fn stop(&self) -> Option<Stop> {
        if let Cause::Other(Failure::Stopped(stop)) = *self.0 { Some(stop) } else { None }
    }
}

impl From<Stop> for Fault {
    #[cold]
    fn from(stop: Stop) -> Fault {
        Failure::Stopped(stop).into()
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Fault {
        Failure::from(diagnostic).into()
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Fault {
        Fault(Box::new(Cause::Other(failure)))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        match *fault.0 {
            Cause::Other(failure) => failure,
            Cause::Rule { problem, span, position } => {
                let (message, help) = problem.words();
                let place = position.map(|place| format!(" {place}")).unwrap_or_default();
                Diagnostic::error(format!("{message}{place}.")).at(&span).help(help).into()
            }
        }
    }
}

/// Work that is worth so many steps but no longer wait. `None` if it needs more.
pub fn attempt<T>(
    budget: &Budget,
    steps: u64,
    work: impl FnOnce(&Budget) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    match work(&budget.trial(steps)) {
        Err(fault) if fault.is_too_much(budget) => Ok(None),
        other => other.map(Some),
    }
}
