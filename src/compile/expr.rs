//! Checks the types in an expression, and turns it into a term.

use super::checker::{Checked, Checker};
use super::mistake::Mistake;
use crate::rules::{Op, Question, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{
    Arithmetic, Binding, Brackets, Comparison, Comprehension, Expr, ExprKind, Logic, Name, Pace,
};

type Typed = (Term, Type);

impl Checker {
    pub fn expect(&mut self, expr: &Expr, wanted: Type) -> Checked<Term> {
        let (term, found) = self.expr(expr)?;
        if found == wanted {
            Ok(term)
        } else {
            Err(self.report(Mistake::WrongType { wanted, found }, &expr.span))
        }
    }

    pub fn number(&mut self, expr: &Expr) -> Checked<Term> {
        self.expect(expr, Type::Number)
    }

    pub fn condition(&mut self, expr: &Expr) -> Checked<Term> {
        self.expect(expr, Type::Truth)
    }

    pub fn list_or_set(&mut self, expr: &Expr) -> Checked<Term> {
        match self.expr(expr)? {
            (term, Type::List | Type::Set) => Ok(term),
            (_, found) => Err(self.report(Mistake::WrongType { wanted: Type::List, found }, &expr.span)),
        }
    }

    pub fn number_or_items(&mut self, expr: &Expr) -> Checked<Term> {
        match self.expr(expr)? {
            (_, found @ Type::Truth) => {
                Err(self.report(Mistake::WrongType { wanted: Type::Number, found }, &expr.span))
            }
            (term, _) => Ok(term),
        }
    }

    /// Values with commas between them, as one list.
    pub fn values(&mut self, exprs: &[Expr], span: &Span) -> Checked<Term> {
        Ok(Term::apply(Op::Gather, self.each(exprs, Checker::number_or_items)?, span))
    }

    pub fn expr(&mut self, expr: &Expr) -> Checked<Typed> {
        self.depth += 1;
        let checked = self.by_kind(expr);
        self.depth -= 1;
        checked
    }

    /// Each kind of expression has a function of its own, which keeps this frame small in a deep tree.
    fn by_kind(&mut self, expr: &Expr) -> Checked<Typed> {
        let span = &expr.span;
        match &expr.kind {
            ExprKind::Number(number) => Ok((Term::Number(*number), Type::Number)),
            ExprKind::Name(name) => self.name(name),
            ExprKind::List(items) => self.literal(items, Brackets::List, span),
            ExprKind::Set(items) => self.literal(items, Brackets::Set, span),
            ExprKind::Tuple(_) => Err(self.report(Mistake::MisplacedPair, span)),
            ExprKind::Range(low, high) => {
                self.operation(Op::Range, &[low, high], Type::Number, Type::List, span)
            }
            ExprKind::Negate(number) => self.negation(number, span),
            ExprKind::Not(condition) => self.operation(Op::Not, &[condition], Type::Truth, Type::Truth, span),
            ExprKind::Arithmetic(sign, a, b) => self.arithmetic(*sign, a, b, span),
            ExprKind::Logic(logic, a, b) => {
                self.bare_alternatives(expr).map_or(Ok(()), Err)?;
                let op = match logic {
                    Logic::And => Op::And,
                    Logic::Or => Op::Or,
                    Logic::ExactlyWhen => Op::Compare(Comparison::Equal),
                };
                self.operation(op, &[a, b], Type::Truth, Type::Truth, span)
            }
            ExprKind::Compare(first, rest) => self.comparison(first, rest, span),
            ExprKind::In(item, items) => self.membership(item, items, span),
            ExprKind::Index(list, place) => self.part_of_list(Op::Index, list, &[place], span),
            ExprKind::Slice { list, from, to: Some(to) } => {
                self.part_of_list(Op::Slice, list, &[from, to], span)
            }
            ExprKind::Slice { list, from, to: None } => self.part_of_list(Op::Slice, list, &[from], span),
            ExprKind::If { condition, then, otherwise } => self.choice(condition, then, otherwise, span),
            ExprKind::Comprehension(parts) => {
                Ok(bracketed(self.comprehension(parts, Type::Number, span)?, parts.brackets, span))
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments, span),
            ExprKind::Wins { player, pace } => self.wins(player, pace.as_deref(), span),
            ExprKind::CouldWin { player, moves } => self.could_win(player, moves, span),
            ExprKind::WinningMoves => self.question(Question::WinningMoves, None, span),
        }
    }

    fn operation(
        &mut self,
        op: Op,
        operands: &[&Expr],
        takes: Type,
        gives: Type,
        span: &Span,
    ) -> Checked<Typed> {
        let operands = self.each(operands, |checker, operand| checker.expect(operand, takes))?;
        Ok((Term::apply(op, operands, span), gives))
    }

    fn literal(&mut self, items: &[Expr], brackets: Brackets, span: &Span) -> Checked<Typed> {
        let items = self.each(items, |checker, item| match item.kind {
            ExprKind::Range(..) => checker.list_or_set(item),
            _ => checker.number(item),
        })?;
        Ok(bracketed(Term::apply(Op::Gather, items, span), brackets, span))
    }

    fn negation(&mut self, number: &Expr, span: &Span) -> Checked<Typed> {
        let operands = [Term::Number(0), self.number(number)?];
        Ok((Term::apply(Op::Arithmetic(Arithmetic::Subtract), operands, span), Type::Number))
    }

    fn arithmetic(&mut self, sign: Arithmetic, a: &Expr, b: &Expr, span: &Span) -> Checked<Typed> {
        let (left, right) = (self.expr(a), self.expr(b));
        self.combine(sign, (left?, &a.span), (right?, &b.span), span)
    }

    /// Also serves `+=` and its kin.
    pub fn combine(
        &mut self,
        sign: Arithmetic,
        a: (Typed, &Span),
        b: (Typed, &Span),
        span: &Span,
    ) -> Checked<Typed> {
        let (((left, kind), left_span), ((right, found), right_span)) = (a, b);
        let op = match (kind, sign) {
            (Type::Number, _) => Op::Arithmetic(sign),
            (Type::List | Type::Set, Arithmetic::Add) => Op::Gather,
            (Type::Set, Arithmetic::Subtract) => Op::Difference,
            (Type::List, Arithmetic::Subtract) => return Err(self.report(Mistake::ListMinus, span)),
            _ => return Err(self.report(Mistake::WrongType { wanted: Type::Number, found: kind }, left_span)),
        };
        if found != kind {
            return Err(self.report(Mistake::WrongType { wanted: kind, found }, right_span));
        }
        let term = Term::apply(op, [left, right], span);
        Ok(if (kind, sign) == (Type::Set, Arithmetic::Add) {
            bracketed(term, Brackets::Set, span)
        } else {
            (term, kind)
        })
    }

    fn comparison(&mut self, first: &Expr, rest: &[(Comparison, Expr)], span: &Span) -> Checked<Typed> {
        if let [(sign @ (Comparison::Equal | Comparison::Unequal), second)] = rest {
            let (left, right) = (self.expr(first), self.expr(second));
            let ((left, wanted), (right, found)) = (left?, right?);
            if found != wanted {
                return Err(self.report(Mistake::WrongType { wanted, found }, &second.span));
            }
            let op = if wanted.has_items() { Op::SameItems } else { Op::Compare(*sign) };
            let term = Term::apply(op, [left, right], span);
            let negated = wanted.has_items() && *sign == Comparison::Unequal;
            return Ok((if negated { Term::apply(Op::Not, [term], span) } else { term }, Type::Truth));
        }
        let op = match rest {
            [(sign, _)] => Op::Compare(*sign),
            _ => Op::Chain(rest.iter().map(|(sign, _)| *sign).collect()),
        };
        let operands: Vec<&Expr> =
            std::iter::once(first).chain(rest.iter().map(|(_, operand)| operand)).collect();
        self.operation(op, &operands, Type::Number, Type::Truth, span)
    }

    fn membership(&mut self, item: &Expr, items: &Expr, span: &Span) -> Checked<Typed> {
        let (item, items) = (self.number(item), self.list_or_set(items));
        Ok((Term::apply(Op::In, [item?, items?], span), Type::Truth))
    }

    pub fn part_of_list(&mut self, op: Op, list: &Expr, places: &[&Expr], span: &Span) -> Checked<Typed> {
        let (list, places) =
            (self.expect(list, Type::List), self.each(places, |checker, place| checker.number(place)));
        let kind = if op == Op::Index { Type::Number } else { Type::List };
        Ok((Term::apply(op, std::iter::once(list?).chain(places?).collect::<Vec<_>>(), span), kind))
    }

    fn choice(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr, span: &Span) -> Checked<Typed> {
        let condition = self.condition(condition);
        let (then, kind) = self.expr(then)?;
        let otherwise = self.expect(otherwise, kind)?;
        Ok((Term::apply(Op::If, [condition?, then, otherwise], span), kind))
    }

    /// Checks the values of each `for` variable, and leaves the variables in scope.
    pub fn loops(&mut self, bindings: &[Binding]) -> Checked<Vec<(usize, Term)>> {
        self.each(bindings, |checker, binding| {
            let values = checker.list_or_set(&binding.values);
            Ok((checker.bind(&binding.name)?, values?))
        })
    }

    pub fn comprehension(&mut self, parts: &Comprehension, item_type: Type, span: &Span) -> Checked<Term> {
        self.within(self.context, |checker| {
            let loops = checker.loops(&parts.bindings);
            let filter = parts.filter.as_ref().map(|filter| checker.condition(filter)).transpose();
            let mut body = Term::apply(Op::Gather, [checker.expect(&parts.item, item_type)?], span);
            if let Some(filter) = filter? {
                body = Term::apply(Op::If, [filter, body, Term::Items([].into())], span);
            }
            Ok(loops?
                .into_iter()
                .rfold(body, |body, (slot, values)| Term::apply(Op::For(slot), [values, body], span)))
        })
    }

    fn wins(&mut self, player: &Name, pace: Option<&Pace>, span: &Span) -> Checked<Typed> {
        let (player, moves) = (self.player(player), pace.map(|pace| self.number(&pace.moves)).transpose());
        let question = match pace {
            Some(&Pace { within, own, .. }) => Question::WinsIn { player: player?, within, own },
            None => Question::Wins(player?),
        };
        self.question(question, moves?, span)
    }

    fn could_win(&mut self, player: &Name, moves: &Expr, span: &Span) -> Checked<Typed> {
        let (player, moves) = (self.player(player), self.number(moves));
        self.question(Question::CouldWin(player?), Some(moves?), span)
    }
}

fn bracketed(items: Term, brackets: Brackets, span: &Span) -> Typed {
    match brackets {
        Brackets::Set => (Term::apply(Op::Distinct, [items], span), Type::Set),
        Brackets::List | Brackets::Bare => (items, Type::List),
    }
}
