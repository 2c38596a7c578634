//! Arguments, files, exit codes and JSON, as a user of the command line meets them.

mod common;

use std::process::Stdio;

use common::{Run, Sandbox, run, run_on};
use serde_json::json;

const RACE: &str = "let N = 21\nstart 0\nmoves +1, +2, +3\ntarget = N\n";
/// Far too long to solve, and with no pattern to cut it short.
const HUGE: &str = "start 0\nmoves +1, (+2 if prime(pile))\ntarget = 10^12\nexpect draw\n";

#[test]
fn help_names_every_command_and_gives_examples() {
    let mut help = run(&["--help"]).exits(0).says("numgame solve race21");
    for command in
        ["solve", "table", "explain", "play", "check", "tree", "graph", "find", "quiz", "worksheet"]
    {
        help = help.says(&format!(" {command} "));
        run(&[command, "--help"]).exits(0).says("Example").says(&format!("numgame {command}"));
    }
}

#[test]
fn a_game_is_a_path_or_standard_input_or_an_example() {
    let sandbox = Sandbox::new();
    sandbox.file("mine.game", RACE).file("race21", "start 0\nmoves +1\ntarget = 2\n");
    let winner = |run: Run| run.exits(0).json()["winner"].clone();
    assert_eq!(winner(sandbox.run(&["solve", "mine.game", "--json"])), 1);
    assert_eq!(winner(sandbox.run(&["--json", "solve", "mine"])), 1);
    assert_eq!(winner(sandbox.pipe(&["solve", "-", "--json"], RACE)), 1);
    assert_eq!(winner(run(&["solve", "race21", "--json"])), 1);
    assert_eq!(winner(sandbox.run(&["solve", "race21", "--json"])), 2, "a file hides an example");
}

#[test]
fn a_wrong_name_is_answered_with_the_right_one() {
    let sandbox = Sandbox::new();
    sandbox.file("ann.game.txt", RACE).file("BOB.GAME", RACE).file("class/cat.game", RACE);
    sandbox.run(&["solve", "ann.game"]).exits(2).complains("Did you mean `ann.game.txt`?");
    sandbox.run(&["solve", "bop.game"]).exits(2).complains("Did you mean `BOB.GAME`?");
    sandbox.run(&["solve", "rase21"]).exits(2).complains("the built-in example `race21`");
    sandbox.run(&["solve", "class"]).exits(2).complains("is a folder").complains("numgame check class");
    sandbox.run(&["solve"]).exits(2).complains("name a file");
    sandbox.run(&["slove", "race21"]).exits(2).complains("Did you mean `numgame solve`?");
    sandbox.run(&["nothing.game"]).exits(2).complains("no file or example called `nothing.game`");
    sandbox.run(&["examples", "rase21"]).exits(2).complains("Did you mean `race21`?");
}

#[test]
fn check_finds_games_however_their_names_end() {
    let sandbox = Sandbox::new();
    for name in ["b.GAME", "a.game.txt", "deeper/c.game", "notes.txt", ".hidden.game"] {
        sandbox.file(&format!("class/{name}"), RACE);
    }
    let report = sandbox.run(&["check", "class", "--json"]).exits(0).json();
    let paths = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["path"].as_str().unwrap().replace('\\', "/"));
    assert_eq!(paths.collect::<Vec<_>>(), ["class/a.game.txt", "class/b.GAME", "class/deeper/c.game"]);
}

#[test]
fn check_goes_through_every_file_and_exits_with_the_worst() {
    let sandbox = Sandbox::new();
    sandbox.file("ok.game", RACE).file("false.game", format!("{RACE}expect Second wins"));
    sandbox.file("broken.game", "start 0\nmoves 1").file("huge.game", HUGE);
    let check =
        |files: &[&str]| sandbox.run(&[&["check", "--json", "--max-positions", "2000"], files].concat());
    check(&["huge.game", "ok.game"]).exits(3);
    check(&["huge.game", "false.game"]).exits(1);
    let report = check(&["huge.game", "broken.game", "gone.game", "false.game", "ok.game"]).exits(2).json();
    let statuses: Vec<_> = report["files"].as_array().unwrap().iter().map(|file| &file["status"]).collect();
    assert_eq!(statuses, ["undecided", "error", "error", "refuted", "ok"]);
    assert_eq!(report["files"][1]["errors"][0]["line"], 2);
}

#[test]
fn each_limit_names_its_flag() {
    run_on(HUGE, "solve", &["--max-positions", "1000"]).exits(3).complains("--max-positions");
    run_on(HUGE, "solve", &["--max-memory", "1"]).exits(3).complains("--max-memory");
    run_on(HUGE, "solve", &["--timeout", "0.01"]).exits(3).complains("--timeout");
}

#[test]
fn json_is_one_document_whatever_happens() {
    assert_eq!(run_on("start 0\nmoves 1", "solve", &["--json"]).exits(2).json()["errors"][0]["line"], 2);
    assert_eq!(run(&["solve", "gone.game", "--json"]).exits(2).json()["status"], "error");
    assert_eq!(run(&["solve", "--no-such-flag", "--json"]).exits(2).json()["status"], "error");
    assert_eq!(
        run_on(HUGE, "solve", &["--json", "--max-positions", "1000"]).exits(3).json()["status"],
        "stopped"
    );
    let piped = Sandbox::new().pipe(&["--json"], format!("{RACE}solve\n")).exits(0).json();
    assert_eq!(piped["replies"][4]["winner"], json!(1));
}

#[test]
fn wrong_flags_say_what_is_wanted() {
    run(&["solve", "race21", "--set", "22"]).exits(2).complains("such as N=22");
    run(&["solve", "race21", "--timeout", "soon"]).exits(2).complains("number of seconds");
    run(&["solve", "race21", "--max-positions", "0"]).exits(2).complains("above 0");
    run(&["solve", "race21", "--jsno"]).exits(2).complains("`--json`");
}

#[test]
fn colour_comes_only_when_asked_for() {
    assert!(!run(&["solve", "race21"]).stdout.contains('\u{1b}'));
    assert!(run(&["solve", "race21", "--color", "always"]).stdout.contains('\u{1b}'));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for command in ["solve", "check", "table"] {
        let shown = run_on(&format!("game \"a\u{1b}[2J\u{7}b\"\n{RACE}"), command, &[]).all();
        assert!(shown.chars().all(|c| c == '\n' || !c.is_control()), "{shown:?}");
    }
}

#[test]
fn a_huge_file_is_refused() {
    run_on(&"# comment\n".repeat(200_000), "solve", &[]).exits(2).complains("larger than");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        sandbox.command(&["table", "race21"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn new_makes_a_file_that_passes_and_never_overwrites() {
    let sandbox = Sandbox::new();
    for kind in ["game", "puzzle", "trick"] {
        sandbox.run(&["new", kind, "--kind", kind]).exits(0).says(&format!("numgame solve {kind}.game"));
        sandbox.run(&["check", &format!("{kind}.game")]).exits(0).says("The claim holds.");
    }
    sandbox.file("mine.game", "precious").run(&["new", "mine.game"]).exits(2).complains("is there already");
    assert_eq!(sandbox.read("mine.game"), "precious");
    sandbox.run(&["new", "no/such/folder.game"]).exits(2).complains("could not be written");
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&["completions", shell]).exits(0).says("worksheet");
    }
}

#[test]
fn settings_before_and_after_the_command_all_count() {
    let game = "let A = 1\nlet B = 1\nstart A\nmoves +1\ntarget = B\n";
    let sandbox = Sandbox::new();
    let plies = |words: &[&str]| sandbox.file("f.game", game).run(words).exits(0).json()["plies"].clone();
    assert_eq!(plies(&["--set", "A=0", "solve", "f", "--set", "B=9", "--json"]), 9);
    assert_eq!(plies(&["--json", "--set", "B=5", "solve", "f", "--set", "B=9"]), 8, "the later one wins");
}

#[test]
fn an_expression_may_begin_with_a_minus() {
    for expression in ["-4+4+4+4", "-(4-4-4-4)"] {
        run(&["explain", "four4s", expression, "--color", "never"]).exits(0).says("8");
    }
    run(&["explain", "four4s", "--jsno"]).exits(2).complains("`--json`");
}

#[test]
fn help_heeds_the_choice_of_colour() {
    let is_coloured = |choice| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&["--color", choice, "--help"]);
        command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
        Run::of(command, b"").stdout.contains('\u{1b}')
    };
    assert_eq!(["auto", "never"].map(is_coloured), [true, false]);
}

#[test]
fn the_language_is_the_flag_or_the_variable_or_the_locale() {
    let is_russian = |flags: &[&str], variable: &str, locale: &str| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&[&["solve", "gone"], flags].concat());
        command.env("NUMGAME_LANG", variable).env_remove("LANGUAGE").env("LC_ALL", locale);
        Run::of(command, b"").stderr.starts_with("Ошибка")
    };
    assert!(is_russian(&["--lang", "ru"], "en", "en_GB.UTF-8"));
    assert!(is_russian(&["--wrong", "--lang=ru"], "en", "en_GB.UTF-8"));
    assert!(is_russian(&[], "ru", "en_GB.UTF-8"));
    assert!(!is_russian(&["--lang", "en"], "ru", "ru_RU.UTF-8"));
    if cfg!(target_os = "linux") {
        assert!(is_russian(&[], "", "ru_RU.UTF-8"));
        assert!(!is_russian(&[], "", "de_DE.UTF-8"));
    }
}

#[test]
fn each_kind_of_wrong_argument_is_named() {
    for (line, complaint) in [
        ("play race21 --level hard", "Write `easy`, `medium` or `perfect`."),
        ("play race21 --friend --second", "`--friend` cannot be used with `--second`."),
        ("quiz race21 --topic nim", "GAME cannot be used with `--topic`."),
        ("tree race21 --depth 0", "from 1 to 200"),
        ("solve race21 --at", "`--at` needs a value."),
        ("solve race21 --all=yes", "`--all` takes no value."),
        ("solve race21 --seed 1 --seed 2", "`--seed` is given more than once."),
        ("solve race21 nim", "`nim` is not expected here."),
        ("new", "This command needs FILE."),
        ("race21 solve", "stands before the command"),
    ] {
        run(&line.split(' ').collect::<Vec<_>>()).exits(2).complains(complaint);
    }
}

#[test]
fn check_can_give_one_line_to_each_problem() {
    let sandbox = Sandbox::new();
    sandbox.file("ok.game", RACE).file("false.game", format!("{RACE}  expect Second wins"));
    sandbox.file("broken.game", "start 0\nmoves 1, 2\ntarget = 9").file("claims.txt", "expect draw");
    let places = |run: Run| -> Vec<String> {
        assert_eq!(run.stderr, "");
        run.stdout.lines().map(|line| line.split_inclusive(": ").take(2).collect()).collect()
    };
    assert_eq!(places(sandbox.run(&["check", ".", "--lines"]).exits(2)).len(), 2);
    assert_eq!(places(sandbox.run(&["check", "ok", "--lines"]).exits(0)), [""; 0]);
    assert_eq!(
        places(sandbox.run(&["check", "false", "--lines", "--lang", "ru"]).exits(1)),
        ["false.game:5:3: error: "]
    );
    assert_eq!(places(sandbox.run(&["check", "broken", "--lines"]).exits(2)), ["broken.game:2:7: error: "]);
    let required = sandbox.run(&["check", "ok.game", "--lines", "--claims", "claims.txt"]).exits(1);
    assert_eq!(places(required.says("(claims.txt:1)")), ["ok.game:1:1: error: "]);
}
