//! The page's forms. Each field stands for one line of the text, and leaves the other lines as they are.
//!
//! This goes by tokens and not by the tree, because a line that is half typed must still be its field's.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

use super::reading::parse;
use crate::source::Source;
use crate::syntax::tree::{FileKind, StatementKind};
use crate::syntax::{self, Spelling};

for_the_page! {
    /// Named after the first word of its statement. New lines are put in this order.
    #[derive(Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Field {
        Start,
        Moves,
        Target,
        Last,
        Use,
        Allow,
        No,
        Whole,
        Make,
    }
}

use Field::*;

const FIELDS: [Field; 9] = [Start, Moves, Target, Last, Use, Allow, No, Whole, Make];

impl Field {
    fn opening(self) -> &'static str {
        ["start", "moves", "target", "last move", "use", "allow", "no", "whole", "make"][self as usize]
    }

    /// The first words of statements that leave no room for it.
    fn rivals(self) -> &'static [&'static str] {
        match self {
            Moves => &["move", "add", "take", "multiply", "divide", "double", "triple"],
            Last => &["highest"],
            _ => &[],
        }
    }

    /// Whether the page makes its value of keywords, which it knows only in English.
    fn is_of_keywords(self) -> bool {
        matches!(self, Last | Use | Allow | No | Whole)
    }
}

/// Where a field's statement stands.
enum Place {
    Absent,
    Line {
        line: Range<usize>,
        statement: Range<usize>,
        value: String,
    },
    /// It takes several lines or statements, so only the editor can change it.
    Spread,
}

/// What follows the opening words of each field: nothing if it is absent, and `None` if it is spread out.
pub fn read(text: &str) -> BTreeMap<Field, Option<String>> {
    let lines = lines(text);
    let value = |field| match find(text, &lines, field) {
        Place::Absent => Some(String::new()),
        Place::Line { value, .. } => Some(value),
        Place::Spread => None,
    };
    FIELDS.into_iter().map(|field| (field, value(field))).collect()
}

/// The text with a new value in one field. An empty value removes the statement, but not its comment.
pub fn write(text: &str, field: Field, value: &str) -> String {
    let (mut changed, value, lines) = (text.to_string(), value.trim(), lines(text));
    let spelling = Spelling::of(&Source::new("form", text));
    let written = match field.is_of_keywords() {
        true => spelling.spell(&format!("{} {value}", field.opening())),
        false => format!("{} {value}", spelling.spell(field.opening())),
    };
    match find(text, &lines, field) {
        Place::Line { line, statement, .. } if value.is_empty() => {
            let comment = text[statement.end..line.end].trim_start();
            changed.replace_range(line, comment);
        }
        Place::Line { statement, .. } => changed.replace_range(statement, &written),
        Place::Absent if !value.is_empty() => {
            let at = place_for(text, &lines, field);
            let gap = if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" };
            changed.insert_str(at, &format!("{gap}{written}\n"));
        }
        Place::Absent | Place::Spread => {}
    }
    changed
}

/// The text without the title, the remarks and the claims that it still has word for word from the example.
/// They were true of that game, and the user never wrote them.
pub fn disown(text: &str, example: &str) -> String {
    let (file, original) = (parse(text), parse(example));
    let mut changed = text.to_owned();
    for statement in file.statements.iter().rev() {
        let span = &statement.span;
        if original.statements.iter().all(|each| each.span.text() != span.text()) {
            continue;
        }
        let Range { start, end } = span.bytes();
        let whole_line = start..end + text[end..].split_inclusive('\n').next().map_or(0, str::len);
        match &statement.kind {
            StatementKind::Heading(FileKind::Game, _)
            | StatementKind::Told(_)
            | StatementKind::Expect(_)
            | StatementKind::Strategy(_)
            | StatementKind::Answer { .. } => changed.replace_range(whole_line, ""),
            StatementKind::Heading(kind, _) => {
                changed.replace_range(start..end, &Spelling::of(span.source()).spell(kind.name()));
            }
            StatementKind::Ask(ask) => changed.replace_range(ask.question.bytes().end..end, ""),
            _ => {}
        }
    }
    if original.statements.is_empty() {
        return changed;
    }
    let is_inherited = |line: &&str| line.starts_with('#') && example.lines().any(|each| each == *line);
    let kept: Vec<&str> = changed.lines().filter(|line| !is_inherited(line)).collect();
    kept.join("\n").trim_matches('\n').to_owned() + "\n"
}

/// A line that has more than a comment, with its bytes in the text and its tokens in English.
struct Passage {
    bytes: Range<usize>,
    tokens: Vec<(Range<usize>, String)>,
}

fn lines(text: &str) -> Vec<Passage> {
    let mut tokens = Spelling::in_english(text).into_iter().peekable();
    let mut end = 0;
    let all = text.split_inclusive('\n').map(|line| {
        let bytes = end..end + line.len();
        end = bytes.end;
        Passage { bytes, tokens: std::iter::from_fn(|| tokens.next_if(|(at, _)| at.start < end)).collect() }
    });
    all.filter(|line| !line.tokens.is_empty()).collect()
}

/// After the field before it, or else before the field after it, or else at the end.
fn place_for(text: &str, lines: &[Passage], field: Field) -> usize {
    let line = |field: &Field| match find(text, lines, *field) {
        Place::Line { line, .. } => Some(line),
        _ => None,
    };
    let (earlier, later) = FIELDS.split_at(field as usize);
    let after = earlier.iter().rev().find_map(line).map(|line| line.end);
    after.or_else(|| later.iter().find_map(line).map(|line| line.start)).unwrap_or(text.len())
}

fn find(text: &str, lines: &[Passage], field: Field) -> Place {
    let (mut place, mut is_open) = (Place::Absent, false);
    for Passage { bytes, tokens } in lines {
        let line = &text[bytes.clone()];
        let runs_on = std::mem::take(&mut is_open) && !syntax::starts_statement(line);
        let is_rival = field.rivals().iter().any(|rival| tokens[0].1.split(' ').next() == Some(rival));
        let rest = after_opening(field, tokens);
        if runs_on || is_rival || rest.is_some() && !matches!(place, Place::Absent) {
            return Place::Spread;
        }
        if let Some(rest) = rest {
            let statement = tokens[0].0.start..tokens[tokens.len() - 1].0.end;
            place = Place::Line { line: bytes.clone(), statement, value: value(text, rest, field) };
            is_open = syntax::is_unfinished(line);
        }
    }
    place
}

/// The tokens of the field's value, if these are its statement.
fn after_opening(field: Field, tokens: &[(Range<usize>, String)]) -> Option<&[(Range<usize>, String)]> {
    let mut length = field.opening().split(' ').count();
    let opening: Vec<&str> = tokens.get(..length)?.iter().map(|(_, word)| &word[..]).collect();
    // A colon that touches the opening belongs to it, and one that stands apart divides.
    let belongs = |at: usize| {
        tokens[at].1.is_empty() || tokens[at].1 == ":" && tokens[at].0.start == tokens[at - 1].0.end
    };
    while length < tokens.len() && belongs(length) {
        length += 1;
    }
    opening.join(" ").eq_ignore_ascii_case(field.opening()).then(|| &tokens[length..])
}

fn value(text: &str, tokens: &[(Range<usize>, String)], field: Field) -> String {
    let (mut value, mut copied) = (String::new(), tokens.first().map_or(0, |(bytes, _)| bytes.start));
    for (bytes, english) in tokens {
        match field.is_of_keywords() {
            true if english.is_empty() => {}
            true => value.extend([&text[copied..bytes.start], english]),
            false => value += &text[copied..bytes.end],
        }
        copied = bytes.end;
    }
    value
}
