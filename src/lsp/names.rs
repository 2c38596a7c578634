//! The word under the cursor: what it means, where it is declared, and what could stand there.

use lsp_types::{self as lsp, CompletionItemKind as Kind};

use super::analysis::GLANCE_STEPS;
use super::document::{Document, range};
use crate::budget::Budget;
use crate::catalogue::{Language, message};
use crate::compile::Constants;
use crate::repl::declared;
use crate::repl::help::{self, Group};
use crate::rules::Names;
use crate::source::Span;
use crate::syntax::tree::{Name, Statement, StatementKind};
use crate::syntax::{self, Spelling, TokenKind, Word};

pub fn completions(document: &Document, byte: usize) -> Vec<lsp::CompletionItem> {
    let before = &document.source.text[..byte];
    let is_in_text = syntax::tokens(before).last().is_some_and(|(bytes, kind)| {
        bytes.end == byte && matches!(kind, TokenKind::Comment | TokenKind::Quoted)
    });
    if is_in_text {
        return Vec::new();
    }
    let (earlier, line) = before.rsplit_once('\n').unwrap_or(("", before));
    let begins = line.trim_start().chars().all(char::is_alphabetic) && !syntax::is_unfinished(earlier);
    let is_blank = document.file.statements.is_empty();
    let language = if is_blank { Language::in_use() } else { Spelling::of(&document.source).language() };
    let words = syntax::words(language).into_iter().filter(|word| word.begins_statement || !begins);
    let keywords =
        words.map(|word| item(word.written, Kind::KEYWORD, built_in(word.english).or_else(|| meaning(word))));
    let names = declarations(document).filter(|_| !begins);
    let names =
        names.map(|(name, statement)| item(name.text(), Kind::VARIABLE, Some(statement.span.text().into())));
    names.chain(keywords).collect()
}

pub fn definition(document: &Document, byte: usize) -> Option<lsp::Location> {
    let (word, _) = word_at(document, byte)?;
    Some(document.location(&declaration(document, &word)?.0))
}

pub fn hover(document: &Document, byte: usize) -> Option<lsp::Hover> {
    let (word, kind) = word_at(document, byte)?;
    let value = match declaration(document, &word).filter(|_| kind == TokenKind::Name) {
        Some((name, statement)) => fenced(&described(document, &name, statement)),
        None => help_on(document, &word, kind)?,
    };
    let contents = lsp::HoverContents::Markup(lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value });
    Some(lsp::Hover { contents, range: Some(range(&word)) })
}

fn item(label: &str, kind: Kind, detail: Option<String>) -> lsp::CompletionItem {
    lsp::CompletionItem { label: label.into(), kind: Some(kind), detail, ..lsp::CompletionItem::default() }
}

fn meaning(word: Word) -> Option<String> {
    let first = word.english.split(' ').next().filter(|_| word.begins_statement)?;
    help::topics().find(|topic| topic.name == first).map(|topic| topic.meaning().plain())
}

/// What a built-in name or function gives.
fn built_in(word: &str) -> Option<String> {
    let table = message!("lsp-built-ins");
    let key = table.keys().into_iter().find(|english| syntax::spells(word, english))?;
    Some(table.entry(key).plain())
}

/// A keyword in the middle of a statement is explained by the help on that statement.
fn help_on(document: &Document, word: &Span, kind: TokenKind) -> Option<String> {
    if let Some(meaning) = built_in(word.text()).filter(|_| kind != TokenKind::Statement) {
        return Some(meaning);
    }
    let opening = match kind {
        TokenKind::Statement => word.text(),
        TokenKind::Keyword => statement_at(document, word)?.span.text().split_whitespace().next()?,
        _ => return None,
    };
    let is_statement = |topic: &help::Topic| !matches!(topic.group, Group::Commands | Group::Editing);
    let named = help::topics().filter(is_statement).find(|topic| syntax::spells(opening, topic.name));
    let topic = named.or_else(|| help::about(opening).ok()?.into_iter().find(is_statement))?;
    Some(format!("{}\n\n{}", topic.meaning().plain(), fenced(&topic.examples().join("\n"))))
}

/// A constant's value, or else the statement that declares the name.
fn described(document: &Document, name: &Span, statement: &Statement) -> String {
    let value = || {
        let StatementKind::Let(_, value) = &statement.kind else { return None };
        let budget = Budget::default().trial(GLANCE_STEPS);
        let (kind, items) = Constants::of(&document.file, &[], &budget).ok()?.value(value).ok()?;
        Some(format!("{} = {}", name.text(), Names::value(kind, &items)))
    };
    let is_its_own = declared(&statement.kind).iter().any(|declared| declared.0 == *name);
    value().filter(|_| is_its_own).unwrap_or_else(|| statement.span.text().into())
}

/// The fence is longer than any run of backticks inside, so that a file's text stays text.
fn fenced(code: &str) -> String {
    let fence = "`".repeat(3 + code.matches('`').count());
    format!("{fence}numgame\n{code}\n{fence}")
}

fn word_at(document: &Document, byte: usize) -> Option<(Span, TokenKind)> {
    let mut tokens = syntax::tokens(&document.source.text).into_iter();
    let (bytes, kind) = tokens.find(|(bytes, kind)| {
        (bytes.start..=bytes.end).contains(&byte)
            && matches!(kind, TokenKind::Statement | TokenKind::Keyword | TokenKind::Name)
    })?;
    Some((Span::new(&document.source, bytes), kind))
}

fn statement_at<'a>(document: &'a Document, word: &Span) -> Option<&'a Statement> {
    document.file.statements.iter().find(|statement| statement.span.bytes().contains(&word.bytes().start))
}

fn declarations(document: &Document) -> impl Iterator<Item = (Span, &Statement)> {
    let statements = document.file.statements.iter();
    statements.flat_map(|statement| {
        let names: Vec<&Name> = match &statement.kind {
            StatementKind::Start(piles) => piles.iter().filter_map(|pile| pile.name.as_ref()).collect(),
            StatementKind::Players(first, second) => vec![first, second],
            other => declared(other).iter().collect(),
        };
        names.into_iter().map(move |name| (name.0.clone(), statement))
    })
}

fn declaration<'a>(document: &'a Document, word: &Span) -> Option<(Span, &'a Statement)> {
    let in_any_case = |(name, _): &(Span, _)| name.text().to_lowercase() == word.text().to_lowercase();
    let local = statement_at(document, word)
        .and_then(|statement| Some((bound_in(statement, word.text())?, statement)));
    local
        .or_else(|| declarations(document).find(|(name, _)| name.text() == word.text()))
        .or_else(|| declarations(document).find(in_any_case))
}

/// The `k` of a `for k in` or a `, k in` after it.
fn bound_in(statement: &Statement, name: &str) -> Option<Span> {
    let (text, start) = (statement.span.text(), statement.span.bytes().start);
    let tokens = syntax::tokens(text);
    let word = |place: usize| tokens.get(place).map_or("", |(bytes, _)| &text[bytes.clone()]);
    let first_for = (0..tokens.len()).find(|&place| syntax::spells(word(place), "for"))?;
    let place = (first_for + 1..tokens.len()).find(|&place| {
        let is_introduced = word(place - 1) == "," || syntax::spells(word(place - 1), "for");
        is_introduced
            && word(place) == name
            && ["in", "from"].iter().any(|next| syntax::spells(word(place + 1), next))
    })?;
    let bytes = &tokens[place].0;
    Some(Span::new(statement.span.source(), start + bytes.start..start + bytes.end))
}
