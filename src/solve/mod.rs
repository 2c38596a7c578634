//! The solving methods, behind one `Solver` that chooses among them.

mod array;
mod bands;
mod best;
mod closure;
mod deepening;
mod digits;
mod form;
mod general;
mod horizon;
mod method;
mod period;
mod pruning;
mod reachable;
mod repeat;
mod solver;
mod splitting;
mod sum;
#[cfg(test)]
pub mod tests;
mod unending;
mod value;

pub use closure::Closure;
pub use horizon::Goal;
pub use period::Period;
pub use repeat::Repeat;
pub use solver::{Approach, Effort, Solver};
pub use sum::{Pattern, Sum};
pub use value::{Outcome, Value};

use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::game::Game;
use method::Method;

/// In the order in which they are tried. What none of them values is left to the general search.
fn methods(approach: Approach) -> Vec<Box<dyn Method>> {
    match approach {
        Approach::Best => vec![
            Box::new(closure::Closures::default()),
            Box::new(bands::Banded::default()),
            Box::new(splitting::Splitting::default()),
            Box::new(period::Periodic::default()),
            Box::new(sum::SumOfPiles::default()),
            Box::new(digits::Digits::default()),
            Box::new(unending::Unending::default()),
            Box::new(array::Array::default()),
            Box::new(pruning::Pruning::default()),
            Box::new(deepening::Deepening),
        ],
        Approach::General => vec![Box::new(deepening::Deepening)],
        #[cfg(test)]
        Approach::Retrograde | Approach::Packed => Vec::new(),
        #[cfg(test)]
        Approach::Arrays => vec![Box::new(array::Array::default())],
    }
}

impl Solver {
    pub fn new(game: Game, approach: Approach, budget: &Budget) -> Solver {
        Solver::with(methods(approach), game, approach, budget)
    }
}

/// A method as `--verbose` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MethodName {
    Retrograde,
    Horizon,
    Score,
    Grundy,
    Period,
    Sweep,
    DenseRetrograde,
    Closure,
    Automaton,
    Pruning,
    Bands,
    SplittingPeriod,
}

impl MethodName {
    /// For JSON.
    pub fn name(self) -> &'static str {
        match self {
            MethodName::Retrograde => "retrograde",
            MethodName::Horizon => "horizon",
            MethodName::Score => "score",
            MethodName::Grundy => "Grundy",
            MethodName::Period => "period",
            MethodName::Sweep => "sweep",
            MethodName::DenseRetrograde => "dense retrograde",
            MethodName::Automaton => "automaton",
            MethodName::Closure => "closure",
            MethodName::Pruning => "pruning",
            MethodName::Bands => "bands",
            MethodName::SplittingPeriod => "splitting period",
        }
    }

    /// For people.
    pub fn title(self) -> Message {
        message!("method-names").entry(self.name().to_lowercase().replace(' ', "-"))
    }
}
