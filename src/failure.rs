//! The two ways in which work can end without an answer.

use crate::budget::Stop;
use crate::diagnostic::Diagnostic;

#[derive(Clone, Debug)]
pub enum Failure {
    /// A file or an argument is wrong. At least one of these is an error.
    Wrong(Vec<Diagnostic>),
    /// A limit was reached.
    Stopped(Stop),
}

pub type Fallible<T> = Result<T, Failure>;

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Failure {
        Failure::Wrong(vec![diagnostic])
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        Failure::Stopped(stop)
    }
}
