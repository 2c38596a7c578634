//! Claims and questions about every size. The expected values are theorems, or are counted here by arithmetic.

mod common;

use common::{in_repository, run, run_on};
use serde_json::{Value, json};

const WYTHOFF: &str = "moves -any\nmove \"both\" for k in 1..min(a, b): a -= k, b -= k";
const LONG_RACE: &str = "start 0\nmoves +1..3\ntarget = 10^15 + 1";

fn claim(game: &str) -> Value {
    run_on(game, "check", &["--json", "--timeout", "300"]).json()["files"][0]["claims"][0].clone()
}

#[track_caller]
fn holds(game: &str) {
    let claim = claim(game);
    assert_eq!(claim["status"], "holds", "{game}\n{claim}");
}

#[track_caller]
fn is_refuted(game: &str, words: &str) {
    let claim = claim(game);
    assert!(
        claim["status"] == "refuted" && claim["counterexample"].to_string().contains(words),
        "{game}\n{claim}"
    );
}

#[test]
fn theorems_hold() {
    let checked =
        run(&["check", &in_repository("tests/cases/every-size"), "--json", "--timeout", "300"]).json();
    let files = checked["files"].as_array().unwrap();
    assert!(files.len() >= 9 && files.iter().all(|file| file["status"] == "ok"), "{checked:#}");
}

#[test]
fn a_range_of_steps_is_proved_for_every_length() {
    let names = "vary N ≥ 1\nvary K ≥ 1\n";
    for (rules, remainder) in [
        ("start N\nmoves -1..K", 0),
        ("start N\nmoves -1..K\nlast move loses", 1),
        ("start 0\nmoves +1..K\ntarget = N\nlast move loses", 1),
        ("start 0\nmoves +1..K\ntarget ≥ N", 0),
    ] {
        holds(&format!("{names}{rules}\nexpect Second wins exactly when N mod (K + 1) = {remainder}"));
    }
    // With K = 0 there is no step at all, and no remainder to speak of.
    let no_step =
        "vary N ≥ 1\nvary K ≥ 0\nstart N\nmoves -1..(K - 1)\nexpect First wins where K = 0 and N > 10^9";
    assert_ne!(claim(no_step)["status"], "holds");
    let all_but_one = "start N\nmoves -1..K\nexpect Second wins exactly when N mod (K + 1) = 0 and N ≠ 50";
    is_refuted(&format!("{names}{all_but_one}"), "N = 50, K = 1");
}

#[test]
fn the_smallest_counter_example_is_found_however_far() {
    let far = "expect Second wins exactly when N mod 4 = 0 and N ≠ 4×10^12 and N ≠ 8×10^12";
    is_refuted(&format!("vary N ≥ 0\nstart N\nmoves -1..3\n{far}"), "N = 4000000000000");
    holds(&format!("vary N in 0..4×10^12 - 1\nstart N\nmoves -1..3\n{far}"));
    let nim =
        "vary A ≥ 0\nvary B ≥ 0\nstart A, B\nmoves -any\nexpect Second wins exactly when A = B and A < 10^9";
    is_refuted(nim, "A = 1000000000, B = 1000000000");
}

#[test]
fn positions_and_strategies_are_judged_in_a_game_too_long_to_list() {
    holds(&format!("{LONG_RACE}\nstrategy for First: +1 if played = 0, +(4 - step)"));
    is_refuted(
        &format!("{LONG_RACE}\nexpect losing exactly when total mod 4 = 1 and total ≠ 10^12 + 1"),
        "1000000000001",
    );
    is_refuted(
        &format!("{LONG_RACE}\nstrategy for First: +1 if total = 10^12 + 2, reach total mod 4 = 1"),
        "1000000000002",
    );
    // Play never reaches an odd total, so it does not matter what is said of one.
    holds(
        "start 0\nmoves +2, +4\ntarget = 6×10^12\nexpect losing exactly when total mod 6 = 0 or total = 10^9 + 1",
    );
}

#[test]
fn huge_families_are_counted_and_searched() {
    let answer = |game: String| {
        run_on(&game, "solve", &["--json", "--timeout", "300"]).exits(0).json()["answers"][0]["values"]
            .clone()
    };
    // The losing piles leave 0 or 2 when divided by 7, and 10^15 leaves 6.
    let game = "vary N in 1..10^15\nstart N\nmoves -1, -3, -4\nask";
    assert_eq!(answer(format!("{game} count where Second wins")), json!([10i64.pow(15) / 7 * 2 + 1]));
    assert_eq!(answer(format!("{game} min and max N where Second wins")), json!([2, 10i64.pow(15) - 4]));
    // Any two piles below 2^30 have just one third pile that balances them.
    let nim = "vary A, B, C in 0..2^30 - 1\nstart A, B, C\nmoves -any\nask count where Second wins";
    assert_eq!(answer(nim.into()), json!([1i64 << 60]));
    // Project Euler 301 publishes this count.
    let euler = "vary N in 1..2^30\nstart N, 2×N, 3×N\nmoves -any\nask count where Second wins";
    assert_eq!(answer(euler.into()), json!([2_178_309]));
}

#[test]
fn what_is_out_of_reach_says_why() {
    let squares = "vary N ≥ 0\nstart N\nmoves -1\nexpect Second wins exactly when even(N) or square(4×N + 3)";
    run_on(squares, "check", &["--timeout", "300"])
        .exits(3)
        .says("It is not proved, because `square(4×N + 3)` is beyond");
}

#[test]
fn wythoffs_game_and_fibonacci_nim_are_solved_at_any_size() {
    // (⌊kφ⌋, ⌊kφ⌋ + k) for k = 10^17, with 5 more on each pile.
    let game = format!("start a = 161803398874989489, b = 261803398874989489\n{WYTHOFF}");
    run_on(&game, "solve", &["--timeout", "300"]).exits(0).says("First wins").says("both 5");
    // The 87th Fibonacci number, and 3 more: taking those is the only way to win.
    let game = "start 679891637638612261\nvar limit = total - 1\nmove for k in 1..min(limit, pile): pile -= k, limit = 2×k";
    holds(&format!("{game}\nexpect winning moves -3"));
}
