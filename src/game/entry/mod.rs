//! Reads a move as a person types it: `+3`, the new total `11`, `×2 on b`, `left`, `both 3` or `(7, 32)`.

mod reading;
mod sample;
mod sequence;

use rustc_hash::FxHashSet;

use super::{Game, Keys, Move};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::rules::{Fault, Position};
use crate::source::Span;
use reading::Reading;
pub use sample::Sample;

/// How many moves a message lists.
const LISTED: usize = 12;

#[derive(Clone, Debug)]
pub enum EntryMistake {
    GameOver,
    NotLegal(Sample),
    /// With the moves that fit, which lead to different positions.
    Ambiguous(Vec<Move>),
}

impl Game {
    /// The legal move that an entry names.
    pub fn find_move(
        &self,
        position: &Position,
        text: &str,
        budget: &Budget,
    ) -> Result<Result<Move, EntryMistake>, Fault> {
        let reading = Reading::of(text, self, position);
        let fit = |chosen: &Move| reading.fit(self, position, chosen);
        let amounts = reading.amounts(position);
        let mut fits = self.moves_trying(position, &amounts, budget, |chosen| fit(chosen).is_some())?;
        let best = fits.iter().map(fit).max();
        fits.retain(|chosen| Some(fit(chosen)) == best);
        let mut fits = self.distinct(fits, budget)?;
        if fits.len() > 1 {
            fits.truncate(LISTED);
            return Ok(Err(EntryMistake::Ambiguous(fits)));
        }
        if let Some(chosen) = fits.pop() {
            return Ok(Ok(chosen));
        }
        let legal = self.sample(position, LISTED, &[], budget)?;
        Ok(Err(if legal.moves.is_empty() { EntryMistake::GameOver } else { EntryMistake::NotLegal(legal) }))
    }

    /// One move for each position reached.
    pub fn distinct(&self, moves: Vec<Move>, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let (mut keys, mut seen) = (Keys::new(self.layout.clone(), budget), FxHashSet::default());
        let mut kept = Vec::new();
        for chosen in moves {
            if seen.insert((keys.key(&chosen.after)?, chosen.score)) {
                kept.push(chosen);
            }
        }
        Ok(kept)
    }

    /// Plays the moves of `--after`, parted by commas, or by spaces before a sign.
    pub fn play_out(&self, start: &Position, moves: &Span, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let mut played: Vec<Move> = Vec::new();
        for entry in sequence::entries(moves) {
            let here = played.last().map_or(start, |last| &last.after);
            let found = self.find_move(here, entry.text(), budget)?;
            played.push(found.map_err(|mistake| mistake.diagnostic(self, here, &entry))?);
        }
        Ok(played)
    }
}

impl EntryMistake {
    pub fn diagnostic(&self, game: &Game, position: &Position, entry: &Span) -> Diagnostic {
        let (text, here) = (entry.text(), game.show(position));
        let list = |moves: &[Move]| {
            moves.iter().map(|chosen| format!("`{}`", game.describe(chosen))).collect::<Vec<_>>().join(", ")
        };
        let (message, help) = match self {
            EntryMistake::GameOver => (
                format!("The game is over at {here}, so `{text}` cannot be played."),
                "Leave it out.".to_owned(),
            ),
            EntryMistake::NotLegal(Sample { moves, is_all }) => (
                format!("`{text}` is not a legal move at {here}."),
                format!("The legal moves are {}{}.", list(moves), if *is_all { "" } else { " and more" }),
            ),
            EntryMistake::Ambiguous(fits) => (
                format!("`{text}` could be more than one move at {here}."),
                if fits.windows(2).all(|pair| game.describe(&pair[0]) == game.describe(&pair[1])) {
                    let mut ends: Vec<_> =
                        fits.iter().map(|chosen| format!("`{}`", game.show(&chosen.after))).collect();
                    ends.dedup();
                    match ends.len() {
                        1 => "Give these moves names of their own in the file.".to_owned(),
                        _ => format!("Say what it leaves: {}.", ends.join(", ")),
                    }
                } else {
                    format!("Say which: {}.", list(fits))
                },
            ),
        };
        Diagnostic::error(message).at(entry).help(help)
    }
}
