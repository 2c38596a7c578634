//! Why the answer is what it is.

use super::Task;
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::puzzle;

pub enum Working {
    Steps(puzzle::Working),
    TooLarge,
}

impl Task {
    pub fn working(&self, budget: &Budget) -> Fallible<Working> {
        Ok(match self {
            Task::Make(_, _, expression) => Working::Steps(expression.work_out(budget)?),
            _ => Working::TooLarge,
        })
    }
}
