//! `check` on a puzzle: marking its answers and testing its claims.

use super::read_family;
use crate::catalogue::{Argument, Message, commas, count, message};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::puzzle::{self, Count, Finding, Mistake, Sheet, Wanted};
use crate::session::{Claim, Context, Findings, Grounds, Status, diagnostics_of, limit_message};
use crate::source::Span;
use crate::syntax::spells;
use crate::syntax::tree::{File, FileKind};

/// The most targets that one sentence lists.
const LISTED: usize = 10;

/// Tests every claim. Warnings go to the context.
pub fn check(context: &mut Context, file: &File) -> Fallible<Findings> {
    let family = read_family(context, file, usize::MAX)?;
    let (findings, count) = puzzle::judge(&family, &context.budget)?;
    let claims = family[0].claims.iter().zip(findings).map(|((span, _), finding)| {
        let status = match finding.holds() {
            Some(true) => Status::Holds,
            Some(false) => Status::Refuted,
            None => Status::Undecided,
        };
        Claim::new(span, status, Grounds::Puzzle(finding))
    });
    Ok(Findings { claims: claims.collect(), summary: summary(&family, count).into() })
}

/// What can be found in a puzzle whose only errors are in its answers: all the others are still marked.
pub fn check_the_rest(context: &mut Context, file: &File, failure: &Failure) -> Option<Findings> {
    let (FileKind::Puzzle, Failure::Wrong(diagnostics)) = (file.kind(), failure) else { return None };
    let errors: Vec<&Span> =
        diagnostics.iter().filter(|each| each.is_error()).map(Diagnostic::span).collect::<Option<_>>()?;
    let is_faulty = |line: &Span| {
        errors.iter().any(|error| (line.bytes().start..=line.bytes().end).contains(&error.bytes().start))
    };
    let is_answer = |line: &Span| {
        line.text().split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| spells(word, "answer"))
    };
    let mut rest = File { unread: Vec::new(), diagnostics: Vec::new(), ..file.clone() };
    rest.statements.retain(|statement| !(is_answer(&statement.span) && is_faulty(&statement.span)));
    let is_shorter = rest.statements.len() < file.statements.len() || !file.unread.is_empty();
    match (is_shorter && file.unread.iter().all(is_answer)).then(|| check(context, &rest))? {
        Ok(findings) => Some(findings),
        // A wrong name in an answer comes to light only once every line can be read.
        Err(failure) => {
            context.warn(diagnostics_of(&failure));
            check_the_rest(context, &rest, &failure)
        }
    }
}

fn summary(family: &[Sheet], Count { made, targets, is_sure }: Count) -> Message {
    let [sheet] = family else { return message!("puzzle-summary", made, targets, is_sure) };
    match (&sheet.targets[..], made, is_sure) {
        _ if sheet.wants == Wanted::All => message!("puzzle-summary-all", made = count(made), is_sure),
        ([target], 1, _) => message!("puzzle-summary-made", target),
        ([target], _, true) => {
            message!("puzzle-summary-impossible", target, has_roots = sheet.puzzle.has_roots())
        }
        ([target], _, false) => message!("puzzle-summary-not-found", target),
        _ => message!("puzzle-summary", made, targets, is_sure),
    }
}

pub fn sentences(finding: &Finding) -> Vec<Message> {
    match finding {
        Finding::Holds => Vec::new(),
        Finding::HoldsOfFractions => vec![message!("puzzle-holds-of-fractions")],
        Finding::Marked(marking) => {
            marking.mistakes.iter().map(Mistake::message).chain(marking.how_decided()).collect()
        }
        Finding::Impossible { targets, has_roots } => {
            vec![message!("puzzle-claim-impossible", targets = listed(targets), has_roots = *has_roots)]
        }
        Finding::Made { target, expression, others } => {
            let first = message!("puzzle-claim-made", target, expression = expression.to_string());
            let others =
                (!others.is_empty()).then(|| message!("puzzle-claim-others", targets = listed(others)));
            [first].into_iter().chain(others).collect()
        }
        Finding::NotFound { targets, left_out, stop } => {
            let reasons = stop.map_or_else(|| left_out.reasons(), |stop| vec![limit_message(stop)]);
            [vec![message!("puzzle-claim-not-found", targets = listed(targets))], reasons].concat()
        }
        Finding::OfMember(member, finding) => {
            [vec![message!("puzzle-of-member", member = member.to_string())], sentences(finding)].concat()
        }
        Finding::OfAll(members, finding) => {
            [vec![message!("puzzle-of-all", members = count(*members))], sentences(finding)].concat()
        }
        Finding::Stopped(stop) => vec![limit_message(*stop)],
    }
}

fn listed(targets: &[i64]) -> Argument {
    match targets.split_at_checked(LISTED) {
        Some((first, rest @ [_, ..])) => {
            message!("puzzle-and-more", first = commas(first), more = rest.len()).into()
        }
        _ => commas(targets),
    }
}
