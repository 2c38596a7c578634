//! The answer to an `ask`, or to a bare expression.

use std::sync::Arc;

use serde::Serialize;

use super::Note;
use crate::budget::Budget;
use crate::compile::{Ask, Constants, Gather};
use crate::failure::Fallible;
use crate::judge::{self, Family, Values};
use crate::rules::{Fault, Type};
use crate::session::Context;
use crate::source::Source;
use crate::syntax::{self, tree};

#[derive(Serialize)]
pub struct Answer {
    pub label: Option<String>,
    pub values: Values,
    pub question: String,
    pub notes: Vec<Note>,
    /// Whether the values are the items of one list or set.
    #[serde(skip)]
    pub is_one_value: bool,
    /// Whether each value has its own place, so that neighbours may not be shown as a range.
    #[serde(skip)]
    pub is_sequence: bool,
}

impl Answer {
    pub fn to(family: &Family, ask: &Ask, budget: &Budget) -> Result<Answer, Fault> {
        Ok(Answer::of(family, &judge::answer(family, ask, budget)?))
    }

    pub fn of(family: &Family, answer: &judge::Answer) -> Answer {
        let (ask, is_sequence) = (&answer.ask, answer.ask.gather == Gather::Each);
        let first = answer.witnesses.first().filter(|_| is_sequence && answer.coverage.kept > 1);
        let each_game = first.map(|first| Note::EachGame { first: family.label(first, answer.needed) });
        Answer {
            label: ask.label.clone(),
            values: answer.typed(&answer.values),
            question: ask.question.text().split_whitespace().collect::<Vec<_>>().join(" "),
            notes: each_game.into_iter().chain(Note::all(&answer.coverage)).collect(),
            is_one_value: is_sequence && answer.coverage.kept == 1,
            is_sequence,
        }
    }
}

/// The value of a bare expression. One that needs no game works without one.
pub fn work_out(context: &mut Context, rules: &tree::File, line: &Arc<Source>) -> Fallible<Answer> {
    let expression = syntax::parse_expression(line)?;
    let constants = Constants::of(rules, &context.settings()?, &context.budget);
    match constants.and_then(|mut constants| constants.value(&expression)) {
        Ok((kind, items)) => {
            let (question, values) = (line.text.clone(), Values::of(kind, items));
            return Ok(Answer {
                label: None,
                question,
                values,
                is_one_value: true,
                is_sequence: true,
                notes: Vec::new(),
            });
        }
        Err(failure) if rules.statements.is_empty() => return Err(failure),
        Err(_) => {}
    }
    let span = expression.span.clone();
    let (what, members) = (tree::What::Each(expression), tree::Members::default());
    let ask = tree::Ask { label: None, what, members, expected: None, question: span.clone() };
    let mut file = rules.clone();
    file.statements.push(tree::Statement { kind: tree::StatementKind::Ask(ask), span });
    let family = super::open(context, &file)?;
    context.diagnostics.retain(|warning| warning.span().is_some_and(|span| Arc::ptr_eq(span.source(), line)));
    let found = judge::answer(&family, &family.program.asks[0], &context.budget)?;
    let answer = Answer::of(&family, &found);
    Ok(match family.names(found.needed).collect::<Vec<_>>()[..] {
        [(_, varied)] if answer.values.kind == Type::Truth && !answer.is_one_value => {
            let members = varied.domain.runs.iter().cloned().flatten().zip(&found.values);
            let values = members.filter(|&(_, &truth)| truth != 0).map(|(value, _)| value).collect();
            let mut notes = Note::all(&found.coverage);
            notes.insert(0, Note::WhereTrue { name: varied.name.clone() });
            Answer { values: Values::of(Type::Number, values), is_sequence: false, notes, ..answer }
        }
        _ => answer,
    })
}
