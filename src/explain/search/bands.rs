//! Covers the marked numbers with the fewest and simplest periodic bands: a shortest path over them, from the left.

use std::collections::{BTreeMap, BTreeSet};

use super::Point;
use crate::budget::{Meter, Stop};
use crate::explain::formula::{Band, Pattern};

const LONGEST_PERIOD: i64 = 64;
const MOST_RESIDUES: usize = 16;
const MOST_BANDS: usize = 5;
/// The numbers that a rule may simply list.
const MOST_LOOSE: usize = 3;

/// A band, and the place of the last marked point in it.
#[derive(Clone)]
struct Cover {
    band: Band,
    last: usize,
}

/// The lightest pattern that holds at exactly the marked points, which are in ascending order. Bands that may
/// `overlap` need fewer ends, but are harder to follow.
pub fn bands(points: &[Point], overlap: bool, meter: &mut Meter) -> Result<Option<Pattern>, Stop> {
    let next_mark = |from: usize| (from..points.len()).find(|&at| points[at].1).unwrap_or(points.len());
    // By weight, then the first marked point that is not covered, then the loose numbers used.
    let mut waiting = BTreeMap::from([((0, next_mark(0), 0), Pattern::default())]);
    let mut settled = BTreeSet::new();
    while let Some(((_, at, loose), pattern)) = waiting.pop_first() {
        if at == points.len() {
            return Ok(Some(pattern));
        }
        if !settled.insert((at, loose)) {
            continue;
        }
        let mut go_on = |pattern: Pattern, last: usize| {
            waiting.entry((pattern.weight(), next_mark(last + 1), pattern.loose.len())).or_insert(pattern);
        };
        if loose < MOST_LOOSE {
            let mut longer = pattern.clone();
            longer.loose.push(points[at].0);
            go_on(longer, at);
        }
        let mut furthest = at;
        for modulus in (1..=LONGEST_PERIOD).filter(|_| pattern.bands.len() < MOST_BANDS) {
            if let Some(Cover { band, last }) = stretch(points, at, modulus, meter)?
                && last > furthest
            {
                furthest = last;
                let mut longer = pattern.clone();
                let may_open = [pattern.bands.is_empty(), next_mark(last + 1) == points.len()];
                longer.bands.push(opened(
                    band,
                    &points[..at],
                    &points[last..],
                    may_open.map(|may| may || overlap),
                ));
                go_on(longer, last);
            }
        }
    }
    Ok(None)
}

/// The longest band with this period that starts at a marked point, if it is seen to repeat.
fn stretch(points: &[Point], first: usize, modulus: i64, meter: &mut Meter) -> Result<Option<Cover>, Stop> {
    let (mut marked, mut unmarked) = (0u64, 0u64);
    let (mut marks, mut found, mut seen) = (0, None, 0);
    for (at, &(number, holds)) in points.iter().enumerate().skip(first) {
        let bit = 1 << number.rem_euclid(modulus);
        seen += 1;
        if bit & if holds { unmarked } else { marked } != 0 {
            break;
        } else if !holds {
            unmarked |= bit;
            continue;
        }
        (marked, marks) = (marked | bit, marks + 1);
        let residues = marked.count_ones() as usize;
        if residues > MOST_RESIDUES {
            break;
        } else if marks >= 2 * residues {
            found = Some((at, marked));
        }
    }
    meter.tick(seen / 2 + 4)?;
    Ok(found.map(|(last, marked)| {
        let residues = (0..modulus).filter(|residue| marked >> residue & 1 == 1).collect();
        Cover {
            band: Band { low: Some(points[first].0), high: Some(points[last].0), modulus, residues },
            last,
        }
    }))
}

/// Without those of its two ends that shut nothing out and that it may lose.
fn opened(band: Band, below: &[Point], above: &[Point], may_open: [bool; 2]) -> Band {
    let is_shut_out = |&(number, holds): &Point| !holds && band.repeats_at(number);
    let low = band.low.filter(|_| !may_open[0] || below.iter().rev().any(is_shut_out));
    let high = band.high.filter(|_| !may_open[1] || above.iter().any(is_shut_out));
    Band { low, high, ..band }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::explain::formula::Measure;

    fn written(last: i64, marked: impl Fn(i64) -> bool) -> Option<String> {
        let points: Vec<Point> = (0..=last).map(|number| (number, marked(number))).collect();
        let pattern = bands(&points, false, &mut Meter::new(&Budget::default())).unwrap();
        pattern.map(|pattern| pattern.written(&Measure::Total))
    }

    #[test]
    fn one_period_needs_no_ends() {
        assert_eq!(written(50, |n| [0, 2].contains(&(n % 7))).unwrap(), "total mod 7 in [0, 2]");
        assert_eq!(written(50, |n| n % 5 != 3).unwrap(), "total mod 5 ≠ 3");
    }

    #[test]
    fn a_change_of_period_starts_a_band() {
        let rule = written(99, |n| n == 70 || if n < 20 { n % 2 == 1 } else { n < 50 && n % 3 == 0 });
        assert_eq!(
            rule.unwrap(),
            "(total ≤ 21 and odd(total)) or (24 ≤ total ≤ 48 and total mod 3 = 0) or total = 70"
        );
    }

    #[test]
    fn scattered_numbers_have_no_pattern() {
        assert_eq!(written(10_000, |n| n.isqrt().pow(2) == n), None);
    }
}
