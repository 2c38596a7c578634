//! Who wins and how, and the answers to a file's questions.

use super::{Align, Document, Report, Table, Text, code, rules, strong, text, words};
use crate::catalogue::{Message, and, commas, count, message, or, player};
use crate::judge::Tally;
use crate::rules::{Names, Player, Type};
use crate::session::game::{Answer, Choice, Verdict};
use crate::session::solve::{Outcome, Solved, Standing};
use crate::solve::{Effort, Repeat};

/// Longer lists are shown by their two ends.
const MOST_LISTED: usize = 24;
const MOST_VALUES: usize = 300;
/// More winning moves than this are counted, and only the quickest are named.
const MOST_MOVES: usize = 8;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        if let Some(title) = &self.rulebook.title {
            document.subheading(title);
        }
        if let Some(told) = &self.rulebook.told {
            document.paragraph(told);
        }
        document.append(rules::restate(&self.rulebook)).append(findings(self));
        document
    }
}

/// All but the title and the rules.
pub fn findings(outcome: &Outcome) -> Document {
    let mut document = Document::new();
    match &outcome.standing {
        Standing::Solved(solved) => one_game(&mut document, &outcome.names, solved),
        Standing::Family(tally) => family(&mut document, &outcome.names, tally),
        Standing::Unknown => _ = document.line(message!("solve-unknown")),
        Standing::NotAsked => {}
    }
    for answer in &outcome.answers {
        let label = answer.label.as_ref().map(|label| text![strong(format!("{label}:")), " "]);
        document.paragraph(text![label.unwrap_or_default(), &answer.question]);
        document.section("answer", values(answer));
    }
    if let Some((effort, seconds)) = &outcome.effort {
        document.paragraph(effort_spent(effort, *seconds));
    }
    document
}

/// The value of a bare expression: a list or a set keeps its brackets.
pub fn value(answer: &Answer) -> Document {
    let items = words::abridged(&Vec::from_iter(answer.values.written()), MOST_VALUES);
    match answer.values.kind {
        Type::List if answer.is_one_value => Document::new().line(strong(format!("[{items}]"))).clone(),
        Type::Set if answer.is_one_value => Document::new().line(strong(format!("{{{items}}}"))).clone(),
        _ => values(answer),
    }
}

/// An answer's values, and its notes.
pub fn values(answer: &Answer) -> Document {
    let (mut document, values) = (Document::new(), &answer.values);
    let has_runs = !answer.is_sequence && values.width == 1 && values.numbers.len() > MOST_LISTED;
    let written = if has_runs { words::runs(&values.numbers) } else { values.written().collect() };
    match written.len() {
        0 => document.line(message!("solve-no-values")),
        1..=MOST_VALUES => document.line(strong(written.join(", "))),
        _ => document.line(message!(
            "solve-many-values",
            values = words::abridged(&written, MOST_LISTED),
            all = count(values.items().len())
        )),
    };
    for note in &answer.notes {
        document.line(note.message());
    }
    document
}

fn one_game(document: &mut Document, names: &Names, solved: &Solved) {
    let Solved { opening, moved_to, verdict, choices, .. } = solved;
    let (mover, later) = (player(names.player(verdict.mover)), !opening.is_empty());
    if let Some(position) = moved_to {
        let (mover, moves) = (mover.clone(), commas(opening.iter().map(|made| code(made.plain()))));
        document.line(match later {
            true if verdict.over => message!("solve-after-to-the-end", moves, position),
            true => message!("solve-after", moves, position, mover),
            false => message!("solve-starting-from", position),
        });
    }
    document.line(result(names, solved));
    if let Some(plies) = verdict.plies.filter(|&plies| plies > 1) {
        document.line(message!("solve-lasts", plies = count(plies), later));
    }
    let own_moves =
        verdict.plies.filter(|&plies| plies > 0).map(|plies| verdict.outcome().own_moves_in(plies));
    if own_moves.is_some() && own_moves != verdict.wins_in() {
        document.line(message!("solve-loser-ends-it"));
    }
    let wins = verdict.winner == Some(verdict.mover);
    if let Some(Repeat { preperiod, period }) = solved.period {
        document.line(message!("solve-period", period, from = preperiod));
    }
    let has_only_some = !solved.has_all_choices && verdict.plies.is_none();
    if wins && !solved.has_all_choices && !has_only_some {
        document.line(message!("solve-only-quickest"));
    } else if wins && has_only_some && choices.len() == 1 {
        document.line(message!("solve-only-some"));
    }
    if wins && choices.len() > 1 {
        let (all, shown) = (count(choices.len()), choices.len().min(MOST_MOVES));
        document.line(match shown < choices.len() {
            _ if has_only_some => message!("solve-some-moves", mover),
            true => message!("solve-best-moves", mover, all, shown),
            false => message!("solve-winning-moves", mover, all),
        });
        document.table(winning_moves(choices));
    } else if verdict.winner.is_none() && (1..=MOST_MOVES).contains(&choices.len()) {
        document.line(message!("solve-keeps-draw", mover, moves = or(choices.iter().map(caption))));
    }
    if let Some(landmarks) = solved.landmarks.as_ref().filter(|all| !all.is_empty() && !verdict.over) {
        document.line(message!("solve-landmarks", landmarks = words::abridged(landmarks, MOST_LISTED)));
        document.line(message!("solve-landmarks-meaning"));
    }
}

fn result(names: &Names, Solved { opening, verdict, choices, .. }: &Solved) -> Message {
    let Some(winner) = verdict.winner.map(|winner| player(names.player(winner))) else {
        return match verdict.margin {
            _ if verdict.over => message!("solve-over-drawn"),
            Some(_) => message!("solve-equal-scores"),
            None => message!("solve-drawn"),
        };
    };
    let result = match (verdict.margin, verdict.wins_in()) {
        _ if verdict.over => return message!("solve-over", winner),
        (Some(margin), _) => message!("solve-wins-by", winner, points = count(margin.unsigned_abs())),
        (None, Some(moves)) => message!("solve-wins-in", winner, moves = count(moves)),
        (None, None) => message!("solve-wins", winner),
    };
    match &choices[..] {
        _ if verdict.winner != Some(verdict.mover) => {
            message!("solve-result-whatever", result, loser = player(names.player(verdict.mover)))
        }
        [only] => message!(
            "solve-result-by",
            result,
            made = caption(only),
            later = !opening.is_empty(),
            leaves = only.piles.len() > 1,
            position = &only.position
        ),
        _ => message!("solve-result", result),
    }
}

fn caption(choice: &Choice) -> Text {
    code(choice.caption.plain())
}

/// The best few, each with what it leads to as its maker counts.
fn winning_moves(choices: &[Choice]) -> Table {
    let mut best: Vec<&Choice> = choices.iter().collect();
    best.sort_by_key(|each| (each.verdict.plies, each.verdict.movers_lead()));
    let pace = |after: &Verdict| match (after.margin, after.plies) {
        (Some(margin), _) => message!("solve-move-wins-by", points = margin.unsigned_abs()).text(),
        (_, Some(plies)) => message!("solve-move-wins-in", moves = plies.div_ceil(2) + 1).text(),
        _ => Text::default(),
    };
    let mut table = Table::new([Align::Left]);
    for each in best.into_iter().take(MOST_MOVES) {
        let leaves = message!("solve-move-leaves", position = &each.position);
        table.row([caption(each), leaves.text(), pace(&each.verdict)]);
    }
    table
}

fn family(document: &mut Document, names: &Names, tally: &Tally) {
    let all = count(tally.members.len());
    let Some((first, _)) = tally.members.first() else {
        document.line(message!("solve-family-over"));
        return;
    };
    for winner in [Some(Player::First), Some(Player::Second), None] {
        let won = tally.members.iter().filter(|(_, won)| *won == winner);
        let members: Vec<&[i64]> = won.map(|(values, _)| &values[..]).collect();
        if members.is_empty() {
            continue;
        }
        let (name, listed) = match &tally.names[..] {
            [name] => (name.clone(), words::runs(&members.concat())),
            all => {
                let tuples = members.iter().map(|member| format!("({})", Names::value(Type::Number, member)));
                (format!("({})", all.join(", ")), tuples.collect())
            }
        };
        let (values, games, all) = (words::abridged(&listed, MOST_LISTED), count(members.len()), all.clone());
        document.line(match winner.map(|winner| player(names.player(winner))) {
            Some(winner) => message!("solve-family-wins", winner, name, values, games, all),
            None => message!("solve-family-drawn", name, values, games, all),
        });
    }
    if !tally.is_whole {
        document.line(message!("solve-family-cut", all));
    }
    let flags = tally.names.iter().zip(first).map(|(name, value)| format!("--set {name}={value}"));
    let advice = message!("solve-family-pick", flags = Vec::from_iter(flags).join(" ")).text();
    if !advice.0.is_empty() {
        document.paragraph(advice);
    }
}

fn effort_spent(effort: &Effort, seconds: f64) -> Message {
    message!(
        "solve-effort",
        any = !effort.methods.is_empty(),
        methods = and(effort.methods.iter().map(|method| method.title())),
        positions = count(effort.positions),
        seconds = format!("{seconds:.3}")
    )
}
