//! A few threads that work through a list.
//!
//! They are not rayon's: one of those that waits inside a puzzle's search would take up another file
//! meanwhile, with the first file's clock running.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// The results in the order of the items. After one that `ends_all`, no further item is begun.
pub fn map<I: Sync, R: Send>(
    items: &[I],
    most_at_once: usize,
    work: impl Fn(&I) -> R + Sync,
    ends_all: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(result) = items.get(place).map(&work) else { return done };
            if ends_all(&result) {
                next.store(items.len(), Relaxed);
            }
            done.push((place, result));
        }
    };
    // Two even on one core, so that the rest can pass a file that is slow.
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get().max(2));
    let mut done = thread::scope(|scope| {
        let others = 1..cores.min(most_at_once).min(items.len());
        let others: Vec<_> =
            others.filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok()).collect();
        let mut done = take_turns();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, result)| result).collect()
}
