//! The outcomes of a trick's commands as JSON.

use serde_json::{Value, json};

use super::Outcome;
use crate::session::{Exit, Facts};
use crate::trick::{Gives, Survey, Trace, Trick};
use crate::tutor::trick::Event;

impl Facts for Outcome {
    fn json(&self) -> Value {
        match self {
            Outcome::Solved(trick, survey) => surveyed(trick, survey),
            Outcome::Explained(trick, explanation) => {
                let mut all = surveyed(trick, &explanation.survey);
                let formula =
                    |place: usize| explanation.formulas.get(place).map(|formula| trick.spelt(formula));
                let steps = trick.steps().enumerate();
                all["steps"] = steps
                    .map(|(place, step)| json!({ "step": step.label(), "value": formula(place) }))
                    .collect();
                all["readings"] =
                    explanation.survey.readings.iter().map(|reading| trick.equation(reading)).collect();
                all
            }
            Outcome::Followed(trick, trace) => followed(trick, trace),
            Outcome::Played(trick, events) => {
                let named = events.iter().find_map(|event| match event {
                    Event::Named { picked, .. } => Some(picks(trick, picked)),
                    _ => None,
                });
                json!({ "kind": "trick", "picks": named })
            }
            Outcome::Judged(claim) => json!({ "claims": [claim.json()] }),
            Outcome::Value(value) => json!({ "kind": "trick", "value": value }),
        }
    }

    fn exit(&self) -> Exit {
        match self {
            Outcome::Solved(_, survey) if survey.stop().is_some() => Exit::Stopped,
            Outcome::Explained(_, explanation) if explanation.survey.stop().is_some() => Exit::Stopped,
            Outcome::Judged(claim) => claim.exit(),
            _ => Exit::Done,
        }
    }
}

fn surveyed(trick: &Trick, survey: &Survey) -> Value {
    let (result, failure) = match &survey.gives {
        Gives::Number(number, _) => (Some(number.to_string()), None),
        Gives::Formula(formula) => (Some(trick.spelt(formula)), None),
        Gives::Various { failure, .. } => (None, failure.as_ref().map(|flaw| trick.flaw_sentence(flaw))),
        Gives::NoNumber => (None, None),
    };
    let reveals: Value = survey.revealed.iter().map(|&place| trick.picks[place].name.as_str()).collect();
    let lists = trick.cards.iter().flat_map(|cards| {
        let lists = cards.lists.iter().enumerate();
        lists.map(
            |(place, card)| json!({ "name": card.name, "key": card.key, "numbers": cards.numbers_on(place) }),
        )
    });
    json!({ "kind": "trick", "result": result, "reveals": reveals, "failure": failure, "lists": lists.collect::<Value>() })
}

fn followed(trick: &Trick, trace: &Trace) -> Value {
    let result = match (&trick.cards, trace.result) {
        (Some(cards), Ok(held)) => cards.chosen(held).map(|card| card.name.as_str()).collect(),
        (_, result) => json!(result.ok()),
    };
    json!({ "kind": "trick", "picks": picks(trick, &trace.picked), "values": trace.values, "result": result })
}

fn picks(trick: &Trick, picked: &[i64]) -> Value {
    trick.picks.iter().zip(picked).map(|(pick, value)| (pick.name.clone(), *value)).collect()
}
