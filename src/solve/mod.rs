//! The solving methods, behind one `Solver` that chooses among them.

mod depth_first;
mod general;
mod horizon;
mod retrograde;
mod solver;
mod table;
mod valuations;
mod value;

pub use solver::{Approach, Effort, Method, Solver};
pub use value::{Outcome, Value};
