//! What the search needs of its numbers. It runs first on fractions, and then on surds for what they missed.

use super::fraction::{Fraction, Outcome};
use super::inverse::{self, Partners, Side};
use crate::syntax::tree::Operation;

/// Equal values must be equal numbers. The order is for breaking ties: it is not by size.
pub trait Value: Copy + Ord + Send + Sync + From<Fraction> {
    /// About how many new values square roots make of each one.
    const ROOTS: u64;

    fn binary(self, operation: Operation, right: Self) -> Outcome<Self>;

    fn unary(self, operation: Operation) -> Outcome<Self>;

    /// A quick test. It is false only if the result is not a whole number.
    fn may_give_whole(self, operation: Operation, right: Self) -> bool;

    /// The values that the other operand may have, if `known` stands on `side`.
    fn partners(operation: Operation, side: Side, known: Self, wanted: Self) -> Partners<Self>;

    /// The value that a one-operand step changes into `wanted`. A step that changes nothing (`√1`) is none.
    fn operand(operation: Operation, wanted: Self) -> Option<Self>;

    fn negated(self) -> Self;

    /// If it is whole and fits in 63 bits.
    fn as_whole(self) -> Option<i64>;

    /// Whether it is a whole number, and no less than `least`, which is 0 or 1.
    fn is_whole_from(self, least: i64) -> bool;

    /// The fraction that it is, or that it is a multiple of.
    fn coefficient(self) -> Fraction;

    /// The same for all fractions, and different for most other values with one coefficient.
    fn fingerprint(self) -> u64;

    /// Whether it is just its coefficient.
    fn is_fraction(self) -> bool;

    /// Least for the values that are likeliest to be of use: small, whole and positive.
    fn bulk(self) -> u64;
}

impl Value for Fraction {
    const ROOTS: u64 = 0;

    #[inline]
    fn binary(self, operation: Operation, right: Fraction) -> Outcome {
        match operation {
            Operation::Add => self.plus(right),
            Operation::Subtract => self.plus(right.negated()),
            Operation::Multiply => self.times(right),
            Operation::Divide => self.times(right.inverted()?),
            Operation::ZeroPower => self.zero_power(right),
            _ => self.power(right),
        }
    }

    #[inline]
    fn unary(self, operation: Operation) -> Outcome {
        match operation {
            Operation::Negate => Ok(self.negated()),
            Operation::Sqrt => self.root(2),
            Operation::Percent => self.times(Fraction { num: 1, den: 100 }),
            _ => self.factorial(operation),
        }
    }

    #[inline]
    fn may_give_whole(self, operation: Operation, right: Fraction) -> bool {
        let divides = |small: i64, large: i64| small == 1 || (small != 0 && large % small == 0);
        match operation {
            Operation::Add | Operation::Subtract => self.den == right.den,
            Operation::Multiply => divides(self.den, right.num) && divides(right.den, self.num),
            Operation::Divide => divides(right.num, self.num) && divides(self.den, right.den),
            _ => true,
        }
    }

    #[inline]
    fn partners(operation: Operation, side: Side, known: Fraction, wanted: Fraction) -> Partners<Fraction> {
        inverse::partners(operation, side, known, wanted)
    }

    fn operand(operation: Operation, wanted: Fraction) -> Option<Fraction> {
        inverse::operand(operation, wanted)
    }

    #[inline]
    fn negated(self) -> Fraction {
        Fraction { num: -self.num, ..self }
    }

    #[inline]
    fn as_whole(self) -> Option<i64> {
        (self.den == 1).then_some(self.num)
    }

    #[inline]
    fn is_whole_from(self, least: i64) -> bool {
        self.den == 1 && self.num >= least
    }

    #[inline]
    fn coefficient(self) -> Fraction {
        self
    }

    #[inline]
    fn fingerprint(self) -> u64 {
        0
    }

    #[inline]
    fn is_fraction(self) -> bool {
        true
    }

    fn bulk(self) -> u64 {
        let (size, den) = (self.num.unsigned_abs().saturating_add(1), self.den as u64);
        size.saturating_mul(den).saturating_mul(den).saturating_mul(if self.num < 0 { 3 } else { 1 })
    }
}
