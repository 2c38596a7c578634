//! The tree of a file as it was written: names are not yet looked up, nor types checked.

mod depth;
mod expr;
mod formula;
mod moves;
mod question;
mod statement;
mod trick;

pub use expr::*;
pub use formula::*;
pub use moves::*;
pub use question::*;
pub use statement::*;
pub use trick::*;
