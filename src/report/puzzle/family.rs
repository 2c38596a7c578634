//! What `solve` says of a family of puzzles.

use super::{rules, sentences, solution};
use crate::catalogue::{Message, count, message};
use crate::puzzle::{LeftOut, Status};
use crate::report::{Align, Document, Table, Text};
use crate::session::puzzle::Solution;

/// Where each member has one target, a row serves for each. Otherwise each gets a report of its own.
pub fn document(solutions: &[Solution]) -> Document {
    let mut document = Document::new();
    let Some(first) = solutions.first() else { return document };
    if let Some(title) = &first.sheet.title {
        document.heading(title);
    }
    let Some(rows) = solutions.iter().map(row).collect::<Option<Vec<Message>>>() else {
        for each in solutions {
            document.subheading(each.sheet.member.to_string()).paragraph(rules(&each.sheet.puzzle));
            document.append(solution::results(each));
        }
        return document;
    };
    let member = first.sheet.member.to_string();
    document.paragraph(message!("puzzle-family-rules", member, rules = rules(&first.sheet.puzzle)));
    let mut table = Table::new([Align::Left]);
    for (each, row) in solutions.iter().zip(rows) {
        table.row([Text::from(each.sheet.member.to_string()), row.into()]);
    }
    let made = solutions.iter().map(|each| each.search.solved.made()).sum::<usize>();
    document.table(table).paragraph(message!(
        "puzzle-family-made",
        made = count(made),
        all = count(solutions.len())
    ));
    let open = solutions.iter().map(|each| &each.search.solved).filter(|solved| solved.made() == 0);
    let left_out = open.fold(LeftOut::default(), |all, solved| all.and(solved.left_out));
    if !left_out.is_nothing() {
        document.paragraph(sentences(left_out.reasons()));
    }
    document
}

fn row(solution: &Solution) -> Option<Message> {
    let [attempt] = &solution.search.solved.attempts[..] else { return None };
    let (target, has_roots) = (attempt.target, solution.search.has_roots);
    match &attempt.status {
        _ if solution.all.is_some() || solution.lists_everything() => None,
        Status::Found(expression) => {
            Some(message!("puzzle-family-row", target, expression = expression.to_string()))
        }
        Status::Impossible => Some(message!("puzzle-summary-impossible", target, has_roots)),
        Status::NotFound => Some(message!("puzzle-summary-not-found", target)),
    }
}
