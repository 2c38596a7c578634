//! An `ask` line as a question in words, in the manner of an exam paper.

use crate::catalogue::{Argument, Message, and, choice, message, player};
use crate::compile::Gather;
use crate::report::{Text, code};
use crate::rules::{Names, Player};
use crate::tutor::quiz::GameFile;
use crate::tutor::quiz::asks::{AskFacts, Condition, Written};

/// `found` is the number of items in the answer.
pub fn question(source: &GameFile, index: usize, found: usize) -> Text {
    let (ask, names) = (source.ask(index), source.family.program.names());
    let label = ask.label.as_ref().map(|label| {
        message!("question-label", label, is_number = label.starts_with(|c: char| c.is_ascii_digit()))
    });
    let from =
        (!ask.from.is_empty()).then(|| message!("question-from", piles = and(ask.from.iter().map(written))));
    let (wanted, which) = wanted(&ask, found, source.exam.as_ref().map(|exam| &exam.name));
    let conditions = ask.conditions.iter().map(|each| condition(each, names));
    let asked = match (
        conditions.reduce(|first, second| message!("question-and", first, second)),
        &ask.conditions[..],
    ) {
        (None, _) => match ask.value.as_ref().filter(|_| ask.is_truth && found == 1) {
            Some(value) => message!("question-truth", value = written(value)),
            None => message!("question-find", wanted),
        },
        (_, [Condition::CouldWin { player: Player::Second, moves: 1 }]) if source.exam.is_some() => {
            let [loser, winner] = names.players.each_ref().map(player);
            message!("question-unlucky", winner, loser, wanted, which)
        }
        (Some(condition), _) => message!("question-find-where", wanted, which, condition),
    };
    Text::join(label.into_iter().chain(from).chain([asked]), " ")
}

/// What is to be found, and whether a condition after it speaks of `one` value, of `many`, or of `games`.
/// `name` is the one varied name of an exam task.
fn wanted(ask: &AskFacts, found: usize, name: Option<&String>) -> (Message, Argument) {
    let (games, values) = (choice("games"), choice(if found == 1 { "one" } else { "many" }));
    let Some(value) = ask.value.as_ref().map(written).or_else(|| Some(name?.into())) else {
        return (message!("question-games"), games);
    };
    let is_the_name = name.is_some_and(|name| ask.value.as_ref().is_none_or(|value| value.text == *name));
    let over = if is_the_name { choice("many") } else { games.clone() };
    match ask.gather {
        Gather::All | Gather::Each => (message!("question-all", found, value), values),
        Gather::Min(_) => (message!("question-smallest", found, value), values),
        Gather::Max(_) => (message!("question-largest", found, value), values),
        Gather::MinAndMax => (message!("question-both-ends", value), choice("many")),
        Gather::Sum => (message!("question-sum", value, is_the_name), over),
        Gather::Product => (message!("question-product", value, is_the_name), over),
        Gather::Count if is_the_name => (message!("question-count", value), over),
        Gather::Count => (message!("question-games"), games),
    }
}

fn written(value: &Written) -> Text {
    if value.is_word { Text::from(&value.text) } else { code(&value.text) }
}

fn condition(fact: &Condition, names: &Names) -> Message {
    let pair = |winner: Player| (player(names.player(winner)), player(names.player(winner.other())));
    match *fact {
        Condition::Wins(winner) => message!("question-wins", winner = pair(winner).0),
        Condition::WinsIn { player, moves, within } => {
            let (winner, loser) = pair(player);
            match (player, moves, within) {
                (Player::First, 1, _) => message!("question-first-wins-at-once", winner),
                (Player::Second, 1, _) => message!("question-second-wins-at-once", winner, loser),
                (_, _, true) => message!("question-wins-within", winner, loser, moves),
                (Player::First, 2, _) => message!("question-first-wins-in-two", winner, loser),
                (Player::Second, 2, _) => message!("question-second-wins-in-two", winner, loser),
                _ => message!("question-wins-in", winner, loser, nth = nth(moves)),
            }
        }
        Condition::CouldWin { player, moves } => {
            let (winner, loser) = pair(player);
            message!("question-could-win", winner, loser, nth = nth(moves))
        }
        Condition::CannotWin { player, moves } => {
            message!("question-cannot-win", winner = pair(player).0, moves)
        }
        Condition::Either(ref choices) => {
            let choices = choices.iter().map(|each| condition(each, names));
            let either = choices.reduce(|first, second| message!("question-or", first, second));
            message!("question-either", either = either.map(Text::from).unwrap_or_default())
        }
        Condition::Other(ref value) => message!("question-holds", condition = written(value)),
    }
}

fn nth(moves: i64) -> Message {
    message!("question-nth", moves)
}
