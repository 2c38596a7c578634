//! Any text as a run of tokens.

use std::ops::Range;

use super::grammar::{self, Rule};
use super::words::{KEYWORDS, STATEMENT_WORDS, among};

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// One of the alternatives of the grammar's `token`.
    pub rule: Rule,
    pub text: &'a str,
    pub start: usize,
    pub first_on_line: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether this is that word, in any case, or that sign.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub fn statement_word(&self) -> Option<&'static str> {
        among(STATEMENT_WORDS, self.text)
    }
}

/// Every token but the spaces and line ends.
fn with_comments(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut start = 0;
    let mut first_on_line = true;
    std::iter::from_fn(move || {
        loop {
            let pair = grammar::parse(Rule::token, &text[start..]).ok()?.next()?.into_inner().next()?;
            let token = Token { rule: pair.as_rule(), text: pair.as_str(), start, first_on_line };
            start = token.end();
            match token.rule {
                Rule::spaces => {}
                Rule::line_end => first_on_line = true,
                _ => {
                    first_on_line = false;
                    return Some(token);
                }
            }
        }
    })
}

/// The tokens that mean something.
pub fn scan(text: &str) -> impl Iterator<Item = Token<'_>> {
    with_comments(text).filter(|token| token.rule != Rule::comment)
}

/// Tells, token by token, whether a statement must go on past the end of its line.
#[derive(Default)]
pub struct Continuation {
    open_brackets: usize,
    after_comma: bool,
}

impl Continuation {
    pub fn pass(&mut self, token: &Token) {
        match token.rule {
            Rule::opening => self.open_brackets += 1,
            Rule::closing => self.open_brackets = self.open_brackets.saturating_sub(1),
            _ => {}
        }
        self.after_comma = token.rule == Rule::comma;
    }

    pub fn in_brackets(&self) -> bool {
        self.open_brackets > 0
    }

    pub fn goes_on(&self) -> bool {
        self.in_brackets() || self.after_comma
    }
}

/// What a stretch of text is, for highlighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// The first word of a statement.
    Statement,
    Keyword,
    Name,
    Number,
    /// Text in quotes, closed or not.
    Quoted,
    /// A sign, bracket or comma.
    Sign,
    Comment,
    /// No part of the language.
    Unknown,
}

/// The byte ranges of everything but the spaces, in order. Any text will do.
pub fn tokens(text: &str) -> Vec<(Range<usize>, TokenKind)> {
    let mut continuation = Continuation::default();
    let classify = |token: Token| {
        let begins = token.first_on_line && !continuation.goes_on();
        if token.rule != Rule::comment {
            continuation.pass(&token);
        }
        let kind = match token.rule {
            Rule::word if begins && token.statement_word().is_some() => TokenKind::Statement,
            Rule::word if among(KEYWORDS, token.text).is_some() => TokenKind::Keyword,
            Rule::word => TokenKind::Name,
            Rule::number => TokenKind::Number,
            Rule::quoted | Rule::unclosed_quote => TokenKind::Quoted,
            Rule::comment => TokenKind::Comment,
            Rule::stray | Rule::foreign_sign if !token.is(".") => TokenKind::Unknown,
            _ => TokenKind::Sign,
        };
        (token.bytes(), kind)
    };
    with_comments(text).map(classify).collect()
}

/// Whether the text ends after a comma or inside brackets, so that another line must follow.
pub fn is_unfinished(text: &str) -> bool {
    let mut continuation = Continuation::default();
    scan(text).for_each(|token| continuation.pass(&token));
    continuation.goes_on()
}

/// Whether the text begins as a statement does, rather than as an expression or a command.
pub fn starts_statement(text: &str) -> bool {
    let mut tokens = scan(text);
    match tokens.next().and_then(|token| token.statement_word()) {
        Some("draw") => tokens.next().is_some_and(|next| next.is_any(&["if", ":"])),
        word => word.is_some(),
    }
}
