//! The bridge to the web page: a request in JSON, a response in JSON.
//!
//! `web/src/library/protocol.ts` is generated from the types here, by a test.

/// Declares types that cross to the page.
macro_rules! for_the_page {
    ($($item:item)*) => {
        $(
            #[derive(Clone, serde::Serialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            $item
        )*
    };
}

mod diagnostic;
#[cfg(target_arch = "wasm32")]
mod export;
mod form;
mod guide;
mod host;
#[cfg(test)]
mod protocol;
mod reading;
mod reply;
mod run;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;
use serde_json::json;

use crate::catalogue::{self, Language};
use form::Field;
use host::{Browser, Files};
use reading::Kind;
use run::Run;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Letter {
    language: String,
    request: Request,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "lowercase")]
enum Request {
    /// Runs a command, given as the words after `numgame`, where there are only these files.
    /// If it begins a dialogue, the lines are said to it, and the reply is to the last.
    Run {
        words: Vec<String>,
        files: Files,
        lines: Vec<String>,
    },
    Examples,
    /// What can be written in a kind of file.
    Guide {
        kind: Kind,
    },
    /// What the editor and the form show of a text.
    Read {
        text: String,
    },
    /// Changes the statement that a field of the form stands for.
    Write {
        text: String,
        field: Field,
        value: String,
    },
    /// Takes out of a text what was true only of the example that it began as.
    Disown {
        text: String,
        example: String,
    },
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
}

struct Bridge {
    browser: Browser,
    /// Kept so that one more line need not begin its dialogue again.
    last: Option<Run>,
    last_solved: std::rc::Rc<crate::judge::LastSolved>,
}

impl Bridge {
    fn new(browser: Browser) -> Bridge {
        Bridge { browser, last: None, last_solved: Default::default() }
    }

    /// The page and the library are built together, so a request that cannot be read gets only `null`.
    fn answer(&mut self, letter: &str) -> String {
        let Ok(Letter { language, request }) = serde_json::from_str(letter) else {
            return json!(null).to_string();
        };
        catalogue::leave_out_terminal_advice();
        Language::of(&language).unwrap_or(Language::ENGLISH).take_up();
        let response = match request {
            Request::Run { words, files, lines } => {
                json!(run::answer(&mut self.last, &self.last_solved, self.browser, words, files, lines))
            }
            Request::Examples => json!(reading::examples()),
            Request::Guide { kind } => json!(guide::html(kind.name())),
            Request::Read { text } => json!(reading::read(&text)),
            Request::Write { text, field, value } => json!(form::write(&text, field, &value)),
            Request::Disown { text, example } => json!(form::disown(&text, &example)),
            Request::Decode { name, bytes } => json!(reading::decode(&name, &bytes)),
        };
        response.to_string()
    }
}
