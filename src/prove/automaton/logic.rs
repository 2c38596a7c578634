//! `and`, `or`, `not` and "for some number" on sets of tuples.

use super::{Automaton, Track};
use crate::budget::{Budget, Meter};
use crate::prove::Provable;

impl Automaton {
    pub fn and(&self, other: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.product(other, |a, b| a && b, budget)
    }

    pub fn or(&self, other: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.product(other, |a, b| a || b, budget)
    }

    pub fn without(&self, other: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.product(other, |a, b| a && !b, budget)
    }

    /// The tuples that are in just one of the two.
    pub fn differing(&self, other: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.product(other, |a, b| a != b, budget)
    }

    pub fn not(&self, budget: &Budget) -> Provable<Automaton> {
        Automaton::constant(self.numeration, true).without(self, budget)
    }

    pub fn meets(&self, other: &Automaton, budget: &Budget) -> Provable<bool> {
        Ok(!self.is_empty() && !other.is_empty() && !self.and(other, budget)?.is_empty())
    }

    pub fn is_within(&self, other: &Automaton, budget: &Budget) -> Provable<bool> {
        Ok(self.without(other, budget)?.is_empty())
    }

    fn product(
        &self,
        other: &Automaton,
        keeps: fn(bool, bool) -> bool,
        budget: &Budget,
    ) -> Provable<Automaton> {
        assert_eq!(self.numeration, other.numeration);
        let tracks = ascending(self.tracks.iter().chain(&other.tracks).copied());
        let (ours, theirs) = (letters_for(&self.tracks, &tracks), letters_for(&other.tracks, &tracks));
        let our_end = self.sink(false).filter(|_| !keeps(false, true));
        let their_end = other.sink(false).filter(|_| !keeps(true, false));
        let step = |&(a, b): &(u32, u32), letter: usize| {
            let (a, b) = (self.next(a, ours[letter]), other.next(b, theirs[letter]));
            Ok((Some(a) != our_end && Some(b) != their_end).then_some((a, b)))
        };
        let accepts = |&(a, b): &(u32, u32)| keeps(self.accepting[a as usize], other.accepting[b as usize]);
        Automaton::explore((self.numeration, tracks), (0, 0), step, accepts, budget)
    }

    /// The same tuples under other names. Two tracks that get one name must hold one number.
    pub fn renamed(&self, rename: impl Fn(Track) -> Track, budget: &Budget) -> Provable<Automaton> {
        let names: Vec<Track> = self.tracks.iter().map(|&track| rename(track)).collect();
        let tracks = ascending(names.iter().copied());
        let letters = letters_for(&names, &tracks);
        let step = |&state: &u32, letter: usize| Ok(Some(self.next(state, letters[letter])));
        Automaton::explore(
            (self.numeration, tracks),
            0,
            step,
            |&state| self.accepting[state as usize],
            budget,
        )
    }

    /// The tuples that some numbers on these tracks complete.
    pub fn for_some(&self, tracks: impl IntoIterator<Item = Track>, budget: &Budget) -> Provable<Automaton> {
        tracks.into_iter().try_fold(self.clone(), |set, track| set.dropping(track, budget))
    }

    /// The same for all tracks but these.
    pub fn keeping(&self, kept: &[Track], budget: &Budget) -> Provable<Automaton> {
        self.for_some(self.tracks.iter().copied().filter(|track| !kept.contains(track)), budget)
    }

    /// The subset construction.
    fn dropping(self, track: Track, budget: &Budget) -> Provable<Automaton> {
        let Ok(place) = self.tracks.binary_search(&track) else { return Ok(self) };
        let (bit, mut tracks) = (1 << place, self.tracks.clone());
        tracks.remove(place);
        let (never, always, mut meter) = (self.sink(false), self.sink(true), Meter::new(budget));
        let mut follow = |states: &[u32], letter: usize| {
            meter.tick(8 + 3 * states.len() as u64)?;
            let low = letter & (bit - 1);
            let letter = (letter - low) << 1 | low;
            let mut next = Vec::with_capacity(2 * states.len());
            next.extend(
                states.iter().flat_map(|&state| [self.next(state, letter), self.next(state, letter | bit)]),
            );
            next.retain(|&state| Some(state) != never);
            if let Some(always) = always.filter(|always| next.contains(always)) {
                next = vec![always];
            }
            next.sort_unstable();
            next.dedup();
            Provable::Ok(next)
        };
        // The dropped number may have more digits than the others.
        let mut start = vec![0];
        loop {
            let further = follow(&start, 0)?;
            if std::mem::replace(&mut start, further) == start {
                break;
            }
        }
        let step =
            |states: &Vec<u32>, letter| Ok(Some(follow(states, letter)?).filter(|next| !next.is_empty()));
        let accepts = |states: &Vec<u32>| states.iter().any(|&state| self.accepting[state as usize]);
        Automaton::explore((self.numeration, tracks), start, step, accepts, budget)
    }
}

pub(super) fn ascending(tracks: impl IntoIterator<Item = Track>) -> Vec<Track> {
    let mut tracks: Vec<Track> = tracks.into_iter().collect();
    tracks.sort_unstable();
    tracks.dedup();
    tracks
}

/// For each letter over `all` the tracks, its digits on `some` of them.
pub(super) fn letters_for(some: &[Track], all: &[Track]) -> Vec<usize> {
    let mut letters = vec![0];
    for track in all.iter().take(super::MOST_TRACKS) {
        let bits: usize =
            some.iter().enumerate().filter(|(_, name)| *name == track).map(|(bit, _)| 1 << bit).sum();
        let with_a_one: Vec<usize> = letters.iter().map(|letter| letter | bits).collect();
        letters.extend(with_a_one);
    }
    letters
}
