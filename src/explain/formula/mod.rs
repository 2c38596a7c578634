//! Conditions on a position. Each can be tested, weighed for how hard it is to read, and written in the language.

mod measure;
mod nim_sum;
mod pattern;

use std::fmt::{self, Display};

pub use measure::{Aggregate, Measure, Surd, View};
pub use nim_sum::{NimSum, PileValue, PileValues};
pub use pattern::{Band, Pattern};

use crate::rules::compare;
use crate::syntax::tree::Comparison;

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Always(bool),
    Along(Measure, Pattern),
    /// Ascending numbers, each of which follows from the one before.
    Sequence(Measure, Vec<i64>, Law),
    /// With so much added to it.
    PowerOfTwo(Measure, i64),
    Compare(Measure, Comparison, Measure),
    NimSum(NimSum),
    /// In each of so many binary columns, the piles have a multiple of `modulus` 1s.
    Columns {
        modulus: i64,
        places: u32,
    },
    /// The piles are these, or are not. Unless their order matters, they are sorted.
    Piles {
        piles: Vec<i64>,
        ordered: bool,
        equal: bool,
    },
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

/// How the numbers of a sequence follow from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    /// The next is `factor` times this one, and `plus`.
    Grows { factor: i64, plus: i64 },
    /// The one before is this one less `less`, divided and rounded down.
    Shrinks { less: i64, divisor: i64 },
    /// Each is the sum of the two before.
    Sums,
    /// Each gap is this much wider than the last.
    Widens(i64),
}

impl Condition {
    /// `None` where the language would give an error.
    pub fn holds(&self, view: View) -> Option<bool> {
        Some(match self {
            Condition::Always(truth) => *truth,
            Condition::Along(measure, pattern) => pattern.holds(measure.of(view)?),
            Condition::Sequence(measure, numbers, _) => numbers.contains(&measure.of(view)?),
            Condition::PowerOfTwo(measure, plus) => u64::try_from(measure.of(view)?.checked_add(*plus)?)
                .is_ok_and(|number| number.count_ones() <= 1),
            Condition::Compare(a, sign, b) => compare(*sign, a.of(view)?, b.of(view)?),
            Condition::NimSum(balance) => balance.holds(view.piles)?,
            Condition::Columns { modulus, places } => (0..*places)
                .all(|place| view.piles.iter().map(|pile| pile >> place & 1).sum::<i64>() % modulus == 0),
            Condition::Piles { piles, ordered, equal } => {
                let mut seen = view.piles.to_vec();
                if !ordered {
                    seen.sort_unstable();
                }
                (seen == *piles) == *equal
            }
            Condition::All(parts) => {
                parts.iter().try_fold(true, |all, part| Some(all && part.holds(view)?))?
            }
            Condition::Any(parts) => {
                parts.iter().try_fold(false, |any, part| Some(any || part.holds(view)?))?
            }
        })
    }

    /// How hard it is to read: about one for each name, number or sign.
    pub fn weight(&self) -> u32 {
        match self {
            Condition::Always(_) => 0,
            Condition::Along(measure, pattern) => {
                measure.weight() * pattern.parts() as u32 + pattern.weight()
            }
            Condition::Sequence(measure, ..) => measure.weight() + 7,
            Condition::PowerOfTwo(measure, _) => measure.weight() + 6,
            Condition::Compare(a, _, b) => a.weight() + 1 + b.weight(),
            Condition::NimSum(balance) => balance.weight(),
            Condition::Columns { .. } => 12,
            Condition::Piles { .. } => 5,
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().map(|part| part.weight() + 1).sum::<u32>().saturating_sub(1)
            }
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Condition>) -> Condition {
        let parts = parts
            .into_iter()
            .flat_map(|part| if let Condition::All(inner) = part { inner } else { vec![part] });
        <[Condition; 1]>::try_from(parts.collect::<Vec<_>>()).map_or_else(Condition::All, |[only]| only)
    }

    pub fn any(parts: impl IntoIterator<Item = Condition>) -> Condition {
        let parts = parts
            .into_iter()
            .flat_map(|part| if let Condition::Any(inner) = part { inner } else { vec![part] });
        <[Condition; 1]>::try_from(parts.collect::<Vec<_>>()).map_or_else(Condition::Any, |[only]| only)
    }

    /// The opposite, where it can be said as simply.
    pub fn negated(&self) -> Option<Condition> {
        let each = |parts: &[Condition]| parts.iter().map(Condition::negated).collect::<Option<Vec<_>>>();
        Some(match self {
            Condition::Always(truth) => Condition::Always(!truth),
            Condition::Along(measure, Pattern { bands, loose }) => match (&bands[..], &loose[..]) {
                ([band], []) if band.is_endless() => {
                    Condition::Along(measure.clone(), Pattern::of(Band::endless(band.modulus, band.others())))
                }
                _ => return None,
            },
            Condition::Compare(a, sign, b) => Condition::Compare(a.clone(), opposite(*sign), b.clone()),
            Condition::Piles { piles, ordered, equal } => {
                Condition::Piles { piles: piles.clone(), ordered: *ordered, equal: !equal }
            }
            Condition::All(parts) => Condition::any(each(parts)?),
            Condition::Any(parts) => Condition::all(each(parts)?),
            Condition::Sequence(..)
            | Condition::PowerOfTwo(..)
            | Condition::NimSum(_)
            | Condition::Columns { .. } => return None,
        })
    }

    /// Whether it is written with `and` or `or`.
    pub fn is_compound(&self) -> bool {
        match self {
            Condition::All(_) | Condition::Any(_) => true,
            Condition::Along(_, pattern) => {
                pattern.parts() > 1 || pattern.bands.iter().any(|band| band.modulus > 1 && !band.is_endless())
            }
            _ => false,
        }
    }

    /// In brackets, if `and` or `or` beside it could take it apart.
    pub fn operand(&self) -> String {
        if self.is_compound() { format!("({self})") } else { self.to_string() }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined =
            |parts: &[Condition], word| parts.iter().map(Condition::operand).collect::<Vec<_>>().join(word);
        f.write_str(&match self {
            Condition::Always(truth) => truth.to_string(),
            Condition::Along(measure, pattern) => pattern.written(measure),
            Condition::Sequence(measure, numbers, _) => pattern::among(&measure.to_string(), numbers, true),
            Condition::PowerOfTwo(measure, plus) => {
                let shifted = |by: i64| match by {
                    0 => String::new(),
                    _ => format!(" {} {}", if by > 0 { '+' } else { '-' }, by.abs()),
                };
                let [before, itself, both] = [plus - 1, *plus, 2 * plus - 1].map(shifted);
                format!("xor({measure}{before}, {measure}{itself}) = 2×{}{both}", measure.operand())
            }
            Condition::Compare(a, sign, b) => format!("{a} {} {b}", symbol(*sign)),
            Condition::NimSum(balance) => balance.written(),
            Condition::Columns { modulus, places } => {
                format!(
                    "all(sum(p div 2^k mod 2 for p in piles) mod {modulus} = 0 for k in 0..{})",
                    places - 1
                )
            }
            Condition::Piles { piles, ordered, equal } => {
                let subject = if *ordered { "piles" } else { "sorted(piles)" };
                format!("{subject} {} [{}]", if *equal { '=' } else { '≠' }, listed(piles))
            }
            Condition::All(parts) => joined(parts, " and "),
            Condition::Any(parts) => joined(parts, " or "),
        })
    }
}

fn opposite(sign: Comparison) -> Comparison {
    match sign {
        Comparison::Equal => Comparison::Unequal,
        Comparison::Unequal => Comparison::Equal,
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtLeast => Comparison::Less,
        Comparison::Greater => Comparison::AtMost,
        Comparison::AtMost => Comparison::Greater,
    }
}

fn symbol(sign: Comparison) -> char {
    match sign {
        Comparison::Equal => '=',
        Comparison::Unequal => '≠',
        Comparison::Less => '<',
        Comparison::AtLeast => '≥',
        Comparison::Greater => '>',
        Comparison::AtMost => '≤',
    }
}

pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
