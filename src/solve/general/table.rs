//! A value for each key. Keys stand beside their values, so that a look-up waits for memory once and can be begun early.

use std::hint::{black_box, select_unpredictable};

use crate::budget::{Budget, Room, Stop};
use crate::game::Key;

/// No position has this key.
const EMPTY: Key = Key::MAX;
/// So many keys and their ranks fill a cache line.
const SLOTS: usize = 5;
/// A table of so many bytes stays in the cache.
const CACHED: usize = 4 << 20;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Bucket<V> {
    keys: [Key; SLOTS],
    /// How many keys found it full and went on to a later bucket.
    passed: u32,
    values: [V; SLOTS],
}

impl<V> Bucket<V> {
    /// It has no branch to guess wrongly.
    #[inline(always)]
    fn slot(&self, key: Key) -> Option<usize> {
        let slot =
            (0..SLOTS).fold(SLOTS, |found, slot| select_unpredictable(self.keys[slot] == key, slot, found));
        (slot < SLOTS).then_some(slot)
    }
}

/// Open addressing, by buckets.
pub struct Table<V> {
    buckets: Vec<Bucket<V>>,
    size: usize,
    /// The size at which it grows.
    most: usize,
    room: Room,
}

impl<V: Copy> Table<V> {
    /// A table of fewer buckets is kept sparse for speed, and a larger one full for memory.
    const SMALL: usize = 1 << 14;

    pub fn new(budget: &Budget) -> Table<V> {
        Table { buckets: Vec::new(), size: 0, most: 0, room: budget.room() }
    }

    #[inline(always)]
    fn home(&self, key: Key) -> usize {
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        let hash = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    fn after(&self, place: usize) -> usize {
        if place + 1 == self.buckets.len() { 0 } else { place + 1 }
    }

    /// The bucket and the slot.
    #[inline(always)]
    fn find(&self, key: Key) -> Option<(usize, usize)> {
        let home = self.home(key);
        let mut place = home;
        loop {
            let bucket = self.buckets.get(place)?;
            if let Some(slot) = bucket.slot(key) {
                return Some((place, slot));
            }
            place = self.after(place);
            if bucket.passed == 0 || place == home {
                return None;
            }
        }
    }

    /// Reads their buckets with no branch between, so that the fetches from memory overlap.
    #[inline]
    pub fn warm(&self, keys: impl Iterator<Item = Key>) {
        if size_of_val(&self.buckets[..]) > CACHED {
            black_box(keys.fold(0, |all, key| {
                all ^ self.buckets.get(self.home(key)).map_or(0, |bucket| bucket.passed)
            }));
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<V> {
        self.find(key).map(|(place, slot)| self.buckets[place].values[slot])
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: Key, value: V) -> Result<(), Stop> {
        if self.size == self.most {
            self.grow(value)?;
        } else if self.size < 1024 || self.size.is_multiple_of(1024) {
            self.room.resize(self.size as u64 + 1, size_of_val(&self.buckets[..]) as u64)?;
        }
        self.place(key, value);
        self.size += 1;
        Ok(())
    }

    /// Some slot must be free.
    #[inline]
    fn place(&mut self, key: Key, value: V) {
        let mut place = self.home(key);
        loop {
            let bucket = &mut self.buckets[place];
            if let Some(slot) = bucket.slot(EMPTY) {
                (bucket.keys[slot], bucket.values[slot]) = (key, value);
                return;
            }
            bucket.passed += 1;
            place = self.after(place);
        }
    }

    #[cold]
    fn grow(&mut self, filler: V) -> Result<(), Stop> {
        let old = self.buckets.len();
        let new = if old < Self::SMALL { (2 * old).max(4) } else { old + old / 2 };
        self.room.resize(self.size as u64 + 1, (old + new) as u64 * size_of::<Bucket<V>>() as u64)?;
        self.most = new * SLOTS / 4 * if new < Self::SMALL { 2 } else { 3 };
        let buckets = vec![Bucket { keys: [EMPTY; SLOTS], passed: 0, values: [filler; SLOTS] }; new];
        for bucket in &std::mem::replace(&mut self.buckets, buckets) {
            for (&key, &value) in bucket.keys.iter().zip(&bucket.values) {
                if key != EMPTY {
                    self.place(key, value);
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub fn update(&mut self, key: Key, value: V) {
        if let Some((place, slot)) = self.find(key) {
            self.buckets[place].values[slot] = value;
        }
    }

    pub fn remove(&mut self, key: Key) {
        let Some((found, slot)) = self.find(key) else { return };
        self.buckets[found].keys[slot] = EMPTY;
        self.size -= 1;
        let mut place = self.home(key);
        while place != found {
            self.buckets[place].passed -= 1;
            place = self.after(place);
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_agrees_with_a_map() {
        let (mut table, mut map, mut rng) =
            (Table::new(&Budget::default()), BTreeMap::new(), fastrand::Rng::with_seed(1));
        for value in 0..20_000 {
            let key = rng.u64(..700);
            assert_eq!((table.get(key), table.size()), (map.get(&key).copied(), map.len()));
            if rng.u8(..3) == 0 {
                table.remove(key);
                map.remove(&key);
            } else if map.insert(key, value).is_some() {
                table.update(key, value);
            } else {
                table.insert(key, value).unwrap();
            }
        }
    }
}
