//! Checks names and types once, then lowers the rules for each member of a family.

mod calls;
mod checker;
mod constants;
mod declarations;
mod definitions;
mod expr;
mod game;
mod guest;
mod lower;
mod mistake;
mod moves;
mod names;
mod program;
mod questions;
mod statements;
mod traps;

pub use constants::Constants;
pub use declarations::{Domain, Setting, Varied};
pub use definitions::Definition;
pub use game::{compile, mistakes_in_draft};
pub use lower::Lowering;
pub use program::*;
