//! Reads a trick from its file, and finds all that is wrong with it at once.

mod claims;
mod lists;
mod picks;
mod script;

use super::mistake::Mistake;
use super::scope::{Scope, find};
use super::{Claim, Pick, Trick};
use crate::budget::Budget;
use crate::compile::{Constants, Setting};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::rules::{Term, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Expr, File, Name, Patter, StatementKind};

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
    declared: Vec<Declared<'a>>,
    errors: Vec<Diagnostic>,
}

/// One name of a `pick` statement.
#[derive(Clone, Copy)]
struct Declared<'a> {
    name: &'a Name,
    pick: &'a tree::Pick,
    span: &'a Span,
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
        let typed = match scope.term(expr, Some(Type::Truth)) {
            Ok(condition) => Typed::Condition(Claim::Always { condition, filter: None }),
            Err(_) => Typed::Number(scope.term(expr, Some(Type::Number))?),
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
        let names = reader.declared.iter().map(|declared| declared.name.clone()).collect();
        reader.scope = constants.map(|constants| Scope::new(constants, names));
        let (picks, conditions) = reader.picks()?;
        let lists = reader.lists_statement();
        let cards = lists.map(|first| reader.cards(first, picks.first())).transpose()?.flatten();
        let script = reader.script(lists)?;
        // What `result` is depends on the lists, so claims wait until those are right.
        let claims = if lists.is_none() || cards.is_some() { reader.claims()? } else { Vec::new() };
        let Reader { scope, mut errors, .. } = reader;
        let Some(scope) = scope.filter(|_| errors.is_empty()) else {
            errors.sort_by_key(|error| error.span().map(|span| span.bytes().start));
            return Err(Failure::Wrong(errors));
        };
        let picks: Vec<Pick> = picks.into_iter().flatten().collect();
        let first = picks::first_pick(&picks, &conditions, budget)?;
        let secret = file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Patter(Patter::Secret, words) => Some(words.clone()),
            _ => None,
        });
        let (title, secret) = (file.title().map(String::from), secret.collect());
        Ok((Trick { title, picks, conditions, first, script, cards, secret, claims }, scope))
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
}
