use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::{Value, json};

use super::form::{self, Field};
use super::{Bridge, Browser};
use crate::session::examples;

const STILL: Browser = Browser { clock: || 0.0, random: || 1, show: |_| {} };

fn ask(bridge: &mut Bridge, language: &str, request: Value) -> Value {
    let letter = json!({ "language": language, "request": request });
    serde_json::from_str(&bridge.answer(&letter.to_string())).unwrap()
}

/// The first word is the command.
fn request(words: &str, text: &str, lines: &[&str]) -> Value {
    let mut words: Vec<&str> = words.split(' ').collect();
    words.insert(1, "draft.game");
    json!({ "do": "run", "words": words, "files": { "draft.game": text }, "lines": lines })
}

fn run(words: &str, text: &str, lines: &[&str]) -> Value {
    ask(&mut Bridge::new(STILL), "en", request(words, text, lines))
}

fn example(name: &str) -> &'static str {
    examples::named(name).unwrap().text
}

/// That key of each item.
fn each(items: &Value, key: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn places_count_as_javascript_does() {
    let text = "game \"Петя 🎲\" ?\n";
    let read = ask(&mut Bridge::new(STILL), "en", json!({ "do": "read", "text": text }));
    assert_eq!(read["tokens"][1], json!({ "from": 5, "to": 14, "kind": "quoted" }));
    let solved = run("solve", text, &[]);
    assert_eq!(solved["exit"], "wrong");
    assert_eq!(solved["diagnostics"][0]["places"][0]["from"], 15);
}

#[test]
fn a_dialogue_takes_lines_until_it_is_over() {
    let puzzle = "puzzle\nuse 2, 3\nmake 6";
    assert_eq!(run("play", puzzle, &[])["view"]["target"], "6");
    assert_eq!(run("play", puzzle, &["2*"])["is_refused"], true);
    let marked = run("play", puzzle, &["2*3"]);
    assert_eq!((&marked["view"]["made"], &marked["prompt"]), (&json!(1), &Value::Null));
    assert_eq!(run("play", puzzle, &["2*3", "2*3"])["exit"], "wrong");
}

#[test]
fn a_dialogue_played_again_is_the_same_and_earns_nothing_twice() {
    let (bridge, lines) = (&mut Bridge::new(STILL), ["+1", "hint", "+2", "undo", "+3"]);
    for length in 0..=lines.len() {
        let asked = request("play --level=easy --seed=7", example("race21"), &lines[..length]);
        assert_eq!(ask(bridge, "en", asked.clone()), ask(&mut Bridge::new(STILL), "en", asked));
    }
    let written = &run("quiz", example("race21"), &["skip", "skip", "skip"])["written"]["data/progress.json"];
    assert_eq!(
        serde_json::from_str::<Value>(written.as_str().unwrap()).unwrap()["topics"]["other"]["asked"],
        1
    );
}

#[test]
fn moves_keep_their_places_when_they_are_used_up() {
    let offers = &run("play --friend", "start 0\nmoves +1..3 once\ntarget = 6", &["+2"])["view"]["offers"];
    assert_eq!(
        (each(offers, "line"), each(offers, "uses_left")),
        (json!(["#1", null, "#2"]), json!(["1", "0", "1"]))
    );
}

#[test]
fn the_cards_at_the_ends_of_a_row_are_its_moves() {
    let text = example("cards").replace("[1, 2, 5, 4, 8, 6]", "[1, 2, 2, 2]");
    let board = &run("play --friend", &text, &["right"])["view"];
    let cards = &board["rows"][0]["cards"];
    assert_eq!(each(cards, "line"), json!(["#1", null, "#2", null]));
    assert_eq!((each(cards, "taken_by"), &board["offers"]), (json!([null, null, null, 0]), &json!([])));
}

#[test]
fn only_the_quickest_win_is_the_best() {
    // From 6, doubling wins at once, and +1 leaves 7, from which the only move is to 8.
    let text = "start 6\nmoves +1, (×2 if even(pile))\ntarget ≥ 12";
    let options = &run("tree --whole --depth=1 --format=svg", text, &[])["view"]["options"];
    assert_eq!(each(options, "worth"), json!(["slower", "best"]));
}

#[test]
fn the_browsers_clock_stops_long_work() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let bridge = &mut Bridge::new(Browser { clock: || SECONDS.fetch_add(10, Relaxed) as f64, ..STILL });
    let stopped = ask(bridge, "en", request("solve", "puzzle\nuse 1..9\nmake 100_000..100_100", &[]));
    assert_eq!(stopped["exit"], "stopped");
    assert!(!stopped["diagnostics"].to_string().contains("--"), "{stopped}");
}

#[test]
fn a_game_that_cannot_be_solved_in_time_is_not_given_the_time_twice() {
    static TENTHS: AtomicU64 = AtomicU64::new(0);
    let browser = Browser { clock: || TENTHS.fetch_add(1, Relaxed) as f64 / 10.0, ..STILL };
    for command in ["play", "tree", "graph"] {
        TENTHS.store(0, Relaxed);
        let text = "start 1\nmove for a in 1..10^9, b in 1..10^9 if a + b < 0: pile = 0";
        assert_eq!(ask(&mut Bridge::new(browser), "en", request(command, text, &[]))["exit"], "stopped");
        assert!((120..150).contains(&TENTHS.load(Relaxed)), "{command} took {TENTHS:?} tenths of a second");
    }
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    assert_eq!(ask(&mut Bridge::new(STILL), "en", json!(1)), Value::Null);
    assert_eq!(run("solve --no", "", &[])["exit"], "wrong");
}

#[test]
fn a_file_from_notepad_is_decoded() {
    let request = json!({ "do": "decode", "name": "a.game", "bytes": b"# \xcf\xe5\xf2\xff\r\n" });
    let decoded = ask(&mut Bridge::new(STILL), "en", request);
    assert_eq!(
        (&decoded["text"], &decoded["diagnostics"][0]["severity"]),
        (&json!("# Петя\n"), &json!("warning"))
    );
}

#[test]
fn the_form_reads_lines_as_they_are_typed() {
    let fields = form::read("START: 7, S # piles\nmoves :2,\ntarget≥77\n# last move loses\n");
    let values =
        [Field::Start, Field::Moves, Field::Target, Field::Last].map(|field| fields[&field].clone().unwrap());
    assert_eq!(values, ["7, S", ":2,", "≥77", ""]);
}

#[test]
fn the_form_changes_one_line_and_keeps_its_comment() {
    let text = "game\nstart 0 # here\ntarget = 21\nexpect draw";
    assert_eq!(form::write(text, Field::Start, "5"), "game\nstart 5 # here\ntarget = 21\nexpect draw");
    assert_eq!(form::write(text, Field::Start, ""), "game\n# here\ntarget = 21\nexpect draw");
    assert_eq!(
        form::write(text, Field::Moves, "+1"),
        "game\nstart 0 # here\nmoves +1\ntarget = 21\nexpect draw"
    );
    assert_eq!(form::write(text, Field::Target, " "), "game\nstart 0 # here\nexpect draw");
    assert_eq!(form::write("start 0", Field::Last, "loses"), "start 0\nlast move loses\n");
    assert_eq!(form::write("moves +1\n", Field::Start, "0"), "start 0\nmoves +1\n");
}

#[test]
fn the_form_keeps_to_the_keywords_of_the_text() {
    let text = form::write("начать с 0\nходы +1\n", Field::Last, "loses");
    assert_eq!(
        form::write(&text, Field::Target, "= 5"),
        "начать с 0\nходы +1\nцель = 5\nпоследний ход проигрывает\n"
    );
    let fields = form::read(&text);
    assert_eq!([Field::Start, Field::Last].map(|field| fields[&field].clone().unwrap()), ["0", "loses"]);
}

#[test]
fn the_form_leaves_alone_what_it_cannot_show() {
    for text in ["moves +1\nmoves +2", "moves +1,\n# more\n  +2", "move: pile += 1", "take 1 or 2"] {
        assert_eq!(form::read(text)[&Field::Moves], None);
        assert_eq!(form::write(text, Field::Moves, "+9"), text);
    }
}

#[test]
fn a_changed_example_loses_only_what_the_user_never_wrote() {
    let old = "# Old.\ngame \"Old\"\nstart 0\nask plies expect 3\n\nexpect draw\n";
    let mine = format!("{old}# Mine.\nexpect First wins\n");
    assert_eq!(form::disown(&mine, old), "start 0\nask plies\n\n# Mine.\nexpect First wins\n");
    assert_eq!(form::disown(&mine, ""), mine);
    assert_eq!(form::disown(example("make24"), example("make24")), "puzzle\nuse 3, 3, 8, 8\nmake 24\n");
}

#[test]
fn nothing_that_the_page_shows_names_a_flag_or_draws_a_box() {
    let mut faults = Vec::new();
    let names = ["race21", "exam-two-piles", "cards", "make24", "kangaroo", "birthday", "lists20"];
    let family = "vary S in 1..5\nstart S\nmoves -1";
    let mut requests = vec![request("play", "start 2\nmoves -1", &["-1"]), request("quiz", family, &["?"])];
    for text in names.map(example).into_iter().chain([family, "start 0\nmoves +1\ntarget = 5\nvar x = y"]) {
        requests.extend(["solve", "check", "explain"].map(|command| request(command, text, &[])));
        requests.extend([request("play", text, &[]), request("play", text, &["2 +* ("])]);
    }
    for (language, asked) in
        ["en", "ru"].into_iter().flat_map(|code| requests.iter().map(move |each| (code, each)))
    {
        let reply = ask(&mut Bridge::new(STILL), language, asked.clone());
        let is_a_family = asked["words"][0] == "play" && asked.to_string().contains("vary");
        let report = if asked["words"][0] == "check" { &Value::Null } else { &reply["html"] };
        let shown = json!([report, reply["view"], reply["diagnostics"]]).to_string();
        let signs = ["--", "│", "╭", "├", "numgame "].map(|sign| shown.find(sign));
        if let Some(at) = signs.into_iter().flatten().next().filter(|_| !is_a_family) {
            faults.push(format!(
                "{language} {}: {}",
                asked["words"],
                shown[at..].chars().take(60).collect::<String>()
            ));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
