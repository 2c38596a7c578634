//! Where each statement ends, even in a file with a stray comma or bracket.

use super::grammar::Rule;
use super::mistake::Mistake;
use super::passage::Passage;
use super::read::{self, Read};
use super::token::{Continuation, Token};
use super::tree::Statement;
use super::words::STATEMENT_WORDS;
use crate::diagnostic::nearest;

/// How many further lines are tried as the rest of a statement that stops short.
const MOST_BROKEN_LINES: usize = 4;

/// Of a longer stretch than this, in tokens, what was cut off is not tried as a whole again.
const LONGEST_RETRY: usize = 2000;

pub struct Cutter {
    /// The statement words that also stand within a line, and so may be names.
    possible_names: Vec<&'static str>,
    /// The byte at which the last stretch that had to be cut ends.
    tried_until: usize,
}

impl Cutter {
    pub fn new(tokens: &[Token]) -> Cutter {
        let within_lines = tokens.windows(2).filter(|pair| !pair[1].first_on_line && !pair[0].is("winning"));
        let mut possible_names: Vec<_> = within_lines.filter_map(|pair| pair[1].statement_word()).collect();
        possible_names.sort_unstable();
        possible_names.dedup();
        Cutter { possible_names, tried_until: 0 }
    }

    /// Reads the first statement of what is left. One that fails is cut before the first of its lines
    /// that looks like a statement itself, so that it hides no other.
    pub fn next_statement<'a>(&mut self, rest: Passage<'a>) -> (Passage<'a>, Read<Statement>) {
        let whole = rest.part(0..statement_length(rest.tokens));
        let mut lines = (1..whole.tokens.len()).filter(|&place| whole.tokens[place].first_on_line);
        let next = lines.find(|&place| looks_like_statement(&whole.tokens[place..]));
        let was_tried = whole.bytes().start < self.tried_until && whole.tokens.len() > LONGEST_RETRY;
        let cut = match next {
            Some(next) if was_tried => next,
            _ => match (read_statement(whole), next) {
                (Err(_), Some(next)) => next,
                (Err(error), None) => return broken_line(rest, whole).unwrap_or((whole, Err(error))),
                (Ok(statement), _) => match self.swallowed_statement(whole) {
                    Some(swallowed) => swallowed,
                    None => return (whole, Ok(statement)),
                },
            },
        };
        self.tried_until = whole.bytes().end;
        (whole.part(0..cut), read_statement(whole.part(0..cut)))
    }

    /// After `start 7,` the line `target = 21` would pass for a second pile.
    fn swallowed_statement(&self, whole: Passage) -> Option<usize> {
        let mut continuation = Continuation::default();
        let place = whole.tokens.iter().position(|token| {
            let after_comma = token.first_on_line && continuation.goes_on() && !continuation.in_brackets();
            continuation.pass(token);
            after_comma && token.statement_word().is_some_and(|word| !self.possible_names.contains(&word))
        })?;
        read_statement(whole.part(place..whole.tokens.len())).is_ok().then_some(place)
    }
}

fn read_statement(passage: Passage) -> Read<Statement> {
    let kind = read::whole(passage, Rule::statement, |reader, pair| reader.statement(pair))?;
    Ok(Statement { kind, span: passage.span() })
}

fn statement_length(tokens: &[Token]) -> usize {
    let mut continuation = Continuation::default();
    for (place, token) in tokens.iter().enumerate() {
        if place > 0 && token.first_on_line && !continuation.goes_on() {
            return place;
        }
        continuation.pass(token);
    }
    tokens.len()
}

fn looks_like_statement(line: &[Token]) -> bool {
    let Some(first) = line.first().filter(|first| first.rule == Rule::word) else { return false };
    let is_value = line.get(1).is_some_and(|next| next.is_any(&["=", "+=", "-=", ",", "[", "]", ")"]));
    match first.statement_word() {
        // These are common names for a `var`, and so may well begin an effect or a value.
        Some("last" | "move" | "steps" | "cards" | "list") => !is_value,
        Some(_) => true,
        None => first.text.len() > 3 && nearest(first.text, STATEMENT_WORDS.iter().copied()).is_some(),
    }
}

/// One error for a statement that would be right if the lines after it were joined to it.
fn broken_line<'a>(rest: Passage<'a>, first: Passage<'a>) -> Option<(Passage<'a>, Read<Statement>)> {
    let last = first.tokens.last().filter(|_| first.tokens[0].statement_word().is_some())?;
    let mut length = first.tokens.len();
    for _ in 0..MOST_BROKEN_LINES {
        let next = &rest.tokens[length..];
        if next.is_empty() || looks_like_statement(next) {
            break;
        }
        length += statement_length(next);
        let joined = rest.part(0..length);
        if read_statement(joined).is_ok() {
            return Some((joined, Err(Mistake::BrokenLine.at(&rest.span_of(last)))));
        }
    }
    None
}
