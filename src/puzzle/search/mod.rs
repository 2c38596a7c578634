//! One pass of the search.
//!
//! Each part on few numbers gets a table of all its distinct values. The parts on many numbers, whose
//! tables would be by far the largest, get none: a target is worked backwards through their last steps
//! until it meets the tables. Estimates of the work on each side decide where the two meet.

mod fill;
mod find;
mod gaps;
mod plan;
mod table;
mod ways;

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::expression::Term;
use super::fraction::Fraction;
use super::parts::{Grammar, PartId};
use super::value::Value;
use super::{Operations, Puzzle, inverse};
use crate::budget::{Budget, Stop};
use fill::{Chain, Extent};
pub use gaps::LeftOut;
use plan::sum;
use table::Table;
pub use ways::Ways;

/// The most values that one search holds. They take about 700 MB.
pub const MAX_VALUES: u64 = 16_000_000;
/// Work below this is done sooner than threads are started.
const WORTH_SHARING: u64 = 500_000;
/// Storing a result takes about twice as long as looking for one.
const FILLING_WEIGHT: u64 = 2;
/// From here on a target may well need a long numeral, so even a narrow pass writes many.
const LARGE_TARGET: u64 = 10_000;
const ORDERS_FOR_LARGE: u64 = 3_000_000;

#[derive(Clone, Copy, Debug)]
pub enum Pass {
    /// Try everything, unless that is more work than this.
    Whole(u64),
    /// The same, with a full table for every part on fewer than all the numbers.
    Tabled(u64),
    /// Try only the most promising pairs of operands: a few times this many for each split.
    Narrow(u64),
}

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Targets(&'a [i64]),
    /// Every whole value. The pass must not be `Pass::Whole`, which may leave tables unfilled.
    Wholes,
}

#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// The pass would take more work than it was allowed, or hold more than `MAX_VALUES`.
    TooMuch,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stopped(stop)
    }
}

pub struct Search<'a, V> {
    puzzle: &'a Puzzle,
    grammar: &'a Grammar,
    budget: &'a Budget,
    /// See `Pass::Narrow`.
    width: u64,
    /// How many orders of a part's numbers are joined into numerals.
    orders: u64,
    /// How many values of a table are tried when working backwards.
    reach: usize,
    /// One for each part, in the same order.
    tables: Vec<Table<V>>,
    values: AtomicU64,
    /// What the full tables lack.
    left_out: LeftOut,
    /// What the other parts may have that working backwards cannot reach.
    unseen: LeftOut,
    /// For a target that was missed, a sample had no value of the kind asked for, though its part may.
    lacked_sample: AtomicBool,
    /// Estimates of the work on the tables, and on the targets.
    work: (u64, u64),
}

impl<'a, V: Value> Search<'a, V> {
    /// Fills the tables that are worth filling for this goal.
    pub fn prepare(
        puzzle: &'a Puzzle,
        grammar: &'a Grammar,
        pass: Pass,
        goal: Goal,
        budget: &'a Budget,
    ) -> Result<Search<'a, V>, Halt> {
        let targets = if let Goal::Targets(targets) = goal { targets } else { &[] };
        let count = targets.len().max(1) as u64;
        let (width, reach) = match pass {
            Pass::Narrow(width) => (width, (4 * width / count).clamp(4, width.max(4)) as usize),
            _ => (u64::MAX, usize::MAX),
        };
        let is_large = targets.iter().any(|target| target.unsigned_abs() >= LARGE_TARGET);
        let orders = if is_large { width.max(ORDERS_FOR_LARGE / grammar.parts.len() as u64) } else { width };
        let (tables, values, left_out, unseen, lacked_sample, work) = Default::default();
        let mut search = Search {
            puzzle,
            grammar,
            budget,
            width,
            orders,
            reach,
            tables,
            values,
            left_out,
            unseen,
            lacked_sample,
            work,
        };
        let allowance = if let Pass::Whole(most) | Pass::Tabled(most) = pass { most } else { u64::MAX };
        let writing = sum(grammar.parts.iter().map(|part| search.writing(part)));
        if writing > allowance.min(2 * MAX_VALUES) {
            return Err(Halt::TooMuch);
        }
        let filled = search.fill_small_parts(pass, count, allowance)?;
        let wanted = search.wanted(targets);
        let (top, work) = match goal {
            Goal::Targets(_) => (Extent::Wanted(&wanted), search.finding(filled, count)),
            Goal::Wholes => (Extent::Wholes, search.listing()),
        };
        search.work.1 = work;
        if search.work() > allowance {
            return Err(Halt::TooMuch);
        }
        for wave in grammar.waves.iter().filter(|wave| size_of_wave(grammar, wave) > filled) {
            let is_top = size_of_wave(grammar, wave) == puzzle.numbers.len();
            search.fill_wave(wave, if is_top { top } else { Extent::Sample }, 0)?;
        }
        search.unseen = search.bound_the_unseen();
        Ok(search)
    }

    /// So far: answering can add to it.
    pub fn left_out(&self) -> LeftOut {
        self.left_out
            .and(self.unseen)
            .and(LeftOut { narrowed: self.lacked_sample.load(Relaxed), ..LeftOut::default() })
    }

    /// Whether `Pass::Tabled` might settle a target that this pass could not.
    pub fn needs_more_tables(&self) -> bool {
        let size = |id: PartId| self.grammar.parts[id].numbers.len();
        let lacks_table = |id: PartId| !self.tables[id].is_full() && size(id) < self.puzzle.numbers.len();
        let is_only_feared = self.left_out.is_nothing() && !self.unseen.is_nothing();
        self.lacked_sample.load(Relaxed) || (is_only_feared && (0..self.tables.len()).any(lacks_table))
    }

    pub fn values(&self) -> u64 {
        self.values.load(Relaxed)
    }

    pub fn work(&self) -> u64 {
        sum([self.work.0, self.work.1])
    }

    /// For `Goal::Wholes`: ascending, each once.
    pub fn wholes(&self) -> Vec<i64> {
        let entries = self.grammar.answers.iter().flat_map(|&id| &self.tables[id].entries);
        let mut wholes: Vec<i64> = entries.filter_map(|entry| entry.value.as_whole()).collect();
        wholes.sort_unstable();
        wholes.dedup();
        wholes
    }

    /// The simplest expression for each target, as far as the budget lasts.
    pub fn answer(&self, targets: &[i64]) -> Vec<Result<Option<Term>, Stop>> {
        let (done, stop) = (AtomicU64::new(0), OnceLock::new());
        // A bar over two or three targets would only stand still.
        let total = if targets.len() < 4 { 0 } else { targets.len() as u64 };
        share(targets, self.work.1, |&target| {
            if let Some(&stop) = stop.get() {
                return Err(stop);
            }
            self.budget.report(done.fetch_add(1, Relaxed), total);
            let mut meter = Meter::new(self.budget);
            let term = self.simplest(Fraction::whole(target).into(), &mut meter);
            term.and_then(|term| meter.settle().map(|()| term)).map_err(|why| *stop.get_or_init(|| why))
        })
    }

    /// Gives the most numbers that a part with a full table has.
    fn fill_small_parts(&mut self, pass: Pass, targets: u64, allowance: u64) -> Result<usize, Halt> {
        let (grammar, count) = (self.grammar, self.puzzle.numbers.len());
        for size in 1..count {
            let waves = || grammar.waves.iter().filter(|wave| size_of_wave(grammar, wave) == size);
            let work = sum(waves().cloned().flatten().map(|id| self.filling(id)));
            let spent = sum([self.work.0, work]);
            // Working backwards needs a full table on one side of every split.
            let is_needed = 2 * size <= count;
            if matches!(pass, Pass::Whole(_)) && !is_needed {
                let (before, after) = (self.finding(size - 1, targets), self.finding(size, targets));
                let pays = sum([work.saturating_mul(FILLING_WEIGHT), after]) < before;
                let ahead = if size + 1 == count { after } else { 0 };
                if !pays || sum([spent, ahead]) > allowance || spent > 3 * MAX_VALUES {
                    return Ok(size - 1);
                }
            }
            if spent > allowance {
                return Err(Halt::TooMuch);
            }
            self.work.0 = spent;
            for wave in waves() {
                self.fill_wave(wave, Extent::Full, work)?;
            }
        }
        Ok(count - 1)
    }

    fn fill_wave(&mut self, wave: &Range<PartId>, extent: Extent, work: u64) -> Result<(), Halt> {
        let (ids, done): (Vec<PartId>, _) = (wave.clone().collect(), AtomicU64::new(wave.start as u64));
        let filled = share(&ids, work, |&id| {
            self.budget.report(done.fetch_add(1, Relaxed), self.grammar.parts.len() as u64);
            self.fill(id, extent)
        });
        for outcome in filled {
            let (table, left_out) = outcome?;
            self.tables.push(table);
            self.left_out = self.left_out.and(left_out);
        }
        Ok(())
    }

    /// The targets, and all that one-operand steps can turn into them.
    fn wanted(&self, targets: &[i64]) -> FxHashSet<i64> {
        let steps = self.puzzle.allowed.among(Operations::UNARY);
        let mut waiting: Vec<_> = targets.iter().map(|&target| (target, Chain::default())).collect();
        let mut wanted = FxHashSet::default();
        while let Some((value, chain)) = waiting.pop() {
            wanted.insert(value);
            for step in steps.iter() {
                let Some(longer) = chain.after(step) else { continue };
                let operand = inverse::operand(step, Fraction::whole(value));
                waiting.extend(operand.map(|operand| (operand.num, longer)));
            }
        }
        wanted
    }
}

fn size_of_wave(grammar: &Grammar, wave: &Range<PartId>) -> usize {
    grammar.parts[wave.start].numbers.len()
}

/// Does a job for each item, on all cores if the work is worth it. The results keep their order.
fn share<T: Sync, R: Send>(items: &[T], work: u64, job: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    if work < WORTH_SHARING || items.len() < 2 {
        items.iter().map(job).collect()
    } else {
        items.par_iter().map(job).collect()
    }
}

/// Counts operations, and charges the budget for them now and then.
struct Meter<'a> {
    budget: &'a Budget,
    unpaid: u64,
    /// See `Search::lacked_sample`.
    lacked_sample: bool,
}

impl<'a> Meter<'a> {
    const STEPS_PER_OPERATION: u64 = 8;

    fn new(budget: &'a Budget) -> Meter<'a> {
        Meter { budget, unpaid: 0, lacked_sample: false }
    }

    /// Says whether the budget was charged.
    #[inline]
    fn tick(&mut self, operations: u64) -> Result<bool, Stop> {
        self.unpaid += operations;
        if self.unpaid < 4096 { Ok(false) } else { self.settle().map(|()| true) }
    }

    fn settle(&mut self) -> Result<(), Stop> {
        self.budget.spend(std::mem::take(&mut self.unpaid) * Meter::STEPS_PER_OPERATION)
    }
}
