//! The commands on a trick.

mod check;
mod explain;
mod json;

use std::sync::Arc;

use super::{Claim, Context, limit_reached};
use crate::catalogue::message;
use crate::compile::Constants;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::rules::Type;
use crate::source::Source;
use crate::syntax::{parse_expression, tree::File};
use crate::trick::{Survey, Trace, Trick, Typed};
use crate::tutor::trick::{Event, Performance};
pub use check::check;
pub use explain::{Explanation, explain};

pub enum Outcome {
    Solved(Box<Trick>, Survey),
    Explained(Box<Trick>, Box<Explanation>),
    /// What becomes of one pick.
    Followed(Box<Trick>, Trace),
    Played(Arc<Trick>, Vec<Event>),
    /// A bare condition.
    Judged(Claim),
    /// Any other bare expression, as it could be typed.
    Value(String),
}

/// Finds the file's mistakes without solving it. Only here can the file have unread statements.
pub fn inspect(context: &mut Context, file: &File) -> Fallible<()> {
    read(context, file).map(drop)
}

pub fn solve(context: &mut Context, file: &File) -> Fallible<Outcome> {
    let trick = read(context, file)?;
    let survey = survey(context, &trick)?;
    Ok(Outcome::Solved(trick.into(), survey))
}

pub fn play(context: &mut Context, file: &File) -> Fallible<Outcome> {
    let performance = Performance::new(read(context, file)?);
    context.converse(performance, |performance, events, _| Outcome::Played(performance.trick(), events))
}

/// A REPL line that is neither a command nor a statement.
pub fn answer(context: &mut Context, file: &File, line: &Arc<Source>) -> Fallible<Outcome> {
    let (expr, settings, budget) = (parse_expression(line)?, context.settings()?, &context.budget);
    if let Ok((kind, items)) = Constants::of(file, &settings, budget)?.value(&expr) {
        let listed = items.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        return Ok(Outcome::Value(match kind {
            Type::Number => listed,
            Type::Truth => (items == [1]).to_string(),
            Type::List => format!("[{listed}]"),
            Type::Set => format!("{{{listed}}}"),
        }));
    }
    match Trick::read_with(file, &expr, &settings, budget)? {
        (trick, Typed::Condition(claim)) => {
            Ok(Outcome::Judged(check::judged(&trick, &claim, &expr.span, budget)?))
        }
        (trick, Typed::Number(term)) => match trick.formula(&term, budget)? {
            Some(formula) => Ok(Outcome::Value(trick.spelt(&formula))),
            None => Err(Diagnostic::error(message!("tricking-no-formula"))
                .at(&expr.span)
                .help(message!("tricking-no-formula-help"))
                .into()),
        },
    }
}

/// The trick of a file, under `--set`. Its warnings go to the context.
pub fn read(context: &mut Context, file: &File) -> Fallible<Trick> {
    let (trick, warnings) = Trick::read(file, &context.settings()?, &context.budget)?;
    context.warn(warnings);
    if context.flags.at.is_some() || context.flags.after.is_some() {
        let warning = Diagnostic::warning(message!("tricking-flags-of-games"));
        context.warn([warning.help(message!("tricking-flags-of-games-help"))]);
    }
    Ok(trick)
}

fn survey(context: &mut Context, trick: &Trick) -> Fallible<Survey> {
    let survey = trick.survey(&context.budget)?;
    context.warn(survey.stop().map(limit_reached));
    Ok(survey)
}
