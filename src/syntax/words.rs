//! The words of the language, for completion, highlighting and suggestions.

use super::spellings::entries;
use crate::catalogue::Language;

/// The words that can begin a statement.
pub const STATEMENT_WORDS: &[&str] = &[
    "game", "puzzle", "trick", "players", "let", "vary", "start", "var", "moves", "move", "require", "never",
    "win", "lose", "draw", "target", "last", "highest", "ask", "expect", "strategy", "use", "allow", "no",
    "whole", "at", "make", "answer", "pick", "steps", "say", "secret", "cards", "list", "rules", "jump",
    "add", "take", "multiply", "divide", "double", "triple",
];

/// The words that have a meaning further on in a statement.
pub const KEYWORDS: &[&str] = &[
    "add",
    "all",
    "and",
    "any",
    "brackets",
    "by",
    "could",
    "count",
    "decimal",
    "digits",
    "div",
    "divide",
    "double",
    "down",
    "each",
    "else",
    "exactly",
    "expect",
    "factorial",
    "for",
    "from",
    "if",
    "impossible",
    "in",
    "join",
    "landmarks",
    "least",
    "loses",
    "max",
    "min",
    "mod",
    "move",
    "moves",
    "multiply",
    "negate",
    "negatives",
    "none",
    "not",
    "of",
    "on",
    "once",
    "one",
    "operation",
    "opponent",
    "or",
    "order",
    "own",
    "pass",
    "possible",
    "product",
    "reach",
    "recurring",
    "repeat",
    "reveals",
    "score",
    "some",
    "sqrt",
    "steps",
    "sum",
    "take",
    "then",
    "times",
    "to",
    "triple",
    "until",
    "up",
    "when",
    "where",
    "win",
    "winning",
    "wins",
    "within",
];

/// The one of `words` that `typed` spells, in any case.
pub fn among(words: &[&'static str], typed: &str) -> Option<&'static str> {
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(typed))
}

pub fn is_keyword(word: &str) -> bool {
    among(STATEMENT_WORDS, word).or_else(|| among(KEYWORDS, word)).is_some()
}

/// A keyword, a phrase of them or a built-in name, as a language spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub written: &'static str,
    pub english: &'static str,
    pub begins_statement: bool,
}

/// Every keyword and built-in name, in the one spelling of each that we offer.
pub fn words(language: Language) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    // English has no table of its own words, and each other table has them all.
    let is_english = language == Language::ENGLISH;
    for entry in entries().filter(|entry| is_english || entry.language == language) {
        let (english, first_word) = (entry.english, entry.english.split(' ').next().unwrap_or_default());
        if words.iter().all(|word| word.english != english) {
            let written = if is_english { english } else { entry.written };
            words.push(Word { written, english, begins_statement: STATEMENT_WORDS.contains(&first_word) });
        }
    }
    words
}
