//! Checks `let` and `vary` lines in the order in which they depend on each other, and works out their values.

use std::sync::Arc;

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::family::Declarations;
use super::mistake::Mistake;
use super::names::Found;
use super::vary::VaryLine;
use crate::budget::Budget;
use crate::diagnostic::nearest;
use crate::failure::{Failure, Fallible};
use crate::rules::{Clause, Evaluator, MAX_ITEMS, Scene, Term, Type};
use crate::syntax::tree::{self, Expr, ExprKind, File, Name, OwnFunction, StatementKind};

const MAX_NAMES: usize = 1000;
/// The most items in all the constant lists of a file together.
const MAX_CONSTANT_ITEMS: usize = 16 * MAX_ITEMS;

/// `--set NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct Setting {
    pub name: String,
    pub value: Expr,
}

#[derive(Clone, Copy)]
enum Declaration<'a> {
    Let(&'a Name, &'a Expr),
    Function(&'a OwnFunction),
    Vary(VaryLine<'a>),
}

impl<'a> Declaration<'a> {
    fn name(self) -> &'a Name {
        match self {
            Declaration::Let(name, _) | Declaration::Vary(VaryLine { name, .. }) => name,
            Declaration::Function(function) => &function.name,
        }
    }

    fn exprs(self) -> Vec<&'a Expr> {
        match self {
            Declaration::Let(_, value) => vec![value],
            Declaration::Function(function) => vec![&function.body],
            Declaration::Vary(VaryLine { written: tree::Domain::Values(values), pick, .. }) => {
                values.iter().chain(pick).collect()
            }
            Declaration::Vary(VaryLine { written: tree::Domain::Between(low, high), pick, .. }) => {
                std::iter::once(low).chain(high).map(|bound| &bound.value).chain(pick).collect()
            }
        }
    }
}

fn declarations_in(file: &File) -> Vec<Declaration<'_>> {
    let declarations = file.statements.iter().flat_map(|statement| match &statement.kind {
        StatementKind::Let(name, value) => vec![Declaration::Let(name, value)],
        StatementKind::Function(function) => vec![Declaration::Function(function)],
        StatementKind::Vary(names, written) => {
            names.iter().map(|name| Declaration::Vary(VaryLine { name, written, pick: None })).collect()
        }
        _ => Vec::new(),
    });
    declarations.collect()
}

impl Checker {
    /// Every other name of the file must be declared first.
    pub fn constants(
        &mut self,
        file: &File,
        settings: &[Setting],
        budget: &Budget,
    ) -> Fallible<Declarations> {
        let mut declarations = declarations_in(file);
        for (index, declaration) in declarations.iter().enumerate() {
            let is_function = matches!(declaration, Declaration::Function(_));
            self.declare(
                declaration.name(),
                if is_function { Meaning::Function(index) } else { Meaning::Constant(index, None) },
            );
        }
        if let Some((_, declared)) = self.globals.get_index(MAX_NAMES) {
            return Err(Mistake::TooManyNames(MAX_NAMES).diagnostic(&declared.span).into());
        }
        settings.iter().for_each(|setting| self.apply_setting(setting, &mut declarations));

        let count = declarations.len();
        let mut all = Declarations {
            values: vec![Term::Number(0); count],
            needs: vec![0; count],
            ..Default::default()
        };
        let uses: Vec<Vec<usize>> =
            declarations.iter().map(|&declaration| self.used_by(declaration)).collect();
        let mut items = 0;
        for index in self.dependency_order(&declarations, &uses) {
            let name = declarations[index].name();
            let kind = match declarations[index] {
                Declaration::Let(_, value) => self.define_let(index, value, &mut all, budget)?,
                Declaration::Vary(line) => self.define_varied(index, line, &mut all, budget)?,
                Declaration::Function(function) => {
                    // One that calls itself, however indirectly, never becomes ready.
                    let is_waiting = |used: &usize| {
                        matches!(declarations[*used], Declaration::Function(_))
                            && !self.functions.contains_key(used)
                    };
                    if !uses[index].iter().any(is_waiting) {
                        self.functions.insert(index, Arc::new(function.clone()));
                    }
                    continue;
                }
            };
            items += if let Term::Items(list) = &all.values[index] { list.len() } else { 0 };
            if items > MAX_CONSTANT_ITEMS {
                self.report(Mistake::TooManyConstantItems(MAX_CONSTANT_ITEMS), &name.0);
                break;
            }
            if let Some(declared) =
                self.globals.get_mut(name.text()).filter(|declared| declared.span == name.0)
            {
                declared.meaning = Meaning::Constant(index, kind.ok());
            }
        }
        self.find_first_member(&mut all, budget)?;
        Ok(all)
    }

    pub fn meaning_of(&self, text: &str) -> Option<Meaning> {
        if let Found::Global(global) = self.find(text) { Some(self.globals[global].meaning) } else { None }
    }

    fn apply_setting<'a>(&mut self, setting: &'a Setting, declarations: &mut [Declaration<'a>]) {
        match self.meaning_of(&setting.name) {
            Some(Meaning::Constant(index, _)) => match &mut declarations[index] {
                Declaration::Let(_, value) => *value = &setting.value,
                Declaration::Vary(line) => line.pick = Some(&setting.value),
                Declaration::Function(_) => {}
            },
            // Its first value is checked with the start.
            Some(Meaning::Var(..)) => {}
            _ if !self.unread.is_empty() => {}
            _ => {
                let settable = self.globals.iter().filter(|(_, declared)| {
                    matches!(declared.meaning, Meaning::Constant(..) | Meaning::Var(..))
                });
                let names: Vec<&str> = settable.map(|(name, _)| &name[..]).collect();
                let offered =
                    nearest(&setting.name, names.iter().copied()).map_or(names, |close| vec![close]);
                let offered = offered.into_iter().take(8).map(str::to_owned).collect();
                self.report(Mistake::UnknownSetting(setting.name.clone(), offered), &setting.value.span);
            }
        }
    }

    /// Reports those that are defined by each other. The varied names stay in the order of the file if they can.
    fn dependency_order(&mut self, declarations: &[Declaration], uses: &[Vec<usize>]) -> Vec<usize> {
        let (mut order, mut seen, mut open) = (Vec::new(), vec![false; uses.len()], vec![false; uses.len()]);
        let mut path: Vec<(usize, usize)> = Vec::new();
        let mut roots: Vec<usize> = (0..uses.len()).collect();
        roots.sort_by_key(|&root| !matches!(declarations[root], Declaration::Vary(_)));
        for root in roots {
            let mut next = Some(root);
            loop {
                if let Some(index) = next {
                    if open[index] {
                        let user = path.last().map_or(index, |&(user, _)| user);
                        let other = (user != index).then(|| declarations[user].name().0.clone());
                        let is_function = matches!(declarations[index], Declaration::Function(_));
                        self.report(Mistake::Circular { other, is_function }, &declarations[index].name().0);
                    } else if !std::mem::replace(&mut seen[index], true) {
                        open[index] = true;
                        path.push((index, 0));
                    }
                }
                let Some((index, taken)) = path.last_mut() else { break };
                next = uses[*index].get(*taken).copied();
                *taken += 1;
                if next.is_none() {
                    open[*index] = false;
                    order.push(*index);
                    path.pop();
                }
            }
        }
        order
    }

    /// The places of the declarations that one of them mentions.
    fn used_by(&mut self, declaration: Declaration) -> Vec<usize> {
        let mut found = Vec::new();
        let function = if let Declaration::Function(function) = declaration { Some(function) } else { None };
        self.within(Context::Constant, |checker| {
            function.iter().for_each(|function| checker.bind_parameters(function));
            declaration
                .exprs()
                .into_iter()
                .for_each(|expr| checker.collect_uses(expr, function.is_some(), &mut found));
        });
        found
    }

    /// The types in a function are known only at a call, but its names are checked here, even if it has none.
    fn collect_uses(&mut self, expr: &Expr, checks_names: bool, found: &mut Vec<usize>) {
        match &expr.kind {
            ExprKind::Name(name) => match self.meaning_of(name.text()) {
                Some(Meaning::Constant(index, _)) => found.push(index),
                None if checks_names && self.find(name.text()) == Found::Nothing => _ = self.resolve(name),
                _ => {}
            },
            ExprKind::Comprehension(parts) => self.within(Context::Constant, |checker| {
                for binding in &parts.bindings {
                    checker.collect_uses(&binding.values, checks_names, found);
                    checker.bind(&binding.name).ok();
                }
                parts
                    .filter
                    .iter()
                    .chain([&parts.item])
                    .for_each(|part| checker.collect_uses(part, checks_names, found));
            }),
            kind => {
                if let ExprKind::Call(name, _) = kind {
                    found.extend(self.own_function(name.text()).map(|(_, index)| index));
                }
                expr.parts().into_iter().for_each(|part| self.collect_uses(part, checks_names, found));
            }
        }
    }

    fn define_let(
        &mut self,
        index: usize,
        value: &Expr,
        all: &mut Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Type>> {
        let Ok((term, kind)) = self.expr(value) else { return Ok(Err(Reported)) };
        all.lets.push((index, Clause { term: term.clone(), span: value.span.clone() }));
        all.needs[index] = all.needs_of(&term);
        if all.needs[index] != 0 {
            all.values[index] = Term::Constant { index, has_items: kind.has_items() };
            all.derived.push((index, Clause { term, span: value.span.clone() }));
            return Ok(Ok(kind));
        }
        let worked_out = Evaluator::new(budget).value(&term, &Scene::of_constants(&all.values, &value.span));
        Ok(self.absorb(worked_out.map_err(Failure::from))?.map(|worked_out| {
            all.values[index] = worked_out;
            kind
        }))
    }
}
