//! Every position that play can reach, and its value by plain iteration.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::rules::{Game, Position};
use super::{Answered, Unanswered, need};
use crate::syntax::tree::{Comparison, Ending, Verdict};

const MOST_POSITIONS: usize = 2500;
const MOST_MOVES: usize = 25_000;
/// A pile beyond this is taken to grow for ever.
const LARGEST_PILE: i64 = 100_000;

/// For the player to move, with the moves of both players that best play takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Win(i64),
    Loss(i64),
    Draw,
    /// In a game for points: what the player to move can gain on the other.
    Lead(i64),
}

impl Outcome {
    pub fn for_mover(self) -> Ordering {
        match self {
            Outcome::Win(_) => Ordering::Greater,
            Outcome::Loss(_) => Ordering::Less,
            Outcome::Draw => Ordering::Equal,
            Outcome::Lead(lead) => lead.cmp(&0),
        }
    }

    pub fn plies(self) -> Option<i64> {
        if let Outcome::Win(plies) | Outcome::Loss(plies) = self { Some(plies) } else { None }
    }

    /// The `k` of "wins in k". A loser who ends the game counts as having been replied to, unless `own`.
    pub fn winners_moves(self, own: bool) -> Option<i64> {
        let (plies, first_ply) = (self.plies()?, if self.for_mover().is_gt() { 1 } else { 2 });
        let made = (first_ply..=plies).step_by(2).count() as i64;
        let loser_ends_it = plies % 2 != first_ply % 2;
        Some(if !own && loser_ends_it && (plies > 0 || first_ply == 1) { made + 1 } else { made })
    }
}

/// The start is the first position.
pub struct Graph<'f> {
    pub game: Game<'f>,
    pub positions: IndexSet<Position>,
    /// Where each move leads, and what it scores.
    pub moves: Vec<Vec<(usize, i64)>>,
    /// What the player who has just moved gets, where the game is over.
    pub ends: Vec<Option<Verdict>>,
    pub outcomes: Vec<Outcome>,
}

impl<'f> Graph<'f> {
    pub fn new(game: Game<'f>, piles: Option<Vec<i64>>) -> Answered<Graph<'f>> {
        let mut positions = IndexSet::from([game.start(piles)?]);
        let (mut moves, mut ends, mut all_moves) = (Vec::new(), Vec::new(), 0);
        while let Some(here) = positions.get_index(moves.len()) {
            let is_small = here.piles.iter().all(|pile| pile.abs() < LARGEST_PILE);
            need((is_small && positions.len() < MOST_POSITIONS && all_moves < MOST_MOVES).then_some(()))?;
            let verdict = game.verdict(here)?;
            let legal = if verdict.is_some() { Vec::new() } else { game.moves(here)? };
            all_moves += legal.len();
            ends.push(verdict.or(legal.is_empty().then(|| game.last_move())));
            moves.push(
                legal.into_iter().map(|made| (positions.insert_full(made.after).0, made.score)).collect(),
            );
        }
        let mut graph = Graph { game, positions, moves, ends, outcomes: Vec::new() };
        graph.outcomes = if graph.game.ending == Ending::HighestScoreWins {
            let best =
                |moves: &[(i64, i64)]| moves.iter().map(|(lead, score)| score - lead).max().unwrap_or(0);
            graph.bottom_up(best)?.into_iter().map(Outcome::Lead).collect()
        } else {
            graph.work_backwards()
        };
        Ok(graph)
    }

    /// Round `n` finds the positions whose game lasts `n` moves. What is never found is a draw.
    fn work_backwards(&self) -> Vec<Outcome> {
        let ended = |end: &Option<Verdict>| match end {
            Some(Verdict::Win) => Outcome::Loss(0),
            Some(Verdict::Lose) => Outcome::Win(0),
            Some(Verdict::Draw) | None => Outcome::Draw,
        };
        let mut outcomes: Vec<Outcome> = self.ends.iter().map(ended).collect();
        for plies in 1.. {
            let before = outcomes.clone();
            for here in
                (0..before.len()).filter(|&here| before[here] == Outcome::Draw && self.ends[here].is_none())
            {
                let next = || self.moves[here].iter().map(|&(next, _)| before[next].for_mover());
                if next().any(Ordering::is_lt) {
                    outcomes[here] = Outcome::Win(plies);
                } else if next().all(Ordering::is_gt) {
                    outcomes[here] = Outcome::Loss(plies);
                }
            }
            if outcomes == before {
                break;
            }
        }
        outcomes
    }

    /// A number for each position, from the numbers and scores of its moves. Fails if play can go round.
    pub fn bottom_up(&self, value: impl Fn(&[(i64, i64)]) -> i64) -> Answered<Vec<i64>> {
        let mut values: Vec<Option<i64>> = vec![None; self.moves.len()];
        while values[0].is_none() {
            let before = values.clone();
            for here in (0..values.len()).rev().filter(|&here| before[here].is_none()) {
                let next: Option<Vec<_>> =
                    self.moves[here].iter().map(|&(to, score)| Some((values[to]?, score))).collect();
                values[here] = next.map(|next| value(&next));
            }
            if values == before {
                return Err(Unanswered);
            }
        }
        Ok(values.into_iter().flatten().collect())
    }

    /// 1 or 2, or 0 for a draw.
    pub fn winner(&self) -> i64 {
        match self.outcomes[0].for_mover() {
            Ordering::Greater => 1,
            Ordering::Less => 2,
            Ordering::Equal => 0,
        }
    }

    /// Where the winning first moves lead.
    pub fn winning_moves(&self) -> Vec<&Position> {
        let wins = |&&(next, score): &&(usize, i64)| match self.outcomes[next] {
            Outcome::Lead(lead) => score > lead,
            outcome => outcome.for_mover().is_lt(),
        };
        self.moves[0].iter().filter(wins).map(|&(next, _)| &self.positions[next]).collect()
    }

    /// The lost positions before the end, and an exact target that wins.
    pub fn landmarks(&self) -> Answered<BTreeSet<i64>> {
        let mut landmarks = BTreeSet::new();
        for (here, position) in self.positions.iter().enumerate() {
            let is_target = self.game.targets(position)?.contains(&(Comparison::Equal, Ordering::Equal));
            if self.outcomes[here].for_mover().is_lt() && (self.ends[here].is_none() || is_target) {
                landmarks.insert(position.total());
            }
        }
        Ok(landmarks)
    }

    /// Whether some game is ended and won by this player's own `moves`-th move.
    pub fn could_win(&self, player: i64, moves: i64) -> bool {
        let mut reached = BTreeSet::from([0]);
        for _ in 0..2 * moves + player - 2 {
            reached =
                reached.iter().flat_map(|&here| self.moves[here].iter().map(|&(next, _)| next)).collect();
        }
        moves > 0 && reached.iter().any(|&here| self.ends[here] == Some(Verdict::Win))
    }
}
