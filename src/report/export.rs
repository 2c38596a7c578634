//! The program of `export`, on standard output or in a file.

use super::{Document, Output, Report};
use crate::session::export::Outcome;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        if self.output.is_none() {
            document.verbatim(self.program.to_string());
        }
        document
    }

    fn files(&self) -> Vec<Output> {
        let written = |path| Output { path, contents: self.program.to_string().into() };
        self.output.clone().map(written).into_iter().collect()
    }
}
