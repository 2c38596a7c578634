//! A set of positions that holds every start, and that no move leaves. A proof need speak of no others.

use std::rc::Rc;

use num_integer::Integer;

use super::arena::Arena;
use super::assignment::Assignment;
use super::automaton::{Automaton, Numeration, Predicate};
use super::ending::{Monovariant, Quantity, monovariants};
use super::formula::{Formula, Number};
use super::graph::Graph;
use super::lower::MemberSpace;
use super::{Obstacle, Provable};
use crate::budget::Budget;

pub struct Region {
    pub formula: Formula,
    /// What it asks for beyond the rules' own limits.
    pub restrictions: Vec<Restriction>,
    /// Why play ends in it. `None` if that could not be shown.
    pub monovariants: Option<Vec<Monovariant>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    AtLeast(Quantity, i64),
    AtMost(Quantity, i64),
    Leaves { quantity: Quantity, modulus: i64, remainder: i64 },
}

/// Which restrictions are tried, from the widest region to the narrowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    Everywhere,
    NotEmpty,
    Remainders,
    NotEmptyAndRemainders,
    /// Also no further from the end than the starts.
    FromTheStarts,
}

#[derive(Clone)]
pub enum Starts {
    /// Each has a number for each of the arena's tracks.
    Listed(Vec<Vec<i128>>),
    OfMembers(Rc<MemberSpace>),
}

impl Starts {
    fn all_satisfy(&self, arena: &Arena, formula: &Formula, budget: &Budget) -> Provable<bool> {
        match self {
            Starts::Listed(starts) => {
                let (tracks, set) = (arena.tracks(), formula.decide(Numeration::Binary, budget)?);
                let mut starts = starts.iter().map(|start| Assignment::of(&tracks, start.iter().copied()));
                Ok(starts.all(|start| set.contains(|track| start.get(track))))
            }
            Starts::OfMembers(members) => {
                let failing = members.at_start(
                    arena,
                    &formula.clone().not().decide(Numeration::Binary, budget)?,
                    budget,
                )?;
                Ok(!failing.allows(&members.domain, budget)?)
            }
        }
    }

    /// The least and the greatest value of a quantity at a few starts.
    pub fn sampled(&self, arena: &Arena, quantity: Quantity) -> Option<(i64, i64)> {
        let samples = match self {
            Starts::Listed(starts) => starts.clone(),
            Starts::OfMembers(members) => members.extreme_starts(arena),
        };
        let (tracks, number) = (arena.tracks(), quantity.of(arena, Number::on));
        let values = samples
            .into_iter()
            .map(|start| i64::try_from(Assignment::of(&tracks, start).number(&number)).ok());
        let values: Vec<i64> = values.collect::<Option<_>>()?;
        Some((*values.iter().min()?, *values.iter().max()?))
    }

    /// What is known of the parameters and the kept remainders, whatever is played.
    fn given(&self, arena: &Arena) -> Formula {
        let parameters = match self {
            Starts::Listed(starts) => {
                let (tracks, first) = (arena.parameters.iter(), starts.iter().take(1).flatten());
                let values = tracks.zip(first.skip(arena.coordinates().len()));
                Formula::all(
                    values.map(|(&track, &value)| Number::on(track).equals(&Number::constant(value))),
                )
            }
            Starts::OfMembers(members) => members.parameters.clone(),
        };
        let parts = arena.parts();
        let turn = parts.turn.iter().map(|turn| Number::from(1).at_least(turn));
        Formula::all(parts.remainders.iter().map(|kept| kept.is_plausible()).chain(turn).chain([parameters]))
    }
}

impl Restriction {
    fn formula(self, arena: &Arena) -> Formula {
        match self {
            Restriction::AtLeast(quantity, least) => quantity.of(arena, Number::on).at_least(&least.into()),
            Restriction::AtMost(quantity, most) => {
                Number::from(most).at_least(&quantity.of(arena, Number::on))
            }
            Restriction::Leaves { quantity, modulus, remainder } => quantity
                .of(arena, Number::on)
                .minus(&remainder.into())
                .is(Predicate::MultipleOf(modulus.into())),
        }
    }
}

impl Extent {
    pub const ALL: [Extent; 5] = [
        Extent::Everywhere,
        Extent::NotEmpty,
        Extent::Remainders,
        Extent::NotEmptyAndRemainders,
        Extent::FromTheStarts,
    ];

    /// The restrictions that seem to hold at every start.
    pub fn candidates(self, arena: &Arena, starts: &Starts) -> Vec<Restriction> {
        let mut candidates = Vec::new();
        for quantity in Quantity::plain(arena) {
            let Some((least, most)) = starts.sampled(arena, quantity) else { continue };
            let modulus = stride(arena, quantity);
            let is_part = quantity != Quantity::Total || arena.piles == 1;
            let tried = [
                (is_part && self != Extent::Everywhere && self != Extent::Remainders)
                    .then_some(Restriction::AtLeast(quantity, 1)),
                (modulus > 1 && self >= Extent::Remainders).then(|| Restriction::Leaves {
                    quantity,
                    modulus,
                    remainder: least % modulus,
                }),
                (self == Extent::FromTheStarts).then_some(Restriction::AtLeast(quantity, least)),
                (self == Extent::FromTheStarts).then_some(Restriction::AtMost(quantity, most)),
            ];
            candidates.extend(tried.into_iter().flatten());
        }
        candidates
    }
}

/// What each move adds to a quantity.
pub fn changes(arena: &Arena, quantity: Quantity) -> impl Iterator<Item = Number> {
    arena.moves.iter().map(move |made| {
        let after = |track| {
            made.next.iter().find(|next| next.0 == track).map_or(Number::on(track), |next| next.1.clone())
        };
        quantity.of(arena, after).minus(&quantity.of(arena, Number::on))
    })
}

/// The weights and the constants of all those changes.
pub fn weights(arena: &Arena, quantity: Quantity) -> impl Iterator<Item = i128> {
    changes(arena, quantity)
        .flat_map(|change| change.parts.into_iter().map(|(_, weight)| weight).chain([change.constant]))
}

/// A number that seems to divide every change in a quantity.
pub fn stride(arena: &Arena, quantity: Quantity) -> i64 {
    weights(arena, quantity).fold(0, |all: i128, weight| all.gcd(&weight)).try_into().unwrap_or(1)
}

impl Region {
    /// Drops the candidates and the rules' limits that a start or a move breaks, until no move breaks any of the rest.
    pub fn of(
        arena: &Arena,
        graph: &Graph,
        starts: &Starts,
        candidates: &[Restriction],
        budget: &Budget,
    ) -> Provable<Region> {
        let mut kept: Vec<(Formula, Option<Restriction>)> = Vec::new();
        let limits = arena.limits.iter().map(|limit| (limit.clone(), None));
        for tried in
            limits.chain(candidates.iter().map(|&candidate| (candidate.formula(arena), Some(candidate))))
        {
            if starts.all_satisfy(arena, &tried.0, budget)? {
                kept.push(tried);
            }
        }
        let (formula, positions) = loop {
            let formula =
                Formula::all(kept.iter().map(|(formula, _)| formula.clone())).and(starts.given(arena));
            let (positions, count) = (formula.decide(graph.numeration, budget)?, kept.len());
            if count > 0 {
                let reached = graph.after(&positions, budget)?;
                for (formula, restriction) in std::mem::take(&mut kept) {
                    if !reached.allows(&formula.clone().not(), budget)? {
                        kept.push((formula, restriction));
                    }
                }
            }
            if kept.len() == count {
                break (formula, positions);
            }
        };
        for fault in &arena.faults {
            if positions.allows(fault, budget)? {
                return Err(Obstacle::MayFail.into());
            }
        }
        let restrictions = kept.into_iter().filter_map(|(_, restriction)| restriction).collect();
        Ok(Region { formula, restrictions, monovariants: monovariants(arena, graph, &positions, budget)? })
    }
}

/// How many times positions that nothing leads to are taken out, before the set is given up as too intricate.
const MOST_PRUNINGS: usize = 40;

/// Exactly the positions that `step` can reach from the `first` ones, out of a set that holds them and has no cycle.
///
/// If that set is finite and each of its positions is first or is reached from another, going back ends at a first one.
pub fn reachable(
    arena: &Arena,
    (first, mut set): (&Automaton, Automaton),
    step: impl Fn(&Automaton) -> Provable<Automaton>,
    budget: &Budget,
) -> Provable<Automaton> {
    for _ in 0..MOST_PRUNINGS {
        let reached = step(&set)?.or(first, budget)?.and(&set, budget)?;
        if set.is_within(&reached, budget)? {
            for track in arena.tracks().into_iter().filter(|_| !set.is_empty()) {
                set.greatest(track, budget)?.ok_or(Obstacle::Reach)?;
            }
            return Ok(set);
        }
        set = reached;
    }
    Err(Obstacle::Reach.into())
}
