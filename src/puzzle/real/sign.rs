//! Deciding by intervals what the form of a number does not show.
//!
//! An interval that leaves 0 out gives a sign. One that holds 0 proves nothing by itself, but a number made
//! of fractions and roots is either 0 or some way from it, and that distance can be bounded beforehand
//! (Burnikel, Funke, Mehlhorn, Schirra and Schmitt's separation bound).

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive};

use super::interval::Interval;
use super::reckoner::Reckoned;
use super::{Approximation, Base, Fault, Real, Reckoner};
use crate::budget::Stop;

/// In binary digits. The last is 2,466 decimal digits.
const PRECISIONS: [u64; 3] = [128, 1024, MOST_BITS];
const MOST_BITS: u64 = 8192;

impl Reckoner<'_> {
    pub fn sign(&mut self, value: &Real) -> Reckoned<Ordering> {
        if value.0.is_empty() {
            return Ok(Equal);
        }
        match (value.0.values().any(Signed::is_positive), value.0.values().any(Signed::is_negative)) {
            (true, false) => Ok(Greater),
            (false, true) => Ok(Less),
            _ => Ok(self.sign_by_intervals(value)?.0),
        }
    }

    pub fn equals(&mut self, value: &Real, number: &BigInt) -> Reckoned<bool> {
        let difference = value.plus(&Real::whole(-number))?;
        if difference.is_canonical() {
            return Ok(difference.0.is_empty());
        }
        let (sign, bits) = self.sign_by_intervals(&difference)?;
        self.deciding_bits = self.deciding_bits.max(Some(bits));
        Ok(sign == Equal)
    }

    /// The whole number that it is, if it is one.
    pub fn whole(&mut self, value: &Real) -> Reckoned<Option<BigInt>> {
        if value.is_canonical() {
            return Ok(value
                .fraction()
                .filter(|fraction| fraction.is_integer())
                .map(|whole| whole.to_integer()));
        }
        let only_candidate = |interval: &Interval| interval.wholes().filter(|(least, most)| least >= most);
        let ((least, most), _) = self.narrow_down(value, only_candidate)?;
        let is_whole = least == most && self.sign(&value.plus(&Real::whole(-&least))?)? == Equal;
        Ok(is_whole.then_some(least))
    }

    /// Of a number that is not 0.
    pub fn approximation(&mut self, value: &Real) -> Reckoned<Approximation> {
        let rough = |interval: &Interval| {
            let is_negative = interval.sign().filter(|_| interval.is_sharp())? == Less;
            Some(Approximation { is_negative, log10: interval.log10() })
        };
        Ok(self.narrow_down(value, rough)?.0)
    }

    fn sign_by_intervals(&mut self, value: &Real) -> Reckoned<(Ordering, u64)> {
        let gap = value.separation();
        let is_zero = |interval: &Interval| gap.is_some_and(|gap| (interval.size() as f64) < -gap);
        let (sign, bits) = self.narrow_down(value, |each| each.sign().or(is_zero(each).then_some(Equal)))?;
        if sign == Equal {
            self.deciding_bits = self.deciding_bits.max(Some(bits));
        }
        Ok((sign, bits))
    }

    /// Encloses a number ever more closely until that tells something. Also gives the precision.
    fn narrow_down<T>(&self, value: &Real, tell: impl Fn(&Interval) -> Option<T>) -> Reckoned<(T, u64)> {
        let mut fault = Fault::TooBig;
        for bits in PRECISIONS {
            let Some(interval) = self.enclose(value, bits)? else { continue };
            if let Some(told) = tell(&interval) {
                return Ok((told, bits));
            }
            // More digits would not reach the units of a huge number.
            if interval.is_sharp() && interval.size() > MOST_BITS as i64 {
                return Err(Fault::TooBig.into());
            }
            fault = if interval.size() < bits as i64 { Fault::TooClose } else { Fault::TooBig };
        }
        Err(fault.into())
    }

    fn enclose(&self, value: &Real, bits: u64) -> Result<Option<Interval>, Stop> {
        let mut terms = Vec::new();
        for (product, coefficient) in &value.0 {
            let mut term = Interval::fraction(coefficient, bits);
            for (base, exponent) in product {
                self.budget.spend(bits * bits / 8)?;
                let Some(base) = self.enclose_base(base, bits)? else { return Ok(None) };
                let power = match exponent.fraction() {
                    Some(exponent) => base.to_fraction(&exponent),
                    None => self.enclose(exponent, bits)?.and_then(|exponent| base.to_power(&exponent)),
                };
                term = term.zip(power).and_then(|(term, power)| term.times(&power));
            }
            let Some(term) = term else { return Ok(None) };
            terms.push(term);
        }
        Ok(terms.into_iter().reduce(|sum, term| sum.plus(&term)))
    }

    fn enclose_base(&self, base: &Base, bits: u64) -> Result<Option<Interval>, Stop> {
        const AT_ONCE: u64 = 64;
        match *base {
            Base::Whole(ref number) => Ok(Some(Interval::whole(number.clone(), bits))),
            Base::Sum(ref sum) => self.enclose(sum, bits),
            Base::Factorial(last) => {
                self.budget.spend(last * bits / 32)?;
                let run = |first: u64| (first..=last.min(first + AT_ONCE - 1)).product::<BigInt>();
                let mut runs =
                    (1..=last).step_by(AT_ONCE as usize).map(|first| Interval::whole(run(first), bits));
                Ok(runs.try_fold(Interval::whole(1, bits), |product, run| product.times(&run)))
            }
        }
    }
}

/// A number as a quotient of two algebraic integers: binary logarithms of bounds on all their conjugates.
#[derive(Clone, Copy)]
struct Heights {
    above: f64,
    below: f64,
}

impl Real {
    /// Unless it is 0, it is no nearer to 0 than 2 to the minus this. `None` with an irrational exponent.
    fn separation(&self) -> Option<f64> {
        let mut degrees = BTreeMap::new();
        let Heights { above, below } = self.heights(&mut degrees)?;
        let degree = degrees.values().product::<BigInt>().to_f64()?;
        // The last term is more than rounding can have lost.
        Some((degree - 1.0) * above + below + 8.0)
    }

    /// Notes for each base the degree of a root of which all its powers here are powers.
    fn heights<'a>(&'a self, degrees: &mut BTreeMap<&'a Base, BigInt>) -> Option<Heights> {
        let mut sum = Heights { above: 0.0, below: 0.0 };
        for (product, coefficient) in &self.0 {
            let mut term = Heights {
                above: coefficient.numer().bits() as f64,
                below: coefficient.denom().bits() as f64,
            };
            for (base, exponent) in product {
                let exponent = exponent.fraction()?;
                let common = degrees.entry(base).or_insert_with(BigInt::one);
                *common = common.lcm(exponent.denom());
                let Heights { above, below } = match base {
                    Base::Whole(number) => Heights { above: number.bits() as f64, below: 0.0 },
                    Base::Factorial(last) => {
                        Heights { above: (last * u64::from(last.ilog2() + 1)) as f64, below: 0.0 }
                    }
                    Base::Sum(inner) => inner.heights(degrees)?,
                };
                let (times, degree) = (exponent.numer().abs().to_f64()?, exponent.denom().to_f64()?);
                let root = (above + (degree - 1.0) * below) / degree;
                let (above, below) = if exponent.is_negative() { (below, root) } else { (root, below) };
                term = Heights { above: term.above + times * above, below: term.below + times * below };
            }
            let above = (sum.above + term.below).max(term.above + sum.below) + 1.0;
            sum = Heights { above, below: sum.below + term.below };
        }
        Some(sum)
    }
}
