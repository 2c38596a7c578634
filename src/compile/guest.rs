//! A game made ready for the claims of another file, which mean the same whatever names the game declares.

use std::sync::Arc;

use super::checker::Meaning;
use super::names::{built_in, same_but_for_case};
use super::{Ask, Constants, Program};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::rules::Term;
use crate::source::Span;
use crate::syntax::tree::{self, Expr, ExprKind, File, StatementKind};

impl Program {
    /// In what is checked from now on, the built-in names and the guest's `let`s hide the game's own names.
    pub fn receive(&mut self, guest: &File, budget: &Budget) -> Fallible<()> {
        let mut lets = guest.clone();
        lets.statements.retain(|statement| {
            matches!(statement.kind, StatementKind::Let(..) | StatementKind::Function(_))
        });
        let mut constants = Constants::of(&lets, &[], budget)?;
        let names = lets.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Let(name, _) => Some(name),
            _ => None,
        });
        self.checker.globals.retain(|own, _| {
            built_in(own).is_none() && !names.clone().any(|name| same_but_for_case(name.text(), own))
        });
        for name in names {
            let (kind, items) =
                constants.value(&Expr { kind: ExprKind::Name(name.clone()), span: name.0.clone() })?;
            self.checker.declare(name, Meaning::Constant(self.declarations.values.len(), Some(kind)));
            let value = if kind.has_items() { Term::Items(items.into()) } else { Term::Number(items[0]) };
            self.declarations.values.push(value);
            self.declarations.needs.push(0);
        }
        for statement in &lets.statements {
            let StatementKind::Function(function) = &statement.kind else { continue };
            let index = self.declarations.values.len();
            self.checker.globals.retain(|own, _| !same_but_for_case(function.name.text(), own));
            self.checker.declare(&function.name, Meaning::Function(index));
            self.checker.functions.insert(index, Arc::new(function.clone()));
            self.declarations.values.push(Term::Number(0));
            self.declarations.needs.push(0);
        }
        Ok(())
    }

    /// Checks an `ask` that was made outside the file.
    pub fn check_ask(&self, ask: &tree::Ask, span: &Span) -> Fallible<Ask> {
        self.check_more(|checker| checker.ask(ask, span))
    }
}
