//! Puts the positions of a zone in one row, in which every move leads to an earlier place.
//!
//! The row has a column for each distance from the edge at which play leaves the zone, and in it a place for each
//! state. A state from which a move stands still or goes back, as `pass once` does, is delayed by some columns.

use super::spot::Spot;
use super::zone::Zone;
use crate::solve::form::Runs;

/// Delays that still grow after so many rounds are taken to mean that a position can come round again.
const MOST_ROUNDS: usize = 32;
const LONGEST_DELAY: i128 = 1 << 12;

pub struct Course {
    pub zone: Zone,
    /// 1 if play goes up, and else -1.
    pub direction: i128,
    delays: Vec<i128>,
    /// How many columns back a move can lead. So many come before that of distance 0.
    pub reach: i128,
}

/// The shortest and the longest way that some steps go in a direction.
fn along(direction: i128, (low, high): (i64, i64)) -> (i128, i128) {
    if direction > 0 { (low.into(), high.into()) } else { (-i128::from(high), -i128::from(low)) }
}

fn delays(zone: &Zone, direction: i128) -> Option<Vec<i128>> {
    let mut delays = vec![0; zone.states.len()];
    for _ in 0..MOST_ROUNDS {
        let before = delays.clone();
        for (from, to, run) in zone.moves() {
            delays[from] = delays[from].max(delays[to] + 1 - along(direction, run).0);
        }
        if delays.iter().any(|&delay| delay > LONGEST_DELAY) {
            break;
        } else if delays == before {
            return Some(delays);
        }
    }
    None
}

impl Course {
    /// `None` unless play keeps going one way.
    pub fn of(zone: Zone) -> Option<Course> {
        let first = zone.moves().next()?.2.0;
        let ways = if first > 0 { [1, -1] } else { [-1, 1] };
        let (direction, delays) = ways.into_iter().find_map(|way| Some((way, delays(&zone, way)?)))?;
        let mut course = Course { zone, direction, delays, reach: 0 };
        course.reach =
            course.zone.moves().map(|(from, to, run)| course.columns_back(from, to, run).1).max()?;
        Some(course)
    }

    /// The fewest and the most columns back that some steps lead.
    pub fn columns_back(&self, from: usize, to: usize, run: (i64, i64)) -> (i128, i128) {
        let ((short, long), later) = (along(self.direction, run), self.delays[from] - self.delays[to]);
        (short + later, long + later)
    }

    /// The sizes of the steps, in a plain zone.
    pub fn steps(&self) -> Option<Runs> {
        let sizes = self.zone.moves().map(|(.., run)| along(self.direction, run));
        let mut sizes: Runs =
            self.zone.is_plain().then(|| sizes.map(|run| (run.0 as i64, run.1 as i64)).collect())?;
        sizes.sort_unstable();
        Some(sizes)
    }

    pub fn states(&self) -> usize {
        self.delays.len()
    }

    /// The last pile of the zone that play meets, and the first.
    pub fn ends(&self) -> (i128, i128) {
        let piles = self.zone.piles;
        if self.direction > 0 { (piles.high, piles.low) } else { (piles.low, piles.high) }
    }

    pub fn pile(&self, column: i128, state: usize) -> i128 {
        self.ends().0 - self.direction * (column - self.first_column(state))
    }

    /// The columns before it lie past the edge.
    pub fn first_column(&self, state: usize) -> i128 {
        self.reach + self.delays[state]
    }

    /// How many places come before the first column that lies wholly within the zone.
    pub fn lead_in(&self) -> i128 {
        (self.reach + self.delays.iter().max().unwrap_or(&0)) * self.states() as i128
    }

    /// `None` outside the zone, and where moves that go back might leave it at its far end.
    #[inline]
    pub fn place(&self, spot: &Spot) -> Option<u128> {
        let (distance, length) = (self.direction * (self.ends().0 - spot.pile), self.zone.piles.width());
        (0..length).contains(&distance).then_some(())?;
        let state = self.zone.states.get_index_of(&spot.state)?;
        let place = (distance + self.first_column(state)) * self.states() as i128 + state as i128;
        (distance + self.delays[state] <= length).then_some(place as u128)
    }
}
