//! Why the grammar could not read a passage.

use super::grammar::{Rule, Stuck};
use super::mistake::Mistake;
use super::passage::Passage;
use crate::diagnostic::Diagnostic;

pub fn explain(passage: Passage, _rule: Rule, stuck: &Stuck) -> Diagnostic {
    let at = passage.bytes().start + stuck.at;
    let token = passage.tokens.iter().find(|token| token.end() > at).or(passage.tokens.last());
    Mistake::Unreadable.at(&token.map_or(passage.span(), |token| passage.span_of(token)))
}
