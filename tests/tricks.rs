//! Tricks, through the real program.

mod common;

use common::{Run, Sandbox, repl, run, run_on};
use serde_json::json;

fn check(lines: &str) -> Run {
    run_on(&format!("trick\n{lines}"), "check", &[])
}

/// What `check` says of the file's only claim.
fn verdict(lines: &str) -> (String, String) {
    let all = run_on(&format!("trick\n{lines}"), "check", &["--json"]).json();
    let claim = &all["files"][0]["claims"][0];
    let words = claim["counterexample"].as_str().or(claim["note"].as_str());
    (claim["status"].as_str().unwrap_or_else(|| panic!("{lines}\n{all}")).into(), words.unwrap().into())
}

fn play(lines: &str, input: &str) -> Run {
    Sandbox::new().file("t.game", format!("trick\n{lines}")).pipe(&["play", "t.game"], input).exits(0)
}

#[test]
fn algebra_proves_claims_about_any_whole_number() {
    for lines in [
        "pick n\nsteps ×2, +10, ÷2, -n\nexpect result = 5",
        "pick n\nsteps ×(n + 1), ÷2\nexpect 2×result = n^2 + n",
        "pick n\nsteps to n^5 - n, ÷30\nexpect 30×result + n = n^5",
        "pick n\nsteps ×2, +1, ÷2 down\nexpect result = n",
        "pick n\nsteps ÷2 up, +(n div 2)\nexpect result = n",
        "pick n\nsteps ×n\nexpect result ≥ n and result mod 4 in {0, 1}",
        "pick a, b\nstart 10×a + b\nsteps -(10×b + a)\nexpect result mod 9 = 0",
        "pick a, b\nstart a + b\nsteps ×(a - b), +(b^2)\nexpect result = a^2",
        "pick a, b\nsteps -b, ×result\nexpect result ≥ 0",
        "pick n\nsteps +99, -n, to sum(digits(result))\nexpect result = 18",
        "pick n\nsteps ÷2\nexpect 2×result = n where even(n)",
        "pick n in 1..10^18\nsteps +3, ×n, ÷n, -n\nexpect result = 3",
        "pick n\nsteps ×3, -7\nexpect reveals n",
        "pick n\nsteps to pile^3\nexpect reveals n",
        "pick n in 0..10^9\nsteps ×n\nexpect reveals n",
        "pick a\npick b in 0..999_999_999\nsteps ×(10^9), +b\nexpect reveals a, b",
        "pick day\npick month in 1..12\nstart 12×day + 31×month\nexpect reveals month, day",
    ] {
        assert_eq!(verdict(lines), ("holds".into(), "Proved by algebra.".into()), "{lines}");
    }
}

#[test]
fn a_false_claim_is_shown_with_its_smallest_pick() {
    for (lines, words) in [
        ("pick n\nsteps ÷2, ×2\nexpect result = n", "n = 1: the trick fails, as 1 ÷ 2 leaves a remainder."),
        ("pick n in 4..9\nsteps to result / 2\nexpect true", "n = 5: the trick fails, as 5 ÷ 2"),
        ("pick n\nsteps to abs(result)\nexpect result = n", "n = -1: the result is 1."),
        ("pick n\nsteps ×3\nexpect result < 3×10^15", "n = 1000000000000000:"),
        ("pick n\nsteps ×(n - 1), ×(n + 1), ×(n - 2)\nexpect result = 0", "n = -2: the result is 24."),
        ("pick n in 0..100\nsteps to n^2 + n + 41\nexpect prime(result)", "n = 40: the result is 1681."),
        ("pick n in 1..20\nsteps ×9, to sum(digits(result)), -5\nexpect result = 4", "n = 11:"),
        ("pick n\nsteps ×n\nexpect reveals n", "n = 1 and n = -1 both give 1."),
        ("pick n\nsteps -(10^9), ×result\nexpect reveals n", "n = 0 and n = 2000000000 both give"),
        ("pick n in 2..9\nsteps ÷2\nexpect reveals n", "n = 3: the trick fails"),
        (
            "pick n in 10..99\npick s in 0..9\nsteps ×5, +500, +s, ×2\nexpect reveals n, s",
            "n = 10, s = 5 gives 1110, and so does n = 11, s = 0.",
        ),
        (
            "pick a, b in 0..10^9\nsteps ×(10^9), +b\nexpect reveals a",
            "a = 1, b = 0 gives 1000000000, and so does a = 0, b = 1000000000.",
        ),
        ("pick n in 1..3\nlist A: 1, 3\nexpect reveals n", "n = 1 and n = 3 are both on list A only."),
    ] {
        let (status, said) = verdict(lines);
        assert!(status == "refuted" && said.starts_with(words), "{lines}\n{said}");
    }
}

#[test]
fn what_neither_method_settles_is_undecided() {
    check("pick n\nsteps ×9, to sum(digits(result))\nexpect result mod 9 = 0").exits(3).says("undecided");
    // False, but only from a number of 12 digits on.
    check("pick n\nsteps to sum(digits(result))\nexpect result < 100").exits(3);
    let file = "trick\npick n in 1..5000\nsteps to sum(digits(result))\nexpect result < 100";
    run_on(file, "check", &["--max-positions", "100"]).exits(3).says("--max-positions");
    run_on(file, "check", &[]).exits(0);
}

#[test]
fn the_1089_trick_holds_by_trying() {
    let lines = "pick a in 5..9\npick b in 0..9\npick c in 1..3\nstart 100×a + 10×b + c\n\
                 steps -number(reversed(digits(result))), +number(reversed(digits(result)))\nexpect result = 1089";
    assert_eq!(verdict(lines).1, "Proved by trying all 150 picks.");
}

#[test]
fn solve_says_what_it_always_gives() {
    run(&["solve", "always36"]).exits(0).says("The result is always 36.");
    run(&["solve", "kangaroo"]).exits(0).says("always 4. Proved by trying all 10 picks.");
    let all = run(&["solve", "birthday", "--json"]).exits(0).json();
    assert_eq!((&all["result"], &all["reveals"]), (&json!("100×month + day"), &json!(["month", "day"])));
    run_on("trick\nlet K = 10\npick n\nsteps ×2, +K, ÷2, -n", "solve", &["--set", "K=14"])
        .says("Add 14.")
        .says("always 7");
    run_on("trick\npick n in 1..9\nsteps ÷3", "solve", &[]).exits(0).says("1 ÷ 3 leaves a remainder");
    run_on("trick\npick n\nsteps ×9, to sum(digits(result)) mod 9", "solve", &[]).says("not proved");
}

#[test]
fn explain_shows_the_algebra_or_a_table() {
    run(&["explain", "birthday"]).exits(0).says("5m + 6").says("20m + 24").says("month = result div 100");
    run(&["explain", "kangaroo"]).exits(0).says("7 63 9 4");
    run(&["explain", "lists30"]).exits(0).says("4 + 16 = 20");
    run(&["explain", "birthday", "day=25", "month=12"]).exits(0).says("The result is 1225.");
    run(&["explain", "birthday", "13", "1"]).exits(2).complains("`month` cannot be 13");
    run_on("trick\npick n\nsteps ×(n + 1), ÷2", "explain", &[]).says("(n² + n)/2");
}

#[test]
fn lists_are_built_with_larger_keys_first() {
    let lists = |lines: &str| {
        run_on(&format!("trick\n{lines}"), "solve", &["--json"]).exits(0).json()["lists"].clone()
    };
    assert_eq!(lists("pick n in 1..7\ncards 1, 2, 4")[1]["numbers"], json!([2, 3, 6, 7]));
    assert_eq!(lists("pick n in 1..6\ncards 1, 2, 3")[2]["numbers"], json!([3, 4, 5, 6]));
    // Taking 5 first would leave no way to 7.
    assert_eq!(lists("pick n in 7..9\ncards 5, 4, 3")[0]["numbers"], json!([8, 9]));
    check("pick n in 1..30\ncards 1, 2, 4, 8, 16\nexpect sum(result) = n and size(result) ≤ 4").exits(0);
    check("pick n in 1..3\nlist A: 1, 3\nlist B: 1, 2\nexpect A in result exactly when odd(n)").exits(0);
}

#[test]
fn too_few_keys_are_told_with_those_that_would_do() {
    let solve = |lines: &str| run_on(&format!("trick\n{lines}"), "solve", &[]).exits(2);
    solve("pick n in 1..40\ncards 1, 2, 3, 5, 10").complains("cannot make 22").complains("19, 20, 21, 22");
    solve("pick n in 1..100\ncards 1, 2, 4, 8, 16").complains("cannot make 32").complains("keys 32, 64.");
    solve("pick n in 1..10^18\ncards 1, 2").complains("cannot make 4");
}

#[test]
fn mistakes_are_all_told_at_once() {
    let wrong = |lines: &str, messages: &[&str]| {
        let run = run_on(&format!("trick\n{lines}"), "solve", &[]).exits(2);
        messages.iter().fold(run, |run, message| run.complains(message));
    };
    wrong(
        "pick n in 9..1\nsteps +1..3, ×2 if n > 1, +k, -1 once each\nexpect reveals m",
        &[
            "no number to pick",
            "exactly one amount",
            "cannot have an `if`",
            "called `k`",
            "repeated either",
            "`m` is not a pick",
        ],
    );
    wrong("steps +1", &["no `pick`"]);
    wrong(
        "pick n, n, result\nstart 1, 2",
        &["declared twice", "what the steps give", "starts from one number"],
    );
    wrong(
        "pick n\ncards 0, 1\nsteps +1\nlist A: 1",
        &["every whole number", "0 cannot be a key", "no `start` or `steps`", "not both"],
    );
    wrong("pick n in 1..7\nlist A: 1, 9\nlist A: 2", &["holds 9", "declared twice"]);
    wrong("pick n\nsteps ×n, ÷n", &["divides by zero for n = 0"]);
    check("pick n in 1..5\nexpect result = 0 where n > 5").exits(2);
}

#[test]
fn play_names_the_picks_and_forgives_a_slip() {
    let run = Sandbox::new().pipe(&["play", "birthday"], "soon\n1299\n1,225\n").exits(0);
    run.says("Multiply by 5. Add 6.").says("never give 1299").says("month = 12 and day = 25");
    play("pick n\nsteps ×7, -3", "-7000000000003").says("You thought of -1000000000000.");
    play("pick a, b in 0..10^9 - 1\nsteps ×(10^9), +b", "123456789987654321")
        .says("a = 123456789 and b = 987654321");
    play("pick n\nsteps ×n", "49").says("both 7 and -7 fit");
}

#[test]
fn patter_is_spoken_in_its_place() {
    play("pick n\nsteps +2\nsay \"Focus.\"\nsteps -n\nsay \"Ta-da!\"", "\n")
        .says("Add 2. Focus. Take away n.")
        .says("left you with 2. Ta-da!");
    play("say \"One.\"\nsay \"Two.\"", "").says("One.").says("Two.");
    check("say \"One.\"").exits(0);
}

#[test]
fn play_asks_about_each_list() {
    Sandbox::new()
        .pipe(&["play", "lists30"], "yes\nn\nwhat\nда\nno\ny\n")
        .exits(0)
        .says("You thought of 21.");
    Sandbox::new()
        .pipe(&["play", "lists20"], "y\ny\nn\nn\nn\n")
        .exits(0)
        .says("no number is on lists A and B only");
}

#[test]
fn the_repl_builds_a_trick_line_by_line() {
    repl("steps ×2, +10\npick n\nresult\nsteps ÷2, -n\nexpect result = 5\n2 + 2\nsolve\n")
        .exits(0)
        .says("2×n + 10")
        .says("holds")
        .says("always 5");
    repl("pick n in 1..9\nsteps ×2\nresult < 10\n").exits(1).says("n = 5");
}

#[test]
fn picks_can_depend_on_each_other() {
    let reversed = "start 100×a + 10×b + c\nsteps -(100×c + 10×b + a), +number(reversed(digits(result)))";
    // 36 pairs of digits differ by 2 or more.
    let proof = verdict(&format!("pick a, b, c in 0..9 where a > c + 1\n{reversed}\nexpect result = 1089"));
    assert_eq!(proof.0, "holds");
    let flaw = verdict(&format!("pick a, b, c in 0..9 where a > c\n{reversed}\nexpect result = 1089"));
    assert_eq!(flaw.1, "a = 1, b = 0, c = 0: the result is 198.");
    let triangle = "pick a in 1..30\npick b in 1..a\nstart a × (a - 1) / 2 + b";
    assert_eq!(verdict(&format!("{triangle}\nexpect reveals a, b")).1, "Proved by trying all 465 picks.");
    play(triangle, "10").says("Think of a number from 1 to a").says("a = 4 and b = 4");
    run_on(&format!("trick\n{triangle}"), "explain", &["3", "4"]).exits(2).complains("does not meet");
    assert_eq!(verdict("pick n where odd(n)\nsteps ×n, -1, ÷8\nexpect result ≥ 0").1, "Proved by algebra.");
    check("pick a, b in 1..9 where a + b > 18").exits(2).complains("No pick meets this condition");
    check("pick a in 1..b\npick b in 1..9").exits(2);
}

#[test]
fn a_step_can_be_repeated() {
    assert_eq!(verdict("pick n\nsteps ×2 10 times\nexpect result = 1024×n").1, "Proved by algebra.");
    let root = "pick n in 1..1000\nsteps to sum(digits(result)) until result < 10";
    assert_eq!(verdict(&format!("{root}\nexpect result = 1 + (n - 1) mod 9")).0, "holds");
    assert_eq!(verdict("pick n in 0..99\nsteps -9 until result < 9\nexpect result = n mod 9").0, "holds");
    check("pick n in 1..3\nsteps +2 until result = 9\nexpect result = 9").exits(3).says("1,000,000 times");
    check("pick n in 1..3\nsteps +1 10^18 times\nexpect result > n").exits(3);
    check("pick n\nsteps +1 2 times until result > 5").exits(2);
    run_on("start 0\nmoves +1 until pile > 5", "check", &[]).exits(2);
}

#[test]
fn the_result_can_be_a_list() {
    let remainders = |top: i64| format!("pick age in 1..{top}\nsteps to [age mod 3, age mod 5, age mod 7]");
    assert_eq!(verdict(&(remainders(105) + "\nexpect reveals age")).0, "holds");
    assert_eq!(
        verdict(&(remainders(106) + "\nexpect reveals age")).1,
        "age = 1 and age = 106 both give [1, 1, 1]."
    );
    let back = "\nexpect (70×result[1] + 21×result[2] + 15×result[3] - age) mod 105 = 0";
    assert_eq!(verdict(&(remainders(300) + back)).0, "holds");
    play(&remainders(105), "2, 3, 2").says("You thought of 23.");
    let sorted =
        "pick n in 10..99\nsteps to digits(result), to [9 - n for n in result], to number(result), +n";
    assert_eq!(verdict(&format!("{sorted}\nexpect result = 99")).0, "holds");
    check("pick n\nsteps to digits(result), +1").exits(2).complains("The result is a list here");
}

#[test]
fn an_expression_can_be_revealed() {
    let square = "pick n in -9..9\nsteps ×n";
    assert_eq!(verdict(&format!("{square}\nexpect reveals abs(n)")).0, "holds");
    assert_eq!(verdict(&format!("{square}\nexpect reveals n where n ≥ 0")).0, "holds");
    assert_eq!(verdict(&format!("{square}\nexpect reveals (n mod 3)")).1, "n = -1 and n = 1 both give 1.");
    // A pick can still have this name.
    assert_eq!(verdict("pick reveals in 1..3\nexpect reveals - 1 < 3").0, "holds");
    Sandbox::new().pipe(&["play", "missing-digit"], "14\n").exits(0).says("You thought of digit = 4.");
}

#[test]
fn digits_are_padded_to_a_width() {
    let padded = "pick n in 0..1200\nexpect size(digits(n, 3)) = (if n < 1000 then 3 else 4) and number(digits(n, 3)) = n";
    assert_eq!(verdict(padded).0, "holds");
    check("pick n in 1..2\nexpect size(digits(n, 10^12)) > 0").exits(2);
}

#[test]
fn patter_can_wait_and_keeps_its_punch_line() {
    let asked = Sandbox::new().pipe(&["play", "seven"], "4\n8\n").exits(0).says("8 + 8?");
    assert!(!asked.stdout.contains("16 + 16"));
    Sandbox::new()
        .pipe(&["play", "seven"], "4\n8\n16\n32\n9\n")
        .exits(0)
        .says("Was it 7?")
        .says("not a theorem");
    let kangaroo = Sandbox::new().pipe(&["play", "kangaroo"], "\n\n").exits(0).says("An orange kangaroo");
    assert!(!kangaroo.stdout.contains('4'), "{}", kangaroo.stdout);
    run(&["explain", "kangaroo"]).says("everyone counts to D").says("Denmark");
    Sandbox::new().pipe(&["play", "birthday"], "").says("Think of your birthday.");
}

#[test]
fn the_lists_of_a_card_trick_keep_to_the_limits() {
    let file = "trick\npick n in 1..100000\ncards [2^k for k in 0..16]";
    run_on(file, "solve", &["--json", "--max-positions", "1000"]).exits(3);
    run_on(file, "solve", &["--json", "--max-memory", "1"]).exits(3);
}
