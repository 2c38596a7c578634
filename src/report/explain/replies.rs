//! How the winner answers.

use super::caption;
use crate::catalogue::{Message, message, or, player};
use crate::explain::{Justification, Plan, Ply, Reason, Replies};
use crate::report::{Align, Document, Table, Text, code, words};

const MOST_COLUMNS: usize = 12;

pub fn replies(replies: &Replies, reason: &Reason) -> Document {
    let best = if let Justification::Win { best, .. } = &reason.justification { Some(best) } else { None };
    let mut document = table(&replies.plan, Some(&reason.players[replies.player as usize]), best);
    if let Some((slower, best)) = replies.slower_opening.as_ref().zip(best) {
        let (made, best) = (caption(&slower.caption), caption(&best.caption));
        document.paragraph(message!("explain-other-opening", made, position = &slower.to.shown, best));
    }
    document
}

/// `opening` is the move that first takes the winner to a landmark. In a family the winner has no name.
pub fn table(plan: &Plan, winner: Option<&str>, opening: Option<&Ply>) -> Document {
    let mut document = Document::new();
    let winner = winner.map_or_else(|| message!("explain-the-winner").into(), player);
    let then = |habit: Message| match opening {
        Some(Ply { caption: made, to, .. }) => {
            message!(
                "explain-opens-and-then",
                winner = winner.clone(),
                made = caption(made),
                position = &to.shown,
                habit
            )
        }
        None => message!("explain-from-a-landmark", winner = winner.clone(), habit),
    };
    match plan {
        Plan::Sum(sum, runs) => {
            let made = runs.iter().flat_map(|&(low, high)| low..=high).map(|size| size * sum.signum());
            document
                .paragraph(then(message!("explain-habit-sum", sum = sum.abs())))
                .table(pairs(made.map(|made| (made, sum - made))))
        }
        Plan::Copy(_) => document.paragraph(then(message!("explain-habit-copy"))),
        Plan::ByMove(all) => {
            document.paragraph(then(message!("explain-habit-answers"))).table(pairs(all.iter().copied()))
        }
        Plan::ByRemainder(rows) => {
            let modulus = rows.first().map_or(1, |(_, band)| band.modulus);
            let mut table = Table::new([Align::Left])
                .header([message!("explain-column-move"), message!("explain-column-remainder")]);
            for (change, band) in rows {
                table.row([code(format!("{change:+}")), or(words::runs(&band.residues)).into()]);
            }
            document.paragraph(message!("explain-divides", winner, modulus)).table(table)
        }
        Plan::Mirror => document.paragraph(message!("explain-mirrors", winner)),
        Plan::Reach => document.paragraph(message!("explain-reaches", winner)),
    };
    document
}

fn pairs(pairs: impl Iterator<Item = (i64, i64)>) -> Table {
    let pairs: Vec<(i64, i64)> = pairs.take(MOST_COLUMNS + 1).collect();
    let (takes, more) = (pairs.iter().all(|pair| pair.0 < 0), pairs.len() > MOST_COLUMNS);
    let mut table = Table::grid(Align::Left, Align::Right);
    for (side, who) in
        [message!("explain-row-they", takes), message!("explain-row-you", takes)].into_iter().enumerate()
    {
        let sizes =
            pairs.iter().take(MOST_COLUMNS).map(|&(made, reply)| [made, reply][side].abs().to_string());
        table.row([who.text()].into_iter().chain(sizes.chain(more.then(|| "…".to_owned())).map(Text::from)));
    }
    table
}
