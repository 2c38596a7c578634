//! A tree or a graph, and the moves from its first position.

use super::{Html, class};
use crate::report::{Block, Document, picture};
use crate::session::picture::{Diagram, Edge};

for_the_page! {
    pub struct Picture {
        svg: Html,
        options: Vec<Branch>,
        has_more_options: bool,
    }

    pub struct Branch {
        label: String,
        position: String,
        result: String,
        style: String,
        worth: Worth,
    }

    #[serde(rename_all = "lowercase")]
    pub enum Worth {
        /// No move wins sooner, or scores more.
        Best,
        Slower,
        Other,
    }
}

impl Picture {
    /// The document is what `--format svg` prints.
    pub fn of(diagram: &Diagram, document: Document) -> Picture {
        let edges = diagram.edges_from(0);
        let length = |edge: &Edge| {
            let node = &diagram.nodes[edge.to];
            node.moves.filter(|_| !diagram.is_scoring).map(|moves| (moves, !node.is_over))
        };
        let quickest = edges.iter().filter(|edge| edge.is_best).map(length).min();
        let options = edges.iter().map(|edge| {
            let node = &diagram.nodes[edge.to];
            let result = picture::coloured(node, picture::mark(node));
            Branch {
                label: edge.caption.plain(),
                position: node.shown.clone(),
                style: result.0.first().map(|run| class(run.style)).unwrap_or_default(),
                result: result.plain(),
                worth: match edge.is_best {
                    true if Some(length(edge)) == quickest => Worth::Best,
                    true => Worth::Slower,
                    false => Worth::Other,
                },
            }
        });
        let svg = document.blocks.into_iter().find_map(|block| match block {
            Block::Verbatim(markup) => Some(markup),
            _ => None,
        });
        Picture {
            svg: svg.unwrap_or_default(),
            options: options.collect(),
            has_more_options: diagram.nodes[0].is_cut,
        }
    }
}
