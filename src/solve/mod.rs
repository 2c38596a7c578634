//! The solving methods, behind one `Solver` that chooses among them.

mod best;
mod cell;
mod closure;
mod dense;
mod dense_retrograde;
mod depth_first;
mod endless;
mod ends;
mod general;
mod grid;
mod heap;
mod horizon;
mod line;
mod method;
mod period;
mod proofs;
mod pruning;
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

pub use closure::Closure;
pub use heap::Pattern;
pub use horizon::Goal;
pub use solver::{Approach, Effort, Solver};
pub use stretch::Period;
pub use sum::Sum;
pub use value::{Outcome, Value};

use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::game::Game;
use method::{Method, unless_unsuited};

/// In the order in which they are tried. What none of them values is left to the general search.
fn methods(approach: Approach, game: &Game) -> Vec<Box<dyn Method>> {
    match approach {
        Approach::Best if !game.rules.has_plain_piles() => vec![Box::new(endless::LookingAhead)],
        Approach::Best => vec![
            Box::new(closure::Closures::default()),
            Box::new(proofs::Periods::default()),
            Box::new(proofs::SumOfPiles::default()),
            Box::new(dense::Dense::default()),
            Box::new(pruning::Pruning::default()),
            Box::new(endless::LookingAhead),
        ],
        Approach::General => vec![Box::new(endless::LookingAhead)],
        #[cfg(test)]
        Approach::Retrograde => Vec::new(),
        #[cfg(test)]
        Approach::Arrays => vec![Box::new(dense::Dense::default())],
    }
}

impl Solver {
    pub fn new(game: Game, approach: Approach, budget: &Budget) -> Solver {
        Solver::with(methods(approach, &game), game, approach, budget)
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
    Pruning,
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
            MethodName::Closure => "closure",
            MethodName::Pruning => "pruning",
        }
    }

    /// For people.
    pub fn title(self) -> Message {
        message!("method-names").entry(self.name().to_lowercase().replace(' ', "-"))
    }
}
