//! What `solve` and `find` say of a puzzle.

use super::{equations, sentences};
use crate::catalogue::{Message, count, message};
use crate::puzzle::{Change, Nearest, Status, Suggestion, called};
use crate::report::words::{abridged, runs};
use crate::report::{Document, code};
use crate::session::puzzle::{Search, Solution};

/// The most numbers and ranges in one list of targets. JSON has them all.
const LISTED: usize = 300;

pub fn results(solution: &Solution) -> Document {
    let (mut document, solved) = (Document::new(), &solution.search.solved);
    let mut lines = Vec::new();
    for (attempt, ways) in solution.results() {
        match (attempt.expression(), ways) {
            (Some(_), Some(ways)) => {
                document.paragraph(message!(
                    "puzzle-ways",
                    target = attempt.target,
                    ways = count(ways.len())
                ));
                document.preformatted(ways.iter().map(code));
            }
            (Some(expression), None) => lines.push((attempt.target.to_string(), "=", code(expression))),
            (None, _) => {}
        }
    }
    if !lines.is_empty() {
        document.preformatted(equations(lines));
    }
    if let Some(all) = solution.all.as_ref().filter(|all| !all.left_out.is_nothing() && !all.lists.is_empty())
    {
        document.paragraph(message!("puzzle-more-ways", reasons = sentences(all.left_out.reasons())));
    }
    if solution.all.is_some() && solution.search.has_roots && solved.made() > 0 {
        document.paragraph(message!("puzzle-only-fractions"));
    }
    match (solved.made(), solved.attempts.len()) {
        _ if solution.lists_everything() => everything(&mut document, solution),
        (_, ..=1) => &mut document,
        (made, all) if made == all => document.paragraph(message!("puzzle-made-all", all = count(all))),
        (made, all) => document.paragraph(message!("puzzle-made", made = count(made), all = count(all))),
    };
    misses(&mut document, &solution.search);
    if let Some(seconds) = solution.seconds {
        let seconds = format!("{seconds:.3}");
        document.paragraph(message!("puzzle-verbose", values = count(solved.values), seconds));
    }
    document
}

fn everything<'a>(document: &'a mut Document, solution: &Solution) -> &'a mut Document {
    let solved = &solution.search.solved;
    let numbers = solved.targets(Status::is_found);
    let sum: i128 = numbers.iter().copied().map(i128::from).sum();
    let gap = (0..)
        .zip(&numbers)
        .find(|(place, number)| place != *number)
        .map_or(numbers.len() as i64, |gap| gap.0);
    document.paragraph(message!("puzzle-everything", made = count(numbers.len()), sum, gap));
    match (solved.stop, solved.left_out.is_nothing()) {
        (Some(_), _) => {
            document.paragraph(message!("puzzle-more-numbers", reasons = message!("puzzle-stopped")))
        }
        (None, false) => document
            .paragraph(message!("puzzle-more-numbers", reasons = sentences(solved.left_out.reasons()))),
        (None, true) => {
            document.paragraph(message!("puzzle-no-more-numbers", has_roots = solution.search.has_roots))
        }
    }
}

/// The targets that were not made, why not, and what would make them.
pub fn misses(document: &mut Document, Search { solved, suggestions, nearest, has_roots }: &Search) {
    let impossible = solved.targets(|status| *status == Status::Impossible);
    if !impossible.is_empty() {
        document.paragraph(message!(
            "puzzle-impossible",
            targets = listed(&impossible),
            has_roots = *has_roots
        ));
    }
    let open = solved.targets(|status| *status == Status::NotFound);
    if !open.is_empty() {
        let reasons =
            if solved.stop.is_some() { vec![message!("puzzle-stopped")] } else { solved.left_out.reasons() };
        document.paragraph(message!(
            "puzzle-not-found",
            targets = listed(&open),
            reasons = sentences(reasons)
        ));
    }
    if let Some(Nearest { number, expression, distance, is_proved }) = nearest {
        let (expression, is_proved) = (expression.to_string(), *is_proved);
        document.paragraph(message!("puzzle-nearest", number, expression, distance, is_proved));
    }
    if !suggestions.is_empty() {
        document.paragraph(message!("puzzle-changes")).list(suggestions.iter().filter_map(suggestion));
    }
}

fn suggestion(Suggestion { change, made }: &Suggestion) -> Option<Message> {
    let change = match change {
        Change::Allow(operation) => message!("puzzle-change-allow", operation = called(*operation)),
        Change::Fractions => message!("puzzle-change-fractions"),
        Change::Brackets => message!("puzzle-change-brackets"),
        Change::AnyOrder => message!("puzzle-change-order"),
    };
    let (first, others) = made.split_first()?;
    let (target, expression) = (first.target, first.expression()?.to_string());
    let others: Vec<i64> = others.iter().map(|attempt| attempt.target).collect();
    Some(message!("puzzle-change", change, target, expression, more = others.len(), others = listed(&others)))
}

pub fn listed(targets: &[i64]) -> String {
    abridged(&runs(targets), LISTED)
}
