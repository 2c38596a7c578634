//! Outcomes as words and pictures.
//!
//! Each kind of outcome implements [`Report`] in the file named after its command. The [`Document`] that
//! it gives is drawn by [`Terminal`] or by [`html`].

pub mod diagnostic;
mod document;
pub mod html;
pub mod picture;
mod spreadsheet;
mod terminal;
pub mod words;

pub mod check;
pub mod claims;
pub mod examples;
pub mod explain;
pub mod export;
pub mod graph;
pub mod help;
pub mod mark;
pub mod play;
pub mod puzzle;
pub mod quiz;
pub mod repl;
pub mod rules;
pub mod solve;
pub mod special;
pub mod table;
pub mod tree;
pub mod trick;
pub mod worksheet;

use std::path::PathBuf;

pub(crate) use crate::catalogue::text::text;
pub use crate::catalogue::text::{
    Style, Text, bad, code, doubt, draw, faint, good, harmless, loss, strong, win,
};
pub use document::{Align, Block, Document, Table};
pub use terminal::Terminal;

use crate::failure::Failure;
use crate::session::{self, Outcome};

pub trait Report {
    fn document(&self) -> Document;

    /// What `-o` and its kin asked for. Whoever writes a file says so: the document should not.
    fn files(&self) -> Vec<Output> {
        Vec::new()
    }
}

/// A file to be written.
pub struct Output {
    pub path: PathBuf,
    pub contents: Vec<u8>,
}

impl Report for Outcome {
    fn document(&self) -> Document {
        session::with_each_outcome!(self, inner => inner.document())
    }

    fn files(&self) -> Vec<Output> {
        session::with_each_outcome!(self, inner => inner.files())
    }
}

/// A failure is shown by its diagnostics.
impl Report for Failure {
    fn document(&self) -> Document {
        Document::new()
    }
}
