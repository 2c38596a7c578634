//! Each shape of game gets its method, through the real binary. Times are the benchmark's business.

mod common;

use common::{in_repository, run, run_on};
use serde_json::{Value, json};

fn benchmark(game: &str, size: u32, flags: &[&str]) -> Value {
    let (file, size) = (in_repository(&format!("benches/games/{game}.game")), format!("--set=N={size}"));
    run(&[&["solve", &file, &size, "--json", "--verbose"], flags].concat()).json()
}

fn solve(text: &str) -> Value {
    run_on(text, "solve", &["--json", "--verbose"]).json()
}

fn uses(solved: &Value, method: &str) -> bool {
    solved["effort"]["methods"].as_array().unwrap().contains(&method.into())
}

/// The lengths are those of `benches/games/by_hand.rs`.
#[test]
fn special_and_general_methods_give_the_same_answers() {
    for (game, size, method, plies) in [
        ("two-piles", 300, "sweep", json!(87)),
        ("wythoff", 50, "sweep", json!(3)),
        ("used-up", 13, "sweep", json!(11)),
        ("loopy", 200, "dense retrograde", json!(null)),
    ] {
        let (special, general) = (benchmark(game, size, &[]), benchmark(game, size, &["--general"]));
        assert!(uses(&special, method) && !uses(&general, method), "{game}: {special}");
        assert_eq!((&special["plies"], &general["plies"]), (&plies, &plies), "{game}");
        assert_eq!(special["winning_moves"], general["winning_moves"], "{game}");
    }
}

#[test]
fn piles_in_any_order_are_one_position() {
    // Seven piles of 0 to 4 can be sorted in C(11, 7) ways.
    assert_eq!(benchmark("nim", 4, &["--general"])["effort"]["positions"], 330);
}

#[test]
fn a_race_of_any_size_has_its_length() {
    let solved = solve("start 0\nmoves +1..3\ntarget = 10^18 + 2");
    assert_eq!(solved["plies"], 500_000_000_000_000_001_u64);
    assert_eq!(solved["winning_moves"][0]["move"], "+2");
}

#[test]
fn huge_nim_has_a_winner_and_no_length() {
    let solved = solve("start 2^59, 2^58, 1\nmoves -any\nlast move loses");
    assert_eq!((&solved["winner"], &solved["plies"]), (&json!(1), &Value::Null));
    assert_eq!(solved["winning_moves"][0]["piles"], json!([(1_u64 << 58) + 1, 1_u64 << 58, 1]));
}

#[test]
fn a_family_of_splitting_games_shares_one_table() {
    let kayles = "move for pins in 1..2, left in 0..pile - pins: pile = [left, pile - pins - left]";
    // Whoever starts takes the middle, and then mirrors.
    let solved = solve(&format!("vary N in 1..500\nstart N\n{kayles}\nask count where First wins"));
    assert_eq!(solved["answers"][0]["values"], json!([500]));
    assert!(solved["effort"]["positions"].as_u64().unwrap() < 1000, "{solved}");
}

#[test]
fn an_array_keeps_to_the_limit_on_positions() {
    let stopped = run_on("start 1, 2\nmoves +1, ×2\ntarget ≥ 400", "solve", &["--max-positions=30000"]);
    assert_eq!(stopped.code, 3);
    assert!(stopped.stderr.contains("--max-positions"), "{}", stopped.stderr);
}

#[test]
fn no_small_edit_leaves_a_game_to_the_hash_table() {
    let rows = include_str!("../benches/games/cliffs.txt").lines();
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    for cliff in rows.chunks(3) {
        let answer: Value = serde_json::from_str(cliff[0].split_once(": ").unwrap().1).unwrap();
        let solved = solve(&cliff[2].replace(" | ", "\n"));
        assert_eq!(solved["winner"], answer["winner"], "{}", cliff[0]);
        assert!(solved["plies"].is_null() || solved["plies"] == answer["plies"], "{}: {solved}", cliff[0]);
        assert!(!uses(&solved, "retrograde"), "{}: {solved}", cliff[0]);
    }
}

#[test]
fn a_row_of_cards_is_two_numbers() {
    let solved = benchmark("cards", 600, &[]);
    assert!(uses(&solved, "sweep"), "{solved}");
    assert_eq!(solved["margin"], 423);
}
