//! A puzzle played target by target.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Dialogue, Prompt};
use crate::budget::Budget;
use crate::catalogue::{Message, commas, message};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::failure::{Failure, Fallible};
use crate::puzzle::{
    Calculation, Exact, Expression, Mistake, Operations, Proposal, Sheet, called, read_target,
};

/// More targets than this, as in Countdown, are dealt one at a time, in a random order.
const MOST_IN_TURN: usize = 101;

pub struct Round {
    sheet: Sheet,
    seed: u64,
    /// The present target is first. Each has its simplest expression.
    waiting: VecDeque<(i64, Expression)>,
    hints_given: usize,
    score: Score,
    has_left: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Score {
    pub made: usize,
    pub hints: usize,
    pub targets: usize,
    /// Where targets are dealt one at a time: how many have been made, shown or skipped.
    pub dealt: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Event {
    Began {
        sheet: Box<Sheet>,
        /// The file's targets to which no way is known.
        left_out: Vec<i64>,
        is_dealt: bool,
    },
    Target(i64),
    /// `other` if it makes a target that was still to come, and not the present one.
    Right {
        target: i64,
        other: bool,
        yours: Expression,
    },
    Wrong(Vec<Mistake>),
    Unreadable(Vec<Diagnostic>),
    Hint(Hint),
    Shown(i64, Expression),
    NotWaiting(i64),
    Help,
    Ended(Score),
}

#[derive(Clone, Debug)]
pub enum Hint {
    LastStep(Calculation),
    Ingredients(Vec<String>, Operations),
    FirstStep(Calculation, Exact),
    NoMore,
}

impl Hint {
    pub fn message(&self) -> Message {
        match self {
            Hint::LastStep(step) => message!("round-hint-last", step = step.to_string()),
            Hint::Ingredients(_, signs) if signs.count() == 0 => message!("round-hint-no-sign"),
            Hint::Ingredients(numerals, signs) => {
                message!(
                    "round-hint-parts",
                    numerals = commas(numerals),
                    signs = commas(signs.iter().map(called))
                )
            }
            Hint::FirstStep(step, value) => message!("round-hint-first", step = value.after(step)),
            Hint::NoMore => message!("round-no-more-hints"),
        }
    }
}

impl Round {
    pub fn new(sheet: Sheet, seed: u64) -> Round {
        Round {
            sheet,
            seed,
            waiting: VecDeque::new(),
            hints_given: 0,
            score: Score::default(),
            has_left: false,
        }
    }

    /// The present target is done with, for now or for good.
    fn move_on(&mut self, events: Vec<Event>) -> Vec<Event> {
        self.score.dealt = self.score.dealt.map(|dealt| dealt + 1);
        self.next(events)
    }

    fn next(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        self.hints_given = 0;
        events.push(
            self.waiting.front().map_or(Event::Ended(self.score), |&(target, _)| Event::Target(target)),
        );
        events
    }

    fn place(&self, target: i64) -> Option<usize> {
        self.waiting.iter().position(|&(waiting, _)| waiting == target)
    }

    fn go_to(&mut self, target: i64) -> Vec<Event> {
        let Some(place) = self.place(target) else { return vec![Event::NotWaiting(target)] };
        self.waiting.rotate_left(place);
        self.next(Vec::new())
    }

    fn hint(&mut self, answer: &Expression, budget: &Budget) -> Fallible<Hint> {
        let mut steps: Vec<_> = answer.work_out(budget)?.telling_steps().cloned().collect();
        let (numerals, signs) = answer.ingredients();
        let last = steps.pop().map(|(step, _)| Hint::LastStep(step));
        let first = steps.into_iter().find(|(step, _)| !matches!(step, Calculation::Read(_)));
        let hints = [
            last,
            Some(Hint::Ingredients(numerals, signs)),
            first.map(|(step, value)| Hint::FirstStep(step, value)),
        ];
        let Some(hint) = hints.into_iter().flatten().nth(self.hints_given) else { return Ok(Hint::NoMore) };
        self.hints_given += 1;
        self.score.hints += 1;
        Ok(hint)
    }

    fn mark(&mut self, line: &str, present: i64, budget: &Budget) -> Fallible<Vec<Event>> {
        let proposal = match Proposal::read(&message!("round-your-answer").plain(), line) {
            Err(Failure::Wrong(slips)) => return Ok(vec![Event::Unreadable(slips)]),
            read => read?,
        };
        // Among hundreds of targets nearly any expression would make one, so only the dealt one counts.
        let may_choose = self.score.dealt.is_none();
        let meant = proposal.target.filter(|_| may_choose).unwrap_or(present);
        let marking = self.sheet.puzzle.mark(&proposal.formula, Some(meant), budget)?;
        let is_lucky = may_choose
            && proposal.target.is_none()
            && matches!(marking.mistakes[..], [Mistake::WrongValue { .. }]);
        let target = marking.whole().filter(|_| marking.is_right() || is_lucky);
        let Some((target, place)) = target.and_then(|target| Some((target, self.place(target)?))) else {
            return Ok(vec![if marking.is_right() {
                Event::NotWaiting(meant)
            } else {
                Event::Wrong(marking.mistakes)
            }]);
        };
        self.waiting.remove(place);
        self.score.made += 1;
        let right = Event::Right { target, other: place > 0, yours: marking.expression };
        Ok(if place > 0 { vec![right, Event::Target(present)] } else { self.move_on(vec![right]) })
    }
}

impl Dialogue for Round {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        let solved = self.sheet.puzzle.solve(&self.sheet.targets, budget);
        if let Some(stop) = solved.stop {
            return Err(stop.into());
        }
        let left_out = solved.targets(|status| !status.is_found());
        let found = solved.attempts.iter().filter_map(|each| Some((each.target, each.expression()?.clone())));
        self.waiting = found.collect();
        let is_dealt = self.waiting.len() > MOST_IN_TURN;
        if is_dealt {
            Dice::with_seed(self.seed).shuffle(self.waiting.make_contiguous());
            self.score.dealt = Some(0);
        }
        self.score.targets = self.waiting.len();
        let began = Event::Began { sheet: self.sheet.clone().into(), left_out, is_dealt };
        Ok(self.next(if self.is_over() { vec![began] } else { vec![began, Event::Help] }))
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        let Some((target, answer)) = self.waiting.front().cloned() else { return Ok(Vec::new()) };
        if let Some(target) = message!("round-word-make").opens(line).and_then(read_target) {
            return Ok(self.go_to(target));
        }
        Ok(match line {
            "" => vec![Event::Target(target)],
            _ if message!("round-word-hint").is_spelt(line) => vec![Event::Hint(self.hint(&answer, budget)?)],
            _ if message!("round-word-skip").is_spelt(line) => {
                self.waiting.rotate_left(1);
                self.move_on(Vec::new())
            }
            _ if message!("round-word-show").is_spelt(line) => {
                self.waiting.pop_front();
                self.move_on(vec![Event::Shown(target, answer)])
            }
            _ if line.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '?') => vec![Event::Help],
            _ => self.mark(line, target, budget)?,
        })
    }

    fn leave(&mut self) -> Vec<Event> {
        self.has_left = true;
        vec![Event::Ended(self.score)]
    }

    fn prompt(&self) -> Prompt {
        let label = self.waiting.front().map(|(target, _)| message!("round-prompt", target).plain());
        let words = [
            message!("round-word-hint"),
            message!("round-word-skip"),
            message!("round-word-show"),
            message!("play-word-quit"),
        ];
        Prompt { label: label.unwrap_or_default(), choices: words.iter().map(Message::spelling).collect() }
    }

    fn is_over(&self) -> bool {
        self.has_left || self.waiting.is_empty()
    }
}
