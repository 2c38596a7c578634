//! The checked form of the rules, and its evaluator. No name is looked up here.

mod evaluator;
mod fault;
mod interval;
mod lists;
mod numbers;
mod position;
mod rule;
mod term;

pub use evaluator::{Evaluator, MAX_LOCALS, Oracle, Scene};
pub use fault::{Fault, FaultKind, Occasion, attempt};
pub use interval::{Bounds, Interval, Standing};
pub use lists::MAX_ITEMS;
pub use numbers::{calculate, compare};
pub use position::{Names, Player, Position};
pub use rule::*;
pub use term::{Fold, Function, Input, Op, Question, Term, Type};
