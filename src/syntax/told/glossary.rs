//! The words of a line as ideas, by the tables in `grammar/phrases/`.

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::idea::Idea;
use crate::syntax::grammar::{self, Rule};
use crate::syntax::passage::Passage;
use crate::syntax::spellings::{fold, rows};
use crate::syntax::token::Token;
use crate::syntax::translation::try_text;

const TABLES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

struct Phrase {
    words: Vec<&'static str>,
    ideas: Vec<Idea>,
}

static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let rows = TABLES.iter().flat_map(|(_, table)| rows(table));
    let phrases = rows.flat_map(|(key, phrases)| {
        let ideas: Vec<Idea> = key.split(' ').map(idea_named).collect();
        phrases.map(move |phrase| Phrase { words: phrase.split(' ').collect(), ideas: ideas.clone() })
    });
    phrases.collect()
});

fn idea_named(name: &str) -> Idea {
    if is_number(name) {
        return Idea::Value(name.into());
    }
    Idea::deserialize(StrDeserializer::<Error>::new(name)).unwrap_or(Idea::Unknown)
}

const SIGNS: [(Rule, Idea); 11] = [
    (Rule::plus, Idea::Plus),
    (Rule::minus, Idea::Minus),
    (Rule::times, Idea::Times),
    (Rule::divide, Idea::Divide),
    (Rule::dots, Idea::To),
    (Rule::equal, Idea::Exactly),
    (Rule::at_least, Idea::AtLeast),
    (Rule::at_most, Idea::AtMost),
    (Rule::greater, Idea::Above),
    (Rule::less, Idea::Below),
    (Rule::comma, Idea::Comma),
];

pub struct Glossary<'a> {
    pub players: &'a [String],
    /// Whether a condition that is in the language already is kept as it is.
    pub keeps_conditions: bool,
}

impl Glossary<'_> {
    pub fn ideas(&self, line: Passage) -> Vec<Idea> {
        let (words, mut ideas, mut place) = (words_of(line.tokens), Vec::new(), 0);
        while let Some((at, _)) = words.get(place) {
            let (found, length) = self.next(line.part(*at..line.tokens.len()), &words[place..]);
            ideas.extend(found);
            place += length;
            let rest =
                line.part(words.get(place).map_or(line.tokens.len(), |word| word.0)..line.tokens.len());
            if self.keeps_conditions && ideas.last() == Some(&Idea::If) && is_condition(rest) {
                ideas.push(Idea::Condition(rest.text().into()));
                break;
            }
        }
        ideas.retain(|idea| *idea != Idea::Nothing);
        ideas
    }

    /// The ideas that the rest of a line begins with, and how many of its words they take.
    fn next(&self, rest: Passage, words: &[(usize, String)]) -> (Vec<Idea>, usize) {
        let token = &rest.tokens[0];
        let value = |text: &str| Idea::Value(text.into());
        if let Some(player) = self.players.iter().find(|player| fold(player) == words[0].1) {
            return (vec![Idea::Player(player.clone())], 1);
        }
        if token.is_declared && token.statement_word().is_none() {
            return (vec![value(token.text)], 1);
        }
        if let Some(phrase) = longest_phrase(words) {
            return (phrase.ideas.clone(), phrase.words.len());
        }
        let is_x = |letter: char| grammar::is(Rule::letter_x, letter.encode_utf8(&mut [0; 4]));
        let factor =
            token.text.strip_prefix(is_x).or(token.text.strip_suffix(is_x)).filter(|rest| is_number(rest));
        let idea = match (token.rule, token.text) {
            _ if let Some(factor) = factor => return (vec![Idea::Times, value(factor)], 1),
            (Rule::number, text) if is_number(text) => value(text),
            // `O` is a slip for 0, and `I` is a word.
            (Rule::word, text) if text.len() == 1 && text != fold(text) && !"OI".contains(text) => {
                value(text)
            }
            (Rule::word, "O" | "o" | "О" | "о") => value("0"),
            (_, ";" | ".") => Idea::FullStop,
            (_, ":")
                if rest.tokens.get(1).is_some_and(|next| next.start == token.end())
                    && !self.follows_a_word(rest) =>
            {
                Idea::Divide
            }
            (_, ":" | "!" | "?" | "(" | ")" | "[" | "]" | "{" | "}") => Idea::Nothing,
            (_, text) => SIGNS
                .iter()
                .find(|(rule, _)| grammar::is(*rule, text))
                .map_or(Idea::Unknown, |sign| sign.1.clone()),
        };
        (vec![idea], 1)
    }

    /// As the colon of `moves:2` does, unlike that of `moves :2`.
    fn follows_a_word(&self, rest: Passage) -> bool {
        rest.source.text[..rest.bytes().start].ends_with(char::is_alphabetic)
    }
}

/// Each token's place and folded text. `can't` is one word, without its apostrophe.
fn words_of(tokens: &[Token]) -> Vec<(usize, String)> {
    let (mut words, mut is_joined): (Vec<(usize, String)>, bool) = (Vec::new(), false);
    for (place, token) in tokens.iter().enumerate() {
        match words.last_mut() {
            Some(_) if token.is_any(&["'", "’"]) => {}
            Some((_, word)) if is_joined && token.rule == Rule::word => *word += &fold(token.text),
            _ => words.push((place, fold(token.text))),
        }
        is_joined = token.is_any(&["'", "’"]);
    }
    words
}

fn longest_phrase(words: &[(usize, String)]) -> Option<&'static Phrase> {
    let fits = |pattern: &str, word: &str| {
        pattern
            .strip_suffix('*')
            .map_or(pattern == word, |stem| word.starts_with(stem) && word.chars().all(char::is_alphabetic))
    };
    let fitting = PHRASES.iter().filter(|phrase| {
        phrase.words.len() <= words.len()
            && phrase.words.iter().zip(words).all(|(pattern, word)| fits(pattern, &word.1))
    });
    fitting.max_by_key(|phrase| (phrase.words.len(), phrase.words.concat().replace('*', "").len()))
}

fn is_number(text: &str) -> bool {
    text.parse::<i64>().is_ok_and(|number| number.to_string() == text)
}

fn is_condition(rest: Passage) -> bool {
    rest.tokens.len() > 2 && try_text(Rule::lone_expression, rest.text()).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_is_folded_and_has_one_known_meaning() {
        for (place, phrase) in PHRASES.iter().enumerate() {
            assert!(!phrase.ideas.contains(&Idea::Unknown), "{:?}", phrase.words);
            assert!(phrase.words.iter().all(|word| fold(word) == *word), "{:?}", phrase.words);
            assert!(PHRASES[..place].iter().all(|other| other.words != phrase.words), "{:?}", phrase.words);
        }
    }
}
