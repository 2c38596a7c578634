//! Turns a formula into the automaton of the tuples that make it true.

use std::cell::Cell;

use super::automaton::{Automaton, Numeration, Predicate, Track};
use super::formula::{Atom, Derived, Formula, Number};
use super::{Halt, Obstacle, Provable};
use crate::budget::Budget;

/// Tracks from here on hold the parts of a sum, and are dropped again.
const FIRST_HELPER: Track = 1 << 24;

impl Formula {
    pub fn decide(&self, numeration: Numeration, budget: &Budget) -> Provable<Automaton> {
        Decider { numeration, budget, unused: Cell::new(FIRST_HELPER) }.formula(self)
    }

    /// In binary, unless some part needs Fibonacci digits.
    pub fn decide_somehow(&self, budget: &Budget) -> Provable<Automaton> {
        match self.decide(Numeration::Binary, budget) {
            Err(Halt::Obstacle(Obstacle::Numerations)) => self.decide(Numeration::Fibonacci, budget),
            binary => binary,
        }
    }
}

impl Automaton {
    /// The tuples of the set that make a formula true.
    pub fn such_that(&self, formula: &Formula, budget: &Budget) -> Provable<Automaton> {
        self.and(&formula.decide(self.numeration, budget)?, budget)
    }

    /// Whether the formula is true for some tuple of the set.
    pub fn allows(&self, formula: &Formula, budget: &Budget) -> Provable<bool> {
        Ok(!self.is_empty() && self.meets(&formula.decide(self.numeration, budget)?, budget)?)
    }

    /// With numbers in the place of tracks. None of the numbers may read one of those tracks.
    pub fn given(&self, numbers: &[(Track, Number)], budget: &Budget) -> Provable<Automaton> {
        numbers.iter().try_fold(self.clone(), |set, (track, number)| {
            set.such_that(&Number::on(*track).equals(number), budget)?.for_some([*track], budget)
        })
    }
}

struct Decider<'a> {
    numeration: Numeration,
    budget: &'a Budget,
    unused: Cell<Track>,
}

impl Decider<'_> {
    fn formula(&self, formula: &Formula) -> Provable<Automaton> {
        let budget = self.budget;
        match formula {
            Formula::Truth(truth) => Ok(Automaton::constant(self.numeration, *truth)),
            Formula::Is(number, relation) => self.relation(number, *relation),
            Formula::Not(inner) => self.formula(inner)?.not(budget),
            Formula::Differ(parts) => self.formula(&parts[0])?.differing(&self.formula(&parts[1])?, budget),
            Formula::All(parts) => {
                let start = Automaton::constant(self.numeration, true);
                parts.iter().try_fold(start, |all, part| all.and(&self.formula(part)?, budget))
            }
            Formula::Any(parts) => {
                let start = Automaton::constant(self.numeration, false);
                parts.iter().try_fold(start, |any, part| any.or(&self.formula(part)?, budget))
            }
            Formula::ForSome(choice, body) => {
                let in_range = self.formula(&choice.is_in_range())?;
                in_range.and(&self.formula(body)?, budget)?.for_some([choice.track], budget)
            }
            Formula::In(set) if set.numeration == self.numeration => Ok(Automaton::clone(set)),
            Formula::In(_) => Err(Obstacle::Numerations.into()),
        }
    }

    /// Takes the derived atoms out of the sum one at a time.
    fn relation(&self, sum: &Number, relation: Predicate) -> Provable<Automaton> {
        let derived = sum.parts.iter().enumerate().find_map(|(place, (atom, weight))| match atom {
            Atom::Derived(derived, _) => Some((place, derived, *weight)),
            Atom::Track(_) => None,
        });
        let Some((place, derived, weight)) = derived else {
            let weights = sum.as_linear().unwrap_or_default();
            return Automaton::linear(self.numeration, (&weights, sum.constant), relation, self.budget);
        };
        let mut rest = sum.clone();
        rest.parts.remove(place);
        let with = |value: &Number| Provable::Ok(rest.plus(&value.times(weight)?).is(relation));
        let helper = self.helper();
        let definition = match &**derived {
            Derived::If(condition, a, b) => return self.cases(condition, &with(a)?, &with(b)?),
            Derived::Min(a, b) => return self.cases(&b.at_least(a), &with(a)?, &with(b)?),
            Derived::Quotient(a, divisor) => {
                // The quotient may be negative and so cannot stand on a track. Its remainder can.
                let multiple = a.minus(&Number::derived(Derived::Remainder(a.clone(), *divisor))?);
                let relation = match relation {
                    Predicate::MultipleOf(modulus) => Predicate::MultipleOf(modulus.saturating_mul(*divisor)),
                    other => other,
                };
                return self.relation(&rest.times(*divisor)?.plus(&multiple.times(weight)?), relation);
            }
            Derived::Remainder(a, divisor) => {
                let is_small = Number::constant(divisor - 1).at_least(&Number::on(helper));
                self.formula(&is_small.and(a.minus(&Number::on(helper)).is(Predicate::MultipleOf(*divisor))))?
            }
            Derived::Xor(a, b) => {
                let [x, y] = [self.helper(), self.helper()];
                self.of_numbers(Automaton::xor([x, y, helper], self.budget)?, &[(x, a), (y, b)])?
            }
            Derived::Golden(a) => {
                let (x, y, one) = (self.helper(), self.helper(), Number::from(1));
                let (before, shifted) = (a.minus(&one), Number::on(helper).minus(&one));
                let positive =
                    self.of_numbers(Automaton::shift([x, y], self.budget)?, &[(x, &before), (y, &shifted)])?;
                positive.or(&self.formula(&before.is_negative().and(shifted.is_negative()))?, self.budget)?
            }
        };
        definition
            .and(&self.formula(&with(&Number::on(helper))?)?, self.budget)?
            .for_some([helper], self.budget)
    }

    fn helper(&self) -> Track {
        self.unused.replace(self.unused.get() + 1)
    }

    fn cases(&self, condition: &Formula, then: &Formula, otherwise: &Formula) -> Provable<Automaton> {
        let condition = self.formula(condition)?;
        let otherwise = self.formula(otherwise)?.without(&condition, self.budget)?;
        condition.and(&self.formula(then)?, self.budget)?.or(&otherwise, self.budget)
    }

    /// A relation that only one numeration has, with numbers in the place of some of its tracks.
    fn of_numbers(&self, mut set: Automaton, numbers: &[(Track, &Number)]) -> Provable<Automaton> {
        if set.numeration != self.numeration {
            return Err(Obstacle::Numerations.into());
        }
        for &(track, number) in numbers {
            let equal = self.formula(&Number::on(track).equals(number))?;
            set = set.and(&equal, self.budget)?.for_some([track], self.budget)?;
        }
        Ok(set)
    }
}
