//! Who wins from a position, and with which moves.

use serde::Serialize;

use crate::budget::Budget;
use crate::catalogue::Message;
use crate::game::Move;
use crate::rules::{Fault, Player, Position};
use crate::solve::{Outcome, Solver};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub mover: Player,
    /// `None` for a draw.
    pub winner: Option<Player>,
    pub plies: Option<u64>,
    /// First's lead at the end of a scoring game.
    pub margin: Option<i64>,
    pub over: bool,
}

/// A move, and how the game stands after it.
#[derive(Serialize)]
pub struct Choice {
    #[serde(rename = "move")]
    pub label: String,
    pub piles: Vec<i64>,
    /// The label with its pile, where there is a choice of piles.
    #[serde(skip)]
    pub described: String,
    /// The same for people.
    #[serde(skip)]
    pub caption: Message,
    #[serde(skip)]
    pub position: String,
    #[serde(skip)]
    pub verdict: Verdict,
}

/// An outcome in JSON.
pub fn letter(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "W",
        Outcome::Loss => "L",
        Outcome::Draw => "D",
    }
}

impl Verdict {
    pub fn of(solver: &Solver, position: &Position, budget: &Budget) -> Result<Verdict, Fault> {
        let (value, mover) = (solver.value(position, budget)?, position.player());
        let margin = solver.game.rules.is_scoring().then(|| solver.margin(position, budget)).transpose()?;
        let over = solver.game.end(position, budget)?.is_some();
        Ok(Verdict { mover, winner: value.outcome.winner(mover), plies: value.plies, margin, over })
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::for_player(self.mover, self.winner)
    }

    /// The `k` of "wins in k".
    pub fn wins_in(&self) -> Option<u64> {
        self.plies.map(|plies| self.outcome().moves_in(plies))
    }

    pub fn movers_lead(&self) -> Option<i128> {
        let margin = i128::from(self.margin?);
        Some(if self.mover == Player::First { margin } else { -margin })
    }

    /// 1 or 2, or 0 for a draw.
    pub fn winner_number(&self) -> i64 {
        self.winner.map_or(0, Player::number)
    }
}

impl Choice {
    /// Every winning move, in the order of the rules.
    pub fn winning(solver: &Solver, position: &Position, budget: &Budget) -> Result<Vec<Choice>, Fault> {
        Choice::each(solver, solver.winning_moves(position, budget)?, budget)
    }

    /// The first so many moves after which the result is still this one: the same winner, and the same margin.
    pub fn keeping(
        solver: &Solver,
        position: &Position,
        result: &Verdict,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Choice>, Fault> {
        let mut after = Position::default();
        let moves = solver.game.moves_where(position, most, budget, |arrival| {
            after.copy_from(arrival.after);
            solver.game.settle(position, arrival, &mut after)?;
            let verdict = Verdict::of(solver, &after, budget)?;
            Ok((verdict.winner, verdict.margin) == (result.winner, result.margin))
        })?;
        Choice::each(solver, moves, budget)
    }

    pub fn each(solver: &Solver, moves: Vec<Move>, budget: &Budget) -> Result<Vec<Choice>, Fault> {
        let choices = moves.into_iter().map(|chosen| {
            Ok(Choice {
                verdict: Verdict::of(solver, &chosen.after, budget)?,
                described: solver.game.describe(&chosen),
                caption: solver.game.caption(&chosen),
                position: solver.game.show(&chosen.after),
                label: chosen.label,
                piles: chosen.after.piles,
            })
        });
        choices.collect()
    }
}
