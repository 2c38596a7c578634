//! Mistakes that stop the grammar, and the sentences for each.

use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::mistake::say;

/// `typed` is as it was typed, `fixed` is the line put right, and an `example` comes in backquotes.
#[derive(Clone, Copy, Debug)]
pub enum Fault<'a> {
    UnknownOpening { typed: &'a str },
    MisspeltOpening { typed: &'a str, meant: &'a str, fixed: &'a str },
    NoOpening { word: &'a str, fixed: &'a str },
    MissingSpace { word: &'a str, fixed: &'a str },
    Continuation { typed: &'a str },
    StrayMoves { fixed: &'a str },
    OtherComment,

    LookAlike { letter: char, word: &'a str },
    UnclosedQuote { closing: &'a str },
    MissingQuotes { fixed: &'a str },
    UnclosedBracket { open: &'a str, close: &'a str },
    UnopenedBracket { open: &'a str, close: &'a str },
    TrailingComma { comma: &'a str },
    ForeignSign { typed: &'a str, meant: &'a str, fixed: &'a str },
    PuzzleSign { typed: &'a str },
    DivideAssign { typed: &'a str },
    WesternEncoding,
    Bar,
    FractionPoint,
    Stray { character: &'a str },

    ShortAsLong { fixed: &'a str },
    LongAsShort { fixed: &'a str },
    UnsignedMove { typed: &'a str, adding: &'a str, taking: &'a str },
    NoSuchMove { fixed: &'a str },
    AmountNeedsBrackets { fixed: &'a str },
    SignInRange { fixed: &'a str },
    NoEffects,
    MovesInBrackets,
    UsesAfterGuard,
    EachAlone,
    ElseInMove,

    Reserved { word: &'a str },
    NameFromDigit { fixed: &'a str },
    TwoPlayers,
    PlayerName,
    MissingElse,
    ValueBeforeIf,
    ForOverSeveral,
    Loses,

    Misspelt { typed: &'a str, meant: &'a str, fixed: &'a str },
    OtherWord { typed: &'a str, meant: &'a str, fixed: &'a str },
    NotNeeded { typed: &'a str, fixed: &'a str },
    Missing { missing: &'a str, fixed: &'a str },
    MissingComma { left: &'a str, right: &'a str, fixed: &'a str },
    NumberThenWord { left: &'a str, right: &'a str, fixed: &'a str },
    MissingTimes { fixed: &'a str },
    MissingSign { left: &'a str, right: &'a str },
    MissingValue { left: &'a str, right: &'a str },
    SpaceInNumber,

    OutOfPlace { found: &'a str, example: &'a str },
    EndsEarly { last: &'a str, example: &'a str },
    Nothing { example: &'a str },
}

impl Fault<'_> {
    pub fn at(self, span: &Span) -> Diagnostic {
        let (problem, fix) = self.sentences();
        Diagnostic::error(problem).at(span).help(fix)
    }

    /// The problem and the fix.
    fn sentences(self) -> (String, String) {
        match self {
            Self::UnknownOpening { typed } => say!(
                "A line cannot begin with `{typed}`.",
                "Begin with a word such as `start`, `moves` or `target`. If this line is a remark, put `#` before it."
            ),
            Self::MisspeltOpening { typed, meant, fixed } => {
                say!("A line cannot begin with `{typed}`. Did you mean `{meant}`?", "Write `{fixed}`.")
            }
            Self::NoOpening { word, fixed } => {
                say!("This line needs a first word, such as `{word}`.", "Write `{fixed}`.")
            }
            Self::MissingSpace { word, fixed } => {
                say!("A space is missing after `{word}`.", "Write `{fixed}`.")
            }
            Self::Continuation { typed } => say!(
                "A line cannot begin with `{typed}`.",
                "If it belongs to the line before, join the two. A rule for the end is written `win if total = 21`."
            ),
            Self::StrayMoves { fixed } => say!(
                "These moves are on a line of their own.",
                "End the line before with a comma, or write `{fixed}`."
            ),
            Self::OtherComment => say!("A remark begins with `#`.", "Put `#` in place of this sign."),

            Self::LookAlike { letter, word } => say!(
                "This looks like `{word}`, but its `{letter}` is a Cyrillic letter.",
                "Switch the keyboard to English and type `{word}` again."
            ),
            Self::UnclosedQuote { closing } => {
                say!("This quote is never closed.", "Put `{closing}` after the last word, on the same line.")
            }
            Self::MissingQuotes { fixed } => {
                say!("These words need double quotes round them.", "Write `{fixed}`.")
            }
            Self::UnclosedBracket { open, close } => {
                say!("This `{open}` is never closed.", "Put `{close}` where the bracket should end.")
            }
            Self::UnopenedBracket { open, close } => {
                say!(
                    "This `{close}` closes nothing.",
                    "Take it out, or put `{open}` where the bracket should begin."
                )
            }
            Self::TrailingComma { comma } => {
                say!(
                    "This `{comma}` says that more is coming, but nothing does.",
                    "Take it out, or add what is missing."
                )
            }
            Self::ForeignSign { typed, meant, fixed } => {
                say!("In this language `{typed}` is written `{meant}`.", "Write `{fixed}`.")
            }
            Self::PuzzleSign { typed } => say!(
                "`{typed}` cannot be used here: it belongs to the answers of puzzles.",
                "Elsewhere, `isqrt(n)` is a whole square root and `product(1..n)` is a factorial."
            ),
            Self::DivideAssign { typed } => {
                say!(
                    "There is no `{typed}` in this language.",
                    "To halve `a`, write `a = a div 2`. “Not equal” is `≠` or `!=`."
                )
            }
            Self::WesternEncoding => say!(
                "This seems to be a `×` or `÷` that was spoilt when the file was saved.",
                "Save the file as UTF-8, or write `*` and `/`."
            ),
            Self::Bar => say!(
                "There is no `|` in this language.",
                "Write `a or b` for a choice, and `abs(a - b)` for a distance."
            ),
            Self::FractionPoint => say!(
                "Numbers here are whole, so they have no decimal point.",
                "For a part of something, divide: `total div 2`, or as a move `÷2 down`."
            ),
            Self::Stray { character } => {
                say!(
                    "The character {character} means nothing here.",
                    "Take it out. If it begins a remark, put `#` before it."
                )
            }

            Self::ShortAsLong { fixed } => {
                say!("Moves such as `+1` come after `moves`, with an s.", "Write `{fixed}`.")
            }
            Self::LongAsShort { fixed } => {
                say!("A move with effects begins with `move`, without an s.", "Write `{fixed}`.")
            }
            Self::UnsignedMove { typed, adding, taking } => say!(
                "Does `{typed}` add or take? A move begins with a sign.",
                "To add, write `{adding}`. To take, write `{taking}`."
            ),
            Self::NoSuchMove { fixed } => say!(
                "A move begins with `+`, `-`, `×`, `÷` or `to`.",
                "To say what the number becomes, write `{fixed}`."
            ),
            Self::AmountNeedsBrackets { fixed } => {
                say!("An amount that is more than a number or a name needs brackets.", "Write `{fixed}`.")
            }
            Self::SignInRange { fixed } => {
                say!("A range of moves has one sign, at its start.", "Write `{fixed}`.")
            }
            Self::NoEffects => say!(
                "This move does not say what it changes.",
                "Put a `:` and then its effects, as in `move if pile > 2: pile -= 2`."
            ),
            Self::MovesInBrackets => say!(
                "Round brackets can hold only one move.",
                "Leave them out. To give several amounts one `if`, write `+[1, 2] if pile < 9`."
            ),
            Self::UsesAfterGuard => {
                say!(
                    "`once` and `times` come before a move's `if`.",
                    "Change the order, as in `+3 once if pile > 5`."
                )
            }
            Self::EachAlone => say!(
                "`each` comes after `once` or `times`.",
                "Write it as in `+3 once each` or `+3 2 times each`."
            ),
            Self::ElseInMove => say!(
                "A move's `if` has no `else`.",
                "Give each move its own `if`, as in `+1 if odd(pile), +2 if even(pile)`."
            ),

            Self::Reserved { word } => {
                say!(
                    "`{word}` is a word of the language, so it cannot be a name.",
                    "Choose another name, such as `{word}1`."
                )
            }
            Self::NameFromDigit { fixed } => {
                say!("A name cannot begin with a digit.", "Begin with a letter, as in `{fixed}`.")
            }
            Self::TwoPlayers => {
                say!("A game has exactly two players.", "Name them as in `players Petya, Vanya`.")
            }
            Self::PlayerName => say!(
                "A player's name is one word that begins with a letter, with no quotes.",
                "Write it as in `players Petya, Vanya` or `players Anna_K, Player2`."
            ),
            Self::MissingElse => {
                say!(
                    "This `if` has no `else`.",
                    "Give a value for both cases, as in `if pile > 5 then 2 else 1`."
                )
            }
            Self::ValueBeforeIf => say!(
                "A choice between two values begins with `if`, and has a `then`.",
                "Write it as in `if pile > 5 then 2 else 1`."
            ),
            Self::ForOverSeveral => say!(
                "After a comma, `for` needs another name.",
                "Put several values in square brackets, as in `for k in [1, 2, 5]`."
            ),
            Self::Loses => say!(
                "Questions and claims say who wins, not who loses.",
                "Name the other player, as in `Second wins`."
            ),

            Self::Misspelt { typed, meant, fixed } => {
                say!("`{typed}` does not fit here. Did you mean `{meant}`?", "Write `{fixed}`.")
            }
            Self::OtherWord { typed, meant, fixed } => {
                say!("This needs `{meant}` in place of `{typed}`.", "Write `{fixed}`.")
            }
            Self::NotNeeded { typed, fixed } => say!("`{typed}` is not needed here.", "Write `{fixed}`."),
            Self::Missing { missing, fixed } => say!("`{missing}` is missing here.", "Write `{fixed}`."),
            Self::MissingComma { left, right, fixed } => {
                say!("A comma is missing between `{left}` and `{right}`.", "Write `{fixed}`.")
            }
            Self::NumberThenWord { left, right, fixed } => say!(
                "Something is missing between `{left}` and `{right}`.",
                "For two values, write `{fixed}`. To multiply, write `{left}×{right}`. A remark goes after `#`."
            ),
            Self::MissingTimes { fixed } => say!("Multiplying always needs its sign.", "Write `{fixed}`."),
            Self::MissingSign { left, right } => say!(
                "Something is missing between `{left}` and `{right}`.",
                "Put in a sign such as `+`, `×` or `=`, or a word such as `and`. A remark goes after `#`."
            ),
            Self::MissingValue { left, right } => say!(
                "Something is missing between `{left}` and `{right}`.",
                "Put in a number or a name, or take one of the two out."
            ),
            Self::SpaceInNumber => {
                say!("A number has no spaces in it.", "Write it as in `1000000` or `1_000_000`.")
            }

            Self::OutOfPlace { found, example } => {
                say!("`{found}` does not fit here.", "Write it as in {example}.")
            }
            Self::EndsEarly { last, example } => {
                say!("Something is missing after `{last}`.", "Write it as in {example}.")
            }
            Self::Nothing { example } => say!("Nothing is written here.", "Write it as in {example}."),
        }
    }
}
