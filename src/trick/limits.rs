//! How large a trick can be.

pub const MAX_PICKS: usize = 20;
/// Each list has a bit of a number that is never negative.
pub const MAX_LISTS: usize = 62;
pub const MAX_NUMBERS: u64 = 2_000_000;
/// Each step on a list can hold many copies of the one before.
pub const MAX_LIST_STEPS: usize = 4;
