//! Every method against plain retrograde analysis on random games, and against theory on large ones.

mod arrays;
mod boards;
mod forms;
mod lines;
mod naive;
mod proofs;
mod theorems;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::MethodName;
use super::{Approach, Outcome, Solver};
use crate::budget::Budget;
use crate::compile::compile;
use crate::game::{Game, Walk};
use crate::rules::{Evaluator, Position};
use crate::source::Source;
use crate::syntax::parse_file;

pub fn load(text: &str, approach: Approach) -> (Solver, Position) {
    let budget = Budget::default();
    let program = compile(&parse_file(&Source::new("test.game", text)), &[], &budget);
    let program = program.unwrap_or_else(|failure| panic!("{text}\n{failure:?}"));
    let start = program.start(None, program.constants(), &mut Evaluator::new(&budget)).unwrap();
    let game = Game::new(program.lower(program.constants(), &budget).unwrap(), &budget).unwrap();
    (Solver::new(game, approach, &budget), start)
}

/// The start first.
fn reachable(game: &Game, start: &Position) -> Vec<Position> {
    let (mut walk, mut positions) = (Walk::from(game, start, &Budget::default()).unwrap(), Vec::new());
    while let Some(visit) = walk.next().unwrap() {
        positions.push(visit.position.clone());
    }
    positions[0] = start.clone();
    positions
}

/// Compares every reachable position with plain retrograde analysis, and gives the methods that valued the start.
fn agrees_everywhere(text: &str, approach: Approach) -> BTreeSet<MethodName> {
    let budget = Budget::default().trial(200_000_000);
    let (solver, start) = load(text, approach);
    solver.full_value(&start, &budget).expect(text);
    let methods = solver.effort().methods;
    // Both use one game, as the counts of used moves are numbered in the order of meeting.
    let mut general = super::general::General::new(&solver.game, Approach::Retrograde, &budget);
    for position in reachable(&solver.game, &start) {
        let expected = match solver.verdict(&position, &budget).unwrap() {
            Some(verdict) => super::value::Rank::ended(verdict),
            None => general.rank(&solver, &position, &budget).unwrap(),
        };
        assert_eq!(
            solver.full_value(&position, &budget).unwrap(),
            expected.into(),
            "{text}\nat {position:?}"
        );
    }
    methods
}

/// Runs seeded cases, of which at least this many in a hundred must say that they met what they are for.
fn cases(count: u64, percent: u64, case: impl Fn(&mut Rng) -> bool) {
    let met = (0..count).filter(|&seed| case(&mut Rng::with_seed(seed))).count() as u64;
    assert!(100 * met >= percent * count, "only {met} of {count} cases used the method");
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// One to three of the lines.
fn some_of(rng: &mut Rng, lines: &[&str]) -> String {
    let lines: BTreeSet<&str> = (0..rng.usize(1..=3)).map(|_| pick(rng, lines)).collect();
    lines.into_iter().collect::<Vec<_>>().join("\n")
}

/// Puts a random number from 1 to `most` in place of each `?`.
fn fill(rng: &mut Rng, text: &str, most: i64) -> String {
    text.chars().map(|sign| if sign == '?' { rng.i64(1..=most).to_string() } else { sign.into() }).collect()
}

fn ending(rng: &mut Rng) -> &'static str {
    pick(rng, &["last move wins", "last move loses"])
}
