//! A rank in as few bytes as the length of the game allows.

use super::ends::Status;
use super::value::Rank;
use crate::rules::Fault;
use crate::syntax::tree::Verdict;

/// Ordered like `Rank`, with two marks below every rank.
pub trait Cell: Copy + Ord + Into<i32> + 'static {
    /// A live position that has no cell.
    const OUTSIDE: Self;
    /// A live position that is not yet valued.
    const OPEN: Self;
    const DRAW: Self;
    const ILLEGAL: Self;
    /// For the player to move, in a finished game.
    const LOST: Self;
    const WON: Self;

    /// Of the position whose best move leads here. `None` for a mark, or if the game is too long for this type.
    fn before(self) -> Option<Self>;

    fn ended(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win => Self::LOST,
            Verdict::Lose => Self::WON,
            Verdict::Draw => Self::DRAW,
        }
    }

    fn of(status: Status, live: Self) -> Self {
        match status {
            Status::Live => live,
            Status::Over(verdict) => Self::ended(verdict),
            Status::Illegal => Self::ILLEGAL,
        }
    }

    fn rank(self) -> Option<Rank> {
        let (number, widening) = (self.into(), Rank::ended(Verdict::Lose).0 - Self::WON.into());
        (Self::LOST..=Self::WON).contains(&self).then(|| Rank(number + number.signum() * widening))
    }
}

macro_rules! cell {
    ($number:ty) => {
        impl Cell for $number {
            const OUTSIDE: Self = Self::MIN;
            const OPEN: Self = Self::MIN + 1;
            const DRAW: Self = 0;
            const ILLEGAL: Self = Self::MAX;
            const LOST: Self = -Self::WON;
            const WON: Self = Self::MAX - 1;

            #[inline]
            fn before(self) -> Option<Self> {
                (self >= Self::LOST && self != 1 && self != -1).then(|| self.signum() - self)
            }
        }
    };
}

cell!(i16);
cell!(i32);

/// Why a dense method gave no table.
pub enum Setback {
    /// The game is too long for the type of cell.
    Narrow,
    /// A move leads to a position that is not yet valued.
    Disorder,
    /// The game is not as it was guessed to be.
    Unsuited,
    Fault(Fault),
}

impl Setback {
    /// For a best successor that has no `before`.
    #[cold]
    pub fn at<C: Cell>(best: C) -> Setback {
        match best {
            _ if best == C::OUTSIDE => Setback::Unsuited,
            _ if best == C::OPEN => Setback::Disorder,
            _ => Setback::Narrow,
        }
    }
}

impl<T: Into<Fault>> From<T> for Setback {
    fn from(fault: T) -> Setback {
        Setback::Fault(fault.into())
    }
}

/// The cell of a position from that of its best successor.
#[inline]
pub fn valued<C: Cell>(best: C, stuck: C) -> Result<C, Setback> {
    if best == C::ILLEGAL { Ok(stuck) } else { best.before().ok_or_else(|| Setback::at(best)) }
}
