//! Play and quiz as state machines: a line in, events out.

pub mod play;
pub mod puzzle;
pub mod quiz;
pub mod trick;

use crate::budget::Budget;
use crate::failure::Fallible;

/// An exchange with the user that goes on for several lines. Each call gets a fresh budget.
pub trait Dialogue {
    /// Something that happened, as data. `report` puts it into words.
    type Event;

    /// What happens before the user's first line.
    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Self::Event>>;

    /// Takes a line, trimmed. After a failure the dialogue goes on, so a failure should change nothing.
    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Self::Event>>;

    /// The user has typed `quit`, or the input has ended. Nothing is called after this.
    fn leave(&mut self) -> Vec<Self::Event>;

    fn prompt(&self) -> Prompt;

    fn is_over(&self) -> bool;

    /// Whether this line, said just after the end, is still for it to hear.
    fn is_reopened_by(&self, _line: &str) -> bool {
        false
    }

    /// What to ask just after the end, if some line would reopen it.
    fn afterword(&self) -> Option<Afterword> {
        None
    }
}

pub struct Afterword {
    pub prompt: Prompt,
    /// Whether it is worth keeping a person waiting for.
    pub is_pressing: bool,
}

/// What a dialogue is waiting for.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// A word or two to stand before the cursor, such as `your move`.
    pub label: String,
    /// Lines that would make sense now: Tab completes them, and a page makes buttons of them.
    pub choices: Vec<String>,
}
