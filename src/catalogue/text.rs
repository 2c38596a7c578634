//! A line of words in styled runs.

use std::fmt::Display;

/// What a run of words is. A style only stresses what the words already say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Strong,
    Faint,
    /// Something that can be typed: a move, an expression, a command.
    Code,
    Win,
    Loss,
    Draw,
    Good,
    Bad,
    Doubt,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub style: Style,
    pub words: String,
}

/// Made from a string, from [`strong`] and its kin, or from several of those with [`text!`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Run>);

/// Joins strings and styled runs: `text![strong(name), " opens with ", code("+1"), "."]`.
macro_rules! text {
    ($($part:expr),* $(,)?) => { $crate::catalogue::text::Text::default()$(.then($part))* };
}
pub(crate) use text;

impl Text {
    pub fn styled(style: Style, words: impl Display) -> Text {
        Text(vec![Run { style, words: words.to_string() }])
    }

    pub fn then(mut self, more: impl Into<Text>) -> Text {
        self.push(more);
        self
    }

    pub fn push(&mut self, more: impl Into<Text>) {
        self.0.extend(more.into().0);
    }

    pub fn join<T: Into<Text>>(parts: impl IntoIterator<Item = T>, between: &str) -> Text {
        let mut parts = parts.into_iter().map(Into::into);
        let first = parts.next().unwrap_or_default();
        parts.fold(first, |text, part| text.then(between).then(part))
    }

    /// The words without their styles.
    pub fn plain(&self) -> String {
        self.0.iter().map(|run| run.words.as_str()).collect()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Text {
        Text::styled(Style::Plain, words)
    }
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        Text(vec![Run { style: Style::Plain, words }])
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Text {
        Text::from(words.as_str())
    }
}

pub fn strong(words: impl Display) -> Text {
    Text::styled(Style::Strong, words)
}

pub fn faint(words: impl Display) -> Text {
    Text::styled(Style::Faint, words)
}

pub fn code(words: impl Display) -> Text {
    Text::styled(Style::Code, words)
}

pub fn win(words: impl Display) -> Text {
    Text::styled(Style::Win, words)
}

pub fn loss(words: impl Display) -> Text {
    Text::styled(Style::Loss, words)
}

pub fn draw(words: impl Display) -> Text {
    Text::styled(Style::Draw, words)
}

pub fn good(words: impl Display) -> Text {
    Text::styled(Style::Good, words)
}

pub fn bad(words: impl Display) -> Text {
    Text::styled(Style::Bad, words)
}

pub fn doubt(words: impl Display) -> Text {
    Text::styled(Style::Doubt, words)
}

/// One line of text with nothing in it that could steer a terminal or reverse the order of reading.
pub fn harmless(words: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    words.chars().map(shown).collect()
}
