//! The automata that all others are built from.

use super::logic::{ascending, letters_for};
use super::{Automaton, Numeration, Prefix, Track};
use crate::budget::Budget;
use crate::prove::{Obstacle, Provable};

/// A larger constant is spelt out on a track of its own, for it would take a state for each number below it.
const SMALL_CONSTANT: i128 = 32;
const SPARE_TRACK: Track = Track::MAX;
/// A weight or a modulus takes about as many states as its size.
const LARGEST_WEIGHT: i128 = 1 << 14;

/// What is asked of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predicate {
    Zero,
    AtLeastZero,
    MultipleOf(i128),
}

impl Predicate {
    pub fn holds(self, sum: i128) -> bool {
        match self {
            Predicate::Zero => sum == 0,
            Predicate::AtLeastZero => sum >= 0,
            Predicate::MultipleOf(modulus) => sum % modulus == 0,
        }
    }
}

impl Automaton {
    /// The tuples whose weighted sum, with a constant, stands in the relation.
    pub fn linear(
        numeration: Numeration,
        (weights, constant): (&[(Track, i128)], i128),
        relation: Predicate,
        budget: &Budget,
    ) -> Provable<Automaton> {
        let tracks = ascending(weights.iter().map(|&(track, _)| track));
        let modulus = if let Predicate::MultipleOf(modulus) = relation { Some(modulus) } else { None };
        let size = modulus.unwrap_or_else(|| weights.iter().map(|(_, weight)| weight.abs()).sum());
        if size > LARGEST_WEIGHT {
            return Err(Obstacle::TooLarge.into());
        } else if modulus.is_none() && constant.abs() > SMALL_CONSTANT {
            let weights = [weights, &[(SPARE_TRACK, constant.signum())]].concat();
            let spelt = Automaton::tuple(numeration, &[SPARE_TRACK], &[constant.abs()], budget)?;
            let sum = Automaton::linear(numeration, (&weights, 0), relation, budget)?;
            return sum.and(&spelt, budget)?.for_some([SPARE_TRACK], budget);
        }
        let letters = letters_for(&Vec::from_iter(weights.iter().map(|&(track, _)| track)), &tracks);
        let digit = |letter: &usize| -> i128 {
            weights.iter().enumerate().map(|(bit, (_, weight))| weight * (letter >> bit & 1) as i128).sum()
        };
        let digits: Vec<i128> = letters.iter().map(digit).collect();
        // Beyond these, no digits that follow can change the sign of the sum.
        let high = constant.abs() + 1 - digits.iter().min().unwrap_or(&0);
        let low = -constant.abs() - 1 - digits.iter().max().unwrap_or(&0);
        let step = |&sum: &Prefix, letter: usize| {
            let Prefix { value, gain } = numeration.push(sum, digits[letter]);
            Ok(match (relation, modulus) {
                (_, Some(modulus)) => {
                    Some(Prefix { value: value.rem_euclid(modulus), gain: gain.rem_euclid(modulus) })
                }
                (Predicate::AtLeastZero, _) if value.min(gain) >= high => {
                    Some(Prefix { value: 3 * high, gain: 3 * high })
                }
                _ if value.min(gain) >= high || value.max(gain) <= low => None,
                _ => Some(Prefix { value, gain }),
            })
        };
        let accepts = |sum: &Prefix| relation.holds(sum.value + constant);
        Automaton::explore((numeration, tracks), Prefix::default(), step, accepts, budget)
    }

    /// Just one tuple, whose numbers are 0 or more.
    pub fn tuple(
        numeration: Numeration,
        tracks: &[Track],
        numbers: &[i128],
        budget: &Budget,
    ) -> Provable<Automaton> {
        let word = numeration.word(numbers);
        let step = |&read: &usize, letter| {
            Ok(if (read, letter) == (0, 0) {
                Some(0)
            } else {
                (word.get(read) == Some(&letter)).then_some(read + 1)
            })
        };
        let places = (numeration, (0..tracks.len()).collect());
        Automaton::explore(places, 0, step, |&read| read == word.len(), budget)?
            .renamed(|place| tracks[place], budget)
    }

    /// Three numbers that have an even number of 1s in each binary column.
    pub fn xor(tracks: [Track; 3], budget: &Budget) -> Provable<Automaton> {
        let step = |_: &(), letter: usize| Ok(letter.count_ones().is_multiple_of(2).then_some(()));
        let columns = Automaton::explore((Numeration::Binary, vec![0, 1, 2]), (), step, |_| true, budget)?;
        columns.renamed(|place| tracks[place], budget)
    }

    /// The second number has the Fibonacci digits of the first, and then a 0.
    pub fn shift(tracks: [Track; 2], budget: &Budget) -> Provable<Automaton> {
        let step = |&awaited: &usize, letter: usize| Ok((letter & 1 == awaited).then_some(letter >> 1));
        let shifted =
            Automaton::explore((Numeration::Fibonacci, vec![0, 1]), 0, step, |&last| last == 0, budget)?;
        shifted.renamed(|place| tracks[place], budget)
    }
}
