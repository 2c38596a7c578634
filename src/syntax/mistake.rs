//! Mistakes in what the grammar can match or must not try to, and the sentences for each.

use super::limits::{MAX_DEPTH, MAX_ERRORS, MAX_FILE_BYTES, MAX_NESTING};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A problem and its fix, each a format string.
macro_rules! say {
    ($problem:literal, $fix:literal) => {
        (format!($problem), format!($fix))
    };
}
pub(super) use say;

/// A field holds text as it was typed, or as it should be.
#[derive(Clone, Debug)]
pub enum Mistake<'a> {
    TooMuchText,
    TooNested,
    TooLong,
    TooManyErrors,
    LateHeading,
    BrokenLine,
    TwoStatements { word: &'a str },
    Unreadable,

    HugeNumber,
    LeadingZero { plain: &'a str },
    Thousands { joined: &'a str },
    Fraction,
    FractionInMove { sign: &'a str, rewritten: &'a str },
    NumberTouchesName { fixed: &'a str },
    MisplacedUnderscore,

    TwoReadings { typed: &'a str, two: &'a str, one: &'a str },
    SumAsRangeEnd { bracketed: &'a str, two: &'a str },
    LooseSign { sign: &'a str, two: &'a str, one: &'a str },
    ValuesWithoutComma,
    WinningMoveAsStep,
    OpenSlice,

    TargetWithoutSign { goal: &'a str },
    TargetInWords { sign: &'a str, goal: &'a str },
    TargetUnequal,
    TargetIsCondition { condition: &'a str },
    NoLowerEnd { name: &'a str },
    CrossedBounds,
    TwoDomains { word: &'a str, second: &'a str },
    NoneWanted,
}

impl Mistake<'_> {
    pub fn at(&self, span: &Span) -> Diagnostic {
        let (problem, fix) = self.sentences();
        Diagnostic::error(problem).at(span).help(fix)
    }

    /// The problem and the fix.
    fn sentences(&self) -> (String, String) {
        match self {
            Self::TooMuchText => say!(
                "This text is longer than {MAX_FILE_BYTES} characters, the most that can be read.",
                "A game takes only a few lines. Check that this is the right text."
            ),
            Self::TooNested => say!(
                "More than {MAX_NESTING} brackets or `if`s are open here at once.",
                "Take out those that are not needed, or name a part with `let`."
            ),
            Self::TooLong => say!(
                "This expression is too long: it is more than {MAX_DEPTH} operations deep.",
                "Name its parts with `let`, or use a list, as in `sum([1, 2, 3])`."
            ),
            Self::TooManyErrors => say!(
                "After {MAX_ERRORS} errors, the rest of the file was not read.",
                "Mend the errors above, or check that this is the right file."
            ),
            Self::LateHeading => say!(
                "A file has one heading, and it comes first.",
                "Move this line to the top, or take it out if the file has a heading already."
            ),
            Self::BrokenLine => say!(
                "This statement goes on in the next line, but a line goes on only after a comma or inside brackets.",
                "Join the two lines into one."
            ),
            Self::TwoStatements { word } => {
                say!("`{word}` begins another statement here.", "Give each statement a line of its own.")
            }
            Self::Unreadable => say!("This could not be read.", "Check the line for a slip of the keys."),

            Self::HugeNumber => {
                let largest = i64::MAX;
                say!("This number is too large: the largest is {largest}.", "Use a smaller number.")
            }
            Self::LeadingZero { plain } => say!("A number cannot begin with 0.", "Write `{plain}`."),
            Self::Thousands { joined } => say!(
                "A number cannot begin with 0, and a comma always parts two values.",
                "If this is one number, write `{joined}`."
            ),
            Self::Fraction => say!(
                "Numbers here are whole, so they have no decimal point.",
                "For a part of something, multiply and then divide: `3×total div 2`. A range has two dots: `1..5`."
            ),
            Self::FractionInMove { sign, rewritten } => say!(
                "Numbers here are whole, so `{sign}` is not a move.",
                "Say what the pile becomes with `to`: `{rewritten}` rounds down."
            ),
            Self::NumberTouchesName { fixed } => {
                say!("A number and a word cannot touch.", "Write `{fixed}`.")
            }
            Self::MisplacedUnderscore => {
                say!("In a number, `_` must stand between two digits.", "Write it as in `1_000_000`.")
            }

            Self::TwoReadings { typed, two, one } => say!(
                "`{typed}` could be two moves or one.",
                "For two moves, write `{two}`. For one, write `{one}`."
            ),
            Self::SumAsRangeEnd { bracketed, two } => say!(
                "Each end of a range of moves is a single amount.",
                "Put the end in brackets: `{bracketed}`. If these are two moves, write `{two}`."
            ),
            Self::LooseSign { sign, two, one } => say!(
                "This `{sign}` could begin another move, or go on with the one before.",
                "For two moves, write `{two}`. For one, write `{one}`."
            ),
            Self::ValuesWithoutComma => say!(
                "This sign could begin another move, or be part of a sum.",
                "Put commas between the moves, as in `expect winning moves +1, +2`."
            ),
            Self::WinningMoveAsStep => say!(
                "A winning move is given by how much it changes the total.",
                "Write `+` or `-` and that change: doubling a pile of 5 is `+5`."
            ),
            Self::OpenSlice => say!(
                "A part of a list is given by one range.",
                "Write `xs[2..5]`, or `xs[2..]` to go on to the end."
            ),

            Self::TargetWithoutSign { goal } => say!(
                "Must the total be exactly {goal}, or is more also enough?",
                "Write `target = {goal}` for exactly {goal}, or `target ≥ {goal}` for {goal} or more. \
                 If the moves take away, `target ≤ {goal}` is {goal} or less."
            ),
            Self::TargetInWords { sign, goal } => {
                say!("A target says this with the sign `{sign}`.", "Write `target {sign} {goal}`.")
            }
            Self::TargetUnequal => say!(
                "A target is reached with `=`, `≥`, `>`, `≤` or `<`.",
                "For any other ending, write a rule such as `win if total ≠ 10`."
            ),
            Self::TargetIsCondition { condition } => say!(
                "A target compares one value with one goal.",
                "Give each target its own line, or write `win if {condition}`."
            ),
            Self::NoLowerEnd { name } => say!(
                "This does not say where `{name}` starts.",
                "Give the lowest value too, as in `vary 1 ≤ {name} ≤ 69`."
            ),
            Self::CrossedBounds => say!(
                "These two signs point opposite ways.",
                "Put the name between its lowest and highest values, as in `vary 1 ≤ S ≤ 69`."
            ),
            Self::TwoDomains { word, second } => say!(
                "One `{word}` line gives one range of values.",
                "Put `{word} {second}` on a line of its own."
            ),
            Self::NoneWanted => say!(
                "This asks for no values at all.",
                "Ask for one or more: `min 2 S` gives the two smallest."
            ),
        }
    }
}
