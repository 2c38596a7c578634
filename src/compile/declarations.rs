//! Checks `let` and `vary` lines in the order in which they depend on each other, and works out their values.

use std::ops::RangeInclusive;

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::mistake::Mistake;
use super::names::Found;
use crate::budget::Budget;
use crate::diagnostic::nearest;
use crate::failure::{Failure, Fallible};
use crate::rules::{Clause, Evaluator, MAX_ITEMS, Op, Scene, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Expr, ExprKind, File, Name, StatementKind};

const MAX_NAMES: usize = 1000;
const MAX_VARIED: usize = 32;
/// The most items in all the constant lists of a file together.
const MAX_CONSTANT_ITEMS: usize = 16 * MAX_ITEMS;

/// `--set NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct Setting {
    pub name: String,
    pub value: Expr,
}

/// The values of a varied name, in order.
#[derive(Clone, Debug)]
pub struct Domain {
    /// Never empty, and none of them is.
    pub runs: Vec<RangeInclusive<i64>>,
    /// Whether it was written without an upper end.
    pub open: bool,
}

#[derive(Clone, Debug)]
pub struct Varied {
    pub name: String,
    pub span: Span,
    /// Its place among the constants.
    pub constant: usize,
    pub domain: Domain,
}

#[derive(Clone, Debug, Default)]
pub struct Declarations {
    /// A constant that depends on the member stands for itself.
    pub values: Vec<Term>,
    pub varied: Vec<Varied>,
    /// Every `let`, by its place among the constants.
    pub lets: Vec<(usize, Clause)>,
    /// The `let`s that depend on the member, each after those that it uses.
    pub derived: Vec<(usize, Clause)>,
    /// For each constant, a bit for each varied name that it depends on.
    pub needs: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Definition<'a> {
    Let(&'a Expr),
    /// With the value that `--set` picks.
    Vary(&'a tree::Domain, Option<&'a Expr>),
}

impl Domain {
    pub fn first(&self) -> i64 {
        *self.runs[0].start()
    }

    pub fn size(&self) -> u128 {
        self.runs.iter().map(|run| u128::from(run.end().abs_diff(*run.start())) + 1).sum()
    }

    pub fn is_ascending(&self) -> bool {
        self.runs.is_sorted_by_key(|run| *run.start())
    }
}

impl Declarations {
    /// A bit for each varied name that a term depends on.
    pub fn needs_of(&self, term: &Term) -> u32 {
        term.constants().fold(0, |needs, index| needs | self.needs[index])
    }
}

impl Definition<'_> {
    fn exprs(&self) -> Vec<&Expr> {
        match *self {
            Definition::Let(value) => vec![value],
            Definition::Vary(tree::Domain::Values(values), pick) => values.iter().chain(pick).collect(),
            Definition::Vary(tree::Domain::Between(low, high), pick) => {
                std::iter::once(low).chain(high).map(|bound| &bound.value).chain(pick).collect()
            }
        }
    }
}

impl Checker {
    /// Every other name of the file must be declared first.
    pub fn constants(
        &mut self,
        file: &File,
        settings: &[Setting],
        budget: &Budget,
    ) -> Fallible<Declarations> {
        let mut definitions: Vec<(&Name, Definition)> = Vec::new();
        for statement in &file.statements {
            match &statement.kind {
                StatementKind::Let(name, value) => definitions.push((name, Definition::Let(value))),
                StatementKind::Vary(names, domain) => {
                    definitions.extend(names.iter().map(|name| (name, Definition::Vary(domain, None))));
                }
                _ => {}
            }
        }
        for (index, (name, _)) in definitions.iter().enumerate() {
            self.declare(name, Meaning::Constant(index, None));
        }
        if let Some((_, declared)) = self.globals.get_index(MAX_NAMES) {
            return Err(Mistake::TooManyNames(MAX_NAMES).diagnostic(&declared.span).into());
        }
        settings.iter().for_each(|setting| self.apply_setting(setting, &mut definitions));

        let count = definitions.len();
        let mut all = Declarations {
            values: vec![Term::Number(0); count],
            needs: vec![0; count],
            ..Default::default()
        };
        let places = definitions.iter().scan(0, |varied, (_, definition)| {
            let place = *varied;
            *varied += usize::from(matches!(definition, Definition::Vary(..)));
            Some(place)
        });
        let places: Vec<usize> = places.collect();
        let mut items = 0;
        for index in self.dependency_order(&definitions) {
            let (name, definition) = definitions[index];
            let kind = match definition {
                Definition::Let(value) => self.define_let(index, value, &mut all, budget)?,
                Definition::Vary(..) if places[index] >= MAX_VARIED => {
                    Err(self.report(Mistake::TooManyVaried, &name.0))
                }
                Definition::Vary(domain, pick) => {
                    self.domain(name, domain, pick, &all, budget)?.map(|domain| {
                        all.values[index] = Term::Constant { index, has_items: false };
                        all.needs[index] = 1 << places[index];
                        all.varied.push(Varied {
                            name: name.text().into(),
                            span: name.0.clone(),
                            constant: index,
                            domain,
                        });
                        Type::Number
                    })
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
        all.varied.sort_by_key(|varied| varied.constant);
        if let [first, second, ..] =
            all.varied.iter().filter(|varied| varied.domain.open).collect::<Vec<_>>()[..]
        {
            self.report(Mistake::TwoOpenRanges(first.span.clone()), &second.span);
        }
        Ok(all)
    }

    fn constant_named(&self, text: &str) -> Option<usize> {
        let Found::Global(global) = self.find(text) else { return None };
        if let Meaning::Constant(index, _) = self.globals[global].meaning { Some(index) } else { None }
    }

    fn apply_setting<'a>(&mut self, setting: &'a Setting, definitions: &mut [(&Name, Definition<'a>)]) {
        match self.constant_named(&setting.name).map(|index| &mut definitions[index].1) {
            Some(Definition::Let(value)) => *value = &setting.value,
            Some(Definition::Vary(_, pick)) => *pick = Some(&setting.value),
            None if !self.unread.is_empty() => {}
            None => {
                let names: Vec<&str> = definitions.iter().map(|(name, _)| name.text()).collect();
                let offered =
                    nearest(&setting.name, names.iter().copied()).map_or(names, |close| vec![close]);
                let offered = offered.into_iter().take(8).map(str::to_owned).collect();
                self.report(Mistake::UnknownSetting(setting.name.clone(), offered), &setting.value.span);
            }
        }
    }

    /// Leaves out, and reports, constants that are defined by each other.
    fn dependency_order(&mut self, definitions: &[(&Name, Definition)]) -> Vec<usize> {
        let uses: Vec<Vec<usize>> =
            definitions.iter().map(|(_, definition)| self.constants_in(definition)).collect();
        let (mut order, mut seen, mut open) = (Vec::new(), vec![false; uses.len()], vec![false; uses.len()]);
        let mut path: Vec<(usize, usize)> = Vec::new();
        for root in 0..uses.len() {
            let mut next = Some(root);
            loop {
                if let Some(index) = next {
                    if open[index] {
                        let user = path.last().map_or(index, |&(user, _)| user);
                        let other = (user != index).then(|| definitions[user].0.0.clone());
                        self.report(Mistake::Circular(other), &definitions[index].0.0);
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

    fn constants_in(&mut self, definition: &Definition) -> Vec<usize> {
        let mut found = Vec::new();
        definition.exprs().into_iter().for_each(|expr| self.collect_constants(expr, &mut found));
        found
    }

    fn collect_constants(&mut self, expr: &Expr, found: &mut Vec<usize>) {
        match &expr.kind {
            ExprKind::Name(name) => found.extend(self.constant_named(name.text())),
            ExprKind::Comprehension(parts) => self.within(Context::Constant, |checker| {
                for binding in &parts.bindings {
                    checker.collect_constants(&binding.values, found);
                    checker.bind(&binding.name).ok();
                }
                parts
                    .filter
                    .iter()
                    .chain([&parts.item])
                    .for_each(|part| checker.collect_constants(part, found));
            }),
            _ => expr.parts().into_iter().for_each(|part| self.collect_constants(part, found)),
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

    /// The values of a part of a `vary` line, in the order written.
    fn runs(
        &mut self,
        expr: &Expr,
        all: &Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Vec<RangeInclusive<i64>>>> {
        let Ok(term) = self.number_or_items(expr) else { return Ok(Err(Reported)) };
        if all.needs_of(&term) != 0 {
            return Ok(Err(self.report(Mistake::VariedInVary, &expr.span)));
        }
        let (mut evaluator, scene) = (Evaluator::new(budget), Scene::of_constants(&all.values, &expr.span));
        let runs = match &term {
            Term::Apply(Op::Range, ends, _) => evaluator
                .number(&ends[0], &scene)
                .and_then(|low| Ok(vec![low..=evaluator.number(&ends[1], &scene)?])),
            _ => evaluator
                .items(&term, &scene)
                .map(|items| items.into_iter().map(|item| item..=item).collect()),
        };
        self.absorb(runs.map_err(Failure::from))
    }

    fn one_value(&mut self, expr: &Expr, all: &Declarations, budget: &Budget) -> Fallible<Checked<i64>> {
        let Ok(_) = self.number(expr) else { return Ok(Err(Reported)) };
        Ok(self.runs(expr, all, budget)?.map(|runs| *runs[0].start()))
    }

    fn domain(
        &mut self,
        name: &Name,
        written: &tree::Domain,
        pick: Option<&Expr>,
        all: &Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Domain>> {
        let mut runs = Vec::new();
        match written {
            tree::Domain::Values(values) => {
                for value in values {
                    let Ok(more) = self.runs(value, all, budget)? else { return Ok(Err(Reported)) };
                    runs.extend(more);
                    if runs.len() > MAX_ITEMS {
                        return Ok(Err(self.report(Mistake::TooManyConstantItems(MAX_ITEMS), &name.0)));
                    }
                }
            }
            tree::Domain::Between(low, high) => {
                let mut end = |bound: &tree::Bound, inward: i64| -> Fallible<Checked<i64>> {
                    let value = self.one_value(&bound.value, all, budget)?;
                    Ok(value.map(|value| value.saturating_add(if bound.included { 0 } else { inward })))
                };
                let ends = (end(low, 1)?, high.as_ref().map_or(Ok(Ok(i64::MAX)), |high| end(high, -1))?);
                let (Ok(low), Ok(high)) = ends else { return Ok(Err(Reported)) };
                runs.push(low..=high);
            }
        }
        runs.retain(|run| !run.is_empty());
        if runs.is_empty() {
            return Ok(Err(self.report(Mistake::NoValues, &name.0)));
        }
        let domain =
            without_repeats(Domain { runs, open: matches!(written, tree::Domain::Between(_, None)) });
        let Some(pick) = pick else { return Ok(Ok(domain)) };
        Ok(self.one_value(pick, all, budget)?.and_then(|value| {
            if !domain.runs.iter().any(|run| run.contains(&value)) {
                return Err(self.report(Mistake::NotAMember(name.0.clone(), value), &pick.span));
            }
            Ok(Domain { runs: vec![value..=value], open: false })
        }))
    }
}

/// Values that are given more than once make the whole domain ascending.
fn without_repeats(domain: Domain) -> Domain {
    let merged = Term::merge_runs(domain.runs.iter().map(|run| (*run.start(), *run.end())).collect());
    let merged =
        Domain { runs: merged.into_iter().map(|(low, high)| low..=high).collect(), open: domain.open };
    if domain.is_ascending() || merged.size() < domain.size() { merged } else { domain }
}
