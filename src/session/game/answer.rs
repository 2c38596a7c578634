//! The answer to an `ask`, or to a bare expression.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::budget::Budget;
use crate::compile::{Ask, Constants, Gather};
use crate::failure::Fallible;
use crate::judge::{self, Coverage, Family};
use crate::rules::{Fault, Names, Type};
use crate::session::Context;
use crate::source::Source;
use crate::syntax::{self, tree};

pub struct Answer {
    pub label: Option<String>,
    pub question: String,
    /// A number each, or a pair. Truth is 0 or 1.
    pub values: Vec<Vec<i64>>,
    pub kind: Type,
    /// Whether the values are the items of one list or set.
    pub is_one_value: bool,
    pub notes: Vec<String>,
}

impl Answer {
    pub fn to(family: &Family, ask: &Ask, budget: &Budget) -> Result<Answer, Fault> {
        Ok(Answer::of(family, &judge::answer(family, ask, budget)?))
    }

    pub fn of(family: &Family, answer: &judge::Answer) -> Answer {
        let (ask, mut notes) = (&answer.ask, coverage_notes(&answer.coverage));
        if let Some(first) =
            answer.witnesses.first().filter(|_| ask.gather == Gather::Each && answer.coverage.kept > 1)
        {
            notes.insert(
                0,
                format!("These are for each game in turn, from {}.", family.label(first, answer.needed)),
            );
        }
        Answer {
            label: ask.label.clone(),
            question: ask.question.text().split_whitespace().collect::<Vec<_>>().join(" "),
            values: answer.items().map(<[i64]>::to_vec).collect(),
            kind: ask.kind,
            is_one_value: ask.gather == Gather::Each && answer.coverage.kept == 1,
            notes,
        }
    }

    /// Each value as the language writes it.
    pub fn written(&self) -> Vec<String> {
        let values = self.values.iter().map(|value| match value[..] {
            [_] if self.kind == Type::Truth => Names::value(Type::Truth, value),
            [number] => number.to_string(),
            _ => format!("({})", Names::value(Type::Number, value)),
        });
        values.collect()
    }

    pub fn json(&self) -> Value {
        let values = self
            .values
            .iter()
            .map(|value| if let [number] = value[..] { json!(number) } else { json!(value) });
        json!({
            "label": self.label,
            "values": values.collect::<Value>(),
            "question": self.question,
            "notes": self.notes,
        })
    }
}

/// Says which members an answer or a claim does not speak of.
pub fn coverage_notes(coverage: &Coverage) -> Vec<String> {
    let left_out = coverage.left_out.iter().map(|(count, first)| match count {
        1 => format!("The game with {first} is left out: it is over at the start."),
        _ => format!("{count} games are left out, the first with {first}: they are over at the start."),
    });
    let searched =
        coverage.searched_to.iter().map(|(name, last)| format!("Searched as far as {name} = {last}."));
    left_out.chain(searched).collect()
}

/// The value of a bare expression. One that needs no game works without one.
pub fn work_out(context: &mut Context, rules: &tree::File, line: &Arc<Source>) -> Fallible<Answer> {
    let expression = syntax::parse_expression(line)?;
    let constants = Constants::of(rules, &context.settings()?, &context.budget);
    match constants.and_then(|mut constants| constants.value(&expression)) {
        Ok((kind, items)) => {
            let (question, values) = (line.text.clone(), items.into_iter().map(|item| vec![item]).collect());
            return Ok(Answer { label: None, question, values, kind, is_one_value: true, notes: Vec::new() });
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
        [(_, varied)] if answer.kind == Type::Truth && !answer.is_one_value => {
            let members = varied.domain.runs.iter().cloned().flatten().zip(&found.values);
            let values = members.filter(|&(_, &truth)| truth != 0).map(|(value, _)| vec![value]).collect();
            let mut notes = coverage_notes(&found.coverage);
            notes.insert(0, format!("These are the values of {} for which it is true.", varied.name));
            Answer { values, kind: Type::Number, notes, ..answer }
        }
        _ => answer,
    })
}
