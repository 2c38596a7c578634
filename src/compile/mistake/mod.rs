//! Mistakes of names, types and statements, with their places and fixes.

mod wording;

use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::rules::Type;
use crate::source::Span;
use crate::syntax::Spelling;
use crate::syntax::tree::FileKind;

/// A span inside a mistake is the other place that it concerns.
pub enum Mistake {
    NoGame,
    /// With the moves that a start of 0 would go before, if they make a race.
    NoStart(Option<Span>),
    NoMoves,
    WrongKind {
        home: FileKind,
        file: FileKind,
        is_claim: bool,
    },
    TwoStarts(Span),
    TwoEndings(Span),
    StatedTwice(Span),

    DeclaredTwice(Span),
    /// With the name that may have been meant.
    UnknownName(Option<String>, FileKind),
    /// Among the moves, and too long to be likely as a name.
    UnknownWord,
    UnknownPlayer(Option<String>, Vec<String>),
    UnknownFunction(Option<String>),
    UnknownSetting(String, Vec<String>),
    AmbiguousName,
    OutsideItsLoop,
    TooManyLoops,
    TooManyNames(usize),

    Circular {
        other: Option<Span>,
        is_function: bool,
    },
    NotConstant,
    TooManyConstantItems(usize),
    VariedWhereFixed,
    NoValues,
    NoMembers,
    NotAMember(Span, i64),
    NeedsAMember,
    TooManyVaried(usize),
    /// With how many numbers there are to choose from.
    NoSubsets(usize),
    WrongSetSize(i64),
    SubsetsOutsideVary,

    WrongType {
        wanted: Type,
        found: Type,
    },
    WrongArguments {
        function: &'static str,
        example: &'static str,
    },
    /// With the function's name and parameters.
    WrongCount(Span),
    FunctionAsValue,
    TooManyCalls,
    ListMinus,
    MisplacedPair,
    ExpectedShape(usize),
    /// These two hold what was meant.
    BareAlternatives(String),
    NumberForPiles(String),

    NoPiles,
    WhichPile,
    PlayerAfterMove,
    MoverBeforeMove,
    StepOutsideStrategy,
    PositionInQuestion,
    LosingInQuestion,
    QuestionInRule,

    NegativePile {
        pile: i64,
        is_in_file: bool,
    },
    BackwardRange(i64, i64),
    NotAPile,
    NotAPlace,
    SplitNamedPile,
    PlaceSetTwice(Span),
    TwoJumps(Span),
    UsesInStrategy,
    ScoreUnused,
    NothingScores,
    VerdictInScoringGame(Span),
}

impl Mistake {
    pub fn diagnostic(&self, span: &Span) -> Diagnostic {
        use Mistake::*;
        let diagnostic = Diagnostic::error(self.message(&shortened(span.text()))).with_own_help();
        match self {
            TwoStarts(first) | TwoEndings(first) | StatedTwice(first) | DeclaredTwice(first)
            | PlaceSetTwice(first) | TwoJumps(first) => diagnostic
                .label(span, message!("compile-the-second"))
                .label(first, message!("compile-the-first")),
            Circular { other: Some(other), .. } => {
                diagnostic.at(span).label(other, message!("compile-this-needs", name = span.text()))
            }
            NotAMember(other, _) | VerdictInScoringGame(other) => diagnostic.at(span).at(other),
            UnknownName(Some(meant), _)
            | UnknownPlayer(Some(meant), _)
            | UnknownFunction(Some(meant))
            | BareAlternatives(meant)
            | NumberForPiles(meant)
                if !span.text().contains('\n') =>
            {
                diagnostic.at(span).fix(span, meant)
            }
            NegativePile { is_in_file: true, .. } => allowing_negatives(diagnostic.at(span), span),
            NoStart(Some(moves)) => with_line_before(diagnostic.at(span), moves, "start 0"),
            _ => diagnostic.at(span),
        }
    }

    /// Whether an error is about a line that is missing, wherever it points.
    pub fn is_of_whole_file(error: &Diagnostic) -> bool {
        [Mistake::NoGame, Mistake::NoStart(None), Mistake::NoMoves].iter().any(|mistake| mistake.is(error))
    }

    pub fn is_unknown_word(error: &Diagnostic) -> bool {
        let unknown = [
            Mistake::UnknownName(None, FileKind::Game),
            Mistake::UnknownWord,
            Mistake::UnknownFunction(None),
        ];
        unknown.iter().any(|mistake| mistake.is(error))
    }

    pub fn is_of_types(error: &Diagnostic) -> bool {
        Mistake::WrongType { wanted: Type::Truth, found: Type::Number }.is(error)
    }

    fn is(&self, error: &Diagnostic) -> bool {
        self.message("").id() == error.message.id()
    }
}

pub fn allowing_negatives(diagnostic: Diagnostic, place: &Span) -> Diagnostic {
    with_line_before(diagnostic, place, "allow negatives")
}

fn with_line_before(diagnostic: Diagnostic, place: &Span, english: &str) -> Diagnostic {
    let (source, start) = (place.source(), place.whole_line().bytes().start);
    diagnostic.fix(&Span::new(source, start..start), Spelling::of(source).spell(english) + "\n")
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
