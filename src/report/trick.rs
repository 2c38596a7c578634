//! The outcome of `trick` in words.

use super::{Document, Report};
use crate::session::trick::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
