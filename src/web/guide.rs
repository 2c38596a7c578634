//! The statements that a kind of file can have, from the REPL's help.

use crate::repl::help::{Group, TOPICS};
use crate::report::{Document, Text, code, html, quoted};
use crate::syntax;

pub fn html(kind: &str) -> String {
    let groups: &[Group] = match kind {
        "puzzle" => &[Group::Puzzles],
        "trick" => &[Group::Tricks],
        _ => &[Group::Rules, Group::Questions],
    };
    let mut document = Document::new();
    for topic in TOPICS.iter().filter(|topic| groups.contains(&topic.group)) {
        if topic.examples.iter().all(|example| syntax::starts_statement(example)) {
            document.paragraph(quoted(topic.meaning)).preformatted::<Text>(topic.examples.iter().map(code));
        }
    }
    html::fragment(document.paragraph(quoted("Type `*` for ×, `/` for ÷ and `>=` for ≥.")))
}
