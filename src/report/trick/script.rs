//! What the performer of a trick says.

use crate::catalogue::{Argument, choice, message, or};
use crate::report::words::abridged;
use crate::report::{Text, code, strong};
use crate::rules::{Change, Fold, Op, Term};
use crate::syntax::tree::Rounding;
use crate::trick::{Cards, Cue, Pick, Repeat, Step, Told, Trick, Written};

const NUMBERS_IN_A_ROW: usize = 8;

/// A sentence for each pick, and for each condition on them.
pub fn think(trick: &Trick) -> Vec<Text> {
    let picks = trick.picks.iter().filter_map(|pick| match &pick.told {
        Told::InWords(words) => unless_empty(words),
        _ if trick.cards.is_some() => Some(message!("patter-think", number = values(pick)).into()),
        _ => Some(message!("patter-think-and-call", number = values(pick), name = &pick.name).into()),
    });
    let conditions = trick.conditions.iter().filter(|condition| !condition.text.is_empty());
    picks.chain(conditions.map(|each| message!("patter-so-that", condition = &each.text).into())).collect()
}

fn unless_empty(words: &str) -> Option<Text> {
    (!words.is_empty()).then(|| words.into())
}

fn values(pick: &Pick) -> Argument {
    let pieces = pick.runs().iter().flat_map(|&(low, high)| match high.abs_diff(low) {
        0..3 => (low..=high).map(|number| number.to_string()).collect(),
        _ => vec![message!("patter-run", low, high).plain()],
    });
    let number = match (&pick.told, pick.runs()) {
        (Told::Between(low, high), _) => message!("patter-number-between", low, high),
        (Told::Among(values), _) => message!("patter-number-among", numbers = code(values)),
        (_, []) => message!("patter-number-any"),
        (_, [(low, high)]) if low == high => message!("patter-number-only", number = low),
        (_, [(low, high)]) => message!("patter-number-between", low, high),
        (_, runs) if runs.len() > 50 => {
            message!("patter-number-among", numbers = abridged(&pieces.collect::<Vec<_>>(), 12))
        }
        _ => message!("patter-number-among", numbers = or(pieces)),
    };
    number.into()
}

/// A cue of the script in words, unless it goes without saying.
pub fn instruction(trick: &Trick, cue: &Cue) -> Option<Text> {
    match cue {
        Cue::Say(words) | Cue::Ask(words) | Cue::Step(Step { words: Some(words), .. }) => unless_empty(words),
        Cue::Start(start) => {
            let is_told = trick.steps().nth(1).is_some_and(|first| first.words.is_some());
            let is_plain = (trick.picks.len() == 1 || is_told) && matches!(start.amount.term, Term::Local(0));
            (!is_plain).then(|| message!("patter-start", amount = shown(&start.amount)).into())
        }
        Cue::Step(step) => Some(step_in_words(trick, step)),
    }
}

fn step_in_words(trick: &Trick, step: &Step) -> Text {
    let is_result = |term: &Term| matches!(term, Term::Local(slot) if *slot == trick.result_slot());
    let action = choice(match step.change {
        Change::Become => "become",
        Change::Add => "add",
        Change::Take => "take",
        Change::Multiply => "multiply",
        Change::Divide(Rounding::Exactly) => "divide",
        Change::Divide(Rounding::Down) => "down",
        Change::Divide(Rounding::Up) => "up",
    });
    let amount = &step.amount.term;
    let (sentence, shows_code) = match of_digits(trick, amount) {
        _ if step.change == Change::Multiply && is_result(amount) => (message!("patter-square"), false),
        Some(OfDigits::Sum) => (message!("patter-step-digit-sum", action), false),
        Some(OfDigits::Backwards) => (message!("patter-step-backwards", action), false),
        None => (message!("patter-step", action, amount = shown(&step.amount)), true),
    };
    let (repeat, repeat_term) = match &step.repeat {
        None => (None, None),
        Some(Repeat::Times(Written { term: Term::Number(times), .. })) => {
            (Some(message!("patter-times", times)), None)
        }
        Some(Repeat::Times(times)) => {
            (Some(message!("patter-times-of", times = shown(times))), Some(&times.term))
        }
        Some(Repeat::Until(goal)) => (Some(message!("patter-until", goal = &goal.text)), Some(&goal.term)),
    };
    let mut shown_terms = shows_code.then_some(amount).into_iter().chain(repeat_term);
    let names_result = shown_terms.any(|term| term.parts().any(is_result));
    let legend =
        names_result.then(|| message!("patter-result-is", result = super::as_in_file(step, "result")));
    super::sentences([sentence].into_iter().chain(repeat).chain(legend))
}

fn shown(amount: &Written) -> Text {
    match amount.term {
        Term::Number(number) => number.to_string().into(),
        Term::Local(_) => strong(&amount.text),
        _ => code(&amount.text),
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
