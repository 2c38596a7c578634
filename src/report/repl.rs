//! The outcome of `repl` in words.

use super::{Document, Report};
use crate::session::repl::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
