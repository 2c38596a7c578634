//! The rules of an exam task, as an exam paper tells them.

use crate::catalogue::{Message, choice, message, or, player};
use crate::report::Text;
use crate::rules::Change;
use crate::syntax::tree::Rounding;
use crate::tutor::quiz::exam::{ExamRules, Watched};

pub fn rules(rules: &ExamRules) -> Text {
    let ([first, second], piles) = (rules.players.each_ref().map(player), rules.piles.len());
    let (target, shrinks) = (rules.target, rules.shrinks);
    let sentences = [
        Some(message!("exam-players", first, second, piles)),
        Some(message!("exam-moves", piles, moves = or(rules.moves.iter().map(action)))),
        rules.never_repeat_opponent.then(|| message!("exam-never-repeat-opponent")),
        rules.never_repeat_own.then(|| message!("exam-never-repeat-own")),
        Some(match rules.watched {
            Watched::Total => message!("exam-end-total", piles, target, shrinks),
            Watched::Product => message!("exam-end-product", target),
            Watched::Largest => message!("exam-end-largest", target),
        }),
        rules.ceiling.map(|most| message!("exam-ceiling", most)),
        Some(start(rules)),
    ];
    Text::join(sentences.into_iter().flatten(), " ")
}

fn action(&(change, amount): &(Change, i64)) -> Message {
    let divide = |rounding| message!("exam-divide", amount, rounding = choice(rounding));
    match change {
        Change::Add => message!("exam-add", amount),
        Change::Take => message!("exam-take", amount),
        Change::Multiply | Change::Become => message!("exam-multiply", amount),
        Change::Divide(Rounding::Down) => divide("down"),
        Change::Divide(Rounding::Up) => divide("up"),
        Change::Divide(Rounding::Exactly) => divide("exactly"),
    }
}

fn start(rules: &ExamRules) -> Message {
    let (name, low) = (&rules.name, rules.lowest);
    let range =
        rules.highest.map_or_else(|| format!("{name} ≥ {low}"), |high| format!("{low} ≤ {name} ≤ {high}"));
    let stones = |pile: Option<i64>| match pile {
        Some(stones) => message!("exam-stones", stones),
        None => message!("exam-named-stones", name),
    };
    let size = |place: usize| rules.piles[place].map_or_else(|| name.clone(), |stones| stones.to_string());
    let first = stones(rules.piles[0]);
    match rules.piles.len() {
        1 => message!("exam-start-one", first, range),
        2 => message!("exam-start-two", first, second = size(1), range),
        _ => message!("exam-start-three", first, second = size(1), third = size(2), range),
    }
}
