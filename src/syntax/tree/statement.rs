//! Files and their statements.

use super::{Ask, Claim, Comparison, Expr, Formula, LongMove, Name, Operation, ShortMove, Strategy};
use super::{Patter, Pick, TrickStep};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct File {
    pub statements: Vec<Statement>,
    /// Statements that could not be read. Each has an error in `diagnostics`.
    pub unread: Vec<Span>,
    pub diagnostics: Vec<Diagnostic>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Game,
    Puzzle,
    Trick,
}

impl FileKind {
    /// Its keyword, which is also its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            FileKind::Game => "game",
            FileKind::Puzzle => "puzzle",
            FileKind::Trick => "trick",
        }
    }
}

/// The span runs from the first word to the last, without a trailing comment.
#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Heading(FileKind, Option<String>),
    Let(Name, Expr),
    Function(OwnFunction),
    Expect(Claim),
    /// Also a trick's `start`. Outer round brackets are dropped.
    Start(Vec<StartPile>),

    /// `rules "…"`: the rules in the author's own words.
    Told(String),
    Players(Name, Name),
    Vary(Vec<Name>, Domain),
    Var(Name, Expr),
    Moves {
        on: Option<Name>,
        moves: Vec<ShortMove>,
    },
    Move(LongMove),
    Require(Expr),
    NeverRepeat(Whose),
    AllowNegatives,
    Jumps(Vec<Leap>),
    EndIf(Verdict, Expr),
    /// `First wins if C`.
    NamedWinner(Name, Expr),
    Target {
        watched: Option<Expr>,
        sign: Comparison,
        goal: Expr,
    },
    Ending(Ending),
    Ask(Ask),
    Strategy(Strategy),

    Use {
        numbers: Given,
        in_order: bool,
        some: bool,
    },
    Allow(Vec<Operation>),
    NoBrackets,
    /// With the least that a step may give.
    WholeSteps(i64),
    NeedsOperation,
    Make(Vec<Expr>),
    Answer {
        target: Expr,
        formula: Formula,
    },

    Pick(Pick),
    Steps {
        words: Option<String>,
        steps: Vec<TrickStep>,
    },
    Patter(Patter, String),
    Cards(Vec<Expr>),
    List(Name, Vec<Expr>),
}

/// `let f(x, y) = …`.
#[derive(Clone, Debug)]
pub struct OwnFunction {
    pub name: Name,
    pub parameters: Vec<Name>,
    /// Of `f(x, y)`.
    pub heading: Span,
    pub body: Expr,
}

/// `5 to 12`, after `jump`.
#[derive(Clone, Debug)]
pub struct Leap {
    pub from: Expr,
    pub to: Expr,
}

#[derive(Clone, Debug)]
pub struct StartPile {
    pub name: Option<Name>,
    pub value: Expr,
}

/// The values of a varied name.
#[derive(Clone, Debug)]
pub enum Domain {
    /// `in 1..69`, `in [1, 11]`, `in 1, 11`.
    Values(Vec<Expr>),
    /// `1 ≤ S < 70`, `S > 19`, `in 20..`.
    Between(Bound, Option<Bound>),
}

#[derive(Clone, Debug)]
pub struct Bound {
    pub value: Expr,
    pub included: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Opponent,
    Own,
}

/// What a `win if`, `lose if` or `draw if` gives the player who has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Win,
    Lose,
    Draw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    #[default]
    LastMoveWins,
    LastMoveLoses,
    HighestScoreWins,
}

/// The numbers of a puzzle.
#[derive(Clone, Debug)]
pub enum Given {
    Numbers(Vec<Expr>),
    Digits(Vec<u8>),
}

impl File {
    pub fn kind(&self) -> FileKind {
        self.heading().map_or(FileKind::Game, |(kind, _)| kind)
    }

    pub fn title(&self) -> Option<&str> {
        self.heading()?.1
    }

    fn heading(&self) -> Option<(FileKind, Option<&str>)> {
        self.statements.iter().find_map(|statement| match &statement.kind {
            StatementKind::Heading(kind, title) => Some((*kind, title.as_deref())),
            _ => None,
        })
    }
}
