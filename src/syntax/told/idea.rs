//! What a word or phrase of a told game stands for, in any language.

use serde::Deserialize;

use crate::syntax::tree::Comparison;

/// The tables in `grammar/phrases/` name these.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Idea {
    /// A word that changes nothing.
    Nothing,
    Unknown,
    /// A number, a name of the file, or something in brackets.
    Value(String),
    /// The rest of the line, when it is a condition in the language already.
    Condition(String),
    /// By a name that the file gives.
    Player(String),
    FirstPlayer,
    SecondPlayer,

    Start,
    Moves,
    Target,
    Things,
    Pile,
    /// Any one of several, as a move chooses it.
    OnePile,
    Total,

    Plus,
    Minus,
    Add,
    Take,
    Increase,
    Decrease,
    Times,
    Divide,
    Halve,
    Pass,
    Any,
    Once,
    Each,
    Down,
    Up,

    To,
    From,
    AtMost,
    AtLeast,
    Above,
    Below,
    OrMore,
    OrLess,
    Exactly,
    Even,
    Odd,
    Prime,
    Multiple,

    Comma,
    FullStop,
    Or,
    And,
    Also,
    Not,
    If,

    Reach,
    Go,
    Jump,
    Win,
    Lose,
    Draw,
    Last,
    First,
    Repeat,
    Opponent,
    Own,

    Chance,
    ExtraTurn,
    ThirdPlayer,
    Text,
    Fraction,
}

impl Idea {
    pub fn comparison(&self) -> Option<Comparison> {
        Some(match self {
            Idea::Exactly => Comparison::Equal,
            Idea::AtLeast | Idea::OrMore => Comparison::AtLeast,
            Idea::AtMost | Idea::OrLess => Comparison::AtMost,
            Idea::Above => Comparison::Greater,
            Idea::Below => Comparison::Less,
            _ => return None,
        })
    }

    /// As a rule would name the player.
    pub fn player(&self) -> Option<&str> {
        match self {
            Idea::Player(name) => Some(name),
            Idea::FirstPlayer => Some("First"),
            Idea::SecondPlayer => Some("Second"),
            _ => None,
        }
    }
}

/// The ideas but for those that mean nothing in one kind of sentence.
pub fn without(ideas: &[Idea], idle: &[Idea]) -> Vec<Idea> {
    ideas.iter().filter(|idea| !idle.contains(idea)).cloned().collect()
}

pub fn has_any(ideas: &[Idea], wanted: &[Idea]) -> bool {
    ideas.iter().any(|idea| wanted.contains(idea))
}
