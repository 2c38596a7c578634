use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::{Value, json};

use super::{Bridge, Browser, form};

const STILL: Browser = Browser { clock: || 0.0, random: || 1, show: |_| {} };

fn ask(bridge: &mut Bridge, request: Value) -> Value {
    serde_json::from_str(&bridge.answer(&request.to_string())).unwrap()
}

fn run(bridge: &mut Bridge, command: &str, text: &str) -> Value {
    ask(bridge, json!({ "do": "run", "words": [command, "draft.game"], "files": { "draft.game": text } }))
}

#[test]
fn places_count_as_javascript_does() {
    let text = "game \"Петя 🎲\" ?\n";
    let read = ask(&mut Bridge::new(STILL), json!({ "do": "read", "text": text }));
    assert_eq!(read["tokens"][1], json!({ "from": 5, "to": 14, "kind": "quoted" }));
    let solved = run(&mut Bridge::new(STILL), "solve", text);
    assert_eq!(solved["exit"], 2);
    assert_eq!(solved["problems"][0]["places"][0]["from"], 15);
}

#[test]
fn a_dialogue_takes_lines_until_it_is_over() {
    let bridge = &mut Bridge::new(STILL);
    assert_eq!(run(bridge, "play", "puzzle\nuse 2, 3\nmake 6")["prompt"]["label"], "make 6");
    let marked = ask(bridge, json!({ "do": "enter", "line": "2*3" }));
    assert_eq!((&marked["facts"]["events"][0]["event"], &marked["prompt"]), (&json!("right"), &Value::Null));
    assert_eq!(ask(bridge, json!({ "do": "enter", "line": "2*3" }))["exit"], 2);
}

#[test]
fn the_browsers_clock_stops_long_work() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let bridge = &mut Bridge::new(Browser { clock: || SECONDS.fetch_add(10, Relaxed) as f64, ..STILL });
    let stopped = run(bridge, "solve", "puzzle\nuse 1..9\nmake 100_000..100_100");
    assert_eq!((&stopped["exit"], &stopped["problems"][0]["help"]), (&json!(3), &Value::Null));
}

#[test]
fn a_game_that_cannot_be_solved_in_time_is_not_given_the_time_twice() {
    static TENTHS: AtomicU64 = AtomicU64::new(0);
    let browser = Browser { clock: || TENTHS.fetch_add(1, Relaxed) as f64 / 10.0, ..STILL };
    for command in ["play", "tree", "graph"] {
        TENTHS.store(0, Relaxed);
        let text = "start 1\nmove for a in 1..10^9, b in 1..10^9 if a + b < 0: pile = 0";
        assert_eq!(run(&mut Bridge::new(browser), command, text)["exit"], 3);
        assert!((120..150).contains(&TENTHS.load(Relaxed)), "{command} took {TENTHS:?} tenths of a second");
    }
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    for request in [json!(1), json!({ "do": "run", "words": ["solve", "--no"], "files": {} })] {
        assert_eq!(ask(&mut Bridge::new(STILL), request)["exit"], 2);
    }
}

#[test]
fn a_file_from_notepad_is_decoded() {
    let request = json!({ "do": "decode", "name": "a.game", "bytes": b"# \xcf\xe5\xf2\xff\r\n" });
    let decoded = ask(&mut Bridge::new(STILL), request);
    assert_eq!(
        (&decoded["text"], &decoded["problems"][0]["severity"]),
        (&json!("# Петя\n"), &json!("warning"))
    );
}

#[test]
fn the_form_reads_lines_as_they_are_typed() {
    let fields = form::read("START: 7, S # piles\nmoves :2,\ntarget≥77\n# last move loses\n");
    let values = ["start", "moves", "target", "last move"].map(|field| fields[field].clone());
    assert_eq!(values, ["7, S", ":2,", "≥77", ""]);
}

#[test]
fn the_form_changes_one_line_and_keeps_its_comment() {
    let text = "game\nstart 0 # here\ntarget = 21\nexpect draw";
    assert_eq!(form::write(text, "start", "5"), "game\nstart 5 # here\ntarget = 21\nexpect draw");
    assert_eq!(form::write(text, "moves", "+1"), "game\nstart 0 # here\nmoves +1\ntarget = 21\nexpect draw");
    assert_eq!(form::write(text, "target", " "), "game\nstart 0 # here\nexpect draw");
    assert_eq!(form::write("start 0", "last move", "loses"), "start 0\nlast move loses\n");
    assert_eq!(form::write("moves +1\n", "start", "0"), "start 0\nmoves +1\n");
}

#[test]
fn the_form_leaves_alone_what_it_cannot_show() {
    for text in ["moves +1\nmoves +2", "moves +1,\n# more\n  +2", "move: pile += 1"] {
        assert_eq!(form::read(text)["moves"], Value::Null);
        assert_eq!(form::write(text, "moves", "+9"), text);
    }
}

#[test]
fn advice_about_flags_is_left_out() {
    let bridge = &mut Bridge::new(STILL);
    let family = run(bridge, "solve", "vary S in 1..5\nstart S\nmoves -1").to_string();
    assert!(family.contains("First wins") && !family.contains("--set"), "{family}");

    run(bridge, "play", "start 2\nmoves -1");
    let review = ask(bridge, json!({ "do": "enter", "line": "-1" }))["html"].to_string();
    assert!(review.contains("lost from the start.") && !review.contains("--second"), "{review}");
}
