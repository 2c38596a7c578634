//! Games in the manner of tasks 19, 20 and 21 of the Russian informatics exam.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::positions::ask;
use super::{Stage, Task};
use crate::budget::Budget;
use crate::dice::Dice;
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
    fn random(two_piles: bool, dice: &mut Dice) -> Rules {
        let (small, factor) = (dice.number(1..=3), dice.number(2..=3));
        let (middle, has_three) = (small + dice.number(1..=3), !two_piles && dice.toss());
        let other_pile = two_piles.then(|| dice.number(3..=15));
        let (mut steps, target, range) = if !two_piles && dice.small(..3) == 0 {
            let target = dice.number(8..=if factor == 2 { 33 } else { 14 });
            let steps = vec![Step::Take(small), Step::Take(middle), Step::Divide(factor)];
            (steps, target, target + 1..=((target + 10) * factor * factor).min(target + 140))
        } else {
            let target = dice.number(if two_piles { 40..=130 } else { 25..=130 });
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

    fn text(&self, dice: &mut Dice) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Add(amount) => format!("+{amount}"),
            Step::Multiply(amount) => format!("×{amount}"),
            Step::Take(amount) => format!("-{amount}"),
            Step::Divide(amount) => format!("÷{amount} down"),
        });
        let is_unlucky = self.other_pile.is_some() || !self.shrinks() && dice.toss();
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
            if dice.toss() { "min 2" } else { "min and max" },
            if dice.small(..4) == 0 { "max" } else { "min" },
        )
    }
}

/// Tasks 19, 20 and 21 on one new game.
pub(super) fn tasks(two_piles: bool, dice: &mut Dice, budget: &Budget) -> Fallible<Vec<Task>> {
    loop {
        let rules = Rules::random(two_piles, dice);
        let stage = Stage::written(&rules.text(dice), budget)?;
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
