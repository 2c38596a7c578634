//! What can be wrong with a trick's file.

use super::keys::Further;
use super::limits::{MAX_LIST_STEPS, MAX_LISTS, MAX_NUMBERS, MAX_PICKS};
use crate::catalogue::{Message, commas, count, message};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub enum Mistake {
    NoPick,
    TooManyPicks,
    NothingToPick,
    CalledResult,
    /// With the first declaration.
    NamedTwice(Span),
    NotOneStart,
    NotOneAmount,
    GuardedStep,
    RepeatedTwoWays,
    RepeatedList,
    ArithmeticOnList,
    TooManyListSteps,
    NoPickAllowed,
    NoPickFound,
    ConditionWithCards,
    FromInClaim,
    NothingKept,
    /// With the names of the picks.
    NotAPick(Vec<String>),
    /// With the first of the cards or lists.
    StepsWithCards(Span),
    CardsWithLists(Span),
    SecondPickWithCards,
    EndlessCards,
    TooManyLists,
    TooManyNumbers,
    NoKeys,
    KeyNotAbove0(i64),
    CannotMake {
        first: i64,
        others: u128,
        further: Option<Further>,
    },
    OutsideThePick(i64, String),
}

impl Mistake {
    pub fn at(&self, span: &Span) -> Diagnostic {
        let (message, help) = self.words(span.text());
        let error = Diagnostic::error(message).at(span).help(help);
        match self {
            Mistake::NamedTwice(first) => error.label(first, message!("tricking-also-declared")),
            Mistake::StepsWithCards(lists) | Mistake::CardsWithLists(lists) => {
                error.label(lists, message!("tricking-lists-are-here"))
            }
            _ => error,
        }
    }

    fn words(&self, text: &str) -> (Message, Message) {
        use Mistake::*;
        match self {
            NoPick => (message!("tricking-no-pick"), message!("tricking-no-pick-help")),
            TooManyPicks => (
                message!("tricking-too-many-picks", most = MAX_PICKS),
                message!("tricking-too-many-picks-help"),
            ),
            NothingToPick => {
                (message!("tricking-nothing-to-pick"), message!("tricking-nothing-to-pick-help"))
            }
            NoPickAllowed => {
                (message!("tricking-no-pick-allowed"), message!("tricking-no-pick-allowed-help"))
            }
            NoPickFound => (message!("tricking-no-pick-found"), message!("tricking-no-pick-found-help")),
            CalledResult => {
                (message!("tricking-called-result", text), message!("tricking-called-result-help"))
            }
            NamedTwice(_) => (message!("tricking-named-twice", text), message!("tricking-named-twice-help")),
            NotOneStart => (message!("tricking-not-one-start"), message!("tricking-not-one-start-help")),
            NotOneAmount => (message!("tricking-not-one-amount"), message!("tricking-not-one-amount-help")),
            GuardedStep => (message!("tricking-guarded-step"), message!("tricking-guarded-step-help")),
            RepeatedTwoWays => {
                (message!("tricking-repeated-two-ways"), message!("tricking-repeated-two-ways-help", text))
            }
            RepeatedList => (message!("tricking-repeated-list"), message!("tricking-repeated-list-help")),
            ArithmeticOnList => {
                (message!("tricking-arithmetic-on-list", text), message!("tricking-arithmetic-on-list-help"))
            }
            TooManyListSteps => (
                message!("tricking-too-many-list-steps", most = MAX_LIST_STEPS),
                message!("tricking-too-many-list-steps-help"),
            ),
            FromInClaim => (message!("tricking-from-in-claim"), message!("tricking-from-in-claim-help")),
            NothingKept => (message!("tricking-nothing-kept"), message!("tricking-nothing-kept-help")),
            NotAPick(picks) => (
                message!("tricking-not-a-pick", text),
                message!("tricking-not-a-pick-help", picks = commas(picks)),
            ),
            StepsWithCards(_) => {
                (message!("tricking-steps-with-cards"), message!("tricking-steps-with-cards-help"))
            }
            CardsWithLists(_) => {
                (message!("tricking-cards-with-lists"), message!("tricking-cards-with-lists-help"))
            }
            SecondPickWithCards => (
                message!("tricking-second-pick-with-cards"),
                message!("tricking-second-pick-with-cards-help", text),
            ),
            ConditionWithCards => {
                (message!("tricking-condition-with-cards"), message!("tricking-condition-with-cards-help"))
            }
            EndlessCards => {
                (message!("tricking-endless-cards"), message!("tricking-endless-cards-help", text))
            }
            TooManyLists => (
                message!("tricking-too-many-lists", most = MAX_LISTS),
                message!("tricking-too-many-lists-help"),
            ),
            TooManyNumbers => (
                message!("tricking-too-many-numbers", most = count(MAX_NUMBERS)),
                message!("tricking-too-many-numbers-help"),
            ),
            NoKeys => (message!("tricking-no-keys"), message!("tricking-no-keys-help")),
            KeyNotAbove0(key) => {
                (message!("tricking-key-not-above-0", key), message!("tricking-key-not-above-0-help"))
            }
            OutsideThePick(number, pick) => (
                message!("tricking-outside-the-pick", number, pick),
                message!("tricking-outside-the-pick-help", number),
            ),
            CannotMake { first, others, further } => (
                message!("tricking-cannot-make", first, others = count(*others)),
                advice(*first, further.as_ref()),
            ),
        }
    }
}

fn advice(first: i64, further: Option<&Further>) -> Message {
    match further {
        None if first < 0 => message!("tricking-keys-below-0"),
        None => message!("tricking-keys-that-double"),
        Some(Further::All(keys)) => message!("tricking-add-keys", keys = commas(keys)),
        Some(Further::OneOf(keys)) => match keys[..] {
            [key] => message!("tricking-add-key", key),
            [low, _, _, _, _, _, _, .., high] if high.abs_diff(low) + 1 == keys.len() as u64 => {
                message!("tricking-add-key-between", low, high)
            }
            _ => message!("tricking-add-key-among", keys = commas(&keys[keys.len().saturating_sub(8)..])),
        },
    }
}
