//! The outcome of `table` in words.

use super::{Document, Report};
use crate::session::table::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
