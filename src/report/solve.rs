//! Who wins and how, and the answers to a file's questions.

use super::{Align, Document, Report, Table, Text, code, faint, quoted, rules, strong, text, words};
use crate::judge::Tally;
use crate::rules::{Names, Player, Type};
use crate::session::game::{Answer, Choice, Verdict};
use crate::session::solve::{Outcome, Solved, Standing};
use crate::solve::Effort;

/// Longer lists are shown by their two ends.
const MOST_LISTED: usize = 24;
const MOST_VALUES: usize = 300;
/// More winning moves than this are counted, and only the quickest are named.
const MOST_MOVES: usize = 8;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        if let Some(title) = self.file.title() {
            document.subheading(title);
        }
        document.append(rules::restate(&self.file, &self.settings));
        let mut standing = Document::new();
        match &self.standing {
            Standing::Solved(solved) => {
                one_game(&mut standing, &self.names, solved);
                if let Some(landmarks) =
                    solved.landmarks.as_ref().filter(|all| !all.is_empty() && !solved.verdict.over)
                {
                    standing.line(text!["Landmarks: ", strong(words::abridged(landmarks, MOST_LISTED))]);
                    standing.line(faint("Whoever moves to a landmark can force a win."));
                }
            }
            Standing::Family(winners) => family(&mut standing, &self.names, winners),
            Standing::Unknown => {
                standing
                    .line("Who wins is not known: these questions did not need the whole game to be solved.");
            }
            Standing::NotAsked => {}
        }
        document.append(standing);
        for answer in &self.answers {
            let label = answer.label.as_ref().map(|label| text![strong(format!("{label}:")), " "]);
            document.paragraph(text![label.unwrap_or_default(), &answer.question]);
            document.section("answer", values(answer));
        }
        if let Some((effort, seconds)) = &self.effort {
            document.paragraph(faint(effort_in_words(effort, *seconds)));
        }
        document
    }
}

/// The value of a bare expression: a list or a set keeps its brackets.
pub fn value(answer: &Answer) -> Document {
    let items = words::abridged(&answer.written(), MOST_VALUES);
    match answer.kind {
        Type::List if answer.is_one_value => Document::new().line(strong(format!("[{items}]"))).clone(),
        Type::Set if answer.is_one_value => Document::new().line(strong(format!("{{{items}}}"))).clone(),
        _ => values(answer),
    }
}

/// An answer's values, and its notes.
pub fn values(answer: &Answer) -> Document {
    let mut document = Document::new();
    let is_long_run = answer.values.len() > MOST_LISTED && answer.values.iter().all(|value| value.len() == 1);
    let written = if is_long_run && answer.kind != Type::Truth {
        words::runs(&answer.values.concat())
    } else {
        answer.written()
    };
    match written.len() {
        0 => document.line(strong("none")),
        1..=MOST_VALUES => document.line(strong(words::commas(&written))),
        _ => document.line(text![
            strong(words::abridged(&written, MOST_LISTED)),
            faint(format!(" ({}; --json gives them all)", words::count(answer.values.len(), "value")))
        ]),
    };
    for note in &answer.notes {
        document.line(quoted(note));
    }
    document
}

fn one_game(document: &mut Document, names: &Names, solved: &Solved) {
    let Solved { opening, moved_to, verdict, choices, .. } = solved;
    let mover = names.player(verdict.mover);
    match moved_to {
        Some(position) if opening.is_empty() => document.line(format!("Starting from {position} instead:")),
        Some(position) => {
            let turn = if verdict.over { String::new() } else { format!(", with {mover} to move") };
            document.line(text![
                "After ",
                Text::join(opening.iter().map(code), ", "),
                format!(" the position is {position}{turn}.")
            ])
        }
        None => document,
    };
    let result = match (verdict.winner, verdict.margin) {
        (Some(winner), _) if verdict.over => {
            format!("The game is already over: {} has won", names.player(winner))
        }
        (None, _) if verdict.over => "The game is already over: it is a draw".into(),
        (Some(winner), Some(margin)) => {
            format!("{} wins by {}", names.player(winner), words::count(margin.unsigned_abs(), "point"))
        }
        (Some(winner), None) => match verdict.wins_in() {
            Some(moves) => format!("{} wins in {}", names.player(winner), words::count(moves, "move")),
            None => format!("{} wins", names.player(winner)),
        },
        (None, Some(_)) => "It is a draw: with best play the scores are equal".into(),
        (None, None) => "It is a draw: neither player can force a win".into(),
    };
    let wins = verdict.winner == Some(verdict.mover);
    let how = match &choices[..] {
        _ if verdict.over => Text::default(),
        [only] if wins => {
            text![if opening.is_empty() { ", by opening with " } else { ", by playing " }, choice(only)]
        }
        _ if wins || verdict.winner.is_none() => Text::default(),
        _ => format!(", whatever {mover} does").into(),
    };
    document.line(text![strong(result), how, "."]);
    if let Some(plies) = verdict.plies.filter(|&plies| plies > 1) {
        let more = if opening.is_empty() { "move" } else { "more move" };
        document.line(format!(
            "With best play the game lasts {}, counting both players.",
            words::count(plies, more)
        ));
    }
    if verdict
        .plies
        .is_some_and(|plies| plies > 0 && Some(verdict.outcome().own_moves_in(plies)) != verdict.wins_in())
    {
        document.line(faint("The loser's own move ends it, which counts as if the winner had replied."));
    }
    if wins && !solved.has_all_choices {
        document.line("The game has no end of positions, so only the quickest wins are known.");
    }
    if wins && choices.len() > 1 {
        let shown = choices.len().min(MOST_MOVES);
        let mut best: Vec<&Choice> = choices.iter().collect();
        best.sort_by_key(|each| (each.verdict.plies, each.verdict.movers_lead()));
        let mut table = Table::new([Align::Left]);
        for each in &best[..shown] {
            table.row([
                code(&each.described),
                format!("leaves {}", each.position).into(),
                pace(&each.verdict).into(),
            ]);
        }
        let part = if shown < choices.len() { format!(". The best {shown} are") } else { String::new() };
        document
            .line(format!("{mover} has {}{part}:", words::count(choices.len(), "winning move")))
            .table(table);
    } else if verdict.winner.is_none() && (1..=MOST_MOVES).contains(&choices.len()) {
        document.line(text![
            mover,
            " keeps the draw with ",
            Text::series(choices.iter().map(|each| code(&each.described)), "or"),
            "."
        ]);
    }
}

fn choice(choice: &Choice) -> Text {
    match choice.piles.len() {
        0 | 1 => code(&choice.described),
        _ => text![code(&choice.described), format!(", which leaves {}", choice.position)],
    }
}

/// What a winning move leads to, as its maker counts.
fn pace(after: &Verdict) -> String {
    match (after.margin, after.plies) {
        (Some(margin), _) => format!("wins by {}", margin.unsigned_abs()),
        (_, Some(plies)) => format!("wins in {}", plies.div_ceil(2) + 1),
        _ => String::new(),
    }
}

fn family(document: &mut Document, names: &Names, winners: &Tally) {
    let won_by = |winner| -> Vec<&[i64]> {
        winners.members.iter().filter(|(_, won)| *won == winner).map(|(values, _)| &values[..]).collect()
    };
    let groups = [Some(Player::First), Some(Player::Second), None].map(|winner| (winner, won_by(winner)));
    if winners.members.is_empty() {
        document.line("Every game of this family is over at the start.");
    }
    for (winner, members) in groups.iter().filter(|(_, members)| !members.is_empty()) {
        let who = winner.map_or("It is a draw".into(), |winner| format!("{} wins", names.player(winner)));
        let (name, listed) = match &winners.names[..] {
            [name] => (name.clone(), words::runs(&members.concat())),
            all => {
                let tuples = members.iter().map(|member| format!("({})", words::commas(*member)));
                (format!("({})", words::commas(all)), tuples.collect())
            }
        };
        let share = format!(
            " ({} of {})",
            words::grouped(members.len()),
            words::count(winners.members.len(), "game")
        );
        document.line(text![
            strong(who),
            format!(" when {name} = {}", words::abridged(&listed, MOST_LISTED)),
            faint(share),
            "."
        ]);
    }
    if !winners.is_whole {
        document
            .line(format!("Only the first {} were solved.", words::count(winners.members.len(), "member")));
    }
    if let (Some(name), Some((member, _))) = (winners.names.first(), winners.members.first()) {
        let others =
            winners.names.iter().zip(member).skip(1).map(|(name, value)| format!(" --set {name}={value}"));
        let flags = format!("--set {name}={}{}", member[0], others.collect::<String>());
        document.paragraph(text!["To look at one of them, add ", code(flags), "."]);
    }
}

fn effort_in_words(effort: &Effort, seconds: f64) -> String {
    let methods = if effort.methods.is_empty() {
        "none needed".into()
    } else {
        words::and(effort.methods.iter().map(|method| method.title().plain()))
    };
    let positions = words::grouped(effort.positions);
    format!("Method: {methods}. Positions: {positions}. Time: {seconds:.3} s.")
}
