//! Positions and moves as a picture, in SVG or in DOT.
//!
//! Shape, shade and letter each tell W from L and D, so that a picture prints well in black and white.

mod colour;
mod dot;
mod layout;
mod measure;
mod svg;

use std::path::Path;

use super::{Block, Document, Output, Terminal, Text, draw, faint, loss, table, win};
use crate::catalogue::{Message, message, parted};
use crate::session::picture::{Diagram, Node};
use crate::solve::Outcome;
use colour::Colour;

/// Longer words from a file are cut.
const LONGEST_LABEL: usize = 72;
const LONGEST_SENTENCE: usize = 240;

pub struct Picture {
    title: String,
    caption: String,
    /// What a stressed arrow is.
    stress: Message,
    /// Whether some marks count moves, as `W2` does.
    has_counts: bool,
    shape: Shape,
    pub spots: Vec<Spot>,
    pub arrows: Vec<Arrow>,
}

pub enum Shape {
    /// With two lines to head each level.
    Tree(Vec<[String; 2]>),
    /// The spots stand one under another, in this order.
    Line(Vec<usize>),
    Layers,
}

#[derive(Clone, Default)]
pub struct Spot {
    pub label: String,
    pub mark: String,
    pub outcome: Option<Outcome>,

    pub is_over: bool,
    pub is_cut: bool,
    /// A letter on its corner.
    pub badge: String,
    /// Words after a leaf of a tree.
    pub note: String,
}

pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub is_stressed: bool,
}

/// How the spots of one outcome are drawn.
struct Look {
    fill: Colour,
    edge: Colour,
    ink: Colour,
    is_round: bool,
    is_dashed: bool,
}

const FONT: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

impl Picture {
    pub fn of(
        diagram: &Diagram,
        title: &str,
        caption: Vec<Message>,
        stress: Message,
        shape: Shape,
    ) -> Picture {
        let spots = diagram.nodes.iter().map(|node| Spot {
            label: clipped(briefly(node)),
            mark: if node.is_over { String::new() } else { mark(node) },
            outcome: node.outcome,
            is_over: node.is_over,
            is_cut: node.is_cut,
            ..Spot::default()
        });
        let arrows = diagram.edges.iter().map(|edge| Arrow {
            from: edge.from,
            to: edge.to,
            label: clipped(edge.made.name()),
            is_stressed: edge.is_best,
        });
        let caption: Vec<String> =
            caption.iter().map(|sentence| cut_to(&sentence.plain(), LONGEST_SENTENCE)).collect();
        let (title, caption) = (cut_to(title, LONGEST_SENTENCE), caption.join(" "));
        let has_counts = has_counts(diagram) && !diagram.is_scoring;
        Picture {
            title,
            caption,
            stress,
            has_counts,
            shape,
            spots: spots.collect(),
            arrows: arrows.collect(),
        }
    }

    /// A crowded graph names only the moves that are stressed.
    fn is_labelled(&self, arrow: &Arrow) -> bool {
        let room = match self.shape {
            Shape::Tree(_) => usize::MAX,
            Shape::Line(_) => 70,
            Shape::Layers => 40,
        };
        arrow.is_stressed || self.arrows.len() <= room
    }

    /// A sample of each kind of spot that is in the picture, and what it means.
    fn key(&self) -> Vec<(Spot, Message)> {
        let kinds = [
            (Some(Outcome::Win), message!("picture-win")),
            (Some(Outcome::Loss), message!("picture-loss")),
            (Some(Outcome::Draw), message!("picture-draw")),
            (None, message!("picture-unknown")),
        ];
        let sample = |label: &str| Spot { label: label.into(), ..Spot::default() };
        let mut key: Vec<_> = kinds
            .into_iter()
            .filter(|(outcome, ..)| self.spots.iter().any(|spot| spot.outcome == *outcome))
            .map(|(outcome, meaning)| (Spot { outcome, ..sample(&letters(outcome, None)) }, meaning))
            .collect();
        if let Some(end) = self.spots.iter().find(|spot| spot.is_over) {
            key.push((Spot { outcome: end.outcome, is_over: true, ..sample(" ") }, message!("picture-over")));
        }
        key.extend(self.spots.iter().any(|spot| spot.is_cut).then(|| (sample("…"), message!("picture-cut"))));
        key
    }

    /// What `W2` means, if there is such a mark.
    fn numbers_in_words(&self) -> Option<Message> {
        self.has_counts.then(|| message!("picture-key-count"))
    }
}

impl Spot {
    fn look(&self) -> Look {
        let [fill, edge, ink] = match self.outcome {
            Some(Outcome::Win) => colour::WIN,
            Some(Outcome::Loss) => colour::LOSS,
            Some(Outcome::Draw) => colour::DRAW,
            None => colour::UNKNOWN,
        };
        let (is_round, is_dashed) = (self.outcome == Some(Outcome::Win), self.outcome == Some(Outcome::Draw));
        Look { fill, edge, ink, is_round, is_dashed }
    }

    /// What stands after the label.
    fn tail(&self) -> String {
        format!("{}{}", self.mark, if self.is_cut { " …" } else { "" })
    }
}

/// A position that is one `var` needs no name.
pub fn briefly(node: &Node) -> &str {
    let is_lone = node.position.piles.is_empty() && node.position.vars.len() == 1;
    node.shown.split_once(" = ").filter(|_| is_lone).map_or(&node.shown, |(_, value)| value)
}

pub fn clipped(words: &str) -> String {
    cut_to(words, LONGEST_LABEL)
}

/// Also without the characters that XML forbids.
fn cut_to(words: &str, most: usize) -> String {
    let words = super::harmless(words).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    if words.chars().count() <= most { words } else { words.chars().take(most - 1).chain(['…']).collect() }
}

/// What a stressed move is, unless it is a strategy's.
pub fn stress(diagram: &Diagram) -> Message {
    if diagram.is_scoring { message!("picture-best-move") } else { message!("picture-winning-move") }
}

/// `W2`, `L`, `D` or `?`.
pub fn mark(node: &Node) -> String {
    letters(node.outcome, node.moves_left())
}

fn letters(outcome: Option<Outcome>, moves: Option<u64>) -> String {
    outcome.map_or_else(|| "?".into(), |outcome| table::mark(outcome, moves))
}

fn has_counts(diagram: &Diagram) -> bool {
    diagram.nodes.iter().any(|node| node.moves_left().is_some())
}

pub fn coloured(node: &Node, words: String) -> Text {
    match node.outcome {
        Some(Outcome::Win) => win(words),
        Some(Outcome::Loss) => loss(words),
        Some(Outcome::Draw) => draw(words),
        None => faint(words),
    }
}

/// What stands under the text form: its key, after any sentence of its own, and how to see more.
pub fn footer(diagram: &Diagram, own: Option<Message>) -> Document {
    let has = |outcome| diagram.nodes.iter().any(|node| node.outcome == outcome);
    let sentences = [
        own,
        Some(message!("picture-key")),
        has_counts(diagram).then(|| message!("picture-key-count")),
        has(Some(Outcome::Draw)).then(|| message!("picture-key-draw")),
        has(None).then(|| message!("picture-key-unknown")),
    ];
    let mut document = Document::new();
    document.paragraph(faint(parted(" ", sentences.into_iter().flatten()).text().plain()));
    if diagram.is_cut() {
        document.paragraph(message!("picture-see-more"));
    }
    document
}

pub fn verbatim(contents: String) -> Document {
    Document { blocks: vec![Block::Verbatim(contents)] }
}

pub fn file(path: &Path, contents: &Document) -> Output {
    Output { path: path.into(), contents: Terminal::PLAIN.draw(contents).into_bytes() }
}
