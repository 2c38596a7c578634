//! The computer as a player, at each level.

use fastrand::Rng;

use super::{Adviser, Prospect};
use crate::budget::Budget;
use crate::game::{Game, Move};
use crate::rules::{Fault, Position};

/// It picks among this many equally good moves.
const VARIETY: usize = 8;
/// A careless move is one of this many.
const CARELESS_CHOICE: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Moves at random, but sees a win on the spot
    Easy,
    /// Slips on half of its moves, but not near the end
    Medium,
    /// Never lets a win go, and holds out as long as it can when lost
    #[default]
    Perfect,
}

pub struct Opponent {
    pub level: Level,
    dice: Rng,
}

impl Opponent {
    pub fn new(level: Level, seed: u64) -> Opponent {
        Opponent { level, dice: Rng::with_seed(seed) }
    }

    /// `None` once the game is over.
    pub fn choose(
        &mut self,
        adviser: &Adviser,
        position: &Position,
        prospect: Prospect,
        budget: &Budget,
    ) -> Result<Option<Move>, Fault> {
        let ends_within =
            |most| matches!(prospect, Prospect::Known { plies: Some(plies), .. } if plies <= most);
        let takes_care = match self.level {
            Level::Easy => ends_within(1),
            Level::Medium => ends_within(4) || self.dice.bool(),
            Level::Perfect => true,
        };
        let moves = if takes_care {
            adviser.best_moves(position, VARIETY, budget)?
        } else {
            self.any_moves(adviser.game(), position, budget)?
        };
        Ok(self.below(moves.len() as u64).and_then(|place| moves.into_iter().nth(place as usize)))
    }

    fn any_moves(&mut self, game: &Game, position: &Position, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let sizes = position.piles.iter().take(VARIETY).flat_map(|pile| [pile.unsigned_abs(); 4]);
        let amounts: Vec<i64> = sizes.filter_map(|size| Some(self.below(size)? as i64)).collect();
        Ok(game.sample(position, CARELESS_CHOICE, &amounts, budget)?.moves)
    }

    /// In 64 bits, so that a seed gives the same game on every machine.
    fn below(&mut self, limit: u64) -> Option<u64> {
        (limit > 0).then(|| self.dice.u64(..limit))
    }
}
