//! What is known of a position and its moves: everything in a solved game, and what can be seen ahead in another.

use std::rc::Rc;

use super::foresight::{self, Foresight};
use crate::budget::Budget;
use crate::explain::{self, Reason};
use crate::game::{Game, Move, Mover};
use crate::rules::{Fault, Player, Position, attempt};
use crate::solve::{Outcome, Solver};

/// The steps given to one question about a game that has not been solved.
const THOUGHT: u64 = 25_000_000;
/// In such a game, the solver is not asked about a position with this many moves.
const WIDE: usize = 20_000;

/// How the game ends from a position, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Known {
        /// `None` is a draw.
        winner: Option<Player>,
        plies: Option<u64>,
        /// First's lead at the end of a scoring game.
        margin: Option<i64>,
    },
    /// Nothing was settled by looking so many plies ahead.
    Unknown { seen: u64 },
}

impl Prospect {
    pub fn outcome_for(self, player: Player) -> Option<Outcome> {
        match self {
            Prospect::Known { winner, .. } => Some(Outcome::for_player(player, winner)),
            Prospect::Unknown { .. } => None,
        }
    }

    /// The player's lead at the end of a scoring game.
    pub fn lead_for(self, player: Player) -> Option<i128> {
        let Prospect::Known { margin: Some(margin), .. } = self else { return None };
        Some(if player == Player::First { margin.into() } else { -i128::from(margin) })
    }

    /// The `k` of "wins in k".
    pub fn moves(self, to_move: Player) -> Option<u64> {
        let Prospect::Known { winner, plies, .. } = self else { return None };
        Some(Outcome::for_player(to_move, winner).moves_in(plies?))
    }
}

#[derive(Clone)]
pub struct Adviser {
    solver: Rc<Solver>,
    /// The steps given to one question, where not every position can be solved.
    patience: Option<u64>,
}

impl Adviser {
    /// `is_solved` says that the solver has valued the start.
    pub fn new(solver: &Rc<Solver>, is_solved: bool) -> Adviser {
        Adviser {
            solver: Rc::clone(solver),
            patience: (!is_solved || solver.is_partial()).then_some(THOUGHT),
        }
    }

    /// One that gives up sooner, to be asked about so many positions.
    pub fn hasty(&self, positions: usize) -> Adviser {
        Adviser { patience: self.patience.map(|steps| steps / positions.max(1) as u64), ..self.clone() }
    }

    pub fn game(&self) -> &Game {
        &self.solver.game
    }

    /// Whether it knows every position.
    pub fn is_perfect(&self) -> bool {
        self.patience.is_none()
    }

    pub fn prospect(&self, position: &Position, budget: &Budget) -> Result<Prospect, Fault> {
        let solved = self.trying(position, budget, |budget| {
            let (value, solver) = (self.solver.value(position, budget)?, &self.solver);
            let margin =
                self.game().rules.is_scoring().then(|| solver.margin(position, budget)).transpose()?;
            Ok(Prospect::Known {
                winner: value.outcome.winner(position.player()),
                plies: value.plies,
                margin,
            })
        })?;
        solved.map_or_else(|| Ok(self.foresee(position, budget)?.prospect), Ok)
    }

    /// At most so many of the best moves: the quickest wins, or the longest resistance. None once the game is over.
    pub fn best_moves(&self, position: &Position, most: usize, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let solved =
            self.if_solved(position, budget, |budget| self.solver.best_moves(position, most, budget))?;
        let mut moves = solved.map_or_else(|| self.foresee(position, budget).map(|seen| seen.moves), Ok)?;
        moves.truncate(most);
        Ok(moves)
    }

    /// Why the position is won, lost or drawn, if the solver can tell.
    pub fn reason(&self, position: &Position, budget: &Budget) -> Result<Option<Reason>, Fault> {
        self.if_solved(position, budget, |budget| explain::reason(&self.solver, position, budget))
    }

    /// Work on a position that the solver can value gets more patience, so that a proved win is not lost.
    fn if_solved<T>(
        &self,
        position: &Position,
        budget: &Budget,
        work: impl FnOnce(&Budget) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        match self.trying(position, budget, |budget| self.solver.outcome(position, budget))? {
            Some(_) => Adviser { patience: self.patience.map(|steps| 10 * steps), ..self.clone() }
                .trying(position, budget, work),
            None => Ok(None),
        }
    }

    fn foresee(&self, position: &Position, budget: &Budget) -> Result<Foresight, Fault> {
        foresight::look_ahead(self.game(), position, self.patience.unwrap_or(THOUGHT), budget)
    }

    /// `None` if the work is more than its patience allows.
    fn trying<T>(
        &self,
        position: &Position,
        budget: &Budget,
        work: impl FnOnce(&Budget) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let Some(steps) = self.patience else { return work(budget).map(Some) };
        let if_narrow = |trial: &Budget| self.is_narrow(position, trial)?.then(|| work(trial)).transpose();
        Ok(attempt(budget, steps, if_narrow)?.flatten())
    }

    /// Whether the solver could go through the moves of a position at all.
    fn is_narrow(&self, position: &Position, budget: &Budget) -> Result<bool, Fault> {
        let (mut mover, mut moves) = (Mover::new(self.game(), budget), 0);
        Ok(mover.verdict(position)?.is_some()
            || mover.each(position, |_| {
                moves += 1;
                Ok(moves < WIDE)
            })?)
    }
}
