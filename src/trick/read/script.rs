//! Reads the start, the steps and the patter.

use super::Reader;
use crate::failure::Fallible;
use crate::rules::{Change, Term, Type};
use crate::syntax::tree::{self, Expr, ExprKind, Patter, Rounding, Statement, StatementKind, TrickStep};
use crate::trick::mistake::Mistake;
use crate::trick::{Cue, Repeat, Step, Written};

impl Reader<'_> {
    pub(super) fn script(&mut self, lists: Option<&Statement>) -> Fallible<Vec<Cue>> {
        let mut start = self.declared.first().filter(|_| lists.is_none()).map(|first| Written {
            term: Term::Local(0),
            text: first.name.text().into(),
            span: first.name.0.clone(),
        });
        let mut script = Vec::new();
        for statement in &self.file.statements {
            match (&statement.kind, lists) {
                (StatementKind::Patter(Patter::Say, words), _) => script.push(Cue::Say(words.clone())),
                (StatementKind::Patter(Patter::Ask, words), _) => script.push(Cue::Ask(words.clone())),
                (StatementKind::Start(_) | StatementKind::Steps { .. }, Some(lists)) => {
                    self.report(Mistake::StepsWithCards(lists.span.clone()), &statement.span);
                }
                (StatementKind::Start(piles), _) => match &piles[..] {
                    [tree::StartPile { name: None, value }] => {
                        start = self.in_scope(|scope| scope.of_picks(value, Type::Number))?
                    }
                    _ => self.report(Mistake::NotOneStart, &statement.span),
                },
                (StatementKind::Steps { words, steps }, _) => {
                    let mut unsaid = words.clone();
                    for step in steps {
                        let words = unsaid.as_mut().map(std::mem::take);
                        script.extend(self.step(step)?.map(|step| Cue::Step(Step { words, ..step })));
                    }
                }
                _ => {}
            }
        }
        let first_step = script.iter().position(|cue| matches!(cue, Cue::Step(_))).unwrap_or(0);
        script.splice(first_step..first_step, start.map(Step::to).map(Cue::Start));
        Ok(script)
    }

    fn step(&mut self, TrickStep { short, until }: &TrickStep) -> Fallible<Option<Step>> {
        if short.guard.is_some() {
            self.report(Mistake::GuardedStep, &short.span);
        }
        let repeat = match (&short.uses, until) {
            (Some(uses), _) if uses.each || until.is_some() => {
                self.report(Mistake::RepeatedTwoWays, &uses.span);
                None
            }
            (Some(tree::Uses { times: Some(times), .. }), _) => {
                self.in_scope(|scope| scope.in_step(times, Some(Type::Number)))?.map(Repeat::Times)
            }
            (_, Some(goal)) => {
                self.in_scope(|scope| scope.in_step(goal, Some(Type::Truth)))?.map(Repeat::Until)
            }
            _ => None,
        };
        let parts = match &short.step {
            tree::Step::Add(amount) => Some((Change::Add, amount)),
            tree::Step::Take(amount) => Some((Change::Take, amount)),
            tree::Step::Multiply(amount) => Some((Change::Multiply, amount)),
            tree::Step::Divide(amount, rounding) => {
                Some((Change::Divide(rounding.unwrap_or(Rounding::Exactly)), amount))
            }
            tree::Step::To(value) => Some((Change::Become, value)),
            tree::Step::TakeAny | tree::Step::Pass => None,
        };
        let is_several =
            |amount: &Expr| matches!(amount.kind, ExprKind::Range(..) | ExprKind::List(_) | ExprKind::Set(_));
        let Some((change, amount)) =
            parts.filter(|&(change, amount)| change == Change::Become || !is_several(amount))
        else {
            self.report(Mistake::NotOneAmount, &short.span);
            return Ok(None);
        };
        self.in_scope(|scope| scope.step(change, amount, repeat, &short.span))
    }
}
