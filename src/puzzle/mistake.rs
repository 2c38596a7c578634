//! What can be wrong with a pupil's expression.

use super::operations::called;
use super::real::{Approximation, Fault, MAX_DIGITS};
use super::working::{Calculation, Exact};
use crate::catalogue::{Message, and, count, message};
use crate::syntax::tree::Operation::{self, Decimal, Negate};

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    WrongValue {
        value: Exact,
        target: i64,
        /// How far it is from the target, if it is not a fraction.
        miss: Option<Approximation>,
    },
    /// It was said to make no one target, and makes none of the puzzle's.
    NotATarget(Exact),
    NoValue(Calculation, Fault),
    /// It cannot be told from the target, nor shown to be the target.
    TooClose(i64),
    /// A numeral that is not made of the numbers, which follow.
    Foreign(String, Vec<u64>),
    Unused(Vec<u64>),
    Overused {
        number: String,
        used: usize,
        given: usize,
    },
    TooMany(Vec<u64>),
    OutOfOrder(Vec<u64>),
    Joined(String),
    LeadingZero(String),
    ZeroBeforePoint(String),
    LongRecurring(String),
    NotAllowed(Operation),
    Brackets,
    /// With `no brackets`, a one-operand step that is not on a number of its own.
    Misplaced(Operation),
    NotWhole {
        step: Calculation,
        value: Exact,
        least: i64,
    },
    NoOperation,
}

impl Mistake {
    /// Whether this is only a doubt, and the expression may be right.
    pub fn is_doubt(&self) -> bool {
        match self {
            Mistake::NoValue(_, fault) => fault.is_undecided(),
            other => matches!(other, Mistake::TooClose(_)),
        }
    }

    /// A sentence about "it", the expression.
    pub fn message(&self) -> Message {
        match self {
            Mistake::WrongValue { value, target, miss } => {
                let (value, target) = (value.to_string(), target.to_string().replace('-', "−"));
                match miss {
                    Some(miss) => message!("marking-misses", value, target, miss = miss.to_string()),
                    None => message!("marking-wrong-value", value, target),
                }
            }
            Mistake::NotATarget(value) => message!("marking-not-a-target", value = value.to_string()),
            Mistake::NoValue(step, fault) => no_value(step, *fault),
            Mistake::TooClose(target) => message!("marking-too-close", target),
            Mistake::Foreign(numeral, given) => message!("marking-foreign", numeral, given = and(given)),
            Mistake::Unused(unused) => {
                message!("marking-unused", unused = and(unused), amount = unused.len())
            }
            Mistake::Overused { number, used, given } => {
                let times = |times: &usize| message!("marking-times", times);
                message!("marking-overused", number, used = times(used), given = times(given))
            }
            Mistake::TooMany(given) => message!("marking-too-many", given = and(given)),
            Mistake::OutOfOrder(given) => message!("marking-out-of-order", given = and(given)),
            Mistake::Joined(numeral) => message!("marking-joined", numeral),
            Mistake::LeadingZero(numeral) => message!("marking-leading-zero", numeral),
            Mistake::ZeroBeforePoint(numeral) => {
                message!("marking-zero-before-point", numeral, instead = &numeral[1..])
            }
            Mistake::LongRecurring(numeral) => message!("marking-long-recurring", numeral),
            Mistake::NotAllowed(Negate) => message!("marking-no-negate"),
            Mistake::NotAllowed(Decimal) => message!("marking-no-decimal"),
            Mistake::NotAllowed(operation) => message!("marking-not-allowed", operation = called(*operation)),
            Mistake::Brackets => message!("marking-brackets"),
            Mistake::Misplaced(Negate) => message!("marking-misplaced-minus"),
            Mistake::Misplaced(operation) => message!("marking-misplaced", operation = called(*operation)),
            Mistake::NotWhole { step, value, least } => {
                message!("marking-not-whole", step = step.to_string(), value = value.to_string(), least)
            }
            Mistake::NoOperation => message!("marking-no-operation"),
        }
    }
}

fn no_value(calculation: &Calculation, fault: Fault) -> Message {
    let (step, digits) = (calculation.to_string(), count(MAX_DIGITS));
    match fault {
        Fault::DividesByZero => message!("marking-divides-by-zero", step),
        Fault::ZeroToZero => message!("marking-zero-to-zero", step),
        Fault::RootOfNegative => message!("marking-root-of-negative", step),
        Fault::IrrationalPowerOfNegative => message!("marking-irrational-power", step),
        Fault::NoFactorial => message!("marking-no-factorial", step),
        Fault::TooBig if matches!(calculation, Calculation::Read(_)) => {
            message!("marking-long-numeral", digits)
        }
        Fault::TooBig => message!("marking-too-big", step),
        Fault::TooClose => message!("marking-step-too-close", step),
    }
}
