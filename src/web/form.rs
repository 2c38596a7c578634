//! The page's forms. Each field stands for one line of the text, and leaves the other lines as they are.
//!
//! This goes by tokens and not by the tree, because a line that is half typed must still be its field's.

use std::ops::Range;

use serde_json::{Map, Value};

use crate::syntax::{self, TokenKind};

/// A field is named after the words that open its statement. New lines are put in this order.
const FIELDS: [&str; 9] = ["start", "moves", "target", "last move", "use", "allow", "no", "whole", "make"];
/// Statements that leave no room for a field.
const RIVALS: [(&str, &str); 2] = [("moves", "move"), ("last move", "highest")];

/// Where a field's statement stands.
enum Place {
    Absent,
    Line {
        line: Range<usize>,
        statement: Range<usize>,
        value: usize,
    },
    /// It takes several lines or statements, so only the editor can change it.
    Spread,
}

/// What follows the opening words of each field: nothing if it is absent, and null if it is spread out.
pub fn read(text: &str) -> Value {
    let values = FIELDS.iter().map(|&field| {
        let value = match find(text, field) {
            Place::Absent => Some(""),
            Place::Line { statement, value, .. } => Some(text[value..statement.end].trim()),
            Place::Spread => None,
        };
        (field.to_string(), value.into())
    });
    values.collect::<Map<_, _>>().into()
}

/// The text with a new value in one field. An empty value removes the statement.
pub fn write(text: &str, field: &str, value: &str) -> String {
    let (mut changed, value) = (text.to_string(), value.trim());
    match find(text, field) {
        Place::Line { line, .. } if value.is_empty() => changed.replace_range(line, ""),
        Place::Line { statement, .. } => changed.replace_range(statement, &format!("{field} {value}")),
        Place::Absent if !value.is_empty() => {
            let at = place_for(text, field);
            let gap = if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" };
            changed.insert_str(at, &format!("{gap}{field} {value}\n"));
        }
        Place::Absent | Place::Spread => {}
    }
    changed
}

/// After the field before it, or else before the field after it, or else at the end.
fn place_for(text: &str, field: &str) -> usize {
    let line = |field: &&str| match find(text, field) {
        Place::Line { line, .. } => Some(line),
        _ => None,
    };
    let (earlier, later) = FIELDS.split_at(FIELDS.iter().position(|&each| each == field).unwrap_or(0));
    let after = earlier.iter().rev().find_map(line).map(|line| line.end);
    after.or_else(|| later.iter().find_map(line).map(|line| line.start)).unwrap_or(text.len())
}

fn find(text: &str, field: &str) -> Place {
    let rival = RIVALS.iter().find(|(own, _)| *own == field).map(|(_, rival)| *rival);
    let (mut place, mut start, mut is_open) = (Place::Absent, 0, false);
    for line in text.split_inclusive('\n') {
        let mut tokens = syntax::tokens(line);
        tokens.retain(|(_, kind)| *kind != TokenKind::Comment);
        let words: Vec<String> = tokens.iter().map(|(bytes, _)| line[bytes.clone()].to_lowercase()).collect();
        if let (Some((first, kind)), Some((last, _))) = (tokens.first(), tokens.last()) {
            let runs_on = std::mem::take(&mut is_open) && *kind != TokenKind::Statement;
            let opening = opening(field, &words);
            if runs_on || rival == Some(&words[0]) || opening.is_some() && !matches!(place, Place::Absent) {
                return Place::Spread;
            }
            if let Some(length) = opening {
                let (statement, value) =
                    (start + first.start..start + last.end, start + tokens[length - 1].0.end);
                let has_colon = text[value..statement.end].starts_with(':');
                place = Place::Line {
                    line: start..start + line.len(),
                    statement,
                    value: value + usize::from(has_colon),
                };
                is_open = syntax::is_unfinished(line);
            }
        }
        start += line.len();
    }
    place
}

/// How many words open the field's statement, if these words are that statement.
fn opening(field: &str, words: &[String]) -> Option<usize> {
    let length = field.split(' ').count();
    (words.get(..length)?.join(" ") == field).then_some(length)
}
