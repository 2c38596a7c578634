//! A session's reply, as the page takes it.

use serde_json::Value;

use super::diagnostic::Diagnostic;
use super::host::{Contents, Written};
use super::view::{self, View};
use crate::report::Report;
use crate::session;
use crate::tutor::Prompt;

for_the_page! {
    pub struct Reply {
        exit: Exit,
        /// The whole report, unless there is a view. All text in it has been escaped.
        html: String,
        /// What `--json` prints.
        #[cfg_attr(test, ts(type = "unknown"))]
        facts: Value,
        diagnostics: Vec<Diagnostic>,
        /// What a dialogue waits for.
        prompt: Option<Prompt>,
        /// Whether the line should stay in its box, to be put right.
        is_refused: bool,
        written: Written,
        pub view: Option<View>,
    }

    #[serde(rename_all = "lowercase")]
    pub enum Exit {
        Done,
        Refuted,
        Wrong,
        Stopped,
    }
}

impl Reply {
    pub fn of(
        reply: &session::Reply,
        view: Option<View>,
        prompt: Option<Prompt>,
        mut written: Written,
    ) -> Reply {
        for output in reply.outcome.files() {
            written.insert(output.path.display().to_string(), Some(Contents::of(output.contents)));
        }
        let is_drawn = view.as_ref().is_some_and(View::replaces_report);
        Reply {
            exit: match reply.exit() {
                session::Exit::Done => Exit::Done,
                session::Exit::Refuted => Exit::Refuted,
                session::Exit::Wrong => Exit::Wrong,
                session::Exit::Stopped => Exit::Stopped,
            },
            html: if is_drawn { String::new() } else { view::html(reply.outcome.document()) },
            facts: exact(serde_json::json!(reply.json())),
            diagnostics: reply.diagnostics.iter().map(Diagnostic::of).collect(),
            prompt,
            is_refused: view::is_refusal(&reply.outcome),
            written,
            view,
        }
    }
}

/// JavaScript would round a larger number, so it gets the digits.
fn exact(value: Value) -> Value {
    match value {
        Value::Number(number) if number.as_i128().is_some_and(|whole| whole.abs() >= 1 << 53) => {
            number.to_string().into()
        }
        Value::Array(items) => items.into_iter().map(exact).collect(),
        Value::Object(entries) => entries.into_iter().map(|(key, value)| (key, exact(value))).collect(),
        other => other,
    }
}
