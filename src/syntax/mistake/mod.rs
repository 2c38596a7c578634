//! What can be wrong with a text.

mod wording;

use super::draft::Draft;
use crate::catalogue::Message;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A field holds text as it was typed, or as it should be. `fixed` is the whole statement put right.
#[derive(Clone, Copy, Debug)]
pub enum Mistake<'a> {
    TooMuchText {
        most: usize,
    },
    TooNested {
        most: usize,
    },
    TooLong {
        most: usize,
    },
    TooManyErrors {
        most: usize,
    },
    LateHeading,
    BrokenLine,
    TwoStatements {
        word: &'a str,
    },
    Unreadable,

    HugeNumber,
    LeadingZero {
        plain: &'a str,
    },
    Thousands {
        joined: &'a str,
    },
    Fraction,
    FractionInMove {
        sign: &'a str,
        rewritten: &'a str,
    },
    NumberTouchesName {
        parted: &'a str,
    },
    MisplacedUnderscore,

    TwoReadings {
        typed: &'a str,
        two: &'a str,
        one: &'a str,
    },
    SumAsRangeEnd {
        bracketed: &'a str,
        two: &'a str,
    },
    LooseSign {
        sign: &'a str,
        two: &'a str,
        one: &'a str,
    },
    DashInMoves {
        typed: &'a str,
        range: &'a str,
        two: &'a str,
    },
    MovesWithoutComma,
    RangeOrTwoMoves {
        typed: &'a str,
        range: &'a str,
        two: &'a str,
    },
    RangeBothWays {
        example: &'a str,
    },
    ValuesWithoutComma,
    WinningMoveAsStep,
    OpenSlice,

    TargetWithoutSign {
        goal: &'a str,
    },
    TargetInWords {
        sign: &'a str,
        goal: &'a str,
    },
    TargetUnequal,
    TargetIsCondition {
        condition: &'a str,
    },
    NoLowerEnd {
        name: &'a str,
    },
    CrossedBounds,
    TwoDomains {
        word: &'a str,
        second: &'a str,
    },
    NoneWanted,

    UnknownOpening {
        typed: &'a str,
    },
    MisspeltOpening {
        typed: &'a str,
        meant: &'a str,
        fixed: &'a Draft,
    },
    NoOpening {
        word: &'a str,
        fixed: &'a Draft,
    },
    MissingSpace {
        word: &'a str,
        fixed: &'a Draft,
    },
    Continuation {
        typed: &'a str,
    },
    StrayMoves {
        fixed: &'a Draft,
    },
    OtherComment,

    LookAlike {
        letter: char,
        word: &'a str,
    },
    UnclosedQuote {
        closing: &'a str,
    },
    MissingQuotes {
        fixed: &'a Draft,
    },
    UnclosedBracket {
        open: &'a str,
        close: &'a str,
    },
    UnopenedBracket {
        open: &'a str,
        close: &'a str,
    },
    TrailingComma {
        comma: &'a str,
    },
    ForeignSign {
        typed: &'a str,
        meant: &'a str,
        fixed: &'a Draft,
    },
    PuzzleSign {
        typed: &'a str,
    },
    DivideAssign {
        typed: &'a str,
    },
    WesternEncoding,
    Bar,
    FractionPoint,
    Stray {
        character: &'a str,
    },

    ShortAsLong {
        fixed: &'a Draft,
    },
    LongAsShort {
        fixed: &'a Draft,
    },
    UnsignedMove {
        typed: &'a str,
        adding: &'a Draft,
        taking: &'a Draft,
    },
    NoSuchMove {
        rewritten: &'a str,
    },
    AmountNeedsBrackets {
        fixed: &'a Draft,
    },
    SignInRange {
        fixed: &'a Draft,
    },
    NoEffects,
    MovesInBrackets,
    UsesAfterGuard,
    EachAlone,
    ElseInMove,

    Reserved {
        word: &'a str,
    },
    NameFromDigit {
        name: &'a str,
    },
    TwoPlayers,
    PlayerName,
    MissingElse,
    ValueBeforeIf,
    ForOverSeveral,
    Loses,
    CanWin,

    Misspelt {
        typed: &'a str,
        meant: &'a str,
        fixed: &'a Draft,
    },
    OtherWord {
        typed: &'a str,
        meant: &'a str,
        fixed: &'a Draft,
    },
    NotNeeded {
        typed: &'a str,
        fixed: &'a Draft,
    },
    Missing {
        missing: &'a str,
        fixed: &'a Draft,
    },
    MissingComma {
        left: &'a str,
        right: &'a str,
        fixed: &'a Draft,
    },
    NumberThenWord {
        left: &'a str,
        right: &'a str,
        fixed: &'a Draft,
    },
    MissingTimes {
        fixed: &'a Draft,
    },
    MissingSign {
        left: &'a str,
        right: &'a str,
    },
    MissingValue {
        left: &'a str,
        right: &'a str,
    },
    SpaceInNumber,

    InWords {
        lines: &'a str,
    },
    AddOrTake {
        first: &'a str,
        second: &'a str,
        is_settled: bool,
    },
    ExactOrBeyond {
        first: &'a str,
        second: &'a str,
    },
    WhichRounding {
        first: &'a str,
        second: &'a str,
    },
    WhoseMove {
        first: &'a str,
        second: &'a str,
    },
    NoChance,
    NoThirdPlayer,
    NoExtraTurn,
    NoText,
    /// With the number that would make them all whole.
    NoFractions {
        parts: u64,
    },

    OutOfPlace {
        found: &'a str,
        example: &'a Message,
    },
    EndsEarly {
        last: &'a str,
        example: &'a Message,
    },
    Nothing {
        example: &'a Message,
    },
}

impl Mistake<'_> {
    pub fn at(self, span: &Span) -> Diagnostic {
        let fix = self.fixed().and_then(Draft::fix).map(Box::new);
        Diagnostic { fix, ..Diagnostic::error(self.message()).at(span).with_own_help() }
    }

    fn fixed(&self) -> Option<&Draft> {
        use Mistake::*;
        match self {
            MisspeltOpening { fixed, .. }
            | NoOpening { fixed, .. }
            | MissingSpace { fixed, .. }
            | StrayMoves { fixed, .. }
            | MissingQuotes { fixed, .. }
            | ForeignSign { fixed, .. }
            | ShortAsLong { fixed, .. }
            | LongAsShort { fixed, .. }
            | AmountNeedsBrackets { fixed, .. }
            | SignInRange { fixed, .. }
            | Misspelt { fixed, .. }
            | OtherWord { fixed, .. }
            | NotNeeded { fixed, .. }
            | Missing { fixed, .. }
            | MissingComma { fixed, .. }
            | NumberThenWord { fixed, .. }
            | MissingTimes { fixed, .. } => Some(fixed),
            _ => None,
        }
    }
}
