//! How long the language server takes to answer an edit with diagnostics, while it is solving a huge game.

use std::io::BufReader;
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

const EDITS: usize = 5;
const HUGE: &str = "start 1, 2, 3\nmoves +1, ×2, -3\ntarget ≥ 100000\n";

struct Editor {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Editor {
    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    fn open(&mut self, uri: &str, text: &str) {
        let document = json!({ "uri": uri, "languageId": "numgame", "version": 0, "text": text });
        self.tell("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// In milliseconds, until the diagnostics of this version come.
    fn edit(&mut self, uri: &str, version: usize, text: &str) -> f64 {
        let (started, document) = (Instant::now(), json!({ "uri": uri, "version": version }));
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        self.tell("textDocument/didChange", params);
        loop {
            if let Message::Notification(Notification { params, .. }) =
                Message::read(&mut self.output).unwrap().unwrap()
                && params["uri"] == uri
                && params["version"] == version
            {
                return 1000.0 * started.elapsed().as_secs_f64();
            }
        }
    }
}

fn main() {
    let mut server = Command::new(env!("CARGO_BIN_EXE_numgame"));
    let mut server = server.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut editor =
        Editor { input: server.stdin.take().unwrap(), output: BufReader::new(server.stdout.take().unwrap()) };
    let hello = Request::new(0.into(), "initialize".into(), json!({ "capabilities": {} }));
    Message::from(hello).write(&mut editor.input).unwrap();
    editor.tell("initialized", json!({}));
    editor.open("file:///huge.game", HUGE);
    let mut times = Vec::new();
    for example in Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").read_dir().unwrap() {
        let (example, uri) = (example.unwrap(), format!("file:///{}.game", times.len()));
        let text = std::fs::read_to_string(example.path()).unwrap();
        editor.open(&uri, "");
        for version in 1..=EDITS {
            editor.edit("file:///huge.game", times.len() + 1, HUGE);
            // Every other edit leaves a line half typed.
            let text = if version % 2 == 0 { format!("{text}expect Frist win") } else { text.clone() };
            times.push((editor.edit(&uri, version, &text), example.file_name()));
        }
    }
    times.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, (slowest, example)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    println!(
        "{} edits: median {median:.1} ms, slowest {slowest:.1} ms in {}",
        times.len(),
        example.display()
    );
    server.kill().and_then(|()| server.wait()).unwrap();
}
