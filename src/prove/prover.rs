//! Proves that a set is exactly the losing positions of a game.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::arena::Arena;
use super::automaton::{Automaton, Numeration};
use super::ending::Monovariant;
use super::formula::Formula;
use super::graph::Graph;
use super::region::{Extent, Region, Restriction, Starts};
use super::{Halt, Obstacle, Provable};
use crate::budget::Budget;

/// The candidates that a region was made from, and what came of them.
type Attempt = (Vec<Restriction>, Result<Rc<Region>, Obstacle>);

pub struct Prover {
    pub(super) arena: Rc<Arena>,
    pub(super) starts: Starts,
    /// If there are any, they stand in place of the restrictions of every extent.
    kept: Vec<Restriction>,
    graphs: [OnceCell<Rc<Graph>>; 2],
    regions: RefCell<Vec<Attempt>>,
}

/// The losing positions, proved.
#[derive(Clone)]
pub struct LosingSet {
    pub(super) arena: Rc<Arena>,
    pub(super) graph: Rc<Graph>,
    pub(super) region: Rc<Region>,
    /// The region, in the graph's numeration.
    pub(super) positions: Automaton,
    /// With those where the game is over and lost. Outside the region it means nothing.
    pub(super) losing: Automaton,
}

/// What a proof rests on, and which positions it covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Certificate {
    pub numeration: Numeration,
    /// Of the automaton for the losing positions.
    pub states: usize,
    /// It covers every position that meets these, and that neither a `require` nor an exact target cuts off.
    pub restrictions: Vec<Restriction>,
    /// Why play ends.
    pub monovariants: Vec<Monovariant>,
}

impl Prover {
    pub(super) fn new(arena: Arena, starts: Starts) -> Prover {
        Prover {
            arena: Rc::new(arena),
            starts,
            kept: Vec::new(),
            graphs: Default::default(),
            regions: RefCell::default(),
        }
    }

    /// The same game from other starts.
    pub(super) fn with_starts(&self, starts: Starts) -> Prover {
        Prover {
            arena: Rc::clone(&self.arena),
            starts,
            kept: Vec::new(),
            graphs: self.graphs.clone(),
            regions: RefCell::default(),
        }
    }

    /// The same game, in the positions that meet those of these restrictions which play keeps.
    pub(super) fn keeping(&self, kept: Vec<Restriction>) -> Prover {
        Prover { kept, ..self.with_starts(self.starts.clone()) }
    }

    pub fn kept(&self) -> &[Restriction] {
        &self.kept
    }

    pub(super) fn graph(&self, numeration: Numeration, budget: &Budget) -> Provable<Rc<Graph>> {
        let cell = &self.graphs[numeration as usize];
        let graph = cell
            .get()
            .cloned()
            .map_or_else(|| Graph::of(&self.arena, numeration, budget).map(Rc::new), Ok)?;
        Ok(Rc::clone(cell.get_or_init(|| graph)))
    }

    pub(super) fn region(&self, extent: Extent, budget: &Budget) -> Provable<Rc<Region>> {
        let candidates = if self.kept.is_empty() {
            extent.candidates(&self.arena, &self.starts)
        } else {
            self.kept.clone()
        };
        if let Some((_, known)) = self.regions.borrow().iter().find(|(tried, _)| *tried == candidates) {
            return Ok(known.clone()?);
        }
        let graph = self.graph(Numeration::Binary, budget)?;
        let region =
            Halt::unless_stopped(Region::of(&self.arena, &graph, &self.starts, &candidates, budget))?
                .map(Rc::new);
        self.regions.borrow_mut().push((candidates, region.clone()));
        Ok(region?)
    }

    /// What `accept` gives for the widest region in which it gives something and no rule can fail.
    pub(super) fn in_widest<T>(
        &self,
        narrowest: Extent,
        mut accept: impl FnMut(Rc<Region>) -> Provable<T>,
        budget: &Budget,
    ) -> Provable<T> {
        let (mut obstacle, mut tried) = (Obstacle::NoRule, Vec::new());
        for extent in Extent::ALL.into_iter().filter(|&extent| extent <= narrowest) {
            let accepted = match self.region(extent, budget) {
                Ok(region) if tried.contains(&region.restrictions) => continue,
                Ok(region) => {
                    tried.push(region.restrictions.clone());
                    accept(region)
                }
                Err(halt) => Err(halt),
            };
            match Halt::unless_stopped(accepted)? {
                Ok(accepted) => return Ok(accepted),
                Err(met) => obstacle = met,
            }
        }
        Err(obstacle.into())
    }

    /// The widest region in which play ends.
    pub(super) fn finite_play(&self, narrowest: Extent, budget: &Budget) -> Provable<Rc<Region>> {
        let ends = |region: Rc<Region>| {
            if region.monovariants.is_some() { Ok(region) } else { Err(Obstacle::MayNotEnd.into()) }
        };
        self.in_widest(narrowest, ends, budget)
    }

    /// In whichever numeration the rule can be written.
    pub(super) fn prove(&self, rule: &Formula, narrowest: Extent, budget: &Budget) -> Provable<LosingSet> {
        let rule = rule.decide_somehow(budget)?;
        let tracks = self.arena.tracks();
        // A rule that reads more than the position could mean something else after each move.
        if rule.tracks().iter().any(|track| !tracks.contains(track)) {
            return Err(Obstacle::NoRule.into());
        }
        self.prove_set(&rule, narrowest, budget)
    }

    /// Every proof goes through here.
    pub(super) fn prove_set(
        &self,
        rule: &Automaton,
        narrowest: Extent,
        budget: &Budget,
    ) -> Provable<LosingSet> {
        let graph = self.graph(rule.numeration, budget)?;
        let losing = graph.completed(rule, budget)?;
        let misfits = graph.misfits(&losing, budget)?;
        let accept = |region: Rc<Region>| {
            let positions = region.formula.decide(rule.numeration, budget)?;
            if region.monovariants.is_none() {
                return Err(Obstacle::MayNotEnd.into());
            } else if misfits.meets(&positions, budget)? {
                return Err(Obstacle::NoRule.into());
            }
            let (arena, graph) = (Rc::clone(&self.arena), Rc::clone(&graph));
            Ok(LosingSet { arena, graph, region, positions, losing: losing.clone() })
        };
        self.in_widest(narrowest, accept, budget)
    }
}

impl LosingSet {
    pub fn certificate(&self) -> Certificate {
        Certificate {
            numeration: self.graph.numeration,
            states: self.losing.states(),
            restrictions: self.region.restrictions.clone(),
            monovariants: self.region.monovariants.clone().unwrap_or_default(),
        }
    }
}
