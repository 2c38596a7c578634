//! A number that depends on the pile as `2 × pile + 1`, `pile div 3` or `pile mod 4` do.

use num_integer::Integer;
use smallvec::SmallVec;

use crate::solve::form::{Atom, Expr, Operation, Variable};

/// No ramp has a longer period, or larger numbers.
pub const LONGEST_PERIOD: i128 = 1 << 10;
const STEEPEST: i128 = 1 << 40;
const HIGHEST: i128 = 1 << 70;

/// It grows by the same amount in every period.
#[derive(Clone, Debug)]
pub struct Ramp {
    /// From 0 on, for one period.
    values: SmallVec<[i128; 1]>,
    pub rise: i128,
}

impl Ramp {
    /// Of a function that is known to be a ramp with this period.
    pub fn new(period: i128, value: impl Fn(i128) -> i128) -> Option<Ramp> {
        let values: SmallVec<[i128; 1]> =
            (0..Some(period).filter(|&period| period <= LONGEST_PERIOD)?).map(&value).collect();
        let rise = value(period) - values[0];
        (rise.abs() <= STEEPEST && values.iter().all(|value| value.abs() <= HIGHEST))
            .then_some(Ramp { values, rise })
    }

    /// Of an expression in a game of one pile.
    pub fn of(expr: &Expr) -> Option<Ramp> {
        if let [(Atom::Variable(Variable::Dimension(0)), factor)] = expr.terms[..] {
            return Ramp::new(1, |pile| expr.constant + factor * pile);
        }
        expr.terms.iter().try_fold(Ramp::new(1, |_| expr.constant)?, |sum, (atom, factor)| {
            let more = Ramp::of_atom(atom).filter(|_| factor.abs() <= STEEPEST)?;
            Ramp::new(both(sum.period(), more.period()), |pile| sum.at(pile) + factor * more.at(pile))
        })
    }

    fn of_atom(atom: &Atom) -> Option<Ramp> {
        let divided = |dividend: &Expr, divisor: &Expr, divide: fn(i128, i128) -> i128| {
            let (ramp, by) =
                (Ramp::of(dividend)?, divisor.as_number().filter(|by| (1..=STEEPEST).contains(by))?);
            Ramp::new(ramp.period() * (by / ramp.rise.gcd(&by)), |pile| divide(ramp.at(pile), by))
        };
        match atom {
            Atom::Variable(variable) => {
                Ramp::new(1, |pile| pile).filter(|_| *variable == Variable::Dimension(0))
            }
            Atom::Operation(operation) => match &**operation {
                Operation::Div(dividend, divisor) => divided(dividend, divisor, i128::div_euclid),
                Operation::Mod(dividend, divisor) => divided(dividend, divisor, i128::rem_euclid),
                _ => None,
            },
        }
    }

    pub fn period(&self) -> i128 {
        self.values.len() as i128
    }

    #[inline]
    pub fn at(&self, place: i128) -> i128 {
        if let [value] = self.values[..] {
            return value + self.rise * place;
        }
        let (periods, phase) = divided(place, self.period());
        self.values[phase as usize] + self.rise * periods
    }

    pub fn never_falls(&self) -> bool {
        (0..self.period()).all(|place| self.at(place) <= self.at(place + 1))
    }

    /// For each place in a period, the first of its kind at which the ramp has reached a level or passed it.
    pub fn crossings(&self, level: i128) -> impl Iterator<Item = i128> {
        let places = self.values.iter().zip(0..).filter(|_| self.rise != 0);
        places.map(move |(value, phase)| phase - self.period() * divided(value - level, self.rise).0)
    }
}

/// Rounded down, with the remainder. Numbers that fit in a word are divided several times as fast.
#[inline]
pub fn divided(number: i128, divisor: i128) -> (i128, i128) {
    match (i64::try_from(number), i64::try_from(divisor)) {
        (Ok(number), Ok(divisor @ 1..)) => {
            (number.div_euclid(divisor).into(), number.rem_euclid(divisor).into())
        }
        _ => number.div_mod_floor(&divisor),
    }
}

/// The period of two things together.
#[inline]
pub fn both(one: i128, other: i128) -> i128 {
    if one == 1 || other == 1 || one == other { one.max(other) } else { one.lcm(&other) }
}
