//! The outcome of `explain` in words.

mod answers;
mod columns;
mod english;
mod layers;
mod position;
mod replies;
mod rule;
mod scoring;

pub use answers::model_answer;
pub use position::reason;

use super::{Document, Report, code, faint, quoted, rules, text, words};
use crate::explain::{Argument, Explanation, FamilyExplanation, Plan};
use crate::session::explain::{Outcome, Subject};

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        if !matches!(&self.subject, Subject::Game(game) if game.is_picked) {
            if let Some(title) = &self.rulebook.title {
                document.heading(title);
            }
            document.append(rules::restate(&self.rulebook));
        }
        match &self.subject {
            Subject::Game(explanation) => document.append(game(explanation)).append(answers::all(
                &explanation.answers,
                &self.answers,
                Some(&explanation.reason),
            )),
            Subject::Family(explanation) => document
                .append(answers::all(&explanation.answers, &self.answers, None))
                .append(family(explanation)),
        };
        document
    }
}

/// Who wins, the layers, the rule and the replies.
pub fn game(explanation: &Explanation) -> Document {
    let Explanation { opening, is_picked, reason, theory, landmarks, .. } = explanation;
    let mut document = Document::new();
    if !opening.is_empty() {
        document.paragraph(text!["After ", super::Text::join(opening.iter().map(code), ", "), ":"]);
    }
    let Some(theory) = theory else {
        document.append(if *is_picked { self::reason(reason) } else { position::from_the_start(reason) });
        return document;
    };
    document.append(if *is_picked { self::reason(reason) } else { position::verdict(reason) });
    document.append(rule::fate(theory, reason));
    document.append(layers::backwards(theory, Some(&reason.spot)));
    document.append(rule::rule(theory, landmarks.as_deref(), &reason.players));
    document.append(headed("Binary columns", columns::columns(theory, reason)));
    // Where the choices do not matter, there is nothing to teach.
    if theory.fate.is_none() {
        document.append(how_to_play(explanation));
    }
    document
}

/// For a quiz: the rule that decides the position, and the moves or the columns that show it.
pub fn in_short(Explanation { reason, theory, landmarks, .. }: &Explanation) -> Document {
    let Some(theory) = theory else { return self::reason(reason) };
    let mut document = rule::fate(theory, reason);
    if theory.rule.is_some() {
        document.append(rule::in_words(theory, landmarks.as_deref(), &reason.players));
    }
    let columns = columns::columns(theory, reason);
    document.append(if columns.is_empty() { self::reason(reason) } else { columns });
    document
}

fn how_to_play(Explanation { is_picked, reason, replies, .. }: &Explanation) -> Document {
    let mut play = replies.as_ref().map(|replies| replies::replies(replies, reason)).unwrap_or_default();
    if !is_picked && replies.as_ref().is_none_or(|replies| replies.plan == Plan::Reach) {
        play.append(position::argument(reason));
    }
    if let Some(replies) = replies {
        play.paragraph(quoted("As a line for the file, which `check` can test:"))
            .preformatted([code(&replies.written)]);
    }
    let is_drawn = matches!(reason.argument, Argument::Draw(_));
    headed(if is_drawn { "How to hold the draw" } else { "How to win" }, play)
}

/// Nothing, if there is no body.
fn headed(heading: &str, body: Document) -> Document {
    let mut document = Document::new();
    if !body.is_empty() {
        document.subheading(heading).append(body);
    }
    document
}

fn family(explanation: &FamilyExplanation) -> Document {
    let FamilyExplanation { players, answers, tally, winners, theory, replies } = explanation;
    let mut document = Document::new();
    let Some(tally) = tally.as_ref().filter(|tally| tally.is_whole || answers.is_empty()) else {
        return document;
    };
    let has_rule = theory.as_ref().is_some_and(|theory| theory.rule.is_some());
    if !answers.is_empty() && winners.is_none() && !has_rule {
        document.paragraph(faint("No short rule found for who wins each game of the family."));
        return document;
    }
    document.append(rule::winners(tally, winners.as_ref(), players));
    if let Some(theory) = theory.as_ref().filter(|_| answers.is_empty()) {
        document.append(layers::backwards(theory, None));
    }
    if let Some(theory) = theory.as_ref().filter(|_| answers.is_empty() || has_rule) {
        document.append(rule::rule(theory, None, players));
    }
    if let Some(replies) = replies {
        document.subheading("How to win").append(replies::table(&replies.plan, "the winner", None));
    }
    if let Some((values, _)) = tally.members.last() {
        let flags = tally.names.iter().zip(values).map(|(name, value)| format!("--set {name}={value}"));
        document.paragraph(text![
            "To have one game explained, add ",
            code(flags.collect::<Vec<_>>().join(" ")),
            "."
        ]);
    }
    document
}

/// `a, b, …`, for a list that may have been cut short.
fn some(items: &[String], more: bool) -> String {
    if more { format!("{}, …", words::commas(items)) } else { words::commas(items) }
}
