//! The right answers as data, inside the page that the teacher keeps. `mark` reads them from there.

use serde::{Deserialize, Serialize};

use crate::tutor::quiz::Expected;

const VERSION: u64 = 1;
/// Text from a file has its quotation marks escaped, so it cannot pass for this.
const OPENING: &str = "data-numgame-key=\"";

#[derive(Serialize, Deserialize)]
pub struct AnswerKey {
    version: u64,
    /// What the sheets call their questions: `19`, `20`, `21`, or else `1`, `2`, `3`.
    pub labels: Vec<String>,
    pub variants: Vec<Vec<Expected>>,
}

#[derive(PartialEq)]
pub enum KeyMistake {
    Missing,
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl AnswerKey {
    pub(super) fn new(labels: Vec<String>, variants: Vec<Vec<Expected>>) -> AnswerKey {
        AnswerKey { version: VERSION, labels, variants }
    }

    /// An element that shows nothing.
    pub fn element(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        format!("<div hidden {OPENING}{}\"></div>\n", html_escape::encode_double_quoted_attribute(&json))
    }

    pub fn on_page(page: &str) -> Result<AnswerKey, KeyMistake> {
        let attribute = page.split_once(OPENING).and_then(|(_, rest)| rest.split_once('"'));
        let json = html_escape::decode_html_entities(attribute.ok_or(KeyMistake::Missing)?.0);
        match serde_json::from_str(&json) {
            Ok(Versioned { version }) if version > VERSION => Err(KeyMistake::Newer),
            _ => serde_json::from_str(&json).map_err(|_| KeyMistake::Missing),
        }
    }
}
