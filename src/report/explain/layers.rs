//! Working backwards from the end of the game.

use super::position::{LONGEST_COUNTED, kind, label};
use super::some;
use crate::catalogue::{Argument, Message, count, message, or, parted};
use crate::explain::{Layer, Layers, PileRun, Theory, Totals, ValuedPosition};
use crate::report::{Align, Document, Table, Text, words};
use crate::solve::Outcome;

/// A layer's positions are listed until they take about this many characters.
const WIDEST_LAYER: usize = 48;
/// A sentence names the positions of a layer if they take no more characters than this.
const BRIEF: usize = 32;

pub fn backwards(theory: &Theory, start: Option<&ValuedPosition>) -> Document {
    let mut document = Document::new();
    let Some(layers) = &theory.layers else { return document };
    document.subheading(message!("explain-backwards"));
    if layers.layers.items.is_empty() {
        document.paragraph(message!("explain-no-layers"));
        return document;
    }
    let is_endgame = theory.positions.is_none() && theory.repetition.is_none();
    let in_numbers = (theory.is_one_pile && !is_endgame).then(|| first_steps(layers)).flatten();
    document.paragraph(in_numbers.unwrap_or_else(|| message!("explain-layers").into()));
    let place = message!("explain-column-at", can = theory.totals.is_some()).text();
    let mut table = table(layers, [message!("explain-column-mover").text(), place], |layer| {
        result(layer.outcome, layer.moves)
    });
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
    if is_endgame {
        document.paragraph(message!("explain-only-endgame"));
    }
    if layers.drawn.is_some() {
        document.paragraph(message!("explain-rest-are-draws"));
    }
    if let Some(totals) = &theory.totals {
        document.append(history(totals));
    }
    document
}

fn result(outcome: Outcome, moves: u64) -> Message {
    message!("explain-layer", outcome = kind(outcome), moves)
}

/// The reasoning for the first layers of one pile, with its own numbers.
fn first_steps(layers: &Layers) -> Option<Argument> {
    let brief = |layer: &Layer| {
        let ends = layer.stretches.items.iter().filter_map(|stretch| stretch.last);
        let numbers = match (layer.size, &layer.stretches.items[..]) {
            (..=4, _) => {
                Vec::from_iter(ends.flat_map(|(low, high)| low..=high).map(|total| total.to_string()))
            }
            (_, [only]) => vec![stretch(only)],
            _ => return None,
        };
        (numbers.join(", ").len() < BRIEF).then(|| (layer.outcome, layer.moves, or(numbers)))
    };
    let (first, lost, next) = match &Vec::from_iter(layers.layers.items.iter().map_while(brief))[..] {
        [(Outcome::Win, 1, won), (Outcome::Loss, 1, lost), rest @ ..] => (
            message!("explain-first-layers", won = won.clone(), lost = lost.clone()),
            lost.clone(),
            rest.first().cloned(),
        ),
        [(Outcome::Loss, 1, lost), rest @ ..] => {
            (message!("explain-first-layer-lost", lost = lost.clone()), lost.clone(), rest.first().cloned())
        }
        _ => return None,
    };
    let next =
        next.filter(|next| next.0 == Outcome::Win).map(|(.., won)| message!("explain-next-layer", won));
    Some(parted(" ", [first, message!("explain-whoever-leaves", lost)].into_iter().chain(next)))
}

/// A row for each layer: its label, its meaning and its positions.
pub fn table(layers: &Layers, [what, place]: [Text; 2], meaning: impl Fn(&Layer) -> Message) -> Table {
    let mut table = Table::new([Align::Left]).header([Text::default(), what, place]);
    for layer in layers.layers.items.iter().chain(&layers.drawn) {
        table.row([label(layer.outcome, Some(layer.moves)), meaning(layer).into(), positions(layer)]);
    }
    table
}

fn positions(layer: &Layer) -> Text {
    let (mut listed, mut width) = (Vec::new(), 0);
    for written in layer.stretches.items.iter().map(stretch) {
        width += written.chars().count() + 2;
        if width > WIDEST_LAYER + 2 {
            break;
        }
        listed.push(written);
    }
    match layer.stretches.more || listed.len() < layer.stretches.items.len() {
        true if listed.is_empty() => message!("explain-so-many-positions", all = count(layer.size)).into(),
        true => {
            message!("explain-some-positions", some = some(&listed, true), all = count(layer.size)).into()
        }
        false => some(&listed, false).into(),
    }
}

fn stretch(PileRun { others, last, rest }: &PileRun) -> String {
    let piles = last.map(|(low, high)| match (&others[..], high - low) {
        ([], ..=2) if rest.is_empty() && high < 1_000_000 => {
            Vec::from_iter((low..=high).map(|total| total.to_string())).join(", ")
        }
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
    let always = (!lost.is_empty()).then(|| message!("explain-always-lost-totals", totals = listed(lost)));
    document.paragraph(parted(
        " ",
        [message!("explain-mixed-totals", totals = listed(mixed))].into_iter().chain(always),
    ));
    document
}
