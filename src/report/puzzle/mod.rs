//! The outcomes of a puzzle's commands in words.

mod family;
mod play;
mod solution;

use super::{Block, Document, Report, Text, code, strong, text};
use crate::catalogue::{Message, and, message};
use crate::puzzle::{Marking, Mistake, Puzzle, Sheet, Working, called};
use crate::session::puzzle::{Explanation, Outcome, Worked};

impl Report for Outcome {
    fn document(&self) -> Document {
        match self {
            Outcome::Solved(solutions) => match &solutions[..] {
                [only] => {
                    let mut document = opening(&only.sheet);
                    document.append(solution::results(only));
                    document
                }
                members => family::document(members),
            },
            Outcome::Explained(explanation) => explained(explanation),
            Outcome::Played(events) => play::document(events),
            Outcome::Value(value) => Document { blocks: vec![Block::Paragraph(vec![strong(value)])] },
        }
    }
}

/// The rules in a sentence or two.
pub fn rules(puzzle: &Puzzle) -> Text {
    let (numbers, operations) = (and(&puzzle.numbers), and(puzzle.allowed.iter().map(called)));
    let in_order = puzzle.in_order;
    let given = match (puzzle.numbers.len(), puzzle.some) {
        (1, _) => message!("puzzle-rules-one", numbers, operations),
        (_, false) => message!("puzzle-rules-all", numbers, operations, in_order),
        (_, true) => message!("puzzle-rules-some", numbers, operations, in_order),
    };
    let further = [
        puzzle.no_brackets.then(|| message!("puzzle-rules-no-brackets")),
        puzzle.whole_steps.map(|least| message!("puzzle-rules-whole-steps", least)),
        puzzle.needs_operation.then(|| message!("puzzle-rules-needs-operation")),
    ];
    sentences([given].into_iter().chain(further.into_iter().flatten()))
}

/// What is wrong with an expression, in a sentence for each thing.
pub fn mistakes(mistakes: &[Mistake]) -> Text {
    sentences(mistakes.iter().map(Mistake::message))
}

fn sentences(messages: impl IntoIterator<Item = Message>) -> Text {
    Text::join(messages, " ")
}

/// The steps of a calculation, with the equals signs lined up.
pub fn steps(working: &Working) -> Document {
    let lines = working.telling_steps().map(|(step, value)| {
        let (sign, value) = value.as_result();
        (step.to_string(), sign, value.into())
    });
    let (mut document, lines) = (Document::new(), equations(lines.collect()));
    if !lines.is_empty() {
        document.preformatted(lines);
    }
    document
}

/// With the signs between the two sides lined up.
fn equations(lines: Vec<(String, &str, Text)>) -> Vec<Text> {
    let width = lines.iter().map(|(left, ..)| left.chars().count()).max().unwrap_or(0);
    lines.into_iter().map(|(left, sign, right)| text![format!("{left:>width$} {sign} "), right]).collect()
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
        let (Worked::Found(marking) | Worked::Marked(marking)) = each;
        worked_out(&mut document, marking);
        if let Worked::Marked(marking) = each {
            document.paragraph(sentences([verdict(marking)].into_iter().chain(marking.how_decided())));
        }
    }
    if let Some(search) = search {
        solution::misses(&mut document, search);
    }
    if sheet.as_ref().is_some_and(|sheet| sheet.targets.len() > 1) {
        document.paragraph(message!("puzzle-explain-another"));
    }
    document
}

fn verdict(marking: &Marking) -> Message {
    let mistakes = mistakes(&marking.mistakes);
    match (marking.is_right(), marking.is_undecided()) {
        (true, _) => message!("marking-right"),
        (_, true) => message!("marking-undecided", mistakes),
        _ => message!("marking-wrong", mistakes),
    }
}

fn worked_out(document: &mut Document, Marking { expression, working, .. }: &Marking) {
    let expression = code(expression);
    let equation = match &working.value {
        Ok(value) => {
            let (sign, value) = value.as_result();
            text![strong(value), format!(" {sign} "), expression]
        }
        Err(_) => expression,
    };
    match steps(working) {
        steps if steps.is_empty() => document.paragraph(equation),
        steps => document.paragraph(message!("puzzle-step-by-step", equation)).append(steps),
    };
}
