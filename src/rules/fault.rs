//! What can go wrong while a rule is worked out.

use super::MAX_ITEMS;
use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Failure;
use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    Overflow,
    DivisionByZero,
    Remainder(i64, i64),
    NegativePower(i64),
    NegativeRoot(i64),
    NoSuchPlace {
        place: i64,
        size: usize,
    },
    NoItems,
    NotADigit(i64),
    TooManyItems,
    NotOnePile(usize),
    PlaceSetTwice,
    /// Play is proved to meet new positions for ever.
    NeverEnds {
        has_target: bool,
    },
    NamedPilesCount {
        named: usize,
        given: usize,
    },
}

/// A failure in one word, so that the evaluator's results stay in registers.
#[derive(Clone, Debug)]
pub struct Fault(Box<Cause>);

#[derive(Clone, Debug)]
enum Cause {
    Rule { kind: FaultKind, span: Span, occasion: Option<Occasion>, member: Option<String> },
    Other(Failure),
}

impl FaultKind {
    #[cold]
    pub fn at(self, span: &Span) -> Fault {
        Fault(Box::new(Cause::Rule { kind: self, span: span.clone(), occasion: None, member: None }))
    }

    /// What is wrong, and what to do. The place is a phrase such as "at the position 3", or nothing.
    fn words(&self, place: Message) -> (Message, Message) {
        match *self {
            FaultKind::Overflow => {
                (message!("fault-overflow", place), message!("fault-overflow-help", most = i64::MAX))
            }
            FaultKind::DivisionByZero => {
                (message!("fault-division-by-zero", place), message!("fault-division-by-zero-help"))
            }
            FaultKind::Remainder(dividend, divisor) => {
                (message!("fault-remainder", dividend, divisor, place), message!("fault-remainder-help"))
            }
            FaultKind::NegativePower(power) => {
                (message!("fault-negative-power", power, place), message!("fault-negative-power-help"))
            }
            FaultKind::NegativeRoot(number) => {
                (message!("fault-negative-root", number, place), message!("fault-negative-root-help"))
            }
            FaultKind::NoSuchPlace { place: index, size } => {
                (message!("fault-no-such-place", index, size, place), message!("fault-no-such-place-help"))
            }
            FaultKind::NoItems => (message!("fault-no-items", place), message!("fault-no-items-help")),
            FaultKind::NotADigit(item) => {
                (message!("fault-not-a-digit", item, place), message!("fault-not-a-digit-help"))
            }
            FaultKind::TooManyItems => (
                message!("fault-too-many-items", place),
                message!("fault-too-many-items-help", most = MAX_ITEMS),
            ),
            FaultKind::NotOnePile(piles) => {
                (message!("fault-not-one-pile", piles, place), message!("fault-not-one-pile-help"))
            }
            FaultKind::NeverEnds { has_target } => (
                message!("fault-never-ends", target = has_target, place),
                message!("fault-never-ends-help", target = has_target),
            ),
            FaultKind::PlaceSetTwice => {
                (message!("fault-place-set-twice", place), message!("fault-place-set-twice-help"))
            }
            FaultKind::NamedPilesCount { named, given } => {
                (message!("fault-named-piles", named, given, place), message!("fault-named-piles-help"))
            }
        }
    }
}

/// Where a rule was being used when it failed.
#[derive(Clone, Debug)]
pub enum Occasion {
    /// As `Names::position` writes it.
    Position(String),
    /// The picks of a trick: `n = 5`.
    Picks(String),
}

fn place(occasion: Option<Occasion>, member: Option<String>) -> Message {
    match (occasion, member) {
        (Some(Occasion::Position(position)), Some(member)) => {
            message!("fault-at-position-of-member", position, member)
        }
        (Some(Occasion::Position(position)), None) => message!("fault-at-position", position),
        (Some(Occasion::Picks(picks)), Some(member)) => message!("fault-for-picks-of-member", picks, member),
        (Some(Occasion::Picks(picks)), None) => message!("fault-for-picks", picks),
        (None, Some(member)) => message!("fault-of-member", member),
        (None, None) => message!("fault-anywhere"),
    }
}

impl Fault {
    /// The innermost occasion is kept.
    #[cold]
    pub fn met(mut self, describe: impl FnOnce() -> Occasion) -> Fault {
        if let Cause::Rule { occasion, .. } = &mut *self.0 {
            occasion.get_or_insert_with(describe);
        }
        self
    }

    /// Says which member of a family it concerns: `S = 5`.
    #[cold]
    pub fn in_member(mut self, label: &str) -> Fault {
        match &mut *self.0 {
            _ if label.is_empty() => {}
            Cause::Rule { member, .. } => *member = Some(label.to_owned()),
            Cause::Other(Failure::Wrong(errors)) => {
                for (_, words) in errors.iter_mut().filter_map(|error| error.labels.first_mut()) {
                    words.get_or_insert_with(|| message!("fault-member-label", member = label));
                }
            }
            Cause::Other(Failure::Stopped(_)) => {}
        }
        self
    }

    /// Whether numbers or lists outgrew their limits, as they do in a game without an end.
    pub fn is_growth(&self) -> bool {
        matches!(
            self.kind(),
            Some(FaultKind::Overflow | FaultKind::TooManyItems | FaultKind::NeverEnds { .. })
        )
    }

    /// Whether a try at something failed only for its size, so that other work within this budget can go on.
    pub fn is_too_much(&self, budget: &Budget) -> bool {
        self.is_growth() || self.stop().is_some_and(|stop| budget.outlasts(stop))
    }

    pub fn kind(&self) -> Option<&FaultKind> {
        if let Cause::Rule { kind, .. } = &*self.0 { Some(kind) } else { None }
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
            Cause::Rule { kind, span, occasion, member } => {
                let (message, help) = kind.words(place(occasion, member));
                Diagnostic::error(message).at(&span).help(help).into()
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
