//! Reads the claims.

use super::Reader;
use crate::failure::Fallible;
use crate::rules::{Term, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Expr, ExprKind, StatementKind};
use crate::trick::mistake::Mistake;
use crate::trick::scope::find;
use crate::trick::{Claim, Written};

impl Reader<'_> {
    pub(super) fn claims(&mut self) -> Fallible<Vec<(Span, Claim)>> {
        let mut claims = Vec::new();
        for statement in &self.file.statements {
            let StatementKind::Expect(
                written @ (tree::Claim::Reveals(_, members) | tree::Claim::Condition(_, members)),
            ) = &statement.kind
            else {
                continue;
            };
            members.from.iter().for_each(|from| self.report(Mistake::FromInClaim, &from.span));
            let filter = members.filter.as_ref().map(|filter| self.truth(filter)).transpose()?.flatten();
            let claim = match written {
                tree::Claim::Condition(condition, _) => {
                    self.truth(condition)?.map(|condition| Claim::Always { condition, filter })
                }
                tree::Claim::Reveals(secrets, _) => {
                    let secrets: Vec<_> =
                        secrets.iter().map(|secret| self.secret(secret)).collect::<Fallible<_>>()?;
                    Some(Claim::Reveals { secrets: secrets.into_iter().flatten().collect(), filter })
                }
                _ => None,
            };
            claims.extend(claim.map(|claim| (statement.span.clone(), claim)));
        }
        Ok(claims)
    }

    fn truth(&mut self, condition: &Expr) -> Fallible<Option<Term>> {
        self.in_scope(|scope| scope.term(condition, Some(Type::Truth)))
    }

    /// A name by itself has to be a pick: that the result reveals a constant, or itself, says nothing.
    fn secret(&mut self, secret: &Expr) -> Fallible<Option<Written>> {
        let ExprKind::Name(name) = &secret.kind else {
            return self.in_scope(|scope| scope.written(secret, None));
        };
        let picks: Vec<String> = self.declared.iter().map(|declared| declared.name.text().into()).collect();
        let place = find(name.text(), picks.iter().map(String::as_str));
        if place.is_none() && !picks.is_empty() && self.file.unread.is_empty() {
            self.report(Mistake::NotAPick(picks.clone()), &name.0);
        }
        Ok(place.map(|place| Written {
            term: Term::Local(place),
            text: picks[place].clone(),
            span: name.0.clone(),
        }))
    }
}
