//! What can happen in a game.

use super::{Prospect, Review};
use crate::explain::Reason;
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
    /// With the reason, where one is known.
    Why(Option<Box<Reason>>),
    TookBack(Vec<Move>),
    /// A resignation or an agreed draw has been taken back.
    Resumed,
    NothingToTakeBack,
    /// `undo` named a move that has not been made.
    NoSuchMove(usize),
    OpponentChanged,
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
    NotLegal(String),
    /// With the move that has that number as its amount, if there is one.
    NoSuchTotal {
        total: u64,
        meant: Option<Move>,
    },
    /// A bare number in a game that has no single total.
    NumberAlone(u64),
    Ambiguous {
        entry: String,
        fits: Vec<Move>,
    },
    NotOnMenu(String),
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
