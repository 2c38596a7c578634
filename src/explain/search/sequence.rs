//! Marked numbers that follow from each other: 1, 3, 7, 15 or 2, 3, 5, 8, 13.

use super::Point;
use crate::explain::formula::{Condition, Law, Measure};

/// Fewer numbers than this follow some law by luck, and more are too many to list.
const TERMS: std::ops::RangeInclusive<usize> = 4..=40;

pub fn sequence(measure: &Measure, points: &[Point]) -> Option<Condition> {
    let marked = points.iter().filter(|(_, holds)| *holds).map(|(number, _)| *number);
    let numbers: Vec<i64> = marked.take(TERMS.end() + 1).collect();
    if !TERMS.contains(&numbers.len()) {
        return None;
    }
    let terms: Vec<i128> = numbers.iter().map(|&number| number.into()).collect();
    let law = laws(&terms).find(|&law| obeys(&terms, law))?;
    Some(Condition::Sequence(measure.clone(), numbers, law))
}

fn laws(terms: &[i128]) -> impl Iterator<Item = Law> {
    let grows = (2..=10).filter_map(|factor| {
        Some(Law::Grows { factor, plus: (terms[1] - i128::from(factor) * terms[0]).try_into().ok()? })
    });
    let shrinks = (2..=10).flat_map(|divisor| (0..=divisor).map(move |less| Law::Shrinks { less, divisor }));
    let widening = i64::try_from(terms[2] - 2 * terms[1] + terms[0]).ok().filter(|&wider| wider > 0);
    grows.chain([Law::Sums]).chain(widening.map(Law::Widens)).chain(shrinks)
}

fn obeys(terms: &[i128], law: Law) -> bool {
    let pairs = |fits: &dyn Fn(i128, i128) -> bool| terms.windows(2).all(|pair| fits(pair[0], pair[1]));
    match law {
        Law::Grows { factor, plus } => pairs(&|a, b| b == i128::from(factor) * a + i128::from(plus)),
        Law::Shrinks { less, divisor } => {
            pairs(&|a, b| a == (b - i128::from(less)).div_euclid(divisor.into()))
        }
        Law::Sums => terms.windows(3).all(|three| three[2] == three[0] + three[1]),
        Law::Widens(wider) => {
            terms.len() > 4
                && terms.windows(3).all(|three| three[2] - 2 * three[1] + three[0] == wider.into())
        }
    }
}
