//! The tokens of one statement, or of one value given by itself.

use std::ops::Range;
use std::sync::Arc;

use pest::iterators::Pairs;

use super::grammar::{self, Rule};
use super::token::Token;
use super::{diagnose, limits};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub source: &'a Arc<Source>,
    pub tokens: &'a [Token<'a>],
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
        Passage { source: self.source, tokens: self.tokens.get(places).unwrap_or_default() }
    }

    /// Matches the whole passage against a rule, or says what is wrong with it.
    pub fn parse(&self, rule: Rule) -> Result<Pairs<'a, Rule>, Diagnostic> {
        limits::check(self)?;
        grammar::parse(rule, self.text()).map_err(|stuck| diagnose::explain(*self, rule, &stuck))
    }
}
