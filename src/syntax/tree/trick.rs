//! The statements of a trick.

use super::{Expr, Name, ShortMove};

#[derive(Clone, Debug)]
pub struct Pick {
    /// The author's words for it.
    pub words: Option<String>,
    pub names: Vec<Name>,
    /// `None` for any whole number.
    pub values: Option<Vec<Expr>>,
    pub filter: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct TrickStep {
    pub short: ShortMove,
    pub until: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patter {
    Say,
    Ask,
    Secret,
}
