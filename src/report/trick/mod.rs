//! The outcomes of a trick's commands in words.

mod explanation;
mod play;
mod script;

pub use script::{instruction, numbers_in_rows, think};

use super::{Align, Document, Report, Table, Text, claims, strong, words};
use crate::catalogue::{Message, and, count, message, or};
use crate::session::trick::Outcome;
use crate::syntax::Spelling;
use crate::trick::{Cards, Gives, Judgement, Method, Step, Survey, Trick};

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
    let said = {
        // The patter after the last step is the ending, which is kept for the performance.
        let last_step = trick.script.iter().rposition(|cue| !cue.is_patter());
        trick.script.iter().take(last_step.map_or(usize::MAX, |place| place + 1))
    };
    let sentences = think(trick).into_iter().chain(said.filter_map(|cue| instruction(trick, cue)));
    document.paragraph(Text::join(sentences, " "));
    if let Some(cards) = &trick.cards {
        document.line(message!("trick-say-which-lists")).table(lists(cards));
    }
    document
}

fn lists(cards: &Cards) -> Table {
    let mut table = Table::new([Align::Left]);
    for (place, card) in cards.lists.iter().enumerate() {
        let key = card.key.map(|key| message!("trick-key", key));
        let numbers = words::abridged(&cards.numbers_on(place), LISTED);
        table.row([strong(&card.name)].into_iter().chain(key.map(Text::from)).chain([numbers.into()]));
    }
    table
}

/// Code in the keywords of the file that has this step.
fn as_in_file(step: &Step, code: &str) -> String {
    Spelling::of(step.amount.span.source()).spell(code)
}

fn sentences(all: impl IntoIterator<Item = Message>) -> Text {
    Text::join(all, " ")
}

fn gives(document: &mut Document, trick: &Trick, gives: &Gives) {
    let always = |result: String, method: Method| vec![message!("trick-always", result), method.message()];
    let said = match gives {
        Gives::Always(value, method) => always(value.to_string(), *method),
        Gives::Formula(formula) => always(trick.spelt(formula), Method::Algebra),
        Gives::Various { few, ends, failure, doubt } => {
            let failing =
                failure.iter().flat_map(|found| [message!("trick-can-fail"), found.message(&trick.labels())]);
            let can_fail = failure.is_some();
            let few = few.as_ref().map(|few| (few.len(), or(few.iter().map(ToString::to_string))));
            let results = match (few, *ends, doubt) {
                (Some((0, _)), ..) => None,
                (Some((_, results)), _, None) => Some(message!("trick-one-of", can_fail, results)),
                (Some((_, results)), _, Some(doubt)) => {
                    Some(message!("trick-one-of-so-far", tried = count(doubt.tried), results))
                }
                (None, Some((low, high)), None) => Some(message!("trick-between", can_fail, low, high)),
                (None, ..) => Some(message!("trick-varies")),
            };
            failing.chain(results).collect()
        }
        Gives::NoNumber if trick.cards.is_none() => vec![message!("trick-only-patter")],
        Gives::NoNumber => return,
    };
    document.paragraph(sentences(said));
}

fn reveals(document: &mut Document, trick: &Trick, survey: &Survey) {
    let Some(judgement) = &survey.reveals_all else { return };
    let picks = and(survey.revealed.iter().map(|&place| &trick.picks[place].name));
    let has_keys = trick.cards.as_ref().map(|cards| cards.keys().is_some());
    let is_none = survey.revealed.is_empty();
    document.paragraph(match (judgement, has_keys) {
        (Judgement::Holds(_), Some(true)) => message!("trick-keys-reveal", picks),
        (Judgement::Holds(_), Some(false)) => message!("trick-lists-reveal", picks),
        (Judgement::Holds(_), None) => message!("trick-reveals", picks),
        (Judgement::Refuted(found), _) => match found.message(&trick.labels()) {
            example if is_none => message!("trick-reveals-nothing", example),
            example => message!("trick-reveals-some", picks, example),
        },
        (Judgement::Undecided(_), _) if is_none => message!("trick-may-reveal"),
        (Judgement::Undecided(_), _) => message!("trick-may-reveal-more", picks),
    });
}
