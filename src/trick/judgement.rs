//! What becomes of a claim.

use super::{Doubt, Remainder, Trick, Value};
use crate::catalogue::{Argument, Message, and, count, message};

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Holds(Method),
    Refuted(Counterexample),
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
pub enum Counterexample {
    /// With the result.
    False(Vec<i64>, Value),
    Fails(Vec<i64>, Remainder),
    /// With the result that both give.
    Clash(Vec<i64>, Vec<i64>, Value),
}

impl Judgement {
    pub fn holds(&self) -> bool {
        matches!(self, Judgement::Holds(_))
    }
}

impl Method {
    pub fn message(self) -> Message {
        match self {
            Method::Algebra => message!("trick-proved-by-algebra"),
            Method::Trying(picks) => message!("trick-proved-by-trying", picks = count(picks)),
        }
    }
}

impl Doubt {
    /// It leaves the limit for others to name.
    pub fn message(self) -> Message {
        match (self.tried, self.stop) {
            (0, Some(_)) => message!("trick-not-settled"),
            (tried, Some(_)) => message!("trick-tried-some", tried = count(tried)),
            (tried, None) => message!("trick-tried-small", tried = count(tried)),
        }
    }
}

impl Counterexample {
    pub fn message(&self, labels: &Labels) -> Message {
        match self {
            Counterexample::Fails(picked, Remainder { dividend, divisor }) => {
                message!("trick-fails-for", picks = labels.naming(picked), dividend, divisor)
            }
            Counterexample::False(picked, result) => match (labels.naming(picked), labels.lists_of(result)) {
                (picks, Some((many, lists))) => message!("trick-is-on-lists", picks, many, lists),
                (picks, None) => message!("trick-result-for", picks, result = result.to_string()),
            },
            Counterexample::Clash(one, other, result) => {
                let (first, second) = (labels.naming(one), labels.naming(other));
                match labels.lists_of(result) {
                    Some((many, lists)) => message!("trick-both-on-lists", first, second, many, lists),
                    None => message!(
                        "trick-both-give",
                        first,
                        second,
                        names = one.len(),
                        result = result.to_string()
                    ),
                }
            }
        }
    }
}

/// The names that it takes to tell of a trick's picks and results.
#[derive(Clone, Debug, PartialEq)]
pub struct Labels {
    pub picks: Vec<String>,
    /// In a card trick, whose result has a bit for each of them.
    pub lists: Option<Vec<String>>,
}

impl Labels {
    /// `month = 12, day = 25`.
    pub fn naming(&self, picked: &[i64]) -> String {
        let named = self.picks.iter().zip(picked).map(|(name, value)| format!("{name} = {value}"));
        named.collect::<Vec<_>>().join(", ")
    }

    /// The lists that a card trick's result stands for: how many they are, and their names.
    pub fn lists_of(&self, result: &Value) -> Option<(usize, Argument)> {
        let (lists, held) = (self.lists.as_ref()?, result.as_number()?);
        let chosen = lists.iter().enumerate().filter(|(place, _)| held >> place & 1 == 1);
        Some((chosen.clone().count(), and(chosen.map(|(_, name)| name))))
    }
}

impl Trick {
    pub fn labels(&self) -> Labels {
        let lists =
            self.cards.as_ref().map(|cards| cards.lists.iter().map(|card| card.name.clone()).collect());
        Labels { picks: self.picks.iter().map(|pick| pick.name.clone()).collect(), lists }
    }

    pub fn naming(&self, picked: &[i64]) -> String {
        self.labels().naming(picked)
    }
}
