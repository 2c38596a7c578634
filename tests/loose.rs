//! Games as people first type them. With every fix taken, each must be the game that was meant, or stay refused.

mod common;

use common::run_on;
use serde_json::{Value, json};

const GAMES: &str = include_str!("loose.txt");
const ROUNDS: usize = 4;

fn solve(lines: &[String]) -> Value {
    run_on(&lines.join("\n"), "solve", &["--json", "--timeout", "120"]).json()
}

fn lines(text: &str) -> Vec<String> {
    text.split(" | ").map(str::to_owned).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn meaning(solved: &Value) -> Value {
    let mut reached: Vec<String> =
        items(&solved["winning_moves"]).iter().map(|one| one["piles"].to_string()).collect();
    reached.sort();
    let answers: Vec<&Value> = items(&solved["answers"]).iter().map(|answer| &answer["values"]).collect();
    json!([
        items(&solved["errors"]),
        solved["winner"],
        solved["plies"],
        solved["landmarks"],
        reached,
        answers
    ])
}

/// What `solve` says once no more fixes are offered.
fn with_fixes(mut lines: Vec<String>) -> Value {
    for _ in 0..ROUNDS {
        let solved = solve(&lines);
        let fixes: Vec<&Value> = items(&solved["errors"])
            .iter()
            .map(|error| &error["fix"])
            .filter(|fix| fix.is_object())
            .collect();
        if fixes.is_empty() {
            return solved;
        }
        for fix in fixes {
            lines[fix["line"].as_u64().unwrap() as usize - 1] = fix["text"].as_str().unwrap().into();
        }
        lines = lines.join("\n").lines().map(str::to_owned).collect();
    }
    solve(&lines)
}

#[test]
fn the_fixes_lead_to_the_game_that_was_meant() {
    let rows: Vec<&str> = GAMES.lines().filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    let wrong = rows.chunks(2).filter(|pair| {
        let solved = with_fixes(lines(pair[0]));
        match pair[1].strip_prefix("none:") {
            Some(words) => {
                items(&solved["errors"]).is_empty() || !solved["errors"].to_string().contains(words.trim())
            }
            None => meaning(&solved) != meaning(&solve(&lines(pair[1]))),
        }
    });
    let wrong: Vec<&str> = wrong.map(|pair| pair[0]).collect();
    assert!(rows.len() > 200 && wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn fixes(text: &str) -> Vec<Value> {
    items(&solve(&lines(text))["errors"]).iter().map(|error| error["fix"].clone()).collect()
}

#[test]
fn a_fix_is_the_whole_line_in_the_keywords_of_the_file() {
    assert_eq!(
        fixes("начало 0 | ходы +1, +2 | кто скажет 9, проиграл # так"),
        [json!({"line": 3, "text": "цель = 9\nпоследний ход проигрывает # так"})]
    );
}

#[test]
fn a_rewrite_that_would_not_pass_is_not_offered() {
    let solved = solve(&lines("start 5 apples2 | moves -1"));
    assert_eq!(solved["errors"][0]["fix"], Value::Null);
    assert!(!solved["errors"][0]["help"].as_str().unwrap().contains("apples2"), "{solved}");
}

#[test]
fn a_target_below_zero_is_answered_with_a_warning_and_its_fix() {
    let solved = solve(&lines("start 5 | moves -1 | target = -2"));
    let fixes: Vec<&Value> =
        items(&solved["warnings"]).iter().map(|warning| &warning["fix"]["text"]).collect();
    assert!(fixes.contains(&&json!("allow negatives\ntarget = -2")), "{solved}");
}
