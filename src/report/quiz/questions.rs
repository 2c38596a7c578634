//! A question and its rules in words, for a quiz or a worksheet.

use super::{asks, exam};
use crate::catalogue::{Message, and, commas, message, or, parted, player};
use crate::puzzle::Puzzle;
use crate::report::words::abridged;
use crate::report::{self, Align, Document, Table, Text, code, strong};
use crate::rules::Player;
use crate::syntax::tree::Operation;
use crate::trick::Trick;
use crate::tutor::quiz::{Occasion, Question, Situation, Task};

const MOST_LISTED: usize = 128;

pub fn rules(task: &Task) -> Document {
    let mut document = Document::new();
    match (task, task.source()) {
        (Task::Make(puzzle, ..), _) => document.paragraph(puzzle_rules(&puzzle.sheet.puzzle)),
        (_, Some(source)) => match &source.exam {
            Some(rules) => document.paragraph(exam::rules(rules)),
            None => document.append(report::rules::for_pupils(&source.rulebook)),
        },
        _ => document.append(task.trick().map(|trick| script(trick)).unwrap_or_default()),
    };
    document
}

/// With what the less usual operations mean.
pub fn puzzle_rules(puzzle: &Puzzle) -> Text {
    let meanings = puzzle.allowed.iter().filter_map(|operation| match operation {
        Operation::Power => Some(message!("question-means-power")),
        Operation::Join => Some(message!("question-means-join")),
        Operation::Decimal => Some(message!("question-means-decimal")),
        Operation::Recurring => Some(message!("question-means-recurring")),
        Operation::Negate => Some(message!("question-means-negate")),
        Operation::Sqrt => Some(message!("question-means-sqrt")),
        Operation::Factorial => Some(message!("question-means-factorial")),
        Operation::DoubleFactorial => Some(message!("question-means-double-factorial")),
        Operation::Percent => Some(message!("question-means-percent")),
        _ => None,
    });
    let meanings: Vec<Message> = meanings.collect();
    let note = (!meanings.is_empty())
        .then(|| message!("question-meanings", meanings = parted("; ", meanings)).text());
    Text::join([report::puzzle::rules(puzzle)].into_iter().chain(note), " ")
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
        document.line(message!("question-lists")).table(lists);
    }
    document
}

/// On a sheet, all the questions are seen at once: the opening must not tell who wins.
pub fn on_paper(asked: &Question) -> Text {
    match &asked.task {
        Task::Move(situation, Occasion::Opening, _) if asked.topic.is_none() => {
            let mover = player(situation.name(situation.position().player()));
            in_its_scene(&asked.task, message!("question-move-if-any", mover))
        }
        _ => question(asked),
    }
}

pub fn question(asked: &Question) -> Text {
    let task = &asked.task;
    let words = match task {
        Task::Winner(situation, _) => {
            let [first, second] = situation.game().names().players.each_ref().map(player);
            message!("question-winner", first, second, may_draw = asked.offers_a_draw())
        }
        Task::Move(situation, occasion, _) => {
            let to_move = situation.position().player();
            let [mover, other] = [to_move, to_move.other()].map(|each| player(situation.name(each)));
            match occasion {
                Occasion::Opening if situation.moves.is_empty() => message!("question-opening", mover),
                Occasion::Opening | Occasion::Reply => message!("question-reply", mover),
                Occasion::Mistake => message!("question-after-mistake", mover, other),
            }
        }
        Task::Length(..) => message!("question-length"),
        Task::Margin(situation, margin) => {
            let winner = situation.name(if *margin > 0 { Player::First } else { Player::Second });
            message!("question-margin", winner = player(winner))
        }
        Task::Landmarks { .. } => message!("question-landmarks"),
        Task::Ask(source, index, values) => {
            return asks::question(source, *index, values.len() / task.width());
        }
        Task::Make(_, target, _) => message!("question-make", target),
        Task::Result(trick, trace, _) => message!("question-result", picked = trick.naming(&trace.picked)),
        Task::Pick(trick, _, result) => match trick.labels().lists_of(result) {
            Some((many, lists)) => message!("question-on-lists", many, lists),
            None => {
                let names = and(trick.picks.iter().map(|pick| &pick.name));
                message!("question-picks", result = result.to_string(), names, picks = trick.picks.len())
            }
        },
    };
    in_its_scene(task, words)
}

fn in_its_scene(task: &Task, question: Message) -> Text {
    Text::join(task.situation().map(scene).unwrap_or_default().into_iter().chain([question]), " ")
}

/// The sentences that tell how the game stands.
fn scene(situation: &Situation) -> Vec<Message> {
    let (game, family, position) = (situation.game(), &situation.source.family, situation.position());
    let (member, mut scene) = (&situation.member, Vec::new());
    if !family.free_names().is_empty() {
        scene.push(message!("question-member", member = family.label(&member.values, member.needed)));
    }
    let (is_total, shown) = (position.piles.len() == 1 && position.vars.is_empty(), game.show(position));
    let [mover, other] =
        [position.player(), position.player().other()].map(|each| player(situation.name(each)));
    let Some(last) = situation.moves.last() else {
        scene.extend(family.setup.at.as_ref().map(|_| message!("question-other-start", is_total, shown)));
        return scene;
    };
    scene.push(if situation.needs_history() && situation.moves.len() > 1 {
        let moves = situation.moves.iter().map(|made| code(game.caption(made).plain()));
        message!("question-history", moves = commas(moves))
    } else {
        message!("question-last-move", other, made = game.caption(last))
    });
    scene.push(message!("question-now", is_total, shown, mover));
    if game.rules.is_scoring() {
        let ([first, second], [points, others]) =
            (game.names().players.each_ref().map(player), position.scores);
        scene.push(message!("question-scores", first, second, points, others));
    }
    scene
}

/// How to type an answer.
pub fn form(task: &Task) -> Message {
    match task {
        Task::Winner(situation, _) => {
            let names = situation.game().names().players.iter().map(|name| code(player(name).text().plain()));
            message!("quiz-form-name", names = or(names))
        }
        Task::Move(situation, ..) if situation.position().piles.len() > 1 => {
            message!("quiz-form-move-on-pile")
        }
        Task::Move(..) => message!("quiz-form-move"),
        Task::Landmarks { .. } => message!("quiz-form-numbers"),
        Task::Ask(_, _, values) if values.len() > 1 => message!("quiz-form-numbers"),
        Task::Make(..) => message!("quiz-form-expression"),
        Task::Pick(trick, ..) if trick.picks.len() > 1 => message!("quiz-form-sequence"),
        _ => message!("quiz-form-number"),
    }
}
