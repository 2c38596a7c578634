//! A number that depends on the pile as `2 × pile + 1`, `pile div 3` or `pile mod 4` do.

use num_integer::Integer;

use crate::rules::{Input, Op, Term};
use crate::syntax::tree::Arithmetic;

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

    /// Of a term in a game of one pile, given the values of its `for` names.
    pub fn of(term: &Term, locals: &[i64]) -> Option<Ramp> {
        match term {
            Term::Number(number) => Ramp::fixed(*number),
            Term::Local(slot) => Ramp::fixed(*locals.get(*slot)?),
            Term::Read(Input::ThisPile | Input::Pile(_) | Input::Total) | Term::Apply(Op::OnlyPile, ..) => {
                Ramp::pile()
            }
            Term::Apply(Op::Arithmetic(sign), parts, _) => {
                Ramp::of(&parts[0], locals)?.calculate(*sign, &Ramp::of(&parts[1], locals)?)
            }
            _ => None,
        }
    }

    pub fn fixed(number: i64) -> Option<Ramp> {
        Ramp::new(1, |_| number.into())
    }

    pub fn pile() -> Option<Ramp> {
        Ramp::new(1, |pile| pile)
    }

    /// A `/` that leaves a remainder is a fault, which no ramp can stand for.
    pub fn calculate(&self, sign: Arithmetic, other: &Ramp) -> Option<Ramp> {
        let both = self.period().lcm(&other.period());
        let divided = |divisor: i128| self.period() * (divisor / self.rise.gcd(&divisor));
        match (sign, other.as_factor()) {
            (Arithmetic::Add, _) => Ramp::new(both, |pile| self.at(pile) + other.at(pile)),
            (Arithmetic::Subtract, _) => Ramp::new(both, |pile| self.at(pile) - other.at(pile)),
            (Arithmetic::Multiply, Some(factor)) => Ramp::new(both, |pile| self.at(pile) * factor),
            (Arithmetic::Multiply, None) if self.as_factor().is_some() => other.calculate(sign, self),
            (Arithmetic::Div, Some(by @ 1..)) => Ramp::new(divided(by), |pile| self.at(pile).div_euclid(by)),
            (Arithmetic::Mod, Some(by @ 1..)) => Ramp::new(divided(by), |pile| self.at(pile).rem_euclid(by)),
            _ => None,
        }
    }

    fn as_factor(&self) -> Option<i128> {
        (self.period() == 1 && self.rise == 0 && self.values[0].abs() <= STEEPEST).then_some(self.values[0])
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
