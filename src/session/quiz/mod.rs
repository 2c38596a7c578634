//! `quiz`: practice questions.

mod progress;

use std::rc::Rc;

use serde::Serialize;

use super::{Context, Facts, game, puzzle, trick};
use crate::failure::Fallible;
use crate::syntax::tree::{File, FileKind};
use crate::tutor::quiz::{Event, GameFile, PuzzleFile, Round, Score, Subject, Supply, Topic};
use progress::ProgressFile;
pub use progress::{Progress, TopicScore};

/// The topic under which questions about a file are counted.
const OTHER: &str = "other";

#[derive(Debug)]
pub struct Options {
    pub topic: Vec<Topic>,
    pub count: u16,
    pub progress: bool,
}

impl Options {
    /// Whether the REPL's game is not meant.
    pub fn has_topic(&self) -> bool {
        !self.topic.is_empty() || self.progress
    }
}

/// One turn of a round, or with no events the progress alone.
pub struct Outcome {
    pub events: Vec<Event>,
    pub score: Score,
    pub progress: Progress,
}

/// Begins a round. The file may be of any kind.
pub fn run(context: &mut Context, file: Option<&File>, options: &Options) -> Fallible<Outcome> {
    let mut record = ProgressFile::default();
    let mut conclude = move |score: &Score, events: Vec<Event>, context: &mut Context| {
        for (question, right) in events.iter().filter_map(Event::marked) {
            record.add(question.topic.map_or(OTHER, Topic::name), right);
        }
        context.warn(record.save(context.host));
        Outcome { events, score: score.clone(), progress: record.progress() }
    };
    if options.progress {
        return Ok(conclude(&Score::default(), Vec::new(), context));
    }
    let supply = Supply::new(subject(context, file, &options.topic)?, context.seed());
    let round = Round::new(supply, options.count.into());
    context.converse(round, move |round, events, context| conclude(round.score(), events, context))
}

/// The file if there is one, or else the topics: with none named, all of them.
pub fn subject(context: &mut Context, file: Option<&File>, topics: &[Topic]) -> Fallible<Subject> {
    let Some(file) = file else {
        let wanted = |topic: &Topic| topics.is_empty() || topics.contains(topic);
        return Ok(Subject::Topics(Topic::ALL.into_iter().filter(wanted).collect()));
    };
    Ok(match file.kind() {
        FileKind::Game => {
            let family = game::open(context, file)?;
            Subject::Game(Rc::new(GameFile::new(file.clone(), family, &context.budget)))
        }
        FileKind::Puzzle => {
            let sheet = puzzle::read(context, file)?;
            let solved = sheet.puzzle.solve(&sheet.targets, &context.budget);
            if let Some(stop) = solved.stop {
                return Err(stop.into());
            }
            let made =
                solved.attempts.iter().filter_map(|each| Some((each.target, each.expression()?.clone())));
            Subject::Puzzle(Rc::new(PuzzleFile { file: file.clone(), sheet }), made.collect())
        }
        FileKind::Trick => Subject::Trick(trick::read(context, file)?.into()),
    })
}

#[derive(Serialize)]
struct QuizJson<'a> {
    /// Of the question that is waiting.
    number: Option<usize>,
    count: usize,
    marks: &'a [bool],
    /// To the question that has just been marked.
    answer: Option<String>,
    xp: u64,
    total_xp: u64,
    topics: Vec<TopicJson<'a>>,
    over: bool,
}

#[derive(Serialize)]
struct TopicJson<'a> {
    topic: &'a str,
    #[serde(flatten)]
    score: TopicScore,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let over = self.events.last().is_none_or(|event| matches!(event, Event::Ended));
        QuizJson {
            number: (!over).then_some(self.score.marks.len() + 1),
            count: self.score.count,
            marks: &self.score.marks,
            answer: self.events.iter().find_map(Event::marked).map(|(question, _)| question.task.answer()),
            xp: self.score.xp(),
            total_xp: self.progress.xp,
            topics: self.progress.topics.iter().map(|(topic, &score)| TopicJson { topic, score }).collect(),
            over,
        }
    }
}
