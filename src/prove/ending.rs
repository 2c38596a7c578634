//! Shows that play ends: some numbers, taken in order, cannot fall or rise for ever.

use super::Provable;
use super::arena::{Arena, SPARE};
use super::automaton::{Automaton, Predicate, Track};
use super::formula::Number;
use super::graph::{Edges, Graph};
use crate::budget::Budget;

/// A number that is read off a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Total,
    Pile(usize),
    Var(usize),
    /// The total, with one pile counted so many times.
    Weighted {
        pile: usize,
        times: i64,
    },
    /// So many times one pile, less so many times another.
    Lead {
        ahead: (usize, i64),
        behind: (usize, i64),
    },
}

/// No move turns the quantity back, unless an earlier monovariant has moved on. If it rises, it has a ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monovariant {
    pub quantity: Quantity,
    pub rises: bool,
}

impl Quantity {
    /// The total, and each pile and `var` that is not the same as it.
    pub(super) fn plain(arena: &Arena) -> Vec<Quantity> {
        let piles = (0..arena.piles).filter(|_| arena.piles > 1).map(Quantity::Pile);
        let total = (arena.piles > 0).then_some(Quantity::Total);
        total.into_iter().chain(piles).chain((0..arena.vars).map(Quantity::Var)).collect()
    }

    /// With each coordinate given by `read`.
    pub(super) fn of(self, arena: &Arena, read: impl Fn(Track) -> Number) -> Number {
        match self {
            Quantity::Total => Number::sum((0..arena.piles).map(read)),
            Quantity::Pile(index) => read(index),
            Quantity::Var(index) => read(arena.piles + index),
            Quantity::Lead { ahead, behind } => {
                let times = |(pile, times): (usize, i64)| Number::sum((0..times).map(|_| read(pile)));
                times(ahead).minus(&times(behind))
            }
            Quantity::Weighted { pile, times } => {
                Number::sum((0..arena.piles).chain((1..times).map(|_| pile)).map(read))
            }
        }
    }
}

/// Each move from the region moves the first monovariant on, or leaves it and moves the second on, and so forth.
pub fn monovariants(
    arena: &Arena,
    graph: &Graph,
    region: &Automaton,
    budget: &Budget,
) -> Provable<Option<Vec<Monovariant>>> {
    let sources = region.and(&graph.live, budget)?;
    let mut left: Vec<Edges> =
        graph.edges.iter().map(|edges| edges.made_in(&sources, budget)).collect::<Provable<_>>()?;
    let weighted =
        (2..=3).flat_map(|times| (0..arena.piles).map(move |pile| Quantity::Weighted { pile, times }));
    let quantities = Quantity::plain(arena).into_iter().chain(weighted.filter(|_| arena.piles > 1));
    let candidates: Vec<Monovariant> =
        quantities.flat_map(|quantity| [false, true].map(|rises| Monovariant { quantity, rises })).collect();
    let mut monovariants = Vec::new();
    'monovariants: loop {
        left.retain(|edges| !edges.pairs.is_empty());
        if left.is_empty() {
            return Ok(Some(monovariants));
        }
        for &monovariant in &candidates {
            if !monovariants.contains(&monovariant)
                && let Some(level) = level_moves(arena, monovariant, &left, budget)?
            {
                monovariants.push(monovariant);
                left = level;
                continue 'monovariants;
            }
        }
        return Ok(None);
    }
}

/// The moves that leave the monovariant as it is. `None` if that is all of them, or it is no monovariant.
fn level_moves(
    arena: &Arena,
    monovariant: Monovariant,
    moves: &[Edges],
    budget: &Budget,
) -> Provable<Option<Vec<Edges>>> {
    let before = monovariant.quantity.of(arena, Number::on);
    let (mut level, mut advances) = (Vec::new(), false);
    for edges in moves {
        let rise = monovariant.quantity.of(arena, |track| Number::on(edges.next(track))).minus(&before);
        let advance = if monovariant.rises { rise } else { rise.negated() };
        if edges.pairs.allows(&advance.is_negative(), budget)? {
            return Ok(None);
        }
        let advancing = edges.pairs.such_that(&advance.negated().is_negative(), budget)?;
        if monovariant.rises && !advancing.is_empty() {
            let sources =
                Edges { pairs: advancing.clone(), changed: edges.changed.clone() }.sources(budget)?;
            if !has_ceiling(arena, &before, &sources, budget)? {
                return Ok(None);
            }
        }
        advances |= !advancing.is_empty();
        level.push(Edges {
            pairs: edges.pairs.such_that(&advance.is(Predicate::Zero), budget)?,
            changed: edges.changed.clone(),
        });
    }
    Ok(advances.then_some(level))
}

/// Whether a number stays below something that no move changes.
fn has_ceiling(arena: &Arena, number: &Number, positions: &Automaton, budget: &Budget) -> Provable<bool> {
    let goals = arena.targets.iter().map(|(_, goal)| goal.clone()).filter(|goal| arena.is_fixed(goal));
    for limit in goals.chain(arena.parameters.iter().copied().map(Number::on)) {
        for ceiling in [limit.clone(), limit.times(arena.piles as i128 + 1)?] {
            if !positions.allows(&ceiling.minus(number).is_negative(), budget)? {
                return Ok(true);
            }
        }
    }
    let with_number = positions.such_that(&Number::on(SPARE[0]).equals(number), budget)?;
    Ok(with_number.greatest(SPARE[0], budget)?.is_some())
}
