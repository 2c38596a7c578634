//! A round of questions, one at a time.

use super::marking::Mark;
use super::{Question, Remark, Supply, Task, Unclear, Working};
use crate::budget::Budget;
use crate::catalogue::{message, player};
use crate::failure::Fallible;
use crate::tutor::{Dialogue, Prompt};

/// For a right answer.
pub const XP: u64 = 30;

pub struct Round {
    supply: Supply,
    waiting: Option<Question>,
    score: Score,
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    /// The questions in the round.
    pub count: usize,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
}

pub enum Event {
    Began,
    /// With whether its rules are those of the question before.
    Asked(Question, bool),
    Unclear(Question, Unclear),
    Right(Question),
    Wrong(Question, Option<Remark>, Working),
    Skipped(Question, Working),
    Ended,
}

impl Score {
    pub fn right(&self) -> usize {
        self.marks.iter().filter(|&&right| right).count()
    }

    pub fn xp(&self) -> u64 {
        XP * self.right() as u64
    }
}

impl Event {
    /// The question that has been marked, and whether the answer was right.
    pub fn marked(&self) -> Option<(&Question, bool)> {
        match self {
            Event::Right(question) => Some((question, true)),
            Event::Wrong(question, ..) | Event::Skipped(question, _) => Some((question, false)),
            _ => None,
        }
    }
}

impl Round {
    pub fn new(supply: Supply, count: usize) -> Round {
        Round { supply, waiting: None, score: Score { count, marks: Vec::new() } }
    }

    pub fn score(&self) -> &Score {
        &self.score
    }
}

impl Dialogue for Round {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        let first = self.supply.next(budget)?;
        self.waiting = Some(first.clone());
        Ok(vec![Event::Began, Event::Asked(first, false)])
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        let Some(question) = self.waiting.clone() else { return Ok(Vec::new()) };
        let task = question.task.clone();
        let marked = if message!("answer-word-skip").is_spelt(line) {
            Event::Skipped(question, task.working(budget)?)
        } else if line.is_empty() || message!("answer-word-help").is_spelt(line) {
            return Ok(vec![Event::Unclear(question, Unclear::Form)]);
        } else {
            match task.marker().mark(line, budget)? {
                Mark::Right => Event::Right(question),
                Mark::Wrong(remark) => Event::Wrong(question, remark, task.working(budget)?),
                Mark::Unclear(unclear) => return Ok(vec![Event::Unclear(question, unclear)]),
            }
        };
        let goes_on = self.score.marks.len() + 1 < self.score.count;
        self.waiting = goes_on.then(|| self.supply.next(budget)).transpose()?;
        self.score.marks.push(matches!(marked, Event::Right(_)));
        let next =
            self.waiting.as_ref().map(|next| Event::Asked(next.clone(), next.task.shares_rules(&task)));
        Ok(vec![marked, next.unwrap_or(Event::Ended)])
    }

    fn leave(&mut self) -> Vec<Event> {
        self.waiting = None;
        vec![Event::Ended]
    }

    fn prompt(&self) -> Prompt {
        let players = match self.waiting.as_ref().map(|question| &question.task) {
            Some(Task::Winner(situation, _)) => &situation.game().names().players[..],
            _ => &[],
        };
        let draw =
            self.waiting.iter().filter(|each| each.offers_a_draw()).map(|_| message!("answer-word-draw"));
        let words = draw.chain([message!("answer-word-skip"), message!("play-word-quit")]);
        let names = players.iter().map(|name| player(name).text().plain());
        let choices = names.chain(words.map(|word| word.spelling())).collect();
        Prompt { label: message!("quiz-prompt").plain(), choices }
    }

    fn is_over(&self) -> bool {
        self.waiting.is_none()
    }
}
