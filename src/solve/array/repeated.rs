//! The moves that do the same within every row, listed once.

use super::grid::{lanes_for, turn_to};
use super::program::Program;
use super::region::Region;
use super::setback::Setback;
use super::stretch::each_try;
use crate::budget::{Budget, Room};
use crate::solve::form::{LANES, Mask};

pub struct Repeated {
    /// For each place, where its targets begin. Empty if there are no such moves.
    starts: Vec<u32>,
    targets: Vec<u32>,
    /// For each stretch, the lanes from which one of the moves leaves the row.
    pub leaving: Vec<Mask>,
    /// How far past its own place a move leads, counting that place.
    pub look_ahead: usize,
    _room: Room,
}

impl Repeated {
    pub fn of(program: &Program, region: &Region, budget: &Budget) -> Result<Repeated, Setback> {
        let (mut lanes, mut room) = (lanes_for(region, budget), budget.room());
        let (mut edges, mut leaving) = (Vec::<(u32, u32)>::new(), Vec::new());
        let width = if program.repeated.is_empty() { 0 } else { region.width() };
        for base in (0..width).step_by(LANES) {
            turn_to(&mut lanes, region, 0, base);
            let (all, mut leaves) = (Mask::of(0..LANES.min(width - base)), Mask::default());
            for each in &program.repeated {
                each_try(each, &each.loops, all, &mut lanes, &mut |lanes, allowed| {
                    let inside = lanes.mask(&each.inside, allowed);
                    leaves = leaves | (allowed - inside);
                    if !inside.is_empty() {
                        let places = lanes.values(&each.place, &inside.hull());
                        inside.for_each(|lane| edges.push(((base + lane) as u32, places.at(lane) as u32)));
                    }
                    budget.spend(LANES as u64 / 2)?;
                    Ok(room.resize(0, 20 * edges.len() as u64)?)
                })?;
            }
            leaving.push(leaves);
        }
        lanes.check()?;
        edges.sort_unstable();
        edges.dedup();
        let starts = (0..width + usize::from(width > 0))
            .map(|place| edges.partition_point(|edge| (edge.0 as usize) < place) as u32);
        let look_ahead =
            edges.iter().map(|&(from, to)| (to + 1).saturating_sub(from) as usize).max().unwrap_or(0);
        let (starts, targets) = (starts.collect(), edges.iter().map(|edge| edge.1).collect());
        Ok(Repeated { starts, targets, leaving, look_ahead, _room: room })
    }

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }

    #[inline(always)]
    pub fn from(&self, place: usize) -> &[u32] {
        match self.starts.get(place..place + 2) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            _ => &[],
        }
    }
}
