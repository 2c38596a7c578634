//! Reads the picks off a result that is a sum of multiples of them, or finds two that cannot be told apart.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::polynomial::{Polynomial, variables_of};
use super::{Pick, pick};

/// How to work out one pick.
#[derive(Clone, Debug)]
pub struct Reading {
    pub pick: usize,
    /// In terms of the picks that have been read before it, and of `result`, the variable after the picks.
    pub from: Polynomial,
    pub recipe: Recipe,
}

#[derive(Clone, Debug)]
pub enum Recipe {
    /// Nothing else is left, so it divides exactly.
    Divide(BigInt),
    /// The other picks add less than this, so rounding down drops them.
    RoundDown(BigInt),
    /// `(from / divisor × factor - least) mod modulus + least`: the other picks add only whole multiples of
    /// the modulus.
    Residue { divisor: BigInt, factor: BigInt, modulus: BigInt, least: BigInt },
}

/// `constant + Σ slope × pick`.
pub struct Linear<'a> {
    picks: &'a [Pick],
    constant: BigInt,
    slopes: Vec<BigInt>,
}

impl<'a> Linear<'a> {
    pub fn new(formula: &Polynomial, picks: &'a [Pick]) -> Option<Linear<'a>> {
        if formula.degree() > 1 || !formula.denominator().is_one() {
            return None;
        }
        let mut slopes = vec![BigInt::zero(); picks.len()];
        for (powers, coefficient) in formula.varying_terms() {
            slopes[variables_of(powers).next()?] = coefficient.to_integer();
        }
        Some(Linear { picks, constant: formula.constant_term().to_integer(), slopes })
    }

    /// For as many picks as can be read one after another, like the places of a number.
    pub fn readings(&self) -> Vec<Reading> {
        let mut unread: Vec<usize> =
            (0..self.picks.len()).filter(|&pick| !self.slopes[pick].is_zero()).collect();
        let mut rest = Polynomial::line(-&self.constant, 1, self.picks.len());
        let mut readings = Vec::new();
        loop {
            let others =
                |pick: usize| unread.iter().copied().filter(|&other| other != pick).collect::<Vec<_>>();
            let highest = unread.iter().find_map(|&pick| self.highest(pick, &others(pick), &rest));
            let lowest = || unread.iter().find_map(|&pick| self.lowest(pick, &others(pick), &rest));
            let Some(reading) = highest.or_else(lowest) else { return readings };
            unread.retain(|&pick| pick != reading.pick);
            rest = rest.minus(&Polynomial::line(0, self.slopes[reading.pick].clone(), reading.pick));
            readings.push(reading);
        }
    }

    /// Reads a pick if one more of it outweighs all that the others can do.
    fn highest(&self, pick: usize, others: &[usize], rest: &Polynomial) -> Option<Reading> {
        let (size, sign) = (self.slopes[pick].abs(), self.slopes[pick].signum());
        let rest = if sign.is_negative() { rest.negated() } else { rest.clone() };
        if others.is_empty() {
            return Some(Reading { pick, from: rest, recipe: Recipe::Divide(size) });
        }
        let (mut least, mut most) = (BigInt::zero(), BigInt::zero());
        for &other in others {
            let ((low, high), slope) = (self.picks[other].ends()?, &self.slopes[other] * &sign);
            least += (&slope * low).min(&slope * high);
            most += (&slope * low).max(&slope * high);
        }
        if &most - &least >= size {
            return None;
        }
        let offset = if !least.is_negative() && most < size { BigInt::zero() } else { least };
        Some(Reading { pick, from: rest.minus(&Polynomial::number(offset)), recipe: Recipe::RoundDown(size) })
    }

    /// Reads a pick if its values leave different remainders when the others are divided out.
    fn lowest(&self, pick: usize, others: &[usize], rest: &Polynomial) -> Option<Reading> {
        let (low, high) = self.picks[pick].ends()?;
        let shared = others.iter().fold(BigInt::zero(), |shared, &other| shared.gcd(&self.slopes[other]));
        let divisor = shared.gcd(&self.slopes[pick]);
        let modulus = shared / &divisor;
        if BigInt::from(high.abs_diff(low)) >= modulus {
            return None;
        }
        let factor = (&self.slopes[pick] / &divisor).extended_gcd(&modulus).x.mod_floor(&modulus);
        let least = BigInt::from(if low >= 0 && BigInt::from(high) < modulus { 0 } else { low });
        Some(Reading {
            pick,
            from: rest.clone(),
            recipe: Recipe::Residue { divisor, factor, modulus, least },
        })
    }

    /// The smallest two picks that give one result, differ in a wanted place, and differ in two places at most.
    pub fn clash(&self, wanted: &[usize]) -> Option<[Vec<i64>; 2]> {
        let pairs = wanted.iter().flat_map(|&a| (0..self.picks.len()).map(move |b| (a, b)));
        let clashes = pairs.filter_map(|(a, b)| {
            let mut change = vec![0; self.picks.len()];
            if self.slopes[a].is_zero() {
                change[a] = self.picks[a]
                    .value(self.picks[a].last_rank().min(1))
                    .checked_sub(self.picks[a].value(0))?;
            } else if a != b {
                let shared = self.slopes[a].gcd(&self.slopes[b]);
                change[a] = (&self.slopes[b] / &shared).to_i64()?;
                change[b] = (-&self.slopes[a] / &shared).to_i64()?;
            }
            self.apart_by(&change).filter(|_| change[a] != 0)
        });
        clashes.min().map(|[later, earlier]| [earlier.1, later.1])
    }

    /// Two small picks with this difference, the later first.
    fn apart_by(&self, change: &[i64]) -> Option<[(pick::Place, Vec<i64>); 2]> {
        let first = self.picks.iter().zip(change).map(|(pick, &change)| match pick.ends() {
            Some((low, _)) => low.checked_sub(change.min(0)),
            None => Some(-(change / 2)),
        });
        let first: Vec<i64> = first.collect::<Option<_>>()?;
        let second: Vec<i64> = first
            .iter()
            .zip(change)
            .map(|(value, &change)| value.checked_add(change))
            .collect::<Option<_>>()?;
        let (first, second) =
            ((pick::place(self.picks, &first)?, first), (pick::place(self.picks, &second)?, second));
        Some(if first > second { [first, second] } else { [second, first] })
    }
}
