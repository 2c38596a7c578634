//! Worksheets: what pupils get, and what stays in the key.

mod common;

use std::collections::BTreeSet;

use common::Sandbox;
use serde_json::json;

const FLAGS: [&str; 5] = ["worksheet", "--seed", "7", "--timeout", "120"];

/// The pupils' pages, and the key.
fn pages(sandbox: &Sandbox, arguments: &[&str]) -> (String, String) {
    let page = sandbox.run(&[&FLAGS, arguments].concat()).exits(0).stdout;
    assert!(page.starts_with("<!DOCTYPE html>") && !page.contains("src=") && !page.contains("<link"));
    let (sheets, key) =
        page.split_once("<hr class=\"page-break\">\n<section class=\"key\">").unwrap_or((&page, ""));
    (sheets.split_once("<body>").unwrap().1.to_owned(), key.to_owned())
}

fn keys(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Vec<String>> {
    let json = sandbox.run(&[&FLAGS, arguments, &["--json"]].concat()).exits(0).json();
    let variants = json["variants"].as_array().unwrap().iter();
    variants.map(|variant| serde_json::from_value(variant["answers"].clone()).unwrap()).collect()
}

#[test]
fn the_answers_are_only_in_the_key() {
    let (sheet, key) = pages(&Sandbox::new(), &["race21"]);
    for part in ["add 1, 2 or 3", "Who wins", "If First can win", "Fill in the table"] {
        assert!(sheet.contains(part), "{part}");
    }
    for part in ["1, 5, 9, 13, 17, 21", ">W6<", ">L5<", "divided by 4", "<svg"] {
        assert!(key.contains(part) && !sheet.contains(part), "{part}");
    }
}

#[test]
fn an_exam_task_has_its_published_key() {
    assert_eq!(keys(&Sandbox::new(), &["exam-two-piles", "--count", "3"]), [["18", "31, 34", "30"]]);
    assert!(pages(&Sandbox::new(), &["exam-two-piles"]).1.contains("The strategy for S = 30"));
}

#[test]
fn variants_have_different_answers() {
    let sandbox = Sandbox::new();
    sandbox.file("races.game", "vary N in 20..60\nstart 0\nmoves +1..4\ntarget = N\n");
    let subjects: [(&[&str], usize); 8] = [
        (&["--topic", "exam"], 30),
        (&["--topic", "race"], 5),
        (&["--topic", "nim"], 3),
        (&["--topic", "puzzles"], 3),
        (&["race21"], 10),
        (&["races"], 5),
        (&["four4s"], 5),
        (&["lists30"], 5),
    ];
    for (subject, count) in subjects {
        let keys = keys(&sandbox, &[subject, &["--variants", &count.to_string()]].concat());
        assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), count, "{subject:?}");
        assert!(keys.iter().flatten().all(|answer| !answer.is_empty()));
    }
}

#[test]
fn variants_that_cannot_differ_are_owned_up_to() {
    common::run(&["worksheet", "make24", "--variants", "3"]).exits(0).complains("Only 1 of the 3 variants");
}

#[test]
fn a_puzzle_gives_its_targets() {
    let sandbox = Sandbox::new();
    sandbox.file("ones.game", "puzzle\nuse 1, 1\nmake 1..3\n");
    let (sheet, key) = pages(&sandbox, &["ones"]);
    assert!(sheet.contains("<strong>3</strong> =") && sheet.contains("not every one can be made"));
    assert!(key.contains("2 = 1 + 1") && key.contains("3 is impossible"));
}

#[test]
fn a_list_trick_gives_cards_that_keep_the_secret() {
    let (sheet, key) = pages(&Sandbox::new(), &["lists30"]);
    let last_card = sheet.rsplit_once("<section class=\"card\">").unwrap().1;
    assert!(
        (1..=31)
            .all(|number| last_card.contains(&format!("<li>{number}</li>")) == (16..=30).contains(&number))
    );
    assert_eq!(sheet.matches("<section class=\"card\">").count(), 5);
    assert!(key.contains("key 16") && !sheet.contains("key 16"));
}

#[test]
fn every_kind_of_file_makes_a_worksheet() {
    for name in ["nim", "wythoff", "cards", "thirty-one", "kayles", "euclid", "number-scrabble", "birthday"] {
        let (sheet, key) = pages(&Sandbox::new(), &[name]);
        assert!(sheet.contains("class=\"question\"") && key.contains("class=\"answer\""), "{name}");
    }
    assert!(pages(&Sandbox::new(), &["kangaroo"]).0.contains("<p>"));
}

#[test]
fn titles_and_names_stay_text() {
    let game = "game \"</title><script>\"\nstart 5\nmove \"</text><script>\" for k in 1..2: pile -= k\n\
        ask \"<script>\": winner expect 1\n";
    let page = common::run_on(game, "worksheet", &[]).exits(0).stdout;
    assert!(page.contains("<svg") && page.contains("&lt;script&gt;") && !page.contains("<script"));
}

#[test]
fn the_seed_on_the_key_makes_the_same_file() {
    let sandbox = Sandbox::new();
    let seed =
        sandbox.run(&["worksheet", "race99", "-o", "a.html", "--json"]).exits(0).json()["seed"].to_string();
    sandbox.run(&["worksheet", "race99", "-o", "b.html", "--seed", &seed]).exits(0).complains("Wrote b.html");
    assert!(
        sandbox.read("a.html") == sandbox.read("b.html")
            && sandbox.read("a.html").contains(&format!("--seed {seed}"))
    );
}

#[test]
fn a_worksheet_needs_a_subject() {
    assert_eq!(common::run(&["worksheet", "--json"]).exits(2).json()["status"], json!("error"));
}
