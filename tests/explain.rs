//! `explain` on games whose theory is known.

mod common;

use common::{repl, run, run_on};
use serde_json::json;

/// The words of the output, whatever the line breaks and columns.
fn words(run: common::Run) -> String {
    run.exits(0).stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(run: common::Run, phrases: &[&str]) {
    let words = words(run);
    for phrase in phrases {
        assert!(words.contains(phrase), "no “{phrase}” in:\n{words}");
    }
}

fn example(name: &str, flags: &[&str]) -> common::Run {
    run(&[&["explain", name], flags].concat())
}

fn explain(game: &str) -> common::Run {
    run_on(game, "explain", &[])
}

#[track_caller]
fn has_rule(game: &str, rule: &str, strength: &str) {
    let json = run_on(game, "explain", &["--json"]).exits(0).json();
    assert_eq!((&json["rule"], &json["strength"]), (&json!(rule), &json!(strength)));
}

#[test]
fn a_race_with_steps_of_any_size_is_proved() {
    has_rule("start 0\nmoves +1..(10^12 - 1)\ntarget = 10^18 + 7", "total mod 1000000000000 = 7", "proved");
    has_rule(
        "start 9 × 10^18\nmoves -1..(8 × 10^18 - 1)\nlast move loses",
        "total mod 8000000000000000000 = 1",
        "proved",
    );
}

#[test]
fn races_get_complementary_pairs() {
    says(
        example("race21", &[]),
        &[
            "by opening with +1",
            "whoever leaves 17 wins",
            "1, 5, 9, 13, 17, 21",
            "they add 1 2 3 you add 3 2 1",
            "Proved",
        ],
    );
    says(example("race99", &[]), &["a multiple of 11", "add up to 11"]);
    says(example("avoid21", &[]), &["From 20 every move loses at once", "add up to 4"]);
}

#[test]
fn a_position_comes_first_and_keeps_the_rule_of_the_whole_game() {
    assert!(words(example("race21", &["17"])).starts_with("17 is a losing position (L1)."));
    says(
        example("race21", &["--after", "+2"]),
        &["2 is a winning position", "Second plays +3, which leaves 5"],
    );
    says(example("race21", &["21"]), &["already over"]);
    says(example("exam-two-piles", &["--set", "S=31"]), &["(7, 31) is a winning position (W2)"]);
    says(repl("load race21\nexplain 13\n"), &["13 is a losing position (L2)"]);
    for flags in [["--at", "19"], ["--after", "+3, +2"]] {
        let json = example("race21", &[flags[0], flags[1], "--json"]).json();
        assert_eq!((&json["rule"], &json["strength"]), (&json!("total mod 4 = 1"), &json!("proved")));
    }
}

#[test]
fn fixed_steps_are_proved_at_any_size() {
    has_rule("start 0\nmoves +1..3\ntarget = 10^18", "total mod 4 = 0", "proved");
    // Winning Ways, chapter 4: the nim-values of S(2, 5, 7) are 0011021322031001122332, repeating.
    has_rule("start 10^15\nmoves -2, -5, -7", "total mod 22 in [0, 1, 4, 10, 13, 14]", "proved");
    // Only even totals can be reached, and halving them gives the race with steps of 1 and 2.
    has_rule("start 0\nmoves +2, +4\ntarget = 6×10^12 + 2", "total mod 6 = 2", "proved");
    // S(2, 4, 7) is 00112203 and then 102, repeating. At 0 and 1 the game is over.
    has_rule("start 10^12\nmoves -2, -4, -7", "total ≥ 4 and total mod 3 = 0", "proved");
}

#[test]
fn a_long_period_is_named_but_not_written_out() {
    let game = "start 10^15\nmoves -1, -8, -31, -38, -39";
    says(explain(game), &["No short rule found", "Proved", "11,757"]);
    assert!(run_on(game, "explain", &["--json"]).json()["rule"].is_null());
}

#[test]
fn sums_get_binary_columns() {
    says(
        example("nim", &[]),
        &["5 1 0 1 3 0 1 1 1 0 0 1 1s odd odd odd", "-3 on pile 1 makes every column even"],
    );
    let piles = "start 10^18, 10^18 - 12345, 999\n";
    has_rule(&format!("{piles}moves -any"), "xor(piles) = 0", "proved");
    has_rule(&format!("{piles}moves -1..3"), "xor(p mod 4 for p in piles) = 0", "proved");
    let misere = "xor(piles) = (if max(piles) ≤ 1 then 1 else 0)";
    has_rule(&format!("{piles}moves -any\nlast move loses"), misere, "proved");
}

#[test]
fn taking_from_two_piles_counts_columns_in_threes() {
    // Moore's theorem.
    let four = "start 5, 6, 7, 3\nmoves -any\n\
        move for i in 1..3, j in i + 1..4, x in 1..piles[i], y in 1..piles[j]: piles[i] -= x, piles[j] -= y";
    says(explain(four), &["every column is a multiple of 3"]);
}

#[test]
fn equal_piles_are_mirrored() {
    says(explain("start 7, 9\nmoves -any"), &["the piles are equal", "copies the other player"]);
    says(example("kayles", &[]), &["worth 0 1 2 3 1 4 3 2 1 4 2", "equal pairs"]);
}

#[test]
fn a_pattern_that_only_held_so_far_is_not_proved() {
    for size in [20, 100] {
        let grundy = format!("start {size}\nmove for k in 1..pile - 1 if 2×k < pile: pile = [k, pile - k]");
        assert_eq!(run_on(&grundy, "explain", &["--json"]).json()["strength"], "checked");
    }
    assert_eq!(example("squares", &["--json"]).json()["strength"], "checked");
    // The rule that the first totals suggest is false at 33, where the longer step is allowed.
    let json = run_on("start 20\nmoves -1, -2, (-3 if pile > 30)", "explain", &["--json"]).json();
    assert_eq!(json["rule"], "(total ≤ 30 and total mod 3 = 0) or (total ≥ 34 and total mod 4 = 2)");
    for size in ["20", "10^12"] {
        let game = format!("start {size}\nmoves -1, -2, (-3 if pile > 10^15)");
        has_rule(&game, "total mod 3 = 0", "checked");
    }
    says(
        explain("start 100\nmoves -1..(pile div 2)"),
        &["Further out it is false, first at 127", "only by an automaton"],
    );
}

#[test]
fn multiplying_gives_bands() {
    let game = "start 1\nmoves +1, ×2\ntarget ≥ 29";
    has_rule(game, "(total ≤ 3 and odd(total)) or (8 ≤ total ≤ 14 and even(total))", "proved");
    says(explain(game), &["between 29/4 and 29/2"]);
}

#[test]
fn choices_may_not_matter() {
    // The board fills up with the 16 multiples of gcd(80, 15).
    says(example("euclid", &[]), &["The choices do not matter", "exactly 14 moves"]);
    says(explain("start 0\nmoves +1, +3\ntarget = 21"), &["an odd number of moves"]);
}

#[test]
fn recurrences_are_found() {
    says(
        explain("start 100\nmoves -1..(pile div 2)"),
        &["3, 7, 15, 31 or 63", "2 times the one before, plus 1"],
    );
    says(example("wythoff", &[]), &["1.618…", "(1, 2), (3, 5), (4, 7), (6, 10)", "grows by 1"]);
    let fibonacci = "vary N in 2..40\nstart N\nvar limit = N - 1\nmove for k in 1..min(limit, pile): pile -= k, limit = 2×k";
    says(explain(fibonacci), &["2, 3, 5, 8, 13, 21 or 34", "the sum of the two before"]);
}

#[test]
fn a_tempting_strategy_that_loses_is_not_offered() {
    let words = words(example("thirty-one", &[]));
    assert!(words.contains("No short rule found") && !words.contains("add up to 7"), "{words}");
}

#[test]
fn a_scoring_game_gets_its_best_line() {
    // Taking the cards in odd places gives 1 + 5 + 8.
    says(example("cards", &[]), &["First wins by 2 points, 14 to 12", "right 6 First loses by 2 4 worse"]);
}

#[test]
fn draws_are_a_third_class() {
    let game = "start 5\nmoves +1, -1\nrequire total ≤ 10\nwin if total = 10";
    says(explain(game), &["It is a draw", "W1 wins in 1 9", "D draws 0..8", "keeps the draw"]);
}

#[test]
fn a_game_may_be_over_or_endless() {
    says(explain("start 30\nmoves +1\ntarget ≥ 21"), &["already over: Second has won"]);
    says(
        explain("start 3\nmoves +1, ×4\nwin if total = 12"),
        &["First wins in 1 move", "too many positions"],
    );
}

#[test]
fn an_exam_task_gets_model_answers() {
    says(
        example("exam-two-piles", &[]),
        &[
            "W1 Petya wins in 1 35..69",
            "Answer: 18.",
            "leaves (7, 36)",
            "Answer: 31, 34.",
            "which leaves (14, 31)",
            "holds for S = 30, 33, and the question asks for the smallest",
        ],
    );
}

#[test]
fn a_family_gets_a_rule_over_its_members() {
    let races = "vary N in 5..40\nvary K in 2..6\nstart 0\nmoves +1..K\ntarget = N";
    says(explain(races), &["Second wins exactly when N is a multiple of K + 1"]);
    let euclid = "vary A, B in 1..12\nvar board = {A, B}\n\
        move for d in {x - y for x in board, y in board if x > y} - board: board += {d}";
    says(explain(euclid), &["even(max(A, B) div gcd(A, B))"]);
    has_rule("vary S ≥ 1\nstart S\nmoves -1, -3, -4", "total mod 7 in [0, 2]", "proved");
}

#[test]
fn a_rule_avoids_a_word_that_the_file_has_taken() {
    has_rule("let total = 21\nstart 0\nmoves +1..3\ntarget = total", "sum(piles) mod 4 = 1", "proved");
}

#[test]
fn a_sum_under_a_cap_is_not_proved_for_piles_beyond_it() {
    // With 31 struck out, a pile of 32 is worth 31. So (32, 30, 1) is lost, though its xor is not 0.
    let rules = "moves -any\nlose if any(p = 31 for p in piles)";
    assert_eq!(run_on(&format!("start 32, 30, 1\n{rules}"), "solve", &["--json"]).json()["winner"], 2);
    has_rule(&format!("start 9, 14, 6\n{rules}"), "xor(piles) = 0", "checked");
    says(
        explain("start 9000, 1400, 600\nmoves -any\ndraw if total > 20000"),
        &["an end rule can make it false"],
    );
}

#[test]
fn a_proof_says_which_starts_it_covers() {
    let game = "start 0\nmoves +2, +4\ntarget = 20";
    assert_eq!(run_on(game, "explain", &["--json"]).json()["proved_for"], "even(total)");
    says(explain(game), &["Proved for every start in which the total is even"]);
    assert!(example("race21", &["--json"]).json()["proved_for"].is_null());
}

#[test]
fn being_stuck_is_named_where_it_decides() {
    says(
        explain("start 0\nmoves +2, +4\ntarget = 21"),
        &["Nobody can reach the target", "At 20 no move is legal"],
    );
    let game = "start 0\nmoves +2, +5\ntarget = 20";
    says(
        run_on(game, "explain", &["14"]),
        &["leaves 19 and wins the game, because Second has no legal move", "At 19 no move"],
    );
    assert!(!words(example("race21", &[])).contains("stuck"));
}

#[test]
fn losing_numbers_are_listed_once() {
    for game in
        ["start 100\nmoves -1..(pile div 2)\ntarget = 1", "vary N in 1..70\nstart N\nmoves -1..(pile div 2)"]
    {
        assert_eq!(words(explain(game)).matches("15, 31 or 63").count(), 1);
        assert!(!words(explain(game)).contains("Landmarks"));
    }
}

#[test]
fn a_strategy_that_opens_more_slowly_says_so() {
    // A remainder of 3 by 7 is won by taking 1 or 3, and a table of remainders names only one of them.
    let slower = |size: &u32| {
        words(explain(&format!("start {size}\nmoves -1, -3, -4"))).contains("This strategy opens with")
    };
    assert!((8..22).any(|size| slower(&size)));
}

#[test]
fn a_short_rule_gets_a_proof_to_hand_in() {
    says(
        example("race21", &[]),
        &["Whoever moves to 21 has won", "1 +1 2 +2 3 +3 0", "0 +1 1 2 +3 1 3 +2 1", "the total rises"],
    );
    says(explain("start a = 7, b = 9\nmoves -any"), &["-(b - a) on b", "copy each move on the other pile"]);
    says(example("nim", &[]), &["Take the highest odd column"]);
    says(
        explain("start a = 7, b = 6\nmoves -1\nmove: a -= 1, b -= 1"),
        &["a is even and b is even: good", "4. Play ends"],
    );
    says(example("wythoff", &[]), &["the only proof is an automaton", "Fibonacci digits"]);
}

#[test]
fn a_proof_is_written_as_a_page() {
    let sandbox = common::Sandbox::new();
    sandbox
        .file("a.game", "game \"<b>\"\nstart 21\nmoves -1..3")
        .run(&["explain", "a.game", "-o", "proof.html"])
        .exits(0);
    let page = sandbox.read("proof.html");
    assert!(
        page.starts_with("<!DOCTYPE html>") && page.contains("4. Play ends.") && !page.contains("<b>"),
        "{page}"
    );
    sandbox.run(&["explain", "four4s", "-o", "other.html"]).exits(2).complains("the proof of a game");
}

#[test]
fn a_family_is_proved_beyond_any_table() {
    let second_wins = |game: &str| {
        let json = run_on(game, "explain", &["--json"]).exits(0).json();
        (json["second_wins"].as_str().map(str::to_owned), json["strength"] == "proved")
    };
    for (game, rule) in [
        ("vary N ≥ 1\nvary K ≥ 1\nstart 0\nmoves +1..K\ntarget = N", "N mod (K + 1) = 0"),
        ("vary A, B, C in 0..10^18\nstart A, B, C\nmoves -any", "xor(A, B, C) = 0"),
        ("vary N ≥ 1\nstart N\nmoves -1..(pile div 2)", "xor(N, N + 1) = 2×N + 1"),
    ] {
        assert_eq!(second_wins(game), (Some(rule.to_owned()), true));
    }
    assert_eq!(second_wins("vary N ≥ 0\nstart N\nmoves -1, -2, (-3 if pile > 10^15)"), (None, false));
}

#[test]
fn euclids_board_fills_with_the_multiples_of_the_gcd() {
    says(
        example("euclid", &[]),
        &["The board fills with the multiples of 5", "all 16 of them", "their count decides"],
    );
    says(
        example("euclid", &["--set", "A=1000", "--set", "B=999"]),
        &["multiples of 1", "exactly 998 moves", "Second wins"],
    );
}

#[test]
fn a_period_is_not_proved_for_starts_beyond_an_end_rule() {
    // From 65 the odd totals are the lost ones.
    let game = "start 5\nmove: pile += 1\ntarget ≥ 177\nwin if total = 26";
    let json = common::run_on(game, "explain", &["--json"]).json();
    let covered = json["proved_for"].as_str().unwrap();
    let claim = format!("start 65\nmoves +1\ntarget ≥ 177\nexpect losing or not ({covered})");
    common::run_on(&claim, "check", &[]).exits(0);
}
