//! The file that keeps XP between runs.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::common::{Run, Sandbox};

/// One right answer and one wrong.
fn round(sandbox: &Sandbox) -> Run {
    sandbox.pipe(&["quiz", "race21", "--count", "2"], "first\n+2\n").exits(0)
}

fn file(sandbox: &Sandbox, name: &str) -> PathBuf {
    fs::create_dir_all(sandbox.data_folder()).unwrap();
    sandbox.data_folder().join(name)
}

fn saved(sandbox: &Sandbox) -> Value {
    serde_json::from_slice(&fs::read(file(sandbox, "progress.json")).unwrap()).unwrap()
}

#[test]
fn the_first_version_is_read_and_added_to() {
    let sandbox = Sandbox::new();
    sandbox.run(&["quiz", "--progress"]).exits(0).says("no XP yet");
    let old = r#"{"version": 1, "xp": 90, "topics": {"nim": {"asked": 4, "right": 3}}}"#;
    fs::write(file(&sandbox, "progress.json"), old).unwrap();
    round(&sandbox).says("In all you have 120 XP");
    let topics = json!({"nim": {"asked": 4, "right": 3}, "other": {"asked": 2, "right": 1}});
    assert_eq!(saved(&sandbox), json!({"version": 1, "xp": 120, "topics": topics}));
    sandbox.run(&["quiz", "--progress"]).says("nim 3 4 75%");
}

#[test]
fn a_round_that_is_left_early_keeps_its_answers() {
    let sandbox = Sandbox::new();
    sandbox.pipe(&["quiz", "race21"], "first\nquit\n").exits(0).says("1 of 1 right");
    assert_eq!(saved(&sandbox)["xp"], 30);
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let sandbox = Sandbox::new();
    let impossible = r#"{"version": 1, "xp": 0, "topics": {"nim": {"asked": 1, "right": 2}}}"#;
    let damaged =
        ["", r#"{"version": 1, "xp": 9"#, "[]", r#"{"version": 1, "xp": -5, "topics": {}}"#, impossible];
    for text in damaged {
        fs::write(file(&sandbox, "progress.json"), text).unwrap();
        round(&sandbox).complains("set aside");
        assert_eq!(saved(&sandbox)["xp"], 30);
    }
    for (place, text) in damaged.into_iter().enumerate() {
        let name = format!("progress.damaged-{}.json", place + 1);
        assert_eq!(fs::read_to_string(file(&sandbox, &name)).unwrap(), text);
    }
}

#[test]
fn a_newer_version_is_left_alone() {
    let (sandbox, newer) = (Sandbox::new(), json!({"version": 2, "medals": ["gold"]}));
    fs::write(file(&sandbox, "progress.json"), newer.to_string()).unwrap();
    let run = round(&sandbox).says("1 of 2 right: 30 XP");
    assert_eq!(run.stderr.matches("newer").count(), 1, "{}", run.stderr);
    assert_eq!(saved(&sandbox), newer);
}

#[test]
fn a_folder_that_cannot_be_made_only_warns() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.data_folder(), "a file is in the way").unwrap();
    let run = round(&sandbox).complains("will not be kept").says("In all you have 30 XP");
    assert_eq!(run.stderr.matches("Warning").count(), 1, "{}", run.stderr);
}

#[test]
fn quizzes_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    sandbox.file("two.game", "puzzle\nuse 1, 1\nmake 2\n");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| sandbox.pipe(&["quiz", "two", "--count", "25"], "1+1\n".repeat(25)).exits(0));
        }
    });
    assert_eq!(saved(&sandbox)["topics"]["other"], json!({"asked": 100, "right": 100}));
}
