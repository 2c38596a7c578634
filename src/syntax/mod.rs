//! Text to a typed tree with spans.

pub mod tree;

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::source::Source;
use tree::{Expr, File, Formula};

/// Decodes a file's bytes, with a warning if the encoding had to be guessed.
pub fn decode(_name: &str, _bytes: &[u8]) -> Fallible<(Arc<Source>, Option<Diagnostic>)> {
    todo!()
}

/// Reads every statement that can be read, and reports each one that cannot.
pub fn parse_file(_source: &Arc<Source>) -> File {
    todo!()
}

pub fn parse_expression(_source: &Arc<Source>) -> Fallible<Expr> {
    todo!()
}

/// Reads values as they stand after `start` or `from`: `5, 3, 1`, `(7, S)`, `[1, 2]` or `5 3 1`.
pub fn parse_piles(_source: &Arc<Source>) -> Fallible<Vec<Expr>> {
    todo!()
}

/// Reads a short move, such as `+3` or `x2`.
pub fn parse_step(_source: &Arc<Source>) -> Fallible<tree::Step> {
    todo!()
}

/// Reads a puzzle's expression, such as `44/4 - √4`.
pub fn parse_formula(_source: &Arc<Source>) -> Fallible<Formula> {
    todo!()
}
