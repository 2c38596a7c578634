//! The outcomes along the line, worked out from the end of the game, band after band.

use num_integer::Integer;
use smallvec::{SmallVec, smallvec};

use super::plan::{Cell, Phase, Plan, Shift};
use super::ramp::{both, divided};
use crate::budget::{Budget, Meter, Room, Stop};
use crate::solve::value::Outcome;

/// Where the bands need more cells than this, their periods are growing out of reach.
const MOST_CELLS: usize = 1 << 22;
/// So few take no memory to speak of.
const FEW_CELLS: usize = 1 << 10;
/// Beyond every pile.
const TOP: i128 = 1 << 64;

/// It reaches to the start of the next one.
struct Band {
    start: i128,
    /// The place of the first cell.
    anchor: i128,
    cells: SmallVec<[Cell; 16]>,
    /// If not, there is a cell for every place.
    repeats: bool,
}

pub struct Bands {
    pub plan: Plan,
    bands: Vec<Band>,
    /// The first place that is not solved.
    next: i128,
    size: usize,
    room: Room,
}

/// The places from the next on, for which the rules go round in a period and each leap lands in one band.
struct Stretch {
    zone: usize,
    last: i128,
    period: i128,
    /// For each move that is a leap, the band that it lands in.
    landings: SmallVec<[Option<usize>; 4]>,
}

impl Band {
    #[inline]
    fn at(&self, place: i128) -> Cell {
        match self.cells[..] {
            [only] => only,
            _ => self.cells[divided(place - self.anchor, self.cells.len() as i128).1 as usize],
        }
    }
}

impl Bands {
    pub fn new(plan: Plan, budget: &Budget) -> Bands {
        let ended = |phase: &Phase| if let Phase::Ended(cell) = phase { *cell } else { None };
        let (bottom, next) = (&plan.zones[0], plan.zones[1].start);
        let cells = bottom.phases.iter().map(ended).collect();
        let mut bands = Vec::with_capacity(32);
        bands.push(Band { start: i128::MIN, anchor: bottom.start, cells, repeats: true });
        Bands { plan, bands, next, size: 0, room: budget.room() }
    }

    /// How many places were worked out one by one.
    pub fn size(&self) -> usize {
        self.size
    }

    /// `None` if some leap goes the wrong way, or the bands are out of reach.
    pub fn outcome(&mut self, place: i128, budget: &Budget) -> Result<Cell, Stop> {
        let (mut meter, mut row) = (Meter::new(budget), Row::default());
        while self.next <= place {
            let Some(stretch) = self.stretch().filter(|_| self.size < MOST_CELLS) else { return Ok(None) };
            self.solve(&stretch, place, &mut row, &mut meter)?;
            if self.size > FEW_CELLS {
                self.room.resize(0, (self.size + 80 * self.bands.len()) as u64)?;
            }
        }
        Ok(self.at(place))
    }

    fn band_of(&self, place: i128) -> usize {
        self.bands.partition_point(|band| band.start <= place) - 1
    }

    fn at(&self, place: i128) -> Cell {
        self.bands[self.band_of(place)].at(place)
    }

    fn stretch(&self) -> Option<Stretch> {
        let (zones, first) = (&self.plan.zones, self.next);
        let zone = zones.partition_point(|zone| zone.start <= first) - 1;
        let (mut last, mut period) =
            (zones.get(zone + 1).map_or(TOP, |next| next.start - 1), zones[zone].phases.len() as i128);
        let allowed = |phase: &Phase| if let Phase::Live(moves) = phase { *moves } else { 0 };
        let ever_allowed = zones[zone].phases.iter().fold(0, |all, phase| all | allowed(phase));
        let mut landings = smallvec![None; self.plan.moves.len()];
        for (bit, shift) in self.plan.moves.iter().enumerate().filter(|(bit, _)| ever_allowed >> bit & 1 == 1)
        {
            let Shift::Leap(ramp) = shift else { continue };
            let landing = ramp.at(first);
            if landing >= first {
                // To stay where it is, is no move.
                (landing == first || allowed(&zones[zone].phase(first)) >> bit & 1 == 0).then_some(())?;
                last = first;
                continue;
            }
            let band = self.band_of(landing);
            let end = self.bands.get(band + 1).map_or(first, |next| next.start);
            last = ramp.crossings(end).fold(last, |last, leaving| last.min(leaving - 1));
            let length = self.bands[band].cells.len() as i128;
            let own = length as u32 / (divided(ramp.rise, length).1 as u32).gcd(&(length as u32));
            period = both(period, ramp.period() * i128::from(own)).min(MOST_CELLS as i128 + 1);
            landings[bit] = Some(band);
        }
        Some(Stretch { zone, last, period, landings })
    }

    /// An outcome follows from its phase and those just before it, so once these come round again, all repeats.
    fn solve(
        &mut self,
        stretch: &Stretch,
        wanted: i128,
        row: &mut Row,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (first, reach, period) = (self.next, self.plan.reach, stretch.period as usize);
        row.cells.clear();
        row.counts.truncate(1);
        (first - reach as i128..first).for_each(|place| row.push(self.at(place)));
        meter.tick(40 + 4 * reach as u64)?;
        let (mut compared, mut patience, mut until_compared) = (reach, period, period);
        for place in first..=stretch.last {
            row.push(self.cell(stretch, place, row));
            meter.tick(2 * self.plan.moves.len() as u64)?;
            let size = row.cells.len();
            until_compared -= 1;
            if until_compared == 0 {
                if row.cells[size - reach..] == row.cells[compared - reach..compared] {
                    self.add_cells(&row.cells[reach..compared]);
                    self.add_pattern(shortest_period(&row.cells[compared..]), stretch.last);
                    return Ok(());
                } else if size - compared >= patience {
                    (compared, patience) = (size, 2 * patience);
                }
                until_compared = period;
            }
            // A long search for a period is given up when nothing needs it, or there is no room.
            if size >= MOST_CELLS || (place >= wanted && size > 16 * reach + 1024) {
                break;
            }
        }
        self.add_cells(&row.cells[reach..]);
        Ok(())
    }

    fn cell(&self, stretch: &Stretch, place: i128, row: &Row) -> Cell {
        let allowed = match self.plan.zones[stretch.zone].phase(place) {
            Phase::Ended(cell) => return cell,
            Phase::Live(allowed) => allowed,
        };
        let mut reached = [false; 3];
        for (bit, shift) in self.plan.moves.iter().enumerate().filter(|(bit, _)| allowed >> bit & 1 == 1) {
            match (shift, stretch.landings[bit]) {
                (&Shift::Step(low, high), _) => row.look_back(low as usize, high as usize, &mut reached),
                (Shift::Leap(ramp), Some(band)) => self.bands[band]
                    .at(ramp.at(place))
                    .into_iter()
                    .for_each(|outcome| reached[outcome as usize] = true),
                (Shift::Leap(_), None) => {}
            }
        }
        let best =
            [(Outcome::Loss, Outcome::Win), (Outcome::Draw, Outcome::Draw), (Outcome::Win, Outcome::Loss)];
        Some(
            best.into_iter()
                .find(|(next, _)| reached[*next as usize])
                .map_or(self.plan.stuck, |(_, own)| own),
        )
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        match self.bands.last_mut() {
            _ if cells.is_empty() => {}
            Some(last) if !last.repeats => last.cells.extend_from_slice(cells),
            _ => self.bands.push(Band {
                start: self.next,
                anchor: self.next,
                cells: SmallVec::from_slice(cells),
                repeats: false,
            }),
        }
        self.next += cells.len() as i128;
        self.size += cells.len();
    }

    /// The new band takes in all before it that fits, as every band makes more of them further up.
    fn add_pattern(&mut self, cells: &[Cell], last: i128) {
        let mut band =
            Band { start: self.next, anchor: self.next, cells: SmallVec::from_slice(cells), repeats: true };
        (self.next, self.size) = (last + 1, self.size + cells.len());
        while let Some(before) = self.bands.last_mut() {
            if before.repeats {
                let places = band.anchor..band.anchor + cells.len() as i128;
                if before.cells.len() == cells.len()
                    && places.into_iter().all(|place| before.at(place) == band.at(place))
                {
                    return;
                }
                break;
            }
            while before.cells.last() == Some(&band.at(band.start - 1)) {
                before.cells.pop();
                band.start -= 1;
            }
            if !before.cells.is_empty() {
                break;
            }
            self.bands.pop();
        }
        self.bands.push(band);
    }
}

/// The cells of a stretch after those just before it, with a running count of each outcome.
struct Row {
    cells: Vec<Cell>,
    counts: Vec<[u32; 3]>,
}

impl Default for Row {
    fn default() -> Row {
        const USUAL: usize = 32;
        let mut counts = Vec::with_capacity(USUAL);
        counts.push([0; 3]);
        Row { cells: Vec::with_capacity(USUAL), counts }
    }
}

impl Row {
    fn push(&mut self, cell: Cell) {
        let mut counts = self.counts[self.cells.len()];
        cell.into_iter().for_each(|outcome| counts[outcome as usize] += 1);
        self.cells.push(cell);
        self.counts.push(counts);
    }

    /// Marks the outcomes that lie from `low` to `high` places before the next cell.
    fn look_back(&self, low: usize, high: usize, reached: &mut [bool; 3]) {
        let (far, near) = (self.counts[self.cells.len() - high], self.counts[self.cells.len() + 1 - low]);
        (0..3).for_each(|outcome| reached[outcome] |= near[outcome] > far[outcome]);
    }
}

fn shortest_period(cells: &[Cell]) -> &[Cell] {
    let size = cells.len();
    let repeats = |period: &usize| size.is_multiple_of(*period) && cells[*period..] == cells[..size - period];
    &cells[..(1..=size / 2).find(repeats).unwrap_or(size)]
}
