//! Polynomials in several variables, with exact rational coefficients.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::limits::MAX_PICKS;

const MAX_DEGREE: usize = 64;
const MAX_TERMS: usize = 1000;
const MAX_BITS: u64 = 4096;
/// The most products of two terms in one multiplication, and the most terms worked out in one test.
const MAX_WORK: usize = 50_000;

/// The power of each variable.
pub type Powers = [u8; MAX_PICKS + 1];
pub const CONSTANT: Powers = [0; MAX_PICKS + 1];

/// No coefficient is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial(BTreeMap<Powers, BigRational>);

pub fn degree(powers: &Powers) -> usize {
    powers.iter().map(|&power| usize::from(power)).sum()
}

/// The variables that a term has.
pub fn variables_of(powers: &Powers) -> impl Iterator<Item = usize> {
    (0..powers.len()).filter(|&variable| powers[variable] > 0)
}

pub fn ratio(whole: impl Into<BigInt>) -> BigRational {
    BigRational::from_integer(whole.into())
}

impl FromIterator<(Powers, BigRational)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (Powers, BigRational)>>(terms: I) -> Polynomial {
        let mut sum: BTreeMap<Powers, BigRational> = BTreeMap::new();
        for (powers, coefficient) in terms {
            sum.entry(powers).and_modify(|so_far| *so_far += &coefficient).or_insert(coefficient);
        }
        sum.retain(|_, coefficient| !coefficient.is_zero());
        Polynomial(sum)
    }
}

impl Polynomial {
    pub(super) fn number(whole: impl Into<BigInt>) -> Polynomial {
        Polynomial::from_iter([(CONSTANT, ratio(whole))])
    }

    /// `offset + slope × variable`.
    pub(super) fn line(offset: impl Into<BigInt>, slope: impl Into<BigInt>, variable: usize) -> Polynomial {
        let mut powers = CONSTANT;
        powers[variable] = 1;
        Polynomial::from_iter([(CONSTANT, ratio(offset)), (powers, ratio(slope))])
    }

    pub(super) fn terms(&self) -> impl DoubleEndedIterator<Item = (&Powers, &BigRational)> {
        self.0.iter()
    }

    /// All but the constant term.
    pub(super) fn varying_terms(&self) -> impl Iterator<Item = (&Powers, &BigRational)> {
        self.terms().filter(|(powers, _)| **powers != CONSTANT)
    }

    pub(super) fn size(&self) -> usize {
        self.0.len()
    }

    pub(super) fn constant_term(&self) -> BigRational {
        self.0.get(&CONSTANT).cloned().unwrap_or_default()
    }

    pub fn is_constant(&self) -> bool {
        self.varying_terms().next().is_none()
    }

    /// Its value, if that is one whole number of 64 bits.
    pub fn as_number(&self) -> Option<i64> {
        let value = self.constant_term();
        value.numer().to_i64().filter(|_| self.is_constant() && value.is_integer())
    }

    /// Ascending.
    pub(super) fn variables(&self) -> Vec<usize> {
        (0..CONSTANT.len()).filter(|&variable| self.degree_in(variable) > 0).collect()
    }

    fn degree_in(&self, variable: usize) -> u8 {
        self.0.keys().map(|powers| powers[variable]).max().unwrap_or(0)
    }

    pub(super) fn degree(&self) -> usize {
        self.0.keys().map(degree).max().unwrap_or(0)
    }

    /// The least number that makes every coefficient whole.
    pub(super) fn denominator(&self) -> BigInt {
        self.0.values().fold(BigInt::one(), |common, coefficient| common.lcm(coefficient.denom()))
    }

    pub(super) fn map(&self, change: impl Fn(&BigRational) -> BigRational) -> Polynomial {
        self.terms().map(|(powers, coefficient)| (*powers, change(coefficient))).collect()
    }

    pub(super) fn negated(&self) -> Polynomial {
        self.map(|coefficient| -coefficient)
    }

    pub(super) fn plus(&self, other: &Polynomial) -> Polynomial {
        self.terms()
            .chain(other.terms())
            .map(|(powers, coefficient)| (*powers, coefficient.clone()))
            .collect()
    }

    pub(super) fn minus(&self, other: &Polynomial) -> Polynomial {
        self.plus(&other.negated())
    }

    /// Itself, unless it has grown too large to work with.
    pub(super) fn checked(self) -> Option<Polynomial> {
        let is_small = |number: &BigRational| number.numer().bits().max(number.denom().bits()) <= MAX_BITS;
        (self.size() <= MAX_TERMS && self.0.values().all(is_small)).then_some(self)
    }

    /// `None`, here and below, if the answer is too large.
    pub(super) fn times(&self, other: &Polynomial) -> Option<Polynomial> {
        if self.degree() + other.degree() > MAX_DEGREE || self.size() * other.size() > MAX_WORK {
            return None;
        }
        let products = self.terms().flat_map(|(mine, a)| {
            other
                .terms()
                .map(move |(theirs, b)| (std::array::from_fn(|each| mine[each] + theirs[each]), a * b))
        });
        products.collect::<Polynomial>().checked()
    }

    /// The quotient, if the division leaves nothing over.
    pub(super) fn over(&self, divisor: &Polynomial) -> Option<Polynomial> {
        let (leading, scale) = divisor.0.last_key_value()?;
        let (mut rest, mut quotient, mut work) = (self.clone(), Vec::new(), 0);
        while let Some((powers, coefficient)) = rest.0.last_key_value() {
            work += rest.size() + divisor.size();
            if work > MAX_WORK || powers.iter().zip(leading).any(|(has, needs)| has < needs) {
                return None;
            }
            let term = (std::array::from_fn(|each| powers[each] - leading[each]), coefficient / scale);
            rest = rest.minus(&divisor.times(&Polynomial::from_iter([term.clone()]))?);
            quotient.push(term);
        }
        Polynomial::from_iter(quotient).checked()
    }

    /// A bound that it never goes below, if it is a constant plus multiples of squares, as `a² - 2ab + b²` is.
    /// It is found by completing one square after another.
    pub(super) fn least_by_squares(&self) -> Option<BigRational> {
        let mut rest = Some(self.clone()).filter(|_| self.degree() == 2)?;
        while !rest.is_constant() {
            let (variable, scale) = rest.terms().find_map(|(powers, coefficient)| {
                Some((powers.iter().position(|&power| power == 2)?, coefficient.clone()))
            })?;
            if scale.is_negative() {
                return None;
            }
            let own = rest.terms().filter(|(powers, _)| powers[variable] > 0);
            let slope: Polynomial = own
                .map(|(powers, coefficient)| {
                    let lowered = std::array::from_fn(|each| powers[each] - u8::from(each == variable));
                    (lowered, coefficient * ratio(powers[variable]))
                })
                .collect();
            rest = rest.minus(&slope.times(&slope)?.map(|coefficient| coefficient / (&scale * ratio(4))));
        }
        Some(rest.constant_term())
    }

    /// With `variable + shift` in place of the variable.
    pub(super) fn shifted(&self, variable: usize, shift: impl Into<BigInt>) -> Option<Polynomial> {
        let replacement = Polynomial::line(shift, 1, variable);
        (0..=self.degree_in(variable)).rev().try_fold(Polynomial::default(), |so_far, power| {
            let terms = self.terms().filter(|(powers, _)| powers[variable] == power);
            let factor = terms.map(|(powers, coefficient)| {
                (
                    std::array::from_fn(|each| if each == variable { 0 } else { powers[each] }),
                    coefficient.clone(),
                )
            });
            Some(so_far.times(&replacement)?.plus(&factor.collect()))
        })
    }

    pub(super) fn at(&self, point: &[i64]) -> BigRational {
        let values = self.terms().map(|(powers, coefficient)| {
            let factors = variables_of(powers).map(|each| BigInt::from(point[each]).pow(powers[each].into()));
            coefficient * factors.product::<BigInt>()
        });
        values.sum()
    }

    /// Whether it is surely whole wherever its variables are, as `n(n + 1)/2` is. Its values from 0 to its
    /// degree in each variable settle that: their differences are its coefficients in the binomial basis.
    pub(super) fn is_always_whole(&self) -> bool {
        let fractions = self.map(BigRational::fract);
        let sides: Vec<usize> =
            (0..CONSTANT.len()).map(|each| usize::from(fractions.degree_in(each)) + 1).collect();
        let points = sides.iter().fold(1usize, |points, &side| points.saturating_mul(side));
        points.saturating_mul(fractions.size()) <= MAX_WORK
            && (0..points).all(|number| {
                let point = sides
                    .iter()
                    .scan(number, |rest, side| Some((std::mem::replace(rest, *rest / side) % side) as i64));
                fractions.at(&point.collect::<Vec<_>>()).is_integer()
            })
    }
}
