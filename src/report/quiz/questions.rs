//! A question, its rules and its answer in words, for a quiz or a worksheet.

use super::{asks, exam};
use crate::puzzle::Puzzle;
use crate::report::words::{abridged, and, count};
use crate::report::{self, Align, Document, Table, Text, code, strong, text};
use crate::rules::Player;
use crate::session::Setting;
use crate::syntax::tree::Operation;
use crate::trick::Trick;
use crate::tutor::quiz::{Occasion, Question, Spot, Task};

const MOST_LISTED: usize = 128;

pub fn rules(task: &Task, _settings: &[Setting]) -> Document {
    let mut document = Document::new();
    match (task, task.stage()) {
        (Task::Make(sheet, ..), _) => document.paragraph(puzzle_rules(&sheet.puzzle)),
        (_, Some(stage)) => match &stage.exam {
            Some(rules) => document.paragraph(exam::rules(rules)),
            None => document.append(report::rules::for_pupils(&stage.rulebook)),
        },
        _ => document.append(task.trick().map(|trick| script(trick)).unwrap_or_default()),
    };
    document
}

/// With what the less usual operations mean.
pub fn puzzle_rules(puzzle: &Puzzle) -> Text {
    let meanings = puzzle.allowed.iter().filter_map(|operation| match operation {
        Operation::Power => Some("2^3 is 8"),
        Operation::Join => Some("join writes given numbers side by side, as in 12"),
        Operation::Decimal => Some("decimal puts in a point, as in .5"),
        Operation::Recurring => Some("the recurring .(3) is 1/3"),
        Operation::Negate => Some("negate puts a minus in front"),
        Operation::Sqrt => Some("sqrt is the square root √"),
        Operation::Factorial => Some("the factorial 3! is 3 × 2 × 1"),
        _ => None,
    });
    let meanings = meanings.collect::<Vec<_>>().join("; ");
    let rules = report::puzzle::rules(puzzle);
    if meanings.is_empty() { rules } else { rules.then(format!(" (Here {meanings}.)")) }
}

/// What the performer of a trick says, and its lists without their keys.
pub fn script(trick: &Trick) -> Document {
    let steps = trick.script.iter().filter_map(|line| report::trick::instruction(trick, line));
    let mut document = Document::new();
    document.paragraph(Text::join(report::trick::think(trick).into_iter().chain(steps), " "));
    if let Some(cards) = &trick.cards {
        let mut lists = Table::new([Align::Left]);
        for (place, card) in cards.lists.iter().enumerate() {
            lists.row([strong(&card.name), abridged(&cards.numbers_on(place), MOST_LISTED).into()]);
        }
        document.line("Say which of these lists it is on:").table(lists);
    }
    document
}

/// On a sheet, all the questions are seen at once: the opening must not tell who wins.
pub fn on_paper(asked: &Question) -> Text {
    match &asked.task {
        Task::Move(spot, Occasion::Opening, _) if asked.topic.is_none() => {
            scene(spot).then(format!("If {} can win, with which move?", spot.name(spot.position().player())))
        }
        _ => question(asked),
    }
}

pub fn question(asked: &Question) -> Text {
    let task = &asked.task;
    let scene = task.spot().map(scene).unwrap_or_default();
    let words = match task {
        Task::Winner(spot, _) => {
            let (first, second) = (spot.name(Player::First), spot.name(Player::Second));
            let draw = if asked.offers_a_draw() { " Or is it a draw?" } else { "" };
            format!("Who wins with best play, {first} or {second}?{draw}")
        }
        Task::Move(spot, occasion, _) => {
            let player = spot.position().player();
            let (mover, other) = (spot.name(player), spot.name(player.other()));
            match occasion {
                Occasion::Opening if spot.moves.is_empty() => format!("Which opening move wins for {mover}?"),
                Occasion::Opening | Occasion::Reply => format!("Which reply wins for {mover}?"),
                Occasion::Mistake => format!("{other} has made a mistake. Which move now wins for {mover}?"),
            }
        }
        Task::Length(..) => {
            "If the winner hurries and the loser delays, how many more moves do the two make \
            in all?"
                .into()
        }
        Task::Margin(spot, margin) => {
            let winner = spot.name(if *margin > 0 { Player::First } else { Player::Second });
            format!("With best play {winner} wins. By how many points?")
        }
        Task::Landmarks { .. } => "List the landmarks: all the totals that can come up where the player to \
            move loses with best play."
            .into(),
        Task::Ask(stage, index, values) => return asks::question(stage, *index, values.len()),
        Task::Make(_, target, _) => return text!["Make ", strong(target), "."],
        Task::Result(trick, trace, _) => format!("Let {}. What is the result?", trick.naming(&trace.picked)),
        Task::Pick(trick, _, result) => match (&trick.cards, &trick.picks[..]) {
            (Some(cards), _) => format!("A number is on {}. Which is it?", cards.naming(*result)),
            (_, [pick]) => format!("The result is {result}. What is {}?", pick.name),
            (_, picks) => {
                let names = and(picks.iter().map(|pick| &pick.name));
                format!("The result is {result}. What are {names}, in that order?")
            }
        },
    };
    scene.then(words)
}

/// The sentences that tell how the game stands, each with a space after it.
fn scene(spot: &Spot) -> Text {
    let (game, family, position) = (spot.game(), &spot.stage.family, spot.position());
    let mut scene = Text::default();
    if !family.free_names().is_empty() {
        scene.push(format!("Let {}. ", family.label(&spot.member.values, spot.member.needed)));
    }
    let what = if position.piles.len() == 1 && position.vars.is_empty() { "total" } else { "position" };
    let stands = text![format!("the {what} is "), strong(game.show(position))];
    let (mover, other) = (spot.name(position.player()), spot.name(position.player().other()));
    scene.push(match spot.moves.last() {
        None if family.setup.at.is_none() => return scene,
        None => text!["This time, at the start ", stands, ". "],
        Some(_) if spot.needs_history() && spot.moves.len() > 1 => {
            let moves = Text::join(spot.moves.iter().map(|made| code(game.describe(made))), ", ");
            text!["The moves so far were ", moves, ". Now ", stands, format!(", and {mover} is to move. ")]
        }
        Some(last) => {
            let made = text![format!("{other} has just played "), code(game.describe(last))];
            text![made, ". Now ", stands, format!(", and {mover} is to move. ")]
        }
    });
    if game.rules.is_scoring() && !spot.moves.is_empty() {
        let ([first, second], [a, b]) = (&game.names().players, position.scores);
        scene.push(format!("So far {first} has {} and {second} has {b}. ", count(a, "point")));
    }
    scene
}

/// How to type an answer.
pub fn form(task: &Task) -> Text {
    match task {
        Task::Winner(spot, _) => {
            let names = spot.game().names().players.iter().map(code);
            text!["Answer with a name: ", Text::series(names, "or"), "."]
        }
        Task::Move(spot, ..) if spot.position().piles.len() > 1 => {
            text![
                "Answer with a move, written like ",
                code("-2 on pile 1"),
                ", or with the piles that it leaves."
            ]
        }
        Task::Move(..) => "Answer with a move, or with the total that it leaves.".into(),
        Task::Landmarks { .. } => "Answer with the numbers, in any order.".into(),
        Task::Ask(_, _, values) if values.len() > 1 => "Answer with the numbers, in any order.".into(),
        Task::Make(..) => text!["Answer with an expression, written like ", code("(1 + 2) * 3"), "."],
        Task::Pick(trick, ..) if trick.picks.len() > 1 => {
            "Answer with one number for each, in that order.".into()
        }
        _ => "Answer with a number.".into(),
    }
}
