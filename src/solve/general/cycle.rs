//! Tells the moves by which a position comes round again.

use super::depth_first::Cycle;
use super::graph::Graph;
use crate::budget::Budget;
use crate::catalogue::{Message, commas, message};
use crate::game::Game;
use crate::rules::{Fault, Position};

/// How many moves of a cycle a message shows.
const SHOWN_MOVES: usize = 12;

impl Cycle {
    /// `None` in a packed graph, which knows no move by name.
    pub fn told(
        &self,
        game: &Game,
        graph: &mut Graph,
        start: &Position,
        budget: &Budget,
    ) -> Result<Option<Message>, Fault> {
        let (Cycle(way), Graph::Walked(keys)) = (self, graph) else { return Ok(None) };
        let entered = way.iter().position(|key| Some(key) == way.last()).unwrap_or(0);
        let moves = game.replay(start, &way[1..], keys, budget)?;
        let from = entered.checked_sub(1).map_or(start, |last| &moves[last].after);
        let round = moves[entered..].iter().take(SHOWN_MOVES);
        let steps = round.map(|made| {
            message!("method-round-step", label = game.describe(made), position = game.show(&made.after))
        });
        let steps = steps.reduce(|earlier, later| message!("method-round-then", earlier, later));
        let whole = moves.len() - entered <= SHOWN_MOVES;
        Ok(Some(message!("method-round", from = game.show(from), steps = commas(steps), whole)))
    }
}
