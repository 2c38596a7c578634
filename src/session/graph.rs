//! `graph`: the positions of a game, each once, and the moves between them.

use std::path::PathBuf;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::picture::{Destination, Diagram, Format, branches};
use super::play::Subject;
use super::{Context, Facts};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::game::{Key, Keys, Periodicity};
use crate::rules::{Fault, Position};
use crate::syntax::tree::File;
use crate::tutor::play::Adviser;

#[derive(Debug)]
pub struct Options {
    pub depth: Option<u8>,
    pub destination: Destination,
}

pub struct Outcome {
    pub diagram: Diagram,
    /// Whether a position is one number and nothing else.
    pub is_one_pile: bool,
    pub is_unordered: bool,
    pub turn_matters: bool,
    /// Whether a position holds more than is shown of it: the moves used, or how many were made.
    pub has_memory: bool,
    pub title: String,
    pub format: Format,
    pub output: Option<PathBuf>,
}

/// How large a graph may be.
struct Size {
    depth: usize,
    nodes: usize,
    edges: usize,
    /// The moves from one position.
    breadth: usize,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self.diagram.json()
    }
}

/// The file is a game.
pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let format = options.destination.format()?;
    let Subject { member, adviser, title, .. } = Subject::of(context, file)?;
    let size = match options.depth {
        None => Size { depth: usize::MAX, nodes: 40, edges: 150, breadth: 20 },
        Some(depth) => Size { depth: depth.into(), nodes: 300, edges: 2000, breadth: 200 },
    };
    let (diagram, layout) =
        (explore(&adviser, &member.start, &size, &context.budget)?, &member.game().layout);
    Ok(Outcome {
        is_one_pile: member.game().is_one_pile(&member.start),
        is_unordered: !layout.ordered && diagram.nodes.iter().any(|node| node.position.piles.len() > 1),
        turn_matters: layout.clock.period % 2 == 0,
        has_memory: layout.uses
            || layout.recent
            || layout.step
            || ![Periodicity::NONE, Periodicity::PARITY].contains(&layout.clock),
        diagram,
        title,
        format,
        output: options.destination.output.clone(),
    })
}

/// Takes the positions nearest first, each with all its moves. On one pile, those that there is no more room
/// for still show their best moves within the picture, so that its pattern does not seem to break off.
fn explore(adviser: &Adviser, start: &Position, size: &Size, budget: &Budget) -> Result<Diagram, Fault> {
    let unscored = |position: &Position| Position { scores: [0, 0], ..position.clone() };
    let mut diagram = Diagram::new(adviser, unscored(start), budget)?;
    let mut keys = Keys::new(adviser.game().layout.clone(), budget);
    let mut met: IndexSet<Key, FxBuildHasher> = [keys.key(start)?].into_iter().collect();
    let mut first_cut = usize::MAX;
    for from in 0.. {
        let Some(node) = diagram.nodes.get(from).filter(|node| node.depth < size.depth) else { break };
        let (depth, branches) = (node.depth + 1, branches(adviser, &node.position, size.breadth, budget)?);
        let ends = branches.moves.iter().map(|made| keys.key(&made.after)).collect::<Result<Vec<_>, _>>()?;
        let new = ends.iter().filter(|&key| !met.contains(key)).count();
        if met.len() + new > size.nodes || diagram.edges.len() + ends.len() > size.edges {
            first_cut = first_cut.min(from);
        }
        if from < first_cut {
            diagram.nodes[from].is_cut = !branches.is_all;
        } else if !adviser.game().is_one_pile(start) {
            break;
        }
        for (made, key) in branches.moves.into_iter().zip(ends) {
            if from >= first_cut && !met.contains(&key) {
                continue;
            }
            let (to, is_new) = met.insert_full(key);
            if is_new {
                diagram.add_node(adviser, unscored(&made.after), depth, budget)?;
            }
            diagram.add_edge(adviser, from, to, made);
        }
    }
    diagram.appraise(adviser, budget)?;
    diagram.edges.retain(|edge| edge.from < first_cut || edge.is_best);
    Ok(diagram)
}
