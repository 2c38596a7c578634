//! A table that keeps the values of neighbouring keys side by side, for as long as that fills its pages.
//!
//! Play mostly goes from a position to its neighbours, so a look-up in a page seldom waits for memory.

use std::cell::Cell;

use super::table::Table;
use crate::budget::{Budget, Room, Stop};
use crate::game::Key;

const PAGE: usize = 64;
/// So many pages are made on trust, and one more for every so many keys that they hold.
const FIRST_PAGES: usize = 1 << 12;
const KEYS_PER_PAGE: usize = 12;

pub struct Paged<V> {
    /// The keys that found no page.
    single: Table<V>,
    places: Table<u32>,
    /// Some of the places that were last looked up.
    recent: [Cell<(Key, u32)>; 32],
    pages: Vec<[V; PAGE]>,
    /// Stands in a page for a key that has no value.
    absent: V,
    /// How many keys are in pages.
    paged: usize,
    /// Up to this size it has no pages.
    few: usize,
    room: Room,
}

impl<V: Copy + PartialEq> Paged<V> {
    pub fn new(absent: V, few: usize, budget: &Budget) -> Paged<V> {
        let (single, places) = (Table::new(budget), Table::new(budget));
        let recent = std::array::from_fn(|_| Cell::new((Key::MAX, 0)));
        Paged { single, places, recent, pages: Vec::new(), absent, paged: 0, few, room: budget.room() }
    }

    pub fn size(&self) -> usize {
        self.single.size() + self.paged
    }

    /// The page and the place in it, with whether the key is there.
    #[inline(always)]
    fn find(&self, key: Key) -> Option<(usize, usize, bool)> {
        let (number, place) = (key / PAGE as Key, key as usize % PAGE);
        let recent = &self.recent[(number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 59) as usize];
        if recent.get().0 != number {
            recent.set((number, self.places.get(number)?));
        }
        let page = recent.get().1 as usize;
        Some((page, place, self.pages[page][place] != self.absent))
    }

    #[inline]
    pub fn warm(&self, keys: impl Iterator<Item = Key>) {
        self.single.warm(keys);
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<V> {
        match self.find(key) {
            Some((page, place, true)) => Some(self.pages[page][place]),
            _ if self.single.size() == 0 => None,
            _ => self.single.get(key),
        }
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: Key, value: V) -> Result<(), Stop> {
        let page = match self.find(key) {
            Some((page, ..)) => page,
            None if self.size() < self.few || self.pages.len() > FIRST_PAGES + self.paged / KEYS_PER_PAGE => {
                return self.single.insert(key, value);
            }
            None => {
                self.places.insert(key / PAGE as Key, self.pages.len() as u32)?;
                self.pages.push([self.absent; PAGE]);
                self.pages.len() - 1
            }
        };
        if self.paged.is_multiple_of(256) {
            // The table of places has counted one position for each page.
            let positions = self.paged.saturating_sub(self.pages.len());
            self.room.resize(positions as u64, (self.pages.capacity() * size_of::<[V; PAGE]>()) as u64)?;
        }
        self.pages[page][key as usize % PAGE] = value;
        self.paged += 1;
        Ok(())
    }

    #[inline]
    pub fn update(&mut self, key: Key, value: V) {
        match self.find(key) {
            Some((page, place, true)) => self.pages[page][place] = value,
            _ => self.single.update(key, value),
        }
    }

    pub fn remove(&mut self, key: Key) {
        match self.find(key) {
            Some((page, place, true)) => {
                self.pages[page][place] = self.absent;
                self.paged -= 1;
            }
            _ => self.single.remove(key),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_agrees_with_a_map_on_crowded_keys_and_on_scattered_ones() {
        let (mut table, mut map, mut rng) =
            (Paged::new(-1, 100, &Budget::default()), BTreeMap::new(), fastrand::Rng::with_seed(1));
        for value in 0..60_000 {
            let key = rng.u64(..9000) * if rng.bool() { 1 } else { 1000 };
            assert_eq!((table.get(key), table.size()), (map.get(&key).copied(), map.len()));
            if rng.u8(..4) == 0 {
                table.remove(key);
                map.remove(&key);
            } else if map.insert(key, value).is_some() {
                table.update(key, value);
            } else {
                table.insert(key, value).unwrap();
            }
        }
        assert!(table.paged > 2000 && table.single.size() > 2000);
    }
}
