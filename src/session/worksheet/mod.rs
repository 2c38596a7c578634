//! `worksheet`: pages to print, with their key.

mod analysis;
mod key;
mod numbers;
mod real;
mod text;
mod variants;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Context, Facts, Host, trick};
use crate::catalogue::{Language, Message, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::{Attempt, Puzzle, Status};
use crate::syntax::tree::{File, FileKind};
use crate::tutor::quiz::{Expected, Question, Task, Topic, Working};
pub use analysis::Analysis;
pub use key::{AnswerKey, KeyMistake};

#[derive(Clone, Debug)]
pub struct Options {
    pub topic: Option<Topic>,
    pub variants: u8,
    pub vary: Vec<Vary>,
    pub count: Option<u8>,
    pub output: Option<PathBuf>,
    pub key: Option<PathBuf>,
    pub answers: Option<PathBuf>,
}

/// `--vary N=60..120`.
#[derive(Clone, Debug)]
pub struct Vary {
    pub name: String,
    pub range: RangeInclusive<i64>,
}

impl Options {
    /// Whether a topic is named, in which case the REPL's game is not meant.
    pub fn has_topic(&self) -> bool {
        self.topic.is_some()
    }
}

impl Vary {
    pub fn parse(typed: &str) -> Option<Vary> {
        let (name, values) = typed.split_once('=')?;
        let values = values.replace('…', "..");
        let (low, high) = values.split_once("..").unwrap_or((&values, &values));
        let range = low.trim().parse().ok()?..=high.trim_start_matches('.').trim().parse().ok()?;
        (!range.is_empty()).then(|| Vary { name: name.trim().to_owned(), range })
    }
}

pub struct Outcome {
    pub topic: Option<Topic>,
    pub title: Option<String>,
    pub variants: Vec<Variant>,
    /// How the trick works, if it is one.
    pub secret: Option<trick::Outcome>,
    /// What makes the same sheets again.
    pub seed: u64,
    /// `None` for standard output.
    pub output: Option<PathBuf>,
    /// Where the key goes, if not after the sheets.
    pub key: Option<PathBuf>,
    /// Where an empty table for the pupils' answers goes.
    pub answers: Option<PathBuf>,
}

pub struct Variant {
    /// The text of its file, if all of it is about one.
    pub game: Option<String>,
    pub content: Content,
}

pub enum Content {
    Questions(Paper),
    Targets(Puzzle, Vec<Attempt>),
}

pub struct Paper {
    pub problems: Vec<(Question, Working)>,
    /// Of the game that the questions are about, if that is one game or family. Variants may share it.
    pub analysis: Option<Rc<Analysis>>,
}

/// The file may be of any kind.
pub fn run(context: &mut Context, file: Option<&File>, options: &Options) -> Fallible<Outcome> {
    if file.is_none() && options.topic.is_none() {
        return Err(Diagnostic::error(message!("worksheet-no-subject")).with_own_help().into());
    }
    // A short seed, as it is printed on the key to be typed again.
    let seed = context.flags.seed.unwrap_or_else(|| context.seed() % 1_000_000);
    let variants = variants::make(context, file, options, seed)?;
    let trick = file.filter(|file| file.kind() == FileKind::Trick);
    let secret = trick.map(|file| trick::explain(context, file, None)).transpose()?;
    let is_read_here = context.host.is_watched() && !context.flags.json;
    let stem = file.map(|file| Path::new(&file.span.source().name)).and_then(Path::file_stem);
    let stem = stem.and_then(|stem| stem.to_str()).or(options.topic.map(Topic::name)).unwrap_or("game");
    let output = options.output.clone().or_else(|| free_name(context.host, stem).filter(|_| is_read_here));
    let output = output.filter(|path| path != Path::new("-"));
    let title = file.and_then(File::title).map(String::from);
    let (key, answers) = (options.key.clone(), options.answers.clone());
    Ok(Outcome { topic: options.topic, title, variants, secret, seed, output, key, answers })
}

/// A sheet that has been handed out must not lose its key to the next one.
fn free_name(host: &dyn Host, stem: &str) -> Option<PathBuf> {
    let names = (1..10_000).map(|number| match number {
        1 => format!("{stem}-worksheet.html"),
        _ => format!("{stem}-worksheet-{number}.html"),
    });
    names.map(PathBuf::from).find(|name| host.entry(name).is_none())
}

impl Outcome {
    pub fn answer_key(&self) -> AnswerKey {
        let variants: Vec<Vec<Expected>> = self.variants.iter().map(Variant::expected).collect();
        let most = variants.iter().map(Vec::len).max().unwrap_or(0);
        let numbers = || (1..=most).map(|number| number.to_string()).collect();
        AnswerKey::new(self.own_labels().unwrap_or_else(numbers), variants)
    }

    /// If every question has a label of its own, and the same on every sheet.
    pub fn own_labels(&self) -> Option<Vec<String>> {
        let mut each = self.variants.iter().map(Variant::own_labels);
        let first = each.next()??;
        let are_distinct = first.iter().collect::<FxHashSet<_>>().len() == first.len();
        (are_distinct && each.all(|other| other.as_ref() == Some(&first))).then_some(first)
    }
}

impl Variant {
    /// The game that its first question is about.
    pub fn file(&self) -> Option<&File> {
        let Content::Questions(paper) = &self.content else { return None };
        Some(&paper.problems.first()?.0.task.source()?.file)
    }

    fn own_labels(&self) -> Option<Vec<String>> {
        let label = |(question, _): &(Question, Working)| match &question.task {
            Task::Ask(source, index, _) => source.family.program.asks[*index].label.clone(),
            _ => None,
        };
        match &self.content {
            Content::Questions(paper) => paper.problems.iter().map(label).collect(),
            Content::Targets(_, attempts) => {
                Some(attempts.iter().map(|each| each.target.to_string()).collect())
            }
        }
    }

    fn expected(&self) -> Vec<Expected> {
        let make = |attempt: &Attempt| Expected::Make {
            puzzle: self.game.clone().unwrap_or_default(),
            target: attempt.target,
            is_possible: attempt.status.is_found(),
        };
        match &self.content {
            Content::Questions(paper) => paper
                .problems
                .iter()
                .map(|(each, _)| Expected::of(&each.task, self.game.as_deref()))
                .collect(),
            Content::Targets(_, attempts) => attempts.iter().map(make).collect(),
        }
    }

    /// The same in every language.
    fn answers(&self) -> Vec<String> {
        match &self.content {
            Content::Questions(paper) => paper.problems.iter().map(|(each, _)| each.task.answer()).collect(),
            Content::Targets(_, attempts) => {
                Language::ENGLISH.during(|| attempts.iter().map(|each| solution(each).plain()).collect())
            }
        }
    }
}

pub fn solution(Attempt { target, status, .. }: &Attempt) -> Message {
    match status {
        Status::Found(expression) => message!("worksheet-made", target, expression = expression.to_string()),
        Status::Impossible => message!("worksheet-impossible", target),
        Status::NotFound => message!("worksheet-not-found", target),
    }
}

#[derive(Serialize)]
struct WorksheetJson<'a> {
    seed: u64,
    variants: Vec<VariantJson<'a>>,
}

#[derive(Serialize)]
struct VariantJson<'a> {
    answers: Vec<String>,
    game: Option<&'a str>,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let variants = self
            .variants
            .iter()
            .map(|each| VariantJson { answers: each.answers(), game: each.game.as_deref() });
        WorksheetJson { seed: self.seed, variants: variants.collect() }
    }
}
