//! Proves that a sequence repeats for ever, when each item follows from a window of those before it.

/// From `preperiod` on, each item comes again `period` places later. Both are the least that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub preperiod: usize,
    pub period: usize,
}

impl Repeat {
    /// Looks for the last `window` items earlier in the sequence: what followed them then must follow them now.
    pub fn find<T: PartialEq>(items: &[T], window: usize) -> Option<Repeat> {
        let size = items.len();
        let back = |place: usize| &items[size - 1 - place];
        // The Z algorithm, run from the end: how many last items match those that stand `period` before them.
        let (mut matched, mut left, mut right) = (vec![0u32], 0, 0);
        for period in 1..=size.checked_sub(window)? {
            let known = if period < right { matched[period - left] as usize } else { 0 };
            let mut length = known.min(right.saturating_sub(period));
            while period + length < size && back(length) == back(period + length) {
                length += 1;
            }
            if length >= window {
                return Some(Repeat { preperiod: size - period - length, period });
            }
            if period + length > right {
                (left, right) = (period, period + length);
            }
            matched.push(length as u32);
        }
        None
    }

    /// The first place that holds the same item.
    pub fn reduce(self, place: u128) -> usize {
        let past = place.checked_sub(self.preperiod as u128);
        past.map_or(place as usize, |past| self.preperiod + (past % self.period as u128) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_window_proves_a_period() {
        assert_eq!(Repeat::find(b"xyabcabca", 4), Some(Repeat { preperiod: 2, period: 3 }));
        assert_eq!(Repeat::find(b"xyabcabca", 5), None);
        assert_eq!(Repeat::find(b"aabaaabaaa", 3), Some(Repeat { preperiod: 0, period: 4 }));
    }
}
