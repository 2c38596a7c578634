//! Decoded text, and spans of it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A file, a REPL line or the value of a flag. Its lines end in `\n`.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Source> {
        Arc::new(Source { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }
}

/// A stretch of a source, in bytes. It holds the source, so a message needs nothing else to show it.
#[derive(Clone)]
pub struct Span {
    source: Arc<Source>,
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(source: &Arc<Source>, bytes: Range<usize>) -> Span {
        Span { source: Arc::clone(source), start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn whole(source: &Arc<Source>) -> Span {
        Span::new(source, 0..source.text.len())
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.bytes()]
    }

    /// From the start of this span to the end of a later one.
    pub fn to(&self, last: &Span) -> Span {
        Span { end: last.end.max(self.end), ..self.clone() }
    }

    /// The line on which it begins, without the line end.
    pub fn whole_line(&self) -> Span {
        let (text, at) = (&self.source.text, self.start as usize);
        let start = self.before().rfind('\n').map_or(0, |end| end + 1);
        Span::new(&self.source, start..text[at..].find('\n').map_or(text.len(), |length| at + length))
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.before().bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.before().chars().rev().take_while(|&c| c != '\n').count() + 1
    }

    fn before(&self) -> &str {
        &self.source.text[..self.start as usize]
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.bytes() == other.bytes()
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.text())
    }
}
