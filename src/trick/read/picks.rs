//! Reads the picks, and the conditions on them.

use super::{Declared, Reader};
use crate::budget::Budget;
use crate::compile::Constants;
use crate::failure::Fallible;
use crate::rules::{Evaluator, Op, Scene, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name, StatementKind};
use crate::trick::limits::MAX_PICKS;
use crate::trick::mistake::Mistake;
use crate::trick::pick::{self, Odometer};
use crate::trick::prove::Goal;
use crate::trick::scope::Scope;
use crate::trick::{Counterexample, Judgement, Pick, Told, Trick, Written};

/// The most ways to make the earlier picks that are gone through, to bound a range that uses them.
const MOST_WAYS: u128 = 1_000_000;

type Runs = Vec<(i64, i64)>;

impl Reader<'_> {
    pub(super) fn declare_picks(&mut self) {
        let statements = &self.file.statements;
        let lets = statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Let(name, _) => Some(name),
            _ => None,
        });
        let is_result = |name: &Name| name.text().eq_ignore_ascii_case("result");
        lets.clone()
            .filter(|name| is_result(name))
            .for_each(|name| self.report(Mistake::CalledResult, &name.0));
        for statement in statements {
            let StatementKind::Pick(pick) = &statement.kind else { continue };
            for name in &pick.names {
                if self.declared.len() == MAX_PICKS {
                    return self.report(Mistake::TooManyPicks, &statement.span);
                }
                let mut others = self.declared.iter().map(|declared| declared.name).chain(lets.clone());
                match others.find(|other| other.text() == name.text()) {
                    _ if is_result(name) => self.report(Mistake::CalledResult, &name.0),
                    Some(other) => self.report(Mistake::NamedTwice(other.0.clone()), &name.0),
                    None => {}
                }
                self.declared.push(Declared { name, pick, span: &statement.span });
            }
        }
        use StatementKind::{Heading, Let, Patter};
        let is_patter = statements.iter().all(|each| matches!(each.kind, Heading(..) | Let(..) | Patter(..)))
            && statements.iter().any(|each| matches!(each.kind, Patter(..)));
        if self.declared.is_empty() && self.file.unread.is_empty() && !is_patter {
            self.report(Mistake::NoPick, statements.first().map_or(&self.file.span, |heading| &heading.span));
        }
    }

    /// `None` for each pick whose values are wrong.
    pub(super) fn picks(&mut self) -> Fallible<(Vec<Option<Pick>>, Vec<Written>)> {
        let (mut picks, mut conditions) = (Vec::new(), Vec::new());
        for Declared { name, pick: written, span } in self.declared.clone() {
            let (budget, values) = (self.budget, written.values.as_deref());
            let mut pick = self.in_scope(|scope| match values {
                None => Ok(Pick::new(name.text(), Vec::new())),
                Some(values) if values.iter().any(|value| scope.uses_picks(value)) => {
                    let (pick, condition) = dependent(scope, name, values, &picks, span, budget)?;
                    conditions.push(condition);
                    Ok(pick)
                }
                Some(values) => {
                    let parts = values.iter().map(|value| runs(&mut scope.constants, value));
                    with_values(name, parts.collect::<Fallible<Vec<_>>>()?.concat(), span)
                }
            })?;
            let is = |other: Option<&Name>| other.is_some_and(|other| other.0 == name.0);
            let words = written
                .words
                .clone()
                .map(|words| if is(written.names.first()) { words } else { String::new() });
            if let (Some(pick), Some(words)) = (&mut pick, words) {
                pick.told = Told::InWords(words);
            }
            picks.push(pick);
            if let Some(filter) = written.filter.as_ref().filter(|_| is(written.names.last())) {
                let mut condition = self.in_scope(|scope| scope.of_picks(filter, Type::Truth))?;
                condition.iter_mut().filter(|_| written.words.is_some()).for_each(|told| told.text.clear());
                conditions.extend(condition);
            }
        }
        Ok((picks, conditions))
    }
}

/// The smallest pick that meets the conditions: the first counter-example to "no pick does".
pub fn first_pick(picks: &[Pick], conditions: &[Written], budget: &Budget) -> Fallible<Vec<i64>> {
    let Some(last) = conditions.last() else { return Ok(Odometer::new(picks).values) };
    let bare = Trick { picks: picks.to_vec(), conditions: conditions.to_vec(), ..Trick::default() };
    match bare.settle(&Goal::new(&Term::Number(0), &last.span), budget)? {
        Judgement::Refuted(Counterexample::False(picked, _)) => Ok(picked),
        Judgement::Holds(_) => Err(Mistake::NoPickAllowed.at(&last.span).into()),
        _ => Err(Mistake::NoPickFound.at(&last.span).into()),
    }
}

fn with_values(name: &Name, runs: Runs, span: &Span) -> Fallible<Pick> {
    let runs = Term::merge_runs(runs);
    if runs.is_empty() {
        Err(Mistake::NothingToPick.at(span).into())
    } else {
        Ok(Pick::new(name.text(), runs))
    }
}

/// A range stays two numbers, however many lie between them.
fn runs(constants: &mut Constants, values: &Expr) -> Fallible<Runs> {
    if let ExprKind::Range(low, high) = &values.kind {
        return Ok(vec![(constants.number(low)?, constants.number(high)?)]);
    }
    Ok(constants.values(std::slice::from_ref(values))?.into_iter().map(|value| (value, value)).collect())
}

/// A pick whose values use earlier picks is one of all the values that it could have, with a condition.
fn dependent(
    scope: &mut Scope,
    name: &Name,
    values: &[Expr],
    earlier: &[Option<Pick>],
    span: &Span,
    budget: &Budget,
) -> Fallible<(Pick, Written)> {
    let whole = values[0].span.to(&values[values.len() - 1].span);
    let list = match values {
        [only] if scope.of_first_picks(only, earlier.len())?.has_items() => only.clone(),
        _ => Expr { kind: ExprKind::List(values.to_vec()), span: whole.clone() },
    };
    let term = scope.of_first_picks(&list, earlier.len())?;
    let earlier: Vec<Pick> = earlier.iter().flatten().cloned().collect();
    let mut pick = match pick::count(&earlier) {
        Some(..=MOST_WAYS) => with_values(name, every_value(&term, &earlier, span, budget)?, span)?,
        _ => Pick::new(name.text(), Vec::new()),
    };
    pick.told = match &list.kind {
        ExprKind::Range(low, high) => Told::Between(scope.text(low), scope.text(high)),
        _ => Told::Among(scope.text(&list)),
    };
    let itself = Expr { kind: ExprKind::Name(name.clone()), span: name.0.clone() };
    let condition = Expr { kind: ExprKind::In(itself.into(), list.into()), span: whole };
    Ok((pick, Written { text: String::new(), ..scope.of_picks(&condition, Type::Truth)? }))
}

/// A way that fails is passed over: if the conditions allow it, it is reported when it is tried.
fn every_value(values: &Term, earlier: &[Pick], span: &Span, budget: &Budget) -> Fallible<Runs> {
    let (mut evaluator, mut odometer, mut runs) =
        (Evaluator::new(budget), Odometer::new(earlier), Vec::new());
    let scene = Scene::of_constants(&[], span);
    loop {
        evaluator.reset();
        evaluator.locals[..earlier.len()].copy_from_slice(&odometer.values);
        let more = match values {
            Term::Apply(Op::Range, ends, _) => (evaluator.number(&ends[0], &scene))
                .and_then(|low| Ok(vec![(low, evaluator.number(&ends[1], &scene)?)])),
            _ => evaluator
                .items(values, &scene)
                .map(|items| items.into_iter().map(|item| (item, item)).collect()),
        };
        match more {
            Ok(more) => runs.extend(more),
            Err(fault) if fault.stop().is_some() => return Err(fault.into()),
            Err(_) => {}
        }
        if runs.len() > runs.capacity() / 8 * 7 {
            runs = Term::merge_runs(runs);
            runs.reserve(runs.len());
            budget.room().resize(0, 16 * runs.capacity() as u64)?;
        }
        if !odometer.advance() {
            return Ok(runs);
        }
    }
}
