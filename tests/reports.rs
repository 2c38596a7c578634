//! The restated rules, and what `solve`, `table` and `tree` say beside their answers.

mod common;

use common::{run, run_on};
use serde_json::{Value, json};

/// The output in one line, as wrapping may break it anywhere.
fn said(text: &str, command: &str, flags: &[&str]) -> String {
    run_on(text, command, flags).exits(0).stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, flags: &[&str], wanted: &str) {
    let said = said(text, "solve", flags);
    assert!(said.contains(wanted), "{said}");
}

fn warnings(text: &str) -> Vec<Value> {
    let json = run_on(text, "solve", &["--json"]).exits(0).json();
    json["warnings"].as_array().into_iter().flatten().map(|warning| warning["code"].clone()).collect()
}

#[test]
fn the_rules_are_those_that_were_checked() {
    assert_says("let k = 1\nlet K = 2\nstart 9\nmoves -k, -K", &["--set", "K=5"], "k is 1. K is 5.");
    assert_says("let P = [3, 4, 5]\nstart P\nmoves -any", &[], "The piles start as 3, 4 and 5.");
    assert_says("let P = [3, 4, 5]\nstart P\nmoves -any", &[], "picks a pile and may take any number");
    assert_says("let P = [3]\nstart P\nmoves -1", &[], "The game starts from 3.");
    assert_says("let M = [1, 3]\nstart 9\nmoves -M", &[], "take one of M.");
    assert_says(
        "start 1\nmoves +1, ×2..3 once\ntarget ≥ 20",
        &[],
        "from 2 to 3 (each amount once in the game)",
    );
    assert_says("start 9\nmoves -any once", &[], "take any number (each amount once in the game)");
    assert_says(
        "start 4\nmoves -1\nmove: pile = [1, pile - 1]\nrequire size(piles) < 3",
        &[],
        "on any one pile, take 1",
    );
}

#[test]
fn russian_rules_count_stones() {
    let exam = "players Petya, Vanya\nvary S in 1..69\nstart 21, S\nmoves +1, +2, ×3\ntarget ≥ 101";
    for wanted in [
        "Петя и Ваня ходят по очереди",
        "две кучи: в первой 21 камень, во второй S камней",
        "добавить в неё 1 или 2 камня либо увеличить число камней в ней в 3 раза",
        "окажется не менее 101 камня",
    ] {
        assert_says(exam, &["--lang", "ru"], wanted);
    }
    let race = "players Петя, Ваня\nstart 12\nmoves -1..5\ntarget = 0";
    assert_says(
        race,
        &["--lang", "ru"],
        "в куче 12 камней. За один ход игрок может убрать из кучи от 1 до 5 камней",
    );
    assert_says(race, &["--lang", "ru"], "Ваня выигрывает своим вторым ходом при любой игре Пети.");
}

#[test]
fn being_stuck_is_told_where_it_can_decide_the_game() {
    let stuck = "A player who cannot move loses.";
    assert_says("start 0\nmoves +2, +5\ntarget = 20", &[], stuck);
    assert_says("start 0\nmoves +2, +4\ntarget = 10^15 + 1", &[], stuck);
    assert_says(
        "start 0\nmoves +1..3 once\ntarget ≥ 21\nlast move loses",
        &[],
        "A player who cannot move wins.",
    );
    for never in [
        "start 0\nmoves +1..3\ntarget = 10^15",
        "start 0\nmoves +2, +4\ntarget = 20",
        "start 99\nmoves -2\ntarget ≤ 1",
    ] {
        assert!(!said(never, "solve", &[]).contains(stuck), "{never}");
    }
}

#[test]
fn solve_warns_of_what_changes_how_its_answer_reads() {
    assert_eq!(warnings("start 0\nmoves +2, +4\ntarget = 21"), ["design-never-met"]);
    assert_eq!(warnings("start 0\nmoves +2, +4\ntarget = 10^15 + 1"), ["design-never-met"]);
    assert_eq!(warnings("start 20\nmoves -1, -2, (-3 if pile > 30)"), ["design-never-legal"]);
    assert_eq!(warnings("start 5\nmoves +1, -1\nrequire total < 10\nwin if total = 0"), ["design-repeats"]);
    assert!(warnings("let unused = 1\nstart 0\nmoves +1..3\ntarget = 3").is_empty());
}

#[test]
fn a_landmark_that_play_comes_back_to_is_listed_once() {
    let json = run_on("start 0\nmoves +1..4, (-2 if pile > 7)\ntarget = 11", "solve", &["--json"]).json();
    assert_eq!(json["landmarks"], json!([1, 6, 11]));
}

#[test]
fn values_in_turn_are_not_run_together() {
    let family = "vary S in 0..29\nstart S\nmoves -1..4\n";
    assert_says(&format!("{family}ask each grundy"), &[], "0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0");
    assert_says(&format!("{family}ask all S where S > 0"), &[], "1..29");
}

#[test]
fn a_long_move_with_no_name_is_shown_by_its_effect() {
    let wythoff = "start a = 4, b = 4\nmoves -1\nmove for k in 1..min(a, b): a -= k, b -= k";
    assert_says(wythoff, &[], "a-4 b-4");
    let json = run_on(wythoff, "solve", &["--json"]).json();
    assert!(json["winning_moves"].as_array().unwrap().contains(&json!({"move": "k = 4", "piles": [0, 0]})));
    for entry in ["k = 3", "a-3 b-3"] {
        assert_says(wythoff, &["--after", entry], "After a-3 b-3 the position is (1, 1)");
    }
}

#[test]
fn a_grid_is_headed_by_the_names_of_its_piles() {
    assert!(said("start stockpile = 2, pile2 = 2\nmoves -1", "table", &[]).contains("stockpile \\ pile2"));
    assert!(said("start 2, 2\nmoves -1", "table", &[]).contains("#1 \\ #2"));
}

#[test]
fn a_family_of_two_names_is_a_grid() {
    // The player to move loses where K + 1 divides S.
    let table = said("vary K in 1..2\nvary S in 1..4\nstart S\nmoves -1..K", "table", &[]);
    assert!(table.contains("K \\ S 1 2 3 4 1 W1 L1 W2 L2 2 W1 W1 L1 W2"), "{table}");
    let endless = said("vary K in 1..50\nvary S ≥ 1\nstart S\nmoves -1..K", "table", &[]);
    assert!(endless.contains("--window 1..20,1..20"), "{endless}");
}

#[test]
fn a_table_can_give_grundy_values() {
    let kayles = "vary N in 1..10\nstart N\nmove for t in 1..2, k in 0..pile - t: pile = [k, pile - t - k]";
    let json = run_on(kayles, "table", &["--grundy", "--json"]).exits(0).json();
    let values: Value = json["cells"].as_array().unwrap().iter().map(|cell| cell["grundy"].clone()).collect();
    assert_eq!(values, json!([1, 2, 3, 1, 4, 3, 2, 1, 4, 2]));
    assert!(said("start 2, 2\nmoves -any", "table", &["--grundy"]).contains("0 0 1 2 1 1 0 3 2 2 3 0"));
    run(&["table", "avoid21", "--grundy"]).exits(2).complains("no Grundy values");
}

#[test]
fn the_tree_of_a_finished_position_names_a_winner_only_after_moves() {
    let finished = run(&["tree", "race21", "--at", "21"]).exits(0).stdout;
    assert!(!finished.contains("First") && !finished.contains("Second"), "{finished}");
    run(&["tree", "race21", "--at", "20", "--after", "+1"]).says("First wins");
}
