//! Every position that can be reached, with its value: the evidence that rules are drawn from and tested on.

use std::ops::Range;

use super::formula::View;
use super::reason::Listed;
use super::search::Case;
use crate::budget::Budget;
use crate::game::Game;
use crate::game::{Periodicity, Walk};
use crate::judge;
use crate::rules::{Fault, Player, Position};
use crate::solve::{Outcome, Solver, Value};
use crate::syntax::tree::Verdict;

/// After so many positions, their number of moves is taken as typical.
const FAIR_SAMPLE: usize = 16;
const SHOWN_DEAD_ENDS: usize = 6;
const HOPELESS_MOVES: u64 = 12_000_000;

pub struct Survey {
    pub nodes: Vec<Node>,
    /// The piles of all the nodes, one after another.
    piles: Vec<i64>,
    /// Whether each position always has the same player to move, though the rules may not ask who that is.
    pub knows_turn: bool,
    pub fixed_length: Option<FixedLength>,
}

pub struct Node {
    piles: Range<usize>,
    vars: Vec<Vec<i64>>,
    played: i64,
    pub value: Value,
    pub over: bool,
    /// Over for want of a move, in a game that has a target.
    pub stuck: bool,
}

/// Positions short of the target in which no move is legal.
#[derive(Clone, Debug)]
pub struct DeadEnds {
    pub positions: Listed<String>,
    /// For the player to move.
    pub are_lost: bool,
    pub are_the_only_ends: bool,
}

/// Why choices do not matter: the same player wins every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedLength {
    /// Every game has this many moves.
    Exactly(u32),
    /// The number of moves is always odd, or always even.
    Parity { odd: bool },
}

/// How many moves it takes to reach each position, and whether other ways there agree.
struct Depths {
    depths: Vec<u32>,
    same: bool,
    same_parity: bool,
}

impl Depths {
    fn follow(&mut self, index: usize, successors: &[u32]) {
        let next = self.depths[index] + 1;
        for &successor in successors {
            match self.depths.get(successor as usize) {
                Some(&known) => {
                    self.same &= known == next;
                    self.same_parity &= known % 2 == next % 2;
                }
                None => self.depths.push(next),
            }
        }
    }
}

impl Survey {
    /// No move has been played at the starts. `None` as soon as the positions met so far promise too many moves.
    pub fn of(solver: &Solver, starts: &[Position], budget: &Budget) -> Result<Option<Survey>, Fault> {
        let game = &solver.game;
        let (mut walk, mut room) = (Walk::new(game, game.layout.clone(), budget), budget.room());
        starts.iter().try_for_each(|start| walk.add(start))?;
        let one_start = walk.size() == 1;
        let mut depths = Depths { depths: vec![0; walk.size()], same: true, same_parity: true };
        let (mut nodes, mut piles, mut bytes, mut moves) = (Vec::new(), Vec::new(), 0, 0);
        while let Some(visit) = walk.next()? {
            let position = visit.position;
            bytes += position.bytes();
            if visit.index % 1024 == 0 {
                room.resize(0, bytes)?;
            }
            budget.spend(position.bytes() / 16)?;
            depths.follow(visit.index, visit.successors);
            moves += visit.successors.len() as u64;
            if visit.index >= FAIR_SAMPLE
                && moves / visit.index as u64 * depths.depths.len() as u64 > HOPELESS_MOVES
            {
                return Ok(None);
            }
            let counted = game.layout.clock != Periodicity::NONE;
            nodes.push(Node {
                piles: piles.len()..piles.len() + position.piles.len(),
                vars: position.vars.clone(),
                played: if counted { position.played } else { depths.depths[visit.index].into() },
                value: solver.full_value(position, budget)?,
                over: visit.end.is_some(),
                stuck: visit.end.is_some() && judge::is_stuck(game, position, budget)?,
            });
            piles.extend(&position.piles);
        }
        let fixed_length = fixed_length(&nodes, &depths).filter(|_| one_start);
        let clock = game.layout.clock;
        let knows_turn = if clock == Periodicity::NONE { depths.same_parity } else { clock.period % 2 == 0 };
        Ok(Some(Survey { nodes, piles, knows_turn, fixed_length }))
    }

    pub fn view<'a>(&'a self, node: &'a Node) -> View<'a> {
        View { piles: &self.piles[node.piles.clone()], vars: &node.vars, played: node.played }
    }

    /// The positions in which the game is not over.
    pub fn open(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.over)
    }

    /// The open positions with their values.
    pub fn values(&self) -> impl Iterator<Item = (View<'_>, Value)> {
        self.open().map(|node| (self.view(node), node.value))
    }

    /// The position in which every game ends, if there is just one.
    pub fn only_end(&self) -> Option<Position> {
        let mut ends = self.nodes.iter().filter(|node| node.over);
        let (end, mut position) = (ends.next().filter(|_| ends.next().is_none())?, Position::default());
        self.view(end).fill(&mut position);
        Some(position)
    }

    /// Where a game with a target ends without reaching it.
    pub fn dead_ends(&self, game: &Game) -> Option<DeadEnds> {
        let mut stuck: Vec<View> =
            self.nodes.iter().filter(|node| node.stuck).map(|node| self.view(node)).collect();
        stuck.sort_unstable_by_key(|view| (view.piles, view.vars));
        stuck.dedup_by_key(|view| (view.piles, view.vars));
        let shown = stuck.iter().take(SHOWN_DEAD_ENDS + 1).map(|view| {
            let mut position = Position::default();
            view.fill(&mut position);
            game.show(&position)
        });
        (!stuck.is_empty() && !game.rules.targets.is_empty()).then(|| DeadEnds {
            positions: Listed::first(shown.collect(), SHOWN_DEAD_ENDS),
            are_lost: !matches!(game.rules.last_move(), Verdict::Lose),
            are_the_only_ends: self.nodes.iter().all(|node| node.over == node.stuck),
        })
    }

    /// The open positions, marked where they have this outcome.
    pub fn cases(&self, outcome: Outcome) -> Vec<Case<'_>> {
        self.open().map(|node| Case { view: self.view(node), holds: node.value.outcome == outcome }).collect()
    }

    /// All the positions, marked where the game is over and `wanted`.
    pub fn endings(&self, wanted: impl Fn(Outcome) -> bool) -> Vec<Case<'_>> {
        let case = |node| Case { view: self.view(node), holds: node.over && wanted(node.value.outcome) };
        self.nodes.iter().map(case).collect()
    }
}

fn fixed_length(nodes: &[Node], depths: &Depths) -> Option<FixedLength> {
    let winner = |(node, depth): (&Node, &u32)| {
        node.value.outcome.winner(if depth % 2 == 0 { Player::First } else { Player::Second })
    };
    let mut winners = nodes.iter().zip(&depths.depths).map(winner);
    let first = winners.next()??;
    let mut lengths = nodes.iter().zip(&depths.depths).filter(|(node, _)| node.over).map(|(_, &depth)| depth);
    let length = lengths.next()?;
    if !depths.same_parity || winners.any(|other| other != Some(first)) {
        None
    } else if depths.same && lengths.clone().all(|other| other == length) {
        Some(FixedLength::Exactly(length))
    } else {
        lengths.all(|other| other % 2 == length % 2).then_some(FixedLength::Parity { odd: length % 2 == 1 })
    }
}
