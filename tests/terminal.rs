//! The REPL on a real pseudo-terminal.
#![cfg(unix)]

mod common;

use std::time::Duration;

use common::Sandbox;
use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};

const UP: &str = "\u{1b}[A";
const CTRL_C: &str = "\u{3}";
const CTRL_D: &str = "\u{4}";
/// The line editor turns on bracketed paste each time it is ready for a line.
const READY: &str = "\u{1b}[?2004h";

struct Terminal(OsSession);

impl Terminal {
    fn open(sandbox: &Sandbox, arguments: &[&str]) -> Terminal {
        let mut command = sandbox.command(arguments);
        command.env("TERM", "xterm");
        let mut session = Session::spawn(command).unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(60)));
        Terminal(session)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Terminal {
        self.0.expect(text).unwrap_or_else(|error| panic!("no {text:?}: {error}"));
        self
    }

    /// Waits for the prompt, then presses these keys.
    #[track_caller]
    fn types(&mut self, keys: &str) -> &mut Terminal {
        self.sees(READY).presses(keys)
    }

    fn presses(&mut self, keys: &str) -> &mut Terminal {
        self.0.send(keys).unwrap();
        self
    }

    fn ends(&mut self) {
        self.0.expect(Eof).unwrap();
    }
}

#[test]
fn tab_completes_commands_examples_paths_and_keywords() {
    let sandbox = Sandbox::new();
    sandbox.file("homework/ann.game", "game \"By Ann\"\nstart 0\nmoves +1\ntarget = 2");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("start 0").types("loa\trace21\r").sees("Race to 21");
    terminal.types("load home\tan\t\r").sees("By Ann");
    terminal.types("expe\tlandm\t0, 2\r").sees("holds");
    terminal.types("exam\trace9\t\r").sees("99").types("quit\r").ends();
}

#[test]
fn history_lasts_between_runs() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, &[]).types("1234 * 1001\r").sees("1235234").types(CTRL_D).ends();
    Terminal::open(&sandbox, &[]).types(&format!("{UP}\r")).sees("1235234").types(CTRL_D).ends();
}

#[test]
fn ctrl_c_stops_the_work_and_keeps_the_game() {
    let sandbox = Sandbox::new();
    sandbox.file(
        "slow.game",
        "start 0\nmoves +1..10^15 if prime(pile) or true\ntarget = 10^16\nrequire total mod 10^14 = 0",
    );
    let mut terminal = Terminal::open(&sandbox, &["slow.game", "--timeout", "0"]);
    terminal.types("solve\r").sees("Ctrl-C stops").presses(CTRL_C).sees("Stopped");
    terminal.types(&format!("half a li{CTRL_C}")).sees("To leave");
    terminal.types("show\r").sees("target = 10^16").types("quit\r").ends();
}

#[test]
fn a_statement_goes_on_after_a_comma_and_unsaved_work_is_kept() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.types("start 5,\r").types("3\r").types(CTRL_D).sees("unsaved.game").ends();
    assert_eq!(std::fs::read_to_string(sandbox.data_folder().join("unsaved.game")).unwrap(), "start 5,\n3\n");
}

#[test]
fn with_nowhere_to_keep_it_unsaved_work_is_printed() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.data_folder(), "a file where the folder should be").unwrap();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.types("start 5\r").types("quit\r").sees("to copy").sees("start 5").ends();
}

#[test]
fn each_run_keeps_its_own_copy_before_it_is_asked_to_end() {
    let sandbox = Sandbox::new();
    let copy = |name| std::fs::read_to_string(sandbox.data_folder().join(name)).ok();
    Terminal::open(&sandbox, &[]).types("start 5\r").types(CTRL_D).ends();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.types("start 6\r").sees(READY);
    assert_eq!(
        [copy("unsaved.game"), copy("unsaved-2.game")],
        ["start 5\n", "start 6\n"].map(|text| Some(text.into()))
    );
    terminal.presses("save six\r").types(CTRL_D).ends();
    assert_eq!(copy("unsaved-2.game"), None);
}

#[test]
fn lines_typed_ahead_are_all_read() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, &[]).types("start 0\rmoves +1..3\rtarget = 20\rsolve\r").sees("Second wins");
}

#[test]
fn ctrl_c_works_on_a_dumb_terminal() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&[]);
    command.env("TERM", "dumb");
    let mut terminal = Terminal(Session::spawn(command).unwrap());
    terminal.sees("> ").presses(CTRL_C).sees("To leave").presses("6 * 7\n").sees("42").presses(CTRL_D).ends();
}

#[test]
fn the_prompt_stays_out_of_redirected_json() {
    let sandbox = Sandbox::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "\"$0\" play race21 --json > game.json", env!("CARGO_BIN_EXE_numgame")]);
    shell.current_dir(sandbox.path("")).env("TERM", "xterm");
    Terminal(Session::spawn(shell).unwrap()).types("+1\r").types("quit\r").ends();
    let document: serde_json::Value = serde_json::from_str(&sandbox.read("game.json")).unwrap();
    assert_eq!(document["replies"].as_array().unwrap().len(), 3);
}
