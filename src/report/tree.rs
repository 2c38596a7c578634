//! The outcome of `tree`: in words and lines, or as a picture.

use super::picture::{self, Picture, Shape};
use super::words::{count, ordinal};
use super::{Document, Output, Report, Text, code, faint, quoted, strong, text};
use crate::rules::Player;
use crate::session::picture::{Diagram, Edge, Format, Node};
use crate::session::tree::{Kind, Outcome, Tree};
use crate::solve;

impl Report for Outcome {
    fn document(&self) -> Document {
        if self.output.is_some() { Document::new() } else { self.contents() }
    }

    fn files(&self) -> Vec<Output> {
        self.output.iter().map(|path| picture::file(path, &self.contents())).collect()
    }
}

impl Outcome {
    fn contents(&self) -> Document {
        let (mut document, tree) = (Document::new(), &self.tree);
        let picture = || picture(tree, &self.title);
        match self.format {
            Format::Svg => return picture::verbatim(picture().svg()),
            Format::Dot => return picture::verbatim(picture().dot()),
            Format::Text if self.title.is_empty() => &mut document,
            Format::Text => document.heading(&self.title),
        };
        document.paragraph(caption(tree).join(" ")).preformatted(lines(tree));
        document.paragraph(faint(picture::key_in_words(&tree.diagram)));
        if tree.diagram.is_cut() {
            document.paragraph(quoted(picture::HOW_TO_SEE_MORE));
        }
        document
    }
}

/// An empty title is left out.
pub fn svg(tree: &Tree, title: &str) -> String {
    picture(tree, title).svg()
}

fn picture(tree: &Tree, title: &str) -> Picture {
    let diagram = &tree.diagram;
    let stress =
        if matches!(tree.kind, Kind::Strategy(_)) { "the strategy's move" } else { picture::stress(diagram) };
    let mut picture = Picture::of(diagram, title, caption(tree), stress, Shape::Tree(columns(diagram)));
    for (index, (spot, node)) in picture.spots.iter_mut().zip(&diagram.nodes).enumerate() {
        (spot.note, spot.badge) = (note(tree, index), badge(tree, index));
        if diagram.is_scoring {
            spot.mark = scores(node);
        }
    }
    picture
}

fn caption(tree: &Tree) -> Vec<String> {
    let (diagram, start) = (&tree.diagram, &tree.diagram.nodes[0]);
    let mut sentences = vec![match tree.kind {
        _ if start.is_over => "The game is over at the start.".to_owned(),
        Kind::Whole => "Every move of both players.".to_owned(),
        Kind::Unsolved => "No winner is known, so this shows every move of both players.".to_owned(),
        Kind::Strategy(player) => {
            let (name, other) = (diagram.name(player), diagram.name(player.other()));
            let result = match (start.winner(), start.moves, start.lead) {
                (None, ..) => "holds the draw".to_owned(),
                (_, Some(moves), _) => format!("wins in {}", count(moves, "move")),
                (_, _, Some(lead)) => format!("wins by {}", lead.abs()),
                _ => "wins".to_owned(),
            };
            format!("How {name} {result}, whatever {other} does.")
        }
    }];
    if diagram.is_scoring {
        let [first, second] = &diagram.players;
        sentences.push(format!("The scores are {first} : {second}."));
    }
    if !tree.repeats.is_empty() {
        sentences.push("A position that comes up again is followed only once.".into());
    }
    if diagram.is_cut() {
        let depth = diagram.nodes.last().map_or(0, |node| node.depth);
        let is_thinned = diagram.edges.iter().any(|edge| diagram.nodes[edge.from].is_cut);
        let goes_on = diagram.nodes.iter().any(|node| node.is_cut && node.depth == depth);
        sentences.extend(goes_on.then(|| format!("The tree is cut after {}.", count(depth, "move"))));
        sentences.extend(is_thinned.then(|| "Where there are too many moves, only some are shown.".into()));
    }
    sentences
}

/// For each level, who moves into it, and which of their moves that is.
fn columns(diagram: &Diagram) -> Vec<[String; 2]> {
    let (first, depth) =
        (diagram.nodes[0].position.player(), diagram.nodes.last().map_or(0, |node| node.depth));
    let column = |ply: u64| {
        let player: Player = if ply.is_multiple_of(2) { first } else { first.other() };
        [diagram.name(player).to_owned(), format!("{} move", ordinal(ply / 2 + 1))]
    };
    [[String::new(), "start".to_owned()]].into_iter().chain((0..depth as u64).map(column)).collect()
}

fn scores(node: &Node) -> String {
    let [first, second] = node.position.scores;
    if node.is_over { format!("{first} : {second}") } else { format!("{first} : {second}  {}", node.mark()) }
}

/// `A`, `B`, …, `A2`: the name of a node that others refer to.
fn badge(tree: &Tree, index: usize) -> String {
    let mut named: Vec<usize> = tree.repeats.iter().map(|&(_, first)| first).collect();
    named.sort_unstable();
    named.dedup();
    // Not D, L or W, which mark outcomes.
    const LETTERS: &[u8] = b"ABCEFGHJKMNPQRSTUVXYZ";
    let Ok(place) = named.binary_search(&index) else { return String::new() };
    let (letter, round) = (char::from(LETTERS[place % LETTERS.len()]), place / LETTERS.len());
    if round == 0 { letter.into() } else { format!("{letter}{}", round + 1) }
}

/// What stands after a leaf.
fn note(tree: &Tree, index: usize) -> String {
    let node = &tree.diagram.nodes[index];
    match (tree.repeats.iter().find(|(repeat, _)| *repeat == index), node.winner()) {
        (Some(&(_, first)), _) => format!("as at {}", badge(tree, first)),
        _ if !node.is_over => String::new(),
        (_, Some(winner)) => format!("{} wins", tree.diagram.name(winner)),
        _ if node.outcome == Some(solve::Outcome::Draw) => "a draw".into(),
        _ => String::new(),
    }
}

fn lines(tree: &Tree) -> Vec<Text> {
    let (diagram, mut lines) = (&tree.diagram, Vec::new());
    // Each with the rules that stand before its own line, and before those of its children.
    let mut waiting: Vec<(Option<&Edge>, String, String)> = vec![Default::default()];
    while let Some((edge, before, below)) = waiting.pop() {
        let index = edge.map_or(0, |edge| edge.to);
        let mover = edge.map(|edge| {
            let name = diagram.name(diagram.nodes[edge.from].position.player());
            text![if edge.is_best { strong(name) } else { name.into() }, " ", code(&edge.described), " → "]
        });
        lines.push(text![faint(before), mover.unwrap_or_default(), line(tree, index)]);
        for (place, edge) in diagram.edges_from(index).iter().rev().enumerate() {
            let (fork, rule) = if place == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            waiting.push((Some(edge), format!("{below}{fork}"), format!("{below}{rule}")));
        }
    }
    lines
}

fn line(tree: &Tree, index: usize) -> Text {
    let (node, badge, note) = (&tree.diagram.nodes[index], badge(tree, index), note(tree, index));
    let [first, second] = node.position.scores;
    let parts = [
        Some(node.shown.clone().into()),
        tree.diagram.is_scoring.then(|| format!("{first} : {second}").into()),
        (!node.is_over).then(|| picture::coloured(node, node.mark())),
        (!badge.is_empty()).then(|| strong(format!("({badge})"))),
        (!note.is_empty()).then(|| if node.is_over { strong(note) } else { faint(note) }),
        node.is_cut.then(|| faint("…")),
    ];
    Text::join(parts.into_iter().flatten(), "  ")
}
