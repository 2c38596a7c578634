//! An arena's moves and ends as automata, and the test that a set is exactly the losing positions.

use super::Provable;
use super::arena::{Arena, NEXT, Transition};
use super::automaton::{Automaton, Numeration, Track};
use super::formula::{Formula, Number};
use crate::budget::Budget;

pub struct Graph {
    pub numeration: Numeration,
    /// One for each of the arena's moves.
    pub edges: Vec<Edges>,
    /// No rule has ended the game.
    pub live: Automaton,
    /// Nor is the player to move stuck.
    pub open: Automaton,
    /// The game is over, and the player to move has lost.
    pub lost: Automaton,
}

/// Pairs of a position and what a move makes of the coordinates that it can change, which stand `NEXT` further on.
#[derive(Clone)]
pub struct Edges {
    pub pairs: Automaton,
    pub changed: Vec<Track>,
}

impl Edges {
    pub fn of(made: &Transition, numeration: Numeration, budget: &Budget) -> Provable<Edges> {
        let results = made.next.iter().map(|(track, number)| Number::on(track + NEXT).equals(number));
        let pairs = Formula::all(results.chain([made.legal.clone()])).for_some(&made.choices);
        let changed = made.next.iter().map(|&(track, _)| track).collect();
        Ok(Edges { pairs: pairs.decide(numeration, budget)?, changed })
    }

    /// Where a coordinate stands after the move.
    pub fn next(&self, track: Track) -> Track {
        if self.changed.contains(&track) { track + NEXT } else { track }
    }

    /// Only the moves that lead into a set.
    pub fn leading_to(&self, set: &Automaton, budget: &Budget) -> Provable<Edges> {
        self.made_in(&set.renamed(|track| self.next(track), budget)?, budget)
    }

    /// Only the moves that are made in a set.
    pub fn made_in(&self, set: &Automaton, budget: &Budget) -> Provable<Edges> {
        Ok(Edges { pairs: self.pairs.and(set, budget)?, changed: self.changed.clone() })
    }

    pub fn sources(&self, budget: &Budget) -> Provable<Automaton> {
        self.pairs.for_some(self.changed.iter().map(|track| track + NEXT), budget)
    }

    pub fn destinations(&self, budget: &Budget) -> Provable<Automaton> {
        let moved_back =
            |track| self.changed.iter().copied().find(|old| old + NEXT == track).unwrap_or(track);
        self.pairs.for_some(self.changed.iter().copied(), budget)?.renamed(moved_back, budget)
    }
}

impl Graph {
    pub fn of(arena: &Arena, numeration: Numeration, budget: &Budget) -> Provable<Graph> {
        let edges =
            arena.moves.iter().map(|made| Edges::of(made, numeration, budget)).collect::<Provable<_>>()?;
        let live = arena.ended.clone().not().decide(numeration, budget)?;
        let lost = arena.ended_lost.decide(numeration, budget)?;
        let mut graph = Graph { numeration, edges, open: live.clone(), live, lost };
        graph.open = graph.before(&Automaton::constant(numeration, true), budget)?;
        if arena.stuck_loses {
            graph.lost = graph.lost.or(&graph.live.without(&graph.open, budget)?, budget)?;
        }
        Ok(graph)
    }

    pub fn union(
        &self,
        mut each: impl FnMut(&Edges) -> Provable<Automaton>,
        budget: &Budget,
    ) -> Provable<Automaton> {
        let none = Automaton::constant(self.numeration, false);
        self.edges.iter().try_fold(none, |union, edges| union.or(&each(edges)?, budget))
    }

    /// The positions from which some move leads into a set.
    pub fn before(&self, set: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.union(|edges| edges.leading_to(set, budget)?.sources(budget), budget)?.and(&self.live, budget)
    }

    /// The positions that some move from a set leads to.
    pub fn after(&self, set: &Automaton, budget: &Budget) -> Provable<Automaton> {
        let set = set.and(&self.live, budget)?;
        self.union(|edges| edges.made_in(&set, budget)?.destinations(budget), budget)
    }

    /// A rule speaks only of games that are not over. This adds those that are over and lost.
    pub fn completed(&self, rule: &Automaton, budget: &Budget) -> Provable<Automaton> {
        rule.and(&self.open, budget)?.or(&self.lost, budget)
    }

    /// The open positions that are in a completed set and have a move into it, or are not in it and have none.
    ///
    /// If there is none where play can go, and play ends, then the set is exactly the losing positions, by induction.
    pub fn misfits(&self, losing: &Automaton, budget: &Budget) -> Provable<Automaton> {
        self.open.without(&losing.differing(&self.before(losing, budget)?, budget)?, budget)
    }

    /// The positions whose player to move wins, or else loses, within so many plies.
    pub fn decided_within(&self, wins: bool, plies: u64, budget: &Budget) -> Provable<Automaton> {
        let won = self.open.or(&self.lost, budget)?.not(budget)?;
        let mut is_won = wins == plies.is_multiple_of(2);
        let mut decided = if is_won { won.clone() } else { self.lost.clone() };
        for _ in 0..plies {
            is_won = !is_won;
            decided = match is_won {
                true => won.or(&self.before(&decided, budget)?, budget)?,
                false => self.completed(&self.before(&decided.not(budget)?, budget)?.not(budget)?, budget)?,
            };
        }
        Ok(decided)
    }

    /// The positions from which some game, however badly played, is won by whoever makes exactly that ply.
    pub fn could_win_at(&self, ply: u64, budget: &Budget) -> Provable<Automaton> {
        (0..ply).try_fold(self.lost.clone(), |set, _| self.before(&set, budget))
    }
}
