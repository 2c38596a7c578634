//! Why one position is won, lost or drawn: the move to make, and an answer to each move of the opponent.

use super::scoring::BestLine;
use super::{PATIENT, QUICK, attempt};
use crate::budget::Budget;
use crate::catalogue::Message;
use crate::game::{Game, Move};
use crate::judge;
use crate::rules::{Fault, Player, Position};
use crate::solve::{Outcome, Solver, Value};

/// How many moves of one position are set out.
const SHOWN_MOVES: usize = 12;
/// How many are looked at to choose those.
const GATHERED: usize = 20 * SHOWN_MOVES;
/// A strategy is given to the very end if that takes no more rounds, and no more rows, than this.
const FULL_ROUNDS: u64 = 2;
const FULL_ROWS: usize = 40;
/// How far to look ahead where the whole game is too large.
pub const NEAR_PLIES: u64 = 6;

#[derive(Clone, Debug)]
pub struct Reason {
    pub players: [String; 2],
    pub position: ValuedPosition,
    pub justification: Justification,
}

/// A position, and what it is worth.
#[derive(Clone, Debug)]
pub struct ValuedPosition {
    pub shown: String,
    pub piles: Vec<i64>,
    pub mover: Player,
    pub value: Value,
    pub over: bool,
    /// Whether it is over only for want of a move, in a game that has a target.
    pub stuck: bool,
}

#[derive(Clone, Debug)]
pub struct Ply {
    /// `+1`, as people are shown it.
    pub name: String,
    /// As a strategy writes it.
    pub label: String,
    /// `+1 on pile 2`.
    pub caption: Message,
    pub to: ValuedPosition,
}

#[derive(Clone, Debug)]
pub enum Justification {
    Over,
    /// With the quickest winning move, the other winning moves, and what follows the quickest.
    Win {
        best: Ply,
        others: Listed<Ply>,
        rounds: Listed<Exchange>,
    },
    Loss(Listed<Exchange>),
    /// With the moves, of which none wins.
    Draw(Listed<Ply>),
    Score(BestLine),
}

/// The first of what may be many.
#[derive(Clone, Debug)]
pub struct Listed<T> {
    pub items: Vec<T>,
    pub more: bool,
}

/// A move of the loser, and the winner's answer unless that move ended the game.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub attempt: Ply,
    pub answer: Option<Ply>,
    pub next: Vec<Exchange>,
}

impl<T> Listed<T> {
    pub fn first(mut items: Vec<T>, most: usize) -> Listed<T> {
        let more = items.len() > most;
        items.truncate(most);
        Listed { items, more }
    }

    pub fn try_map<U>(self, map: impl FnMut(T) -> Result<U, Fault>) -> Result<Listed<U>, Fault> {
        Ok(Listed { items: self.items.into_iter().map(map).collect::<Result<_, _>>()?, more: self.more })
    }
}

impl Exchange {
    fn rows(rounds: &[Exchange]) -> usize {
        rounds.iter().map(|round| Exchange::rows(&round.next).max(1)).sum()
    }
}

impl ValuedPosition {
    pub fn new(
        game: &Game,
        position: &Position,
        value: Value,
        budget: &Budget,
    ) -> Result<ValuedPosition, Fault> {
        let over = game.end(position, budget)?.is_some();
        Ok(ValuedPosition {
            shown: game.show(position),
            piles: position.piles.clone(),
            mover: position.player(),
            value,
            over,
            stuck: over && judge::is_stuck(game, position, budget)?,
        })
    }

    pub fn winner(&self) -> Option<Player> {
        self.value.outcome.winner(self.mover)
    }
}

impl Ply {
    pub fn new(game: &Game, made: &Move, value: Value, budget: &Budget) -> Result<Ply, Fault> {
        let to = ValuedPosition::new(game, &made.after, value, budget)?;
        Ok(Ply { name: made.name().to_owned(), label: made.label.clone(), caption: game.caption(made), to })
    }
}

/// The first moves of a position, one for each position reached.
pub fn first_moves(game: &Game, position: &Position, budget: &Budget) -> Result<Listed<Move>, Fault> {
    let moves = game.moves_where(position, GATHERED, budget, |_| Ok(true))?;
    let cut_short = moves.len() == GATHERED;
    let moves = Listed::first(game.distinct(moves, budget)?, SHOWN_MOVES);
    Ok(Listed { more: moves.more || cut_short, ..moves })
}

/// The value of a position that is decided within so many plies. It looks no further.
pub fn value_within(
    solver: &Solver,
    position: &Position,
    most: u64,
    budget: &Budget,
) -> Result<Option<Value>, Fault> {
    for plies in 0..=most {
        for outcome in [Outcome::Win, Outcome::Loss] {
            if solver.ends_within(position, outcome, plies, budget)? {
                return Ok(Some(Value { outcome, plies: Some(plies) }));
            }
        }
    }
    Ok(None)
}

/// Why the position is won, lost or drawn.
pub fn reason(solver: &Solver, position: &Position, budget: &Budget) -> Result<Reason, Fault> {
    let is_easy = attempt(budget, QUICK, |trial| solver.value(position, trial))?.is_some();
    if !is_easy && !solver.game.rules.is_scoring() {
        let near = attempt(budget, QUICK, |trial| value_within(solver, position, NEAR_PLIES, trial))?;
        if let Some(value) = near.flatten() {
            return near_reason(solver, position, value, budget);
        }
    }
    let value = solver.value(position, budget)?;
    Analyst { solver, budget, looks_ahead: solver.is_partial() }.reason(position, value)
}

/// The same for a value that was found by looking ahead, without solving the game.
pub fn near_reason(
    solver: &Solver,
    position: &Position,
    value: Value,
    budget: &Budget,
) -> Result<Reason, Fault> {
    Analyst { solver, budget, looks_ahead: true }.reason(position, value)
}

struct Analyst<'a> {
    solver: &'a Solver,
    budget: &'a Budget,
    /// Whether positions further off than the end of the best play may be beyond the solver.
    looks_ahead: bool,
}

impl Analyst<'_> {
    fn reason(&self, position: &Position, value: Value) -> Result<Reason, Fault> {
        let game = &self.solver.game;
        let valued = ValuedPosition::new(game, position, value, self.budget)?;
        let justification = match value.outcome {
            _ if valued.over => Justification::Over,
            _ if game.rules.is_scoring() => {
                Justification::Score(BestLine::of(self.solver, position, self.budget)?)
            }
            Outcome::Win => self.win(position, value)?,
            Outcome::Loss => Justification::Loss(self.resistance(position, value)?),
            Outcome::Draw => {
                let moves = first_moves(game, position, self.budget)?;
                Justification::Draw(moves.try_map(|made| self.step(&made, self.value_after(&made, value)?))?)
            }
        };
        Ok(Reason { players: game.names().players.clone(), position: valued, justification })
    }

    fn step(&self, made: &Move, value: Value) -> Result<Ply, Fault> {
        Ply::new(&self.solver.game, made, value, self.budget)
    }

    /// The plies left after a best move, where it matters not to look further.
    fn horizon(&self, before: Value) -> Option<u64> {
        before.plies.filter(|_| self.looks_ahead)?.checked_sub(1)
    }

    fn value_after(&self, made: &Move, before: Value) -> Result<Value, Fault> {
        let near = self.horizon(before).map(|most| value_within(self.solver, &made.after, most, self.budget));
        near.transpose()?.flatten().map_or_else(|| self.solver.value(&made.after, self.budget), Ok)
    }

    /// The quickest come first. When looking ahead, there are no others.
    fn winning_moves(&self, position: &Position, value: Value) -> Result<Vec<(Move, Value)>, Fault> {
        let Analyst { solver, budget, .. } = *self;
        let moves = match self.horizon(value) {
            Some(plies) => solver.game.moves_where(position, SHOWN_MOVES, budget, |arrival| {
                solver.ends_within(arrival.after, Outcome::Loss, plies, budget)
            })?,
            None => solver.winning_moves(position, budget)?,
        };
        // Where a great many moves win, the quickest must not be missed.
        let many = moves.len() > GATHERED;
        let quickest = if many { solver.best_moves(position, 1, budget)? } else { Vec::new() };
        let moves = quickest.into_iter().chain(moves).take(GATHERED).collect();
        let valued = solver.game.distinct(moves, budget)?.into_iter().map(|made| {
            let after = self.value_after(&made, value)?;
            Ok((made, after))
        });
        let mut valued = valued.collect::<Result<Vec<_>, Fault>>()?;
        valued.sort_by_key(|(_, after)| after.plies.unwrap_or(u64::MAX));
        Ok(valued)
    }

    fn win(&self, position: &Position, value: Value) -> Result<Justification, Fault> {
        let mut moves = self.winning_moves(position, value)?.into_iter();
        let Some((best, after)) = moves.next() else { return Ok(Justification::Over) };
        let others = Listed::first(moves.collect(), SHOWN_MOVES / 2);
        Ok(Justification::Win {
            best: self.step(&best, after)?,
            others: others.try_map(|(made, after)| self.step(&made, after))?,
            rounds: self.resistance(&best.after, after)?,
        })
    }

    /// From a lost position: to the end of the game where that is short, or else one round.
    fn resistance(&self, position: &Position, value: Value) -> Result<Listed<Exchange>, Fault> {
        let rounds = |depth| {
            attempt(self.budget, PATIENT / 4, |budget| {
                Analyst { budget, ..*self }.rounds(position, value, depth)
            })
        };
        if value.moves().is_some_and(|moves| moves <= FULL_ROUNDS)
            && let Some(full) =
                rounds(FULL_ROUNDS)?.filter(|full| !full.more && Exchange::rows(&full.items) <= FULL_ROWS)
        {
            return Ok(full);
        }
        Ok(rounds(1)?.unwrap_or(Listed { items: Vec::new(), more: true }))
    }

    /// `more` says whether moves were left out at any depth.
    fn rounds(&self, position: &Position, value: Value, depth: u64) -> Result<Listed<Exchange>, Fault> {
        let mut cut_short = false;
        let rounds = first_moves(&self.solver.game, position, self.budget)?.try_map(|tried| {
            let won = self.value_after(&tried, value)?;
            let mut round = Exchange { attempt: self.step(&tried, won)?, answer: None, next: Vec::new() };
            if !round.attempt.to.over
                && let Some((answer, lost)) = self.winning_moves(&tried.after, won)?.first()
            {
                round.answer = Some(self.step(answer, *lost)?);
                if depth > 1 {
                    let next = self.rounds(&answer.after, *lost, depth - 1)?;
                    cut_short |= next.more;
                    round.next = next.items;
                }
            }
            Ok(round)
        })?;
        Ok(Listed { more: rounds.more || cut_short, ..rounds })
    }
}
