//! Runs odd input through the whole program under a small budget, for the fuzzer and the property tests.

use std::sync::Arc;

use super::shelf::Shelf;
use crate::budget::Budget;
use crate::repl::Repl;
use crate::report::{Document, Report, Terminal, html};
use crate::session::{Exit, Flags, Session};
use crate::{compile, syntax};

const STEPS: u64 = 60_000;

/// Reads any bytes, and draws whatever is wrong with them.
pub fn parser(bytes: &[u8]) {
    if let Ok((source, _)) = syntax::decode(Shelf::NAME, bytes) {
        Terminal::PLAIN.draw(Document::new().diagnostics(&syntax::parse_file(&source).diagnostics));
        syntax::tokens(&source.text);
    }
}

/// Checks any bytes as a game.
pub fn compiler(bytes: &[u8]) {
    if let Ok((source, _)) = syntax::decode(Shelf::NAME, bytes) {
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

/// Runs every command on any bytes. Says whether they could be solved.
pub fn commands(bytes: &[u8]) -> bool {
    let flags = Flags { max_memory: Some(32), ..Flags::default() };
    let mut session = Repl::new(Session::new(Arc::new(Shelf::holding(bytes, STEPS)), flags), Vec::new());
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
    let (exit, best) = run(&mut session, &format!("solve {}", Shelf::NAME));
    if exit == Exit::Wrong {
        return false;
    }
    let (general_exit, general) = run(&mut session, &format!("solve {} --general", Shelf::NAME));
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
        run(&mut session, &format!("{command} {}", Shelf::NAME));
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
    let host = Shelf::holding(text.as_bytes(), Shelf::USUAL_STEPS);
    let mut repl = Repl::new(Session::new(Arc::new(host), Flags::default()), Vec::new());
    repl.enter(&format!("{command} {}", Shelf::NAME)).json()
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
    fn damaged_files_are_solved_or_refused_on_a_small_stack() {
        let work = || {
            let solved = damaged_examples(600).filter(|text| {
                parser(text.as_bytes());
                compiler(text.as_bytes());
                std::panic::catch_unwind(|| commands(text.as_bytes()))
                    .unwrap_or_else(|_| panic!("with the file:\n{text}"))
            });
            solved.count()
        };
        let solved = std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
        assert!((60..540).contains(&solved), "{solved} were solved, so the damage tests too little");
    }
}
