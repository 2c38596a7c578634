//! The outcome of `tree` in words.

use super::{Document, Report};
use crate::session::tree::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
