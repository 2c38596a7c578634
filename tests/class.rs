//! Checking a class: a folder of files, the teacher's claims, twins and mark sheets.

mod common;

use common::Sandbox;
use serde_json::{Value, json};

/// Second wins it in 5, as 20 is a multiple of 4.
const RACE_TO_20: &str = "start 0\nmoves +1, +2, +3\ntarget = 20\n";
const RACE_TO_21: &str = "start 0\nmoves +1, +2, +3\ntarget = 21\n";
const ENDLESS: &str = "start 0, 0\nmoves +2, +4\nwin if total = 999\n";

fn class(files: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (place, text) in files.iter().enumerate() {
        sandbox.file(&format!("class/{place:03}.game"), text);
    }
    sandbox
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// The report on each file, under the teacher's claims.
fn marked(files: &[&str], claims: &str) -> Value {
    class(files).file("task.game", claims).run(&["check", "class", "--claims", "task.game", "--json"]).json()
        ["files"]
        .take()
}

#[test]
fn a_bad_file_leaves_the_rest_alone() {
    let false_claim = format!("{RACE_TO_20}expect First wins\n");
    let sandbox =
        class(&[ENDLESS, "moves +\n", &false_claim, "\0\u{1}", &"# x\n".repeat(1 << 20), RACE_TO_21]);
    let flags = ["check", "class", "--max-positions", "5000", "--timeout", "2"];
    let report = sandbox.run(&[&flags[..], &["--json"]].concat()).exits(2).json();
    assert_eq!(
        each(&report["files"], "status"),
        json!(["undecided", "error", "refuted", "error", "error", "ok"])
    );
    sandbox.run(&flags).says("002.game 0/1 Second wins in 5").says("1 of 6 files passed");
}

/// In a race with steps 1..3, Second wins exactly when the target is a multiple of 4.
#[test]
fn three_hundred_files_come_out_in_order() {
    let games =
        (1..=300).map(|target| format!("start 0\nmoves +1..3\ntarget = {target}\n")).collect::<Vec<_>>();
    let files = marked(&games.iter().map(String::as_str).collect::<Vec<_>>(), "expect Second wins\n");
    let statuses = (1..=300).map(|target| if target % 4 == 0 { "ok" } else { "refuted" });
    assert_eq!(each(&files, "status"), statuses.collect::<Value>());
}

#[test]
fn a_teachers_claim_fails_in_the_teachers_file() {
    let quick = "players Аня, Боря\nstart 4\nmoves -1..3\nexpect Боря wins\n";
    let files = marked(&[quick, RACE_TO_20], "\nexpect Second wins\nexpect not Second wins within 3\n");
    let claims = &files[0]["claims"];
    assert_eq!(each(claims, "status"), json!(["holds", "holds", "refuted"]));
    assert_eq!(each(claims, "teacher"), json!([false, true, true]));
    assert_eq!((&claims[2]["file"], &claims[2]["line"]), (&json!("task.game"), &json!(3)));
    assert_eq!(files[1]["status"], "ok");
}

#[test]
fn a_pupils_names_neither_defeat_nor_break_the_teachers_claims() {
    let claims = "let K = 3\nexpect Second wins\nexpect winner = Second\nexpect not draw\n\
        expect not Second wins within K\nexpect losing exactly when total mod 4 = 0\n\
        strategy for Second: +(4 - step)\nask winner expect 2\n";
    let names = [
        "players Second, First",
        "players second, Ann",
        "let First = 2\nlet Second = 1",
        "let draw = true\nlet WINNER = 2",
        "let k = 99\nlet K = 0",
        "let losing = true\nvar step = 7",
    ];
    for names in names {
        let files = marked(&[&format!("{names}\n{RACE_TO_20}"), &format!("{names}\n{RACE_TO_21}")], claims);
        assert_eq!(each(&files[0]["claims"], "status"), Value::from(vec!["holds"; 7]), "{names}");
        let expected = json!(["refuted", "refuted", "holds", "holds", "refuted", "refuted", "refuted"]);
        assert_eq!(each(&files[1]["claims"], "status"), expected, "{names}");
    }
}

#[test]
fn a_claim_may_use_the_names_that_the_class_was_given() {
    let family = "vary N in 1..30\nstart 0\nmoves +1..3\ntarget = N\n";
    let files =
        marked(&[family, RACE_TO_20], "expect Second wins exactly when N mod 4 = 0\nexpect not draw\n");
    assert_eq!(each(&files, "status"), json!(["ok", "error"]));
    assert_eq!(files[1]["errors"][0]["file"], "task.game");
    assert_eq!(each(&files[1]["claims"], "status"), json!(["undecided", "holds"]));
}

#[test]
fn puzzles_and_tricks_can_be_set_too() {
    let puzzles = ["puzzle\nuse 3, 3, 8, 8\n", "puzzle\nuse 1, 1, 1, 1\n", RACE_TO_20];
    assert_eq!(
        each(&marked(&puzzles, "expect possible 24\n"), "status"),
        json!(["ok", "refuted", "refuted"])
    );
    let tricks = ["trick\npick n\nsteps +7, -n\n", "trick\npick n\nsteps +8, -n\n"];
    assert_eq!(each(&marked(&tricks, "expect result = 7\n"), "status"), json!(["ok", "refuted"]));
}

#[test]
fn a_faulty_file_of_claims_is_refused_at_once() {
    let faults = [
        ("expect Second wins\ntarget = 5\n", "cannot change the rules"),
        ("# Nothing yet\n", "no claims"),
        ("ask winner\n", "claims nothing"),
        ("expect (\n", "task.game:1"),
    ];
    for (claims, complaint) in faults {
        let sandbox = class(&[RACE_TO_20]);
        let run = sandbox.file("task.game", claims).run(&["check", "class", "--claims", "task.game"]);
        assert_eq!(run.exits(2).complains(complaint).stdout, "");
    }
}

#[test]
fn the_claims_may_lie_among_the_pupils_files() {
    let sandbox = class(&[RACE_TO_20]);
    sandbox.file("class/task.game", "expect Second wins\n");
    sandbox.run(&["check", "class", "--claims", "./class/task"]).exits(0).says("1 of 1 file passed");
}

fn are_twins(a: &str, b: &str) -> bool {
    let report = class(&[a, b]).run(&["check", "class", "--json"]).json();
    assert!(!each(&report["files"], "status").as_array().unwrap().contains(&json!("error")), "{report}");
    report["same"] != json!([])
}

#[test]
fn names_order_and_spelling_make_no_new_game() {
    let twins = [
        (
            RACE_TO_21,
            "game \"Mine\"\nplayers A, B\nlet N = 3×7\nTARGET = N # end\nmoves +3\nmoves +1..2\nstart x = 0\n",
        ),
        (
            "vary S in 1..9\nstart 7, S\nmoves +1, ×2\ntarget ≥ 21\n",
            "vary 0 < T < 10\nlet U = T\nstart U, 7\nmoves x2 +1\ntarget > 20\n",
        ),
        (
            "start a = 3, b = 5\nmove for k in 1..a: a -= k\nmoves on b: -1\n",
            "start y = 5, x = 3\nmoves on y: -1\nmove \"m\" for j in 1..x: x = x - j\n",
        ),
        (
            "start 9\nmoves -1, (-2 if pile > 4 and odd(pile))\n",
            "start 9\nmoves -2 if odd(total) and 5 ≤ total, -1\n",
        ),
        ("puzzle \"A\"\nuse 1, 2, 3\nmake 1..3\n", "puzzle\nuse 3, 1, 2\nallow + - * /\nmake 3, 2, 1\n"),
        ("trick\npick n\nsteps ×2, +6\n", "trick\nlet K = 6\npick age\nsay \"Hi\"\nsteps x2\nsteps +K\n"),
    ];
    for (a, b) in twins {
        assert!(are_twins(a, b), "{a}\n{b}");
    }
}

#[test]
fn any_other_change_does() {
    let base = "start a = 3, b = 5\nmoves on a: -1, -2\nmoves on b: -1\n";
    let others = [
        base.replace("a = 3, b = 5", "a = 5, b = 3"),
        base.replace("-2", "-3"),
        base.replace("-2", "(-2 once)"),
        base.replace("-2", "(-2 if b > 1)"),
        format!("{base}last move loses\n"),
        format!("{base}never repeat own\n"),
        format!("{base}win if a = b\n"),
        format!("{base}require a ≠ b\n"),
        format!("{base}target ≤ 1\n"),
    ];
    for other in others {
        assert!(!are_twins(base, &other), "{other}");
    }
    let by_place = |start: &str| format!("start {start}\nmove if piles[1] > 0: piles[1] -= 1\n");
    assert!(!are_twins(&by_place("1, 2"), &by_place("2, 1")));
    assert!(!are_twins("start 9\nmoves -1 once\n", "start 9\nmoves -1 once, -1 once\n"));
}

#[test]
fn the_mark_sheet_keeps_text_as_text() {
    let titles = ["Гонка, до 20", "=1+1", " @SUM(1)", "a;-2+3", "3/4"];
    let games =
        titles.map(|title| format!("game \"{title}\"\n{RACE_TO_20}expect First wins\nexpect not draw\n"));
    let sandbox = Sandbox::new();
    for (name, game) in ["1 Аня", "2", "3", "4", "5"].into_iter().zip(&games) {
        sandbox.file(&format!("+7b/{name}.game"), game);
    }
    sandbox.file("task.game", "expect Second wins\n");
    sandbox.run(&["check", "+7b", "--claims", "task.game", "--csv", "marks.csv"]).exits(1);
    let sheet = sandbox.read("marks.csv");
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let titles: Vec<&str> = rows.iter().map(|row| &row[1]).collect();
    assert_eq!(titles, ["Гонка, до 20", "'=1+1", "' @SUM(1)", "a;'-2+3", "'3/4"]);
    assert_eq!(
        rows[0].iter().skip(2).take(7).collect::<Vec<_>>(),
        ["refuted", "Second wins in 5", "1", "2", "1", "1", "0"]
    );
    assert!(rows[0][0].ends_with("1 Аня.game"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn the_page_has_each_counter_example_and_no_markup_from_a_file() {
    let game = "game \"<script>\u{1b}[2J\"\nstart 4\nmoves -1..3\nstrategy \"<img>\" for Second: -1\n";
    let sandbox = class(&[game, "game \"</pre><img>\"\nmoves <img>\n"]);
    let run = sandbox.run(&["check", "class", "--html", "marks.html"]).exits(2);
    let page = sandbox.read("marks.html");
    assert!(page.contains("&lt;script&gt;") && page.contains("<li>First plays -2 → 0.</li>"), "{page}");
    assert!(!page.contains("<script") && !page.contains("<img") && !run.all().contains('\u{1b}'));
}
