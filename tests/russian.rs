//! With `--lang ru`, nothing that a person reads is in English.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use common::{Run, Sandbox, in_repository, run};

/// Words in Latin letters that a Russian text may have: names of formats, keys and sources.
const INTERNATIONAL: &str = "numgame json csv svg dot html xlsx excel python graphviz oeis ctrl tab enter play utf windows txt \
    numgame_lang";
/// Every kind of answer to a dialogue, whichever dialogue it is.
const ANSWERS: &str = "помощь\nподсказка\nчепуха\n1\n+1\nпочему\nназад\nда\n\n2\nнет\n5\nвыход\n";
/// The output of a limit is read too, so this keeps the test quick and loses nothing.
const LIMITS: [&str; 2] = ["--timeout", "1"];

#[derive(Default)]
struct Reader {
    /// For each line with English in it, a command that prints it.
    leftovers: BTreeMap<String, String>,
}

impl Reader {
    /// `own` is text that may be quoted: the file's keywords, names and labels.
    fn read(&mut self, sandbox: &Sandbox, arguments: &[&str], input: &str, own: &str) {
        let arguments = [arguments, &["--lang", "ru"]].concat();
        let Run { code, stdout, stderr } =
            sandbox.pipe(&[&arguments[..], &LIMITS, &["--seed", "1"]].concat(), input);
        assert!((0..=3).contains(&code), "{arguments:?}: {stderr}");
        let known = [own, INTERNATIONAL, &arguments.join(" "), &keywords()].join(" ");
        for line in english_lines(&without_markup(&(stderr + &stdout)), &known) {
            self.leftovers.entry(line).or_insert_with(|| arguments.join(" "));
        }
    }

    #[track_caller]
    fn finds_no_english(self) {
        let lines: Vec<String> =
            self.leftovers.iter().map(|(line, command)| format!("{command}: {line}")).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

/// A line that is offered to a file with English keywords has them too.
fn keywords() -> String {
    let table = fs::read_to_string(in_repository("grammar/spellings/ru.txt")).unwrap();
    table
        .lines()
        .filter_map(|line| Some(line.split_once(" = ").filter(|_| !line.starts_with('#'))?.0))
        .collect::<Vec<_>>()
        .join(" ")
}

fn latin_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic() && c != '_');
    words.filter(|word| word.len() > 2).map(str::to_lowercase)
}

fn english_lines(text: &str, known: &str) -> Vec<String> {
    let known: BTreeSet<String> = latin_words(known).collect();
    let outside_code: String = text.split('`').step_by(2).collect();
    let is_english = |line: &&str| {
        let prose = line
            .split(' ')
            .filter(|word| !word.starts_with("--") && !word.contains(".game") && !word.ends_with(".py"));
        prose.flat_map(latin_words).any(|word| !known.contains(&word))
    };
    outside_code.lines().filter(is_english).map(|line| line.trim().to_owned()).collect()
}

/// What a browser shows of a page or a picture.
fn without_markup(text: &str) -> String {
    let Some(start) = ["<!DOCTYPE", "<svg"].iter().find_map(|opening| text.find(opening)) else {
        return text.into();
    };
    let shown = text[start..]
        .split('<')
        .filter_map(|part| part.split_once('>'))
        .filter(|(tag, _)| !tag.starts_with("style"));
    let shown: Vec<&str> = shown.map(|(_, words)| words).collect();
    let entities = ["&quot;", "&amp;", "&nbsp;"];
    entities
        .iter()
        .fold(format!("{}{}", &text[..start], shown.join("\n")), |text, entity| text.replace(entity, " "))
}

/// Each example's name, with its statements. Its title, patter and comments are not among them.
fn examples() -> Vec<(String, String)> {
    let listed = run(&["examples", "--json"]).json();
    let examples = listed["examples"].as_array().unwrap().iter().map(|example| {
        let name = example["name"].as_str().unwrap();
        let text = fs::read_to_string(in_repository(&format!("examples/{name}.game"))).unwrap();
        let is_labelled =
            |line: &str| line.starts_with("move ") || line.starts_with("ask ") && !line.contains("?\"");
        let statements =
            text.lines().filter(|line| !line.starts_with('#')).map(|line| match is_labelled(line) {
                true => line.to_owned(),
                false => line.split('"').step_by(2).collect(),
            });
        (name.to_owned(), statements.collect::<Vec<String>>().join("\n"))
    });
    examples.collect()
}

fn on_every_example(commands: &[&str]) {
    let (mut reader, sandbox) = (Reader::default(), Sandbox::new());
    for (name, own) in examples() {
        for command in commands {
            reader.read(
                &sandbox,
                &[&command.split(' ').collect::<Vec<_>>()[..], &[&name]].concat(),
                ANSWERS,
                &own,
            );
        }
    }
    reader.finds_no_english();
}

#[test]
fn answers_on_every_example() {
    on_every_example(&["examples", "solve --verbose", "check", "table", "explain"]);
}

#[test]
fn pictures_and_lessons_on_every_example() {
    on_every_example(&["tree", "graph --format svg", "play", "quiz --count 3", "worksheet --count 3"]);
}

#[test]
fn every_wrong_and_refuted_case() {
    let (mut reader, sandbox) = (Reader::default(), Sandbox::new());
    let folders = ["wrong", "refuted"]
        .map(|folder| fs::read_dir(in_repository(&format!("tests/cases/{folder}"))).unwrap());
    for path in folders.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        sandbox.file("a.game", &text);
        for command in ["check", "solve"] {
            reader.read(&sandbox, &[command, "a.game"], "", &text);
        }
    }
    reader.finds_no_english();
}

#[test]
fn commands_that_need_no_example() {
    let (mut reader, sandbox) = (Reader::default(), Sandbox::new());
    let help = run(&["--help"]).stdout;
    let listed = help.split("\n\n").find(|part| part.starts_with("Commands")).unwrap().lines().skip(1);
    let commands: Vec<&str> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    let names: Vec<String> = examples().into_iter().map(|(name, _)| name).collect();
    let own = format!(
        "{} {} homework marks key answers test bash bash_completion",
        commands.join(" "),
        names.join(" ")
    );
    for command in &commands {
        reader.read(&sandbox, &[command, "--help"], "", &own);
    }
    for line in [
        "--help",
        "examples",
        "find 1 2 3 --make 0..12",
        "quiz --count 6",
        "quiz --progress",
        "worksheet --topic exam",
        "worksheet race21 -o лист.pdf",
        "new класс/нет.game",
        "new головоломка --kind puzzle",
        "new игра",
        "new фокус --kind trick",
        "check . --claims race21 --html /dev/stdout",
        "slove",
        "play --level трудный",
        "solve нет",
    ] {
        reader.read(&sandbox, &line.split(' ').collect::<Vec<_>>(), ANSWERS, &format!("{own} dev stdout"));
    }
    let typed = "помощь\nпомощь таблица\nначало 0\nходы 1, 2\nходы +1\nцель = 5\nцель = 6\nотменить\nудалить 9\nрешить\nпоказать\n";
    reader.read(&sandbox, &[], typed, &own);
    for template in ["игра", "головоломка", "фокус"] {
        let text = sandbox.read(&format!("{template}.game"));
        assert_eq!(english_lines(&text, ""), [""; 0]);
        sandbox.run(&["check", template]).exits(0);
    }
    reader.finds_no_english();
}

#[test]
fn english_is_noticed() {
    let text = "Выигрывает Первый: `any code` total\nПервый wins quickly\n<svg a=\"b\"><style>fill</style><text>over</text>";
    assert_eq!(english_lines(&without_markup(text), "total wins"), ["Первый wins quickly", "over"]);
}
