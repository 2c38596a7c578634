//! Exact arithmetic on whole numbers.

use num_integer::Integer;

use super::{FaultKind, Fold, Function};
use crate::budget::{Meter, Stop};
use crate::syntax::tree::{Arithmetic, Comparison};

#[inline]
pub fn calculate(sign: Arithmetic, a: i64, b: i64) -> Result<i64, FaultKind> {
    let exact = match sign {
        Arithmetic::Add => a.checked_add(b),
        Arithmetic::Subtract => a.checked_sub(b),
        Arithmetic::Multiply => a.checked_mul(b),
        Arithmetic::Power => return power(a, b),
        _ if b == 0 => return Err(FaultKind::DivisionByZero),
        Arithmetic::Mod if b == -1 => Some(0),
        _ if b == -1 => a.checked_neg(),
        Arithmetic::Divide if a % b != 0 => return Err(FaultKind::Remainder(a, b)),
        Arithmetic::Divide | Arithmetic::Div => Some(Integer::div_floor(&a, &b)),
        Arithmetic::Mod => Some(a.mod_floor(&b)),
    };
    exact.ok_or(FaultKind::Overflow)
}

fn power(base: i64, exponent: i64) -> Result<i64, FaultKind> {
    if exponent < 0 {
        return Err(FaultKind::NegativePower(exponent));
    }
    // Past 64 only 0, 1 and -1 fit, and for them only the parity matters.
    base.checked_pow(exponent.min(64 + exponent % 2) as u32).ok_or(FaultKind::Overflow)
}

#[inline]
pub fn compare(sign: Comparison, a: i64, b: i64) -> bool {
    match sign {
        Comparison::Equal => a == b,
        Comparison::Unequal => a != b,
        Comparison::Less => a < b,
        Comparison::AtMost => a <= b,
        Comparison::Greater => a > b,
        Comparison::AtLeast => a >= b,
    }
}

impl Function {
    pub fn of(self, n: i64) -> Result<i64, FaultKind> {
        Ok(match self {
            Function::Abs => n.checked_abs().ok_or(FaultKind::Overflow)?,
            Function::Isqrt => n.checked_isqrt().ok_or(FaultKind::NegativeRoot(n))?,
            Function::Even => 1 - (n & 1),
            Function::Odd => n & 1,
            Function::Prime => u64::try_from(n).is_ok_and(is_prime).into(),
            Function::Square => n.checked_isqrt().is_some_and(|root| root * root == n).into(),
        })
    }
}

impl Fold {
    /// Its value for no items, if it has one.
    pub fn empty(self) -> Option<i64> {
        match self {
            Fold::Min | Fold::Max => None,
            Fold::Product | Fold::All => Some(1),
            _ => Some(0),
        }
    }

    #[inline]
    pub fn with(self, so_far: i64, item: i64) -> Result<i64, FaultKind> {
        let exact = match self {
            Fold::Min | Fold::All => Some(so_far.min(item)),
            Fold::Max | Fold::Any => Some(so_far.max(item)),
            Fold::Sum => so_far.checked_add(item),
            Fold::Product => so_far.checked_mul(item),
            Fold::Gcd => so_far.unsigned_abs().gcd(&item.unsigned_abs()).try_into().ok(),
            Fold::Xor => Some(so_far ^ item),
            Fold::Size => so_far.checked_add(1),
            Fold::Number if !(0..10).contains(&item) => return Err(FaultKind::NotADigit(item)),
            Fold::Number => so_far.checked_mul(10).and_then(|tens| tens.checked_add(item)),
        };
        exact.ok_or(FaultKind::Overflow)
    }
}

/// Miller–Rabin. With these witnesses it is exact for every 64-bit number.
fn is_prime(n: u64) -> bool {
    const WITNESSES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if let Some(&factor) = WITNESSES.iter().find(|&&witness| n.is_multiple_of(witness)) {
        return n == factor;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    WITNESSES.iter().all(|&witness| {
        let bits = (0..=odd.ilog2()).rev();
        let x = bits.fold(1, |x, bit| times(times(x, x), if odd >> bit & 1 == 1 { witness } else { 1 }));
        x == 1
            || std::iter::successors(Some(x), |&x| Some(times(x, x))).take(twos as usize).any(|x| x == n - 1)
    })
}

pub fn push_digits(n: i64, out: &mut Vec<i64>) {
    let start = out.len();
    let tails = std::iter::successors(Some(n.unsigned_abs()), |&rest| (rest > 9).then_some(rest / 10));
    out.extend(tails.map(|rest| (rest % 10) as i64));
    out[start..].reverse();
}

/// Of a number that is 0 or more.
pub fn push_divisors(n: i64, out: &mut Vec<i64>, meter: &mut Meter) -> Result<(), Stop> {
    let (start, mut rest, mut factor) = (out.len(), n, 2);
    out.extend((n > 0).then_some(1));
    while rest > 1 {
        meter.tick(1)?;
        factor = if factor > rest / factor { rest } else { factor };
        // Each power of a prime multiplies the divisors that the last one gave.
        let count = out.len() - start;
        while rest % factor == 0 {
            rest /= factor;
            (0..count).for_each(|_| out.push(out[out.len() - count] * factor));
        }
        factor = factor.saturating_add(1) | 1;
    }
    out[start..].sort_unstable();
    meter.tick((out.len() - start) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_agree_with_trial_division() {
        for n in 0..5000 {
            assert_eq!(is_prime(n), n > 1 && (2..n).all(|d| n % d != 0), "{n}");
        }
        assert!(is_prime((1 << 61) - 1));
        // 149491 × 747451 × 34233211 fools the first nine witnesses.
        assert!(!is_prime(3_825_123_056_546_413_051));
    }

    #[test]
    fn divisors_agree_with_trial_division() {
        for n in 0..3000 {
            let mut found = vec![-1];
            push_divisors(n, &mut found, &mut Meter::new(&Default::default())).unwrap();
            assert_eq!(found[1..], Vec::from_iter((1..=n).filter(|d| n % d == 0)), "{n}");
        }
    }

    #[test]
    fn division_rounds_down_and_never_wraps() {
        assert_eq!(calculate(Arithmetic::Div, -7, 2), Ok(-4));
        assert_eq!(calculate(Arithmetic::Mod, -7, 2), Ok(1));
        assert_eq!(calculate(Arithmetic::Mod, i64::MIN, -1), Ok(0));
        assert_eq!(calculate(Arithmetic::Div, i64::MIN, -1), Err(FaultKind::Overflow));
        assert_eq!(calculate(Arithmetic::Divide, 7, 2), Err(FaultKind::Remainder(7, 2)));
    }

    #[test]
    fn huge_powers_of_small_numbers_are_exact() {
        assert_eq!(power(-1, i64::MAX), Ok(-1));
        assert_eq!(power(0, 1 << 40), Ok(0));
        assert_eq!(power(2, 1 << 32), Err(FaultKind::Overflow));
    }
}
