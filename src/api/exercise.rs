//! Runs odd input through the whole program under a small budget, for the fuzzer and the property tests.

use std::sync::{Arc, LazyLock};

use lsp_server::{Notification, Request};
use serde_json::json;

use crate::budget::Budget;
use crate::repl::Repl;
use crate::report::{Document, Report, Terminal, html};
use crate::session::{Exit, Flags, InMemory, Session};
use crate::{compile, lsp, syntax};

const STEPS: u64 = 60_000;

/// Reads any bytes, and draws whatever is wrong with them.
pub fn parser(bytes: &[u8]) {
    if let Ok((source, _)) = syntax::decode(InMemory::NAME, bytes) {
        Terminal::PLAIN.draw(Document::new().diagnostics(&syntax::parse_file(&source).diagnostics));
        syntax::tokens(&source.text);
    }
}

/// Checks any bytes as a game.
pub fn compiler(bytes: &[u8]) {
    if let Ok((source, _)) = syntax::decode(InMemory::NAME, bytes) {
        let compiled = compile::compile(&syntax::parse_file(&source), &[], &Budget::default().trial(STEPS));
        if let Err(crate::failure::Failure::Wrong(mistakes)) = compiled {
            assert!(
                mistakes.iter().any(crate::diagnostic::Diagnostic::is_error),
                "a refusal must give its reason"
            );
            Terminal::PLAIN.draw(Document::new().diagnostics(&mistakes));
        }
    }
}

/// Gives the language server any bytes: as its input, and as an open file that is asked about everywhere.
pub fn server(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let place = |line: usize| json!({ "line": line, "character": bytes.len() % 23 });
    let document = json!({ "uri": "file:///a.game", "languageId": "numgame", "version": 1, "text": text });
    let opened = Notification::new("textDocument/didOpen".into(), json!({ "textDocument": document }));
    let methods = ["hover", "definition", "completion", "codeAction", "inlayHint", "semanticTokens/full"];
    let requests = (0..text.lines().count().min(12)).zip(methods.iter().cycle().skip(bytes.len() % 6)).map(|(line, method)| {
        let (range, context) = (json!({ "start": place(0), "end": place(line) }), json!({ "diagnostics": [] }));
        let params = json!({ "textDocument": document, "position": place(line), "range": range, "context": context });
        Some(Request::new(1.into(), format!("textDocument/{method}"), params).into())
    });
    let (mut server, mut input) = (lsp::Server::default(), bytes);
    let raw = std::iter::from_fn(|| lsp::read_message(&mut input));
    for message in [Some(opened.into())].into_iter().chain(requests).chain(raw) {
        server.hear(message);
        for mut job in std::mem::take(&mut server.jobs) {
            job.steps = STEPS;
            server.finish(&job, job.run());
        }
    }
}

/// Marks any bytes as a class's answers. Says whether they could be read.
pub fn answers(bytes: &[u8]) -> bool {
    static KEY: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut repl = repl_on(InMemory::holding(b"", super::STEPS));
        let reply = repl.enter("worksheet race21 --seed 1 --variants 2 --count 3 -o key.html");
        reply.outcome.files().remove(0).contents
    });
    let host = InMemory::holding(bytes, super::STEPS).with_file("key.html", &KEY);
    let reply = repl_on(host).enter(&format!("mark key.html {} -o marks.xlsx", InMemory::NAME));
    Terminal::PLAIN.draw(reply.outcome.document().diagnostics(&reply.diagnostics));
    reply.outcome.files();
    reply.exit() == Exit::Done
}

fn repl_on(host: InMemory) -> Repl {
    let flags = Flags { max_memory: Some(32), ..Flags::default() };
    Repl::new(Session::new(Arc::new(host), flags).keeping(Default::default()), Vec::new())
}

/// Runs every command on any bytes. Says whether they could be solved.
pub fn commands(bytes: &[u8]) -> bool {
    let mut session = repl_on(InMemory::holding(bytes, STEPS));
    let run = |session: &mut Repl, line: &str| {
        let reply = session.enter(line);
        let document = reply.outcome.document();
        let drawn = Terminal::PLAIN.draw(&document)
            + &Terminal::PLAIN.draw(Document::new().diagnostics(&reply.diagnostics));
        assert!(
            drawn.chars().all(|c| c == '\n' || !c.is_control()),
            "a control character got through: {drawn:?}"
        );
        html::fragment(&document);
        (reply.exit(), reply.json())
    };
    let (exit, best) = run(&mut session, &format!("solve {}", InMemory::NAME));
    if exit == Exit::Wrong {
        return false;
    }
    let (general_exit, general) = run(&mut session, &format!("solve {} --general", InMemory::NAME));
    if (exit, general_exit) == (Exit::Done, Exit::Done) {
        for key in ["winner", "plies", "margin", "answers"] {
            let both_know = !best[key].is_null()
                && !general[key].is_null()
                && !best[key].to_string().contains("Searched");
            assert!(
                !both_know || best[key] == general[key],
                "the methods differ on {key}: {best} and {general}"
            );
        }
    }
    for command in ["check", "table", "explain", "tree", "graph --format svg", "worksheet", "quiz", "play"] {
        run(&mut session, &format!("{command} {}", InMemory::NAME));
        for entry in ["hint", "1", "+1", "why", "undo", "yes", "quit"] {
            if session.dialogue().is_some() {
                run(&mut session, entry);
            }
        }
    }
    exit == Exit::Done
}

/// The JSON of one command, such as `solve --general`, on a file with this text.
#[cfg(test)]
pub fn json(command: &str, text: &str) -> serde_json::Value {
    let host = InMemory::holding(text.as_bytes(), super::STEPS);
    let mut repl = Repl::new(Session::new(Arc::new(host), Flags::default()), Vec::new());
    repl.enter(&format!("{command} {}", InMemory::NAME)).json()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIECES: &str = "0 1 2 7 -1 10^18 9223372036854775807 pile piles total played player S N + - × ÷ div mod ^ .. , \
        ( ) [ ] { } = ≥ < if not and once each pass any size(piles) min max losing grundy plies margin First wins \u{1b} ё";

    /// The examples, each with a few words swapped for others.
    fn damaged_examples(count: usize) -> impl Iterator<Item = String> {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");

        let mut examples: Vec<String> = folder
            .read_dir()
            .unwrap()
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        examples.sort();
        let (mut random, pieces) = (fastrand::Rng::with_seed(21), PIECES.split(' ').collect::<Vec<_>>());
        (0..count).map(move |index| {
            let lines = examples[index % examples.len()].lines().filter(|line| !line.starts_with('#'));
            let mut words: Vec<&str> = lines.flat_map(|line| line.split(' ').chain(["\n"])).collect();
            let numbers: Vec<usize> =
                (0..words.len()).filter(|&at| words[at].parse::<i64>().is_ok()).collect();
            match random.choice(&numbers).filter(|_| random.bool()) {
                Some(&at) => words[at] = pieces[random.usize(..7)],
                None => {
                    let at = random.usize(..words.len());
                    words[at] = pieces[random.usize(..pieces.len())];
                }
            }
            words.join(" ")
        })
    }

    #[test]
    fn damaged_tables_are_marked_or_refused() {
        let (table, mut random) =
            ("name,variant,1,2,3\nAnn,1,First,+1,\"1, 5\"\n", fastrand::Rng::with_seed(21));
        let marked = (0..60).filter(|_| {
            let mut bytes = Vec::from(table);
            bytes[random.usize(..table.len())] = random.choice(*b",;\n\"\0\xff9 ").unwrap();
            answers(&bytes)
        });
        assert!((1..60).contains(&marked.count()));
    }

    #[test]
    fn damaged_files_are_solved_or_refused_on_a_small_stack() {
        let work = || {
            let solved = damaged_examples(600).filter(|text| {
                parser(text.as_bytes());
                compiler(text.as_bytes());
                server(text.as_bytes());
                std::panic::catch_unwind(|| commands(text.as_bytes()))
                    .unwrap_or_else(|_| panic!("with the file:\n{text}"))
            });
            solved.count()
        };
        let solved = std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
        assert!((60..540).contains(&solved), "{solved} were solved, so the damage tests too little");
    }
}
