//! The outcome of `quiz` in words.

use super::{Document, Report};
use crate::session::quiz::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
