//! Which members of a family an answer or a claim speaks of.

use serde::{Serialize, Serializer};

use crate::catalogue::{Message, count, message};
use crate::judge::Coverage;

#[derive(Clone, Debug)]
pub enum Note {
    /// There is a value for each game in turn, from the one with this label.
    EachGame {
        first: String,
    },
    /// The values are those of a varied name for which a condition holds.
    WhereTrue {
        name: String,
    },
    /// So many games are over at the start.
    LeftOut {
        games: u64,
        first: String,
    },
    SearchedTo {
        name: String,
        last: i64,
    },
    /// Nothing was listed: it is proved for all.
    Proved,
}

impl Note {
    pub fn all(coverage: &Coverage) -> Vec<Note> {
        let left_out = coverage.left_out.clone().map(|(games, first)| Note::LeftOut { games, first });
        let searched = coverage.searched_to.clone().map(|(name, last)| Note::SearchedTo { name, last });
        left_out.into_iter().chain(searched).chain(coverage.is_proved.then_some(Note::Proved)).collect()
    }

    pub fn message(&self) -> Message {
        match self {
            Note::Proved => message!("proof-note"),
            Note::EachGame { first } => message!("solve-note-each-game", first),
            Note::WhereTrue { name } => message!("solve-note-where-true", name),
            Note::LeftOut { games: 1, first } => message!("solve-note-one-left-out", first),
            Note::LeftOut { games, first } => message!("solve-note-left-out", games = count(*games), first),
            Note::SearchedTo { name, last } => message!("solve-note-searched-to", name, last),
        }
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.message().serialize(serializer)
    }
}
