//! A statement with an edit that may mend it.

use std::ops::Range;

use super::token::scan;
use crate::catalogue::Argument;
use crate::diagnostic::Fix;
use crate::source::Span;

/// A fix quotes about this many characters on each side of the edit.
const QUOTED: usize = 60;

#[derive(Clone, Debug)]
pub struct Draft {
    original: Span,
    pub text: String,
    /// The byte at which the first edit was made.
    pub edited: usize,
}

impl Draft {
    pub fn of(original: Span) -> Draft {
        Draft { text: original.text().to_owned(), edited: usize::MAX, original }
    }

    /// Puts `new` in the place of some bytes, spaced as one would write it.
    pub fn with(&self, bytes: Range<usize>, new: &str) -> Draft {
        let (before, after) = (&self.text[..bytes.start], &self.text[bytes.end..]);
        let (tight_before, tight_after) = (before.trim_end_matches(' '), after.trim_start_matches(' '));
        let (before, left, right, after) = match new {
            "" if !after.is_empty() && !before.ends_with(' ') => (before, "", "", after),
            "" => (tight_before, "", if after.starts_with(char::is_alphanumeric) { " " } else { "" }, after),
            "," | ":" => (tight_before, "", " ", tight_after),
            ".." => (tight_before, "", "", tight_after),
            "+" | "-" => (before, "", "", tight_after),
            _ if new.starts_with(char::is_alphabetic) || bytes.is_empty() => {
                let left = if before.is_empty() || before.ends_with([' ', '(', '[', '{']) { "" } else { " " };
                let touches = after.is_empty() || after.starts_with([' ', ',', ':', ')', ']', '}']);
                (before, left, if touches { "" } else { " " }, after)
            }
            _ => (before, "", "", after),
        };
        let text = format!("{before}{left}{new}{right}{after}");
        Draft { original: self.original.clone(), text, edited: self.edited.min(before.len()) }
    }

    /// The edited line, or as much of it as can be taken in.
    pub fn line(&self) -> String {
        let start = self.text[..self.edited].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let tokens = scan(line);
        let mut near = tokens.iter().filter(|token| (start + token.start).abs_diff(self.edited) <= QUOTED);
        let Some(first) = near.next() else { return line.trim().to_owned() };
        let last = near.next_back().unwrap_or(first);
        let before = if tokens.iter().any(|token| token.start < first.start) { "… " } else { "" };
        let after = if tokens.iter().any(|token| token.start > last.start) { " …" } else { "" };
        format!("{before}{}{after}", &line[first.start..last.end()])
    }

    /// The edits as one, if they are all on one line.
    pub fn fix(&self) -> Option<Fix> {
        let mut pairs = self.original.text().split('\n').zip(self.text.split('\n'));
        let mut start = self.original.bytes().start;
        let (old, new) = pairs.find(|(old, new)| {
            start += if old == new { old.len() + 1 } else { 0 };
            old != new
        })?;
        let span = Span::new(self.original.source(), start..start + old.len());
        pairs.all(|(old, new)| old == new).then(|| Fix { span, text: new.to_owned() })
    }
}

impl From<&Draft> for Argument {
    fn from(draft: &Draft) -> Argument {
        draft.line().into()
    }
}
