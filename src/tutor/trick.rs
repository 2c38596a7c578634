//! A trick performed on the user.

use std::ops::Range;
use std::sync::Arc;

use super::{Dialogue, Prompt};
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::failure::Fallible;
use crate::rules::Term;
use crate::trick::{Cue, Guess, Trick, Value};

#[derive(Clone, Debug)]
pub enum Event {
    Began,
    /// The user is to think of the picks.
    Think,
    /// These cues of the script.
    Spoken(Range<usize>),
    /// The ending is held back until the user is ready.
    Pause,
    /// The result, which never varies.
    Foretold(Value),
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
        /// Where the picks are not certain, but what the file says that the trick reveals is.
        secrets: Vec<(String, i64)>,
    },
    Impossible(Value),
    /// No pick that was tried gives this, but not all were tried.
    Baffled(Value),
    Left,
}

#[derive(Clone, Copy)]
enum Waiting {
    /// For any answer to the patter, with the first cue that is still to come.
    Answer(usize),
    GoOn,
    Result,
    /// With a bit for each list that has had a yes.
    List(usize, i64),
}

pub struct Performance {
    trick: Arc<Trick>,
    /// The result, if it never varies.
    forecast: Option<Value>,
    waiting: Option<Waiting>,
}

/// A whole number, perhaps with its digits in groups: `1,225`, `1 225`.
pub fn number(typed: &str) -> Option<i64> {
    let typed = typed.replace(['−', '–', '—'], "-");
    let mut groups = typed.split([',', ' ', '_']);
    let first = groups.next()?.to_owned();
    groups.try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))?.parse().ok()
}

/// Whole numbers with commas or spaces between them, perhaps in brackets.
fn list(typed: &str) -> Option<Box<[i64]>> {
    let items = typed.split([',', ';', ' ', '[', ']', '(', ')', '{', '}']).filter(|item| !item.is_empty());
    items.map(number).collect()
}

fn yes_and_no() -> [Message; 2] {
    [message!("patter-word-yes"), message!("patter-word-no")]
}

fn yes_or_no(typed: &str) -> Option<bool> {
    let place = yes_and_no().iter().position(|word| word.is_spelt(typed.trim_end_matches(['.', '!'])))?;
    Some(place == 0)
}

impl Performance {
    pub fn new(trick: Trick) -> Performance {
        Performance { trick: trick.into(), forecast: None, waiting: None }
    }

    pub fn trick(&self) -> Arc<Trick> {
        Arc::clone(&self.trick)
    }

    /// Whether something is said, and nothing is worked out.
    fn is_patter(&self) -> bool {
        let is_idle = |cue: &Cue| {
            cue.is_patter() || matches!(cue, Cue::Start(start) if matches!(start.amount.term, Term::Local(_)))
        };
        self.trick.cards.is_none()
            && self.trick.script.iter().all(is_idle)
            && self.trick.script.iter().any(Cue::is_patter)
    }

    fn needs_no_result(&self) -> bool {
        self.forecast.is_some() || self.is_patter()
    }

    /// Where the punch line stands, which a trick that needs no result holds back.
    fn punch_line(&self) -> usize {
        let has_one = self.needs_no_result() && matches!(self.trick.script.last(), Some(Cue::Say(_)));
        self.trick.script.len() - usize::from(has_one)
    }

    /// Goes on with the script until something has to be waited for.
    fn speak(&mut self, from: usize, budget: &Budget) -> Fallible<Vec<Event>> {
        let end = self.punch_line();
        if let Some(question) = (from..end).find(|&place| matches!(self.trick.script[place], Cue::Ask(_))) {
            self.waiting = Some(Waiting::Answer(question + 1));
            return Ok(vec![Event::Spoken(from..question + 1)]);
        }
        let rest = if self.trick.cards.is_some() {
            self.next_list(0, 0, budget)?
        } else if !self.needs_no_result() {
            self.waiting = Some(Waiting::Result);
            vec![Event::AskResult]
        } else if from == end {
            self.ending()
        } else {
            self.waiting = Some(Waiting::GoOn);
            vec![Event::Pause]
        };
        Ok([vec![Event::Spoken(from..end)], rest].concat())
    }

    /// Patter after the last step has made something else of the result, and naming it would spoil that.
    fn ending(&mut self) -> Vec<Event> {
        self.waiting = None;
        let (script, end) = (&self.trick.script, self.punch_line());
        let is_spent = end < script.len() && script[..end].last().is_some_and(Cue::is_patter);
        let foretold = self.forecast.clone().filter(|_| !is_spent).map(Event::Foretold);
        foretold.into_iter().chain([Event::Spoken(end..script.len())]).collect()
    }

    /// After an impossible number the user may try again. Answers about lists are final.
    fn read_mind(&mut self, result: Value, budget: &Budget) -> Fallible<Vec<Event>> {
        let event = match self.trick.guess(&result, budget)? {
            Guess::Found { picked, certain, rival } => {
                let is_sure = !certain.contains(&false);
                let secrets = if is_sure {
                    Vec::new()
                } else {
                    self.trick.claimed_secrets(&picked, &result, budget)?
                };
                Event::Named { picked, certain, rival, secrets }
            }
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
            return self.read_mind(Value::Number(held), budget);
        }
        self.waiting = Some(Waiting::List(place, held));
        Ok(vec![Event::AskList(place)])
    }
}

impl Dialogue for Performance {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        if self.trick.cards.is_none() && !self.is_patter() {
            self.forecast = self.trick.forecast(budget)?;
        }
        Ok([vec![Event::Began, Event::Think], self.speak(0, budget)?].concat())
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        match self.waiting {
            Some(Waiting::Answer(next)) => self.speak(next, budget),
            Some(Waiting::GoOn) => Ok(self.ending()),
            Some(_) if line.is_empty() => Ok(Vec::new()),
            Some(Waiting::Result) => {
                let result = if self.trick.gives_a_list() {
                    list(line).map(Value::List)
                } else {
                    number(line).map(Value::Number)
                };
                result.map_or(Ok(vec![Event::NotANumber]), |result| self.read_mind(result, budget))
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
            Some(Waiting::GoOn) => self.ending(),
            _ => vec![Event::Left],
        }
    }

    fn prompt(&self) -> Prompt {
        let (label, choices) = match self.waiting {
            Some(Waiting::GoOn) => (message!("patter-prompt-ready"), vec![message!("patter-word-ok")]),
            Some(Waiting::Answer(_)) => (message!("patter-prompt-answer"), Vec::new()),
            Some(Waiting::List(..)) => (message!("patter-prompt-yes-or-no"), yes_and_no().into()),
            _ => (message!("patter-prompt-result"), Vec::new()),
        };
        Prompt { label: label.plain(), choices: choices.iter().map(Message::spelling).collect() }
    }

    fn is_over(&self) -> bool {
        self.waiting.is_none()
    }
}
