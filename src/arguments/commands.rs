//! Each command and what it takes. The help for all of it is in `locales/*/help.ftl`.

use super::given::{Given, flag, operand, option};
use super::{Request, Usage};
use crate::catalogue::message;
use crate::session::picture::{Destination, Format};
use crate::session::{Command, On};
use crate::session::{
    check, examples, explain, export, graph, mark, new, play, puzzle, quiz, solve, special, table, tree,
    worksheet,
};
use crate::tutor::play::Level;
use crate::tutor::quiz::Topic;

/// In the order of `--help`.
pub static COMMANDS: &[Usage<Request>] = &[
    Usage::new("solve", solve, &["race21", "race21 --after \"+3, +2\""]),
    Usage::new("table", table, &["race21", "wythoff --window 0..12"]),
    Usage::new("explain", explain, &["race21", "race21 17"]),
    Usage::new("play", play, &["race21"]),
    Usage::new("check", check, &["mine.game", "homework -o marks.xlsx"]),
    Usage::new("tree", tree, &["race21 --at 13 --format svg -o tree.svg"]),
    Usage::new("graph", graph, &["race21 --format svg -o graph.svg"]),
    Usage::new("find", find, &["4 4 4 4 --make 0..20", "3 3 8 8 --make 24"]),
    Usage::new("special", special, &["40", "1729"]),
    Usage::new("quiz", quiz, &["", "race21"]),
    Usage::new(
        "worksheet",
        worksheet,
        &["race21 -o race21.html", "task.game --variants 25 -o test.html --key key.html"],
    ),
    Usage::new("mark", mark, &["key.html answers.xlsx -o marks.xlsx"]),
    Usage::new("export", export, &["exam-two-piles", "task.game -o task.py"]),
    Usage::new("examples", examples, &["", "race21"]),
    Usage::new("new", new, &["mine.game", "fives.game --kind puzzle"]),
    #[cfg(not(target_arch = "wasm32"))]
    Usage::new("completions", super::completions::read, &["bash >> ~/.bash_completion"]),
    #[cfg(not(target_arch = "wasm32"))]
    Usage::new("lsp", lsp, &[""]),
];

fn solve(given: &mut Given) -> Request {
    let options = solve::Options {
        verbose: given.switch(flag("verbose").short('v')),
        general: given.switch(flag("general")),
        all: given.switch(flag("all")),
    };
    Command::Solve(On { game: given.game(), options }).into()
}

fn table(given: &mut Given) -> Request {
    let window = |typed: &str| table::Window::parse(typed).ok_or_else(|| message!("arguments-wanted-window"));
    let options = table::Options {
        window: given.value(option("window", "RANGE").allow_hyphen_values(true), window),
        grundy: given.switch(flag("grundy")),
    };
    Command::Table(On { game: given.game(), options }).into()
}

fn explain(given: &mut Given) -> Request {
    let on = On { game: given.game(), options: explain::Options { output: given.output() } };
    Command::Explain { on, words: given.words(operand("what", "WHAT").allow_negative_numbers(true)) }.into()
}

fn play(given: &mut Given) -> Request {
    let levels = [("easy", Level::Easy), ("medium", Level::Medium), ("perfect", Level::Perfect)];
    let options = play::Options {
        second: given.switch(flag("second")),
        level: given.choice(option("level", "LEVEL"), levels),
        friend: given.switch(flag("friend").conflicts_with_all(["second", "level"])),
    };
    Command::Play(On { game: given.game(), options }).into()
}

fn check(given: &mut Given) -> Request {
    let options = check::Options {
        paths: given.paths(operand("paths", "PATH")),
        claims: given.path(option("claims", "FILE")),
        csv: given.path(option("csv", "FILE")),
        html: given.path(option("html", "FILE")),
        in_lines: given.switch(flag("lines")),
        output: given.output(),
    };
    Command::Check(options).into()
}

fn tree(given: &mut Given) -> Request {
    let options = tree::Options {
        whole: given.switch(flag("whole")),
        depth: given.number(option("depth", "N"), 1..=200),
        destination: destination(given),
    };
    Command::Tree(On { game: given.game(), options }).into()
}

fn graph(given: &mut Given) -> Request {
    let options = graph::Options {
        depth: given.number(option("depth", "N"), 1..=200),
        destination: destination(given),
    };
    Command::Graph(On { game: given.game(), options }).into()
}

fn destination(given: &mut Given) -> Destination {
    let formats = [("text", Format::Text), ("dot", Format::Dot), ("svg", Format::Svg)];
    Destination { format: given.choice(option("format", "FORMAT"), formats), output: given.output() }
}

fn find(given: &mut Given) -> Request {
    let options = puzzle::FindOptions {
        numbers: given.words(operand("numbers", "NUMBERS").required(true).allow_negative_numbers(true)),
        make: given.text(option("make", "TARGETS")),
        allow: given.text(option("allow", "OPERATIONS")),
        in_order: given.switch(flag("in-order")),
        some: given.switch(flag("some")),
        no_brackets: given.switch(flag("no-brackets")),
        whole_steps: given.switch(flag("whole-steps")),
        whole_steps_from_0: given.switch(flag("whole-steps-from-0")),
        needs_operation: given.switch(flag("at-least-one-operation")),
        all: given.switch(flag("all")),
    };
    Command::Find(options).into()
}

fn special(given: &mut Given) -> Request {
    let number = operand("number", "N").required(true).allow_negative_numbers(true);
    let number = given.number(number, 1..=crate::special::LARGEST).unwrap_or(1);
    Command::Special(special::Options { number }).into()
}

fn quiz(given: &mut Given) -> Request {
    let options = quiz::Options {
        topic: given.choices(option("topic", "TOPIC").conflicts_with("game"), topics()),
        count: given.number(option("count", "N"), 1..=65535).unwrap_or(5),
        progress: given.switch(flag("progress").conflicts_with_all(["game", "topic", "count"])),
    };
    Command::Quiz(On { game: given.game(), options }).into()
}

fn worksheet(given: &mut Given) -> Request {
    let vary = |typed: &str| worksheet::Vary::parse(typed).ok_or_else(|| message!("worksheet-wanted-vary"));
    let options = worksheet::Options {
        topic: given.choice(option("topic", "TOPIC").conflicts_with("game"), topics()),
        variants: given.number(option("variants", "N"), 1..=200).unwrap_or(1),
        count: given.number(option("count", "N"), 1..=120),
        vary: given.values(option("vary", "VARIED").conflicts_with("topic"), vary),
        output: given.output(),
        key: given.path(option("key", "FILE")),
        answers: given.path(option("answers", "FILE")),
    };
    Command::Worksheet(On { game: given.game(), options }).into()
}

fn mark(given: &mut Given) -> Request {
    let options = mark::Options {
        key: given.path(operand("key", "KEY").required(true)).unwrap_or_default(),
        answers: given.path(operand("answers", "ANSWERS").required(true)).unwrap_or_default(),
        output: given.output(),
    };
    Command::Mark(options).into()
}

fn export(given: &mut Given) -> Request {
    let options = export::Options { output: given.output() };
    Command::Export(On { game: given.game(), options }).into()
}

fn topics() -> impl Iterator<Item = (&'static str, Topic)> {
    Topic::ALL.into_iter().map(|topic| (topic.name(), topic))
}

fn examples(given: &mut Given) -> Request {
    let name = given.value(operand("name", "NAME"), |typed| Ok(typed.to_owned()));
    Command::Examples(examples::Options { name }).into()
}

fn new(given: &mut Given) -> Request {
    use crate::syntax::tree::FileKind::{Game, Puzzle, Trick};
    let kinds = [("game", Game), ("puzzle", Puzzle), ("trick", Trick)];
    let options = new::Options {
        file: given.path(operand("file", "FILE").required(true)).unwrap_or_default(),
        kind: given.choice(option("kind", "KIND"), kinds).unwrap_or(Game),
    };
    Command::New(options).into()
}

#[cfg(not(target_arch = "wasm32"))]
fn lsp(given: &mut Given) -> Request {
    given.switch(flag("stdio"));
    Request::LanguageServer
}
