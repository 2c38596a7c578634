//! How sure a rule is: proved, and for which positions, or only checked.

use super::condition::Wording;
use crate::catalogue::{Message, and, choice, count, message};
use crate::explain::{Proof, Repetition, Theory};
use crate::prove::{Certificate, Numeration};
use crate::report::Document;

pub fn strength(theory: &Theory, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    let proof = match (&theory.rule, theory.repetition) {
        (Some(rule), _) => rule.proof.clone(),
        (None, Some(Repetition { reaches: None, .. })) => Some(Proof::Repetition),
        (None, _) => {
            (theory.is_sum && theory.is_proved() && theory.automaton.is_none()).then_some(Proof::Sum)
        }
    };
    let starts = || starts(theory, players);
    let has_claim = theory.rule.is_some() || theory.mex_pairs.is_some();
    let sentence = match (&proof, theory.repetition, theory.positions) {
        (Some(Proof::Automaton(_)), ..) if theory.argument.is_some() => {
            Some(message!("proof-below", starts = starts()))
        }
        (Some(Proof::Automaton(certificate)), ..) => Some(by_automaton(certificate, starts(), true)),
        (Some(Proof::Sum), ..) => Some(message!("proof-sum")),
        (Some(Proof::Repetition), Some(repetition), _) => Some(repeats(repetition)),
        (_, _, Some(positions)) if has_claim => {
            Some(message!("proof-all-positions", positions = count(positions)))
        }
        (_, Some(repetition), _) => Some(repeats(repetition)),
        (_, _, None)
            if theory.is_sum && theory.balance.as_ref().is_some_and(|balance| balance.is_endless()) =>
        {
            Some(message!("proof-sum-capped"))
        }
        (_, _, None) if theory.is_sum => Some(message!("proof-worths-so-far")),
        _ => None,
    };
    if let Some(sentence) = sentence {
        document.paragraph(sentence);
    }
    match (&proof, &theory.exception, &theory.obstacle) {
        (Some(Proof::Repetition), ..) if !theory.scope().is_empty() => {
            _ = document.line(message!("proof-scope", starts = starts()))
        }
        (Some(_), ..) => {}
        (None, Some(position), _) => _ = document.line(message!("proof-false-at", position)),
        (None, None, Some(met)) if theory.rule.is_some() && theory.automaton.is_none() => {
            _ = document.line(met.message())
        }
        _ => {}
    }
    if proof.is_none() {
        document.append(automaton(theory, players));
    }
    document
}

/// What is proved where no rule is.
pub fn automaton(theory: &Theory, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    if let Some(certificate) = &theory.automaton {
        document.paragraph(by_automaton(certificate, starts(theory, players), false));
    }
    document
}

fn by_automaton(certificate: &Certificate, starts: Message, has_rule: bool) -> Message {
    let digits = choice(if certificate.numeration == Numeration::Binary { "binary" } else { "fibonacci" });
    let states = count(certificate.states);
    if has_rule {
        message!("proof-by-automaton", starts, states, digits)
    } else {
        message!("proof-only-automaton", starts, states, digits)
    }
}

/// Those that the proof covers.
fn starts(theory: &Theory, players: &[String; 2]) -> Message {
    let (scope, wording) = (theory.scope(), Wording::of(theory, players));
    let conditions = and(scope.iter().map(|part| wording.clause(part)));
    message!("proof-starts", all = scope.is_empty(), conditions)
}

fn repeats(Repetition { period, preperiod, window, reaches, .. }: Repetition) -> Message {
    let (period, preperiod, window) = (count(period), count(preperiod), count(window));
    match reaches {
        None => message!("proof-repeats", period, preperiod, window),
        Some(last) => message!("proof-repeats-so-far", period, last),
    }
}
