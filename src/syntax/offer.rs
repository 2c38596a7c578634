//! What an error says once its fix has been checked against the whole file.

use super::diagnose::model;
use super::grammar::Rule;
use super::mistake::Mistake;
use super::token::{Token, scan};
use crate::catalogue::message;
use crate::diagnostic::{Diagnostic, Fix};
use crate::source::Span;

/// With a fix that goes further than its own.
pub fn rewritten(error: Diagnostic, fix: Fix) -> Diagnostic {
    let help = Mistake::InWords { lines: fix.text.trim() }.at(&fix.span).help;
    Diagnostic { help, fix: Some(Box::new(fix)), ..error }
}

/// With a model of the statement in place of a fix that would not do.
pub fn withdrawn(error: Diagnostic, statement: &Span) -> Diagnostic {
    let word = scan(statement.text()).first().and_then(Token::statement_word).unwrap_or_default();
    Diagnostic { fix: None, ..error }
        .help(message!("syntax-follow-model", example = model(Rule::statement, word)))
}
