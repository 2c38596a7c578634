//! Interval arithmetic in binary, at any precision. Every operation rounds outwards, so the true value
//! never leaves its interval.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

/// Numbers of more binary digits than this are not enclosed, which keeps sums of scales from overflowing.
const MOST_SCALE: i64 = 1 << 48;

/// From `low × 2^scale` to `high × 2^scale`.
#[derive(Clone, Debug)]
pub struct Interval {
    low: BigInt,
    high: BigInt,
    scale: i64,
    /// How many binary digits each end keeps.
    bits: u64,
}

/// An operation gives `None` if its result is too large, or its operand too wide, to say anything.
impl Interval {
    pub fn whole(number: impl Into<BigInt>, bits: u64) -> Interval {
        let number = number.into();
        Interval { low: number.clone(), high: number, scale: 0, bits }.rounded()
    }

    pub fn fraction(value: &BigRational, bits: u64) -> Option<Interval> {
        let whole = |part: &BigInt| Interval::whole(part.clone(), bits);
        whole(value.numer()).times(&whole(value.denom()).inverted()?)
    }

    /// `None` if it holds 0.
    pub fn sign(&self) -> Option<Ordering> {
        let above = self.low.is_positive().then_some(Ordering::Greater);
        above.or(self.high.is_negative().then_some(Ordering::Less))
    }

    /// All of it is nearer to 0 than 2 to this power.
    pub fn size(&self) -> i64 {
        self.scale + self.low.bits().max(self.high.bits()) as i64
    }

    /// Whether its ends agree to about twelve decimal digits.
    pub fn is_sharp(&self) -> bool {
        (&self.high - &self.low).bits() + 40 <= self.low.bits() || self.low == self.high
    }

    /// The decimal logarithm of its distance from 0, roughly.
    pub fn log10(&self) -> f64 {
        let dropped = self.low.bits().saturating_sub(64);
        let leading = (self.low.magnitude() >> dropped).to_f64().unwrap_or(1.0);
        leading.log10() + (self.scale + dropped as i64) as f64 * std::f64::consts::LOG10_2
    }

    /// The least and the greatest whole number in it. If there is none, the first is the greater.
    pub fn wholes(&self) -> Option<(BigInt, BigInt)> {
        let inside_out = Interval { low: self.high.clone(), high: self.low.clone(), ..*self };
        let rounded = (self.size() < self.bits as i64).then(|| inside_out.at_scale(0))?;
        Some((rounded.high, rounded.low))
    }

    pub fn plus(&self, other: &Interval) -> Interval {
        let scale = self.size().max(other.size()) - self.bits as i64;
        let (a, b) = (self.at_scale(scale), other.at_scale(scale));
        Interval { low: a.low + b.low, high: a.high + b.high, ..a }
    }

    pub fn times(&self, other: &Interval) -> Option<Interval> {
        let mut ends = [
            &self.low * &other.low,
            &self.low * &other.high,
            &self.high * &other.low,
            &self.high * &other.high,
        ];
        ends.sort();
        let [low, _, _, high] = ends;
        let product = Interval { low, high, scale: self.scale + other.scale, bits: self.bits }.rounded();
        (product.scale.abs() < MOST_SCALE).then_some(product)
    }

    /// Of an interval above 0, as are the operands of the roots, powers and logarithms below.
    fn inverted(&self) -> Option<Interval> {
        let shift = self.bits + self.high.bits();
        let one = self.low.is_positive().then(|| BigInt::one() << shift)?;
        let (low, high) = (&one / &self.high, one / &self.low + 1);
        Some(Interval { low, high, scale: -self.scale - shift as i64, bits: self.bits }.rounded())
    }

    fn sqrt(&self) -> Option<Interval> {
        let half = self.size().div_euclid(2) - self.bits as i64;
        let long = self.low.is_positive().then(|| self.at_scale(2 * half))?;
        Some(Interval { low: long.low.sqrt(), high: long.high.sqrt() + 1, scale: half, bits: self.bits })
    }

    /// Square roots and multiplying are far quicker than logarithms, and serve for most exponents.
    pub fn to_fraction(&self, exponent: &BigRational) -> Option<Interval> {
        let (times, degree) = (exponent.numer().magnitude(), exponent.denom().magnitude());
        if degree.count_ones() != 1 || degree.bits().max(times.bits()) > 64 {
            return self.to_power(&Interval::fraction(exponent, self.bits)?);
        }
        let root = (1..degree.bits()).try_fold(self.clone(), |root, _| root.sqrt())?;
        let mut power = Interval::whole(1, self.bits);
        for place in (0..times.bits()).rev() {
            power = power.times(&power)?;
            if times.bit(place) {
                power = power.times(&root)?;
            }
        }
        if exponent.is_negative() { power.inverted() } else { Some(power) }
    }

    pub fn to_power(&self, exponent: &Interval) -> Option<Interval> {
        self.ln()?.times(exponent)?.exp()
    }

    /// `e^x` is the square of `e^(x/2)`, and for a tiny `x` it is `1 + x + x²/2! + …`.
    fn exp(&self) -> Option<Interval> {
        let halvings = (self.size() < 32).then(|| (self.size() + self.tiny()).max(0))?;
        let small = Interval { scale: self.scale - halvings, ..self.clone() };
        let series = small.series(|place| BigRational::new(1.into(), place.into()))?;
        let one = Interval::whole(1, self.bits);
        (0..halvings).try_fold(one.plus(&series), |value, _| value.times(&value))
    }

    /// `ln x` is twice `ln √x`, and for a tiny `z`, `ln(1 + z)` is `z − z²/2 + z³/3 − …`.
    fn ln(&self) -> Option<Interval> {
        let mut root = self.clone();
        for roots in 0..self.tiny() + 64 {
            let excess = root.plus(&Interval::whole(-1, self.bits));
            if excess.size() <= -self.tiny() {
                let series = excess.series(|place| BigRational::new((1 - place).into(), place.into()))?;
                return Some(Interval { scale: series.scale + roots, ..series });
            }
            root = root.sqrt()?;
        }
        None
    }

    /// A series is summed only for numbers below 2 to the minus this.
    fn tiny(&self) -> i64 {
        self.bits.isqrt() as i64
    }

    /// The sum whose first term is this tiny number. Each further term is the one before it, times this
    /// number, times a ratio that is at most 1 in size.
    fn series(&self, ratio: impl Fn(i64) -> BigRational) -> Option<Interval> {
        let (mut term, mut sum) = (self.clone(), self.clone());
        for place in 2..self.tiny() + 3 {
            term = term.times(self)?.times(&Interval::fraction(&ratio(place), self.bits)?)?;
            sum = sum.plus(&term);
        }
        // The terms that are left out add up to less than the last one.
        Some(sum.plus(&Interval { low: (-1).into(), high: 1.into(), scale: term.size(), bits: self.bits }))
    }

    fn rounded(self) -> Interval {
        match self.low.bits().max(self.high.bits()).saturating_sub(self.bits) {
            0 => self,
            excess => self.at_scale(self.scale + excess as i64),
        }
    }

    fn at_scale(&self, scale: i64) -> Interval {
        let shift = scale.abs_diff(self.scale);
        // A shift to the right rounds down, so the upper end is negated for it.
        let (low, high) = match scale > self.scale {
            true => (&self.low >> shift, -(-&self.high >> shift)),
            false => (&self.low << shift, &self.high << shift),
        };
        Interval { low, high, scale, bits: self.bits }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_digits(value: &Interval, digits: u32) -> String {
        let shifted = value.times(&Interval::whole(BigInt::from(10).pow(digits), value.bits)).unwrap();
        let (above, below) = shifted.wholes().unwrap();
        assert_eq!(above, &below + 1, "the interval is too wide");
        below.to_string()
    }

    /// OEIS A002193, A001113, A002162, A002580 and A007507.
    #[test]
    fn known_constants_are_enclosed() {
        let (one, two) = (Interval::whole(1, 256), Interval::whole(2, 256));
        let third = BigRational::new(1.into(), 3.into());
        for (value, digits) in [
            (two.sqrt(), "1414213562373095048801688724209"),
            (one.exp(), "2718281828459045235360287471352"),
            (two.ln(), "693147180559945309417232121458"),
            (two.to_fraction(&third), "1259921049894873164767210607278"),
            (two.to_power(&two.sqrt().unwrap()), "2665144142690225188650297249873"),
        ] {
            assert_eq!(first_digits(&value.unwrap(), 30), digits);
        }
    }
}
