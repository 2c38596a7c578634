//! The positions of a game as keys, and the moves between them.

use super::packed::Packed;
use crate::budget::{Budget, Meter, Stop};
use crate::game::{Game, Key, Keys, Mover};
use crate::rules::{Fault, Position};
use crate::syntax::tree::Verdict;

pub enum Graph {
    /// By the rules as they are written. It suits every game, and only its faults are shown.
    Walked(Box<Keys>),
    /// By the normal form, compiled. Any fault of its own means that the game has to be walked.
    Packed(Box<Packed>),
}

/// Where a move leads.
#[derive(Clone, Copy)]
pub enum Successor {
    Open(Key),
    /// With what the mover gets.
    Ended(Verdict),
}

/// A graph, with what it takes to make moves in it.
pub struct Explorer<'a> {
    graph: &'a mut Graph,
    mover: Mover<'a>,
    here: Position,
    meter: Meter,
}

impl Graph {
    pub fn walked(game: &Game, budget: &Budget) -> Graph {
        Graph::Walked(Box::new(Keys::new(game.layout.clone(), budget)))
    }

    pub fn is_packed(&self) -> bool {
        matches!(self, Graph::Packed(_))
    }

    /// `None` if the position cannot be packed.
    pub fn key(&mut self, game: &Game, position: &Position) -> Result<Option<Key>, Stop> {
        match self {
            Graph::Walked(keys) => keys.key(position).map(Some),
            Graph::Packed(packed) => Ok(packed.key(game, position)),
        }
    }

    pub fn explorer<'a>(&'a mut self, game: &'a Game, budget: &Budget) -> Explorer<'a> {
        let (mover, meter) = (Mover::new(game, budget), Meter::new(budget));
        Explorer { graph: self, mover, here: Position::default(), meter }
    }
}

impl Explorer<'_> {
    /// Shows `visit` where each move from a live position leads and what it scores, while it says true.
    #[inline(always)]
    pub fn each(
        &mut self,
        key: Key,
        mut visit: impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        match self.graph {
            Graph::Packed(packed) => packed.each(key, &mut self.meter, &mut visit),
            Graph::Walked(keys) => {
                keys.unpack(key, &mut self.here);
                self.mover.each(
                    &self.here,
                    #[inline(always)]
                    |arrival| match arrival.end {
                        Some(verdict) => visit(Successor::Ended(verdict), arrival.score),
                        None => visit(Successor::Open(keys.key(arrival.after)?), arrival.score),
                    },
                )
            }
        }
    }
}
