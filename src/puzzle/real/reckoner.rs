//! The operations that must know an operand's sign, or whether it is whole.

use std::cmp::Ordering::{Equal, Greater, Less};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

use super::{Base, Fault, MAX_BITS, Real};
use crate::budget::{Budget, Stop};

/// The largest factorial that is written out. It has 5,736 digits.
const MOST_WRITTEN: u64 = 2000;
/// The largest that is kept as a symbol.
pub const MOST_FACTORIAL: u64 = 50_000;
/// A factorial this near to an earlier one is kept as a multiple of it, so that their quotient is exact.
const NEAR: u64 = 60;

/// Works out the steps of one expression.
pub struct Reckoner<'a> {
    pub(super) budget: &'a Budget,
    factorials: Vec<(u64, Real)>,
    /// The most binary digits of an interval that decided whether two numbers are equal.
    pub(super) deciding_bits: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum Unfinished {
    Fault(Fault),
    Stopped(Stop),
}

pub type Reckoned<T> = Result<T, Unfinished>;

impl From<Fault> for Unfinished {
    fn from(fault: Fault) -> Unfinished {
        Unfinished::Fault(fault)
    }
}

impl From<Stop> for Unfinished {
    fn from(stop: Stop) -> Unfinished {
        Unfinished::Stopped(stop)
    }
}

impl Unfinished {
    /// A limit ends all the work, and a fault only the step.
    pub fn part<T>(outcome: Reckoned<T>) -> Result<Result<T, Fault>, Stop> {
        match outcome {
            Ok(value) => Ok(Ok(value)),
            Err(Unfinished::Fault(fault)) => Ok(Err(fault)),
            Err(Unfinished::Stopped(stop)) => Err(stop),
        }
    }
}

impl<'a> Reckoner<'a> {
    pub fn new(budget: &'a Budget) -> Reckoner<'a> {
        Reckoner { budget, factorials: Vec::new(), deciding_bits: None }
    }

    /// To how many decimal digits intervals were worked out, if anything rests on them.
    pub fn deciding_digits(&self) -> Option<u64> {
        self.deciding_bits.map(|bits| bits * 30103 / 100_000)
    }

    pub fn quotient(&mut self, above: &Real, below: &Real) -> Reckoned<Real> {
        let (factor, below) = below.rationalised().unwrap_or_else(|| (Real::whole(1), below.clone()));
        Ok(above.times(&factor)?.times(&self.power(&below, &Real::whole(-1))?)?)
    }

    /// `0^0` is 1 here: whether a puzzle allows it is for the caller to say.
    pub fn power(&mut self, base: &Real, exponent: &Real) -> Reckoned<Real> {
        match (self.sign(base)?, exponent.fraction()) {
            (Greater, _) => Ok(power_of_positive(base, exponent)?),
            (Equal, _) => match self.sign(exponent)? {
                Greater => Ok(Real::default()),
                Equal => Ok(Real::whole(1)),
                Less => Err(Fault::DividesByZero.into()),
            },
            (Less, Some(fraction)) if fraction.denom().is_even() => Err(Fault::RootOfNegative.into()),
            (Less, Some(fraction)) => {
                let size = power_of_positive(&base.negated(), exponent)?;
                Ok(if fraction.numer().is_even() { size } else { size.negated() })
            }
            (Less, None) if exponent.is_canonical() => Err(Fault::IrrationalPowerOfNegative.into()),
            (Less, None) => Err(Fault::TooBig.into()),
        }
    }

    pub fn factorial(&mut self, operand: &Real) -> Reckoned<Real> {
        let number = self.whole(operand)?.filter(|number| !number.is_negative()).ok_or(Fault::NoFactorial)?;
        let number = number.to_u64().filter(|&number| number <= MOST_FACTORIAL).ok_or(Fault::TooBig)?;
        let product = |after: u64, last: u64| (after + 1..=last).product::<BigInt>();
        if let Some((near, known)) = self.factorials.iter().find(|(near, _)| near.abs_diff(number) <= NEAR) {
            let ratio = BigRational::new(product(*near, number), product(number, *near));
            return Ok(known.times(&ratio.into())?);
        }
        let factorial = match number {
            ..=MOST_WRITTEN => Real::whole(product(0, number)),
            _ => Real::term(BigRational::one(), [(Base::Factorial(number), Real::whole(1))].into())?,
        };
        self.factorials.push((number, factorial.clone()));
        Ok(factorial)
    }
}

fn power_of_positive(base: &Real, exponent: &Real) -> Result<Real, Fault> {
    let plain = base.fraction().zip(exponent.fraction());
    match plain.and_then(|(base, exponent)| power_of_fraction(&base, &exponent)) {
        Some(power) => Real::from(power).bounded().or_else(|_| base.raised(exponent)),
        None => base.raised(exponent),
    }
}

/// If it is a fraction of a reasonable size. This needs no factors, so it serves for any base.
fn power_of_fraction(base: &BigRational, exponent: &BigRational) -> Option<BigRational> {
    let (times, degree) = (exponent.numer().to_i32()?, exponent.denom().to_u32()?);
    let power = |number: &BigInt| {
        let root = (number.is_one() || u64::from(degree) < number.bits()).then(|| number.nth_root(degree))?;
        let fits = u64::from(times.unsigned_abs()) * (root.bits() - 1) <= MAX_BITS;
        (fits && root.pow(degree) == *number).then(|| root.pow(times.unsigned_abs()))
    };
    let power = BigRational::new_raw(power(base.numer())?, power(base.denom())?);
    Some(if times < 0 { power.recip() } else { power })
}
