//! A game's claims, tested.

use super::answer::{Answer, coverage_notes};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::judge::{self, Counterexample, Doubt, Family, Flaw, Judgement, Overview};
use crate::rules::{Fault, Names, Player};
use crate::session::{Claim, Context, Findings, Status, limit_in_a_line};
use crate::source::Span;
use crate::syntax::tree::File;

/// A longer game is shown by its last moves.
const MOST_STEPS: usize = 200;
/// A summary gives no more values of an answer than this.
const MOST_VALUES: usize = 8;

pub fn check(context: &mut Context, file: &File) -> Fallible<Findings> {
    let family = super::open(context, file)?;
    let budget = context.budget.clone();
    let (answers, mut claims) = examine(&family, &budget)?;
    let is_own = |claim: &Claim| std::sync::Arc::ptr_eq(claim.span.source(), file.span.source());
    claims.sort_by_key(|claim| (!is_own(claim), claim.span.bytes().start));
    let overview = match judge::overview(&family, false, &budget) {
        Err(fault) if limit(&fault).is_some() && !claims.is_empty() => Overview::Unknown,
        other => other?,
    };
    match judge::design_warnings(&family, &answers, &budget) {
        Err(fault) if limit(&fault).is_some() => {}
        other => context.warn(other?),
    }
    let unclaimed = answers.iter().filter(|answer| answer.ask.expected.is_none());
    let unclaimed = unclaimed.map(|answer| in_brief(&Answer::of(&family, answer)));
    let parts: Vec<String> =
        [summary(family.program.names(), &overview)].into_iter().chain(unclaimed).collect();
    Ok(Findings { summary: parts.join("; "), claims })
}

/// The answers and claims of a file, with nothing about its design.
pub fn questions(context: &mut Context, file: &File) -> Fallible<(Vec<Answer>, Vec<Claim>)> {
    let family = super::open(context, file)?;
    let (answers, claims) = examine(&family, &context.budget)?;
    Ok((answers.iter().map(|answer| Answer::of(&family, answer)).collect(), claims))
}

/// An `ask` that a limit stops counts as an undecided claim, so that the rest are still tested.
pub fn examine(family: &Family, budget: &Budget) -> Result<(Vec<judge::Answer>, Vec<Claim>), Fault> {
    let (mut answers, mut claims) = (Vec::new(), Vec::new());
    for ask in &family.program.asks {
        match judge::answer(family, ask, budget) {
            Ok(answer) => {
                claims.extend(
                    judge::expectation(family, &answer, budget)?.map(|judged| claim(&ask.span, judged)),
                );
                answers.push(answer);
            }
            Err(fault) => {
                let stop = limit(&fault).ok_or(fault)?;
                claims.push(Claim::new(&ask.span, Status::Undecided, Some(limit_in_a_line(stop))));
            }
        }
    }
    for claimed in &family.program.claims {
        claims.push(claim(&claimed.span, judge::claim(family, claimed, budget)?));
    }
    Ok((answers, claims))
}

fn limit(fault: &Fault) -> Option<Stop> {
    fault.stop().filter(|&stop| stop != Stop::Cancelled)
}

fn claim(span: &Span, Judgement { status, coverage }: Judgement) -> Claim {
    let undecided = |reason| Claim::new(span, Status::Undecided, Some(reason));
    match status {
        judge::Status::Holds => {
            let notes = coverage_notes(&coverage).join(" ");
            Claim::new(span, Status::Holds, Some(notes).filter(|notes| !notes.is_empty()))
        }
        judge::Status::Refuted(example) => refuted(span, &example),
        judge::Status::Undecided(Doubt::Limit(stop)) => undecided(limit_in_a_line(stop)),
        judge::Status::Undecided(Doubt::OpenRange(name, last)) => undecided(format!(
            "It holds as far as {name} = {last}, but {name} has no upper end. Give it one to have the claim decided."
        )),
    }
}

fn refuted(span: &Span, example: &Counterexample) -> Claim {
    let turns = example.turns().iter();
    let mut steps: Vec<String> =
        turns.map(|turn| format!("{} plays {} → {}.", turn.player, turn.label, turn.position)).collect();
    let length = steps.len();
    let sentence = example.sentence();
    let mut reason = match &example.flaw {
        _ if steps.is_empty() => sentence,
        Flaw::Strategy { start, .. } => format!("{sentence} The game, from {start}:"),
        _ => format!("{sentence} Play gets there like this:"),
    };
    if length > MOST_STEPS {
        steps.drain(..length - MOST_STEPS);
        reason = format!("{} The game has {length} moves, and these are the last:", example.sentence());
    }
    Claim { steps, ..Claim::new(span, Status::Refuted, Some(reason)) }
}

fn summary(names: &Names, overview: &Overview) -> String {
    match overview {
        Overview::Unknown => "the winner is not known".into(),
        Overview::Game(game) => {
            match (game.winner().map(|winner| names.player(winner)), game.margin, game.value.moves()) {
                (None, ..) => "a draw".into(),
                (Some(winner), ..) if game.is_over => format!("{winner} wins before any move"),
                (Some(winner), Some(margin), _) => format!("{winner} wins by {}", margin.unsigned_abs()),
                (Some(winner), _, Some(moves)) => format!("{winner} wins in {moves}"),
                (Some(winner), ..) => format!("{winner} wins"),
            }
        }
        Overview::Family(tally) => {
            let won = |winner| tally.members.iter().filter(|(_, won)| *won == winner).count();
            let (first, second) = (names.player(Player::First), names.player(Player::Second));
            let games =
                format!("{}{} games", if tally.is_whole { "" } else { "the first " }, tally.members.len());
            let (by_first, by_second) = (won(Some(Player::First)), won(Some(Player::Second)));
            match won(None) {
                0 => format!("{first} wins {by_first} of {games}, {second} {by_second}"),
                drawn => {
                    format!("{first} wins {by_first} of {games}, {second} {by_second}, with {drawn} drawn")
                }
            }
        }
    }
}

fn in_brief(answer: &Answer) -> String {
    let mut values = answer.written();
    if values.len() > MOST_VALUES {
        values.splice(MOST_VALUES.., ["…".into()]);
    }
    let values = if values.is_empty() { "none".into() } else { values.join(", ") };
    format!("{}: {values}", answer.label.as_ref().unwrap_or(&answer.question))
}
