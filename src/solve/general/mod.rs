//! The search that suits any finite game, with the tables that it fills.
//!
//! It begins by walking the rules as they are written. A game that turns out to be large is `packed`, if it can be.

mod cycle;
mod depth_first;
mod graph;
mod packed;
mod paged;
mod retrograde;
mod table;
mod valuations;

pub use graph::{Explorer, Graph, Successor};
pub use packed::Packed;
pub use table::Table;

use super::solver::{Approach, Solver};
use super::value::Rank;
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Key};
use crate::rules::{Fault, Position, attempt};
use depth_first::{Cycle, Valuation};
use paged::Paged;
use valuations::{GrundyValues, Leads, Ranks};

/// A search of so many steps, among so many positions, takes less time than to compile the rules.
const FEW_STEPS: u64 = 100_000;
const FEW_POSITIONS: usize = 2000;

/// Every position given to it must be one that no rule has ended.
pub struct General {
    tables: Tables,
    may_pack: bool,
    /// Whether a position is known to repeat, so that only retrograde analysis will do.
    has_cycles: bool,
}

struct Tables {
    graph: Graph,
    ranks: Paged<Rank>,
    leads: Paged<i128>,
    grundy_values: Paged<u32>,
}

impl Tables {
    fn new(graph: Graph, budget: &Budget) -> Tables {
        Tables {
            ranks: Ranks::table(&graph, budget),
            leads: Leads::table(&graph, budget),
            grundy_values: GrundyValues::table(&graph, budget),
            graph,
        }
    }
}

impl Solver {
    /// `None` if the game cannot be packed.
    pub(super) fn packed(&self, position: &Position, budget: &Budget) -> Result<Option<Graph>, Fault> {
        let Some((form, origin)) = self.form(position, budget)? else { return Ok(None) };
        budget.spend(2000 * form.moves.len() as u64)?;
        Ok(Packed::new(&self.game, form, &origin).map(|packed| Graph::Packed(Box::new(packed))))
    }

    #[cfg(test)]
    pub fn is_packed(&self) -> bool {
        self.general.borrow().tables.graph.is_packed()
    }
}

impl General {
    pub fn new(game: &Game, approach: Approach, budget: &Budget) -> General {
        let is_plain = approach.is_plain_retrograde();
        let tables = Tables::new(Graph::walked(game, budget), budget);
        General { tables, may_pack: !is_plain, has_cycles: is_plain }
    }

    pub fn size(&self) -> usize {
        let Tables { ranks, leads, grundy_values, graph: _ } = &self.tables;
        ranks.size() + leads.size() + grundy_values.size()
    }

    pub fn known_rank(&mut self, game: &Game, position: &Position) -> Result<Option<Rank>, Fault> {
        let Tables { graph, ranks, .. } = &mut self.tables;
        Ok(if ranks.size() == 0 { None } else { graph.key(game, position)?.and_then(|key| ranks.get(key)) })
    }

    pub fn rank(&mut self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Rank, Fault> {
        self.search(solver, position, budget, |general, key, budget| {
            let (game, Tables { graph, ranks, .. }) = (&solver.game, &mut general.tables);
            if !general.has_cycles {
                match depth_first::search::<Ranks>(game, graph, ranks, key, budget)? {
                    Ok(rank) => return Ok(Some(rank)),
                    Err(Cycle(_)) => general.has_cycles = true,
                }
            }
            retrograde::search(game, graph, ranks, key, budget).map(Some)
        })
    }

    pub fn lead(&mut self, solver: &Solver, position: &Position, budget: &Budget) -> Result<i128, Fault> {
        self.search(solver, position, budget, |general, key, budget| {
            let (game, Tables { graph, leads, .. }) = (&solver.game, &mut general.tables);
            let cycle = match depth_first::search::<Leads>(game, graph, leads, key, budget)? {
                Ok(lead) => return Ok(Some(lead)),
                Err(cycle) => cycle,
            };
            let Some(round) = cycle.told(game, graph, position, budget)? else { return Ok(None) };
            let error = Diagnostic::error(message!("method-scoring-cycle", round));
            Err(error.at(&game.rules.ending_span).help(message!("method-scoring-cycle-help")).into())
        })
    }

    /// The inner error is the moves that repeat a position.
    pub fn grundy(
        &mut self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
    ) -> Result<Result<u32, Message>, Fault> {
        self.search(solver, position, budget, |general, key, budget| {
            let (game, Tables { graph, grundy_values, .. }) = (&solver.game, &mut general.tables);
            match depth_first::search::<GrundyValues>(game, graph, grundy_values, key, budget)? {
                Ok(value) => Ok(Some(Ok(value))),
                Err(cycle) => Ok(cycle.told(game, graph, position, budget)?.map(Err)),
            }
        })
    }

    /// Runs a search in the graph that suits. Where it gives `None` or a fault in a packed one, the game is walked.
    fn search<T>(
        &mut self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        search: impl Fn(&mut General, Key, &Budget) -> Result<Option<T>, Fault>,
    ) -> Result<T, Fault> {
        let run = |general: &mut General, budget: &Budget| {
            let key = general.tables.graph.key(&solver.game, position)?;
            key.map_or(Ok(None), |key| search(general, key, budget))
        };
        if self.may_pack {
            if self.size() < FEW_POSITIONS
                && !solver.approach.packs_at_once()
                && let Some(Some(found)) = attempt(budget, FEW_STEPS, |trial| run(self, trial))?
            {
                return Ok(found);
            }
            if let Some(graph) = solver.packed(position, budget)? {
                self.tables = Tables::new(graph, budget);
            }
            self.may_pack = false;
        }
        loop {
            match run(self, budget) {
                Ok(Some(found)) => return Ok(found),
                Err(fault) if fault.stop().is_some() || !self.tables.graph.is_packed() => return Err(fault),
                _ => self.tables = Tables::new(Graph::walked(&solver.game, budget), budget),
            }
        }
    }
}
