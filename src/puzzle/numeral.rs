//! The ways to write given numbers as one number: `4`, `44`, `4.4`, `.(4)`.

use num_integer::Integer;

use super::fraction::{Fraction, NoValue, Outcome};
use super::{Puzzle, cost};
use crate::syntax::tree::Operation::{Decimal, Join, Recurring};

pub struct Numeral {
    pub text: String,
    pub value: Fraction,
    pub cost: u32,
}

/// The numerals that use all the numbers of a group.
#[derive(Default)]
pub struct Numerals {
    pub list: Vec<Numeral>,
    /// Some were left out for their size.
    pub too_big: bool,
    /// Some orders of the numbers were not tried.
    pub narrowed: bool,
}

impl Numerals {
    /// Tries at most `most` orders of the numbers.
    pub fn of(puzzle: &Puzzle, numbers: &[u64], most: u64) -> Numerals {
        let mut numerals = Numerals::default();
        if numbers.len() > 1 && !puzzle.allowed.has(Join) {
            return numerals;
        }
        let mut order = numbers.to_vec();
        if !puzzle.in_order {
            order.sort_unstable();
        }
        for _ in 0..most {
            numerals.write(puzzle, &order);
            if puzzle.in_order || !next_order(&mut order) {
                return numerals;
            }
        }
        Numerals { narrowed: true, ..numerals }
    }

    /// At least as many as `of` could give.
    pub fn estimate(puzzle: &Puzzle, numbers: &[u64]) -> u64 {
        if numbers.len() > 1 && !puzzle.allowed.has(Join) {
            return 0;
        }
        let digits: u32 = numbers.iter().map(|number| number.checked_ilog10().unwrap_or(0) + 1).sum();
        let points = if puzzle.allowed.has(Decimal) { digits.into() } else { 0 };
        let orders = (1..=numbers.len()).filter(|_| !puzzle.in_order).fold(1, |orders: u64, count| {
            let repeats = numbers[..count].iter().filter(|&&number| number == numbers[count - 1]).count();
            orders.saturating_mul(count as u64) / repeats as u64
        });
        orders.saturating_mul(points + 2)
    }

    fn write(&mut self, puzzle: &Puzzle, order: &[u64]) {
        let digits: String = order.iter().map(u64::to_string).collect();
        let joins = cost::of_operation(Join) * (order.len() as u32 - 1);
        let mut add = |text: String, cost: u32| match value(&text) {
            // A given 0 is no step, so `whole steps` lets it stand.
            Ok(value) if puzzle.admits(value) || text == "0" => self.list.push(Numeral { text, value, cost }),
            Ok(_) => {}
            Err(_) => self.too_big = true,
        };
        if !has_leading_zero(&digits) {
            add(digits.clone(), joins);
        }
        for point in (0..digits.len()).filter(|_| puzzle.allowed.has(Decimal)) {
            let (whole, decimals) = digits.split_at(point);
            if !has_leading_zero(whole) {
                add(format!("{whole}.{decimals}"), joins + cost::of_operation(Decimal));
            }
        }
        if digits.len() == 1 && puzzle.allowed.has(Recurring) {
            add(format!(".({digits})"), cost::of_operation(Recurring));
        }
    }
}

pub fn has_leading_zero(whole: &str) -> bool {
    whole.len() > 1 && whole.starts_with('0')
}

/// The value of a numeral that was written here.
pub fn value(text: &str) -> Outcome {
    let mut digits = text.chars().filter_map(|digit| digit.to_digit(10));
    let num = digits.try_fold(0_i128, |num, digit| num.checked_mul(10)?.checked_add(digit.into()));
    let den = match text.split_once('.') {
        None => return Fraction::fit(num.ok_or(NoValue::TooBig)?, 1),
        Some((_, decimals)) if decimals.starts_with('(') => Some(9),
        Some((_, decimals)) => 10_i128.checked_pow(decimals.len() as u32),
    };
    let (num, den) = num.zip(den).ok_or(NoValue::TooBig)?;
    let common = num.gcd(&den);
    Fraction::fit(num / common, den / common)
}

/// Moves to the next arrangement in dictionary order, if there is one.
fn next_order(order: &mut [u64]) -> bool {
    let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    order[rise + 1..].reverse();
    let larger = rise + 1 + order[rise + 1..].partition_point(|&number| number <= order[rise]);
    order.swap(rise, larger);
    true
}
