//! Practice questions with worked answers.
//!
//! A [`Supply`] makes questions, for a [`Round`] or for a worksheet. The games and puzzles of a [`Topic`] are
//! written as `.game` text and solved like any file, so that no answer comes from a formula.

pub mod asks;
pub mod exam;
mod expected;
mod marking;
mod positions;
mod question;
mod reading;
mod round;
mod supply;
mod told;
mod topics;
mod tricks;
mod working;

pub use expected::Expected;
pub use marking::{Mark, Marker, Remark, Unclear};
pub use question::{GameFile, Occasion, PuzzleFile, Question, Situation, Task, Topic, parse};
pub use round::{Event, Round, Score, XP};
pub use supply::{Subject, Supply};
pub use working::Working;
