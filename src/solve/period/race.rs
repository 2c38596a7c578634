//! Steps of 1 to some number towards one end: the two moves of a round can always be made to add up to one more.

use super::rank::LongRank;
use crate::solve::value::{Outcome, Value};
use crate::syntax::tree::Verdict;

#[derive(Clone, Copy)]
pub struct Race {
    longest: u64,
    /// From the pile before the edge to the last landmark, and the plies that are played after that.
    to_landmark: u64,
    last_plies: u64,
    /// Whether a move may go past the end, and win there.
    wins_past_end: bool,
}

impl Race {
    /// `past_edge` has the runs of ranks that the moves can reach there, the furthest first.
    pub fn of(steps: &[(i64, i64)], past_edge: &[(LongRank, i64)], stuck: LongRank) -> Option<Race> {
        let &[(1, longest)] = steps else { return None };
        let (end, to_end) = match *past_edge {
            [(LongRank::NONE, _)] => (stuck, 0),
            [(end, _)] | [(LongRank::NONE, _), (end, 1)] => (end, 1),
            _ => return None,
        };
        let last_plies =
            [Verdict::Win, Verdict::Lose].iter().position(|&verdict| LongRank::ended(verdict) == end)? as u64;
        let wins_past_end = past_edge == [(LongRank::ended(Verdict::Win), longest)];
        Some(Race {
            longest: longest as u64,
            to_landmark: to_end + 1 - last_plies,
            last_plies,
            wins_past_end,
        })
    }

    /// How far the last landmark is, unless it is passed.
    fn ahead(self, distance: u64) -> Option<u64> {
        (distance + self.to_landmark).checked_sub(1)
    }

    pub fn value(self, distance: u64) -> Value {
        let Some(ahead) = self.ahead(distance) else {
            return Value { outcome: Outcome::Win, plies: Some(0) };
        };
        let (rounds, wins) = (ahead / (self.longest + 1), !ahead.is_multiple_of(self.longest + 1));
        let plies = Some(2 * rounds + u64::from(wins) + self.last_plies);
        Value { outcome: if wins { Outcome::Win } else { Outcome::Loss }, plies }
    }

    /// The only step that can win, if no other can.
    pub fn winning_step(self, distance: u64) -> Option<i64> {
        let ahead = self.ahead(distance).filter(|&ahead| !self.wins_past_end || ahead > self.longest)?;
        Some((ahead % (self.longest + 1)) as i64)
    }

    /// The least distance that is lost.
    pub fn first_landmark(self) -> u64 {
        (self.period() + 1 - self.to_landmark) % self.period()
    }

    pub fn period(self) -> u64 {
        self.longest + 1
    }
}
