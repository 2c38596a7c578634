//! Seeded choices that come out the same on 32 and 64 bits.
//!
//! fastrand draws a `usize` in another way on each, and so its `shuffle` and `choice` differ too.

use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn with_seed(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }

    pub fn toss(&mut self) -> bool {
        self.0.bool()
    }

    /// The range must not be empty.
    pub fn number(&mut self, range: impl RangeBounds<i64>) -> i64 {
        self.0.i64(range)
    }

    /// The range must not be empty.
    pub fn small(&mut self, range: impl RangeBounds<u8>) -> u8 {
        self.0.u8(range)
    }

    /// A place in a list of `length` items, which must not be empty.
    pub fn below(&mut self, length: usize) -> usize {
        self.0.u64(..length as u64) as usize
    }

    pub fn choice<I: IntoIterator<IntoIter: ExactSizeIterator>>(&mut self, items: I) -> Option<I::Item> {
        let mut items = items.into_iter();
        match items.len() {
            0 => None,
            length => items.nth(self.below(length)),
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::Dice;

    /// Seeds that are printed on old answer keys must make the same sheets again.
    #[test]
    fn the_choices_are_those_of_fastrand_on_64_bits() {
        for seed in 0..50 {
            let (mut ours, mut theirs) = (Dice::with_seed(seed), fastrand::Rng::with_seed(seed));
            let (mut shuffled, mut expected) = ([1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7]);
            ours.shuffle(&mut shuffled);
            theirs.shuffle(&mut expected);
            assert_eq!(shuffled, expected);
            assert_eq!(ours.choice(0..0), theirs.choice(0..0));
            assert_eq!(ours.choice(0..1000), theirs.choice(0..1000));
            assert_eq!(ours.below(30), theirs.usize(..30));
        }
    }
}
