//! The normal form of a game, which is all that the special methods see of its rules.
//!
//! A position is a row of numbers, its dimensions. A move makes some choices from ranges, and if its guard holds it
//! gives some dimensions new values. Short and long moves, named and unnamed piles, sets, slices, limits on uses,
//! jumps and whose turn it is all come down to that. `lower` takes every part of the rules apart by name, so a part
//! that is added to the language does not compile until it has a meaning here.

mod call;
mod condition;
mod dimension;
mod expr;
mod extent;
mod facts;
mod lanes;
mod lower;
mod mask;
mod moves;
mod reduce;
mod sift;
mod simplify;
mod variable;

pub use call::{Call, Caller, Part};
pub use condition::Condition;
pub use dimension::Dimension;
pub use expr::{Atom, Expr, Operation, Table, putting};
pub use extent::{Extent, Extents, longest};
pub use lanes::{Lanes, Values};
pub use mask::{LANES, Mask};
pub use moves::{Choice, Move, Runs, one_way};
pub use variable::{CHOICES, SPARE_CHOICES, Variable, Variables};

use crate::budget::{Budget, Stop};
use crate::game::Game;
use crate::rules::Position;
use crate::syntax::tree::Verdict;

/// What the end rules make of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Live,
    Over(Verdict),
    /// No move may lead here.
    Illegal,
    /// Working out a rule is a fault.
    Fails,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Whole,
    /// The moves on one pile, among any number of others whose order does not matter.
    OnePile,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub dimensions: dimension::Dimensions,
    /// The dimensions that matter and that do not follow from others. Nothing below reads or changes the rest.
    pub kept: Vec<usize>,
    pub moves: Vec<Move>,
    /// Where one of these can be made, working out the moves is a fault, or beyond the form's tables.
    pub failures: Vec<Move>,
    /// The first that holds gives the status. The very first is the floor.
    pub ends: Vec<(Condition, Status)>,
    /// What leaving no move gives the mover.
    pub stuck: Verdict,
    /// What the form takes for granted of a position, and play seldom leaves.
    invariant: Condition,
}

impl Form {
    /// For a live position and all that can follow it. `None` if they are not rows of numbers.
    pub fn of(game: &Game, origin: &Position, view: View, budget: &Budget) -> Result<Option<Form>, Stop> {
        let Some(mut form) = lower::lower(game, origin, view, budget)? else { return Ok(None) };
        let Some(coordinates) = form.dimensions.coordinates(game, origin) else { return Ok(None) };
        form.reduce(&coordinates, budget);
        // A sifting that the budget has cut short leaves a form that is right but slow, and it would be kept.
        budget.spend(0)?;
        Ok(Some(form))
    }

    /// `None` if the form does not speak of this position.
    pub fn coordinates(&self, game: &Game, position: &Position) -> Option<Vec<i64>> {
        let coordinates = self.dimensions.coordinates(game, position)?;
        let fits = self.invariant == Condition::ALWAYS
            || Extents::at(&coordinates).truth(&self.invariant) == Some(true);
        fits.then_some(coordinates)
    }

    /// What the dimensions can be in any position.
    pub fn extents(&self) -> Extents {
        Extents::of(self.dimensions.extents.clone())
    }

    /// How many positions lie within these bounds.
    pub fn volume(&self, extents: &Extents) -> f64 {
        self.kept.iter().map(|&dimension| extents.dimensions[dimension].width() as f64).product()
    }

    pub fn is_pile(&self, dimension: usize) -> bool {
        matches!(self.dimensions.all[dimension], Dimension::Pile(_))
    }
}
