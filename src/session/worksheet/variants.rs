//! Sheets that ask the same kinds of question, and have different answers.

use std::rc::Rc;

use super::real::Original;
use super::{Analysis, Content, Options, Paper, Variant, text};
use crate::budget::Budget;
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::failure::Fallible;
use crate::judge::Family;
use crate::puzzle::{Attempt, Puzzle};
use crate::session::{Context, Setting, puzzle, quiz};
use crate::syntax::tree::{File, FileKind};
use crate::tutor::quiz::{Question, Subject, Supply, Task, Topic, Working, exam};

/// Tries at a sheet that is unlike those before it. During the first few, it must share no answer with
/// the last one, which will lie on the next desk.
const TRIES: usize = 40;
const FUSSY_TRIES: usize = 6;
const QUESTIONS: usize = 6;
const EXAM_TASKS: usize = 3;
/// All the targets of a puzzle go on one sheet if they are no more than the first of these.
const MOST_TARGETS: usize = 120;
const SOME_TARGETS: usize = 12;

/// What differs from one sheet to the next.
enum Variety {
    Targets(Puzzle, Vec<Attempt>),
    /// The member of this family, or the names of `--vary`.
    Numbers(Subject),
    Questions(Subject),
}

/// The limits are for each sheet, and again for its key.
pub fn make(
    context: &mut Context,
    file: Option<&File>,
    options: &Options,
    seed: u64,
) -> Fallible<Vec<Variant>> {
    let (variety, mut dice) = (Variety::new(context, file, options)?, Dice::with_seed(seed));
    let mut variants = match (variety.task(context, options), file) {
        (Some(text), _) => of_a_task(&text, context, options, &mut dice)?,
        (None, None) if options.topic == Some(Topic::Exam) && options.variants > 1 => {
            of_exam_games(context, options, &mut dice)?
        }
        _ => variety.sheets(context, file, options, &mut dice)?,
    };
    let mut keys: Vec<Vec<String>> = variants.iter().map(Variant::answers).collect();
    keys.sort();
    keys.dedup();
    if keys.len() < usize::from(options.variants) {
        let problem = message!(
            "worksheet-too-few",
            different = keys.len(),
            all = options.variants,
            is_short = variants.len() < usize::from(options.variants)
        );
        context.warn([Diagnostic::warning(problem).with_own_help()]);
    }
    let mut before = None;
    for variant in &mut variants {
        if let Content::Questions(paper) = &mut variant.content {
            context.restart_clock(0.0);
            paper.work_out(before, options.variants > 1, &context.budget)?;
            before = Some(paper);
        }
    }
    Ok(variants)
}

/// A file's own questions, with other numbers on each sheet.
fn of_a_task(
    text: &str,
    context: &mut Context,
    options: &Options,
    dice: &mut Dice,
) -> Fallible<Vec<Variant>> {
    let original = Original::new(text, &options.vary, options.topic.is_some(), &context.budget)?;
    let variants = original.variants(options.variants.into(), dice, context)?;
    if variants.is_empty() {
        return Err(Diagnostic::error(message!("worksheet-no-variant")).with_own_help().into());
    }
    let variant = |tasks: Vec<Task>| {
        let game = tasks.first().and_then(Task::source).map(|source| source.file.span.text().to_owned());
        let questions = tasks.into_iter().map(|task| Question { topic: options.topic, task });
        Variant { game, content: unworked(questions.take(options.count.map_or(usize::MAX, usize::from))) }
    };
    Ok(variants.into_iter().map(variant).collect())
}

/// The whole class gets one kind of game. More than three tasks take more games, and the same for everyone.
fn of_exam_games(context: &mut Context, options: &Options, dice: &mut Dice) -> Fallible<Vec<Variant>> {
    let (count, mut variants) = (options.count.map_or(EXAM_TASKS, usize::from), Vec::<Variant>::new());
    for asked in (0..count).step_by(EXAM_TASKS) {
        let options = Options { count: Some((count - asked).min(EXAM_TASKS) as u8), ..options.clone() };
        let mut more = Vec::new();
        for _ in 0..FUSSY_TRIES {
            let tasks = exam::tasks(dice.toss(), dice, &context.budget)?;
            let text = tasks.first().and_then(Task::source).map_or("", |source| source.file.span.text());
            more = of_a_task(text, context, &options, dice)?;
            if more.len() == usize::from(options.variants) {
                break;
            }
        }
        if variants.is_empty() {
            variants = more;
            continue;
        }
        variants.truncate(more.len());
        for (variant, more) in variants.iter_mut().zip(more) {
            if let (Content::Questions(paper), Content::Questions(more)) =
                (&mut variant.content, more.content)
            {
                paper.problems.extend(more.problems);
                variant.game = None;
            }
        }
    }
    Ok(variants)
}

/// Whether it has members, and each can be picked by the values of its names.
fn can_be_set(family: &Family) -> bool {
    !family.free_names().is_empty() && family.program.varied().iter().all(|varied| varied.item_of.is_none())
}

fn unworked(questions: impl IntoIterator<Item = Question>) -> Content {
    let problems = questions.into_iter().map(|question| (question, Working::Nothing));
    Content::Questions(Paper { problems: problems.collect(), analysis: None })
}

impl Variety {
    fn new(context: &mut Context, file: Option<&File>, options: &Options) -> Fallible<Variety> {
        if let Some(file) = file.filter(|file| file.kind() == FileKind::Puzzle && options.vary.is_empty()) {
            let sheet = puzzle::read(context, file)?;
            let solved = sheet.puzzle.solve(&sheet.targets, &context.budget);
            return solved
                .stop
                .map_or(Ok(Variety::Targets(sheet.puzzle, solved.attempts)), |stop| Err(stop.into()));
        }
        let subject = quiz::subject(context, file, options.topic.as_slice())?;
        let has_members = matches!(&subject, Subject::Game(source)
            if source.family.program.asks.is_empty() && can_be_set(&source.family));
        let changes_numbers = !options.vary.is_empty() || has_members && options.variants > 1;
        Ok(if changes_numbers { Variety::Numbers(subject) } else { Variety::Questions(subject) })
    }

    /// The text of a file with questions of its own, if there are to be variants of it.
    fn task(&self, context: &Context, options: &Options) -> Option<String> {
        let (Variety::Numbers(Subject::Game(source)) | Variety::Questions(Subject::Game(source))) = self
        else {
            return None;
        };
        let (flags, has_variants) = (&context.flags, options.variants > 1 || !options.vary.is_empty());
        let is_a_task = !source.family.program.asks.is_empty() && flags.at.is_none() && flags.after.is_none();
        (has_variants && is_a_task).then(|| text::with_settings(&source.file, &flags.settings))
    }

    fn sheets(
        &self,
        context: &mut Context,
        file: Option<&File>,
        options: &Options,
        dice: &mut Dice,
    ) -> Fallible<Vec<Variant>> {
        let (mut variants, mut keys, mut has_repeats) = (Vec::new(), Vec::<Vec<String>>::new(), false);
        for _ in 0..options.variants {
            context.restart_clock(0.0);
            let mut sheet = self.sheet(context, file, options, dice)?;
            for tried in 1..if has_repeats { FUSSY_TRIES } else { TRIES } {
                let key = sheet.answers();
                let echoes = keys.last().is_some_and(|last| last.iter().zip(&key).any(|(a, b)| a == b));
                if !(keys.contains(&key) || echoes && tried < FUSSY_TRIES) {
                    break;
                }
                sheet = self.sheet(context, file, options, dice)?;
            }
            has_repeats |= keys.contains(&sheet.answers());
            keys.push(sheet.answers());
            variants.push(sheet);
        }
        Ok(variants)
    }

    fn sheet(
        &self,
        context: &mut Context,
        file: Option<&File>,
        options: &Options,
        dice: &mut Dice,
    ) -> Fallible<Variant> {
        let (count, mut settings) = (options.count.map(usize::from), context.flags.settings.clone());
        let subject = match self {
            Variety::Targets(puzzle, all) => {
                let takes_all = all.len() <= MOST_TARGETS && options.variants == 1;
                let count = count.or((!takes_all).then(|| SOME_TARGETS.min(all.len().div_ceil(2))));
                let game = file.map(|file| text::with_settings(file, &settings));
                return Ok(Variant {
                    game,
                    content: Content::Targets(puzzle.clone(), targets(all, count, dice)),
                });
            }
            Variety::Numbers(family) => {
                let mut picked = family.pick_member(dice, &context.budget)?;
                picked.extend(
                    options.vary.iter().map(|vary| (vary.name.clone(), dice.number(vary.range.clone()))),
                );
                settings.extend(
                    picked.into_iter().map(|(name, value)| Setting { name, value: value.to_string() }),
                );
                let standing = std::mem::replace(&mut context.flags.settings, settings.clone());
                let member = quiz::subject(context, file, &[]);
                context.flags.settings = standing;
                member?
            }
            Variety::Questions(subject) => subject.one_game(dice, &context.budget)?,
        };
        let usual = match &subject {
            _ if options.topic == Some(Topic::Exam) => EXAM_TASKS,
            Subject::Game(source) => QUESTIONS.max(source.family.program.asks.len()),
            _ => QUESTIONS,
        };
        let questions = Supply::new(subject, dice.seed()).several(count.unwrap_or(usual), &context.budget)?;
        let written = one_game(questions.iter())
            .and_then(Task::source)
            .map(|source| source.file.span.text().to_owned());
        Ok(Variant {
            game: file.map(|file| text::with_settings(file, &settings)).or(written),
            content: unworked(questions),
        })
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

/// The first task, if all the others share its rules.
fn one_game<'a>(mut questions: impl Iterator<Item = &'a Question>) -> Option<&'a Task> {
    let first = &questions.next()?.task;
    questions.all(|other| other.task.shares_rules(first)).then_some(first)
}

impl Paper {
    fn questions(&self) -> impl Iterator<Item = &Question> {
        self.problems.iter().map(|(question, _)| question)
    }

    /// Among several variants of an exam task, each has a page of the key, with no room for the whole analysis.
    fn work_out(&mut self, before: Option<&Paper>, is_one_of_many: bool, budget: &Budget) -> Fallible<()> {
        let is_brief = is_one_of_many && self.questions().all(|each| matches!(each.task, Task::Ask(..)));
        let shared = before.filter(|before| one_game(self.questions().chain(before.questions())).is_some());
        self.analysis = match shared {
            Some(before) => before.analysis.clone(),
            None if is_brief || one_game(self.questions()).is_none() => None,
            None => Analysis::of(&Vec::from_iter(self.questions().cloned()), budget)?.map(Rc::new),
        };
        let has_table = self.analysis.as_ref().is_some_and(|analysis| analysis.table.is_some());
        for place in 0..self.problems.len() {
            // The key says nothing twice: neither a position's reasons, nor what a table shows.
            let (earlier, task) = (&self.problems[..place], &self.problems[place].0.task);
            if earlier.iter().any(|(question, _)| question.task.shares_situation(task)) {
                continue;
            }
            let mut working = task.brief_working(budget)?;
            if let Working::Model(model) = &mut working {
                let mut shown = earlier.iter().filter_map(|(question, working)| match working {
                    Working::Model(model) if question.task.shares_rules(task) => model.by_layer.as_ref(),
                    _ => None,
                });
                model.by_layer.take_if(|layers| {
                    has_table && layers.from.is_none() || shown.any(|other| layers.is_part_of(other))
                });
            }
            self.problems[place].1 = working;
        }
        Ok(())
    }
}
