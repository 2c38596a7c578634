//! Numbers as a pupil would write them: `−1/3`, `1 + 3√2`, or failing that `≈1.553774`.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

use super::{Base, Product, Real};

/// Longer whole numbers are shown by their two ends, and longer sums of roots as decimals.
const LONGEST: usize = 40;

/// It displays as `1.414214` or `4.281×10^369693099`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approximation {
    pub(super) is_negative: bool,
    pub(super) log10: f64,
}

impl Approximation {
    /// Whether it has more digits before the point than intervals keep.
    pub fn is_huge_and_positive(self) -> bool {
        !self.is_negative && self.log10 > 2400.0
    }

    /// Without its sign.
    pub fn size(self) -> Approximation {
        Approximation { is_negative: false, ..self }
    }
}

impl fmt::Display for Approximation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, place) = (if self.is_negative { "−" } else { "" }, self.log10.floor());
        if (-5.0..7.0).contains(&place) {
            return write!(f, "{sign}{:.*}", (6.0 - place) as usize, 10_f64.powf(self.log10));
        }
        let exponent = place.to_string().replace('-', "−");
        write!(f, "{sign}{:.3}×10^{exponent}", 10_f64.powf(self.log10 - place))
    }
}

impl Real {
    /// If it is a fraction, or a short sum of square roots.
    pub fn written(&self) -> Option<String> {
        let mut terms: Vec<_> = self.0.iter().collect();
        terms.sort_by_key(|(_, coefficient)| coefficient.is_negative());
        let mut text = String::new();
        for (product, coefficient) in terms {
            text += match (text.is_empty(), coefficient.is_negative()) {
                (true, true) => "−",
                (true, false) => "",
                (false, true) => " − ",
                (false, false) => " + ",
            };
            text += &term(coefficient, &root(product)?);
        }
        let is_short = text.chars().count() <= LONGEST || self.fraction().is_some();
        is_short.then(|| if text.is_empty() { "0".into() } else { text })
    }
}

/// Without its sign: `3√2/2`.
fn term(coefficient: &BigRational, root: &str) -> String {
    let (above, below) = (coefficient.numer(), coefficient.denom());
    let above = if above.abs().is_one() && !root.is_empty() { String::new() } else { digits(above) };
    if below.is_one() { format!("{above}{root}") } else { format!("{above}{root}/{}", digits(below)) }
}

fn digits(number: &BigInt) -> String {
    match number.magnitude().to_string() {
        digits if digits.len() <= LONGEST => digits,
        digits => format!("{}…{}", &digits[..6], &digits[digits.len() - 6..]),
    }
}

/// `2^(1/2) × 3^(1/4)` as `√√12`.
fn root(product: &Product) -> Option<String> {
    if product.is_empty() {
        return Some(String::new());
    }
    let exponents: Vec<BigRational> = product.values().map(Real::fraction).collect::<Option<_>>()?;
    let degree = exponents.iter().map(BigRational::denom).max()?;
    let depth = degree.to_u8().filter(|degree| degree.is_power_of_two())?.ilog2();
    let mut radicand: u32 = 1;
    for (base, exponent) in product.keys().zip(&exponents) {
        let (Base::Whole(base), times) = (base, exponent * degree) else { return None };
        let times = times.is_integer().then(|| times.to_integer().to_u32())??;
        radicand = radicand.checked_mul(base.to_u32()?.checked_pow(times)?)?;
    }
    Some(format!("{}{radicand}", "√".repeat(depth as usize)))
}
