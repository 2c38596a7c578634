//! The files in `tests/cases`: real exam tasks, published results, false claims and mistakes.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Run, Sandbox, in_repository};

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_repository(&format!("tests/cases/{folder}"))).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    assert!(files.len() >= 10);
    files
}

fn check(file: &PathBuf, flags: &[&str]) -> Run {
    let name = file.file_name().unwrap().to_str().unwrap();
    Sandbox::new()
        .file(name, fs::read(file).unwrap())
        .run(&[&["check", name, "--timeout", "300"], flags].concat())
}

fn every_claim_is(status: &str, folder: &str) {
    for file in files(folder) {
        let report = check(&file, &["--json"]).json();
        let claims = report["files"][0]["claims"].as_array().unwrap();
        assert!(!claims.is_empty() && claims.iter().all(|claim| claim["status"] == status), "{report:#}");
    }
}

#[test]
fn exam_tasks_get_their_published_answers() {
    every_claim_is("holds", "exam");
}

#[test]
fn classic_games_get_their_published_values() {
    every_claim_is("holds", "classic");
}

#[test]
fn classroom_claims_hold() {
    every_claim_is("holds", "lessons");
}

#[test]
fn puzzles_get_their_published_results() {
    every_claim_is("holds", "puzzles");
}

#[test]
fn one_game_reads_the_same_however_it_was_typed() {
    every_claim_is("holds", "typed");
}

#[test]
fn false_claims_are_shown_with_a_counter_example() {
    every_claim_is("refuted", "refuted");
    let reports: Vec<String> = files("refuted").iter().map(|file| check(file, &[]).exits(1).all()).collect();
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn mistakes_are_shown_on_their_lines() {
    let mut reports = Vec::new();
    for file in files("wrong") {
        let marked =
            fs::read_to_string(&file).unwrap().lines().position(|line| line.contains("# ERROR")).unwrap() + 1;
        let report = check(&file, &["--json"]).exits(2).json();
        assert!(
            report["files"][0]["errors"].as_array().unwrap().iter().any(|error| error["line"] == marked),
            "{report:#}"
        );
        reports.push(check(&file, &[]).all());
    }
    insta::assert_snapshot!(reports.join("\n"));
}
