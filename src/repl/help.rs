//! What `help` knows: every command and statement. Their words and examples are in `locales/*/topics.ftl`.

use std::cmp::Reverse;

use super::line::command_words;
use crate::catalogue::{Language, Message, message};
use crate::diagnostic::{Diagnostic, nearest};
use crate::syntax;

/// Endings are ignored only in words longer than this.
const SHORTEST_STEM: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Rules,
    Puzzles,
    Tricks,
    Questions,
    Commands,
    Editing,
}

/// Each topic is named after its keyword or command.
const TOPICS: [(Group, &str); 6] = [
    (
        Group::Rules,
        "game rules start moves target last players let vary var move jump require negatives never win highest",
    ),
    (Group::Questions, "ask expect strategy expressions"),
    (
        Group::Commands,
        "solve table explain play check tree graph find quiz worksheet mark export special examples new completions flags",
    ),
    (Group::Editing, "load reload save show also delete set undo reset help quit"),
    (Group::Puzzles, "puzzle use allow no whole at make answer"),
    (Group::Tricks, "trick pick steps say secret cards list"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    pub group: Group,
    pub name: &'static str,
}

impl Topic {
    pub fn meaning(self) -> Message {
        message!("topics-meanings").entry(self.name)
    }

    /// In the language in use. The first stands in the overview.
    pub fn examples(self) -> Vec<String> {
        message!("topics-examples").entry(self.name).plain().split(" | ").map(String::from).collect()
    }

    /// The word that is offered for it, in the language in use.
    pub fn word(self) -> String {
        if Language::in_use() == Language::ENGLISH {
            return self.name.into();
        }
        let keywords = syntax::words(Language::in_use());
        let keyword = keywords.iter().find(|word| word.english.split(' ').next() == Some(self.name));
        match (command_words(self.name), keyword) {
            (Some(command), _) => command.spelling(),
            (None, Some(keyword)) => keyword.written.into(),
            (None, None) => self.everyday_words().spelling(),
        }
    }

    fn everyday_words(self) -> Message {
        message!("topics-words").entry(self.name)
    }

    /// How well it answers some words. Its own name counts for most, and then the longest phrase, where
    /// the very words count for more than one letter.
    fn fit(self, asked: &[String]) -> usize {
        let in_each_language = |words: &dyn Fn() -> String| {
            Language::ALL.iter().map(|language| language.during(words)).collect::<Vec<_>>().join(",")
        };
        let commands =
            in_each_language(&|| command_words(self.name).map(|all| all.plain()).unwrap_or_default());
        let names = [commands, in_each_language(&|| self.word())].join(",");
        if names.split(',').any(|name| words_of(name) == asked) {
            return usize::MAX;
        }
        let everyday = in_each_language(&|| self.everyday_words().plain());
        let phrases = names.split(',').chain(everyday.split(',')).map(words_of);
        let is_asked = |word: &String| asked.iter().any(|typed| have_one_stem(typed, word));
        let found = phrases.filter(|phrase| !phrase.is_empty() && phrase.iter().all(is_asked));
        let is_exact = |phrase: &[String]| phrase.iter().all(|word| asked.contains(word));
        found
            .map(|phrase| phrase.concat().chars().count() + 2 * usize::from(is_exact(&phrase)))
            .max()
            .unwrap_or(0)
    }
}

pub fn topics() -> impl Iterator<Item = Topic> {
    TOPICS.iter().flat_map(|&(group, names)| names.split(' ').map(move |name| Topic { group, name }))
}

/// The topics that some words of any language lead to, the likeliest first. There is at least one.
pub fn about(typed: &str) -> Result<Vec<Topic>, Diagnostic> {
    let asked = words_of(typed);
    let mut fits: Vec<(usize, Topic)> = topics().map(|topic| (topic.fit(&asked), topic)).collect();
    fits.retain(|&(fit, _)| fit > 0 && !asked.is_empty());
    fits.sort_by_key(|&(fit, _)| Reverse(fit));
    match fits[..] {
        [(usize::MAX, named), ..] => Ok(vec![named]),
        [_, ..] => Ok(fits.into_iter().map(|(_, topic)| topic).collect()),
        [] => {
            let words = words();
            let help = match nearest(typed, words.iter().map(String::as_str)) {
                Some(near) => message!("topics-near", near),
                None => message!("topics-see-all"),
            };
            Err(Diagnostic::error(message!("topics-unknown", typed)).help(help))
        }
    }
}

/// The word for each topic in the language in use, and its name.
pub fn words() -> Vec<String> {
    topics().map(Topic::word).chain(topics().map(|topic| topic.name.into())).collect()
}

fn words_of(phrase: &str) -> Vec<String> {
    let plain = phrase.to_lowercase().replace('ё', "е");
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether they differ in no more than an ending: `pile` and `piles`, `куча` and `кучи`.
fn have_one_stem(one: &str, other: &str) -> bool {
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let lengths = [one, other].map(|word| word.chars().count());
    let (shorter, longer) = (lengths[0].min(lengths[1]), lengths[0].max(lengths[1]));
    one == other || shorter > SHORTEST_STEM && shorter - shared <= shorter / 4 && longer - shared <= 3
}

#[cfg(test)]
mod tests {
    use super::super::{command_names, line, question};
    use super::*;
    use crate::source::Source;

    #[test]
    fn every_command_and_statement_has_a_topic() {
        let statements = syntax::STATEMENT_WORDS.iter().copied();
        let lacking: Vec<_> = command_names().chain(statements).filter(|name| about(name).is_err()).collect();
        assert!(lacking.is_empty(), "{lacking:?}");
    }

    #[test]
    fn every_example_can_be_read() {
        let all =
            |language: &Language| language.during(|| topics().flat_map(Topic::examples).collect::<Vec<_>>());
        let is_unreadable = |example: &String| match line::parse(example) {
            Some(command) => command.is_err(),
            None if syntax::starts_statement(example) => {
                !syntax::parse_file(&Source::new("example", example)).diagnostics.is_empty()
            }
            None => {
                syntax::parse_expression(&Source::new("example", question::parted(example).0)).is_err()
                    && !question::asks_for_landmarks(example)
            }
        };
        let unreadable: Vec<String> = Language::ALL.iter().flat_map(all).filter(is_unreadable).collect();
        assert!(unreadable.is_empty(), "{unreadable:?}");
    }

    #[test]
    fn everyday_words_lead_to_a_topic() {
        for (typed, name) in [
            ("how do I skip a turn", "moves"),
            ("misere", "last"),
            ("two piles", "start"),
            ("remove a line", "delete"),
            ("points", "highest"),
            ("lose", "win"),
            ("exit", "quit"),
            ("ходы", "moves"),
            ("как пропустить ход", "moves"),
            ("камней", "start"),
            ("поддавки", "last"),
            ("ничья", "win"),
            ("сохранить", "save"),
        ] {
            assert_eq!(about(typed).unwrap()[0].name, name, "{typed}");
        }
        assert!(about("zebra").is_err());
    }
}
