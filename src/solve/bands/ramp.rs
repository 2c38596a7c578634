//! A number that depends on the pile as `2 × pile + 1`, `pile div 3` or `pile mod 4` do.

use num_integer::Integer;

use crate::solve::form::{Atom, Expr, Operation, Variable};

/// No ramp has a longer period, or larger numbers.
pub const LONGEST_PERIOD: i128 = 1 << 10;
const STEEPEST: i128 = 1 << 40;
const HIGHEST: i128 = 1 << 70;

/// It grows by the same amount in every period.
#[derive(Clone, Debug)]
pub struct Ramp {
    /// From 0 on, for one period.
    values: Vec<i128>,
    pub rise: i128,
}

impl Ramp {
    /// Of a function that is known to be a ramp with this period.
    pub fn new(period: i128, value: impl Fn(i128) -> i128) -> Option<Ramp> {
        let values: Vec<i128> =
            (0..Some(period).filter(|&period| period <= LONGEST_PERIOD)?).map(&value).collect();
        let rise = value(period) - values[0];
        (rise.abs() <= STEEPEST && values.iter().all(|value| value.abs() <= HIGHEST))
            .then_some(Ramp { values, rise })
    }

    /// Of an expression in a game of one pile.
    pub fn of(expr: &Expr) -> Option<Ramp> {
        expr.terms.iter().try_fold(Ramp::new(1, |_| expr.constant)?, |sum, (atom, factor)| {
            let more = Ramp::of_atom(atom).filter(|_| factor.abs() <= STEEPEST)?;
            Ramp::new(sum.period().lcm(&more.period()), |pile| sum.at(pile) + factor * more.at(pile))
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
        let (periods, phase) = place.div_mod_floor(&self.period());
        self.values[phase as usize] + self.rise * periods
    }

    pub fn never_falls(&self) -> bool {
        (0..self.period()).all(|place| self.at(place) <= self.at(place + 1))
    }

    /// For each place in a period, the first of its kind at which the ramp has reached a level or passed it.
    pub fn crossings(&self, level: i128) -> impl Iterator<Item = i128> {
        let places = self.values.iter().zip(0..).filter(|_| self.rise != 0);
        places.map(move |(value, phase)| {
            phase + self.period() * Integer::div_ceil(&(level - value), &self.rise)
        })
    }
}
