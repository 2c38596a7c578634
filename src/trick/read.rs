//! Reads a trick from its file, and finds all that is wrong with it at once.

use std::collections::BTreeSet;

use super::cards::MAX_LISTS;
use super::mistake::Mistake;
use super::scope::{Scope, find};
use super::{Cards, Claim, Line, MAX_PICKS, Pick, Step, Trick};
use crate::budget::Budget;
use crate::compile::{Constants, Setting};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::rules::{Change, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Expr, ExprKind, File, Name, Rounding, ShortMove, Statement, StatementKind};

/// More would bury the first ones.
const MAX_ERRORS: usize = 50;

/// An expression that was typed beside a trick.
pub enum Typed {
    Condition(Claim),
    Number(Term),
}

struct Reader<'a> {
    file: &'a File,
    budget: &'a Budget,
    /// `None` if the `let`s are wrong, so that no expression can be read.
    scope: Option<Scope>,
    /// Each pick's name, its values, and its statement.
    declared: Vec<(&'a Name, Option<&'a [Expr]>, &'a Span)>,
    errors: Vec<Diagnostic>,
}

impl Trick {
    /// With its warnings.
    pub fn read(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<(Trick, Vec<Diagnostic>)> {
        Reader::read(file, settings, budget).map(|(trick, scope)| (trick, scope.constants.warnings))
    }

    /// The trick, and an expression over its names.
    pub fn read_with(
        file: &File,
        expr: &Expr,
        settings: &[Setting],
        budget: &Budget,
    ) -> Fallible<(Trick, Typed)> {
        let (trick, mut scope) = Reader::read(file, settings, budget)?;
        let typed = match scope.term(expr, Type::Truth) {
            Ok(condition) => Typed::Condition(Claim::Always { condition, filter: None }),
            Err(_) => Typed::Number(scope.term(expr, Type::Number)?),
        };
        Ok((trick, typed))
    }

    /// The place of the pick that a spelling means.
    pub fn pick_named(&self, typed: &str) -> Option<usize> {
        find(typed, self.picks.iter().map(|pick| pick.name.as_str()))
    }
}

impl<'a> Reader<'a> {
    fn read(file: &'a File, settings: &[Setting], budget: &'a Budget) -> Fallible<(Trick, Scope)> {
        let mut reader = Reader { file, budget, scope: None, declared: Vec::new(), errors: Vec::new() };
        let constants = reader.absorb(Constants::of(file, settings, budget))?;
        reader.declare_picks();
        let names = reader.declared.iter().map(|declared| declared.0.clone()).collect();
        reader.scope = constants.map(|constants| Scope::new(constants, names));
        let picks = reader.picks()?;
        let lists = reader.lists_statement();
        let cards = lists.map(|first| reader.cards(first, picks.first())).transpose()?.flatten();
        let script = reader.script(lists)?;
        // What `result` is depends on the lists, so claims wait until those are right.
        let claims = reader.claims(lists.is_none() || cards.is_some())?;
        let Reader { scope, mut errors, .. } = reader;
        let Some(scope) = scope.filter(|_| errors.is_empty()) else {
            errors.sort_by_key(|error| error.span().map(|span| span.bytes().start));
            return Err(Failure::Wrong(errors));
        };
        let picks = picks.into_iter().flatten().collect();
        Ok((Trick { title: file.title().map(String::from), picks, script, cards, claims }, scope))
    }

    fn report(&mut self, mistake: Mistake, span: &Span) {
        self.add(mistake.at(span));
    }

    fn add(&mut self, error: Diagnostic) {
        if self.errors.len() < MAX_ERRORS && !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    /// Keeps errors for the end; only a limit ends the reading.
    fn absorb<T>(&mut self, result: Fallible<T>) -> Fallible<Option<T>> {
        match result {
            Err(Failure::Wrong(errors)) => {
                errors.into_iter().for_each(|error| self.add(error));
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn in_scope<T>(&mut self, read: impl FnOnce(&mut Scope) -> Fallible<T>) -> Fallible<Option<T>> {
        self.scope.as_mut().map(read).map_or(Ok(None), |result| self.absorb(result))
    }

    fn declare_picks(&mut self) {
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
            let StatementKind::Pick(names, values) = &statement.kind else { continue };
            for name in names {
                if self.declared.len() == MAX_PICKS {
                    return self.report(Mistake::TooManyPicks, &statement.span);
                }
                let mut others = self.declared.iter().map(|declared| declared.0).chain(lets.clone());
                match others.find(|other| other.text() == name.text()) {
                    _ if is_result(name) => self.report(Mistake::CalledResult, &name.0),
                    Some(other) => self.report(Mistake::NamedTwice(other.0.clone()), &name.0),
                    None => {}
                }
                self.declared.push((name, values.as_deref(), &statement.span));
            }
        }
        use StatementKind::{Heading, Let, Say};
        let is_patter = statements.iter().all(|each| matches!(each.kind, Heading(..) | Let(..) | Say(_)))
            && statements.iter().any(|each| matches!(each.kind, Say(_)));
        if self.declared.is_empty() && self.file.unread.is_empty() && !is_patter {
            self.report(Mistake::NoPick, statements.first().map_or(&self.file.span, |heading| &heading.span));
        }
    }

    /// `None` for each pick whose values are wrong.
    fn picks(&mut self) -> Fallible<Vec<Option<Pick>>> {
        let picks = self.declared.clone().into_iter().map(|(name, values, span)| {
            let Some(values) = values else { return Ok(Some(Pick::new(name.text(), Vec::new()))) };
            let parts = values.iter().map(|value| self.in_scope(|scope| runs(&mut scope.constants, value)));
            let Some(parts) = parts.collect::<Fallible<Vec<_>>>()?.into_iter().collect::<Option<Vec<_>>>()
            else {
                return Ok(None);
            };
            let runs = Term::merge_runs(parts.concat());
            if runs.is_empty() {
                self.report(Mistake::NothingToPick, span);
            }
            Ok((!runs.is_empty()).then(|| Pick::new(name.text(), runs)))
        });
        picks.collect()
    }

    fn lists_statement(&self) -> Option<&'a Statement> {
        self.file
            .statements
            .iter()
            .find(|each| matches!(each.kind, StatementKind::Cards(_) | StatementKind::List(..)))
    }

    fn cards(&mut self, first: &Statement, pick: Option<&Option<Pick>>) -> Fallible<Option<Cards>> {
        if let Some(&(second, ..)) = self.declared.get(1) {
            self.report(Mistake::SecondPickWithCards, &second.0);
        }
        let mut pick = pick.and_then(Option::as_ref);
        if pick.take_if(|pick| pick.ends().is_none()).is_some() {
            self.report(Mistake::EndlessCards, self.declared[0].2);
        }
        for statement in &self.file.statements {
            use StatementKind::{Cards, List};
            if matches!((&first.kind, &statement.kind), (Cards(_), List(..)) | (List(..), Cards(_))) {
                self.report(Mistake::CardsWithLists(first.span.clone()), &statement.span);
            }
        }
        let cards = match &first.kind {
            StatementKind::Cards(keys) => self.built_lists(keys, pick, &first.span)?,
            _ => self.given_lists(pick, &first.span)?,
        };
        if let (Some(scope), Some(cards)) = (&mut self.scope, &cards) {
            scope.add_lists(cards);
        }
        Ok(cards)
    }

    fn built_lists(&mut self, keys: &[Expr], pick: Option<&Pick>, span: &Span) -> Fallible<Option<Cards>> {
        let budget = self.budget;
        let cards = self.in_scope(|scope| {
            let keys = scope.constants.values(keys)?;
            let mistake = match keys.iter().min() {
                None => Mistake::NoKeys,
                Some(&key) if key < 1 => Mistake::KeyNotAbove0(key),
                _ if keys.len() > MAX_LISTS => Mistake::TooManyLists,
                _ => return pick.map(|pick| Cards::from_keys(&keys, pick, span, budget)).transpose(),
            };
            Err(mistake.at(span).into())
        });
        Ok(cards?.flatten())
    }

    fn given_lists(&mut self, pick: Option<&Pick>, first: &Span) -> Fallible<Option<Cards>> {
        let (mut names, mut lists): (Vec<&Name>, _) = (Vec::new(), Vec::new());
        for statement in &self.file.statements {
            let StatementKind::List(name, items) = &statement.kind else { continue };
            if names.len() == MAX_LISTS {
                self.report(Mistake::TooManyLists, &statement.span);
                return Ok(None);
            }
            if let Some(other) = names.iter().find(|other| other.text() == name.text()) {
                self.report(Mistake::NamedTwice(other.0.clone()), &name.0);
            }
            names.push(name);
            let Some(numbers) = self.in_scope(|scope| scope.constants.values(items))? else { continue };
            match pick.and_then(|pick| Some((*numbers.iter().find(|&&number| !pick.allows(number))?, pick))) {
                Some((stray, pick)) => {
                    let item = items
                        .iter()
                        .find(|item| matches!(item.kind, ExprKind::Number(number) if number == stray));
                    self.report(
                        Mistake::OutsideThePick(stray, pick.name.clone()),
                        item.map_or(&statement.span, |item| &item.span),
                    );
                }
                None => lists.push((name.text(), numbers)),
            }
        }
        pick.filter(|_| lists.len() == names.len())
            .map_or(Ok(None), |pick| self.absorb(Cards::from_lists(&lists, pick, first)))
    }

    fn script(&mut self, lists: Option<&Statement>) -> Fallible<Vec<Line>> {
        let mut start = self.declared.first().filter(|_| lists.is_none()).map(|(name, ..)| Step {
            change: Change::Become,
            amount: Term::Local(0),
            written: name.text().into(),
            span: name.0.clone(),
        });
        let mut script = Vec::new();
        for statement in &self.file.statements {
            match (&statement.kind, lists) {
                (StatementKind::Say(words), _) => script.push(Line::Say(words.clone())),
                (StatementKind::Start(_) | StatementKind::Steps(_), Some(lists)) => {
                    self.report(Mistake::StepsWithCards(lists.span.clone()), &statement.span);
                }
                (StatementKind::Start(piles), _) => match &piles[..] {
                    [tree::StartPile { name: None, value }] => {
                        start = self.in_scope(|scope| scope.start(value))?
                    }
                    _ => self.report(Mistake::NotOneStart, &statement.span),
                },
                (StatementKind::Steps(steps), _) => {
                    for step in steps {
                        script.extend(self.step(step)?.map(Line::Step));
                    }
                }
                _ => {}
            }
        }
        let first_step = script.iter().position(|line| matches!(line, Line::Step(_))).unwrap_or(0);
        script.splice(first_step..first_step, start.map(Line::Start));
        Ok(script)
    }

    fn step(&mut self, written: &ShortMove) -> Fallible<Option<Step>> {
        if written.guard.is_some() {
            self.report(Mistake::GuardedStep, &written.span);
        }
        if let Some(uses) = &written.uses {
            self.report(Mistake::CountedStep, &uses.span);
        }
        let parts = match &written.step {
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
        let Some((change, amount)) = parts.filter(|(_, amount)| !is_several(amount)) else {
            self.report(Mistake::NotOneAmount, &written.span);
            return Ok(None);
        };
        self.in_scope(|scope| scope.step(change, amount, &written.span))
    }

    fn claims(&mut self, has_result: bool) -> Fallible<Vec<(Span, Claim)>> {
        let mut claims = Vec::new();
        for statement in &self.file.statements {
            let claim = match &statement.kind {
                StatementKind::Expect(tree::Claim::Reveals(names)) => Some(self.revealed(names)),
                StatementKind::Expect(tree::Claim::Condition(condition, members)) if has_result => {
                    members.from.iter().for_each(|from| self.report(Mistake::FromInClaim, &from.span));
                    let mut truth = |expr: &Expr| self.in_scope(|scope| scope.term(expr, Type::Truth));
                    let (condition, filter) =
                        (truth(condition)?, members.filter.as_ref().map(truth).transpose()?);
                    condition.map(|condition| Claim::Always { condition, filter: filter.flatten() })
                }
                _ => None,
            };
            claims.extend(claim.map(|claim| (statement.span.clone(), claim)));
        }
        Ok(claims)
    }

    fn revealed(&mut self, names: &[Name]) -> Claim {
        let picks: Vec<String> = self.declared.iter().map(|declared| declared.0.text().into()).collect();
        let places = names.iter().filter_map(|name| {
            let place = find(name.text(), picks.iter().map(String::as_str));
            if place.is_none() && !picks.is_empty() && self.file.unread.is_empty() {
                self.report(Mistake::NotAPick(picks.clone()), &name.0);
            }
            place
        });
        Claim::Reveals(places.collect::<BTreeSet<_>>().into_iter().collect())
    }
}

/// A range stays two numbers, however many lie between them.
fn runs(constants: &mut Constants, values: &Expr) -> Fallible<Vec<(i64, i64)>> {
    if let ExprKind::Range(low, high) = &values.kind {
        return Ok(vec![(constants.number(low)?, constants.number(high)?)]);
    }
    Ok(Term::merge_runs(
        constants.values(std::slice::from_ref(values))?.into_iter().map(|value| (value, value)).collect(),
    ))
}
