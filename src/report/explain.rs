//! The outcome of `explain` in words.

use super::{Document, Report};
use crate::session::explain::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
