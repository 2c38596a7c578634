//! The outcomes of a puzzle's commands, for programs.

use serde::{Serialize, Serializer};

use super::{Explanation, Outcome, Search, Solution, Worked};
use crate::catalogue::Message;
use crate::diagnostic::Severity;
use crate::puzzle::{Attempt, Expression, Member, Method, Mistake, Status};
use crate::session::{DiagnosticJson, Exit, Facts, diagnostics_json, limit_message};
use crate::tutor::puzzle::Event;

const KIND: &str = "puzzle";

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Solved { kind: &'static str, results: Vec<AttemptJson>, made: usize, limits: Vec<Message> },
    Explained { kind: &'static str, results: Vec<AttemptJson>, worked: Vec<WorkedJson> },
    Played { kind: &'static str, events: Vec<EventJson<'a>> },
    Value { value: i64 },
}

#[derive(Serialize)]
struct AttemptJson {
    /// In a family.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_name")]
    member: Option<Member>,
    target: i64,
    status: &'static str,
    expression: Option<String>,
    /// With `--all`: null if a limit came first.
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<Option<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<NearestJson>,
}

#[derive(Serialize)]
struct NearestJson {
    target: i64,
    expression: String,
    proved: bool,
}

#[derive(Serialize)]
struct WorkedJson {
    expression: String,
    value: Option<String>,
    steps: Vec<String>,
    faults: Vec<Message>,
    status: &'static str,
    method: &'static str,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum EventJson<'a> {
    Began {
        left_out: &'a [i64],
    },
    Target {
        target: i64,
    },
    Right {
        target: i64,
    },
    Wrong {
        faults: Vec<Message>,
    },
    Unreadable {
        errors: Vec<DiagnosticJson>,
    },
    Hint {
        hint: Message,
    },
    Shown {
        target: i64,
        expression: String,
    },
    #[serde(rename = "not a target")]
    NotWaiting {
        target: i64,
    },
    Help,
    Ended {
        made: usize,
        targets: usize,
        dealt: Option<usize>,
    },
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        match self {
            Outcome::Solved(solutions) => solved(solutions),
            Outcome::Value(value) => Json::Value { value: *value },
            Outcome::Explained(explanation) => explained(explanation),
            Outcome::Played(events) => {
                Json::Played { kind: KIND, events: events.iter().map(event).collect() }
            }
        }
    }

    fn exit(&self) -> Exit {
        let is_stopped = match self {
            Outcome::Solved(solutions) => solutions.iter().any(|solution| {
                let is_unlisted =
                    solution.all.as_ref().is_some_and(|all| all.stop.is_some() || all.left_out.narrowed);
                solution.search.solved.stop.is_some() || is_unlisted
            }),
            Outcome::Explained(explanation) => {
                let is_undecided =
                    |worked: &Worked| matches!(worked, Worked::Marked(marking) if marking.is_undecided());
                explanation.search.as_ref().is_some_and(|search| search.solved.stop.is_some())
                    || explanation.worked.iter().any(is_undecided)
            }
            Outcome::Played(_) | Outcome::Value(_) => false,
        };
        if is_stopped { Exit::Stopped } else { Exit::Done }
    }
}

fn solved(solutions: &[Solution]) -> Json<'_> {
    let (mut results, mut all_limits) = (Vec::new(), Vec::new());
    for solution in solutions {
        let member = Some(&solution.sheet.member).filter(|member| !member.0.is_empty());
        for (each, ways) in solution.results() {
            let all =
                solution.all.is_some().then(|| ways.map(|ways| ways.iter().map(Expression::ascii).collect()));
            results.push(AttemptJson { member: member.cloned(), all, ..attempt(each, &solution.search) });
        }
        let new: Vec<Message> =
            limits(solution).into_iter().filter(|limit| !all_limits.contains(limit)).collect();
        all_limits.extend(new);
    }
    let made = solutions.iter().map(|solution| solution.search.solved.made()).sum();
    Json::Solved { kind: KIND, results, made, limits: all_limits }
}

/// A value is a number, a list or a set. But for a set's brackets, it is typed as JSON would write it.
fn by_name<S: Serializer>(member: &Option<Member>, serializer: S) -> Result<S::Ok, S::Error> {
    let values = member.iter().flat_map(|member| &member.0);
    let as_json = |typed: &str| typed.replace('{', "[").replace('}', "]").parse::<serde_json::Value>().ok();
    serializer.collect_map(values.map(|(name, value)| (name, as_json(value))))
}

fn attempt(attempt: &Attempt, search: &Search) -> AttemptJson {
    let status = match attempt.status {
        Status::Found(_) => "found",
        Status::Impossible => "impossible",
        Status::NotFound => "not found",
    };
    let nearest = search.nearest.as_ref().map(|nearest| NearestJson {
        target: nearest.number,
        expression: nearest.expression.ascii(),
        proved: nearest.is_proved,
    });
    AttemptJson {
        member: None,
        target: attempt.target,
        status,
        expression: attempt.expression().map(Expression::ascii),
        all: None,
        nearest,
    }
}

/// Why there may be expressions beyond those that are given.
fn limits(solution: &Solution) -> Vec<Message> {
    let Search { solved, .. } = &solution.search;
    let mut limits = Vec::new();
    if solution.lists_everything() || solved.attempts.iter().any(|attempt| attempt.status == Status::NotFound)
    {
        limits.extend(solved.left_out.reasons().into_iter().chain(solved.stop.map(limit_message)));
    }
    if let (Some(all), true) = (&solution.all, limits.is_empty()) {
        limits.extend(all.left_out.reasons());
    }
    limits.extend(solution.caveat());
    limits
}

fn explained(Explanation { worked, search, .. }: &Explanation) -> Json<'_> {
    let results =
        search.iter().flat_map(|search| search.solved.attempts.iter().map(|each| attempt(each, search)));
    Json::Explained {
        kind: KIND,
        results: results.collect(),
        worked: worked.iter().map(worked_out).collect(),
    }
}

fn worked_out(worked: &Worked) -> WorkedJson {
    let (Worked::Found(marking) | Worked::Marked(marking)) = worked;
    WorkedJson {
        expression: marking.expression.ascii(),
        value: marking.working.value.as_ref().ok().and_then(|value| value.ascii()),
        steps: marking.working.telling_steps().map(|(step, value)| value.after(step)).collect(),
        faults: marking.mistakes.iter().map(Mistake::message).collect(),
        status: match (marking.is_right(), marking.is_undecided()) {
            (true, _) => "right",
            (_, true) => "undecided",
            _ => "wrong",
        },
        method: match marking.method {
            Method::Fractions => "fractions",
            Method::Algebra => "algebra",
            Method::Intervals(_) => "intervals",
        },
    }
}

fn event(event: &Event) -> EventJson<'_> {
    match event {
        Event::Began { left_out, .. } => EventJson::Began { left_out },
        Event::Target(target) => EventJson::Target { target: *target },
        Event::Right { target, .. } => EventJson::Right { target: *target },
        Event::Wrong(mistakes) => {
            EventJson::Wrong { faults: mistakes.iter().map(Mistake::message).collect() }
        }
        Event::Unreadable(slips) => {
            EventJson::Unreadable { errors: diagnostics_json(slips, Severity::Error) }
        }
        Event::Hint(hint) => EventJson::Hint { hint: hint.message() },
        Event::Shown(target, answer) => EventJson::Shown { target: *target, expression: answer.ascii() },
        Event::NotWaiting(target) => EventJson::NotWaiting { target: *target },
        Event::Help => EventJson::Help,
        Event::Ended(score) => {
            EventJson::Ended { made: score.made, targets: score.targets, dealt: score.dealt }
        }
    }
}
