//! Joins simple conditions with `and` and `or`. They are chosen on a sample, which grows by each case that refutes them.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Case, Vocabulary};
use crate::budget::{Meter, Stop};
use crate::explain::formula::{Band, Condition, Measure, Pattern};
use crate::syntax::tree::Comparison;

/// A bit for each case of the sample.
type Bits = u128;
/// The first sample has up to this many cases of each kind.
const HALF_SAMPLE: usize = 40;
const ROUNDS: usize = 4;
const LARGEST_MODULUS: i64 = 12;
/// Only the lightest atoms are tried in pairs.
const PAIRED: usize = 500;
const MOST_TERMS: usize = 3;
const MOST_EXCEPTIONS: usize = 3;
const HEAVIEST: u32 = 28;

/// Marked and unmarked cases, from all over.
pub fn sample<'a>(cases: &[Case<'a>]) -> Vec<Case<'a>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut kind = |holds| {
        let mut all: Vec<Case> = cases.iter().filter(|case| case.holds == holds).copied().collect();
        let mut pick = || (!all.is_empty()).then(|| all.swap_remove(random.u32(..all.len() as u32) as usize));
        (0..HALF_SAMPLE).map_while(|_| pick()).collect::<Vec<_>>()
    };
    [kind(true), kind(false)].concat()
}

pub fn fits(condition: &Condition, cases: &[Case]) -> bool {
    cases.iter().all(|case| condition.holds(case.view) == Some(case.holds))
}

/// A condition no heavier than `heaviest`.
pub fn combine(
    cases: &[Case],
    vocabulary: &Vocabulary,
    heaviest: u32,
    meter: &mut Meter,
) -> Result<Option<Condition>, Stop> {
    let mut sample = sample(cases);
    let measures: Vec<Measure> = vocabulary.measures();
    for _ in 0..ROUNDS {
        let atoms = atoms(&sample, &measures, vocabulary, meter)?;
        let (mut found, mut refuting) = (Vec::new(), Vec::<Case>::new());
        for wanted in [true, false] {
            let Some(cover) = cover(&sample, &atoms, wanted, vocabulary.exceptions.is_some(), meter)? else {
                continue;
            };
            meter.tick(u64::from(cover.weight()) * cases.len() as u64 / 2)?;
            let is_misfit = |case: &&Case| cover.holds(case.view) != Some(case.holds == wanted);
            let misfits: Vec<Case> = cases.iter().filter(is_misfit).copied().collect();
            match excepting(cover, &misfits, wanted, vocabulary) {
                Some(whole) => found.extend(if wanted { Some(whole) } else { whole.negated() }),
                None => refuting.extend(misfits.iter().step_by(misfits.len().div_ceil(6))),
            }
        }
        found.retain(|condition| condition.weight() <= HEAVIEST.min(heaviest));
        if !found.is_empty() || refuting.is_empty() {
            return Ok(found.into_iter().min_by_key(Condition::weight));
        }
        sample.extend(refuting);
    }
    Ok(None)
}

/// The cover, with the few cases that it misses listed after it.
fn excepting(cover: Condition, misfits: &[Case], wanted: bool, vocabulary: &Vocabulary) -> Option<Condition> {
    if misfits.is_empty() {
        return Some(cover);
    }
    let ordered = vocabulary.exceptions?;
    let listed = misfits.iter().map(|case| {
        let mut piles = case.view.piles.to_vec();
        if !ordered {
            piles.sort_unstable();
        }
        Condition::Piles { piles, ordered, equal: true }
    });
    let are_missed = misfits.len() <= MOST_EXCEPTIONS && misfits.iter().all(|case| case.holds == wanted);
    are_missed.then(|| Condition::any([cover].into_iter().chain(listed)))
}

fn bits(truths: impl Iterator<Item = bool>) -> Bits {
    truths.enumerate().fold(0, |bits, (place, truth)| bits | Bits::from(truth) << place)
}

/// The lightest simple condition for each way of parting the sample, lightest first.
fn atoms(
    sample: &[Case],
    measures: &[Measure],
    vocabulary: &Vocabulary,
    meter: &mut Meter,
) -> Result<Vec<(Bits, Condition)>, Stop> {
    let everything = bits(sample.iter().map(|_| true));
    let mut atoms = IndexMap::<Bits, Condition, FxBuildHasher>::default();
    let mut add = |truths: Bits, atom: Condition| {
        for (truths, atom) in
            atom.negated().map(|not| (everything ^ truths, not)).into_iter().chain([(truths, atom)])
        {
            if atoms.get(&truths).is_none_or(|known| atom.weight() < known.weight()) {
                atoms.insert(truths, atom);
            }
        }
    };
    for atom in vocabulary.comparisons() {
        add(bits(sample.iter().map(|case| atom.holds(case.view) == Some(true))), atom);
    }
    for measure in measures {
        let Some(values) = sample.iter().map(|case| measure.of(case.view)).collect::<Option<Vec<i64>>>()
        else {
            continue;
        };
        meter.tick(200 * values.len() as u64)?;
        for modulus in 2..=LARGEST_MODULUS {
            let mut classes = vec![0; modulus as usize];
            for (place, value) in values.iter().enumerate() {
                classes[value.rem_euclid(modulus) as usize] |= 1 << place;
            }
            for (truths, residue) in classes.into_iter().zip(0..) {
                add(
                    truths,
                    Condition::Along(measure.clone(), Pattern::of(Band::endless(modulus, vec![residue]))),
                );
            }
        }
        let mut bounds = values.clone();
        bounds.sort_unstable_by_key(|bound| (bound.unsigned_abs(), *bound));
        bounds.dedup();
        for bound in bounds {
            let compared = |sign| Condition::Compare(measure.clone(), sign, Measure::Number(bound));
            add(bits(values.iter().map(|&value| value == bound)), compared(Comparison::Equal));
            add(bits(values.iter().map(|&value| value <= bound)), compared(Comparison::AtMost));
        }
    }
    let mut atoms: Vec<_> =
        atoms.into_iter().filter(|(truths, _)| ![0, everything].contains(truths)).collect();
    atoms.sort_by_cached_key(|(_, atom)| atom.weight());
    Ok(atoms)
}

/// Alternatives of one or two atoms each, which hold only in the `wanted` cases, and in all but a few of them.
fn cover(
    sample: &[Case],
    atoms: &[(Bits, Condition)],
    wanted: bool,
    may_miss: bool,
    meter: &mut Meter,
) -> Result<Option<Condition>, Stop> {
    let mut left = bits(sample.iter().map(|case| case.holds == wanted));
    let forbidden = !left;
    let weights: Vec<u32> = atoms.iter().map(|(_, atom)| atom.weight()).collect();
    let paired = atoms.len().min(PAIRED);
    let pairs = (0..paired).flat_map(|a| (a + 1..paired).map(move |b| (a, b)));
    let term = |(a, b): (usize, usize)| {
        (atoms[a].0 & atoms[b].0, weights[a] + if a == b { 0 } else { weights[b] + 1 }, a, b)
    };
    let terms = (0..atoms.len()).map(|a| (a, a)).chain(pairs).map(term);
    let terms: Vec<_> = terms.filter(|(truths, ..)| truths & forbidden == 0 && *truths != 0).collect();
    meter.tick((paired * paired / 2 + MOST_TERMS * terms.len()) as u64)?;
    let mut chosen = Vec::new();
    while left != 0 && chosen.len() < MOST_TERMS {
        let gain = |truths: Bits| (truths & left).count_ones();
        let worth =
            |&&(truths, weight, ..): &&(Bits, u32, usize, usize)| 1000 * gain(truths).pow(2) / (weight + 4);
        let Some(&(truths, _, a, b)) = terms.iter().rev().max_by_key(worth).filter(|best| gain(best.0) > 1)
        else {
            break;
        };
        left &= !truths;
        chosen.push(Condition::all(
            [a].into_iter().chain((a != b).then_some(b)).map(|atom| atoms[atom].1.clone()),
        ));
    }
    let missed = if may_miss { MOST_EXCEPTIONS } else { 0 };
    Ok((!chosen.is_empty() && left.count_ones() as usize <= missed).then(|| Condition::any(chosen)))
}
