//! Visits the positions that can be reached, nearest first, and remembers the way to each.

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

use super::{Game, Key, Keys, Layout, Move, Mover};
use crate::budget::{Budget, Meter, Room, Stop};
use crate::rules::{Fault, Position};
use crate::syntax::tree::Verdict;

pub struct Walk<'g> {
    game: &'g Game,
    budget: Budget,
    meter: Meter,
    mover: Mover<'g>,
    keys: Keys,
    /// Each position met, and the one that it was first met from. A start is its own.
    met: IndexMap<Key, u32, FxBuildHasher>,
    room: Room,
    visited: usize,
    here: Position,
    after: Position,
    /// Whether the layout needs the `step` or the scores.
    settles: bool,
    successors: Vec<u32>,
    rules: Vec<usize>,
}

pub struct Visit<'a> {
    /// Positions are numbered from 0 in the order of their visits.
    pub index: usize,
    /// As `Keys::unpack` gives it: `played`, `step` and the scores are right only as far as the layout needs.
    pub position: &'a Position,
    /// What the player who has just moved gets, if the game is over.
    pub end: Option<Verdict>,
    /// For each legal move, the number of the position that it leads to, and its rule.
    pub successors: &'a [u32],
    pub rules: &'a [usize],
}

impl<'g> Walk<'g> {
    pub fn new(game: &'g Game, layout: Layout, budget: &Budget) -> Walk<'g> {
        let (here, after, met, successors, rules) = Default::default();
        let (settles, mover, room) = (layout.step || layout.lead, Mover::new(game, budget), budget.room());
        let keys = Keys::new(layout, budget);
        Walk {
            game,
            budget: budget.clone(),
            meter: Meter::new(budget),
            mover,
            keys,
            met,
            room,
            visited: 0,
            here,
            after,
            settles,
            successors,
            rules,
        }
    }

    /// Every position that can be reached from this start, as the game itself tells them apart.
    pub fn from(game: &'g Game, start: &Position, budget: &Budget) -> Result<Walk<'g>, Fault> {
        let mut walk = Walk::new(game, game.layout.clone(), budget);
        walk.add(start)?;
        Ok(walk)
    }

    /// Adds a start, unless it has been met.
    pub fn add(&mut self, start: &Position) -> Result<(), Fault> {
        let own = self.met.len();
        meet(&mut self.met, &mut self.room, self.keys.key(start)?, own)?;
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Visit<'_>>, Fault> {
        self.next_by(|_| Ok(None))
    }

    /// Where `choose` gives some moves, the walk follows only those. It is not asked where the game is over.
    pub fn next_by(
        &mut self,
        choose: impl FnOnce(&Position) -> Result<Option<Vec<Move>>, Fault>,
    ) -> Result<Option<Visit<'_>>, Fault> {
        let Walk { game, mover, keys, met, room, meter, here, after, successors, rules, .. } = self;
        let index = self.visited;
        let Some((&key, _)) = met.get_index(index) else { return Ok(None) };
        self.visited += 1;
        keys.unpack(key, here);
        successors.clear();
        rules.clear();
        let end = mover.end(here)?;
        if end.is_none() {
            let mut follow = |rule: usize, after: &Position| -> Result<bool, Fault> {
                successors.push(meet(met, room, keys.key(after)?, index)?);
                rules.push(rule);
                meter.tick(4)?;
                if successors.len() % (1 << 16) == 0 {
                    self.budget.room().resize(0, 24 * successors.len() as u64)?;
                }
                Ok(true)
            };
            match choose(here)? {
                Some(chosen) => {
                    chosen.iter().try_for_each(|chosen| follow(chosen.rule, &chosen.after).map(drop))?
                }
                None => drop(mover.each(here, |arrival| {
                    if !self.settles {
                        return follow(arrival.rule, arrival.after);
                    }
                    after.copy_from(arrival.after);
                    game.settle(here, &arrival, after)?;
                    follow(arrival.rule, after)
                })?),
            }
        }
        meter.tick(8)?;
        Ok(Some(Visit { index, position: here, end, successors, rules }))
    }

    /// How many positions have been met.
    pub fn size(&self) -> usize {
        self.met.len()
    }

    /// The position with this number.
    pub fn position(&mut self, index: usize) -> Position {
        let mut position = Position::default();
        if let Some((&key, _)) = self.met.get_index(index) {
            self.keys.unpack(key, &mut position);
        }
        position
    }

    /// The numbers of the positions on a shortest way to this one, from a start.
    pub fn way_to(&self, index: usize) -> Vec<usize> {
        let back = |&index: &usize| Some(self.met[index] as usize).filter(|&from| from != index);
        let mut way: Vec<usize> = std::iter::successors(Some(index), back).collect();
        way.reverse();
        way
    }

    /// The moves along a way, played from the real start so that they are in the user's terms.
    pub fn replay(&mut self, start: &Position, way: &[usize]) -> Result<Vec<Move>, Fault> {
        let keys: Vec<Key> =
            way.iter().skip(1).filter_map(|&index| Some(*self.met.get_index(index)?.0)).collect();
        self.game.replay(start, &keys, &mut self.keys, &self.budget)
    }
}

impl Game {
    /// The moves that lead from a position through those with these keys.
    pub fn replay(
        &self,
        start: &Position,
        way: &[Key],
        keys: &mut Keys,
        budget: &Budget,
    ) -> Result<Vec<Move>, Fault> {
        let (mut moves, mut room, mut bytes) = (Vec::<Move>::new(), budget.room(), 0);
        for &key in way {
            let here = moves.last().map_or(start, |last| &last.after);
            bytes += 2 * size_of::<Move>() as u64 + here.bytes();
            room.resize(0, bytes)?;
            let found = self.moves_where(here, 1, budget, |arrival| {
                let mut after = arrival.after.clone();
                self.settle(here, arrival, &mut after)?;
                Ok(keys.key(&after)? == key)
            })?;
            moves.extend(found);
        }
        Ok(moves)
    }
}

fn meet(
    met: &mut IndexMap<Key, u32, FxBuildHasher>,
    room: &mut Room,
    key: Key,
    from: usize,
) -> Result<u32, Stop> {
    let size = met.len();
    match met.entry(key) {
        Entry::Occupied(known) => Ok(known.index() as u32),
        Entry::Vacant(new) => {
            if size < 1024 || size.is_multiple_of(1024) {
                room.resize(size as u64 + 1, 80 * size as u64)?;
            }
            new.insert(from as u32);
            Ok(size as u32)
        }
    }
}
