//! An `ask` line as a question in words, in the manner of an exam paper.

use crate::report::{Text, code, text};
use crate::rules::{Names, Player};
use crate::syntax::tree::{Ask, Expr, ExprKind, Logic, StatementKind, What};
use crate::tutor::quiz::Stage;

/// `found` is the number of values in the answer.
pub fn question(stage: &Stage, index: usize, found: usize) -> Text {
    let mut asks = stage.file.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Ask(ask) => Some(ask),
        _ => None,
    });
    let Some(Ask { label, what, members, .. }) = asks.nth(index) else { return Text::default() };
    let label = label.as_ref().map(|label| match label.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("Task {label}. "),
        false => format!("{label}: "),
    });
    let from = members.from.as_ref().map(|from| {
        let piles = Text::series(from.piles.iter().map(written), "and");
        text!["Let the game start from ", piles, ". "]
    });
    let (lead, wanted) = (text![label.unwrap_or_default(), from.unwrap_or_default()], wanted(what, found));
    let names = stage.family.program.names();
    match members.filter.as_ref() {
        None => text![lead, "Find ", wanted, "."],
        Some(filter) => match unlucky(filter, names).filter(|_| stage.exam.is_some()) {
            Some(story) => text![lead, story, " Find ", wanted, " for which this can happen."],
            None => text![lead, "Find ", wanted, " for which ", condition(filter, names), "."],
        },
    }
}

fn wanted(what: &What, found: usize) -> Text {
    let several = |end: &str, value| match found {
        1 => text![format!("the {end} value of "), written(value)],
        2 => text![format!("the two {end} values of "), written(value)],
        _ => text![format!("the {found} {end} values of "), written(value)],
    };
    match what {
        What::All(value) | What::Each(value) => match found {
            1 => text!["the value of ", written(value)],
            2 => text!["the two values of ", written(value)],
            _ => text![format!("all {found} values of "), written(value)],
        },
        What::Min(_, value) => several("smallest", value),
        What::Max(_, value) => several("largest", value),
        What::MinAndMax(value) => text!["the smallest and the largest value of ", written(value)],
        What::Sum(value) => text!["the sum of ", written(value), " over the games"],
        What::Product(value) => text!["the product of ", written(value), " over the games"],
        What::Count(_) => "the number of games".into(),
    }
}

fn written(value: &Expr) -> Text {
    let words = value.span.text().split_whitespace().collect::<Vec<_>>().join(" ");
    if matches!(value.kind, ExprKind::Name(_) | ExprKind::Number(_)) { words.into() } else { code(words) }
}

/// The player whom a name stands for, then that player's declared name and the other's.
fn players<'a>(name: &str, names: &'a Names) -> Option<(Player, &'a str, &'a str)> {
    let spellings = [names.player(Player::First), names.player(Player::Second), "First", "Second"];
    let place = (spellings.iter().position(|each| *each == name))
        .or_else(|| spellings.iter().position(|each| each.to_lowercase() == name.to_lowercase()))?;
    let player = if place % 2 == 0 { Player::First } else { Player::Second };
    Some((player, names.player(player), names.player(player.other())))
}

fn unlucky(filter: &Expr, names: &Names) -> Option<String> {
    let ExprKind::CouldWin { player, .. } = &filter.kind else { return None };
    let (_, winner, loser) = players(player.text(), names)?;
    Some(format!("{winner} won with his first move, after an unlucky first move by {loser}."))
}

fn condition(filter: &Expr, names: &Names) -> Text {
    match &filter.kind {
        ExprKind::Logic(Logic::And, a, b) => text![condition(a, names), ", and ", condition(b, names)],
        _ => about_winning(filter, names).map_or_else(|| text![written(filter), " holds"], Text::from),
    }
}

fn about_winning(filter: &Expr, names: &Names) -> Option<String> {
    let (player, moves) = match &filter.kind {
        ExprKind::Wins { player, pace } => (player, pace.as_ref().map(|pace| &pace.moves)),
        ExprKind::CouldWin { player, moves } => (player, Some(&**moves)),
        _ => return None,
    };
    let (player, winner, loser) = players(player.text(), names)?;
    let Some(moves) = moves else { return Some(format!("{winner} has a winning strategy")) };
    let ExprKind::Number(moves @ 1..=5) = moves.kind else { return None };
    let turn = ["first", "second", "third", "fourth", "fifth"][moves as usize - 1];
    let ExprKind::Wins { pace: Some(pace), .. } = &filter.kind else {
        return Some(format!("{winner} could win with the {turn} move, if {loser} played badly enough"));
    };
    Some(match (player, moves, pace.within) {
        (Player::First, 1, _) => format!("{winner} can win in one move"),
        (Player::Second, 1, _) => {
            format!(
                "{loser} cannot win in one move, and whatever {loser} does, {winner} wins with the first move"
            )
        }
        (_, _, true) => format!("{winner} can win within {moves} moves, however {loser} plays"),
        (Player::First, 2, _) => {
            format!(
                "{winner} cannot win in one move, but can win with the second move, however {loser} plays"
            )
        }
        (Player::Second, 2, _) => format!(
            "{winner} can win with the first or second move, however {loser} plays, but cannot be sure of \
             winning with the first"
        ),
        _ => format!("{winner} can be sure of winning by the {turn} move, but no sooner"),
    })
}
