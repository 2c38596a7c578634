//! Checks questions, claims and strategies.

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::mistake::Mistake;
use super::names::{BuiltIn, Found};
use super::program::{Ask, Choice, Claim, ClaimKind, Gather, Members, Strategy};
use crate::rules::{Clause, On, Op, Question, Term, Type};
use crate::source::Span;
use crate::syntax::spells;
use crate::syntax::tree::{self, Expr, ExprKind, Statement, StatementKind, What};

impl Checker {
    pub fn ask(&mut self, ask: &tree::Ask, span: &Span) -> Checked<Ask> {
        let (gather, value) = match &ask.what {
            What::Each(Expr { kind: ExprKind::Name(name), .. })
                if spells(name.text(), "count") && self.find(name.text()) == Found::Nothing =>
            {
                (Gather::Count, None)
            }
            What::All(value) => (Gather::All, Some(value)),
            What::Min(count, value) => (Gather::Min(*count), Some(value)),
            What::Max(count, value) => (Gather::Max(*count), Some(value)),
            What::MinAndMax(value) => (Gather::MinAndMax, Some(value)),
            What::Sum(value) => (Gather::Sum, Some(value)),
            What::Product(value) => (Gather::Product, Some(value)),
            What::Count(value) => (Gather::Count, value.as_ref()),
            What::Each(value) => (Gather::Each, Some(value)),
        };
        self.within(Context::Question, |checker| {
            let (asked, members) = (checker.asked(gather, value), checker.members(&ask.members));
            let (terms, kind) = asked?;
            let expected =
                ask.expected.as_ref().map(|values| checker.expected(values, terms.len(), kind, span));
            let (label, question, expected) =
                (ask.label.clone(), ask.question.clone(), expected.transpose()?);
            Ok(Ask { label, gather, terms, kind, members: members?, expected, question, span: span.clone() })
        })
    }

    fn asked(&mut self, gather: Gather, value: Option<&Expr>) -> Checked<(Vec<Term>, Type)> {
        match (gather, value) {
            (_, None) => Ok((Vec::new(), Type::Number)),
            (Gather::All | Gather::Count, Some(Expr { kind: ExprKind::Tuple(parts), .. })) => {
                let parts = self.each(parts, Checker::number)?;
                Ok((parts, Type::Number))
            }
            (Gather::All | Gather::Count, Some(Expr { kind: ExprKind::Name(name), .. }))
                if let Some(Meaning::Constant(index, _)) = self.meaning_of(name.text())
                    && let Some(items) = self.varied_sets.get(&index).cloned() =>
            {
                self.resolve(name).map(|_| (items, Type::Number))
            }
            (Gather::Each, Some(value)) => self.expr(value).map(|(term, kind)| (vec![term], kind)),
            (_, Some(value)) => Ok((vec![self.number(value)?], Type::Number)),
        }
    }

    fn expected(&mut self, values: &[Expr], width: usize, kind: Type, span: &Span) -> Checked<Clause> {
        let terms = self.within(Context::Constant, |checker| {
            checker.each(values, |checker, value| match &value.kind {
                ExprKind::Tuple(parts) | ExprKind::Set(parts) if parts.len() == width && width > 1 => {
                    Ok(Term::apply(Op::Gather, checker.each(parts, Checker::number)?, &value.span))
                }
                ExprKind::Tuple(_) => Err(checker.report(Mistake::ExpectedShape(width), &value.span)),
                _ if width > 1 && values.len() > 1 => {
                    Err(checker.report(Mistake::ExpectedShape(width), &value.span))
                }
                _ if kind == Type::Truth => checker.expr(value).map(|(term, _)| term),
                _ => checker.number_or_items(value),
            })
        })?;
        Ok(Clause { term: Term::apply(Op::Gather, terms, span), span: span.clone() })
    }

    fn members(&mut self, members: &tree::Members) -> Checked<Members> {
        let from = members.from.as_ref().map(|from| self.other_piles(&from.piles, &from.span)).transpose();
        let filter = members.filter.as_ref().map(|filter| self.clause(filter)).transpose();
        Ok(Members { from: from?, filter: filter? })
    }

    pub fn clause(&mut self, condition: &Expr) -> Checked<Clause> {
        Ok(Clause { term: self.condition(condition)?, span: condition.span.clone() })
    }

    pub fn other_piles(&mut self, piles: &[Expr], span: &Span) -> Checked<Clause> {
        if !self.has_piles {
            return Err(self.report(Mistake::NoPiles, span));
        }
        let term = self.within(Context::Constant, |checker| checker.values(piles, span))?;
        Ok(Clause { term, span: span.clone() })
    }

    /// Of an `expect` or `strategy` statement.
    pub fn claim(&mut self, statement: &Statement) -> Checked<Claim> {
        let span = &statement.span;
        let listed = |checker: &mut Checker, values| {
            checker.within(Context::Constant, |checker| checker.values(values, span))
        };
        let (kind, members) = match &statement.kind {
            StatementKind::Strategy(strategy) => {
                (self.strategy(strategy).map(ClaimKind::Strategy), Ok(Members::default()))
            }
            StatementKind::Expect(tree::Claim::Condition(claim, members))
                if self.speaks_of_each_position(claim) =>
            {
                self.within(Context::PositionClaim, |checker| {
                    (checker.condition(claim).map(ClaimKind::EveryPosition), checker.members(members))
                })
            }
            StatementKind::Expect(claim) => self.within(Context::Question, |checker| match claim {
                tree::Claim::Condition(claim, members) => {
                    (checker.condition(claim).map(ClaimKind::Start), checker.members(members))
                }
                tree::Claim::WinningMoves(moves, members) => {
                    (listed(checker, moves).map(ClaimKind::WinningMoves), checker.members(members))
                }
                tree::Claim::WinningLabels(labels, members) => {
                    (Ok(ClaimKind::WinningLabels(labels.clone())), checker.members(members))
                }
                tree::Claim::Landmarks(piles, members) => {
                    (listed(checker, piles).map(ClaimKind::Landmarks), checker.members(members))
                }
                _ => (Err(Reported), Err(Reported)),
            }),
            _ => return Err(Reported),
        };
        Ok(Claim { kind: kind?, members: members?, span: span.clone() })
    }

    fn speaks_of_each_position(&self, claim: &Expr) -> bool {
        match &claim.kind {
            ExprKind::Name(name) => {
                matches!(
                    self.find(name.text()),
                    Found::BuiltIn(BuiltIn::Ask(Question::Losing | Question::Winning))
                )
            }
            _ => claim.parts().into_iter().any(|part| self.speaks_of_each_position(part)),
        }
    }

    fn strategy(&mut self, strategy: &tree::Strategy) -> Checked<Strategy> {
        let player = self.player(&strategy.player);
        let choices = self.each(&strategy.choices, |checker, choice| match choice {
            tree::Choice::Move(tree::ShortMove { uses: Some(uses), .. }) => {
                Err(checker.report(Mistake::UsesInStrategy, &uses.span))
            }
            tree::Choice::Move(written) => checker
                .within(Context::Choice, |checker| checker.short_move(written, On::EachPile))
                .map(Choice::Move),
            tree::Choice::Reach(goal) => {
                checker.within(Context::Reach, |checker| checker.clause(goal)).map(Choice::Reach)
            }
        });
        Ok(Strategy { player: player?, choices: choices? })
    }
}
