//! The message in the catalogue for each mistake.

use super::Mistake;
use crate::catalogue::text::code;
use crate::catalogue::{Argument, Message, choice, commas, message};
use crate::rules::{MAX_LOCALS, Type};
use crate::syntax::tree::FileKind;

impl Mistake {
    /// `text` is what stands at the place of the mistake.
    pub(super) fn message(&self, text: &str) -> Message {
        use Mistake::*;
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(text).to_lowercase();
        match self {
            NoGame => message!("compile-no-game"),
            NoStart(_) => message!("compile-no-start"),
            NoMoves => message!("compile-no-moves"),
            &WrongKind { home, file, is_claim } => {
                message!("compile-wrong-kind", word, is_claim, home = kind(home), file = kind(file))
            }
            TwoStarts(_) => message!("compile-two-starts"),
            TwoEndings(_) => message!("compile-two-endings"),
            StatedTwice(_) => message!("compile-stated-twice", word),

            DeclaredTwice(_) => message!("compile-declared-twice", text),
            UnknownName(close, file) => {
                let advice = if close.is_some() { choice("close") } else { kind(*file) };
                message!("compile-unknown-name", text, advice, close = close.as_deref().unwrap_or_default())
            }
            UnknownWord => message!("compile-unknown-word", text),
            UnknownPlayer(close, named) => {
                let (advice, first, second) = match (close, &named[..]) {
                    (Some(close), _) => ("close", &close[..], ""),
                    (None, [first, second]) => ("named", &first[..], &second[..]),
                    (None, _) => ("unnamed", "", ""),
                };
                message!("compile-unknown-player", text, advice = choice(advice), first, second)
            }
            UnknownFunction(close) => {
                message!(
                    "compile-unknown-function",
                    text,
                    is_close = close.is_some(),
                    close = close.as_deref().unwrap_or_default()
                )
            }
            UnknownSetting(name, names) => {
                let (has_names, names) =
                    (!names.is_empty(), commas(names.iter().map(|name| code(format!("`{name}`")))));
                message!("compile-unknown-setting", text, name, has_names, names)
            }
            AmbiguousName => message!("compile-ambiguous-name", text),
            OutsideItsLoop => message!("compile-outside-its-loop", text),
            TooManyLoops => message!("compile-too-many-loops", most = MAX_LOCALS),
            TooManyNames(most) => message!("compile-too-many-names", most),

            Circular { is_function: false, .. } => message!("compile-circular", text),
            Circular { is_function: true, .. } => message!("compile-recursive", text),
            NotConstant => message!("compile-not-constant", text),
            TooManyConstantItems(most) => message!("compile-too-many-items", text, most),
            VariedWhereFixed => message!("compile-varied-where-fixed"),
            NoValues => message!("compile-no-values", text),
            NoMembers => message!("compile-no-members", text),
            NotAMember(name, value) => message!("compile-not-a-member", name = name.text(), value),
            NeedsAMember => message!("compile-needs-a-member"),
            TooManyVaried(most) => message!("compile-too-many-varied", most),
            NoSubsets(most) => message!("compile-no-subsets", text, most),
            WrongSetSize(size) => message!("compile-wrong-set-size", size),
            SubsetsOutsideVary => message!("compile-subsets-outside-vary", text),

            &WrongType { wanted, found } => {
                let advice = choice(type_advice(wanted, found));
                message!("compile-wrong-type", text, wanted = type_of(wanted), found = type_of(found), advice)
            }
            &WrongArguments { function, example } => message!("compile-wrong-arguments", function, example),
            WrongCount(heading) => message!("compile-wrong-count", heading = heading.text()),
            FunctionAsValue => message!("compile-function-as-value", text),
            TooManyCalls => message!("compile-too-many-calls"),
            ListMinus => message!("compile-list-minus"),
            MisplacedPair => message!("compile-misplaced-pair"),
            ExpectedShape(0 | 1) => message!("compile-expected-numbers"),
            ExpectedShape(width) => message!("compile-expected-groups", width),
            BareAlternatives(meant) => message!("compile-bare-alternatives", meant),
            NumberForPiles(meant) => message!("compile-number-for-piles", meant),

            NoPiles => message!("compile-no-piles"),
            WhichPile => message!("compile-which-pile", text),
            PlayerAfterMove => message!("compile-player-after-move", text),
            MoverBeforeMove => message!("compile-mover-before-move", text),
            StepOutsideStrategy => message!("compile-step-outside-strategy", text),
            PositionInQuestion => message!("compile-position-in-question", text),
            LosingInQuestion => message!("compile-losing-in-question", text),
            QuestionInRule => message!("compile-question-in-rule", text),

            NegativePile { pile, .. } => message!("compile-negative-pile", pile),
            BackwardRange(low, high) => message!("compile-backward-range", text, low, high),
            NotAPile => message!("compile-not-a-pile", text),
            NotAPlace => message!("compile-not-a-place", text),
            SplitNamedPile => message!("compile-split-named-pile"),
            PlaceSetTwice(_) => message!("compile-place-set-twice"),
            TwoJumps(_) => message!("compile-two-jumps"),
            UsesInStrategy => message!("compile-uses-in-strategy", text),
            ScoreUnused => message!("compile-score-unused"),
            NothingScores => message!("compile-nothing-scores"),
            VerdictInScoringGame(_) => message!("compile-verdict-in-scoring-game"),
        }
    }
}

fn kind(kind: FileKind) -> Argument {
    choice(match kind {
        FileKind::Game => "game",
        FileKind::Puzzle => "puzzle",
        FileKind::Trick => "trick",
    })
}

fn type_of(kind: Type) -> Argument {
    choice(match kind {
        Type::Number => "number",
        Type::Truth => "condition",
        Type::List => "list",
        Type::Set => "set",
    })
}

fn type_advice(wanted: Type, found: Type) -> &'static str {
    match (wanted, found) {
        (Type::Truth, Type::Number) => "compare",
        (Type::Truth, _) => "test",
        (Type::Number, Type::Truth) => "choose",
        (Type::Number, _) => "fold",
        (Type::List, Type::Number) => "list-of-one",
        (Type::List, Type::Set) => "sort",
        (Type::Set, Type::Number) => "set-of-one",
        (Type::Set, Type::List) => "set-of-list",
        (_, _) => "brackets",
    }
}
