//! `worksheet`: pages to print, with their key.

mod study;
mod variants;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Context, Facts, Host, Setting, trick};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::{Attempt, Puzzle, Status};
use crate::syntax::tree::{File, FileKind};
use crate::tutor::quiz::{Question, Topic, Working};
pub use study::Study;

#[derive(Debug)]
pub struct Options {
    pub topic: Option<Topic>,
    pub variants: u8,
    pub count: Option<u8>,
    pub output: Option<PathBuf>,
}

impl Options {
    /// Whether a topic is named, in which case the REPL's game is not meant.
    pub fn has_topic(&self) -> bool {
        self.topic.is_some()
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
}

pub enum Variant {
    Questions(Paper),
    Targets(Puzzle, Vec<Attempt>),
}

pub struct Paper {
    /// For restating the rules.
    pub settings: Vec<Setting>,
    pub problems: Vec<(Question, Working)>,
    /// Of the game that the questions are about, if that is one game or family. Variants may share it.
    pub study: Option<std::rc::Rc<Study>>,
}

/// The file may be of any kind.
pub fn run(context: &mut Context, file: Option<&File>, options: &Options) -> Fallible<Outcome> {
    if file.is_none() && options.topic.is_none() {
        let problem = Diagnostic::error("There is nothing to make a worksheet of.");
        return Err(problem
            .help("Name a file or an example such as `race21`, or add `--topic exam`.")
            .into());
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
    Ok(Outcome { topic: options.topic, title, variants, secret, seed, output })
}

/// A sheet that has been handed out must not lose its key to the next one.
fn free_name(host: &dyn Host, stem: &str) -> Option<PathBuf> {
    let names = (1..10_000).map(|number| match number {
        1 => format!("{stem}-worksheet.html"),
        _ => format!("{stem}-worksheet-{number}.html"),
    });
    names.map(PathBuf::from).find(|name| host.entry(name).is_none())
}

impl Variant {
    pub fn answers(&self) -> Vec<String> {
        let answer = |attempt: &Attempt| match &attempt.status {
            Status::Found(expression) => format!("{} = {expression}", attempt.target),
            Status::Impossible => format!("{} is impossible", attempt.target),
            Status::NotFound => format!("{} is not found", attempt.target),
        };
        match self {
            Variant::Questions(paper) => paper.problems.iter().map(|(each, _)| each.task.answer()).collect(),
            Variant::Targets(_, attempts) => attempts.iter().map(answer).collect(),
        }
    }
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        let variants = self.variants.iter().map(|variant| json!({ "answers": variant.answers() }));
        json!({ "seed": self.seed, "variants": variants.collect::<Value>() })
    }
}
