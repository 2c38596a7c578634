//! The numbers that the losing positions are guessed to depend on.

use super::Provable;
use super::arena::{Arena, SPARE};
use super::assignment::Assignment;
use super::automaton::{Automaton, Track};
use super::formula::Number;
use crate::budget::Budget;

/// A goal this far off shows no more of a game than the distance to it does.
const FAR_GOAL: i128 = 1 << 10;
/// Stands for a varied goal. It is beyond any table.
const SOME_GOAL: i128 = 1 << 40;
const DISTANCE: Track = SPARE[0];

#[derive(Clone)]
pub struct Projection {
    /// Ascending.
    pub tracks: Vec<Track>,
    /// What the track `DISTANCE` holds, if it is seen.
    distance: Option<Number>,
    /// For each of the arena's tracks, its number in some position that looks as the projection's tracks say.
    example: Vec<Number>,
}

impl Projection {
    /// The distance to the goal first, if that can be all that matters, and then the whole position.
    pub fn all(arena: &Arena) -> Vec<Projection> {
        let whole = Projection {
            tracks: arena.tracks(),
            distance: None,
            example: arena.tracks().into_iter().map(Number::on).collect(),
        };
        let by_distance =
            [true, false].into_iter().filter_map(|is_below| Projection::by_distance(arena, is_below));
        by_distance.chain([whole]).collect()
    }

    fn by_distance(arena: &Arena, is_below: bool) -> Option<Projection> {
        let goal = arena.goal().filter(|_| arena.piles == 1 || (arena.piles > 1 && is_below))?;
        let name = match goal.as_linear()?[..] {
            [] if goal.constant >= FAR_GOAL => None,
            [(name, 1)] => Some(name),
            _ => return None,
        };
        let (far, distance) =
            (Number::constant(goal.constant + name.map_or(0, |_| SOME_GOAL)), Number::on(DISTANCE));
        let example = |track| match track {
            0 if is_below => far.minus(&distance),
            0 => far.plus(&distance),
            _ if track < arena.piles => 0.into(),
            _ if Some(track) == name => Number::constant(SOME_GOAL),
            _ => Number::on(track),
        };
        let others = arena.tracks().into_iter().filter(|&track| track >= arena.piles && Some(track) != name);
        let mut tracks: Vec<Track> = others.chain([DISTANCE]).collect();
        tracks.sort_unstable();
        let distance = if is_below { goal.minus(&arena.total()) } else { arena.total().minus(goal) };
        Some(Projection {
            tracks,
            distance: Some(distance),
            example: arena.tracks().into_iter().map(example).collect(),
        })
    }

    /// A position that shows these numbers.
    pub fn example(&self, numbers: &[i128], values: &mut Assignment) -> Vec<i128> {
        self.tracks.iter().zip(numbers).for_each(|(&track, &number)| values.set(track, number));
        self.example.iter().map(|number| values.number(number)).collect()
    }

    /// The positions that show a tuple of the set.
    pub fn positions(&self, seen: &Automaton, budget: &Budget) -> Provable<Automaton> {
        seen.given(&Vec::from_iter(self.distance.clone().map(|distance| (DISTANCE, distance))), budget)
    }

    /// The positions that look like one of these.
    pub fn widened(&self, positions: &Automaton, budget: &Budget) -> Provable<Automaton> {
        let Some(distance) = &self.distance else { return Ok(positions.clone()) };
        let seen = positions
            .such_that(&Number::on(DISTANCE).equals(distance), budget)?
            .keeping(&self.tracks, budget)?;
        self.positions(&seen, budget)
    }
}
