//! Expressions.

use crate::source::Span;

/// A word as it was spelt.
#[derive(Clone, Debug)]
pub struct Name(pub Span);

impl Name {
    pub fn text(&self) -> &str {
        self.0.text()
    }
}

/// The span of an expression in round brackets takes them in.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Number(i64),
    /// Built-in values are names too: `total`, `draw`, `winner`, `losing`, `true`.
    Name(Name),
    List(Vec<Expr>),
    Set(Vec<Expr>),
    /// Two or more values in round brackets: `(K, S)`.
    Tuple(Vec<Expr>),
    Range(Box<Expr>, Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Arithmetic, Box<Expr>, Box<Expr>),
    Logic(Logic, Box<Expr>, Box<Expr>),
    /// A chain of one or more comparisons: `36 ≤ total ≤ 60`.
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// `x in xs`. The tree of `x not in xs` is a `Not` around this.
    In(Box<Expr>, Box<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Slice {
        list: Box<Expr>,
        from: Box<Expr>,
        to: Option<Box<Expr>>,
    },
    If {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Comprehension(Box<Comprehension>),
    Call(Name, Vec<Expr>),
    /// `P wins`, perhaps with `in k` or `within k`.
    Wins {
        player: Name,
        pace: Option<Box<Pace>>,
    },
    /// `P could win in k`.
    CouldWin {
        player: Name,
        moves: Box<Expr>,
    },
    WinningMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    /// `/`, which must leave no remainder.
    Divide,
    Div,
    Mod,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Logic {
    And,
    Or,
    ExactlyWhen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug)]
pub struct Comprehension {
    pub brackets: Brackets,
    pub item: Expr,
    pub bindings: Vec<Binding>,
    pub filter: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brackets {
    List,
    Set,
    /// A function's only argument.
    Bare,
}

/// `x in XS`, after `for`.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Name,
    pub values: Expr,
}

/// `in k`, `within k`, `in k own moves`.
#[derive(Clone, Debug)]
pub struct Pace {
    pub moves: Expr,
    pub within: bool,
    pub own: bool,
}
