//! The arithmetic that automata can decide: sums of whole numbers, and conditions on them.

use std::rc::Rc;

use super::automaton::{Automaton, Predicate, Track};
use super::{Obstacle, Provable};
use crate::syntax::tree::Comparison;

/// Within these limits no arithmetic on a formula can overflow, and no walk over it takes long.
const LARGEST_WEIGHT: u128 = 1 << 24;
const LARGEST_CONSTANT: u128 = 1 << 90;
const LARGEST_SIZE: usize = 20_000;

/// A weighted sum of atoms, and a constant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Number {
    pub parts: Vec<(Atom, i128)>,
    pub constant: i128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Atom {
    Track(Track),
    /// With its size when written out.
    Derived(Rc<Derived>, usize),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Derived {
    If(Formula, Number, Number),
    Min(Number, Number),
    /// By a positive divisor, rounding down.
    Quotient(Number, i128),
    Remainder(Number, i128),
    /// Of numbers that are 0 or more.
    Xor(Number, Number),
    /// A number that is 0 or more, times the golden ratio, rounded down.
    Golden(Number),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Truth(bool),
    Is(Number, Predicate),
    Not(Box<Formula>),
    /// Just one of the two holds.
    Differ(Box<[Formula; 2]>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    ForSome(Counter, Box<Formula>),
    In(Rc<Automaton>),
}

/// A track that takes each number from 0 to `most`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub track: Track,
    pub most: Number,
}

impl From<i64> for Number {
    fn from(constant: i64) -> Number {
        Number::constant(constant.into())
    }
}

impl Number {
    pub fn constant(constant: i128) -> Number {
        Number { parts: Vec::new(), constant }
    }

    pub fn on(track: Track) -> Number {
        Number { parts: vec![(Atom::Track(track), 1)], constant: 0 }
    }

    pub fn sum(numbers: impl IntoIterator<Item = Number>) -> Number {
        numbers.into_iter().fold(Number::default(), |sum, number| sum.plus(&number))
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.parts.is_empty().then_some(self.constant)
    }

    /// The tracks with their weights, if it has no other atoms.
    pub fn as_linear(&self) -> Option<Vec<(Track, i128)>> {
        let weight = |(atom, weight): &(Atom, i128)| match atom {
            Atom::Track(track) => Some((*track, *weight)),
            Atom::Derived(..) => None,
        };
        self.parts.iter().map(weight).collect()
    }

    pub fn plus(&self, other: &Number) -> Number {
        let mut parts = self.parts.clone();
        for (atom, weight) in &other.parts {
            match parts.iter_mut().find(|(known, _)| known == atom) {
                Some((_, sum)) => *sum += weight,
                None => parts.push((atom.clone(), *weight)),
            }
        }
        parts.retain(|(_, weight)| *weight != 0);
        Number { parts, constant: self.constant + other.constant }
    }

    pub fn minus(&self, other: &Number) -> Number {
        self.plus(&other.negated())
    }

    pub fn negated(&self) -> Number {
        let parts = self.parts.iter().map(|(atom, weight)| (atom.clone(), -weight)).collect();
        Number { parts, constant: -self.constant }
    }

    pub fn times(&self, factor: i128) -> Provable<Number> {
        let scaled = |number: i128, largest: u128| {
            number
                .checked_mul(factor)
                .filter(|product| product.unsigned_abs() <= largest)
                .ok_or(Obstacle::TooLarge)
        };
        let parts = self.parts.iter().filter(|_| factor != 0);
        let parts = parts.map(|(atom, weight)| Ok((atom.clone(), scaled(*weight, LARGEST_WEIGHT)?)));
        Ok(Number {
            parts: parts.collect::<Provable<_>>()?,
            constant: scaled(self.constant, LARGEST_CONSTANT)?,
        })
    }

    /// It is worked out at once if it needs no track.
    pub fn derived(derived: Derived) -> Provable<Number> {
        let (condition, numbers) = match &derived {
            Derived::If(Formula::Truth(truth), a, b) => return Ok(if *truth { a } else { b }.clone()),
            Derived::If(_, a, b) if a == b => return Ok(a.clone()),
            Derived::If(condition, a, b) => (Some(condition), vec![a, b]),
            Derived::Min(a, b) | Derived::Xor(a, b) => (None, vec![a, b]),
            Derived::Quotient(a, _) | Derived::Remainder(a, _) | Derived::Golden(a) => (None, vec![a]),
        };
        if condition.is_none() && numbers.iter().all(|number| number.parts.is_empty()) {
            return Ok(Number::constant(super::assignment::Assignment::default().derived(&derived)));
        }
        let size = condition.map_or(0, Formula::size) + numbers.into_iter().map(Number::size).sum::<usize>();
        if size > LARGEST_SIZE {
            return Err(Obstacle::TooLarge.into());
        }
        Ok(Number { parts: vec![(Atom::Derived(Rc::new(derived), size), 1)], constant: 0 })
    }

    pub fn max(&self, other: &Number) -> Provable<Number> {
        Ok(Number::derived(Derived::Min(self.negated(), other.negated()))?.negated())
    }

    pub fn abs(&self) -> Provable<Number> {
        self.max(&self.negated())
    }

    fn size(&self) -> usize {
        let size = |(atom, _): &(Atom, i128)| if let Atom::Derived(_, size) = atom { *size } else { 1 };
        1 + self.parts.iter().map(size).sum::<usize>()
    }

    pub fn is(self, relation: Predicate) -> Formula {
        match self.as_constant() {
            Some(constant) => Formula::Truth(relation.holds(constant)),
            None => Formula::Is(self, relation),
        }
    }

    pub fn compared(&self, sign: Comparison, other: &Number) -> Formula {
        match sign {
            Comparison::Equal => self.minus(other).is(Predicate::Zero),
            Comparison::AtLeast => self.minus(other).is(Predicate::AtLeastZero),
            Comparison::AtMost => other.at_least(self),
            Comparison::Unequal => self.equals(other).not(),
            Comparison::Greater => self.at_least(&other.plus(&1.into())),
            Comparison::Less => other.at_least(&self.plus(&1.into())),
        }
    }

    pub fn equals(&self, other: &Number) -> Formula {
        self.compared(Comparison::Equal, other)
    }

    pub fn at_least(&self, other: &Number) -> Formula {
        self.compared(Comparison::AtLeast, other)
    }

    pub fn is_negative(&self) -> Formula {
        self.compared(Comparison::Less, &0.into())
    }
}

impl Counter {
    pub fn is_in_range(&self) -> Formula {
        self.most.at_least(&Number::on(self.track))
    }
}

impl Formula {
    pub fn not(self) -> Formula {
        match self {
            Formula::Truth(truth) => Formula::Truth(!truth),
            Formula::Not(inner) => *inner,
            _ => Formula::Not(Box::new(self)),
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::joined(parts, true, Formula::All)
    }

    pub fn any(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::joined(parts, false, Formula::Any)
    }

    fn joined(
        parts: impl IntoIterator<Item = Formula>,
        neutral: bool,
        join: fn(Vec<Formula>) -> Formula,
    ) -> Formula {
        let mut parts: Vec<Formula> =
            parts.into_iter().filter(|part| *part != Formula::Truth(neutral)).collect();
        match parts.len() {
            _ if parts.contains(&Formula::Truth(!neutral)) => Formula::Truth(!neutral),
            0 => Formula::Truth(neutral),
            1 => parts.remove(0),
            _ => join(parts),
        }
    }

    pub fn and(self, other: Formula) -> Formula {
        Formula::all([self, other])
    }

    pub fn or(self, other: Formula) -> Formula {
        Formula::any([self, other])
    }

    pub fn differs_from(self, other: Formula) -> Formula {
        Formula::Differ(Box::new([self, other]))
    }

    pub fn for_some(self, choices: &[Counter]) -> Formula {
        choices.iter().rfold(self, |body, choice| Formula::ForSome(choice.clone(), Box::new(body)))
    }

    fn size(&self) -> usize {
        1 + match self {
            Formula::Truth(_) | Formula::In(_) => 0,
            Formula::Is(number, _) => number.size(),
            Formula::Not(inner) => inner.size(),
            Formula::Differ(parts) => parts.iter().map(Formula::size).sum(),
            Formula::All(parts) | Formula::Any(parts) => parts.iter().map(Formula::size).sum(),
            Formula::ForSome(choice, body) => choice.most.size() + body.size(),
        }
    }
}

impl From<Automaton> for Formula {
    fn from(set: Automaton) -> Formula {
        Formula::In(Rc::new(set))
    }
}

impl Default for Formula {
    fn default() -> Formula {
        Formula::Truth(false)
    }
}
