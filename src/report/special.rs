//! What is special about a number, in words.

use super::{Document, Report, Text};
use crate::catalogue::{Message, count, message};
use crate::session::special::Outcome;
use crate::special::{Fact, Number};

/// How many properties are shown for their rarity.
const RAREST: usize = 5;
/// How many more are shown because no smaller number has them.
const FIRSTS: usize = 2;

impl Report for Outcome {
    fn document(&self) -> Document {
        let Outcome { number, facts } = self;
        let (rarest, others) = facts.split_at(facts.len().min(RAREST));
        let firsts = others.iter().filter(|fact| fact.place == Some(1)).take(FIRSTS);
        let items = rarest.iter().chain(firsts).map(|fact| {
            Text::join([sentences(number, fact.witness).entry(fact.property), rarity(fact)], " ")
        });
        let mut document = Document::new();
        document.heading(message!("special-heading", number = number.value)).list(items);
        document
    }
}

/// The table of what each property says of a number.
pub fn sentences(number: &Number, witness: u64) -> Message {
    let power = |&(prime, exponent): &(u64, u32)| match exponent {
        1 => prime.to_string(),
        _ => format!("{prime}^{exponent}"),
    };
    let value = i128::from(number.value);
    message!(
        "special-properties",
        number = value,
        witness,
        factors = number.factors.iter().map(power).collect::<Vec<_>>().join(" × "),
        aliquot = number.aliquot_sum(),
        sum = number.digit_sum(),
        length = number.digits.len(),
        reversed = number.reversed(),
        binary = format!("{value:b}"),
        square = value.pow(2),
        cube = value.pow(3),
        english = number.english_name(),
        russian = number.russian_name(),
        roman = &number.roman,
    )
}

fn rarity(fact: &Fact) -> Message {
    let (searched, all) = (count(fact.searched), count(fact.count));
    match (fact.place, fact.previous, fact.next) {
        _ if fact.is_extreme => message!("special-among", searched),
        (None, ..) => message!("special-beyond", all, searched),
        (_, None, None) => message!("special-only", searched),
        (_, None, Some(next)) => message!("special-first", all, searched, next),
        (_, Some(previous), None) => message!("special-last", all, searched, previous),
        (Some(place), Some(previous), Some(next)) => {
            message!("special-place", place, all, searched, previous, next)
        }
    }
}
