//! What can happen in a game.

use super::{Ply, Prospect, Review};
use crate::game::{Move, Sample};
use crate::rules::{Player, Position};

#[derive(Clone, Debug)]
pub enum Event {
    Moved {
        from: Position,
        made: Move,
    },
    /// It is a person's turn in a new position.
    Waiting,
    /// A drawn position has come up again.
    Repeated,
    Refused(Refusal),
    /// With the best moves.
    Hint(Vec<Move>),
    /// With some moves, and whether they are all that there are.
    Why(Vec<Line>, bool),
    TookBack(Vec<Move>),
    NothingToTakeBack,
    DrawDeclined,
    Moves,
    Log,
    Help,
    Ended(End, Review),
    Left,
}

/// Why a line was not taken as a move.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// With the move that has a bare number as its amount, if there is one.
    NotLegal {
        entry: String,
        meant: Option<Move>,
    },
    Ambiguous {
        entry: String,
        fits: Vec<Move>,
    },
    NotOnMenu {
        entry: String,
    },
}

/// A move, and the best reply to it.
#[derive(Clone, Debug)]
pub struct Line {
    pub ply: Ply,
    pub reply: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// With the winner, if there is one.
    ByRule(Option<Player>),
    /// The player to move has no legal move.
    Stuck(Option<Player>),
    Resigned(Player),
    DrawAgreed,
}

impl End {
    pub fn winner(self) -> Option<Player> {
        match self {
            End::ByRule(winner) | End::Stuck(winner) => winner,
            End::Resigned(loser) => Some(loser.other()),
            End::DrawAgreed => None,
        }
    }
}

/// Where a game stands.
#[derive(Clone, Debug)]
pub struct Standing {
    pub position: Position,
    pub prospect: Prospect,
    /// The moves on offer. The first is `#1`.
    pub menu: Sample,
    pub end: Option<End>,
}
