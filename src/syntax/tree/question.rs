//! Questions, claims and strategies.

use super::{Expr, Name, ShortMove};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Ask {
    pub label: Option<String>,
    pub what: What,
    pub members: Members,
    /// Empty for `expect none`. Pairs are tuples.
    pub expected: Option<Vec<Expr>>,
    /// From the word after the label to the word before `expect`.
    pub question: Span,
}

#[derive(Clone, Debug)]
pub enum What {
    /// The expression may be a tuple.
    All(Expr),
    /// `min E`, or `min 2 E` with how many.
    Min(usize, Expr),
    Max(usize, Expr),
    MinAndMax(Expr),
    Sum(Expr),
    Product(Expr),
    Count(Option<Expr>),
    /// `each E`, or a bare `E`.
    Each(Expr),
}

/// `[from PILES] [where C]`.
#[derive(Clone, Debug, Default)]
pub struct Members {
    pub from: Option<FromPiles>,
    pub filter: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct FromPiles {
    /// Outer round brackets are dropped, as in `start`.
    pub piles: Vec<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Condition(Expr, Members),
    /// Empty for `none`. A leading `+` is dropped. `expect winning moves = […]` is a `Condition`.
    WinningMoves(Vec<Expr>, Members),
    /// `expect winning moves "left", "name 11"`.
    WinningLabels(Vec<String>, Members),
    Landmarks(Vec<Expr>, Members),
    Possible(Vec<Expr>),
    Impossible(Vec<Expr>),
    Reveals(Vec<Expr>, Members),
}

#[derive(Clone, Debug)]
pub struct Strategy {
    pub name: Option<String>,
    pub player: Name,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Move(ShortMove),
    Reach(Expr),
}
