//! The whole line of one pile: tracks on its zones, and a small search where the rules change, as they do at a jump.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::course::Course;
use super::rank::LongRank;
use super::spot::{Listing, Spot};
use super::steady::period_of_rules;
use super::track::{FEW, PastEdge, Track};
use super::zone::{MOST_ENTRIES, Zone, rank_of};
use crate::budget::{Budget, Meter};
use crate::rules::Fault;
use crate::solve::form::{Extent, Form, Status, longest};
use crate::solve::method::{Need, TRIAL, within};
use crate::solve::value::Value;

/// The longest step that is worth a window, in a plain zone.
const LONGEST_STEP: i128 = 1 << 24;
/// Past the edge, a longer window may change its status only so often.
const MOST_PIECES: usize = 256;
/// This also bounds how deeply tracks wait for each other.
const MOST_TRACKS: usize = 64;
/// The most positions in one search, and in all.
const MOST_SEARCHED: usize = 1 << 12;
const MOST_SETTLED: usize = 1 << 16;
/// A zone that is not plain, or that only another leads to, is worth a track from this length.
const LONG_ZONE: i128 = 64;
/// In a game with no larger number, only a plain zone is worth a look.
const LONG_LINE: i128 = 1 << 10;

/// Values a pile by the other methods, in a game that has nothing to remember.
pub type Others<'a> = &'a dyn Fn(i64, &Budget) -> Result<Option<Value>, Fault>;

pub struct Line {
    pub form: Rc<Form>,
    /// Each with whether every step past its edge ends the game or is not legal.
    pub tracks: Vec<(Track, bool)>,
    settled: FxHashMap<Spot, LongRank>,
    /// The zones that wait for the values past their edge, and those that got no track.
    barred: Vec<Extent>,
    /// Whether some long zone lies near a position that was asked about.
    is_long: bool,
    /// Whether a search has been in vain, or would be.
    is_tangled: bool,
}

/// A position in a search: the least rank that its moves lead to outside it, those that stay within, and its own rank.
struct Node {
    outside: LongRank,
    inside: Vec<usize>,
    rank: LongRank,
}

impl Line {
    pub fn new(form: Rc<Form>) -> Line {
        let (tracks, settled, barred, is_long, is_tangled) = Default::default();
        Line { form, tracks, settled, barred, is_long, is_tangled }
    }

    pub fn is_empty(&self) -> bool {
        self.tracks.is_empty() && self.settled.is_empty()
    }

    pub fn size(&self) -> usize {
        self.settled.len() + self.tracks.iter().map(|(track, _)| track.size()).sum::<usize>()
    }

    /// The number of a track that has this position, and the place on it.
    pub fn find(&self, spot: &Spot) -> Option<(usize, u128)> {
        self.tracks
            .iter()
            .enumerate()
            .find_map(|(number, (track, _))| Some((number, track.course.place(spot)?)))
    }

    pub fn known(&self, spot: &Spot) -> Option<Value> {
        match self.find(spot) {
            Some((track, place)) => self.tracks[track].0.known(place),
            None => self.settled.get(spot)?.value(),
        }
    }

    /// Lays a track through a live position, or else searches from it. Unless the rules `may_vary`, only a plain
    /// track will do. False if the position is still not covered.
    pub fn cover(
        &mut self,
        spot: &Spot,
        may_vary: bool,
        others: Others,
        budget: &Budget,
    ) -> Result<bool, Fault> {
        self.is_long = self.is_long || self.has_long_zone(spot);
        let (tracks, barred) = (self.tracks.len(), self.barred.len());
        let longest_period = if may_vary && self.is_long { MOST_ENTRIES } else { 1 };
        if self.is_long || spot.state.is_empty() {
            let laid = self.lay(spot, longest_period, true, others, budget);
            self.barred.truncate(barred);
            laid?;
        }
        let is_laid =
            self.tracks[tracks..].last().is_some_and(|(track, _)| track.course.place(spot).is_some());
        Ok(is_laid || (may_vary && self.searched(spot, others, budget)?.is_some()))
    }

    /// About how far play goes: the largest of the pile and the numbers in the end rules.
    fn length(&self, spot: &Spot) -> i128 {
        let goals = self.form.ends.iter().flat_map(|(end, _)| end.parts());
        goals.map(|goal| goal.constant.saturating_abs()).fold(spot.pile.abs(), i128::max)
    }

    fn has_long_zone(&self, spot: &Spot) -> bool {
        let form = &self.form;
        if self.length(spot) < LONG_LINE {
            return false;
        }
        let mut extents = spot.extents(form);
        (0..8).flat_map(|power| [LONG_ZONE << power, -LONG_ZONE << power]).any(|gap| {
            extents.dimensions[0] =
                Extent::point(spot.pile + gap).hull(Extent::point(spot.pile + gap + LONG_ZONE));
            form.status(&extents).is_none_or(|status| status == Status::Live)
                && period_of_rules(form, &extents, MOST_ENTRIES).is_some()
        })
    }

    fn lay(
        &mut self,
        spot: &Spot,
        longest_period: i128,
        is_asked: bool,
        others: Others,
        budget: &Budget,
    ) -> Result<(), Fault> {
        if self.tracks.len() + self.barred.len() >= MOST_TRACKS {
            return Ok(());
        }
        // A table of the rules may cost a small part of what an array would.
        let share =
            10 * self.length(spot).min(TRIAL.into()) as u64 + 1000 * (100 + self.form.moves.len() as u64);
        let trial = budget.trial(if longest_period > 1 { share.min(TRIAL / 4) } else { TRIAL / 4 });
        let zone = Zone::around(&self.form, spot, longest_period, &mut Meter::new(&trial));
        let zone = within(budget, zone.map(Some).map_err(Fault::from))?;
        self.is_tangled |= zone.is_none();
        let Some(zone) = zone.flatten() else { return Ok(()) };
        let is_worthwhile = zone.piles.width() >= LONG_ZONE || (is_asked && zone.is_plain());
        let (piles, barred) = (zone.piles, self.barred.len());
        self.barred.push(piles);
        let Some(course) = Course::of(zone).filter(|_| is_worthwhile) else {
            self.is_tangled |= piles.width() > MOST_SEARCHED as i128;
            return Ok(());
        };
        // A long window is not worth filling for a short game.
        let all_moves = |steps: Vec<(i64, i64)>| {
            let amounts: i128 = steps.iter().map(|(low, high)| i128::from(high - low) + 1).sum();
            amounts.saturating_mul((spot.pile - course.ends().0).abs() + 1).min(LONGEST_STEP)
        };
        let longest_lead_in = course.steps().map_or(0, all_moves).max(FEW as i128);
        if !course.zone.is_plain() && course.lead_in() > longest_lead_in {
            return Ok(());
        }
        let (mut past_edge, mut ends_at_edge, trial) = (Vec::new(), true, budget.trial(TRIAL / 4));
        for state in 0..course.states() {
            let ranks = self.past_edge(&course, state, &mut ends_at_edge, others, &trial);
            let Some(ranks) = within(budget, ranks)? else { return Ok(()) };
            past_edge.push(ranks);
        }
        if let Some(track) =
            Track::new(course, &past_edge, LongRank::ended(self.form.stuck), longest_lead_in, budget)?
        {
            self.tracks.push((track, ends_at_edge));
            self.barred.remove(barred);
        }
        Ok(())
    }

    fn past_edge(
        &mut self,
        course: &Course,
        state: usize,
        ends_at_edge: &mut bool,
        others: Others,
        budget: &Budget,
    ) -> Result<Option<PastEdge>, Fault> {
        let (mut runs, mut column, end) = (PastEdge::new(), 0, course.first_column(state));
        for pieces in 0.. {
            if column == end {
                break;
            }
            budget.spend(100)?;
            let spot = Spot { pile: course.pile(column, state), state: course.zone.states[state].clone() };
            let mut extents = spot.extents(&self.form);
            let (rank, length) = match self.form.status(&extents) {
                _ if course.reach > LONGEST_STEP && pieces > MOST_PIECES => return Ok(None),
                Some(Status::Live) => {
                    *ends_at_edge = false;
                    (self.rank(&spot, others, budget)?, 1)
                }
                status => {
                    let is_alike = |count: i128| {
                        let last = Extent::point(course.pile(column + count - 1, state));
                        extents.dimensions[0] = last.hull(Extent::point(spot.pile));
                        self.form.status(&extents) == status
                    };
                    (status.and_then(rank_of), longest(end - column, is_alike))
                }
            };
            match (rank, runs.last_mut()) {
                (None, _) => return Ok(None),
                (Some(rank), Some(last)) if last.0 == rank => last.1 += length as i64,
                (Some(rank), _) => runs.push((rank, length as i64)),
            }
            column += length;
        }
        Ok(Some(runs))
    }

    /// Of a live position, by any means.
    fn rank(&mut self, spot: &Spot, others: Others, budget: &Budget) -> Result<Option<LongRank>, Fault> {
        if let found @ Some(_) = self.searched(spot, others, budget)? {
            return Ok(found);
        }
        let Ok(pile) = spot.pile.try_into() else { return Ok(None) };
        Ok(if spot.state.is_empty() { others(pile, budget)?.and_then(LongRank::of) } else { None })
    }

    /// Of a live position that needs no search.
    fn tracked(&mut self, spot: &Spot, others: Others, budget: &Budget) -> Result<Option<LongRank>, Fault> {
        if let Some(&rank) = self.settled.get(spot) {
            return Ok(Some(rank));
        }
        let mut zones = self.tracks.iter().map(|(track, _)| &track.course.zone);
        if !self.barred.iter().any(|piles| piles.has(spot.pile))
            && !zones.any(|zone| zone.piles.has(spot.pile) && zone.states.contains(&spot.state))
        {
            self.lay(spot, MOST_ENTRIES, false, others, budget)?;
        }
        let Some((track, place)) = self.find(spot) else { return Ok(None) };
        Ok(self.tracks[track].0.value(place, Need::Value, budget)?.and_then(LongRank::of))
    }

    fn searched(&mut self, spot: &Spot, others: Others, budget: &Budget) -> Result<Option<LongRank>, Fault> {
        if !self.is_long || self.is_tangled || self.settled.len() > MOST_SETTLED {
            return Ok(None);
        }
        let barred = self.barred.len();
        let found = within(budget, self.search(spot, others, &budget.trial(TRIAL / 4)));
        self.barred.truncate(barred);
        self.is_tangled |= !matches!(found, Ok(Some(_)));
        found
    }

    /// Finds all that play can meet before it comes to a track. Each is a draw until a win or a loss is forced.
    fn search(&mut self, first: &Spot, others: Others, budget: &Budget) -> Result<Option<LongRank>, Fault> {
        if let found @ Some(_) = self.tracked(first, others, budget)? {
            return Ok(found);
        }
        let (form, mut meter) = (Rc::clone(&self.form), Meter::new(budget));
        let blank = || Node { outside: LongRank::NONE, inside: Vec::new(), rank: LongRank::DRAW };
        let (mut nodes, mut next) =
            (IndexMap::<_, _, FxBuildHasher>::from_iter([(first.clone(), blank())]), 0);
        while let Some((spot, _)) = nodes.get_index(next) {
            let Some(arrivals) = spot.arrivals(&form, Listing::ForHere, &mut meter)? else { return Ok(None) };
            let mut node = blank();
            for (piles, state) in arrivals {
                for spot in (piles.low..=piles.high).map(|pile| Spot { pile, state: state.clone() }) {
                    meter.tick(10)?;
                    if let Some(number) = nodes.get_index_of(&spot) {
                        node.inside.push(number);
                        continue;
                    }
                    let rank = match form.status(&spot.extents(&form)) {
                        Some(Status::Live) => self.tracked(&spot, others, budget)?,
                        Some(Status::Fails) | None => return Ok(None),
                        Some(status) => rank_of(status),
                    };
                    match rank {
                        Some(rank) => node.outside = node.outside.min(rank),
                        None if nodes.len() == MOST_SEARCHED || self.is_tangled => return Ok(None),
                        None => node.inside.push(nodes.insert_full(spot, blank()).0),
                    }
                }
            }
            (nodes[next], next) = (node, next + 1);
        }
        let (stuck, mut is_still) = (LongRank::ended(form.stuck), false);
        while !std::mem::replace(&mut is_still, true) {
            for number in (0..nodes.len()).rev() {
                let Node { outside, inside, rank: old } = &nodes[number];
                meter.tick(1 + inside.len() as u64)?;
                let rank =
                    inside.iter().fold(*outside, |best, &other| best.min(nodes[other].rank)).before(stuck);
                is_still &= rank == *old;
                nodes[number].rank = rank;
            }
        }
        self.settled.extend(nodes.into_iter().map(|(spot, node)| (spot, node.rank)));
        Ok(self.settled.get(first).copied())
    }
}
