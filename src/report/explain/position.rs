//! Why one position is won, lost or drawn.

use super::scoring;
use crate::explain::{Argument, Listed, Reason, Round, Spot, Step};
use crate::report::{Align, Block, Document, Style, Table, Text, code, faint, strong, text, words};
use crate::rules::Player;
use crate::solve::{Outcome, Value};

/// The characters that the moves in one row of a table may take.
const TABLE_WIDTH: usize = 80;
/// A label leaves out a larger number of moves.
pub const LONGEST_COUNTED: u64 = 9_999;

/// `W2`, `L1` or `D`.
pub fn label(outcome: Outcome, moves: Option<u64>) -> Text {
    let (style, letter) = match outcome {
        Outcome::Win => (Style::Win, 'W'),
        Outcome::Loss => (Style::Loss, 'L'),
        Outcome::Draw => (Style::Draw, 'D'),
    };
    let moves = moves.filter(|&moves| outcome != Outcome::Draw && moves <= LONGEST_COUNTED);
    Text::styled(style, moves.map_or(letter.into(), |moves| format!("{letter}{moves}")))
}

fn label_of(value: Value) -> Text {
    label(value.outcome, value.moves())
}

fn name(reason: &Reason, player: Player) -> &str {
    &reason.players[player as usize]
}

/// `First wins in 3 moves`.
fn wins(reason: &Reason, spot: &Spot, winner: Player) -> String {
    let pace = spot.value.moves().map(|moves| format!(" in {}", words::count(moves, "move")));
    format!("{} wins{}", name(reason, winner), pace.unwrap_or_default())
}

/// The position, what it is worth, and the moves that show it.
pub fn reason(reason: &Reason) -> Document {
    let (spot, mut document) = (&reason.spot, Document::new());
    let (at, mover) = (&spot.shown, name(reason, spot.mover));
    let kind =
        |kind: &str| text![strong(format!("{at} is a {kind} position")), " (", label_of(spot.value), "). "];
    document.paragraph(match (&reason.argument, spot.winner()) {
        (Argument::Over, winner) => text![format!("At {at} "), over(reason, winner)],
        (Argument::Score(line), _) => {
            text![format!("At {at}, {mover} is to move. "), scoring::result(line, &reason.players)]
        }
        (_, None) => text![kind("drawn"), format!("{mover} is to move, and neither player can force a win.")],
        (_, Some(winner)) if winner == spot.mover => {
            text![kind("winning"), format!("It is {mover}'s turn, and {}.", wins(reason, spot, winner))]
        }
        (_, Some(winner)) => {
            text![kind("losing"), format!("It is {mover}'s turn, but {}.", wins(reason, spot, winner))]
        }
    });
    continued(document, argument(reason))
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

/// The start of a sentence about one member of a family.
pub fn with_member(label: &str) -> Text {
    if label.is_empty() { "Here ".into() } else { text!["With ", strong(label), " "] }
}

/// The same as [`reason`] for the start of one member.
pub fn for_member(label: &str, reason: &Reason) -> Document {
    let (spot, mut document) = (&reason.spot, Document::new());
    let result = match (&reason.argument, spot.winner()) {
        (Argument::Over, winner) => text![", where ", over(reason, winner)],
        (Argument::Score(line), _) => text![". ", scoring::result(line, &reason.players)],
        (_, Some(winner)) => format!(", and {}.", wins(reason, spot, winner)).into(),
        (_, None) => ", and is a draw.".into(),
    };
    document.paragraph(text![with_member(label), format!("the game starts at {}", spot.shown), result]);
    continued(document, argument(reason))
}

fn over(reason: &Reason, winner: Option<Player>) -> Text {
    let result = winner.map_or("it is a draw".into(), |winner| format!("{} has won", name(reason, winner)));
    text!["the game is already over: ", strong(result), "."]
}

/// Who wins from the start, in a sentence.
pub fn verdict(reason: &Reason) -> Document {
    let (spot, mut document) = (&reason.spot, Document::new());
    document.paragraph(match (&reason.argument, spot.winner()) {
        (Argument::Over, winner) => {
            text![format!("No move is played. At the start, {}, ", spot.shown), over(reason, winner)]
        }
        (Argument::Score(line), _) => scoring::result(line, &reason.players),
        (Argument::Win { best, .. }, Some(winner)) => {
            text![strong(wins(reason, spot, winner)), ", by opening with ", code(&best.described), "."]
        }
        (_, Some(winner)) => {
            text![
                strong(wins(reason, spot, winner)),
                format!(", whatever {} does.", name(reason, spot.mover))
            ]
        }
        (_, None) => text![strong("It is a draw"), ": neither player can force a win."],
    });
    document
}

pub fn from_the_start(reason: &Reason) -> Document {
    let mut document = verdict(reason);
    document.append(argument(reason));
    document
}

/// The moves that show what a position is worth.
pub fn argument(reason: &Reason) -> Document {
    let (mover, other) = (name(reason, reason.spot.mover), name(reason, reason.spot.mover.other()));
    let mut document = Document::new();
    match &reason.argument {
        Argument::Over => {}
        Argument::Score(line) => return scoring::argument(line, &reason.players, reason.spot.mover),
        Argument::Win { best, others, rounds } => {
            let plays = text![
                format!("{mover} plays "),
                code(&best.described),
                format!(", which leaves {}", best.to.shown)
            ];
            if best.to.over {
                document.paragraph(text![plays, " and wins the game."]);
            } else {
                let at_once =
                    if reason.spot.value.moves() == Some(2) { "No move wins at once. " } else { "" };
                document.paragraph(text![at_once, plays, ". ", every_move(rounds, other, mover)]);
                document.append(resistance(rounds, other, mover));
            }
            if !others.items.is_empty() {
                let moves = others.items.iter().map(|step| code(&step.described));
                let moves = Text::series(moves.chain(others.more.then(|| "others".into())), "or");
                document.paragraph(text![format!("{mover} could also win with "), moves, "."]);
            }
        }
        Argument::Loss(rounds) => {
            document.paragraph(every_move(rounds, mover, other)).append(resistance(rounds, mover, other));
        }
        Argument::Draw(moves) => {
            document.paragraph(format!(
                "No move leaves {other} a losing position, but {mover} need not lose either:"
            ));
            let (mut table, detail) = (Table::new([Align::Left]), Detail::fitting(moves.items.iter(), 2));
            for step in &moves.items {
                let result = match step.to.value.outcome {
                    Outcome::Draw if step.to.over => "ends the game in a draw".into(),
                    Outcome::Draw => "keeps the draw".into(),
                    _ if step.to.over => "loses at once".into(),
                    _ => format!("loses: {}", wins(reason, &step.to, reason.spot.mover.other())),
                };
                table.row([cell(step, detail), result.into()]);
            }
            document.table(table);
            if moves.more {
                document.paragraph(faint("There are more moves, and none of them wins."));
            }
        }
    }
    document
}

fn every_move(rounds: &Listed<Round>, loser: &str, winner: &str) -> String {
    match &rounds.items[..] {
        [] => format!("Whatever {loser} does leaves {winner} a winning position."),
        [_] if !rounds.more => format!("{loser} has only one position to go to:"),
        all if all.iter().all(|round| round.answer.is_none()) => {
            format!("Every move loses for {loser} at once:")
        }
        _ => format!("Whatever {loser} does, {winner} has an answer:"),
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
    fn fitting<'a>(steps: impl Iterator<Item = &'a Step> + Clone, columns: usize) -> Detail {
        let widest = |words: fn(&Step) -> &str| {
            steps.clone().map(|step| words(step).chars().count()).max().unwrap_or(0)
        };
        let (label, position, room) =
            (widest(|step| &step.label), widest(|step| &step.to.shown), TABLE_WIDTH / columns);
        if label + position + 5 <= room {
            Detail::Both
        } else if position < label {
            Detail::Position
        } else {
            Detail::Move
        }
    }
}

fn cell(step: &Step, detail: Detail) -> Text {
    match detail {
        Detail::Both => text![code(&step.label), format!(" → {}", step.to.shown)],
        Detail::Move => code(&step.described),
        Detail::Position => format!("→ {}", step.to.shown).into(),
    }
}

/// The strategy as a table, a column for each turn.
fn resistance(rounds: &Listed<Round>, loser: &str, winner: &str) -> Document {
    if rounds.items.is_empty() {
        return Document::new();
    }
    let is_deep = rounds.items.iter().any(|round| !round.next.is_empty());

    let turns = [loser, winner].repeat(if is_deep { 2 } else { 1 });
    let steps = rounds.items.iter().flat_map(|round| round.answer.iter().chain([&round.attempt]));
    let detail = Detail::fitting(steps, turns.len());
    let mut table = Table::new([Align::Left]).header(turns);
    let cells = |round: &Round| {
        let answer = match &round.answer {
            None => faint("has won"),
            Some(answer) if answer.to.over => text![cell(answer, detail), ", ", strong("wins")],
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
    let goes_on =
        |round: &Round| round.next.is_empty() && round.answer.as_ref().is_some_and(|answer| !answer.to.over);
    if rounds.items.iter().any(goes_on) {
        document.paragraph(format!(
            "After each answer {loser} is in a losing position (L) again, nearer the end."
        ));
    }
    document
}
