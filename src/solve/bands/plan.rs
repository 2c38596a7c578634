//! The rules of a game that bands can solve, laid along a line on which every move leads down.

use std::collections::BTreeMap;

use super::ramp::{LONGEST_PERIOD, Ramp, both, divided};
use crate::rules::Term;
use crate::solve::form::{Condition, Expr, Extent, Extents, Form, Move, Runs, Status, putting};
use crate::solve::value::Outcome;
use crate::syntax::tree::Verdict;

/// The longest step, and the most moves.
const LONGEST_STEP: i128 = 1 << 12;
const MOST_MOVES: usize = u64::BITS as usize;
/// The most phases in all the zones together.
const MOST_PHASES: i128 = 1 << 14;

/// For the player to move. `None` where no move may lead.
pub type Cell = Option<Outcome>;

pub struct Plan {
    /// A pile times this is its place on the line.
    pub direction: i128,
    pub moves: Vec<Shift>,
    /// The longest step.
    pub reach: usize,
    /// Ascending. The first has no live place, and reaches down for ever.
    pub zones: Vec<Zone>,
    pub stuck: Outcome,
}

#[derive(Clone)]
pub enum Shift {
    /// Down by any amount from the one to the other.
    Step(i128, i128),
    /// To this place, which is never lower for a higher start.
    Leap(Ramp),
}

/// A stretch in which the rules go round in the same few phases.
pub struct Zone {
    pub start: i128,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Copy)]
pub enum Phase {
    Ended(Cell),
    /// With a bit for each move whose guard holds.
    Live(u64),
}

/// A shift of piles, not yet of places, and where it can be made.
type Guarded = (Shift, Condition);

/// The piles at which some condition changes, and the period with which they all repeat between those.
struct Marks {
    piles: Vec<i128>,
    period: i128,
}

impl Plan {
    /// `None` unless the game has steps that all go one way, and some move that is no step.
    pub fn of(form: &Form) -> Option<Plan> {
        let has_floor = form.dimensions.extents.first()?.low == 0;
        (form.kept == [0] && has_floor && form.failures.is_empty()).then_some(())?;
        let moves = shifts(&form.moves)?;
        let steps = || {
            moves.iter().filter_map(|(shift, _)| {
                if let Shift::Step(low, high) = *shift { Some([low, high]) } else { None }
            })
        };
        let (least, most) = (steps().flatten().min()?, steps().flatten().max()?);
        let (direction, reach) = if least > 0 { (-1, most) } else { (1, -least) };
        let is_suited = (least > 0 || most < 0) && reach <= LONGEST_STEP && steps().count() < moves.len();
        if !is_suited || moves.len() > MOST_MOVES {
            return None;
        }
        let mut marks = Marks { piles: vec![0], period: 1 };
        let conditions = moves.iter().map(|(_, guard)| guard).chain(form.ends.iter().map(|(end, _)| end));
        conditions.flat_map(Condition::parts).try_for_each(|compared| marks.add(compared))?;
        let mut here = Extents::at(&[0]);
        let zones = marks.zones(direction, |pile| {
            here.dimensions[0] = Extent::point(i64::try_from(pile).ok()?);
            phase(form, &moves, &here)
        })?;
        let moves = moves.iter().map(|(shift, _)| shift.along(direction)).collect::<Option<_>>()?;
        Some(Plan { direction, moves, reach: reach as usize, zones, stuck: outcome(form.stuck) })
    }
}

impl Zone {
    pub fn phase(&self, place: i128) -> Phase {
        match self.phases[..] {
            [only] => only,
            _ => self.phases[divided(place - self.start, self.phases.len() as i128).1 as usize],
        }
    }
}

impl Shift {
    fn along(&self, direction: i128) -> Option<Shift> {
        Some(match self {
            Shift::Step(low, high) => Shift::Step(low.abs().min(high.abs()), low.abs().max(high.abs())),
            Shift::Leap(ramp) => {
                let ramp = Ramp::new(ramp.period(), |place| direction * ramp.at(direction * place))?;
                Shift::Leap(Some(ramp).filter(Ramp::never_falls)?)
            }
        })
    }
}

/// For the player who is left with the end of the game.
fn outcome(verdict: Verdict) -> Outcome {
    match verdict {
        Verdict::Win => Outcome::Loss,
        Verdict::Lose => Outcome::Win,
        Verdict::Draw => Outcome::Draw,
    }
}

/// The steps that share a guard are joined into runs.
fn shifts(moves: &[Move]) -> Option<Vec<Guarded>> {
    let (mut steps, mut leaps) = (BTreeMap::<&Condition, Runs>::new(), Vec::new());
    for each in moves {
        match (each.steps(), &each.choices[..]) {
            (Some(runs), _) => steps.entry(&each.guard).or_default().extend(runs),
            (None, []) => leaps.push(each.clone()),
            (None, [choice]) => {
                let mut extents = Extents::of(vec![Extent::default()]);
                each.choose_within(&mut extents);
                let range =
                    Some(extents[choice.variable]).filter(|range| range.width() <= MOST_MOVES as i128)?;
                let with = |value: i128| each.rewritten(&mut putting(choice.variable, &Expr::number(value)));
                leaps.extend((range.low..=range.high).map(with));
            }
            _ => return None,
        }
    }
    let steps = steps.into_iter().flat_map(|(guard, runs)| {
        let step = |(low, high): (i64, i64)| Some((Shift::Step(low.into(), high.into()), guard.clone()));
        Term::merge_runs(runs).into_iter().map(step)
    });
    let leaps = leaps.into_iter().map(|each| {
        let after = Ramp::of(&each.after(0))?;
        let is_step = after.period() == 1 && after.rise == 1;
        Some((if is_step { Shift::Step(after.at(0), after.at(0)) } else { Shift::Leap(after) }, each.guard))
    });
    steps.chain(leaps).collect()
}

/// `None` if a rule fails there.
fn phase(form: &Form, moves: &[Guarded], here: &Extents) -> Option<Phase> {
    match form.status(here)? {
        Status::Fails => None,
        Status::Illegal => Some(Phase::Ended(None)),
        Status::Over(verdict) => Some(Phase::Ended(Some(outcome(verdict)))),
        Status::Live => {
            let bits =
                moves.iter().enumerate().map(|(bit, (_, guard))| Some(u64::from(here.truth(guard)?) << bit));
            bits.sum::<Option<u64>>().map(Phase::Live)
        }
    }
}

impl Marks {
    /// For a number that some condition compares with 0.
    fn add(&mut self, compared: &Expr) -> Option<()> {
        let ramp = Ramp::of(compared)?;
        self.piles.extend(ramp.crossings(0));
        self.period = both(self.period, ramp.period());
        (self.period <= LONGEST_PERIOD && self.piles.len() as i128 <= MOST_PHASES).then_some(())
    }

    /// Each marked pile is a zone of its own, and so is each stretch between two of them.
    fn zones(self, direction: i128, mut phase: impl FnMut(i128) -> Option<Phase>) -> Option<Vec<Zone>> {
        let mut starts: Vec<i128> =
            self.piles.iter().flat_map(|pile| [direction * pile, direction * pile + 1]).collect();
        starts.sort_unstable();
        starts.dedup();
        starts.insert(0, starts[0] - self.period);
        (self.period * starts.len() as i128 <= MOST_PHASES).then_some(())?;
        let ends = starts[1..].iter().copied().chain([i128::MAX]);
        let zones = starts.iter().zip(ends).map(|(&start, end)| {
            let places = start..end.min(start + self.period);
            Some(Zone { start, phases: places.map(|place| phase(direction * place)).collect::<Option<_>>()? })
        });
        let has_bottom =
            |zones: &Vec<Zone>| zones[0].phases.iter().all(|phase| matches!(phase, Phase::Ended(_)));
        zones.collect::<Option<_>>().filter(has_bottom)
    }
}
