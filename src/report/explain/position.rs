//! Why one position is won, lost or drawn.

use super::{caption, scoring};
use crate::catalogue::{Argument, Message, choice, count, message, or, player};
use crate::explain::{Exchange, Justification, Listed, Ply, Reason, ValuedPosition};
use crate::report::{Align, Block, Document, Style, Table, Text, code, text};
use crate::rules::Player;
use crate::solve::{Outcome, Value};

/// The characters that the moves in one row of a table may take.
const TABLE_WIDTH: usize = 80;
/// A label leaves out a larger number of moves.
pub const LONGEST_COUNTED: u64 = 9_999;

/// `W2`, `L1` or `D`.
pub fn label(outcome: Outcome, moves: Option<u64>) -> Text {
    let style = match outcome {
        Outcome::Win => Style::Win,
        Outcome::Loss => Style::Loss,
        Outcome::Draw => Style::Draw,
    };
    let letter = message!("explain-letter", outcome = kind(outcome)).plain();
    let moves = moves.filter(|&moves| outcome != Outcome::Draw && moves <= LONGEST_COUNTED);
    Text::styled(style, moves.map_or(letter.clone(), |moves| format!("{letter}{moves}")))
}

fn label_of(value: Value) -> Text {
    label(value.outcome, value.moves())
}

pub fn kind(outcome: Outcome) -> Argument {
    choice(match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
        Outcome::Draw => "draw",
    })
}

fn name(reason: &Reason, side: Player) -> Argument {
    player(&reason.players[side as usize])
}

/// `First wins in 3 moves`.
fn wins(reason: &Reason, position: &ValuedPosition, winner: Player) -> Message {
    let winner = name(reason, winner);
    match position.value.moves() {
        Some(moves) => message!("explain-wins-in", winner, moves = count(moves)),
        None => message!("explain-wins", winner),
    }
}

/// The position, what it is worth, and the moves that show it.
pub fn reason(reason: &Reason) -> Document {
    let (valued, mut document) = (&reason.position, Document::new());
    let (position, mover, label) = (&valued.shown, name(reason, valued.mover), label_of(valued.value));
    document.paragraph(match (&reason.justification, valued.winner()) {
        (Justification::Over, winner) => message!("explain-at-over", position, over = over(reason, winner)),
        (Justification::Score(line), _) => {
            message!("explain-at-scores", position, mover, result = scoring::result(line, &reason.players))
        }
        (_, None) => message!("explain-at-drawn", position, label, mover),
        (_, Some(winner)) => {
            let (result, is_won) = (wins(reason, valued, winner), winner == valued.mover);
            message!("explain-at-decided", position, label, mover, result, is_won)
        }
    });
    continued(document, justification(reason))
}

/// The first paragraph of the rest goes on from the opening, on a new line.
fn continued(mut opening: Document, mut rest: Document) -> Document {
    if let (Some(Block::Paragraph(first)), Some(Block::Paragraph(next))) =
        (opening.blocks.last_mut(), rest.blocks.first_mut())
    {
        first.append(next);
        rest.blocks.remove(0);
    }
    opening.append(rest);
    opening
}

/// The same as [`reason`] for the start of one member.
pub fn for_member(member: &str, reason: &Reason) -> Document {
    let (valued, mut document) = (&reason.position, Document::new());
    let start =
        message!("explain-member-starts", member, has_name = !member.is_empty(), position = &valued.shown);
    document.paragraph(match (&reason.justification, valued.winner()) {
        (Justification::Over, winner) => message!("explain-member-over", start, over = over(reason, winner)),
        (Justification::Score(line), _) => {
            message!("explain-member-scores", start, result = scoring::result(line, &reason.players))
        }
        (_, Some(winner)) => message!("explain-member-decided", start, result = wins(reason, valued, winner)),
        (_, None) => message!("explain-member-drawn", start),
    });
    continued(document, justification(reason))
}

fn over(reason: &Reason, winner: Option<Player>) -> Message {
    let stuck = reason.position.stuck;
    winner.map_or(message!("explain-over-drawn"), |winner| {
        message!("explain-over", winner = name(reason, winner), stuck)
    })
}

/// Who wins from the start, in a sentence.
pub fn verdict(reason: &Reason) -> Document {
    let (valued, mut document) = (&reason.position, Document::new());
    document.paragraph(match (&reason.justification, valued.winner()) {
        (Justification::Over, winner) => {
            message!("explain-start-over", position = &valued.shown, over = over(reason, winner))
        }
        (Justification::Score(line), _) => scoring::result(line, &reason.players),
        (Justification::Win { best, .. }, Some(winner)) => {
            message!(
                "explain-wins-by-opening",
                result = wins(reason, valued, winner),
                made = caption(&best.caption)
            )
        }
        (_, Some(winner)) => message!(
            "explain-wins-whatever",
            result = wins(reason, valued, winner),
            loser = name(reason, valued.mover)
        ),
        (_, None) => message!("explain-drawn"),
    });
    document
}

pub fn from_the_start(reason: &Reason) -> Document {
    let mut document = verdict(reason);
    document.append(justification(reason));
    document
}

/// The moves that show what a position is worth.
pub fn justification(reason: &Reason) -> Document {
    let side = reason.position.mover;
    let (mover, other) = (|| name(reason, side), || name(reason, side.other()));
    let mut document = Document::new();
    match &reason.justification {
        Justification::Over => {}
        Justification::Score(line) => return scoring::justification(line, &reason.players, side),
        Justification::Win { best, others, rounds } => {
            let (made, position) = (caption(&best.caption), &best.to.shown);
            if best.to.over {
                let stuck = best.to.stuck;
                document.paragraph(message!(
                    "explain-plays-and-wins",
                    mover = mover(),
                    other = other(),
                    made,
                    position,
                    stuck
                ));
            } else {
                let (is_second, then) =
                    (reason.position.value.moves() == Some(2), every_move(rounds, other(), mover()));
                document.paragraph(message!(
                    "explain-plays",
                    mover = mover(),
                    made,
                    position,
                    is_second,
                    then
                ));
                document.append(resistance(rounds, other(), mover()));
            }
            if !others.items.is_empty() {
                let moves = others.items.iter().map(|ply| caption(&ply.caption));
                let moves = or(moves.chain(others.more.then(|| message!("explain-other-moves").text())));
                document.paragraph(message!("explain-could-also-win", mover = mover(), moves));
            }
        }
        Justification::Loss(rounds) => {
            document.paragraph(every_move(rounds, mover(), other())).append(resistance(
                rounds,
                mover(),
                other(),
            ));
        }
        Justification::Draw(moves) => {
            document.paragraph(message!("explain-need-not-lose", mover = mover(), other = other()));
            let (mut table, detail) = (Table::new([Align::Left]), Detail::fitting(moves.items.iter(), 2));
            for ply in &moves.items {
                let result = match ply.to.value.outcome {
                    Outcome::Draw => message!("explain-move-draws", ends = ply.to.over),
                    _ if ply.to.over => message!("explain-move-loses-at-once"),
                    _ => message!("explain-move-loses", result = wins(reason, &ply.to, side.other())),
                };
                table.row([cell(ply, detail), result.into()]);
            }
            document.table(table);
            if moves.more {
                document.paragraph(message!("explain-no-other-move-wins"));
            }
        }
    }
    document
}

fn every_move(rounds: &Listed<Exchange>, loser: Argument, winner: Argument) -> Message {
    match &rounds.items[..] {
        [] => message!("explain-every-move-loses", loser, winner),
        [_] if !rounds.more => message!("explain-only-one-move", loser),
        all if all.iter().all(|round| round.answer.is_none()) => {
            message!("explain-every-move-loses-at-once", loser)
        }
        _ => message!("explain-every-move-has-an-answer", loser, winner),
    }
}

/// What a table of moves has room for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Both,
    Move,
    Position,
}

impl Detail {
    /// For so many columns of steps like these.
    fn fitting<'a>(steps: impl Iterator<Item = &'a Ply> + Clone, columns: usize) -> Detail {
        let widest = |words: fn(&Ply) -> &str| {
            steps.clone().map(|step| words(step).chars().count()).max().unwrap_or(0)
        };
        let (label, position, room) =
            (widest(|step| &step.name), widest(|step| &step.to.shown), TABLE_WIDTH / columns);
        if label + position + 5 <= room {
            Detail::Both
        } else if position < label {
            Detail::Position
        } else {
            Detail::Move
        }
    }
}

fn cell(step: &Ply, detail: Detail) -> Text {
    match detail {
        Detail::Both => text![code(&step.name), format!(" → {}", step.to.shown)],
        Detail::Move => caption(&step.caption),
        Detail::Position => format!("→ {}", step.to.shown).into(),
    }
}

/// The strategy as a table, a column for each turn.
fn resistance(rounds: &Listed<Exchange>, loser: Argument, winner: Argument) -> Document {
    if rounds.items.is_empty() {
        return Document::new();
    }
    let is_deep = rounds.items.iter().any(|round| !round.next.is_empty());

    let turns =
        Vec::from_iter([loser.text(), winner.text()].into_iter().cycle().take(if is_deep { 4 } else { 2 }));
    let steps = rounds.items.iter().flat_map(|round| round.answer.iter().chain([&round.attempt]));
    let detail = Detail::fitting(steps, turns.len());
    let mut table = Table::new([Align::Left]).header(turns);
    let cells = |round: &Exchange| {
        let answer = match &round.answer {
            None => message!("explain-has-won").text(),
            Some(answer) if answer.to.over => {
                message!("explain-answer-wins", made = cell(answer, detail), stuck = answer.to.stuck).text()
            }
            Some(answer) if is_deep => cell(answer, detail),
            Some(answer) => text![cell(answer, detail), " (", label_of(answer.to.value), ")"],
        };
        vec![cell(&round.attempt, detail), answer]
    };
    for round in &rounds.items {
        let mut lead = cells(round);
        if round.next.is_empty() {
            table.row(lead.clone());
        }
        for next in &round.next {
            table.row([std::mem::replace(&mut lead, vec![Text::default(); 2]), cells(next)].concat());
        }
    }
    if rounds.more {
        table.row(["…", "…"]);
    }
    let mut document = Document::new();
    document.table(table);
    let goes_on = |round: &Exchange| {
        round.next.is_empty() && round.answer.as_ref().is_some_and(|answer| !answer.to.over)
    };
    if rounds.items.iter().any(goes_on) {
        document.paragraph(message!("explain-losing-again", loser));
    }
    document
}
