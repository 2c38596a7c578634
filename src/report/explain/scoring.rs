//! Best play in a scoring game.

use super::caption;
use crate::catalogue::{Message, count, message, player};
use crate::explain::BestLine;
use crate::report::{Align, Document, Table, Text};
use crate::rules::Player;

/// Longer positions are left out of the table.
const WIDEST_POSITION: usize = 32;

pub fn result(line: &BestLine, players: &[String; 2]) -> Message {
    let [first, second] = line.scores;
    if first == second {
        return message!("explain-equal-scores", score = first);
    }
    let (winner, points) = (player(&players[usize::from(first < second)]), count(first.abs_diff(second)));
    message!("explain-wins-by", winner, points, more = first.max(second), fewer = first.min(second))
}

pub fn justification(line: &BestLine, players: &[String; 2], mover: Player) -> Document {
    let mut document = Document::new();
    document.paragraph(message!("explain-best-line"));
    let with_positions = line.turns.items.iter().all(|turn| turn.leaves.chars().count() <= WIDEST_POSITION);
    let name = |side: usize| player(&players[side]).text();
    let header = [
        message!("explain-column-player"),
        message!("explain-column-move"),
        message!("explain-column-points"),
    ];
    let header = header.map(Text::from).into_iter().chain([0, 1].map(name));
    let mut table =
        Table::new([Align::Left, Align::Left, Align::Right, Align::Right, Align::Right, Align::Left])
            .header(header.chain(with_positions.then(|| message!("explain-column-leaves").text())));
    for turn in &line.turns.items {
        let numbers = [turn.points, turn.scores[0], turn.scores[1]].map(|number| number.to_string().into());
        let made = [name(turn.by as usize), caption(&turn.caption)];
        table.row(made.into_iter().chain(numbers).chain(with_positions.then(|| Text::from(&turn.leaves))));
    }
    if line.turns.more {
        let scores = line.scores.map(|score| score.to_string().into());
        table
            .row(["…".into(), message!("explain-the-end").text(), Text::default()].into_iter().chain(scores));
    }
    document.table(table);
    if line.choices.items.len() > 1 {
        document.append(choices(line, &players[mover as usize]));
    }
    document
}

fn choices(line: &BestLine, mover: &str) -> Document {
    let best = line.choices.items[0].lead;
    let mut table = Table::new([Align::Left, Align::Right, Align::Left]).header([
        message!("explain-column-move"),
        message!("explain-column-points"),
        message!("explain-column-in-the-end"),
        message!("explain-column-cost"),
    ]);
    for choice in &line.choices.items {
        let end = message!(
            "explain-final-lead",
            mover = player(mover),
            lead = choice.lead.abs(),
            wins = choice.lead > 0
        );
        let cost = message!("explain-cost", cost = best - choice.lead);
        table.row([caption(&choice.caption), choice.points.to_string().into(), end.into(), cost.into()]);
    }
    let mut document = Document::new();
    document.paragraph(message!("explain-worth-of-moves", mover = player(mover))).table(table);
    if line.choices.more {
        document.paragraph(message!("explain-no-better-move"));
    }
    document
}
