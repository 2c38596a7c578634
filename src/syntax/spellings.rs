//! The other spellings of the keywords and built-in names, from the tables in `grammar/spellings/`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::catalogue::Language;

/// The language and the text of each table.
const TABLES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// One way to write an English word or phrase.
pub struct Entry {
    pub language: Language,
    pub english: &'static str,
    pub written: &'static str,
    /// The words of `written`, folded.
    words: Vec<String>,
}

struct Table {
    /// In the order of the files.
    entries: Vec<Entry>,
    /// The places of the entries that begin with each folded word.
    by_first_word: FxHashMap<String, Vec<usize>>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table { entries: Vec::new(), by_first_word: FxHashMap::default() };
    for (code, text) in TABLES {
        let Some(language) = Language::of(code) else { continue };
        for (english, spellings) in rows(text) {
            for written in spellings {
                let words: Vec<String> = written.split(' ').map(fold).collect();
                table.by_first_word.entry(words[0].clone()).or_default().push(table.entries.len());
                table.entries.push(Entry { language, english, written, words });
            }
        }
    }
    table
});

/// The lines `key = one, another` of a table.
pub fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    let rows = table.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    rows.map(|(key, values)| (key, values.split(", ")))
}

/// A word without its capitals, and without the dots of ё, which many leave out.
pub fn fold(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    TABLE.entries.iter()
}

fn beginning_with(word: &str) -> impl Iterator<Item = &'static Entry> + use<> {
    TABLE.by_first_word.get(&fold(word)).into_iter().flatten().map(|&place| &TABLE.entries[place])
}

/// The longest entry that some words begin with.
pub fn longest<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<&'static Entry> {
    let fits = |entry: &&Entry| {
        let rest = words.clone().skip(1).map(fold).take(entry.words.len() - 1);
        rest.eq(entry.words[1..].iter().map(String::as_str))
    };
    beginning_with(words.clone().next()?).filter(fits).min_by_key(|entry| Reverse(entry.words.len()))
}

/// Whether a word is that keyword or built-in name, in any language and case.
pub fn spells(typed: &str, english: &str) -> bool {
    typed.eq_ignore_ascii_case(english)
        || beginning_with(typed)
            .any(|entry| entry.words.len() == 1 && entry.english.eq_ignore_ascii_case(english))
}

/// An English word, and every single word that spells it.
pub fn spellings(english: &'static str) -> impl Iterator<Item = &'static str> {
    let others =
        entries().filter(move |entry| entry.words.len() == 1 && entry.english.eq_ignore_ascii_case(english));
    std::iter::once(english).chain(others.map(|entry| entry.written))
}

impl Entry {
    /// What each of its words stands for. If the phrases differ in length, the first word stands for all.
    pub fn english_words(&self) -> Vec<&'static str> {
        let mut words: Vec<&str> = self.english.split(' ').collect();
        if words.len() != self.words.len() {
            words = vec![""; self.words.len()];
            words[0] = self.english;
        }
        words
    }
}
