//! A puzzle being played.

use indexmap::IndexSet;

use super::{Html, html, paragraph};
use crate::puzzle::Puzzle;
use crate::report::{self, Report};
use crate::session::puzzle::Outcome;
use crate::syntax::tree::Operation;
use crate::tutor::puzzle::Event;

for_the_page! {
    #[derive(Default)]
    pub struct Practice {
        rules: Html,
        /// The numbers and signs that an answer is made of.
        keys: Vec<String>,
        /// `None` once the round is over.
        target: Option<String>,
        made: usize,
        /// Those given for this target.
        hints: Vec<Html>,
        said: Html,
    }
}

impl Practice {
    pub fn after(&mut self, events: &[Event]) -> Practice {
        self.said.clear();
        for event in events {
            let told = || html(Outcome::Played(vec![event.clone()]).document());
            match event {
                Event::Began { sheet, .. } => {
                    (self.rules, self.keys) =
                        (paragraph(report::puzzle::rules(&sheet.puzzle)), keys(&sheet.puzzle));
                }
                Event::Target(target) => self.set(Some(target.to_string())),
                Event::Hint(_) if self.hints.contains(&told()) => {}
                Event::Hint(_) => self.hints.push(told()),
                // The page has a button for each thing that the help names.
                Event::Help if events.len() > 1 => {}
                Event::Help => self.said = paragraph(crate::catalogue::message!("bridge-type-expression")),
                _ => self.said += &told(),
            }
            self.made += usize::from(matches!(event, Event::Right { .. }));
            if let Event::Ended(_) = event {
                self.set(None);
            }
        }
        self.clone()
    }

    fn set(&mut self, target: Option<String>) {
        if target != self.target {
            self.hints.clear();
        }
        self.target = target;
    }
}

pub fn is_refusal(event: &Event) -> bool {
    matches!(event, Event::Wrong(_) | Event::Unreadable(_) | Event::NotWaiting(_) | Event::Help)
}

fn keys(puzzle: &Puzzle) -> Vec<String> {
    let signs = puzzle.allowed.iter().filter_map(|operation| match operation {
        Operation::Add => Some("+"),
        Operation::Subtract | Operation::Negate => Some("−"),
        Operation::Multiply => Some("×"),
        Operation::Divide => Some("÷"),
        Operation::Power => Some("^"),
        Operation::Decimal | Operation::Recurring => Some("."),
        Operation::Sqrt => Some("√"),
        Operation::Factorial | Operation::DoubleFactorial => Some("!"),
        Operation::Percent => Some("%"),
        Operation::Join | Operation::ZeroPower => None,
    });
    let brackets = ["(", ")"].into_iter().filter(|_| !puzzle.no_brackets);
    let all = puzzle.numbers.iter().map(u64::to_string).chain(signs.chain(brackets).map(String::from));
    all.collect::<IndexSet<_>>().into_iter().collect()
}
