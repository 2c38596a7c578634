//! The game language as `docs/language.md` states it, done in the plainest way. It shares only the parser with
//! the product: it walks the tree, lists every position, and merges none.

mod expression;
mod graph;
mod questions;
mod rules;

pub use graph::{Graph, Outcome};
pub use questions::Family;
pub use rules::{Game, Position};

/// A rule failed, a question has no answer, or there are too many positions. Such a game is not compared.
#[derive(Clone, Copy, Debug)]
pub struct Unanswered;

pub type Answered<T> = Result<T, Unanswered>;

fn need<T>(value: Option<T>) -> Answered<T> {
    value.ok_or(Unanswered)
}
