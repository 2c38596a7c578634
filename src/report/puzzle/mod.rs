//! The outcomes of a puzzle's commands in words.

mod play;
mod solution;

use super::words::and;
use super::{Block, Document, Report, Text, bad, code, doubt, good, strong, text};
use crate::puzzle::{Expression, Puzzle, Sheet, Working, name};
use crate::session::puzzle::{Explanation, Outcome, Worked};

impl Report for Outcome {
    fn document(&self) -> Document {
        match self {
            Outcome::Solved(solution) => solution::document(solution),
            Outcome::Explained(explanation) => explained(explanation),
            Outcome::Played(events) => play::document(events),
            Outcome::Value(value) => Document { blocks: vec![Block::Paragraph(vec![strong(value)])] },
        }
    }
}

/// The rules in a sentence or two.
pub fn rules(puzzle: &Puzzle) -> Text {
    let numbers = strong(and(&puzzle.numbers));
    let operations = and(puzzle.allowed.iter().map(name));
    let how = match (puzzle.numbers.len(), puzzle.some, puzzle.in_order) {
        (1, ..) => text!["Use ", numbers, " once"],
        (_, false, false) => text!["Use ", numbers, ", each once, in any order"],
        (_, false, true) => text!["Use ", numbers, ", each once, in that order"],
        (_, true, false) => text!["Use one or more of ", numbers, ", each at most once, in any order"],
        (_, true, true) => text!["Use one or more of ", numbers, ", each at most once, in that order"],
    };
    let brackets = if puzzle.no_brackets { " No brackets are allowed." } else { "" };
    let steps = if puzzle.whole_steps { " Every step must give a whole number above 0." } else { "" };
    text![how, format!(", with {operations}."), brackets, steps]
}

/// The steps of a calculation, with the equals signs lined up.
pub fn steps(working: &Working) -> Document {
    let lines: Vec<_> =
        working.telling_steps().map(|(step, value)| (step.to_string(), value.to_string().into())).collect();
    let mut document = Document::new();
    if !lines.is_empty() {
        document.preformatted(equations(lines));
    }
    document
}

/// `left = right` for each pair, with the equals signs lined up.
fn equations(pairs: Vec<(String, Text)>) -> Vec<Text> {
    let width = pairs.iter().map(|(left, _)| left.chars().count()).max().unwrap_or(0);
    pairs.into_iter().map(|(left, right)| text![format!("{left:>width$} = "), right]).collect()
}

fn opening(sheet: &Sheet) -> Document {
    let mut document = Document::new();
    if let Some(title) = &sheet.title {
        document.heading(title);
    }
    document.paragraph(rules(&sheet.puzzle));
    document
}

fn explained(Explanation { sheet, worked, search }: &Explanation) -> Document {
    let mut document = sheet.as_ref().map(opening).unwrap_or_default();
    for each in worked {
        match each {
            Worked::Found(expression, working) => worked_out(&mut document, expression, working),
            Worked::Marked(marking) => {
                worked_out(&mut document, &marking.expression, &marking.working);
                let faults = Text::join(marking.faults.iter().map(ToString::to_string), " ");
                document.paragraph(match (marking.is_right(), marking.is_undecided()) {
                    (true, _) => good("It keeps to the rules."),
                    (_, true) => text![doubt("Undecided."), " ", faults],
                    _ => text![bad("Not right."), " ", faults],
                });
            }
        }
    }
    if let Some(search) = search {
        solution::misses(&mut document, search);
    }
    if sheet.as_ref().is_some_and(|sheet| sheet.targets.len() > 1) {
        document.paragraph(text![
            "For another, put a target or an expression of your own after ",
            code("explain"),
            " and the puzzle."
        ]);
    }
    document
}

fn worked_out(document: &mut Document, expression: &Expression, working: &Working) {
    let headline = match &working.value {
        Ok(value) => text![strong(value), " = ", code(expression)],
        Err(_) => code(expression),
    };
    let steps = steps(working);
    document
        .paragraph(if steps.is_empty() { headline } else { headline.then(", step by step:") })
        .append(steps);
}
