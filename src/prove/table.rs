//! The outcomes of small positions, worked out one by one. They suggest what to prove.

use rustc_hash::FxHashMap;

use super::Provable;
use super::arena::Arena;
use super::assignment::Assignment;
use super::automaton::Track;
use super::formula::Formula;
use crate::budget::{Budget, Meter};

/// Positions are given by the arena's tracks.
pub struct OutcomeTable<'a> {
    arena: &'a Arena,
    /// Play ends in it.
    region: &'a Formula,
    tracks: Vec<Track>,
    lost: FxHashMap<Box<[i128]>, bool>,
    values: Assignment,
    meter: Meter,
}

impl<'a> OutcomeTable<'a> {
    pub fn new(arena: &'a Arena, region: &'a Formula, budget: &Budget) -> OutcomeTable<'a> {
        let (lost, values) = Default::default();
        OutcomeTable { arena, region, tracks: arena.tracks(), lost, values, meter: Meter::new(budget) }
    }

    fn holds(&mut self, formula: &Formula, position: &[i128]) -> bool {
        self.tracks.iter().zip(position).for_each(|(&track, &number)| self.values.set(track, number));
        self.values.holds(formula)
    }

    pub fn has(&mut self, position: &[i128]) -> bool {
        position.iter().all(|&number| number >= 0) && self.holds(self.region, position)
    }

    /// Of a position in the region.
    pub fn is_lost(&mut self, position: &[i128]) -> Provable<bool> {
        if let Some(&lost) = self.lost.get(position) {
            return Ok(lost);
        }
        let (mut waiting, mut lost) = (vec![Box::<[i128]>::from(position)], false);
        while let Some(here) = waiting.pop() {
            self.meter.tick(60)?;
            if self.lost.contains_key(&here) {
                continue;
            }
            let (known, mut unknown) = (std::mem::take(&mut self.lost), Vec::new());
            let outcome = self.one_move_ahead(&here, |after| {
                known.get(after).copied().unwrap_or_else(|| {
                    unknown.push(after.into());
                    false
                })
            });
            self.lost = known;
            let Ahead { is_lost, has_winning_move } = outcome?;
            lost = is_lost;
            if unknown.is_empty() || has_winning_move {
                self.lost.insert(here, lost);
            } else {
                waiting.push(here);
                waiting.append(&mut unknown);
            }
        }
        Ok(lost)
    }

    /// What a position is worth if `is_lost` is right about the positions that its moves leave.
    pub fn one_move_ahead(
        &mut self,
        position: &[i128],
        mut is_lost: impl FnMut(&[i128]) -> bool,
    ) -> Provable<Ahead> {
        let arena = self.arena;
        if self.holds(&arena.ended, position) {
            return Ok(Ahead { is_lost: self.values.holds(&arena.ended_lost), has_winning_move: false });
        }
        let mut can_move = false;
        let all_lose = arena.each_move(position, (&mut self.values, &mut self.meter), &mut |after| {
            can_move = true;
            !is_lost(after)
        })?;
        Ok(Ahead { is_lost: all_lose && (can_move || arena.stuck_loses), has_winning_move: !all_lose })
    }
}

#[derive(Clone, Copy)]
pub struct Ahead {
    pub is_lost: bool,
    pub has_winning_move: bool,
}
