//! What can be wrong with the arguments.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::given::Wanted;
use super::help;
use crate::catalogue::text::{Text, code};
use crate::catalogue::{Argument, Message, and, message, or};
use crate::diagnostic::Diagnostic;

pub enum Mistake {
    UnknownCommand { typed: String, near: Option<String> },
    GameBeforeCommand(String),
    Unexpected { typed: String, near: Option<String> },
    WrongValue { argument: Argument, typed: String, wanted: Option<Message> },
    NoValue { argument: Argument, wanted: Option<Message> },
    NeedlessValue(Argument),
    Missing(Vec<Argument>),
    Repeated(Argument),
    Clash(Argument, Vec<Argument>),
    NotText,
}

impl Mistake {
    pub(super) fn of(error: &clap::Error) -> Mistake {
        let all = |kind| match error.get(kind) {
            Some(ContextValue::String(one)) => vec![one.clone()],
            Some(ContextValue::Strings(several)) => several.clone(),
            _ => Vec::new(),
        };
        let one = |kind| all(kind).pop().unwrap_or_default();
        let names = |kind| all(kind).iter().map(|usage| name(usage)).collect::<Vec<_>>();
        let (argument, typed) = (name(&one(ContextKind::InvalidArg)), one(ContextKind::InvalidValue));
        let choices = all(ContextKind::ValidValue);
        let wanted = match error.source().and_then(|source| source.downcast_ref::<Wanted>()) {
            Some(Wanted(wanted)) => Some(wanted.clone()),
            None if choices.is_empty() => None,
            None => {
                Some(message!("arguments-wanted-choice", choices = or(choices.iter().map(|c| quoted(c)))))
            }
        };
        match error.kind() {
            ErrorKind::InvalidValue if typed.is_empty() => Mistake::NoValue { argument, wanted },
            ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
                Mistake::WrongValue { argument, typed: typed.trim_start().into(), wanted }
            }
            ErrorKind::TooManyValues => Mistake::NeedlessValue(argument),
            ErrorKind::MissingRequiredArgument => Mistake::Missing(names(ContextKind::InvalidArg)),
            ErrorKind::ArgumentConflict if all(ContextKind::PriorArg) == all(ContextKind::InvalidArg) => {
                Mistake::Repeated(argument)
            }
            ErrorKind::ArgumentConflict => Mistake::Clash(argument, names(ContextKind::PriorArg)),
            ErrorKind::InvalidUtf8 => Mistake::NotText,
            ErrorKind::InvalidSubcommand => Mistake::UnknownCommand {
                typed: one(ContextKind::InvalidSubcommand),
                near: all(ContextKind::SuggestedSubcommand).pop(),
            },
            _ => Mistake::Unexpected {
                typed: one(ContextKind::InvalidArg),
                near: all(ContextKind::SuggestedArg).pop(),
            },
        }
    }

    /// `otherwise` says where the usage is shown, for when there is no better advice.
    pub fn diagnostic(self, otherwise: Message) -> Diagnostic {
        let (message, help) = match self {
            Mistake::UnknownCommand { typed, near } => (
                message!("arguments-unknown-command", typed),
                near.map(|near| message!("arguments-near", near = format!("numgame {near}"))),
            ),
            Mistake::GameBeforeCommand(game) => {
                (message!("arguments-game-first", game), Some(message!("arguments-game-first-help")))
            }
            Mistake::Unexpected { typed, near } => {
                (message!("arguments-unexpected", typed), near.map(|near| message!("arguments-near", near)))
            }
            Mistake::WrongValue { argument, typed, wanted } => {
                (message!("arguments-wrong-value", argument, typed), wanted)
            }
            Mistake::NoValue { argument, wanted } => (message!("arguments-no-value", argument), wanted),
            Mistake::NeedlessValue(argument) => (message!("arguments-needless-value", argument), None),
            Mistake::Missing(arguments) => (message!("arguments-missing", arguments = and(arguments)), None),
            Mistake::Repeated(argument) => (message!("arguments-repeated", argument), None),
            Mistake::Clash(argument, others) => {
                (message!("arguments-clash", argument, others = or(others)), None)
            }
            Mistake::NotText => (message!("arguments-not-text"), None),
        };
        Diagnostic::error(message).help(help.unwrap_or(otherwise))
    }
}

/// Clap names an argument by its usage: `--timeout <SECONDS>`, or `[GAME]`.
fn name(usage: &str) -> Argument {
    match usage.split(' ').next() {
        Some(flag) if flag.starts_with('-') => quoted(flag).into(),
        _ => help::placeholder(usage.trim_matches(|c: char| !c.is_alphabetic())).into(),
    }
}

fn quoted(word: &str) -> Text {
    code(format!("`{word}`"))
}
