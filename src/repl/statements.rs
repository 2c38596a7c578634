//! A statement typed into the REPL: a rule changes the draft, and a question is answered at once.

use std::ops::Range;

use super::draft::{Addition, Draft, is_question};
use super::{Change, Outcome};
use crate::compile::mistakes_in_draft;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::session::{Context, game, inspect, judge};
use crate::syntax::tree::{File, FileKind, Statement, StatementKind};
use crate::syntax::{TokenKind, tokens};

/// After a failure the draft is not to be kept.
pub fn enter(context: &mut Context, draft: &mut Draft, new: &Statement, also: bool) -> Fallible<Outcome> {
    if is_question(new) {
        return question(context, draft, new, also);
    }
    let before = draft.file();
    let mut change = Change::default();
    if matches!(new.kind, StatementKind::Heading(kind, _) if kind != before.kind()) {
        change.began_again = !before.statements.is_empty();
        *draft = Draft::default();
    }
    let was_whole = !draft.is_empty() && mistakes(context, &rules_of(&before))?.is_empty();
    context.diagnostics.clear();
    let Addition { place, replaced } = draft.add(new, also);
    change.replaced = replaced;

    context.flags.settings.clone_from(&draft.settings);
    let file = draft.file();
    let found = mistakes(context, &rules_of(&file))?;
    context.diagnostics.retain(|warning| lies_in(warning, &place));
    let is_new_name = |mistake: &&Diagnostic| lies_in(mistake, &place) && is_about_a_name(mistake);
    let new_names: Vec<Diagnostic> = found.iter().filter(is_new_name).cloned().collect();
    let mut wrong = for_certain(context, &rules_of(&file), &found)?;
    wrong.extend(new_names.iter().filter(|_| was_whole).cloned());
    if !wrong.is_empty() {
        return Err(Failure::Wrong(wrong));
    }
    if found.is_empty() && file.statements.iter().any(is_question) {
        change.set_aside = set_aside_stale_questions(context, draft, &file, &place)?;
    }
    change.undefined = new_names.iter().filter_map(|name| Some(name.span()?.text().to_string())).collect();
    Ok(Outcome::Changed(change))
}

/// Fails if the file is wrong, but not if it only lacks a statement.
pub fn admit(context: &mut Context, file: &File) -> Fallible<()> {
    let found = mistakes(context, file)?;
    let mut wrong = for_certain(context, file, &found)?;
    wrong.extend(found.into_iter().filter(is_about_a_name));
    if wrong.is_empty() { Ok(()) } else { Err(Failure::Wrong(wrong)) }
}

/// The file without its questions and claims.
pub fn rules_of(file: &File) -> File {
    let mut rules = file.clone();
    rules.statements.retain(|statement| !is_question(statement));
    rules
}

fn question(context: &mut Context, draft: &mut Draft, new: &Statement, also: bool) -> Fallible<Outcome> {
    let place = draft.add(new, also).place;
    let mut file = draft.file();
    file.statements
        .retain(|statement| !is_question(statement) || statement.span.bytes().start == place.start);
    let outcome = match file.kind() {
        FileKind::Game => {
            let (answers, claims) = game::questions(context, &file)?;
            Outcome::Answered { answers, claims }
        }
        _ => Outcome::Answered { answers: Vec::new(), claims: judge(context, &file)?.claims },
    };
    context.diagnostics.retain(|warning| lies_in(warning, &place));
    Ok(outcome)
}

/// An old question must not stand in the way of a new rule.
fn set_aside_stale_questions(
    context: &mut Context,
    draft: &mut Draft,
    file: &File,
    place: &Range<usize>,
) -> Fallible<Vec<String>> {
    let found = mistakes(context, file)?;
    context.diagnostics.retain(|warning| lies_in(warning, place));
    let is_stale = |old: &&Statement| found.iter().any(|mistake| lies_in(mistake, &old.span.bytes()));
    let stale: Vec<&Statement> =
        file.statements.iter().filter(|old| is_question(old)).filter(is_stale).collect();
    draft.set_aside(&stale);
    Ok(stale.iter().map(|old| old.span.text().to_string()).collect())
}

fn mistakes(context: &mut Context, file: &File) -> Fallible<Vec<Diagnostic>> {
    match inspect(context, file) {
        Err(Failure::Wrong(found)) => Ok(found.into_iter().filter(Diagnostic::is_error).collect()),
        other => other.map(|()| Vec::new()),
    }
}

/// Those of a file's mistakes that no further statement could put right.
fn for_certain(context: &Context, file: &File, found: &[Diagnostic]) -> Fallible<Vec<Diagnostic>> {
    if file.kind() == FileKind::Game && !found.is_empty() {
        let found = mistakes_in_draft(file, &context.settings()?, &context.budget)?;
        return Ok(found.into_iter().filter(Diagnostic::is_error).collect());
    }
    Ok(found.iter().filter(|mistake| !is_gap(mistake, file) && !is_about_a_name(mistake)).cloned().collect())
}

/// Whether it says that a statement is missing. Such an error points at the heading, if anywhere.
fn is_gap(mistake: &Diagnostic, file: &File) -> bool {
    let heading = file.statements.first().map(|heading| &heading.span);
    mistake.span().is_none_or(|span| span.text().is_empty() || *span == file.span || Some(span) == heading)
}

/// Whether it points at one name, in the middle of a statement.
fn is_about_a_name(mistake: &Diagnostic) -> bool {
    mistake
        .span()
        .is_some_and(|span| span.column() > 1 && matches!(tokens(span.text())[..], [(_, TokenKind::Name)]))
}

fn lies_in(diagnostic: &Diagnostic, place: &Range<usize>) -> bool {
    diagnostic.span().is_some_and(|span| place.contains(&span.bytes().start))
}
