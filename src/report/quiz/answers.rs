//! An answer and its working in words, for a quiz or a key.

use crate::report::{self, Document, Report, Text, code, strong, text};
use crate::session::trick::Outcome::Followed;
use crate::tutor::quiz::{Task, Working};

pub fn worked_answer(task: &Task, working: &Working) -> Document {
    let mut document = Document::new();
    // A model answer begins with the answer.
    if !matches!(working, Working::Model(_)) {
        document.paragraph(answer(task));
    }
    document.append(match (working, task) {
        (Working::Position(reason), _) => report::explain::reason(reason),
        (Working::Game(explanation), _) => report::explain::in_short(explanation),
        (Working::Model(model), _) => report::explain::model_answer(model),
        (Working::Steps(steps), _) => report::puzzle::steps(steps),
        (_, Task::Result(trick, trace, _) | Task::Pick(trick, trace, _)) => {
            Followed(Box::new((**trick).clone()), trace.clone()).document()
        }
        (Working::Nothing, _) => Document::new(),
    });
    document
}

fn answer(task: &Task) -> Text {
    match task {
        Task::Winner(_, None) => text!["It is a ", strong("draw"), "."],
        Task::Move(spot, _, best) => {
            text![
                "The answer is ",
                code(task.answer()),
                format!(", which leads to {}.", spot.game().show(&best.after))
            ]
        }
        Task::Make(_, target, expression) => text![format!("One way is {target} = "), code(expression), "."],
        _ => text!["The answer is ", strong(task.answer()), "."],
    }
}
