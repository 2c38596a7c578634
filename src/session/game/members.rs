//! The members of a family, by the values of its free names.

use std::ops::RangeInclusive;

use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::Fault;

/// Each combination of values of the free names, with a range for the first few and at most so many values of each.
pub fn free_values<'a>(
    family: &'a Family,
    ranges: &[RangeInclusive<i64>],
    most: usize,
) -> Box<dyn Iterator<Item = Vec<i64>> + 'a> {
    let mut combinations: Box<dyn Iterator<Item = Vec<i64>>> = Box::new(std::iter::once(Vec::new()));
    for (place, (_, varied)) in family.free_names().into_iter().enumerate() {
        let (low, high) = ranges.get(place).map_or((i64::MIN, i64::MAX), |range| range.clone().into_inner());
        let within = move |run: &RangeInclusive<i64>| low.max(*run.start())..=high.min(*run.end());
        if varied.domain.runs.iter().all(|run| within(run).is_empty()) {
            return Box::new(std::iter::empty());
        }
        combinations = Box::new(combinations.flat_map(move |before| {
            let values = varied.domain.runs.iter().flat_map(within).take(most);
            values.map(move |value| [&before[..], &[value]].concat())
        }));
    }
    combinations
}

/// The member with these values of the free names.
pub fn member(family: &Family, free: &[i64], budget: &Budget) -> Result<Member, Fault> {
    let mut values = family.first_values();
    for ((place, _), &value) in family.free_names().into_iter().zip(free) {
        values[place] = value;
    }
    family.member(&values, family.game_needs(None), None, budget)
}
