//! Questions about a trick: what a pick gives, and which pick gave a result.

use std::rc::Rc;

use super::Task;
use crate::budget::Budget;
use crate::dice::Dice;
use crate::failure::{Failure, Fallible};
use crate::trick::{Guess, Pick, Trick};

/// Picks come from among the first so many values, to keep the sums small.
const MOST_VALUES: usize = 100;
/// The steps for telling that no other pick gives a result.
const TRIAL: u64 = 5_000_000;

/// `None` if the pick is not allowed or breaks the trick, or its result does not give it away.
pub fn task(trick: &Rc<Trick>, turn: usize, dice: &mut Dice, budget: &Budget) -> Fallible<Option<Task>> {
    if trick.picks.is_empty() {
        return Ok(None);
    }
    let picked: Vec<i64> = trick.picks.iter().map(|pick| any_value(pick, dice)).collect();
    if !trick.allows(&picked, budget)? {
        return Ok(None);
    }
    let trace = trick.trace(&picked, budget)?;
    let Ok(result) = trace.result.clone() else { return Ok(None) };
    if let Some(number) = result.as_number().filter(|_| trick.cards.is_none() && turn.is_multiple_of(2)) {
        return Ok(Some(Task::Result(Rc::clone(trick), trace, number)));
    }
    match trick.guess(&result, &budget.trial(TRIAL)) {
        Ok(Guess::Found { certain, .. }) if !certain.contains(&false) => {
            Ok(Some(Task::Pick(Rc::clone(trick), trace, result)))
        }
        Err(Failure::Stopped(stop)) if !budget.outlasts(stop) => Err(stop.into()),
        _ => Ok(None),
    }
}

fn any_value(pick: &Pick, dice: &mut Dice) -> i64 {
    let values: Vec<i64> = pick.runs().iter().flat_map(|&(low, high)| low..=high).take(MOST_VALUES).collect();
    dice.choice(values).unwrap_or_else(|| dice.number(2..=40))
}
