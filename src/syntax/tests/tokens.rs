//! What the REPL and the editor ask about unfinished text.

use crate::syntax::TokenKind::*;
use crate::syntax::{KEYWORDS, STATEMENT_WORDS, is_unfinished, starts_statement, tokens};

#[test]
fn highlighting() {
    let text = "Move \"a#\" if Петя ≥ 1: x = 0,\n last = $ # done\nlast \"open";
    let found: Vec<_> = tokens(text).into_iter().map(|(bytes, kind)| (&text[bytes], kind)).collect();
    let first = [
        ("Move", Statement),
        ("\"a#\"", Quoted),
        ("if", Keyword),
        ("Петя", Name),
        ("≥", Sign),
        ("1", Number),
    ];
    assert_eq!(found[..6], first);
    let last = [
        ("last", Name),
        ("=", Sign),
        ("$", Unknown),
        ("# done", Comment),
        ("last", Statement),
        ("\"open", Quoted),
    ];
    assert_eq!(found[found.len() - 6..], last);
}

#[test]
fn a_line_goes_on_after_a_comma_or_inside_brackets() {
    for text in ["moves +1,", "moves +1; # more", "start [1,\n2", "let a = ({1}"] {
        assert!(is_unfinished(text), "{text}");
    }
    for text in ["", "moves +1 # (a,", "say \"(a,\"", "start [1,\n2]", "let a = 1)"] {
        assert!(!is_unfinished(text), "{text}");
    }
}

#[test]
fn statements_are_told_from_expressions() {
    assert!(["start 0", " MOVES:+1", "draw if a", "ask"].into_iter().all(starts_statement));
    assert!(!["", "draw", "draw or First wins", "started + 1", "solve"].into_iter().any(starts_statement));
}

#[test]
fn the_word_lists_are_those_of_the_grammar() {
    let grammar = include_str!("../../../grammar/keywords.pest");
    let keywords: Vec<_> = grammar.lines().filter_map(|line| line.split('"').nth(1)).collect();
    let mut listed = [STATEMENT_WORDS, KEYWORDS].concat();
    listed.sort_unstable();
    listed.dedup();
    assert_eq!(listed, keywords);
}
