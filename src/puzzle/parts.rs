//! A puzzle's rules as a grammar. A part stands for the expressions of one kind on one group of the
//! numbers, so the search needs to know nothing of `in order`, `some of` or `no brackets`.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Operations, Puzzle};
use crate::syntax::tree::Operation::*;

pub type PartId = usize;

/// Some of the numbers: as given if their order matters, else from largest to smallest.
type Group = SmallVec<[u64; 8]>;

#[derive(Default)]
pub struct Part {
    pub numbers: Group,
    /// Whether the numbers may be written as one numeral.
    pub numerals: bool,
    /// Parts on the same numbers whose expressions are this part's too.
    pub includes: Vec<Include>,
    pub splits: Vec<Split>,
    /// These may follow any of the above, and each other.
    pub unary: Operations,
}

#[derive(Clone, Copy)]
pub struct Include {
    pub part: PartId,
    pub negated: bool,
}

#[derive(Clone, Copy)]
pub struct Split {
    pub left: PartId,
    pub right: PartId,
    pub operations: Operations,
}

/// Every part comes after those that it is made of.
pub struct Grammar {
    pub parts: Vec<Part>,
    /// Runs of parts on equally many numbers, none of which is made of another.
    pub waves: Vec<Range<PartId>>,
    /// The parts whose expressions are answers, fewest numbers first.
    pub answers: Vec<PartId>,
}

/// The kinds of expression, each made only of itself and those before it.
#[derive(Clone, Copy)]
enum Kind {
    Roots,
    /// Also the other signs that follow a number: `!!` and `%`.
    Factorials,
    Powers,
    Products,
    Sums,
    /// With brackets, one kind serves.
    Any,
}

impl Grammar {
    pub fn of(puzzle: &Puzzle) -> Grammar {
        let kinds: &[Kind] = match puzzle.no_brackets {
            true => &[Kind::Roots, Kind::Factorials, Kind::Powers, Kind::Products, Kind::Sums],
            false => &[Kind::Any],
        };
        let groups = groups(puzzle);
        let mut grammar = Grammar { parts: Vec::new(), waves: Vec::new(), answers: Vec::new() };
        // The parts of each group, one for each kind.
        let mut ids = vec![SmallVec::<[PartId; 5]>::new(); groups.len()];
        for size in 1..=puzzle.numbers.len() {
            let alike = groups.iter().enumerate().filter(|(_, group)| group.len() == size);
            let alike: Vec<_> = alike.map(|(at, group)| (at, halves(puzzle, group, &groups))).collect();
            for &kind in kinds {
                let first = grammar.parts.len();
                for (at, halves) in &alike {
                    let halves = halves.iter().map(|half| (&ids[half.0][..], &ids[half.1][..], half.2));
                    let part = part(puzzle, kind, &ids[*at], halves);
                    ids[*at].push(grammar.parts.len());
                    grammar.parts.push(Part { numbers: groups[*at].clone(), ..part });
                }
                grammar.waves.push(first..grammar.parts.len());
            }
            if puzzle.some || size == puzzle.numbers.len() {
                grammar.answers.extend(alike.iter().filter_map(|(at, _)| ids[*at].last()));
            }
        }
        grammar
    }
}

/// `own` and the halves hold parts by kind. A mirrored half is also there the other way round.
fn part<'a>(
    puzzle: &Puzzle,
    kind: Kind,
    own: &[PartId],
    halves: impl Iterator<Item = (&'a [PartId], &'a [PartId], bool)>,
) -> Part {
    let allowed = |operations: &[_]| puzzle.allowed.among(Operations::of(operations));
    let include = |kind: Kind, negated| Include { part: own[kind as usize], negated };
    let (after, powers) = (allowed(&[Factorial, DoubleFactorial, Percent]), allowed(&[Power, ZeroPower]));
    let mut part = Part::default();
    // The kinds of the two operands, and the signs between them.
    let mut joints = Vec::new();
    let mut joint = |left: Kind, right: Kind, signs| joints.push((left as usize, right as usize, signs));
    match kind {
        Kind::Roots => (part.numerals, part.unary) = (true, allowed(&[Sqrt])),
        Kind::Factorials => (part.numerals, part.unary) = (after.count() > 0, after),
        Kind::Powers => {
            part.includes = vec![include(Kind::Roots, false), include(Kind::Factorials, false)];
            joint(Kind::Roots, kind, powers);
            if after.count() > 0 {
                joint(Kind::Factorials, kind, powers);
            }
        }
        Kind::Products => {
            part.includes = vec![include(Kind::Powers, false)];
            joint(kind, Kind::Powers, allowed(&[Multiply, Divide]));
        }
        Kind::Sums => {
            part.includes = vec![include(Kind::Products, false)];
            if puzzle.allowed.has(Negate) && puzzle.whole_steps.is_none() {
                part.includes.push(include(Kind::Products, true));
            }
            joint(kind, Kind::Products, allowed(&[Add, Subtract]));
        }
        Kind::Any => {
            (part.numerals, part.unary) = (true, puzzle.allowed.among(Operations::UNARY));
            joints.push((0, 0, allowed(&[Add, Subtract, Multiply, Divide, Power, ZeroPower])));
        }
    }
    let one_way = Operations::of(&[Subtract, Divide, Power]);
    for (lefts, rights, mirrored) in halves {
        for &(left, right, signs) in &joints {
            let operations = if mirrored && !puzzle.no_brackets { signs.among(one_way) } else { signs };
            if operations.count() > 0 {
                part.splits.push(Split { left: lefts[left], right: rights[right], operations });
            }
        }
    }
    part
}

/// Every group that an expression, or a piece of one, can use.
fn groups(puzzle: &Puzzle) -> IndexSet<Group, FxBuildHasher> {
    let mut numbers = puzzle.numbers.clone();
    if !puzzle.in_order {
        numbers.sort_unstable_by(|a, b| b.cmp(a));
    }
    let count = numbers.len();
    if puzzle.in_order && !puzzle.some {
        return (1..=count).flat_map(|size| numbers.windows(size)).map(Group::from).collect();
    }
    (1..1 << count).map(|mask| chosen(&numbers, mask)).collect()
}

fn chosen(numbers: &[u64], mask: u32) -> Group {
    numbers.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1).map(|(_, &number)| number).collect()
}

/// The ways to cut a group in two, longest left half first, and whether each mirrors an earlier one.
fn halves(
    puzzle: &Puzzle,
    group: &Group,
    groups: &IndexSet<Group, FxBuildHasher>,
) -> Vec<(usize, usize, bool)> {
    let all = (1 << group.len()) - 1;
    let masks: Vec<u32> = if puzzle.in_order {
        (1..group.len()).map(|size| (1 << size) - 1).collect()
    } else {
        // Of equal numbers, the left half takes the first ones.
        let repeats =
            (1..group.len()).filter(|&at| group[at] == group[at - 1]).fold(0, |set, at| set | 1 << at);
        (1..all).filter(|mask| mask & repeats & !(mask << 1) == 0).collect()
    };
    let half = |mask: u32| {
        let (left, right) = (chosen(group, mask), chosen(group, all & !mask));
        let mirrored = !puzzle.in_order && (left.len(), &left) < (right.len(), &right);
        Some((groups.get_index_of(&left)?, groups.get_index_of(&right)?, mirrored))
    };
    let mut halves: Vec<_> = masks.into_iter().filter_map(half).collect();
    halves.sort_by_key(|&(_, right, _)| groups[right].len());
    halves
}
