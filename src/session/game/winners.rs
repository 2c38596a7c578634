//! Who wins each member of a family.

use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::{Fault, Player};

/// No more members than this are solved only to sum a family up; of an open range, no more than that.
const MOST_MEMBERS: usize = 10_000;
const MOST_OF_AN_OPEN_RANGE: usize = 100;

pub struct Winners {
    pub varied: Vec<String>,
    /// The values of the varied names, and the winner.
    pub members: Vec<(Vec<i64>, Option<Player>)>,
    /// Whether the family has more members.
    pub partial: bool,
}

impl Winners {
    pub fn of(family: &Family, budget: &Budget) -> Result<Winners, Fault> {
        let free = family.free_names();
        let most =
            if free.iter().any(|(_, name)| name.domain.open) { MOST_OF_AN_OPEN_RANGE } else { MOST_MEMBERS };
        let (mut all, mut members) = (free_values(family, i64::MIN), Vec::new());
        for values in all.by_ref().take(most) {
            let member = member(family, &values, budget)?;
            members.push((values, member.solver.winner(&member.start, budget)?));
        }
        let varied = free.iter().map(|(_, varied)| varied.name.clone()).collect();
        Ok(Winners { varied, members, partial: all.next().is_some() })
    }

    pub fn won_by(&self, winner: Option<Player>) -> Vec<&[i64]> {
        self.members.iter().filter(|(_, won)| *won == winner).map(|(values, _)| &values[..]).collect()
    }
}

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
