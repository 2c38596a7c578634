//! Packs a position into one word. Equal positions, as the layout sees them, get equal keys.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{Layout, Periodicity};
use crate::budget::{Budget, Room, Stop};
use crate::rules::Position;

/// A small position is in the key itself. For a large one, the key says where in the store it is.
pub type Key = u64;

const STORED: Key = 1 << 63;
/// A small position has its number of piles in its lowest bits, and its fields share the rest equally.
const COUNT_BITS: u32 = 4;
const FIELD_BITS: u32 = 63 - COUNT_BITS;
const PAIR_BITS: u32 = FIELD_BITS / 2;
/// What the counts of used moves take from that, in a game that has them.
const USED_BITS: u32 = 32;

pub struct Keys {
    layout: Layout,
    plain: bool,
    only_uses: bool,
    /// The width of a field, by the number of fields.
    widths: [u32; 16],
    /// The piles, and then the rest of the position, as numbers that are 0 or more.
    fields: Vec<u64>,
    /// For each large position: its length, its number of piles, the width of a field, and its fields.
    store: Vec<u8>,
    places: HashTable<usize>,
    room: Room,
}

fn zigzag(number: i64) -> u64 {
    ((number << 1) ^ (number >> 63)) as u64
}

fn unzigzag(field: u64) -> i64 {
    (field >> 1) as i64 ^ -((field & 1) as i64)
}

impl Keys {
    const HEADER: usize = 9;

    pub fn new(layout: Layout, budget: &Budget) -> Keys {
        let bits = FIELD_BITS - if layout.uses { USED_BITS } else { 0 };
        let widths = std::array::from_fn(|fields| bits / fields.max(1) as u32);
        let (fields, store, places) = Default::default();
        let only_uses = !layout.ignores_empty && Layout { uses: false, ..layout.clone() }.is_plain();
        let plain = only_uses && !layout.uses;
        Keys { plain, only_uses, layout, widths, fields, store, places, room: budget.room() }
    }

    /// The commonest shapes are packed here, just as `any_key` would.
    #[inline(always)]
    pub fn key(&mut self, position: &Position) -> Result<Key, Stop> {
        match (&position.piles[..], &position.used[..]) {
            (&[a, b], _) if self.plain && (a | b) >> PAIR_BITS == 0 => {
                let (a, b) = if self.layout.ordered { (a, b) } else { (a.min(b), a.max(b)) };
                Ok(((a << PAIR_BITS | b) << COUNT_BITS | 2) as Key)
            }
            (&[pile], _) if self.plain && pile >> FIELD_BITS == 0 => Ok((pile << COUNT_BITS | 1) as Key),
            (&[pile], &[used]) if self.only_uses && pile >> self.widths[1] == 0 && used >> USED_BITS == 0 => {
                Ok((used << self.widths[1] | pile as Key) << COUNT_BITS | 1)
            }
            _ => self.any_key(position),
        }
    }

    fn any_key(&mut self, position: &Position) -> Result<Key, Stop> {
        let piles = self.spread(position);
        match self.small(piles, position) {
            Some(key) => Ok(key),
            None => self.large(piles, position),
        }
    }

    /// Gives the number of piles that count.
    #[inline]
    fn spread(&mut self, position: &Position) -> usize {
        let (layout, fields) = (&self.layout, &mut self.fields);
        fields.clear();
        fields.extend(position.piles.iter().map(|&pile| pile as u64));
        if layout.ignores_empty {
            fields.retain(|&pile| pile != 0);
        }
        let piles = fields.len();
        if !layout.ordered && fields.len() > 1 {
            fields.sort_unstable();
        }
        if self.plain {
            return piles;
        }
        if layout.clock != Periodicity::NONE {
            fields.push(layout.clock.reduce(position.played) as u64);
        }
        if layout.recent {
            fields.extend(position.recent.map(u64::from));
        }
        if layout.step {
            fields.push(position.step as u64);
        }
        if layout.lead {
            fields.push(zigzag(position.lead()));
        }
        for var in &position.vars {
            if layout.has_lists {
                fields.push(var.len() as u64);
            }
            fields.extend(var.iter().map(|&item| zigzag(item)));
        }
        piles
    }

    #[inline]
    fn small(&self, piles: usize, position: &Position) -> Option<Key> {
        let width = *self.widths.get(self.fields.len())?;
        let used = match position.used[..] {
            _ if self.layout.has_lists => return None,
            [] => 0,
            [word] if word >> USED_BITS == 0 => word,
            _ => return None,
        };
        let (key, all) =
            self.fields.iter().fold((used, 0), |(key, all), field| (key << width | field, all | field));
        (all >> width == 0).then_some(key << COUNT_BITS | piles as u64)
    }

    fn large(&mut self, piles: usize, position: &Position) -> Result<Key, Stop> {
        self.fields.extend(position.used.iter().flat_map(|word| word.to_le_bytes().map(u64::from)));
        let width = (self.fields.iter().fold(1, |all, field| all | field).ilog2() as usize / 8 + 1)
            .next_power_of_two();
        let (place, length) = (self.store.len(), Keys::HEADER + self.fields.len() * width);
        self.make_room(length)?;
        self.store.extend((length as u32).to_le_bytes());
        self.store.extend((piles as u32).to_le_bytes());
        self.store.push(width as u8);
        match width {
            1 => self.store.extend(self.fields.iter().map(|&field| field as u8)),
            2 => self.store.extend(self.fields.iter().flat_map(|&field| (field as u16).to_le_bytes())),
            4 => self.store.extend(self.fields.iter().flat_map(|&field| (field as u32).to_le_bytes())),
            _ => self.store.extend(self.fields.iter().flat_map(|&field| field.to_le_bytes())),
        }
        let store = &self.store;
        let hash = |place: &usize| FxBuildHasher.hash_one(record(store, *place));
        let same = |other: &usize| record(store, *other) == &store[place..];
        let first = *self.places.entry(hash(&place), same, hash).or_insert(place).get();
        if first != place {
            self.store.truncate(place);
        }
        Ok(STORED | first as Key)
    }

    fn make_room(&mut self, more: usize) -> Result<(), Stop> {
        let needed = self.store.len() + more;
        if needed > self.store.capacity() || self.places.len() == self.places.capacity() {
            let bytes = self.store.capacity().max(needed + needed / 4);
            self.room.resize(0, bytes as u64 + 30 * self.places.len() as u64)?;
            self.store.reserve_exact(bytes - self.store.len());
        }
        Ok(())
    }

    /// What the layout leaves out is reset, and piles whose order does not matter come sorted.
    pub fn unpack(&mut self, key: Key, position: &mut Position) {
        position.used.clear();
        (position.played, position.recent, position.step, position.scores) = Default::default();
        let fields = key >> COUNT_BITS;
        match (key & (STORED | ((1 << COUNT_BITS) - 1)), &mut position.piles[..]) {
            (2, [a, b]) if self.plain => {
                (*a, *b) = ((fields >> PAIR_BITS) as i64, (fields % (1 << PAIR_BITS)) as i64)
            }
            (1, [pile]) if self.only_uses => {
                *pile = (fields % (1 << self.widths[1])) as i64;
                position.used.extend(Some(fields >> self.widths[1]).filter(|&used| used != 0));
            }
            _ => self.unpack_any(key, position),
        }
    }

    fn unpack_any(&mut self, key: Key, position: &mut Position) {
        self.fields.clear();
        let piles = if key & STORED == 0 { self.open_small(key, position) } else { self.open_large(key) };
        let (layout, (piles, rest)) = (&self.layout, self.fields.split_at(piles));
        position.piles.clear();
        position.piles.extend(piles.iter().map(|&pile| pile as i64));
        let mut rest = rest.iter().copied();
        let mut field = |present: bool| if present { rest.next().unwrap_or(0) } else { 0 };
        position.played = field(layout.clock != Periodicity::NONE) as i64;
        position.recent = [field(layout.recent) as u32, field(layout.recent) as u32];
        position.step = field(layout.step) as i64;
        position.scores = [unzigzag(field(layout.lead)), 0];
        position.vars.resize(layout.vars, Vec::new());
        for var in &mut position.vars {
            let size = if layout.has_lists { rest.next().unwrap_or(0) as usize } else { 1 };
            var.clear();
            var.extend(rest.by_ref().take(size).map(unzigzag));
        }
        while rest.len() > 0 {
            position.used.push(u64::from_le_bytes(std::array::from_fn(|_| rest.next().unwrap_or(0) as u8)));
        }
    }

    /// Gives the number of piles.
    fn open_small(&mut self, key: Key, position: &mut Position) -> usize {
        let (layout, piles) = (&self.layout, (key % (1 << COUNT_BITS)) as usize);
        let single =
            [layout.clock != Periodicity::NONE, layout.recent, layout.recent, layout.step, layout.lead];
        let count = piles + layout.vars + single.iter().filter(|&&present| present).count();
        let (width, key) = (self.widths[count], key >> COUNT_BITS);
        self.fields
            .extend((0..count as u32).rev().map(|place| (key >> (place * width)) & ((1 << width) - 1)));
        position.used.extend(Some(key >> (count as u32 * width)).filter(|&used| used != 0));
        piles
    }

    fn open_large(&mut self, key: Key) -> usize {
        let record = record(&self.store, (key & !STORED) as usize);
        let bytes = &record[Keys::HEADER..];
        match record[Keys::HEADER - 1] {
            1 => self.fields.extend(bytes.iter().map(|&byte| u64::from(byte))),
            width => self.fields.extend(bytes.chunks_exact(width.into()).map(little_endian)),
        }
        little_endian(&record[4..8]) as usize
    }
}

#[inline]
fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

#[inline]
fn record(store: &[u8], place: usize) -> &[u8] {
    &store[place..place + little_endian(&store[place..place + 4]) as usize]
}
