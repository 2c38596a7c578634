//! Mind-reading tricks: what they give, what they reveal, and proofs of both.
//!
//! | To | See |
//! |---|---|
//! | Make a [`Trick`] from a file | `read`, with `pick`, `script` and `cards` for its parts |
//! | Perform it on a pick | `run` |
//! | Settle a claim | `prove` and `reveal`, which try `symbolic` algebra on each `region`, and then the picks |
//! | Say what it gives, whatever is claimed | `survey` |

mod cards;
mod judgement;
mod keys;
mod limits;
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
mod script;
mod survey;
mod symbolic;
#[cfg(test)]
mod tests;

pub use cards::Cards;
pub use judgement::{Counterexample, Judgement, Labels, Method};
pub use linear::{Reading, Recipe};
pub use pick::{Pick, Told};
pub use polynomial::Polynomial;
pub use read::Typed;
pub use reveal::Guess;
pub use run::{Doubt, Remainder, Trace, Value};
pub use script::{Cue, Repeat, Step, Written};
pub use survey::{Gives, Survey};

use crate::rules::Term;
use crate::source::Span;

/// In its terms the picks are the first locals, and `result` is the next.
#[derive(Clone, Debug, Default)]
pub struct Trick {
    pub title: Option<String>,
    /// None in a trick that is only patter.
    pub picks: Vec<Pick>,
    /// What the picks must meet: each `where`, and each range that uses an earlier pick.
    /// One that is told with its pick has no text.
    pub conditions: Vec<Written>,
    /// The smallest pick that meets them.
    first: Vec<i64>,
    /// It begins with the start, unless the trick has cards or no pick.
    pub script: Vec<Cue>,
    pub cards: Option<Cards>,
    /// The author's own account of why it works.
    pub secret: Vec<String>,
    pub claims: Vec<(Span, Claim)>,
}

/// Each is about the picks that its filter keeps.
#[derive(Clone, Debug)]
pub enum Claim {
    Always {
        condition: Term,
        filter: Option<Term>,
    },
    /// The result determines these values.
    Reveals {
        secrets: Vec<Written>,
        filter: Option<Term>,
    },
}

impl Trick {
    /// The start, and then each step.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.script.iter().filter_map(|cue| match cue {
            Cue::Start(step) | Cue::Step(step) => Some(step),
            Cue::Say(_) | Cue::Ask(_) => None,
        })
    }

    pub fn gives_a_list(&self) -> bool {
        self.steps().last().is_some_and(|step| step.amount.term.has_items())
    }

    /// The local that holds `result`, or the last number on the way to a result that is a list.
    pub fn result_slot(&self) -> usize {
        self.picks.len()
    }
}
