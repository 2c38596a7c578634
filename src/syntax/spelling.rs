//! The language of a file's keywords, so that a line which is offered to it can be written in the same.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::grammar::Rule;
use super::spellings::{Entry, entries, fold, longest};
use super::token::{Token, scan};
use crate::catalogue::Language;
use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Spelling {
    language: Language,
    /// The file's own names, folded. They are never translated, and no translation may clash with one.
    names: FxHashSet<String>,
}

impl Spelling {
    /// By the first words of most of its statements.
    pub fn of(source: &Source) -> Spelling {
        Spelling::of_tokens(&scan(&source.text))
    }

    /// For a file that is yet to be written.
    pub fn in_language(language: Language) -> Spelling {
        Spelling { language, names: FxHashSet::default() }
    }

    pub(super) fn of_tokens(tokens: &[Token]) -> Spelling {
        let openings = tokens.iter().enumerate().filter(|(_, token)| token.first_on_line);
        let languages = openings.filter_map(|(place, token)| {
            let entry = token.english.and_then(|_| longest(tokens[place..].iter().map(|token| token.text)));
            token.statement_word().map(|_| entry.map_or(Language::ENGLISH, |entry| entry.language))
        });
        let mut languages: Vec<Language> = languages.collect();
        if languages.is_empty() {
            // A game that is all told in words shows its language by its letters.
            let letter = tokens
                .iter()
                .find(|token| token.rule == Rule::word)
                .and_then(|word| fold(word.text).chars().next());
            let entry = letter.and_then(|letter| {
                entries().find(|entry| !letter.is_ascii() && entry.written.contains(letter))
            });
            languages.extend(entry.map(|entry| entry.language));
        }
        let votes = |language: &Language| Reverse(languages.iter().filter(|each| *each == language).count());
        let language = Language::ALL.iter().copied().min_by_key(votes).unwrap_or(Language::ENGLISH);
        let names = tokens.iter().filter(|token| token.is_declared).map(|token| fold(token.text));
        Spelling { language, names: names.collect() }
    }

    /// Each token of a text but the comments, with what it is in English. The rest of a phrase may be nothing.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn in_english(text: &str) -> Vec<(std::ops::Range<usize>, String)> {
        scan(text).iter().map(|token| (token.bytes(), token.in_english().to_owned())).collect()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub(super) fn declares(&self, word: &str) -> bool {
        self.names.contains(&fold(word))
    }

    /// Lines in English keywords, as this file would have them.
    pub fn spell(&self, english: &str) -> String {
        if self.language == Language::ENGLISH {
            return english.to_owned();
        }
        let tokens = scan(english);
        let (mut spelt, mut copied, mut place) = (String::new(), 0, 0);
        while place < tokens.len() {
            let Some((entry, length)) = self.entry_for(&tokens, place) else {
                place += 1;
                continue;
            };
            spelt += &english[copied..tokens[place].start];
            spelt += entry.written;
            place += length;
            copied = tokens[place - 1].end();
        }
        spelt + &english[copied..]
    }

    /// The entry for the longest phrase that begins at a place, and how many tokens that phrase has.
    fn entry_for(&self, tokens: &[Token], place: usize) -> Option<(&'static Entry, usize)> {
        let is_own = |word: &str| {
            self.declares(word) || tokens.iter().any(|token| token.is_declared && token.is(word))
        };
        let is_word = |token: &Token, word: &str| token.rule == Rule::word && token.is(word);
        // A statement's first word is never taken for a name.
        let opens =
            tokens[place].first_on_line && tokens[place].statement_word().is_some() && tokens.len() > 1;
        let fitting = entries().filter(|entry| entry.language == self.language).filter_map(|entry| {
            let length = entry.english.split(' ').count();
            let mut pairs = tokens.get(place..place + length)?.iter().zip(entry.english.split(' '));
            let fits = pairs.all(|(token, word)| is_word(token, word) && (opens || !is_own(token.text)));
            (fits && (opens || !entry.written.split(' ').any(is_own))).then_some((entry, length))
        });
        fitting.min_by_key(|&(_, length)| Reverse(length))
    }
}
