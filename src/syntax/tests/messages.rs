//! What is said about each kind of mistake.

use std::fmt::Write;

use super::file;

/// Each line is a wrong file, with `⏎` for its line ends.
const MISTAKES: &str = include_str!("mistakes.txt");

#[test]
fn every_mistake_has_a_place_and_a_fix() {
    let mut transcript = String::new();
    let mut accepted = Vec::new();
    for mistake in MISTAKES.lines() {
        let file = file(&mistake.replace('⏎', "\n"));
        if file.diagnostics.is_empty() {
            accepted.push(mistake);
        }
        assert_eq!(file.diagnostics.len(), file.unread.len());
        writeln!(transcript, "{mistake}").unwrap();
        for error in &file.diagnostics {
            let (span, fix) = (error.span().unwrap(), error.help.as_ref().unwrap().plain());
            let place = format!("{}:{} {span:?}", span.line(), span.column());
            writeln!(transcript, "    {place} {}\n    {fix}", error.message.plain()).unwrap();
        }
    }
    insta::assert_snapshot!(transcript);
    assert!(accepted.is_empty(), "these were accepted: {accepted:?}");
}
