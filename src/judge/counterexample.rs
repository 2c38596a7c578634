//! Why a claim is false.

use super::Values;
use crate::catalogue::Message;
use crate::game::{Game, Move};
use crate::rules::Position;
use crate::solve::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    /// `S = 2`, or empty if there is no family.
    pub member: String,
    pub refutation: Refutation,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refutation {
    /// What is true instead.
    Start {
        result: Option<TrueResult>,
        parts: Vec<Part>,
    },
    Answer {
        real: Values,
        claimed: Values,
        first: Option<Difference>,
    },
    WinningMoves {
        real: Vec<i64>,
        claimed: Vec<i64>,
    },
    WinningLabels {
        real: Vec<String>,
        claimed: Vec<String>,
    },
    /// With a way to reach it.
    Position {
        position: String,
        outcome: Outcome,
        parts: Vec<Part>,
        turns: Vec<Turn>,
    },
    /// A loss is missing from the list; any other outcome is listed; with none, it is listed and cannot be reached.
    Landmark {
        pile: i64,
        outcome: Option<Outcome>,
    },
    Strategy {
        player: String,
        start: String,
        turns: Vec<Turn>,
        last: String,
        collapse: Collapse,
    },
}

/// How the game really ends.
#[derive(Clone, Debug, PartialEq)]
pub struct TrueResult {
    /// With none, it is a draw.
    pub winner: Option<String>,
    pub moves: Option<u64>,
    pub own_moves: Option<u64>,
}

/// A part of the claim as it was written, and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub text: String,
    pub value: Values,
}

/// The first way in which a long answer differs from the one expected.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    Missing(Values),
    Extra(Values),
    At(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Collapse {
    Lost,
    Drawn,
    Endless,
    NoChoice,
    /// It has no move, or one that lets the opponent win, in a position too far off for a game to be shown.
    NoWinningMove,
    /// With the move's label.
    NotLegal(String),
}

/// One move of a game, ready to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub player: String,
    pub caption: Message,
    pub position: String,
}

impl Turn {
    pub fn all(game: &Game, start: &Position, moves: &[Move]) -> Vec<Turn> {
        let players = [start.player(), start.player().other()].into_iter().cycle();
        let turn = |(player, made): (_, &Move)| Turn {
            player: game.names().player(player).to_owned(),
            caption: game.caption(made),
            position: game.show(&made.after),
        };
        players.zip(moves).map(turn).collect()
    }
}

impl Counterexample {
    /// The game that goes with it, if any.
    pub fn turns(&self) -> &[Turn] {
        match &self.refutation {
            Refutation::Position { turns, .. } | Refutation::Strategy { turns, .. } => turns,
            _ => &[],
        }
    }
}
