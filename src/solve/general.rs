//! The methods that suit any finite game, with the tables that they fill.

use super::depth_first::{self, Cycle};
use super::retrograde;
use super::table::Table;
use super::valuations::{GrundyValues, Leads, Ranks};
use super::value::Rank;
use crate::budget::Budget;
use crate::catalogue::{Message, commas, message};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Keys};
use crate::rules::{Fault, Position};

/// How many moves of a cycle a message shows.
const SHOWN_MOVES: usize = 12;

/// Every position given to it must be one that no rule has ended.
pub struct General {
    keys: Keys,
    ranks: Table<Rank>,
    leads: Table<i128>,
    grundy_values: Table<u32>,
    /// Whether a position is known to repeat, so that only retrograde analysis will do.
    pub has_cycles: bool,
}

impl General {
    pub fn new(game: &Game, budget: &Budget) -> General {
        let (ranks, leads, grundy_values) = (Table::new(budget), Table::new(budget), Table::new(budget));
        General {
            keys: Keys::new(game.layout.clone(), budget),
            ranks,
            leads,
            grundy_values,
            has_cycles: false,
        }
    }

    pub fn size(&self) -> usize {
        self.ranks.size() + self.leads.size() + self.grundy_values.size()
    }

    pub fn known_rank(&mut self, position: &Position) -> Result<Option<Rank>, Fault> {
        Ok(if self.ranks.size() == 0 { None } else { self.ranks.get(self.keys.key(position)?) })
    }

    pub fn rank(&mut self, game: &Game, position: &Position, budget: &Budget) -> Result<Rank, Fault> {
        let key = self.keys.key(position)?;
        if !self.has_cycles {
            match depth_first::search::<Ranks>(game, &mut self.keys, &mut self.ranks, key, budget)? {
                Ok(rank) => return Ok(rank),
                Err(Cycle(_)) => self.has_cycles = true,
            }
        }
        retrograde::search(game, &mut self.keys, &mut self.ranks, key, budget)
    }

    pub fn lead(&mut self, game: &Game, position: &Position, budget: &Budget) -> Result<i128, Fault> {
        let key = self.keys.key(position)?;
        depth_first::search::<Leads>(game, &mut self.keys, &mut self.leads, key, budget)?.or_else(|cycle| {
            let round = self.round(game, position, &cycle, budget)?;
            let error = Diagnostic::error(message!("method-scoring-cycle", round));
            Err(error.at(&game.rules.ending_span).help(message!("method-scoring-cycle-help")).into())
        })
    }

    /// The inner error is the moves that repeat a position.
    pub fn grundy(
        &mut self,
        game: &Game,
        position: &Position,
        budget: &Budget,
    ) -> Result<Result<u32, Message>, Fault> {
        let key = self.keys.key(position)?;
        match depth_first::search::<GrundyValues>(game, &mut self.keys, &mut self.grundy_values, key, budget)?
        {
            Ok(value) => Ok(Ok(value)),
            Err(cycle) => Ok(Err(self.round(game, position, &cycle, budget)?)),
        }
    }

    fn round(
        &mut self,
        game: &Game,
        start: &Position,
        Cycle(way): &Cycle,
        budget: &Budget,
    ) -> Result<Message, Fault> {
        let entered = way.iter().position(|key| Some(key) == way.last()).unwrap_or(0);
        let moves = game.replay(start, &way[1..], &mut self.keys, budget)?;
        let from = entered.checked_sub(1).map_or(start, |last| &moves[last].after);
        let round = moves[entered..].iter().take(SHOWN_MOVES);
        let steps = round.map(|made| {
            message!("method-round-step", label = game.describe(made), position = game.show(&made.after))
        });
        let steps = steps.reduce(|earlier, later| message!("method-round-then", earlier, later));
        let whole = moves.len() - entered <= SHOWN_MOVES;
        Ok(message!("method-round", from = game.show(from), steps = commas(steps), whole))
    }
}
