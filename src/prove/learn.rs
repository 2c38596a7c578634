//! Learns an automaton for the losing positions from a table, and then proves it.
//!
//! Two prefixes become one state when no digits that the table has room for can tell them apart (the method of
//! Trakhtenbrot and Barzdin). The table grows until what it suggests can be proved.

use rustc_hash::FxHashMap;

use super::assignment::Assignment;
use super::automaton::{Automaton, Numeration, Prefix};
use super::projection::Projection;
use super::prover::{LosingSet, Prover};
use super::region::Extent;
use super::table::OutcomeTable;
use super::{Halt, Obstacle, Provable};
use crate::budget::Budget;

/// The sizes of the tables, as powers of 2.
const TABLE_BITS: std::ops::RangeInclusive<u32> = 5..=19;
const MOST_STATES: usize = 3_000;
/// So many positions beyond the table are tried before a proof is.
const SPOT_CHECKS: usize = 60;

impl Prover {
    pub(super) fn learn(&self, narrowest: Extent, budget: &Budget) -> Provable<LosingSet> {
        let region = self.finite_play(narrowest, budget)?;
        let (projections, mut table) =
            (Projection::all(&self.arena), OutcomeTable::new(&self.arena, &region.formula, budget));
        let mut refused = Vec::new();
        for bits in TABLE_BITS {
            for (projection, numeration) in projections.iter().flat_map(|projection| {
                [(projection, Numeration::Binary), (projection, Numeration::Fibonacci)]
            }) {
                let Some(cube) = Cube::within(bits, projection.tracks.len(), numeration) else { continue };
                let Some(seen) = cube.merged(&cube.outcomes(projection, &mut table)?, projection, budget)?
                else {
                    continue;
                };
                let guess = projection.positions(&seen, budget)?;
                if refused.contains(&guess)
                    || !self.survives_spot_checks(&guess, (&cube, projection), &mut table)?
                {
                    continue;
                }
                match Halt::unless_stopped(self.prove_set(&guess, narrowest, budget))? {
                    Ok(solution) => return Ok(solution),
                    Err(_) => refused.push(guess),
                }
            }
        }
        Err(Obstacle::NoRule.into())
    }

    /// Trying to prove a wrong automaton can take far longer than proving a right one.
    fn survives_spot_checks(
        &self,
        guess: &Automaton,
        (cube, projection): (&Cube, &Projection),
        table: &mut OutcomeTable,
    ) -> Provable<bool> {
        let (mut random, mut values, tracks) =
            (fastrand::Rng::with_seed(1), Assignment::default(), self.arena.tracks());
        let mut says_lost = |position: &[i128]| {
            tracks.iter().zip(position).for_each(|(&track, &number)| values.set(track, number));
            match values.holds(&self.arena.ended) {
                true => values.holds(&self.arena.ended_lost),
                false => guess.contains(|track| values.get(track)),
            }
        };
        for _ in 0..SPOT_CHECKS {
            let side = 3 * cube.sides[cube.digits()] as u64;
            let numbers: Vec<i128> = projection.tracks.iter().map(|_| random.u64(..side).into()).collect();
            let position = projection.example(&numbers, &mut Assignment::default());
            if table.has(&position)
                && table.one_move_ahead(&position, &mut says_lost)?.is_lost != says_lost(&position)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// All the tuples whose numbers have at most so many digits. The first number changes fastest.
struct Cube {
    numeration: Numeration,
    dimensions: usize,
    /// For each count of digits from 0, how many numbers have no more.
    sides: Vec<usize>,
    /// For each number, the numbers that a 0 and a 1 after it make.
    longer: Vec<[Option<usize>; 2]>,
}

impl Cube {
    /// The one that has just come within this size, if any has.
    fn within(bits: u32, dimensions: usize, numeration: Numeration) -> Option<Cube> {
        let size = |side: usize| side.checked_pow(dimensions as u32).unwrap_or(usize::MAX);
        let sides = numeration.places().map(|side| side as usize).take(TABLE_BITS.count() * 2);
        let sides: Vec<usize> = sides.take_while(|&side| size(side) <= 1 << bits).collect();
        let &[_, _, .., before, last] = &sides[..] else { return None };
        let longer = |number: usize| {
            let word = numeration.word(&[number as i128]);
            let prefix =
                word.iter().fold(Prefix::default(), |prefix, &digit| numeration.push(prefix, digit as i128));
            let barred = word.last().map_or(0, |&digit| numeration.barred_after(digit));
            [0, 1].map(|digit| {
                (digit & barred == 0).then(|| numeration.push(prefix, digit as i128).value as usize)
            })
        };
        let is_new = size(last) > 1 << (bits - 1);
        is_new.then(|| Cube { numeration, dimensions, longer: (0..before).map(longer).collect(), sides })
    }

    fn digits(&self) -> usize {
        self.sides.len() - 1
    }

    fn tuples(&self, digits: usize) -> impl Iterator<Item = Vec<usize>> {
        let (side, dimensions) = (self.sides[digits], self.dimensions as u32);
        (0..side.pow(dimensions))
            .map(move |place| (0..dimensions).map(|axis| place / side.pow(axis) % side).collect())
    }

    fn place(&self, tuple: &[usize], digits: usize) -> usize {
        tuple.iter().rfold(0, |place, number| place * self.sides[digits] + number)
    }

    fn followed_by(&self, tuple: &[usize], letter: usize) -> Option<Vec<usize>> {
        tuple.iter().enumerate().map(|(bit, &number)| self.longer[number][letter >> bit & 1]).collect()
    }

    fn outcomes(&self, projection: &Projection, table: &mut OutcomeTable) -> Provable<Vec<bool>> {
        let mut values = Assignment::default();
        let is_lost = |tuple: Vec<usize>| {
            let position = projection
                .example(&Vec::from_iter(tuple.into_iter().map(|number| number as i128)), &mut values);
            Ok(table.has(&position) && table.is_lost(&position)?)
        };
        self.tuples(self.digits()).map(is_lost).collect()
    }

    /// For each count of digits, a number for each tuple that has no more. Two get the same number if no digits that
    /// still fit in the cube tell them apart, and 0 if no such digits make a lost position.
    fn futures(&self, lost: &[bool], budget: &Budget) -> Provable<Vec<Vec<u32>>> {
        let letters = 1 << self.dimensions;
        let mut futures = vec![Vec::new(); self.sides.len()];
        futures[self.digits()] = lost.iter().map(|&lost| lost.into()).collect();
        for digits in (0..self.digits()).rev() {
            budget.spend(30 * futures[digits + 1].len() as u64)?;
            let mut numbers = FxHashMap::from_iter([(vec![0; letters + 1], 0)]);
            let number = |tuple: Vec<usize>| {
                let after = |letter| {
                    self.followed_by(&tuple, letter)
                        .map_or(0, |next| futures[digits + 1][self.place(&next, digits + 1)])
                };
                let now = lost[self.place(&tuple, self.digits())].into();
                let unused = numbers.len() as u32;
                *numbers.entry((0..letters).map(after).chain([now]).collect()).or_insert(unused)
            };
            futures[digits] = self.tuples(digits).map(number).collect();
        }
        Ok(futures)
    }

    /// `None` if new states keep appearing up to the edge of the cube.
    fn merged(&self, lost: &[bool], projection: &Projection, budget: &Budget) -> Provable<Option<Automaton>> {
        let futures = self.futures(lost, budget)?;
        // Each state is the first tuple that was met with its future, and how many digits that has.
        let (mut states, mut transitions) =
            (vec![(vec![0; self.dimensions], 0)], Vec::<Vec<Option<usize>>>::new());
        while let Some((tuple, digits)) = states.get(transitions.len()).cloned() {
            if digits + 1 >= self.digits() || states.len() > MOST_STATES {
                return Ok(None);
            }
            budget.spend((states.len() << self.dimensions) as u64)?;
            let future = |tuple: &[usize]| futures[digits + 1][self.place(tuple, digits + 1)];
            let mut state_of = |next: Vec<usize>| {
                let wanted = future(&next);
                states.iter().position(|(known, _)| future(known) == wanted).unwrap_or_else(|| {
                    states.push((next, digits + 1));
                    states.len() - 1
                })
            };
            transitions.push(
                (0..1 << self.dimensions)
                    .map(|letter| self.followed_by(&tuple, letter).map(&mut state_of))
                    .collect(),
            );
        }
        let step = |&state: &usize, letter: usize| Ok(transitions[state][letter]);
        let accepts = |&state: &usize| lost[self.place(&states[state].0, self.digits())];
        Automaton::explore((self.numeration, projection.tracks.clone()), 0, step, accepts, budget).map(Some)
    }
}
