//! A game's claims, tested.

use super::{Answer, counterexample};
use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, message, player};
use crate::failure::Fallible;
use crate::judge::{self, Doubt, Family, Judgement, Overview};
use crate::rules::{Fault, Names, Player};
use crate::session::{Claim, Context, Findings, Grounds, Status, Summary};
use crate::source::Span;
use crate::syntax::tree::File;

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
    match judge::design_warnings(&family, &answers, &overview, &budget) {
        Err(fault) if limit(&fault).is_some() => {}
        other => context.warn(other?),
    }
    let unclaimed = answers.iter().filter(|answer| answer.ask.expected.is_none());
    let unclaimed = unclaimed.map(|answer| in_brief(&Answer::of(&family, answer)));
    let phrases = [who_wins(family.program.names(), &overview)].into_iter().chain(unclaimed);
    Ok(Findings { summary: Summary(phrases.collect()), claims })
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
                claims.push(Claim::new(&ask.span, Status::Undecided, Grounds::Limit(stop)));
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

fn claim(span: &Span, Judgement { status, coverage, obstacle }: Judgement) -> Claim {
    let (status, grounds) = match status {
        judge::Status::Holds => (Status::Holds, Grounds::Coverage(coverage)),
        judge::Status::Refuted(example) => (Status::Refuted, Grounds::Counterexample(example)),
        judge::Status::Undecided(Doubt::Limit(stop)) => (Status::Undecided, Grounds::Limit(stop)),
        judge::Status::Undecided(Doubt::OpenRange(name, last)) => {
            (Status::Undecided, Grounds::OpenRange { name, last })
        }
    };
    match obstacle {
        Some(obstacle) => Claim::new(span, status, Grounds::Unproved(Box::new(grounds), obstacle)),
        None => Claim::new(span, status, grounds),
    }
}

fn who_wins(names: &Names, overview: &Overview) -> Message {
    let named = |one: Player| player(names.player(one));
    match overview {
        Overview::Unknown => message!("claims-gist-unknown"),
        Overview::Game(game) => match (game.winner().map(named), game.margin, game.value.moves()) {
            (None, ..) => message!("claims-gist-drawn"),
            (Some(winner), ..) if game.is_over => message!("claims-gist-over", winner),
            (Some(winner), Some(margin), _) => {
                message!("claims-gist-wins-by", winner, points = margin.unsigned_abs())
            }
            (Some(winner), _, Some(moves)) => message!("claims-gist-wins-in", winner, moves),
            (Some(winner), ..) => message!("claims-wins", winner),
        },
        Overview::Family(tally) => {
            let games = |winner| tally.members.iter().filter(|(_, won)| *won == winner).count();
            message!(
                "claims-gist-family",
                all = tally.members.len(),
                whole = tally.is_whole,
                first = named(Player::First),
                won = games(Some(Player::First)),
                second = named(Player::Second),
                lost = games(Some(Player::Second)),
                drawn = games(None)
            )
        }
    }
}

fn in_brief(answer: &Answer) -> Message {
    let question = answer.label.as_ref().unwrap_or(&answer.question);
    message!("claims-gist-answer", question, values = counterexample::values(&answer.values, MOST_VALUES))
}
