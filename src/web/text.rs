//! Text as the page's editor sees it. Places count UTF-16 units, as JavaScript's strings do.

use serde_json::{Value, json};

use super::form;
use crate::diagnostic::Diagnostic;
use crate::session::{diagnostics_of, kind_name};
use crate::source::Source;
use crate::syntax::{self, tree::StatementKind};

/// The name under which the page hands over the text of its editor.
const DRAFT: &str = "draft.game";

pub fn read(text: &str) -> Value {
    let file = syntax::parse_file(&Source::new(DRAFT, text));
    let (mut byte, mut unit) = (0, 0);
    let mut advance = |to: usize| {
        unit += units(&text[byte..to]);
        byte = to;
        unit
    };
    let tokens = syntax::tokens(text).into_iter().map(|(bytes, kind)| {
        json!({ "from": advance(bytes.start), "to": advance(bytes.end), "kind": lower_case(kind) })
    });
    let varied = file.statements.iter().flat_map(|statement| match &statement.kind {
        StatementKind::Vary(names, _) => &names[..],
        _ => &[],
    });
    json!({
        "kind": kind_name(file.kind()),
        "title": file.title(),
        "varied": varied.map(|name| name.text()).collect::<Value>(),
        "tokens": tokens.collect::<Value>(),
        "fields": form::read(text),
    })
}

pub fn decode(name: &str, bytes: &[u8]) -> Value {
    let (text, problems) = match syntax::decode(name, bytes) {
        Ok((source, warning)) => (Some(source.text.clone()), warning.into_iter().collect()),
        Err(failure) => (None, diagnostics_of(&failure)),
    };
    json!({ "text": text, "problems": problems.iter().map(problem).collect::<Value>() })
}

/// A diagnostic, with those of its places that are in the editor.
pub fn problem(diagnostic: &Diagnostic) -> Value {
    let labels = diagnostic.labels.iter().filter(|(span, _)| span.source().name == DRAFT);
    let places = labels.map(|(span, words)| {
        let from = units(&span.source().text[..span.bytes().start]);
        json!({ "from": from, "to": from + units(span.text()), "line": span.line(), "words": words.as_ref().map(|words| words.plain()).unwrap_or_default() })
    });
    json!({
        "severity": lower_case(diagnostic.severity),
        "message": diagnostic.message,
        "help": diagnostic.help.as_ref().filter(|help| !names_a_flag(&help.plain())),
        "places": places.collect::<Value>(),
    })
}

/// Advice about a flag is for the command line. The page has a control for that, or no use for it.
pub fn names_a_flag(advice: &str) -> bool {
    advice.starts_with("--") || advice.contains("`--")
}

/// The name of an enum's variant, as a class of the page.
pub fn lower_case(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn units(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}
