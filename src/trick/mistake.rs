//! What can be wrong with a trick's file.

use super::MAX_PICKS;
use super::cards::{MAX_LISTS, MAX_NUMBERS};
use super::keys::Further;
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
    CountedStep,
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

macro_rules! words {
    ($message:literal, $help:literal) => {
        (format!($message), format!($help))
    };
}

impl Mistake {
    pub fn at(&self, span: &Span) -> Diagnostic {
        let (message, help) = self.words(span.text());
        let error = Diagnostic::error(message).at(span).help(help);
        match self {
            Mistake::NamedTwice(first) => error.label(first, "also declared here"),
            Mistake::StepsWithCards(lists) | Mistake::CardsWithLists(lists) => {
                error.label(lists, "the lists are here")
            }
            _ => error,
        }
    }

    fn words(&self, text: &str) -> (String, String) {
        use Mistake::*;
        match self {
            NoPick => words!(
                "This trick has no `pick`, so there is no number to think of.",
                "Add `pick n in 1..30`, or `pick n` for any whole number."
            ),
            TooManyPicks => words!("A trick can have at most {MAX_PICKS} picks.", "Leave some out."),
            NothingToPick => {
                words!("There is no number to pick here.", "A range goes upwards, as in `1..10`.")
            }
            CalledResult => words!("In a trick, `{text}` is what the steps give.", "Choose another name."),
            NamedTwice(_) => words!("The name `{text}` is declared twice.", "Give one of them another name."),
            NotOneStart => words!(
                "A trick starts from one number, with no name of its own.",
                "Write `start n`, and bring in another pick with a step such as `+m`."
            ),
            NotOneAmount => words!(
                "A step needs exactly one amount.",
                "Write one, as in `+3`. To let your friend choose it, add `pick k in 1..3` and write `+k`."
            ),
            GuardedStep => words!(
                "A step cannot have an `if`: every step is always taken.",
                "To choose between two, write `to if even(result) then result / 2 else result + 1`."
            ),
            CountedStep => words!(
                "A step is taken once, where it stands.",
                "Leave out `{text}`. To repeat a step, write it again."
            ),
            FromInClaim => words!(
                "`from` is for the piles of a game.",
                "To claim this of some picks only, write `where n > 5`."
            ),
            NothingKept => words!(
                "No pick meets the `where` of this claim, so it says nothing.",
                "Change the condition, or the range of the pick."
            ),
            NotAPick(picks) => {
                let picks = picks.join(", ");
                words!(
                    "`{text}` is not a pick.",
                    "Name what the result gives away, as in `expect reveals {picks}`."
                )
            }
            StepsWithCards(_) => words!(
                "A trick with `cards` or lists has no `start` or `steps`.",
                "Its result is the lists that hold the pick. Keep either the lists or the steps."
            ),
            CardsWithLists(_) => words!(
                "A trick has either `cards` or lists of its own, not both.",
                "Keep `cards` to have the lists built, or give each with `list`."
            ),
            SecondPickWithCards => {
                words!("A trick with `cards` or lists has only one pick.", "Leave `{text}` out.")
            }
            EndlessCards => {
                words!("Lists cannot hold every whole number.", "Give the pick a range: `{text} in 1..30`.")
            }
            TooManyLists => words!(
                "A trick can have at most {MAX_LISTS} lists.",
                "Keys that double, 1, 2, 4, 8 and so on, need the fewest."
            ),
            TooManyNumbers => words!(
                "Lists can tell apart at most {MAX_NUMBERS} numbers.",
                "Give the pick a shorter range."
            ),
            NoKeys => words!("There are no keys here.", "Give one for each list, as in `cards 1, 2, 4, 8`."),
            KeyNotAbove0(key) => {
                words!("{key} cannot be a key.", "Keys are 1 or more, as in `cards 1, 2, 4, 8`.")
            }
            CannotMake { first, others, further } => {
                let message = match others {
                    0 => format!("These keys cannot make {first}."),
                    1 => format!("These keys cannot make {first}, nor one larger number that can be picked."),
                    _ => format!(
                        "These keys cannot make {first}, nor {others} larger numbers that can be picked."
                    ),
                };
                (message, advice(*first, further.as_ref()))
            }
            OutsideThePick(number, pick) => words!(
                "This list holds {number}, which `{pick}` can never be.",
                "Take {number} off the list, or add it to the range of the pick."
            ),
        }
    }
}

fn advice(first: i64, further: Option<&Further>) -> String {
    let listed = |keys: &[i64]| keys.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    match further {
        None if first < 0 => "Keys never add up to less than 0. Begin the pick at 0 or 1.".into(),
        None => "Use keys that double, 1, 2, 4, 8 and so on, or give the pick a shorter range.".into(),
        Some(Further::All(keys)) => format!("Add the further keys {}.", listed(keys)),
        Some(Further::OneOf(keys)) => match keys[..] {
            [key] => format!("Add the key {key}."),
            [low, _, _, _, _, _, _, .., high] if high.abs_diff(low) + 1 == keys.len() as u64 => {
                format!("Add one more key: any from {low} to {high} would do.")
            }
            _ => format!(
                "Add one more key: any of {} would do.",
                listed(&keys[keys.len().saturating_sub(8)..])
            ),
        },
    }
}
