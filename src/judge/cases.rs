//! Goes through the members that a question or claim is about, in order.

use super::case::{Case, Scope};
use super::skipping::Skipper;
use crate::budget::{Budget, Stop};
use crate::compile::Varied;
use crate::rules::{Evaluator, Fault, Term};
use crate::solve::Approach;

/// Against the limit on positions, a member counts as this many.
const POSITIONS_PER_MEMBER: u64 = 25;
/// The steps that `min` may spend beyond the usual end of an open range: a few seconds.
const PATIENCE: u64 = 600_000_000;

/// How many values of each name are tried when two, three, four or five have no upper end.
const OPEN_SIDES: [i64; 4] = [200, 40, 16, 8];

/// How far to search a range with no upper end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// To 100,000, or to 100 times the lower end.
    Usual,
    /// And to 10 times the last match.
    PastLastMatch,
    /// And on from there, for a while, unless the visitor has seen enough.
    UntilFound,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    pub kept: u64,
    /// How many members were over at the start, and the label of the first.
    pub left_out: Option<(u64, String)>,
    /// The name with no upper end, and its last value tried. `None` if the answer does not depend on the rest.
    pub searched_to: Option<(String, i64)>,
    /// Whether the prover has spoken for all the members and positions, so that they were not counted.
    pub is_proved: bool,
}

/// `Ok(false)` means that the visitor has seen enough.
pub trait Visitor: FnMut(&Case, &mut Evaluator) -> Result<bool, Fault> {}
impl<F: FnMut(&Case, &mut Evaluator) -> Result<bool, Fault>> Visitor for F {}

struct Search<'a, V> {
    scope: &'a Scope<'a>,
    /// From the slowest to change to the fastest, each with its place in `values`.
    names: Vec<(usize, &'a Varied)>,
    reach: Reach,
    values: Vec<i64>,
    constants: Vec<Term>,
    evaluator: Evaluator,
    /// How many more members may be tried.
    allowance: u64,
    /// The value of the first name in the last member that was kept.
    last_match: Option<i64>,
    coverage: Coverage,
    visit: V,
}

impl Scope<'_> {
    pub fn open_name(&self) -> Option<&Varied> {
        self.family.names(self.needed).map(|(_, varied)| varied).find(|varied| varied.domain.open)
    }

    /// The name that changes most slowly, if its values come in ascending order.
    pub fn leading_name(&self) -> Option<&Varied> {
        let mut names = self.family.names(self.needed).map(|(_, varied)| varied);
        self.open_name()
            .or_else(|| names.find(|varied| varied.domain.size() > 1))
            .filter(|varied| varied.domain.is_ascending())
    }

    /// Shows `visit` each member that is kept.
    pub fn each(&self, reach: Reach, budget: &Budget, visit: impl Visitor) -> Result<Coverage, Fault> {
        let mut names: Vec<(usize, &Varied)> = self.family.names(self.needed).collect();
        // A name with one value keeps it from `first_values`.
        names.retain(|(_, varied)| varied.domain.size() > 1);
        names.sort_by_key(|(_, varied)| !varied.domain.open);
        let allowance =
            (budget.limits().positions / POSITIONS_PER_MEMBER).max(budget.limits().positions.min(1 << 20));
        let outer = names
            .iter()
            .rev()
            .skip(1)
            .filter(|(_, varied)| !varied.domain.open && varied.dependent.is_none());
        if outer.fold(1, |size, (_, varied)| varied.domain.size().saturating_mul(size)) > allowance.into() {
            return Err(Stop::Positions(budget.limits().positions).into());
        }
        let (values, constants) = (self.family.first_values(), self.family.program.constants().to_vec());
        let (evaluator, coverage) = (Evaluator::new(budget), Coverage::default());
        let mut search = Search {
            scope: self,
            names,
            reach,
            values,
            constants,
            evaluator,
            allowance,
            last_match: None,
            coverage,
            visit,
        };
        search.from(0, budget)?;
        Ok(search.coverage)
    }
}

impl<V: Visitor> Search<'_, V> {
    /// Tries every value of the names from this one on.
    fn from(&mut self, level: usize, budget: &Budget) -> Result<bool, Fault> {
        match self.names.get(level) {
            None => self.try_member(budget),
            Some(&(_, varied)) if varied.domain.open && level == 0 && self.last_of_several().is_none() => {
                self.open_range(self.names[0].0, varied, budget)
            }
            Some(&(place, varied)) => {
                let last = self.last_of_several().filter(|_| varied.domain.open);
                for run in self.scope.family.program.declarations.values_at(
                    place,
                    &self.values,
                    &mut self.evaluator,
                )? {
                    if !self.run(
                        level,
                        *run.start(),
                        last.map_or(*run.end(), |last| last.min(*run.end())),
                        budget,
                    )? {
                        return Ok(false);
                    }
                }
                if let Some(last) = last.filter(|_| level == 0) {
                    let open = self.names.iter().filter(|(_, varied)| varied.domain.open);
                    let names = Vec::from_iter(open.map(|(_, varied)| varied.name.as_str()));
                    self.coverage.searched_to = Some((names.join(", "), last));
                }
                Ok(true)
            }
        }
    }

    /// Where several names have no upper end, all are searched as far as this, so that none waits for another.
    fn last_of_several(&self) -> Option<i64> {
        let open = || self.names.iter().map(|(_, varied)| &varied.domain).filter(|domain| domain.open);
        let side = OPEN_SIDES.get(open().count().checked_sub(2)?).unwrap_or(&3);
        Some(open().map(|domain| domain.first()).max()?.saturating_add(side - 1))
    }

    fn run(&mut self, level: usize, low: i64, high: i64, budget: &Budget) -> Result<bool, Fault> {
        let (place, varied) = self.names[level];
        let mut skipper = (level + 1 == self.names.len()
            && self.scope.family.setup.approach == Approach::Best)
            .then(|| Skipper::starting_at(low));
        let mut next = Some(low);
        while let Some(value) = next.filter(|&value| value <= high) {
            self.values[place] = value;
            let skip = |skipper: &mut Skipper| {
                skipper.skip(self.scope, &self.constants, varied.constant, value, high)
            };
            if let Some(end) = skipper.as_mut().and_then(skip) {
                budget.spend(2000)?;
                next = end.checked_add(1);
                continue;
            }
            if level == 0 && value % 64 == 0 && high > low {
                budget.report(value.abs_diff(low), high.abs_diff(low));
            }
            if !self.from(level + 1, budget)? {
                return Ok(false);
            }
            next = value.checked_add(1);
        }
        Ok(true)
    }

    fn open_range(&mut self, place: usize, varied: &Varied, budget: &Budget) -> Result<bool, Fault> {
        let mut low = varied.domain.first();
        let mut high = low.saturating_mul(100).max(100_000);
        loop {
            if !self.run(0, low, high, budget)? {
                return Ok(false);
            }
            let further = self
                .last_match
                .filter(|_| self.reach != Reach::Usual)
                .map_or(high, |last| last.saturating_mul(10));
            if further <= high {
                break;
            }
            (low, high) = (high + 1, further);
        }
        if self.reach == Reach::UntilFound && high < i64::MAX {
            high = match self.run(0, high + 1, i64::MAX, &budget.trial(PATIENCE)) {
                Ok(false) => return Ok(false),
                Ok(true) => i64::MAX,
                Err(fault) if fault.is_too_much(budget) => self.values[place] - 1,
                Err(fault) => return Err(fault),
            };
        }
        self.coverage.searched_to = Some((varied.name.clone(), high));
        Ok(true)
    }

    fn try_member(&mut self, budget: &Budget) -> Result<bool, Fault> {
        self.allowance = self.allowance.checked_sub(1).ok_or(Stop::Positions(budget.limits().positions))?;
        let (scope, evaluator) = (self.scope, &mut self.evaluator);
        let in_member = |fault: Fault| fault.in_member(&scope.family.label(&self.values, scope.needed));
        evaluator.reset();
        evaluator.meter.tick(20)?;
        // An open name goes first, even before one that its values depend on.
        if scope
            .family
            .program
            .declarations
            .misfit(&self.values, scope.needed, evaluator)
            .map_err(in_member)?
            .is_some()
        {
            return Ok(true);
        }
        scope
            .family
            .program
            .set_member(&self.values, scope.needed, &mut self.constants, evaluator)
            .map_err(in_member)?;
        let case = Case::new(scope, &self.values, &self.constants, budget);
        match case.is_kept(evaluator) {
            Ok(false) => Ok(true),
            Ok(true) => {
                self.coverage.kept += 1;
                self.last_match = self.names.first().map(|&(place, _)| self.values[place]);
                (self.visit)(&case, evaluator).map_err(in_member)
            }
            Err(_) if case.is_left_out() => {
                self.coverage.left_out.get_or_insert_with(|| (0, case.label())).0 += 1;
                Ok(true)
            }
            Err(fault) => Err(in_member(fault)),
        }
    }
}
