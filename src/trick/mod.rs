//! Mind-reading tricks: what they give, what they reveal, and proofs of both.
//!
//! [`Trick::read`] makes one from a file. Its `script` is what is said and done, and its `cards` are its lists.

mod cards;
mod keys;
mod linear;
mod mistake;
mod notation;
mod pick;
mod polynomial;
mod prove;
mod read;
mod region;
mod rename;
mod reveal;
mod run;
mod scope;
mod survey;
mod symbolic;
#[cfg(test)]
mod tests;
mod verdict;

pub use cards::Cards;
pub use linear::{Reading, Recipe};
pub use pick::Pick;
pub use polynomial::Polynomial;
pub use read::Typed;
pub use reveal::Guess;
pub use run::{Remainder, Trace};
pub use survey::{Gives, Survey};
pub use verdict::{Doubt, Flaw, Method, Verdict};

use crate::rules::{Change, Term};
use crate::source::Span;
use crate::syntax::tree::Rounding;

const MAX_PICKS: usize = 20;

/// In its terms the picks are the first locals, and `result` is the next.
#[derive(Clone, Debug)]
pub struct Trick {
    pub title: Option<String>,
    /// None in a trick that is only patter.
    pub picks: Vec<Pick>,
    /// It begins with the start, unless the trick has cards or no pick.
    pub script: Vec<Line>,
    pub cards: Option<Cards>,
    pub claims: Vec<(Span, Claim)>,
}

#[derive(Clone, Debug)]
pub enum Line {
    Start(Step),
    Step(Step),
    Say(String),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub change: Change,
    pub amount: Term,
    /// The amount as it was written, with numbers in place of `let` names.
    pub written: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Claim {
    /// The condition holds for every pick that the filter keeps.
    Always { condition: Term, filter: Option<Term> },
    /// The result determines the picks in these places.
    Reveals(Vec<usize>),
}

impl Trick {
    /// The start, and then each step.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.script.iter().filter_map(|line| match line {
            Line::Start(step) | Line::Step(step) => Some(step),
            Line::Say(_) => None,
        })
    }

    /// The local that holds `result`.
    pub fn result_slot(&self) -> usize {
        self.picks.len()
    }
}

impl Step {
    /// `×5`, `÷2 down`, `to sum(digits(result))`.
    pub fn label(&self) -> String {
        let amount = if self.written.starts_with('-') && self.change != Change::Become {
            format!("({})", self.written)
        } else {
            self.written.clone()
        };
        match self.change {
            Change::Add => format!("+{amount}"),
            Change::Take => format!("-{amount}"),
            Change::Multiply => format!("×{amount}"),
            Change::Divide(Rounding::Exactly) => format!("÷{amount}"),
            Change::Divide(Rounding::Down) => format!("÷{amount} down"),
            Change::Divide(Rounding::Up) => format!("÷{amount} up"),
            Change::Become => format!("to {amount}"),
        }
    }
}
