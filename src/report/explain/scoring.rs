//! Best play in a scoring game.

use crate::explain::BestLine;
use crate::report::{Align, Document, Table, Text, code, faint, good, strong, text, words};
use crate::rules::Player;

/// Longer positions are left out of the table.
const WIDEST_POSITION: usize = 32;

pub fn result(line: &BestLine, players: &[String; 2]) -> Text {
    let [first, second] = line.scores;
    let by =
        |winner: &str| strong(format!("{winner} wins by {}", words::count(first.abs_diff(second), "point")));
    match first.cmp(&second) {
        std::cmp::Ordering::Greater => text![by(&players[0]), format!(", {first} to {second}.")],
        std::cmp::Ordering::Less => text![by(&players[1]), format!(", {second} to {first}.")],
        std::cmp::Ordering::Equal => {
            text![strong("It is a draw"), format!(": with best play both score {first}.")]
        }
    }
}

pub fn argument(line: &BestLine, players: &[String; 2], mover: Player) -> Document {
    let mut document = Document::new();
    document.paragraph(
        "Each player picks the move with the best final score, not the most points now. Best play goes:",
    );
    let with_positions = line.turns.items.iter().all(|turn| turn.leaves.chars().count() <= WIDEST_POSITION);
    let header = ["player", "move", "points", &players[0], &players[1]]
        .into_iter()
        .chain(with_positions.then_some("leaves"));
    let mut table =
        Table::new([Align::Left, Align::Left, Align::Right, Align::Right, Align::Right, Align::Left])
            .header(header);
    for turn in &line.turns.items {
        let numbers = [turn.points, turn.scores[0], turn.scores[1]].map(|number| number.to_string().into());
        let made = [Text::from(&players[turn.by as usize]), code(&turn.described)];
        table.row(made.into_iter().chain(numbers).chain(with_positions.then(|| Text::from(&turn.leaves))));
    }
    if line.turns.more {
        table.row([
            "…".into(),
            "the end".into(),
            String::new(),
            line.scores[0].to_string(),
            line.scores[1].to_string(),
        ]);
    }
    document.table(table);
    if line.choices.items.len() > 1 {
        document.append(choices(line, &players[mover as usize]));
    }
    document
}

fn choices(line: &BestLine, mover: &str) -> Document {
    let best = line.choices.items[0].lead;
    let mut table =
        Table::new([Align::Left, Align::Right, Align::Left]).header(["move", "points", "in the end", "cost"]);
    for choice in &line.choices.items {
        let end = match choice.lead {
            0 => "a draw".to_owned(),
            lead => format!("{mover} {} by {}", if lead > 0 { "wins" } else { "loses" }, lead.abs()),
        };
        let cost =
            if choice.lead == best { good("best") } else { format!("{} worse", best - choice.lead).into() };
        table.row([code(&choice.described), choice.points.to_string().into(), end.into(), cost]);
    }
    let mut document = Document::new();
    document
        .paragraph(format!("What each of {mover}'s moves now is worth, with best play after it:"))
        .table(table);
    if line.choices.more {
        document.paragraph(faint("No other move is better than the last of these."));
    }
    document
}
