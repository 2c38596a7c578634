//! What becomes of a claim, and the words for it.

use super::{Remainder, Trick};
use crate::budget::Stop;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Holds(Method),
    Refuted(Flaw),
    Undecided(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Algebra,
    /// Every pick: this many.
    Trying(u64),
}

/// A counter-example. Each list has a value for every pick.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// With the result.
    False(Vec<i64>, i64),
    Fails(Vec<i64>, Remainder),
    /// With the result that both give.
    Clash(Vec<i64>, Vec<i64>, i64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// How many picks were tried, and showed nothing wrong.
    pub tried: u64,
    /// The limit that was in the way, unless the picks are endless and no limit would do.
    pub stop: Option<Stop>,
}

impl Verdict {
    pub fn holds(&self) -> bool {
        matches!(self, Verdict::Holds(_))
    }
}

impl Method {
    pub fn sentence(self) -> String {
        match self {
            Method::Algebra => "Proved by algebra.".into(),
            Method::Trying(1) => "Proved by trying the only pick.".into(),
            Method::Trying(count) => format!("Proved by trying all {count} picks."),
        }
    }
}

impl Doubt {
    /// It leaves the limit for others to name.
    pub fn sentence(self) -> String {
        match (self.tried, self.stop) {
            (0, Some(_)) => "It was not settled.".into(),
            (tried, Some(_)) => {
                format!("Algebra does not settle it, and only {tried} of the picks were tried.")
            }
            (tried, None) => format!(
                "Algebra does not settle it, and the {tried} small picks that were tried are not every whole \
                 number. With a range, as in `pick n in 1..1000`, every pick can be tried."
            ),
        }
    }
}

impl Trick {
    /// `month = 12, day = 25`.
    pub fn naming(&self, picked: &[i64]) -> String {
        let named = self.picks.iter().zip(picked).map(|(pick, value)| format!("{} = {value}", pick.name));
        named.collect::<Vec<_>>().join(", ")
    }

    pub fn flaw_sentence(&self, flaw: &Flaw) -> String {
        match (flaw, &self.cards) {
            (Flaw::Fails(picked, Remainder { dividend, divisor }), _) => {
                format!(
                    "{}: the trick fails, as {dividend} ÷ {divisor} leaves a remainder.",
                    self.naming(picked)
                )
            }
            (Flaw::False(picked, result), None) => {
                format!("{}: the result is {result}.", self.naming(picked))
            }
            (Flaw::False(picked, result), Some(cards)) => {
                format!("{}: it is on {}.", self.naming(picked), cards.naming(*result))
            }
            (Flaw::Clash(first, second, result), Some(cards)) => {
                format!(
                    "{} and {} are both on {}.",
                    self.naming(first),
                    self.naming(second),
                    cards.naming(*result)
                )
            }
            (Flaw::Clash(first, second, result), None) if first.len() == 1 => {
                format!("{} and {} both give {result}.", self.naming(first), self.naming(second))
            }
            (Flaw::Clash(first, second, result), None) => {
                format!("{} gives {result}, and so does {}.", self.naming(first), self.naming(second))
            }
        }
    }
}
