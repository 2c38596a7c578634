//! A rank with room for the length of a game that has 10^18 moves.

use crate::solve::value::{Outcome, Value};
use crate::syntax::tree::Verdict;

/// In the same order as `Rank`: the best move is the one to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LongRank(i64);

impl LongRank {
    const AT_ONCE: i64 = i64::MAX - 1;
    pub const DRAW: LongRank = LongRank(0);
    /// Of a position that no move may lead to.
    pub const NONE: LongRank = LongRank(i64::MAX);

    pub fn ended(verdict: Verdict) -> LongRank {
        match verdict {
            Verdict::Win => LongRank(-LongRank::AT_ONCE),
            Verdict::Lose => LongRank(LongRank::AT_ONCE),
            Verdict::Draw => LongRank::DRAW,
        }
    }

    /// `None` if the length is not known, or leaves no room for a longer game.
    pub fn of(value: Value) -> Option<LongRank> {
        let plies = value.plies.filter(|&plies| plies < 1 << 62);
        let nearness = plies.map(|plies| LongRank::AT_ONCE - plies as i64);
        match value.outcome {
            Outcome::Win => nearness.map(LongRank),
            Outcome::Loss => nearness.map(|nearness| LongRank(-nearness)),
            Outcome::Draw => Some(LongRank::DRAW),
        }
    }

    /// Of the position whose best move leads here.
    #[inline]
    pub fn before(self, stuck: LongRank) -> LongRank {
        if self == LongRank::NONE { stuck } else { LongRank(self.0.signum() - self.0) }
    }

    #[inline]
    pub fn value(self) -> Option<Value> {
        let plies = Some(LongRank::AT_ONCE.abs_diff(self.0.abs()));
        match self.0 {
            i64::MAX => None,
            0 => Some(Value { outcome: Outcome::Draw, plies: None }),
            1.. => Some(Value { outcome: Outcome::Win, plies }),
            ..0 => Some(Value { outcome: Outcome::Loss, plies }),
        }
    }

    /// -1 for a loss, 0 for a draw, 1 for a win and 2 for no position.
    #[inline]
    pub fn kind(self) -> i64 {
        self.0.signum() + i64::from(self == LongRank::NONE)
    }

    /// How far above another rank of the same kind it is.
    #[inline]
    pub fn above(self, other: LongRank) -> i64 {
        self.0 - other.0
    }
}
