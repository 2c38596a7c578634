//! A value for each key. Keys stand beside their values, so that a look-up waits for memory once and can be begun early.

use crate::budget::{Budget, Room, Stop};
use crate::game::Key;

/// No position has this key.
const EMPTY: Key = Key::MAX;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Slot<V: Copy>(Key, V);

/// Open addressing, with linear probing.
pub struct Table<V: Copy> {
    slots: Vec<Slot<V>>,
    size: usize,
    /// The size at which it grows.
    most: usize,
    room: Room,
}

impl<V: Copy> Table<V> {
    /// A small table is kept sparse for speed, and a large one full for memory.
    const SMALL: usize = 1 << 16;

    pub fn new(budget: &Budget) -> Table<V> {
        Table { slots: Vec::new(), size: 0, most: 0, room: budget.room() }
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        let hash = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    fn after(&self, place: usize) -> usize {
        if place + 1 == self.slots.len() { 0 } else { place + 1 }
    }

    /// Where the key is, or else where it would go.
    #[inline]
    fn find(&self, key: Key) -> Result<usize, usize> {
        let mut place = self.home(key);
        loop {
            match self.slots.get(place).map_or(EMPTY, |slot| slot.0) {
                found if found == key => return Ok(place),
                EMPTY => return Err(place),
                _ => place = self.after(place),
            }
        }
    }

    /// Reads their slots with no branch between, so that the fetches from memory overlap.
    #[inline]
    pub fn warm(&self, keys: impl Iterator<Item = Key>) {
        std::hint::black_box(
            keys.fold(0, |all, key| all ^ self.slots.get(self.home(key)).map_or(0, |slot| slot.0)),
        );
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<V> {
        self.find(key).ok().map(|place| self.slots[place].1)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, value: V) -> Result<(), Stop> {
        if self.size == self.most {
            self.grow(value)?;
        } else if self.size < 1024 || self.size.is_multiple_of(1024) {
            self.room.resize(self.size as u64 + 1, size_of_val(&self.slots[..]) as u64)?;
        }
        let place = self.find(key).inspect_err(|_| self.size += 1).unwrap_or_else(|free| free);
        self.slots[place] = Slot(key, value);
        Ok(())
    }

    #[cold]
    fn grow(&mut self, filler: V) -> Result<(), Stop> {
        let old = self.slots.len();
        let new = if old < Self::SMALL { (2 * old).max(16) } else { old + old / 2 };
        self.room.resize(self.size as u64 + 1, (old + new) as u64 * size_of::<Slot<V>>() as u64)?;
        self.most = if new < Self::SMALL { new / 2 } else { new / 10 * 7 };
        for slot in std::mem::replace(&mut self.slots, vec![Slot(EMPTY, filler); new]) {
            if slot.0 != EMPTY
                && let Err(free) = self.find(slot.0)
            {
                self.slots[free] = slot;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn update(&mut self, key: Key, value: V) {
        if let Ok(place) = self.find(key) {
            self.slots[place].1 = value;
        }
    }

    /// The keys behind it are placed afresh, so that no search stops short at the gap.
    pub fn remove(&mut self, key: Key) {
        let Ok(mut place) = self.find(key) else { return };
        self.slots[place].0 = EMPTY;
        self.size -= 1;
        loop {
            place = self.after(place);
            let slot = self.slots[place];
            if slot.0 == EMPTY {
                return;
            }
            self.slots[place].0 = EMPTY;
            let free = self.find(slot.0).unwrap_or_else(|free| free);
            self.slots[free] = slot;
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
            } else {
                table.insert(key, value).unwrap();
                map.insert(key, value);
            }
        }
    }
}
