//! What people write in place of the language's own words, and a model of each statement.

use crate::syntax::grammar::Rule;

/// Each first word, with others that mean the same.
pub const OTHER_OPENINGS: &[(&str, &[&str])] = &[
    ("game", &["title", "name", "игра"]),
    ("puzzle", &["головоломка"]),
    ("trick", &["фокус"]),
    ("players", &["игроки"]),
    ("let", &["const", "constant", "define", "set", "int", "пусть"]),
    ("vary", &["for", "range"]),
    ("start", &["begin", "initial", "pile", "piles", "heap", "heaps", "старт", "начало"]),
    ("var", &["variable"]),
    ("moves", &["options", "turns", "ход", "ходы"]),
    ("target", &["goal", "end", "finish", "aim", "reach", "stop", "цель", "конец"]),
    ("lose", &["loses", "loss"]),
    ("draw", &["tie", "ничья"]),
    ("ask", &["find", "question", "print", "вопрос", "найти"]),
    ("expect", &["assert", "claim", "check"]),
    ("strategy", &["стратегия"]),
    ("use", &["numbers", "using", "числа"]),
    ("allow", &["operations", "signs"]),
    ("pick", &["choose", "think"]),
];

/// Words and signs of the language, each with others that people put in its place.
pub const OTHER_WORDS: &[(&str, &[&str])] = &[
    (",", &["and", "or", "и", "или", "then"]),
    ("and", &["и"]),
    ("or", &["или"]),
    ("not", &["не"]),
    ("in", &["=", "from", "of", "between", "after", "by", "within"]),
    ("..", &["to", "до", "."]),
    ("if", &["when", "where", "while", "если"]),
    ("where", &["if", "when", "with", "for", "где", "если"]),
    ("exactly when", &["iff", "when", "if"]),
    ("when", &["if"]),
    ("then", &[":"]),
    ("else", &["otherwise"]),
    ("else if", &["elif", "elseif"]),
    ("÷", &[":", "divide", "division"]),
    ("=", &["is", "equals", "be", "to", "==", ":"]),
    (":", &["then", "do"]),
    ("×", &["x", "х", "times", "multiply", "multiplication"]),
    ("+", &["plus", "add", "addition"]),
    ("-", &["minus", "take", "subtract", "remove", "subtraction"]),
    ("^", &["power", "powers"]),
    ("×2", &["double"]),
    ("×3", &["triple"]),
    ("÷2 down", &["half", "halve"]),
    ("2 times", &["twice"]),
    ("times", &["time"]),
    ("sqrt", &["root", "roots"]),
    ("join", &["concat", "concatenate", "concatenation"]),
    ("min", &["minimum", "smallest", "least", "lowest"]),
    ("max", &["maximum", "largest", "greatest", "biggest", "highest"]),
    ("could", &["can", "may", "might"]),
    ("move", &["player", "turn"]),
    ("score", &["points", "total", "sum"]),
    ("wins", &["won", "выигрывает"]),
];

/// Words of an English sentence that a statement does without.
pub const FILLERS: &[&str] =
    &["the", "at", "with", "from", "is", "are", "by", "of", "player", "only", "round", "rounded", "stones"];

/// The sign or word that another language's sign stands for.
pub fn native_sign(foreign: &str) -> Option<&'static str> {
    Some(match foreign {
        "&&" | "&" | "∧" => "and",
        "||" | "∨" => "or",
        "!" | "¬" | "~" => "not",
        "**" => "^",
        "===" => "=",
        "=>" | "≧" => ">=",
        "=<" | "≦" => "<=",
        "∈" => "in",
        "∉" => "not in",
        "²" => "^2",
        "³" => "^3",
        "•" | "∗" | "✕" | "✖" => "×",
        "\\" | "∕" | "⁄" => "/",
        _ => return None,
    })
}

/// The Latin letter that a Cyrillic one looks like.
pub fn latin_twin(letter: char) -> Option<char> {
    let mut twins = "аеорсухкіѕАВЕКМНОРСТУХІЅ".chars().zip("aeopcyxkisABEKMHOPCTYXIS".chars());
    twins.find(|&(cyrillic, _)| cyrillic == letter).map(|(_, latin)| latin)
}

/// A model of the statement that begins with a word, or of a value given by itself.
pub fn example(rule: Rule, word: &str) -> &'static str {
    match (rule, word) {
        (Rule::lone_expression, _) => "`2 × (3 + 4)`",
        (Rule::lone_piles, _) => "`5, 3, 1`",
        (Rule::lone_step, _) => "`+3` or `×2`",
        (Rule::lone_formula, _) => "`44/4 - √4`",
        (_, "game") => "`game \"Race to 21\"`",
        (_, "puzzle") => "`puzzle \"Four 4s\"`",
        (_, "trick") => "`trick \"Your birthday\"`",
        (_, "players") => "`players Petya, Vanya`",
        (_, "let") => "`let N = 21`",
        (_, "vary") => "`vary S in 1..69` or `vary 1 ≤ S ≤ 69`",
        (_, "start") => "`start 0` or `start a = 7, b = 5`",
        (_, "var") => "`var last = 0`",
        (_, "moves") => "`moves +1, +2, ×2` or `moves -1, (÷2 exactly if pile > 4)`",
        (_, "move") => "`move \"both\" for k in 1..3 if k ≤ a: a -= k, b += k`",
        (_, "require") => "`require total ≤ 80`",
        (_, "never") => "`never repeat opponent` or `never repeat own`",
        (_, "win") => "`win if total = 21`",
        (_, "lose") => "`lose if total > 60`",
        (_, "draw") => "`draw if played = 20`",
        (_, "target") => "`target = 21` or `target a×b ≥ 144`",
        (_, "last") => "`last move wins` or `last move loses`",
        (_, "highest") => "`highest score wins`",
        (_, "ask") => "`ask \"20\": min S where First wins in 2 expect 31`",
        (_, "expect") => "`expect First wins`, `expect winning moves +1, +2` or `expect possible 0..9`",
        (_, "strategy") => "`strategy for First: +1 if played = 0, +(4 - step)`",
        (_, "use") => "`use 4, 4, 4, 4` or `use digits 1993 in order`",
        (_, "allow") => "`allow + - × ÷ ^ join decimal recurring negate sqrt factorial`",
        (_, "no") => "`no brackets`",
        (_, "whole") => "`whole steps`",
        (_, "make") => "`make 0..100` or `make 24, 36`",
        (_, "answer") => "`answer 7 = 44/4 - 4`",
        (_, "pick") => "`pick n` or `pick n in 1..30`",
        (_, "steps") => "`steps ×5, +6, to sum(digits(result))`",
        (_, "say") => "`say \"Think of a number.\"`",
        (_, "cards") => "`cards 1, 2, 4, 8, 16`",
        (_, "list") => "`list A: 1, 3, 5, 7`",
        _ => "`start 0`, `moves +1, +2` or `target = 21`",
    }
}
