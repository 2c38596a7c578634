//! The outcome of `tree`: in words and lines, or as a picture.

use super::picture::{self, Picture, Shape};
use super::{Document, Output, Report, Text, code, faint, strong, text};
use crate::catalogue::{Argument, Message, count, message, parted, player};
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
        document.paragraph(parted(" ", caption(tree))).preformatted(lines(tree));
        document.append(picture::footer(&tree.diagram, None));
        document
    }
}

/// An empty title is left out.
pub fn svg(tree: &Tree, title: &str) -> String {
    picture(tree, title).svg()
}

fn picture(tree: &Tree, title: &str) -> Picture {
    let diagram = &tree.diagram;
    let stress = if matches!(tree.kind, Kind::Strategy(_)) {
        message!("picture-strategy-move")
    } else {
        picture::stress(diagram)
    };
    let mut picture = Picture::of(diagram, title, caption(tree), stress, Shape::Tree(columns(diagram)));
    for (index, (spot, node)) in picture.spots.iter_mut().zip(&diagram.nodes).enumerate() {
        (spot.note, spot.badge) = (note(tree, index), badge(tree, index));
        if diagram.is_scoring {
            spot.mark = scores(node);
        }
    }
    picture
}

fn named(diagram: &Diagram, one: Player) -> Argument {
    player(diagram.name(one))
}

fn caption(tree: &Tree) -> Vec<Message> {
    let (diagram, start) = (&tree.diagram, &tree.diagram.nodes[0]);
    let mut sentences = vec![match tree.kind {
        _ if start.is_over => message!("picture-tree-over"),
        Kind::Whole => message!("picture-tree-whole"),
        Kind::Unsolved => message!("picture-tree-unsolved"),
        Kind::Strategy(side) => {
            let (player, other) = (named(diagram, side), named(diagram, side.other()));
            match (start.winner(), start.moves, start.lead) {
                (None, ..) => message!("picture-tree-draws", player, other),
                (_, Some(moves), _) => message!("picture-tree-wins-in", player, other, moves = count(moves)),
                (_, _, Some(lead)) => message!("picture-tree-wins-by", player, other, points = lead.abs()),
                _ => message!("picture-tree-wins", player, other),
            }
        }
    }];
    if diagram.is_scoring {
        let (first, second) = (named(diagram, Player::First), named(diagram, Player::Second));
        sentences.push(message!("picture-tree-scores", first, second));
    }
    if !tree.repeats.is_empty() {
        sentences.push(message!("picture-tree-repeats"));
    }
    let depth = diagram.nodes.last().map_or(0, |node| node.depth);
    if diagram.nodes.iter().any(|node| node.is_cut && node.depth == depth) {
        sentences.push(message!("picture-tree-cut", moves = depth));
    }
    if diagram.edges.iter().any(|edge| diagram.nodes[edge.from].is_cut) {
        sentences.push(message!("picture-tree-thinned"));
    }
    sentences
}

/// For each level, who moves into it, and which of their moves that is.
fn columns(diagram: &Diagram) -> Vec<[String; 2]> {
    let (first, depth) =
        (diagram.nodes[0].position.player(), diagram.nodes.last().map_or(0, |node| node.depth));
    let column = |ply: usize| {
        let mover = if ply.is_multiple_of(2) { first } else { first.other() };
        [named(diagram, mover).text().plain(), message!("picture-nth-move", place = ply / 2 + 1).plain()]
    };
    [[String::new(), message!("picture-start").plain()]].into_iter().chain((0..depth).map(column)).collect()
}

fn scores(node: &Node) -> String {
    let [first, second] = node.position.scores;
    if node.is_over {
        format!("{first} : {second}")
    } else {
        format!("{first} : {second}  {}", picture::mark(node))
    }
}

/// `A`, `B`, …, `A2`: the name of a node that others refer to.
fn badge(tree: &Tree, index: usize) -> String {
    let mut named: Vec<usize> = tree.repeats.iter().map(|&(_, first)| first).collect();
    named.sort_unstable();
    named.dedup();
    let Ok(place) = named.binary_search(&index) else { return String::new() };
    let letters: Vec<char> = message!("picture-badges").plain().chars().collect();
    let (letter, round) = (letters[place % letters.len()], place / letters.len());
    if round == 0 { letter.into() } else { format!("{letter}{}", round + 1) }
}

/// What stands after a leaf.
fn note(tree: &Tree, index: usize) -> String {
    let node = &tree.diagram.nodes[index];
    match (tree.repeats.iter().find(|(repeat, _)| *repeat == index), node.winner()) {
        (Some(&(_, first)), _) => message!("picture-as-at", badge = badge(tree, first)).plain(),
        // Where no move has been made, it cannot be told who brought the game to this end.
        _ if !node.is_over || node.position.played == 0 => String::new(),
        (_, Some(winner)) => message!("picture-leaf-wins", winner = named(&tree.diagram, winner)).plain(),
        _ if node.outcome == Some(solve::Outcome::Draw) => message!("picture-draw").plain(),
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
            let name = named(diagram, diagram.nodes[edge.from].position.player()).text().plain();
            text![
                if edge.is_best { strong(name) } else { name.into() },
                " ",
                code(edge.caption.plain()),
                " → "
            ]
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
        (!node.is_over).then(|| picture::coloured(node, picture::mark(node))),
        (!badge.is_empty()).then(|| strong(format!("({badge})"))),
        (!note.is_empty()).then(|| if node.is_over { strong(note) } else { faint(note) }),
        node.is_cut.then(|| faint("…")),
    ];
    Text::join(parts.into_iter().flatten(), "  ")
}
