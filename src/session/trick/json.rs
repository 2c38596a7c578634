//! The outcomes of a trick's commands as JSON.

use serde::{Serialize, Serializer};

use super::Outcome;
use crate::catalogue::Message;
use crate::session::{Claim, Exit, Facts};
use crate::trick::{Cards, Gives, Survey, Trick, Value};
use crate::tutor::trick::Event;

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Solved(Solved<'a>),
    Explained {
        #[serde(flatten)]
        solved: Solved<'a>,
        steps: Vec<Step>,
        readings: Vec<String>,
    },
    Followed {
        kind: &'static str,
        picks: Picks<'a>,
        values: &'a [Value],
        result: Option<Given<'a>>,
    },
    Played {
        kind: &'static str,
        picks: Option<Picks<'a>>,
    },
    Judged {
        claims: [&'a Claim; 1],
    },
    Value {
        kind: &'static str,
        value: &'a str,
    },
}

const KIND: &str = "trick";

#[derive(Serialize)]
struct Solved<'a> {
    kind: &'static str,
    result: Option<String>,
    reveals: Vec<&'a str>,
    failure: Option<Message>,
    lists: Vec<List<'a>>,
}

#[derive(Serialize)]
struct Step {
    step: String,
    value: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Given<'a> {
    Value(&'a Value),
    Lists(Vec<&'a str>),
}

#[derive(Serialize)]
struct List<'a> {
    name: &'a str,
    key: Option<i64>,
    numbers: Numbers<'a>,
}

/// Those of the list in this place. There can be millions, so they are written out as they are found.
struct Numbers<'a>(&'a Cards, usize);

impl Serialize for Numbers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.each_on(self.1))
    }
}

struct Picks<'a>(&'a Trick, &'a [i64]);

impl Serialize for Picks<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.picks.iter().map(|pick| &pick.name).zip(self.1))
    }
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        match self {
            Outcome::Solved(trick, survey) => Json::Solved(solved(trick, survey)),
            Outcome::Explained(trick, explanation) => {
                let steps = trick.steps().enumerate().map(|(place, step)| Step {
                    step: step.label(),
                    value: explanation.formulas.get(place).map(|formula| trick.spelt(formula)),
                });
                let readings = explanation.survey.readings.iter().map(|reading| trick.equation(reading));
                Json::Explained {
                    solved: solved(trick, &explanation.survey),
                    steps: steps.collect(),
                    readings: readings.collect(),
                }
            }
            Outcome::Followed(trick, trace) => {
                let result = trace.result.as_ref().ok().map(|result| match (&trick.cards, result) {
                    (Some(cards), &Value::Number(held)) => {
                        Given::Lists(cards.chosen(held).map(|card| card.name.as_str()).collect())
                    }
                    _ => Given::Value(result),
                });
                Json::Followed {
                    kind: KIND,
                    picks: Picks(trick, &trace.picked),
                    values: &trace.values,
                    result,
                }
            }
            Outcome::Played(trick, events) => {
                let picks = events.iter().find_map(|event| match event {
                    Event::Named { picked, .. } => Some(Picks(trick, picked)),
                    _ => None,
                });
                Json::Played { kind: KIND, picks }
            }
            Outcome::Judged(claim) => Json::Judged { claims: [claim] },
            Outcome::Value(value) => Json::Value { kind: KIND, value },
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

fn solved<'a>(trick: &'a Trick, survey: &Survey) -> Solved<'a> {
    let (result, failure) = match &survey.gives {
        Gives::Always(value, _) => (Some(value.to_string()), None),
        Gives::Formula(formula) => (Some(trick.spelt(formula)), None),
        Gives::Various { failure, .. } => {
            (None, failure.as_ref().map(|found| found.message(&trick.labels())))
        }
        Gives::NoNumber => (None, None),
    };
    let reveals = survey.revealed.iter().map(|&place| trick.picks[place].name.as_str()).collect();
    let lists = trick.cards.iter().flat_map(|cards| {
        let lists = cards.lists.iter().enumerate();
        lists.map(|(place, card)| List { name: &card.name, key: card.key, numbers: Numbers(cards, place) })
    });
    Solved { kind: KIND, result, reveals, failure, lists: lists.collect() }
}
