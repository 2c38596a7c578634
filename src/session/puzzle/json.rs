//! The outcomes of a puzzle's commands, for programs.

use serde_json::{Value, json};

use super::{Explanation, Outcome, Search, Solution, Worked};
use crate::diagnostic::Severity;
use crate::puzzle::{Attempt, Expression, Fault, Status};
use crate::session::{Exit, Facts, diagnostics_json, limit_in_a_line};
use crate::tutor::puzzle::Event;

impl Facts for Outcome {
    fn json(&self) -> Value {
        match self {
            Outcome::Solved(solution) => solved(solution),
            Outcome::Value(value) => json!({ "value": value }),
            Outcome::Explained(explanation) => explained(explanation),
            Outcome::Played(events) => {
                json!({ "kind": "puzzle", "events": events.iter().map(event).collect::<Value>() })
            }
        }
    }

    fn exit(&self) -> Exit {
        let is_stopped = match self {
            Outcome::Solved(solution) => {
                let is_unlisted =
                    solution.all.as_ref().is_some_and(|all| all.stop.is_some() || all.left_out.narrowed);
                solution.search.solved.stop.is_some() || is_unlisted
            }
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

fn solved(solution: &Solution) -> Value {
    let results = solution.results().map(|(attempt, ways)| {
        let mut result = result(attempt);
        if solution.all.is_some() {
            result["all"] = ways.map(|ways| ways.iter().map(Expression::ascii).collect::<Value>()).into();
        }
        result
    });
    let (results, made) = (results.collect::<Value>(), solution.search.solved.made());
    let mut limits = limits(&solution.search);
    if let (Some(all), true) = (&solution.all, limits.is_empty()) {
        limits.extend(all.left_out.reasons().into_iter().map(String::from));
    }
    let mut json = json!({ "kind": "puzzle", "results": null, "made": made, "limits": limits });
    json["results"] = results;
    json
}

fn result(attempt: &Attempt) -> Value {
    let status = match attempt.status {
        Status::Found(_) => "found",
        Status::Impossible => "impossible",
        Status::NotFound => "not found",
    };
    json!({ "target": attempt.target, "status": status, "expression": attempt.expression().map(Expression::ascii) })
}

/// Why the targets that are not found may yet be possible.
fn limits(Search { solved, .. }: &Search) -> Vec<String> {
    let is_open = solved.attempts.iter().any(|attempt| attempt.status == Status::NotFound);
    let reasons =
        solved.left_out.reasons().into_iter().map(String::from).chain(solved.stop.map(limit_in_a_line));
    reasons.filter(|_| is_open).collect()
}

fn explained(explanation: &Explanation) -> Value {
    let worked = explanation.worked.iter().map(|worked| {
        let (expression, working, faults) = match worked {
            Worked::Found(expression, working) => (expression, working, &[][..]),
            Worked::Marked(marking) => (&marking.expression, &marking.working, &marking.faults[..]),
        };
        json!({
            "expression": expression.ascii(),
            "value": working.value.as_ref().ok().map(|value| value.ascii()),
            "steps": working.telling_steps().map(|(step, value)| format!("{step} = {value}")).collect::<Value>(),
            "faults": sentences(faults),
        })
    });
    let attempts = explanation.search.iter().flat_map(|search| &search.solved.attempts);
    json!({
        "kind": "puzzle",
        "results": attempts.map(result).collect::<Value>(),
        "worked": worked.collect::<Value>(),
    })
}

fn event(event: &Event) -> Value {
    match event {
        Event::Began(_, missed) => json!({ "event": "began", "left_out": missed }),
        Event::Target(target) => json!({ "event": "target", "target": target }),
        Event::Right { target, .. } => json!({ "event": "right", "target": target }),
        Event::Wrong(faults) => json!({ "event": "wrong", "faults": sentences(faults) }),
        Event::Unreadable(slips) => {
            json!({ "event": "unreadable", "errors": diagnostics_json(slips, Severity::Error) })
        }
        Event::Hint(hint) => json!({ "event": "hint", "hint": hint.to_string() }),
        Event::Shown(target, answer) => {
            json!({ "event": "shown", "target": target, "expression": answer.ascii() })
        }
        Event::NotWaiting(target) => json!({ "event": "not a target", "target": target }),
        Event::Help => json!({ "event": "help" }),
        Event::Ended(score) => json!({ "event": "ended", "made": score.made, "targets": score.targets }),
    }
}

fn sentences(faults: &[Fault]) -> Value {
    faults.iter().map(Fault::to_string).collect()
}
