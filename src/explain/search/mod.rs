//! The search for the simplest condition that picks out exactly the marked positions.

mod bands;
mod combine;
mod sequence;
mod vocabulary;

use rustc_hash::FxHashMap;

pub use bands::bands;
pub use vocabulary::{Vocabulary, pile_name};

use super::formula::{Condition, Measure, View};
use crate::budget::{Budget, Meter, Stop};

/// No rule is longer than this many characters.
const LONGEST_RULE: usize = 160;
/// Nothing that takes longer to find is worth looking for, once a rule is this light.
const LIGHT: u32 = 9;
/// A rule this light is worth saying on any evidence.
const PLAIN: u32 = 5;
/// The evidence that a rule from the wider search needs.
const BITS_PER_WEIGHT: u32 = 3;

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub view: View<'a>,
    pub holds: bool,
}

/// A number, and whether it is marked.
pub type Point = (i64, bool);

/// Keeps the lightest of the conditions that are offered and fit every case.
struct Contest<'a> {
    cases: &'a [Case<'a>],
    /// The bits that it takes to list the rarer kind of case. A rule that is not far lighter may be a coincidence.
    information: u32,
    best: Option<Condition>,
    meter: Meter,
}

impl Contest<'_> {
    fn weight(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, Condition::weight)
    }

    fn offer(&mut self, condition: Condition) -> Result<(), Stop> {
        if condition.weight() < self.weight() {
            let misfit = self.cases.iter().position(|case| condition.holds(case.view) != Some(case.holds));
            self.meter.tick(4 * misfit.unwrap_or(self.cases.len()) as u64 + 4)?;
            if misfit.is_none() && is_short(&condition) {
                self.best = Some(condition);
            }
        }
        Ok(())
    }

    /// The measure's values in ascending order, if the marks depend on nothing else.
    fn points(&mut self, measure: &Measure) -> Result<Option<Vec<Point>>, Stop> {
        let mut marks = FxHashMap::default();
        for case in self.cases {
            self.meter.tick(4)?;
            match measure.of(case.view) {
                Some(number) if *marks.entry(number).or_insert(case.holds) == case.holds => {}
                _ => return Ok(None),
            }
        }
        let mut points: Vec<Point> = marks.into_iter().collect();
        points.sort_unstable();
        Ok(Some(points))
    }

    /// Patterns in one number. Unless that number is the whole position, a few cases can fit one by luck.
    fn try_along(&mut self, measure: &Measure, is_whole: bool) -> Result<(), Stop> {
        let Some(points) = self.points(measure)? else { return Ok(()) };
        for overlap in [false, true] {
            let Some(pattern) = bands(&points, overlap, &mut self.meter)? else { break };
            let condition = Condition::Along(measure.clone(), pattern);
            if is_short(&condition) {
                if is_whole || condition.weight() <= PLAIN || 2 * condition.weight() <= self.information {
                    self.offer(condition)?;
                }
                break;
            }
        }
        sequence::sequence(measure, &points).map_or(Ok(()), |sequence| self.offer(sequence))
    }

    fn run(&mut self, vocabulary: &Vocabulary) -> Result<(), Stop> {
        self.offer(Condition::Always(false))?;
        self.offer(Condition::Always(true))?;
        let measures = vocabulary.measures();
        for proposal in vocabulary.comparisons().chain(vocabulary.proposals.iter().cloned()) {
            self.offer(proposal)?;
        }
        for measure in &measures {
            if measure.weight() < self.weight() {
                self.try_along(measure, vocabulary.parts == std::slice::from_ref(measure))?;
            }
        }
        let has_bands = matches!(&self.best, Some(Condition::Along(..) | Condition::NimSum(_)));
        if self.weight() <= LIGHT || has_bands {
            return Ok(());
        }
        let sample = combine::sample(self.cases);
        for ratio in vocabulary.ratios() {
            self.meter.tick(40)?;
            if BITS_PER_WEIGHT * ratio.weight() <= self.information && combine::fits(&ratio, &sample) {
                self.offer(ratio)?;
            }
        }
        if self.weight() > LIGHT
            && let Some(combined) =
                combine::combine(self.cases, vocabulary, self.information / BITS_PER_WEIGHT, &mut self.meter)?
        {
            self.offer(combined)?;
        }
        Ok(())
    }
}

pub fn is_short(condition: &Condition) -> bool {
    condition.to_string().chars().count() <= LONGEST_RULE
}

fn information(cases: &[Case]) -> u32 {
    let marked = cases.iter().filter(|case| case.holds).count() as u64;
    let all = cases.len() as u64;
    // Each factor of the binomial coefficient is raised to the fourth power, so that little is lost by rounding.
    let quarters = (0..marked.min(all - marked).min(1000))
        .map(|chosen| (u128::from(all - chosen).pow(4) / u128::from(chosen + 1).pow(4)).ilog2());
    quarters.sum::<u32>() / 4
}

/// The lightest condition that a bounded search finds to hold in the marked cases and in no others.
pub fn simplest(cases: &[Case], vocabulary: &Vocabulary, budget: &Budget) -> Result<Option<Condition>, Stop> {
    const STEPS: u64 = 20_000_000;
    let trial = budget.trial(STEPS + 40 * cases.len() as u64);
    let mut contest =
        Contest { cases, information: information(cases), best: None, meter: Meter::new(&trial) };
    match contest.run(vocabulary) {
        Err(stop) if !budget.outlasts(stop) => Err(stop),
        _ => Ok(contest.best),
    }
}
