//! The tokens of one statement, or of one value given by itself.

use std::ops::Range;
use std::sync::Arc;

use super::grammar::Rule;
use super::spelling::Spelling;
use super::token::Token;
use super::translation::Translation;
use crate::source::{Source, Span};

#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub source: &'a Arc<Source>,
    pub tokens: &'a [Token<'a>],
    pub spelling: &'a Spelling,
}

impl<'a> Passage<'a> {
    pub fn bytes(&self) -> Range<usize> {
        match (self.tokens.first(), self.tokens.last()) {
            (Some(first), Some(last)) => first.start..last.end(),
            _ => 0..0,
        }
    }

    pub fn text(&self) -> &'a str {
        &self.source.text[self.bytes()]
    }

    pub fn span(&self) -> Span {
        Span::new(self.source, self.bytes())
    }

    pub fn span_of(&self, token: &Token) -> Span {
        Span::new(self.source, token.bytes())
    }

    /// Some of the tokens, by their places.
    pub fn part(&self, places: Range<usize>) -> Passage<'a> {
        Passage { tokens: self.tokens.get(places).unwrap_or_default(), ..*self }
    }

    pub fn spell(&self, english: &str) -> String {
        self.spelling.spell(english)
    }

    pub fn translated(&self, rule: Rule) -> Translation {
        Translation::of(rule, self.text(), self.bytes().start, self.tokens)
    }
}
