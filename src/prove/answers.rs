//! Counts the members that meet a condition, and finds the least and greatest of their values.

use super::arena::SPARE;
use super::automaton::{Automaton, Track};
use super::formula::Number;
use super::inquiry::{Inquiry, Subject};
use super::{Obstacle, Provable};
use crate::budget::Budget;
use crate::rules::Term;

const VALUE: Track = SPARE[1];
/// No longer list of values is read out of an automaton.
const MOST_VALUES: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Pick<'a> {
    Count,
    All(&'a Term),
    /// So many different values from the low end, and so many from the high end.
    Ends(&'a Term, usize, usize),
}

#[derive(Clone, Debug, Default)]
pub struct Picked {
    /// Ascending.
    pub values: Vec<i64>,
    /// The first member that gives each value, or the first that counts.
    pub witnesses: Vec<Vec<i64>>,
}

impl Subject<'_> {
    pub fn pick(self, pick: Pick, budget: &Budget) -> Provable<Picked> {
        let mut inquiry = Inquiry::open(self, false, budget)?;
        let (term, least, greatest) = match pick {
            Pick::Count => {
                inquiry.prepare([], Vec::new())?;
                return inquiry.count();
            }
            Pick::All(term) => (term, usize::MAX, 0),
            Pick::Ends(term, least, greatest) => (term, least, greatest),
        };
        inquiry.prepare([term], Vec::new())?;
        inquiry.values(term, least, greatest)
    }
}

impl Inquiry<'_> {
    fn count(&self) -> Provable<Picked> {
        let (kept, mut ceilings) = (self.kept()?, Vec::new());
        let Some(mut first) = self.first(&kept)? else {
            return Ok(Picked { values: vec![0], ..Picked::default() });
        };
        for name in &self.members.names {
            let greatest = || self.below_ceilings(&kept, &[])?.greatest(name.track, self.budget);
            ceilings.push((
                name.track,
                name.last().map_or_else(greatest, |last| Ok(Some(last)))?.ok_or(Obstacle::Endless)?,
            ));
        }
        let count = kept.count(&ceilings, self.budget)?.and_then(|count| count.try_into().ok());
        Ok(Picked {
            values: vec![count.ok_or(Obstacle::TooLarge)?],
            witnesses: vec![self.member(&mut first)?],
        })
    }

    fn values(&self, term: &Term, least: usize, greatest: usize) -> Provable<Picked> {
        let (kept, budget) = (self.kept()?, self.budget);
        let value = self.lower(self.members.start(self.arena()), &kept, |lowerer| lowerer.number(term))?;
        if kept.allows(&value.is_negative(), budget)? {
            return Err(Obstacle::Negatives.into());
        }
        let valued = kept.such_that(&Number::on(VALUE).equals(&value), budget)?;
        let (mut left, mut found) =
            (self.below_ceilings(&valued, &[])?.keeping(&[VALUE], budget)?, Vec::new());
        if (least > MOST_VALUES || greatest > 0)
            && !left.is_empty()
            && left.greatest(VALUE, budget)?.is_none()
        {
            return Err(Obstacle::Endless.into());
        }
        type End = fn(&Automaton, Track, &Budget) -> Provable<Option<i128>>;
        for (end, wanted) in [(Automaton::least as End, least), (Automaton::greatest, greatest)] {
            for _ in 0..wanted {
                let Some(value) = end(&left, VALUE, budget)? else { break };
                left =
                    left.without(&Automaton::tuple(left.numeration, &[VALUE], &[value], budget)?, budget)?;
                found.push(value);
                if found.len() > MOST_VALUES {
                    return Err(Obstacle::TooLarge.into());
                }
            }
        }
        found.sort_unstable();
        let mut picked = Picked::default();
        for value in found {
            let mut first = self.first(&valued.with(VALUE, value, budget)?)?.ok_or(Obstacle::TooLarge)?;
            picked.witnesses.push(self.member(&mut first)?);
            picked.values.push(value.try_into().map_err(|_| Obstacle::TooLarge)?);
        }
        Ok(picked)
    }
}
