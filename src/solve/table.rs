//! A value for each key, in as few bytes as a hash table allows.

use hashbrown::HashTable;

use crate::budget::{Budget, Room, Stop};
use crate::game::Key;

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Slot<V: Copy>(Key, V);

pub struct Table<V: Copy> {
    slots: HashTable<Slot<V>>,
    room: Room,
}

#[inline]
fn hash(key: Key) -> u64 {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(26)
}

impl<V: Copy> Table<V> {
    pub fn new(budget: &Budget) -> Table<V> {
        Table { slots: HashTable::new(), room: budget.room() }
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<V> {
        self.slots.find(hash(key), |slot| slot.0 == key).map(|slot| slot.1)
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: Key, value: V) -> Result<(), Stop> {
        let (size, grows) = (self.slots.len(), self.slots.len() == self.slots.capacity());
        if grows || size < 1024 || size.is_multiple_of(1024) {
            // While it grows, the old table stands beside one of twice the size.
            let bytes = self.slots.allocation_size() as u64 * if grows { 3 } else { 1 };
            self.room.resize(size as u64 + 1, bytes)?;
        }
        self.slots.insert_unique(hash(key), Slot(key, value), |slot| hash(slot.0));
        Ok(())
    }

    #[inline]
    pub fn update(&mut self, key: Key, value: V) {
        if let Some(slot) = self.slots.find_mut(hash(key), |slot| slot.0 == key) {
            slot.1 = value;
        }
    }

    pub fn remove(&mut self, key: Key) {
        if let Ok(entry) = self.slots.find_entry(hash(key), |slot| slot.0 == key) {
            entry.remove();
        }
    }

    pub fn size(&self) -> usize {
        self.slots.len()
    }
}
