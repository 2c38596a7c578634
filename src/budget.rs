//! The one limit that all long work polls: positions, memory, steps, time and cancelling.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The watcher hears from the work about once in this many steps.
const STEPS_PER_POLL: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Positions held in tables at one time.
    pub positions: u64,
    /// Bytes held in tables at one time.
    pub bytes: u64,
    /// A step is a few nanoseconds of work. Where there is a clock, a time limit serves instead.
    pub steps: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { positions: 250_000_000, bytes: 1500 << 20, steps: u64::MAX }
    }
}

/// Why the work stopped, with the limit that was reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Positions(u64),
    Bytes(u64),
    Steps(u64),
    Seconds(f64),
    /// One step of a trick was repeated so many times.
    Rounds(u64),
    Cancelled,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub positions: u64,
    /// How much of the present task is done, and out of how much, where that is known.
    pub share: Option<(u64, u64)>,
}

/// The outside world: it has the clock, the progress bar and the Stop button.
pub trait Watcher: Send + Sync {
    fn poll(&self, progress: Progress) -> Result<(), Stop>;
}

#[derive(Default)]
struct Tally {
    steps: AtomicU64,
    polled: AtomicU64,
    positions: AtomicU64,
    bytes: AtomicU64,
    done: AtomicU64,
    total: AtomicU64,
}

/// Clones draw on the same allowance.
#[derive(Clone, Default)]
pub struct Budget {
    limits: Limits,
    tally: Arc<Tally>,
    watcher: Option<Arc<dyn Watcher>>,
}

impl Budget {
    pub fn new(limits: Limits, watcher: Option<Arc<dyn Watcher>>) -> Budget {
        Budget { limits, tally: Arc::default(), watcher }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// A part of this budget, for work that is worth a try but not a wait. It ends in `Stop::Steps`.
    pub fn trial(&self, steps: u64) -> Budget {
        let steps = self.limits.steps.min(self.tally.steps.load(Relaxed).saturating_add(steps));
        Budget { limits: Limits { steps, ..self.limits }, ..self.clone() }
    }

    /// Hot loops should call this once for a few thousand steps.
    pub fn spend(&self, steps: u64) -> Result<(), Stop> {
        let spent = self.tally.steps.fetch_add(steps, Relaxed).saturating_add(steps);
        if spent > self.limits.steps {
            return Err(Stop::Steps(self.limits.steps));
        }
        match &self.watcher {
            Some(watcher) if spent.saturating_sub(self.tally.polled.load(Relaxed)) >= STEPS_PER_POLL => {
                watcher.poll(self.progress())?;
                // Not before the poll: once the watcher has said stop, every call hears it again.
                self.tally.polled.store(spent, Relaxed);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Whether a stop is only the end of a trial, or of the room for it, so that other work can go on.
    pub fn outlasts(&self, stop: Stop) -> bool {
        match stop {
            Stop::Steps(limit) => limit < self.limits.steps,
            Stop::Positions(_) | Stop::Bytes(_) => true,
            Stop::Seconds(_) | Stop::Rounds(_) | Stop::Cancelled => false,
        }
    }

    /// Tells the progress bar how far the present task has got.
    pub fn report(&self, done: u64, total: u64) {
        self.tally.done.store(done, Relaxed);
        self.tally.total.store(total, Relaxed);
    }

    /// An empty claim on positions and memory, to be kept beside the table that it stands for.
    pub fn room(&self) -> Room {
        Room { limits: self.limits, tally: Arc::clone(&self.tally), positions: 0, bytes: 0 }
    }

    fn progress(&self) -> Progress {
        let total = self.tally.total.load(Relaxed);
        let share = (total > 0).then(|| (self.tally.done.load(Relaxed), total));
        Progress { positions: self.tally.positions.load(Relaxed), share }
    }
}

/// Positions and memory held by one table, given back when it is dropped.
pub struct Room {
    limits: Limits,
    tally: Arc<Tally>,
    positions: u64,
    bytes: u64,
}

impl Room {
    /// Call this before the table grows to that size.
    pub fn resize(&mut self, positions: u64, bytes: u64) -> Result<(), Stop> {
        let others = |all: &AtomicU64, own: u64| all.load(Relaxed).saturating_sub(own);
        if others(&self.tally.positions, self.positions).saturating_add(positions) > self.limits.positions {
            return Err(Stop::Positions(self.limits.positions));
        }
        if others(&self.tally.bytes, self.bytes).saturating_add(bytes) > self.limits.bytes {
            return Err(Stop::Bytes(self.limits.bytes));
        }
        self.set(positions, bytes);
        Ok(())
    }

    fn set(&mut self, positions: u64, bytes: u64) {
        self.tally.positions.fetch_add(positions.wrapping_sub(self.positions), Relaxed);
        self.tally.bytes.fetch_add(bytes.wrapping_sub(self.bytes), Relaxed);
        (self.positions, self.bytes) = (positions, bytes);
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.set(0, 0);
    }
}

/// Counts steps cheaply, and passes them on to its budget in batches.
pub struct Meter {
    budget: Budget,
    unpaid: u64,
}

impl Meter {
    const BATCH: u64 = 1 << 12;

    pub fn new(budget: &Budget) -> Meter {
        Meter { budget: budget.clone(), unpaid: 0 }
    }

    #[inline]
    pub fn tick(&mut self, steps: u64) -> Result<(), Stop> {
        self.unpaid += steps;
        if self.unpaid < Meter::BATCH { Ok(()) } else { self.budget.spend(std::mem::take(&mut self.unpaid)) }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.budget.tally.steps.fetch_add(self.unpaid, Relaxed);
    }
}
