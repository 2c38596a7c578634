//! What a search left out. A target that it missed is impossible only if that is nothing.
//!
//! A full table notes each value that it could not hold. Working backwards meets no such values: it
//! just never asks for them. So for the other parts we bound the size of everything that they could make.

use super::Search;
use crate::catalogue::{Message, message};
use crate::puzzle::parts::Split;
use crate::puzzle::value::Value;
use crate::syntax::tree::Operation::{DoubleFactorial, Factorial, Percent, Power, Sqrt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// Values whose numerator or denominator does not fit in 63 bits.
    pub too_big: bool,
    /// Some ways to combine the values, as there were too many.
    pub narrowed: bool,
    /// Percentages of percentages, which never end.
    pub repeated_percent: bool,
}

impl LeftOut {
    pub const NARROWED: LeftOut = LeftOut { too_big: false, narrowed: true, repeated_percent: false };

    pub fn is_nothing(self) -> bool {
        self == LeftOut::default()
    }

    /// A sentence for each limit that applied.
    pub fn reasons(self) -> Vec<Message> {
        let reasons = [
            self.narrowed.then(|| message!("puzzle-narrowed")),
            self.too_big.then(|| message!("puzzle-too-big")),
            self.repeated_percent.then(|| message!("puzzle-repeated-percent")),
        ];
        reasons.into_iter().flatten().collect()
    }

    pub fn and(self, other: LeftOut) -> LeftOut {
        LeftOut {
            too_big: self.too_big || other.too_big,
            narrowed: self.narrowed || other.narrowed,
            repeated_percent: self.repeated_percent || other.repeated_percent,
        }
    }
}

impl<V: Value> Search<'_, V> {
    pub(super) fn bound_the_unseen(&self) -> LeftOut {
        let mut left_out =
            LeftOut { repeated_percent: self.puzzle.allowed.has(Percent), ..LeftOut::default() };
        // For each part, no numerator or denominator is greater.
        let mut heights: Vec<u64> = Vec::new();
        for (part, table) in self.grammar.parts.iter().zip(&self.tables) {
            let held =
                table.entries.iter().map(|entry| entry.value.coefficient().height()).max().unwrap_or(1);
            let Some(pending) = &table.pending else {
                heights.push(held);
                continue;
            };
            let made = part.splits.iter().map(|split| height_of_step(split, &heights));
            let included = part.includes.iter().map(|include| heights[include.part]);
            let height = made.chain(included).fold(held, u64::max);
            let overflows = height > i64::MAX as u64;
            if part.numbers.len() == self.puzzle.numbers.len() {
                // Only roots bring a huge value back down, and no factorial above 1, single or double,
                // is a square.
                left_out.too_big |= overflows && part.unary.has(Sqrt);
            } else {
                let grows = part.unary.has_any(&[Factorial, DoubleFactorial]) && height > 2;
                left_out.too_big |= overflows || grows;
            }
            heights.push(height);
            left_out.narrowed |= pending.iter().any(|&at| {
                let split = &part.splits[usize::from(at)];
                let shorter = self.shorter_side(split).arrange(split.left, split.right).0;
                self.tables[shorter].entries.len() > self.reach
            });
        }
        left_out
    }
}

fn height_of_step(split: &Split, heights: &[u64]) -> u64 {
    let (left, right) = (heights[split.left], heights[split.right]);
    let plain = left.saturating_mul(right).saturating_mul(2);
    if split.operations.has(Power) { plain.max(left.saturating_pow(right.min(64) as u32)) } else { plain }
}
