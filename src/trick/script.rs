//! What is said and done in a trick.

use crate::rules::{Change, Term};
use crate::source::Span;
use crate::syntax::tree::Rounding;

#[derive(Clone, Debug)]
pub enum Cue {
    Start(Step),
    Step(Step),
    Say(String),
    /// Said, and then any answer is waited for.
    Ask(String),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub change: Change,
    /// A list only after `to`.
    pub amount: Written,
    pub repeat: Option<Repeat>,
    /// The author's words for it. They are empty for all but the first step of a line.
    pub words: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Repeat {
    Times(Written),
    /// Tested before each round, so there may be none.
    Until(Written),
}

/// A term, and its text with numbers in place of `let` names.
#[derive(Clone, Debug)]
pub struct Written {
    pub term: Term,
    pub text: String,
    pub span: Span,
}

impl Cue {
    pub fn is_patter(&self) -> bool {
        matches!(self, Cue::Say(_) | Cue::Ask(_))
    }
}

impl Step {
    pub fn to(value: Written) -> Step {
        Step { change: Change::Become, amount: value, repeat: None, words: None }
    }

    /// `×5`, `÷2 down`, `to sum(digits(result)) until result < 10`.
    pub fn label(&self) -> String {
        let text = &self.amount.text;
        let is_negative = text.starts_with('-') && self.change != Change::Become;
        let amount = if is_negative { format!("({text})") } else { text.clone() };
        let once = match self.change {
            Change::Add => format!("+{amount}"),
            Change::Take => format!("-{amount}"),
            Change::Multiply => format!("×{amount}"),
            Change::Divide(Rounding::Exactly) => format!("÷{amount}"),
            Change::Divide(Rounding::Down) => format!("÷{amount} down"),
            Change::Divide(Rounding::Up) => format!("÷{amount} up"),
            Change::Become => format!("to {amount}"),
        };
        match &self.repeat {
            None => once,
            Some(Repeat::Times(times)) => format!("{once} {} times", times.text),
            Some(Repeat::Until(goal)) => format!("{once} until {}", goal.text),
        }
    }
}
