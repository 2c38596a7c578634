//! The outcome of `quiz` in words.

mod answers;
mod asks;
mod exam;
mod questions;

pub use answers::{answer, worked_answer};
pub use questions::{on_paper, puzzle_rules, question, rules, script};

use super::spreadsheet::percentage;
use super::{Align, Block, Document, Report, Table, Text, code};
use crate::catalogue::{count, message, or, player};
use crate::session::quiz::{Outcome, Progress, TopicScore};
use crate::tutor::quiz::{Event, Question, Remark, Score, Task, Unclear, Working, XP};

impl Report for Outcome {
    fn document(&self) -> Document {
        if self.events.is_empty() {
            return progress(&self.progress);
        }
        let mut document = Document::new();
        for event in &self.events {
            let verdict = self.verdict(event);
            match event {
                Event::Began => {
                    document.paragraph(message!("quiz-welcome", questions = count(self.score.count), xp = XP))
                }
                Event::Asked(asked, same_rules) => document.append(self.asked(asked, *same_rules)),
                Event::Unclear(..) => document.paragraph(verdict),
                Event::Right(_) => {
                    document.section("marking", Document { blocks: vec![Block::Paragraph(vec![verdict])] })
                }
                Event::Wrong(asked, _, worked) | Event::Skipped(asked, worked) => {
                    document.section("marking", marking(verdict, &asked.task, worked))
                }
                Event::Ended => document.paragraph(verdict).append(progress(&self.progress)),
            };
        }
        document
    }
}

impl Outcome {
    /// What an answer, or the whole round, has come to. The page shows it apart from the working.
    pub fn verdict(&self, event: &Event) -> Text {
        match event {
            Event::Began | Event::Asked(..) => Text::default(),
            Event::Unclear(asked, unclear) => hint(&asked.task, unclear),
            Event::Right(_) => message!("quiz-right", xp = XP).text(),
            Event::Wrong(asked, remark, _) => {
                let remark = remark.as_ref().map(|remark| remarked(&asked.task, remark));
                Text::join([message!("quiz-wrong").text()].into_iter().chain(remark), " ")
            }
            Event::Skipped(..) => message!("quiz-skipped").text(),
            Event::Ended => ended(&self.score),
        }
    }

    fn asked(&self, asked: &Question, same_rules: bool) -> Document {
        let mut body = if same_rules { Document::new() } else { rules(&asked.task) };
        if same_rules && asked.topic.is_some() {
            body.paragraph(message!("quiz-same-game"));
        }
        body.paragraph(question(asked));
        let (number, questions) = (self.score.marks.len() + 1, self.score.count);
        let mut document = Document::new();
        document.subheading(match asked.topic {
            Some(topic) => {
                message!("quiz-heading-on-topic", number, questions, topic = topic_name(topic.name()))
            }
            None => message!("quiz-heading", number, questions),
        });
        document.section("question", body);
        document
    }
}

/// A newer release may have saved a topic that this one lacks.
fn topic_name(key: &str) -> Text {
    message!("quiz-topics").entry(key).find().unwrap_or_else(|| key.into())
}

fn hint(task: &Task, unclear: &Unclear) -> Text {
    match (unclear, task.situation()) {
        (Unclear::Ambiguous(moves), Some(situation)) => {
            let moves = moves.iter().map(|each| code(situation.game().caption(each).plain()));
            message!("quiz-ambiguous", moves = or(moves)).text()
        }
        _ => Text::join([questions::form(task), message!("quiz-or-skip")], " "),
    }
}

fn marking(lead: Text, task: &Task, worked: &Working) -> Document {
    let mut body = worked_answer(task, worked);
    match body.blocks.first_mut() {
        Some(Block::Paragraph(lines)) => lines.insert(0, lead),
        _ => body.blocks.insert(0, Block::Paragraph(vec![lead])),
    }
    body
}

fn remarked(task: &Task, remark: &Remark) -> Text {
    match (remark, task.situation()) {
        (Remark::Poor(given, reply), Some(situation)) => {
            let (game, other) = (situation.game(), player(situation.name(given.after.player())));
            let (made, position) = (game.caption(given), game.show(&given.after));
            match reply {
                Some(reply) => {
                    message!("quiz-losing-move", made, position, other, reply = game.caption(reply)).text()
                }
                None => message!("quiz-idle-move", made, position).text(),
            }
        }
        (Remark::Partly(found), _) => message!("quiz-partly", found).text(),
        (Remark::Mistakes(mistakes), _) => super::puzzle::mistakes(mistakes),
        (Remark::NotLegal | Remark::Poor(..), _) => message!("quiz-not-legal").text(),
    }
}

fn ended(score: &Score) -> Text {
    let (right, asked) = (score.right(), score.marks.len());
    match asked {
        0 => message!("quiz-no-answers").text(),
        _ => message!("quiz-ended", right, asked, xp = count(score.xp()), is_perfect = right == score.count)
            .text(),
    }
}

fn progress(progress: &Progress) -> Document {
    let mut document = Document::new();
    if progress.topics.is_empty() {
        document.paragraph(message!("quiz-no-progress"));
        return document;
    }
    let headings = ["topic", "right", "asked", "accuracy"].map(|key| message!("quiz-columns").entry(key));
    let mut table = Table::new([Align::Left, Align::Right]).header(headings);
    for (topic, &TopicScore { asked, right }) in &progress.topics {
        let accuracy = percentage(right as f64, asked as f64).into();
        table.row([topic_name(topic), count(right).text(), count(asked).text(), accuracy]);
    }
    document.paragraph(message!("quiz-progress", xp = count(progress.xp))).table(table);
    document
}
