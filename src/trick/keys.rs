//! Sums of keys: which numbers they make, how, and which further keys would make the rest.

use crate::budget::{Budget, Room, Stop};
use crate::rules::Term;

/// How many further keys are tried, in search of one that is enough by itself.
const CANDIDATES: i64 = 10_000;

/// Ascending runs of numbers that do not touch.
type Runs = Vec<(i64, i64)>;

/// What would make every number.
#[derive(Clone, Debug, PartialEq)]
pub enum Further {
    /// Any one of these keys, ascending.
    OneOf(Vec<i64>),
    /// These keys together.
    All(Vec<i64>),
}

/// The sums of some keys, up to a ceiling.
pub struct Sums {
    /// For each key in the order of adding: its place, its value, and the sums of the keys before it.
    keys: Vec<(usize, i64, Runs)>,
    all: Runs,
    ceiling: i64,
    budget: Budget,
    room: Room,
}

fn covers(runs: &[(i64, i64)], low: i64, high: i64) -> bool {
    runs[..runs.partition_point(|run| run.0 <= low)].last().is_some_and(|run| high <= run.1)
}

impl Sums {
    /// The keys are above 0.
    pub fn of(keys: &[i64], ceiling: i64, budget: &Budget) -> Result<Sums, Stop> {
        let mut sums = Sums {
            keys: Vec::new(),
            all: vec![(0, 0)],
            ceiling,
            budget: budget.clone(),
            room: budget.room(),
        };
        let mut places: Vec<usize> = (0..keys.len()).rev().collect();
        places.sort_by_key(|&place| keys[place]);
        places.into_iter().try_for_each(|place| sums.add(place, keys[place]))?;
        Ok(sums)
    }

    fn add(&mut self, place: usize, key: i64) -> Result<(), Stop> {
        let held = (self.keys.iter().map(|key| key.2.len()).sum::<usize>() + 3 * self.all.len()) as u64;
        self.room.resize(held, 16 * held)?;
        self.budget.spend(20 * self.all.len() as u64)?;
        let raised = self.all.iter().filter_map(|(low, high)| {
            Some((low.checked_add(key)?, high.saturating_add(key).min(self.ceiling)))
        });
        let all = Term::merge_runs(self.all.iter().copied().chain(raised).collect());
        self.keys.push((place, key, std::mem::replace(&mut self.all, all)));
        Ok(())
    }

    /// A bit for each key of a number that can be made. A key is taken whenever smaller ones can make the rest.
    pub fn keys_of(&self, mut number: i64) -> i64 {
        let mut taken = 0;
        for (place, key, smaller) in self.keys.iter().rev() {
            if covers(smaller, number - key, number - key) {
                number -= key;
                taken |= 1 << place;
            }
        }
        taken
    }

    /// Those of the wanted numbers that no keys add up to.
    pub fn missing(&self, wanted: &[(i64, i64)]) -> Runs {
        let mut missing = Vec::new();
        for &(low, high) in wanted {
            let made = self.all[self.all.partition_point(|run| run.1 < low)..].iter();
            let mut next = Some(low);
            for run in made.take_while(|run| run.0 <= high) {
                missing.extend(next.filter(|&next| next < run.0).map(|next| (next, run.0 - 1)));
                next = run.1.checked_add(1);
            }
            missing.extend(next.filter(|&next| next <= high).map(|next| (next, high)));
        }
        missing
    }

    /// Keys that would make these missing numbers, unless it takes more than `most` of them.
    pub fn further(mut self, missing: &[(i64, i64)], most: usize) -> Result<Option<Further>, Stop> {
        let Some(&(first, _)) = missing.first().filter(|run| run.0 > 0 && most > 0) else { return Ok(None) };
        let mut enough = Vec::new();
        for key in (first - CANDIDATES).max(1)..=first {
            let made =
                missing.iter().take_while(|(low, high)| covers(&self.all, low - key, high - key)).count();
            self.budget.spend(10 * made as u64)?;
            enough.extend((made == missing.len()).then_some(key));
        }
        if !enough.is_empty() {
            return Ok(Some(Further::OneOf(enough)));
        }
        let mut added = Vec::new();
        while let Some(&(key, _)) = self.missing(missing).first() {
            if added.len() == most {
                return Ok(None);
            }
            self.add(self.keys.len(), key)?;
            added.push(key);
        }
        Ok(Some(Further::All(added)))
    }
}
