//! What the performer of a trick says.

use crate::report::words::{abridged, or};
use crate::report::{Text, code, strong, text};
use crate::rules::{Change, Fold, Op, Term};
use crate::syntax::tree::Rounding;
use crate::trick::{Cards, Line, Pick, Step, Trick};

const NUMBERS_IN_A_ROW: usize = 8;

/// A sentence for each pick.
pub fn think(trick: &Trick) -> Vec<Text> {
    let sentences = trick.picks.iter().map(|pick| match trick.cards {
        Some(_) => format!("Think of {}.", choice(pick)).into(),
        None => text![format!("Think of {}, and call it ", choice(pick)), strong(&pick.name), "."],
    });
    sentences.collect()
}

fn choice(pick: &Pick) -> String {
    let pieces = pick.runs().iter().flat_map(|&(low, high)| match high.abs_diff(low) {
        0..3 => (low..=high).map(|number| number.to_string()).collect(),
        _ => vec![format!("{low} to {high}")],
    });
    match pick.runs() {
        [] => "any whole number".into(),
        [(low, high)] if low == high => format!("the number {low}"),
        [(low, high)] => format!("a number from {low} to {high}"),
        runs if runs.len() > 50 => {
            format!("one of the numbers {}", abridged(&pieces.collect::<Vec<_>>(), 12))
        }
        _ => format!("one of the numbers {}", or(pieces)),
    }
}

/// A line of the script as a sentence, unless it goes without saying.
pub fn instruction(trick: &Trick, line: &Line) -> Option<Text> {
    Some(match line {
        Line::Say(words) => words.into(),
        Line::Start(start) if trick.picks.len() == 1 && matches!(start.amount, Term::Local(0)) => {
            return None;
        }
        Line::Start(start) => text!["Start with ", amount(trick, start), "."],
        Line::Step(step) => step_in_words(trick, step),
    })
}

fn step_in_words(trick: &Trick, step: &Step) -> Text {
    let is_result = |term: &Term| matches!(term, Term::Local(slot) if *slot == trick.result_slot());
    let amount = amount(trick, step);
    let sentence = match (step.change, of_digits(trick, &step.amount)) {
        (Change::Multiply, _) if is_result(&step.amount) => return "Multiply your number by itself.".into(),
        (Change::Become, Some(OfDigits::Sum)) => return "Add up the digits.".into(),
        (Change::Become, Some(OfDigits::Backwards)) => return "Write the digits backwards.".into(),
        (Change::Become, None) => text!["Change your number to ", amount],
        (Change::Add, _) => text!["Add ", amount],
        (Change::Take, _) => text!["Take away ", amount],
        (Change::Multiply, _) => text!["Multiply by ", amount],
        (Change::Divide(Rounding::Exactly), _) => text!["Divide by ", amount],
        (Change::Divide(Rounding::Down), _) => text!["Divide by ", amount, " and round down"],
        (Change::Divide(Rounding::Up), _) => text!["Divide by ", amount, " and round up"],
    };
    let names_result = step.amount.parts().any(is_result) && of_digits(trick, &step.amount).is_none();
    sentence.then(if names_result {
        text![", where ", code("result"), " is your number so far."]
    } else {
        ".".into()
    })
}

fn amount(trick: &Trick, step: &Step) -> Text {
    match (of_digits(trick, &step.amount), &step.amount) {
        (Some(OfDigits::Sum), _) => "the sum of its digits".into(),
        (Some(OfDigits::Backwards), _) => "the same number written backwards".into(),
        (None, Term::Number(number)) => number.to_string().into(),
        (None, Term::Local(_)) => strong(&step.written),
        _ => code(&step.written),
    }
}

enum OfDigits {
    Sum,
    Backwards,
}

/// What a term does with the digits of the result, if there are plain words for it.
fn of_digits(trick: &Trick, mut term: &Term) -> Option<OfDigits> {
    let mut calls = Vec::new();
    while let (Term::Apply(op, ..), [inner]) = (term, term.arguments()) {
        calls.push(op);
        term = inner;
    }
    match (term, &calls[..]) {
        (Term::Local(slot), _) if *slot != trick.result_slot() => None,
        (Term::Local(_), [Op::Fold(Fold::Sum), Op::Digits]) => Some(OfDigits::Sum),
        (Term::Local(_), [Op::Fold(Fold::Number), Op::Reversed, Op::Digits]) => Some(OfDigits::Backwards),
        _ => None,
    }
}

/// The numbers of a list, lined up as on a card.
pub fn numbers_in_rows(cards: &Cards, place: usize) -> Vec<String> {
    let numbers: Vec<String> = cards.numbers_on(place).iter().map(i64::to_string).collect();
    let width = numbers.iter().map(String::len).max().unwrap_or(0);
    let row =
        |row: &[String]| row.iter().map(|number| format!("{number:>width$}")).collect::<Vec<_>>().join("  ");
    numbers.chunks(NUMBERS_IN_A_ROW).map(row).collect()
}
