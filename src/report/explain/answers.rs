//! Model answers to a file's questions.

use super::{caption, layers, position};
use crate::catalogue::{Message, choice, message, player};
use crate::compile::Gather;
use crate::explain::{Example, ModelAnswer, Reason, ValuesByLayer};
use crate::report::{Document, words};
use crate::session::game::{Answer, in_words};
use crate::solve::Outcome;

const MOST_LISTED: usize = 18;

/// Each table of layers is shown once, before the first question that it serves. So is the reason for each start, and not at
/// all for one that is `explained` already.
pub fn all(models: &[ModelAnswer], answers: &[Answer], explained: Option<&Reason>) -> Document {
    let (mut document, mut shown) = (Document::new(), Vec::new());
    let mut told = Vec::from_iter(explained.map(|reason| (String::new(), reason.position.shown.clone())));
    for (model, answer) in models.iter().zip(answers) {
        if let Some(by_layer) = &model.by_layer
            && !shown.iter().any(|&(names, earlier)| names == &model.names && by_layer.is_part_of(earlier))
        {
            let heading = by_layer
                .from
                .as_ref()
                .map_or(message!("explain-backwards"), |from| message!("explain-backwards-from", from));
            document.subheading(heading).append(self::by_layer(model, by_layer, shown.is_empty()));
            shown.push((&model.names, by_layer));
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
    if let Some(by_layer) = &model.by_layer {
        document.append(self::by_layer(model, by_layer, true));
    }
    document.append(examples(model, &mut Vec::new()));
    document
}

/// `S = 1..5, 9` or `(K, S) = (1, 2), (3, 5)`.
pub fn members(names: &[String], members: &[Vec<i64>]) -> String {
    let (name, listed) = match names {
        [name] => (name.clone(), words::runs(&members.concat())),
        _ => {
            let tuple = |values: &Vec<i64>| {
                format!("({})", Vec::from_iter(values.iter().map(i64::to_string)).join(", "))
            };
            (format!("({})", names.join(", ")), members.iter().map(tuple).collect())
        }
    };
    format!("{name} = {}", words::abridged(&listed, MOST_LISTED))
}

fn result(model: &ModelAnswer) -> Document {
    let (answer, mut document) = (&model.answer, Document::new());
    document.paragraph(message!("explain-answer", values = in_words(&answer.typed(&answer.values))));
    if let Some(matches) = &model.matches {
        let wanted = choice(match answer.ask.gather {
            _ if matches.len() == 1 => "alone",
            Gather::Min(_) => "min",
            Gather::Max(_) => "max",
            Gather::MinAndMax => "both",
            Gather::Sum => "sum",
            Gather::Product => "product",
            Gather::Count => "count",
            Gather::All | Gather::Each => "all",
        });
        document.line(message!("explain-matches", members = members(&model.names, matches), wanted));
    } else if answer.coverage.kept == 0 {
        document.line(message!("explain-no-match"));
    }
    document
}

fn by_layer(model: &ModelAnswer, values: &ValuesByLayer, with_key: bool) -> Document {
    let name = model.names.join(", ");
    let sorted = match values.window {
        Some((low, high)) => message!("explain-values-between", name = &name, low, high),
        None => message!("explain-values", name = &name),
    };
    let mut document = Document::new();
    document.paragraph(message!("explain-sort-values", sorted, with_key));
    document.table(layers::table(
        &values.layers,
        [message!("explain-column-best-play").text(), name.into()],
        |layer| {
            let winner = player(&model.players[usize::from(layer.outcome != Outcome::Win)]);
            message!("explain-layer-winner", winner, moves = layer.moves)
        },
    ));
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
            document.paragraph(message!("explain-as-above", member = &example.label));
        }
    }
    let others = model.answer.witnesses.len().saturating_sub(model.examples.len());
    if others > 0 && model.examples.iter().any(|example| example.reason.is_some()) {
        document.paragraph(message!("explain-others-alike"));
    }
    document
}

fn lucky_game(example: &Example, players: &[String; 2]) -> Document {
    let turns = example.lucky_game.iter().enumerate().map(|(place, (side, made, position))| -> Message {
        let (mover, wins) = (player(&players[*side as usize]), place + 1 == example.lucky_game.len());
        message!("explain-lucky-move", mover, made = caption(made), position, wins)
    });
    let (member, mut document) = (&example.label, Document::new());
    let start =
        message!("explain-member-starts", member, has_name = !member.is_empty(), position = &example.start);
    document.paragraph(message!("explain-lucky-game", start)).numbered(turns);
    document
}
