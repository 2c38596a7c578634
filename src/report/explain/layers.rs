//! Working backwards from the end of the game.

use super::position::{LONGEST_COUNTED, label};
use super::some;
use crate::explain::{Layer, Layers, Spot, Stretch, Theory, Totals};
use crate::report::{Align, Document, Table, Text, text, words};
use crate::solve::Outcome;

/// A layer's positions are listed until they take about this many characters.
const WIDEST_LAYER: usize = 48;
/// A sentence names the positions of a layer if they take no more characters than this.
const BRIEF: usize = 32;

pub fn backwards(theory: &Theory, start: Option<&Spot>) -> Document {
    let mut document = Document::new();
    let Some(layers) = &theory.layers else { return document };
    document.subheading("Work backwards");
    if layers.layers.items.is_empty() {
        document.paragraph("In no position can a player force a win, so there is nothing to work back from.");
        return document;
    }
    let is_glimpse = theory.positions.is_none() && theory.repetition.is_none();
    let in_numbers = (theory.is_one_pile && !is_glimpse).then(|| first_steps(layers)).flatten();
    document.paragraph(in_numbers.unwrap_or_else(|| {
        "A position is winning (W) if some move wins at once or leaves a losing position. It is losing (L) if every \
         move loses at once or leaves a winning position. So start next to the end, and go back layer by layer:"
            .to_owned()
    }));
    let place = if theory.totals.is_some() { "can be at" } else { "at" };
    let mut table = table(layers, ["the player to move", place], |layer| result(layer.outcome, layer.moves));
    if layers.layers.more {
        let deepest = layers.layers.items.last().map(|layer| layer.moves);
        let last = start.and_then(|start| {
            let moves =
                start.value.moves().filter(|&moves| Some(moves) > deepest && moves <= LONGEST_COUNTED)?;
            let outcome = start.value.outcome;
            Some(vec![label(outcome, Some(moves)), result(outcome, moves).into(), Text::from(&start.shown)])
        });
        let at = layers.layers.items.len();
        table.rows.splice(at..at, [vec!["…".into()]].into_iter().chain(last));
    }
    document.table(table);
    if is_glimpse {
        document.paragraph(
            "The game is too large to list: these are only some positions near the end of the best play.",
        );
    }
    if layers.drawn.is_some() {
        document.paragraph(
            "The positions that no layer takes in are draws (D): there, neither player can force a win.",
        );
    }
    if let Some(totals) = &theory.totals {
        document.append(history(totals));
    }
    document
}

fn result(outcome: Outcome, moves: u64) -> String {
    match outcome {
        Outcome::Win => format!("wins in {moves}"),
        Outcome::Loss => format!("loses in {moves}"),
        Outcome::Draw => "draws".to_owned(),
    }
}

/// The reasoning for the first layers of one pile, with its own numbers.
fn first_steps(layers: &Layers) -> Option<String> {
    let totals = |layer: &Layer| {
        let ends = layer.stretches.items.iter().filter_map(|stretch| stretch.last);
        match layer.size {
            ..=4 => words::or(ends.flat_map(|(low, high)| low..=high)),
            _ => positions(layer),
        }
    };
    let is_brief = |layer: &&Layer| {
        (layer.size <= 4 || layer.stretches.items.len() == 1) && totals(layer).len() <= BRIEF
    };
    let kinds = layers
        .layers
        .items
        .iter()
        .take_while(is_brief)
        .map(|layer| (layer.outcome, layer.moves, totals(layer)));
    let (first, then) = match &kinds.collect::<Vec<_>>()[..] {
        [(Outcome::Win, 1, won), (Outcome::Loss, 1, lost), rest @ ..] => (
            format!(
                "From {won} you can win at once. From {lost} you cannot, and every move lets the other player do so"
            ),
            (lost.clone(), rest.first().cloned()),
        ),
        [(Outcome::Loss, 1, lost), rest @ ..] => {
            (format!("From {lost} every move loses at once"), (lost.clone(), rest.first().cloned()))
        }
        _ => return None,
    };
    let (lost, next) = then;
    let next = match next {
        Some((Outcome::Win, _, won)) => format!(" You can do that from {won}. Go on in the same way:"),
        _ => String::new(),
    };
    Some(format!("{first}. So whoever leaves {lost} wins.{next}"))
}

/// A row for each layer: its label, its meaning and its positions.
pub fn table(layers: &Layers, [what, place]: [&str; 2], meaning: impl Fn(&Layer) -> String) -> Table {
    let mut table = Table::new([Align::Left]).header(["", what, place]);
    for layer in layers.layers.items.iter().chain(&layers.drawn) {
        table.row([label(layer.outcome, Some(layer.moves)), meaning(layer).into(), positions(layer).into()]);
    }
    table
}

fn positions(layer: &Layer) -> String {
    let (mut listed, mut width) = (Vec::new(), 0);
    for written in layer.stretches.items.iter().map(stretch) {
        width += written.chars().count() + 2;
        if width > WIDEST_LAYER + 2 {
            break;
        }
        listed.push(written);
    }
    match layer.stretches.more || listed.len() < layer.stretches.items.len() {
        true if listed.is_empty() => words::count(layer.size, "position"),
        true => format!("{} ({} in all)", some(&listed, true), words::grouped(layer.size)),
        false => some(&listed, false),
    }
}

fn stretch(Stretch { others, last, rest }: &Stretch) -> String {
    let piles = last.map(|(low, high)| match (&others[..], high - low) {
        ([], ..=2) if rest.is_empty() && high < 1_000_000 => words::commas(low..=high),
        _ => {
            let last = if low == high { low.to_string() } else { format!("{low}..{high}") };
            if others.is_empty() { last } else { format!("({}, {last})", words::abridged(others, 8)) }
        }
    });
    match piles {
        Some(piles) if !rest.is_empty() => format!("{piles} ({rest})"),
        piles => piles.unwrap_or_else(|| format!("({rest})")),
    }
}

fn history(Totals { lost, mixed }: &Totals) -> Document {
    let listed = |totals: &[i64]| words::abridged(&words::runs(totals), 12);
    let mut document = Document::new();
    document.paragraph(text![
        "A total can be in several layers, because it also matters what has been played. ",
        format!("At {} the player to move loses after some moves, but not after others.", listed(mixed)),
        if lost.is_empty() {
            String::new()
        } else {
            format!(" At {} that player always loses.", listed(lost))
        },
    ]);
    document
}
