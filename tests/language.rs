//! What the language means. Each expected value is worked out by hand, or comes from theory.

mod common;

use common::run_on;
use serde_json::{Value, json};

/// Lines are parted by ` | `.
fn file(text: &str) -> String {
    text.replace(" | ", "\n")
}

#[track_caller]
fn holds(text: &str) {
    let report = run_on(&file(text), "check", &["--json", "--timeout", "120"]).exits(0).json();
    assert_ne!(report["files"][0]["claims"], json!([]));
}

#[track_caller]
fn refuted(text: &str, words: &str) {
    let report = run_on(&file(text), "check", &["--json"]).exits(1).json();
    let counterexample = report["files"][0]["claims"][0]["counterexample"].as_str().unwrap();
    assert!(counterexample.contains(words), "{counterexample}");
}

fn solved(text: &str, flags: &[&str]) -> Value {
    run_on(&file(text), "solve", &[&["--json", "--timeout", "120"], flags].concat()).exits(0).json()
}

#[test]
fn expressions() {
    let claims = [
        "-2^2 = -4 and 2^3^2 = 512 and 7 - 2 - 1 = 4",
        "-7 div 2 = -4 and -7 mod 3 = 2 and 12 / 4 = 3",
        "1 < 2 ≤ 2 < 3 and not 1 < 3 < 2",
        "true or 1 div 0 = 0",
        "not (false and 1 div 0 = 0)",
        "(false exactly when 1 > 2)",
        "[1..3, 7] = [1, 2, 3, 7] and 3..1 = [] and [1] + [1] ≠ [1]",
        "{3, 1, 3} = {1, 3} and {1..4} - {2, 9} = {1, 3, 4} and {2} + {1, 2} = {1, 2}",
        "[5, 6, 7][2] = 6 and [5, 6, 7][2..] = [6, 7] and [5][2..] = [] and [5][1..0] = []",
        "10^17 in 1..10^18 and 4 not in {1, 2}",
        "[x × y for x in 1..3, y in x..3 if x ≠ y] = [2, 3, 6]",
        "count(even(k) for k in 1..9) = 4 and any(k > 5 for k in 1..10^18) and all(k < 0 for k in [])",
        "divisors(36) = [1, 2, 3, 4, 6, 9, 12, 18, 36] and divisors(0) = []",
        "digits(0) = [0] and number(reversed(digits(120))) = 21",
        "gcd(12, 18, 27) = 3 and xor(5, 3, 1) = 7 and product([]) = 1 and isqrt(99) = 9",
        "[k for k in 0..12 if prime(k)] = [2, 3, 5, 7, 11] and square(0) and not square(-4)",
        "without([5, 6, 7], 1) = [6, 7] and sorted([2, 1, 2]) = [1, 2, 2] and size({1, 1}) = 1",
        "(if 1 > 2 then 3 else 4 + 5) = 9",
    ];
    holds(&format!("start 1 | moves -1 | expect {}", claims.join(" | expect ")));
}

#[test]
fn names() {
    holds("let k = 1 | let K = 2 | start k + K | moves -1 | expect plies = 3");
    holds("let B = a + 1 | let A = 2 | start b | moves -1 | expect plies = 3");
    holds("let max = 3 | let draw = 1 | start max(max, draw) | moves -1 | expect plies = 3");
    holds("let k = [k for k in 1..3] | start k | moves -1 | expect plies = 6");
}

#[test]
fn moves_that_change_nothing_or_go_below_zero_are_not_legal() {
    holds("start 0 | moves ×2, -1, +0 | expect Second wins and plies = 0");
    holds("start 2 | moves -1, (pass once) | expect First wins and plies = 3");
    holds("var n = 0 | move if n > -3: n -= 1 | expect plies = 3");
}

#[test]
fn division_rounds_as_it_is_told() {
    holds("start 9 | moves ÷2 down | expect plies = 4");
    holds("start 9 | moves ÷2 up | expect plies = 4");
    holds("start 12 | moves ÷2 exactly | expect plies = 2");
}

#[test]
fn uses_are_counted_by_amount_and_shared_by_the_piles() {
    holds("start 0, 0 | moves +1..3 2 times | expect plies = 6");
    holds("start 0 | moves +1..3 once each | expect plies = 6");
    holds("start 0 | moves +1..70 once | require total ≤ 3 | expect plies = 1");
    holds("start 1 | moves to 2×pile + 1 2 times | expect plies = 2");
    holds("start 0 | move once for x in 1..2, y in 1..2: pile += x × y | expect plies = 4");
}

#[test]
fn repeats() {
    holds("start 0 | moves +1 | never repeat opponent | expect plies = 1");
    holds("start 0 | moves +1 | never repeat own | expect plies = 2");
    holds("start 0 | moves +1, +2 | never repeat own | never repeat opponent | expect plies = 2");
}

#[test]
fn effects_read_the_position_before_the_move() {
    holds("start a = 1, b = 5 | move: a = b, b = a | win if a = 5 and b = 1 | expect First wins in 1");
    holds(
        "var xs = [1, 2] | move: xs[1] = xs[2], xs[2] = xs[1] | win if xs = [2, 1] | expect First wins in 1",
    );
}

#[test]
fn the_order_of_piles_matters_only_if_a_rule_looks_at_it() {
    holds("start 1, 1, 1 | moves -1 | expect winning moves -1");
    holds("start a = 1, b = 1, c = 1 | moves -1 | require max(piles) < 9 | expect winning moves -1");
    holds("start a = 1, b = 1, c = 1 | moves -1 | require a < 9 | expect winning moves -1, -1, -1");
    assert_eq!(solved("start 1, 1, 1 | moves -1", &[])["winning_moves"].as_array().unwrap().len(), 3);
}

#[test]
fn played_is_kept_only_as_far_as_a_rule_needs_it() {
    holds("start 0 | moves (+5 if played = 0), (pass if played > 0) | expect draw");
    holds("start 0 | moves pass | win if played mod 7 = 6 | expect Second wins and plies = 6");
    holds("start 3 | moves (-1 if player = First), (pass if player = Second) | expect plies = 6");
}

#[test]
fn end_rules_come_in_order() {
    holds("start 0 | moves +1 | lose if total = 1 | win if total = 1 | expect Second wins");
    holds("start 0 | moves +1 | target = 1 | draw if total = 1 | expect draw");
    holds("start 5 | moves +1 | target ≥ 5 | expect Second wins and plies = 0");
    holds(
        "start 5 | moves +1 | target ≥ 5 | last move loses | expect First wins in 1 and First wins in 0 own moves",
    );
}

#[test]
fn an_exact_target_cannot_be_jumped_from_either_side() {
    holds("start 0 | moves +2 | target = 5 | expect plies = 2");
    holds("start 10 | moves -2 | target = 5 | expect plies = 2");
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    holds("start 0 | moves +1, +3 | target = 7 | expect plies = 3");
    holds(
        "start 0 | moves +1..3 | target = 21 | last move loses | expect Second wins in 6 and Second wins in 5 own moves",
    );
}

#[test]
fn a_game_of_a_million_moves() {
    holds("start 0 | moves +1 | target = 10^6 | expect plies = 10^6");
    holds("var n = 0 | move: n += 1 | win if n = 10^6 | expect plies = 10^6");
}

#[test]
fn questions_gather_their_members() {
    let family = "vary S in 1..9 | start S | moves -1, -2";
    for question in [
        "min 2 S where Second wins expect 3, 6",
        "max 2 S where Second wins expect 6, 9",
        "min and max S where S = 3 expect 3, 3",
        "all S mod 2 where Second wins expect 0, 1",
        "sum S mod 2 where Second wins expect 2",
        "product S where Second wins expect 162",
        "product S where S > 9 expect none",
        "sum S where S > 9 expect 0",
        "count from 3 where Second wins expect 1",
        "each winning moves from 2, 1 expect -1",
    ] {
        holds(&format!("{family} | ask {question}"));
    }
}

#[test]
fn members_that_are_over_at_the_start_are_left_out_except_by_each() {
    holds("vary S in 1..5 | start S | moves +1 | target ≥ 4 | ask all S where Second wins expect 2");
    holds("vary S in 1..5 | start S | moves +1 | target ≥ 4 | ask each winner expect 1, 2, 1, 2, 2");
}

#[test]
fn bounded_questions_do_not_need_the_whole_game() {
    // Second could win in 1 from 7 + 4S ≥ 10^6. First wins in 2 by moving to (7, 499996).
    let asks = "ask min S where Second could win in 1 expect 249999 | ask all S where First wins in 2 expect 249998, 499995";
    holds(&format!("vary S in 1..999992 | start 7, S | moves +1, ×2 | target ≥ 10^6 | {asks}"));
    let endless = solved("start 1 | moves +1, ×2 | win if total = 4 | ask each Second could win in 1", &[]);
    assert_eq!(endless["answers"][0]["values"], json!([1]));
}

#[test]
fn open_ranges() {
    holds(
        "vary S ≥ 1 | start S | moves +1, ×2 | target ≥ 10^12 | ask min S where Second wins in 1 expect 499999999999",
    );
    holds(
        "vary S > 10^9 | start S | moves -1, ÷2 down | target ≤ 10^9 | ask all S where Second wins in 1 expect 2×10^9 + 2",
    );
    holds("vary N ≥ 0 | start N | moves -1 | expect First wins exactly when odd(N)");
    // True, but the prover cannot follow a square root.
    let beyond = "vary N ≥ 0 | start N | moves -1 | expect First wins exactly when odd(N) and isqrt(N) > 0";
    run_on(&file(beyond), "check", &[]).exits(3);
    refuted("vary N ≥ 1 | start N | moves -1 | expect First wins exactly when odd(N) and N < 50", "N = 51");
}

#[test]
fn a_win_is_found_in_a_game_with_no_last_position() {
    let game = solved("start 20 | moves +1, ×2 | win if total = 40", &[]);
    assert_eq!((&game["winner"], &game["plies"]), (&json!(1), &json!(1)));
}

#[test]
fn landmarks() {
    assert_eq!(solved("start 0 | moves +2, +4 | target = 12", &[])["landmarks"], json!([0, 6, 12]));
    assert_eq!(solved("start 7 | moves -1, -2", &[])["landmarks"], json!([3, 6]));
    holds("start 6 | moves -1, -2 | expect landmarks 3 | expect landmarks 0, 3, 6");
    refuted("start 7 | moves -1, -2 | expect landmarks 3", "6 is a landmark");
    refuted("start 7 | moves -1, -2 | expect landmarks 3, 6, 9", "9 is not a landmark");
}

#[test]
fn a_claim_about_each_position_sees_what_it_names() {
    holds("start 4 | moves -1 | expect losing exactly when player = First");
    holds("start 9 | moves -1, -2 | expect losing exactly when grundy = 0");
    refuted("start a = 2, b = 2 | moves -any | expect losing exactly when a ≥ b and b ≥ a - 1", "(1, 0)");
}

#[test]
fn strategies_fail_in_every_way_that_they_can() {
    holds("start 3, 3 | moves -any | strategy for Second: -step if pile = max(piles)");
    refuted("start 3, 3 | moves -any | strategy for Second: -step", "-2, which is not a legal move");
    refuted("start 4 | moves -1 | strategy for Second: -1 if pile = 3", "none of the strategy's choices");
    refuted("start 1 | moves -1, pass | target = 0 | strategy for First: pass", "can lose");
    refuted(
        "start 1 | moves (-1 if player = First), pass | win if total = 0 | strategy for First: pass",
        "again and again",
    );
    refuted("start 2 | moves -1, -2 | draw if total = 1 | strategy for First: -1..2", "only draw");
}

#[test]
fn scoring_games() {
    let row = "var row = [1, 9, 1, 2] | move if size(row) > 0: score row[1], row = row[2..] | move if size(row) > 0: score row[size(row)], row = without(row, size(row)) | highest score wins";
    holds(&format!("{row} | expect margin = 9 | strategy for First: reach row = [1, 9, 1] or row = [1]"));
}

#[test]
fn after_sets_the_turn_and_the_memory() {
    let game = solved("start 0 | moves +1..3 once", &["--after", "+3, +1"]);
    assert_eq!(game["winning_moves"][0]["piles"], json!([6]));
    assert_eq!(solved("start 0 | moves +1..3 | target = 21", &["--after", "+2"])["winner"], 2);
}

#[test]
fn landmarks_from_a_period_are_those_that_a_walk_finds() {
    for moves in ["+1..4", "+2, +6, +10", "+3, +5", "-1, -3, -4", "-2, -4..6", "-3, -9"] {
        let (start, targets) = match moves.starts_with('+') {
            true => (1, ["target = 301", "target ≥ 301", "target > 301"]),
            false => (301, ["", "target ≤ 7", "target = 4"]),
        };
        for (target, ending) in
            targets.into_iter().flat_map(|target| [(target, ""), (target, "last move loses")])
        {
            let game = format!("start {start} | moves {moves} | {target} | {ending}");
            assert_eq!(solved(&game, &[])["landmarks"], solved(&game, &["--general"])["landmarks"], "{game}");
        }
    }
    let wide = solved("start 0 | moves +1..99999 | target = 300001", &[]);
    assert_eq!(wide["landmarks"], json!([1, 100_001, 200_001, 300_001]));
    assert_eq!(solved("start 0 | moves +1..999 | target = 10^18", &[]).get("landmarks"), None);
    let vast = solved("start 0 | moves +1..(10^12 - 1) | target ≥ 2 × 10^12 + 5", &[]);
    assert_eq!(vast["landmarks"], json!([5, 1_000_000_000_005_i64]));
}
