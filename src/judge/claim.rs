//! Judges a claim for every member that it is about.

use super::case::{Case, Scope};
use super::cases::{Coverage, Reach};
use super::counterexample::{Counterexample, Difference, Part, Refutation, TrueResult};
use super::mistake::Mistake;
use super::{Answer, Family, Values, every_size, landmarks, positions, strategy};
use crate::budget::{Budget, Stop};
use crate::compile::{Claim, ClaimKind, Gather};
use crate::prove::Obstacle;
use crate::rules::{Clause, Evaluator, Fault, Op, Oracle, Question, Scene, Term, Type};
use crate::source::Span;

/// The steps spent on looking for a counter-example where nothing can prove the claim: about a second.
const OPEN_RANGE_TRIAL: u64 = 200_000_000;
/// Those spent before the prover is asked.
const NEAR_TRIAL: u64 = 2_000_000;
/// The steps spent on saying who really wins.
const DETAIL_TRIAL: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub struct Judgement {
    pub status: Status,
    pub coverage: Coverage,
    /// Why the prover could not help with a claim that is undecided.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug)]
pub enum Status {
    Holds,
    Refuted(Box<Counterexample>),
    Undecided(Doubt),
}

#[derive(Clone, Debug)]
pub enum Doubt {
    Limit(Stop),
    /// It holds as far as this value of a name with no upper end.
    OpenRange(String, i64),
}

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

impl Judgement {
    pub fn new(status: Status, coverage: Coverage) -> Judgement {
        Judgement { status, coverage, obstacle: None }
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
            ClaimKind::Start(term) => start(case, term, &claim.span, evaluator)?,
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

pub(super) fn start(
    case: &Case,
    claim: &Term,
    span: &Span,
    evaluator: &mut Evaluator,
) -> Result<Option<Refutation>, Fault> {
    let scene = case.scene(span);
    if evaluator.holds(claim, &scene)? {
        return Ok(None);
    }
    let is_result = |question| {
        matches!(question, Question::Wins(_) | Question::WinsIn { .. } | Question::Draw | Question::Winner)
    };
    let result = claim.questions().any(|(question, _)| is_result(question)).then(|| result(case)).flatten();
    let parts = parts_of(claim, evaluator, &scene, |question| result.is_some() && is_result(question));
    Ok(Some(Refutation::Start { result, parts }))
}

fn result(case: &Case) -> Option<TrueResult> {
    let member = case.member().ok()?;
    let value = member.solver.value(&member.start, &case.budget.trial(DETAIL_TRIAL)).ok()?;
    let winner = value
        .outcome
        .winner(member.start.player())
        .map(|winner| member.game().names().player(winner).to_owned());
    let own_moves = value.plies.map(|plies| value.outcome.own_moves_in(plies));
    Some(TrueResult { winner, moves: value.moves(), own_moves })
}

/// The values of the questions and conditions that a false claim is made of, but for those already `told`.
pub(super) fn parts_of(
    claim: &Term,
    evaluator: &mut Evaluator,
    scene: &Scene,
    told: impl Fn(Question) -> bool,
) -> Vec<Part> {
    let (mut facts, mut waiting) = (Vec::new(), vec![(claim, true)]);
    while let Some((part, is_condition)) = waiting.pop().filter(|_| facts.len() < 4) {
        let Term::Apply(op, arguments, span) = part else { continue };
        let kind = match op {
            Op::Question(question) if told(*question) => continue,
            Op::Question(Question::WinningMoves) => Type::List,
            Op::Question(Question::Winner | Question::Plies | Question::Margin | Question::Grundy) => {
                Type::Number
            }
            Op::Question(_) => Type::Truth,
            Op::For(_) => continue,
            _ if part.questions().next().is_some() => {
                let of_conditions =
                    matches!(op, Op::And | Op::Or | Op::Not) || arguments.iter().any(is_truth_question);
                waiting.extend(arguments.iter().rev().map(|argument| (argument, of_conditions)));
                continue;
            }
            _ if is_condition => Type::Truth,
            _ => continue,
        };
        evaluator.reset();
        if let Ok(items) = evaluator.items(part, scene) {
            let fact = Part { text: span.text().to_owned(), value: Values::of(kind, items) };
            facts.extend(Some(fact).filter(|fact| !facts.contains(fact)));
        }
    }
    facts
}

fn is_truth_question(term: &Term) -> bool {
    use Question::*;
    matches!(
        term,
        Term::Apply(
            Op::Question(Wins(_) | WinsIn { .. } | CouldWin(_) | Draw | Losing | Winning)
                | Op::Not
                | Op::And
                | Op::Or,
            ..
        )
    )
}
