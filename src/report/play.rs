//! The outcome of `play` in words.

use super::{Document, Report};
use crate::session::play::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
