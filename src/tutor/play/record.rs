//! The moves of a game so far, and where a player went wrong.

use super::{Adviser, Prospect};
use crate::budget::Budget;
use crate::game::Move;
use crate::rules::{Fault, Player, Position};
use crate::solve::Outcome;

/// A review names at most this many slips: the last ones, which decided the game.
const REVIEWED: usize = 6;

#[derive(Clone, Debug)]
pub struct Record {
    pub start: Position,
    pub outlook: Prospect,
    pub plies: Vec<Ply>,
}

/// A move, and the prospect after it.
#[derive(Clone, Debug)]
pub struct Ply {
    pub made: Move,
    pub prospect: Prospect,
}

/// A move that made its player's result worse.
#[derive(Clone, Debug)]
pub struct Slip {
    /// Its place in the record, from 0.
    pub place: usize,
    pub from: Position,
    pub before: Prospect,
    pub ply: Ply,
    pub better: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub slips: Vec<Slip>,
    /// How many earlier slips are not named.
    pub earlier: usize,
    /// Whether every move could be judged.
    pub is_complete: bool,
}

impl Ply {
    pub fn player(&self) -> Player {
        self.made.after.player().other()
    }
}

impl Record {
    /// The position after so many plies, and its prospect.
    pub fn at(&self, plies: usize) -> (&Position, Prospect) {
        match plies.checked_sub(1) {
            Some(last) => (&self.plies[last].made.after, self.plies[last].prospect),
            None => (&self.start, self.outlook),
        }
    }

    pub fn now(&self) -> (&Position, Prospect) {
        self.at(self.plies.len())
    }

    pub fn review(&self, adviser: &Adviser, budget: &Budget) -> Result<Review, Fault> {
        let places: Vec<usize> = (0..self.plies.len()).filter(|&place| self.is_slip(place)).collect();
        let earlier = places.len().saturating_sub(REVIEWED);
        let slips = places[earlier..].iter().map(|&place| {
            let (from, before) = self.at(place);
            let better = adviser.best_moves(from, 1, budget)?.pop();
            Ok(Slip { place, from: from.clone(), before, ply: self.plies[place].clone(), better })
        });
        let is_complete =
            (0..=self.plies.len()).all(|plies| matches!(self.at(plies).1, Prospect::Known { .. }));
        Ok(Review { slips: slips.collect::<Result<_, Fault>>()?, earlier, is_complete })
    }

    pub fn is_slip(&self, place: usize) -> bool {
        let (player, before, after) = (self.plies[place].player(), self.at(place).1, self.at(place + 1).1);
        let worth = |prospect: Prospect| {
            let outcome = prospect.outcome_for(player)?;
            prospect
                .lead_for(player)
                .or(Some(i128::from(outcome == Outcome::Win) - i128::from(outcome == Outcome::Loss)))
        };
        worth(before).zip(worth(after)).is_some_and(|(before, after)| after < before)
    }
}
