//! A condition as a clause of a sentence.

use crate::catalogue::{Argument, Message, and, choice, commas, message, or, player};
use crate::explain::Theory;
use crate::explain::formula::{
    Aggregate, Band, Condition, Law, Measure, Pattern, PileValue, PileValues, View,
};
use crate::report::words;
use crate::syntax::tree::{Arithmetic, Comparison};

/// What the words for a condition depend on.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub players: &'a [String; 2],
    pub is_one_pile: bool,
}

impl<'a> Wording<'a> {
    pub fn of(theory: &Theory, players: &'a [String; 2]) -> Wording<'a> {
        Wording { players, is_one_pile: theory.piles == 1 }
    }

    pub fn clause(self, condition: &Condition) -> Message {
        let joined = |parts: &[Condition], join: &dyn Fn(Message, Message, bool) -> Message| {
            let is_nested = parts.iter().any(Condition::is_compound);
            let clauses = parts.iter().map(|part| self.clause(part));
            clauses.reduce(|a, b| join(a, b, is_nested)).unwrap_or_else(|| message!("condition-always"))
        };
        match condition {
            Condition::Always(_) => message!("condition-always"),
            Condition::Along(Measure::Player, _)
            | Condition::Compare(Measure::Player, _, Measure::Number(_)) => {
                let is_first = condition.holds(View::of_piles(&[])) == Some(true);
                message!("condition-turn", mover = player(&self.players[usize::from(!is_first)]))
            }
            Condition::Along(Measure::OfPiles(Aggregate::Gcd), pattern)
                if pattern.only_period().is_some_and(|band| band.residues == [0]) =>
            {
                along(message!("condition-every-pile").into(), pattern)
            }
            Condition::Along(Measure::Apply(Arithmetic::Mod, sides), pattern)
                if pattern.bands.is_empty() && pattern.loose == [0] =>
            {
                message!(
                    "condition-multiple-of",
                    subject = self.subject(&sides[0]),
                    divisor = sides[1].to_string()
                )
            }
            Condition::Along(measure, pattern) => along(self.subject(measure), pattern),
            Condition::Sequence(measure, numbers, _) => {
                along(self.subject(measure), &Pattern { bands: Vec::new(), loose: numbers.clone() })
            }
            Condition::PowerOfTwo(measure, plus) => {
                message!("condition-power-of-two", subject = self.subject(measure), plus)
            }
            Condition::Compare(
                Measure::OfPiles(Aggregate::Min),
                Comparison::Equal,
                Measure::OfPiles(Aggregate::Max),
            ) => {
                message!("condition-equal-piles")
            }
            Condition::Compare(a, sign, Measure::Number(number)) => {
                message!(
                    "condition-compared-with-number",
                    subject = self.subject(a),
                    sign = relation(*sign),
                    number
                )
            }
            Condition::Compare(a, sign, b) => {
                message!(
                    "condition-compared",
                    a = self.subject(a),
                    sign = relation(*sign),
                    b = self.subject(b)
                )
            }
            Condition::NimSum(sum) => match &sum.worths {
                PileValues::Alike(PileValue::Size) => message!("condition-piles-balance"),
                PileValues::Each(each)
                    if each
                        .iter()
                        .all(|(_, value)| matches!(value, PileValue::Size | PileValue::Remainder(_))) =>
                {
                    message!(
                        "condition-numbers-balance",
                        numbers = and(each.iter().map(|(name, value)| value.written(name)))
                    )
                }
                _ => message!("condition-worths-balance"),
            },
            Condition::Columns { modulus, .. } => message!("condition-columns", modulus),
            Condition::Piles { piles, equal, .. } => {
                message!("condition-piles-are", piles = commas(piles), equal = *equal)
            }
            Condition::All(parts) => {
                joined(parts, &|a, b, is_nested| message!("condition-and", a, b, is_nested))
            }
            Condition::Any(parts) => {
                joined(parts, &|a, b, is_nested| message!("condition-or", a, b, is_nested))
            }
        }
    }

    /// A noun phrase. Any number inside it is written as in a file.
    pub fn subject(self, measure: &Measure) -> Argument {
        let phrase = match measure {
            Measure::Total | Measure::OfPiles(Aggregate::Sum) => {
                message!("condition-total", is_one_pile = self.is_one_pile)
            }
            Measure::Pile(index, name) if name.starts_with("piles[") => match self.is_one_pile {
                true => return self.subject(&Measure::Total),
                false => message!("condition-pile", place = index + 1),
            },
            Measure::Played => message!("condition-played"),
            Measure::OfPiles(aggregate) => message!("condition-of-piles", which = kind(*aggregate)),
            Measure::OfVar(
                aggregate @ (Aggregate::Size | Aggregate::Sum | Aggregate::Min | Aggregate::Max),
                _,
                name,
            ) => {
                message!("condition-of-list", which = kind(*aggregate), name)
            }
            Measure::Gap(ends) => message!("condition-gap", a = ends[0].to_string(), b = ends[1].to_string()),
            Measure::DigitSum(inner) => message!("condition-digit-sum", number = self.subject(inner)),
            Measure::Apply(Arithmetic::Subtract, sides)
                if **sides == [Aggregate::Max, Aggregate::Min].map(Measure::OfPiles) =>
            {
                message!("condition-spread")
            }
            Measure::Apply(Arithmetic::Mod, sides) => {
                message!("condition-remainder", a = sides[0].operand(), b = sides[1].operand())
            }
            Measure::Scaled(surd, inner) => {
                let thousandths = (1000 * surd.whole + (1_000_000 * surd.root).isqrt()) / surd.divisor;
                let (whole, fraction) = (thousandths / 1000, format!("{:03}", thousandths % 1000));
                message!("condition-scaled", whole, fraction, number = self.subject(inner))
            }
            _ => return measure.to_string().into(),
        };
        phrase.into()
    }
}

fn kind(aggregate: Aggregate) -> Argument {
    choice(match aggregate {
        Aggregate::Min => "min",
        Aggregate::Max => "max",
        Aggregate::Sum => "sum",
        Aggregate::Product => "product",
        Aggregate::Gcd => "gcd",
        Aggregate::Size => "size",
        Aggregate::Odd => "odd",
    })
}

fn relation(sign: Comparison) -> Argument {
    choice(match sign {
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::Less => "less",
        Comparison::AtMost => "at-most",
        Comparison::Greater => "greater",
        Comparison::AtLeast => "at-least",
    })
}

fn along(subject: Argument, pattern: &Pattern) -> Message {
    let bands = pattern.bands.iter().filter_map(|band| match (extent(band), period(band)) {
        (Some(extent), period) => Some(match period {
            Some(period) => message!("condition-within-and", extent, period),
            None => message!("condition-within", extent),
        }),
        (None, period) => period,
    });
    let loose =
        (!pattern.loose.is_empty()).then(|| message!("condition-among", numbers = or(&pattern.loose)));
    match bands.chain(loose).reduce(|a, b| message!("condition-or-predicate", a, b)) {
        Some(predicate) => message!("condition-along", subject, predicate),
        None => message!("condition-always"),
    }
}

/// `from 8 to 14`, `at most 3`.
pub fn extent(band: &Band) -> Option<Message> {
    match (band.low, band.high) {
        (Some(low), Some(high)) => Some(message!("condition-between", low, high)),
        (Some(low), None) => Some(message!("condition-at-least", low)),
        (None, Some(high)) => Some(message!("condition-at-most", high)),
        (None, None) => None,
    }
}

/// `is even`, `leaves 1 when divided by 4`.
pub fn period(band: &Band) -> Option<Message> {
    let modulus = band.modulus;
    let others = band.is_mostly_full().then(|| band.others());
    let listed = |residues: &[i64]| or(words::runs(residues));
    Some(match (modulus, &band.residues[..], others.as_deref()) {
        (1, ..) => return None,
        (2, residues, _) => message!("condition-parity", even = residues == [0]),
        (_, [0], _) => message!("condition-multiple", modulus, is = true),
        (.., Some([0])) => message!("condition-multiple", modulus, is = false),
        (.., Some(others)) => {
            message!("condition-leaves", modulus, remainders = listed(others), does = false)
        }
        (_, residues, None) => {
            message!("condition-leaves", modulus, remainders = listed(residues), does = true)
        }
    })
}

pub fn law(law: Law) -> Message {
    match law {
        Law::Grows { factor, plus } => {
            let change = choice(["minus", "none", "plus"][(plus.signum() + 1) as usize]);
            message!("condition-law-grows", factor, change, amount = plus.unsigned_abs())
        }
        Law::Shrinks { less, divisor } => message!("condition-law-shrinks", less, divisor),
        Law::Sums => message!("condition-law-sums"),
        Law::Widens(wider) => message!("condition-law-widens", wider),
    }
}
