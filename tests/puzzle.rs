//! Puzzles through the real binary: published results, marking, limits and mistakes.

mod common;

use common::{Sandbox, repl, run, run_on};
use serde_json::Value;

const EVERY: &str = "+ - × ÷ ^ join decimal recurring negate sqrt factorial";

fn find(arguments: &str, allowed: &str) -> Vec<Value> {
    let words: Vec<&str> = ["find", "--json", "--timeout", "300", "--allow", allowed]
        .into_iter()
        .chain(arguments.split(' '))
        .collect();
    run(&words).exits(0).json()["results"].as_array().unwrap().clone()
}

fn with_status(results: &[Value], status: &str) -> Vec<i64> {
    let chosen = results.iter().filter(|result| result["status"] == status);
    chosen.map(|result| result["target"].as_i64().unwrap()).collect()
}

/// What `check` says against an answer.
#[track_caller]
fn fault(rules: &str, answer: &str) -> String {
    let checked = run_on(&format!("puzzle\n{rules}\nanswer {answer}"), "check", &["--json"]).exits(1).json();
    checked["files"][0]["claims"][0]["counterexample"].as_str().unwrap().into()
}

/// David A. Wheeler's answer key for four 4s.
#[test]
fn four_4s_first_miss_73_and_with_recurring_decimals_113() {
    let results = find("4 4 4 4 --make 0..113", EVERY);
    assert_eq!(with_status(&results, "not found"), [113]);
    let results = find("4 4 4 4 --make 0..100", &EVERY.replace("recurring", ""));
    assert_eq!(with_status(&results, "not found"), [73, 77, 87]);
    // This goes through 2^−48, which a small cap on sizes would hide.
    assert!(results[93]["expression"].as_str().unwrap().contains("sqrt(sqrt("));
}

/// Peter Norvig's Countdown notebook.
#[test]
fn five_5s_reach_171_and_ten_to_one_makes_2016() {
    assert_eq!(with_status(&find("5 5 5 5 5 --make 0..171", EVERY), "found").len(), 172);
    assert_eq!(with_status(&find("10 9 8 7 6 5 4 3 2 1 --in-order --make 2016", "+-*/"), "found"), [2016]);
}

#[test]
fn countdown_makes_832_of_its_900_targets() {
    run(&["solve", "countdown"]).exits(0).says("Made 832 of 900 targets.").says("Impossible: 340, 554, 574,");
}

/// Rosetta Code, "Sum to 100".
#[test]
fn one_to_nine_make_100_in_11_ways_or_12_with_a_leading_minus() {
    let ways = |allowed| find("1..9 --in-order --no-brackets --all --make 100", allowed)[0]["all"].clone();
    assert_eq!(ways("+ - join").as_array().unwrap().len(), 11);
    let ways = ways("+ - join negate");
    assert_eq!(ways.as_array().unwrap().len(), 12);
    assert!(ways.as_array().unwrap().contains(&"-1 + 2 - 3 + 4 + 5 + 6 + 78 + 9".into()));
    let results = find("1..9 --in-order --no-brackets --make 0..220", "+ - join negate");
    assert_eq!(with_status(&results, "impossible"), [211, 219]);
}

/// Expected: an independent exact solver.
#[test]
fn one_to_nine_in_order_first_miss_6964() {
    let results = find("1..9 --in-order --make 6954..6964", "+ - × ÷ join");
    assert_eq!((with_status(&results, "found").len(), with_status(&results, "impossible")), (10, vec![6964]));
}

#[test]
fn a_puzzle_too_large_to_search_in_full_still_gets_answers() {
    assert_eq!(with_status(&find("1..9", "+-*/"), "found").len(), 101);
    // 7654321 × (9 − 8).
    assert_eq!(with_status(&find("1..9 --make 7654321", "+ - × ÷ join"), "found"), [7654321]);
}

#[test]
fn fractions_are_exact_and_whole_steps_forbid_them() {
    run(&["find", "3", "3", "8", "8", "--make", "24"]).exits(0).says("24 = 8 ÷ (3 − 8 ÷ 3)");
    let whole = run(&["find", "3", "3", "8", "8", "--make", "24", "--whole-steps"]).exits(0);
    whole.says("Impossible: 24.").says("Without whole steps: 24 = 8 ÷ (3 − 8 ÷ 3)");
}

#[test]
fn plain_arithmetic_comes_first_and_then_fewer_numbers() {
    let plain = with_status(&find("4 4 4 4", "+-*/"), "found");
    for result in
        find("4 4 4 4", EVERY).iter().filter(|result| plain.contains(&result["target"].as_i64().unwrap()))
    {
        let expression = result["expression"].as_str().unwrap();
        assert!(
            expression.chars().all(|c| "4+-*/() ".contains(c)) && !expression.contains("44"),
            "{expression}"
        );
    }
    assert_eq!(find("100 75 50 25 6 3 --some --make 103", "+-*/")[0]["expression"], "100 + 3");
}

#[test]
fn a_target_gets_the_same_expression_alone_as_among_others() {
    let together = find("4 4 4 4", EVERY);
    for target in [11, 19, 33, 41, 73, 77, 93] {
        assert_eq!(find(&format!("4 4 4 4 --make {target}"), EVERY)[0], together[target]);
    }
}

#[test]
fn a_root_and_a_factorial_are_printed_in_one_way_only() {
    run(&["find", "9", "--make", "6", "--allow", "sqrt factorial"]).says("6 = (√9)!");
    run(&["find", "3", "--make", "720", "--allow", "factorial"]).says("720 = (3!)!");
    run(&["explain", "four4s", "√(4!)"]).says("√(4!)").says("√24 = 2√6");
}

#[test]
fn a_miss_names_the_limits_and_leaves_a_claim_undecided() {
    let file = format!("puzzle\nuse 4, 4, 4, 4\nallow {EVERY}\nmake 113\nexpect impossible 113");
    run_on(&file, "solve", &[]).exits(0).says("Not found, but perhaps possible: 113.").says("63 bits");
    let checked = run_on(&file, "check", &["--json"]).exits(3).json();
    assert_eq!(checked["files"][0]["claims"][0]["status"], "undecided");
}

#[test]
fn a_right_answer_beyond_the_search_settles_a_claim() {
    // The search does not add unlike roots, and finds no other way.
    let file = "puzzle\nuse 3, 8, 2 in order\nallow + - sqrt\nmake 1\n";
    let file = format!("{file}answer 1 = √(3 + √8) - √2\n");
    run_on(&file, "solve", &[]).exits(0).says("Impossible with steps that are fractions");
    run_on(&format!("{file}expect possible 1"), "check", &[]).exits(0);
    run_on(&format!("{file}expect impossible 1"), "check", &[]).exits(1).says("1 = √(3 + √8) − √2");
}

#[test]
fn a_limit_keeps_the_targets_found_so_far() {
    let stopped = run(&["find", "5,5,5,5,5", "--allow", EVERY, "--max-positions", "2000", "--json"]).exits(3);
    let results = stopped.json()["results"].as_array().unwrap().clone();
    assert!(with_status(&results, "found").contains(&25) && with_status(&results, "impossible").is_empty());
    stopped.says("--max-positions");
}

#[test]
fn marking_says_what_is_wrong() {
    let (fours, year) = ("use 4, 4, 4, 4", "use digits 1905 in order\nallow + - × ÷ ^ join");
    for (rules, answer, expected) in [
        (fours, "5 = (4 + 4 + 4)/4", "It equals 3, not 5."),
        (fours, "1 = 4/(4 + 4 + 4)", "It equals 1/3, not 1."),
        (fours, "3 = 4 - 4/4", "It leaves 4 unused"),
        (fours, "4 = 4 + 4 + 4 - 4 - 4", "It uses 4 five times, but 4 is given only four times."),
        (fours, "6 = 4 + 4 - 4 + 2", "It uses 2, but"),
        (fours, "7 = 44/4 - 4", "`join` is not allowed"),
        (fours, "14 = 4 + 4 + 4 + √4", "`sqrt`, which is not allowed"),
        (fours, "8 = -4 + 4 + 4 + 4", "`negate` is not allowed"),
        (fours, "10 = 4/.4 + 4 - 4", "`decimal` is not allowed"),
        (fours, "1 = (4 + 4)/(4 - 4)", "8 ÷ 0 divides by zero"),
        (year, "15 = 9 + 1 + 0 + 5", "must stay in their order"),
        (year, "15 = 1 + 9 + 05", "may not start with a zero"),
        ("use 0, 0\nallow ^", "1 = 0^0", "0^0 has no value"),
        ("use 4, 4\nallow ÷ decimal", "10 = 4/0.4", "write .4 instead"),
        ("use 3, 3, 8, 8\nwhole steps", "24 = 8/(3 - 8/3)", "8 ÷ 3 gives 8/3"),
        ("use 1, 2, 3\nno brackets", "9 = (1 + 2) × 3", "It has brackets"),
        ("use 1, 2\nallow × negate\nno brackets", "-2 = 1 × -2", "only the first number"),
    ] {
        let fault = fault(rules, answer);
        assert!(fault.contains(expected), "{answer}: {fault}");
    }
}

#[test]
fn joined_numbers_are_told_apart_in_every_way() {
    run_on("puzzle\nuse 1, 12, 2, 21\nallow + join\nanswer 333 = 121 + 212", "check", &[]).exits(0);
}

#[test]
fn a_tower_of_powers_is_undecided_at_once() {
    let file = "puzzle\nuse 9, 9, 9, 9\nallow ^\nmake 1\nanswer 1 = 9^9^9^9";
    run_on(file, "check", &[]).exits(3).says("too large to work out");
}

#[test]
fn explain_works_step_by_step() {
    run(&["explain", "make24"]).exits(0).says("8 ÷ 3 = 8/3 3 − 8/3 = 1/3 8 ÷ (1/3) = 24");
    run(&["explain", "four4s", "13 = 44/4 + sqrt(4)"])
        .exits(0)
        .says("11 + 2 = 13")
        .says("keeps to the rules");
}

#[test]
fn play_marks_answers_and_gives_hints() {
    let lines = "hint\n4+4\n4+\n4+4-4-4\n4/4+4/4\nshow\nmake 13\n44/4+√4\n";
    let played = Sandbox::new().pipe(&["play", "four4s"], lines).exits(0);
    let played =
        played.says("Make 0. Hint: one way ends with").says("It equals 8, not 0.").says("Right! 0 =");
    played.says("it counts: 2 =").says("One way is 1 =").says("You made 3 of 26 targets, with 1 hint.");
    Sandbox::new().pipe(&["play", "make24"], "8/(3-8/3)\n").exits(0).says("You made every target.");
}

#[test]
fn a_puzzle_is_built_in_the_repl() {
    let session =
        repl("puzzle\nlet N = 6\nuse 1, 2, 3\nmake N\nsolve\nuse 2, 4\nsolve\n2 × 4\nN + 1\n").exits(0);
    session.says("6 = 3 + 2 + 1").says("6 = 4 + 2").says("8 = 2 × 4").says("7");
}

#[test]
fn constants_can_be_set() {
    let file = "puzzle\nlet N = 4\nuse N, N\nmake N × N";
    run_on(file, "solve", &["--set", "N=7"]).exits(0).says("49 = 7 × 7");
}

#[test]
fn mistakes_are_named() {
    for (lines, expected) in [
        ("make 1", "does not say which numbers"),
        ("use 4, -4", "cannot be negative"),
        ("use 1..13", "limit of 12 numbers"),
        ("use 1..200 in order", "limit of 20 numbers"),
        ("use 4\nmake 0..500000", "limit of 200,000 targets"),
        ("use 4\nlet N = 0\nmake 1..N", "no targets here"),
    ] {
        run_on(&format!("puzzle\n{lines}"), "solve", &[]).exits(2).complains(expected);
    }
    run_on("puzzle\nuse 4\nuse 5", "solve", &[]).exits(2);
    run(&["find", "1993"]).exits(0).complains("`digits 1993`");
    run(&["find", "4", "4", "--make", "1 # 2"]).exits(2);
}

#[test]
fn impossible_says_what_it_speaks_of_where_roots_are_allowed() {
    let roots = |target| run(&["find", "2", "8", "18", "--allow", "+ × sqrt", "--make", target]).exits(0);
    roots("18").says("18 = (√8 + √2) × √18");
    roots("19").says("Impossible with steps that are fractions: 19.");
    let file = "puzzle\nuse 2, 8, 18\nallow + × sqrt\nexpect impossible 19";
    run_on(file, "check", &["--json"]).exits(0).says("steps that are fractions");
}

#[test]
fn an_irrational_answer_says_how_it_was_decided() {
    let marked = |numbers, answer| {
        run_on(&format!("puzzle\nuse {numbers}\nallow + - × sqrt\nanswer {answer}"), "explain", &[]).exits(0)
    };
    marked("2, 8, 18", "18 = (√2 + √8) × √18").says("√2 + 2√2 = 3√2").says("decided exactly");
    marked("3, 8, 2", "1 = √(3 + √8) - √2").says("keeps to the rules").says("by rigorous intervals");
    assert!(fault("use 99, 101\nallow × sqrt", "100 = √99 × √101").contains("It equals 3√1111, not 100"));
}

/// Three records of the game Tchisla.
#[test]
fn the_search_goes_through_roots_and_large_factorials() {
    for (digits, target) in [("8 8 8", 1024), ("4 4 4", 650), ("7 7 7 7", 342)] {
        let results = find(&format!("{digits} --make {target}"), "+ - × ÷ ^ join sqrt factorial");
        assert_eq!(with_status(&results, "found"), [target]);
    }
}

#[test]
fn two_factorial_signs_are_one_only_where_that_is_allowed() {
    run_on("puzzle\nuse 3\nallow factorial\nanswer 720 = 3!!", "check", &[]).exits(0);
    let answers = "answer 8 = 4!!\nanswer 40320 = 4!!!\nanswer 384 = (4!!)!!\nanswer 1961990553600 = (4!)!!";
    run_on(&format!("puzzle\nuse 4\nallow ! !!\nmake 8\n{answers}"), "check", &[]).exits(0);
    assert!(fault("use 4\nallow !!", "24 = 4!").contains("`factorial`, which is not allowed"));
}

/// OEIS A036057.
#[test]
fn friedman_numbers_need_an_operation() {
    let is_friedman = |number: &i64| {
        let arguments = format!("digits {number} --make {number} --at-least-one-operation");
        find(&arguments, "+ - × ÷ ^ join negate")[0]["status"] == "found"
    };
    assert_eq!(Vec::from_iter((120..=129).filter(is_friedman)), [121, 125, 126, 127, 128]);
    assert!(
        fault("use 1, 2\nallow join negate\nat least one operation", "12 = --12").contains("at least one")
    );
}

#[test]
fn a_single_target_that_is_missed_gets_the_nearest() {
    // 3 and 8 make 11, 5, −5 and 24.
    run(&["find", "3", "8", "--make", "9"]).exits(0).says("The nearest is 11 = 8 + 3, which is 2 away.");
    assert_eq!(find("3 8 --make 1000", "+-*/")[0]["nearest"]["target"], 24);
    assert_eq!(find("3 8 --make -70", "+-*/")[0]["nearest"]["target"], -5);
    assert!(find("3 8 --make 9,10", "+-*/")[0]["nearest"].is_null());
}

/// Project Euler 259.
#[test]
fn make_all_gives_every_whole_number() {
    let made = with_status(&find("1..9 --in-order --make all", "+ - × ÷ join"), "found");
    assert_eq!(made.iter().sum::<i64>(), 20_101_196_798);
    run_on("puzzle\nlet all = 5\nuse 2, 3\nmake all", "solve", &[]).exits(0).says("5 = 3 + 2");
}

#[test]
fn an_unreadable_answer_leaves_the_others_marked() {
    let file = "puzzle\nuse 2, 4\nanswer 6 = 2 + 4\nanswer 8 = 2 × (4\nanswer 3 = 4 - 2\nanswer x = 4/2";
    let checked = run_on(file, "check", &["--json"]).exits(2).json();
    let claims = checked["files"][0]["claims"].as_array().unwrap();
    assert_eq!(Vec::from_iter(claims.iter().map(|claim| &claim["status"])), ["holds", "refuted"]);
    assert_eq!(checked["files"][0]["errors"][0]["line"], 4);
    run_on(file, "check", &[]).exits(2).says("It equals 2, not 3.").complains("never closed");
}

#[test]
fn numbers_and_targets_are_read_as_people_type_them() {
    run_on("puzzle\nuse 100 75 50\nmake 24-25", "solve", &[]).exits(0).says("25 = ").complains("`24..25`");
    let year = run_on("puzzle\nuse 2012", "solve", &["--json"]).json();
    assert_eq!(year["warnings"][0]["fix"]["text"], "use digits 2012");
    run(&["explain", "make24", "3+3+8+8"]).says("Not right. It equals 22, not 24.");
}

#[test]
fn countdown_deals_one_target_at_a_time() {
    let played = Sandbox::new().pipe(&["play", "countdown", "--seed", "1"], "100 + 3\nпоказать\n").exits(0);
    played.says("It equals 103, not").says("One way is").says("You made 0 of the 1 target played.");
}

#[test]
fn a_family_is_solved_and_checked_member_by_member() {
    // N and N make 0, 1, 2N and N².
    let file = "puzzle\nvary N in 1..4\nuse N, N\nmake 4\nexpect possible 1\nexpect possible 4";
    run_on(file, "solve", &[]).exits(0).says("N = 2 4 = 2 + 2").says("Made the target in 1 of 4 puzzles.");
    assert_eq!(run_on(file, "solve", &["--json"]).json()["results"][3]["member"]["N"], 4);
    run_on(file, "check", &[]).exits(1).says("This is for N = 1. No expression makes 4");
    run_on(file, "check", &["--set", "n=2"]).exits(0);
    run_on(file, "explain", &["1"]).exits(0).says("1 = 1 × 1").complains("the first of them is taken: N = 1");
    run_on("puzzle\nvary N ≥ 1\nuse N", "solve", &[]).exits(2).complains("no last value");
}

/// Of the 1,820 hands of four cards from 1 to 13, 1,362 make 24.
#[test]
fn a_family_can_be_every_hand_of_cards() {
    let hands = "vary A in 1..13\nvary B in A..13\nvary C in B..13\nvary D in C..13\nuse A, B, C, D";
    run_on(&format!("puzzle\n{hands}\nmake 24"), "solve", &["--timeout", "300"])
        .exits(0)
        .says("in 1,362 of 1,820 puzzles");
    let pairs = run_on("puzzle\nvary M in subsets(1..4, 2)\nuse M\nmake 12", "solve", &["--json"]).json();
    assert_eq!(
        (&pairs["made"], &pairs["results"][5]["member"]["M"]),
        (&1.into(), &serde_json::json!([3, 4]))
    );
}

/// `√((1/100)%)` is 1/100 again, so working back from that value could go round for ever.
#[test]
fn roots_and_percentages_come_to_an_end() {
    let results = find("100 7 7 7 --in-order --make 1", "+ × sqrt %");
    assert_eq!(with_status(&results, "not found"), [1]);
    assert!(!find("100 1 --make 1 --all", "× sqrt %")[0]["all"].as_array().unwrap().is_empty());
}
