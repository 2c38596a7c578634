//! The pages that pupils get.

use super::tables;
use crate::catalogue::{count, message};
use crate::puzzle::{Attempt, Puzzle, Status};
use crate::report::{Document, Text, quiz, strong, text};
use crate::session::table::{self, Shape};
use crate::session::trick::Outcome::Explained;
use crate::session::worksheet::{Content, Outcome, Paper, Variant};
use crate::trick::Trick;
use crate::tutor::quiz::Task;

/// A card that would hold more numbers than this is not printed.
const MOST_ON_A_CARD: usize = 600;

pub fn sheet(outcome: &Outcome, place: usize, variant: &Variant) -> Document {
    let (mut document, mut blanks) = (Document::new(), Document::new());
    blanks.paragraph(message!("worksheet-name")).paragraph(message!("worksheet-date"));
    document.heading(outcome.heading_of(place)).section("name", blanks);
    match (&variant.content, trick(outcome)) {
        (Content::Targets(puzzle, attempts), _) => document.append(targets(puzzle, attempts)),
        (Content::Questions(paper), Some(trick)) if paper.problems.is_empty() => {
            document.append(quiz::script(trick))
        }
        (Content::Questions(paper), _) => document.append(questions(paper, outcome.own_labels().is_none())),
    };
    document
}

fn trick(outcome: &Outcome) -> Option<&Trick> {
    if let Some(Explained(trick, _)) = &outcome.secret { Some(trick) } else { None }
}

/// Questions that have labels of their own need no numbers.
fn questions(paper: &Paper, is_numbered: bool) -> Document {
    let (mut document, mut number) = (Document::new(), 0);
    for group in paper.problems.chunk_by(|(a, _), (b, _)| a.task.shares_rules(&b.task)) {
        let mut rules = quiz::rules(&group[0].0.task);
        // The rules of a lone question are part of it.
        if group.len() > 1 {
            document.section("rules", std::mem::take(&mut rules));
        }
        for (question, _) in group {
            number += 1;
            let (mut item, mut body) = (Document::new(), std::mem::take(&mut rules));
            body.paragraph(quiz::on_paper(question));
            if is_numbered {
                item.paragraph(strong(format!("{number}.")));
            }
            item.section("asked", body);
            document.section("question", item);
        }
    }
    if let Some(table) = paper.analysis.as_ref().and_then(|analysis| analysis.table.as_ref()) {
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
        (true, ..) => message!("worksheet-write-leads"),
        (_, true, _) => message!("worksheet-write-layers"),
        (.., true) => message!("worksheet-write-with-draws"),
        _ => message!("worksheet-write-letters"),
    };
    let method = (!matches!(table.shape, Shape::Positions)).then(|| message!("worksheet-backwards"));
    let pile = |place: usize| match table.names.piles.get(place).and_then(Option::as_ref) {
        Some(name) => Text::from(name),
        None => message!("worksheet-pile", number = place + 1).text(),
    };
    let layout = match &table.shape {
        Shape::Grid { .. } => Some(message!("worksheet-grid", side = pile(0), top = pile(1))),
        Shape::Strip if !table.scoring => Some(message!("worksheet-write-moves")),
        _ => None,
    };
    Text::join([Some(message!("worksheet-fill-in")), method, Some(marks), layout].into_iter().flatten(), " ")
}

fn targets(puzzle: &Puzzle, attempts: &[Attempt]) -> Document {
    let any = |status: Status| attempts.iter().any(|each| each.status == status);
    let task = match (any(Status::Impossible), any(Status::NotFound)) {
        (true, _) => message!("worksheet-make-some-impossible"),
        (_, true) => message!("worksheet-make-some-unknown"),
        _ => message!("worksheet-make"),
    };
    let (mut document, mut rules, mut blanks) = (Document::new(), Document::new(), Document::new());
    rules.paragraph(Text::join([quiz::puzzle_rules(puzzle), task.text()], " "));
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
            length => body.paragraph(message!("worksheet-card-too-long", numbers = count(length))),
        };
        all.section("card", body);
    }
    document.heading(message!("worksheet-cards", heading = outcome.heading())).section("cards", all);
    Some(document)
}
