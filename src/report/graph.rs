//! The outcome of `graph`: as a table of positions and their moves, or as a picture.

use super::picture::{self, Picture, Shape};
use super::words::count;
use super::{Align, Document, Output, Report, Table, Text, code, faint, quoted, strong, text};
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
        document.paragraph(self.caption().join(" ")).table(self.table());
        document.paragraph(faint(format!(
            "A star marks {}. {}",
            picture::stress(diagram),
            picture::key_in_words(diagram)
        )));
        if diagram.is_cut() {
            document.paragraph(quoted(picture::HOW_TO_SEE_MORE));
        }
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
            picture.spots[0].badge = "start".into();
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

    fn caption(&self) -> Vec<String> {
        let diagram = &self.diagram;
        let (size, start) = (count(diagram.nodes.len(), "position"), &diagram.nodes[0].shown);
        let sentences = [
            Some(match diagram.nodes.len() {
                _ if diagram.is_cut() => format!("The graph is cut down to the {size} nearest to {start}."),
                1 => format!("No other position can be reached from {start}."),
                _ => format!("All {size} that can be reached from {start}."),
            }),
            self.is_unordered.then(|| "The same piles in another order count as one position.".into()),
            self.has_memory.then(|| "Positions that look alike differ in the moves made so far.".into()),
            diagram.is_scoring.then(|| {
                "Each is marked as if the scores were level, with the lead that the player to move then gets.".into()
            }),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn label(&self, node: &Node) -> String {
        match self.turn_matters && !node.is_over {
            true => {
                format!("{}, {} to move", picture::briefly(node), self.diagram.name(node.position.player()))
            }
            false => picture::briefly(node).into(),
        }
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
        let mut table = Table::new([align, Align::Left]).header(["Position", "", "Moves"]);
        for index in self.order() {
            let node = &diagram.nodes[index];
            let moves = diagram.edges_from(index).iter().map(|edge| {
                let words = format!("{}{} → {}", edge.made.label, points(edge), names[edge.to]);
                if edge.is_best { text![code(words), strong("*")] } else { code(words) }
            });
            let rest = [node.is_over.then(|| faint("over")), node.is_cut.then(|| faint("…"))];
            let moves = Text::join(moves.chain(rest.into_iter().flatten()), ",  ");
            table.row([(&names[index]).into(), picture::coloured(node, mark(node)), moves]);
        }
        table
    }
}

fn mark(node: &Node) -> String {
    match node.lead {
        Some(lead) if lead != 0 => format!("{} {lead:+}", node.mark()),
        _ => node.mark(),
    }
}

fn points(edge: &Edge) -> String {
    if edge.made.score == 0 { String::new() } else { format!(" ({:+})", edge.made.score) }
}
