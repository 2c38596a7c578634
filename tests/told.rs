//! Functions, named winners, dependent ranges, varied sets and `--set`, through the real binary.

mod common;

use std::fs;

use common::{in_repository, run_on};
use serde_json::{Value, json};

#[track_caller]
fn holds(text: &str) {
    let report = run_on(&text.replace(" | ", "\n"), "check", &["--json", "--timeout", "120"]).exits(0).json();
    assert!(!report["files"][0]["claims"].as_array().unwrap().is_empty());
}

fn answer(text: &str, flags: &[&str]) -> Value {
    let flags = [&["--json"], flags].concat();
    run_on(&text.replace(" | ", "\n"), "solve", &flags).exits(0).json()["answers"][0]["values"].clone()
}

#[test]
fn the_cases_hold() {
    for folder in ["told", "russian"] {
        for entry in fs::read_dir(in_repository(&format!("tests/cases/{folder}"))).unwrap() {
            holds(&fs::read_to_string(entry.unwrap().path()).unwrap());
        }
    }
}

#[test]
fn a_call_keeps_the_names_of_its_caller_and_of_its_body_apart() {
    let game =
        "start 1 | moves -1 | let k = 100 | let up(n) = sum(k for k in 1..n) | let plus(x, y) = x + y + k";
    holds(&format!("{game} | expect up(up(3)) = 21 and plus(1, 2) = 103"));
    holds(&format!(
        "{game} | expect [up(k) for k in 1..3] = [1, 3, 6] and [plus(y, x) for x in [1], y in [2]] = [103]"
    ));
    holds(&format!(
        "{game} | let each(xs, n) = [x × n for x in xs] | expect each([1, 2], sum(x for x in 1..3)) = [6, 12]"
    ));
    holds(
        "let N = twice(2) | let twice(x) = 2×x | let over(n) = total ≥ n | start 0 | moves +1 | win if over(N) | expect plies = 4",
    );
    holds("start 9 | moves -1, -2 | let bad(n) = n mod 3 = 0 | expect losing exactly when bad(total)");
}

#[test]
fn a_named_player_wins_whoever_has_moved_and_in_the_order_of_the_rules() {
    for start in [3, 4] {
        holds(&format!(
            "players A, B | start {start} | moves -1 | B wins if total = 1 | win if total = 1 | expect B wins"
        ));
    }
    holds("start 4 | moves -1 | win if total = 1 | Second wins if total = 1 | expect First wins");
}

#[test]
fn a_range_may_use_another_varied_name() {
    let race = "vary S in 0..N - 1 | vary N in 3..5 | start S | moves +1, +2 | target = N";
    // Second wins when the distance is a multiple of 3.
    let question = format!("{race} | ask all (N, S) where Second wins");
    assert_eq!(answer(&question, &[]), json!([[3, 0], [4, 1], [5, 2]]));
    assert_eq!(answer(&format!("{race} | ask count"), &[]), json!([12]));
    assert_eq!(answer(&format!("{race} | ask count"), &["--set", "S=3"]), json!([2]));
    run_on(&race.replace(" | ", "\n"), "solve", &["--set", "S=4", "--set", "N=3"]).exits(2);
    holds(
        "vary N ≥ 1 | vary S in N..2×N | start S | moves -1 | ask min N where S = 9 and First wins expect 5",
    );
}

#[test]
fn a_varied_set_takes_each_subset_once() {
    let game = "vary M in subsets([7, 1, 2, 4], 2) | start 3 | moves -M";
    assert_eq!(answer(&format!("{game} | ask count"), &[]), json!([6]));
    // From 3, a lone step of 1 or 2 wins. With both, or with neither, First loses.
    holds(&format!("{game} | ask all M where Second wins expect {{1, 2}}, {{4, 7}}"));
    assert_eq!(answer(&format!("{game} | ask sum(M)"), &["--set", "M=[4,1]"]), json!([5]));
    run_on(&format!("{game} | expect First wins").replace(" | ", "\n"), "check", &[])
        .exits(1)
        .says("M = {1, 2}");
}

#[test]
fn winning_moves_can_be_claimed_by_their_labels() {
    let game = "start 4\nmove \"one\": pile -= 1\nmove \"two\": pile -= 2\nexpect winning moves";
    holds(&format!("{game} \"one\""));
    for wrong in ["\"two\"", "\"one\", \"two\"", "\"one\", \"three\""] {
        run_on(&format!("{game} {wrong}"), "check", &[]).exits(1).says("\"one\"");
    }
}

#[test]
fn set_takes_lists_and_the_first_value_of_a_var() {
    // First takes 2, and then the 9 whatever Second does: 11 against 4.
    let cards = common::run(&["solve", "cards", "--set", "row=[3,9,1,2]", "--json"]).exits(0).json();
    assert_eq!(cards["margin"], 7);
    assert_eq!(
        answer("var free = {1} | move for k in free: free -= {k} | ask plies", &["--set", "free=[2,2,5]"]),
        json!([2])
    );
    assert_eq!(
        answer("vary S in 1..9 | start S | moves -1 | ask all S where First wins", &["--set", "S=4..7"]),
        json!([5, 7])
    );
}
