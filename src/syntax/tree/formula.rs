//! The arithmetic of a puzzle, as a pupil writes it.

use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Formula {
    pub kind: FormulaKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum FormulaKind {
    /// The digits before the point, those after it, and a recurring one: `44`, `4.4`, `.04`, `.(4)`.
    Numeral {
        whole: String,
        decimals: String,
        recurring: Option<char>,
    },
    Brackets(Box<Formula>),
    /// `Negate`, `Sqrt`, `Factorial` or `Percent`. Only the puzzle knows whether `!!` is one sign or two.
    Unary(Operation, Box<Formula>),
    /// `Add`, `Subtract`, `Multiply`, `Divide` or `Power`.
    Binary(Operation, Box<Formula>, Box<Formula>),
}

/// What `allow` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Join,
    Decimal,
    Recurring,
    Negate,
    Sqrt,
    Factorial,
    DoubleFactorial,
    Percent,
    /// `0^0`, where it counts as 1.
    ZeroPower,
}
