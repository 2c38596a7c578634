//! Outcomes as words and pictures.

pub mod diagnostic;
