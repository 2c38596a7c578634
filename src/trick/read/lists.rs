//! Reads the lists of a card trick.

use super::Reader;
use crate::failure::Fallible;
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, Name, Statement, StatementKind};
use crate::trick::limits::MAX_LISTS;
use crate::trick::mistake::Mistake;
use crate::trick::{Cards, Pick};

impl<'a> Reader<'a> {
    pub(super) fn lists_statement(&self) -> Option<&'a Statement> {
        self.file
            .statements
            .iter()
            .find(|each| matches!(each.kind, StatementKind::Cards(_) | StatementKind::List(..)))
    }

    pub(super) fn cards(
        &mut self,
        first: &Statement,
        pick: Option<&Option<Pick>>,
    ) -> Fallible<Option<Cards>> {
        if let Some(second) = self.declared.get(1) {
            self.report(Mistake::SecondPickWithCards, &second.name.0);
        }
        let mut pick = pick.and_then(Option::as_ref);
        if pick.take_if(|pick| pick.ends().is_none()).is_some() {
            self.report(Mistake::EndlessCards, self.declared[0].span);
        }
        if let Some(filter) = self.declared.first().and_then(|first| first.pick.filter.as_ref()) {
            self.report(Mistake::ConditionWithCards, &filter.span);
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
            scope.add_lists(cards)?;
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
            .map_or(Ok(None), |pick| self.absorb(Cards::from_lists(&lists, pick, first, self.budget)))
    }
}
