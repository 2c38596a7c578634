//! `export`: each program is run by Python, and must print the published answers.

mod common;

use std::process::Command;

use common::{Run, Sandbox};

fn run_python(program: &str) -> String {
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.args(["-X", "utf8", "-I", "-"]);
    Run::of(python, program.as_bytes()).exits(0).stdout
}

fn program(game: &str) -> String {
    common::run_on(game, "export", &["--timeout", "120"]).exits(0).stdout
}

fn numbers(text: &str) -> Vec<i64> {
    let words = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
    let runs = words.flat_map(|word| {
        let (low, high) = word.split_once("..").unwrap_or((word, word));
        low.parse::<i64>().unwrap()..=high.parse().unwrap()
    });
    runs.collect()
}

/// Each line is a label, a colon and the values.
fn printed(game: &str) -> Vec<(String, Vec<i64>)> {
    let output = run_python(&program(game));
    let lines = output.lines().map(|line| line.rsplit_once(':').unwrap());
    lines.map(|(label, values)| (label.to_owned(), numbers(values))).collect()
}

#[test]
fn every_exam_task_gets_its_published_answers() {
    let paths: Vec<_> = std::fs::read_dir(common::in_repository("tests/cases/exam")).unwrap().collect();
    assert!(paths.len() >= 70);
    for path in paths.into_iter().map(|entry| entry.unwrap().path()) {
        let game = std::fs::read_to_string(&path).unwrap();
        let lines = || game.lines().map(|line| line.split('#').next().unwrap().trim());
        let asks = lines().filter_map(|line| line.strip_prefix("ask \"")).map(|ask| {
            (ask.split_once('"').unwrap().0.to_owned(), numbers(ask.split_once(" expect ").unwrap().1))
        });
        let key: Vec<_> = asks.collect();
        if key.is_empty() {
            let winner =
                lines().find_map(|line| line.strip_prefix("expect ")?.strip_suffix(" wins")).unwrap();
            assert_eq!(run_python(&program(&game)).trim(), format!("winner: {winner}"), "{path:?}");
        } else {
            assert_eq!(printed(&game), key, "{path:?}");
        }
    }
}

/// The solver shares no code with the program, whose search is Python's own.
#[test]
fn games_that_no_exam_has_set_agree_with_the_solver() {
    let asks = "ask \"a\": all S where First wins in 1\nask \"b\": all S where Second wins in 1\n\
        ask \"c\": max 3 S where First wins in 2 own moves\nask \"d\": count where Second wins within 2 own moves\n\
        ask \"e\": sum S where First could win in 2\nask \"f\": all S where Second could win in 1\n\
        ask \"g\": each winner\nask \"h\": all (S, k) where Second wins in k\nask \"i\": product S where draw\n";
    let games = [
        "start S\nmoves -1, -3\nlast move loses",
        "start S, 2\nmoves -any",
        "start S\nmoves +1, ×3\nrequire pile ≠ 8\nwin if pile > 10",
        "vary T in S + 1..7, 9\nstart S, T\nmoves -1, -2\nSecond wins if total = 3",
        "let half(n) = n div 2\nallow negatives\nstart S\nmoves -4, -half(pile + 3)\ntarget ≤ -3",
        "start S\nmoves +1..3 once each, ×2 2 times\ntarget ≥ 13",
        "start S, 1\nmoves +1, +2, ×2\nnever repeat opponent\nnever repeat own\ntarget ≥ 12",
        "start S\nmove for j in 1..pile - 1 if 2×j < pile: pile = [j, pile - j]",
        "start S, 0\nmove for j in 0..pile - 1: pile = [j, pile - 1 - j]",
        "start S\nmoves -divisors(pile), ÷3 up\nlose if total = 0\ndraw if total = 5",
        "start S\nmoves +2, -3, pass once\nrequire total ≤ 12\nwin if prime(total) and total > 9",
        "start S\nvar most = 2\nmove for j in 1..most: pile -= j, most = 2×j",
        "start S\nvar left = {1..4}\nmove for j in left: pile += j, left = left - {j}\ntarget = 11",
        "start S\nmoves (-1 if player = 1), (-2 if player = 2), (-(sum(digits(pile))) if played > 1)",
        "let T = S + 7\nstart a = 1, b = 0\nmoves on a: ×2, to b\nmoves on b: +3\ntarget a + 2×b ≥ T",
        "start S, 3, 1\nmove for j in 1..2 if piles[j] > 0: piles[j] -= 1, piles[j + 1] += 1\nwin if xor(piles) = 0",
    ];
    for game in games.map(|rules| format!("vary S in 0..9\nvary k in 0..3\n{rules}\n{asks}")) {
        let solved = numgame::load(&game).unwrap().solve().unwrap();
        let values: Vec<Vec<i64>> = printed(&game).into_iter().map(|(_, values)| values).collect();
        assert_eq!(values, solved.answers(), "{game}");
    }
}

#[test]
fn a_plain_task_takes_about_20_lines_with_comments_in_the_language() {
    let english = common::run(&["export", "exam-two-piles"]).exits(0).says("# The positions").stdout;
    assert!(english.lines().filter(|line| !line.is_empty()).count() <= 22, "{english}");
    let russian =
        common::run(&["export", "exam-two-piles", "--lang", "ru"]).exits(0).says("# Позиции").stdout;
    assert_eq!(run_python(&russian), "19: 18\n20: 31 34\n21: 30\n");
}

#[test]
fn the_words_of_a_file_never_become_code() {
    let game = "game \"coding: utf-7 +AAo-print(1)\"\nplayers exit, quit\nvary print in 1..6\nvar lambda = 0\n\
        start f = print, ｍ = 0\nmoves on f: -1, -2\n\
        ask «\\\"); print(2) #{f}\\»: all print where quit wins\n";
    let sandbox = Sandbox::new();
    sandbox.file("task.game", game).run(&["export", "task.game", "-o", "task.py"]).exits(0);
    assert_eq!(run_python(&sandbox.read("task.py")), "\\\"); print(2) #{f}\\: 3 6\n");
}

#[test]
fn what_cannot_be_translated_is_refused_at_its_line() {
    let refused = |game: &str, words: &str| common::run_on(game, "export", &[]).exits(2).complains(words);
    common::run(&["export", "cards"]).exits(2).complains("A game for points");
    common::run(&["export", "four4s"]).exits(2).complains("is for games");
    refused("vary S in 1..9\nstart S\nmoves -1\nask each grundy\n", "test.game:4");
    refused("vary S in 1..9\nstart S\nmoves -1\n", "there is no question");
    refused("start 5000\nmoves -1\nask winner\n", "too deep for recursion");
    refused("vary S ≥ 1\nstart S\nmoves -1, -2\nask each winner\n", "go on too far");
}
