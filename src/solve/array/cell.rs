//! What an array holds for a position. The best move is always the one to the least cell.

use std::hint::select_unpredictable;

use crate::solve::form::Status;
use crate::solve::value::Rank;
use crate::syntax::tree::Verdict;

/// The default is a draw, which is what a position counts as until it is valued.
pub trait Cell: Copy + Ord + Default + Send + Sync + 'static {
    /// Play from here can leave the array, or meet a rule that fails. As the least cell, it spreads to every
    /// position that can lead to it.
    const UNKNOWN: Self;
    /// As the greatest cell, it is never the best move.
    const ILLEGAL: Self;
    const COUNTS_POINTS: bool;

    /// For the player to move, in a game that has ended with this verdict for the other.
    fn ended(verdict: Verdict) -> Self;

    /// Of the position whose best move leads here. This must not be one of the two marks.
    fn turned(self) -> Self;

    /// Whether it is `UNKNOWN`, or the rank of a draw. If not, and unless it is `ILLEGAL`, it is quicker to turn.
    fn is_undecided(self) -> bool;

    fn quickly_turned(self) -> Self;

    /// As the result of a move that scores so many points.
    fn less(self, points: i64) -> Self;

    /// Whether a game one move longer than one of these would not fit.
    fn has_full(cells: &[Self]) -> bool;

    #[inline(always)]
    fn before(self, stuck: Self) -> Self {
        match self {
            _ if self == Self::ILLEGAL => stuck,
            _ if self == Self::UNKNOWN => self,
            _ => self.turned(),
        }
    }

    /// Of a position that has no cell of its own.
    fn of(status: Status) -> Self {
        match status {
            Status::Over(verdict) => Self::ended(verdict),
            Status::Illegal => Self::ILLEGAL,
            Status::Live | Status::Fails => Self::UNKNOWN,
        }
    }
}

/// A rank in as few bytes as the length of the game allows.
pub trait RankCell: Cell + Into<i32> {
    fn rank(self) -> Option<Rank> {
        let widening = Rank::ended(Verdict::Lose).0 - Self::ended(Verdict::Lose).into();
        let number: i32 = self.into();
        (self != Self::UNKNOWN && self != Self::ILLEGAL).then(|| Rank(number + number.signum() * widening))
    }
}

macro_rules! rank_cell {
    ($number:ty) => {
        impl RankCell for $number {}

        impl Cell for $number {
            const UNKNOWN: Self = Self::MIN;
            const ILLEGAL: Self = Self::MAX;
            const COUNTS_POINTS: bool = false;

            fn ended(verdict: Verdict) -> Self {
                match verdict {
                    Verdict::Win => 1 - Self::MAX,
                    Verdict::Lose => Self::MAX - 1,
                    Verdict::Draw => 0,
                }
            }

            #[inline(always)]
            fn turned(self) -> Self {
                Self::from(self > 0) + ((self >> (Self::BITS - 1)) - self)
            }

            #[inline(always)]
            fn is_undecided(self) -> bool {
                self & Self::MAX == 0
            }

            #[inline(always)]
            fn quickly_turned(self) -> Self {
                select_unpredictable(self < 0, !self, Self::wrapping_sub(1, self))
            }

            #[inline(always)]
            fn less(self, _: i64) -> Self {
                self
            }

            #[inline(always)]
            fn has_full(cells: &[Self]) -> bool {
                cells.contains(&1) || cells.contains(&-1)
            }
        }
    };
}

rank_cell!(i16);
rank_cell!(i32);

/// The greatest lead that the player to move can gain.
impl Cell for i64 {
    const UNKNOWN: i64 = i64::MIN;
    const ILLEGAL: i64 = i64::MAX;
    const COUNTS_POINTS: bool = true;

    fn ended(_: Verdict) -> i64 {
        0
    }

    #[inline(always)]
    fn turned(self) -> i64 {
        -self
    }

    #[inline(always)]
    fn is_undecided(self) -> bool {
        self == i64::UNKNOWN
    }

    #[inline(always)]
    fn quickly_turned(self) -> i64 {
        -self
    }

    #[inline(always)]
    fn less(self, points: i64) -> i64 {
        if self == i64::UNKNOWN || self == i64::ILLEGAL { self } else { self.wrapping_sub(points) }
    }

    #[inline(always)]
    fn has_full(_: &[i64]) -> bool {
        false
    }
}

#[inline]
pub fn lower<C: Cell>(best: &mut [C], others: &[C]) {
    best.iter_mut().zip(others).for_each(|(best, &other)| *best = other.min(*best));
}

#[inline]
pub fn lower_to<C: Cell>(best: &mut [C], cell: C) {
    best.iter_mut().for_each(|best| *best = cell.min(*best));
}
