//! Text to a typed tree with spans.
//!
//! `decode` makes text of bytes, `token` cuts it up and `cutter` finds where each statement ends. The grammar
//! then matches the `translation` of one statement at a time: `read` builds the tree of a match, and `diagnose` explains a failure.

mod cutter;
mod decode;
mod diagnose;
mod draft;
mod file;
mod grammar;
mod limits;
mod mistake;
mod offer;
mod passage;
mod ranges;
mod read;
mod spelling;
mod spellings;
#[cfg(test)]
mod tests;
mod token;
mod told;
mod translation;
pub mod tree;
mod words;

use std::sync::Arc;

pub use decode::decode;
pub use file::parse_file;
pub use limits::{MAX_DEPTH, MAX_FILE_BYTES};
pub use offer::{likely_names, opens_a_rule, rewritten, withdrawn};
pub use spelling::Spelling;
pub use spellings::{spellings, spells};
pub use token::{TokenKind, is_unfinished, starts_statement, tokens};
pub use told::Retelling;
#[cfg(test)]
pub use words::{KEYWORDS, STATEMENT_WORDS};
pub use words::{Word, words};

use crate::failure::Fallible;
use crate::source::Source;
use grammar::{Pair, Rule};
use passage::Passage;
use read::{Read, Reader};
use tree::{Expr, Formula, Step};

pub fn parse_expression(source: &Arc<Source>) -> Fallible<Expr> {
    parse_alone(source, Rule::lone_expression, |reader, pair| reader.expression(pair))
}

/// Reads values as they stand after `start` or `from`: `5, 3, 1`, `(7, S)`, `[1, 2]` or `5 3 1`.
pub fn parse_piles(source: &Arc<Source>) -> Fallible<Vec<Expr>> {
    parse_alone(source, Rule::lone_piles, |reader, pair| reader.piles(&pair))
}

/// Reads a short move, such as `+3` or `x2`.
pub fn parse_step(source: &Arc<Source>) -> Fallible<Step> {
    parse_alone(source, Rule::lone_step, |reader, pair| reader.step(&pair))
}

/// Reads a puzzle's expression, such as `44/4 - √4`.
pub fn parse_formula(source: &Arc<Source>) -> Fallible<Formula> {
    parse_alone(source, Rule::lone_formula, |reader, pair| reader.formula(pair))
}

fn parse_alone<T>(source: &Arc<Source>, rule: Rule, build: fn(&Reader, Pair) -> Read<T>) -> Fallible<T> {
    limits::check_size(source)?;
    let tokens = token::scan(&source.text);
    let spelling = &Spelling::of_tokens(&tokens);
    Ok(read::whole(Passage { source, tokens: &tokens, spelling }, rule, build)?)
}
