//! The outcome of `explain` in words.

mod answers;
mod columns;
mod condition;
mod family;
mod layers;
mod position;
mod proof;
mod replies;
mod rule;
mod scoring;
mod strength;

pub use answers::model_answer;
pub use position::reason;

use super::{Document, Output, Report, code, html, rules};
use crate::catalogue::{Argument, Message, commas, message, or};
use crate::explain::{Explanation, Justification, Listed, Plan};
use crate::session::explain::{Outcome, Subject};

impl Report for Outcome {
    fn document(&self) -> Document {
        let is_picked = matches!(&self.subject, Subject::Game(game) if game.is_picked);
        let mut document = if is_picked { Document::new() } else { self.rules() };
        match &self.subject {
            _ if self.output.is_some() => return Document::new(),
            Subject::Game(explanation) => document
                .append(game(explanation))
                .append(
                    explanation
                        .theory
                        .as_ref()
                        .map(|theory| proof::proof(theory, &explanation.reason.players))
                        .unwrap_or_default(),
                )
                .append(answers::all(&explanation.answers, &self.answers, Some(&explanation.reason))),
            Subject::Family(explanation) => document
                .append(answers::all(&explanation.answers, &self.answers, None))
                .append(family::family(explanation)),
        };
        document
    }

    fn files(&self) -> Vec<Output> {
        let title = || self.rulebook.title.clone().unwrap_or_else(|| message!("proof-heading").plain());
        let page = || html::page(&title(), &self.to_hand_in(), "").into();
        self.output.iter().map(|path| Output { path: path.clone(), contents: page() }).collect()
    }
}

impl Outcome {
    fn rules(&self) -> Document {
        let mut document = Document::new();
        if let Some(title) = &self.rulebook.title {
            document.heading(title);
        }
        document.append(rules::for_pupils(&self.rulebook));
        document
    }

    /// The rules, the result and its proof. Where there is no proof to write out, all that is known.
    fn to_hand_in(&self) -> Document {
        let mut document = self.rules();
        match &self.subject {
            Subject::Game(explanation @ Explanation { reason, theory, answers, .. }) => {
                match theory.as_ref().map(|theory| (theory, proof::proof(theory, &reason.players))) {
                    Some((theory, proof)) if !proof.is_empty() => document
                        .append(position::verdict(reason))
                        .append(headed(
                            message!("explain-rule"),
                            rule::in_words(theory, None, &reason.players),
                        ))
                        .append(headed(message!("explain-columns"), columns::columns(theory, reason)))
                        .append(proof)
                        .paragraph(proof::conclusion(reason)),
                    _ => document.append(game(explanation)),
                };
                document.append(answers::all(answers, &self.answers, Some(reason)))
            }
            Subject::Family(explanation) => document
                .append(answers::all(&explanation.answers, &self.answers, None))
                .append(family::findings(explanation)),
        };
        document
    }
}

/// Who wins, the layers, the rule and the replies.
pub fn game(explanation: &Explanation) -> Document {
    let Explanation { opening, is_picked, reason, theory, landmarks, .. } = explanation;
    let mut document = Document::new();
    if !opening.is_empty() {
        document.paragraph(message!("explain-after", moves = commas(opening.iter().map(caption))));
    }
    let Some(theory) = theory else {
        document.append(if *is_picked { self::reason(reason) } else { position::from_the_start(reason) });
        return document;
    };
    document.append(if *is_picked { self::reason(reason) } else { position::verdict(reason) });
    document.append(rule::dead_ends(theory)).append(rule::fixed_length(theory, reason));
    if theory.board.is_some() && theory.layers.is_none() {
        return document;
    }
    document.append(layers::backwards(theory, Some(&reason.position)));
    document.append(rule::rule(theory, landmarks.as_deref(), &reason.players));
    document.append(headed(message!("explain-columns"), columns::columns(theory, reason)));
    // Where the choices do not matter, there is nothing to teach.
    if theory.fixed_length.is_none() {
        document.append(how_to_play(explanation));
    }
    document
}

/// For a quiz: the rule that decides the position, and the moves or the columns that show it.
pub fn in_short(Explanation { reason, theory, landmarks, .. }: &Explanation) -> Document {
    let Some(theory) = theory else { return self::reason(reason) };
    let mut document = rule::fixed_length(theory, reason);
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
        play.append(position::justification(reason));
    }
    if let Some(replies) = replies {
        play.paragraph(message!("explain-strategy-line")).preformatted([code(&replies.offered)]);
    }
    let is_drawn = matches!(reason.justification, Justification::Draw(_));
    headed(if is_drawn { message!("explain-how-to-draw") } else { message!("explain-how-to-win") }, play)
}

/// Nothing, if there is no body.
fn headed(heading: Message, body: Document) -> Document {
    let mut document = Document::new();
    if !body.is_empty() {
        document.subheading(heading).append(body);
    }
    document
}

/// A move with its pile, as something that can be typed.
fn caption(caption: &Message) -> super::Text {
    code(caption.plain())
}

/// `a, b or c`, unless the list is cut short.
fn any_of(Listed { items, more }: &Listed<String>) -> Argument {
    if *more { some(items, true) } else { or(items) }
}

/// `a, b, …`, for a list that may have been cut short.
fn some(items: &[String], more: bool) -> Argument {
    commas(items.iter().map(String::as_str).chain(more.then_some("…")))
}
