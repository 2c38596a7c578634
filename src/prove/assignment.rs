//! Works out a formula for given numbers.

use super::automaton::{Numeration, Prefix, Track};
use super::formula::{Atom, Derived, Formula, Number};

/// No "for some" tries more numbers than this. Values only suggest what to prove, so one that is missed does no harm.
const MOST_TRIED: i128 = 1 << 12;

/// A number for each track.
#[derive(Clone, Default)]
pub struct Assignment {
    numbers: Vec<i128>,
    /// About how many steps of a budget the work has taken.
    pub steps: u64,
}

impl Assignment {
    pub fn of(tracks: &[Track], numbers: impl IntoIterator<Item = i128>) -> Assignment {
        let mut values = Assignment::default();
        tracks.iter().zip(numbers).for_each(|(&track, number)| values.set(track, number));
        values
    }

    pub fn get(&self, track: Track) -> i128 {
        self.numbers.get(track).copied().unwrap_or(0)
    }

    pub fn set(&mut self, track: Track, number: i128) {
        if self.numbers.len() <= track {
            self.numbers.resize(track + 1, 0);
        }
        self.numbers[track] = number;
    }

    pub fn number(&mut self, number: &Number) -> i128 {
        self.steps += 1;
        number.parts.iter().fold(number.constant, |sum, (atom, weight)| {
            let value = match atom {
                Atom::Track(track) => self.get(*track),
                Atom::Derived(derived, _) => self.derived(derived),
            };
            sum.wrapping_add(value.wrapping_mul(*weight))
        })
    }

    pub fn derived(&mut self, derived: &Derived) -> i128 {
        match derived {
            Derived::If(condition, a, b) => {
                let chosen = if self.holds(condition) { a } else { b };
                self.number(chosen)
            }
            Derived::Min(a, b) => self.number(a).min(self.number(b)),
            Derived::Quotient(a, divisor) => self.number(a).div_euclid(*divisor),
            Derived::Remainder(a, divisor) => self.number(a).rem_euclid(*divisor),
            Derived::Xor(a, b) => self.number(a) ^ self.number(b),
            Derived::Golden(a) => golden(self.number(a)),
        }
    }

    pub fn holds(&mut self, formula: &Formula) -> bool {
        match formula {
            Formula::Truth(truth) => *truth,
            Formula::Is(number, relation) => relation.holds(self.number(number)),
            Formula::Not(inner) => !self.holds(inner),
            Formula::Differ(parts) => self.holds(&parts[0]) != self.holds(&parts[1]),
            Formula::All(parts) => parts.iter().all(|part| self.holds(part)),
            Formula::Any(parts) => parts.iter().any(|part| self.holds(part)),
            Formula::ForSome(choice, body) => {
                let (most, limit) = (self.number(&choice.most).min(MOST_TRIED), self.steps + (1 << 20));
                (0..=most).any(|number| {
                    self.set(choice.track, number);
                    self.steps < limit && self.holds(body)
                })
            }
            Formula::In(set) => {
                self.steps += 40;
                set.contains(|track| self.get(track))
            }
        }
    }
}

/// ⌊nφ⌋ is one more than n − 1 with a 0 put after its Fibonacci digits.
fn golden(number: i128) -> i128 {
    if number <= 0 {
        return 0;
    }
    let digits = Numeration::Fibonacci.word(&[number - 1]).into_iter().chain([0]);
    digits.fold(Prefix::default(), |prefix, digit| Numeration::Fibonacci.push(prefix, digit as i128)).value
        + 1
}
