//! Best play in a scoring game, and what each first move costs.

use super::reason::Listed;
use crate::budget::Budget;
use crate::catalogue::Message;
use crate::game::Move;
use crate::rules::{Fault, Player, Position};
use crate::solve::Solver;

/// How many moves of the line, and how many first moves, are set out.
const SHOWN_TURNS: usize = 30;
const SHOWN_CHOICES: usize = 12;

#[derive(Clone, Debug)]
pub struct BestLine {
    pub turns: Listed<ScoredMove>,
    /// At the end of the game.
    pub scores: [i64; 2],
    /// The best first.
    pub choices: Listed<Opening>,
}

#[derive(Clone, Debug)]
pub struct ScoredMove {
    pub by: Player,
    pub caption: Message,
    pub points: i64,
    /// After the move.
    pub scores: [i64; 2],
    pub leaves: String,
}

/// A first move.
#[derive(Clone, Debug)]
pub struct Opening {
    pub caption: Message,
    pub points: i64,
    /// The mover's lead at the end, with best play from then on.
    pub lead: i128,
}

impl BestLine {
    pub fn of(solver: &Solver, start: &Position, budget: &Budget) -> Result<BestLine, Fault> {
        let game = &solver.game;
        let choices = ranked(solver, start, budget)?.into_iter().map(|(made, lead)| Opening {
            caption: game.caption(&made),
            points: made.score,
            lead,
        });
        let choices = Listed::first(choices.collect(), SHOWN_CHOICES);
        let (mut here, mut turns) = (start.clone(), Vec::new());
        while let Some((best, _)) = ranked(solver, &here, budget)?.into_iter().next() {
            if turns.len() <= SHOWN_TURNS {
                turns.push(ScoredMove {
                    by: here.player(),
                    caption: game.caption(&best),
                    points: best.score,
                    scores: best.after.scores,
                    leaves: game.show(&best.after),
                });
            }
            here = best.after;
        }
        Ok(BestLine { turns: Listed::first(turns, SHOWN_TURNS), scores: here.scores, choices })
    }
}

/// Each move with the mover's final lead, the best first.
fn ranked(solver: &Solver, position: &Position, budget: &Budget) -> Result<Vec<(Move, i128)>, Fault> {
    let sign = if position.player() == Player::First { 1 } else { -1 };
    let mut moves = Vec::new();
    for made in solver.game.distinct(solver.game.moves(position, budget)?, budget)? {
        let lead = sign * i128::from(solver.margin(&made.after, budget)?);
        moves.push((made, lead));
    }
    moves.sort_by_key(|(_, lead)| -lead);
    Ok(moves)
}
