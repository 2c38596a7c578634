//! What is special about a number: which of a few dozen properties it has, and how rare each of them is.
//!
//! Nothing is looked up. Every number of a range is tested for every property.

mod names;
mod number;
mod properties;

use serde::Serialize;

use crate::budget::{Budget, Stop};
pub use number::Number;
use properties::{PROPERTIES, Property, Test};

/// The largest number that has a name here.
pub const LARGEST: u64 = 999_999_999_999;
/// The search goes up to the first of these that takes the number in, or else the first of all.
const RANGES: [u64; 3] = [10_000, 100_000, 1_000_000];

/// A property that the number has, and its place among the numbers from 1 to `searched` that have it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fact {
    pub property: &'static str,
    /// The number that shows it, if one does: a square's root, or an amicable number's friend.
    #[serde(skip)]
    pub witness: u64,
    pub count: u64,
    /// Counted from 1. `None` if the number is beyond the range.
    pub place: Option<u64>,
    pub previous: Option<u64>,
    pub next: Option<u64>,
    pub searched: u64,
    /// It comes first or last in some order, which only one number can.
    #[serde(skip)]
    pub is_extreme: bool,
}

/// Rarest first.
pub fn facts(number: &Number, budget: &Budget) -> Result<Vec<Fact>, Stop> {
    let last = RANGES.into_iter().find(|&last| number.value <= last).unwrap_or(RANGES[0]);
    let mut censuses: Vec<Census> =
        PROPERTIES.iter().filter_map(|each| Census::new(each, number, last)).collect();
    for value in 1..=last {
        budget.spend(1000)?;
        budget.report(value, last);
        let other = Number::new(value);
        censuses.iter_mut().for_each(|census| census.count(&other, number.value));
    }
    let mut facts: Vec<Fact> = censuses.into_iter().filter_map(|census| census.fact(number.value)).collect();
    facts.sort_by_key(|fact| (fact.count, fact.place));
    Ok(facts)
}

/// The count of one property.
struct Census {
    test: &'static Test,
    fact: Fact,
    /// The highest measure so far.
    record: u64,
    /// The text that is furthest so far in the order of an extreme, and its number.
    furthest: Option<(String, u64)>,
}

impl Census {
    /// `None` if the number plainly lacks the property.
    fn new(property: &'static Property, number: &Number, last: u64) -> Option<Census> {
        let witness = match &property.test {
            Test::Holds(holds) => holds(number).then_some(0)?,
            Test::Shown(witness) => witness(number)?,
            Test::Record(measure) => measure(number),
            Test::Extreme(..) => 0,
        };
        let (searched, is_extreme) = (last.min(property.last), matches!(property.test, Test::Extreme(..)));
        let fact = Fact {
            property: property.name,
            witness,
            count: 0,
            place: None,
            previous: None,
            next: None,
            searched,
            is_extreme,
        };
        (number.value <= property.last).then_some(Census {
            test: &property.test,
            fact,
            record: 0,
            furthest: None,
        })
    }

    fn count(&mut self, other: &Number, own: u64) {
        if other.value > self.fact.searched || !self.passes(other) {
            return;
        }
        let fact = &mut self.fact;
        fact.count += 1;
        match other.value {
            value if value < own => fact.previous = Some(value).filter(|_| own <= fact.searched),
            value if value == own => fact.place = Some(fact.count),
            value => fact.next = fact.next.or(Some(value)),
        }
    }

    /// The numbers must come in ascending order. An extreme is only known once all of them have.
    fn passes(&mut self, other: &Number) -> bool {
        match self.test {
            Test::Holds(holds) => holds(other),
            Test::Shown(witness) => witness(other).is_some(),
            Test::Record(measure) => {
                let before = self.record;
                self.record = before.max(measure(other));
                // With nothing before it, 1 would hold every record.
                self.record > before && other.value > 1
            }
            Test::Extreme(text, end) => {
                if self.furthest.as_ref().is_none_or(|(furthest, _)| text(other).cmp(furthest) == *end) {
                    self.furthest = Some((text(other).into(), other.value));
                }
                false
            }
        }
    }

    fn fact(self, own: u64) -> Option<Fact> {
        match self.test {
            Test::Holds(_) | Test::Shown(_) => Some(self.fact),
            Test::Record(_) => self.fact.place.and(Some(self.fact)),
            Test::Extreme(..) => {
                (self.furthest?.1 == own).then_some(Fact { count: 1, place: Some(1), ..self.fact })
            }
        }
    }
}
