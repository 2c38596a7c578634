//! What is said while a puzzle is played.

use super::opening;
use super::solution::listed;
use crate::report::words::count;
use crate::report::{Document, Text, bad, code, good, strong, text};
use crate::tutor::puzzle::{Event, Score};

pub fn document(events: &[Event]) -> Document {
    let mut document = Document::new();
    for event in events {
        match event {
            Event::Began(sheet, _) => document.append(opening(sheet)),
            Event::Unreadable(slips) => document.diagnostics(slips),
            _ => &mut document,
        };
        if let Some(words) = words(event) {
            document.paragraph(words);
        }
    }
    document
}

fn words(event: &Event) -> Option<Text> {
    Some(match event {
        Event::Unreadable(_) => return None,
        Event::Began(_, missed) if missed.is_empty() => return None,
        Event::Began(_, missed) if missed.len() <= 12 => {
            format!("Left out, as no way is known: {}.", listed(missed)).into()
        }
        Event::Began(_, missed) => {
            format!("{} are left out, as no way to them is known.", count(missed.len(), "target")).into()
        }
        Event::Target(target) => text!["Make ", strong(target), "."],
        Event::Right { target, other: false, yours } => {
            text![good("Right!"), format!(" {target} = "), code(yours), "."]
        }
        Event::Right { target, other: true, yours } => {
            text![
                good("That makes another target"),
                format!(", and it counts: {target} = "),
                code(yours),
                "."
            ]
        }
        Event::Wrong(faults) => {
            text![bad("Not yet."), " ", Text::join(faults.iter().map(ToString::to_string), " ")]
        }
        Event::Hint(hint) => hint.to_string().into(),
        Event::Shown(target, answer) => text![format!("One way is {target} = "), code(answer), "."],
        Event::NotWaiting(target) => format!("{target} is not one of the targets that are left.").into(),
        Event::Help => text![
            "Type an expression: ",
            code("*"),
            " and ",
            code("/"),
            " will do for × and ÷. You can also ask for a ",
            code("hint"),
            ", ",
            code("skip"),
            " the target for now, ",
            code("show"),
            " an answer, choose a target with ",
            code("make"),
            " and its number, or ",
            code("quit"),
            "."
        ],
        Event::Ended(score) => ended(*score),
    })
}

fn ended(Score { made, hints, targets }: Score) -> Text {
    let hints = if hints == 0 { String::new() } else { format!(", with {}", count(hints, "hint")) };
    match targets {
        0 => "There is no target to play for.".into(),
        _ if made == targets => good(format!("You made every target{hints}. Well done!")),
        _ => strong(format!("You made {made} of {}{hints}.", count(targets, "target"))),
    }
}
