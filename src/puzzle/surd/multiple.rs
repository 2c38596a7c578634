//! Multiples of factorials that are too large to write out. Their quotients can be small: `26! ÷ 24!` is 650.

use super::Surd;
use crate::puzzle::fraction::{FACTORIALS, Fraction, NoValue, Outcome};
use crate::puzzle::value::Value;

/// The first number whose factorial does not fit in 63 bits.
pub const LEAST: u16 = FACTORIALS.len() as u16;

/// `coefficient × number!` in its one form: a multiple of the largest factorial that is no larger than it.
pub fn multiple(mut coefficient: Fraction, mut number: u16) -> Outcome<Surd> {
    if coefficient.num == 0 {
        return Ok(coefficient.into());
    }
    while number < u16::MAX && coefficient.num.abs() / coefficient.den > number.into() {
        number += 1;
        coefficient = coefficient.times(Fraction { num: 1, den: number.into() })?;
    }
    while coefficient.num.abs() < coefficient.den && number >= LEAST {
        coefficient = coefficient.times(Fraction::whole(number.into()))?;
        number -= 1;
    }
    match FACTORIALS.get(usize::from(number)) {
        Some(&small) => Ok(coefficient.times(Fraction::whole(small))?.into()),
        None => Ok(Surd { factorial: number, ..coefficient.into() }),
    }
}

/// What a multiple of a factorial is, as a multiple of `number!`.
pub fn in_units_of(surd: Surd, number: u16) -> Outcome {
    let (low, high) = (number.min(surd.factorial), number.max(surd.factorial));
    let ratio = (low..high).try_fold(1_i64, |product, each| product.checked_mul(i64::from(each) + 1));
    let ratio = Fraction::whole(ratio.ok_or(NoValue::TooBig)?);
    let operation = if surd.factorial > number { super::Multiply } else { super::Divide };
    surd.coefficient.binary(operation, ratio)
}
