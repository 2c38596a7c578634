//! The outcome of `check` in words.

use super::{Document, Report};
use crate::session::check::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
