//! Which moves win, and which are best.

use super::solver::Solver;
use super::value::Outcome;
use crate::budget::Budget;
use crate::game::{Game, Move};
use crate::rules::{Fault, Position};

impl Solver {
    /// Every move that wins for the player who makes it, in the order of the rules.
    pub fn winning_moves(&self, position: &Position, budget: &Budget) -> Result<Vec<Move>, Fault> {
        if self.outcome(position, budget)? != Outcome::Win {
            return Ok(Vec::new());
        }
        self.winning_moves_to(position, usize::MAX, budget, |after| {
            Ok(self.outcome(after, budget)? == Outcome::Loss)
        })
    }

    /// Up to `most` equally good moves: the quickest wins, else draws, else the longest resistance, or those with the
    /// best margin. Where the game's length is not known, all that keep the outcome are as good as each other.
    pub fn best_moves(&self, position: &Position, most: usize, budget: &Budget) -> Result<Vec<Move>, Fault> {
        if self.game.rules.is_scoring() {
            let margin = self.margin(position, budget)?;
            return self.moves_to(&self.game, position, most, budget, |after| {
                Ok(self.margin(after, budget)? == margin)
            });
        }
        let value = self.value(position, budget)?;
        let is_best = |after: &Position| match (value.outcome, value.plies) {
            (Outcome::Win, Some(plies)) => {
                self.ends_within(after, Outcome::Loss, plies.saturating_sub(1), budget)
            }
            (Outcome::Win, None) => Ok(self.outcome(after, budget)? == Outcome::Loss),
            (Outcome::Draw, _) => Ok(self.outcome(after, budget)? == Outcome::Draw),
            (Outcome::Loss, Some(plies @ 2..)) => {
                Ok(!self.ends_within(after, Outcome::Win, plies - 2, budget)?)
            }
            (Outcome::Loss, _) => Ok(true),
        };
        match value.outcome {
            Outcome::Win => self.winning_moves_to(position, most, budget, is_best),
            _ => self.moves_to(&self.game, position, most, budget, is_best),
        }
    }

    /// Only a winning move may be `wanted`.
    fn winning_moves_to(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
        wanted: impl Fn(&Position) -> Result<bool, Fault>,
    ) -> Result<Vec<Move>, Fault> {
        let narrowed = self.first(|method| method.narrowed(self, position, budget))?;
        self.moves_to(narrowed.as_ref().unwrap_or(&self.game), position, most, budget, wanted)
    }

    fn moves_to(
        &self,
        game: &Game,
        position: &Position,
        most: usize,
        budget: &Budget,
        wanted: impl Fn(&Position) -> Result<bool, Fault>,
    ) -> Result<Vec<Move>, Fault> {
        let mut after = Position::default();
        game.moves_where(position, most, budget, |arrival| {
            after.copy_from(arrival.after);
            game.settle(position, arrival, &mut after)?;
            budget.spend(20)?;
            wanted(&after)
        })
    }
}
