//! Judges a claim for every member that it is about.

use super::case::{Case, Scope};
use super::cases::{Coverage, Reach};
use super::counterexample::{Counterexample, Difference, Refutation};
use super::judgement::{Doubt, Judgement, Status};
use super::mistake::Mistake;
use super::{Answer, Family, every_size, landmarks, positions, strategy, truth};
use crate::budget::{Budget, Stop};
use crate::compile::{Claim, ClaimKind, Gather};
use crate::rules::{Clause, Evaluator, Fault, Oracle, Scene};

/// The steps spent on looking for a counter-example where nothing can prove the claim: about a second.
const OPEN_RANGE_TRIAL: u64 = 200_000_000;
/// Those spent before the prover is asked.
const NEAR_TRIAL: u64 = 2_000_000;

/// Only an error, or being cancelled, is a failure: any other limit leaves the claim undecided.
pub fn claim(family: &Family, claim: &Claim, budget: &Budget) -> Result<Judgement, Fault> {
    let mut scope = Scope::new(family, &claim.members, claim.kind.terms());
    let position_filter = scope.filter.take_if(|filter| positions::speaks_of_position(&filter.term));
    let listed = |budget: &Budget| listed(&scope, (claim, position_filter), budget);
    let Some(steps) = scope.worth_of_proving(claim, budget) else { return listed(budget) };
    // A counter-example that is near comes with a game that shows it.
    let near = listed(&budget.trial(NEAR_TRIAL))?;
    if !matches!(near.status, Status::Undecided(_)) {
        return Ok(near);
    }
    match every_size::judge(&scope, (claim, position_filter), steps, budget) {
        Ok(Ok(judgement)) => Ok(judgement),
        Ok(Err(obstacle)) => listed(budget).map(|judgement| match judgement.status {
            Status::Undecided(_) => Judgement { obstacle: Some(obstacle), ..judgement },
            _ => judgement,
        }),
        Err(fault) => stopped(fault),
    }
}

fn undecided(doubt: Doubt) -> Result<Judgement, Fault> {
    Ok(Judgement::new(Status::Undecided(doubt), Coverage::default()))
}

fn stopped(fault: Fault) -> Result<Judgement, Fault> {
    fault
        .stop()
        .filter(|&stop| stop != Stop::Cancelled)
        .map_or(Err(fault), |stop| undecided(Doubt::Limit(stop)))
}

/// Tests one member after another.
fn listed(
    scope: &Scope,
    (claim, position_filter): (&Claim, Option<&Clause>),
    budget: &Budget,
) -> Result<Judgement, Fault> {
    let (family, open) = (scope.family, scope.open_name());
    let trial = if open.is_some() { budget.trial(OPEN_RANGE_TRIAL) } else { budget.clone() };
    let mut tester = positions::Tester::new(family, claim, position_filter);
    let (mut found, mut reached) = (None, open.map_or(0, |open| open.domain.first()));
    let searched = scope.each(Reach::Usual, &trial, |case: &Case, evaluator: &mut Evaluator| {
        reached = open.and_then(|open| case.constants[open.constant].as_number()).unwrap_or(reached);
        let refutation = match &claim.kind {
            ClaimKind::Start(term) => truth::refute_start(case, term, &claim.span, evaluator)?,
            ClaimKind::EveryPosition(term) => tester.refute(case, term)?,
            ClaimKind::WinningMoves(term) => {
                winning_moves(case, evaluator.items(term, &case.scene(&claim.span))?)?
            }
            ClaimKind::WinningLabels(labels) => winning_labels(case, labels)?,
            ClaimKind::Landmarks(term) => landmarks::refute(
                case.member()?,
                evaluator.items(term, &case.scene(&claim.span))?,
                &claim.span,
                case.budget,
            )?,
            ClaimKind::Strategy(plan) => strategy::refute(case.member()?, plan, case.budget)?,
        };
        found = refutation.map(|refutation| Counterexample { member: case.label(), refutation });
        Ok(found.is_none())
    });
    let coverage = match (searched, open) {
        (Ok(coverage), _) => coverage,
        (Err(fault), Some(open)) if fault.is_too_much(budget) => {
            return undecided(Doubt::OpenRange(open.name.clone(), reached.saturating_sub(1)));
        }
        (Err(fault), _) => return stopped(fault),
    };
    let status = match (found, coverage.searched_to.clone()) {
        (Some(counterexample), _) => Status::Refuted(Box::new(counterexample)),
        (None, Some((name, value))) => Status::Undecided(Doubt::OpenRange(name, value)),
        (None, None) if coverage.kept == 0 || tester.found_nothing_to_test() => {
            return Err(Mistake::NoMemberKept.at(&claim.span));
        }
        (None, None) => Status::Holds,
    };
    Ok(Judgement::new(status, coverage))
}

/// Judges the `expect` of an `ask`, if it has one.
pub fn expectation(family: &Family, answer: &Answer, budget: &Budget) -> Result<Option<Judgement>, Fault> {
    let Some(clause) = &answer.ask.expected else { return Ok(None) };
    let (program, mut evaluator) = (&family.program, Evaluator::new(budget));
    let (needed, mut constants) = (program.needs([&clause.term]), program.constants().to_vec());
    if family.names(needed).any(|(_, varied)| varied.domain.size() > 1) {
        return Err(Mistake::ExpectedVaries.at(&clause.span));
    }
    program.set_member(&family.first_values(), needed, &mut constants, &mut evaluator)?;
    let expected = evaluator.items(&clause.term, &Scene::of_constants(&constants, &clause.span))?;
    let (real, mut claimed): (Vec<&[i64]>, Vec<&[i64]>) =
        (answer.items().collect(), expected.chunks(answer.width()).collect());
    let is_set = matches!(answer.ask.gather, Gather::All | Gather::Min(_) | Gather::Max(_));
    if is_set {
        claimed.sort_unstable();
    }
    let status = match (0..real.len().max(claimed.len())).find(|&place| real.get(place) != claimed.get(place))
    {
        None => Status::Holds,
        Some(place) => {
            let (ours, theirs) = (real.get(place).copied(), claimed.get(place).copied());
            let missing = ours.filter(|&ours| theirs.is_none_or(|theirs| ours < theirs));
            let first = match (real.len().max(claimed.len()), is_set) {
                (..=2, _) => None,
                (_, true) if missing.is_some() => missing.map(|item| Difference::Missing(answer.typed(item))),
                (_, true) => theirs.map(|item| Difference::Extra(answer.typed(item))),
                (_, false) => Some(Difference::At(place + 1)),
            };
            let refutation = Refutation::Answer {
                real: answer.typed(&answer.values),
                claimed: answer.typed(&expected),
                first,
            };
            Status::Refuted(Box::new(Counterexample { member: String::new(), refutation }))
        }
    };
    Ok(Some(Judgement::new(status, answer.coverage.clone())))
}

fn winning_moves(case: &Case, mut claimed: Vec<i64>) -> Result<Option<Refutation>, Fault> {
    let real = case.winning_moves()?;
    claimed.sort_unstable();
    Ok((real != claimed).then_some(Refutation::WinningMoves { real, claimed }))
}

/// Each label must name a winning move, and together they must reach every position that one does.
fn winning_labels(case: &Case, claimed: &[String]) -> Result<Option<Refutation>, Fault> {
    let (member, budget) = (case.member()?, case.budget);
    let game = member.game();
    let real = game.distinct(member.solver.winning_moves(&member.start, budget)?, budget)?;
    let mut named = Vec::new();
    for label in claimed {
        named.extend(game.find_move(&member.start, label, budget)?.ok());
    }
    let are_legal = named.len() == claimed.len();
    let named = game.distinct(named, budget)?;
    let together = game.distinct([&real[..], &named].concat(), budget)?;
    let holds = are_legal && named.len() == real.len() && together.len() == real.len();
    let real = real.iter().map(|winning| game.describe(winning)).collect();
    Ok((!holds).then(|| Refutation::WinningLabels { real, claimed: claimed.to_vec() }))
}
