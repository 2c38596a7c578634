//! Any text as a run of tokens.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::grammar::{self, Rule};
use super::spellings::{fold, longest};
use super::words::{KEYWORDS, STATEMENT_WORDS, among};

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// One of the alternatives of the grammar's `token`.
    pub rule: Rule,
    pub text: &'a str,
    pub start: usize,
    pub first_on_line: bool,
    /// What a word of `grammar/spellings/` stands for. The later words of a phrase may stand for nothing.
    pub english: Option<&'static str>,
    /// Whether the text gives this word to something as its name.
    pub is_declared: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether this is that word, in any case and spelling, or that sign.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text) || self.in_english().eq_ignore_ascii_case(text)
    }

    pub fn in_english(&self) -> &str {
        self.english.unwrap_or(self.text)
    }

    pub fn is_reserved(&self) -> bool {
        grammar::is(Rule::reserved, self.in_english())
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub fn statement_word(&self) -> Option<&'static str> {
        among(STATEMENT_WORDS, self.in_english())
    }
}

/// Every token but the spaces and line ends.
fn with_comments(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = cut(text).collect();
    look_up_spellings(&mut tokens);
    mark_declared(&mut tokens);
    tokens
}

fn cut(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut start = 0;
    let mut first_on_line = true;
    std::iter::from_fn(move || {
        loop {
            let pair = grammar::parse(Rule::token, &text[start..]).ok()?.next()?.into_inner().next()?;
            let (rule, text) = (pair.as_rule(), pair.as_str());
            let token = Token { rule, text, start, first_on_line, english: None, is_declared: false };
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

fn look_up_spellings(tokens: &mut [Token]) {
    let mut place = 0;
    while let Some(first) = tokens.get(place) {
        let line =
            tokens[place..].iter().take_while(|token| token.start == first.start || !token.first_on_line);
        let entry = (first.rule == Rule::word).then(|| longest(line.map(|token| token.text))).flatten();
        let words = entry.map(|entry| entry.english_words()).unwrap_or_default();
        for (token, english) in tokens[place..].iter_mut().zip(&words) {
            token.english = Some(english);
        }
        place += words.len().max(1);
    }
}

/// Finds the names by the words round them, since a statement cannot be read until they are known.
fn mark_declared(tokens: &mut [Token]) {
    let code: Vec<&Token> = tokens.iter().filter(|token| token.rule != Rule::comment).collect();
    let (mut continuation, mut opening, mut names) = (Continuation::default(), 0, FxHashSet::default());
    for (place, token) in code.iter().enumerate() {
        if token.first_on_line && !continuation.goes_on() {
            opening = place;
        }
        continuation.pass(token);
        if token.rule != Rule::word || place == opening {
            continue;
        }
        let (statement, previous) = (code[opening], code[place - 1]);
        let is_before = |words: &[&str]| code.get(place + 1).is_some_and(|next| next.is_any(words));
        let is_second = place == opening + 1 || (place == opening + 2 && previous.is(":"));
        let is_listed = is_second || previous.rule == Rule::comma;
        let declares = match statement.statement_word().unwrap_or_default() {
            _ if is_before(&["in", "from"]) && (previous.is("for") || previous.rule == Rule::comma) => true,
            "let" => {
                is_second
                    || ((is_listed || previous.is("("))
                        && code[opening..place].iter().all(|token| !token.is("=")))
            }
            "var" | "list" => is_second,
            "players" | "pick" => is_listed,
            "vary" => is_listed || previous.is_any(&["<", ">", "<=", ">=", "≤", "≥", "⩽", "⩾"]),
            "start" => is_before(&["=", "=="]),
            _ => false,
        };
        if declares && !grammar::is(Rule::reserved, token.text) {
            names.insert(fold(token.text));
        }
    }
    for token in tokens.iter_mut().filter(|token| token.rule == Rule::word && !names.is_empty()) {
        token.is_declared = names.contains(&fold(token.text));
    }
}

/// The tokens that mean something.
pub fn scan(text: &str) -> Vec<Token<'_>> {
    let mut tokens = with_comments(text);
    tokens.retain(|token| token.rule != Rule::comment);
    tokens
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
            Rule::word if token.english.is_some() && token.is_declared => TokenKind::Name,
            Rule::word if token.is("") || among(KEYWORDS, token.in_english()).is_some() => TokenKind::Keyword,
            Rule::word => TokenKind::Name,
            Rule::number => TokenKind::Number,
            Rule::quoted | Rule::unclosed_quote => TokenKind::Quoted,
            Rule::comment => TokenKind::Comment,
            Rule::stray | Rule::foreign_sign if !token.is(".") => TokenKind::Unknown,
            _ => TokenKind::Sign,
        };
        (token.bytes(), kind)
    };
    with_comments(text).into_iter().map(classify).collect()
}

/// Whether the text ends after a comma or inside brackets, so that another line must follow.
pub fn is_unfinished(text: &str) -> bool {
    let mut continuation = Continuation::default();
    cut(text).filter(|token| token.rule != Rule::comment).for_each(|token| continuation.pass(&token));
    continuation.goes_on()
}

/// Whether the text begins as a statement does, rather than as an expression or a command.
pub fn starts_statement(text: &str) -> bool {
    match &scan(text)[..] {
        [first, rest @ ..] if first.is("draw") => {
            rest.first().is_some_and(|next| next.is_any(&["if", ":", ","]))
        }
        [first, rest @ ..] if first.is("rules") => rest.iter().any(|token| token.rule == Rule::quoted),
        [_, wins, next, ..] if wins.is("wins") && next.is_any(&["if", ","]) => true,
        tokens => tokens.first().is_some_and(|first| first.statement_word().is_some()),
    }
}
