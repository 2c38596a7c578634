//! Mistakes of names, types and rules, and the warnings: each is on its line, with its fix.

mod common;

use common::run_on;

const RACE: &str = "start 0\nmoves +1..3\ntarget = 21\n";

/// In each file the last line is the one to blame. `…` stands for the race to 21, and ` | ` parts lines.
fn messages(files: &[&str], key: &str, code: &[i32]) -> String {
    let mut messages = Vec::new();
    for file in files {
        let text = file.replace("… | ", RACE).replace(" | ", "\n");
        let run = run_on(&text, "check", &["--json", "--timeout", "120"]);
        let found = run.json()["files"][0][key].as_array().unwrap().clone();
        assert!(
            code.contains(&run.code) && found.iter().any(|one| one["line"] == text.lines().count()),
            "{file}\n{}",
            run.all()
        );
        let words = found
            .iter()
            .map(|one| format!("  {}:{} {}\n", one["line"], one["column"], one["message"].as_str().unwrap()));
        messages.push(format!("{file}\n{}", words.collect::<String>()));
    }
    messages.join("\n")
}

#[test]
fn mistakes_seen_before_anything_runs() {
    let files = [
        "moves +1",
        "start 0",
        "… | last move wins | last move loses",
        "… | use 4, 4",
        "… | let N = 1 | vary N in 1..2",
        "… | win if totl > 5",
        "vary C in 1..2 | moves -1 | start С",
        "… | expect Petya wins",
        "… | win if len(piles) > 5",
        "… | let Ab = 1 | let AB = 2 | expect ab = 1",
        "… | let K = 1 | let xs = [k for k in 1..2] | expect k = 1",
        "… | let N = N + 1",
        "… | let N = total",
        "… | vary K in 1..3 | vary S in K + 1..K",
        "… | vary K in 1..3 | vary M in subsets(1..K, 2)",
        "… | vary M in subsets(1..3, 4)",
        "… | let M = subsets(1..3, 2)",
        "… | let f(x) = f(x - 1)",
        "… | let f(x) = x + y",
        "… | let f(x, x) = 1",
        "… | let f(x) = x | win if f(1, 2) = 1",
        "… | let f(x) = x | win if f = 1",
        "… | let f(x) = x × x | win if f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(total)))))))))))))))) = 1",
        "… | jump 5 to 7, 5 to 8",
        "… | jump 5 to pile",
        "… | Petya wins if total = 3",
        "… | win if total = 13 or 17",
        "… | vary S in 9..1",
        "… | moves +(pile > 3)",
        "… | win if piles = {1}",
        "… | win if abs(1, 2) = 1",
        "… | expect [1, 2] - [1] = [2]",
        "… | expect [[1], [2]] = []",
        "… | ask all 1 where true expect (1, 2)",
        "var n = 0 | moves +1",
        "start 1, 2 | moves +1 | win if pile > 5",
        "… | win if player = First",
        "… | moves +4 if mover = First",
        "… | moves +step",
        "… | expect total = 0",
        "… | ask all 1 where losing",
        "… | moves +4 if First wins",
        "… | let a = 1 | moves on a: +1",
        "… | move: total += 1",
        "start a = 5 | move: pile = [1, 2]",
        "… | move: pile += 1, pile += 2",
        "… | strategy for First: +1 once",
        "… | move: pile += 1, score 1",
        "… | highest score wins",
        "start 3 | move: pile -= 1, score 1 | highest score wins | win if total = 0",
    ];
    insta::assert_snapshot!(messages(&files, "errors", &[2]));
}

#[test]
fn mistakes_met_in_play() {
    let files = [
        "start 1 | win if total mod 7 = 0 | moves ×10",
        "start 9 | moves +1..3 | target ≤ 5",
        "start 7 | moves -(pile / 2)",
        "var row = [1] | move: row = row[row[2]..]",
        "var row = [] | move: row = [max(row)]",
        "start 3, 3 | move for i in 1..2, j in 1..2: piles[i] -= 1, piles[j] -= 1",
        "vary S in 1..5 | moves -1 | start 3 - S",
        "start a = 1, b = 1 | moves -1 | expect First wins from 5",
        "start 0 | moves pass | ask plies",
        "… | ask margin",
        "… | last move loses | ask grundy",
        "start 0 | moves pass | ask grundy",
        "start 1, 1 | moves -1 | expect landmarks 1",
        "vary S in 1..5 | start S | moves -1 | expect First wins where S > 5",
    ];
    insta::assert_snapshot!(messages(&files, "errors", &[2]));
}

#[test]
fn warnings() {
    let files = [
        "start 9 | moves -1, -2, -3 if odd(pile)",
        "start 9 | moves -1, -2 once",
        "start 9 | moves -1, ÷2",
        "vary S in 1..9 | start S | target ≥ 20 | moves +1, (×2 if odd(S))",
        "start 0 | moves +2, -1 | target = 42",
        "start 0 | moves +1..3 once | ask winner from 2",
        "… | last move loses | expect Second wins in 6",
        "start 5 | moves -1 | target ≤ -3",
        "start 9 | moves -1 to pile div 2",
        "… | moves +30",
        "start 0 | moves +2 | target = 21",
        "start 30 | moves +1 | expect not First wins in 1 | target = 21",
        "moves +1 | target ≥ 21 | start 30",
        "moves +1..3 | target ≥ 21 | start 19",
        "start 0 | moves +1, -1 | target ≥ 5",
        "start 1 | moves +1 | expect not First wins in 1 | win if total = 0",
        "… | let N = 5",
        "vary S in 1..2 | start S | moves -1, -2 | ask all S where Second wins",
    ];
    insta::assert_snapshot!(messages(&files, "warnings", &[0]));
}

#[test]
fn independent_errors_are_reported_together() {
    let report =
        run_on("start S\nmovs +1\nmoves +K, ×(1 > 2)\nexpect Petya wins\n", "check", &["--json"]).json();
    let lines: Vec<_> =
        report["files"][0]["errors"].as_array().unwrap().iter().map(|error| error["line"].clone()).collect();
    assert_eq!(lines, [1, 2, 3, 3, 4]);
}

#[test]
fn a_sound_game_has_no_warnings() {
    let report = run_on("start 0\nmoves +1, +2, (+3 if pile < 9)\ntarget = 21\n", "check", &["--json"])
        .exits(0)
        .json();
    assert_eq!(report["files"][0]["warnings"], serde_json::json!([]));
}

#[test]
fn a_game_that_never_ends_is_told_so() {
    run_on("start 1\nmoves +10", "solve", &[]).exits(2).complains("This game never ends");
}
