//! What can be proved of a form without playing.

use super::condition::Condition;
use super::expr::Expr;
use super::extent::{Extent, Extents};
use super::moves::Move;
use super::simplify::FEW_VALUES;
use super::variable::Variables;
use super::{Form, Status};
use crate::game::Game;
use crate::syntax::tree::Verdict;

/// Bounds that are still growing after so many rounds of moves are given up.
const PATIENT_ROUNDS: usize = 3;

impl Form {
    /// Of every position within these bounds, if it is the same for all.
    pub fn status(&self, extents: &Extents) -> Option<Status> {
        for (condition, status) in &self.ends {
            if extents.truth(condition)? {
                return Some(*status);
            }
        }
        Some(Status::Live)
    }

    pub fn live(&self) -> Condition {
        Condition::all(self.ends.iter().map(|(condition, _)| !condition.clone()))
    }

    pub fn legal(&self) -> Condition {
        let illegal = self.ends.iter().filter(|(_, status)| *status == Status::Illegal);
        Condition::all(illegal.map(|(condition, _)| !condition.clone()))
    }

    /// The part of `legal` that is tested before anything can fail.
    pub(super) fn surely_needed(&self) -> Condition {
        let first = self.ends.iter().take_while(|(_, status)| *status == Status::Illegal);
        Condition::all(first.map(|(condition, _)| !condition.clone()))
    }

    /// Whether no move can be a fault within these bounds.
    pub fn cannot_fail(&self, extents: &Extents) -> bool {
        self.failures.iter().all(|failure| extents.truth(&failure.needs(&Condition::ALWAYS).0) == Some(false))
    }

    /// Bounds on a move's choices, and on where within these it can be made. `None` if that is nowhere.
    pub fn bounds(&self, each: &Move, within: &Extents) -> Option<Extents> {
        let mut within = within.clone();
        (each.choose_within(&mut within) && within.narrow(&each.guard)).then_some(within)
    }

    /// Bounds on where a move leads from within these.
    pub fn after(&self, each: &Move, before: &Extents) -> Option<Extents> {
        let before = self.bounds(each, before)?;
        let mut after = before.clone();
        for (dimension, value) in &each.changes {
            let extent = before.extent(value).meet(self.dimensions.extents[*dimension]);
            after.dimensions[*dimension] = (extent.width() > 0).then_some(extent)?;
        }
        Some(after)
    }

    pub(super) fn never_adds_to_total(&self) -> bool {
        self.moves.iter().all(|each| {
            let (mut extents, piles) = (self.extents(), 0..self.dimensions.piles.unwrap_or(1));
            let change = Expr::sum(piles.map(|pile| each.change(pile)).chain(each.parts.iter().cloned()));
            !each.choose_within(&mut extents) || extents.extent(&change).high <= 0
        })
    }

    /// The most that the piles can add up to, if no move adds to their total.
    pub fn greatest_total(&self, starts: &Extents) -> Option<i128> {
        let piles = || self.kept.iter().copied().filter(|&dimension| self.is_pile(dimension));
        let have_floor = piles().all(|pile| self.dimensions.extents[pile].low == 0);
        (have_floor && self.never_adds_to_total())
            .then(|| piles().map(|pile| starts.dimensions[pile].high).sum())
    }

    /// Bounds on every live position that play can reach from within these.
    pub fn reach(&self, starts: &Extents) -> Extents {
        let (live, mut limits) = (self.live(), self.dimensions.extents.clone());
        if let Some(total) = self.greatest_total(starts) {
            let piles = self.kept.iter().filter(|&&dimension| self.is_pile(dimension));
            piles.for_each(|&pile| limits[pile].high = limits[pile].high.min(total));
        }
        let only_live = |mut extents: Extents| if extents.narrow(&live) { extents } else { starts.clone() };
        let one_round = |reached: &Extents| {
            let (from, mut next) = (only_live(reached.clone()), starts.clone());
            for after in self.moves.iter().filter_map(|each| self.after(each, &from)) {
                for &dimension in &self.kept {
                    let both = next.dimensions[dimension].hull(after.dimensions[dimension]);
                    next.dimensions[dimension] =
                        both.meet(limits[dimension].hull(starts.dimensions[dimension]));
                }
            }
            next
        };
        let mut reached = starts.clone();
        for round in 0.. {
            let (next, before) = (one_round(&reached), reached.clone());
            for ((side, next), limit) in reached.dimensions.iter_mut().zip(next.dimensions).zip(&limits) {
                let far = if round < PATIENT_ROUNDS { next } else { next.hull(*limit) };
                let low = if next.low < side.low { far.low } else { side.low };
                *side = Extent::new(low, if next.high > side.high { far.high } else { side.high });
            }
            if reached == before {
                break;
            }
        }
        // What was given up too soon is won back: a round from true bounds gives true bounds.
        only_live((0..PATIENT_ROUNDS).fold(reached, |reached, _| one_round(&reached)))
    }

    /// If no play from here can end: whether it surely meets new positions for ever, too.
    pub fn never_ends(&self, origin: &[i64]) -> Option<bool> {
        let (reach, legal) = (self.reach(&Extents::at(origin)), self.legal());
        let goes_on = |after: Extents| {
            self.ends
                .iter()
                .all(|(end, status)| *status == Status::Illegal || after.truth(end) == Some(false))
        };
        if !self.cannot_fail(&reach)
            || !self.moves.iter().filter_map(|each| self.after(each, &reach)).all(goes_on)
        {
            return None;
        }
        let is_always_legal =
            |each: &&Move| matches!(each.needs(&legal), (needs, true) if reach.truth(&needs) == Some(true));
        let leads_on = |each: &Move| {
            let mut extents = reach.clone();
            each.choose_within(&mut extents);
            let mut steps =
                each.changes.iter().map(|(dimension, _)| extents.extent(&each.change(*dimension)));
            steps.any(|step| step.low > 0 || step.high < 0)
        };
        self.moves.iter().filter(is_always_legal).map(leads_on).max()
    }

    /// Whether a move that changes nothing can be made in every legal position.
    pub fn can_always_pass(&self) -> bool {
        self.moves.iter().any(|each| each.changes.is_empty() && each.whole_guard() == Condition::ALWAYS)
    }

    /// The game with the long ranges of some rules cut down to these steps from these piles: the rules whose moves
    /// all `suit`.
    pub fn keeping_steps(
        &self,
        game: &Game,
        steps: &[i64],
        piles: &[i64],
        suit: impl Fn(&Move) -> bool,
    ) -> Game {
        let amounts = |rule: usize| {
            let tries = self.moves.iter().filter(|each| each.rule == rule).flat_map(|each| {
                let is_by_pile = each.values.iter().any(|value| !value.reads().is_within(Variables::CHOICES));
                piles.iter().take(if is_by_pile { usize::MAX } else { 1 }).map(move |&pile| (each, pile))
            });
            let amounts: Option<Vec<_>> =
                tries.map(|(each, pile)| suit(each).then(|| each.amounts_for(steps, pile))?).collect();
            let mut amounts = amounts?.concat();
            amounts.sort_unstable();
            amounts.dedup();
            Some(amounts)
        };
        game.with_amounts(FEW_VALUES as i64, amounts)
    }

    /// What the last mover gets, if the end rules say no more than that play stops when no move is left.
    pub fn ends_only_when_stuck(&self) -> Option<Verdict> {
        let floor = !self.ends[0].0.clone();
        let needs: Vec<(Condition, bool)> = self.moves.iter().map(|each| each.needs(&floor)).collect();
        let leaves_no_move = |end: &Condition| {
            needs.iter().all(|(needs, _)| {
                let mut extents = self.extents();
                !extents.narrow(needs) || extents.truth(end) == Some(false)
            })
        };
        let mut stuck = self.extents();
        needs
            .iter()
            .filter(|(_, is_enough)| *is_enough)
            .for_each(|(needs, _)| _ = stuck.narrow(&!needs.clone()));
        if self.dimensions.piles.is_none() && stuck.dimensions[0] == Extent::point(0) {
            // The other piles are as stuck as this one.
            stuck.dimensions[1..3].fill(Extent::point(0));
        }
        self.ends[1..].iter().rev().try_fold(self.stuck, |otherwise, (end, status)| match *status {
            Status::Over(verdict)
                if leaves_no_move(end) && (verdict == otherwise || stuck.truth(end) == Some(true)) =>
            {
                Some(verdict)
            }
            _ => None,
        })
    }
}
