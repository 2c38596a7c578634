//! The pages that pupils get.

use super::tables;
use crate::puzzle::{Attempt, Puzzle, Status};
use crate::report::{self, Document, Text, faint, quiz, strong, text};
use crate::session::table::{self, Shape};
use crate::session::trick::Outcome::Explained;
use crate::session::worksheet::{Outcome, Paper, Variant};
use crate::trick::Trick;
use crate::tutor::quiz::Task;

/// A card that would hold more numbers than this is not printed.
const MOST_ON_A_CARD: usize = 600;

pub fn sheet(outcome: &Outcome, place: usize, variant: &Variant) -> Document {
    let (mut document, mut blanks) = (Document::new(), Document::new());
    blanks.paragraph("Name").paragraph("Date");
    document.heading(outcome.heading_of(place)).section("name", blanks);
    match (variant, trick(outcome)) {
        (Variant::Targets(puzzle, attempts), _) => document.append(targets(puzzle, attempts)),
        (Variant::Questions(paper), Some(trick)) if paper.problems.is_empty() => {
            document.append(quiz::script(trick))
        }
        (Variant::Questions(paper), _) => document.append(questions(paper)),
    };
    document
}

fn trick(outcome: &Outcome) -> Option<&Trick> {
    if let Some(Explained(trick, _)) = &outcome.secret { Some(trick) } else { None }
}

fn questions(paper: &Paper) -> Document {
    let (mut document, mut number) = (Document::new(), 0);
    for group in paper.problems.chunk_by(|(a, _), (b, _)| a.task.shares_rules(&b.task)) {
        let mut rules = quiz::rules(&group[0].0.task, &paper.settings);
        // The rules of a lone question are part of it.
        if group.len() > 1 {
            document.section("rules", std::mem::take(&mut rules));
        }
        for (question, _) in group {
            number += 1;
            let (mut item, mut body) = (Document::new(), std::mem::take(&mut rules));
            body.paragraph(quiz::on_paper(question));
            item.paragraph(strong(format!("{number}."))).section("asked", body);
            document.section("question", item);
        }
    }
    if let Some(table) = paper.study.as_ref().and_then(|study| study.table.as_ref()) {
        let mut body = Document::new();
        let in_layers = paper.problems.iter().any(|(each, _)| matches!(each.task, Task::Ask(..)));
        body.paragraph(instruction(table, in_layers)).append(tables(table, true));
        document.section("blank", body);
    }
    document
}

/// With `in_layers`, only the positions near the end are asked for, as in an exam.
fn instruction(table: &table::Outcome, in_layers: bool) -> Text {
    let has_draws = table.cells.iter().any(|cell| cell.verdict.winner.is_none());
    let marks = match (table.scoring, in_layers, has_draws) {
        (true, ..) => "Write how far ahead the player to move will finish, with best play.",
        (_, true, _) => {
            "Write W1 where a move wins at once, L1 where every move leads to W1, W2 where a move leads to L1, \
             and so on, as far as you need."
        }
        (.., true) => {
            "Write W where the player to move can force a win, L where the other player can, and D if neither can."
        }
        _ => "Write W where the player to move can force a win, and L where the other player can.",
    };
    let method = if matches!(table.shape, Shape::Positions) { " " } else { " Work backwards from the end. " };
    let layout = match &table.shape {
        Shape::Grid { .. } => format!(
            " Down the side is {}, and along the top is {}.",
            table.names.pile(0),
            table.names.pile(1)
        ),
        Shape::Strip if !table.scoring => " Under each W, write a move that wins.".into(),
        _ => String::new(),
    };
    text![strong("Fill in the table."), method, marks, layout]
}

fn targets(puzzle: &Puzzle, attempts: &[Attempt]) -> Document {
    let any = |status: Status| attempts.iter().any(|each| each.status == status);
    let warning = match (any(Status::Impossible), any(Status::NotFound)) {
        (true, _) => " Beware: not every one can be made.",
        (_, true) => " Beware: for some, no way is known.",
        _ => "",
    };
    let (mut document, mut rules, mut blanks) = (Document::new(), Document::new(), Document::new());
    rules.paragraph(text![quiz::puzzle_rules(puzzle), " Make each number below.", warning]);
    blanks.list(attempts.iter().map(|each| text![strong(each.target), " ="]));
    let class = match attempts.len() {
        ..=20 => "targets few",
        21..=46 => "targets some",
        _ => "targets",
    };
    document.section("rules", rules).section(class, blanks);
    document
}

/// The lists of a trick, to cut out. They do not show their keys, which are the secret.
pub fn cards(outcome: &Outcome) -> Option<Document> {
    let cards = trick(outcome)?.cards.as_ref()?;
    let (mut document, mut all) = (Document::new(), Document::new());
    for (place, card) in cards.lists.iter().enumerate() {
        let (mut body, numbers) = (Document::new(), cards.numbers_on(place));
        body.subheading(&card.name);
        match numbers.len() {
            ..=MOST_ON_A_CARD => body.list(numbers.iter().map(i64::to_string)),
            length => body.paragraph(faint(format!(
                "Its {} are too many for a card.",
                report::words::count(length, "number")
            ))),
        };
        all.section("card", body);
    }
    document.heading(text![outcome.heading(), ": cards to cut out"]).section("cards", all);
    Some(document)
}
