//! The bridge to the web page: a request in JSON, a response in JSON. `web/src/protocol.ts` is the other side.

mod chart;
#[cfg(target_arch = "wasm32")]
mod export;
mod form;
mod guide;
mod host;
mod reply;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments;
use crate::diagnostic::Diagnostic;
use crate::session::{Reply, Session, examples, kind_name};
use host::{Browser, Page};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Request {
    /// Runs a command, given as the words after `numgame`, where there are only these files.
    Run {
        words: Vec<String>,
        files: BTreeMap<String, String>,
    },
    /// Gives a line to the dialogue that the last command began.
    Enter {
        line: String,
        /// The kept files as they now are: another window may have changed them.
        #[serde(default)]
        files: BTreeMap<String, String>,
    },
    Examples,
    /// What can be written in a game, a puzzle or a trick.
    Guide {
        kind: String,
    },
    /// What the editor and the form show of a text.
    Read {
        text: String,
    },
    /// Changes the statement that a field of the form stands for.
    Write {
        text: String,
        field: String,
        value: String,
    },
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
}

struct Bridge {
    browser: Browser,
    /// That of the last command.
    session: Option<(Session, Arc<Page>)>,
}

impl Bridge {
    fn new(browser: Browser) -> Bridge {
        Bridge { browser, session: None }
    }

    fn answer(&mut self, request: &str) -> String {
        let response = match serde_json::from_str(request) {
            Ok(Request::Run { words, files }) => self.run(words, files),
            Ok(Request::Enter { line, files }) => self.enter(&line, files),
            Ok(Request::Examples) => all_examples(),
            Ok(Request::Guide { kind }) => guide::html(&kind).into(),
            Ok(Request::Read { text }) => text::read(&text),
            Ok(Request::Write { text, field, value }) => form::write(&text, &field, &value).into(),
            Ok(Request::Decode { name, bytes }) => text::decode(&name, &bytes),
            Err(error) => {
                refusal(Diagnostic::error(format!("The page's request could not be read: {error}.")))
            }
        };
        response.to_string()
    }

    fn run(&mut self, words: Vec<String>, files: BTreeMap<String, String>) -> Value {
        self.session = None;
        let page = Arc::new(Page::new(self.browser, files));
        let words: Vec<_> = words.into_iter().map(Into::into).collect();
        let (command, flags) = match arguments::read(&*page, &words) {
            Ok((arguments::Request::Run(command), flags)) => (command, flags),
            Ok(_) => return refusal(Diagnostic::error("The page named no command.")),
            Err(mistake) => return refusal(mistake),
        };
        let (session, page) = self.session.insert((Session::new(page.clone(), flags), page));
        reply::json(&session.run(command), session.dialogue(), page.take_written())
    }

    fn enter(&mut self, line: &str, files: BTreeMap<String, String>) -> Value {
        let answered = self.session.as_mut().and_then(|(session, page)| {
            page.refresh(files);
            Some(reply::json(&session.enter(line)?, session.dialogue(), page.take_written()))
        });
        answered.unwrap_or_else(|| refusal(Diagnostic::error("This is over.").help("Start again.")))
    }
}

fn refusal(problem: Diagnostic) -> Value {
    let reply = Reply::failed(problem);
    reply::json(&reply, None, BTreeMap::new())
}

fn all_examples() -> Value {
    let listed = examples::list().into_iter().zip(examples::ALL).map(|(listed, example)| {
        json!({ "name": listed.name, "kind": kind_name(listed.kind), "title": listed.title, "text": example.text })
    });
    listed.collect()
}
