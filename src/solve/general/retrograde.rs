//! Retrograde analysis: finds every position, then works back from the ends. What is left over is drawn.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::graph::{Explorer, Graph, Successor};
use super::paged::Paged;
use crate::budget::{Budget, Meter, Room, Stop};
use crate::game::{Game, Key};
use crate::rules::Fault;
use crate::solve::value::Rank;

const NO_EDGE: u32 = u32::MAX;

struct Node {
    /// Of its best successor among those that are settled.
    best: Rank,
    /// How many of its successors are not yet settled.
    open: u32,
    last_edge_in: u32,
    settled: bool,
}

#[derive(Default)]
struct Network {
    nodes: IndexMap<Key, Node, FxBuildHasher>,
    /// Where each edge comes from, and the previous edge into the same node.
    edges: Vec<(u32, u32)>,
}

/// Ranks the start and all below it that the table lacks. No rule may have ended the game at the start.
pub fn search(
    game: &Game,
    graph: &mut Graph,
    table: &mut Paged<Rank>,
    start: Key,
    budget: &Budget,
) -> Result<Rank, Fault> {
    if let Some(rank) = table.get(start) {
        return Ok(rank);
    }
    let (mut network, mut room) = (Network::default(), budget.room());
    network.node(start);
    network.explore(graph.explorer(game, budget), table, &mut room, budget)?;
    network.work_back(game, budget)?;
    let ranks = network
        .nodes
        .iter()
        .map(|(&key, node)| (key, if node.settled { node.rank(game) } else { Rank::DRAW }));
    room.resize(0, network.bytes())?;
    let mut start_rank = None;
    for (key, rank) in ranks {
        table.insert(key, rank)?;
        start_rank.get_or_insert(rank);
    }
    Ok(start_rank.unwrap_or(Rank::DRAW))
}

impl Node {
    /// Whether its successors so far decide it: one of them is lost, or none is open.
    fn is_decided(&self) -> bool {
        self.best < Rank::DRAW || self.open == 0
    }

    fn rank(&self, game: &Game) -> Rank {
        if self.best == Rank::NONE { Rank::ended(game.rules.last_move()) } else { self.best.before() }
    }
}

impl Network {
    fn node(&mut self, key: Key) -> &mut Node {
        self.nodes.entry(key).or_insert(Node {
            best: Rank::NONE,
            open: 0,
            last_edge_in: NO_EDGE,
            settled: false,
        })
    }

    fn bytes(&self) -> u64 {
        64 * self.nodes.len() as u64 + 12 * self.edges.len() as u64
    }

    fn explore(
        &mut self,
        mut explorer: Explorer,
        table: &Paged<Rank>,
        room: &mut Room,
        budget: &Budget,
    ) -> Result<(), Fault> {
        let mut meter = Meter::new(budget);
        let mut index = 0;
        while let Some((&key, _)) = self.nodes.get_index(index) {
            let (mut best, mut open) = (Rank::NONE, 0);
            explorer.each(key, |successor, _| {
                let key = match successor {
                    Successor::Ended(verdict) => Err(Rank::ended(verdict)),
                    Successor::Open(key) => Ok(key),
                };
                match key.and_then(|key| table.get(key).map_or(Ok(key), Err)) {
                    Err(known) => best = best.min(known),
                    Ok(key) => {
                        open += 1;
                        self.link(index, key, room)?;
                    }
                }
                meter.tick(12)?;
                Ok(true)
            })?;
            (self.nodes[index].best, self.nodes[index].open) = (best, open);
            index += 1;
        }
        Ok(())
    }

    fn link(&mut self, from: usize, to: Key, room: &mut Room) -> Result<(), Stop> {
        let edge = self.edges.len();
        let previous = std::mem::replace(&mut self.node(to).last_edge_in, edge as u32);
        self.edges.push((from as u32, previous));
        if edge >= NO_EDGE as usize - 1 {
            return Err(Stop::Positions(self.nodes.len() as u64));
        }
        if edge < 1024 || edge.is_multiple_of(1024) {
            room.resize(self.nodes.len() as u64, self.bytes())
        } else {
            Ok(())
        }
    }

    /// Settles positions in the order of their games' lengths, so that the winner hurries and the loser delays.
    fn work_back(&mut self, game: &Game, budget: &Budget) -> Result<(), Stop> {
        let (mut layers, mut meter) = (BTreeMap::<u32, Vec<u32>>::new(), Meter::new(budget));
        let offer = |layers: &mut BTreeMap<u32, Vec<u32>>, index: usize, node: &Node| {
            if node.is_decided() && node.rank(game) != Rank::DRAW {
                layers.entry(node.rank(game).plies()).or_default().push(index as u32);
            }
        };
        self.nodes.values().enumerate().for_each(|(index, node)| offer(&mut layers, index, node));
        while let Some((_, layer)) = layers.pop_first() {
            for index in layer {
                let node = &mut self.nodes[index as usize];
                if std::mem::replace(&mut node.settled, true) {
                    continue;
                }
                let (rank, mut edge) = (node.rank(game), node.last_edge_in);
                while let Some(&(from, previous)) = self.edges.get(edge as usize) {
                    let parent = &mut self.nodes[from as usize];
                    let was_won = parent.best < Rank::DRAW;
                    if !parent.settled && (!was_won || rank < parent.best) {
                        (parent.best, parent.open) = (parent.best.min(rank), parent.open - 1);
                        offer(&mut layers, from as usize, parent);
                    }
                    meter.tick(4)?;
                    edge = previous;
                }
            }
        }
        Ok(())
    }
}
