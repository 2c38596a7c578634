//! Model answers to a file's questions.

use super::{layers, position};
use crate::compile::Gather;
use crate::explain::{Example, ModelAnswer, Reason, Roster};
use crate::report::{Document, Text, code, strong, text, words};
use crate::session::game::Answer;
use crate::solve::Outcome;

const MOST_LISTED: usize = 18;

/// Each roster is shown once, before the first question that it serves. So is the reason for each start, and not at
/// all for one that is `explained` already.
pub fn all(models: &[ModelAnswer], answers: &[Answer], explained: Option<&Reason>) -> Document {
    let (mut document, mut shown) = (Document::new(), Vec::new());
    let mut told = Vec::from_iter(explained.map(|reason| (String::new(), reason.spot.shown.clone())));
    for (model, answer) in models.iter().zip(answers) {
        if let Some(roster) = &model.roster
            && !shown.iter().any(|&(names, earlier)| names == &model.names && roster.is_part_of(earlier))
        {
            let heading = roster
                .from
                .as_ref()
                .map_or("Work backwards".into(), |from| format!("Work backwards, starting {from}"));
            document.subheading(heading).append(self::roster(model, roster, shown.is_empty()));
            shown.push((&model.names, roster));
        }
        let label = answer.label.as_ref().map(|label| format!("{label}: ")).unwrap_or_default();
        document.subheading(format!("{label}{}", answer.question)).append(result(model));
        for note in &answer.notes {
            document.line(note.message());
        }
        document.append(examples(model, &mut told));
    }
    document
}

/// The answer, which members fit, and the moves that show it.
pub fn model_answer(model: &ModelAnswer) -> Document {
    let mut document = result(model);
    if let Some(roster) = &model.roster {
        document.append(self::roster(model, roster, true));
    }
    document.append(examples(model, &mut Vec::new()));
    document
}

/// `S = 1..5, 9` or `(K, S) = (1, 2), (3, 5)`.
pub fn members(names: &[String], members: &[Vec<i64>]) -> String {
    let (name, listed) = match names {
        [name] => (name.clone(), words::runs(&members.concat())),
        _ => {
            let tuple = |values: &Vec<i64>| format!("({})", words::commas(values));
            (format!("({})", words::commas(names)), members.iter().map(tuple).collect())
        }
    };
    format!("{name} = {}", words::abridged(&listed, MOST_LISTED))
}

fn result(model: &ModelAnswer) -> Document {
    let (answer, mut document) = (&model.answer, Document::new());
    document.paragraph(text![
        "Answer: ",
        strong(crate::session::game::in_words(&answer.typed(&answer.values)).text().plain()),
        "."
    ]);
    if let Some(matches) = &model.matches {
        let pick = match answer.ask.gather {
            _ if matches.len() == 1 => " alone",
            Gather::Min(_) => ", and the question asks for the smallest",
            Gather::Max(_) => ", and the question asks for the largest",
            Gather::MinAndMax => ", and the question asks for the smallest and the largest",
            Gather::Sum => ", and the question asks for a sum over them",
            Gather::Product => ", and the question asks for a product over them",
            Gather::Count => ", and the question asks how many those are",
            Gather::All | Gather::Each => "",
        };
        document.line(format!("The condition holds for {}{pick}.", members(&model.names, matches)));
    } else if answer.coverage.kept == 0 {
        document.line("No game of the family meets the condition.");
    }
    document
}

fn roster(model: &ModelAnswer, roster: &Roster, with_key: bool) -> Document {
    let ([first, second], name) = (&model.players, words::commas(&model.names));
    let window = roster.window.map(|(low, high)| format!(" from {low} to {high}")).unwrap_or_default();
    let key = ". A start is W1 if some move wins at once, L1 if every move leads to a W1 position, W2 if it is not W1 \
               but some move leads to L1, and so on";
    let key = if with_key { key } else { "" };
    let mut document = Document::new();
    document.paragraph(format!("Sort the values of {name}{window} by how soon the game is won{key}:"));
    document.table(layers::table(&roster.layers, ["with best play", &name], |layer| {
        format!("{} wins in {}", if layer.outcome == Outcome::Win { first } else { second }, layer.moves)
    }));
    document
}

/// `told` has the label and the start of each member whose reason has been given.
fn examples(model: &ModelAnswer, told: &mut Vec<(String, String)>) -> Document {
    let mut document = Document::new();
    for example in &model.examples {
        if !example.lucky_game.is_empty() {
            document.append(lucky_game(example, &model.players));
        }
        let Some(reason) = &example.reason else { continue };
        let member = (example.label.clone(), example.start.clone());
        if !told.contains(&member) {
            document.append(position::for_member(&example.label, reason));
            told.push(member);
        } else if !example.label.is_empty() {
            document.paragraph(text![position::with_member(&example.label), "the game goes as shown above."]);
        }
    }
    let others = model.answer.witnesses.len().saturating_sub(model.examples.len());
    if others > 0 && model.examples.iter().any(|example| example.reason.is_some()) {
        document.paragraph("The other games that count are worked out in the same way.");
    }
    document
}

fn lucky_game(example: &Example, players: &[String; 2]) -> Document {
    let turn = |(player, made, leaves): &(crate::rules::Player, String, String)| {
        text![format!("{} plays ", players[*player as usize]), code(made), format!(", which leaves {leaves}")]
    };
    let mut turns: Vec<Text> = example.lucky_game.iter().map(turn).collect();
    if let Some(last) = turns.last_mut() {
        last.push(" and wins");
    }
    let mut document = Document::new();
    let lead =
        text![position::with_member(&example.label), format!("the game starts at {}. ", example.start)];
    document.paragraph(text![lead, "One game is enough, however badly it is played:"]);
    document.numbered(turns.into_iter().map(|turn| turn.then(".")));
    document
}
