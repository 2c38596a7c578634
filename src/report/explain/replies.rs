//! How the winner answers.

use crate::explain::{Argument, Plan, Reason, Replies, Step};
use crate::report::{Align, Document, Table, code, strong, text, words};

const MOST_COLUMNS: usize = 12;

pub fn replies(replies: &Replies, reason: &Reason) -> Document {
    let opening = if let Argument::Win { best, .. } = &reason.argument { Some(best) } else { None };
    table(&replies.plan, &reason.players[replies.player as usize], opening)
}

/// `opening` is the move that first takes the winner to a landmark.
pub fn table(plan: &Plan, winner: &str, opening: Option<&Step>) -> Document {
    let mut document = Document::new();
    let lead = match opening {
        Some(Step { described, to, .. }) => {
            text![
                format!("{winner} plays "),
                code(described),
                format!(" to reach {}, and from then on ", to.shown)
            ]
        }
        None => format!("From a landmark, {winner} ").into(),
    };
    match plan {
        Plan::Sum(sum, runs) => {
            let made = runs.iter().flat_map(|&(low, high)| low..=high).map(|size| size * sum.signum());
            let aim = strong(format!("makes the two moves add up to {}", sum.abs()));
            document
                .paragraph(text![lead, aim, " each time:"])
                .table(pairs(made.map(|made| (made, sum - made))));
        }
        Plan::Copy(_) => {
            document.paragraph(text![lead, strong("copies each move"), " of the other player."]);
        }
        Plan::ByMove(all) => {
            document.paragraph(text![lead, "answers each move like this:"]).table(pairs(all.iter().copied()));
        }
        Plan::ByRemainder(rows) => {
            let modulus = rows.first().map_or(1, |(_, band)| band.modulus);
            let mut table = Table::new([Align::Left]).header(["move", "when the remainder is"]);
            for (change, band) in rows {
                table.row([code(format!("{change:+}")), words::or(words::runs(&band.residues)).into()]);
            }
            document
                .paragraph(format!("At each turn, {winner} divides the total by {modulus}:"))
                .table(table);
        }
        Plan::Mirror => {
            document.paragraph(text![
                format!("{winner} leaves the piles in "),
                strong("equal pairs"),
                ", and from then on copies the other player: the same move, on the twin pile.",
            ]);
        }
        Plan::Reach => {
            document.paragraph(format!(
                "At each turn, {winner} wins at once if that can be done, or else moves to a position that fits the rule."
            ));
        }
    }
    document
}

fn pairs(pairs: impl Iterator<Item = (i64, i64)>) -> Table {
    let pairs: Vec<(i64, i64)> = pairs.take(MOST_COLUMNS + 1).collect();
    let (verb, more) =
        (if pairs.iter().all(|pair| pair.0 < 0) { "take" } else { "add" }, pairs.len() > MOST_COLUMNS);
    let mut table = Table::grid(Align::Left, Align::Right);
    for (who, side) in [("they", 0), ("you", 1)] {
        let sizes =
            pairs.iter().take(MOST_COLUMNS).map(|&(made, reply)| [made, reply][side].abs().to_string());
        table.row([format!("{who} {verb}")].into_iter().chain(sizes).chain(more.then(|| "…".to_owned())));
    }
    table
}
