//! A condition as a clause of a sentence.

use crate::explain::formula::{Band, Condition, Law, Measure, Pattern, Summary, View, Worth, Worths};
use crate::report::words;
use crate::syntax::tree::{Arithmetic, Comparison};

pub fn clause(condition: &Condition, players: &[String; 2]) -> String {
    let joined = |parts: &[Condition], word: &str| {
        let is_nested = parts.iter().any(Condition::is_compound);
        let between = if is_nested { format!(", {word} else ") } else { format!(" {word} ") };
        let between = if word == "and" && is_nested { ", and also ".to_owned() } else { between };
        parts.iter().map(|part| clause(part, players)).collect::<Vec<_>>().join(&between)
    };
    match condition {
        Condition::Always(_) => "the game is not over".to_owned(),
        Condition::Along(Measure::Player, _) | Condition::Compare(Measure::Player, _, Measure::Number(_)) => {
            let is_first = condition.holds(View::of_piles(&[])) == Some(true);
            format!("it is {}'s turn", players[usize::from(!is_first)])
        }
        Condition::Along(Measure::OfPiles(Summary::Gcd), pattern)
            if let Some(band) = only_period(pattern)
                && band.residues == [0] =>
        {
            format!("every pile {}", predicate(pattern))
        }
        Condition::Along(Measure::Apply(Arithmetic::Mod, sides), pattern)
            if pattern.bands.is_empty() && pattern.loose == [0] =>
        {
            format!("{} is a multiple of {}", subject(&sides[0]), subject(&sides[1]))
        }
        Condition::Along(measure, pattern) => format!("{} {}", subject(measure), predicate(pattern)),
        Condition::Sequence(measure, numbers, _) => format!("{} is {}", subject(measure), words::or(numbers)),
        Condition::Compare(
            Measure::OfPiles(Summary::Min),
            Comparison::Equal,
            Measure::OfPiles(Summary::Max),
        ) => "the piles are equal".to_owned(),
        Condition::Compare(a, sign, b) => format!("{} {} {}", subject(a), relation(*sign), subject(b)),
        Condition::Balanced(balance) => {
            let numbers =
                if balance.worths == Worths::Alike(Worth::Size) { "piles" } else { "piles' worths" };
            format!("the {numbers}, written in binary, have an even number of 1s in every column")
        }
        Condition::Columns { modulus, .. } => {
            format!(
                "the number of 1s in every column is a multiple of {modulus}, with the piles written in binary"
            )
        }
        Condition::Piles { piles, equal, .. } => {
            format!("the piles are {}({})", if *equal { "" } else { "not " }, words::commas(piles))
        }
        Condition::All(parts) => joined(parts, "and"),
        Condition::Any(parts) => joined(parts, "or"),
    }
}

/// The one band of a pattern that is the same everywhere.
pub fn only_period(pattern: &Pattern) -> Option<&Band> {
    pattern.bands.first().filter(|band| band.is_endless() && pattern.parts() == 1)
}

pub fn subject(measure: &Measure) -> String {
    match measure {
        Measure::Total => "the total".to_owned(),
        Measure::Played => "the number of moves so far".to_owned(),
        Measure::OfPiles(summary) => match summary {
            Summary::Min => "the smallest pile",
            Summary::Max => "the largest pile",
            Summary::Sum => "the total",
            Summary::Product => "the product of the piles",
            Summary::Gcd => "the greatest common divisor of the piles",
            Summary::Size => "the number of piles",
            Summary::Odd => "the number of odd piles",
        }
        .to_owned(),
        Measure::OfVar(Summary::Size, _, name) => format!("the number of items in {name}"),
        Measure::OfVar(Summary::Sum, _, name) => format!("the sum of {name}"),
        Measure::OfVar(Summary::Min, _, name) => format!("the smallest item in {name}"),
        Measure::OfVar(Summary::Max, _, name) => format!("the largest item in {name}"),
        Measure::Gap(ends) => {
            format!("the difference between {} and {}", subject(&ends[0]), subject(&ends[1]))
        }
        Measure::DigitSum(inner) => format!("the sum of the digits of {}", subject(inner)),
        Measure::Apply(Arithmetic::Subtract, sides)
            if **sides == [Summary::Max, Summary::Min].map(Measure::OfPiles) =>
        {
            "the difference between the largest pile and the smallest".to_owned()
        }
        Measure::Apply(Arithmetic::Mod, sides) => {
            format!("the remainder of {} ÷ {}", sides[0].operand(), sides[1].operand())
        }
        Measure::Scaled(surd, inner) => {
            let factor = (surd.whole as f64 + (surd.root as f64).sqrt()) / surd.divisor as f64;
            format!("{:.3}… times {}, rounded down", (factor * 1000.0).floor() / 1000.0, subject(inner))
        }
        _ => measure.to_string(),
    }
}

fn relation(sign: Comparison) -> &'static str {
    match sign {
        Comparison::Equal => "is",
        Comparison::Unequal => "is not",
        Comparison::Less => "is less than",
        Comparison::AtMost => "is at most",
        Comparison::Greater => "is more than",
        Comparison::AtLeast => "is at least",
    }
}

fn predicate(pattern: &Pattern) -> String {
    let bands = pattern.bands.iter().map(|band| {
        let ends = extent(band).map(|ends| format!("is {ends}"));
        ends.into_iter().chain(period(band)).collect::<Vec<_>>().join(" and ")
    });
    let loose = (!pattern.loose.is_empty()).then(|| format!("is {}", words::or(&pattern.loose)));
    bands.chain(loose).collect::<Vec<_>>().join(", or ")
}

/// `from 8 to 14`, `at most 3`.
pub fn extent(band: &Band) -> Option<String> {
    match (band.low, band.high) {
        (Some(low), Some(high)) => Some(format!("from {low} to {high}")),
        (Some(low), None) => Some(format!("at least {low}")),
        (None, Some(high)) => Some(format!("at most {high}")),
        (None, None) => None,
    }
}

/// `is even`, `leaves 1 when divided by 4`.
pub fn period(band: &Band) -> Option<String> {
    let modulus = band.modulus;
    let others = band.is_mostly_full().then(|| band.others());
    let listed = |residues: &[i64]| words::or(words::runs(residues));
    Some(match (modulus, &band.residues[..], others.as_deref()) {
        (1, ..) => return None,
        (2, [0], _) => "is even".to_owned(),
        (2, ..) => "is odd".to_owned(),
        (_, [0], _) => format!("is a multiple of {modulus}"),
        (.., Some([0])) => format!("is not a multiple of {modulus}"),
        (.., Some(others)) => format!("does not leave {} when divided by {modulus}", listed(others)),
        (_, residues, None) => format!("leaves {} when divided by {modulus}", listed(residues)),
    })
}

pub fn law(law: Law) -> String {
    match law {
        Law::Grows { factor, plus: 0 } => format!("Each of these is {factor} times the one before."),
        Law::Grows { factor, plus } => {
            let word = if plus > 0 { "plus" } else { "minus" };
            format!("Each of these is {factor} times the one before, {word} {}.", plus.unsigned_abs())
        }
        Law::Shrinks { less: 0, divisor } => {
            format!("To get each from the one above it, divide by {divisor} and round down.")
        }
        Law::Shrinks { less, divisor } => {
            format!(
                "To get each from the one above it, take away {less}, divide by {divisor} and round down."
            )
        }
        Law::Sums => "Each of these is the sum of the two before.".to_owned(),
        Law::Widens(wider) => format!("Each gap between them is {wider} wider than the one before."),
    }
}
