//! The outcome of `worksheet` in words.

use super::{Document, Report};
use crate::session::worksheet::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
