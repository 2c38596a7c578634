//! The `let`s of a puzzle or a trick, and expressions over them.

use super::checker::{Checked, Checker, Context};
use super::declarations::Setting;
use super::family::{Declarations, Varied};
use super::fixes::{FIX_STEPS, errors_in, with_fixes};
use super::lower::Lowering;
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::rules::{Evaluator, Scene, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{Expr, File, Name};

#[derive(Clone)]
pub struct Constants {
    checker: Checker,
    declarations: Declarations,
    budget: Budget,
    pub warnings: Vec<Diagnostic>,
}

impl Constants {
    /// Also reports what the parser found, statements of another kind of file, and statements given twice.
    pub fn of(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Constants> {
        let errors_of =
            |draft: &File| errors_in(Constants::checked(draft, settings, &budget.trial(FIX_STEPS)));
        with_fixes(Constants::checked(file, settings, budget), file, errors_of)
    }

    fn checked(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Constants> {
        let mut checker = Checker::new(file);
        checker.statements(file);
        let declarations = checker.constants(file, settings, budget)?;
        let ((), warnings) = checker.conclude(Ok(()))?;
        Ok(Constants { checker, declarations, budget: budget.clone(), warnings })
    }

    pub fn varied(&self) -> &[Varied] {
        &self.declarations.varied
    }

    /// Each member in order: every varied name with its value as it can be typed, and the constants with those
    /// filled in. A file with no `vary` has one member.
    pub fn members(&self) -> impl Iterator<Item = Fallible<(Vec<(&str, String)>, Constants)>> {
        self.declarations.members(u32::MAX, &self.budget).map(|member| {
            let (member, mut filled) = (member?, self.clone());
            self.budget.spend(1000)?;
            let mut evaluator = Evaluator::new(&self.budget);
            self.declarations.set_member(
                &member,
                u32::MAX,
                &mut filled.declarations.values,
                &mut evaluator,
            )?;
            filled.declarations.needs.fill(0);
            Ok((self.declarations.named_values(&member, u32::MAX), filled))
        })
    }

    pub fn number(&mut self, expr: &Expr) -> Fallible<i64> {
        let term = self.lowered(&expr.span, |checker| checker.number(expr))?;
        Ok(Evaluator::new(&self.budget).number(&term, &Scene::of_constants(&[], &expr.span))?)
    }

    /// Values with commas between them. Ranges and lists spread.
    pub fn values(&mut self, exprs: &[Expr]) -> Fallible<Vec<i64>> {
        let (Some(first), Some(last)) = (exprs.first(), exprs.last()) else { return Ok(Vec::new()) };
        let span = first.span.to(&last.span);
        let term = self.lowered(&span, |checker| checker.values(exprs, &span))?;
        Ok(Evaluator::new(&self.budget).items(&term, &Scene::of_constants(&[], &span))?)
    }

    /// A value of any type. A number or a truth value is a list of one.
    pub fn value(&mut self, expr: &Expr) -> Fallible<(Type, Vec<i64>)> {
        let mut kind = Type::Number;
        let term = self.lowered(&expr.span, |checker| {
            checker.expr(expr).inspect(|typed| kind = typed.1).map(|typed| typed.0)
        })?;
        Ok((kind, Evaluator::new(&self.budget).items(&term, &Scene::of_constants(&[], &expr.span))?))
    }

    /// A term in which `inputs[i]` is `Term::Local(i)`. With no `kind`, it can be of any.
    pub fn term(&mut self, expr: &Expr, inputs: &[Name], kind: Option<Type>) -> Fallible<Term> {
        self.lowered(&expr.span, |checker| {
            checker.each(inputs, |checker, input| checker.bind(input))?;
            match kind {
                Some(kind) => checker.expect(expr, kind),
                None => checker.expr(expr).map(|(term, _)| term),
            }
        })
    }

    /// Where a `let` of this name is declared.
    pub fn declaration(&self, name: &str) -> Option<&Span> {
        self.checker.globals.get(name).map(|declared| &declared.span)
    }

    fn lowered(&mut self, span: &Span, check: impl FnOnce(&mut Checker) -> Checked<Term>) -> Fallible<Term> {
        let checked = self.checker.within(Context::Constant, check);
        let (mut term, _) = self.checker.conclude(checked)?;
        if self.declarations.needs_of(&term) != 0 {
            return Err(Mistake::NeedsAMember.diagnostic(span).into());
        }
        Lowering::new(&self.declarations.values, &self.budget).term(&mut term)?;
        Ok(term)
    }
}
