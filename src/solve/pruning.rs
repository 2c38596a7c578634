//! A search that stops at the first move that is good enough, for games with too many positions to value them all.
//!
//! Each pass asks only whether a position's rank is above a bar, and keeps the bounds that it finds. One or two passes
//! tell the winner. More of them close in on the length.

use std::cell::{Cell, RefCell};

use super::MethodName;
use super::general::{Explorer, Graph, Successor, Table};
use super::method::{Method, Need, TRIAL, unless_unsuited};
use super::solver::Solver;
use super::value::{Outcome, Rank, Value};
use crate::budget::{Budget, Room};
use crate::game::{Game, Key};
use crate::rules::{Fault, Position, attempt};
use crate::syntax::tree::Verdict;

/// The steps given first to valuing the whole game, which is the best way if it is small.
const WHOLE_GAME: u64 = TRIAL / 40;
/// A game that is longer than this is narrow, and little of it can be left out.
const DEEPEST: usize = 500;
/// Replies are counted up to this many, and no more once so many moves in a row have had them all.
const MANY_REPLIES: u8 = 8;
const WIDE_MOVES: usize = 4;
/// The length is worth so many visits, and so many more for each that the winners have taken.
const LENGTH_VISITS: u64 = 100_000;
const VISITS_PER_VISIT: u64 = 30;
/// After that it is worth so many steps of the general search.
const LENGTH_STEPS: u64 = 10 * TRIAL;

#[derive(Default)]
pub struct Pruning {
    memory: RefCell<Option<(Graph, Memory)>>,
    /// Whether play was seen to repeat a position, or to be very long.
    is_unsuited: Cell<bool>,
    /// Whether the whole game has been tried for a length, in vain.
    is_too_long: Cell<bool>,
}

struct Memory {
    table: Table<Entry>,
    /// The successors of the positions that have few, as the passes come back to them again and again.
    successors: Vec<Key>,
    room: Room,
    /// How many more visits may be spent on lengths.
    allowance: u64,
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Entry {
    low: Rank,
    high: Rank,
    /// As far as they were counted. The fewer a move leaves, the sooner it is tried.
    replies: u8,
    /// Where its successors stand among those that are kept, unless they are many or some move ends the game.
    kept: Option<u32>,
    is_open: bool,
}

/// Why a pass did not finish.
enum Halt {
    Unsuited,
    Spent,
}

/// A position on the way from the start to the one being visited.
struct Frame {
    key: Key,
    bar: Rank,
    /// Where its successors that wait their turn begin.
    waiting_from: usize,
    /// Bounds on the least rank among the successors seen.
    low: Rank,
    high: Rank,
}

struct Pass<'a> {
    game: &'a Game,
    memory: &'a mut Memory,
    budget: &'a Budget,
    explorer: Explorer<'a>,
    frames: Vec<Frame>,
    /// Each with its number of replies.
    waiting: Vec<(u8, Key)>,
    room: Room,
    seeks_length: bool,
}

impl Method for Pruning {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let (game, mut memory) = (&solver.game, self.memory.borrow_mut());
        if self.is_unsuited.get() || game.is_one_pile(position) {
            return Ok(None);
        }
        let (graph, memory) = match &mut *memory {
            Some(both) => both,
            None if game.may_be_endless() => return Ok(None),
            None => match attempt(budget, WHOLE_GAME, |trial| solver.ranked(position, trial))? {
                Some(rank) => return Ok(Some(rank.into())),
                None => {
                    let graph =
                        solver.packed(position, budget)?.unwrap_or_else(|| Graph::walked(game, budget));
                    memory.insert((graph, Memory::new(budget)))
                }
            },
        };
        let value = loop {
            match memory.search(game, graph, position, need, budget)? {
                Some(Ok(value)) => break value,
                None if graph.is_packed() => {
                    (*graph, *memory) = (Graph::walked(game, budget), Memory::new(budget))
                }
                _ => {
                    self.is_unsuited.set(true);
                    return Ok(None);
                }
            }
        };
        solver.using(MethodName::Pruning);
        let lacks_length = need != Need::Outcome && value.plies.is_none() && value.outcome != Outcome::Draw;
        // A game whose winner is plain may still be small enough to value whole.
        if lacks_length && need == Need::Value && !self.is_too_long.get() {
            match attempt(budget, LENGTH_STEPS, |trial| solver.ranked(position, trial))? {
                Some(rank) => return Ok(Some(rank.into())),
                None => self.is_too_long.set(true),
            }
        }
        if lacks_length {
            solver.mark_partial();
        }
        Ok((!lacks_length || need == Need::Value).then_some(value))
    }

    fn size(&self) -> usize {
        self.memory.try_borrow().ok().and_then(|memory| Some(memory.as_ref()?.1.table.size())).unwrap_or(0)
    }
}

#[cfg(test)]
impl Pruning {
    /// One that does not try the whole game first.
    pub fn at_once(graph: Graph, budget: &Budget) -> Pruning {
        Pruning { memory: RefCell::new(Some((graph, Memory::new(budget)))), ..Pruning::default() }
    }
}

impl Memory {
    fn new(budget: &Budget) -> Memory {
        Memory {
            table: Table::new(budget),
            successors: Vec::new(),
            room: budget.room(),
            allowance: LENGTH_VISITS,
        }
    }

    /// `None` if a rule fails, or a position has no key.
    fn search(
        &mut self,
        game: &Game,
        graph: &mut Graph,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Result<Value, Halt>>, Fault> {
        let Some(key) = graph.key(game, position)? else { return Ok(None) };
        let (explorer, room, (frames, waiting)) =
            (graph.explorer(game, budget), budget.room(), Default::default());
        let mut pass =
            Pass { game, memory: self, budget, explorer, frames, waiting, room, seeks_length: false };
        unless_unsuited(pass.value(key, need))
    }

    fn change(&mut self, key: Key, change: impl FnOnce(&mut Entry)) -> Option<Entry> {
        let mut entry = self.table.get(key)?;
        change(&mut entry);
        self.table.update(key, entry);
        Some(entry)
    }
}

impl Entry {
    /// A position that has a move is not decided at once.
    fn with_replies(replies: u8, stuck: Verdict) -> Entry {
        let [low, high] = match replies {
            0 => [Rank::ended(stuck); 2],
            _ => [Verdict::Lose, Verdict::Win].map(|verdict| Rank::ended(verdict).before()),
        };
        Entry { low, high, replies, kept: None, is_open: false }
    }

    fn settles(self, bar: Rank) -> bool {
        self.low > bar || self.high <= bar
    }
}

/// A position is above this bar exactly when some move leads to one that is not above the bar given back.
fn next_bar(Rank(bar): Rank) -> Rank {
    Rank(match bar {
        1.. => (-2i32).saturating_sub(bar),
        0 | -1 => -1 - bar,
        ..-1 => -bar,
    })
}

impl Pass<'_> {
    fn value(&mut self, key: Key, need: Need) -> Result<Result<Value, Halt>, Fault> {
        loop {
            let Entry { low, high, .. } = self.counted(key)?;
            let outcome = Value::from(low).outcome;
            self.seeks_length = outcome == Value::from(high).outcome;
            let bar = match outcome {
                _ if low == high => return Ok(Ok(low.into())),
                _ if self.seeks_length && need == Need::Outcome => {
                    return Ok(Ok(Value { outcome, plies: None }));
                }
                // Can the winner be quicker than has been shown?
                Outcome::Win => low,
                _ if self.seeks_length => Rank(high.0 - 1),
                _ if high > Rank::DRAW => Rank::DRAW,
                _ => Rank(-1),
            };
            let passed = self.run(key, bar);
            for frame in self.frames.drain(..) {
                self.memory.change(frame.key, |entry| entry.is_open = false);
            }
            self.waiting.clear();
            match passed? {
                Ok(()) => {}
                Err(Halt::Spent) => return Ok(Ok(Value { outcome, plies: None })),
                Err(halt) => return Ok(Err(halt)),
            }
        }
    }

    /// Goes on until the bounds of the start lie on one side of the bar.
    fn run(&mut self, start: Key, bar: Rank) -> Result<Result<(), Halt>, Fault> {
        self.open(start, bar)?;
        while let Some(frame) = self.frames.last_mut() {
            let bar = next_bar(frame.bar);
            let has_more = self.waiting.len() > frame.waiting_from;
            let Some(&(_, key)) = self.waiting.last().filter(|_| has_more && frame.high > bar) else {
                let (low, high) = (frame.high.before(), (!has_more).then_some(frame.low.before()));
                self.memory.change(frame.key, |entry| {
                    (entry.low, entry.is_open) = (entry.low.max(low), false);
                    entry.high = high.map_or(entry.high, |high| entry.high.min(high));
                });
                self.waiting.truncate(frame.waiting_from);
                self.frames.pop();
                continue;
            };
            match self.counted(key)? {
                entry if entry.settles(bar) => {
                    self.waiting.pop();
                    self.frames.last_mut().into_iter().for_each(|frame| frame.see(entry.low, entry.high));
                }
                entry if entry.is_open || self.frames.len() > DEEPEST => return Ok(Err(Halt::Unsuited)),
                _ if self.seeks_length && self.memory.allowance == 0 => return Ok(Err(Halt::Spent)),
                _ => self.open(key, bar)?,
            }
        }
        Ok(Ok(()))
    }

    /// Lists the moves of a position, with the likeliest last.
    fn open(&mut self, key: Key, bar: Rank) -> Result<(), Fault> {
        self.memory.allowance = match self.seeks_length {
            true => self.memory.allowance.saturating_sub(1),
            false => self.memory.allowance + VISITS_PER_VISIT,
        };
        let mut frame =
            Frame { key, bar, waiting_from: self.waiting.len(), low: Rank::NONE, high: Rank::NONE };
        self.list_moves(&mut frame)?;
        self.budget.spend(30 + 8 * (self.waiting.len() - frame.waiting_from) as u64)?;
        let (bar, mut wide) = (next_bar(bar), 0);
        for place in frame.waiting_from..self.waiting.len() {
            let key = self.waiting[place].1;
            let entry = match self.memory.table.get(key) {
                Some(entry) => entry,
                None if wide < WIDE_MOVES && frame.high > bar => self.counted(key)?,
                None => continue,
            };
            wide = if entry.replies == MANY_REPLIES { wide + 1 } else { 0 };
            // What is settled already costs nothing to try.
            self.waiting[place].0 = if entry.settles(bar) { 0 } else { entry.replies };
            frame.see(Rank::NONE, entry.high);
        }
        self.waiting[frame.waiting_from..].reverse();
        self.waiting[frame.waiting_from..].sort_by_key(|&(replies, _)| std::cmp::Reverse(replies));
        self.memory.change(key, |entry| entry.is_open = true);
        self.frames.push(frame);
        Ok(())
    }

    fn list_moves(&mut self, frame: &mut Frame) -> Result<(), Fault> {
        let Entry { kept, replies, .. } = self.counted(frame.key)?;
        let Pass { memory, explorer, waiting, room, .. } = self;
        if let Some(first) = kept {
            let successors = &memory.successors[first as usize..][..usize::from(replies)];
            waiting.extend(successors.iter().map(|&key| (MANY_REPLIES, key)));
            return Ok(());
        }
        explorer.each(frame.key, |successor, _| {
            match successor {
                Successor::Ended(verdict) => frame.see(Rank::ended(verdict), Rank::ended(verdict)),
                Successor::Open(key) => waiting.push((MANY_REPLIES, key)),
            }
            if waiting.len() == waiting.capacity() {
                room.resize(0, 2 * size_of_val(&waiting[..]) as u64)?;
            }
            Ok(true)
        })?;
        Ok(())
    }

    /// The entry of a position, made by counting its moves if it has none yet.
    fn counted(&mut self, key: Key) -> Result<Entry, Fault> {
        let Memory { table, successors, room, .. } = &mut *self.memory;
        if let Some(entry) = table.get(key) {
            return Ok(entry);
        }
        let (first, mut replies) = (successors.len(), 0u8);
        let saw_all = self.explorer.each(key, |successor, _| {
            replies += 1;
            if let Successor::Open(key) = successor {
                successors.push(key);
            }
            Ok(replies < MANY_REPLIES)
        })?;
        let kept =
            u32::try_from(first).ok().filter(|_| saw_all && successors.len() - first == usize::from(replies));
        if kept.is_none() {
            successors.truncate(first);
        }
        room.resize(0, 8 * successors.capacity() as u64)?;
        let entry = Entry { kept, ..Entry::with_replies(replies, self.game.rules.last_move()) };
        table.insert(key, entry)?;
        Ok(entry)
    }
}

impl Frame {
    fn see(&mut self, low: Rank, high: Rank) {
        (self.low, self.high) = (self.low.min(low), self.high.min(high));
    }
}
