//! The outcome of `solve` in words.

use super::{Document, Report};
use crate::session::solve::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}

pub fn values(_answer: &crate::session::solve::Answer) -> Document {
    Document::new()
}
