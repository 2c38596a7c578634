//! The outcome of `graph` in words.

use super::{Document, Report};
use crate::session::graph::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        Document::new()
    }
}
