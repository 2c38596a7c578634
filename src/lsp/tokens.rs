//! Colours for a document's words.

use lsp_types::{self as lsp, SemanticTokenType as Type};

use super::document::units;
use crate::syntax::{self, TokenKind};

static TYPES: [(TokenKind, Type); 7] = [
    (TokenKind::Statement, Type::KEYWORD),
    (TokenKind::Keyword, Type::KEYWORD),
    (TokenKind::Name, Type::VARIABLE),
    (TokenKind::Number, Type::NUMBER),
    (TokenKind::Quoted, Type::STRING),
    (TokenKind::Comment, Type::COMMENT),
    (TokenKind::Sign, Type::OPERATOR),
];

fn legend() -> Vec<Type> {
    let mut types: Vec<Type> = TYPES.iter().map(|(_, each)| each.clone()).collect();
    types.dedup();
    types
}

pub fn options() -> lsp::SemanticTokensOptions {
    lsp::SemanticTokensOptions {
        legend: lsp::SemanticTokensLegend { token_types: legend(), token_modifiers: Vec::new() },
        full: Some(lsp::SemanticTokensFullOptions::Bool(true)),
        ..lsp::SemanticTokensOptions::default()
    }
}

/// Each token's place is given from the start of the one before it.
pub fn of(text: &str) -> lsp::SemanticTokens {
    let (legend, mut previous) = (legend(), 0);
    let data = syntax::tokens(text).into_iter().filter_map(|(bytes, kind)| {
        let (_, shown_as) = TYPES.iter().find(|(each, _)| *each == kind)?;
        let between = &text[std::mem::replace(&mut previous, bytes.start)..bytes.start];
        Some(lsp::SemanticToken {
            delta_line: between.matches('\n').count() as u32,
            delta_start: units(between.rsplit('\n').next()?),
            length: units(text[bytes].lines().next()?),
            token_type: legend.iter().position(|each| each == shown_as)? as u32,
            token_modifiers_bitset: 0,
        })
    });
    lsp::SemanticTokens { result_id: None, data: data.collect() }
}
