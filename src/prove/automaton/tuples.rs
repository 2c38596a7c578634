//! Reads tuples out of a set: the least, the greatest, and how many there are.

use std::collections::{BTreeMap, VecDeque};

use super::{Automaton, Predicate, Prefix, Track};
use crate::budget::Budget;
use crate::prove::{Obstacle, Provable};

/// Far beyond any number of the language, and far from overflow.
const LARGEST: i128 = 1 << 100;
const OTHER_TRACK: Track = Track::MAX - 1;

impl Automaton {
    /// The least number on a track. `None` if the set is empty.
    pub fn least(&self, track: Track, budget: &Budget) -> Provable<Option<i128>> {
        let numbers = self.keeping(&[track], budget)?;
        // Breadth first, words are met in the order of their numbers.
        let (mut waiting, mut seen) =
            (VecDeque::from([(0, Prefix::default())]), vec![false; numbers.states()]);
        while let Some((state, prefix)) = waiting.pop_front() {
            if prefix.value > LARGEST {
                return Err(Obstacle::TooLarge.into());
            } else if numbers.accepting[state as usize] {
                return Ok(Some(prefix.value));
            } else if !std::mem::replace(&mut seen[state as usize], true) {
                let longer =
                    |digit| (numbers.next(state, digit), self.numeration.push(prefix, digit as i128));
                waiting.extend((0..numbers.letters()).map(longer));
            }
        }
        Ok(None)
    }

    /// The greatest number on a track. `None` if the set is empty, or its numbers have no end.
    pub fn greatest(&self, track: Track, budget: &Budget) -> Provable<Option<i128>> {
        let numbers = self.keeping(&[track], budget)?;
        let above = (&[(OTHER_TRACK, 1), (track, -1)][..], -1);
        let above = Automaton::linear(self.numeration, above, Predicate::AtLeastZero, budget)?;
        let outdone = numbers.renamed(|_| OTHER_TRACK, budget)?.and(&above, budget)?;
        numbers.without(&outdone.for_some([OTHER_TRACK], budget)?, budget)?.least(track, budget)
    }

    /// The numbers on these tracks in the tuple that comes first, when the earlier tracks count most.
    pub fn first(&self, order: &[Track], budget: &Budget) -> Provable<Option<Vec<i128>>> {
        let (mut rest, mut numbers) = (self.clone(), Vec::new());
        for &track in order {
            let Some(least) = rest.least(track, budget)? else { return Ok(None) };
            rest = rest.with(track, least, budget)?;
            numbers.push(least);
        }
        Ok((!rest.is_empty()).then_some(numbers))
    }

    /// The rest of each tuple that has this number on a track.
    pub fn with(&self, track: Track, number: i128, budget: &Budget) -> Provable<Automaton> {
        self.and(&Automaton::tuple(self.numeration, &[track], &[number], budget)?, budget)?
            .for_some([track], budget)
    }

    /// How many tuples are within these ceilings, of which there is one for each track. `None` on overflow.
    pub fn count(&self, ceilings: &[(Track, i128)], budget: &Budget) -> Provable<Option<u128>> {
        let (tracks, limits): (Vec<Track>, Vec<i128>) = ceilings.iter().copied().unzip();
        if tracks.len() > super::MOST_TRACKS {
            return Err(Obstacle::TooLarge.into());
        }
        let (letters, never) = (super::logic::letters_for(&self.tracks, &tracks), self.sink(false));
        // By state, by the tracks that have so far matched their ceilings, and by the digits that are barred.
        let mut ways = BTreeMap::from([((0, letters.len() - 1, 0), 1u128)]);
        for ceiling in self.numeration.word(&limits) {
            budget.spend(10 * (ways.len() * letters.len()) as u64)?;
            for ((state, tight, barred), count) in std::mem::take(&mut ways) {
                for letter in (0..letters.len()).filter(|letter| letter & (barred | tight & !ceiling) == 0) {
                    let next = self.next(state, letters[letter]);
                    if Some(next) != never {
                        let key = (next, tight & !(letter ^ ceiling), self.numeration.barred_after(letter));
                        let sum = ways.entry(key).or_default();
                        *sum = count.saturating_add(*sum);
                    }
                }
            }
        }
        let accepted = ways.into_iter().filter(|((state, ..), _)| self.accepting[*state as usize]);
        Ok(Some(accepted.fold(0, |sum: u128, (_, count)| sum.saturating_add(count)))
            .filter(|&sum| sum < u128::MAX))
    }
}
