//! The explanation of one game.

use std::collections::BTreeSet;

use super::answers::ModelAnswer;
use super::reason::{Justification, Reason, reason};
use super::replies::{Replies, Strategist};
use super::theory::{Evidence, Theorist, Theory};
use super::{QUICK, attempt};
use crate::budget::Budget;
use crate::catalogue::Message;
use crate::judge::{self, Family, Member};
use crate::rules::{Evaluator, Fault, Position};
use crate::solve::Outcome;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// The moves of `--after`.
    pub opening: Vec<Message>,
    /// Whether the position is one that the user has picked.
    pub is_picked: bool,
    pub reason: Reason,
    /// `None` for a scoring game, and for one that is over.
    pub theory: Option<Theory>,
    pub landmarks: Option<Vec<i64>>,
    pub replies: Option<Replies>,
    /// To the file's questions, where the caller adds them.
    pub answers: Vec<ModelAnswer>,
}

pub fn game(family: &Family, member: &Member, budget: &Budget) -> Result<Explanation, Fault> {
    let reason = reason(&member.solver, &member.start, budget)?;
    let opening: Vec<Message> = member.opening.iter().map(|made| member.game().caption(made)).collect();
    let is_picked = family.setup.at.is_some() || !opening.is_empty();
    let mut explanation = Explanation {
        opening,
        is_picked,
        reason,
        theory: None,
        landmarks: None,
        replies: None,
        answers: Vec::new(),
    };
    if matches!(explanation.reason.justification, Justification::Over | Justification::Score(_)) {
        return Ok(explanation);
    }
    let (theory, evidence) = theory(family, member, budget)?;
    // A rule that lists the losing totals is the list of landmarks already.
    if theory.is_one_pile && !theory.lists_totals() {
        explanation.landmarks = landmarks(member, &evidence, budget)?;
    }
    let strategist = Strategist {
        family,
        member,
        reason: &explanation.reason,
        theory: &theory,
        evidence: &evidence,
        budget,
    };
    explanation.replies = strategist.replies()?;
    explanation.theory = Some(theory);
    Ok(explanation)
}

/// Those of the whole game, and not only the ones that are still ahead.
fn landmarks(member: &Member, evidence: &Evidence, budget: &Budget) -> Result<Option<Vec<i64>>, Fault> {
    let Some(survey) = evidence.whole() else { return Ok(None) };
    let ahead = attempt(budget, 5 * QUICK, |trial| judge::landmarks(member, trial))?.flatten();
    let lost =
        survey.cases(Outcome::Loss).into_iter().filter(|case| case.holds).map(|case| case.view.piles[0]);
    Ok(ahead.map(|ahead| lost.chain(ahead).collect::<BTreeSet<_>>().into_iter().collect()))
}

/// A rule that also holds from the file's own start is preferred: it is the rule of the game, and not of one corner.
fn theory(family: &Family, member: &Member, budget: &Budget) -> Result<(Theory, Evidence), Fault> {
    let program = &family.program;
    let start = |piles| program.start(piles, &member.constants, &mut Evaluator::new(budget));
    let from = |starts: &[Position]| Theorist { family, member, starts, budget }.theory();
    let origin = start(family.setup.at.as_ref())?;
    let unknown_names = program.needs(program.piles.iter().map(|piles| &piles.term)) & !member.needed;
    if unknown_names == 0
        && let Ok(own) = start(None)
        && own != origin
        && own.piles.len() == origin.piles.len()
        && member.solver.value(&own, &budget.trial(QUICK)).is_ok()
    {
        let (theory, evidence) = from(&[origin.clone(), own])?;
        if theory.rule.is_some() || evidence.is_whole {
            return Ok((theory, evidence));
        }
    }
    from(&[origin])
}
