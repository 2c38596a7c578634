//! How large a text may be. Within these limits every walk over the tree fits a 1 MiB stack.

use std::sync::Arc;

use super::grammar::Rule;
use super::mistake::Mistake;
use super::passage::Passage;
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// Brackets, and `if`s that wait for their `else`, inside one another.
pub const MAX_NESTING: usize = 50;
/// The levels of one expression's tree. A sum has a level for each term.
pub const MAX_DEPTH: usize = 200;
/// Numbers, words and signs in a row, with no comma between them.
pub const MAX_RUN: usize = 2000;
/// Reading stops at this many errors.
pub const MAX_ERRORS: usize = 20;

/// What has been met inside one pair of brackets since the last comma.
#[derive(Clone, Copy, Default)]
struct Level {
    ifs: usize,
    run: usize,
}

/// Refuses, from the tokens alone, what the grammar could only read by deep recursion or at length.
pub fn check(passage: &Passage) -> Result<(), Diagnostic> {
    let mut outer = Vec::new();
    let mut level = Level::default();
    let mut nesting = 0;
    for token in passage.tokens {
        level.run += 1;
        match token.rule {
            Rule::opening => {
                outer.push(std::mem::take(&mut level));
                nesting += 1;
            }
            Rule::closing => {
                nesting -= level.ifs + outer.len().min(1);
                level = outer.pop().unwrap_or_default();
            }
            Rule::comma => nesting -= std::mem::take(&mut level).ifs,
            Rule::word if token.is("if") => {
                level.ifs += 1;
                nesting += 1;
            }
            Rule::word if token.is("else") && level.ifs > 0 => {
                level.ifs -= 1;
                nesting -= 1;
            }
            _ => {}
        }
        if nesting > MAX_NESTING {
            return Err(Mistake::TooNested { most: MAX_NESTING }.at(&passage.span_of(token)));
        }
        if level.run > MAX_RUN {
            return Err(Mistake::TooLong { most: MAX_DEPTH }.at(&passage.span_of(token)));
        }
    }
    Ok(())
}

/// For text that did not come through `decode`. A byte of a file may have become three.
pub fn check_size(source: &Arc<Source>) -> Result<(), Diagnostic> {
    if source.text.chars().nth(MAX_FILE_BYTES).is_some() {
        return Err(Mistake::TooMuchText { most: MAX_FILE_BYTES }.at(&Span::new(source, 0..0)));
    }
    Ok(())
}
