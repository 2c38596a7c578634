//! Checks names and types once, then lowers the rules for each member of a family.

mod calls;
mod checker;
mod constants;
mod declarations;
mod definitions;
mod expr;
mod family;
mod fixes;
mod functions;
mod game;
mod guest;
mod habits;
mod lower;
mod mistake;
mod moves;
mod names;
mod program;
mod questions;
mod start;
mod statements;
mod traps;
mod vary;
mod warning;

pub use constants::Constants;
pub use declarations::Setting;
pub use definitions::Definition;
pub use family::{Domain, Varied};
pub use game::{compile, mistakes_in_draft};
pub use lower::Lowering;
pub use program::*;
