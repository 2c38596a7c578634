//! The styles in a message's words: `<strong>…</strong>` and its kin, `` `code` `` and `<br>`.
//! Advice that only a terminal can follow, such as a flag to add, stands in `<terminal>…</terminal>`.

use std::cell::Cell;

use super::text::{Run, Style, Text};

/// Arguments pass through Fluent as characters from here on, so that they are never read as markup.
const FIRST_SLOT: u32 = 0xE000;

const TAGS: [(&str, Style); 9] = [
    ("strong>", Style::Strong),
    ("faint>", Style::Faint),
    ("code>", Style::Code),
    ("win>", Style::Win),
    ("loss>", Style::Loss),
    ("draw>", Style::Draw),
    ("good>", Style::Good),
    ("bad>", Style::Bad),
    ("doubt>", Style::Doubt),
];

thread_local! {
    static IS_FOR_A_PAGE: Cell<bool> = const { Cell::new(false) };
}

/// From now on, this thread's messages lack what is only for a terminal.
#[cfg(any(target_arch = "wasm32", test))]
pub fn leave_out_terminal_advice() {
    IS_FOR_A_PAGE.set(true);
}

pub fn slot(index: usize) -> char {
    char::from_u32(FIRST_SLOT + index as u32).unwrap_or_default()
}

/// A line end in the catalogue is a space, unless `<br>` stands before it. Backticks stay, for where there is
/// no colour. The plain runs of an argument take the style round them.
pub fn read(words: &str, slots: &[Text]) -> Text {
    let words = words.replace("<br>\n", "<br>").replace('\n', " ").replace("<br>", "\n");
    let words = for_this_front_end(&words);
    let mut text = Text::default();
    let (mut tagged, mut is_quoted) = (Vec::new(), false);
    let mut rest = &words[..];
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        let is_code = is_quoted || character == '`';
        let style = if is_code { Style::Code } else { tagged.last().copied().unwrap_or_default() };
        let argument = (character as u32).checked_sub(FIRST_SLOT).and_then(|index| slots.get(index as usize));
        if let Some(argument) = argument {
            for run in &argument.0 {
                append(&mut text, if run.style == Style::Plain { style } else { run.style }, &run.words);
            }
        } else if let Some((opened, after)) = tag(rest).filter(|_| character == '<') {
            tagged.push(opened);
            rest = after;
        } else if let Some((_, after)) = rest.strip_prefix('/').and_then(tag).filter(|_| character == '<') {
            tagged.pop();
            rest = after;
        } else {
            is_quoted ^= character == '`';
            append(&mut text, style, character.encode_utf8(&mut [0; 4]));
        }
    }
    text
}

fn for_this_front_end(words: &str) -> String {
    let parts = words.split("<terminal>").map(|part| match part.split_once("</terminal>") {
        Some((_, after)) if IS_FOR_A_PAGE.get() => after.to_owned(),
        Some((advice, after)) => [advice, after].concat(),
        None => part.to_owned(),
    });
    parts.collect()
}

fn tag(words: &str) -> Option<(Style, &str)> {
    TAGS.iter().find_map(|&(name, style)| Some((style, words.strip_prefix(name)?)))
}

fn append(text: &mut Text, style: Style, words: &str) {
    match text.0.last_mut() {
        Some(last) if last.style == style => last.words.push_str(words),
        _ => text.0.push(Run { style, words: words.to_owned() }),
    }
}
