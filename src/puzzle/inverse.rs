//! Operations run backwards: what must an operand be, for a step to give a wanted value?

use super::fraction::{Fraction, Outcome, factorials};
use super::value::Value;
use crate::syntax::tree::Operation::{self, *};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Left { Side::Right } else { Side::Left }
    }

    /// The left operand and the right one, given that `own` stands on this side.
    pub fn arrange<T>(self, own: T, other: T) -> (T, T) {
        if self == Side::Left { (own, other) } else { (other, own) }
    }
}

/// The values that the other operand may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Partners<V = Fraction> {
    /// Each of these gives the wanted value, and no other that fits in 63 bits does.
    These([Option<V>; 2]),
    /// Endlessly many do, as in `0 × x = 0`: each candidate has to be tried.
    Many,
}

impl<V> Partners<V> {
    pub const NONE: Partners<V> = Partners::These([None, None]);

    pub fn map<W>(self, change: impl Fn(V) -> W) -> Partners<W> {
        match self {
            Partners::These(both) => Partners::These(both.map(|each| each.map(&change))),
            Partners::Many => Partners::Many,
        }
    }
}

/// The partners of `known`, which stands on `side` of the operation.
#[inline]
pub fn partners(operation: Operation, side: Side, known: Fraction, wanted: Fraction) -> Partners {
    let one = |outcome: Outcome| Partners::These([outcome.ok(), None]);
    match (operation, side) {
        (Add, _) => one(wanted.binary(Subtract, known)),
        (Subtract, Side::Left) => one(known.binary(Subtract, wanted)),
        (Subtract, Side::Right) => one(wanted.plus(known)),
        (Multiply, _) | (Divide, Side::Left) if known.num == 0 && wanted.num == 0 => Partners::Many,
        (Multiply | Divide, _) if known.num == 0 => Partners::NONE,
        (Multiply, _) => one(wanted.binary(Divide, known)),
        (Divide, Side::Left) => one(known.binary(Divide, wanted)),
        (Divide, Side::Right) => one(wanted.times(known)),
        (ZeroPower, _) if known.num == 0 && wanted == Fraction::ONE => one(Ok(known)),
        (ZeroPower, _) => Partners::NONE,
        (_, Side::Left) => exponents(known, wanted),
        (_, Side::Right) => bases(known, wanted),
    }
}

fn exponents(base: Fraction, wanted: Fraction) -> Partners {
    if base.height() == 1 {
        let reachable = wanted == base || (base.num == -1 && wanted == Fraction::ONE);
        return if reachable { Partners::Many } else { Partners::NONE };
    }
    let exponent = logarithm(base, wanted).filter(|&exponent| base.power(exponent) == Ok(wanted));
    Partners::These([exponent, None])
}

fn bases(exponent: Fraction, wanted: Fraction) -> Partners {
    let Ok(inverse) = exponent.inverted() else {
        return if wanted == Fraction::ONE { Partners::Many } else { Partners::NONE };
    };
    let Ok(size) = Fraction { num: wanted.num.abs(), ..wanted }.power(inverse) else {
        return Partners::NONE;
    };
    let signed = [Some(size), (size.num != 0).then(|| size.negated())];
    Partners::These(signed.map(|base| base.filter(|base| base.power(exponent) == Ok(wanted))))
}

/// The only exponent that could take `base` (not 0, 1 or −1) to `wanted`. Both heights must be powers of
/// one number, and Euclid's algorithm, dividing where it would subtract, finds that number.
fn logarithm(base: Fraction, wanted: Fraction) -> Option<Fraction> {
    let (mut root, mut rest) = (base.height(), wanted.height());
    while rest > 1 {
        let (small, large) = (root.min(rest), root.max(rest));
        if large % small != 0 {
            return None;
        }
        (root, rest) = (small, large / small);
    }
    let log = |value: Fraction| {
        let sign = if value.num.abs() < value.den { -1 } else { 1 };
        Fraction::whole(sign * i64::from(value.height().ilog(root)))
    };
    log(wanted).binary(Divide, log(base)).ok()
}

/// See `Value::operand`.
pub fn operand(operation: Operation, wanted: Fraction) -> Option<Fraction> {
    let operand = match operation {
        Negate => wanted.negated(),
        Sqrt if wanted.num < 0 => return None,
        Sqrt => wanted.power(Fraction::whole(2)).ok()?,
        Percent => wanted.times(Fraction::whole(100)).ok()?,
        _ => {
            Fraction::whole(factorials(operation).iter().position(|&n| Fraction::whole(n) == wanted)? as i64)
        }
    };
    (operand != wanted).then_some(operand)
}
