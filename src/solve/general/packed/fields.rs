//! Where each dimension of a position lies in its key.

use smallvec::SmallVec;

use crate::game::Key;
use crate::solve::form::{Extent, Extents, Form};

/// The last bit is left clear, as a table marks its empty places with it.
const KEY_BITS: u32 = Key::BITS - 1;
/// A dimension with more values than this is given room to grow, in place of bounds.
const WIDEST: i128 = 1 << 16;
/// So many of the lowest fields are read out of a key once, for all its moves.
pub const UNPACKED: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Field {
    pub shift: u32,
    pub mask: u64,
    /// The value that 0 stands for.
    pub low: i64,
}

pub struct Fields {
    /// By dimension. One that the form has dropped has no bits.
    pub all: Vec<Field>,
    /// What the fields can hold.
    pub extents: Extents,
    /// The dimensions that have a field, from the lowest bits up.
    pub order: Vec<usize>,
    pub lowest: [Field; UNPACKED],
    /// So many of the lowest fields are piles whose order does not matter.
    unordered: usize,
    /// That of the second of them, or else one with no bits.
    second: Field,
}

impl Field {
    #[inline(always)]
    pub fn bits(self, key: Key) -> u64 {
        key >> self.shift & self.mask
    }

    /// `None` if the value does not fit.
    fn put(self, key: Key, value: i64) -> Option<Key> {
        let bits = value.wrapping_sub(self.low) as u64;
        (bits <= self.mask).then(|| key & !(self.mask << self.shift) | bits << self.shift)
    }

    pub fn end(self) -> u32 {
        self.shift + self.mask.count_ones()
    }
}

fn bits(extent: Extent) -> u32 {
    i128::BITS - (extent.width() - 1).max(0).leading_zeros()
}

/// Bounds that the moves keep to, however the other dimensions grow.
fn bounds(form: &Form, origin: &[i64]) -> Extents {
    let narrowed = |known: Extents, _| {
        let mut reached = Extents::at(origin);
        for each in &form.moves {
            let mut within = known.clone();
            each.choose_within(&mut within);
            for (dimension, value) in &each.changes {
                let after = within.extent(value).meet(known.dimensions[*dimension]);
                reached.dimensions[*dimension] = reached.dimensions[*dimension].hull(after);
            }
        }
        // Other starts of a family have other piles.
        let piles = form.dimensions.piles.unwrap_or(0);
        reached.dimensions[..piles].copy_from_slice(&known.dimensions[..piles]);
        reached
    };
    // The second round bounds what is copied from a dimension that the first has bounded.
    (0..2).fold(form.extents(), narrowed)
}

impl Fields {
    /// A dimension with no bounds gets what the origin needs, and up to `spare` bits more. `None` if a key is too short.
    pub fn new(form: &Form, origin: &[i64], is_ordered: bool, spare: u32) -> Option<Fields> {
        let (mut extents, piles) = (bounds(form, origin), form.dimensions.piles?);
        let is_open = |side: Extent| side.width() > WIDEST;
        let needed = |dimension: usize| {
            let peers = if dimension < piles { &origin[..piles] } else { &origin[dimension..=dimension] };
            let largest = peers.iter().map(|number| number.unsigned_abs()).max().unwrap_or(0);
            match extents.dimensions[dimension] {
                side if is_open(side) => bits(Extent::new(0, largest)) + u32::from(side.low < 0),
                side => bits(side),
            }
        };
        // Keys that differ in their lowest bits share a page of the table, and a search runs along the first pile.
        let order = form.kept.clone();
        let kept_piles = order.partition_point(|&dimension| dimension < piles);
        let widths: Vec<u32> = order.iter().map(|&dimension| needed(dimension)).collect();
        let open = order.iter().filter(|&&dimension| is_open(extents.dimensions[dimension])).count();
        let spare = spare.min(KEY_BITS.checked_sub(widths.iter().sum())? / open.max(1) as u32);
        let (mut all, mut shift) = (vec![Field::default(); origin.len()], 0);
        for (&dimension, mut width) in order.iter().zip(widths) {
            let side = &mut extents.dimensions[dimension];
            if is_open(*side) {
                width += spare;
                let low = if side.low < 0 { -(1 << (width - 1)) } else { 0 };
                *side = Extent::new(low, low + (1i128 << width) - 1);
            }
            all[dimension] = Field { shift, mask: (1 << width) - 1, low: side.low.try_into().ok()? };
            side.high = side.low + i128::from(all[dimension].mask);
            shift += width;
        }
        let unordered = if is_ordered || kept_piles < piles { 0 } else { piles };
        let lowest =
            std::array::from_fn(|place| order.get(place).map_or_else(Field::default, |&low| all[low]));
        let second = if unordered > 1 { all[1] } else { Field::default() };
        Some(Fields { all, extents, order, lowest, unordered, second })
    }

    /// Piles whose order does not matter must come sorted.
    pub fn key(&self, coordinates: &[i64]) -> Option<Key> {
        self.order.iter().try_fold(0, |key, &dimension| self.all[dimension].put(key, coordinates[dimension]))
    }

    #[inline(always)]
    pub fn sorted(&self, key: Key) -> Key {
        if self.unordered > 2 {
            return self.sorted_many(key);
        }
        let Field { shift, mask, .. } = self.second;
        let excess = (key & mask).saturating_sub(key >> shift & mask);
        key + (excess << shift) - excess
    }

    #[inline(never)]
    fn sorted_many(&self, key: Key) -> Key {
        let fields = &self.all[..self.unordered];
        let mut piles: SmallVec<[u64; 16]> = fields.iter().map(|field| field.bits(key)).collect();
        piles.sort_unstable();
        let end = fields[self.unordered - 1].end();
        let rest = key >> end << end;
        fields.iter().zip(piles).fold(rest, |key, (field, pile)| key | pile << field.shift)
    }
}
