//! What a player may do, each kind of move as the end of a sentence.

use super::amounts::{Unit, any_of};
use crate::catalogue::{Argument, Message, and, choice, commas, message};
use crate::judge::rulebook::{Consequence, Deed, MoveKind, Quantity, UseLimit, Which};
use crate::rules::Change;
use crate::syntax::tree::{Assignment, Rounding};

/// How the pile that a move is made on comes into its wording.
#[derive(Clone, Copy, PartialEq)]
pub enum Piles {
    /// There is only one.
    One,
    /// The sentence has already said that the player picks one.
    Picked,
    Several,
}

/// With `numbers`, a pile can go below 0, and so is no heap of stones.
pub fn kind(kind: &MoveKind, piles: Piles, numbers: bool) -> Message {
    let MoveKind { deed: what, on, limit, guard } = kind;
    let mut deed = deed(what, piles == Piles::One, numbers);
    deed = match (on, piles) {
        (Which::Named(pile), Piles::Picked | Piles::Several) => {
            message!("rules-on-pile", pile, deed, numbers)
        }
        (Which::Any, Piles::Several) => message!("rules-on-any-pile", deed, numbers),
        _ => deed,
    };
    if let Deed::Long { name: Some(name), .. } = what {
        deed = message!("rules-named-move", name, deed);
    }
    let limit = limit.as_ref().map(|limit| how_often(limit, what));
    let guard = guard.as_ref().map(|condition| message!("rules-only-if", condition));
    let provisos: Vec<Message> = limit.into_iter().chain(guard).collect();
    if provisos.is_empty() {
        deed
    } else {
        message!("rules-with-provisos", deed, provisos = commas(provisos))
    }
}

fn deed(deed: &Deed, alone: bool, numbers: bool) -> Message {
    let pile = choice(match alone {
        _ if numbers => "number",
        true => "only",
        false => "picked",
    });
    match deed {
        Deed::Change(change, amounts) => {
            let (stones, times) =
                (any_of(amounts, Unit::Stones.unless(numbers)), any_of(amounts, Unit::Times.unless(numbers)));
            match change {
                Change::Add => message!("rules-add", stones, pile),
                Change::Take => message!("rules-take", stones, pile),
                Change::Multiply => message!("rules-multiply", times, pile),
                Change::Divide(Rounding::Down) => message!("rules-divide-down", times, pile),
                Change::Divide(Rounding::Up) => message!("rules-divide-up", times, pile),
                Change::Divide(Rounding::Exactly) => message!("rules-divide-exactly", times, pile),
                Change::Become => message!("rules-become", value = any_of(amounts, Unit::None), pile),
            }
        }
        Deed::TakeAny => message!("rules-take-any", pile),
        Deed::Pass => message!("rules-pass"),
        Deed::Long { choices, results, .. } => {
            let chosen = choices.iter().map(|(name, values)| message!("rules-chosen", name, values));
            let effects = and(results.iter().map(consequence));
            message!("rules-long-move", chooses = !choices.is_empty(), choices = and(chosen), effects)
        }
    }
}

fn consequence(consequence: &Consequence) -> Message {
    let (place, sign, value, items) = match consequence {
        Consequence::Score(points) => return message!("rules-score", points),
        Consequence::Split(piles) => return message!("rules-split", piles),
        Consequence::Assign { place, sign, value, has_items } => (place, sign, value, *has_items),
    };
    let place: Argument = place.as_ref().map_or_else(|| message!("rules-the-pile").into(), Into::into);
    match sign {
        Assignment::Set => message!("rules-set-place", place, value),
        Assignment::Add => message!("rules-add-to-place", place, value, items),
        Assignment::Subtract => message!("rules-take-from-place", place, value, items),
        Assignment::Multiply => message!("rules-multiply-place", place, value),
    }
}

fn how_often(UseLimit { times, for_each_player, has_several_counts }: &UseLimit, deed: &Deed) -> Message {
    let counted = choice(match deed {
        _ if !has_several_counts => "move",
        Deed::Long { .. } => "choice",
        _ => "amount",
    });
    match times {
        Quantity::Number(1) => message!("rules-once", counted, each = *for_each_player),
        _ => message!("rules-at-most", times, counted, each = *for_each_player),
    }
}
