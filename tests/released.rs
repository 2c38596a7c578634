//! The two promises: what the released program answered is still answered, and its files still open.
//!
//! `released/answers.jsonl` is what release 1.0.0 gave for `released/commands.txt`. To add a command, run this
//! test with `NUMGAME_RELEASED` set to the path of that release's binary, which writes the answers again.

mod common;

use std::fs;
use std::process::Command;

use common::{Run, Sandbox, in_repository};
use serde_json::{Value, json};

/// Their wording may change, or a better one may be found, so only their type is promised.
const WORDED: &str = "message help counterexample note notes summary text reason question \
    rule strategy strength second_wins expression all methods positions seconds";
/// Advice and questions may come and go.
const OPEN_LISTS: [&str; 4] = ["warnings", "notes", "methods", "all"];

#[test]
fn what_was_released_still_holds() {
    let commands = fs::read_to_string(in_repository("tests/released/commands.txt")).unwrap();
    let commands: Vec<&str> = commands.lines().filter(|line| !line.starts_with('#')).collect();
    let answers = in_repository("tests/released/answers.jsonl");
    if let Ok(released) = std::env::var("NUMGAME_RELEASED") {
        let lines: Vec<String> = commands.iter().map(|line| answer(&released, line).to_string()).collect();
        fs::write(&answers, lines.join("\n") + "\n").unwrap();
    }
    let answers = fs::read_to_string(answers).unwrap();
    assert_eq!(answers.lines().count(), commands.len());
    let mut broken = Vec::new();
    for (line, then) in commands.iter().zip(answers.lines()) {
        let now = answer(env!("CARGO_BIN_EXE_numgame"), line);
        compare(&serde_json::from_str(then).unwrap(), Some(&now), &format!("`{line}`"), &mut broken);
    }
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}

#[test]
fn only_new_keys_and_new_words_are_let_through() {
    let breaks = |now: Value| {
        let mut broken = Vec::new();
        compare(&json!({ "winner": 1, "help": "a", "values": [1, 2] }), Some(&now), "", &mut broken);
        broken.len()
    };
    assert_eq!(breaks(json!({ "winner": 1, "help": "b", "values": [1, 2], "more": 0 })), 0);
    assert_eq!(breaks(json!({ "winner": 2, "values": [1] })), 3);
}

/// The exit code, the JSON, and how each file that was written begins.
fn answer(program: &str, line: &str) -> Value {
    let sandbox = Sandbox::new();
    for file in fs::read_dir(in_repository("tests/released/files")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), sandbox.path("").join(file.file_name())).unwrap();
    }
    fs::create_dir(sandbox.data_folder()).unwrap();
    fs::copy(in_repository("tests/released/progress.json"), sandbox.data_folder().join("progress.json"))
        .unwrap();
    let (arguments, typed) = line.split_once(" < ").unwrap_or((line, ""));
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).arg("--json").current_dir(sandbox.path(""));
    command.env("NUMGAME_DATA_DIR", sandbox.data_folder()).env("NUMGAME_LANG", "en");
    let run = Run::of(command, typed.replace(';', "\n").as_bytes());
    let outputs = arguments
        .split(' ')
        .filter(|word| [".svg", ".dot", ".html", ".csv"].iter().any(|end| word.ends_with(end)));
    let openings = outputs.map(|name| {
        let text = sandbox.read(name);
        let end = if name.ends_with(".csv") { '\r' } else { ' ' };
        (
            name.to_owned(),
            text.split([end])
                .next()
                .unwrap()
                .split(',')
                .enumerate()
                .map(|(n, cell)| (n.to_string(), cell))
                .collect(),
        )
    });
    json!({ "exit": run.code, "json": run.json(), "files": Value::Object(openings.collect()) })
}

fn compare(then: &Value, now: Option<&Value>, place: &str, broken: &mut Vec<String>) {
    let key = place.rsplit('.').next().unwrap().split('[').next().unwrap();
    match (then, now) {
        (Value::Array(_), None | Some(Value::Array(_))) if OPEN_LISTS.contains(&key) => {}
        // What was not known may have become so.
        (Value::Null, Some(_)) => {}
        (Value::Object(then), Some(Value::Object(now))) => {
            then.iter()
                .for_each(|(key, value)| compare(value, now.get(key), &format!("{place}.{key}"), broken));
        }
        (Value::Array(then), Some(Value::Array(now))) if then.len() == now.len() => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                compare(then, Some(now), &format!("{place}[{index}]"), broken);
            }
        }
        (Value::String(_), Some(Value::String(_))) | (Value::Number(_), Some(Value::Number(_)))
            if WORDED.split_whitespace().any(|worded| worded == key) => {}
        _ if Some(then) == now => {}
        _ => {
            broken.push(format!("{place} was {then} and is {}", now.map_or("gone".into(), Value::to_string)))
        }
    }
}
