//! The three things that can be worked out from a position's successors: its rank, its lead and its Grundy value.

use smallvec::SmallVec;

use super::depth_first::Valuation;
use crate::solve::value::Rank;
use crate::syntax::tree::Verdict;

pub struct Ranks;

impl Valuation for Ranks {
    type Value = Rank;
    type Edge = ();
    type Fold = Rank;
    const PENDING: Rank = Rank::NONE;
    const ABSENT: Rank = Rank(i32::MIN);

    #[inline]
    fn edge(_: i64) {}

    #[inline]
    fn ended(verdict: Verdict) -> Rank {
        Rank::ended(verdict)
    }

    #[inline]
    fn start() -> Rank {
        Rank::NONE
    }

    #[inline]
    fn see(best: &mut Rank, (): (), successor: Rank) {
        *best = successor.min(*best);
    }

    #[inline]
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
    const ABSENT: i128 = i128::MAX;

    #[inline]
    fn edge(score: i64) -> i64 {
        score
    }

    #[inline]
    fn ended(_: Verdict) -> i128 {
        0
    }

    #[inline]
    fn start() -> Option<i128> {
        None
    }

    #[inline]
    fn see(best: &mut Option<i128>, score: i64, successor: i128) {
        *best = Some(i128::from(score) - successor).max(*best);
    }

    #[inline]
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
    const ABSENT: u32 = u32::MAX - 1;

    #[inline]
    fn edge(_: i64) {}

    #[inline]
    fn ended(_: Verdict) -> u32 {
        0
    }

    #[inline]
    fn start() -> Self::Fold {
        SmallVec::new()
    }

    #[inline]
    fn see(seen: &mut Self::Fold, (): (), successor: u32) {
        let word = successor as usize / 64;
        if seen.len() <= word {
            seen.resize(word + 1, 0);
        }
        seen[word] |= 1 << (successor % 64);
    }

    #[inline]
    fn finish(seen: Self::Fold) -> Option<u32> {
        let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
        Some(64 * full as u32 + seen.get(full).map_or(0, |word| word.trailing_ones()))
    }
}
