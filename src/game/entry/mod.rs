//! Reads a move as a person types it: `+3`, the new total `11`, `×2 on b`, `left`, `both 3` or `(7, 32)`.

mod reading;
mod sample;
mod sequence;

use rustc_hash::FxHashSet;

use super::{Game, Keys, Move};
use crate::budget::Budget;
use crate::catalogue::{commas, message};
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
        let quoted = |text: String| message!("entry-quoted", text);
        let labels = |moves: &[Move]| commas(moves.iter().map(|chosen| quoted(game.describe(chosen))));
        let (message, help) = match self {
            EntryMistake::GameOver => {
                (message!("entry-game-over", text, here), message!("entry-game-over-help"))
            }
            EntryMistake::NotLegal(Sample { moves, is_all }) => (
                message!("entry-not-legal", text, here),
                message!("entry-not-legal-help", moves = labels(moves), all = *is_all),
            ),
            EntryMistake::Ambiguous(fits) => {
                let mut ends: Vec<String> = fits.iter().map(|chosen| game.show(&chosen.after)).collect();
                ends.dedup();
                let help = if fits.windows(2).any(|pair| game.describe(&pair[0]) != game.describe(&pair[1])) {
                    message!("entry-say-which", moves = labels(fits))
                } else if ends.len() > 1 {
                    message!("entry-say-what-is-left", positions = commas(ends.into_iter().map(quoted)))
                } else {
                    message!("entry-name-the-moves")
                };
                (message!("entry-ambiguous", text, here), help)
            }
        };
        Diagnostic::error(message).at(entry).help(help)
    }
}
