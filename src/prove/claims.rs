//! Proves a claim for every member and position that it is about, or finds the smallest for which it fails.

use super::arena::SPARE;
use super::assignment::Assignment;
use super::automaton::Automaton;
use super::formula::{Formula, Number};
use super::inquiry::{Inquiry, Subject};
use super::region::{Extent, Starts, reachable};
use super::{Halt, Obstacle, Provable, guesses};
use crate::budget::Budget;
use crate::compile::ClaimKind;
use crate::rules::{Clause, Position, Term};

/// A member is a value for each of the program's varied names.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Holds,
    /// No member is kept, so that there is nothing to prove.
    NoMember,
    FailsFor {
        member: Vec<i64>,
        first_wins: Option<bool>,
    },
    /// Play can reach the position. For a strategy, it is one in which the strategy has no move or a losing one.
    FailsAt {
        member: Vec<i64>,
        position: Position,
        is_lost: bool,
    },
}

impl Subject<'_> {
    /// `positions` is a `where` that chooses among positions.
    pub fn decide(self, claim: &ClaimKind, positions: Option<&Clause>, budget: &Budget) -> Provable<Finding> {
        let decide = |keeps_remainders| {
            let mut inquiry = Inquiry::open(self, keeps_remainders, budget)?;
            match claim {
                ClaimKind::Start(term) => inquiry.every_member(term),
                ClaimKind::EveryPosition(term) => inquiry.every_position(term, positions),
                ClaimKind::Strategy(strategy) => inquiry.strategy(strategy),
                _ => Err(Obstacle::Question.into()),
            }
        };
        Halt::unless_stopped(decide(true))?.or_else(|_| decide(false))
    }
}

impl Inquiry<'_> {
    fn every_member(&mut self, claim: &Term) -> Provable<Finding> {
        let (start, budget) = (self.members.start(self.arena()), self.budget);
        let lost = self.said_to_be_lost(claim, &start)?.filter(|_| self.arena().steps.is_none());
        let guesses = lost.map(|lost| guesses::like_starts(self.arena(), &self.members, &lost, budget));
        self.prepare([claim], guesses.transpose()?.unwrap_or_default())?;
        let kept = self.kept()?;
        let failing =
            kept.such_that(&self.lower(start, &kept, |lowerer| lowerer.condition(claim))?.not(), budget)?;
        let Some(mut values) = self.first(&failing)? else { return self.holds(&kept) };
        let start = Assignment::of(&self.arena().tracks(), self.members.start_of(self.arena(), &mut values));
        let first_wins =
            self.solution.as_ref().map(|solution| !solution.losing.contains(|track| start.get(track)));
        Ok(Finding::FailsFor { member: self.member(&mut values)?, first_wins })
    }

    pub(super) fn holds(&self, kept: &Automaton) -> Provable<Finding> {
        Ok(if self.below_ceilings(kept, &[])?.is_empty() { Finding::NoMember } else { Finding::Holds })
    }

    fn every_position(&mut self, claim: &Term, filter: Option<&Clause>) -> Provable<Finding> {
        let (parts, budget) = (self.arena().parts(), self.budget);
        let guess = self.said_to_be_lost(claim, &parts)?;
        self.solve(Vec::from_iter(guess.map(Formula::from)))?;
        let kept = self.kept()?;
        let terms = || [claim].into_iter().chain(filter.map(|filter| &filter.term));
        let mut tested = self.solution()?.positions.and(&self.graph.open, budget)?;
        tested = tested.and(&self.as_seen_by(terms(), &kept)?, budget)?;
        if let Some(filter) = filter {
            tested = tested.such_that(
                &self.lower(parts.clone(), &tested, |lowerer| lowerer.condition(&filter.term))?,
                budget,
            )?;
        }
        let failing = tested
            .such_that(&self.lower(parts, &tested, |lowerer| lowerer.condition(claim))?.not(), budget)?;
        if filter.is_some() && self.is_out_of_play(&tested)? {
            return Ok(Finding::NoMember);
        } else if self.is_out_of_play(&failing)? {
            return self.holds(&kept);
        }
        for suspects in [kept.clone(), kept.and(&self.starting_in(&failing)?, budget)?] {
            let Some(mut member) = self.first(&suspects)? else { continue };
            let (start, around) = self.surroundings(&mut member)?;
            let reached =
                reachable(self.arena(), (&start, around), |set| self.graph.after(set, budget), budget)?;
            if let Some(finding) = self.smallest_failure(&mut member, &failing, &reached)? {
                return Ok(finding);
            }
        }
        if self.members.names.is_empty() { self.holds(&kept) } else { Err(Obstacle::Reach.into()) }
    }

    /// The members by just the names that the rules or these terms can tell apart.
    pub(super) fn as_seen_by<'t>(
        &self,
        terms: impl Iterator<Item = &'t Term> + Clone,
        members: &Automaton,
    ) -> Provable<Automaton> {
        let needs = self.subject.program.needs(terms);
        let seen = self.members.names.iter().filter(|name| name.is_parameter || needs >> name.place & 1 == 1);
        members.keeping(&Vec::from_iter(seen.map(|name| name.track)), self.budget)
    }

    /// Whether some region, which holds all that play can reach, has none of these positions.
    pub(super) fn is_out_of_play(&self, positions: &Automaton) -> Provable<bool> {
        let avoids = |formula: &Formula| {
            if positions.allows(formula, self.budget)? { Err(Obstacle::Reach.into()) } else { Ok(()) }
        };
        let in_some_region =
            || self.prover.in_widest(Extent::FromTheStarts, |region| avoids(&region.formula), self.budget);
        Ok(positions.is_empty() || Halt::unless_stopped(in_some_region())?.is_ok())
    }

    /// One member's start, and the narrowest region round it.
    pub(super) fn surroundings(&self, member: &mut Assignment) -> Provable<(Automaton, Automaton)> {
        if self.arena().steps.is_some() {
            return Err(Obstacle::Reach.into());
        }
        let start = self.members.start_of(self.arena(), member);
        let is_start = Automaton::tuple(self.graph.numeration, &self.arena().tracks(), &start, self.budget)?;
        let region = self
            .prover
            .with_starts(Starts::Listed(vec![start]))
            .region(Extent::FromTheStarts, self.budget)?;
        Ok((is_start, self.solution()?.positions.such_that(&region.formula, self.budget)?))
    }

    /// What a set of positions and names has for one member.
    pub(super) fn of_member(&self, set: &Automaton, member: &Assignment) -> Provable<Automaton> {
        self.members
            .tracks()
            .into_iter()
            .try_fold(set.clone(), |set, track| set.with(track, member.get(track), self.budget))
    }

    /// The failing position with the smallest piles among those that one member's play has `reached`.
    pub(super) fn smallest_failure(
        &self,
        member: &mut Assignment,
        failing: &Automaton,
        reached: &Automaton,
    ) -> Provable<Option<Finding>> {
        let (arena, budget) = (self.arena(), self.budget);
        let failing = self.of_member(failing, member)?.and(&self.of_member(reached, member)?, budget)?;
        let failing = failing.keeping(&Vec::from_iter(arena.coordinates()), budget)?;
        let order = Vec::from_iter([SPARE[0]].into_iter().chain(arena.coordinates()));
        let Some(numbers) =
            failing.such_that(&Number::on(SPARE[0]).equals(&arena.total()), budget)?.first(&order, budget)?
        else {
            return Ok(None);
        };
        let position = arena.position_of(&numbers[1..]).ok_or(Obstacle::TooLarge)?;
        let is_lost = self
            .solution()?
            .losing
            .contains(|track| numbers[1..].get(track).copied().unwrap_or(member.get(track)));
        Ok(Some(Finding::FailsAt { member: self.member(member)?, position, is_lost }))
    }
}
