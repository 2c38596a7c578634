//! Files as people type and save them, read by the real binary.

mod common;

use common::{Sandbox, run_on};
use serde_json::{Value, json};

/// The FIPI demo task of 2022, whose published key is 14; 7, 13; 12.
const TASK: &str = "game \"Одна куча\"
players Петя, Ваня
vary S in 1..28
start S
moves +1, ×2
target ≥ 29
ask \"19\": all S where Ваня wins in 1
ask \"20\": all S where Петя wins in 2
ask \"21\": all S where Ваня wins in 2
";

#[track_caller]
fn assert_gives_the_key(file: impl AsRef<[u8]>) {
    let solved = Sandbox::new().pipe(&["solve", "-", "--json"], file).exits(0).json();
    let answers: Vec<&Value> =
        solved["answers"].as_array().unwrap().iter().map(|one| &one["values"]).collect();
    assert_eq!(json!(answers), json!([[14], [7, 13], [12]]));
}

#[test]
fn every_way_of_typing_a_task_gives_its_key() {
    let changes = [
        ("+1, ×2", "+1 *2"),
        ("+1, ×2", "+1/х2"),
        ("+1, ×2", "+1, # one more\n    X2"),
        (",", ";"),
        (" ", "\u{A0}"),
        ("S in 1..28", "0<S<=28"),
        ("..", "…"),
        ("start S\nmoves", "start = s\nmoves:"),
        ("\"19\"", "«19»"),
    ];
    for (plain, other) in changes {
        assert_gives_the_key(TASK.replace(plain, other));
    }
    assert_gives_the_key(TASK.to_uppercase());
}

#[test]
fn every_way_of_saving_a_task_gives_its_key() {
    let notepad = format!("\u{FEFF}{}", TASK.replace('\n', "\r\n"));
    assert_gives_the_key(&notepad);
    assert_gives_the_key(notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_gives_the_key(TASK.replace('\n', "\r"));
    assert_gives_the_key(encoding_rs::WINDOWS_1251.encode(&TASK.replace('×', "*").replace('≥', ">=")).0);
}

#[test]
fn all_errors_are_reported_at_once_with_their_places() {
    let text = "players Петя Ваня\nstart (0\nmovs +1, +2\ntarget 21\n";
    let checked = run_on(text, "check", &["--json"]).exits(2).json();
    let errors = checked["files"][0]["errors"].as_array().unwrap();
    let places: Vec<_> = errors.iter().map(|error| [&error["line"], &error["column"]]).collect();
    assert_eq!(json!(places), json!([[1, 14], [2, 7], [3, 1], [4, 8]]));
    run_on(text, "solve", &[]).exits(2).complains("test.game:3:1").complains("Write `moves +1, +2`.");
}

#[test]
fn a_document_is_refused_with_the_cause() {
    let mut document = b"PK\x03\x04".to_vec();
    document.resize(100, 0);
    Sandbox::new()
        .file("race.docx", document)
        .run(&["solve", "race.docx"])
        .exits(2)
        .complains("not plain text");
}
