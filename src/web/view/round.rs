//! A round of the quiz, and the progress that rounds add up to.

use super::{Html, html, paragraph};
use crate::catalogue::message;
use crate::report::quiz as report;
use crate::session::quiz::{self as session, Outcome};
use crate::tutor::Prompt;
use crate::tutor::quiz::{self as tutor, Event, Task};

for_the_page! {
    #[derive(Default)]
    pub struct Round {
        count: usize,
        marks: Vec<bool>,
        /// The question that waits for an answer.
        asked: Option<Question>,
        /// The answers to choose from, if it is such a question.
        choices: Vec<String>,
        /// Why the last line was not taken as an answer.
        remark: Html,
        /// The question before.
        marked: Option<Marked>,
        /// Once the round is over.
        summary: Html,
    }

    pub struct Question {
        rules: Html,
        words: Html,
    }

    pub struct Marked {
        question: Question,
        verdict: Html,
        working: Html,
    }

    pub struct Progress {
        #[cfg_attr(test, ts(type = "number"))]
        xp: u64,
        topics: Vec<Topic>,
    }

    pub struct Topic {
        name: String,
        #[cfg_attr(test, ts(type = "number"))]
        asked: u64,
        #[cfg_attr(test, ts(type = "number"))]
        right: u64,
    }
}

impl Round {
    pub fn after(&mut self, turn: &Outcome, prompt: Option<&Prompt>) -> Round {
        (self.count, self.marks) = (turn.score.count, turn.score.marks.clone());
        self.remark.clear();
        for event in &turn.events {
            let verdict = paragraph(turn.verdict(event));
            match event {
                Event::Began => {}
                Event::Asked(asked, _) => {
                    self.asked = Some(question(asked));
                    let offered = prompt.filter(|_| matches!(asked.task, Task::Winner(..)));
                    self.choices = offered.map(answers).unwrap_or_default();
                }
                Event::Unclear(..) => self.remark = verdict,
                Event::Right(_) => self.mark(verdict, Html::new()),
                Event::Wrong(asked, _, worked) | Event::Skipped(asked, worked) => {
                    self.mark(verdict, html(report::worked_answer(&asked.task, worked)));
                }
                Event::Ended => (self.asked, self.summary) = (None, verdict),
            }
        }
        self.clone()
    }

    fn mark(&mut self, verdict: Html, working: Html) {
        self.marked = self.asked.take().map(|question| Marked { question, verdict, working });
    }
}

fn question(asked: &tutor::Question) -> Question {
    Question { rules: html(report::rules(&asked.task)), words: paragraph(report::question(asked)) }
}

/// The page has buttons of its own for the rest.
fn answers(prompt: &Prompt) -> Vec<String> {
    let commands = [message!("answer-word-skip"), message!("play-word-quit")];
    prompt
        .choices
        .iter()
        .filter(|choice| !commands.iter().any(|word| word.is_spelt(choice)))
        .cloned()
        .collect()
}

pub fn is_refusal(event: &Event) -> bool {
    matches!(event, Event::Unclear(..))
}

impl Progress {
    pub fn of(progress: &session::Progress) -> Progress {
        let topics = progress.topics.iter();
        let topics =
            topics.map(|(name, tally)| Topic { name: name.clone(), asked: tally.asked, right: tally.right });
        Progress { xp: progress.xp, topics: topics.collect() }
    }
}
