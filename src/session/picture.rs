//! What `tree` and `graph` share: positions and the moves between them, and where the picture goes.

use std::path::PathBuf;

use serde::Serialize;

use super::game;
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::game::{Move, Sample};
use crate::rules::{Fault, Player, Position};
use crate::solve::Outcome;
use crate::tutor::play::Adviser;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    /// For Graphviz
    Dot,
    /// A picture, for a browser or a printer
    Svg,
}

#[derive(Clone, Debug)]
pub struct Destination {
    pub format: Option<Format>,
    pub output: Option<PathBuf>,
}

impl Destination {
    pub fn format(&self) -> Fallible<Format> {
        let ending = self.output.as_ref().and_then(|path| Some(path.extension()?.to_str()?.to_lowercase()));
        Ok(match (self.format, ending.as_deref()) {
            (Some(format), _) => format,
            (_, Some("svg")) => Format::Svg,
            (_, Some("dot" | "gv")) => Format::Dot,
            (_, Some(other @ ("png" | "jpg" | "jpeg" | "gif" | "pdf" | "html"))) => {
                let refusal = message!("picture-unwritable", ending = other);
                return Err(Diagnostic::error(refusal.clone()).help(refusal.entry("help")).into());
            }
            _ => Format::Text,
        })
    }
}

pub struct Diagram {
    /// The first is the start.
    pub nodes: Vec<Node>,
    /// In the order of the nodes that they leave.
    pub edges: Vec<Edge>,
    pub players: [String; 2],
    pub is_scoring: bool,
}

pub struct Node {
    pub position: Position,
    pub shown: String,
    /// Plies from the start.
    pub depth: usize,
    pub is_over: bool,
    /// Whether some of its moves are left out for lack of room.
    pub is_cut: bool,
    /// For the player to move, where it is known.
    pub outcome: Option<Outcome>,
    /// The `k` of "wins in k".
    pub moves: Option<u64>,
    /// In a scoring game, the lead with which the player to move will end.
    pub lead: Option<i128>,
}

pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub made: Move,
    /// The move with its pile.
    pub described: String,
    /// The same for people.
    pub caption: Message,
    /// Whether it wins, gets the best score, or is the strategy's choice.
    pub is_best: bool,
}

impl Node {
    pub fn winner(&self) -> Option<Player> {
        self.outcome?.winner(self.position.player())
    }

    /// The `k` of "wins in k", unless the game is over.
    pub fn moves_left(&self) -> Option<u64> {
        self.moves.filter(|_| !self.is_over)
    }

    /// What the player to move will add to their lead from here on.
    fn gain(&self) -> Option<i128> {
        let [first, second] = self.position.scores.map(i128::from);
        Some(
            self.lead?
                - if self.position.player() == Player::First { first - second } else { second - first },
        )
    }
}

impl Diagram {
    pub fn new(adviser: &Adviser, start: Position, budget: &Budget) -> Result<Diagram, Fault> {
        let (players, is_scoring) =
            (adviser.game().names().players.clone(), adviser.game().rules.is_scoring());
        let mut diagram = Diagram { nodes: Vec::new(), edges: Vec::new(), players, is_scoring };
        diagram.add_node(adviser, start, 0, budget)?;
        Ok(diagram)
    }

    /// Gives its number. It has no value until `appraise`.
    pub fn add_node(
        &mut self,
        adviser: &Adviser,
        position: Position,
        depth: usize,
        budget: &Budget,
    ) -> Result<usize, Fault> {
        let (shown, is_over) =
            (adviser.game().show(&position), adviser.game().end(&position, budget)?.is_some());
        let (outcome, moves, lead) = Default::default();
        self.nodes.push(Node { position, shown, depth, is_over, is_cut: !is_over, outcome, moves, lead });
        Ok(self.nodes.len() - 1)
    }

    pub fn add_edge(&mut self, adviser: &Adviser, from: usize, to: usize, made: Move) {
        let (described, caption) = (adviser.game().describe(&made), adviser.game().caption(&made));
        self.edges.push(Edge { from, to, described, caption, made, is_best: false });
    }

    /// Values the nodes, and picks out the moves that win or score best.
    pub fn appraise(&mut self, adviser: &Adviser, budget: &Budget) -> Result<(), Fault> {
        let hasty = adviser.hasty(self.nodes.len());
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let prospect = if index == 0 { adviser } else { &hasty }.prospect(&node.position, budget)?;
            let player = node.position.player();
            (node.outcome, node.moves, node.lead) =
                (prospect.outcome_for(player), prospect.moves(player), prospect.lead_for(player));
        }
        for edge in &mut self.edges {
            let (from, to) = (&self.nodes[edge.from], &self.nodes[edge.to]);
            edge.is_best = match (from.gain(), to.gain()) {
                (Some(whole), Some(rest)) => whole == i128::from(edge.made.score) - rest,
                _ => !self.is_scoring && to.outcome == Some(Outcome::Loss),
            };
        }
        Ok(())
    }

    pub fn edges_from(&self, node: usize) -> &[Edge] {
        let first = self.edges.partition_point(|edge| edge.from < node);
        &self.edges[first..self.edges.partition_point(|edge| edge.from <= node)]
    }

    pub fn is_cut(&self) -> bool {
        self.nodes.iter().any(|node| node.is_cut)
    }

    pub fn name(&self, player: Player) -> &str {
        &self.players[player as usize]
    }

    pub fn json(&self) -> DiagramJson<'_> {
        let nodes = self.nodes.iter().map(|node| {
            let (outcome, moves) =
                (node.outcome.map(game::letter), node.moves_left().map(|moves| moves.to_string()));
            NodeJson {
                position: &node.shown,
                piles: &node.position.piles,
                outcome,
                label: format!("{}{}", outcome.unwrap_or("?"), moves.unwrap_or_default()),
                over: node.is_over,
                cut: node.is_cut,
                same_as: None,
                scores: None,
            }
        });
        let edges = self.edges.iter();
        let edges = edges.map(|edge| EdgeJson {
            from: edge.from,
            to: edge.to,
            r#move: &edge.described,
            best: edge.is_best,
        });
        DiagramJson { kind: "game", nodes: nodes.collect(), edges: edges.collect(), cut: self.is_cut() }
    }
}

#[derive(Serialize)]
pub struct DiagramJson<'a> {
    kind: &'static str,
    pub nodes: Vec<NodeJson<'a>>,
    edges: Vec<EdgeJson<'a>>,
    cut: bool,
}

#[derive(Serialize)]
pub struct NodeJson<'a> {
    position: &'a str,
    piles: &'a [i64],
    outcome: Option<&'static str>,
    label: String,
    over: bool,
    cut: bool,
    /// Only a tree has these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_as: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<[i64; 2]>,
}

#[derive(Serialize)]
struct EdgeJson<'a> {
    from: usize,
    to: usize,
    r#move: &'a str,
    best: bool,
}

/// One move for each position that can be reached; or, of more than `most`, some with a best one among them.
pub fn branches(
    adviser: &Adviser,
    position: &Position,
    most: usize,
    budget: &Budget,
) -> Result<Sample, Fault> {
    /// Many moves may lead to few positions, as when piles are alike.
    const LISTED: usize = 500;
    let game = adviser.game();
    let listed = game.sample(position, LISTED, &[], budget)?;
    let moves = game.distinct(listed.moves, budget)?;
    if listed.is_all && moves.len() <= most {
        return Ok(Sample { moves, is_all: true });
    }
    let mut some = adviser.hasty(100).best_moves(position, 1, budget)?;
    some.extend(Sample::spread(moves, most - 1));
    Ok(Sample { moves: game.distinct(some, budget)?, is_all: false })
}
