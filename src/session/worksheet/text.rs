//! A file's text with some of its parts changed.

use crate::session::Setting;
use crate::source::Span;
use crate::syntax::Spelling;
use crate::syntax::tree::{File, Name, Statement, StatementKind};

/// This text in place of that span.
pub type Edit = (Span, String);

/// A stretch of the file, with those of the edits that fall in it. Of two that overlap, the first is made.
pub fn edited(stretch: &Span, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|(span, _)| span.bytes().start);
    let (whole, mut rest, mut text) = (&stretch.source().text, stretch.bytes(), String::new());
    for (span, new) in edits {
        if rest.start <= span.bytes().start && span.bytes().end <= rest.end {
            text.extend([&whole[rest.start..span.bytes().start], new]);
            rest.start = span.bytes().end;
        }
    }
    text + &whole[rest]
}

/// The statement that declares a `let` or a varied name. If one is spelt just so, case matters.
pub fn declaration<'a>(file: &'a File, wanted: &str) -> Option<(&'a Name, &'a Statement)> {
    let all = || {
        file.statements.iter().flat_map(|statement| {
            let names = match &statement.kind {
                StatementKind::Let(name, _) => std::slice::from_ref(name),
                StatementKind::Vary(names, _) => names,
                _ => &[],
            };
            names.iter().map(move |name| (name, statement))
        })
    };
    let exactly = all().find(|(name, _)| name.text() == wanted);
    exactly.or_else(|| all().find(|(name, _)| name.text().to_lowercase() == wanted.to_lowercase()))
}

/// A file that needs no `--set` to be what this one is with it. Its claims were about other numbers, so they go.
pub fn with_settings(file: &File, settings: &[Setting]) -> String {
    if settings.is_empty() {
        return file.span.text().to_owned();
    }
    let value_of = |name: &Name| {
        let sets_it =
            |setting: &&Setting| declaration(file, &setting.name).is_some_and(|(found, _)| found.0 == name.0);
        settings.iter().rfind(sets_it).map(|setting| setting.value.clone())
    };
    let edits = file.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Let(name, value) => Some((value.span.clone(), value_of(name)?)),
        StatementKind::Vary(names, _) if names.iter().any(|name| value_of(name).is_some()) => {
            let all_names = names.first()?.0.to(&names.last()?.0);
            let lines = names.iter().map(|name| match value_of(name) {
                Some(value) => {
                    Spelling::of(file.span.source()).spell(&format!("vary {} in [{value}]", name.text()))
                }
                None => edited(&statement.span, &[(all_names.clone(), name.text().to_owned())]),
            });
            Some((statement.span.clone(), lines.collect::<Vec<_>>().join("\n")))
        }
        _ => None,
    });
    without_claims(file, &edits.collect::<Vec<_>>())
}

/// The rules and the questions, without the claims, answers and comments that new numbers would make untrue.
pub fn without_claims(file: &File, edits: &[Edit]) -> String {
    let kept = file.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Expect(_) | StatementKind::Strategy(_) | StatementKind::Answer { .. } => None,
        StatementKind::Ask(ask) => {
            Some(Span::new(file.span.source(), statement.span.bytes().start..ask.question.bytes().end))
        }
        _ => Some(statement.span.clone()),
    });
    kept.map(|span| edited(&span, edits)).filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}
