//! Why an array was not filled.

use crate::budget::Stop;

#[derive(Clone, Copy, Debug)]
pub enum Setback {
    /// The game is too long for the type of cell.
    Narrow,
    /// Its numbers are too large, or its cycles too tangled.
    Unsuited,
    Stop(Stop),
}

impl From<Stop> for Setback {
    fn from(stop: Stop) -> Setback {
        Setback::Stop(stop)
    }
}
