//! The piles around a position on which the rules go round in a period, with a table of those rules.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::rank::LongRank;
use super::spot::{Listing, Spot, State};
use super::steady::period_of_rules;
use crate::budget::{Meter, Stop};
use crate::rules::Term;
use crate::solve::form::{Extent, Extents, Form, Runs, Status, longest};

/// The most states, and the most entries in a table.
const MOST_STATES: usize = 512;
pub const MOST_ENTRIES: i128 = 1 << 13;
/// How many pieces with the same table are joined into one zone.
const MOST_PIECES: usize = 256;

/// What the rules say of one state, at one place in their period.
#[derive(Clone, PartialEq)]
pub enum Entry {
    Ended(LongRank),
    /// For each state that a move leads to, by its number, what the moves add to the pile.
    Live(Vec<(usize, Runs)>),
}

pub struct Zone {
    pub piles: Extent,
    pub period: i128,
    /// All that play can bring about from the first.
    pub states: IndexSet<State, FxBuildHasher>,
    /// For each state, from the lowest pile on.
    entries: Vec<Vec<Entry>>,
}

/// Of a position that no move is made from.
pub fn rank_of(status: Status) -> Option<LongRank> {
    match status {
        Status::Over(verdict) => Some(LongRank::ended(verdict)),
        Status::Illegal => Some(LongRank::NONE),
        Status::Live | Status::Fails => None,
    }
}

/// The last pile of the steady piece that goes one way from the end of some bounds, and takes them in.
fn last_steady(form: &Form, extents: &Extents, direction: i128, longest_period: i128) -> i128 {
    let (mut wider, given) = (extents.clone(), extents.dimensions[0]);
    let (first, end) = if direction > 0 { (given.high, i64::MAX) } else { (given.low, i64::MIN) };
    let is_steady = |count: i128| {
        wider.dimensions[0] = given.hull(Extent::point(first + direction * count));
        period_of_rules(form, &wider, longest_period).is_some()
    };
    first + direction * longest((i128::from(end) - first).abs(), is_steady)
}

impl Zone {
    /// `None` if the rules change too near the position. It stops if the table would be too large.
    pub fn around(
        form: &Form,
        spot: &Spot,
        longest_period: i128,
        meter: &mut Meter,
    ) -> Result<Option<Zone>, Stop> {
        let mut extents = spot.extents(form);
        // The piles are found for bounds on the state, and the states are found on those piles.
        loop {
            extents.dimensions[0] = Extent::point(spot.pile);
            meter.tick(10 * form.moves.len() as u64)?;
            if period_of_rules(form, &extents, longest_period).is_none() {
                return Ok(None);
            }
            meter.tick(400 * form.moves.len() as u64)?;
            extents.dimensions[0].low = last_steady(form, &extents, -1, longest_period);
            extents.dimensions[0].high = last_steady(form, &extents, 1, longest_period);
            let Some(period) = period_of_rules(form, &extents, longest_period) else { return Ok(None) };
            let Some(mut zone) = Zone::tabled(form, extents.dimensions[0], period, &spot.state, meter)?
            else {
                return Ok(None);
            };
            let assumed = extents.clone();
            for (&dimension, &number) in zone.states.iter().flat_map(|state| form.kept[1..].iter().zip(state))
            {
                extents.dimensions[dimension] = extents.dimensions[dimension].hull(Extent::point(number));
            }
            if extents == assumed {
                [-1, 1].into_iter().try_for_each(|direction| zone.join_alike(form, direction, meter))?;
                return Ok(Some(zone));
            }
        }
    }

    fn tabled(
        form: &Form,
        piles: Extent,
        period: i128,
        first: &State,
        meter: &mut Meter,
    ) -> Result<Option<Zone>, Stop> {
        let (period, states) = (period.min(piles.width()), IndexSet::from_iter([first.clone()]));
        let mut zone = Zone { piles, period, states, entries: Vec::new() };
        while let Some(state) = zone.states.get_index(zone.entries.len()).cloned() {
            let spots = (piles.low..piles.low + period).map(|pile| Spot { pile, state: state.clone() });
            let entries = spots.map(|spot| zone.entry_at(form, &spot, meter));
            let Some(entries) = entries.collect::<Result<_, Stop>>()? else { return Ok(None) };
            zone.entries.push(entries);
        }
        Ok(Some(zone))
    }

    /// It adds the states that are new.
    fn entry_at(&mut self, form: &Form, spot: &Spot, meter: &mut Meter) -> Result<Option<Entry>, Stop> {
        match form.status(&spot.extents(form)) {
            Some(Status::Live) => {}
            status => return Ok(status.and_then(rank_of).map(Entry::Ended)),
        }
        let Some(arrivals) = spot.arrivals(form, Listing::ForAnywhere, meter)? else { return Ok(None) };
        let mut moves: Vec<(usize, Runs)> = Vec::new();
        for (piles, state) in arrivals {
            let (steps, state) = (
                Extent::new(piles.low - spot.pile, piles.high - spot.pile),
                self.states.insert_full(state).0,
            );
            let is_large =
                self.states.len() > MOST_STATES || self.states.len() as i128 * self.period > MOST_ENTRIES;
            if is_large || steps.magnitude() >= i64::MAX.into() {
                return Err(Stop::Positions(MOST_ENTRIES as u64));
            }
            let run = (steps.low as i64, steps.high as i64);
            match moves.iter_mut().find(|(other, _)| *other == state) {
                Some((_, runs)) => runs.push(run),
                None => moves.push((state, vec![run])),
            }
        }
        Ok(Some(Entry::Live(
            moves.into_iter().map(|(state, runs)| (state, Term::merge_runs(runs))).collect(),
        )))
    }

    /// Bounds cannot see that two pieces have the same steps, but their tables can.
    fn join_alike(&mut self, form: &Form, direction: i128, meter: &mut Meter) -> Result<(), Stop> {
        for _ in 0..if self.is_plain() { MOST_PIECES } else { 0 } {
            let pile = direction + if direction > 0 { self.piles.high } else { self.piles.low };
            let next = Spot { pile, state: self.states[0].clone() };
            let extents = next.extents(form);
            if form.status(&extents) != Some(Status::Live)
                || period_of_rules(form, &extents, 1).is_none()
                || Zone::tabled(form, Extent::point(pile), 1, &next.state, meter)?
                    .is_none_or(|other| other.entries != self.entries)
            {
                break;
            }
            self.piles = self.piles.hull(Extent::point(last_steady(form, &extents, direction, 1)));
        }
        Ok(())
    }

    /// Whether its rules are the same at every pile, and there is nothing to remember.
    pub fn is_plain(&self) -> bool {
        self.period == 1 && self.states.len() == 1
    }

    /// The period goes on past the zone's ends.
    pub fn entry(&self, pile: i128, state: usize) -> &Entry {
        &self.entries[state][(pile - self.piles.low).rem_euclid(self.period) as usize]
    }

    /// The state that each move is made in, the state that it leads to, and the least and the most that it adds.
    pub fn moves(&self) -> impl Iterator<Item = (usize, usize, (i64, i64))> {
        self.entries.iter().enumerate().flat_map(|(from, entries)| {
            let moves = entries
                .iter()
                .flat_map(|entry| if let Entry::Live(moves) = entry { &moves[..] } else { &[] });
            moves.flat_map(move |(to, runs)| runs.iter().map(move |&run| (from, *to, run)))
        })
    }
}
