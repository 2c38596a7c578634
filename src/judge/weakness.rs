//! What can be amiss in the design of a game.

use crate::catalogue::{message, player};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub enum Weakness {
    NeverLegal,
    NeverMet,
    OverAtStart,
    /// With the winner's name.
    WonAtOnce(String),
    /// With a position that can come back.
    Repeats(String),
    Grows,
    Unused,
    NoAnswer,
}

impl Weakness {
    pub fn at(self, span: &Span) -> Diagnostic {
        let message = match self {
            Weakness::NeverLegal => message!("design-never-legal"),
            Weakness::NeverMet => message!("design-never-met"),
            Weakness::OverAtStart => message!("design-over-at-start"),
            Weakness::WonAtOnce(winner) => message!("design-won-at-once", winner = player(winner)),
            Weakness::Repeats(position) => message!("design-repeats", position),
            Weakness::Grows => message!("design-grows"),
            Weakness::Unused => message!("design-unused", name = span.text()),
            Weakness::NoAnswer => message!("design-no-answer"),
        };
        Diagnostic::warning(message.clone()).at(span).help(message.entry("help"))
    }
}
