//! The solving methods, behind one `Solver` that chooses among them.

mod best;
mod cell;
mod dense;
mod dense_retrograde;
mod depth_first;
mod ends;
mod general;
mod grid;
mod heap;
mod horizon;
mod line;
mod period;
mod proofs;
mod race;
mod region;
mod repeat;
mod retrograde;
mod solver;
mod steps;
mod stretch;
mod sum;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod used_up;
mod valuations;
mod value;

pub use heap::Pattern;
pub use horizon::Goal;
pub use solver::{Approach, Effort, Solver};
pub use stretch::Period;
pub use sum::Sum;
pub use value::{Outcome, Value};

use crate::rules::Fault;

/// A special method also visits positions that play cannot reach. If a rule fails there, the method gives up.
fn unless_unsuited<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(fault) if fault.stop().is_none() => Ok(None),
        other => other.map(Some),
    }
}
