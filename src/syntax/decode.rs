//! Bytes to text.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, WINDOWS_1251};

use super::limits::MAX_FILE_BYTES;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::source::{Source, Span};

/// Line ends besides `\n` and `\r`, as word processors write them.
const RARE_LINE_ENDS: [char; 5] = ['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Why a file is not text that can be read.
#[derive(Clone, Copy, Debug, PartialEq)]
enum NotText {
    TooLarge,
    Document(&'static str),
    Utf16WithoutMark,
    Utf32,
    Damaged(&'static str),
    Binary,
}

impl NotText {
    fn diagnostic(self, name: &str) -> Diagnostic {
        let save =
            "Save it as plain text in UTF-8: in Notepad, choose “Save as” and then the encoding UTF-8.";
        let (problem, fix) = match self {
            NotText::TooLarge => (
                format!("`{name}` is larger than {} MiB, the most that a file may be.", MAX_FILE_BYTES >> 20),
                "A game takes only a few lines. Check that this is the right file.",
            ),
            NotText::Document(kind) => (
                format!("`{name}` is {kind}, not plain text."),
                "Copy its lines into a text editor, such as Notepad, and save them from there.",
            ),
            NotText::Utf16WithoutMark => {
                (format!("`{name}` seems to be UTF-16 with no byte-order mark."), save)
            }
            NotText::Utf32 => (format!("`{name}` is in UTF-32, which cannot be read."), save),
            NotText::Damaged(encoding) => {
                (format!("`{name}` is marked as {encoding}, but part of it is something else."), save)
            }
            NotText::Binary => (
                format!("`{name}` is a binary file, not text."),
                "A game is a few lines of plain text. Check that this is the right file.",
            ),
        };
        Diagnostic::error(problem).help(fix)
    }
}

/// Decodes a file's bytes, with a warning if the encoding had to be guessed.
pub fn decode(name: &str, bytes: &[u8]) -> Fallible<(Arc<Source>, Option<Diagnostic>)> {
    let (text, guessed) = text_of(bytes).map_err(|cause| cause.diagnostic(name))?;
    // DOS programs end a file with Ctrl-Z.
    let source = Source::new(name, &text.trim_end_matches('\u{1A}').replace(RARE_LINE_ENDS, "\n"));
    let warning = guessed.then(|| guess_warning(&source));
    Ok((source, warning))
}

/// The text, and whether its encoding is a guess.
fn text_of(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), NotText> {
    if let Some(cause) = known_format(bytes) {
        return Err(cause);
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(NotText::TooLarge);
    }
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        return match text {
            Some(text) if text.contains('\0') => Err(NotText::Binary),
            Some(text) => Ok((text, false)),
            None => Err(NotText::Damaged(encoding.name())),
        };
    }
    if bytes.contains(&0) {
        return Err(if looks_like_utf16(bytes) { NotText::Utf16WithoutMark } else { NotText::Binary });
    }
    match str::from_utf8(bytes) {
        Ok(text) => Ok((text.into(), false)),
        Err(_) if looks_binary(bytes) => Err(NotText::Binary),
        Err(_) => Ok((WINDOWS_1251.decode_without_bom_handling(bytes).0, true)),
    }
}

fn known_format(bytes: &[u8]) -> Option<NotText> {
    let signatures: [(&[u8], NotText); 6] = [
        (b"PK\x03\x04", NotText::Document("a word processor's document or a zip archive")),
        (b"\xD0\xCF\x11\xE0", NotText::Document("a Word document")),
        (b"{\\rtf", NotText::Document("a rich text (RTF) document")),
        (b"%PDF-", NotText::Document("a PDF document")),
        (b"\xFF\xFE\0\0", NotText::Utf32),
        (b"\0\0\xFE\xFF", NotText::Utf32),
    ];
    signatures.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, cause)| cause)
}

/// In UTF-16, Latin and Cyrillic text has 0 or 4 in every other byte.
fn looks_like_utf16(bytes: &[u8]) -> bool {
    [(0, 1), (1, 0)].into_iter().any(|(high, low)| {
        let letters = bytes.chunks_exact(2).filter(|unit| matches!(unit[high], 0 | 4) && unit[low] != 0);
        letters.count() * 10 > bytes.len() * 4
    })
}

fn looks_binary(bytes: &[u8]) -> bool {
    let controls = bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() > 1 + bytes.len() / 25
}

fn guess_warning(source: &Arc<Source>) -> Diagnostic {
    let text = &source.text;
    let start = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    let end = text[start..].find(|c: char| c.is_ascii()).map_or(text.len(), |length| start + length);
    Diagnostic::warning("This file is not in UTF-8, so it was read as Windows-1251.")
        .label(&Span::new(source, start..end), "check that this reads as you wrote it")
        .help("Save the file as UTF-8, and this warning will go.")
}
