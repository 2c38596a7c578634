//! The members of a family, by the values of its free names.

use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::Fault;

/// Each combination of values of the family's free names, the first of which is at least `least`.
pub fn free_values(family: &Family, least: i64) -> Box<dyn Iterator<Item = Vec<i64>> + '_> {
    let mut combinations: Box<dyn Iterator<Item = Vec<i64>>> = Box::new(std::iter::once(Vec::new()));
    for (_, varied) in family.free_names() {
        combinations = Box::new(combinations.flat_map(move |before| {
            let least = if before.is_empty() { least } else { i64::MIN };
            let values = varied.domain.runs.iter().flat_map(move |run| least.max(*run.start())..=*run.end());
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
