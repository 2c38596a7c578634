//! Working an expression out, step by step, with fractions of any reasonable size.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::expression::{Expression, Term};
use super::operations::name;
use crate::budget::{Budget, Stop};
use crate::syntax::tree::Operation::{self, *};

/// The most digits in a numerator or a denominator that are worked with.
pub const MAX_DIGITS: u64 = 6000;
const MAX_BITS: u64 = MAX_DIGITS * 3322 / 1000;
/// Longer numbers are shown by their two ends.
const SHOWN_DIGITS: usize = 40;

/// It displays as `7`, `−1/3`, or by its two ends if it is very long.
#[derive(Clone, Debug, PartialEq)]
pub struct Exact(BigRational);

/// One calculation on values that are already known. It displays as `8 ÷ (1/3)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Reading a numeral that has a point.
    Read(String),
    Unary(Operation, Exact),
    Binary(Operation, Exact, Exact),
}

/// Why a step has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    DividesByZero,
    ZeroToZero,
    Irrational,
    RootOfNegative,
    NoFactorial,
    /// It has one, but of more than `MAX_DIGITS` digits.
    TooBig,
}

#[derive(Clone, Debug)]
pub struct Working {
    /// Those that could be done, in order, each with its result.
    pub steps: Vec<(Step, Exact)>,
    pub value: Result<Exact, Box<(Step, Snag)>>,
}

impl Exact {
    pub fn whole(&self) -> Option<i64> {
        self.0.is_integer().then(|| self.0.to_integer().to_i64())?
    }

    /// In full: `-1/3`.
    pub fn ascii(&self) -> String {
        self.0.to_string()
    }

    pub fn is_counting_number(&self) -> bool {
        self.0.is_integer() && self.0.is_positive()
    }

    fn bits(&self) -> u64 {
        self.0.numer().bits().max(self.0.denom().bits())
    }
}

impl Working {
    /// The steps without those that say nothing, such as `−1 = −1`.
    pub fn telling_steps(&self) -> impl Iterator<Item = &(Step, Exact)> {
        self.steps.iter().filter(|(step, _)| !matches!(step, Step::Unary(Negate, a) if a.0.is_positive()))
    }
}

impl Expression {
    pub fn work_out(&self, budget: &Budget) -> Result<Working, Stop> {
        let mut steps = Vec::new();
        let mut values: Vec<Exact> = Vec::new();
        // A term comes up twice: to put its operands first, and again when they have their values.
        let mut waiting = vec![(&self.term, false)];
        while let Some((term, is_ready)) = waiting.pop() {
            let mut operand = || values.pop().unwrap_or(Exact(BigRational::zero()));
            let step = match term {
                Term::Numeral(text) => Step::Read(text.to_string()),
                Term::Unary(operation, _) if is_ready => Step::Unary(*operation, operand()),
                Term::Binary(operation, ..) if is_ready => {
                    let right = operand();
                    Step::Binary(*operation, operand(), right)
                }
                Term::Unary(_, inner) => {
                    waiting.extend([(term, true), (inner, false)]);
                    continue;
                }
                Term::Binary(_, left, right) => {
                    waiting.extend([(term, true), (right, false), (left, false)]);
                    continue;
                }
            };
            let value = match step.value() {
                Ok(value) => value,
                Err(snag) => return Ok(Working { steps, value: Err((step, snag).into()) }),
            };
            budget.spend(100 + value.bits().pow(2) / 256)?;
            values.push(value.clone());
            if !matches!(&step, Step::Read(text) if !text.contains('.')) {
                steps.push((step, value));
            }
        }
        Ok(Working { steps, value: Ok(values.pop().unwrap_or(Exact(BigRational::zero()))) })
    }
}

impl Step {
    fn value(&self) -> Result<Exact, Snag> {
        let value = Exact(match self {
            Step::Read(text) => read(text).ok_or(Snag::TooBig)?,
            Step::Unary(Negate, Exact(a)) => -a,
            Step::Unary(Sqrt, Exact(a)) => root(a, &2.into())?,
            Step::Unary(_, Exact(a)) => factorial(a)?,
            Step::Binary(Add, Exact(a), Exact(b)) => a + b,
            Step::Binary(Subtract, Exact(a), Exact(b)) => a - b,
            Step::Binary(Multiply, Exact(a), Exact(b)) => a * b,
            Step::Binary(Divide, _, Exact(b)) if b.is_zero() => return Err(Snag::DividesByZero),
            Step::Binary(Divide, Exact(a), Exact(b)) => a / b,
            Step::Binary(_, Exact(a), Exact(b)) => power(a, b)?,
        });
        if value.bits() > MAX_BITS { Err(Snag::TooBig) } else { Ok(value) }
    }
}

fn read(text: &str) -> Option<BigRational> {
    let (text, recurring) =
        text.split_once('(').map_or((text, "0"), |(text, rest)| (text, rest.trim_end_matches(')')));
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if text.len() as u64 > MAX_DIGITS {
        return None;
    }
    let digits: BigInt = format!("0{whole}{decimals}").parse().ok()?;
    let ninths = digits * 9 + recurring.parse::<BigInt>().ok()?;
    Some(BigRational::new(ninths, BigInt::from(10).pow(decimals.len() as u32) * 9))
}

fn factorial(n: &BigRational) -> Result<BigRational, Snag> {
    if !n.is_integer() || n.is_negative() {
        return Err(Snag::NoFactorial);
    }
    // From 25 on, `n!` has more than `n` digits.
    let n = n.to_integer().to_u64().filter(|&n| n <= MAX_DIGITS).ok_or(Snag::TooBig)?;
    Ok(BigRational::from_integer((1..=n).product()))
}

fn power(base: &BigRational, exponent: &BigRational) -> Result<BigRational, Snag> {
    if base.is_zero() && !exponent.is_positive() {
        return Err(if exponent.is_zero() { Snag::ZeroToZero } else { Snag::DividesByZero });
    }
    let base = Exact(root(base, exponent.denom())?);
    if base.bits() <= 1 {
        let is_one = !base.0.is_zero() && exponent.numer().is_even();
        return Ok(if is_one { BigRational::one() } else { base.0 });
    }
    let fits = |times: &i32| u64::from(times.unsigned_abs()) * (base.bits() - 1) <= MAX_BITS;
    Ok(base.0.pow(exponent.numer().to_i32().filter(fits).ok_or(Snag::TooBig)?))
}

fn root(value: &BigRational, degree: &BigInt) -> Result<BigRational, Snag> {
    if value.is_negative() && degree.is_even() {
        return Err(Snag::RootOfNegative);
    }
    let of_whole = |n: &BigInt| {
        if n.bits() <= 1 {
            return Some(n.clone());
        }
        let degree = degree.to_u32().filter(|&degree| u64::from(degree) < n.bits())?;
        Some(n.nth_root(degree)).filter(|root| root.pow(degree) == *n)
    };
    let both = of_whole(value.numer()).zip(of_whole(value.denom()));
    both.map(|(num, den)| BigRational::new_raw(num, den)).ok_or(Snag::Irrational)
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |n: &BigInt| match n.magnitude().to_string() {
            digits if digits.len() <= SHOWN_DIGITS => digits,
            digits => format!("{}…{} ({} digits)", &digits[..6], &digits[digits.len() - 6..], digits.len()),
        };
        write!(f, "{}{}", if self.0.is_negative() { "−" } else { "" }, shown(self.0.numer()))?;
        if self.0.is_integer() { Ok(()) } else { write!(f, "/{}", shown(self.0.denom())) }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |value: &Exact, may_be_fraction: bool, may_be_negative: bool| {
            let is_clear =
                (may_be_fraction || value.0.is_integer()) && (may_be_negative || !value.0.is_negative());
            if is_clear { value.to_string() } else { format!("({value})") }
        };
        let closed = |value: &Exact| shown(value, false, false);
        match self {
            Step::Read(text) => write!(f, "{text}"),
            Step::Unary(Negate, a) => write!(f, "−{}", shown(a, true, false)),
            Step::Unary(Sqrt, a) => write!(f, "√{}", closed(a)),
            Step::Unary(_, a) => write!(f, "{}!", closed(a)),
            Step::Binary(Power, a, b) => write!(f, "{}^{}", closed(a), closed(b)),
            Step::Binary(operation, a, b) => {
                let loose = *operation != Divide;
                write!(f, "{} {} {}", shown(a, loose, true), name(*operation), shown(b, loose, false))
            }
        }
    }
}
