//! Tests a claim in every position that can be reached.

use rustc_hash::FxHashSet;

use super::Family;
use super::case::{AtPosition, Case};
use super::counterexample::{Refutation, Turn};
use super::truth::parts_of;
use crate::compile::{Claim, Lowering};
use crate::game::{Key, Keys, Walk};
use crate::rules::{Clause, Evaluator, Fault, Position, Question, Scene, Term};
use crate::source::Span;

/// How many more positions are searched for a smaller counter-example, once there is one.
const SEARCH_ON: usize = 2_000_000;

pub fn speaks_of_position(term: &Term) -> bool {
    term.reads_position()
        || term.questions().any(|(question, _)| matches!(question, Question::Losing | Question::Winning))
}

/// Tests one claim for one member after another.
pub struct Tester<'a> {
    span: &'a Span,
    /// A `where` that chooses among positions, not members.
    filter: Option<&'a Clause>,
    /// Whether the claim means the same in a position whichever member reaches it.
    shared: bool,
    /// If so, the positions in and below which it is known to hold.
    cleared: Option<(Keys, FxHashSet<Key>)>,
    tested: u64,
}

impl<'a> Tester<'a> {
    pub fn new(family: &Family, claim: &'a Claim, filter: Option<&'a Clause>) -> Tester<'a> {
        let terms = || claim.kind.terms().into_iter().chain(filter.map(|filter| &filter.term));
        let of_start = |(question, _)| {
            !matches!(question, Question::Losing | Question::Winning | Question::Grundy | Question::Plies)
        };
        let shared = family.game_needs(None) != 0
            && family.rules_need | family.program.needs(terms()) == 0
            && !terms().flat_map(Term::questions).any(of_start);
        Tester { span: &claim.span, filter, shared, cleared: None, tested: 0 }
    }

    pub fn found_nothing_to_test(&self) -> bool {
        self.filter.is_some() && self.tested == 0
    }

    /// The position with the smallest piles in which the claim fails.
    pub fn refute(&mut self, case: &Case, claim: &Term) -> Result<Option<Refutation>, Fault> {
        let (member, budget) = (case.member()?, case.budget);
        let (game, mut evaluator) = (member.game(), Evaluator::new(budget));
        let mut terms = [claim.clone(), self.filter.map_or(Term::Number(1), |filter| filter.term.clone())];
        terms.iter_mut().try_for_each(|term| Lowering::new(case.constants, budget).term(term))?;
        let mut layout = game.layout.seeing(&terms);
        if game.rules.is_scoring() {
            layout = crate::game::Layout { lead: true, ..layout.with_turn() };
        }
        if self.shared && self.cleared.is_none() {
            self.cleared = Some((Keys::new(layout.clone(), budget), FxHashSet::default()));
        }
        let mut walk = Walk::new(game, layout, budget);
        walk.add(&member.start)?;
        let (mut smallest, mut last): (Option<(Position, usize)>, usize) = (None, usize::MAX);
        let size = |position: &Position| (position.total(), position.piles.clone());
        loop {
            let mut is_new = true;
            let cleared = &mut self.cleared;
            let visit = walk.next_by(|position| {
                if let Some((keys, cleared)) = cleared {
                    is_new = cleared.insert(keys.key(position)?);
                }
                Ok((!is_new).then(Vec::new))
            })?;
            let Some(visit) = visit.filter(|visit| visit.index < last) else { break };
            if visit.end.is_some() || !is_new {
                continue;
            }
            let (position, oracle) = (visit.position, AtPosition(case, visit.position));
            let scene = Scene { oracle: Some(&oracle), ..Scene::at(position, self.span) };
            let mut holds =
                |term| evaluator.holds(term, &scene).map_err(|fault| game.met_at(fault, position));
            if !holds(&terms[1])? {
                continue;
            }
            self.tested += 1;
            if !holds(&terms[0])? && smallest.as_ref().is_none_or(|(known, _)| size(position) < size(known)) {
                smallest = Some((position.clone(), visit.index));
                last = last.min(visit.index.saturating_add(SEARCH_ON));
            }
        }
        let Some((_, index)) = smallest else { return Ok(None) };
        let way = walk.way_to(index);
        let moves = walk.replay(&member.start, &way)?;
        let position = moves.last().map_or(&member.start, |last| &last.after);
        let oracle = AtPosition(case, position);
        let scene =
            Scene { oracle: Some(&oracle), constants: case.constants, ..Scene::at(position, self.span) };
        let parts = parts_of(claim, &mut evaluator, &scene, |question| {
            matches!(question, Question::Losing | Question::Winning)
        });
        let (outcome, turns) =
            (member.solver.outcome(position, budget)?, Turn::all(game, &member.start, &moves));
        Ok(Some(Refutation::Position { position: game.show(position), outcome, parts, turns }))
    }
}
