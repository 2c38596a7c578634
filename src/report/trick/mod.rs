//! The outcomes of a trick's commands in words.

mod explanation;
mod play;
mod script;

pub use script::{instruction, numbers_in_rows, think};

use super::words::{and, or};
use super::{Align, Document, Report, Table, Text, bad, claims, code, doubt, strong, text};
use crate::session::trick::Outcome;
use crate::trick::{Cards, Gives, Line, Survey, Trick, Verdict};

/// The most numbers of one list that are shown, unless they have to be searched.
const LISTED: usize = 300;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        match self {
            Outcome::Solved(trick, survey) => {
                document.append(rules(trick));
                gives(&mut document, trick, &survey.gives);
                reveals(&mut document, trick, survey);
            }
            Outcome::Explained(trick, explanation) => {
                explanation::in_general(&mut document, trick, explanation)
            }
            Outcome::Followed(trick, trace) => explanation::for_one(&mut document, trick, trace),
            Outcome::Played(trick, events) => {
                events.iter().for_each(|event| play::tell(&mut document, trick, event))
            }
            Outcome::Judged(claim) => claims::verdict(&mut document, claim),
            Outcome::Value(value) => drop(document.paragraph(strong(value))),
        }
        document
    }
}

fn heading(trick: &Trick) -> Document {
    let mut document = Document::new();
    if let Some(title) = &trick.title {
        document.heading(title);
    }
    document
}

/// The title, and what is thought of and done.
fn rules(trick: &Trick) -> Document {
    let mut document = heading(trick);
    let said = trick.script.iter().filter(|line| trick.picks.is_empty() || !matches!(line, Line::Say(_)));
    let sentences = think(trick).into_iter().chain(said.filter_map(|line| instruction(trick, line)));
    document.paragraph(Text::join(sentences, " "));
    if let Some(cards) = &trick.cards {
        document.line("Say which of these lists it is on:").table(lists(cards));
    }
    document
}

fn lists(cards: &Cards) -> Table {
    let mut table = Table::new([Align::Left]);
    for (place, card) in cards.lists.iter().enumerate() {
        let key = card.key.map(|key| format!("key {key}"));
        let numbers = super::words::abridged(&cards.numbers_on(place), LISTED);
        table.row([strong(&card.name)].into_iter().chain(key.map(Text::from)).chain([numbers.into()]));
    }
    table
}

fn gives(document: &mut Document, trick: &Trick, gives: &Gives) {
    match gives {
        Gives::Number(number, method) => {
            document.paragraph(text!["The result is always ", strong(number), ". ", method.sentence()]);
        }
        Gives::Formula(formula) => {
            document.paragraph(text![
                "The result is always ",
                strong(trick.spelt(formula)),
                ". Proved by algebra."
            ]);
        }
        Gives::Various { few, ends, failure, doubt: unsure } => {
            let mut sentences = Vec::new();
            if let Some(flaw) = failure {
                sentences.push(text![bad("It does not always work."), " ", trick.flaw_sentence(flaw)]);
            }
            let results = match (few, ends) {
                (_, None) => None,
                (Some(few), _) => Some(or(few)),
                (None, Some((low, high))) => Some(format!("a number from {low} to {high}")),
            };
            sentences.extend(results.map(|results| match (unsure, failure) {
                (None, None) => text!["The result depends on the pick: it is ", strong(results), "."],
                (None, Some(_)) => text!["Where it works, the result is ", strong(results), "."],
                (Some(_), _) if few.is_none() => "The result depends on the pick.".into(),
                (Some(unsure), _) => text![
                    format!("Among the {} small picks that were tried, the result is ", unsure.tried),
                    strong(results),
                    ". That is ",
                    doubt("not proved"),
                    " for the others."
                ],
            }));
            document.paragraph(Text::join(sentences, " "));
        }
        Gives::NoNumber if trick.cards.is_none() => {
            document.paragraph(text![
                "It is all patter, with nothing to work out. To hear it, use ",
                code("play"),
                "."
            ]);
        }
        Gives::NoNumber => {}
    }
}

fn reveals(document: &mut Document, trick: &Trick, survey: &Survey) {
    let Some(verdict) = &survey.reveals_all else { return };
    let names = strong(and(survey.revealed.iter().map(|&place| &trick.picks[place].name)));
    let has_keys = trick.cards.as_ref().map(|cards| cards.keys().is_some());
    document.paragraph(match (verdict, has_keys) {
        (Verdict::Holds(_), Some(true)) => {
            text!["The lists reveal ", names, ": add up the keys of those that hold it."]
        }
        (Verdict::Holds(_), Some(false)) => {
            text!["The lists reveal ", names, ": no two numbers are on the same lists."]
        }
        (Verdict::Holds(_), None) => text!["It reveals ", names, "."],
        (Verdict::Refuted(flaw), _) if survey.revealed.is_empty() => {
            format!("It does not always reveal what was picked: {}", trick.flaw_sentence(flaw)).into()
        }
        (Verdict::Refuted(flaw), _) => {
            text!["It reveals ", names, ", but not the rest: ", trick.flaw_sentence(flaw)]
        }
        (Verdict::Undecided(_), _) if survey.revealed.is_empty() => {
            text!["Whether it reveals what was picked is ", doubt("not known"), "."]
        }
        (Verdict::Undecided(_), _) => {
            text!["It reveals ", names, ". Whether it reveals the rest is ", doubt("not known"), "."]
        }
    });
}
