//! Variants of a task with the same moves and questions, other numbers, and a key of their own.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::numbers::{self, Follower, Parameter, ParameterKind};
use super::{Vary, text};
use crate::budget::{Budget, Stop};
use crate::compile::{self, Ask, Gather};
use crate::dice::Dice;
use crate::failure::{Failure, Fallible};
use crate::judge::{self, Family, Setup};
use crate::rules::Term;
use crate::session::Context;
use crate::syntax::tree::File;
use crate::tutor::quiz::{GameFile, Task, parse};

/// How many times the numbers may go further from the file's own, each time twice as far.
const WIDENINGS: u32 = 8;
/// The choices of numbers that are tried at one distance, and how many in a row may be in vain.
const MOST_CHOICES: usize = 5000;
const PATIENCE: usize = 150;
/// A longer answer is no answer for a sheet, unless the file's own is as long.
const MOST_VALUES: usize = 12;

type Answers = Vec<Vec<i64>>;

/// A task with other numbers.
struct Candidate {
    file: File,
    family: Family,
    answers: Answers,
}

pub struct Original {
    task: Candidate,
    parameters: Vec<Parameter>,
    followers: Vec<Follower>,
    /// Whether only variants whose answers have the shape of its own will do.
    is_strict: bool,
}

impl Original {
    pub fn new(text: &str, varies: &[Vary], is_strict: bool, budget: &Budget) -> Fallible<Original> {
        let file = parse(text);
        let family = family_of(&file, budget)?;
        let parameters =
            if varies.is_empty() { Parameter::usual(&file) } else { Parameter::given(&file, varies)? };
        let (followers, answers) = (Follower::all(&file, &family, budget), answers(&family, budget)?);
        Ok(Original { task: Candidate { file, family, answers }, parameters, followers, is_strict })
    }

    /// The tasks of each variant. There are fewer variants than `wanted` if no more can be found.
    pub fn variants(self, wanted: usize, dice: &mut Dice, context: &mut Context) -> Fallible<Vec<Vec<Task>>> {
        let mut found = Vec::new();
        match self.search(&mut found, wanted, dice, context) {
            Err(stop) if stop == Stop::Cancelled || found.is_empty() => return Err(stop.into()),
            _ => context.restart_clock(0.0),
        }
        // The nearest numbers come first, and should not lie on neighbouring desks.
        dice.shuffle(&mut found);
        if found.is_empty()
            && self.parameters.iter().all(|each| !matches!(each.kind, ParameterKind::Given(_)))
        {
            found.push(self.task);
        }
        let tasks = found.into_iter().map(|Candidate { file, family, answers }| {
            let source = Rc::new(GameFile::new(file, family, &context.budget));
            answers
                .into_iter()
                .enumerate()
                .map(|(index, values)| Task::Ask(Rc::clone(&source), index, values))
                .collect()
        });
        Ok(tasks.collect())
    }

    /// The limits are for each variant.
    fn search(
        &self,
        found: &mut Vec<Candidate>,
        wanted: usize,
        dice: &mut Dice,
        context: &mut Context,
    ) -> Result<(), Stop> {
        let (mut tried, mut keys) = (FxHashSet::default(), FxHashSet::default());
        for widening in 0..=WIDENINGS {
            let (mut spares, mut in_vain) = (Vec::new(), 0);
            for values in
                self.choices(widening, dice).into_iter().filter(|values| tried.insert(values.clone()))
            {
                if found.len() == wanted || in_vain == PATIENCE {
                    break;
                }
                in_vain += 1;
                let candidate = match self.candidate(&values, &context.budget) {
                    Err(Failure::Stopped(stop)) => return Err(stop),
                    candidate => candidate.ok().flatten().filter(|each| self.answers_everything(each)),
                };
                let Some(candidate) = candidate.filter(|each| !keys.contains(&each.answers)) else {
                    continue;
                };
                let is_alike = self.is_alike(&candidate);
                if is_alike || !self.is_strict && spares.len() < wanted {
                    keys.insert(candidate.answers.clone());
                    if is_alike {
                        found.push(candidate)
                    } else {
                        spares.push(candidate)
                    }
                    in_vain = 0;
                    context.restart_clock(0.0);
                }
            }
            found.extend(spares.into_iter().take(wanted - found.len()));
        }
        Ok(())
    }

    /// A value for each parameter, in every way or in many, in a random order.
    fn choices(&self, widening: u32, dice: &mut Dice) -> Vec<Vec<i64>> {
        let ranges: Vec<_> = self.parameters.iter().map(|parameter| range(parameter, widening)).collect();
        let sizes = ranges.iter().map(|range| range.end().abs_diff(*range.start()).saturating_add(1));
        if sizes.fold(1, u64::saturating_mul) > MOST_CHOICES as u64 {
            let mut draw = || ranges.iter().map(|range| dice.number(range.clone())).collect();
            return (0..MOST_CHOICES).map(|_| draw()).collect();
        }
        let mut choices = vec![Vec::new()];
        for range in ranges {
            let longer = |choice: Vec<i64>| range.clone().map(move |value| [&choice[..], &[value]].concat());
            choices = choices.into_iter().flat_map(longer).collect();
        }
        dice.shuffle(&mut choices);
        choices
    }

    /// `None` if the numbers leave no game to play.
    fn candidate(&self, values: &[i64], budget: &Budget) -> Fallible<Option<Candidate>> {
        let own = &self.task.file;
        let mut edits: Vec<_> =
            self.parameters.iter().zip(values).flat_map(|(each, &value)| each.edits(value)).collect();
        if !self.followers.is_empty() {
            let family = family_of(&parse(&text::without_claims(own, &edits)), budget)?;
            for follower in &self.followers {
                let Some(more) = follower.edits(&family, budget) else { return Ok(None) };
                edits.extend(more);
            }
        }
        edits.extend(numbers::reworded(own, &self.parameters, values, &edits));
        let file = parse(&text::without_claims(own, &edits));
        let family = family_of(&file, budget)?;
        Ok(Some(Candidate { answers: answers(&family, budget)?, file, family }))
    }

    /// With as many values as the question's words ask for.
    fn answers_everything(&self, candidate: &Candidate) -> bool {
        let both = candidate.answers.iter().zip(&self.task.answers);
        self.task.family.program.asks.iter().zip(both).all(|(ask, (values, own))| match ask.gather {
            _ if values.is_empty() => false,
            Gather::Min(count) | Gather::Max(count) => values.len() >= count.min(own.len()),
            Gather::MinAndMax => values[0] != values[1] || own.first() == own.last(),
            Gather::Count | Gather::Sum => values[0] != 0,
            _ => values.len() <= MOST_VALUES.max(2 * own.len()),
        })
    }

    /// As many values in each answer, and none that is only the end of a range unless the file's own is too.
    fn is_alike(&self, candidate: &Candidate) -> bool {
        let shape = |task: &Candidate, index: usize| {
            let (ask, values) = (&task.family.program.asks[index], &task.answers[index]);
            (values.len(), meets_an_end(&task.family, ask, values))
        };
        (0..candidate.answers.len()).all(|index| {
            let (new, own) = (shape(candidate, index), shape(&self.task, index));
            new.0 == own.0 && (own.1 || !new.1)
        })
    }
}

fn family_of(file: &File, budget: &Budget) -> Fallible<Family> {
    Ok(Family::new(compile::compile(file, &[], budget)?, Setup::default()))
}

fn answers(family: &Family, budget: &Budget) -> Fallible<Answers> {
    family.program.asks.iter().map(|ask| Ok(judge::answer(family, ask, budget)?.values)).collect()
}

/// Where a parameter may lie: at first within a quarter of its own value.
fn range(parameter: &Parameter, widening: u32) -> RangeInclusive<i64> {
    let value = parameter.value();
    let (reach, lowest) = match &parameter.kind {
        ParameterKind::Given(range) => return range.clone(),
        ParameterKind::Target => ((value / 4).max(3).saturating_mul(1 << widening), value / 2),
        // A pile that grew as fast as the target would leave no room for play.
        ParameterKind::Pile => ((value / 4).max(3).saturating_mul(i64::from(widening) + 1), 1),
    };
    value.saturating_sub(reach).max(lowest)..=value.saturating_add(reach)
}

fn meets_an_end(family: &Family, ask: &Ask, values: &[i64]) -> bool {
    let [Term::Constant { index, .. }] = ask.terms[..] else { return false };
    let runs = family
        .program
        .varied()
        .iter()
        .filter(|varied| varied.constant == index)
        .flat_map(|varied| &varied.domain.runs);
    let mut ends = runs.flat_map(|run| [run.start(), run.end()]);
    !matches!(ask.gather, Gather::Count | Gather::Sum | Gather::Product)
        && ends.any(|end| values.contains(end))
}
