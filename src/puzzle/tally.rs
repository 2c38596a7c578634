//! Whether the numerals of an expression are made of the puzzle's numbers.

use std::collections::BTreeSet;

use super::Puzzle;
use super::mistake::Mistake;
use crate::budget::{Budget, Stop};
use crate::syntax::tree::Operation::Join;

/// A numeral as it is written, and its digits alone.
pub struct Written {
    pub text: String,
    pub digits: String,
    /// A recurring decimal is never joined.
    pub is_single: bool,
}

/// Which of the given numbers have been used, one bit each.
type Used = u32;

struct Tally<'a> {
    given: Vec<String>,
    budget: &'a Budget,
}

/// The first thing that is wrong with the numbers used, if anything is.
pub fn mistakes(puzzle: &Puzzle, numerals: &[Written], budget: &Budget) -> Result<Vec<Mistake>, Stop> {
    let tally = Tally { given: puzzle.numbers.iter().map(u64::to_string).collect(), budget };
    let all = (1 << puzzle.numbers.len()) - 1;
    let fits = |join, in_order| {
        let ends = tally.uses(numerals, join, in_order)?;
        Ok::<_, Stop>(ends.iter().any(|&used| puzzle.some || used == all))
    };
    let join = puzzle.allowed.has(Join);
    if fits(join, puzzle.in_order)? {
        return Ok(Vec::new());
    }
    if fits(join, false)? {
        return Ok(vec![Mistake::OutOfOrder(puzzle.numbers.clone())]);
    }
    if fits(true, false)? {
        let joined = numerals.iter().find(|numeral| !tally.given.contains(&numeral.digits));
        let joined = joined.or(numerals.iter().max_by_key(|numeral| numeral.digits.len()));
        return Ok(joined.map(|numeral| Mistake::Joined(numeral.text.clone())).into_iter().collect());
    }
    Ok(vec![tally.miscount(puzzle, numerals, join)?])
}

impl Tally<'_> {
    fn miscount(&self, puzzle: &Puzzle, numerals: &[Written], join: bool) -> Result<Mistake, Stop> {
        if let Some(numeral) = numerals.iter().find(|numeral| !self.is_spelt(&numeral.digits, join)) {
            let without_zero = numeral.text.starts_with("0.") && self.is_spelt(&numeral.digits[1..], join);
            let text = numeral.text.clone();
            return Ok(if without_zero {
                Mistake::ZeroBeforePoint(text)
            } else {
                Mistake::Foreign(text, puzzle.numbers.clone())
            });
        }
        if let Some(&used) = self.uses(numerals, join, false)?.iter().max_by_key(|used| used.count_ones()) {
            let unused = puzzle.numbers.iter().enumerate().filter(|(at, _)| used >> at & 1 == 0);
            return Ok(Mistake::Unused(unused.map(|(_, &number)| number).collect()));
        }
        // Some number is used too often. With `join` that is plain to see only for single digits.
        let by_digit = join && self.given.iter().all(|number| number.len() == 1);
        let overused = self.given.iter().find_map(|number| {
            let uses = |numeral: &Written| match by_digit {
                true => numeral.digits.matches(number.as_str()).count(),
                false => usize::from(numeral.digits == *number),
            };
            let (used, given) =
                (numerals.iter().map(uses).sum(), self.given.iter().filter(|&n| n == number).count());
            (used > given).then(|| Mistake::Overused { number: number.clone(), used, given })
        });
        Ok(overused.unwrap_or_else(|| Mistake::TooMany(puzzle.numbers.clone())))
    }

    /// Whether the digits are a given number, or with `join` several, however often each is used.
    fn is_spelt(&self, digits: &str, join: bool) -> bool {
        let mut reached = vec![false; digits.len() + 1];
        reached[0] = true;
        for at in 0..if join { digits.len() } else { 1 } {
            for number in self.given.iter().filter(|number| digits[at..].starts_with(number.as_str())) {
                reached[at + number.len()] |= reached[at];
            }
        }
        reached[digits.len()]
    }

    /// Every set of given numbers that these numerals can be read as.
    fn uses(&self, numerals: &[Written], join: bool, in_order: bool) -> Result<BTreeSet<Used>, Stop> {
        let mut states = BTreeSet::from([0]);
        for numeral in numerals {
            // How many digits have been read, and with which numbers.
            let mut open: BTreeSet<(usize, Used)> =
                std::mem::take(&mut states).into_iter().map(|used| (0, used)).collect();
            while let Some((read, used)) = open.pop_first() {
                self.budget.spend(100)?;
                if read == numeral.digits.len() {
                    states.insert(used);
                } else if read == 0 || (join && !numeral.is_single) {
                    let next = self.next(&numeral.digits[read..], used, in_order);
                    open.extend(next.map(|at| (read + self.given[at].len(), used | 1 << at)));
                }
            }
        }
        Ok(states)
    }

    /// The places of the free numbers that the digits start with. Of equal numbers the first is taken.
    fn next(&self, digits: &str, used: Used, in_order: bool) -> impl Iterator<Item = usize> {
        let is_free = move |at: &usize| if in_order { used >> at == 0 } else { used >> at & 1 == 0 };
        let is_first =
            move |&at: &usize| !(0..at).filter(is_free).any(|other| self.given[other] == self.given[at]);
        (0..self.given.len())
            .filter(is_free)
            .filter(move |&at| digits.starts_with(&self.given[at]))
            .filter(is_first)
    }
}
