//! The search's numbers beyond fractions: a fraction times a few roots of primes, or times a large factorial.
//!
//! These are enough for `(√2 + √8) × √18` and `(26! − 24!) ÷ 24!`. A sum of unlike roots has no value here,
//! so a search on surds finds expressions and never proves that there is none.

mod multiple;
mod powers;

use super::fraction::{Fraction, NoValue, Outcome};
use super::inverse::{self, Partners, Side};
use super::real::MOST_FACTORIAL;
use super::value::Value;
use crate::syntax::tree::Operation::{self, *};
use multiple::{in_units_of, multiple};
use powers::{PARTS, Powers};

/// An irrational root is taken only if its bulk is no more than this. A higher limit finds fewer of the
/// game Tchisla's records, as useless roots crowd the others out of narrow passes.
const MOST_BULK_OF_ROOT: u64 = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Surd {
    coefficient: Fraction,
    /// In ascending order, and then blanks.
    roots: [Root; 3],
    /// 0 for none. A surd never has both roots and a factorial.
    factorial: u16,
}

/// A prime to a power between 0 and 1, counted in `PARTS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Root {
    prime: u16,
    parts: u16,
}

impl From<Fraction> for Surd {
    #[inline]
    fn from(coefficient: Fraction) -> Surd {
        Surd { coefficient, roots: Default::default(), factorial: 0 }
    }
}

impl Surd {
    #[inline]
    fn fraction(self) -> Option<Fraction> {
        (self.roots[0].prime == 0 && self.factorial == 0).then_some(self.coefficient)
    }

    fn roots(self) -> impl Iterator<Item = Root> {
        self.roots.into_iter().take_while(|root| root.prime != 0)
    }

    /// How many square roots it takes to write.
    fn depth(self) -> u32 {
        self.roots()
            .map(|root| PARTS.trailing_zeros().saturating_sub(root.parts.trailing_zeros()).max(1))
            .max()
            .unwrap_or(0)
    }

    fn with_coefficient(self, coefficient: Fraction) -> Outcome<Surd> {
        match self.factorial {
            _ if coefficient.num == 0 => Ok(coefficient.into()),
            0 => Ok(Surd { coefficient, ..self }),
            number => multiple(coefficient, number),
        }
    }

    #[inline]
    fn plus(self, other: Surd) -> Outcome<Surd> {
        match (self.factorial, other.factorial) {
            _ if self.coefficient.num == 0 => Ok(other),
            _ if other.coefficient.num == 0 => Ok(self),
            (0, 0) if self.roots == other.roots => {
                self.with_coefficient(self.coefficient.plus(other.coefficient)?)
            }
            (0, _) | (_, 0) => Err(NoValue::TooBig),
            (own, _) => multiple(self.coefficient.plus(in_units_of(other, own)?)?, own),
        }
    }

    /// The operation is `Multiply` or `Divide`.
    fn product(self, operation: Operation, right: Surd) -> Outcome<Surd> {
        let coefficient = || self.coefficient.binary(operation, right.coefficient);
        match (self.factorial, right.factorial, operation) {
            _ if right.fraction().is_some() => self.with_coefficient(coefficient()?),
            (_, _, Multiply) if self.fraction().is_some() => right.with_coefficient(coefficient()?),
            (0, 0, _) => {
                let mut powers = Powers::default();
                powers.add_roots(self, 1);
                powers.add_roots(right, if operation == Divide { -1 } else { 1 });
                powers.times(coefficient()?)
            }
            (1.., number @ 1.., Divide) => {
                Ok(in_units_of(self, number)?.binary(Divide, right.coefficient)?.into())
            }
            _ => Err(NoValue::TooBig),
        }
    }

    fn power(self, exponent: Fraction) -> Outcome<Surd> {
        let is_negative = self.coefficient.num < 0;
        match self.fraction().map(|base| base.power(exponent)) {
            Some(Err(NoValue::Undefined)) | None => {}
            Some(plain) => return Ok(plain?.into()),
        }
        // No prime to such a power fits, even after all the roots that a surd can have.
        if self.factorial != 0 || exponent.num.abs() / exponent.den > 63 * PARTS || exponent.den > 63 * PARTS
        {
            return Err(NoValue::TooBig);
        }
        if is_negative && exponent.den % 2 == 0 {
            return Err(NoValue::Undefined);
        }
        let powers = Powers::of(self).and_then(|powers| powers.raised(exponent)).ok_or(NoValue::TooBig)?;
        powers.times(Fraction::whole(if is_negative && exponent.num % 2 != 0 { -1 } else { 1 }))
    }

    /// Nearly every number has an irrational root, and nearly all of those are of no use.
    fn if_useful(self) -> Outcome<Surd> {
        if self.fraction().is_some() || self.bulk() <= MOST_BULK_OF_ROOT {
            Ok(self)
        } else {
            Err(NoValue::TooBig)
        }
    }

    fn exponents(self, wanted: Surd) -> [Option<Surd>; 2] {
        let both = Powers::of(self).zip(Powers::of(wanted));
        let exponent = both.and_then(|(base, wanted)| base.logarithm(&wanted));
        [exponent.filter(|&exponent| self.power(exponent) == Ok(wanted)).map(Surd::from), None]
    }

    fn bases(exponent: Fraction, wanted: Surd) -> [Option<Surd>; 2] {
        let size = if wanted.coefficient.num < 0 { wanted.negated() } else { wanted };
        let size = exponent.inverted().and_then(|inverse| size.power(inverse)).ok();
        [size, size.map(Surd::negated)].map(|base| base.filter(|base| base.power(exponent) == Ok(wanted)))
    }
}

impl Value for Surd {
    const ROOTS: u64 = 2;

    #[inline]
    fn binary(self, operation: Operation, right: Surd) -> Outcome<Surd> {
        match (operation, right.fraction()) {
            (Add, _) => self.plus(right),
            (Subtract, _) => self.plus(right.negated()),
            (Multiply | Divide, _) => self.product(operation, right),
            (Power, Some(exponent)) => self.power(exponent),
            (ZeroPower, Some(exponent)) => Ok(self.coefficient.zero_power(exponent)?.into()),
            _ => Err(NoValue::Undefined),
        }
    }

    fn unary(self, operation: Operation) -> Outcome<Surd> {
        match (operation, self.fraction()) {
            (Negate, _) => Ok(self.negated()),
            (Percent, _) => self.with_coefficient(self.coefficient.unary(Percent)?),
            (Sqrt, _) => self.power(Fraction { num: 1, den: 2 })?.if_useful(),
            (Factorial, Some(Fraction { num, den: 1 }))
                if (multiple::LEAST.into()..=MOST_FACTORIAL as i64).contains(&num) =>
            {
                multiple(Fraction::ONE, num as u16)
            }
            (_, Some(fraction)) => Ok(fraction.unary(operation)?.into()),
            (_, None) => Err(NoValue::Undefined),
        }
    }

    #[inline]
    fn may_give_whole(self, operation: Operation, right: Surd) -> bool {
        match (self.fraction().zip(right.fraction()), operation) {
            (Some((left, right)), _) => left.may_give_whole(operation, right),
            (None, Multiply) => self.roots.map(|root| root.prime) == right.roots.map(|root| root.prime),
            (None, Power) => right.fraction().is_some(),
            (None, _) => self.roots == right.roots,
        }
    }

    fn partners(operation: Operation, side: Side, known: Surd, wanted: Surd) -> Partners<Surd> {
        let one = |outcome: Outcome<Surd>| Partners::These([outcome.ok(), None]);
        let is_trivial = known.fraction().is_some_and(|known| known.height() == 1);
        if let Some((known, wanted)) = known.fraction().zip(wanted.fraction())
            && (is_trivial || operation != Power)
        {
            return inverse::partners(operation, side, known, wanted).map(Surd::from);
        }
        match (operation, side) {
            (Add, _) => one(wanted.binary(Subtract, known)),
            (Subtract, Side::Left) => one(known.binary(Subtract, wanted)),
            (Subtract, Side::Right) => one(wanted.plus(known)),
            (ZeroPower, _) => Partners::NONE,
            _ if known.coefficient.num == 0 => Partners::NONE,
            (Multiply, _) => one(wanted.product(Divide, known)),
            (Divide, Side::Left) => one(known.product(Divide, wanted)),
            (Divide, Side::Right) => one(wanted.product(Multiply, known)),
            (_, Side::Left) => Partners::These(known.exponents(wanted)),
            (_, Side::Right) => {
                known.fraction().map_or(Partners::NONE, |each| Partners::These(Surd::bases(each, wanted)))
            }
        }
    }

    fn operand(operation: Operation, wanted: Surd) -> Option<Surd> {
        match (operation, wanted.fraction()) {
            (_, Some(fraction)) => inverse::operand(operation, fraction).map(Surd::from),
            (Negate, _) => Some(wanted.negated()),
            (Percent, _) => wanted.product(Multiply, Fraction::whole(100).into()).ok(),
            (Sqrt, _) if wanted.coefficient.num > 0 => wanted.product(Multiply, wanted).ok(),
            (Factorial, _) if wanted.coefficient == Fraction::ONE => {
                let number = u64::from(wanted.factorial);
                (1..=MOST_FACTORIAL).contains(&number).then(|| Fraction::whole(number as i64).into())
            }
            _ => None,
        }
    }

    #[inline]
    fn negated(self) -> Surd {
        Surd { coefficient: self.coefficient.negated(), ..self }
    }

    #[inline]
    fn as_whole(self) -> Option<i64> {
        self.fraction()?.as_whole()
    }

    /// Every number up to `n` divides `n!`.
    fn is_whole_from(self, least: i64) -> bool {
        let Fraction { num, den } = self.coefficient;
        self.roots[0].prime == 0 && num >= least && den <= self.factorial.max(1).into()
    }

    #[inline]
    fn coefficient(self) -> Fraction {
        self.coefficient
    }

    #[inline]
    fn fingerprint(self) -> u64 {
        let mix = |hash: u64, root: &Root| {
            (hash ^ u64::from(root.prime) << 16 ^ u64::from(root.parts)).wrapping_mul(0xA076_1D64_78BD_642F)
        };
        self.roots.iter().fold(self.factorial.into(), mix)
    }

    #[inline]
    fn is_fraction(self) -> bool {
        self.fraction().is_some()
    }

    fn bulk(self) -> u64 {
        let primes = self.roots().map(|root| u64::from(root.prime));
        let factors = primes.chain([3_u64.pow(self.depth()), self.factorial.max(1).into()]);
        factors.fold(self.coefficient.bulk(), u64::saturating_mul)
    }
}
