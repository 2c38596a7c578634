//! A trick performed on the user.

use std::ops::Range;
use std::sync::Arc;

use super::{Dialogue, Prompt};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::rules::Term;
use crate::trick::{Guess, Line, Trick};

#[derive(Clone, Debug)]
pub enum Event {
    Began,
    /// The user is to think of the picks.
    Think,
    /// These lines of the script.
    Spoken(Range<usize>),
    /// The ending is held back until the user is ready.
    Pause,
    /// The result, which never varies.
    Foretold(i64),
    AskResult,
    /// About the list in this place.
    AskList(usize),
    NotANumber,
    NotYesOrNo,
    /// The smallest pick that fits, which of its values are certain, and another that fits.
    Named {
        picked: Vec<i64>,
        certain: Vec<bool>,
        rival: Option<Vec<i64>>,
    },
    Impossible(i64),
    /// No pick that was tried gives this, but not all were tried.
    Baffled(i64),
    Left,
}

#[derive(Clone, Copy)]
enum Waiting {
    /// With the result, and the first line of the script that is still to come.
    GoOn(Option<i64>, usize),
    Result,
    /// With a bit for each list that has had a yes.
    List(usize, i64),
}

pub struct Performance {
    trick: Arc<Trick>,
    waiting: Option<Waiting>,
}

/// A whole number, perhaps with its digits in groups: `1,225`, `1 225`.
pub fn number(typed: &str) -> Option<i64> {
    let typed = typed.replace(['−', '–', '—'], "-");
    let mut groups = typed.split([',', ' ', '_']);
    let first = groups.next()?.to_owned();
    groups.try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))?.parse().ok()
}

fn yes_or_no(typed: &str) -> Option<bool> {
    match typed.to_lowercase().trim_end_matches(['.', '!']) {
        "y" | "yes" | "д" | "да" => Some(true),
        "n" | "no" | "н" | "нет" => Some(false),
        _ => None,
    }
}

impl Performance {
    pub fn new(trick: Trick) -> Performance {
        Performance { trick: trick.into(), waiting: None }
    }

    pub fn trick(&self) -> Arc<Trick> {
        Arc::clone(&self.trick)
    }

    /// Whether something is said, and nothing is worked out.
    fn is_patter(&self) -> bool {
        let is_idle = |line: &Line| match line {
            Line::Start(start) => matches!(start.amount, Term::Local(_)),
            Line::Step(_) => false,
            Line::Say(_) => true,
        };
        self.trick.script.iter().all(is_idle)
            && self.trick.script.iter().any(|line| matches!(line, Line::Say(_)))
    }

    /// All but the punch line of a trick that needs no answer.
    fn lead_up(&mut self, result: Option<i64>) -> Vec<Event> {
        let lines = self.trick.script.len();
        let ending = lines - usize::from(matches!(self.trick.script.last(), Some(Line::Say(_))));
        if ending == 0 {
            return vec![Event::Spoken(0..lines)];
        }
        self.waiting = Some(Waiting::GoOn(result, ending));
        vec![Event::Spoken(0..ending), Event::Pause]
    }

    fn ending(&mut self, result: Option<i64>, from: usize) -> Vec<Event> {
        self.waiting = None;
        result
            .map(Event::Foretold)
            .into_iter()
            .chain([Event::Spoken(from..self.trick.script.len())])
            .collect()
    }

    /// After an impossible number the user may try again. Answers about lists are final.
    fn read_mind(&mut self, result: i64, budget: &Budget) -> Fallible<Vec<Event>> {
        let event = match self.trick.guess(result, budget)? {
            Guess::Found { picked, certain, rival } => Event::Named { picked, certain, rival },
            Guess::Impossible => Event::Impossible(result),
            Guess::NotFound => Event::Baffled(result),
        };
        if matches!(event, Event::Named { .. }) || self.trick.cards.is_some() {
            self.waiting = None;
        }
        Ok(vec![event])
    }

    fn next_list(&mut self, place: usize, held: i64, budget: &Budget) -> Fallible<Vec<Event>> {
        if self.trick.cards.as_ref().is_none_or(|cards| place == cards.lists.len()) {
            return self.read_mind(held, budget);
        }
        self.waiting = Some(Waiting::List(place, held));
        Ok(vec![Event::AskList(place)])
    }
}

impl Dialogue for Performance {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        let whole_script = Event::Spoken(0..self.trick.script.len());
        let rest = if self.trick.cards.is_some() {
            [vec![whole_script], self.next_list(0, 0, budget)?].concat()
        } else if self.is_patter() {
            self.lead_up(None)
        } else if let Some(result) = self.trick.forecast(budget)? {
            self.lead_up(Some(result))
        } else {
            self.waiting = Some(Waiting::Result);
            vec![whole_script, Event::AskResult]
        };
        Ok([vec![Event::Began, Event::Think], rest].concat())
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        match self.waiting {
            Some(Waiting::GoOn(result, from)) => Ok(self.ending(result, from)),
            Some(_) if line.is_empty() => Ok(Vec::new()),
            Some(Waiting::Result) => {
                number(line).map_or(Ok(vec![Event::NotANumber]), |result| self.read_mind(result, budget))
            }
            Some(Waiting::List(place, held)) => match yes_or_no(line) {
                Some(yes) => self.next_list(place + 1, held | i64::from(yes) << place, budget),
                None => Ok(vec![Event::NotYesOrNo]),
            },
            None => Ok(Vec::new()),
        }
    }

    /// An ending that needs no answer is still told.
    fn leave(&mut self) -> Vec<Event> {
        match self.waiting.take() {
            Some(Waiting::GoOn(result, from)) => self.ending(result, from),
            _ => vec![Event::Left],
        }
    }

    fn prompt(&self) -> Prompt {
        let (label, choices): (&str, &[&str]) = match self.waiting {
            Some(Waiting::GoOn(..)) => ("ready", &["ok"]),
            Some(Waiting::List(..)) => ("yes or no", &["yes", "no"]),
            _ => ("your result", &[]),
        };
        Prompt { label: label.into(), choices: choices.iter().map(|&choice| choice.into()).collect() }
    }

    fn is_over(&self) -> bool {
        self.waiting.is_none()
    }
}
