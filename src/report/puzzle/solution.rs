//! What `solve` and `find` say of a puzzle.

use super::{equations, opening};
use crate::puzzle::{Change, Status, Suggestion, name};
use crate::report::words::{abridged, count, grouped, runs};
use crate::report::{Document, Text, bad, code, doubt, faint, strong, text};
use crate::session::puzzle::{Search, Solution};

/// The most numbers and ranges in one list of targets. JSON has them all.
const LISTED: usize = 300;

pub fn document(solution: &Solution) -> Document {
    let (mut document, solved) = (opening(&solution.sheet), &solution.search.solved);
    let mut lines = Vec::new();
    for (attempt, ways) in solution.results() {
        match (attempt.expression(), ways) {
            (Some(_), Some(ways)) => {
                document.paragraph(text![
                    strong(attempt.target),
                    format!(" can be made in {}:", count(ways.len(), "way"))
                ]);
                document.preformatted(ways.iter().map(code));
            }
            (Some(expression), None) => lines.push((attempt.target.to_string(), code(expression))),
            (None, _) => {}
        }
    }
    if !lines.is_empty() {
        document.preformatted(equations(lines));
    }
    if let Some(all) = solution.all.as_ref().filter(|all| all.left_out.too_big && !all.lists.is_empty()) {
        document.paragraph(format!("There may be more ways. {}", all.left_out.reasons().join(" ")));
    }
    if solved.attempts.len() > 1 {
        document.paragraph(strong(match (grouped(solved.made()), grouped(solved.attempts.len())) {
            (made, all) if made == all => format!("Made all {all} targets."),
            (made, all) => format!("Made {made} of {all} targets."),
        }));
    }
    misses(&mut document, &solution.search);
    if let Some(seconds) = solution.seconds {
        let values = count(solved.values, "value");
        document.paragraph(faint(format!(
            "Tables of {values}, met by working back from each target, in {seconds:.3} s."
        )));
    }
    document
}

/// The targets that were not made, why not, and what would make them.
pub fn misses(document: &mut Document, Search { solved, suggestions }: &Search) {
    let impossible = solved.targets(|status| *status == Status::Impossible);
    if !impossible.is_empty() {
        document.paragraph(text![
            bad("Impossible"),
            format!(": {}. Every expression was tried.", listed(&impossible))
        ]);
    }
    let open = solved.targets(|status| *status == Status::NotFound);
    if !open.is_empty() {
        let why = if solved.stop.is_some() {
            "The search was stopped early.".into()
        } else {
            solved.left_out.reasons().join(" ")
        };
        document.paragraph(text![
            doubt("Not found"),
            format!(", but perhaps possible: {}. {why}", listed(&open))
        ]);
    }
    if !suggestions.is_empty() {
        document.paragraph("One change to the rules would help:").list(suggestions.iter().map(suggestion));
    }
}

fn suggestion(Suggestion { change, made }: &Suggestion) -> Text {
    let change = match change {
        Change::Allow(operation) => text!["With ", code(name(*operation))],
        Change::Fractions => text!["Without ", code("whole steps")],
        Change::Brackets => "With brackets".into(),
        Change::AnyOrder => "In any order".into(),
    };
    let example =
        made.iter().find_map(|each| Some(text![format!("{} = ", each.target), code(each.expression()?)]));
    let others: Vec<i64> = made.iter().skip(1).map(|attempt| attempt.target).collect();
    let others = if others.is_empty() { ".".into() } else { format!(", and also {}.", listed(&others)) };
    text![change, ": ", example.unwrap_or_default(), others]
}

pub fn listed(targets: &[i64]) -> String {
    abridged(&runs(targets), LISTED)
}
