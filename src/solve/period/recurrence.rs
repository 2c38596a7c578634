//! How each place of a course gets its value from earlier ones.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::course::Course;
use super::rank::LongRank;
use super::zone::Entry;

/// A shorter run of steps is taken step by step.
const SHORT_RUN: usize = 4;

pub struct Recurrence {
    /// They go round, from place 0 on.
    pub lanes: Vec<Lane>,
    /// How far back the nearest and the furthest place of each run lie, and the state that it is made in.
    runs: Vec<(usize, usize, usize)>,
    states: usize,
}

#[derive(Default)]
pub struct Lane {
    /// If a rule has ended the game there, or no move may lead there.
    pub ended: Option<LongRank>,
    /// How far back its single steps lead.
    singles: Vec<usize>,
    runs: Vec<usize>,
}

/// Finds the least that the moves lead to, from one place after another.
pub struct Sweeper<'r, K> {
    recurrence: &'r Recurrence,
    /// For each run: the next place to be seen, and those that can still be the least.
    queues: Vec<(usize, VecDeque<(usize, K)>)>,
}

impl Recurrence {
    pub fn of(course: &Course) -> Recurrence {
        let (states, mut runs) = (course.states(), IndexSet::<_, FxBuildHasher>::default());
        let lane = |(column, from): (i128, usize)| {
            let moves = match course.zone.entry(course.pile(column, from), from) {
                Entry::Ended(rank) => return Lane { ended: Some(*rank), ..Lane::default() },
                Entry::Live(moves) => moves,
            };
            let mut lane = Lane::default();
            for (to, run) in moves.iter().flat_map(|(to, runs)| runs.iter().map(|&run| (*to, run))) {
                let (near, far) = course.columns_back(from, to, run);
                let [near, far] = [near, far].map(|columns| columns as usize * states + from - to);
                if far - near < SHORT_RUN * states {
                    lane.singles.extend((near..=far).step_by(states));
                } else {
                    lane.runs.push(runs.insert_full((near, far, from)).0);
                }
            }
            lane
        };
        let places = (0..course.zone.period).flat_map(|column| (0..states).map(move |state| (column, state)));
        let lanes = places.map(lane).collect();
        Recurrence { lanes, runs: Vec::from_iter(runs), states }
    }

    pub fn sweeper<K>(&self) -> Sweeper<'_, K> {
        Sweeper { recurrence: self, queues: self.runs.iter().map(|_| (0, VecDeque::new())).collect() }
    }

    /// Those of the places from this one on.
    pub fn lanes_from(&self, place: usize) -> impl Iterator<Item = &Lane> {
        self.lanes[place % self.lanes.len()..].iter().chain(self.lanes.iter().cycle())
    }
}

impl Lane {
    /// The steps that it takes to value one place.
    pub fn work(&self) -> u64 {
        2 + (self.singles.len() / 2 + self.runs.len()) as u64
    }
}

impl<K: Copy + Ord> Sweeper<'_, K> {
    /// From the place after some earlier ones, which only ever grow. `none` is greater than them all.
    #[inline]
    pub fn least(&mut self, earlier: &[K], lane: &Lane, none: K) -> K {
        let next = earlier.len();
        let mut least = lane.singles.iter().fold(none, |least, back| least.min(earlier[next - back]));
        for &run in &lane.runs {
            let ((near, far, _), (unseen, queue)) = (self.recurrence.runs[run], &mut self.queues[run]);
            *unseen = (next - far).max(*unseen);
            while *unseen <= next - near {
                while queue.pop_back_if(|(_, last)| *last >= earlier[*unseen]).is_some() {}
                queue.push_back((*unseen, earlier[*unseen]));
                *unseen += self.recurrence.states;
            }
            while queue.pop_front_if(|(place, _)| *place + far < next).is_some() {}
            least = least.min(queue[0].1);
        }
        least
    }
}
