//! Messages cut from a stream. `lsp_server`'s own reader trusts the stated length, and stops at the first slip.

use std::io::{BufRead, Read};

use lsp_server::Message;

const LENGTH: &str = "content-length:";
/// Many times the largest file, however its text is escaped.
const LONGEST: u64 = 64 << 20;

/// `None` at the end of the input, and `Some(None)` for a message that cannot be read.
pub fn read(input: &mut impl BufRead) -> Option<Option<Message>> {
    let mut stated = None;
    loop {
        let mut line = Vec::new();
        input.take(LONGEST).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        // What is left of a broken message may stand before the header.
        if let Some((_, length)) = line.rsplit_once(LENGTH) {
            stated = Some(length.trim().parse::<u64>().ok().filter(|&length| length <= LONGEST));
        } else if let Some(stated) = stated.filter(|_| line.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(stated.unwrap_or(0)).read_to_end(&mut body).ok()?;
            return Some(serde_json::from_slice(&body).ok());
        }
    }
}
