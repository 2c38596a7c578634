//! The Grundy values of a single pile whose moves only make it smaller, or split it into smaller ones.

use super::options::Options;
use crate::budget::{Budget, Meter, Room};
use crate::rules::Fault;
use crate::solve::form::{Condition, Move, Runs, one_way};
use crate::solve::repeat::Repeat;

/// No table is begun for a larger pile, nor for a subtraction set with a longer step.
pub const LARGEST_PILE: i64 = 1 << 24;

/// How a pile's Grundy value is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// It is the pile.
    Nim,
    /// It is what the pile leaves when divided by this.
    Remainder(i64),
    /// Proved to repeat. There are `preperiod + period` values.
    Periodic { preperiod: usize, period: usize, values: Vec<u32> },
    /// For each pile from 0 on.
    Table(Vec<u32>),
}

pub struct Heap {
    /// The pile's dimension in the moves, and in those that are faults.
    dimension: usize,
    pub moves: Vec<Move>,
    failures: Vec<Move>,
    /// The amounts, if this is a subtraction game.
    amounts: Option<Runs>,
    values: Vec<u32>,
    repeat: Option<Repeat>,
    /// The first pile of value 0 that has moves but none to value 1. Below it, misère sums play like misère Nim.
    first_wild: Option<i64>,
    /// Whether the table can grow no further.
    broken: bool,
    room: Room,
}

impl Heap {
    pub fn new(dimension: usize, moves: Vec<Move>, failures: Vec<Move>, budget: &Budget) -> Heap {
        let steps = |each: &Move| each.steps().filter(|_| each.guard == Condition::ALWAYS);
        let changes: Option<Vec<Runs>> = moves.iter().chain(&failures).map(steps).collect();
        let amounts = changes.and_then(|changes| one_way(changes.concat())).filter(|(upward, _)| !upward);
        let (values, repeat, first_wild, broken) = Default::default();
        let amounts = amounts.map(|(_, amounts)| amounts);
        Heap { dimension, moves, failures, amounts, values, repeat, first_wild, broken, room: budget.room() }
    }

    pub fn size(&self) -> usize {
        self.values.len()
    }

    /// The most that can be taken, if every amount up to that can.
    pub fn takes_up_to(&self) -> Option<i64> {
        match self.amounts.as_deref() {
            Some(&[(1, most)]) => Some(most),
            _ if self.moves.is_empty() && self.failures.is_empty() => Some(0),
            _ => None,
        }
    }

    /// How many values have to be worked out from the moves before this pile's is known.
    pub fn missing(&self, pile: i64) -> i64 {
        let by_rule = self.amounts.is_some() || self.takes_up_to().is_some();
        if by_rule { 0 } else { (pile - self.values.len() as i64).saturating_add(1).max(0) }
    }

    /// Subtraction games always are, by Ferguson's pairing property.
    pub fn is_tame_up_to(&self, pile: i64) -> bool {
        self.first_wild.is_none_or(|wild| pile < wild)
    }

    pub fn pattern(&self, largest: i64) -> Pattern {
        match (self.takes_up_to(), self.repeat) {
            (Some(i64::MAX), _) => Pattern::Nim,
            (Some(most), _) => Pattern::Remainder(most + 1),
            (None, Some(Repeat { preperiod, period })) => {
                Pattern::Periodic { preperiod, period, values: self.values[..preperiod + period].to_vec() }
            }
            (None, None) => Pattern::Table((0..=largest).map_while(|pile| self.known(pile)).collect()),
        }
    }

    fn known(&self, pile: i64) -> Option<u32> {
        let place = self.repeat.map_or(pile, |repeat| repeat.reduce(pile as u128) as i64);
        self.values.get(usize::try_from(place).ok()?).copied()
    }

    /// `None` if the moves turn out not to suit, or the pile is too large.
    pub fn value(&mut self, pile: i64, budget: &Budget) -> Result<Option<i64>, Fault> {
        if let Some(most) = self.takes_up_to() {
            return Ok(Some(if pile <= most { pile } else { pile % (most + 1) }));
        }
        if self.known(pile).is_none() && !self.broken {
            let grown = match self.amounts.clone() {
                Some(amounts) => self.subtract(&amounts, pile, budget),
                None if pile <= LARGEST_PILE => self.tabulate(pile, budget),
                None => Ok(true),
            };
            self.broken = !grown?;
        }
        Ok(self.known(pile).map(i64::from))
    }

    /// Grows the table until it repeats or holds the pile.
    fn subtract(&mut self, amounts: &Runs, pile: i64, budget: &Budget) -> Result<bool, Fault> {
        let reach = amounts.last().map_or(0, |run| run.1);
        if reach.min(pile) > LARGEST_PILE {
            return Ok(true);
        }
        let (mut meter, values) = (Meter::new(budget), &mut self.values);
        let runs: Vec<(usize, usize)> =
            amounts.iter().map(|run| (run.0.min(1 << 30) as usize, run.1.min(1 << 30) as usize)).collect();
        // How many moves lead to each value, from the pile before the next.
        let (mut counts, mut least) = (vec![0u32; values.len() + 1], 0);
        for &(low, high) in &runs {
            let reached = values.len().saturating_sub(high + 1)..values.len().saturating_sub(low);
            values[reached].iter().for_each(|&value| counts[value as usize] += 1);
        }
        while self.repeat.is_none() && values.len() as i64 <= pile {
            let size = (2 * values.len()).max(256);
            if size as i64 > 4 * LARGEST_PILE {
                return Ok(false);
            }
            self.room.resize(0, 12 * size as u64)?;
            for next in values.len()..size {
                meter.tick(runs.len() as u64)?;
                for &(low, high) in runs.iter().take_while(|run| run.0 <= next) {
                    counts[values[next - low] as usize] += 1;
                    if let Some(gone) = next.checked_sub(high + 1).map(|gone| values[gone] as usize) {
                        counts[gone] -= 1;
                        least = if counts[gone] == 0 { least.min(gone) } else { least };
                    }
                }
                least += counts[least..].iter().take_while(|&&count| count > 0).count();
                counts.resize(counts.len().max(least + 2), 0);
                values.push(least as u32);
            }
            self.repeat = usize::try_from(reach).ok().and_then(|reach| Repeat::find(values, reach));
        }
        Ok(true)
    }

    /// False if some move does not make the pile smaller.
    fn tabulate(&mut self, largest: i64, budget: &Budget) -> Result<bool, Fault> {
        self.room.resize(largest as u64 + 1, 10 * largest as u64)?;
        let Some(mut options) =
            Options::new(self.dimension, self.moves.iter().chain(&self.failures), largest, budget)
        else {
            return Ok(false);
        };
        let (mut seen, mut meter) = (Vec::new(), Meter::new(budget));
        let mut all_bits = self.values.iter().fold(1, |all, value| all | value);
        for pile in self.values.len() as i64..=largest {
            seen.clear();
            seen.resize((all_bits as usize + 1).next_power_of_two(), false);
            meter.tick(2 + seen.len() as u64 / 32)?;
            if !options.mark(&self.values, &mut seen)? {
                return Ok(false);
            }
            let value = seen.iter().take_while(|&&seen| seen).count() as u32;
            if value == 0 && !seen[1] && seen.contains(&true) {
                self.first_wild.get_or_insert(pile);
            }
            all_bits |= value;
            self.values.push(value);
        }
        Ok(true)
    }
}
