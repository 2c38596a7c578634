//! Values every position below a start, each after its successors. No edges are stored, and nothing recurses.

use super::graph::{Explorer, Graph, Successor};
use super::paged::Paged;
use crate::budget::{Budget, Room, Stop};
use crate::game::{Game, Key};
use crate::rules::Fault;
use crate::syntax::tree::Verdict;

/// How the values of a position's successors make its own.
pub trait Valuation {
    type Value: Copy + PartialEq;
    /// What it needs to know of a move.
    type Edge: Copy;
    type Fold;
    /// Marks a position whose successors are still being valued.
    const PENDING: Self::Value;
    /// Marks one that has not been met.
    const ABSENT: Self::Value;

    /// Only a large game is packed. Any other may be too small to be worth a page.
    fn table(graph: &Graph, budget: &Budget) -> Paged<Self::Value> {
        Paged::new(Self::ABSENT, if graph.is_packed() { 0 } else { 2000 }, budget)
    }

    fn edge(score: i64) -> Self::Edge;
    fn ended(verdict: Verdict) -> Self::Value;
    fn start() -> Self::Fold;
    fn see(fold: &mut Self::Fold, edge: Self::Edge, successor: Self::Value);
    /// `None` if there was no successor.
    fn finish(fold: Self::Fold) -> Option<Self::Value>;
}

/// The positions from the start round to one that is already among them.
pub struct Cycle(pub Vec<Key>);

struct Frame<V: Valuation> {
    key: Key,
    /// The move that led here.
    edge: V::Edge,
    fold: V::Fold,
    /// Where its successors that wait their turn begin.
    waiting_from: usize,
}

struct Search<'a, V: Valuation> {
    game: &'a Game,
    explorer: Explorer<'a>,
    table: &'a mut Paged<V::Value>,
    budget: &'a Budget,
    frames: Vec<Frame<V>>,
    waiting: Vec<(Key, V::Edge)>,
    room: Room,
    unpaid: usize,
}

/// No rule may have ended the game at the start. What is valued stays in the table, even after a stop.
pub fn search<V: Valuation>(
    game: &Game,
    graph: &mut Graph,
    table: &mut Paged<V::Value>,
    start: Key,
    budget: &Budget,
) -> Result<Result<V::Value, Cycle>, Fault> {
    /// Past this, starting afresh is quicker than tidying the table.
    const DEEP: usize = 1 << 20;
    if let Some(value) = table.get(start) {
        return Ok(Ok(value));
    }
    let (frames, waiting, unpaid) = Default::default();
    let (explorer, room) = (graph.explorer(game, budget), budget.room());
    let mut search = Search::<V> { game, explorer, table, budget, frames, waiting, room, unpaid };
    let result = search.run(start);
    if search.frames.len() > DEEP {
        drop(search);
        *table = V::table(graph, budget);
    } else {
        search.frames.iter().for_each(|frame| search.table.remove(frame.key));
    }
    result
}

impl<V: Valuation> Search<'_, V> {
    fn run(&mut self, start: Key) -> Result<Result<V::Value, Cycle>, Fault> {
        let (mut next, stuck) = ((start, V::edge(0)), V::ended(self.game.rules.last_move()));
        loop {
            let mut frame = self.open(next.0, next.1)?;
            next = loop {
                if self.waiting.len() > frame.waiting_from
                    && let Some((key, edge)) = self.waiting.pop()
                {
                    match self.table.get(key) {
                        None => break (key, edge),
                        Some(value) if value != V::PENDING => V::see(&mut frame.fold, edge, value),
                        Some(_) => {
                            self.frames.push(frame);
                            let way = self.frames.iter().map(|frame| frame.key).chain([key]);
                            return Ok(Err(Cycle(way.collect())));
                        }
                    }
                } else {
                    let value = V::finish(frame.fold).unwrap_or(stuck);
                    self.table.update(frame.key, value);
                    let Some(mut parent) = self.frames.pop() else { return Ok(Ok(value)) };
                    V::see(&mut parent.fold, frame.edge, value);
                    frame = parent;
                }
            };
            self.frames.push(frame);
        }
    }

    #[inline(always)]
    fn open(&mut self, key: Key, edge: V::Edge) -> Result<Frame<V>, Fault> {
        let Search { explorer, table, waiting, room, frames, .. } = self;
        let (waiting_from, mut fold) = (waiting.len(), V::start());
        explorer.each(
            key,
            #[inline(always)]
            |successor, score| {
                match successor {
                    Successor::Ended(verdict) => V::see(&mut fold, V::edge(score), V::ended(verdict)),
                    Successor::Open(key) => {
                        if waiting.len() == waiting.capacity() {
                            make_room(room, waiting, frames)?;
                        }
                        waiting.push((key, V::edge(score)));
                    }
                }
                Ok(true)
            },
        )?;
        if frames.len() == frames.capacity() {
            make_room(room, waiting, frames)?;
        }
        let kept = waiting_from + see_valued::<V>(table, &mut waiting[waiting_from..], &mut fold);
        self.unpaid += 16 + 4 * (waiting.len() - waiting_from);
        waiting.truncate(kept);
        if self.unpaid > 1 << 12 {
            self.budget.spend(std::mem::take(&mut self.unpaid) as u64)?;
        }
        table.insert(key, V::PENDING)?;
        Ok(Frame { key, edge, fold, waiting_from })
    }
}

/// Folds in the successors that have a value. It moves the others to the front, and says how many they are.
#[inline(always)]
fn see_valued<V: Valuation>(
    table: &Paged<V::Value>,
    successors: &mut [(Key, V::Edge)],
    fold: &mut V::Fold,
) -> usize {
    table.warm(successors.iter().map(|&(key, _)| key));
    let mut kept = 0;
    for index in 0..successors.len() {
        let (key, edge) = successors[index];
        match table.get(key) {
            Some(value) if value != V::PENDING => V::see(fold, edge, value),
            _ => {
                successors[kept] = (key, edge);
                kept += 1;
            }
        }
    }
    kept
}

/// For both stacks to double.
#[cold]
fn make_room<W, F>(room: &mut Room, waiting: &[W], frames: &[F]) -> Result<(), Stop> {
    room.resize(0, 2 * (size_of_val(waiting) + size_of_val(frames)) as u64)
}
