//! Checks what a game starts with: its players, piles and `var`s.

use super::checker::{Checked, Checker, Context, Meaning};
use super::declarations::Setting;
use crate::rules::{Clause, Names, Op, Player, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, File, StartPile, StatementKind};

fn start_of(file: &File) -> Option<(&[StartPile], &Span)> {
    file.statements.iter().find_map(|statement| match &statement.kind {
        StatementKind::Start(piles) => Some((&piles[..], &statement.span)),
        _ => None,
    })
}

impl Checker {
    /// Declares the players, the named piles and the `var`s.
    pub fn declare_parts(&mut self, file: &File) -> Names {
        let mut names =
            Names { players: ["First".into(), "Second".into()], piles: Vec::new(), vars: Vec::new() };
        for statement in &file.statements {
            match &statement.kind {
                StatementKind::Players(first, second) => {
                    self.declare(first, Meaning::Player(Player::First));
                    self.declare(second, Meaning::Player(Player::Second));
                    names.players = [first.text().into(), second.text().into()];
                }
                StatementKind::Var(name, _) => {
                    self.declare(name, Meaning::Var(names.vars.len(), None));
                    names.vars.push((name.text().into(), Type::Number));
                }
                _ => {}
            }
        }
        let piles = start_of(file).map_or(&[][..], |(piles, _)| piles);
        for (index, pile) in piles.iter().enumerate() {
            pile.name.iter().for_each(|name| self.declare(name, Meaning::Pile(index)));
        }
        if piles.iter().any(|pile| pile.name.is_some()) {
            names.piles =
                piles.iter().map(|pile| pile.name.as_ref().map(|name| name.text().into())).collect();
        }
        // With no `var` either, the missing start is the one mistake to report.
        self.has_piles =
            start_of(file).is_some() || names.vars.is_empty() || self.draft || !self.unread.is_empty();
        self.several_piles = match piles {
            [StartPile { value: Expr { kind: ExprKind::List(items), .. }, .. }] => items.len() > 1,
            _ => piles.len() > 1,
        };
        names
    }

    pub fn piles(&mut self, file: &File) -> Checked<Option<Clause>> {
        let Some((piles, statement)) = start_of(file) else { return Ok(None) };
        let named = piles.iter().any(|pile| pile.name.is_some());
        let terms = self.each(piles, |checker, pile| {
            if named { checker.number(&pile.value) } else { checker.number_or_items(&pile.value) }
        })?;
        let ends = piles.first().zip(piles.last());
        let span = ends.map_or(statement.clone(), |(first, last)| first.value.span.to(&last.value.span));
        Ok(Some(Clause { term: Term::apply(Op::Gather, terms, &span), span }))
    }

    pub fn vars(&mut self, file: &File, settings: &[Setting], names: &mut Names) -> Checked<Vec<Clause>> {
        let vars = file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Var(name, value) => Some((name, value)),
            _ => None,
        });
        self.each(vars.enumerate(), |checker, (index, (name, value))| {
            let is_its_own = |setting: &&Setting| matches!(checker.meaning_of(&setting.name), Some(Meaning::Var(var, _)) if var == index);
            let set = settings.iter().rfind(is_its_own).map(|setting| &setting.value);
            let (term, kind) = checker.within(Context::Setup, |checker| checker.first_value(value, set))?;
            names.vars[index].1 = kind;
            if let Some(declared) =
                checker.globals.get_mut(name.text()).filter(|declared| declared.span == name.0)
            {
                declared.meaning = Meaning::Var(index, Some(kind));
            }
            Ok(Clause { term, span: set.unwrap_or(value).span.clone() })
        })
    }

    /// A value from `--set` must have the type of the one that is written, but a list will do for a set.
    fn first_value(&mut self, written: &Expr, set: Option<&Expr>) -> Checked<(Term, Type)> {
        let (term, kind) = self.expr(written)?;
        let term = match (set, kind) {
            (None, _) => term,
            (Some(set), Type::Set) => Term::apply(Op::Distinct, [self.list_or_set(set)?], &set.span),
            (Some(set), _) => self.expect(set, kind)?,
        };
        Ok((term, kind))
    }
}
