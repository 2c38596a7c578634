//! What people write in place of the language's own words, and a model of each statement.

use crate::catalogue::{Message, message};
use crate::syntax::grammar::Rule;

/// Each first word, with others that mean the same.
pub const OTHER_OPENINGS: &[(&str, &[&str])] = &[
    ("game", &["title", "name", "название"]),
    ("players", &["имена"]),
    ("let", &["const", "constant", "define", "set", "int", "константа"]),
    ("vary", &["for", "range"]),
    ("start", &["begin", "initial", "pile", "piles", "heap", "heaps", "куча", "кучи"]),
    ("var", &["variable"]),
    ("moves", &["options"]),
    ("target", &["goal", "end", "finish", "aim", "reach", "stop", "конец", "финиш"]),
    ("lose", &["loses", "loss"]),
    ("draw", &["tie"]),
    ("ask", &["find", "question", "print", "найти", "найдите"]),
    ("expect", &["assert", "claim", "check", "проверить"]),
    ("use", &["numbers", "using"]),
    ("allow", &["operations", "signs", "действия", "знаки"]),
    ("pick", &["choose", "think"]),
];

/// Words and signs of the language, each with others that people put in its place.
pub const OTHER_WORDS: &[(&str, &[&str])] = &[
    (",", &["and", "or", "vs", "versus", "против"]),
    ("in", &["=", "from", "of", "between", "after", "by", "within"]),
    ("..", &["to", "."]),
    ("if", &["when", "where", "while"]),
    ("where", &["if", "when", "with", "for", "при"]),
    ("exactly when", &["iff", "when", "if"]),
    ("when", &["if"]),
    ("then", &[":"]),
    ("else", &["otherwise"]),
    ("else if", &["elif", "elseif"]),
    ("÷", &[":", "divide", "division"]),
    ("=", &["is", "equals", "равно", "равна", "be", "to", "==", ":"]),
    (":", &["then", "do"]),
    ("×", &["x", "х", "times", "multiply", "multiplication"]),
    ("+", &["plus", "плюс", "add", "addition"]),
    ("-", &["minus", "take", "subtract", "remove", "subtraction"]),
    ("^", &["power", "powers"]),
    ("2 times", &["twice", "дважды"]),
    ("times", &["time"]),
    ("sqrt", &["root", "roots"]),
    ("join", &["concat", "concatenate", "concatenation"]),
    ("min", &["minimum", "smallest", "least", "lowest", "наименьшее", "минимальное"]),
    ("max", &["maximum", "largest", "greatest", "biggest", "highest", "наибольшее", "максимальное"]),
    ("could", &["may", "might"]),
    ("move", &["player", "turn"]),
    ("score", &["points", "total", "sum"]),
    ("wins", &["won", "выиграл", "выиграет", "победил"]),
];

/// The words that begin a move, and so may begin a line of them.
pub const VERBS: &[&str] = &["add", "take", "multiply", "divide", "double", "triple"];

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
pub fn model(rule: Rule, word: &str) -> Message {
    let key = match (rule, word) {
        (Rule::lone_expression, _) => "lone-expression",
        (Rule::lone_piles, _) => "lone-piles",
        (Rule::lone_step, _) => "lone-step",
        (Rule::lone_formula, _) => "lone-formula",
        (_, "") => return message!("syntax-model"),
        _ if VERBS.contains(&word) => "worded",
        _ => word,
    };
    message!("syntax-model").entry(key)
}
