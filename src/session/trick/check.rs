//! `check` on a trick.

use super::read;
use crate::budget::{Budget, Stop};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::session::{Claim, Context, Findings, Status, limit_in_a_line};
use crate::source::Span;
use crate::syntax::tree::File;
use crate::trick::{self, Flaw, Gives, Survey, Trick, Verdict};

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
    if let Some(Survey { gives: Gives::Various { failure: Some(flaw), .. }, .. }) = &survey
        && claims.is_empty()
        && let Some(heading) = file.statements.first()
    {
        let warning = Diagnostic::warning(trick.flaw_sentence(flaw)).at(&heading.span);
        context.warn([
            warning.help("Change the steps so that it divides exactly, or round with `down` or `up`.")
        ]);
    }
    let summary = survey.map_or_else(|| "not worked out".into(), |survey| summary(&trick, &survey));
    Ok(Findings { summary, claims })
}

pub fn judged(trick: &Trick, claim: &trick::Claim, span: &Span, budget: &Budget) -> Fallible<Claim> {
    let (status, reason) = match trick.judge(claim, span, budget) {
        Ok(Verdict::Holds(method)) => (Status::Holds, method.sentence()),
        Ok(Verdict::Refuted(flaw)) => (Status::Refuted, trick.flaw_sentence(&flaw)),
        Ok(Verdict::Undecided(doubt)) => {
            let limit = doubt.stop.map(|stop| format!(" {}", limit_in_a_line(stop)));
            (Status::Undecided, doubt.sentence() + &limit.unwrap_or_default())
        }
        Err(Failure::Stopped(stop)) if stop != Stop::Cancelled => (Status::Undecided, limit_in_a_line(stop)),
        Err(failure) => return Err(failure),
    };
    Ok(Claim::new(span, status, Some(reason)))
}

fn summary(trick: &Trick, survey: &Survey) -> String {
    let revealed: Vec<&str> = survey.revealed.iter().map(|&place| trick.picks[place].name.as_str()).collect();
    match &survey.gives {
        Gives::Number(number, _) => format!("always gives {number}"),
        Gives::Various { failure: Some(Flaw::Fails(picked, _)), .. } => {
            format!("fails for {}", trick.naming(picked))
        }
        _ if !revealed.is_empty() => format!("reveals {}", revealed.join(", ")),
        Gives::Formula(formula) => format!("gives {}", trick.spelt(formula)),
        Gives::Various { few: Some(few), .. } if few.len() < 2 => "not worked out".into(),
        Gives::Various { .. } => "gives different results".into(),
        Gives::NoNumber if trick.cards.is_none() => "only patter".into(),
        Gives::NoNumber if survey.stop().is_some() => "not worked out".into(),
        Gives::NoNumber => "two numbers are on the same lists".into(),
    }
}
