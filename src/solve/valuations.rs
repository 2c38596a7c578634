//! The three things that can be worked out from a position's successors: its rank, its lead and its Grundy value.

use smallvec::SmallVec;

use super::depth_first::Valuation;
use super::value::Rank;
use crate::syntax::tree::Verdict;

pub struct Ranks;

impl Valuation for Ranks {
    type Value = Rank;
    type Edge = ();
    type Fold = Rank;
    const PENDING: Rank = Rank::NONE;

    fn edge(_: i64) {}

    fn ended(verdict: Verdict) -> Rank {
        Rank::ended(verdict)
    }

    fn start() -> Rank {
        Rank::NONE
    }

    fn see(best: &mut Rank, (): (), successor: Rank) {
        *best = successor.min(*best);
    }

    fn finish(best: Rank) -> Option<Rank> {
        (best != Rank::NONE).then(|| best.before())
    }
}

/// The greatest lead that the player to move can gain from here on. It is wide, so that no sum of scores overflows.
pub struct Leads;

impl Valuation for Leads {
    type Value = i128;
    type Edge = i64;
    type Fold = Option<i128>;
    const PENDING: i128 = i128::MIN;

    fn edge(score: i64) -> i64 {
        score
    }

    fn ended(_: Verdict) -> i128 {
        0
    }

    fn start() -> Option<i128> {
        None
    }

    fn see(best: &mut Option<i128>, score: i64, successor: i128) {
        *best = Some(i128::from(score) - successor).max(*best);
    }

    fn finish(best: Option<i128>) -> Option<i128> {
        best
    }
}

pub struct GrundyValues;

impl Valuation for GrundyValues {
    type Value = u32;
    type Edge = ();
    /// A bit for each value seen.
    type Fold = SmallVec<[u64; 2]>;
    const PENDING: u32 = u32::MAX;

    fn edge(_: i64) {}

    fn ended(_: Verdict) -> u32 {
        0
    }

    fn start() -> Self::Fold {
        SmallVec::new()
    }

    fn see(seen: &mut Self::Fold, (): (), successor: u32) {
        let word = successor as usize / 64;
        if seen.len() <= word {
            seen.resize(word + 1, 0);
        }
        seen[word] |= 1 << (successor % 64);
    }

    fn finish(seen: Self::Fold) -> Option<u32> {
        let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
        Some(64 * full as u32 + seen.get(full).map_or(0, |word| word.trailing_ones()))
    }
}
