//! Filling a part's table from the tables of smaller parts.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashSet;

use super::table::{Entry, Recipe, Table};
use super::{Halt, LeftOut, MAX_VALUES, Meter, Search};
use crate::puzzle::fraction::{NoValue, Outcome};
use crate::puzzle::inverse::Side;
use crate::puzzle::numeral::Numerals;
use crate::puzzle::parts::{Part, PartId};
use crate::puzzle::value::Value;
use crate::puzzle::{ALWAYS_WHOLE, cost};
use crate::syntax::tree::Operation::{self, Add, Divide, Multiply, Negate, Percent, Subtract};

/// What a table is to hold.
#[derive(Clone, Copy)]
pub enum Extent<'a> {
    Full,
    /// Its numerals and a few simple values, for steps such as `0 × x` that take almost anything.
    Sample,
    /// For a part on all the numbers: these whole values, from the splits that are quicker done forwards.
    Wanted(&'a FxHashSet<i64>),
    /// For a part on all the numbers: all its whole values. No one-operand step makes one of a fraction.
    Wholes,
}

/// Settles ties between equally simple steps, so that it does not matter which was met first.
pub type Precedence<V> = (u16, Operation, Reverse<V>);

struct Filler<'a, V> {
    search: &'a Search<'a, V>,
    part: &'a Part,
    extent: Extent<'a>,
    table: Table<V>,
    left_out: LeftOut,
    meter: Meter<'a>,
    /// How many entries have been counted towards the search's total.
    counted: usize,
    skips_regroupings: bool,
}

impl<V: Value> Search<'_, V> {
    pub(super) fn fill(&self, id: PartId, extent: Extent) -> Result<(Table<V>, LeftOut), Halt> {
        let expected = if matches!(extent, Extent::Full) { (self.filling(id) / 3).min(1 << 20) } else { 0 };
        let mut filler = Filler {
            search: self,
            part: &self.grammar.parts[id],
            extent,
            table: Table::new(self.budget.room(), expected as usize),
            left_out: LeftOut::default(),
            meter: Meter::new(self.budget),
            counted: 0,
            skips_regroupings: self.may_skip_regroupings() && !matches!(extent, Extent::Sample),
        };
        filler.write_numerals()?;
        let of_numerals = filler.left_out;
        match extent {
            Extent::Full | Extent::Wholes => filler.fill_fully()?,
            Extent::Sample => filler.sample()?,
            Extent::Wanted(wanted) => filler.fill_wanted(wanted.len() as u64)?,
        }
        filler.meter.settle()?;
        filler.account()?;
        filler.table.note_simplest();
        // What the other tables lack is still found by working backwards.
        let left_out = if filler.table.is_full() { filler.left_out } else { of_numerals };
        Ok((filler.table, left_out))
    }

    /// Another split gives `a + (b − c)` as `(a + b) − c`, if all pairs are tried and `a + b` is admitted.
    /// That may be too big where `b − c` is not, which few numbers must not suffer.
    fn may_skip_regroupings(&self) -> bool {
        self.width == u64::MAX && self.puzzle.numbers.len() > ALWAYS_WHOLE && self.puzzle.can_regroup()
    }
}

/// Whether the search takes one one-operand step straight after another. `(−x)%` is met as `−(x%)`.
fn may_follow(first: Option<Operation>, next: Operation) -> bool {
    !matches!((first, next), (Some(Negate), Negate) | (Some(Negate | Percent), Percent))
}

/// The one-operand steps that are still to follow a value, when working backwards.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    next: Option<Operation>,
    has_percent: bool,
}

impl Chain {
    /// With one more step before them, if the search takes that. A second `%` could lead round in a circle,
    /// since `√((1/100)%)` is 1/100.
    pub fn after(self, first: Operation) -> Option<Chain> {
        let is_percent = first == Percent;
        let fits =
            self.next.is_none_or(|next| may_follow(Some(first), next)) && !(is_percent && self.has_percent);
        fits.then_some(Chain { next: Some(first), has_percent: is_percent || self.has_percent })
    }
}

fn is_regrouping(operation: Operation, last_on_right: Option<Operation>) -> bool {
    matches!((operation, last_on_right), (Add, Some(Add | Subtract)) | (Multiply, Some(Multiply | Divide)))
}

impl<V: Value> Filler<'_, V> {
    fn fill_fully(&mut self) -> Result<(), Halt> {
        let width = self.search.width;
        self.include(|table| (0..table.entries.len() as u32).collect())?;
        for split in 0..self.part.splits.len() as u16 {
            self.multiply_out(split, width)?;
        }
        self.close()?;
        if width < u64::MAX {
            self.table.rank(width as usize);
        }
        self.table.entries.shrink_to_fit();
        Ok(())
    }

    fn sample(&mut self) -> Result<(), Halt> {
        self.include(|table| table.simplest.to_vec())?;
        for (split, at) in self.part.splits.iter().zip(0..) {
            let (lefts, rights) = (&self.search.tables[split.left], &self.search.tables[split.right]);
            for &left in lefts.simplest.iter().take(3) {
                for &right in rights.simplest.iter().take(3) {
                    for operation in split.operations.iter() {
                        self.combine(at, operation, (lefts, left), (rights, right));
                    }
                }
            }
            self.tick(9 * split.operations.count())?;
        }
        self.table.pending = Some((0..self.part.splits.len() as u16).collect());
        Ok(())
    }

    fn fill_wanted(&mut self, wanted: u64) -> Result<(), Halt> {
        let mut pending = Vec::new();
        for (split, at) in self.part.splits.iter().zip(0..) {
            if self.search.is_quicker_forwards(split, wanted) {
                self.multiply_out(at, u64::MAX)?;
            } else {
                pending.push(at);
            }
        }
        self.table.pending = Some(pending);
        Ok(())
    }

    fn write_numerals(&mut self) -> Result<(), Halt> {
        if !self.part.numerals {
            return Ok(());
        }
        let Numerals { list, too_big, narrowed } =
            Numerals::of(self.search.puzzle, &self.part.numbers, self.search.orders);
        self.left_out = LeftOut { too_big, narrowed, repeated_percent: false };
        for (numeral, at) in list.iter().zip(0..) {
            let entry =
                Entry { value: numeral.value.into(), cost: numeral.cost, recipe: Recipe::Numeral(at) };
            self.table.offer(entry, |_| false);
        }
        self.table.numerals = list;
        self.tick(self.table.numerals.len() as u64)
    }

    fn include(&mut self, places: impl Fn(&Table<V>) -> Vec<u32>) -> Result<(), Halt> {
        for (source, include) in self.part.includes.iter().zip(0..) {
            let table = &self.search.tables[source.part];
            for place in places(table) {
                let Entry { mut value, mut cost, .. } = *table.at(place);
                if source.negated {
                    (value, cost) = (value.negated(), cost + cost::of_operation(Negate));
                }
                self.table
                    .offer(Entry { value, cost, recipe: Recipe::Included { include, entry: place } }, |_| {
                        false
                    });
                self.tick(1)?;
            }
        }
        Ok(())
    }

    /// Tries the pairs of operands whose places, counted from 1, multiply to `width` or less.
    fn multiply_out(&mut self, at: u16, width: u64) -> Result<(), Halt> {
        const CHUNK: u32 = 1024;
        let split = self.part.splits[usize::from(at)];
        let (lefts, rights) = (&self.search.tables[split.left], &self.search.tables[split.right]);
        let (left_count, right_count) = (lefts.entries.len() as u64, rights.entries.len() as u64);
        self.left_out.narrowed |= left_count * right_count > width;
        // The longer table goes in the inner loop.
        let outer_side = if left_count <= right_count { Side::Left } else { Side::Right };
        let (outers, inners) = outer_side.arrange(left_count, right_count);
        for outer in 0..outers.min(width) as u32 {
            let end = inners.min(width / (u64::from(outer) + 1)) as u32;
            for start in (0..end).step_by(CHUNK as usize) {
                let chunk = start..end.min(start + CHUNK);
                for operation in split.operations.iter() {
                    for inner in chunk.clone() {
                        let (left, right) = outer_side.arrange(outer, inner);
                        self.combine(at, operation, (lefts, left), (rights, right));
                    }
                }
                self.tick(chunk.len() as u64 * split.operations.count())?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn combine(&mut self, split: u16, operation: Operation, left: (&Table<V>, u32), right: (&Table<V>, u32)) {
        let (a, b) = (left.0.at(left.1), right.0.at(right.1));
        if self.skips_regroupings && is_regrouping(operation, b.last()) {
            return;
        }
        let only_whole = self.search.puzzle.whole_steps.is_some()
            || matches!(self.extent, Extent::Wanted(_) | Extent::Wholes);
        if only_whole && !a.value.may_give_whole(operation, b.value) {
            return;
        }
        let Some(value) = self.admit(a.value.binary(operation, b.value)) else { return };
        let cost = (a.cost + cost::of_placing(a.last(), operation, Side::Left))
            + (b.cost + cost::of_placing(b.last(), operation, Side::Right))
            + (cost::of_operation(operation) + cost::of_value(value));
        let recipe = Recipe::Binary { split, operation, left: left.1, right: right.1 };
        // Splits are taken in order, so only a step of the same split can lose a tie.
        self.table.offer(Entry { value, cost, recipe }, |old| match old {
            Recipe::Binary { split: old_split, operation: old_operation, left: old_left, .. } => {
                old_split == split
                    && (operation, Reverse(a.value)) < (old_operation, Reverse(left.0.at(old_left).value))
            }
            _ => false,
        });
    }

    #[inline(always)]
    fn admit(&mut self, outcome: Outcome<V>) -> Option<V> {
        self.left_out.too_big |= outcome == Err(NoValue::TooBig);
        let value = outcome.ok().filter(|&value| self.search.puzzle.admits(value))?;
        match self.extent {
            Extent::Wanted(wanted) => {
                value.as_whole().filter(|whole| wanted.contains(whole)).and(Some(value))
            }
            Extent::Wholes => value.as_whole().and(Some(value)),
            _ => Some(value),
        }
    }

    /// Applies the one-operand steps until they give nothing new or cheaper.
    fn close(&mut self) -> Result<(), Halt> {
        let mut waiting = Vec::new();
        for first in (0..self.table.entries.len() as u32).take_while(|_| self.part.unary.count() > 0) {
            waiting.push(first);
            while let Some(place) = waiting.pop() {
                let operand = *self.table.at(place);
                for operation in self.part.unary.iter().filter(|&next| may_follow(operand.last(), next)) {
                    let Some(value) = self.admit(operand.value.unary(operation)) else { continue };
                    let cost = operand.cost + cost::of_unary(operation, operand.last(), value);
                    let entry = Entry { value, cost, recipe: Recipe::Unary(operation, place) };
                    waiting.extend(self.table.offer(entry, |_| false));
                }
                self.tick(self.part.unary.count())?;
            }
        }
        Ok(())
    }

    #[inline]
    fn tick(&mut self, work: u64) -> Result<(), Halt> {
        if self.meter.tick(work)? { self.account() } else { Ok(()) }
    }

    fn account(&mut self) -> Result<(), Halt> {
        // A numeral's text takes as much room as two entries.
        let held = self.table.entries.len() + 2 * self.table.numerals.len();
        let added = (held - self.counted) as u64;
        self.counted = held;
        if self.search.values.fetch_add(added, Relaxed) + added > MAX_VALUES {
            return Err(Halt::TooMuch);
        }
        Ok(self
            .table
            .room
            .resize(self.table.entries.len() as u64, held as u64 * Table::<V>::BYTES_PER_ENTRY)?)
    }
}
