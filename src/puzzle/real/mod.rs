//! The marker's numbers: fractions, roots, and powers and factorials too large to write out.
//!
//! A number is kept as a sum of products of powers. The laws of powers bring most roots to one form, so
//! `√2 + √8` and `√18` are both `3 × 2^(1/2)`. What that cannot decide, intervals may: see `sign`.

mod interval;
mod reckoner;
mod show;
mod sign;

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub use reckoner::{MOST_FACTORIAL, Reckoner, Unfinished};
pub use show::Approximation;

/// The most digits in a numerator or a denominator that are written out.
pub const MAX_DIGITS: u64 = 6000;
const MAX_BITS: u64 = MAX_DIGITS * 3322 / 1000;
/// The most terms and powers in one number, at all depths.
const MAX_PARTS: usize = 2000;
/// Numbers are factorised by the divisors below this. What is left is prime if it is below the square.
const TRIED_DIVISORS: u32 = 4096;

/// Why a step has no value, or none that can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    DividesByZero,
    ZeroToZero,
    RootOfNegative,
    IrrationalPowerOfNegative,
    NoFactorial,
    TooBig,
    /// Two numbers agree as far as they were worked out, and are not known to be equal.
    TooClose,
}

impl Fault {
    /// Whether the step may have a value all the same.
    pub fn is_undecided(self) -> bool {
        matches!(self, Fault::TooBig | Fault::TooClose)
    }
}

/// Products with their coefficients, none of which is 0. The empty product is 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Real(BTreeMap<Product, BigRational>);

/// Bases with their exponents.
type Product = BTreeMap<Base, Real>;

/// Always above 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Base {
    /// A prime, or a number with no small factor.
    Whole(BigInt),
    Factorial(u64),
    Sum(Real),
}

impl From<BigRational> for Real {
    fn from(fraction: BigRational) -> Real {
        Real((!fraction.is_zero()).then(|| (Product::new(), fraction)).into_iter().collect())
    }
}

impl Real {
    pub fn whole(number: impl Into<BigInt>) -> Real {
        BigRational::from_integer(number.into()).into()
    }

    /// If that is its form.
    pub fn fraction(&self) -> Option<BigRational> {
        self.0.keys().all(Product::is_empty).then(|| self.rational_term())
    }

    fn rational_term(&self) -> BigRational {
        self.0.get(&Product::new()).cloned().unwrap_or_else(BigRational::zero)
    }

    /// Whether it is made of fractions and roots of primes alone. By Besicovitch's theorem a number has only
    /// one such form, so one that does not look like a fraction is irrational.
    fn is_canonical(&self) -> bool {
        self.0.keys().flatten().all(|(base, exponent)| {
            let is_prime = matches!(base, Base::Whole(number) if *number < TRIED_DIVISORS.pow(2).into());
            is_prime && exponent.fraction().is_some_and(|exponent| exponent.floor().is_zero())
        })
    }

    /// Whether it is a sum of whole multiples of whole powers, which may be too large to write out.
    pub fn looks_whole(&self) -> bool {
        let is_natural =
            |exponent: &Real| exponent.fraction().is_some_and(|each| each.is_integer() && each.is_positive());
        self.0.values().all(BigRational::is_integer)
            && self.0.keys().flat_map(Product::values).all(is_natural)
    }

    pub fn negated(&self) -> Real {
        Real(self.0.iter().map(|(product, coefficient)| (product.clone(), -coefficient)).collect())
    }

    pub fn plus(&self, other: &Real) -> Result<Real, Fault> {
        let mut sum = self.clone();
        sum.add(other.clone());
        sum.bounded()
    }

    fn add(&mut self, other: Real) {
        for (product, coefficient) in other.0 {
            let sum = self.0.remove(&product).map_or(coefficient.clone(), |old| old + coefficient);
            self.0.extend((!sum.is_zero()).then_some((product, sum)));
        }
    }

    pub fn times(&self, other: &Real) -> Result<Real, Fault> {
        if self.0.len() * other.0.len() > MAX_PARTS {
            return Err(Fault::TooBig);
        }
        let mut sum = Real::default();
        for (left, left_coefficient) in &self.0 {
            for (right, right_coefficient) in &other.0 {
                let mut product = left.clone();
                for (base, exponent) in right {
                    product.entry(base.clone()).or_default().add(exponent.clone());
                }
                sum.add(Real::term(left_coefficient * right_coefficient, product)?);
            }
        }
        sum.bounded()
    }

    /// Of a number above 0.
    fn raised(&self, exponent: &Real) -> Result<Real, Fault> {
        let mut terms = self.0.iter();
        let (Some((product, coefficient)), None) = (terms.next(), terms.next()) else {
            return Real::term(BigRational::one(), [(Base::Sum(self.clone()), exponent.clone())].into());
        };
        let mut product = product.clone();
        for (number, sign) in [(coefficient.numer(), 1), (coefficient.denom(), -1)] {
            for (factor, times) in factors(number) {
                product.entry(Base::Whole(factor)).or_default().add(Real::whole(sign * times));
            }
        }
        for each in product.values_mut() {
            *each = each.times(exponent)?;
        }
        Real::term(BigRational::one(), product)
    }

    /// `1 ÷ (√3 + √2)` as `(√3 − √2) ÷ 1`, for a canonical sum of square roots and their square roots.
    fn rationalised(&self) -> Option<(Real, Real)> {
        let degree = |exponent: &Real| exponent.rational_term().denom().clone();
        let (mut above, mut below) = (Real::whole(1), self.clone());
        while below.0.len() > 1 {
            let (base, deepest) = below.0.keys().flatten().max_by_key(|(_, exponent)| degree(exponent))?;
            if !below.is_canonical() || degree(deepest).magnitude().count_ones() != 1 {
                return None;
            }
            let flips =
                |product: &Product| product.get(base).is_some_and(|each| degree(each) == degree(deepest));
            let mut conjugate = below.clone();
            for (_, coefficient) in conjugate.0.iter_mut().filter(|(product, _)| flips(product)) {
                *coefficient = -coefficient.clone();
            }
            (above, below) = (above.times(&conjugate).ok()?, below.times(&conjugate).ok()?);
        }
        Some((above, below))
    }

    /// With whole powers multiplied out, where they are small enough: `2^(5/2)` as `4 × 2^(1/2)`.
    fn term(mut coefficient: BigRational, mut product: Product) -> Result<Real, Fault> {
        let mut sums = Vec::new();
        for (base, exponent) in &mut product {
            let Some(times) = exponent.rational_term().floor().to_integer().to_i32() else { continue };
            match base {
                _ if times == 0 => continue,
                Base::Whole(number) if u64::from(times.unsigned_abs()) * (number.bits() - 1) <= MAX_BITS => {
                    coefficient *= BigRational::from_integer(number.clone()).pow(times);
                }
                Base::Sum(sum) if (1..=128).contains(&times) => sums.push((sum.clone(), times)),
                _ => continue,
            }
            exponent.add(Real::whole(-times));
        }
        product.retain(|_, exponent| !exponent.0.is_empty());
        let mut term = Real([(product, coefficient)].into()).bounded()?;
        for (sum, times) in sums {
            term = (0..times).try_fold(term, |term, _| term.times(&sum))?;
        }
        Ok(term)
    }

    fn bounded(self) -> Result<Real, Fault> {
        if self.bits() > MAX_BITS || self.parts() > MAX_PARTS { Err(Fault::TooBig) } else { Ok(self) }
    }

    /// The length of its longest coefficient.
    pub fn bits(&self) -> u64 {
        self.0.values().map(|each| each.numer().bits().max(each.denom().bits())).max().unwrap_or(0)
    }

    pub fn parts(&self) -> usize {
        let of_power = |(base, exponent): (&Base, &Real)| {
            exponent.parts() + if let Base::Sum(sum) = base { sum.parts() } else { 0 }
        };
        self.0.len() + self.0.keys().flatten().map(of_power).sum::<usize>()
    }
}

/// Of a number's size: its small prime factors and what is left, each with how often it divides.
fn factors(number: &BigInt) -> Vec<(BigInt, i64)> {
    let (mut rest, mut factors) = (number.abs(), Vec::new());
    for divisor in 2..TRIED_DIVISORS {
        if rest < divisor.pow(2).into() {
            break;
        }
        let mut times = 0;
        while (&rest % divisor).is_zero() {
            (rest, times) = (rest / divisor, times + 1);
        }
        factors.extend((times > 0).then(|| (divisor.into(), times)));
    }
    let mut times = 1;
    while !rest.is_one() && rest.sqrt().pow(2) == rest {
        (rest, times) = (rest.sqrt(), 2 * times);
    }
    factors.extend((!rest.is_one()).then_some((rest, times)));
    factors
}
