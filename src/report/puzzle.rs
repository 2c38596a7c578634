//! The outcome of `puzzle` in words.

use super::{Document, Report};
use crate::session::puzzle::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
