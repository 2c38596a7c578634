//! The outcome of `graph`: as a table of positions and their moves, or as a picture.

use super::picture::{self, Picture, Shape};
use super::{Align, Document, Output, Report, Table, Text, code, faint, strong, text};
use crate::catalogue::{Message, count, message, parted, player};
use crate::session::graph::Outcome;
use crate::session::picture::{Edge, Format, Node};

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
        let (mut document, diagram) = (Document::new(), &self.diagram);
        match self.format {
            Format::Svg => return picture::verbatim(self.picture().svg()),
            Format::Dot => return picture::verbatim(self.picture().dot()),
            Format::Text if self.title.is_empty() => &mut document,
            Format::Text => document.heading(&self.title),
        };
        document.paragraph(parted(" ", self.caption())).table(self.table());
        document.append(picture::footer(diagram, Some(picture::stress(diagram).entry("star"))));
        document
    }

    fn picture(&self) -> Picture {
        let diagram = &self.diagram;
        let shape = if self.is_one_pile { Shape::Line(self.order()) } else { Shape::Layers };
        let mut picture = Picture::of(diagram, &self.title, self.caption(), picture::stress(diagram), shape);
        for (spot, node) in picture.spots.iter_mut().zip(&diagram.nodes) {
            (spot.label, spot.mark) = (picture::clipped(&self.label(node)), mark(node));
        }
        for (arrow, edge) in picture.arrows.iter_mut().zip(&diagram.edges).filter(|_| diagram.is_scoring) {
            arrow.label += &points(edge);
        }
        if self.order()[0] != 0 {
            picture.spots[0].badge = message!("picture-start").plain();
        }
        picture
    }

    /// One pile goes by size, away from the start. Other positions stay nearest first.
    fn order(&self) -> Vec<usize> {
        let nodes = &self.diagram.nodes;
        let mut order: Vec<usize> = (0..nodes.len()).collect();
        if self.is_one_pile {
            order.sort_by_key(|&index| &nodes[index].position.piles);
            if order[order.len().div_ceil(2)..].contains(&0) {
                order.reverse();
            }
        }
        order
    }

    fn caption(&self) -> Vec<Message> {
        let diagram = &self.diagram;
        let (positions, start) = (count(diagram.nodes.len()), &diagram.nodes[0].shown);
        let sentences = [
            Some(match diagram.nodes.len() {
                _ if diagram.is_cut() => message!("picture-graph-cut", positions, start),
                1 => message!("picture-graph-lone", start),
                _ => message!("picture-graph-whole", positions, start),
            }),
            self.is_unordered.then(|| message!("picture-graph-unordered")),
            self.has_memory.then(|| message!("picture-graph-memory")),
            diagram.is_scoring.then(|| message!("picture-graph-scores")),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn label(&self, node: &Node) -> String {
        let position = picture::briefly(node);
        if !self.turn_matters || node.is_over {
            return position.into();
        }
        message!("picture-to-move", position, player = player(self.diagram.name(node.position.player())))
            .plain()
    }

    /// Positions that look alike are told apart by a number.
    fn names(&self) -> Vec<String> {
        let labels: Vec<String> = self.diagram.nodes.iter().map(|node| self.label(node)).collect();
        let name = |(index, label): (usize, &String)| match labels[..index]
            .iter()
            .filter(|each| *each == label)
            .count()
        {
            0 => label.clone(),
            earlier => format!("{label} #{}", earlier + 1),
        };
        labels.iter().enumerate().map(name).collect()
    }

    fn table(&self) -> Table {
        let (diagram, names) = (&self.diagram, self.names());
        let align = if self.is_one_pile { Align::Right } else { Align::Left };
        let headings =
            [message!("picture-position").text(), Text::default(), message!("picture-moves").text()];
        let mut table = Table::new([align, Align::Left]).header(headings);
        for index in self.order() {
            let node = &diagram.nodes[index];
            let moves = diagram.edges_from(index).iter().map(|edge| {
                let words = format!("{}{} → {}", edge.made.name(), points(edge), names[edge.to]);
                if edge.is_best { text![code(words), strong("*")] } else { code(words) }
            });
            let rest = [
                node.is_over.then(|| faint(message!("table-over").plain())),
                node.is_cut.then(|| faint("…")),
            ];
            let moves = Text::join(moves.chain(rest.into_iter().flatten()), ",  ");
            table.row([(&names[index]).into(), picture::coloured(node, mark(node)), moves]);
        }
        table
    }
}

fn mark(node: &Node) -> String {
    match node.lead {
        Some(lead) if lead != 0 => format!("{} {lead:+}", picture::mark(node)),
        _ => picture::mark(node),
    }
}

fn points(edge: &Edge) -> String {
    if edge.made.score == 0 { String::new() } else { format!(" ({:+})", edge.made.score) }
}
