//! The distinct values of one part, each with the simplest way to make it.

use hashbrown::HashTable;
use smallvec::SmallVec;

use crate::budget::Room;
use crate::puzzle::numeral::Numeral;
use crate::puzzle::value::Value;
use crate::syntax::tree::Operation;

/// How many of its simplest entries a table keeps at hand.
const SIMPLEST: usize = 6;

/// The fields that are not operations are places: in the part's rules, or in a table.
#[derive(Clone, Copy)]
pub enum Recipe {
    Numeral(u32),
    Included { include: u16, entry: u32 },
    Binary { split: u16, operation: Operation, left: u32, right: u32 },
    Unary(Operation, u32),
}

#[derive(Clone, Copy)]
pub struct Entry<V> {
    pub value: V,
    pub cost: u32,
    pub recipe: Recipe,
}

impl<V> Entry<V> {
    pub fn last(&self) -> Option<Operation> {
        match self.recipe {
            Recipe::Binary { operation, .. } | Recipe::Unary(operation, _) => Some(operation),
            _ => None,
        }
    }
}

pub struct Table<V> {
    pub entries: Vec<Entry<V>>,
    index: HashTable<u32>,
    pub numerals: Vec<Numeral>,
    /// Places of the cheapest entries, cheapest first.
    pub simplest: SmallVec<[u32; SIMPLEST + 2]>,
    /// `None` if the table holds all of its part's values. Else the splits that are left to work backwards.
    pub pending: Option<Vec<u16>>,
    pub room: Room,
}

impl<V: Value> Table<V> {
    /// An entry and its share of the index.
    pub const BYTES_PER_ENTRY: u64 = size_of::<Entry<V>>() as u64 + 12;

    pub fn new(room: Room, expected: usize) -> Table<V> {
        let (entries, index) = (Vec::with_capacity(expected), HashTable::with_capacity(expected));
        Table { entries, index, numerals: Vec::new(), simplest: SmallVec::new(), pending: None, room }
    }

    pub fn is_full(&self) -> bool {
        self.pending.is_none()
    }

    #[inline]
    pub fn place(&self, value: V) -> Option<u32> {
        self.index.find(hash(value), |&at| self.entries[at as usize].value == value).copied()
    }

    pub fn at(&self, place: u32) -> &Entry<V> {
        &self.entries[place as usize]
    }

    /// Keeps the entry, and gives its place, if its value is new, it is cheaper, or it wins the tie.
    #[inline]
    pub fn offer(&mut self, entry: Entry<V>, wins_tie: impl FnOnce(Recipe) -> bool) -> Option<u32> {
        let Some(place) = self.place(entry.value) else {
            let place = self.entries.len() as u32;
            self.entries.push(entry);
            self.enter(place);
            return Some(place);
        };
        let old = &mut self.entries[place as usize];
        (entry.cost < old.cost || (entry.cost == old.cost && wins_tie(old.recipe))).then(|| {
            *old = entry;
            place
        })
    }

    #[inline]
    fn enter(&mut self, place: u32) {
        let hash_at = |&at: &u32| hash(self.entries[at as usize].value);
        self.index.insert_unique(hash_at(&place), place, hash_at);
    }

    /// Brings the `count` values that are likeliest to be of use to the front.
    pub fn rank(&mut self, count: usize) {
        let mut order: Vec<(u64, u32)> =
            self.entries.iter().map(|entry| entry.value.bulk()).zip(0..).collect();
        let count = count.min(order.len());
        if count < order.len() {
            order.select_nth_unstable(count);
        }
        order[..count].sort_unstable();
        let mut moved = vec![0; order.len()];
        for (&(_, old), new) in order.iter().zip(0..) {
            moved[old as usize] = new;
        }
        self.entries = order.iter().map(|&(_, old)| *self.at(old)).collect();
        for entry in &mut self.entries {
            if let Recipe::Unary(_, operand) = &mut entry.recipe {
                *operand = moved[*operand as usize];
            }
        }
        self.index.iter_mut().for_each(|place| *place = moved[*place as usize]);
    }

    pub fn note_simplest(&mut self) {
        let entries = &self.entries;
        let mut simplest = SmallVec::<[u32; SIMPLEST + 2]>::new();
        let key = |place: u32| (entries[place as usize].cost, entries[place as usize].value);
        for place in 0..entries.len() as u32 {
            if simplest.len() < SIMPLEST || key(place) < key(simplest[SIMPLEST - 1]) {
                simplest.insert(simplest.partition_point(|&other| key(other) < key(place)), place);
                simplest.truncate(SIMPLEST);
            }
        }
        self.simplest = simplest;
    }
}

#[inline]
fn hash(value: impl Value) -> u64 {
    let fraction = value.coefficient();
    let mixed = (fraction.num as u64 ^ value.fingerprint())
        .wrapping_add((fraction.den as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93));
    let product = u128::from(mixed) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}
