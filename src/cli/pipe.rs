//! Lines of standard input, read with no editor.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::keyboard::Input;
use crate::syntax::{self, MAX_FILE_BYTES};

#[derive(Clone, Copy, Default)]
pub struct Pipe {
    has_begun: bool,
    /// If it began with the byte-order mark of UTF-16, as from PowerShell.
    wide: Option<&'static Encoding>,
}

impl Pipe {
    pub fn line(&mut self) -> Input {
        let mut bytes = Vec::new();
        for byte in io::stdin().lock().bytes().map_while(Result::ok) {
            bytes.push(byte);
            if bytes.len() > MAX_FILE_BYTES {
                return Input::TooLong;
            }
            if !self.has_begun && bytes.len() == 2 {
                self.wide = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
            }
            if self.ends_a_line(&bytes) {
                break;
            }
        }
        self.has_begun = true;
        if bytes.is_empty() { Input::End } else { Input::Line(self.decoded(&bytes).trim_end().into()) }
    }

    fn ends_a_line(self, bytes: &[u8]) -> bool {
        let end: &[u8] = match self.wide {
            Some(encoding) if encoding == UTF_16LE => b"\n\0",
            Some(encoding) if encoding == UTF_16BE => b"\0\n",
            _ => b"\n",
        };
        bytes.len().is_multiple_of(end.len()) && bytes.ends_with(end)
    }

    fn decoded(self, bytes: &[u8]) -> String {
        match self.wide {
            Some(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
            None => syntax::decode("", bytes).map_or_else(
                |_| String::from_utf8_lossy(bytes).into_owned(),
                |(source, _)| source.text.clone(),
            ),
        }
    }
}
