//! Bytes to text.

use std::sync::Arc;

use encoding_rs::{UTF_8, WINDOWS_1251};

use super::limits::MAX_FILE_BYTES;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::source::{Source, Span};

/// Line ends besides `\n` and `\r`, as word processors write them.
const RARE_LINE_ENDS: [char; 5] = ['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Decodes a file's bytes: by its byte-order mark, or as UTF-8, or else as Windows-1251 with a warning.
pub fn decode(name: &str, bytes: &[u8]) -> Fallible<(Arc<Source>, Option<Diagnostic>)> {
    let refusal = |message: Message| Diagnostic::error(message).with_own_help();
    if bytes.len() > MAX_FILE_BYTES {
        return Err(refusal(message!("decode-too-large", name, most = MAX_FILE_BYTES >> 20)).into());
    }
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1251 };
    let (text, encoding, is_damaged) = unmarked.decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(refusal(message!("decode-not-plain-text", name)).into());
    }
    // DOS programs end a file with Ctrl-Z.
    let source = Source::new(name, &text.trim_end_matches('\u{1A}').replace(RARE_LINE_ENDS, "\n"));
    let warning = (encoding == WINDOWS_1251).then(|| guess_warning(&source));
    Ok((source, warning))
}

fn guess_warning(source: &Arc<Source>) -> Diagnostic {
    let text = &source.text;
    let start = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
    let end = text[start..].find(|c: char| c.is_ascii()).map_or(text.len(), |length| start + length);
    Diagnostic::warning(message!("decode-guessed"))
        .label(&Span::new(source, start..end), message!("decode-guessed").entry("label"))
        .with_own_help()
}
