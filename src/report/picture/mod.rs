//! Positions and moves as a picture, in SVG or in DOT.
//!
//! Shape, shade and letter each tell W from L and D, so that a picture prints well in black and white.

mod dot;
mod layout;
mod measure;
mod svg;

use std::path::Path;

use super::{Block, Document, Output, Terminal, Text, draw, faint, loss, win};
use crate::session::picture::{Diagram, Node};
use crate::solve::Outcome;

/// Longer words from a file are cut.
const LONGEST_LABEL: usize = 72;
const LONGEST_SENTENCE: usize = 240;

pub struct Picture {
    title: String,
    caption: String,
    /// What a stressed arrow is.
    stress: &'static str,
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
    fill: &'static str,
    edge: &'static str,
    ink: &'static str,
    is_round: bool,
    is_dashed: bool,
}

const INK: &str = "#1f2430";
const FAINT: &str = "#626b7a";
const THIN_LINE: &str = "#98a1b0";
const FONT: &str = "Helvetica, Arial, 'Liberation Sans', sans-serif";

impl Picture {
    pub fn of(
        diagram: &Diagram,
        title: &str,
        caption: Vec<String>,
        stress: &'static str,
        shape: Shape,
    ) -> Picture {
        let spots = diagram.nodes.iter().map(|node| Spot {
            label: clipped(briefly(node)),
            mark: if node.is_over { String::new() } else { node.mark() },
            outcome: node.outcome,
            is_over: node.is_over,
            is_cut: node.is_cut,
            ..Spot::default()
        });
        let arrows = diagram.edges.iter().map(|edge| Arrow {
            from: edge.from,
            to: edge.to,
            label: clipped(&edge.made.label),
            is_stressed: edge.is_best,
        });
        let caption: Vec<String> =
            caption.iter().map(|sentence| cut_to(sentence, LONGEST_SENTENCE)).collect();
        let (title, caption) = (cut_to(title, LONGEST_SENTENCE), caption.join(" "));
        Picture { title, caption, stress, shape, spots: spots.collect(), arrows: arrows.collect() }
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
    fn key(&self) -> Vec<(Spot, &'static str)> {
        let kinds = [
            (Some(Outcome::Win), "W", "the player to move wins"),
            (Some(Outcome::Loss), "L", "the player to move loses"),
            (Some(Outcome::Draw), "D", "a draw"),
            (None, "?", "not known"),
        ];
        let sample = |label: &str| Spot { label: label.into(), ..Spot::default() };
        let mut key: Vec<_> = kinds
            .into_iter()
            .filter(|(outcome, ..)| self.spots.iter().any(|spot| spot.outcome == *outcome))
            .map(|(outcome, letter, meaning)| (Spot { outcome, ..sample(letter) }, meaning))
            .collect();
        if let Some(end) = self.spots.iter().find(|spot| spot.is_over) {
            key.push((Spot { outcome: end.outcome, is_over: true, ..sample(" ") }, "game over"));
        }
        key.extend(self.spots.iter().any(|spot| spot.is_cut).then(|| (sample("…"), "moves left out")));
        key
    }

    /// What `W2` means, if there is such a mark.
    fn numbers_in_words(&self) -> Option<&'static str> {
        let is_counted = |spot: &Spot| {
            spot.mark.strip_prefix(['W', 'L']).is_some_and(|rest| rest.starts_with(char::is_numeric))
        };
        self.spots.iter().any(is_counted).then_some(COUNT_IN_WORDS)
    }
}

pub const HOW_TO_SEE_MORE: &str =
    "To see more, add `--depth` and a number of moves, or start further on with `--at` or `--after`.";
const COUNT_IN_WORDS: &str = "The number counts the winner's moves.";

impl Spot {
    fn look(&self) -> Look {
        let (fill, edge, ink) = match self.outcome {
            Some(Outcome::Win) => ("#eef8f0", "#2c7d4c", "#124d2b"),
            Some(Outcome::Loss) => ("#a8322a", "#a8322a", "#ffffff"),
            Some(Outcome::Draw) => ("#fdf1cf", "#855b00", "#5c3f00"),
            None => ("#ffffff", THIN_LINE, INK),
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
pub fn stress(diagram: &Diagram) -> &'static str {
    if diagram.is_scoring { "a best move" } else { "a winning move" }
}

pub fn coloured(node: &Node, words: String) -> Text {
    match node.outcome {
        Some(Outcome::Win) => win(words),
        Some(Outcome::Loss) => loss(words),
        Some(Outcome::Draw) => draw(words),
        None => faint(words),
    }
}

/// The key of the text form.
pub fn key_in_words(diagram: &Diagram) -> String {
    let has = |outcome| diagram.nodes.iter().any(|node| node.outcome == outcome);
    let sentences = [
        Some("The player to move wins from W and loses from L."),
        diagram.nodes.iter().any(|node| !node.is_over && node.moves.is_some()).then_some(COUNT_IN_WORDS),
        has(Some(Outcome::Draw)).then_some("D is a draw."),
        has(None).then_some("? is not known."),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn verbatim(contents: String) -> Document {
    Document { blocks: vec![Block::Verbatim(contents)] }
}

pub fn file(path: &Path, contents: &Document) -> Output {
    Output { path: path.into(), contents: Terminal::PLAIN.draw(contents).into_bytes() }
}
