//! Words that a user types. A message lists the spellings of one, parted by commas: `hint, h`.

use super::{Language, Message};

impl Message {
    /// The first spelling in the language in use: the one to offer.
    pub fn spelling(&self) -> String {
        self.plain().split(',').next().unwrap_or_default().trim().to_owned()
    }

    /// Whether these words are one of its spellings, in any language and in any case.
    pub fn is_spelt(&self, typed: &str) -> bool {
        self.opens(typed) == Some("")
    }

    /// What follows, if a line begins with one of its spellings as whole words.
    pub fn opens<'a>(&self, line: &'a str) -> Option<&'a str> {
        let lists = Language::ALL.iter().map(|language| language.during(|| self.plain()));
        let lists: Vec<String> = lists.collect();
        let rests = lists.iter().flat_map(|list| list.split(',')).filter_map(|each| after(each, line));
        rests.min_by_key(|rest| rest.len())
    }
}

fn after<'a>(spelling: &str, line: &'a str) -> Option<&'a str> {
    // Most people type е for ё.
    let plain = |word: &str| word.to_lowercase().replace('ё', "е");
    spelling.split_whitespace().try_fold(line.trim(), |rest, wanted| {
        let (word, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        (plain(word) == plain(wanted)).then_some(rest.trim_start())
    })
}
