//! The statements that a kind of file can have, from the REPL's help.

use crate::catalogue::message;
use crate::repl::help::{Group, topics};
use crate::report::{Document, Text, code, html};
use crate::syntax;

pub fn html(kind: &str) -> String {
    let groups: &[Group] = match kind {
        "puzzle" => &[Group::Puzzles],
        "trick" => &[Group::Tricks],
        _ => &[Group::Rules, Group::Questions],
    };
    let mut document = Document::new();
    for topic in topics().filter(|topic| groups.contains(&topic.group)) {
        if topic.examples().iter().all(|example| syntax::starts_statement(example)) {
            document.paragraph(topic.meaning()).preformatted::<Text>(topic.examples().iter().map(code));
        }
    }
    html::fragment(document.paragraph(message!("topics-keys")))
}
