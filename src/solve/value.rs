//! What a position is worth.

use crate::rules::Player;
use crate::syntax::tree::Verdict;

/// For the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub outcome: Outcome,
    /// The length of the game. `None` for a draw, in a scoring game, or where only a theorem gives the outcome.
    pub plies: Option<u64>,
}

impl Outcome {
    pub fn for_player(player: Player, winner: Option<Player>) -> Outcome {
        winner.map_or(Outcome::Draw, |winner| if winner == player { Outcome::Win } else { Outcome::Loss })
    }

    pub fn winner(self, to_move: Player) -> Option<Player> {
        match self {
            Outcome::Win => Some(to_move),
            Outcome::Loss => Some(to_move.other()),
            Outcome::Draw => None,
        }
    }

    /// The `k` of "wins in k": a loser who ends the game is counted as having been replied to.
    pub fn moves_in(self, plies: u64) -> u64 {
        if self == Outcome::Win { plies / 2 + 1 } else { plies.div_ceil(2) }
    }

    /// The moves that the winner really makes.
    pub fn own_moves_in(self, plies: u64) -> u64 {
        if self == Outcome::Win { plies.div_ceil(2) } else { plies / 2 }
    }

    /// The longest game that is won within so many moves, if there is one.
    pub fn plies_within(self, moves: i64, own: bool) -> Option<u64> {
        let twice = 2 * u64::try_from(moves).ok()?;
        match (self == Outcome::Win, own) {
            (true, false) => twice.checked_sub(1),
            (true, true) | (false, false) => Some(twice),
            (false, true) => Some(twice + 1),
        }
    }
}

impl Value {
    /// The `k` of "wins in k".
    pub fn moves(self) -> Option<u64> {
        self.plies.map(|plies| self.outcome.moves_in(plies))
    }
}

/// Outcome and length in one number, so that the best move is the one to the least rank:
/// quick losses, slow losses, draws, slow wins, quick wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub i32);

impl Rank {
    const AT_ONCE: i32 = i32::MAX - 1;
    pub const DRAW: Rank = Rank(0);
    /// Worse to move to than any real rank.
    pub const NONE: Rank = Rank(i32::MAX);

    #[inline]
    pub fn ended(verdict: Verdict) -> Rank {
        match verdict {
            Verdict::Win => Rank(-Rank::AT_ONCE),
            Verdict::Lose => Rank(Rank::AT_ONCE),
            Verdict::Draw => Rank::DRAW,
        }
    }

    /// Of the position whose best move leads here.
    #[inline]
    pub fn before(self) -> Rank {
        Rank(self.0.signum() - self.0)
    }

    pub fn plies(self) -> u32 {
        Rank::AT_ONCE.abs_diff(self.0.abs())
    }
}

impl From<Rank> for Value {
    fn from(rank: Rank) -> Value {
        match rank.0 {
            0 => Value { outcome: Outcome::Draw, plies: None },
            sign => Value {
                outcome: if sign > 0 { Outcome::Win } else { Outcome::Loss },
                plies: Some(rank.plies().into()),
            },
        }
    }
}
