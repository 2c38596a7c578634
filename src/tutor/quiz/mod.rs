//! Practice questions with worked answers.
//!
//! A [`Supply`] makes questions, for a [`Round`] or for a worksheet. The games and puzzles of a [`Topic`] are
//! written as `.game` text and solved like any file, so that no answer comes from a formula.

pub mod exam;
mod marking;
mod positions;
mod question;
mod reading;
mod round;
mod supply;
mod topics;
mod tricks;
mod working;

pub use marking::{Remark, Unclear};
pub use question::{Occasion, Question, Spot, Stage, Task, Topic};
pub use round::{Event, Round, Score, XP};
pub use supply::{Subject, Supply};
pub use working::Working;
