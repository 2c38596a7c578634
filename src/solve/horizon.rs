//! Looks only so many moves ahead, so it works on games with endlessly many positions.

use rustc_hash::FxHashMap;

use super::value::Outcome;
use crate::budget::{Budget, Meter, Room};
use crate::game::{Game, Key, Keys, Mover};
use crate::rules::{Fault, Position};
use crate::syntax::tree::Verdict;

/// Shallower searches are quicker done again than remembered.
const REMEMBERED_DEPTH: u64 = 2;
const MAX_REMEMBERED: usize = 3 << 20;

/// What is asked of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Can force a win within the depth.
    Win,
    /// Cannot escape a loss within the depth.
    Loss,
    /// In some game, the move made at exactly that depth wins for whoever makes it.
    WinningEnd,
}

type Query = (Key, Goal, u64);

/// Its memory serves every member of a family that shares the game.
pub struct Horizon {
    keys: Keys,
    known: FxHashMap<Query, bool>,
    /// The queries in progress, each with where its successors begin in `waiting`.
    frames: Vec<(Query, usize)>,
    waiting: Vec<Key>,
    here: Position,
    room: Room,
    pub visited: u64,
}

impl Goal {
    /// Of a win or a loss.
    pub fn of(outcome: Outcome) -> Goal {
        if outcome == Outcome::Win { Goal::Win } else { Goal::Loss }
    }

    /// The answer that one successor is enough to give.
    pub fn settled_by(self) -> bool {
        self != Goal::Loss
    }

    pub fn next(self) -> Goal {
        match self {
            Goal::Win => Goal::Loss,
            Goal::Loss => Goal::Win,
            Goal::WinningEnd => Goal::WinningEnd,
        }
    }

    /// Where the game has ended with this verdict for the last mover, and so much of the depth is left.
    pub fn is_met(self, verdict: Verdict, depth: u64) -> bool {
        match self {
            Goal::Win => verdict == Verdict::Lose,
            Goal::Loss => verdict == Verdict::Win,
            Goal::WinningEnd => verdict == Verdict::Win && depth == 0,
        }
    }
}

impl Horizon {
    pub fn new(game: &Game, budget: &Budget) -> Horizon {
        let (known, frames, waiting, here, visited) = Default::default();
        Horizon {
            keys: Keys::new(game.layout.clone(), budget),
            known,
            frames,
            waiting,
            here,
            room: budget.room(),
            visited,
        }
    }

    pub fn search(
        &mut self,
        game: &Game,
        start: &Position,
        goal: Goal,
        depth: u64,
        budget: &Budget,
    ) -> Result<bool, Fault> {
        let (mut mover, mut meter) = (Mover::new(game, budget), Meter::new(budget));
        if let Some(verdict) = mover.verdict(start)? {
            return Ok(goal.is_met(verdict, depth));
        }
        self.frames.clear();
        self.waiting.clear();
        let start = self.keys.key(start)?;
        let mut answer = self.open(game, &mut mover, (start, goal, depth))?;
        while let Some(&(query @ (_, goal, depth), waiting_from)) = self.frames.last() {
            meter.tick(12)?;
            let settled = answer == Some(goal.settled_by());
            if !settled
                && self.waiting.len() > waiting_from
                && let Some(key) = self.waiting.pop()
            {
                answer = self.open(game, &mut mover, (key, goal.next(), depth - 1))?;
                continue;
            }
            answer = Some(settled == goal.settled_by());
            self.frames.pop();
            self.waiting.truncate(waiting_from);
            if depth >= REMEMBERED_DEPTH {
                if self.known.len() == MAX_REMEMBERED {
                    self.known.clear();
                }
                self.known.insert(query, answer == Some(true));
            }
        }
        Ok(answer == Some(true))
    }

    /// Answers at once, or else leaves a frame for the query.
    fn open(
        &mut self,
        game: &Game,
        mover: &mut Mover,
        query @ (key, goal, depth): Query,
    ) -> Result<Option<bool>, Fault> {
        let met_if_stuck = goal.is_met(game.rules.last_move(), depth);
        if depth == 0 && !met_if_stuck {
            return Ok(Some(false));
        }
        if depth >= REMEMBERED_DEPTH
            && let Some(&known) = self.known.get(&query)
        {
            return Ok(Some(known));
        }
        let Horizon { keys, known, frames, waiting, here, room, .. } = self;
        let (waiting_from, mut stuck) = (waiting.len(), true);
        self.visited += 1;
        keys.unpack(key, here);
        let undecided = mover.each(here, |arrival| {
            stuck = false;
            match arrival.end {
                _ if depth == 0 => return Ok(false),
                Some(verdict) => return Ok(goal.next().is_met(verdict, depth - 1) != goal.settled_by()),
                None => waiting.push(keys.key(arrival.after)?),
            }
            if waiting.len() == waiting.capacity()
                || frames.len() == frames.capacity()
                || known.len() == known.capacity()
            {
                let stacks = size_of_val(&waiting[..]) + size_of_val(&frames[..]);
                room.resize(known.len() as u64, 2 * stacks as u64 + 100 * known.len() as u64)?;
            }
            Ok(true)
        })?;
        if stuck || !undecided {
            waiting.truncate(waiting_from);
            return Ok(Some(if stuck { met_if_stuck } else { depth > 0 && goal.settled_by() }));
        }
        frames.push((query, waiting_from));
        Ok(None)
    }
}
