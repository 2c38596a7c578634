//! `numgame lsp`: through its pipes, and behind a real editor.

mod common;

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use common::{Sandbox, in_repository};
use lsp_server::Message;
use serde_json::{Value, json};

const URI: &str = "file:///a.game";
/// Far too long to solve, and with no pattern to cut it short.
const HUGE: &str = "start 0\nmoves +1, (+2 if prime(pile))\ntarget = 10^12\n";

struct Client {
    server: Child,
    replies: BufReader<ChildStdout>,
}

impl Client {
    fn start(locale: &str) -> Client {
        let mut command = Command::new(env!("CARGO_BIN_EXE_numgame"));
        command.args(["lsp", "--stdio"]).env_remove("NUMGAME_LANG");
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut client = Client { replies: BufReader::new(server.stdout.take().unwrap()), server };
        client.request("initialize", json!({ "capabilities": {}, "locale": locale }));
        client
    }

    fn write(&mut self, raw: &str) {
        self.server.stdin.as_mut().unwrap().write_all(raw.as_bytes()).unwrap();
    }

    fn send(&mut self, message: Value) {
        let body = message.to_string();
        self.write(&format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| json!(Message::read(&mut self.replies).unwrap().unwrap()))
            .find(is_wanted)
            .unwrap()
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({ "id": 1, "method": method, "params": params }));
        self.next(|message| message["id"] == 1)
    }

    /// Gives the first diagnostics that are published for the text.
    fn open(&mut self, text: &str) -> Value {
        let document = json!({ "uri": URI, "languageId": "numgame", "version": 1, "text": text });
        self.send(json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }));
        self.next(|message| message["params"]["version"] == 1)["params"]["diagnostics"].take()
    }

    fn ask(&mut self, what: &str, line: u32, character: u32) -> Value {
        self.request(&format!("textDocument/{what}"), about(line, character))["result"].take()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        self.server.wait().unwrap();
    }
}

/// Parameters that serve every request: a place, and the lines up to it.
fn about(line: u32, character: u32) -> Value {
    let position = json!({ "line": line, "character": character });
    let range = json!({ "start": { "line": 0, "character": 0 }, "end": position });
    json!({ "textDocument": { "uri": URI }, "position": position, "range": range, "context": { "diagnostics": [] } })
}

fn each(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap().into()).collect()
}

#[test]
fn places_count_utf_16_units() {
    let mut client = Client::start("en");
    let found = client.open("let ц = 2\r\nstart 0\r\nmove \"🎲🎲\": pile += ц + Q\r\ntarget = 9");
    assert_eq!(found[0]["range"]["start"], json!({ "line": 2, "character": 25 }));
    assert_eq!(client.ask("definition", 2, 21)["range"]["end"], json!({ "line": 0, "character": 5 }));
    client.open("game \"🎲\" # да");
    let tokens = client.ask("semanticTokens/full", 0, 0);
    assert_eq!(tokens["data"], json!([0, 0, 4, 0, 0, 0, 5, 4, 3, 0, 0, 5, 4, 4, 0]));
}

#[test]
fn hints_give_the_winner_the_answers_and_the_verdicts() {
    let mut client = Client::start("en");
    client.open(
        "let N = 3 * 7\nstart 0\nmoves +1..3\ntarget = N\nask each plies\nexpect First wins\nexpect draw\n",
    );
    let hints = client.ask("inlayHint", 9, 0);
    assert_eq!(each(&hints, "label"), ["First wins in 6", "→ 11", "✓ holds", "✗ false"]);
    assert_eq!(hints[1]["position"], json!({ "line": 4, "character": 14 }));
    assert!(client.ask("hover", 3, 9)["contents"]["value"].as_str().unwrap().contains("N = 21"));
}

#[test]
fn it_speaks_the_editors_language_and_offers_the_files_keywords() {
    let mut client = Client::start("ru-RU");
    client.open("пусть N = 21\nначало 0\nходы +1..3\nцель = N\n");
    assert!(each(&client.ask("inlayHint", 9, 0), "label")[0].starts_with("Первый выигрывает"));
    assert!(
        client.ask("hover", 3, 1)["contents"]["value"].as_str().unwrap().starts_with("Сумма, на которой")
    );
    let offered = |client: &mut Client, line, column| each(&client.ask("completion", line, column), "label");
    let (opening, inside) = (offered(&mut client, 4, 0), offered(&mut client, 3, 7));
    assert!(opening.contains(&"ожидается".into()) && !opening.contains(&"N".into()));
    assert!(inside.contains(&"N".into()) && inside.contains(&"сумма".into()));
}

#[test]
fn solving_gives_way_to_the_next_edit() {
    let mut client = Client::start("en");
    client.open(HUGE);
    client.send(json!({ "id": 2, "method": "textDocument/inlayHint", "params": about(9, 0) }));
    let (document, changes) =
        (json!({ "uri": URI, "version": 2 }), json!([{ "text": format!("{HUGE}movs +1") }]));
    client.send(json!({ "method": "textDocument/didChange", "params": { "textDocument": document, "contentChanges": changes } }));
    assert_eq!(client.next(|message| message["id"] == 2)["error"]["code"], -32801);
    let published = client.next(|message| message["params"]["version"] == 2);
    assert_eq!(published["params"]["diagnostics"][0]["range"]["start"]["line"], 3);
}

#[test]
fn a_malformed_message_does_not_end_it() {
    let mut client = Client::start("en");
    client.write("Content-Length: 5\r\n\r\n{oops");
    client.write("Content-Length: 99999999999999999\r\n\r\nContent-Length: x\r\n\r\n{}no header\r\n\r\n");
    client.send(json!([1, 2]));
    client.send(json!({ "method": "textDocument/didOpen", "params": 7 }));
    assert_eq!(client.request("textDocument/hover", json!("nonsense"))["error"]["code"], -32602);
    assert_eq!(client.request("no/such/method", json!({}))["error"]["code"], -32601);
    client.open("start 0");
    assert_eq!(client.ask("hover", 4_000_000_000, 4_000_000_000), Value::Null);
    client.request("shutdown", Value::Null);
    client.send(json!({ "method": "exit" }));
    assert!(client.server.wait().unwrap().success());
}

#[test]
#[ignore = "needs Neovim; .ci/run installs it and runs this"]
fn neovim_mends_a_file_and_reads_its_answers() {
    let sandbox = Sandbox::new();
    sandbox.file("a.game", "let N = 21\nstart 0\nmoves 1, 2, 3\ntarget = N\nexpect Second wins\n");
    let mut neovim = Command::new("nvim");
    neovim.args(["--headless", "--clean", "-n", "a.game", "-S", &in_repository("tests/neovim.lua")]);
    neovim.current_dir(sandbox.path("")).env("NUMGAME", env!("CARGO_BIN_EXE_numgame"));
    neovim.env("XDG_CACHE_HOME", sandbox.data_folder()).env("XDG_STATE_HOME", sandbox.data_folder());
    common::Run::of(neovim, b"").exits(0);
    assert!(sandbox.read("a.game").contains("\nmoves +1, +2, +3\n"));
}
