//! One answer as a spreadsheet has left it.

use serde::Serialize;

use super::grid::Cell;
use crate::budget::Budget;
use crate::catalogue::message;
use crate::failure::Fallible;
use crate::tutor::quiz::{Mark, Marker};

/// No answer is longer.
const MOST_BYTES: usize = 2000;
/// The most zeros that a spreadsheet is taken to have dropped from the end of a decimal.
const MOST_ZEROS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    Wrong,
    Blank,
    /// It counts for nothing until the teacher has looked at it.
    Unreadable,
}

/// Why the teacher should look at a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Doubt {
    Unreadable,
    Date,
    /// It is right if it was typed like this, and is marked so.
    Decimal {
        typed: String,
    },
    UnknownVariant {
        variants: usize,
    },
    NoVariant,
    NoName,
    /// The row runs on past the headings, so its answers may stand in the wrong columns.
    ExtraCell,
    UnknownQuestion,
}

pub fn grade(cell: &Cell, marker: &Marker, budget: &Budget) -> Fallible<(Grade, Option<Doubt>)> {
    let text = &cell.text;
    if cell.is_date {
        return Ok((Grade::Unreadable, Some(Doubt::Date)));
    } else if text.len() > MOST_BYTES {
        return Ok((Grade::Unreadable, Some(Doubt::Unreadable)));
    } else if is_blank(cell) {
        return Ok((Grade::Blank, None));
    }
    let mut mark = marker.mark(text, budget)?;
    match decimal(text).filter(|_| !matches!(mark, Mark::Right)) {
        Some((whole, "")) => mark = marker.mark(whole, budget)?,
        // `30,40` comes back as 30.4.
        Some((whole, part)) => {
            for typed in (0..=MOST_ZEROS).map(|zeros| format!("{whole}, {part}{}", "0".repeat(zeros))) {
                if matches!(marker.mark(&typed, budget)?, Mark::Right) {
                    return Ok((Grade::Right, Some(Doubt::Decimal { typed })));
                }
            }
        }
        None => {}
    }
    Ok(match mark {
        Mark::Right => (Grade::Right, None),
        _ if looks_like_a_date(text) => (Grade::Unreadable, Some(Doubt::Date)),
        Mark::Wrong(_) => (Grade::Wrong, None),
        Mark::Unclear(_) if message!("cell-word-blank").is_spelt(text) => (Grade::Blank, None),
        Mark::Unclear(_) => (Grade::Unreadable, Some(Doubt::Unreadable)),
    })
}

/// A dash is how people write that there is nothing.
pub fn is_blank(cell: &Cell) -> bool {
    cell.text.chars().all(|c| "-−–—".contains(c))
}

/// `3`, `3.0`, `№3` or `variant 3`.
pub fn variant_number(cell: &Cell) -> Option<usize> {
    let text = cell.text.trim_start_matches(|c: char| c.is_whitespace() || "№#".contains(c));
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let digits = rest.trim_end_matches(|c: char| !c.is_ascii_digit());
    let words = [before, &rest[digits.len()..]].map(|part| part.trim_matches(|c: char| !c.is_alphabetic()));
    let is_plain = words.iter().all(|word| word.is_empty() || message!("cell-word-variant").is_spelt(word));
    let digits = if let Some((whole, "")) = decimal(digits) { whole } else { digits };
    digits.parse().ok().filter(|_| is_plain && !cell.is_date && before != "-")
}

/// The digits before and after the point or comma of a decimal, without the zeros at its end.
fn decimal(text: &str) -> Option<(&str, &str)> {
    let (whole, part) = text.split_once(['.', ','])?;
    (is_digits(whole.trim_start_matches('-')) && is_digits(part)).then(|| (whole, part.trim_end_matches('0')))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `11.12.2026`, `2026-12-11` or `11.дек`, which is what `11.12` becomes.
fn looks_like_a_date(text: &str) -> bool {
    let date = text.split_whitespace().next().unwrap_or_default();
    match date.split(['.', '/', '-']).collect::<Vec<_>>()[..] {
        [a, b, c] if [a, b, c].into_iter().all(is_digits) => (1..=31).any(|day| b.parse() == Ok(day)),
        ref parts => parts.len() > 1 && parts.iter().any(|part| message!("cell-word-month").is_spelt(part)),
    }
}
