//! Estimates of work, in single operations tried. They decide which tables are worth filling.

use super::Search;
use crate::puzzle::Operations;
use crate::puzzle::inverse::Side;
use crate::puzzle::numeral::Numerals;
use crate::puzzle::parts::{Part, PartId, Split};
use crate::puzzle::value::Value;
use crate::syntax::tree::Operation::{Negate, Percent, Sqrt};

/// A step forwards that looks only for whole results is this many times quicker than one backwards.
const FORWARDS_GAIN: u64 = 4;

impl<V: Value> Search<'_, V> {
    fn length(&self, id: PartId) -> u64 {
        self.tables[id].entries.len() as u64
    }

    /// The work of filling a part's table, once its halves have theirs.
    pub(super) fn filling(&self, id: PartId) -> u64 {
        let part = &self.grammar.parts[id];
        let steps = sum(part.splits.iter().map(|split| self.multiplying(split)));
        let closing = steps / 2 * u64::from(part.unary.count() > 0);
        let more = V::ROOTS * u64::from(part.unary.has(Sqrt)) + 2 * u64::from(part.unary.has(Percent));
        sum([steps, closing, steps.saturating_mul(more), self.writing(part)])
    }

    fn multiplying(&self, split: &Split) -> u64 {
        let most_pairs = self.width.saturating_mul(u64::from(self.width.ilog2()) + 1);
        (self.length(split.left) * self.length(split.right)).min(most_pairs) * split.operations.count()
    }

    /// The work of writing a part's numerals.
    pub(super) fn writing(&self, part: &Part) -> u64 {
        let count = if part.numerals { Numerals::estimate(self.puzzle, &part.numbers) } else { 0 };
        count.min(self.orders).saturating_mul(4)
    }

    /// The work of finding so many targets, with full tables for up to `filled` numbers. Those may be
    /// one size more than there are tables for.
    pub(super) fn finding(&self, filled: usize, targets: u64) -> u64 {
        let parts = &self.grammar.parts;
        let is_full = |id: PartId| parts[id].numbers.len() <= filled;
        let lengths: Vec<u64> = (0..parts.len())
            .take_while(|&id| is_full(id))
            .map(|id| if id < self.tables.len() { self.length(id) } else { self.filling(id) / 2 })
            .collect();
        let length = |id: PartId| lengths.get(id).copied().unwrap_or(u64::MAX);
        let mut work = vec![targets; lengths.len()];
        for part in &parts[lengths.len()..] {
            let operands = 1 << part.unary.among(Operations::of(&[Negate, Sqrt, Percent])).count();
            let is_top = part.numbers.len() == self.puzzle.numbers.len();
            let of_split = |split: &Split| {
                let swap = length(split.left) > length(split.right);
                let (short, long) = if swap { (split.right, split.left) } else { (split.left, split.right) };
                let backwards = length(short).min(self.reach as u64).saturating_mul(work[long]);
                let forwards = length(short).saturating_mul(length(long)) / FORWARDS_GAIN;
                let backwards = backwards.saturating_mul(operands);
                let pairs = if is_top && is_full(long) { backwards.min(forwards) } else { backwards };
                pairs.saturating_mul(split.operations.count())
            };
            let included = sum(part.includes.iter().map(|include| work[include.part]));
            work.push(sum([targets, included, sum(part.splits.iter().map(of_split))]));
        }
        sum(self.grammar.answers.iter().map(|&id| work[id]))
    }

    /// The work of listing the whole values of the parts on all the numbers.
    pub(super) fn listing(&self) -> u64 {
        let parts = &self.grammar.parts;
        let splits = parts[self.tables.len()..].iter().flat_map(|part| &part.splits);
        sum(splits.map(|split| self.multiplying(split))) / FORWARDS_GAIN
    }

    /// Whether to try all of a split's pairs, rather than work back from each of so many values.
    pub(super) fn is_quicker_forwards(&self, split: &Split, wanted: u64) -> bool {
        let (short, long) = self.shorter_side(split).arrange(split.left, split.right);
        let backwards = self.length(short).min(self.reach as u64) * wanted;
        self.tables[long].is_full() && self.length(short) * self.length(long) / FORWARDS_GAIN <= backwards
    }

    /// The side whose table is full and, if both are, shorter.
    pub(super) fn shorter_side(&self, split: &Split) -> Side {
        let key = |id: PartId| (!self.tables[id].is_full(), self.length(id));
        if key(split.left) <= key(split.right) { Side::Left } else { Side::Right }
    }
}

pub fn sum(terms: impl IntoIterator<Item = u64>) -> u64 {
    terms.into_iter().fold(0, u64::saturating_add)
}
