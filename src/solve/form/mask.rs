//! A set of the positions that are worked on side by side.

use std::ops::{BitAnd, BitOr, Range, Sub};

/// How many positions are worked on at once. Their numbers then stay in the fastest cache.
pub const LANES: usize = 1024;
const WORDS: usize = LANES / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([u64; WORDS]);

impl Mask {
    #[inline]
    pub fn of(lanes: Range<usize>) -> Mask {
        let mut mask = Mask::default();
        if !lanes.is_empty() {
            let (first, last) = (lanes.start / 64, (lanes.end - 1) / 64);
            mask.0[first..=last].fill(u64::MAX);
            mask.0[first] &= u64::MAX << (lanes.start % 64);
            mask.0[last] &= u64::MAX >> (63 - (lanes.end - 1) % 64);
        }
        mask
    }

    /// Where `first + slope × lane` is not negative.
    #[inline]
    pub fn not_negative(first: i64, slope: i64) -> Mask {
        let lane = |lane: i64| lane.clamp(0, LANES as i64) as usize;
        Mask::of(match slope {
            0 if first < 0 => 0..0,
            0 => 0..LANES,
            1 => lane(-first)..LANES,
            -1 => 0..lane(first + 1),
            2.. => lane(-first.div_euclid(slope))..LANES,
            _ => 0..lane(first.div_euclid(-slope) + 1),
        })
    }

    /// Where the numbers of the lanes from `first` on pass a test.
    #[inline]
    pub fn passing<N: Copy>(first: usize, numbers: &[N], test: impl Fn(N) -> bool) -> Mask {
        let (mut mask, mut lane, mut rest) = (Mask::default(), first, numbers);
        while !rest.is_empty() {
            let (part, later) = rest.split_at(rest.len().min(64 - lane % 64));
            let mut truths = [0u8; 64];
            truths.iter_mut().zip(part).for_each(|(truth, &number)| *truth = test(number).into());
            // The product gathers the lowest bit of each of eight bytes in its highest byte.
            let gathered =
                |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let bits = truths.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | gathered(bytes));
            mask.0[lane / 64] = bits << (lane % 64);
            (lane, rest) = (lane + part.len(), later);
        }
        mask
    }

    #[inline(always)]
    fn with(mut self, other: &Mask, join: impl Fn(u64, u64) -> u64) -> Mask {
        for word in 0..WORDS {
            self.0[word] = join(self.0[word], other.0[word]);
        }
        self
    }

    #[inline]
    pub fn remove(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }

    #[inline]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// From its first lane to its last.
    #[inline]
    pub fn hull(&self) -> Range<usize> {
        let Some(last) = self.0.iter().rposition(|&word| word != 0) else { return 0..0 };
        self.next(0, true)..64 * last + 64 - self.0[last].leading_zeros() as usize
    }

    /// The first lane from this one on that is in the set, or else out of it.
    #[inline]
    fn next(&self, from: usize, is_in: bool) -> usize {
        let (flip, mut unseen) = (if is_in { 0 } else { u64::MAX }, u64::MAX << (from % 64));
        for word in from / 64..WORDS {
            let found = (self.0[word] ^ flip) & std::mem::replace(&mut unseen, u64::MAX);
            if found != 0 {
                return 64 * word + found.trailing_zeros() as usize;
            }
        }
        LANES
    }

    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = self.next(end, true);
            end = self.next(start, false);
            (start < end).then_some(start..end)
        })
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

impl BitAnd for Mask {
    type Output = Mask;

    #[inline]
    fn bitand(self, other: Mask) -> Mask {
        self.with(&other, |own, other| own & other)
    }
}

impl BitOr for Mask {
    type Output = Mask;

    #[inline]
    fn bitor(self, other: Mask) -> Mask {
        self.with(&other, |own, other| own | other)
    }
}

impl Sub for Mask {
    type Output = Mask;

    #[inline]
    fn sub(self, other: Mask) -> Mask {
        self.with(&other, |own, other| own & !other)
    }
}
