//! Small edits that make a passage readable: a word changed, put in or taken out.

use std::ops::Range;

use super::Scene;
use super::vocabulary::{FILLERS, OTHER_WORDS, VERBS};
use crate::diagnostic::{Diagnostic, nearest};
use crate::syntax::draft::Draft;
use crate::syntax::grammar::Rule;
use crate::syntax::mistake::Mistake;
use crate::syntax::spellings::spellings;
use crate::syntax::token::{Token, scan};
use crate::syntax::translation::try_text;
use crate::syntax::words::KEYWORDS;

/// Each edit costs a parse, so none is tried on a longer passage.
const LONGEST_PASSAGE: usize = 2000;
/// How often one kind of edit may be repeated along a line.
const MOST_EDITS: usize = 12;

impl Scene<'_> {
    /// The passage with `new` in the place of some tokens, or before the token at an empty range.
    pub(super) fn draft(&self, places: Range<usize>, new: &str) -> Draft {
        let (text, offset) = (self.passage.text(), self.passage.bytes().start);
        let start = self.tokens.get(places.start).map_or(text.len(), |token| token.start - offset);
        let bytes = start..start + self.passage.part(places).text().len();
        Draft::of(self.passage.span()).with(bytes, &self.passage.spell(new))
    }

    /// Whether the grammar takes a text in the place of this passage.
    pub(super) fn reads(&self, text: &str) -> bool {
        self.is_short() && try_text(self.rule, text).is_ok()
    }

    pub(super) fn is_short(&self) -> bool {
        self.passage.text().len() <= LONGEST_PASSAGE
    }

    /// The passage with one edit, if that is all it needs.
    pub(super) fn mended(&self, places: Range<usize>, new: &str) -> Option<Draft> {
        self.is_short().then(|| self.draft(places, new)).filter(|draft| self.reads(&draft.text))
    }

    /// Edits a draft wherever the grammar stops next, as long as that takes it further.
    fn carried_on(&self, mut draft: Draft, edit: impl Fn(&Draft, &Token) -> Option<Draft>) -> Option<Draft> {
        let mut unread = usize::MAX;
        for _ in (0..MOST_EDITS).take_while(|_| self.is_short()) {
            let Err(stuck) = try_text(self.rule, &draft.text) else { return Some(draft) };
            if std::mem::replace(&mut unread, draft.text.len() - stuck.at) <= unread {
                break;
            }
            let token = scan(&draft.text).into_iter().find(|token| token.end() > stuck.at)?;
            draft = edit(&draft, &token).filter(|next| next.edited >= draft.edited)?;
        }
        None
    }

    /// The passage with `new` put in here, and before each later value that lacks it.
    pub(super) fn with_inserted(&self, new: &str) -> Option<Draft> {
        let insert = |draft: &Draft, token: &Token| {
            self.may_be_a_value(token).then(|| draft.with(token.start..token.start, new))
        };
        self.carried_on(self.draft(self.at..self.at, new), insert)
    }

    /// Keeps the words of a sentence from passing for names.
    pub(super) fn may_be_a_value(&self, token: &Token) -> bool {
        token.rule != Rule::word
            || self.passage.spelling.declares(token.text)
            || token.is_any(&["pile", "total", "result"])
            || token.text.chars().all(|letter| !letter.is_lowercase())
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
            let fitting = KEYWORDS.iter().flat_map(|word| spellings(word)).filter(is_near);
            let meant =
                nearest(token.text, fitting.filter(|word| self.mended(place..place + 1, word).is_some()))?;
            let (fixed, meant) = (&self.draft(place..place + 1, meant), &self.passage.spell(meant));
            self.report(Mistake::Misspelt { typed: token.text, meant, fixed }, token)
        })
    }

    pub(super) fn other_word(&self) -> Option<Diagnostic> {
        // Of a later word's meanings, the first that takes the grammar past it.
        let replace = |before: &Draft, token: &Token| {
            let passes = |draft: &Draft| match try_text(self.rule, &draft.text) {
                Ok(_) => true,
                Err(stuck) => draft.text.len() - stuck.at < before.text.len() - token.end(),
            };
            meanings(token).map(|meant| before.with(token.bytes(), &self.passage.spell(meant))).find(passes)
        };
        self.suspects().filter(|&(place, token)| place == self.at || token.text.len() > 4).find_map(
            |(place, token)| {
                // “Add 1 and double” may be one move.
                let has_moves = matches!(self.word(), "moves" | "strategy") || VERBS.contains(&self.word());
                meanings(token).filter(|_| !(has_moves && token.is("and"))).find_map(|meant| {
                    let fixed = &self.carried_on(self.draft(place..place + 1, meant), replace)?;
                    let meant = &self.passage.spell(meant);
                    self.report(Mistake::OtherWord { typed: token.text, meant, fixed }, token)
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
        // A word at the end may well be the point of the line, as in `target = 21 loses`.
        let means_nothing = found.is_any(&[".", "!", "?", ":", "then"]);
        let is_last = self.at + 1 == self.tokens.len() && means_nothing && self.word() != "allow";
        self.without(self.at).filter(|_| is_doubled || is_last || found.rule == Rule::comma)
    }

    fn without(&self, place: usize) -> Option<Diagnostic> {
        let (token, fixed) = (self.tokens.get(place)?, &self.mended(place..place + 1, "")?);
        self.report(Mistake::NotNeeded { typed: token.text, fixed }, token)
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
            let mistake = Mistake::MissingValue { left: previous.text, right: found.text };
            let is_doubled = previous.is(found.text);
            return self.report(mistake, found).filter(|_| !is_doubled && self.at > 1);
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
            self.report(Mistake::Missing { missing: &self.passage.spell(missing), fixed }, near)
        })
    }

    fn values_side_by_side(&self, previous: &Token, found: &Token) -> Option<Diagnostic> {
        let (left, right) = (previous.text, found.text);
        let numbers = previous.rule == Rule::number && found.rule == Rule::number;
        let number_then_word = previous.rule == Rule::number && found.rule == Rule::word;
        let with_commas = self.with_inserted(",").filter(|_| previous.end() < found.start);
        let mistake = match &with_commas {
            _ if numbers && right.len() == 3 && (right.starts_with('0') || with_commas.is_none()) => {
                Mistake::SpaceInNumber
            }
            Some(fixed) if number_then_word && self.word() != "move" => {
                Mistake::NumberThenWord { left, right, fixed }
            }
            Some(fixed) => Mistake::MissingComma { left, right, fixed },
            None if previous.end() == found.start
                || (number_then_word && found.text.chars().count() == 1) =>
            {
                return self.report(Mistake::MissingTimes { fixed: &self.with_inserted("×")? }, found);
            }
            None => self.with_inserted("×").map(|_| Mistake::MissingSign { left, right })?,
        };
        self.report(mistake, found)
    }
}

fn meanings(token: &Token) -> impl Iterator<Item = &'static str> + use<> {
    let typed = [token.text, token.in_english()].map(str::to_lowercase);
    let meanings = OTHER_WORDS
        .iter()
        .filter(move |(_, others)| typed.iter().any(|word| others.contains(&word.as_str())));
    meanings.map(|&(meant, _)| meant)
}
