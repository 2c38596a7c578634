//! What `solve` and `table` say of games whose results are known from theory.

mod common;

use common::{run, run_on};
use serde_json::{Value, json};

const RACE: &str = "let N = 21\nstart 0\nmoves +1, +2, +3\ntarget = N\n";
const NIM: &str = "start 5, 3, 1\nmoves -any\n";

fn solved(text: &str, flags: &[&str]) -> Value {
    run_on(text, "solve", &[flags, &["--json"]].concat()).exits(0).json()
}

/// The piles of the table's L positions that are not over.
fn losing_cells(text: &str, flags: &[&str]) -> Value {
    let table = run_on(text, "table", &[flags, &["--json"]].concat()).exits(0).json();
    let losing = table["cells"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|cell| cell["result"] == "L" && cell["over"] == false);
    losing.map(|cell| cell["piles"].clone()).collect()
}

#[test]
fn the_race_to_21_is_won_by_opening_with_1() {
    let race = json!({
        "kind": "game", "winner": 1, "plies": 11, "margin": null,
        "winning_moves": [{"move": "+1", "piles": [1]}],
        "landmarks": [1, 5, 9, 13, 17, 21], "answers": [],
    });
    assert_eq!(solved(RACE, &[]), race);
}

#[test]
fn flags_move_the_game() {
    assert_eq!(solved(RACE, &["--set", "N=20"])["winner"], 2);
    assert_eq!(solved(RACE, &["--at", "17"])["plies"], 2);
    assert_eq!(solved(RACE, &["--after", "+2"])["winning_moves"], json!([{"move": "+3", "piles": [5]}]));
    assert_eq!(solved(RACE, &["--after", "+2"])["winner"], 2);
    assert_eq!(solved(NIM, &["--at", "1,2,7"])["winning_moves"], json!([{"move": "-4", "piles": [1, 2, 3]}]));
    run_on(RACE, "solve", &["--after", "+1, +4"]).exits(2).complains("`+4` is not a legal move at 1");
    run_on(RACE, "solve", &["--set", "M=1"]).exits(2).complains("M");
}

#[test]
fn a_draw_has_no_length_and_no_winning_move() {
    let drawn = solved("start 5\nmoves +1, -1\ntarget = 10\n", &[]);
    assert_eq!(
        [&drawn["winner"], &drawn["plies"], &drawn["winning_moves"]],
        [&json!(0), &json!(null), &json!([])]
    );
}

#[test]
fn solve_ignores_claims_and_answers_pairs() {
    let family = "vary A, B in 1..2\nstart A, B\nmoves -any\nexpect First wins\nask \"equal\": all (A, B) where Second wins\n";
    let answers = &solved(family, &[])["answers"];
    assert_eq!([&answers[0]["label"], &answers[0]["values"]], [&json!("equal"), &json!([[1, 1], [2, 2]])]);
}

#[test]
fn an_endless_game_gets_its_answers_but_no_winner() {
    let endless = "start 5\nmoves +1, -1, ×2\nwin if total = 0\nask each First wins in 1\n";
    run_on(endless, "solve", &["--timeout", "120"]).exits(0).says("not known").says("false");
}

#[test]
fn verbose_names_the_method() {
    run_on(RACE, "solve", &["--verbose", "--general"]).exits(0).says("Method: retrograde").says("Time:");
}

#[test]
fn a_strip_and_a_grid_mark_the_losing_positions() {
    assert_eq!(losing_cells(RACE, &[]), json!([[1], [5], [9], [13], [17]]));
    assert_eq!(losing_cells("start 3, 2\nmoves -any\n", &[]), json!([[1, 1], [2, 2]]));
}

#[test]
fn a_large_table_shows_its_end_and_can_be_moved() {
    run_on(RACE, "table", &["--set", "N=1001"]).exits(0).says("997").says("--window");
    assert_eq!(losing_cells(RACE, &["--set", "N=1001", "--window", "10..20"]), json!([[13], [17]]));
    assert_eq!(losing_cells("start 50, 60\nmoves -any\n", &["--window", "7..9,9..12"]), json!([[9, 9]]));
    run_on(RACE, "table", &["--window", "9..1"]).exits(2).complains("smaller end first");
}

#[test]
fn a_window_may_reach_past_the_target() {
    assert_eq!(losing_cells(RACE, &["--window", "15..30"]), json!([[17]]));
}

#[test]
fn a_table_is_only_for_games() {
    run(&["table", "four4s"]).exits(2).complains("this is a puzzle");
}

#[test]
fn the_wording_is_as_agreed() {
    let family = "vary N in 6..9\nstart 0\nmoves +1..3\ntarget = N\n";
    let limited =
        "start 0\nmoves +[1, 2] once each, +3\nnever repeat opponent\ntarget ≥ 5\nlast move loses\n";
    let mut said = String::new();
    for command in ["solve", "table"] {
        for text in [family, limited, "start a = 3, b = 4\nmoves -1, ÷2 down\n"] {
            said += &format!("== {command}\n{}\n", run_on(text, command, &[]).exits(0).all());
        }
        said += &format!("== {command}\n{}\n", run(&[command, "cards"]).exits(0).all());
    }
    insta::assert_snapshot!(said);
}

#[test]
fn landmarks_are_listed_beyond_a_start_at_which_a_leap_does_nothing() {
    // From 8 on, ×5 wins at once. So 7 is lost, and 1 is the next pile that cannot reach 7.
    assert_eq!(solved("start 0\nmoves +1..5, ×5\ntarget > 37", &[])["landmarks"], json!([1, 7]));
}
