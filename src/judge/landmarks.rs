//! The landmarks of a game with one pile: the losing positions that play can reach.

use super::Member;
use super::counterexample::Flaw;
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::game::Walk;
use crate::rules::{Evaluator, Fault, Position, Scene};
use crate::solve::Outcome;
use crate::source::Span;
use crate::syntax::tree::Comparison;

const MAX_LANDMARKS: usize = 10_000;

/// A position that can be reached.
struct Reached {
    pile: i64,
    outcome: Outcome,
    is_over: bool,
    is_landmark: bool,
}

fn has_landmarks(member: &Member) -> bool {
    member.game().is_one_pile(&member.start) && !member.game().rules.is_scoring()
}

/// Ascending. `None` if the game has more than one pile, other state, or more than 10,000 of them.
pub fn landmarks(member: &Member, budget: &Budget) -> Result<Option<Vec<i64>>, Fault> {
    if !has_landmarks(member) {
        return Ok(None);
    }
    let mut piles = Vec::new();
    each_reached(member, budget, |here| {
        piles.extend(here.is_landmark.then_some(here.pile));
        piles.len() <= MAX_LANDMARKS
    })?;
    piles.sort_unstable();
    Ok((piles.len() <= MAX_LANDMARKS).then_some(piles))
}

/// The smallest number that is listed and should not be, or the other way round.
pub fn flaw(
    member: &Member,
    mut claimed: Vec<i64>,
    claim: &Span,
    budget: &Budget,
) -> Result<Option<Flaw>, Fault> {
    if !has_landmarks(member) {
        return Err(Mistake::LandmarksNeedOnePile.at(claim));
    }
    claimed.sort_unstable();
    claimed.dedup();
    let (mut reached, mut wrong) = (vec![false; claimed.len()], Vec::new());
    let whole = each_reached(member, budget, |here| {
        let listed = claimed.binary_search(&here.pile).map(|place| reached[place] = true).is_ok();
        let required = here.is_landmark && !here.is_over && here.pile != member.start.piles[0];
        if if listed { here.outcome != Outcome::Loss } else { required } {
            wrong.push((here.pile, Some(here.outcome)));
        }
        wrong.len() <= MAX_LANDMARKS
    })?;
    wrong.extend(
        claimed.iter().zip(reached).filter(|&(_, reached)| whole && !reached).map(|(&pile, _)| (pile, None)),
    );
    Ok(wrong
        .into_iter()
        .min_by_key(|&(pile, _)| pile)
        .map(|(pile, outcome)| Flaw::Landmark { pile, outcome }))
}

/// Goes on while `visit` says true, and says whether it got to the end.
fn each_reached(
    member: &Member,
    budget: &Budget,
    mut visit: impl FnMut(Reached) -> bool,
) -> Result<bool, Fault> {
    let mut walk = Walk::from(member.game(), &member.start, budget)?;
    while let Some(here) = walk.next()? {
        let (outcome, is_over) = (member.solver.outcome(here.position, budget)?, here.end.is_some());
        let is_landmark =
            outcome == Outcome::Loss && (!is_over || is_exact_target(member, here.position, budget)?);
        if !visit(Reached { pile: here.position.piles[0], outcome, is_over, is_landmark }) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_exact_target(member: &Member, position: &Position, budget: &Budget) -> Result<bool, Fault> {
    let mut evaluator = Evaluator::new(budget);
    for target in member.game().rules.targets.iter().filter(|target| target.sign == Comparison::Equal) {
        let scene = Scene::at(position, &target.span);
        if evaluator.number(&target.watched, &scene)? == evaluator.number(&target.goal, &scene)? {
            return Ok(true);
        }
    }
    Ok(false)
}
