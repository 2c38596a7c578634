//! Small edits that make a passage readable: a word changed, put in or taken out.

use std::ops::Range;

use super::vocabulary::{FILLERS, OTHER_WORDS};
use super::{Fault, Scene};
use crate::diagnostic::{Diagnostic, nearest};
use crate::syntax::grammar::{self, Rule};
use crate::syntax::token::{Token, scan};
use crate::syntax::words::KEYWORDS;

/// Each edit costs a parse, so none is tried on a longer passage.
const LONGEST_PASSAGE: usize = 2000;
/// How often one kind of edit may be repeated along a line.
const MOST_EDITS: usize = 12;
/// A fix quotes about this many characters on each side of the edit.
const QUOTED: usize = 60;

/// A passage's text after some edits, and the byte at which the first was made.
pub struct Draft {
    text: String,
    edited: usize,
}

impl Draft {
    /// The edited line, or as much of it as can be taken in.
    pub fn line(&self) -> String {
        let start = self.text[..self.edited].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let tokens: Vec<_> = scan(line).collect();
        let mut near = tokens.iter().filter(|token| (start + token.start).abs_diff(self.edited) <= QUOTED);
        let Some(first) = near.next() else { return line.trim().to_owned() };
        let last = near.next_back().unwrap_or(first);
        let before = if tokens.iter().any(|token| token.start < first.start) { "… " } else { "" };
        let after = if tokens.iter().any(|token| token.start > last.start) { " …" } else { "" };
        format!("{before}{}{after}", &line[first.start..last.end()])
    }
}

/// Puts `new` in the place of some bytes, spaced as one would write it.
fn splice(text: &str, bytes: Range<usize>, new: &str) -> Draft {
    let (before, after) = (&text[..bytes.start], &text[bytes.end..]);
    let (tight_before, tight_after) = (before.trim_end_matches(' '), after.trim_start_matches(' '));
    let (before, left, right, after) = match new {
        "" if bytes.end < text.len() && !before.ends_with(' ') => (before, "", "", after),
        "" => (tight_before, "", if after.starts_with(char::is_alphanumeric) { " " } else { "" }, after),
        "," | ":" => (tight_before, "", " ", tight_after),
        ".." => (tight_before, "", "", tight_after),
        "+" | "-" => (before, "", "", tight_after),
        _ if new.starts_with(char::is_alphabetic) || bytes.is_empty() => {
            let left = if before.is_empty() || before.ends_with([' ', '(', '[', '{']) { "" } else { " " };
            (before, left, if after.starts_with([' ', ',', ':', ')', ']', '}']) { "" } else { " " }, after)
        }
        _ => (before, "", "", after),
    };
    Draft { text: format!("{before}{left}{new}{right}{after}"), edited: before.len() }
}

impl Scene<'_> {
    /// The passage with `new` in the place of some tokens, or before the token at an empty range.
    pub(super) fn draft(&self, places: Range<usize>, new: &str) -> Draft {
        let (text, offset) = (self.passage.text(), self.passage.bytes().start);
        let start = self.tokens.get(places.start).map_or(text.len(), |token| token.start - offset);
        splice(text, start..start + self.passage.part(places).text().len(), new)
    }

    /// Whether the grammar takes a text in the place of this passage.
    pub(super) fn reads(&self, text: &str) -> bool {
        self.is_short() && grammar::parse(self.rule, text).is_ok()
    }

    pub(super) fn is_short(&self) -> bool {
        self.passage.text().len() <= LONGEST_PASSAGE
    }

    /// The line with one edit, if that is all it needs.
    pub(super) fn mended(&self, places: Range<usize>, new: &str) -> Option<String> {
        let draft = self.is_short().then(|| self.draft(places, new))?;
        self.reads(&draft.text).then(|| draft.line())
    }

    /// Edits a draft wherever the grammar stops next, as long as that takes it further.
    fn carried_on(&self, mut draft: Draft, edit: impl Fn(&str, &Token) -> Option<Draft>) -> Option<String> {
        let mut unread = usize::MAX;
        for _ in (0..MOST_EDITS).take_while(|_| self.is_short()) {
            let Err(stuck) = grammar::parse(self.rule, &draft.text) else { return Some(draft.line()) };
            if std::mem::replace(&mut unread, draft.text.len() - stuck.at) <= unread {
                break;
            }
            let token = scan(&draft.text).find(|token| token.end() > stuck.at)?;
            draft.text = edit(&draft.text, &token).filter(|next| next.edited >= draft.edited)?.text;
        }
        None
    }

    /// The line with `new` put in here, and wherever else it is missing.
    pub(super) fn with_inserted(&self, new: &str) -> Option<String> {
        let insert = |text: &str, token: &Token| Some(splice(text, token.start..token.start, new));
        self.carried_on(self.draft(self.at..self.at, new), insert)
    }

    /// The places of the token that did not fit and of the two before it, which may have passed for names.
    fn suspects(&self) -> impl Iterator<Item = (usize, &Token<'_>)> {
        let first = usize::from(self.rule == Rule::statement);
        (self.at.saturating_sub(2).max(first)..=self.at)
            .rev()
            .filter_map(|at| Some((at, self.tokens.get(at)?)))
    }

    pub(super) fn misspelt_word(&self) -> Option<Diagnostic> {
        self.suspects().filter(|(_, token)| token.rule == Rule::word).find_map(|(place, token)| {
            let is_near = |word: &&str| !token.is(word) && nearest(token.text, [*word]).is_some();
            let fitting = KEYWORDS.iter().copied().filter(is_near);
            let meant =
                nearest(token.text, fitting.filter(|word| self.mended(place..place + 1, word).is_some()))?;
            let fixed = &self.draft(place..place + 1, meant).line();
            self.report(Fault::Misspelt { typed: token.text, meant, fixed }, token)
        })
    }

    pub(super) fn other_word(&self) -> Option<Diagnostic> {
        // Of a later word's meanings, the first that takes the grammar past it.
        let replace = |text: &str, token: &Token| {
            let passes = |draft: &Draft| match grammar::parse(self.rule, &draft.text) {
                Ok(_) => true,
                Err(stuck) => draft.text.len() - stuck.at < text.len() - token.end(),
            };
            meanings(token).map(|meant| splice(text, token.bytes(), meant)).find(passes)
        };
        self.suspects().filter(|&(place, token)| place == self.at || token.text.len() > 4).find_map(
            |(place, token)| {
                meanings(token).find_map(|meant| {
                    let fixed = &self.carried_on(self.draft(place..place + 1, meant), replace)?;
                    self.report(Fault::OtherWord { typed: token.text, meant, fixed }, token)
                })
            },
        )
    }

    pub(super) fn filler_word(&self) -> Option<Diagnostic> {
        self.suspects().filter(|(_, token)| token.is_any(FILLERS)).find_map(|(place, _)| self.without(place))
    }

    pub(super) fn extra_piece(&self) -> Option<Diagnostic> {
        let found = self.found()?;
        let is_doubled = self.previous().is_some_and(|previous| previous.is(found.text));
        let is_last =
            self.at + 1 == self.tokens.len() && found.rule != Rule::number && self.word() != "allow";
        self.without(self.at).filter(|_| is_doubled || is_last || found.rule == Rule::comma)
    }

    fn without(&self, place: usize) -> Option<Diagnostic> {
        let (token, fixed) = (self.tokens.get(place)?, &self.mended(place..place + 1, "")?);
        self.report(Fault::NotNeeded { typed: token.text, fixed }, token)
    }

    pub(super) fn missing_piece(&self) -> Option<Diagnostic> {
        let previous = self.previous()?;
        let Some(found) = self.found() else {
            let only_endings = ["order", "brackets", "steps", "moves"]
                .into_iter()
                .chain((self.word() == "highest").then_some("wins"));
            let wanted = only_endings.filter(|_| self.mended(self.at..self.at, "a_name").is_none());
            return self.missing_one_of(wanted, previous);
        };
        if self.mended(self.at..self.at, "a_name").is_some() {
            let fault = Fault::MissingValue { left: previous.text, right: found.text };
            let is_doubled = previous.is(found.text);
            return self.report(fault, found).filter(|_| !is_doubled && self.at > 1);
        }
        let words = [":", "where", "when", "then", "if", "for", "of", "move", "score", "repeat", "win"];
        let between_values = self.mended(self.at..self.at, "×").is_some() && !previous.is("wins");
        let signs = ["in", "="].into_iter().filter(|_| !between_values);
        // Elsewhere a `:` would fit only as a division, and a last word is no condition.
        let has_colon = matches!(self.word(), "move" | "list")
            || self.tokens[self.at.saturating_sub(2)].is_any(&["on", "for"]);
        let words = words.into_iter().filter(|&word| match word {
            ":" => has_colon,
            "if" => self.at == 1 || self.at + 1 < self.tokens.len(),
            _ => true,
        });
        self.missing_one_of(words.chain(signs), found).or_else(|| self.values_side_by_side(previous, found))
    }

    fn missing_one_of<'w>(
        &self,
        mut pieces: impl Iterator<Item = &'w str>,
        near: &Token,
    ) -> Option<Diagnostic> {
        pieces.find_map(|missing| {
            let fixed = &self.mended(self.at..self.at, missing)?;
            self.report(Fault::Missing { missing, fixed }, near)
        })
    }

    fn values_side_by_side(&self, previous: &Token, found: &Token) -> Option<Diagnostic> {
        let (left, right) = (previous.text, found.text);
        let numbers = previous.rule == Rule::number && found.rule == Rule::number;
        let number_then_word = previous.rule == Rule::number && found.rule == Rule::word;
        let with_commas = self.with_inserted(",").filter(|_| previous.end() < found.start);
        let fault = match &with_commas {
            _ if numbers && right.len() == 3 && (right.starts_with('0') || with_commas.is_none()) => {
                Fault::SpaceInNumber
            }
            Some(fixed) if number_then_word && self.word() != "move" => {
                Fault::NumberThenWord { left, right, fixed }
            }
            Some(fixed) => Fault::MissingComma { left, right, fixed },
            None if previous.end() == found.start
                || (number_then_word && found.text.chars().count() == 1) =>
            {
                return self.report(Fault::MissingTimes { fixed: &self.with_inserted("×")? }, found);
            }
            None => self.with_inserted("×").map(|_| Fault::MissingSign { left, right })?,
        };
        self.report(fault, found)
    }
}

fn meanings(token: &Token) -> impl Iterator<Item = &'static str> + use<> {
    let typed = token.text.to_lowercase();
    OTHER_WORDS.iter().filter(move |(_, others)| others.contains(&typed.as_str())).map(|&(meant, _)| meant)
}
