//! Numbers in the restated rules, with the noun that a language may put after them.

use crate::catalogue::{Argument, Message, choice, message, or, parted};
use crate::judge::rulebook::{Amount, Quantity};
use crate::report::code;

/// What an amount counts.
#[derive(Clone, Copy)]
pub enum Unit {
    Stones,
    Times,
    None,
}

impl Unit {
    pub fn unless(self, are_bare_numbers: bool) -> Unit {
        if are_bare_numbers { Unit::None } else { self }
    }
}

impl From<Unit> for Argument {
    fn from(unit: Unit) -> Argument {
        choice(match unit {
            Unit::Stones => "stones",
            Unit::Times => "times",
            Unit::None => "none",
        })
    }
}

/// A number can choose a plural form. Anything else takes the form for an unknown number.
impl From<&Quantity> for Argument {
    fn from(quantity: &Quantity) -> Argument {
        match quantity {
            Quantity::Number(number) => number.into(),
            Quantity::Name(name) => name.into(),
            Quantity::Code(written) => code(written).into(),
        }
    }
}

/// "7", or «7 камней».
pub fn counted(amount: &Quantity, unit: Unit) -> Message {
    message!("rules-amount", amount, unit)
}

/// "1, 2 or 3", "any number from 1 to 10". Numbers in a row share the noun after the last of them.
pub fn any_of(amounts: &[Amount], unit: Unit) -> Argument {
    or(amounts.iter().enumerate().map(|(place, amount)| match amount {
        Amount::One(amount) if matches!(amounts.get(place + 1), Some(Amount::One(_))) => {
            counted(amount, Unit::None)
        }
        Amount::One(amount) => counted(amount, unit),
        Amount::Range(low, high) => message!("rules-amount-range", low, high, unit),
        Amount::From(low) => message!("rules-amount-from", low),
        Amount::Set(size, list) => message!("rules-amount-set", size, list),
        Amount::Among(list) => message!("rules-amount-among", list, unit),
    }))
}

/// "a, or b, or c": for choices that have an "or" of their own.
pub fn either(choices: impl IntoIterator<Item = Message>) -> Argument {
    let mut choices = choices.into_iter();
    let rest = |choice: Message| message!("rules-or-else", choice);
    parted("", choices.next().into_iter().chain(choices.map(rest)))
}
