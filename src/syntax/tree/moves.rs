//! Short and long moves.

use super::{Binding, Expr, Name};
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct ShortMove {
    pub step: Step,
    pub uses: Option<Uses>,
    pub guard: Option<Expr>,
    /// Written as `(+3 if C)`.
    pub bracketed: bool,
    /// Written as `take 1, 2 or 3`.
    pub worded: bool,
    pub span: Span,
}

/// What a short move does to its pile. An amount may be a number, a range, a list or a set.
#[derive(Clone, Debug)]
pub enum Step {
    Add(Expr),
    Take(Expr),
    TakeAny,
    Multiply(Expr),
    /// The rounding is `None` for a bare `÷2`.
    Divide(Expr, Option<Rounding>),
    To(Expr),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    Down,
    Up,
    Exactly,
}

/// `once` or `4 times`, perhaps with `each`.
#[derive(Clone, Debug)]
pub struct Uses {
    /// `None` for `once`.
    pub times: Option<Expr>,
    pub each: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct LongMove {
    pub name: Option<String>,
    pub uses: Option<Uses>,
    pub bindings: Vec<Binding>,
    pub guard: Option<Expr>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    /// `name = E` or `name[index] = E`, or the same with `+=`, `-=` or `×=`.
    Assign {
        name: Name,
        index: Option<Expr>,
        sign: Assignment,
        value: Expr,
    },
    Score(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    Set,
    Add,
    Subtract,
    Multiply,
}
