//! Mistakes of names, types and statements, each with its words.

use crate::diagnostic::Diagnostic;
use crate::rules::{MAX_LOCALS, Type};
use crate::source::Span;
use crate::syntax::tree::FileKind;

/// A span inside a mistake is the other place that it concerns.
pub enum Mistake {
    NoGame,
    NoStart,
    NoMoves,
    WrongKind {
        home: FileKind,
        file: FileKind,
    },
    StatedTwice(Span),

    DeclaredTwice(Span),
    /// With the name that may have been meant.
    UnknownName(Option<String>, FileKind),
    UnknownPlayer(Option<String>, Vec<String>),
    UnknownFunction(Option<&'static str>),
    UnknownSetting(String, Vec<String>),
    AmbiguousName,
    OutsideItsLoop,
    TooManyLoops,
    TooManyNames(usize),

    Circular(Option<Span>),
    NotConstant,
    TooManyConstantItems(usize),
    VariedInVary,
    NoValues,
    NotAMember(Span, i64),
    NeedsAMember,
    TwoOpenRanges(Span),
    TooManyVaried,

    WrongType {
        wanted: Type,
        found: Type,
    },
    WrongArguments {
        function: &'static str,
        example: &'static str,
    },
    ListMinus,
    MisplacedPair,
    ExpectedShape(usize),

    NoPiles,
    WhichPile,
    PlayerAfterMove,
    MoverBeforeMove,
    StepOutsideStrategy,
    PositionInQuestion,
    LosingInQuestion,
    QuestionInRule,

    NegativePile(i64),
    BackwardRange(i64, i64),
    NotAPile,
    NotAPlace,
    SplitNamedPile,
    PlaceSetTwice(Span),
    UsesInStrategy,
    ScoreUnused,
    NothingScores,
    VerdictInScoringGame(Span),
}

macro_rules! words {
    ($message:literal, $help:literal) => {
        Diagnostic::error(format!($message)).help(format!($help))
    };
}

impl Mistake {
    pub fn diagnostic(&self, span: &Span) -> Diagnostic {
        use Mistake::*;
        let diagnostic = self.words(&shortened(span.text()));
        match self {
            StatedTwice(first) | DeclaredTwice(first) | PlaceSetTwice(first) | TwoOpenRanges(first) => {
                diagnostic.label(span, "the second").label(first, "the first")
            }
            Circular(Some(other)) => {
                diagnostic.at(span).label(other, format!("this needs `{}`", span.text()))
            }
            NotAMember(other, _) | VerdictInScoringGame(other) => diagnostic.at(span).at(other),
            _ => diagnostic.at(span),
        }
    }

    fn words(&self, text: &str) -> Diagnostic {
        use Mistake::*;
        let first_word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(text).to_lowercase();
        match self {
            NoGame => words!(
                "There is no game here yet.",
                "A game needs a start and some moves, each on a line: `start 0`, `moves +1, +2, +3`, `target = 21`."
            ),
            NoStart => words!(
                "The game has no start.",
                "Add a line such as `start 0`, or `start 5, 3` for two piles."
            ),
            NoMoves => words!("The game has no moves.", "Add a line such as `moves +1, +2, +3`."),
            WrongKind { home, file } => {
                let (home, file) = (kind_name(*home), kind_name(*file));
                let what =
                    if first_word == "expect" { "This claim".into() } else { format!("`{first_word}`") };
                words!(
                    "{what} belongs to {home}s, and this file is a {file}.",
                    "Take the line out, or begin the file with the line `{home}`."
                )
            }
            StatedTwice(_) if matches!(&*first_word, "last" | "highest") => {
                words!("The game has two endings.", "Keep one of the two lines.")
            }
            StatedTwice(_) if first_word == "start" => words!(
                "There are two `start` lines.",
                "Keep one. For two piles, put both on one line: `start 7, 5`."
            ),
            StatedTwice(_) => words!("There are two `{first_word}` lines.", "Keep one of them."),

            DeclaredTwice(_) => {
                words!("The name `{text}` is given twice.", "Give one of the two another name.")
            }
            UnknownName(Some(close), _) => words!("Nothing is called `{text}`.", "Did you mean `{close}`?"),
            UnknownName(None, FileKind::Game) => words!(
                "Nothing is called `{text}`.",
                "Add `vary {text} in 1..20` to try many values, or `let {text} = 5` for one."
            ),
            UnknownName(None, FileKind::Trick) => words!(
                "Nothing is called `{text}`.",
                "Add `pick {text} in 1..10` for a secret number, or `let {text} = 5` for a fixed one."
            ),
            UnknownName(None, FileKind::Puzzle) => {
                words!("Nothing is called `{text}`.", "Add a line such as `let {text} = 5`.")
            }
            UnknownPlayer(Some(close), _) => {
                words!("No player is called `{text}`.", "Did you mean `{close}`?")
            }
            UnknownPlayer(None, named) => match &named[..] {
                [first, second] => {
                    words!("No player is called `{text}`.", "The players are `{first}` and `{second}`.")
                }
                _ => words!(
                    "No player is called `{text}`.",
                    "Write `First` or `Second`, or name the players in a line such as `players Petya, Vanya`."
                ),
            },
            UnknownFunction(Some(close)) => {
                words!("There is no function `{text}`.", "Did you mean `{close}`?")
            }
            UnknownFunction(None) => words!(
                "There is no function `{text}`.",
                "To multiply, write `{text} × (…)`. Functions include `min`, `max`, `sum`, `abs`, `even`, `odd` and `size`."
            ),
            UnknownSetting(name, names) if names.is_empty() => words!(
                "There is no `{name}` to set.",
                "Add a line `let {name} = {text}` to the file, and use `{name}` in its rules."
            ),
            UnknownSetting(name, names) => {
                let names = names.join("`, `");
                words!("There is no `{name}` to set.", "You can set `{names}`.")
            }
            AmbiguousName => words!(
                "`{text}` could be more than one name.",
                "Write it with the same capitals as the one you mean."
            ),
            OutsideItsLoop => words!(
                "`{text}` belongs to a `for` somewhere else, and means nothing here.",
                "If you mean another name, write it with its own capitals."
            ),
            TooManyLoops => words!(
                "Too many names are in use here.",
                "At most {MAX_LOCALS} `for` names and picks can be used at once."
            ),

            TooManyNames(most) => words!(
                "A file can have at most {most} names.",
                "Keep many numbers in one list: `let xs = [3, 1, 4]`."
            ),

            Circular(_) => {
                words!("`{text}` is defined by itself.", "Give it a value that does not depend on `{text}`.")
            }
            NotConstant => words!(
                "`{text}` changes during the game, and a fixed value is needed here.",
                "Use a number, or a name from a `let` or `vary` line."
            ),
            TooManyConstantItems(most) => {
                words!("With `{text}`, the lists hold more than {most} items.", "Use shorter lists.")
            }
            VariedInVary => words!(
                "One `vary` line cannot depend on another.",
                "Vary both over their whole ranges, and choose among them in the question: `… where K ≤ S and …`."
            ),
            NoValues => words!(
                "`{text}` has no values to take.",
                "Put the smaller end first: `vary {text} in 1..20`."
            ),
            NotAMember(name, value) => {
                let name = name.text();
                words!(
                    "{value} is not among the values of `{name}`.",
                    "Pick one of its values, or widen its `vary` line."
                )
            }
            NeedsAMember => words!(
                "This depends on a varied name, so it has no one value.",
                "Pick a value with `set`, or use `ask`."
            ),
            TwoOpenRanges(_) => words!(
                "Only one varied name can go without an upper end.",
                "Give `{text}` one: `vary {text} in 1..100`."
            ),
            TooManyVaried => {
                words!("Too many names are varied.", "A file can vary at most 32. Use `let` for the rest.")
            }

            WrongType { wanted, found } => {
                let help = type_help(*wanted, *found, text);
                let (wanted, found) = (type_name(*wanted), type_name(*found));
                words!("This needs {wanted}, not {found}.", "{help}")
            }
            WrongArguments { function, example } => {
                words!(
                    "`{function}` cannot take what is in these brackets.",
                    "Use it like this: `{function}({example})`."
                )
            }
            ListMinus => words!(
                "Nothing can be subtracted from a list.",
                "`without(xs, i)` drops one place. Sets can be subtracted: `{{1, 2, 3}} - {{2}}`."
            ),
            MisplacedPair => {
                words!("A pair cannot stand here.", "For a list, use square brackets: `[1, 2]`.")
            }
            ExpectedShape(0 | 1) => words!(
                "The question gives single numbers, not pairs.",
                "List them with commas: `expect 31, 34`."
            ),
            ExpectedShape(width) => words!(
                "The question gives {width} numbers at a time.",
                "Put each group in brackets, as in `expect (1, 2), (3, 5)`."
            ),

            NoPiles => words!(
                "This needs a pile, and the game has none.",
                "Add a line such as `start 0`, or use the game's `var`s here."
            ),
            WhichPile => words!(
                "`{text}` cannot tell which of the piles you mean.",
                "Write `total`, `max(piles)` or `piles[1]`, or name the piles: `start a = 7, b = 5`."
            ),
            PlayerAfterMove => words!(
                "This rule looks at the position after a move, so `{text}` is unclear.",
                "Write `mover` for the player who has just moved."
            ),
            MoverBeforeMove => {
                words!("`{text}` is known only after a move.", "Write `player` for the one who is to move.")
            }
            StepOutsideStrategy => words!(
                "`{text}` is known only in a strategy.",
                "To remember the last move in the rules, add `var last = 0` and set it in each `move`."
            ),
            PositionInQuestion => words!(
                "`{text}` changes during the game, and this speaks of the start.",
                "Use a name from `let` or `vary`. For a claim about every position, write `expect losing exactly when …`."
            ),
            LosingInQuestion => words!(
                "`{text}` speaks of each position, so it can stand only in an `expect` line's claim.",
                "For the start, write `First wins` or `Second wins`."
            ),
            QuestionInRule => words!(
                "`{text}` is known only once the game is solved, so it cannot be used here.",
                "Use it in an `ask` or `expect` line."
            ),

            NegativePile(pile) => words!(
                "A pile cannot be below 0, and this one starts at {pile}.",
                "Start at 0 or more. For a number that may go below 0, use a `var`."
            ),
            BackwardRange(low, high) => {
                words!("The range `{text}` runs backwards, so it is empty.", "Write `{high}..{low}`.")
            }
            NotAPile => words!(
                "`{text}` is not the name of a pile.",
                "Name the piles in the start: `start a = 7, b = 5`."
            ),
            NotAPlace => words!(
                "A move cannot change `{text}`.",
                "It can change `pile`, `piles`, a named pile or a `var`."
            ),
            SplitNamedPile => {
                words!("Named piles cannot be split.", "Leave the names out of the `start` line.")
            }
            PlaceSetTwice(_) => words!(
                "This move changes one place twice.",
                "All effects happen at once. Join the two into one."
            ),
            UsesInStrategy => {
                words!("A strategy cannot say `{text}`.", "Say when to make the move: `+1 if played = 0`.")
            }
            ScoreUnused => words!(
                "This move scores, but scores do not decide the game.",
                "Add the line `highest score wins`."
            ),
            NothingScores => {
                words!("No move scores anything.", "Give a move points, as in `move: pile -= 1, score 1`.")
            }
            VerdictInScoringGame(_) => words!(
                "A scoring game cannot have a `{first_word} if` rule: the scores decide.",
                "To end the game early, use a `target`."
            ),
        }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn kind_name(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Game => "game",
        FileKind::Puzzle => "puzzle",
        FileKind::Trick => "trick",
    }
}

fn type_name(kind: Type) -> &'static str {
    match kind {
        Type::Number => "a number",
        Type::Truth => "a condition",
        Type::List => "a list",
        Type::Set => "a set",
    }
}

fn type_help(wanted: Type, found: Type, text: &str) -> String {
    match (wanted, found) {
        (Type::Truth, Type::Number) => {
            format!("A condition is true or false. Compare the number with something: `{text} = 21`.")
        }
        (Type::Truth, _) => {
            format!("A condition is true or false, as `size({text}) > 0` or `5 in {text}` is.")
        }
        (Type::Number, Type::Truth) => format!("To turn it into a number, write `if {text} then 1 else 0`."),
        (Type::Number, _) => {
            format!("Take one number from it, such as `sum({text})`, `max({text})` or `size({text})`.")
        }
        (Type::List, Type::Number) => {
            format!("Write `[{text}]` for a list of one, or `1..{text}` for a range.")
        }
        (Type::List, Type::Set) => format!("A set has no order. `sorted({text})` is its list."),
        (Type::Set, Type::Number) => format!("Write `{{{text}}}` for a set of one."),
        (Type::Set, Type::List) => format!("`{{x for x in {text}}}` is its set."),
        (_, _) => "Write a list as `[1, 2, 3]`, and a set as `{1, 2, 3}`.".to_owned(),
    }
}
