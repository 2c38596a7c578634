//! A whole file: its statements, its errors and its heading.

use std::sync::Arc;

use super::cutter::Cutter;
use super::limits::{MAX_ERRORS, check_size};
use super::mistake::Mistake;
use super::passage::Passage;
use super::ranges::Ranges;
use super::spelling::Spelling;
use super::token::{Token, scan};
use super::tree::{File, FileKind, Statement, StatementKind};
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
    let tokens = scan(&source.text);
    let spelling = &Spelling::of_tokens(&tokens);
    let mut cutter = Cutter::new(&tokens);
    let mut rest = Passage { source, tokens: &tokens, spelling };
    while let Some(first) = rest.tokens.first() {
        if file.diagnostics.len() >= MAX_ERRORS {
            file.refuse(rest.span(), Mistake::TooManyErrors { most: MAX_ERRORS }.at(&rest.span_of(first)));
            break;
        }
        let (passage, result) = cutter.next_statement(rest);
        file.add(passage, result);
        rest = rest.part(passage.tokens.len()..rest.tokens.len());
    }
    file.join_ranges(spelling);
    file
}

impl File {
    fn add(&mut self, passage: Passage, result: Result<Statement, Diagnostic>) {
        // A line before it that could not be read may well be no statement at all.
        let is_first = self.statements.is_empty();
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

    fn join_ranges(&mut self, spelling: &Spelling) {
        let mut ranges = Ranges::new(&self.statements, spelling);
        for mut statement in std::mem::take(&mut self.statements) {
            match ranges.join(&mut statement.kind) {
                Ok(()) => self.statements.push(statement),
                Err(error) => self.refuse(statement.span, error),
            }
        }
        self.diagnostics.extend(ranges.warnings);
    }

    fn refuse(&mut self, span: Span, error: Diagnostic) {
        self.unread.push(span);
        self.diagnostics.push(error);
    }
}
