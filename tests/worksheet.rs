//! Worksheets: what pupils get, and what stays in the key.

mod common;

use std::collections::BTreeSet;

use common::Sandbox;
use serde_json::{Value, json};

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

fn variants(sandbox: &Sandbox, arguments: &[&str]) -> Vec<(String, Vec<String>)> {
    let json = sandbox.run(&[&FLAGS, arguments, &["--json"]].concat()).exits(0).json();
    let variants = json["variants"].as_array().unwrap().iter();
    let read =
        |variant: &Value| serde_json::from_value(json!([variant["game"], variant["answers"]])).unwrap();
    variants.map(read).collect()
}

fn line<'a>(game: &'a str, opening: &str) -> &'a str {
    game.lines().find_map(|line| line.strip_prefix(opening)).unwrap()
}

/// The answers are worked out here afresh, from the numbers in each variant's text.
#[test]
fn variants_of_a_task_have_other_numbers_and_their_own_right_keys() {
    let all = variants(&Sandbox::new(), &["exam-two-piles", "--variants", "25"]);
    assert_eq!(all.iter().map(|(_, key)| key).collect::<BTreeSet<_>>().len(), 25);
    for (game, key) in all {
        let target: i64 = line(&game, "target ≥ ").parse().unwrap();
        let pile: i64 = line(&game, "start ").strip_suffix(", S").unwrap().parse().unwrap();
        assert!((58..=96).contains(&target) && (4..=10).contains(&pile), "{game}");
        assert_eq!(line(&game, "vary S in 1.."), (target - 1 - pile).to_string());
        assert!(line(&game, "moves ") == "+1, ×2" && !game.contains("expect"));

        fn ends(target: i64, [a, b]: [i64; 2], plies: u32, is_lucky: bool) -> bool {
            let mut next = [[a + 1, b], [a, b + 1], [2 * a, b], [a, 2 * b]].into_iter();
            let goes_on = |piles| ends(target, piles, plies - 1, is_lucky);
            match (a + b >= target, plies) {
                (true, _) | (_, 0) => a + b >= target && plies.is_multiple_of(2),
                _ if is_lucky || plies % 2 == 1 => next.any(goes_on),
                _ => next.all(goes_on),
            }
        }
        let found = |plies: u32, is_lucky: bool| {
            let fits = |&s: &i64| {
                ends(target, [pile, s], plies, is_lucky) && !ends(target, [pile, s], plies - 2, false)
            };
            (1..target - pile).filter(fits).map(|s| s.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(
            key,
            [found(2, true)[0].clone(), found(3, false).join(", "), found(4, false)[0].clone()],
            "{game}"
        );
    }
}

#[test]
fn every_exam_task_has_variants_that_can_be_solved_alone() {
    for name in
        ["fipi-demo-2025", "kompege-12737", "polyakov-47", "polyakov-112", "polyakov-62", "polyakov-88"]
    {
        let path = common::in_repository(&format!("tests/cases/exam/{name}.game"));
        let all = variants(&Sandbox::new(), &[&path, "--variants", "5"]);
        assert_eq!(all.iter().map(|(_, key)| key).collect::<BTreeSet<_>>().len(), 5, "{name}");
        for (game, key) in all {
            let solved = numgame::load(&game).unwrap().solve().unwrap();
            let listed = |values: &Vec<i64>| values.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            assert_eq!(key, Vec::from_iter(solved.answers().iter().map(listed)), "{game}");
        }
    }
}

#[test]
fn only_the_names_of_vary_change_and_too_few_are_owned_up_to() {
    let sandbox = Sandbox::new();
    let task = "game \"Up to 29\"\nlet N = 29\nlet K = 1\nvary S in 1..28\nstart S\nmoves +K, ×2\ntarget ≥ N\n\
        ask \"19\": min S where Second wins in 1 expect 14\n";
    sandbox.file("task.game", task);
    // The only S is the largest that cannot be doubled to N, so two values of N share each key.
    let arguments = ["task", "--variants", "9", "--vary", "N=61..70"];
    sandbox.run(&[&FLAGS[..], &arguments].concat()).exits(0).complains("Only 5 of the 9 variants");
    for (game, key) in variants(&sandbox, &arguments) {
        let target: i64 = line(&game, "let N = ").parse().unwrap();
        assert_eq!((key, line(&game, "let K = ")), (vec![((target - 1) / 2).to_string()], "1"));
        assert_eq!(line(&game, "game "), format!("\"Up to {target}\""));
    }
    assert!(
        variants(&sandbox, &["task", "--variants", "2", "--set", "K=3"])
            .iter()
            .all(|each| each.0.contains("K = 3"))
    );
    sandbox.run(&["worksheet", "task", "--vary", "S=1..5"]).exits(2).complains("can be varied: N, K");
    sandbox.run(&["worksheet", "task", "--vary", "N=9..5"]).exits(2).complains("smaller end first");
    sandbox.run(&["worksheet", "task", "--vary", "N=0..1"]).exits(2).complains("none of these numbers");
}

#[test]
fn a_class_gets_one_kind_of_exam_task() {
    let all = variants(&Sandbox::new(), &["--topic", "exam", "--variants", "30"]);
    let kind = |game: &str| game.lines().filter(|line| line.starts_with(['m', 'a'])).collect::<String>();
    assert!(all.len() == 30 && all.iter().all(|(game, _)| kind(game) == kind(&all[0].0)));
}

#[test]
fn a_key_apart_leaves_nothing_in_the_pupils_file() {
    let sandbox = Sandbox::new();
    let flags = ["exam-two-piles", "--variants", "3", "-o", "test.html", "--key", "key.html", "--lang", "ru"];
    sandbox.run(&[&FLAGS[..], &flags].concat()).exits(0);
    let [sheets, key] =
        ["test.html", "key.html"].map(|name| sandbox.read(name).split_once("<body>").unwrap().1.to_owned());
    for secret in ["class=\"key\"", "data-numgame-key", "--seed", "Ответ"] {
        assert!(key.contains(secret) && !sheets.contains(secret), "{secret}");
    }
    assert_eq!(sheets.matches("выигрывает своим вторым ходом при любой игре Вани").count(), 3);
    assert!(!sheets.contains("hidden") && !key.contains("class=\"sheet\""));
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
