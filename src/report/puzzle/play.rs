//! What is said while a puzzle is played.

use super::solution::listed;
use super::{mistakes, opening};
use crate::catalogue::{Message, count, message};
use crate::report::Document;
use crate::tutor::puzzle::{Event, Score};

/// More targets than this that are left out are only counted.
const MOST_NAMED: usize = 12;

pub fn document(events: &[Event]) -> Document {
    let mut document = Document::new();
    for event in events {
        match event {
            Event::Began { sheet, .. } => document.append(opening(sheet)),
            Event::Unreadable(slips) => document.diagnostics(slips),
            _ => &mut document,
        };
        if let Some(words) = words(event) {
            document.paragraph(words);
        }
    }
    document
}

fn words(event: &Event) -> Option<Message> {
    Some(match event {
        Event::Unreadable(_) => return None,
        Event::Began { is_dealt: true, .. } => message!("round-dealt"),
        Event::Began { left_out, .. } => match left_out.len() {
            0 => return None,
            1..=MOST_NAMED => message!("round-left-out", targets = listed(left_out)),
            many => message!("round-many-left-out", targets = count(many)),
        },
        Event::Target(target) => message!("round-target", target),
        Event::Right { target, other: false, yours } => {
            message!("round-right", target, yours = yours.to_string())
        }
        Event::Right { target, other: true, yours } => {
            message!("round-other", target, yours = yours.to_string())
        }
        Event::Wrong(made) => message!("round-wrong", mistakes = mistakes(made)),
        Event::Hint(hint) => hint.message(),
        Event::Shown(target, answer) => message!("round-shown", target, answer = answer.to_string()),
        Event::NotWaiting(target) => message!("round-not-waiting", target),
        Event::Help => message!("round-help"),
        Event::Ended(score) => ended(*score),
    })
}

fn ended(Score { made, hints, targets, dealt }: Score) -> Message {
    match (targets, dealt) {
        (0, _) => message!("round-no-target"),
        (_, Some(dealt)) => {
            message!("round-score-of-dealt", made, dealt = count(dealt), hints = count(hints))
        }
        _ if made == targets => message!("round-made-all", hints = count(hints)),
        _ => message!("round-score", made, targets = count(targets), hints = count(hints)),
    }
}
