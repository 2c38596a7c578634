//! The quiz: its questions, its marking and the progress that it keeps.

#[path = "../common/mod.rs"]
mod common;
mod naive;
mod progress;

use common::{Run, Sandbox};
use serde_json::{Value, json};

fn quiz(arguments: &[&str], typed: &str) -> Run {
    let flags = ["quiz", "--seed", "7", "--timeout", "120"];
    Sandbox::new().pipe(&[&flags, arguments].concat(), typed).exits(0)
}

fn replies(arguments: &[&str], typed: &str) -> Vec<Value> {
    quiz(&[arguments, &["--json"]].concat(), typed).json()["replies"].as_array().unwrap().clone()
}

fn marks(arguments: &[&str], typed: &str) -> Value {
    replies(arguments, typed).pop().unwrap()["marks"].take()
}

/// The wording of each question, in one line with its rules.
fn questions(arguments: &[&str], count: usize) -> Vec<String> {
    let shown = quiz(arguments, &"skip\n".repeat(count)).stdout;
    let mut rules = String::new();
    let questions = shown.split("\nQuestion ").skip(1).map(|part| {
        let asked = part.split_once('\n').unwrap().1.split_once("Skipped.").unwrap().0;
        let asked = asked.split_whitespace().collect::<Vec<_>>().join(" ");
        match asked.strip_prefix("The game is the same as before. ") {
            Some(task) => format!("{rules}{task}"),
            None => {
                rules = asked.split("Task ").next().unwrap().into();
                asked
            }
        }
    });
    questions.collect()
}

#[test]
fn a_naive_solver_gives_the_same_answers_to_500_questions() {
    for (topic, count) in [("race", 150), ("exam", 150), ("nim", 100), ("puzzles", 100)] {
        let arguments = ["--topic", topic, "--count", &count.to_string()];
        let questions = questions(&arguments, count);
        let answers: Vec<String> = questions.iter().map(|each| naive::answer(topic, each)).collect();
        let marks = marks(&arguments, &(answers.join("\n") + "\n"));
        assert_eq!((questions.len(), marks.as_array().unwrap().len()), (count, count));
        for (place, question) in questions.iter().enumerate() {
            assert_eq!(marks[place], true, "{question}\nwas answered with {}", answers[place]);
        }
    }
}

#[test]
fn a_round_has_five_questions_on_every_topic_and_follows_its_seed() {
    let typed = "skip\n".repeat(9);
    let round = quiz(&[], &typed).says("Question 5 of 5").says("0 of 5 right: 0 XP.");
    assert!(
        ["race", "exam", "nim", "puzzles"].iter().all(|topic| round.stdout.contains(&format!("({topic})")))
    );
    assert_eq!(round.stdout, quiz(&[], &typed).stdout);
    assert_ne!(round.stdout, Sandbox::new().pipe(&["quiz", "--seed", "8"], typed).stdout);
}

/// The published key of this task is 18; 31, 34; 30.
#[test]
fn numbers_are_read_generously_but_must_be_right() {
    let arguments = ["exam-two-piles", "--count", "2"];
    for typed in ["31 34", "31, 34", "34 31", "S = 31 and S = 34", "3134", "S1=31, S2=34"] {
        assert_eq!(marks(&arguments, &format!("18\n{typed}\n")), json!([true, true]), "{typed}");
    }
    for typed in ["31", "31 34 35", "3431", "-31 34"] {
        assert_eq!(marks(&arguments, &format!("19\n{typed}\n")), json!([false, false]), "{typed}");
    }
}

#[test]
fn a_wrong_answer_is_worked_out_and_a_right_one_earns_30_xp() {
    quiz(&["race21", "--count", "2"], "FIRST\n+3\n")
        .says("Right! +30 XP")
        .says("+3 leads to 3, where Second wins with +2.")
        .says("The answer is +1")
        .says("1, 5, 9, 13, 17, 21")
        .says("1 of 2 right: 30 XP.");
}

#[test]
fn what_cannot_be_read_costs_nothing() {
    let arguments = ["race21", "--count", "2"];
    quiz(&arguments, "hmm\n").says("Answer with a name: First or Second.").says("No question was answered.");
    assert_eq!(marks(&arguments, "hmm\n\nfirst\nsome move\nadd 1\n"), json!([true, true]));
    assert_eq!(marks(&arguments, "second\n+4\n"), json!([false, false]));
}

/// In Nim from 5, 3, 1 the only winning move leaves 2, 3, 1.
#[test]
fn a_move_may_be_told_in_many_ways() {
    let arguments = ["nim", "--count", "2"];
    for typed in ["-3 on pile 1", "Take 3 from pile 1.", "(2, 3, 1)", "1 2 3", "-3 on pile 1, to (2, 3, 1)"] {
        assert_eq!(marks(&arguments, &format!("skip\n{typed}\n")), json!([false, true]), "{typed}");
    }
    assert_eq!(marks(&arguments, "skip\n-3\nperhaps 1 2 3\n-3 on pile 2\n"), json!([false, false]));
}

#[test]
fn a_move_in_words_is_read_in_either_language_or_asked_again() {
    let cases = [
        (
            "nim",
            "take 3 from the first pile|Remove three from the 1st pile, leaving 2|из первой кучи убрать 3 камня|взять 3 из 1-й кучи",
        ),
        ("race21", "add 1 to get 1|add one|go to 1|прибавить 1, получится 1|+1 → 1"),
    ];
    for (game, lines) in cases {
        for typed in lines.split('|') {
            assert_eq!(
                marks(&[game, "--count", "2"], &format!("пропустить\n{typed}\n")),
                json!([false, true]),
                "{typed}"
            );
        }
    }
    let unclear = "add 1 to get 7\nadd 1 or 2\ndo not add 1\nadd some\n";
    assert_eq!(marks(&["race21", "--count", "2"], &format!("Первый\n{unclear}add 1\n")), json!([true, true]));
    assert_eq!(marks(&["nim", "--count", "2"], "skip\ntake 1 from the second pile\n"), json!([false, false]));
}

/// The published key is 14; 7, 13; 12.
#[test]
fn the_working_of_a_task_keeps_the_later_answers_back() {
    let numbers =
        |text: &str| text.split(|c: char| !c.is_ascii_digit()).map(String::from).collect::<Vec<_>>();
    let shown = quiz(&["exam-one-pile", "--count", "3"], "skip\nskip\nskip\n").stdout;
    let workings: Vec<_> =
        shown.split("Skipped.").skip(1).map(|part| numbers(part.split("Question").next().unwrap())).collect();
    let tells = |task: usize, answer: &str| workings[task].iter().any(|number| number == answer);
    assert!(tells(0, "14") && !tells(0, "7") && !tells(0, "13") && !tells(0, "12"), "{shown}");
    assert!(tells(1, "13") && !tells(1, "12") && tells(2, "12"), "{shown}");
}

#[test]
fn the_start_and_the_end_may_be_left_out_of_the_landmarks() {
    let arguments = ["race21", "--count", "4"];
    for (typed, right) in
        [("1 5 9 13 17", true), ("21,17,13,9,5,1", true), ("5 9 13 17 21", false), ("0 1 5 9 13 17", false)]
    {
        assert_eq!(marks(&arguments, &format!("skip\nskip\nskip\n{typed}\n"))[3], right, "{typed}");
    }
}

#[test]
fn every_example_can_be_asked_about_and_takes_its_own_answers() {
    let examples = std::fs::read_dir(common::in_repository("examples")).unwrap();
    let names = examples.map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned());
    // Three are patter, and the others take long to search.
    for name in
        names.filter(|name| !["kangaroo", "seven", "carrot", "five5s", "countdown"].contains(&&**name))
    {
        let arguments = [&*name, "--count", "7"];
        let shown = replies(&arguments, &"skip\n".repeat(7));
        let key: String =
            shown.iter().filter_map(|each| Some(format!("{}\n", each["answer"].as_str()?))).collect();
        assert_eq!(marks(&arguments, &key), Value::from(vec![true; 7]), "{name}: {key}");
    }
}

#[test]
fn a_game_without_an_end_is_asked_only_what_is_known() {
    let endless =
        "vary S in 1..20\nstart S\nmoves +1, ×2\nwin if total = 24\nask all S where First wins in 1\n";
    let sandbox = Sandbox::new();
    sandbox.file("endless.game", endless).pipe(&["quiz", "endless", "--count", "1"], "12\n").says("Right!");
}

#[test]
fn a_file_with_nothing_to_ask_says_so() {
    common::run_on("start 0\nmoves -1\n", "quiz", &[]).exits(2).complains("There is nothing to ask");
    common::run_on("puzzle\nuse 1, 1\nmake 7\n", "quiz", &[]).exits(2).complains("targets could be made");
    common::run_on("trick\nsay \"Boo\"\n", "quiz", &[]).exits(2).complains("There is nothing to ask");
    common::run(&["quiz", "race21", "--topic", "nim"]).exits(2);
    common::run(&["quiz", "--count", "0"]).exits(2);
}
