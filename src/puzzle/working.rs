//! Working an expression out, step by step.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::expression::{Expression, Term};
use super::operations::name;
use super::real::{Approximation, Fault, MAX_DIGITS, Real, Reckoner, Unfinished};
use crate::budget::{Budget, Stop};
use crate::syntax::tree::Operation::{self, *};

/// The largest number whose double factorial is worked out. That has 5,537 digits.
const MOST_DOUBLE_FACTORIAL: u64 = 3550;

/// The value of a step. It displays as `7`, `−1/3`, `3√2` or `≈1.553774`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exact {
    pub(super) real: Real,
    /// Unless it is a fraction.
    about: Option<Approximation>,
}

/// One step, on values that are already known. It displays as `8 ÷ (1/3)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Calculation {
    /// Reading a numeral that has a point.
    Read(String),
    Unary(Operation, Exact),
    Binary(Operation, Exact, Exact),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    /// Those that could be done, in order, each with its result.
    pub steps: Vec<(Calculation, Exact)>,
    pub value: Result<Exact, Box<(Calculation, Fault)>>,
}

impl Exact {
    pub fn whole(&self) -> Option<i64> {
        self.real.fraction().filter(BigRational::is_integer)?.to_integer().to_i64()
    }

    /// In full, if it is a fraction: `-1/3`.
    pub fn ascii(&self) -> Option<String> {
        self.real.fraction().as_ref().map(BigRational::to_string)
    }

    /// The sign that stands before it as a result, and the rest: `= 3√2`, or `≈ 1.553774`.
    pub fn as_result(&self) -> (&'static str, String) {
        match (self.real.written(), self.about) {
            (None, Some(about)) => ("≈", about.to_string()),
            (written, _) => ("=", written.unwrap_or_default()),
        }
    }

    /// The step that gives it, and its result: `8 ÷ 3 = 8/3`.
    pub fn after(&self, step: &Calculation) -> String {
        let (sign, value) = self.as_result();
        format!("{step} {sign} {value}")
    }

    pub fn is_fraction(&self) -> bool {
        self.about.is_none()
    }

    /// Whether it is a whole number from `least`, which is 0 or 1. `None` if it is too large to tell.
    pub(super) fn is_whole_from(&self, least: i64) -> Option<bool> {
        match (self.real.fraction(), self.about) {
            (Some(fraction), _) => Some(fraction.is_integer() && fraction.to_integer() >= least.into()),
            (_, Some(about)) if about.is_huge_and_positive() => self.real.looks_whole().then_some(true),
            _ => Some(false),
        }
    }

    /// A value that is whole though it does not look it, such as `√(3 + 2√2) − √2`, is written as whole.
    fn of(real: Real, reckoner: &mut Reckoner) -> Result<Exact, Unfinished> {
        let real = Unfinished::part(reckoner.whole(&real))?.ok().flatten().map_or(real, Real::whole);
        let about = if real.fraction().is_some() { None } else { Some(reckoner.approximation(&real)?) };
        Ok(Exact { real, about })
    }
}

impl Working {
    /// The steps without those that say nothing, such as `−1 = −1` and `√2 = √2`.
    pub fn telling_steps(&self) -> impl Iterator<Item = &(Calculation, Exact)> {
        self.steps.iter().filter(|(step, value)| step.to_string() != value.to_string())
    }
}

impl Expression {
    pub fn work_out(&self, budget: &Budget) -> Result<Working, Stop> {
        self.work_out_with(&mut Reckoner::new(budget), true, budget)
    }

    pub(super) fn work_out_with(
        &self,
        reckoner: &mut Reckoner,
        has_zero_power: bool,
        budget: &Budget,
    ) -> Result<Working, Stop> {
        let mut steps = Vec::new();
        let mut values: Vec<Exact> = Vec::new();
        // A term comes up twice: to put its operands first, and again when they have their values.
        let mut waiting = vec![(&self.term, false)];
        while let Some((term, is_ready)) = waiting.pop() {
            let mut operand = || values.pop().unwrap_or_default();
            let step = match term {
                Term::Numeral(text) => Calculation::Read(text.to_string()),
                Term::Unary(operation, _) if is_ready => Calculation::Unary(*operation, operand()),
                Term::Binary(operation, ..) if is_ready => {
                    let right = operand();
                    Calculation::Binary(*operation, operand(), right)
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
            let value = step.value(reckoner, has_zero_power).and_then(|real| Exact::of(real, reckoner));
            let value = match Unfinished::part(value)? {
                Ok(value) => value,
                Err(fault) => return Ok(Working { steps, value: Err((step, fault).into()) }),
            };
            budget
                .spend((100 + value.real.bits().pow(2) / 256) * (value.real.parts() as u64).max(1).pow(2))?;
            values.push(value.clone());
            if !matches!(&step, Calculation::Read(text) if !text.contains('.')) {
                steps.push((step, value));
            }
        }
        Ok(Working { steps, value: Ok(values.pop().unwrap_or_default()) })
    }
}

impl Calculation {
    fn value(&self, reckoner: &mut Reckoner, has_zero_power: bool) -> Result<Real, Unfinished> {
        let part = |parts: u8| Real::from(BigRational::new(1.into(), parts.into()));
        Ok(match self {
            Calculation::Read(text) => read(text).ok_or(Fault::TooBig)?.into(),
            Calculation::Unary(Negate, a) => a.real.negated(),
            Calculation::Unary(Sqrt, a) => reckoner.power(&a.real, &part(2))?,
            Calculation::Unary(Percent, a) => a.real.times(&part(100))?,
            Calculation::Unary(DoubleFactorial, a) => double_factorial(reckoner.whole(&a.real)?)?,
            Calculation::Unary(_, a) => reckoner.factorial(&a.real)?,
            Calculation::Binary(Add, a, b) => a.real.plus(&b.real)?,
            Calculation::Binary(Subtract, a, b) => a.real.plus(&b.real.negated())?,
            Calculation::Binary(Multiply, a, b) => a.real.times(&b.real)?,
            Calculation::Binary(Divide, a, b) => reckoner.quotient(&a.real, &b.real)?,
            Calculation::Binary(_, a, b) if !has_zero_power && [a.whole(), b.whole()] == [Some(0); 2] => {
                return Err(Fault::ZeroToZero.into());
            }
            Calculation::Binary(_, a, b) => reckoner.power(&a.real, &b.real)?,
        })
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

fn double_factorial(whole: Option<BigInt>) -> Result<Real, Fault> {
    let number = whole.filter(|number| !number.is_negative()).ok_or(Fault::NoFactorial)?;
    let number = number.to_u64().filter(|&number| number <= MOST_DOUBLE_FACTORIAL).ok_or(Fault::TooBig)?;
    Ok(Real::whole((1..=number).rev().step_by(2).product::<BigInt>()))
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, value) = self.as_result();
        write!(f, "{}{value}", sign.trim_start_matches('='))
    }
}

impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // An operand is bracketed if it holds any of these signs.
        let shown = |value: &Exact, signs: &str| match value.to_string() {
            text if text.contains(|sign| signs.contains(sign)) => format!("({text})"),
            text => text,
        };
        let closed = |value: &Exact| shown(value, "+−/√≈");
        match self {
            Calculation::Read(text) => write!(f, "{text}"),
            Calculation::Unary(Negate, a) => write!(f, "−{}", shown(a, "+−≈")),
            Calculation::Unary(Sqrt, a) if a.to_string().starts_with('√') => {
                write!(f, "√{}", shown(a, "+−/"))
            }
            Calculation::Unary(Sqrt, a) => write!(f, "√{}", closed(a)),
            Calculation::Unary(Factorial, a) => write!(f, "{}!", closed(a)),
            Calculation::Unary(operation, a) => write!(f, "{}{}", closed(a), name(*operation)),
            Calculation::Binary(Power, a, b) => write!(f, "{}^{}", closed(a), closed(b)),
            Calculation::Binary(Divide, a, b) => {
                let is_product = b.to_string().trim_start_matches('√').contains('√');
                write!(f, "{} ÷ {}", shown(a, " /≈"), shown(b, if is_product { "√" } else { "+−/≈" }))
            }
            Calculation::Binary(operation, a, b) => {
                write!(f, "{} {} {}", shown(a, " ≈"), name(*operation), shown(b, "+−≈"))
            }
        }
    }
}
