//! Chooses moves in a game that cannot be solved, by looking one ply further ahead at a time.

use super::Prospect;
use crate::budget::Budget;
use crate::game::{Game, Move};
use crate::rules::{Fault, Player, Position};

/// This bounds the recursion too.
const FURTHEST: u64 = 30;
/// Of more moves than this from one position, a sample is looked at.
const WIDEST: usize = 100;
/// What a won game is worth, less its length. No lead in points comes near it.
const WON: i128 = 1 << 100;

pub struct Foresight {
    pub prospect: Prospect,
    /// Those that look best.
    pub moves: Vec<Move>,
}

struct Search<'a> {
    game: &'a Game,
    budget: Budget,
    /// Whether some moves were left out, so that what is seen proves nothing.
    sampled: bool,
}

pub fn look_ahead(game: &Game, position: &Position, steps: u64, budget: &Budget) -> Result<Foresight, Fault> {
    let sample = game.sample(position, WIDEST, &[], budget)?;
    let mut search = Search { game, budget: budget.trial(steps), sampled: !sample.is_all };
    let mut found = Foresight { prospect: Prospect::Unknown { seen: 0 }, moves: sample.moves.clone() };
    for plies in 1..=FURTHEST {
        let (worth, moves) = match search.best_of(&sample.moves, plies) {
            Err(fault) if fault.is_too_much(budget) => break,
            best => best?,
        };
        found = Foresight { prospect: Prospect::Unknown { seen: plies }, moves };
        if worth.abs() > WON / 2 {
            let winner = Some(if worth > 0 { position.player() } else { position.player().other() });
            // A win on the spot needs no other move to have been seen.
            if !search.sampled || worth == WON - 1 {
                found.prospect = Prospect::Known { winner, plies: Some(plies), margin: None };
            }
            break;
        }
    }
    Ok(found)
}

impl Search<'_> {
    fn best_of(&mut self, moves: &[Move], plies: u64) -> Result<(i128, Vec<Move>), Fault> {
        let (mut most, mut best) = (-WON, Vec::new());
        for each in moves {
            let worth = -self.worth(&each.after, 1, plies, -WON, 1 - most)?;
            if worth > most {
                (most, best) = (worth, Vec::new());
            }
            if worth == most {
                best.push(each.clone());
            }
        }
        Ok((most, best))
    }

    /// For the player to move, `depth` plies into a search of `plies`. Exact between `least` and `most`.
    fn worth(
        &mut self,
        here: &Position,
        depth: u64,
        plies: u64,
        least: i128,
        most: i128,
    ) -> Result<i128, Fault> {
        self.budget.spend(300 + here.bytes() / 8)?;
        let lead = i128::from(here.lead()) * if here.player() == Player::First { 1 } else { -1 };
        if let Some(verdict) = self.game.end(here, &self.budget)? {
            return Ok(match self.game.winner(here, verdict).filter(|_| !self.game.rules.is_scoring()) {
                Some(winner) if winner == here.player() => WON - i128::from(depth),
                Some(_) => i128::from(depth) - WON,
                None => lead,
            });
        }
        if depth == plies {
            return Ok(lead);
        }
        let sample = self.game.sample(here, WIDEST, &[], &self.budget)?;
        self.budget.spend(200 * if sample.is_all { sample.moves.len() } else { 3 * WIDEST } as u64)?;
        self.sampled |= !sample.is_all;
        let mut best = -WON;
        for each in &sample.moves {
            best = best.max(-self.worth(&each.after, depth + 1, plies, -most, -least.max(best))?);
            if best >= most {
                break;
            }
        }
        Ok(best)
    }
}
