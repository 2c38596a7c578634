mod decoding;
mod expressions;
mod limits;
mod messages;
mod outline;
mod spellings;
mod statements;
mod tokens;

use std::sync::Arc;

use super::parse_file;
use super::tree::File;
use crate::source::Source;

fn source(text: &str) -> Arc<Source> {
    Source::new("test", text)
}

fn file(text: &str) -> File {
    parse_file(&source(text))
}
