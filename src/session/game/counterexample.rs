//! The messages that tell a counter-example, for a report and for JSON.

use crate::catalogue::{Argument, Message, choice, commas, count, message, player};
use crate::judge::{Collapse, Counterexample, Difference, Part, Refutation, TrueResult, Values};
use crate::rules::{Names, Type};
use crate::solve::Outcome;

/// A longer game is shown by its last moves.
const MOST_STEPS: usize = 200;
/// A longer answer is cut short.
const MOST_VALUES: usize = 40;

/// What goes wrong, and the words that lead to its steps.
pub fn sentences(example: &Counterexample) -> Vec<Message> {
    let wrong = match &example.member[..] {
        "" => refutation(&example.refutation).capitalised(),
        member => message!("claims-in-member", member, refutation = refutation(&example.refutation)),
    };
    let lead = match (&example.refutation, example.turns().len()) {
        (_, 0) => None,
        (_, length) if length > MOST_STEPS => Some(message!("claims-last-moves", moves = count(length))),
        (Refutation::Strategy { start, .. }, _) => Some(message!("claims-game-from", start)),
        _ => Some(message!("claims-way-there")),
    };
    [wrong].into_iter().chain(lead).collect()
}

pub fn steps(example: &Counterexample) -> Vec<Message> {
    let turns = example.turns();
    let steps = turns[turns.len().saturating_sub(MOST_STEPS)..].iter().map(|turn| {
        message!(
            "claims-step",
            player = player(&turn.player),
            made = &turn.caption,
            position = &turn.position
        )
    });
    steps.collect()
}

fn refutation(refutation: &Refutation) -> Message {
    match refutation {
        Refutation::Start { result, parts: told } => match (result.as_ref().map(true_result), parts(told)) {
            (Some(result), Some(parts)) => message!("claims-result-but", result, parts),
            (Some(fact), None) | (None, Some(fact)) => message!("claims-instead", fact),
            (None, None) => message!("claims-simply-false"),
        },
        Refutation::Answer { real, claimed, first } => {
            let real = values(real, MOST_VALUES);
            match first {
                None => message!("claims-other-answer", real, claimed = values(claimed, MOST_VALUES)),
                Some(Difference::Missing(item)) => {
                    message!("claims-item-missing", item = values(item, 1), real)
                }
                Some(Difference::Extra(item)) => message!("claims-item-extra", item = values(item, 1), real),
                Some(Difference::At(place)) => message!("claims-answer-differs", real, place),
            }
        }
        Refutation::WinningMoves { real, .. } if real.is_empty() => message!("claims-no-move-wins"),
        Refutation::WinningMoves { real, claimed } => {
            let signed = |moves: &[i64]| commas(moves.iter().map(|change| format!("{change:+}")));
            let (one, none) = (real.len() == 1, claimed.is_empty());
            message!("claims-other-moves", one, real = signed(real), none, claimed = signed(claimed))
        }
        Refutation::WinningLabels { real, .. } if real.is_empty() => message!("claims-no-move-wins"),
        Refutation::WinningLabels { real, claimed } => {
            let quoted = |labels: &[String]| commas(labels.iter().map(|label| format!("\"{label}\"")));
            message!(
                "claims-other-moves",
                one = real.len() == 1,
                real = quoted(real),
                none = false,
                claimed = quoted(claimed)
            )
        }
        Refutation::Position { position, outcome, parts: told, .. } => {
            let outcome = choice(match outcome {
                Outcome::Win => "win",
                Outcome::Loss => "loss",
                Outcome::Draw => "draw",
            });
            match parts(told) {
                Some(parts) => message!("claims-position-but", position, outcome, parts),
                None => message!("claims-position", position, outcome),
            }
        }
        Refutation::Landmark { pile, outcome } => match outcome {
            Some(Outcome::Loss) => message!("claims-landmark-missing", pile),
            Some(Outcome::Win) => message!("claims-landmark-wins", pile),
            Some(Outcome::Draw) => message!("claims-landmark-draws", pile),
            None => message!("claims-landmark-unreached", pile),
        },
        Refutation::Strategy { player: name, last, collapse, .. } => {
            let player = player(name);
            match collapse {
                Collapse::Lost => message!("claims-strategy-loses", player, last),
                Collapse::Drawn => message!("claims-strategy-draws", player, last),
                Collapse::Endless => message!("claims-strategy-endless", player, last),
                Collapse::NoWinningMove => message!("proof-strategy-fails", player, last),
                Collapse::NoChoice => message!("claims-strategy-silent", player, last),
                Collapse::NotLegal(label) => message!("claims-strategy-illegal", player, last, label),
            }
        }
    }
}

fn true_result(TrueResult { winner, moves, own_moves }: &TrueResult) -> Message {
    let Some(winner) = winner.as_ref().map(player) else { return message!("claims-drawn") };
    match (*moves, *own_moves) {
        (Some(moves), Some(own)) if own != moves => {
            message!("claims-wins-in-own", winner, moves = count(moves), own = count(own))
        }
        (Some(moves), _) => message!("claims-wins-in", winner, moves = count(moves)),
        (None, _) => message!("claims-wins", winner),
    }
}

fn parts(parts: &[Part]) -> Option<Message> {
    let each = parts.iter().map(|Part { text, value }| match value.kind {
        Type::Truth => message!("claims-part-truth", text, truth = value.numbers != [0]),
        kind => message!("claims-part-value", text, value = Names::value(kind, &value.numbers)),
    });
    each.reduce(|first, second| message!("claims-both-parts", first, second))
}

/// `31, 34`, `(1, 2), (3, 5)` or "none".
pub fn in_words(all: &Values) -> Argument {
    values(all, MOST_VALUES)
}

/// The same with no more than so many.
pub(super) fn values(values: &Values, most: usize) -> Argument {
    match values.items().len() {
        0 => message!("claims-no-values").into(),
        all if all > most => {
            message!("claims-first-values", first = commas(values.written().take(most)), all = count(all))
                .into()
        }
        _ => commas(values.written()),
    }
}
