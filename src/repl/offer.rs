//! A line that has failed: the best account of its mistake, and the line to offer in its place.

use super::draft::Draft;
use super::{help, typed_source};
use crate::catalogue::message;
use crate::compile::mistakes_in_draft;
use crate::diagnostic::{Diagnostic, Fix, nearest};
use crate::failure::Failure;
use crate::session::{Context, examples, inspect};
use crate::source::Span;
use crate::syntax;
use crate::syntax::tree::{FileKind, Statement, StatementKind};

/// What is wrong with a line that is no command. `found` is what was wrong with it as it was first read.
pub fn mistakes(
    context: &mut Context,
    draft: &Draft,
    typed: &str,
    found: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let is_statement = syntax::starts_statement(typed);
    if !is_statement && let Some(slip) = slip(draft, typed) {
        return vec![slip];
    }
    let is_readable = match is_statement {
        true => !syntax::parse_file(&typed_source(typed)).diagnostics.iter().any(Diagnostic::is_error),
        false => {
            syntax::parse_expression(&typed_source(typed)).is_ok() && !is_one_unknown_word(typed, &found)
        }
    };
    if is_readable {
        return found;
    }
    // The rest of the game tells which reading is meant.
    let in_place = as_last_line(context, draft, typed);
    let is_retold = in_place.iter().any(|mistake| mistake.message.id().starts_with("told-"));
    if is_retold || mended(typed, &in_place).is_some() { in_place } else { found }
}

/// The typed text with the fixes that lie in it, if there are any.
pub fn mended(typed: &str, mistakes: &[Diagnostic]) -> Option<String> {
    let fixes: Vec<&Fix> = mistakes.iter().filter_map(|mistake| mistake.fix.as_deref()).collect();
    let lines = typed.lines().map(|line| {
        let fix = fixes.iter().find(|fix| unmended(fix).trim() == line.trim());
        fix.map_or_else(|| line.to_owned(), |fix| fix.line_text())
    });
    Some(lines.collect::<Vec<_>>().join("\n")).filter(|mended| mended != typed && !mended.trim().is_empty())
}

/// The line that a fix changes.
fn unmended(fix: &Fix) -> String {
    Fix { text: fix.span.text().into(), ..fix.clone() }.line_text()
}

fn is_one_unknown_word(typed: &str, found: &[Diagnostic]) -> bool {
    typed.chars().all(char::is_alphabetic) && found.iter().all(|mistake| mistake.fix.is_none())
}

fn as_last_line(context: &mut Context, draft: &Draft, typed: &str) -> Vec<Diagnostic> {
    let mut longer = draft.clone();
    // New moves replace the old ones, which therefore say nothing of them.
    if typed.split_whitespace().next().is_some_and(|word| syntax::spells(word, "moves")) {
        let is_moves = |statement: &&Statement| matches!(statement.kind, StatementKind::Moves { .. });
        draft.file().statements.iter().rev().filter(is_moves).for_each(|old| longer.delete(old));
    }
    let start = longer.append(typed);
    let (file, warnings) = (longer.file(), std::mem::take(&mut context.diagnostics));
    let found = match file.kind() {
        FileKind::Game => {
            context.settings().and_then(|settings| mistakes_in_draft(&file, &settings, &context.budget))
        }
        _ => inspect(context, &file).map(|()| Vec::new()),
    };
    context.diagnostics = warnings;
    let (Ok(mut found) | Err(Failure::Wrong(mut found))) = found else { return Vec::new() };
    found.retain(|each| each.is_error() && each.span().is_some_and(|span| span.bytes().start >= start));
    found
}

/// For a line whose first word is nearly that of a command or a statement, or is an example's name.
fn slip(draft: &Draft, typed: &str) -> Option<Diagnostic> {
    let word = typed.split_whitespace().next()?.trim_end_matches(':');
    let is_known = draft.text.split(|c: char| !c.is_alphanumeric()).any(|known| known == word);
    if word.chars().count() < 3 || !word.starts_with(char::is_alphabetic) || is_known {
        return None;
    }
    let (words, place) = (help::words(), Span::new(&typed_source(typed), 0..word.len()));
    let mistake = Diagnostic::error(message!("repl-unknown-word", word)).at(&place);
    match nearest(word, words.iter().map(String::as_str)) {
        Some(near) if near == word.to_lowercase() => None,
        Some(near) => Some(mistake.help(message!("repl-near", near)).fix(&place, near)),
        None => Some(mistake.help(message!("repl-load-example", name = examples::named(word)?.name))),
    }
}
