//! The constants of a file, and the members of the family that its `vary` lines make.

use std::ops::RangeInclusive;

use crate::budget::Budget;
use crate::rules::{Clause, Evaluator, Fault, Op, Scene, Term};
use crate::source::Span;

pub type Runs = Vec<RangeInclusive<i64>>;

/// The values of a varied name, in order.
#[derive(Clone, Debug)]
pub struct Domain {
    /// Never empty, and none of them is.
    pub runs: Runs,
    /// Whether it was written without an upper end.
    pub open: bool,
}

#[derive(Clone, Debug)]
pub struct Varied {
    pub name: String,
    pub span: Span,
    /// Its place among the constants.
    pub constant: usize,
    /// If it is `dependent`, this holds every value that it has in any member, and perhaps more.
    pub domain: Domain,
    /// Its values, where they use earlier varied names: numbers, ranges and lists.
    pub dependent: Option<Vec<Clause>>,
    /// `vary M in subsets(1..9, 3)` varies `M[1]`, `M[2]` and `M[3]`, and for each this is `M`.
    pub item_of: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Declarations {
    /// A constant that depends on the member stands for itself.
    pub values: Vec<Term>,
    /// Each comes after those that its values use.
    pub varied: Vec<Varied>,
    /// Every `let`, by its place among the constants.
    pub lets: Vec<(usize, Clause)>,
    /// The `let`s that depend on the member, each after those that it uses.
    pub derived: Vec<(usize, Clause)>,
    /// For each constant, a bit for each varied name that it depends on.
    pub needs: Vec<u32>,
    /// A value for each varied name.
    pub first_member: Vec<i64>,
}

impl Domain {
    pub fn first(&self) -> i64 {
        *self.runs[0].start()
    }

    pub fn size(&self) -> u128 {
        self.runs.iter().map(|run| u128::from(run.end().abs_diff(*run.start())) + 1).sum()
    }

    pub fn is_ascending(&self) -> bool {
        self.runs.is_sorted_by_key(|run| *run.start())
    }

    /// Values that are given more than once make the whole domain ascending.
    pub(super) fn of(mut runs: Runs, open: bool) -> Option<Domain> {
        runs.retain(|run| !run.is_empty());
        let (merged, written) = (Domain { runs: merged(&runs), open }, Domain { runs, open });
        let is_tidied = written.is_ascending() || merged.size() < written.size();
        Some(if is_tidied { merged } else { written }).filter(|domain| !domain.runs.is_empty())
    }
}

pub(super) fn merged(runs: &[RangeInclusive<i64>]) -> Runs {
    let ends = runs.iter().map(|run| (*run.start(), *run.end())).collect();
    Term::merge_runs(ends).into_iter().map(|(low, high)| low..=high).collect()
}

/// The values of a number, a range or a list, in the order written. A range is never spelt out.
pub(super) fn runs_of(part: &Clause, constants: &[Term], evaluator: &mut Evaluator) -> Result<Runs, Fault> {
    let scene = Scene::of_constants(constants, &part.span);
    Ok(match &part.term {
        Term::Apply(Op::Range, ends, _) => {
            vec![evaluator.number(&ends[0], &scene)?..=evaluator.number(&ends[1], &scene)?]
        }
        term => evaluator.items(term, &scene)?.into_iter().map(|item| item..=item).collect(),
    })
}

impl Declarations {
    /// A bit for each varied name that a term depends on.
    pub fn needs_of(&self, term: &Term) -> u32 {
        term.constants().fold(0, |needs, index| needs | self.needs[index])
    }

    /// Fills in the constants for one value of each varied name, as far as they depend on the `needed` ones alone.
    pub fn set_member(
        &self,
        member: &[i64],
        needed: u32,
        constants: &mut [Term],
        evaluator: &mut Evaluator,
    ) -> Result<(), Fault> {
        for (varied, &value) in self.varied.iter().zip(member) {
            constants[varied.constant] = Term::Number(value);
        }
        let uses_only_needed = |index: usize| self.needs[index] & !needed == 0;
        for (index, clause) in self.derived.iter().filter(|(index, _)| uses_only_needed(*index)) {
            constants[*index] =
                evaluator.value(&clause.term, &Scene::of_constants(constants, &clause.span))?;
        }
        Ok(())
    }

    /// The values of the varied name at a place, when those before it are as in `member`.
    pub fn values_at(&self, place: usize, member: &[i64], evaluator: &mut Evaluator) -> Result<Runs, Fault> {
        let Varied { domain, dependent, .. } = &self.varied[place];
        let Some(parts) = dependent else { return Ok(domain.runs.clone()) };
        let mut constants = self.values.clone();
        evaluator.reset();
        evaluator.meter.tick(50 + constants.len() as u64)?;
        let needed = parts.iter().fold(0, |needs, part| needs | self.needs_of(&part.term));
        self.set_member(member, needed, &mut constants, evaluator)?;
        let mut runs = Vec::new();
        for part in parts {
            runs.extend(runs_of(part, &constants, evaluator)?);
        }
        // `--set` may have narrowed the domain.
        let shared = merged(&runs).into_iter().flat_map(|run| {
            domain.runs.iter().map(move |own| *run.start().max(own.start())..=*run.end().min(own.end()))
        });
        Ok(shared.filter(|run| !run.is_empty()).collect())
    }

    /// The first of the `needed` names whose value does not go with those before it.
    pub fn misfit(
        &self,
        member: &[i64],
        needed: u32,
        evaluator: &mut Evaluator,
    ) -> Result<Option<usize>, Fault> {
        for (place, varied) in self.varied.iter().enumerate() {
            if varied.dependent.is_some()
                && needed >> place & 1 == 1
                && !self.values_at(place, member, evaluator)?.iter().any(|run| run.contains(&member[place]))
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Every member in order, as far as the `needed` names tell them apart. The first name changes most slowly.
    pub fn members(
        &self,
        needed: u32,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Vec<i64>, Fault>> + use<'_> {
        let places: Vec<usize> = (0..self.varied.len()).filter(|place| needed >> place & 1 == 1).collect();
        let (mut member, mut evaluator) = (self.first_member.clone(), Evaluator::new(budget));
        // The values that are still to come at each level. Level 0 has one, and sets no name.
        let mut waiting = vec![vec![0..=0].into_iter().flatten()];
        std::iter::from_fn(move || {
            loop {
                let Some(value) = waiting.last_mut()?.next() else {
                    waiting.pop();
                    continue;
                };
                let level = waiting.len() - 1;
                if level > 0 {
                    member[places[level - 1]] = value;
                }
                let Some(&next) = places.get(level) else { return Some(Ok(member.clone())) };
                match self.values_at(next, &member, &mut evaluator) {
                    Ok(runs) => waiting.push(runs.into_iter().flatten()),
                    Err(fault) => {
                        waiting.clear();
                        return Some(Err(fault));
                    }
                }
            }
        })
    }

    /// Each `needed` name with its value as it can be typed. The items of a set come together again.
    pub fn named_values(&self, member: &[i64], needed: u32) -> Vec<(&str, String)> {
        let places: Vec<usize> = (0..self.varied.len()).filter(|place| needed >> place & 1 == 1).collect();
        let set = |place: &usize| self.varied[*place].item_of.as_deref();
        let groups = places.chunk_by(|a, b| set(a).is_some() && set(a) == set(b)).map(|group| {
            let values = group.iter().map(|&place| member[place].to_string()).collect::<Vec<_>>().join(", ");
            match set(&group[0]) {
                Some(set) => (set, format!("{{{values}}}")),
                None => (&self.varied[group[0]].name[..], values),
            }
        });
        groups.collect()
    }
}
