//! The search's exact arithmetic: fractions whose numerator and denominator fit in 63 bits.
//!
//! Unlike a library's checked fractions, an operation here fails only if its *reduced result* does not
//! fit, and tells that from having no result at all. Proofs of "impossible" rest on both.

use num_integer::Roots;

use crate::syntax::tree::Operation;

/// In lowest terms, with `den` above 0. The order is for breaking ties: it is not by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fraction {
    pub num: i64,
    pub den: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// The rules give the step no value: `1 ÷ 0`, `√2`, `0^0`.
    Undefined,
    TooBig,
}

pub type Outcome<V = Fraction> = Result<V, NoValue>;

/// `n!` at place `n`, for all that fit.
pub const FACTORIALS: [i64; 21] = falling_products(1);
/// `n!!` likewise.
const DOUBLE_FACTORIALS: [i64; 34] = falling_products(2);

const fn falling_products<const COUNT: usize>(step: usize) -> [i64; COUNT] {
    let mut table = [1; COUNT];
    let mut n = step;
    while n < COUNT {
        table[n] = table[n - step] * n as i64;
        n += 1;
    }
    table
}

/// The values of `Factorial` or of `DoubleFactorial`.
pub fn factorials(operation: Operation) -> &'static [i64] {
    if operation == Operation::Factorial { &FACTORIALS } else { &DOUBLE_FACTORIALS }
}

impl Fraction {
    pub const ZERO: Fraction = Fraction::whole(0);
    pub const ONE: Fraction = Fraction::whole(1);

    /// `num` must not be `i64::MIN`.
    pub const fn whole(num: i64) -> Fraction {
        Fraction { num, den: 1 }
    }

    /// `num` and `den` must be in lowest terms.
    #[inline]
    pub fn fit(num: i128, den: i128) -> Outcome {
        let fits = num.unsigned_abs() <= i64::MAX as u128 && den <= i64::MAX.into();
        if fits { Ok(Fraction { num: num as i64, den: den as i64 }) } else { Err(NoValue::TooBig) }
    }

    /// The larger of numerator and denominator.
    pub fn height(self) -> u64 {
        self.num.abs().max(self.den) as u64
    }

    /// The operation is `Factorial` or `DoubleFactorial`.
    pub fn factorial(self, operation: Operation) -> Outcome {
        if self.den != 1 || self.num < 0 {
            return Err(NoValue::Undefined);
        }
        let listed = usize::try_from(self.num).ok().and_then(|place| factorials(operation).get(place));
        listed.map(|&value| Fraction::whole(value)).ok_or(NoValue::TooBig)
    }

    /// The one power that `power` gives no value.
    pub fn zero_power(self, exponent: Fraction) -> Outcome {
        if self.num == 0 && exponent.num == 0 { Ok(Fraction::ONE) } else { Err(NoValue::Undefined) }
    }

    #[inline]
    pub fn inverted(self) -> Outcome {
        match self.num {
            0 => Err(NoValue::Undefined),
            num => Ok(Fraction { num: self.den * num.signum(), den: num.abs() }),
        }
    }

    #[inline]
    pub fn plus(self, other: Fraction) -> Outcome {
        let shared = gcd(self.den, other.den);
        if shared == 1 {
            let num = wide(self.num, other.den) + wide(other.num, self.den);
            return Fraction::fit(num, wide(self.den, other.den));
        }
        let num = wide(self.num, other.den / shared) + wide(other.num, self.den / shared);
        let (num, common) = match i64::try_from(num) {
            Ok(num) => {
                let common = gcd(num % shared, shared);
                ((num / common).into(), common)
            }
            Err(_) => {
                let common = gcd((num % i128::from(shared)) as i64, shared);
                (num / i128::from(common), common)
            }
        };
        Fraction::fit(num, wide(self.den / shared, other.den / common))
    }

    #[inline]
    pub fn times(self, other: Fraction) -> Outcome {
        let cancel = |num: i64, den: i64| match gcd(num, den) {
            1 => (num, den),
            common => (num / common, den / common),
        };
        let ((a, d), (c, b)) = (cancel(self.num, other.den), cancel(other.num, self.den));
        Fraction::fit(wide(a, c), wide(b, d))
    }

    pub fn power(self, exponent: Fraction) -> Outcome {
        if self.num == 0 {
            return if exponent.num > 0 { Ok(self) } else { Err(NoValue::Undefined) };
        }
        let base = self.root(exponent.den)?;
        let base = if exponent.num < 0 { base.inverted()? } else { base };
        if base.height() == 1 {
            return Ok(if exponent.num % 2 == 0 { Fraction::ONE } else { base });
        }
        // The least height left is 2, and 2^63 does not fit.
        let times = exponent.num.unsigned_abs().min(63) as u32;
        let raise = |n: i64| n.checked_pow(times).ok_or(NoValue::TooBig);
        Fraction::fit(raise(base.num)?.into(), raise(base.den)?.into())
    }

    pub fn root(self, degree: i64) -> Outcome {
        if degree == 1 {
            return Ok(self);
        }
        if self.num < 0 && degree % 2 == 0 {
            return Err(NoValue::Undefined);
        }
        let root = |n: i64| exact_root(n, degree).ok_or(NoValue::Undefined);
        Ok(Fraction { num: root(self.num.abs())? * self.num.signum(), den: root(self.den)? })
    }
}

fn wide(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

/// `den` must be above 0. One division first makes short work of a large number and a small one.
#[inline]
fn gcd(num: i64, den: i64) -> i64 {
    let (a, b) = (num.unsigned_abs(), den as u64);
    match (a.min(b), a.max(b)) {
        (1, _) | (_, 1) => 1,
        (0, large) => large as i64,
        (small, large) => binary_gcd(large % small, small) as i64,
    }
}

fn binary_gcd(mut a: u64, mut b: u64) -> u64 {
    if a == 0 {
        return b;
    }
    let twos = (a | b).trailing_zeros();
    b >>= b.trailing_zeros();
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, b) = (a.abs_diff(b), a.min(b));
    }
    b << twos
}

fn exact_root(n: i64, degree: i64) -> Option<i64> {
    if n <= 1 {
        return Some(n);
    }
    let degree = u32::try_from(degree).ok().filter(|&degree| degree <= n.ilog2())?;
    let twos = n.trailing_zeros();
    // An odd square leaves 1 when divided by 8.
    if !twos.is_multiple_of(degree) || (degree.is_multiple_of(2) && (n >> twos) % 8 != 1) {
        return None;
    }
    Some(n.nth_root(degree)).filter(|root| root.pow(degree) == n)
}
