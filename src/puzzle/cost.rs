//! How hard an expression is to read. The simplest is the one whose steps cost least in all.
//!
//! Three scales, each outweighing the next: the operations beyond `+ − × ÷`; the number of steps; and
//! fractions, negative values, brackets and large numbers on the way.

use super::expression::needs_brackets;
use super::inverse::Side;
use super::value::Value;
use crate::syntax::tree::Operation::{self, *};

/// More than plain arithmetic on the most numbers that a puzzle may have can cost.
const RARE: u32 = 1 << 17;
/// The least that one more number adds to an expression.
pub const STEP: u32 = 2000;
const FRACTION: u32 = 300;
/// An irrational root or a huge factorial.
const STRANGE: u32 = 600;
const NEGATIVE: u32 = 200;
const BRACKETS: u32 = 100;

pub fn of_operation(operation: Operation) -> u32 {
    match operation {
        Add => STEP,
        Subtract => STEP + 4,
        Multiply => STEP + 8,
        Divide => STEP + 16,
        Join => 3 * RARE,
        Negate => 4 * RARE,
        Sqrt => 5 * RARE,
        Power | ZeroPower => 6 * RARE,
        Factorial => 7 * RARE,
        Decimal => 8 * RARE,
        DoubleFactorial => 11 * RARE,
        Recurring => 14 * RARE,
        Percent => 15 * RARE,
    }
}

/// The cost of a step's result.
#[inline]
pub fn of_value(value: impl Value) -> u32 {
    let (fraction, strange) = (value.coefficient(), STRANGE * u32::from(!value.is_fraction()));
    let size = 2 * fraction.height().ilog2();
    size + strange + FRACTION * u32::from(fraction.den != 1) + NEGATIVE * u32::from(fraction.num < 0)
}

/// The cost of the brackets, if any, round an operand whose last step is `last`.
#[inline]
pub fn of_placing(last: Option<Operation>, operation: Operation, side: Side) -> u32 {
    BRACKETS * u32::from(needs_brackets(last, operation, side))
}

/// The whole cost of a one-operand step, given its operand's last step and its own result.
pub fn of_unary(operation: Operation, last: Option<Operation>, value: impl Value) -> u32 {
    of_operation(operation) + of_placing(last, operation, Side::Right) + of_value(value)
}
