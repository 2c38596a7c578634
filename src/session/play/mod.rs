//! `play`: a game, move by move.

mod json;
mod subject;

use std::rc::Rc;

pub use subject::Subject;

use super::Context;
use crate::failure::Fallible;
use crate::game::{Game, Move};
use crate::judge::Rulebook;
use crate::rules::Player;
use crate::syntax::tree::File;
use crate::tutor::play::{Adviser, Event, Level, Match, Opponent, Record, Review, Standing};

#[derive(Debug)]
pub struct Options {
    pub second: bool,
    pub level: Option<Level>,
    pub friend: bool,
}

/// One turn of a game.
pub struct Outcome {
    pub events: Vec<Event>,
    /// On the first turn.
    pub opening: Option<Opening>,
    pub adviser: Adviser,
    pub computer: Option<(Player, Level)>,
    pub record: Rc<Record>,
    pub standing: Standing,
}

pub struct Opening {
    pub rulebook: Rulebook,
    /// Whether play starts elsewhere than the file says.
    pub is_moved: bool,
    /// The moves of `--after`.
    pub moves: Vec<Move>,
}

impl Outcome {
    pub fn game(&self) -> &Game {
        self.adviser.game()
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|(side, _)| side == player)
    }

    /// The moves that `hint` has just named.
    pub fn hinted(&self) -> Option<&[Move]> {
        self.events
            .iter()
            .find_map(|event| if let Event::Hint(moves) = event { Some(&moves[..]) } else { None })
    }

    /// On the turn that ends the game.
    pub fn review(&self) -> Option<&Review> {
        self.events
            .iter()
            .find_map(|event| if let Event::Ended(_, review) = event { Some(review) } else { None })
    }

    pub fn is_refusal(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Refused(_)))
    }
}

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let Subject { member, adviser, rulebook, .. } = Subject::of(context, file)?;
    let next = member.start.player();
    let computer = (!options.friend).then(|| {
        let side = if options.second { next } else { next.other() };
        (side, Opponent::new(options.level.unwrap_or_default(), context.seed()))
    });
    let mut opening = Some(Opening {
        rulebook,
        is_moved: context.flags.at.is_some() || !member.opening.is_empty(),
        moves: member.opening,
    });
    let game = Match::new(adviser, member.start, computer, &context.budget)?;
    context.converse(game, move |game, events, _| Outcome {
        events,
        opening: opening.take(),
        adviser: game.adviser.clone(),
        computer: game.computer.as_ref().map(|(side, opponent)| (*side, opponent.level)),
        record: Rc::clone(&game.record),
        standing: game.standing.clone(),
    })
}
