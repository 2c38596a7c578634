//! The outcome of `quiz` in words.

mod answers;
mod asks;
mod exam;
mod questions;

pub use answers::worked_answer;
pub use questions::{on_paper, puzzle_rules, question, rules, script};

use super::words::{count, grouped};
use super::{Align, Block, Document, Report, Table, Text, bad, code, faint, good, strong, text};
use crate::session::quiz::{Outcome, Progress, Tally};
use crate::tutor::quiz::{Event, Question, Remark, Score, Task, Unclear, Working, XP};

impl Report for Outcome {
    fn document(&self) -> Document {
        if self.events.is_empty() {
            return progress(&self.progress);
        }
        let mut document = Document::new();
        for event in &self.events {
            match event {
                Event::Began => document.paragraph(welcome(&self.score)),
                Event::Asked(asked, same_rules) => document.append(self.asked(asked, *same_rules)),
                Event::Unclear(..) => document.paragraph(self.verdict(event)),
                Event::Right(_) => {
                    document.section("marking", Document::new().paragraph(self.verdict(event)).clone())
                }
                Event::Wrong(asked, _, worked) | Event::Skipped(asked, worked) => {
                    document.section("marking", marking(self.verdict(event), &asked.task, worked))
                }
                Event::Ended => document.paragraph(self.verdict(event)).append(progress(&self.progress)),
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
            Event::Right(_) => text![good("✓ Right!"), format!(" +{XP} XP")],
            Event::Wrong(asked, remark, _) => {
                let remark = remark.as_ref().map(|remark| text![" ", remarked(&asked.task, remark)]);
                text![bad("✗ Not right."), remark.unwrap_or_default()]
            }
            Event::Skipped(..) => "Skipped.".into(),
            Event::Ended => ended(&self.score),
        }
    }

    fn asked(&self, asked: &Question, same_rules: bool) -> Document {
        let Score { count, marks } = &self.score;
        let mut body = if same_rules { Document::new() } else { rules(&asked.task, &self.settings) };
        if same_rules && asked.topic.is_some() {
            body.paragraph("The game is the same as before.");
        }
        body.paragraph(question(asked));
        let topic = asked.topic.map(|topic| faint(format!(" ({})", topic.name()))).unwrap_or_default();
        let mut document = Document::new();
        document.subheading(text![format!("Question {} of {count}", marks.len() + 1), topic]);
        document.section("question", body);
        document
    }
}

fn welcome(score: &Score) -> Text {
    let opening = format!("{}, and {XP} XP for a right answer. Type ", count(score.count, "question"));
    text![opening, code("skip"), " to be shown an answer, or ", code("quit"), " to stop."]
}

fn hint(task: &Task, unclear: &Unclear) -> Text {
    match unclear {
        Unclear::Ambiguous(moves) => {
            text!["That could be ", Text::series(moves.iter().map(code), "or"), ". Which do you mean?"]
        }
        Unclear::Form => text![questions::form(task), " Or type ", code("skip"), "."],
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
    match (remark, task.spot()) {
        (Remark::Poor(given, reply), Some(spot)) => {
            let (game, other) = (spot.game(), spot.name(given.after.player()));
            let made = text![code(game.describe(given)), format!(" leads to {}", game.show(&given.after))];
            match reply {
                Some(reply) => {
                    text![made, format!(", where {other} wins with "), code(game.describe(reply)), "."]
                }
                None => text![made, ", and does not win."],
            }
        }
        (Remark::Partly(1), _) => "One of your numbers belongs in the answer.".into(),
        (Remark::Partly(found), _) => format!("{found} of your numbers belong in the answer.").into(),
        (Remark::Faults(faults), _) => super::puzzle::mistakes(faults),
        (Remark::NotLegal | Remark::Poor(..), _) => "That is not a legal move here.".into(),
    }
}

fn ended(score: &Score) -> Text {
    let (right, asked, xp) = (score.right(), score.marks.len(), grouped(score.xp()));
    match asked {
        0 => "No question was answered.".into(),
        _ if right == score.count => good(format!("{right} of {asked} right: {xp} XP. Well done!")),
        _ => strong(format!("{right} of {asked} right: {xp} XP.")),
    }
}

fn progress(progress: &Progress) -> Document {
    let mut document = Document::new();
    if progress.topics.is_empty() {
        document.paragraph("You have no XP yet.");
        return document;
    }
    let mut table = Table::new([Align::Left, Align::Right]).header(["topic", "right", "asked", "accuracy"]);
    for (topic, &Tally { asked, right }) in &progress.topics {
        let percent = format!("{:.0}%", 100.0 * right as f64 / asked.max(1) as f64);
        table.row([topic.clone(), grouped(right), grouped(asked), percent]);
    }
    document.paragraph(format!("In all you have {} XP:", grouped(progress.xp))).table(table);
    document
}
