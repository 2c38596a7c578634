//! One pile with fixed steps: values are worked out back from the end, until a window of them repeats.

use std::collections::VecDeque;

use super::race::Race;
use super::stretch::{Outcomes, Period};
use crate::budget::{Budget, Meter, Room, Stop};
use crate::rules::{Fault, Position};
use crate::solve::method::Need;
use crate::solve::repeat::Repeat;
use crate::solve::value::{Outcome, Rank, Value};

/// The longest step that is worth a window.
pub const LONGEST_STEP: i64 = 1 << 24;
/// So few values cost next to nothing.
const FEW: usize = 1 << 16;
/// Up to this distance the length of the game is worked out, even if it shows no pattern.
const NEAR: u64 = 1 << 22;
const MOST_VALUES: usize = 1 << 28;

/// The values along one stretch.
pub struct Track {
    /// Its period is 0 until the outcomes are proved to repeat.
    pattern: Period,
    /// With a formula, no ranks are needed.
    race: Option<Race>,
    /// The longest step.
    reach: usize,
    /// Those of the `reach` piles past the edge, and then by distance.
    ranks: Vec<Rank>,
    /// A period of the ranks, and by how many plies the game grows in it.
    growth: Option<(u64, u64)>,
    stuck: Rank,
    room: Room,
}

impl Track {
    /// `past_edge` has the runs of ranks that the moves can reach there, the furthest first. `None` if it is not worth
    /// following from this start.
    pub fn new(
        mut pattern: Period,
        past_edge: &[(Rank, i64)],
        stuck: Rank,
        start: i64,
        budget: &Budget,
    ) -> Result<Option<Track>, Stop> {
        let (race, mut ranks, mut room) =
            (Race::of(&pattern.steps, past_edge, stuck), Vec::new(), budget.room());
        if let Some(race) = race {
            (pattern.period, pattern.outcomes) = (race.period(), Outcomes::LostAt(race.first_landmark()));
        } else {
            let reach = pattern.steps.last().map_or(0, |run| run.1);
            let amounts: i64 = pattern.steps.iter().map(|(low, high)| high - low + 1).sum();
            let all_moves = start.abs_diff(pattern.edge).saturating_add(1).saturating_mul(amounts as u64);
            // A long window is not worth filling for a short game.
            if reach > LONGEST_STEP || reach as u64 > all_moves.max(FEW as u64) {
                return Ok(None);
            }
            room.resize(0, 4 * reach as u64)?;
            ranks.extend(
                past_edge.iter().flat_map(|&(rank, length)| std::iter::repeat_n(rank, length as usize)),
            );
        }
        Ok(Some(Track { pattern, race, reach: ranks.len(), ranks, growth: None, stuck, room }))
    }

    /// The only step that can win, where a formula tells.
    pub fn winning_step(&self, distance: u64) -> Option<i64> {
        self.race?.winning_step(distance)
    }

    pub fn size(&self) -> usize {
        self.ranks.len() - self.reach
    }

    pub fn distance(&self, position: &Position) -> Option<u64> {
        if let [pile] = position.piles[..] { self.pattern.distance(pile) } else { None }
    }

    fn is_proved(&self) -> bool {
        self.pattern.period > 0
    }

    pub fn proved(&mut self, budget: &Budget) -> Result<&Period, Fault> {
        while !self.is_proved() {
            self.grow(budget)?;
        }
        Ok(&self.pattern)
    }

    /// With the length, if it is known already.
    pub fn known(&self, distance: u64) -> Option<Value> {
        if let Some(race) = self.race {
            return Some(race.value(distance));
        }
        let Some(past) = distance.checked_sub(self.size() as u64) else {
            return Some(self.ranks[self.reach + distance as usize].into());
        };
        let (period, gain) = self.growth?;
        let value = Value::from(self.ranks[self.ranks.len() - (period - past % period) as usize]);
        Some(Value { plies: value.plies.map(|plies| plies + (past / period + 1) * gain), ..value })
    }

    pub fn value(&mut self, distance: u64, need: Need, budget: &Budget) -> Result<Value, Fault> {
        loop {
            if let Some(value) = self.known(distance) {
                return Ok(value);
            }
            let outcome = self.is_proved().then(|| self.pattern.outcome(distance));
            let listed = self.pattern.preperiod + self.pattern.period as usize;
            let hopeless = distance > NEAR && self.size() > FEW + 8 * (listed + self.reach);
            match outcome {
                Some(outcome)
                    if outcome == Outcome::Draw
                        || need == Need::Outcome
                        || (need == Need::Value && hopeless) =>
                {
                    return Ok(Value { outcome, plies: None });
                }
                _ => self.grow(budget)?,
            }
        }
    }

    /// Doubles the values, and looks for their last window among the earlier ones.
    fn grow(&mut self, budget: &Budget) -> Result<(), Fault> {
        let size = 2 * self.ranks.len() + 64;
        if size > MOST_VALUES {
            return Err(Stop::Positions(MOST_VALUES as u64).into());
        }
        self.room.resize((size - self.reach) as u64, 20 * size as u64)?;
        self.sweep(size, budget)?;
        let values = || self.ranks.iter().map(|&rank| (rank != Rank::NONE).then(|| Value::from(rank)));
        if !self.is_proved() {
            let outcomes: Vec<_> = values().map(|value| value.map(|value| value.outcome)).collect();
            let Some(repeat) = Repeat::find(&outcomes, self.reach) else { return Ok(()) };
            let (preperiod, period) = (repeat.preperiod.saturating_sub(self.reach), repeat.period);
            let first = outcomes[self.reach..][..preperiod + period].iter().flatten();
            (self.pattern.preperiod, self.pattern.period) = (preperiod, period as u64);
            self.pattern.outcomes = Outcomes::Listed(first.copied().collect());
        }
        // Adding the same to every length in a window adds it to all that follow.
        let mut last = 0;
        let mut difference = |plies: u64| plies as i32 - std::mem::replace(&mut last, plies as i32);
        let shapes: Vec<_> = values()
            .map(|value| value.map(|value| (value.outcome, value.plies.map_or(0, &mut difference))))
            .collect();
        self.growth = Repeat::find(&shapes, self.reach).map(|Repeat { period, .. }| {
            let latest = (size - self.reach..size).rfind(|&place| self.ranks[place] != Rank::DRAW);
            let gain =
                latest.map_or(0, |place| self.ranks[place].plies() - self.ranks[place - period].plies());
            (period as u64, gain.into())
        });
        Ok(())
    }

    /// For each run of steps, a queue holds the places that can still be its best successor.
    fn sweep(&mut self, size: usize, budget: &Budget) -> Result<(), Fault> {
        let (ranks, mut meter) = (&mut self.ranks, Meter::new(budget));
        let offer = |queue: &mut VecDeque<(u32, Rank)>, place: usize, rank: Rank| {
            while queue.back().is_some_and(|&(_, last)| last >= rank) {
                queue.pop_back();
            }
            queue.push_back((place as u32, rank));
        };
        let (mut singles, mut runs) = (Vec::new(), Vec::new());
        for (low, high) in self.pattern.steps.iter().map(|run| (run.0 as usize, run.1 as usize)) {
            if high - low < 4 {
                singles.extend(low..=high);
                continue;
            }
            let mut queue = VecDeque::new();
            (ranks.len() - high..ranks.len() - low).for_each(|place| offer(&mut queue, place, ranks[place]));
            runs.push((low, high, queue));
        }
        ranks.reserve_exact(size - ranks.len());
        for next in ranks.len()..size {
            meter.tick(2 + (singles.len() / 2 + runs.len()) as u64)?;
            let mut best = singles.iter().fold(Rank::NONE, |best, step| best.min(ranks[next - step]));
            for (low, high, queue) in &mut runs {
                offer(queue, next - *low, ranks[next - *low]);
                if queue[0].0 as usize + *high < next {
                    queue.pop_front();
                }
                best = best.min(queue[0].1);
            }
            ranks.push(if best == Rank::NONE { self.stuck } else { best.before() });
        }
        Ok(())
    }
}
