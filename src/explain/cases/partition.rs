//! Splits the positions into cases, by what a rule looks at.

use num_integer::Integer;

use crate::explain::formula::{Aggregate, Band, Condition, Measure, Pattern};
use crate::rules::{Fold, Function, Input, Op, Term};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison};

/// No proof has more cases than this, even before the empty ones are dropped.
const MOST_CASES: usize = 150;

/// Conditions of which every position meets exactly one.
pub type Split = Vec<Condition>;

/// `None` if the rule has a part that no few cases decide.
pub fn splits(rule: &Condition, piles: &[&Measure]) -> Option<Vec<Split>> {
    Some(match rule {
        Condition::Along(Measure::OfPiles(Aggregate::Gcd | Aggregate::Product), _) => {
            piles.iter().map(|pile| by_remainder(pile, modulus(rule).min(MOST_CASES as i64))).collect()
        }
        Condition::Along(Measure::OfPiles(Aggregate::Odd), _)
        | Condition::Compare(Measure::OfPiles(Aggregate::Odd), ..) => {
            piles.iter().map(|pile| by_remainder(pile, 2)).collect()
        }
        Condition::Along(measure, pattern) => vec![along(measure, pattern)?],
        Condition::Compare(
            a,
            Comparison::Equal | Comparison::Unequal,
            b @ (Measure::Number(_) | Measure::OfPiles(_)),
        ) => {
            vec![
                [Comparison::Equal, Comparison::Unequal]
                    .map(|sign| Condition::Compare(a.clone(), sign, b.clone()))
                    .into(),
            ]
        }
        Condition::Compare(a, _, b) => vec![by_order(a, b)],
        Condition::All(parts) | Condition::Any(parts) => {
            parts.iter().map(|part| splits(part, piles)).collect::<Option<Vec<_>>>()?.concat()
        }
        _ => return None,
    })
}

pub fn by_order(a: &Measure, b: &Measure) -> Split {
    let signs = [Comparison::Equal, Comparison::Less, Comparison::Greater];
    signs.map(|sign| Condition::Compare(a.clone(), sign, b.clone())).into()
}

pub fn by_remainder(measure: &Measure, modulus: i64) -> Split {
    (0..modulus)
        .map(|residue| Condition::Along(measure.clone(), Pattern::of(Band::endless(modulus, vec![residue]))))
        .collect()
}

/// The modulus after which all the bands of a rule repeat.
pub fn modulus(rule: &Condition) -> i64 {
    match rule {
        Condition::Along(_, pattern) => {
            pattern.bands.iter().fold(1, |all, band| band.modulus.min(1000).lcm(&all))
        }
        Condition::All(parts) | Condition::Any(parts) => {
            parts.iter().fold(1, |all, part| modulus(part).min(1000).lcm(&all))
        }
        _ => 1,
    }
}

/// By the stretch between two ends of bands, and by the remainder.
fn along(measure: &Measure, pattern: &Pattern) -> Option<Split> {
    let modulus = Some(modulus(&Condition::Along(measure.clone(), pattern.clone())))
        .filter(|&all| all <= MOST_CASES as i64)?;
    let ends = pattern.bands.iter().flat_map(|band| [band.low, band.high.map(|high| high.saturating_add(1))]);
    let mut cuts: Vec<i64> =
        ends.flatten().chain(pattern.loose.iter().flat_map(|&one| [one, one.saturating_add(1)])).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let lows = [None].into_iter().chain(cuts.iter().copied().map(Some));
    let highs = cuts.iter().map(|cut| Some(cut - 1)).chain([None]);
    let patterns = lows.zip(highs).flat_map(|(low, high)| {
        let is_round = |band: &&Band| {
            band.low <= low && band.high.is_none_or(|end| high.is_some_and(|high| high <= end))
        };
        let own = pattern.bands.iter().filter(is_round).map(|band| band.modulus).reduce(|a, b| a.lcm(&b));
        let (modulus, length) = (own.unwrap_or(modulus), low.zip(high).map(|(low, high)| high.abs_diff(low)));
        match low.zip(high).filter(|_| length < Some(modulus as u64)) {
            Some((low, high)) => {
                Vec::from_iter((low..=high).map(|only| Pattern { bands: Vec::new(), loose: vec![only] }))
            }
            None => (0..modulus)
                .map(|residue| Pattern::of(Band { low, high, modulus, residues: vec![residue] }))
                .collect(),
        }
    });
    Some(patterns.map(|pattern| Condition::Along(measure.clone(), pattern)).collect())
}

/// Every way to take one condition from each split.
pub fn cases(splits: &[Split]) -> Option<Vec<Condition>> {
    let mut cases = vec![Vec::new()];
    for (place, split) in splits.iter().enumerate().filter(|(place, split)| !splits[..*place].contains(split))
    {
        let longer = |case: &Vec<Condition>| {
            Vec::from_iter(split.iter().map(|part| [&case[..], std::slice::from_ref(part)].concat()))
        };
        cases = Some(cases.iter().flat_map(longer).collect::<Vec<_>>())
            .filter(|cases| cases.len() <= MOST_CASES && place < 8)?;
    }
    Some(cases.into_iter().map(Condition::all).collect())
}

/// Of a condition that `cases` has made.
pub fn condition_term(condition: &Condition, span: &Span) -> Option<Term> {
    let compared = |a: Term, sign, b: Term| Term::apply(Op::Compare(sign), [a, b], span);
    let parts = match condition {
        Condition::Compare(a, sign, b) => vec![compared(term(a, span)?, *sign, term(b, span)?)],
        Condition::All(parts) => {
            parts.iter().map(|part| condition_term(part, span)).collect::<Option<_>>()?
        }
        Condition::Along(measure, Pattern { bands, loose }) => {
            match (&bands[..], &loose[..], term(measure, span)?) {
                ([], &[only], number) => vec![compared(number, Comparison::Equal, Term::Number(only))],
                ([Band { low, high, modulus, residues }], [], number) => {
                    let remainder = Term::apply(
                        Op::Arithmetic(Arithmetic::Mod),
                        [number.clone(), Term::Number(*modulus)],
                        span,
                    );
                    let ends = [(low, Comparison::AtLeast), (high, Comparison::AtMost)].into_iter();
                    let ends = ends.filter_map(|(end, sign)| {
                        Some(compared(number.clone(), sign, Term::Number((*end)?)))
                    });
                    ends.chain([compared(remainder, Comparison::Equal, Term::Number(residues[0]))]).collect()
                }
                _ => return None,
            }
        }
        _ => return None,
    };
    parts.into_iter().reduce(|a, b| Term::apply(Op::And, [a, b], span))
}

pub fn term(measure: &Measure, span: &Span) -> Option<Term> {
    let of_piles = |fold| Term::apply(Op::Fold(fold), [Term::Read(Input::Piles)], span);
    let apply = |sign, [a, b]: &[Measure; 2]| {
        Some(Term::apply(Op::Arithmetic(sign), [term(a, span)?, term(b, span)?], span))
    };
    Some(match measure {
        Measure::Number(number) => Term::Number(*number),
        Measure::Total => Term::Read(Input::Total),
        Measure::Pile(index, _) => Term::Read(Input::Pile(*index)),
        Measure::Var(index, _) => Term::Read(Input::Var(*index)),
        Measure::Player => Term::Read(Input::Player),
        Measure::OfPiles(Aggregate::Min) => of_piles(Fold::Min),
        Measure::OfPiles(Aggregate::Max) => of_piles(Fold::Max),
        Measure::Gap(ends) => {
            Term::apply(Op::Function(Function::Abs), [apply(Arithmetic::Subtract, ends)?], span)
        }
        Measure::Apply(sign, sides) => apply(*sign, sides)?,
        _ => return None,
    })
}
