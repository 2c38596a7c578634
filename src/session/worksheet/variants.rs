//! Sheets that ask the same kinds of question, and have different answers.

use std::rc::Rc;

use super::{Options, Paper, Study, Variant};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::failure::Fallible;
use crate::puzzle::{Attempt, Puzzle};
use crate::session::{Context, Setting, puzzle, quiz};
use crate::syntax::tree::{File, FileKind};
use crate::tutor::quiz::{Question, Subject, Supply, Topic, Working};

/// Tries at a sheet that is unlike those before it. During the first few, it must share no answer with
/// the last one, which will lie on the next desk.
const TRIES: usize = 40;
const FUSSY_TRIES: usize = 6;
const QUESTIONS: usize = 6;
/// All the targets of a puzzle go on one sheet if they are no more than the first of these.
const MOST_TARGETS: usize = 120;
const SOME_TARGETS: usize = 12;

/// Where the sheets come from.
enum Press<'a> {
    Targets(Puzzle, Vec<Attempt>),
    /// Each sheet is about another member of this family.
    Members(&'a File, Subject),
    Questions(Subject),
}

/// A sheet before its key is worked out.
enum Draft {
    Targets(Variant),
    Questions(Vec<Question>, Vec<Setting>),
}

/// The limits are for each sheet, and again for its key.
pub fn make(
    context: &mut Context,
    file: Option<&File>,
    options: &Options,
    seed: u64,
) -> Fallible<Vec<Variant>> {
    let (press, mut dice) = (Press::new(context, file, options)?, Dice::with_seed(seed));
    let (mut variants, mut keys, mut repeats) = (Vec::new(), Vec::<Vec<String>>::new(), 0);
    for _ in 0..options.variants {
        context.restart_clock(0.0);
        let mut draft = press.draft(context, options, &mut dice)?;
        for tried in 1..if repeats == 0 { TRIES } else { FUSSY_TRIES } {
            let key = draft.answers();
            let echoes = keys.last().is_some_and(|last| last.iter().zip(&key).any(|(a, b)| a == b));
            if !(keys.contains(&key) || echoes && tried < FUSSY_TRIES) {
                break;
            }
            draft = press.draft(context, options, &mut dice)?;
        }
        repeats += usize::from(keys.contains(&draft.answers()));
        keys.push(draft.answers());
        context.restart_clock(0.0);
        variants.push(draft.finish(context, variants.last())?);
    }
    if repeats > 0 {
        let (all, different) = (variants.len(), variants.len() - repeats);
        let problem = Diagnostic::warning(format!(
            "Only {different} of the {all} variants could be given different answers."
        ));
        context.warn([
            problem.help("Ask for fewer variants or more questions, or use larger numbers in the file.")
        ]);
    }
    Ok(variants)
}

impl<'a> Press<'a> {
    fn new(context: &mut Context, file: Option<&'a File>, options: &Options) -> Fallible<Press<'a>> {
        if let Some(file) = file.filter(|file| file.kind() == FileKind::Puzzle) {
            let sheet = puzzle::read(context, file)?;
            let solved = sheet.puzzle.solve(&sheet.targets, &context.budget);
            return solved
                .stop
                .map_or(Ok(Press::Targets(sheet.puzzle, solved.attempts)), |stop| Err(stop.into()));
        }
        let subject = quiz::subject(context, file, options.topic.as_slice())?;
        let has_members = matches!(&subject, Subject::Game(stage)
            if stage.family.program.asks.is_empty() && !stage.family.free_names().is_empty());
        Ok(match file.filter(|_| has_members && options.variants > 1) {
            Some(file) => Press::Members(file, subject),
            None => Press::Questions(subject),
        })
    }

    fn draft(&self, context: &mut Context, options: &Options, dice: &mut Dice) -> Fallible<Draft> {
        let (count, mut settings) = (options.count.map(usize::from), context.flags.settings.clone());
        let subject = match self {
            Press::Targets(puzzle, all) => {
                let takes_all = all.len() <= MOST_TARGETS && options.variants == 1;
                let count = count.or((!takes_all).then(|| SOME_TARGETS.min(all.len().div_ceil(2))));
                return Ok(Draft::Targets(Variant::Targets(puzzle.clone(), targets(all, count, dice))));
            }
            Press::Members(file, family) => {
                let picked = family.pick_member(dice, &context.budget)?.into_iter();
                settings.extend(picked.map(|(name, value)| Setting { name, value: value.to_string() }));
                let standing = std::mem::replace(&mut context.flags.settings, settings.clone());
                let member = quiz::subject(context, Some(file), &[]);
                context.flags.settings = standing;
                member?
            }
            Press::Questions(subject) => subject.one_game(dice, &context.budget)?,
        };
        let usual = match &subject {
            _ if options.topic == Some(Topic::Exam) => 3,
            Subject::Game(stage) => QUESTIONS.max(stage.family.program.asks.len()),
            _ => QUESTIONS,
        };
        if options.topic.is_some() {
            settings.clear();
        }
        let questions = Supply::new(subject, dice.seed()).several(count.unwrap_or(usual), &context.budget)?;
        Ok(Draft::Questions(questions, settings))
    }
}

/// All of them, or so many of those that can be made.
fn targets(all: &[Attempt], count: Option<usize>, dice: &mut Dice) -> Vec<Attempt> {
    let mut made: Vec<&Attempt> = all.iter().filter(|each| each.status.is_found()).collect();
    let Some(count) = count.filter(|_| !made.is_empty()) else {
        return all.iter().take(MOST_TARGETS).cloned().collect();
    };
    dice.shuffle(&mut made);
    made.truncate(count);
    made.sort_by_key(|each| each.target);
    made.into_iter().cloned().collect()
}

impl Draft {
    fn answers(&self) -> Vec<String> {
        match self {
            Draft::Targets(variant) => variant.answers(),
            Draft::Questions(questions, _) => questions.iter().map(|each| each.task.answer()).collect(),
        }
    }

    fn finish(self, context: &Context, before: Option<&Variant>) -> Fallible<Variant> {
        let (questions, settings) = match self {
            Draft::Targets(variant) => return Ok(variant),
            Draft::Questions(questions, settings) => (questions, settings),
        };
        let shares_rules =
            |other: &Question| questions.iter().all(|each| each.task.shares_rules(&other.task));
        let study = match (before, questions.first()) {
            (Some(Variant::Questions(paper)), _)
                if paper.problems.iter().any(|(each, _)| shares_rules(each)) =>
            {
                paper.study.clone()
            }
            (_, Some(first)) if shares_rules(first) => Study::of(&questions, &context.budget)?.map(Rc::new),
            _ => None,
        };
        let mut problems: Vec<(Question, Working)> = Vec::new();
        for question in questions {
            // The key says nothing twice: neither a position's reasons, nor what its table shows.
            let is_told = problems.iter().any(|(earlier, _)| earlier.task.shares_spot(&question.task));
            let mut working =
                if is_told { Working::Nothing } else { question.task.brief_working(&context.budget)? };
            if let Working::Model(model) = &mut working
                && study.as_ref().is_some_and(|study| study.table.is_some())
            {
                model.roster.take_if(|roster| roster.from.is_none());
            }
            problems.push((question, working));
        }
        Ok(Variant::Questions(Paper { settings, problems, study }))
    }
}
