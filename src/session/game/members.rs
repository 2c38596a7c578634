//! The members of a family, by the values of its free names.

use std::ops::RangeInclusive;

use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::{Evaluator, Fault};

/// Each combination of values of the free names, with a range for the first few and at most so many values of each.
pub fn free_values<'a>(
    family: &'a Family,
    ranges: &[RangeInclusive<i64>],
    most: usize,
    budget: &'a Budget,
) -> Box<dyn Iterator<Item = Vec<i64>> + 'a> {
    let mut combinations: Box<dyn Iterator<Item = Vec<i64>>> = Box::new(std::iter::once(Vec::new()));
    for (place, (among_all, varied)) in family.free_names().into_iter().enumerate() {
        let (low, high) = ranges.get(place).map_or((i64::MIN, i64::MAX), |range| range.clone().into_inner());
        let within = move |run: &RangeInclusive<i64>| low.max(*run.start())..=high.min(*run.end());
        if varied.domain.runs.iter().all(|run| within(run).is_empty()) {
            return Box::new(std::iter::empty());
        }
        combinations = Box::new(combinations.flat_map(move |before| {
            // A fault is met again, and reported, when the member is made.
            let own = family.program.declarations.values_at(
                among_all,
                &all_values(family, &before),
                &mut Evaluator::new(budget),
            );
            let runs = own.unwrap_or_else(|_| varied.domain.runs.clone());
            let values = runs.into_iter().flat_map(move |run| within(&run)).take(most);
            values.map(move |value| [&before[..], &[value]].concat())
        }));
    }
    combinations
}

/// The member with these values of the free names.
pub fn member(family: &Family, free: &[i64], budget: &Budget) -> Result<Member, Fault> {
    family.member(&all_values(family, free), family.game_needs(None), None, budget)
}

fn all_values(family: &Family, free: &[i64]) -> Vec<i64> {
    let mut values = family.first_values();
    for ((place, _), &value) in family.free_names().into_iter().zip(free) {
        values[place] = value;
    }
    values
}
