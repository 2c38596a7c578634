//! The landmarks of a game with one pile: the losing positions that play can reach.

use std::collections::BTreeSet;

use num_integer::Integer;

use super::Member;
use super::counterexample::Refutation;
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::game::Walk;
use crate::rules::{Evaluator, Fault, Position, Scene, attempt};
use crate::solve::{Outcome, Period};
use crate::source::Span;
use crate::syntax::tree::Comparison;

const MAX_LANDMARKS: usize = 10_000;
/// The steps spent on a period that the solver has not needed.
const PERIOD_TRIAL: u64 = 3_000_000;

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
    let (game, mut piles, mut starts) = (member.game(), BTreeSet::new(), vec![member.start.piles[0]]);
    // An exact target is a landmark itself.
    let has_exact_target = game.rules.targets.iter().any(|target| target.sign == Comparison::Equal);
    if let Some(period) =
        attempt(budget, PERIOD_TRIAL, |trial| member.solver.period(&member.start, trial))?.flatten()
    {
        match across_stretch(&period, starts[0]) {
            Crossing::TooMany => return Ok(None),
            // There can be any number of moves past the edge, and none of them leads to a landmark.
            Crossing::Listed { landmarks, last_piles } if period.ends_at_edge && !has_exact_target => {
                (piles, starts) = (BTreeSet::from_iter(landmarks), Vec::new());
                for pile in last_piles {
                    let here = Position::of_piles([pile]);
                    let is_lost = member.solver.outcome(&here, budget)? == Outcome::Loss;
                    piles.extend((is_lost && game.end(&here, budget)?.is_none()).then_some(pile));
                }
            }
            Crossing::Listed { landmarks, last_piles } => {
                // Play may come back into the stretch, and meet its landmarks again.
                (piles, starts) = (BTreeSet::from_iter(landmarks), last_piles)
            }
            Crossing::Unknown => {}
        }
    }
    if let [only] = starts[..]
        && let mut here = (Position { piles: vec![only], ..member.start.clone() })
        && game.end(&here, budget)?.is_none()
    {
        let start = here.clone();
        let mut visit = |pile: i64| {
            here.piles[0] = pile;
            let is_landmark = member.solver.outcome(&here, budget)? == Outcome::Loss
                && (game.end(&here, budget)?.is_none() || is_exact_target(member, &here, budget)?);
            piles.extend(is_landmark.then_some(pile));
            Ok(piles.len() <= MAX_LANDMARKS)
        };
        if member.solver.reachable_piles(&start, &mut visit, budget)?.is_some() {
            starts.clear();
        }
    }
    each_reached(member, &starts, budget, |here| {
        piles.extend(here.is_landmark.then_some(here.pile));
        piles.len() <= MAX_LANDMARKS
    })?;
    Ok((piles.len() <= MAX_LANDMARKS).then(|| Vec::from_iter(piles)))
}

/// What a proved period says of the landmarks between the start and the edge of its stretch.
enum Crossing {
    TooMany,
    /// All but those that can be reached from the last piles of the stretch.
    Listed {
        landmarks: Vec<i64>,
        last_piles: Vec<i64>,
    },
    Unknown,
}

fn across_stretch(period: &Period, start: i64) -> Crossing {
    let (Some(distance), Some(&(least, _)), Some(&(_, most))) =
        (period.distance(start), period.steps.first(), period.steps.last())
    else {
        return Crossing::Unknown;
    };
    // Play keeps to every `unit`th pile. Past `most` squared it reaches all of those, and at once if `unit` is a step.
    let unit =
        period.steps.iter().fold(0, |unit, &(low, high)| if low < high { 1 } else { low.gcd(&unit) }) as u64;
    let window = if period.steps == [(1, most)] { 1 } else { most as u64 };
    let (last, round) = (distance % unit, period.period.lcm(&unit));
    let settled = (period.preperiod as u64 + window).next_multiple_of(unit) + last;
    let lost_in_a_round: Vec<u64> = period.lost(settled..settled + round, unit).collect();
    let rounds = distance.saturating_sub(settled.saturating_add((most as u64).saturating_pow(2))) / round;
    if rounds.saturating_mul(lost_in_a_round.len() as u64) > MAX_LANDMARKS as u64 {
        return Crossing::TooMany;
    } else if unit != least as u64 {
        return Crossing::Unknown;
    }
    let shifts = std::iter::successors(Some(0), |shift: &u64| shift.checked_add(round));
    let far = shifts.take_while(|&shift| !lost_in_a_round.is_empty() && shift <= distance);
    let far = far.flat_map(|shift| lost_in_a_round.iter().map(move |lost| lost + shift));
    let lost = period.lost(last..settled, unit).chain(far).take_while(|&lost| lost <= distance);
    let landmarks = lost.filter(|&lost| lost >= window + last).map(|lost| period.pile(lost));
    let landmarks: Vec<i64> = landmarks.take(MAX_LANDMARKS + 1).collect();
    if landmarks.len() > MAX_LANDMARKS {
        return Crossing::TooMany;
    }
    let near = (last..window + last).step_by(unit as usize).take_while(|&near| near <= distance);
    let last_piles = near.map(|near| period.pile(near)).collect();
    Crossing::Listed { landmarks, last_piles }
}

/// The smallest number that is listed and should not be, or the other way round.
pub fn refute(
    member: &Member,
    mut claimed: Vec<i64>,
    claim: &Span,
    budget: &Budget,
) -> Result<Option<Refutation>, Fault> {
    if !has_landmarks(member) {
        return Err(Mistake::LandmarksNeedOnePile.at(claim));
    }
    claimed.sort_unstable();
    claimed.dedup();
    let (mut reached, mut wrong) = (vec![false; claimed.len()], Vec::new());
    let whole = each_reached(member, &member.start.piles, budget, |here| {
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
        .map(|(pile, outcome)| Refutation::Landmark { pile, outcome }))
}

/// Goes on while `visit` says true, and says whether it got to the end.
fn each_reached(
    member: &Member,
    starts: &[i64],
    budget: &Budget,
    mut visit: impl FnMut(Reached) -> bool,
) -> Result<bool, Fault> {
    let mut walk = Walk::new(member.game(), member.game().layout.clone(), budget);
    starts.iter().try_for_each(|&pile| walk.add(&Position::of_piles([pile])))?;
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
