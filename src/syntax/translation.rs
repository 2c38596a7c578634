//! A passage as the grammar sees it: with each keyword in English.
//!
//! No other spelling is reserved. A word is taken for a name if the file declares it and for a keyword if not,
//! and for the other where the grammar will have it no other way.

use super::grammar::{self, Pairs, Rule, Stuck};
use super::token::{Token, scan};
use super::words::is_keyword;

/// Each costs a parse.
const MOST_SECOND_THOUGHTS: usize = 16;

pub struct Translation {
    text: String,
    /// Where each translated word ends, in this text and in the original.
    ends: Vec<(usize, usize)>,
}

/// Whether the grammar takes a text, and if not, the byte at which it stops.
pub fn try_text(rule: Rule, text: &str) -> Result<(), Stuck> {
    Translation::of(rule, text, 0, &scan(text)).parse(rule).map(drop)
}

impl Translation {
    /// The text begins at the byte `start` of what the tokens were cut from.
    pub fn of(rule: Rule, text: &str, start: usize, tokens: &[Token]) -> Translation {
        let opens = |place: usize| place == 0 && rule == Rule::statement;
        let as_names = tokens.iter().enumerate().map(|(place, token)| token.is_declared && !opens(place));
        let mut as_names: Vec<bool> = as_names.collect();
        let mut best = Translation::new(text, start, tokens, &as_names);
        if tokens.iter().all(|token| keyword(token).is_none()) {
            return best;
        }
        let mut reached = best.reach(rule);
        for _ in 0..MOST_SECOND_THOUGHTS {
            let Some(byte) = reached else { break };
            let stuck = tokens.partition_point(|token| token.end() <= start + byte);
            let suspects = (stuck.saturating_sub(2)..=stuck).rev();
            let further =
                suspects.filter(|&place| tokens.get(place).and_then(keyword).is_some()).find_map(|place| {
                    let mut changed = as_names.clone();
                    changed[place] ^= true;
                    let other = Translation::new(text, start, tokens, &changed);
                    let reach = other.reach(rule);
                    reach.is_none_or(|reach| reach > byte).then_some((other, reach, changed))
                });
            let Some(further) = further else { break };
            (best, reached, as_names) = further;
        }
        best
    }

    fn new(text: &str, start: usize, tokens: &[Token], as_names: &[bool]) -> Translation {
        let (mut english, mut ends, mut copied) = (String::new(), Vec::new(), 0);
        for (token, _) in tokens.iter().zip(as_names).filter(|(_, is_name)| !**is_name) {
            let Some(keyword) = keyword(token) else { continue };
            english += &text[copied..token.start - start];
            english += keyword;
            copied = token.end() - start;
            ends.push((english.len(), copied));
        }
        Translation { text: english + &text[copied..], ends }
    }

    /// The places in a match are those of the translation; the place of a failure is that in the original.
    pub fn parse(&self, rule: Rule) -> Result<Pairs<'_>, Stuck> {
        grammar::parse(rule, &self.text).map_err(|stuck| Stuck { at: self.original(stuck.at), ..stuck })
    }

    /// Where the grammar stops, if it does.
    fn reach(&self, rule: Rule) -> Option<usize> {
        self.parse(rule).err().map(|stuck| stuck.at)
    }

    /// The byte of the original that answers to one which is not inside a translated word.
    pub fn original(&self, byte: usize) -> usize {
        let before = &self.ends[..self.ends.partition_point(|&(end, _)| end <= byte)];
        before.last().map_or(byte, |&(end, original)| original + (byte - end))
    }
}

/// Built-in names are left as they are, since only `compile` knows what a name means.
fn keyword(token: &Token) -> Option<&'static str> {
    token.english.filter(|english| english.split_whitespace().all(is_keyword))
}
