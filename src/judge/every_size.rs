//! Hands the prover the claims and questions that are about too much to list.

use super::case::{Case, Scope};
use super::cases::Coverage;
use super::counterexample::{Collapse, Counterexample, Refutation, TrueResult};
use super::mistake::Mistake;
use super::{Answer, Judgement, Status, truth};
use crate::budget::Budget;
use crate::compile::{Ask, Claim, ClaimKind, Gather};
use crate::prove::{self, Finding, Obstacle, Pick, Subject};
use crate::rules::{Clause, Evaluator, Fault, Player, Term, attempt};
use crate::solve::{Approach, Outcome};

/// So many members, or positions, are listed about as soon as they are proved.
const FEW: u128 = 200_000;
/// Members that need only a look ahead, as in an exam task, are far quicker.
const FEW_IF_BOUNDED: u128 = 4_000_000;
/// The steps that a proof gets for each member or position that it would save, and at most: about a second.
const STEPS_FOR_EACH: u128 = 100;
const MOST_STEPS: u64 = 400_000_000;
/// The steps spent on having the solver tell a counter-example in full.
const DETAIL_TRIAL: u64 = 20_000_000;

impl Scope<'_> {
    fn members(&self) -> u128 {
        self.family.names(self.needed).fold(1, |size, (_, varied)| varied.domain.size().saturating_mul(size))
    }

    /// Roughly, in the first member.
    fn positions(&self, budget: &Budget) -> u128 {
        let Ok(member) = self.family.member(&self.family.first_values(), self.needed, self.from, budget)
        else {
            return 0;
        };
        let side = |pile: &i64| {
            u128::from(pile.unsigned_abs().max(member.game().target().unwrap_or(0).unsigned_abs())) + 1
        };
        member.start.piles.iter().map(side).fold(1, u128::saturating_mul)
    }

    /// The steps to give the prover. `None` if listing is as good, or is all that the command line allows.
    fn worth(&self, size: u128, few: u128) -> Option<u64> {
        let setup = &self.family.setup;
        let is_wanted = size > few && setup.after.is_none() && setup.approach == Approach::Best;
        is_wanted.then(|| size.saturating_mul(STEPS_FOR_EACH).min(MOST_STEPS.into()) as u64)
    }

    pub(super) fn worth_of_proving(&self, claim: &Claim, budget: &Budget) -> Option<u64> {
        let positions = match claim.kind {
            ClaimKind::EveryPosition(_) | ClaimKind::Strategy(_) => self.positions(budget),
            _ => 1,
        };
        self.worth(self.members().saturating_mul(positions), FEW)
    }

    fn subject(&self) -> Subject<'_> {
        let Scope { family, needed, from, filter, skips_finished } = *self;
        let start = from.or(family.setup.at.as_ref());
        Subject { program: &family.program, needed, start, filter, skips_finished, beyond_ranges: false }
    }
}

fn proved() -> Coverage {
    Coverage { is_proved: true, ..Coverage::default() }
}

/// `positions` is a `where` that chooses among positions.
pub fn judge(
    scope: &Scope,
    (claim, positions): (&Claim, Option<&Clause>),
    steps: u64,
    budget: &Budget,
) -> Result<Result<Judgement, Obstacle>, Fault> {
    let (family, names) = (scope.family, scope.family.program.names());
    let (member, refutation) = match prove::within(budget, steps, |trial| {
        scope.subject().decide(&claim.kind, positions, trial)
    })? {
        Err(obstacle) => return Ok(Err(obstacle)),
        Ok(Finding::Holds) => return Ok(Ok(Judgement::new(Status::Holds, proved()))),
        Ok(Finding::NoMember) => return Err(Mistake::NoMemberKept.at(&claim.span)),
        Ok(Finding::FailsFor { member, first_wins }) => {
            let winner =
                |first_wins| names.player(if first_wins { Player::First } else { Player::Second }).to_owned();
            let result = first_wins.map(|wins| TrueResult {
                winner: Some(winner(wins)),
                moves: None,
                own_moves: None,
            });
            let in_full =
                attempt(budget, DETAIL_TRIAL, |trial| in_full(scope, claim, &member, trial))?.flatten();
            (member, in_full.unwrap_or(Refutation::Start { result, parts: Vec::new() }))
        }
        Ok(Finding::FailsAt { member, position, is_lost }) => {
            let (position, turns) = (names.position(&position), Vec::new());
            let refutation = match &claim.kind {
                ClaimKind::Strategy(strategy) => {
                    let (player, start) = (names.player(strategy.player).to_owned(), String::new());
                    Refutation::Strategy {
                        player,
                        start,
                        turns,
                        last: position,
                        collapse: Collapse::NoWinningMove,
                    }
                }
                _ => {
                    let outcome = if is_lost { Outcome::Loss } else { Outcome::Win };
                    Refutation::Position { position, outcome, parts: Vec::new(), turns }
                }
            };
            (member, refutation)
        }
    };
    let example = Counterexample { member: family.label(&member, scope.needed), refutation };
    Ok(Ok(Judgement::new(Status::Refuted(Box::new(example)), proved())))
}

fn in_full(
    scope: &Scope,
    claim: &Claim,
    member: &[i64],
    budget: &Budget,
) -> Result<Option<Refutation>, Fault> {
    let ClaimKind::Start(term) = &claim.kind else { return Ok(None) };
    let (program, mut evaluator) = (&scope.family.program, Evaluator::new(budget));
    let mut constants = program.constants().to_vec();
    program.set_member(member, scope.needed, &mut constants, &mut evaluator)?;
    truth::refute_start(&Case::new(scope, member, &constants, budget), term, &claim.span, &mut evaluator)
}

/// `None` if the members are better listed, or the prover cannot tell.
pub fn answer(scope: &Scope, ask: &Ask, budget: &Budget) -> Result<Option<Answer>, Fault> {
    let pick = match (ask.gather, &ask.terms[..]) {
        (Gather::Count, []) => Pick::Count,
        (Gather::All, [term]) => Pick::All(term),
        (Gather::Min(count), [term]) => Pick::Ends(term, count, 0),
        (Gather::Max(count), [term]) => Pick::Ends(term, 0, count),
        (Gather::MinAndMax, [term]) => Pick::Ends(term, 1, 1),
        _ => return Ok(None),
    };
    let mut questions = ask.terms.iter().chain(ask.members.terms()).flat_map(Term::questions);
    let is_bounded = questions.all(|(question, _)| question.is_bounded());
    // An exam task with one open range is answered from its first members, with a note that says so.
    let is_like_an_exam = is_bounded && scope.open_name().is_some() && scope.family.free_names().len() == 1;
    let worth = scope.worth(scope.members(), if is_bounded { FEW_IF_BOUNDED } else { FEW });
    let Some(steps) = worth.filter(|_| !is_like_an_exam) else { return Ok(None) };
    Ok(prove::within(budget, steps, |trial| scope.subject().pick(pick, trial))?.ok().map(|picked| {
        let twice = ask.gather == Gather::MinAndMax && picked.values.len() == 1;
        let (values, witnesses) = (picked.values.repeat(1 + usize::from(twice)), picked.witnesses);
        let coverage = Coverage { kept: witnesses.len() as u64, ..proved() };
        Answer { ask: ask.clone(), values, witnesses, needed: scope.needed, coverage }
    }))
}
