//! The message in the catalogue for each mistake.

use super::Mistake;
use crate::catalogue::text::code;
use crate::catalogue::{Argument, Message, and, message};

impl Mistake<'_> {
    pub(super) fn message(self) -> Message {
        use Mistake::*;
        match self {
            TooMuchText { most } => message!("syntax-too-much-text", most),
            TooNested { most } => message!("syntax-too-nested", most),
            TooLong { most } => message!("syntax-too-long", most),
            TooManyErrors { most } => message!("syntax-too-many-errors", most),
            LateHeading => message!("syntax-late-heading"),
            BrokenLine => message!("syntax-broken-line"),
            TwoStatements { word } => message!("syntax-two-statements", word),
            Unreadable => message!("syntax-unreadable"),

            HugeNumber => message!("syntax-huge-number", largest = i64::MAX),
            LeadingZero { plain } => message!("syntax-leading-zero", plain),
            Thousands { joined } => message!("syntax-thousands", joined),
            Fraction => message!("syntax-fraction"),
            FractionInMove { sign, rewritten } => message!("syntax-fraction-in-move", sign, rewritten),
            NumberTouchesName { parted } => message!("syntax-number-touches-name", parted),
            MisplacedUnderscore => message!("syntax-misplaced-underscore"),

            TwoReadings { typed, two, one } => message!("syntax-two-readings", typed, two, one),
            SumAsRangeEnd { bracketed, two } => message!("syntax-sum-as-range-end", bracketed, two),
            LooseSign { sign, two, one } => message!("syntax-loose-sign", sign, two, one),
            DashInMoves { typed, range, two } => message!("syntax-dash-in-moves", typed, range, two),
            MovesWithoutComma => message!("syntax-moves-without-comma"),
            RangeOrTwoMoves { typed, range, two } => message!("syntax-range-or-two-moves", typed, range, two),
            RangeBothWays { example } => message!("syntax-range-both-ways", example),
            ValuesWithoutComma => message!("syntax-values-without-comma"),
            WinningMoveAsStep => message!("syntax-winning-move-as-step"),
            OpenSlice => message!("syntax-open-slice"),

            TargetWithoutSign { goal } => message!("syntax-target-without-sign", goal),
            TargetInWords { sign, goal } => message!("syntax-target-in-words", sign, goal),
            TargetUnequal => message!("syntax-target-unequal"),
            TargetIsCondition { condition } => message!("syntax-target-is-condition", condition),
            NoLowerEnd { name } => message!("syntax-no-lower-end", name),
            CrossedBounds => message!("syntax-crossed-bounds"),
            TwoDomains { word, second } => message!("syntax-two-domains", word, second),
            NoneWanted => message!("syntax-none-wanted"),

            UnknownOpening { typed } => message!("syntax-unknown-opening", typed),
            MisspeltOpening { typed, meant, fixed } => {
                message!("syntax-misspelt-opening", typed, meant, fixed)
            }
            NoOpening { word, fixed } => message!("syntax-no-opening", word, fixed),
            MissingSpace { word, fixed } => message!("syntax-missing-space", word, fixed),
            Continuation { typed } => message!("syntax-continuation", typed),
            StrayMoves { fixed } => message!("syntax-stray-moves", fixed),
            OtherComment => message!("syntax-other-comment"),

            LookAlike { letter, word } => message!("syntax-look-alike", letter, word),
            UnclosedQuote { closing } => message!("syntax-unclosed-quote", closing),
            MissingQuotes { fixed } => message!("syntax-missing-quotes", fixed),
            UnclosedBracket { open, close } => message!("syntax-unclosed-bracket", open, close),
            UnopenedBracket { open, close } => message!("syntax-unopened-bracket", open, close),
            TrailingComma { comma } => message!("syntax-trailing-comma", comma),
            ForeignSign { typed, meant, fixed } => message!("syntax-foreign-sign", typed, meant, fixed),
            PuzzleSign { typed } => message!("syntax-puzzle-sign", typed),
            DivideAssign { typed } => message!("syntax-divide-assign", typed),
            WesternEncoding => message!("syntax-western-encoding"),
            Bar => message!("syntax-bar"),
            FractionPoint => message!("syntax-fraction-point"),
            Stray { character } => message!("syntax-stray", character),

            ShortAsLong { fixed } => message!("syntax-short-as-long", fixed),
            LongAsShort { fixed } => message!("syntax-long-as-short", fixed),
            UnsignedMove { typed, adding, taking } => message!("syntax-unsigned-move", typed, adding, taking),
            NoSuchMove { rewritten } => message!("syntax-no-such-move", rewritten),
            AmountNeedsBrackets { fixed } => message!("syntax-amount-needs-brackets", fixed),
            SignInRange { fixed } => message!("syntax-sign-in-range", fixed),
            NoEffects => message!("syntax-no-effects"),
            MovesInBrackets => message!("syntax-moves-in-brackets"),
            UsesAfterGuard => message!("syntax-uses-after-guard"),
            EachAlone => message!("syntax-each-alone"),
            ElseInMove => message!("syntax-else-in-move"),

            Reserved { word } => message!("syntax-reserved", word),
            NameFromDigit { name } => message!("syntax-name-from-digit", name),
            TwoPlayers => message!("syntax-two-players"),
            PlayerName => message!("syntax-player-name"),
            MissingElse => message!("syntax-missing-else"),
            ValueBeforeIf => message!("syntax-value-before-if"),
            ForOverSeveral => message!("syntax-for-over-several"),
            Loses => message!("syntax-loses"),
            CanWin => message!("syntax-can-win"),

            Misspelt { typed, meant, fixed } => message!("syntax-misspelt", typed, meant, fixed),
            OtherWord { typed, meant, fixed } => message!("syntax-other-word", typed, meant, fixed),
            NotNeeded { typed, fixed } => message!("syntax-not-needed", typed, fixed),
            Missing { missing, fixed } => message!("syntax-missing", missing, fixed),
            MissingComma { left, right, fixed } => message!("syntax-missing-comma", left, right, fixed),
            NumberThenWord { left, right, fixed } => message!("syntax-number-then-word", left, right, fixed),
            MissingTimes { fixed } => message!("syntax-missing-times", fixed),
            MissingSign { left, right } => message!("syntax-missing-sign", left, right),
            MissingValue { left, right } => message!("syntax-missing-value", left, right),
            SpaceInNumber => message!("syntax-space-in-number"),

            InWords { lines } => message!("told-in-words", lines = quoted(lines)),
            AddOrTake { first, second, is_settled } => {
                message!("told-add-or-take", first = quoted(first), second = quoted(second), is_settled)
            }
            ExactOrBeyond { first, second } => {
                message!("told-exact-or-beyond", first = quoted(first), second = quoted(second))
            }
            WhichRounding { first, second } => {
                message!("told-which-rounding", first = quoted(first), second = quoted(second))
            }
            WhoseMove { first, second } => {
                message!("told-whose-move", first = quoted(first), second = quoted(second))
            }
            NoChance => message!("told-no-chance"),
            NoThirdPlayer => message!("told-no-third-player"),
            NoExtraTurn => message!("told-no-extra-turn"),
            NoText => message!("told-no-text"),
            NoFractions { parts } => message!("told-no-fractions", parts),

            OutOfPlace { found, example } => message!("syntax-out-of-place", found, example),
            EndsEarly { last, example } => message!("syntax-ends-early", last, example),
            Nothing { example } => message!("syntax-nothing", example),
        }
    }
}

/// Each line as code.
fn quoted(lines: &str) -> Argument {
    and(lines.lines().map(|line| code(format!("`{line}`"))))
}
