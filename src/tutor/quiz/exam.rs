//! Games in the manner of tasks 19, 20 and 21 of the Russian informatics exam.

use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;

use super::positions::ask;
use super::{Stage, Task};
use crate::budget::Budget;
use crate::failure::Fallible;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Add(i64),
    Multiply(i64),
    Take(i64),
    /// Rounding down.
    Divide(i64),
}

#[derive(Clone, Debug)]
pub struct Rules {
    /// The pile that stands beside the one of `S` stones.
    pub other_pile: Option<i64>,
    pub steps: Vec<Step>,
    /// The game ends at this total or beyond it.
    pub target: i64,
    pub range: RangeInclusive<i64>,
}

impl Rules {
    fn random(two_piles: bool, rng: &mut Rng) -> Rules {
        let (small, factor) = (rng.i64(1..=3), rng.i64(2..=3));
        let (middle, has_three) = (small + rng.i64(1..=3), !two_piles && rng.bool());
        let other_pile = two_piles.then(|| rng.i64(3..=15));
        let (mut steps, target, range) = if !two_piles && rng.u8(..3) == 0 {
            let target = rng.i64(8..=if factor == 2 { 33 } else { 14 });
            let steps = vec![Step::Take(small), Step::Take(middle), Step::Divide(factor)];
            (steps, target, target + 1..=((target + 10) * factor * factor).min(target + 140))
        } else {
            let target = rng.i64(if two_piles { 40..=130 } else { 25..=130 });
            let steps = vec![Step::Add(small), Step::Add(middle), Step::Multiply(factor)];
            (steps, target, 1..=target - 1 - other_pile.unwrap_or(0))
        };
        if !has_three {
            steps.remove(1);
        }
        Rules { other_pile, steps, target, range }
    }

    pub fn shrinks(&self) -> bool {
        matches!(self.steps[0], Step::Take(_))
    }

    fn text(&self, rng: &mut Rng) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Add(amount) => format!("+{amount}"),
            Step::Multiply(amount) => format!("×{amount}"),
            Step::Take(amount) => format!("-{amount}"),
            Step::Divide(amount) => format!("÷{amount} down"),
        });
        let is_unlucky = self.other_pile.is_some() || !self.shrinks() && rng.bool();
        format!(
            "players Petya, Vanya\nvary S in {}..{}\nstart {}S\nmoves {}\ntarget {} {}\n\
             ask \"19\": min S where Vanya {} in 1\n\
             ask \"20\": {} S where Petya wins in 2\n\
             ask \"21\": {} S where Vanya wins in 2\n",
            self.range.start(),
            self.range.end(),
            self.other_pile.map(|pile| format!("{pile}, ")).unwrap_or_default(),
            steps.collect::<Vec<_>>().join(", "),
            if self.shrinks() { "≤" } else { "≥" },
            self.target,
            if is_unlucky { "could win" } else { "wins" },
            if rng.bool() { "min 2" } else { "min and max" },
            if rng.u8(..4) == 0 { "max" } else { "min" },
        )
    }
}

/// Tasks 19, 20 and 21 on one new game.
pub(super) fn tasks(two_piles: bool, rng: &mut Rng, budget: &Budget) -> Fallible<Vec<Task>> {
    loop {
        let rules = Rules::random(two_piles, rng);
        let stage = Stage::written(&rules.text(rng), budget)?;
        let stage = Rc::new(Stage { exam: Some(rules), ..stage });
        let mut tasks = Vec::new();
        for (index, wanted) in [1, 2, 1].into_iter().enumerate() {
            match ask(&stage, index, budget)? {
                Some(task) if is_fair(&task, wanted) => tasks.push(task),
                _ => break,
            }
        }
        if tasks.len() == 3 {
            return Ok(tasks);
        }
    }
}

/// As many different values as the wording promises, and none that is only the end of the range.
fn is_fair(task: &Task, wanted: usize) -> bool {
    let Task::Ask(stage, _, values) = task else { return false };
    let is_inside =
        |rules: &Rules| !values.contains(rules.range.start()) && !values.contains(rules.range.end());
    values.len() == wanted && values.is_sorted_by(|a, b| a < b) && stage.exam.as_ref().is_some_and(is_inside)
}
