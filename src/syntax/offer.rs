//! What an error says once its fix has been checked against the whole file.

use super::diagnose::{VERBS, model};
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

/// The words of a statement that cannot be read, which it may well declare: `N = 21`, `vray S in 1..9`.
pub fn likely_names(statement: &Span) -> Vec<String> {
    let tokens = scan(statement.text());
    let names_players = tokens.first().is_some_and(|first| first.is("players"));
    let is_given_values =
        |place: usize| tokens.get(place + 1).is_some_and(|next| next.is_any(&["=", "in", "from", "≤", "<="]));
    let names = tokens
        .iter()
        .enumerate()
        .filter(|&(place, token)| names_players || token.is_declared || is_given_values(place));
    names.map(|(_, token)| token.text.to_lowercase()).collect()
}

/// Whether a line begins as the start, the moves or the target do.
pub fn opens_a_rule(line: &str) -> bool {
    scan(line).first().is_some_and(|first| first.is_any(&["start", "moves", "target"]) || first.is_any(VERBS))
}
