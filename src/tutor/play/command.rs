//! What can be typed in a game, other than a move.

use super::Level;
use crate::catalogue::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Why,
    /// Back to before the move with this number, or else to a person's last turn.
    Undo(Option<usize>),
    Moves,
    Log,
    /// The computer at this level, or else a friend.
    Against(Option<Level>),
    Draw,
    Resign,
    Help,
    Quit,
}

use Command::*;

impl Command {
    /// Those that are one word.
    pub const PLAIN: [Command; 9] = [Hint, Why, Undo(None), Moves, Log, Draw, Resign, Help, Quit];

    pub fn read(line: &str) -> Option<Command> {
        if let Some(number) = Undo(None).word().opens(line).and_then(|rest| rest.parse().ok()) {
            return Some(Undo(Some(number)));
        }
        if let Some(rest) = Against(None).word().opens(line) {
            let opponents = [Some(Level::Easy), Some(Level::Medium), Some(Level::Perfect), None];
            return opponents.into_iter().find(|&each| opponent_word(each).is_spelt(rest)).map(Against);
        }
        Command::PLAIN.into_iter().find(|command| command.word().is_spelt(line))
    }

    /// The spellings of its first word.
    pub fn word(self) -> Message {
        match self {
            Hint => message!("play-word-hint"),
            Why => message!("play-word-why"),
            Undo(_) => message!("play-word-undo"),
            Moves => message!("play-word-moves"),
            Log => message!("play-word-log"),
            Against(_) => message!("play-word-against"),
            Draw => message!("play-word-draw"),
            Resign => message!("play-word-resign"),
            Help => message!("play-word-help"),
            Quit => message!("play-word-quit"),
        }
    }
}

fn opponent_word(opponent: Option<Level>) -> Message {
    match opponent {
        Some(Level::Easy) => message!("play-word-easy"),
        Some(Level::Medium) => message!("play-word-medium"),
        Some(Level::Perfect) => message!("play-word-perfect"),
        None => message!("play-word-friend"),
    }
}
