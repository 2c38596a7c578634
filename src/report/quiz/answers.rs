//! An answer and its working in words, for a quiz or a key.

use crate::catalogue::{Message, message, player};
use crate::report::{self, Document, Report, Text};
use crate::rules::Type;
use crate::session::trick::Outcome::Followed;
use crate::tutor::quiz::{Task, Working};

pub fn worked_answer(task: &Task, working: &Working) -> Document {
    let mut document = Document::new();
    // A model answer begins with the answer.
    if !matches!(working, Working::Model(_)) {
        document.paragraph(sentence(task));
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

/// The bare answer, in the language in use.
pub fn answer(task: &Task) -> Text {
    match task {
        Task::Winner(_, None) => message!("answer-word-draw").spelling().into(),
        Task::Winner(situation, Some(winner)) => player(situation.name(*winner)).text(),
        Task::Move(situation, _, best) => situation.game().caption(best).text(),
        Task::Ask(source, index, values)
            if values.len() == 1 && source.family.program.asks[*index].kind == Type::Truth =>
        {
            (if values[0] == 0 { message!("answer-word-no") } else { message!("answer-word-yes") })
                .spelling()
                .into()
        }
        _ => task.answer().into(),
    }
}

fn sentence(task: &Task) -> Message {
    let answer = answer(task);
    match task {
        Task::Winner(_, None) => message!("quiz-answer-draw"),
        Task::Move(situation, _, best) => {
            message!("quiz-answer-move", answer, position = situation.game().show(&best.after))
        }
        Task::Make(_, target, _) => message!("quiz-answer-expression", target, answer),
        _ => message!("quiz-answer", answer),
    }
}
