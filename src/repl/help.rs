//! What `help` knows: every command and statement, with an example.

use super::{Outcome, options_of};
use crate::diagnostic::{Diagnostic, nearest};
use crate::failure::Fallible;

pub struct Topic {
    pub group: Group,
    /// The words that lead here. The first is its name.
    pub words: &'static [&'static str],
    pub meaning: &'static str,
    /// The first stands in the overview.
    pub examples: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Rules,
    Questions,
    Commands,
    Editing,
    Puzzles,
    Tricks,
}

macro_rules! topics {
    ($($group:ident { $($($word:literal)|+ => $meaning:literal, $($example:literal),+;)* })*) => {
        &[$($(Topic { group: Group::$group, words: &[$($word),+], meaning: $meaning, examples: &[$($example),+] },)*)*]
    };
}

pub static TOPICS: &[Topic] = topics! {
    Rules {
        "game" => "Give the game a title.", "game \"Race to 21\"";
        "start" => "The pile, or the piles, at first.", "start 0", "start 5, 3, 1", "start a = 7, b = 5";
        "moves" => "What a player may do to one pile.",
            "moves +1, +2, ×2", "moves -1..3", "moves -any", "moves ÷2 down, -1", "moves +1, (×2 if pile < 10)",
            "moves +1, (+5 once each)";
        "target" => "The total that ends the game. With = no move may jump past it.",
            "target = 21", "target ≥ 77", "target ≤ 0";
        "last" => "Whether the last move wins, as is usual, or loses.", "last move loses", "last move wins";
        "players" => "Names, in the order of play.", "players Ann, Bob";
        "let" => "Name a number.", "let N = 21";
        "vary" => "A family of games, one for each value.", "vary S in 1..69", "vary S ≥ 20";
        "var" => "More of the position: a number, a list or a set.", "var previous = 0", "var row = [1, 2, 5, 4]";
        "move" => "A move that short moves cannot say.",
            "move \"both\": a -= 1, b -= 1", "move \"split\" for k in 1..pile-1: pile = [k, pile - k]";
        "require" => "Forbid moves after which this is false.", "require total ≤ 80";
        "never" => "Forbid repeating a move.", "never repeat opponent", "never repeat own";
        "win" | "lose" | "draw" => "End the game for the player who has just moved.",
            "win if total = 42", "lose if total > 60", "draw if played = 20";
        "highest" | "score" => "Decide by the points that moves earn with `score`.", "highest score wins";
    }
    Questions {
        "ask" => "Ask about every member of a family.",
            "ask all S where Second wins", "ask min S where First wins in 2", "ask count where First wins",
            "ask each plies";
        "expect" => "Make a claim, and have it tested.",
            "expect First wins", "expect losing exactly when total mod 4 = 1", "expect landmarks 1, 5, 9",
            "expect winning moves +1";
        "strategy" => "Have a way of playing tested against every reply.",
            "strategy for First: reach total mod 4 = 1", "strategy for First: +1 if played = 0, +(4 - step)";
        "expressions" => "Type any expression to see its value.",
            "First wins in 6", "winning moves", "xor(5, 3, 1)", "[k^2 for k in 1..5]";
    }
    Commands {
        "solve" => "Who wins, how fast and with which moves.", "solve", "solve --at 17", "solve --after +3, +2";
        "table" => "Which positions are won and which are lost.", "table", "table --window 10..30";
        "explain" => "Why: the whole game, or one position.", "explain", "explain 17";
        "play" => "Play against the computer or a friend.", "play";
        "check" => "Test the claims and the design.", "check", "check homework";
        "tree" => "The winner's strategy as a tree.", "tree", "tree --format svg -o tree.svg";
        "graph" => "The positions and the moves between them.", "graph", "graph --format svg -o graph.svg";
        "find" => "Make targets from some numbers.", "find 4 4 4 4", "find 3 3 8 8 --make 24";
        "quiz" => "Practice questions with worked answers.", "quiz", "quiz --topic exam";
        "worksheet" => "A page to print, with an answer key.", "worksheet -o sheet.html";
        "examples" => "List the built-in examples, or print one.", "examples", "examples race21";
        "new" => "Start a file from a template.", "new mine.game";
        "completions" => "A completion script for your shell.", "completions bash";
        "flags" | "options" => "Options that every command takes.", "solve --timeout 60", "table --set N=22";
    }
    Editing {
        "load" => "Open a file or a built-in example.", "load race21", "load mine.game";
        "reload" => "Read the loaded file again, after you have edited it.", "reload";
        "save" => "Write the game to a file. It asks before it overwrites.", "save mine.game", "save";
        "show" => "Print the game as it now stands.", "show";
        "also" => "Add a statement where it would replace one.", "also moves +4";
        "set" => "Change a `let`, or pick one member of a `vary`.", "set N=22";
        "undo" => "Take back the last change.", "undo";
        "reset" => "Start again with nothing.", "reset";
        "help" => "More about one command or statement.", "help moves";
        "quit" | "exit" => "Leave. Ctrl-D does the same.", "quit";
    }
    Puzzles {
        "puzzle" => "Begin a puzzle.", "puzzle \"Four 4s\"";
        "use" => "The numbers, each used once.", "use 4, 4, 4, 4", "use digits 1993 in order", "use some of 25, 6, 3";
        "allow" => "The operations.", "allow +, -, ×, ÷, sqrt", "allow + - ^ join decimal recurring negate factorial";
        "no" => "Only signs between the numbers.", "no brackets";
        "whole" => "Every step must give a whole number above 0.", "whole steps";
        "make" => "The targets.", "make 0..100", "make 24";
        "answer" => "Have your own expression marked.", "answer 3 = (4 + 4 + 4) / 4";
    }
    Tricks {
        "trick" => "Begin a trick.", "trick \"Always five\"";
        "pick" => "The number that is thought of.", "pick n in 1..30", "pick n";
        "steps" => "What is done to it, in order.", "steps ×2, +10, ÷2 exactly, -n";
        "say" => "Patter, spoken between the steps.", "say \"Now concentrate.\"";
        "cards" => "Build one list of numbers for each key.", "cards 1, 2, 4, 8, 16";
        "list" => "Give a list of your own.", "list A: 1, 3, 5, 7";
    }
};

/// Every word that `help` can be asked about.
pub fn words<'a>() -> impl Iterator<Item = &'a str> {
    TOPICS.iter().flat_map(|topic| topic.words).copied()
}

pub fn about(word: &str) -> Fallible<Outcome> {
    if word.is_empty() {
        return Ok(Outcome::Overview);
    }
    let lower = word.to_lowercase();
    let Some(topic) = TOPICS.iter().find(|topic| topic.words.contains(&lower.as_str())) else {
        let fix = nearest(word, words())
            .map_or("`help` alone lists everything.".into(), |near| format!("Did you mean `help {near}`?"));
        return Err(Diagnostic::error(format!("There is no help on `{word}`.")).help(fix).into());
    };
    let options = if topic.group == Group::Commands { options_of(topic.words[0]) } else { Vec::new() };
    Ok(Outcome::Help { topic, options })
}

#[cfg(test)]
mod tests {
    use super::super::{command_names, line};
    use super::*;
    use crate::source::Source;
    use crate::syntax;

    #[test]
    fn every_command_has_a_topic() {
        for name in command_names() {
            assert!(about(&name).is_ok(), "{name}");
        }
    }

    #[test]
    fn every_example_can_be_read() {
        for example in TOPICS.iter().flat_map(|topic| topic.examples) {
            let source = Source::new("example", example.trim_start_matches("also "));
            let readable = match line::parse(example) {
                Some(command) => command.is_ok(),
                None if syntax::starts_statement(&source.text) => {
                    syntax::parse_file(&source).diagnostics.is_empty()
                }
                None => syntax::parse_expression(&source).is_ok(),
            };
            assert!(readable, "{example}");
        }
    }
}
