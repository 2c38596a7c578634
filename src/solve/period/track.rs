//! The values along a course: they are worked out back from the edge, until a window of them repeats.

use super::course::Course;
use super::pattern::{Outcomes, Period};
use super::race::Race;
use super::rank::LongRank;
use super::recurrence::Recurrence;
use crate::budget::{Budget, Meter, Room, Stop};
use crate::solve::method::Need;
use crate::solve::repeat::Repeat;
use crate::solve::value::{Outcome, Value};

/// So few values cost next to nothing.
pub const FEW: usize = 1 << 16;
/// Up to this place the length of the game is worked out, even if it shows no pattern.
const NEAR: u128 = 1 << 22;
/// The most values of a plain zone. Any other is left to an array after `NEAR`.
const MOST_VALUES: usize = 1 << 28;
/// How many periods of the lengths that look right are put to the proof at a time.
const MOST_PROOFS: usize = 8;

/// Runs of ranks, the furthest from the edge first.
pub type PastEdge = Vec<(LongRank, i64)>;

pub struct Track {
    pub course: Course,
    values: Values,
}

enum Values {
    Race(Race),
    Listed(Box<Listed>),
}

struct Listed {
    recurrence: Recurrence,
    /// For each place of the lead-in, its rank if it lies past the edge.
    given: Vec<Option<LongRank>>,
    ranks: Vec<LongRank>,
    /// So many places decide all that follow them.
    window: usize,
    /// Of the outcomes, once it is proved.
    repeat: Option<Repeat>,
    /// A number of places in which each length grows by an amount of its own, once that is proved.
    growth: Option<usize>,
    most: usize,
    stuck: LongRank,
    room: Room,
}

impl Track {
    /// `past_edge` has a list for each state. `None` if the lead-in is longer than is worth filling.
    pub fn new(
        course: Course,
        past_edge: &[PastEdge],
        stuck: LongRank,
        longest_lead_in: i128,
        budget: &Budget,
    ) -> Result<Option<Track>, Stop> {
        if let Some(race) = course.steps().and_then(|steps| Race::of(&steps, &past_edge[0], stuck)) {
            return Ok(Some(Track { course, values: Values::Race(race) }));
        } else if course.lead_in() > longest_lead_in {
            return Ok(None);
        }
        let mut room = budget.room();
        room.resize(0, 16 * course.lead_in() as u64)?;
        let mut given = vec![None; course.lead_in() as usize];
        for (state, runs) in past_edge.iter().enumerate() {
            let ranks = runs.iter().flat_map(|&(rank, length)| std::iter::repeat_n(rank, length as usize));
            given[state..]
                .iter_mut()
                .step_by(course.states())
                .zip(ranks)
                .for_each(|(place, rank)| *place = Some(rank));
        }
        let most = if course.zone.is_plain() { MOST_VALUES } else { NEAR as usize };
        let (recurrence, (ranks, repeat, growth)) = (Recurrence::of(&course), Default::default());
        let listed = Listed {
            recurrence,
            window: given.len() + course.states() - 1,
            given,
            ranks,
            repeat,
            growth,
            most,
            stuck,
            room,
        };
        Ok(Some(Track { course, values: Values::Listed(Box::new(listed)) }))
    }

    fn distance(&self, place: u128) -> u64 {
        (place - self.course.reach as u128) as u64
    }

    /// The only step that can win, where a formula tells.
    pub fn winning_step(&self, place: u128) -> Option<i64> {
        let Values::Race(race) = self.values else { return None };
        race.winning_step(self.distance(place))
    }

    pub fn size(&self) -> usize {
        let Values::Listed(listed) = &self.values else { return 0 };
        listed.ranks.len().saturating_sub(listed.given.len())
    }

    /// `None` unless its zone is plain. `ends_at_edge` is as in `Period`.
    pub fn proved(&mut self, ends_at_edge: bool, budget: &Budget) -> Result<Option<Period>, Stop> {
        let (Some(steps), (edge, far)) = (self.course.steps(), self.course.ends()) else { return Ok(None) };
        let (preperiod, period, outcomes) = match &mut self.values {
            Values::Race(race) => (0, race.period(), Outcomes::LostAt(race.first_landmark())),
            Values::Listed(listed) => {
                let Repeat { preperiod, period } = listed.proved(budget)?;
                let (preperiod, ranks) =
                    (preperiod.saturating_sub(listed.given.len()), &listed.ranks[listed.given.len()..]);
                let first = ranks[..preperiod + period].iter().filter_map(|rank| Some(rank.value()?.outcome));
                (preperiod, period as u64, Outcomes::Listed(first.collect()))
            }
        };
        let (upward, edge, far) = (self.course.direction > 0, edge as i64, far as i64);
        Ok(Some(Period { upward, edge, ends_at_edge, far, steps, preperiod, period, outcomes }))
    }

    /// With the length, if it is known already.
    pub fn known(&self, place: u128) -> Option<Value> {
        match &self.values {
            Values::Race(race) => Some(race.value(self.distance(place))),
            Values::Listed(listed) => listed.known(place),
        }
    }

    /// Of a live position. `None` if it is better left to an array.
    pub fn value(&mut self, place: u128, need: Need, budget: &Budget) -> Result<Option<Value>, Stop> {
        loop {
            let (None, Values::Listed(listed)) = (self.known(place), &mut self.values) else {
                return Ok(self.known(place));
            };
            let is_spent = listed.next_size() > listed.most && listed.most < MOST_VALUES;
            if let Some(repeat) = listed.repeat
                && let Some(Value { outcome, plies: _ }) = listed.ranks[repeat.reduce(place)].value()
            {
                let sought = 2 * FEW + 16 * (repeat.preperiod + repeat.period + listed.window);
                let is_hopeless = match listed.most {
                    MOST_VALUES => place > NEAR && listed.ranks.len() > sought,
                    _ => {
                        place > budget.limits().positions.into() && (is_spent || listed.ranks.len() > sought)
                    }
                };
                if outcome == Outcome::Draw || need == Need::Outcome || (need == Need::Value && is_hopeless) {
                    return Ok(Some(Value { outcome, plies: None }));
                }
            }
            if is_spent {
                return Ok(None);
            }
            listed.grow(budget)?;
        }
    }
}

impl Listed {
    fn known(&self, place: u128) -> Option<Value> {
        let Some(past) = place.checked_sub(self.ranks.len() as u128) else {
            return self.ranks[place as usize].value();
        };
        let period = self.growth?;
        let twin = self.ranks.len() - period + (past % period as u128) as usize;
        let (value, gain) = (self.ranks[twin].value()?, self.ranks[twin].above(self.ranks[twin - period]));
        let more = (past / period as u128 + 1) * u128::from(gain.unsigned_abs());
        Some(Value {
            plies: value.plies.and_then(|plies| (u128::from(plies) + more).try_into().ok()),
            ..value
        })
    }

    fn proved(&mut self, budget: &Budget) -> Result<Repeat, Stop> {
        loop {
            match self.repeat {
                Some(repeat) => return Ok(repeat),
                None => self.grow(budget)?,
            }
        }
    }

    fn next_size(&self) -> usize {
        2 * self.ranks.len().max(self.window) + 64
    }

    /// Doubles the values, and looks for their last window among the earlier ones.
    fn grow(&mut self, budget: &Budget) -> Result<(), Stop> {
        let (size, mut meter) = (self.next_size(), Meter::new(budget));
        if size > self.most {
            return Err(Stop::Positions(self.most as u64));
        }
        self.room.resize((size - self.given.len()) as u64, 16 * (size + self.given.len()) as u64)?;
        self.sweep(size, &mut meter)?;
        if self.repeat.is_none() {
            // A window is the same only at the same place in the period of the rules.
            let lanes = (0..self.recurrence.lanes.len() as i32).cycle();
            let kinds = self.ranks.iter().zip(lanes).map(|(rank, lane)| 4 * lane + rank.kind() as i32);
            self.repeat = Repeat::find(&Vec::from_iter(kinds), self.window);
        }
        if let Some(repeat) = self.repeat {
            self.growth = self.find_growth(repeat, &mut meter)?;
        }
        Ok(())
    }

    fn sweep(&mut self, size: usize, meter: &mut Meter) -> Result<(), Stop> {
        let (ranks, mut sweeper) = (&mut self.ranks, self.recurrence.sweeper());
        ranks.reserve_exact(size - ranks.len());
        for (place, lane) in (ranks.len()..size).zip(self.recurrence.lanes_from(ranks.len())) {
            meter.tick(lane.work())?;
            let rank = match self.given.get(place).copied().flatten().or(lane.ended) {
                Some(rank) => rank,
                None => sweeper.least(ranks, lane, LongRank::NONE).before(self.stuck),
            };
            ranks.push(rank);
        }
        Ok(())
    }

    /// Tries the multiples of the period of the outcomes.
    fn find_growth(&self, repeat: Repeat, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        let (ranks, size, window) = (&self.ranks, self.ranks.len(), self.window);
        let (longest, mut proofs) = ((size - repeat.preperiod).saturating_sub(window) / 2, 0);
        for period in (repeat.period..=longest).step_by(repeat.period) {
            let gain = |place: usize| ranks[place].above(ranks[place - period]);
            let alike =
                (size - window..size).take_while(|&place| gain(place) == gain(place - period)).count();
            meter.tick(1 + alike as u64)?;
            if alike == window && proofs < MOST_PROOFS {
                if self.keeps_growing(period, meter)? {
                    return Ok(Some(period));
                }
                proofs += 1;
            }
        }
        Ok(None)
    }

    /// Each length is taken to grow by its last gain in every period to come. That is so if each best move of the
    /// last period is also the best in the long run, when gains count before ranks: a line that is lowest at both ends
    /// is lowest between them.
    fn keeps_growing(&self, period: usize, meter: &mut Meter) -> Result<bool, Stop> {
        let (ranks, first) = (&self.ranks, self.ranks.len() - period);
        let in_the_long_run =
            |place: usize| (ranks[place].kind(), ranks[place].above(ranks[place - period]), ranks[place]);
        let mut earlier = Vec::from_iter((first - self.window..first).map(in_the_long_run));
        let (mut sweeper, none) = (self.recurrence.sweeper(), (LongRank::NONE.kind(), 0, LongRank::NONE));
        for (place, lane) in (first..ranks.len()).zip(self.recurrence.lanes_from(first)) {
            meter.tick(2 * lane.work())?;
            let (own @ (kind, gain, rank), best) =
                (in_the_long_run(place), sweeper.least(&earlier, lane, none));
            if lane.ended.is_none()
                && (kind * gain > 0 || (gain, rank) != (-best.1, best.2.before(self.stuck)))
            {
                return Ok(false);
            }
            earlier.push(own);
        }
        Ok(true)
    }
}
