//! Makes a function of a term that has no operation in the normal form.

use std::sync::Arc;

use super::super::call::{Call, Function, Part};
use super::super::condition::Condition;
use super::super::expr::Expr;
use super::lists::List;
use super::{Lowered, Lowering, Unsuited};
use crate::rules::{self, Input, Op, Term};
use crate::syntax::tree::Arithmetic;

impl Lowering<'_> {
    /// With its arguments. Where it fails is noted.
    pub(super) fn function(&mut self, term: &Term) -> Lowered<(Arc<Function>, Vec<Expr>)> {
        let mut arguments = Vec::new();
        let quoted = self.quoted(term, usize::MAX, &mut arguments)?;
        let cannot_fail = matches!(
            &quoted,
            Term::Apply(Op::Function(rules::Function::Prime | rules::Function::Square), parts, _)
                if parts[0].arguments().is_empty()
        );
        self.functions += 1;
        let function = Arc::new(Function { number: self.functions, term: quoted, span: self.span.clone() });
        if !cannot_fail {
            let fails = Call { function: Arc::clone(&function), part: Part::Fails };
            self.fail_if(Expr::call(fails, arguments.clone()).into_condition());
        }
        Ok((function, arguments))
    }

    /// The term with an argument in place of each sum that it reads from outside. The locals from `first_own` on are
    /// its own.
    fn quoted(&mut self, term: &Term, first_own: usize, arguments: &mut Vec<Expr>) -> Lowered<Term> {
        self.spend(4)?;
        let is_outer_sum = term.parts().all(|part| match part {
            Term::Local(slot) => *slot < first_own,
            Term::Apply(op, ..) => {
                matches!(op, Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Multiply))
            }
            _ => !part.has_items(),
        });
        match term {
            _ if is_outer_sum => argument(self.number(term)?, arguments),
            Term::Apply(Op::OnlyPile, ..) if self.dimensions.piles == Some(1) => {
                argument(Expr::dimension(0), arguments)
            }
            Term::Apply(Op::OnlyPile | Op::Question(_), ..) | Term::Constant { .. } => Err(Unsuited),
            Term::Apply(op, parts, span) => {
                let first_own = if let Op::For(slot) = op { first_own.min(*slot) } else { first_own };
                let parts: Lowered<Vec<Term>> =
                    parts.iter().map(|part| self.quoted(part, first_own, arguments)).collect();
                Ok(Term::apply(op.clone(), parts?, span))
            }
            Term::Read(_) => {
                let list = self.list(term)?;
                self.quoted_list(list, arguments)
            }
            Term::Number(_) | Term::Items(_) | Term::Local(_) => Ok(term.clone()),
        }
    }

    fn quoted_list(&self, list: List, arguments: &mut Vec<Expr>) -> Lowered<Term> {
        let apply = |op: Op, parts: Vec<Term>| Term::apply(op, parts, self.span);
        if let List::Slice(table, from, to) = list {
            let (first, last) = (argument(from.plus(1), arguments)?, argument(to, arguments)?);
            return Ok(apply(Op::Slice, vec![Term::Items(table.items), first, last]));
        }
        let quoted = |(there, item): (Condition, Expr)| {
            let item = apply(Op::Gather, vec![argument(item, arguments)?]);
            Ok(apply(Op::If, vec![argument(Expr::truth(there), arguments)?, item, Term::Items([].into())]))
        };
        Ok(apply(Op::Gather, list.items()?.into_iter().map(quoted).collect::<Lowered<_>>()?))
    }
}

fn argument(value: Expr, arguments: &mut Vec<Expr>) -> Lowered<Term> {
    if let Some(number) = value.as_number() {
        return number.try_into().map(Term::Number).map_err(|_| Unsuited);
    }
    let place = arguments.iter().position(|known| *known == value).unwrap_or_else(|| {
        arguments.push(value);
        arguments.len() - 1
    });
    Ok(Term::Read(Input::Pile(place)))
}
