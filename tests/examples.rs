//! Every built-in example is right, and can be used by its name.

mod common;

use common::{in_repository, run};

fn names() -> Vec<String> {
    let listed = run(&["examples", "--json"]).exits(0).json();
    listed["examples"].as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap().into()).collect()
}

#[test]
fn every_example_passes_check_without_a_warning() {
    let report = run(&["check", &in_repository("examples"), "--json", "--timeout", "120"]).exits(0).json();
    let files = report["files"].as_array().unwrap();
    assert_eq!(files.len(), names().len());
    for file in files {
        assert!(file["title"].is_string(), "no title: {file}");
        assert_eq!(file["warnings"], serde_json::json!([]), "{file}");
    }
}

#[test]
fn every_example_is_printed_as_it_was_written() {
    for name in names() {
        let written = std::fs::read_to_string(in_repository(&format!("examples/{name}.game"))).unwrap();
        assert_eq!(run(&["examples", &name]).exits(0).stdout, written.replace("\r\n", "\n"));
    }
}

#[test]
fn every_example_can_be_solved() {
    for name in names() {
        assert_ne!(run(&["solve", &name, "--timeout", "120"]).exits(0).stdout, "", "{name}");
    }
}
