//! How much room words take. No font is at hand, so these are the widths of Helvetica, rounded up.

use unicode_width::UnicodeWidthChar;

use super::Spot;

pub const LABEL_SIZE: f64 = 14.0;
pub const SMALL_SIZE: f64 = 12.0;
pub const SPOT_HEIGHT: f64 = 26.0;
pub const TAG_HEIGHT: f64 = 15.0;
/// Between a spot's label and its mark.
pub const MARK_GAP: f64 = 7.0;

pub fn width(words: &str, size: f64) -> f64 {
    let share = |c: char| match c {
        ' ' | ',' | '.' | ':' | ';' | '\'' | '[' | ']' | 'i' | 'j' | 'l' | 'f' | 't' | 'I' => 0.3,
        '(' | ')' | '{' | '}' | '-' | 'r' => 0.36,
        '0'..='9' => 0.56,
        'm' | 'w' | 'ж' | 'ш' | 'щ' | 'ю' | 'ф' | 'ы' | 'м' => 0.85,
        'W' | 'M' | '…' | '→' | '—' | '@' | '%' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | 'Ф' | 'Ы' | 'М' | '\u{fffd}' => {
            1.0
        }
        'L' => 0.6,
        _ if c.is_uppercase() => 0.74,
        _ if c.width() == Some(2) => 1.1,
        _ => 0.59,
    };
    words.chars().map(share).sum::<f64>() * size
}

/// Breaks between words, and inside one that is too long for a line.
pub fn wrap(words: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line, size) + width(word, size) + size <= room => line.push(' '),
            _ => lines.push(String::new()),
        }
        for c in word.chars() {
            match lines.last_mut() {
                Some(line) if width(line, size) + size <= room => line.push(c),
                _ => lines.push(c.into()),
            }
        }
    }
    lines
}

/// Of the words on an arrow, with the paper around them.
pub fn tag_width(label: &str) -> f64 {
    width(label, SMALL_SIZE) * 1.06 + 5.0
}

impl Spot {
    /// Of the label, and of what stands after it with the gap between them.
    pub(super) fn widths(&self) -> (f64, f64) {
        let tail = self.tail();
        (
            width(&self.label, LABEL_SIZE),
            if tail.is_empty() { 0.0 } else { MARK_GAP + width(&tail, SMALL_SIZE) },
        )
    }

    pub(super) fn width(&self) -> f64 {
        let (label, tail) = self.widths();
        (label + tail + 20.0).max(30.0)
    }
}
