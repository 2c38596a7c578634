//! A diagnostic drawn against its source text.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use ariadne::{Color, Config, IndexType, Label, Report, ReportKind};
use unicode_width::UnicodeWidthChar;

use crate::catalogue::{Message, message};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Span;

/// A longer line is cut down to about this many characters round the place.
const LONGEST_LINE: usize = 120;
/// A longer sentence is quoting a huge piece of text, and loses its middle.
const LONGEST_SENTENCE: usize = 1000;

type Place = (Span, Option<Message>);

/// The problem, its places and the fix. The text ends in a line end.
pub fn render(diagnostic: &Diagnostic, colour: bool) -> String {
    let (word, hue, marker) = match diagnostic.severity {
        Severity::Error => (message!("diagnostic-error"), AnsiColor::Red, Color::Red),
        Severity::Warning => (message!("diagnostic-warning"), AnsiColor::Yellow, Color::Yellow),
        Severity::Note => (message!("diagnostic-note"), AnsiColor::Cyan, Color::Cyan),
    };
    let paint = |hue: AnsiColor| if colour { hue.on_default().bold() } else { Style::new() };
    let mut text = headed(&word, paint(hue), &diagnostic.message.plain());
    for labels in by_source(&diagnostic.labels) {
        text += &snippet(&labels, colour.then_some(marker));
    }
    let advice = [
        (message!("diagnostic-help"), diagnostic.help.as_ref().map(Message::plain)),
        (message!("diagnostic-fix"), diagnostic.fix.as_ref().map(|fix| fix.line_text().trim().to_owned())),
    ];
    for (word, words) in advice {
        if let Some(words) = words.filter(|words| !words.is_empty()) {
            text += &headed(&word, paint(AnsiColor::Green), &words);
        }
    }
    text
}

/// Later lines stand under the first.
fn headed(heading: &Message, style: Style, words: &str) -> String {
    let heading = heading.plain();
    let line_end = format!("\n{} ", " ".repeat(heading.chars().count()));
    format!("{style}{heading}{style:#} {}\n", sentence(words).replace('\n', &line_end))
}

/// The labels of each source, in the order of first mention.
fn by_source(labels: &[Place]) -> Vec<Vec<&Place>> {
    let mut groups: Vec<Vec<&Place>> = Vec::new();
    for label in labels {
        match groups.iter_mut().find(|group| Arc::ptr_eq(group[0].0.source(), label.0.source())) {
            Some(group) => group.push(label),
            None => groups.push(vec![label]),
        }
    }
    groups
}

/// Draws labels that lie in one source. ariadne is shown only their lines, made safe and short.
fn snippet(labels: &[&Place], colour: Option<Color>) -> String {
    let main = &labels[0].0;
    let mut places: Vec<_> =
        labels.iter().map(|(span, words)| (span.line(), first_line(span), words)).collect();
    places.sort_by_key(|(_, bytes, _)| bytes.start);

    let mut excerpt = String::new();
    let mut marks = Vec::new();
    let mut line = 1;
    for on_line in places.chunk_by(|a, b| a.0 == b.0) {
        excerpt += &"\n".repeat(on_line[0].0 - line);
        line = on_line[0].0;
        let bytes: Vec<_> = on_line.iter().map(|(_, bytes, _)| bytes.clone()).collect();
        let moved = copy_line(&main.source().text, &bytes, &mut excerpt);
        marks.extend(moved.into_iter().zip(on_line.iter().map(|(_, _, words)| words)));
    }

    let labels = marks.iter().map(|(bytes, words)| {
        // Without a message there would be no underline.
        let words = words.as_ref().map(Message::plain).filter(|words| !words.is_empty());
        let label = Label::new(bytes.clone()).with_message(
            words.map_or_else(|| message!("diagnostic-here").plain(), |words| sentence(&words)),
        );
        colour.into_iter().fold(label, Label::with_color)
    });
    let config = Config::new().with_color(colour.is_some()).with_index_type(IndexType::Byte);
    let report = Report::build(ReportKind::Error, marks[0].0.clone()).with_config(config).with_labels(labels);
    let mut drawn = Vec::new();
    // Writing to memory cannot fail.
    let _ = report.finish().write(ariadne::Source::from(excerpt), &mut drawn);

    // ariadne's heading gives way to ours, and its place in the excerpt to the place in the source.
    let drawn = String::from_utf8_lossy(&drawn);
    let mut text = String::new();
    for (number, line) in drawn.lines().enumerate().skip(1) {
        let _ = match line.split_once("<unknown>").filter(|_| number == 1) {
            Some((before, after)) => {
                let after = after.trim_start_matches(|c: char| c == ':' || c.is_ascii_digit());
                let name = sentence(&main.source().name);
                writeln!(text, "{before}{name}:{}:{}{after}", main.line(), main.column())
            }
            None => writeln!(text, "{}", line.trim_end()),
        };
    }
    text
}

/// The part of a span that lies on its first line.
fn first_line(span: &Span) -> Range<usize> {
    let start = span.bytes().start;
    start..start + span.text().lines().next().map_or(0, str::len)
}

/// Copies the line that holds `places`, without what is far from them all, and gives their new bytes.
fn copy_line(text: &str, places: &[Range<usize>], excerpt: &mut String) -> Vec<Range<usize>> {
    let start = text[..places[0].start].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].split('\n').next().unwrap_or_default();
    // The last space gives a place at the end of the line something to point at.
    let characters: Vec<(usize, char)> = line.char_indices().chain([(line.len(), ' ')]).collect();
    let index = |byte: usize| characters.partition_point(|&(offset, _)| start + offset < byte);
    let columns: Vec<_> = places.iter().map(|place| index(place.start)..index(place.end)).collect();
    let is_shown = |column: usize| {
        let near = |place: &Range<usize>| column.abs_diff(place.start) <= LONGEST_LINE / 3;
        characters.len() <= LONGEST_LINE || columns.iter().any(near)
    };
    let mut offsets = Vec::with_capacity(characters.len() + 1);
    for (column, &(_, character)) in characters.iter().enumerate() {
        offsets.push(excerpt.len());
        if is_shown(column) {
            // There is no pointing at what takes no room.
            let is_unseen =
                character.width() == Some(0) && columns.iter().any(|place| place.contains(&column));
            excerpt.push(if is_unseen { char::REPLACEMENT_CHARACTER } else { harmless(character) });
        } else if column == 0 || is_shown(column - 1) {
            excerpt.push('…');
        }
    }
    offsets.push(excerpt.len());
    columns.iter().map(|place| offsets[place.start]..offsets[place.end.max(place.start + 1)]).collect()
}

fn sentence(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(|line| line.chars().map(harmless).collect()).collect();
    let shorten = |line: &String| {
        let length = line.chars().count();
        if length <= LONGEST_SENTENCE {
            return line.clone();
        }
        let kept = LONGEST_SENTENCE / 5;
        line.chars().take(kept).chain(['…']).chain(line.chars().skip(length - kept)).collect()
    };
    lines.iter().map(shorten).collect::<Vec<_>>().join("\n")
}

/// Keeps a file from steering the terminal, or the direction of its text.
fn harmless(character: char) -> char {
    match character {
        '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    fn said(words: &str) -> Message {
        message!("claims-phrases", phrases = words)
    }

    fn place(source: &Arc<Source>, text: &str) -> Span {
        let start = source.text.find(text).unwrap();
        Span::new(source, start..start + text.len())
    }

    #[test]
    fn layouts() {
        let game =
            Source::new("ann.game", "players Петя, Ваня\nstart 0\n\n\n\texpect Петр wins\nmoves +1,\n  +2");
        let claims = Source::new("claims.game", "expect Second wins");
        let long = Source::new("long.game", &format!("make {}oops{}", "1, ".repeat(500), ", 2".repeat(500)));
        let error = || Diagnostic::error(said("The problem."));
        let diagnostics = [
            Diagnostic::note(said("No place.")),
            error()
                .at(&place(&game, "Петр"))
                .label(&place(&game, "Петя"), said("declared here"))
                .help(said("The fix.")),
            error().label(&place(&game, "Ваня"), said("second")).label(&place(&game, "Петя"), said("first")),
            Diagnostic::warning(said("Two files."))
                .at(&place(&claims, "Second"))
                .at(&place(&game, "start 0")),
            error().at(&place(&game, "moves +1,\n  +2")),
            error().at(&Span::new(&claims, 18..18)),
            error().at(&Span::whole(&Source::new("empty.game", ""))),
            error().at(&place(&long, "oops")),
        ];
        insta::assert_snapshot!(diagnostics.map(|diagnostic| render(&diagnostic, false)).join("\n"));
    }

    #[test]
    fn only_colour_steers_the_terminal() {
        let source = Source::new("\u{1B}[2J.game", "game \"\u{1B}]0;x\u{7}\u{9B}\u{202E}\" oops");
        let text = source.text.as_str();
        let diagnostic =
            Diagnostic::error(said(text)).label(&place(&source, "oops"), said(text)).help(said(text));
        assert!(!render(&diagnostic, false).contains(['\u{1B}', '\u{7}', '\u{9B}', '\u{202E}']));
        let coloured = render(&diagnostic, true);
        assert!(
            coloured.contains("\u{1B}[31m")
                && !coloured.contains("\u{1B}]")
                && !coloured.contains("\u{1B}[2J")
        );
    }
}
