//! A file cut into statements, each read on its own.

use std::sync::Arc;

use super::grammar::Rule;
use super::limits::MAX_ERRORS;
use super::mistake::Mistake;
use super::passage::Passage;
use super::token::{Continuation, Token, scan};
use super::tree::{File, FileKind, Statement, StatementKind};
use super::{check_size, read};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// Reads every statement that can be read, and reports each one that cannot.
pub fn parse_file(source: &Arc<Source>) -> File {
    let span = Span::whole(source);
    let mut file = File { statements: Vec::new(), unread: Vec::new(), diagnostics: Vec::new(), span };
    if let Err(error) = check_size(source) {
        file.refuse(Span::whole(source), error);
        return file;
    }
    let tokens: Vec<Token> = scan(&source.text).collect();
    let mut rest = Passage { source, tokens: &tokens };
    while let Some(first) = rest.tokens.first() {
        if file.diagnostics.len() >= MAX_ERRORS {
            file.refuse(rest.span(), Mistake::TooManyErrors.at(&rest.span_of(first)));
            break;
        }
        let (passage, result) = next_statement(rest);
        file.add(passage, result);
        rest = rest.part(passage.tokens.len()..rest.tokens.len());
    }
    file
}

/// A statement that runs over several lines and fails is cut before the first line that looks like a
/// statement itself, so that a stray comma or bracket costs one error and hides no other.
fn next_statement(rest: Passage) -> (Passage, Result<Statement, Diagnostic>) {
    let whole = rest.part(0..statement_length(rest.tokens));
    let result = read_statement(whole);
    if result.is_err()
        && let Some(cut) = (1..whole.tokens.len()).find(|&place| begins_statement(&whole.tokens[place..]))
    {
        let shorter = whole.part(0..cut);
        return (shorter, read_statement(shorter));
    }
    (whole, result)
}

fn statement_length(tokens: &[Token]) -> usize {
    let mut continuation = Continuation::default();
    for (place, token) in tokens.iter().enumerate() {
        if place > 0 && token.first_on_line && !continuation.goes_on() {
            return place;
        }
        continuation.pass(token);
    }
    tokens.len()
}

fn begins_statement(tokens: &[Token]) -> bool {
    match tokens {
        // These are common names for a `var`, and so may well begin an effect or a value.
        [first, second, ..] if first.is_any(&["last", "move", "steps", "cards", "list"]) => {
            first.first_on_line && !second.is_any(&["=", "+=", "-=", ",", "[", "]", ")"])
        }
        [first, ..] => first.first_on_line && first.statement_word().is_some(),
        [] => false,
    }
}

fn read_statement(passage: Passage) -> Result<Statement, Diagnostic> {
    let kind = read::whole(passage, Rule::statement, |reader, pair| reader.statement(pair))?;
    Ok(Statement { kind, span: passage.span() })
}

impl File {
    fn add(&mut self, passage: Passage, result: Result<Statement, Diagnostic>) {
        let is_first = self.statements.is_empty() && self.unread.is_empty();
        match result {
            Ok(statement) if is_first || !matches!(statement.kind, StatementKind::Heading(..)) => {
                self.statements.push(statement);
                return;
            }
            Ok(heading) => self.refuse(passage.span(), Mistake::LateHeading.at(&heading.span)),
            Err(error) => self.refuse(passage.span(), error),
        }
        self.keep_kind(passage);
    }

    /// A faulty heading still tells what the file is, so that the other lines are not blamed for it.
    fn keep_kind(&mut self, passage: Passage) {
        let kind = match passage.tokens.first().and_then(Token::statement_word) {
            Some("game") => FileKind::Game,
            Some("puzzle") => FileKind::Puzzle,
            Some("trick") => FileKind::Trick,
            _ => return,
        };
        if !self.statements.iter().any(|statement| matches!(statement.kind, StatementKind::Heading(..))) {
            let heading = Statement { kind: StatementKind::Heading(kind, None), span: passage.span() };
            self.statements.insert(0, heading);
        }
    }

    fn refuse(&mut self, span: Span, error: Diagnostic) {
        self.unread.push(span);
        self.diagnostics.push(error);
    }
}
