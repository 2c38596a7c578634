//! Products of powers of primes, with exponents that need not be whole.

use num_integer::Roots;
use smallvec::SmallVec;

use super::{Root, Surd};
use crate::puzzle::fraction::{Fraction, NoValue, Outcome};

/// Exponents are counted in so many parts of 1, which allows for eight square roots and a cube root.
pub const PARTS: i64 = 768;

const SMALL_PRIMES: [u16; 11] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31];

/// Each prime once, with its exponent in `PARTS`.
#[derive(Default)]
pub struct Powers(SmallVec<[(u16, i64); 8]>);

impl Powers {
    /// Of a surd's size. `None` if its coefficient is 0, or has a large factor.
    pub fn of(surd: Surd) -> Option<Powers> {
        let mut powers = Powers::default();
        powers.add_roots(surd, 1);
        powers.add_factors(surd.coefficient.num.unsigned_abs(), PARTS)?;
        powers.add_factors(surd.coefficient.den as u64, -PARTS)?;
        Some(powers)
    }

    pub fn add_roots(&mut self, surd: Surd, times: i64) {
        surd.roots().for_each(|root| self.add(root.prime, i64::from(root.parts) * times));
    }

    fn add(&mut self, prime: u16, parts: i64) {
        match self.0.iter_mut().find(|(known, _)| *known == prime) {
            Some((_, exponent)) => *exponent += parts,
            None => self.0.push((prime, parts)),
        }
    }

    /// What the small primes leave is taken for a prime. If it is not one, a number has two forms, and the
    /// search may miss an expression but cannot give a wrong one.
    fn add_factors(&mut self, mut number: u64, mut parts: i64) -> Option<()> {
        for prime in SMALL_PRIMES {
            if number <= 1 {
                break;
            }
            let mut times = 0;
            while number.is_multiple_of(prime.into()) {
                (number, times) = (number / u64::from(prime), times + 1);
            }
            if times > 0 {
                self.add(prime, times * parts);
            }
        }
        while number > 1 && number.sqrt().pow(2) == number {
            (number, parts) = (number.sqrt(), 2 * parts);
        }
        if number > 1 {
            self.add(number.try_into().ok()?, parts);
        }
        (number > 0).then_some(())
    }

    pub fn raised(mut self, exponent: Fraction) -> Option<Powers> {
        for (_, parts) in &mut self.0 {
            let scaled = parts.checked_mul(exponent.num).filter(|scaled| scaled % exponent.den == 0)?;
            *parts = scaled / exponent.den;
        }
        Some(self)
    }

    /// The exponent that takes these powers to those.
    pub fn logarithm(&self, wanted: &Powers) -> Option<Fraction> {
        let &(prime, own) = self.0.iter().find(|(_, parts)| *parts != 0)?;
        let &(_, other) = wanted.0.iter().find(|(each, _)| *each == prime)?;
        Fraction::whole(other).times(Fraction::whole(own).inverted().ok()?).ok()
    }

    /// Whole powers go into the coefficient.
    pub fn times(mut self, coefficient: Fraction) -> Outcome<Surd> {
        let mut surd = Surd::from(coefficient);
        let mut places = surd.roots.iter_mut();
        self.0.sort_unstable();
        for &(prime, parts) in self.0.iter().take_while(|_| coefficient.num != 0) {
            let (whole, parts) = (parts.div_euclid(PARTS), parts.rem_euclid(PARTS) as u16);
            if whole != 0 {
                let power = Fraction::whole(prime.into()).power(Fraction::whole(whole))?;
                surd.coefficient = surd.coefficient.times(power)?;
            }
            if parts != 0 {
                *places.next().ok_or(NoValue::TooBig)? = Root { prime, parts };
            }
        }
        Ok(surd)
    }
}
