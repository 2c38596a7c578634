//! A puzzle played target by target.

use std::collections::VecDeque;
use std::fmt;

use super::{Dialogue, Prompt};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::puzzle::{
    Exact, Expression, Fault, Marking, Operations, Proposal, Sheet, Step, name, read_target,
};

/// More targets than this, as in Countdown, come in a random order.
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub made: usize,
    pub hints: usize,
    pub targets: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With the file's targets that are left out, as no way to them is known.
    Began(Box<Sheet>, Vec<i64>),
    Target(i64),
    /// `other` if it makes a target that was still to come, and not the present one.
    Right {
        target: i64,
        other: bool,
        yours: Expression,
    },
    Wrong(Vec<Fault>),
    Unreadable(Vec<Diagnostic>),
    Hint(Hint),
    Shown(i64, Expression),
    NotWaiting(i64),
    Help,
    Ended(Score),
}

#[derive(Clone, Debug)]
pub enum Hint {
    LastStep(Step),
    Ingredients(Vec<String>, Operations),
    FirstStep(Step, Exact),
    NoMore,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Hint::LastStep(step) => write!(f, "Hint: one way ends with the step {step}."),
            Hint::Ingredients(_, signs) if signs.count() == 0 => {
                write!(f, "Hint: you need no sign at all.")
            }
            Hint::Ingredients(numerals, signs) => {
                let signs: Vec<&str> = signs.iter().map(name).collect();
                write!(f, "Hint: it is made of {} with {}.", numerals.join(", "), signs.join(", "))
            }
            Hint::FirstStep(step, value) => write!(f, "Hint: it starts with {step} = {value}."),
            Hint::NoMore => write!(f, "There are no more hints. Type `show` to see an answer."),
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
        let first = steps.into_iter().find(|(step, _)| !matches!(step, Step::Read(_)));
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
        let proposal = match Proposal::read("your answer", line) {
            Err(Failure::Wrong(slips)) => return Ok(vec![Event::Unreadable(slips)]),
            read => read?,
        };
        let meant = proposal.target.unwrap_or(present);
        let Marking { expression, working, faults } =
            self.sheet.puzzle.mark(&proposal.formula, Some(meant), budget)?;
        let is_lucky = proposal.target.is_none() && matches!(faults[..], [Fault::WrongValue(..)]);
        let target =
            working.value.ok().and_then(|value| value.whole()).filter(|_| faults.is_empty() || is_lucky);
        let Some((target, place)) = target.and_then(|target| Some((target, self.place(target)?))) else {
            return Ok(vec![if faults.is_empty() { Event::NotWaiting(meant) } else { Event::Wrong(faults) }]);
        };
        self.waiting.remove(place);
        self.score.made += 1;
        let right = Event::Right { target, other: place > 0, yours: expression };
        Ok(if place > 0 { vec![right, Event::Target(present)] } else { self.next(vec![right]) })
    }
}

impl Dialogue for Round {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        let solved = self.sheet.puzzle.solve(&self.sheet.targets, budget);
        if let Some(stop) = solved.stop {
            return Err(stop.into());
        }
        let missed = solved.targets(|status| !status.is_found());
        let found = solved.attempts.iter().filter_map(|each| Some((each.target, each.expression()?.clone())));
        self.waiting = found.collect();
        if self.waiting.len() > MOST_IN_TURN {
            fastrand::Rng::with_seed(self.seed).shuffle(self.waiting.make_contiguous());
        }
        self.score.targets = self.waiting.len();
        let began = Event::Began(self.sheet.clone().into(), missed);
        Ok(self.next(if self.is_over() { vec![began] } else { vec![began, Event::Help] }))
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        let Some((target, answer)) = self.waiting.front().cloned() else { return Ok(Vec::new()) };
        let word = line.to_lowercase();
        if let Some(target) = word.strip_prefix("make").and_then(read_target) {
            return Ok(self.go_to(target));
        }
        Ok(match word.as_str() {
            "" => vec![Event::Target(target)],
            "hint" => vec![Event::Hint(self.hint(&answer, budget)?)],
            "skip" => {
                self.waiting.rotate_left(1);
                self.next(Vec::new())
            }
            "show" => {
                self.waiting.pop_front();
                self.next(vec![Event::Shown(target, answer)])
            }
            _ if word.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '?') => vec![Event::Help],
            _ => self.mark(line, target, budget)?,
        })
    }

    fn leave(&mut self) -> Vec<Event> {
        self.has_left = true;
        vec![Event::Ended(self.score)]
    }

    fn prompt(&self) -> Prompt {
        let label = self.waiting.front().map(|(target, _)| format!("make {target}")).unwrap_or_default();
        Prompt { label, choices: ["hint", "skip", "show", "quit"].map(String::from).into() }
    }

    fn is_over(&self) -> bool {
        self.has_left || self.waiting.is_empty()
    }
}
