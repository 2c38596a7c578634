//! How sure a rule is: proved, and for which positions, or only checked.

use super::condition::Wording;
use crate::catalogue::{Message, and, choice, count, message};
use crate::explain::{Proof, Repetition, Theory};
use crate::prove::{Certificate, Numeration, Obstacle};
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
    let has_claim = theory.rule.is_some() || theory.mex_pairs.is_some();
    let sentence = match (&proof, theory.repetition, theory.positions) {
        (Some(Proof::Automaton(_)), ..) if theory.argument.is_some() => Some(message!("proof-below")),
        (Some(Proof::Automaton(certificate)), ..) => Some(by_automaton(certificate, true)),
        (Some(Proof::Sum), ..) => Some(message!("proof-sum")),
        (Some(Proof::Repetition), Some(repetition), _) => Some(repeats(repetition)),
        (_, _, Some(positions)) if has_claim => {
            Some(message!("proof-all-positions", positions = count(positions)))
        }
        (_, Some(repetition), _) => Some(repeats(repetition)),
        (_, _, None) if theory.is_sum => Some(message!("proof-worths-so-far")),
        _ => None,
    };
    if let Some(sentence) = sentence {
        document.paragraph(sentence);
    }
    match (&proof, &theory.exception, &theory.obstacle) {
        (Some(_), ..) => _ = document.append(scope(theory, players)),
        (None, Some(position), _) => _ = document.line(message!("proof-false-at", position)),
        (None, None, Some(met)) if theory.rule.is_some() && theory.automaton.is_none() => {
            _ = document.line(obstacle(met))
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
        document.paragraph(by_automaton(certificate, false));
        if theory.rule.is_none() {
            document.append(scope(theory, players));
        }
    }
    document
}

fn by_automaton(certificate: &Certificate, has_rule: bool) -> Message {
    let digits = choice(if certificate.numeration == Numeration::Binary { "binary" } else { "fibonacci" });
    let states = count(certificate.states);
    if has_rule {
        message!("proof-by-automaton", states, digits)
    } else {
        message!("proof-only-automaton", states, digits)
    }
}

fn scope(theory: &Theory, players: &[String; 2]) -> Document {
    let (mut document, scope) = (Document::new(), theory.scope());
    if !scope.is_empty() {
        let wording = Wording::of(theory, players);
        document.paragraph(message!(
            "proof-scope",
            conditions = and(scope.iter().map(|part| wording.clause(part)))
        ));
    }
    document
}

fn repeats(Repetition { period, preperiod, window, reaches, .. }: Repetition) -> Message {
    let (period, preperiod, window) = (count(period), count(preperiod), count(window));
    match reaches {
        None => message!("proof-repeats", period, preperiod, window),
        Some(last) => message!("proof-repeats-so-far", period, last),
    }
}

pub fn obstacle(obstacle: &Obstacle) -> Message {
    message!("proof-not-proved", reason = obstacle.reason())
}
