//! The prover's interface for one game, whose rules have no varied names left in them.

use super::arena::{Arena, SPARE, Transition};
use super::assignment::Assignment;
use super::automaton::Automaton;
use super::formula::{Formula, Number};
use super::graph::Edges;
use super::lower::Lowerer;
use super::prover::{LosingSet, Prover};
use super::region::{Extent, Starts};
use super::{Obstacle, Provable};
use crate::budget::Budget;
use crate::rules::{Position, Rules, Term};

/// What is proved of one game holds at every size, so its region is never cut off at the start.
pub(super) const NARROWEST: Extent = Extent::NotEmptyAndRemainders;

/// Some of the positions that a solution covers. There may be no end to them.
#[derive(Clone)]
pub struct Positions(Automaton);

/// A rule tried on one pile, with its amount or the values of its `for` names.
#[derive(Clone, Debug, PartialEq)]
pub struct Play<T> {
    pub rule: usize,
    pub pile: usize,
    pub values: Vec<T>,
}

impl Prover {
    /// The starts have the same number of piles.
    pub fn of_game(rules: &Rules, starts: &[Position], budget: &Budget) -> Provable<Prover> {
        let piles = starts.first().map_or(0, |start| start.piles.len());
        let arena = Arena::of(rules, piles, (&[], Vec::new()), false, budget)?;
        let starts: Vec<Vec<i128>> = starts.iter().map(|start| arena.numbers_of(start)).collect();
        if starts.iter().flatten().any(|&number| number < 0) {
            return Err(Obstacle::Negatives.into());
        }
        Ok(Prover::new(arena, Starts::Listed(starts)))
    }

    /// Proves that, until the game is over, the player to move loses exactly where the rule holds.
    pub fn rule(&self, rule: &Term, budget: &Budget) -> Provable<LosingSet> {
        self.loosened(rule, self.only_rule(rule, budget)?, budget)
    }

    pub(super) fn only_rule(&self, rule: &Term, budget: &Budget) -> Provable<LosingSet> {
        let mut lowerer = Lowerer::new(&[], self.arena.parts(), budget);
        let solution = self.prove(&lowerer.condition(rule)?, NARROWEST, budget)?;
        let open = solution.open(budget)?.0;
        for fault in &lowerer.faults {
            if open.allows(fault, budget)? {
                return Err(Obstacle::MayFail.into());
            }
        }
        Ok(solution)
    }

    /// Learns the losing positions from small ones, and proves them.
    pub fn learned(&self, budget: &Budget) -> Provable<LosingSet> {
        self.learn(NARROWEST, budget)
    }

    /// Whether the game goes on in only finitely many positions, so that a table is all there is to know.
    pub fn is_finite(&self, budget: &Budget) -> Provable<bool> {
        let region = self.finite_play(NARROWEST, budget)?;
        let open = self.graph(super::Numeration::Binary, budget)?.open.such_that(&region.formula, budget)?;
        for track in self.arena.coordinates().filter(|_| !open.is_empty()) {
            if open.greatest(track, budget)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl LosingSet {
    /// Whether the player to move loses. `None` if the proof does not cover the position.
    pub fn is_lost(&self, position: &Position) -> Option<bool> {
        let numbers =
            Some(self.arena.numbers_of(position)).filter(|_| position.piles.len() == self.arena.piles)?;
        let is_covered =
            numbers.iter().all(|&number| number >= 0) && self.positions.contains(|track| numbers[track]);
        is_covered.then(|| self.losing.contains(|track| numbers[track]))
    }

    /// The winning moves of a position, but no more than `most` for each rule and pile.
    pub fn winning_moves(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
    ) -> Provable<Vec<Play<i64>>> {
        let position = self.arena.numbers_of(position);
        let mut values = Assignment::of(&self.arena.tracks(), position.clone());
        let mut plays = Vec::new();
        for made in &self.arena.moves {
            let order = Vec::from_iter(made.choices.iter().map(|choice| choice.track));
            let mut choices = self.winning_choices(made, &position, budget)?;
            for _ in 0..most {
                let Some(numbers) = choices.first(&order, budget)? else { break };
                order.iter().zip(&numbers).for_each(|(&track, &number)| values.set(track, number));
                let played = made
                    .values
                    .iter()
                    .map(|value| values.number(value).try_into().map_err(|_| Obstacle::TooLarge));
                plays.push(Play {
                    rule: made.rule,
                    pile: made.pile,
                    values: played.collect::<Result<_, _>>()?,
                });
                choices = choices
                    .without(&Automaton::tuple(choices.numeration, &order, &numbers, budget)?, budget)?;
            }
        }
        Ok(plays)
    }

    fn winning_choices(&self, made: &Transition, position: &[i128], budget: &Budget) -> Provable<Automaton> {
        let unquantified = Transition { choices: Vec::new(), ..made.clone() };
        let in_range = Formula::all(made.choices.iter().map(|choice| choice.is_in_range()));
        let edges =
            Edges::of(&unquantified, self.graph.numeration, budget)?.leading_to(&self.losing, budget)?;
        let choices = edges.sources(budget)?.such_that(&in_range, budget)?;
        // All the coordinates at once: each on its own would multiply the states by its length.
        let tracks = self.arena.tracks();
        let here = Automaton::tuple(choices.numeration, &tracks, position, budget)?;
        choices.and(&here, budget)?.for_some(tracks, budget)
    }

    /// Those in which the game is not over.
    pub fn open(&self, budget: &Budget) -> Provable<Positions> {
        self.positions.and(&self.graph.open, budget).map(Positions)
    }

    /// Those in which it is over, and the player to move has lost or else won.
    pub fn finished(&self, lost: bool, budget: &Budget) -> Provable<Positions> {
        let over = self.positions.without(&self.graph.open, budget)?;
        (if lost { over.and(&self.graph.lost, budget) } else { over.without(&self.graph.lost, budget) })
            .map(Positions)
    }

    /// Those of a set in which the player to move loses.
    pub fn lost(&self, among: &Positions, budget: &Budget) -> Provable<Positions> {
        among.0.and(&self.losing, budget).map(Positions)
    }

    /// Those of a set in which a condition holds, and is no error.
    pub fn such_that(&self, among: &Positions, condition: &Term, budget: &Budget) -> Provable<Positions> {
        let mut lowerer = Lowerer::new(&[], self.arena.parts(), budget);
        let condition = lowerer.condition(condition)?;
        among.0.such_that(&condition.and(Formula::any(lowerer.faults).not()), budget).map(Positions)
    }

    /// Those of a set in which a move is legal and wins.
    pub fn won_by(&self, among: &Positions, play: &Play<Term>, budget: &Budget) -> Provable<Positions> {
        self.along(among, play, budget, |edges| edges.leading_to(&self.losing, budget)?.sources(budget))
    }

    /// Where a move leads from a set. Values that the play does not give may be any.
    pub fn after(&self, among: &Positions, play: &Play<Term>, budget: &Budget) -> Provable<Positions> {
        self.along(among, play, budget, |edges| edges.destinations(budget))
    }

    fn along(
        &self,
        among: &Positions,
        play: &Play<Term>,
        budget: &Budget,
        end: impl Fn(Edges) -> Provable<Automaton>,
    ) -> Provable<Positions> {
        let mut lowerer = Lowerer::new(&[], self.arena.parts(), budget);
        let wanted: Vec<Number> =
            play.values.iter().map(|value| lowerer.number(value)).collect::<Provable<_>>()?;
        let mut union = Automaton::constant(self.graph.numeration, false);
        for made in self.arena.moves.iter().filter(|made| (made.rule, made.pile) == (play.rule, play.pile)) {
            let values = made.values.iter().zip(&wanted).map(|(value, wanted)| value.equals(wanted));
            let legal =
                Formula::all(values.chain([made.legal.clone(), Formula::any(lowerer.faults.clone()).not()]));
            let edges = Edges::of(&Transition { legal, ..made.clone() }, self.graph.numeration, budget)?;
            union = union.or(&end(edges.made_in(&among.0, budget)?)?, budget)?;
        }
        Ok(Positions(union))
    }

    /// So many of a set, the smallest totals first.
    pub fn smallest(&self, among: &Positions, most: usize, budget: &Budget) -> Provable<Vec<Position>> {
        let order = Vec::from_iter([SPARE[0]].into_iter().chain(self.arena.coordinates()));
        let (mut left, mut found) =
            (among.0.such_that(&Number::on(SPARE[0]).equals(&self.arena.total()), budget)?, Vec::new());
        while found.len() < most
            && let Some(numbers) = left.first(&order, budget)?
        {
            found.push(self.arena.position_of(&numbers[1..]).ok_or(Obstacle::TooLarge)?);
            left = left.without(&Automaton::tuple(left.numeration, &order, &numbers, budget)?, budget)?;
        }
        Ok(found)
    }
}

impl Positions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn meets(&self, other: &Positions, budget: &Budget) -> Provable<bool> {
        self.0.meets(&other.0, budget)
    }

    pub fn without(&self, other: &Positions, budget: &Budget) -> Provable<Positions> {
        self.0.without(&other.0, budget).map(Positions)
    }

    /// Those that are in just one of the two.
    pub fn differing(&self, other: &Positions, budget: &Budget) -> Provable<Positions> {
        self.0.differing(&other.0, budget).map(Positions)
    }
}
