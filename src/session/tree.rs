//! `tree`: the strategy tree or the game tree.

use std::path::PathBuf;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::picture::{Destination, Diagram, DiagramJson, Format, branches};
use super::play::Subject;
use super::{Context, Facts};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::game::{Keys, Sample};
use crate::judge::Member;
use crate::rules::{Fault, Player, Position};
use crate::syntax::tree::File;
use crate::tutor::play::{Adviser, Prospect};

#[derive(Debug)]
pub struct Options {
    pub whole: bool,
    pub depth: Option<u8>,
    pub destination: Destination,
}

pub struct Outcome {
    pub tree: Tree,
    pub title: String,
    pub format: Format,
    pub output: Option<PathBuf>,
}

pub struct Tree {
    pub diagram: Diagram,
    pub kind: Kind,
    /// Each node that is not gone into, with the node of the same position that is.
    pub repeats: Vec<(usize, usize)>,
    /// Whether it is cut for its breadth, so that more depth would show no more.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One best move of this player's against every move of the other's.
    Strategy(Player),
    Whole,
    /// The whole tree, because no winner is known.
    Unsolved,
}

/// How large a tree may be.
#[derive(Clone, Copy)]
struct Size {
    depth: usize,
    leaves: usize,
    /// The moves from one position.
    breadth: usize,
}

impl Size {
    const PAGE: Size = Size { depth: 12, leaves: 40, breadth: 40 };

    fn to_depth(depth: u8) -> Size {
        Size { depth: depth.into(), leaves: 1000, breadth: 200 }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    diagram: DiagramJson<'a>,
    strategy_for: Option<i64>,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let Tree { diagram, kind, repeats, .. } = &self.tree;
        let mut json = diagram.json();
        for &(repeat, first) in repeats {
            json.nodes[repeat].same_as = Some(first);
        }
        for (shown, node) in json.nodes.iter_mut().zip(&diagram.nodes) {
            shown.scores = diagram.is_scoring.then_some(node.position.scores);
        }
        let strategy_for = if let Kind::Strategy(player) = kind { Some(player.number()) } else { None };
        Json { diagram: json, strategy_for }
    }
}

/// The file is a game.
pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let format = options.destination.format()?;
    let Subject { member, adviser, title, .. } = Subject::of(context, file)?;
    let tree = Tree::new(&adviser, &member.start, options.whole, options.depth, &context.budget)?;
    Ok(Outcome { tree, title, format, output: options.destination.output.clone() })
}

impl Tree {
    /// The winner's strategy, cut down to fit a page.
    pub fn strategy(member: &Member, budget: &Budget) -> Fallible<Tree> {
        member.solver.value(&member.start, budget)?;
        Ok(Tree::new(&Adviser::new(&member.solver, true), &member.start, false, None, budget)?)
    }

    fn new(
        adviser: &Adviser,
        start: &Position,
        whole: bool,
        depth: Option<u8>,
        budget: &Budget,
    ) -> Result<Tree, Fault> {
        let kind = match adviser.prospect(start, budget)? {
            _ if whole => Kind::Whole,
            Prospect::Known { winner, .. } => Kind::Strategy(winner.unwrap_or(start.player())),
            Prospect::Unknown { .. } => Kind::Unsolved,
        };
        let size = depth.map_or(Size::PAGE, Size::to_depth);
        let mut tree = Tree::grow(adviser, start, kind, size, false, budget)?;
        if matches!(kind, Kind::Strategy(_)) && (tree.is_full || (depth.is_none() && tree.diagram.is_cut())) {
            tree = Tree::grow(adviser, start, kind, size, true, budget)?;
        }
        tree.diagram.appraise(adviser, budget)?;
        if let Kind::Strategy(player) = kind {
            let Diagram { nodes, edges, .. } = &mut tree.diagram;
            edges.iter_mut().for_each(|edge| edge.is_best = nodes[edge.from].position.player() == player);
        }
        Ok(tree)
    }

    /// Adds whole levels while they fit. With `merges`, a position is gone into only once.
    fn grow(
        adviser: &Adviser,
        start: &Position,
        kind: Kind,
        size: Size,
        merges: bool,
        budget: &Budget,
    ) -> Result<Tree, Fault> {
        let mut diagram = Diagram::new(adviser, start.clone(), budget)?;
        let mut keys = Keys::new(adviser.game().layout.with_turn(), budget);
        let (mut entered, mut repeats) = (FxHashMap::default(), Vec::new());
        let (mut level, mut leaves) = (0..1, 1);
        for depth in 1..=size.depth + 1 {
            let mut growth: Vec<(usize, Sample)> = Vec::new();
            for index in level.clone().filter(|&index| !diagram.nodes[index].is_over) {
                let position = &diagram.nodes[index].position;
                let first = *entered.entry((keys.key(position)?, position.scores)).or_insert(index);
                if merges && first != index {
                    repeats.push((index, first));
                } else if depth <= size.depth && leaves <= size.leaves {
                    let moves = match kind == Kind::Strategy(position.player()) {
                        true => Sample { moves: adviser.best_moves(position, 1, budget)?, is_all: true },
                        false => branches(adviser, position, size.breadth, budget)?,
                    };
                    leaves += moves.moves.len().saturating_sub(1);
                    growth.push((index, moves));
                }
            }
            if growth.is_empty() || leaves > size.leaves {
                break;
            }
            for (from, Sample { moves, is_all }) in growth {
                diagram.nodes[from].is_cut = !is_all;
                for made in moves {
                    let to = diagram.add_node(adviser, made.after.clone(), depth, budget)?;
                    diagram.add_edge(adviser, from, to, made);
                }
            }
            level = level.end..diagram.nodes.len();
        }
        repeats.retain(|&(_, first)| !diagram.edges_from(first).is_empty());
        repeats.iter().for_each(|&(repeat, _)| diagram.nodes[repeat].is_cut = false);
        Ok(Tree { diagram, kind, repeats, is_full: leaves > size.leaves })
    }
}
