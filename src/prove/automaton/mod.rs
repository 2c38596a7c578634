//! A set of tuples of whole numbers from 0, as the smallest automaton that accepts their digits.
//!
//! The numbers are written one under another, each on its own track, and are read from the high end. Leading zeros
//! change nothing, and a word that is not well written in the numeration is never accepted.

mod arithmetic;
mod logic;
mod numeration;
mod tuples;

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use arithmetic::Predicate;
pub use numeration::{Numeration, Prefix};

use super::{Obstacle, Provable};
use crate::budget::Budget;

/// The name of one number of a tuple.
pub type Track = usize;

/// The alphabet doubles with each track.
const MOST_TRACKS: usize = 12;
const MOST_TRANSITIONS: usize = 1 << 23;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    pub numeration: Numeration,
    /// Ascending. Bit `i` of a letter is a digit of `tracks[i]`. Any other track may hold any number.
    tracks: Vec<Track>,
    /// For each state, a row with the next state for each letter. State 0 is the start.
    transitions: Vec<u32>,
    accepting: Vec<bool>,
}

impl Automaton {
    /// From all the states that `step` can reach. Where it gives `None`, nothing is accepted any more.
    pub fn explore<S: Clone + Eq + Hash>(
        (numeration, tracks): (Numeration, Vec<Track>),
        start: S,
        mut step: impl FnMut(&S, usize) -> Provable<Option<S>>,
        accepts: impl Fn(&S) -> bool,
        budget: &Budget,
    ) -> Provable<Automaton> {
        if tracks.len() > MOST_TRACKS {
            return Err(Obstacle::TooLarge.into());
        }
        let letters = 1 << tracks.len();
        let mut states = IndexSet::<Option<(S, usize)>, FxBuildHasher>::from_iter([Some((start, 0))]);
        let (mut transitions, mut accepting) = (Vec::new(), Vec::new());
        while let Some(here) = states.get_index(accepting.len()).cloned() {
            budget.spend(10 + 3 * letters as u64)?;
            if transitions.len() > MOST_TRANSITIONS {
                return Err(Obstacle::TooLarge.into());
            }
            accepting.push(here.as_ref().is_some_and(|(state, _)| accepts(state)));
            for letter in 0..letters {
                let next = match &here {
                    Some((state, barred)) if letter & barred == 0 => step(state, letter)?,
                    _ => None,
                };
                let next = next.map(|state| (state, numeration.barred_after(letter)));
                transitions.push(states.insert_full(next).0 as u32);
            }
        }
        Automaton { numeration, tracks, transitions, accepting }.minimised(budget)
    }

    /// Every tuple, or none.
    pub fn constant(numeration: Numeration, accepts: bool) -> Automaton {
        Automaton { numeration, tracks: Vec::new(), transitions: vec![0], accepting: vec![accepts] }
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    pub fn contains(&self, number_on: impl Fn(Track) -> i128) -> bool {
        let numbers: Vec<i128> = self.tracks.iter().map(|&track| number_on(track)).collect();
        let end =
            self.numeration.word(&numbers).into_iter().fold(0, |state, letter| self.next(state, letter));
        self.accepting[end as usize] && numbers.iter().all(|&number| number >= 0)
    }

    fn letters(&self) -> usize {
        1 << self.tracks.len()
    }

    #[inline]
    fn next(&self, state: u32, letter: usize) -> u32 {
        self.transitions[((state as usize) << self.tracks.len()) + letter]
    }

    /// The state that is never left, and accepts or does not.
    fn sink(&self, accepts: bool) -> Option<u32> {
        let stays = |state: u32| (0..self.letters()).all(|letter| self.next(state, letter) == state);
        (0..self.states() as u32).find(|&state| self.accepting[state as usize] == accepts && stays(state))
    }

    /// Moore's method: classes of states are split by the classes that they lead to, until none splits.
    fn minimised(self, budget: &Budget) -> Provable<Automaton> {
        let mut classes: Vec<u32> = self.accepting.iter().map(|&accepts| accepts.into()).collect();
        let (width, mut count, mut rows) = (self.letters() + 1, 0, Vec::new());
        loop {
            budget.spend((self.transitions.len() / 2 + 6 * self.states()) as u64)?;
            rows.clear();
            for (class, row) in classes.iter().zip(self.transitions.chunks(self.letters())) {
                rows.push(*class);
                rows.extend(row.iter().map(|&next| classes[next as usize]));
            }
            let mut numbers = FxHashMap::<&[u32], u32>::default();
            for (class, row) in classes.iter_mut().zip(rows.chunks(width)) {
                let unused = numbers.len() as u32;
                *class = *numbers.entry(row).or_insert(unused);
            }
            if std::mem::replace(&mut count, numbers.len()) == count {
                break;
            }
        }
        let (mut transitions, mut accepting) = (Vec::new(), Vec::new());
        for (state, row) in self.transitions.chunks(self.letters()).enumerate() {
            if classes[state] as usize == accepting.len() {
                accepting.push(self.accepting[state]);
                transitions.extend(row.iter().map(|&next| classes[next as usize]));
            }
        }
        Ok(Automaton { transitions, accepting, ..self })
    }

    /// The same with one state's answer reversed, or one of its transitions led elsewhere.
    #[cfg(test)]
    pub fn damaged(&self, random: &mut fastrand::Rng) -> Automaton {
        let mut copy = self.clone();
        let state = random.usize(..self.states());
        match random.usize(..self.letters() + 1) {
            letter if letter == self.letters() || (state, letter) == (0, 0) => copy.accepting[state] ^= true,
            letter => copy.transitions[state * self.letters() + letter] = random.u32(..self.states() as u32),
        }
        let step = |&state: &u32, letter| Ok(Some(copy.next(state, letter)));
        let alphabet = (self.numeration, self.tracks.clone());
        Automaton::explore(alphabet, 0, step, |&state| copy.accepting[state as usize], &Budget::default())
            .unwrap()
    }
}
