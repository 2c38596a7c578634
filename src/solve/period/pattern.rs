//! A stretch of piles whose outcomes are proved to repeat.

use std::ops::Range;

use crate::solve::form::Runs;
use crate::solve::repeat::Repeat;
use crate::solve::value::Outcome;

/// A stretch of piles on which the same steps are allowed and no end rule applies, with its proved pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    /// Whether the moves add.
    pub upward: bool,
    /// The pile at which play leaves the stretch. Its distance is 0.
    pub edge: i64,
    /// Whether every step past the edge ends the game or is not legal.
    pub ends_at_edge: bool,
    /// The pile at the other end.
    pub far: i64,
    /// The sizes of the steps, as runs.
    pub steps: Runs,
    pub preperiod: usize,
    pub period: u64,
    pub(super) outcomes: Outcomes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Outcomes {
    /// By distance, as far as the end of the first period.
    Listed(Vec<Outcome>),
    /// A race, whose period can be too long to list, is lost at this distance in each period and won elsewhere.
    LostAt(u64),
}

impl Period {
    /// `None` outside the stretch.
    pub fn distance(&self, pile: i64) -> Option<u64> {
        (self.edge.min(self.far)..=self.edge.max(self.far)).contains(&pile).then(|| pile.abs_diff(self.edge))
    }

    pub fn pile(&self, distance: u64) -> i64 {
        if self.upward { self.edge - distance as i64 } else { self.edge + distance as i64 }
    }

    pub fn outcome(&self, distance: u64) -> Outcome {
        match &self.outcomes {
            Outcomes::Listed(outcomes) => {
                outcomes[Repeat { preperiod: self.preperiod, period: self.period as usize }
                    .reduce(distance.into())]
            }
            Outcomes::LostAt(lost) if distance % self.period == *lost => Outcome::Loss,
            Outcomes::LostAt(_) => Outcome::Win,
        }
    }

    /// The lost ones among every `spacing`-th of these distances.
    pub fn lost(&self, distances: Range<u64>, spacing: u64) -> impl Iterator<Item = u64> {
        let Range { start, end } = distances;
        let (first, stride) = match self.outcomes {
            Outcomes::Listed(_) => (start, spacing),
            Outcomes::LostAt(lost) => {
                (start + (lost + self.period - start % self.period) % self.period, self.period)
            }
        };
        std::iter::successors(Some(first), move |distance| distance.checked_add(stride))
            .take_while(move |&distance| distance < end)
            .filter(move |&distance| {
                (distance - start).is_multiple_of(spacing) && self.outcome(distance) == Outcome::Loss
            })
    }
}
