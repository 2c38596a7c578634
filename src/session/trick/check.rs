//! `check` on a trick.

use super::read;
use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, commas, message};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::session::{Claim, Context, Findings, Grounds, Status};
use crate::source::Span;
use crate::syntax::tree::File;
use crate::trick::{self, Counterexample, Gives, Judgement, Survey, Trick};

/// The summary is worth this many steps: the claims are what was asked for.
const SUMMARY_STEPS: u64 = 50_000_000;

/// Tests every claim. Warnings go to the context.
pub fn check(context: &mut Context, file: &File) -> Fallible<Findings> {
    let (trick, budget) = (read(context, file)?, context.budget.clone());
    let claims = trick.claims.iter().map(|(span, claim)| judged(&trick, claim, span, &budget));
    let claims: Vec<Claim> = claims.collect::<Fallible<_>>()?;
    let survey = match trick.survey(&budget.trial(SUMMARY_STEPS)) {
        Ok(survey) => Some(survey),
        Err(cancelled @ Failure::Stopped(Stop::Cancelled)) => return Err(cancelled),
        Err(wrong @ Failure::Wrong(_)) if claims.is_empty() => return Err(wrong),
        Err(_) => None,
    };
    if let Some(Survey { gives: Gives::Various { failure: Some(counterexample), .. }, .. }) = &survey
        && claims.is_empty()
        && let Some(heading) = file.statements.first()
    {
        let warning = Diagnostic::warning(counterexample.message(&trick.labels())).at(&heading.span);
        context.warn([warning.help(message!("tricking-can-fail-help"))]);
    }
    let summary =
        survey.map_or_else(|| message!("trick-summary-unknown"), |survey| summary(&trick, &survey)).into();
    Ok(Findings { summary, claims })
}

pub fn judged(trick: &Trick, claim: &trick::Claim, span: &Span, budget: &Budget) -> Fallible<Claim> {
    let judgement = match trick.judge(claim, span, budget) {
        Err(Failure::Stopped(stop)) if stop != Stop::Cancelled => {
            return Ok(Claim::new(span, Status::Undecided, Grounds::Limit(stop)));
        }
        judgement => judgement?,
    };
    let status = match judgement {
        Judgement::Holds(_) => Status::Holds,
        Judgement::Refuted(_) => Status::Refuted,
        Judgement::Undecided(_) => Status::Undecided,
    };
    Ok(Claim::new(span, status, Grounds::Trick(trick.labels(), judgement)))
}

fn summary(trick: &Trick, survey: &Survey) -> Message {
    let revealed = survey.revealed.iter().map(|&place| &trick.picks[place].name);
    match &survey.gives {
        Gives::Always(value, _) => message!("trick-summary-always", result = value.to_string()),
        Gives::Various { failure: Some(Counterexample::Fails(picked, _)), .. } => {
            message!("trick-summary-fails", picks = trick.naming(picked))
        }
        _ if !survey.revealed.is_empty() => message!("trick-summary-reveals", picks = commas(revealed)),
        Gives::Formula(formula) => message!("trick-summary-formula", formula = trick.spelt(formula)),
        Gives::Various { few: Some(few), .. } if few.len() < 2 => message!("trick-summary-unknown"),
        Gives::Various { .. } => message!("trick-summary-various"),
        Gives::NoNumber if trick.cards.is_none() => message!("trick-summary-patter"),
        Gives::NoNumber if survey.stop().is_some() => message!("trick-summary-unknown"),
        Gives::NoNumber => message!("trick-summary-same-lists"),
    }
}
