//! What can be wrong with a pupil's expression.

use std::fmt;

use super::operations::name;
use super::working::{Exact, MAX_DIGITS, Snag, Step};
use crate::syntax::tree::Operation::{self, Decimal, Negate};

/// Each displays as a sentence or two about "it", the expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    WrongValue(Exact, i64),
    NoValue(Step, Snag),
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
    NotWhole(Step, Exact),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |numbers: &[u64]| {
            let list = numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
            list.rsplit_once(", ").map_or(list.clone(), |(most, last)| format!("{most} and {last}"))
        };
        let times = |&count: &usize| {
            let words = ["once", "twice", "three times", "four times", "five times", "six times"];
            words
                .get(count.wrapping_sub(1))
                .map_or_else(|| format!("{count} times over"), |word| word.to_string())
        };
        match self {
            Fault::WrongValue(value, target) => {
                write!(f, "It equals {value}, not {}.", target.to_string().replace('-', "−"))
            }
            Fault::NoValue(step, Snag::DividesByZero) => write!(f, "The step {step} divides by zero."),
            Fault::NoValue(step, Snag::ZeroToZero) => write!(f, "The step {step} has no value."),
            Fault::NoValue(step, Snag::Irrational) => {
                write!(f, "The step {step} gives neither a whole number nor a fraction, and every step must.")
            }
            Fault::NoValue(step, Snag::RootOfNegative) => {
                write!(f, "The step {step} takes an even root of a negative number.")
            }
            Fault::NoValue(step, Snag::NoFactorial) => {
                write!(f, "The step {step} has no value: only whole numbers from 0 have a factorial.")
            }
            Fault::NoValue(Step::Read(_), Snag::TooBig) => {
                write!(
                    f,
                    "It has a number of more than {MAX_DIGITS} digits, which is too large to work with."
                )
            }
            Fault::NoValue(step, Snag::TooBig) => {
                write!(f, "The step {step} is too large to work out: the limit is {MAX_DIGITS} digits.")
            }
            Fault::Foreign(text, given) => write!(f, "It uses {text}, but the numbers are {}.", list(given)),
            Fault::Unused(unused) => {
                write!(f, "It leaves {} unused, and every number must be used.", list(unused))
            }
            Fault::Overused { number, used, given } => {
                write!(f, "It uses {number} {}, but {number} is given only {}.", times(used), times(given))
            }
            Fault::TooMany(given) => write!(f, "It uses more numbers than the given {}.", list(given)),
            Fault::OutOfOrder(given) => write!(f, "The numbers must stay in their order: {}.", list(given)),
            Fault::Joined(text) => {
                write!(f, "It joins numbers to write {text}, and `join` is not allowed here.")
            }
            Fault::LeadingZero(text) => write!(f, "A number may not start with a zero, as {text} does."),
            Fault::ZeroBeforePoint(text) => {
                write!(f, "The 0 of {text} is not one of the numbers: write {} instead.", &text[1..])
            }
            Fault::LongRecurring(text) => {
                write!(f, "A recurring decimal is made from one digit alone, like .(4), and {text} is not.")
            }
            Fault::NotAllowed(Negate) => {
                write!(f, "It has a leading minus, and `negate` is not allowed here.")
            }
            Fault::NotAllowed(Decimal) => {
                write!(f, "It has a decimal point, and `decimal` is not allowed here.")
            }
            Fault::NotAllowed(operation) => {
                write!(f, "It uses `{}`, which is not allowed here.", name(*operation))
            }
            Fault::Brackets => write!(f, "It has brackets, and this puzzle allows none."),
            Fault::Misplaced(Negate) => {
                write!(f, "With no brackets, only the first number may have a leading minus.")
            }
            Fault::Misplaced(operation) => {
                write!(f, "With no brackets, `{}` applies only to a number on its own.", name(*operation))
            }
            Fault::NotWhole(step, value) => {
                write!(f, "The step {step} gives {value}, but every step must give a whole number above 0.")
            }
        }
    }
}
