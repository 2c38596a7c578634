//! Expressions.

use std::cell::RefCell;
use std::sync::LazyLock;

use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::{Read, Reader, child, children, has};
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::limits::MAX_DEPTH;
use crate::syntax::mistake::Mistake;
use crate::syntax::tree::*;

/// From loosest to tightest.
static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    use Rule::*;
    let left = |rule| Op::infix(rule, Assoc::Left);
    let comparisons = [equal, unequal, less, at_most, greater, at_least, not_in];
    PrattParser::new()
        .op(left(exactly_when))
        .op(Op::prefix(if_then_else))
        .op(left(kw_or))
        .op(left(kw_and))
        .op(Op::prefix(kw_not))
        .op(comparisons.into_iter().fold(left(kw_in), |level, rule| level | left(rule)))
        .op(left(dots) | left(kw_to))
        .op(left(plus) | left(minus))
        .op(left(times) | left(divide) | left(floor) | left(percent) | left(kw_div) | left(kw_mod))
        .op(Op::prefix(negative) | Op::prefix(positive))
        .op(Op::infix(caret, Assoc::Right))
        .op(Op::postfix(index))
});

pub fn comparison(rule: Rule) -> Option<Comparison> {
    Some(match rule {
        Rule::equal => Comparison::Equal,
        Rule::unequal => Comparison::Unequal,
        Rule::less => Comparison::Less,
        Rule::at_most => Comparison::AtMost,
        Rule::greater => Comparison::Greater,
        Rule::at_least => Comparison::AtLeast,
        _ => return None,
    })
}

fn arithmetic(rule: Rule) -> Option<Arithmetic> {
    Some(match rule {
        Rule::plus => Arithmetic::Add,
        Rule::minus => Arithmetic::Subtract,
        Rule::times => Arithmetic::Multiply,
        Rule::divide => Arithmetic::Divide,
        Rule::floor | Rule::kw_div => Arithmetic::Div,
        Rule::percent | Rule::kw_mod => Arithmetic::Mod,
        Rule::caret => Arithmetic::Power,
        _ => return None,
    })
}

fn is_primary(rule: Rule) -> bool {
    use Rule::*;
    matches!(rule, number | named | amount_named | round | list | set | wins | could_win | winning_moves)
}

impl Reader<'_> {
    pub fn expression(&self, pair: Pair) -> Read<Expr> {
        self.check_right_nesting(&pair)?;
        // Inner expressions are built first, so that their recursion does not add to the Pratt parser's.
        let mut inner = Vec::new();
        for part in pair.clone().into_inner() {
            match part.as_rule() {
                Rule::if_then_else | Rule::index => inner.extend(self.values(&part)?),
                rule if is_primary(rule) => inner.push(self.primary(&part)?),
                _ => {}
            }
        }
        let expression = self.shape(&pair, inner)?;
        if expression.depth() > MAX_DEPTH {
            return Err(Mistake::TooLong { most: MAX_DEPTH }.at(&expression.span));
        }
        Ok(expression)
    }

    /// The Pratt parser recurses once for each sign that groups to the right.
    pub(super) fn check_right_nesting(&self, pair: &Pair) -> Read<()> {
        use Rule::*;
        let nests = |part: &Pair| {
            matches!(part.as_rule(), negative | positive | kw_not | if_then_else | caret | square_root)
        };
        match pair.clone().into_inner().filter(nests).nth(MAX_DEPTH) {
            Some(part) => Err(Mistake::TooLong { most: MAX_DEPTH }.at(&self.span(&part))),
            None => Ok(()),
        }
    }

    /// Joins the parts of a flat expression. `inner` holds the expressions inside them, as they are written.
    fn shape(&self, pair: &Pair, inner: Vec<Expr>) -> Read<Expr> {
        let inner = RefCell::new(inner);
        // Takes the last waiting expression that begins within a part.
        let take = |part: &Pair| {
            let end = self.span(part).bytes().end;
            let mut inner = inner.borrow_mut();
            let place = inner.partition_point(|expression| expression.span.bytes().start < end);
            place.checked_sub(1).map(|place| inner.remove(place)).ok_or_else(|| self.unreadable(part))
        };
        PRECEDENCE
            .map_primary(|part| take(&part))
            .map_prefix(|sign, operand| {
                let operand = operand?;
                let span = self.span(&sign).to(&operand.span);
                let kind = match sign.as_rule() {
                    Rule::negative => ExprKind::Negate(operand.into()),
                    Rule::kw_not => ExprKind::Not(operand.into()),
                    Rule::if_then_else => {
                        let (then, condition) = (take(&sign)?.into(), take(&sign)?.into());
                        ExprKind::If { condition, then, otherwise: operand.into() }
                    }
                    _ => operand.kind,
                };
                Ok(Expr { kind, span })
            })
            .map_postfix(|list, brackets| self.index(list?, take(&brackets)?, &brackets))
            .map_infix(|left, sign, right| self.infix(left?, &sign, right?))
            .parse(pair.clone().into_inner())
    }

    fn infix(&self, left: Expr, sign: &Pair, right: Expr) -> Read<Expr> {
        let span = left.span.to(&right.span);
        if let Some(comparison) = comparison(sign.as_rule()) {
            return Ok(Expr { kind: chain(left, comparison, right), span });
        }
        let (left, right) = (Box::new(left), Box::new(right));
        let kind = match sign.as_rule() {
            Rule::exactly_when => ExprKind::Logic(Logic::ExactlyWhen, left, right),
            Rule::kw_or => ExprKind::Logic(Logic::Or, left, right),
            Rule::kw_and => ExprKind::Logic(Logic::And, left, right),
            Rule::kw_in => ExprKind::In(left, right),
            Rule::not_in => {
                ExprKind::Not(Expr { kind: ExprKind::In(left, right), span: span.clone() }.into())
            }
            Rule::dots | Rule::kw_to => ExprKind::Range(left, right),
            rule => ExprKind::Arithmetic(arithmetic(rule).ok_or_else(|| self.unreadable(sign))?, left, right),
        };
        Ok(Expr { kind, span })
    }

    fn index(&self, list: Expr, place: Expr, brackets: &Pair) -> Read<Expr> {
        let span = list.span.to(&self.span(brackets));
        let list = Box::new(list);
        let kind = match (place.kind, has(brackets, Rule::dots)) {
            (ExprKind::Range(..), true) => return Err(Mistake::OpenSlice.at(&self.span(brackets))),
            (ExprKind::Range(from, to), false) => ExprKind::Slice { list, from, to: Some(to) },
            (kind, true) => ExprKind::Slice { list, from: Expr { kind, span: place.span }.into(), to: None },
            (kind, false) => ExprKind::Index(list, Expr { kind, span: place.span }.into()),
        };
        Ok(Expr { kind, span })
    }

    fn primary(&self, pair: &Pair) -> Read<Expr> {
        let span = self.span(pair);
        let kind = match pair.as_rule() {
            Rule::number => ExprKind::Number(self.number(&span)?),
            Rule::named | Rule::amount_named => match child(pair, Rule::arguments) {
                Some(arguments) => ExprKind::Call(self.name(pair)?, self.arguments(&arguments)?),
                None => ExprKind::Name(self.name(pair)?),
            },
            Rule::round => match <[Expr; 1]>::try_from(self.values(pair)?) {
                Ok([only]) => only.kind,
                Err(several) => ExprKind::Tuple(several),
            },
            Rule::list | Rule::set => self.collection(pair)?,
            Rule::wins => ExprKind::Wins { player: self.name(pair)?, pace: self.pace(pair)? },
            Rule::could_win => {
                ExprKind::CouldWin { player: self.name(pair)?, moves: self.value(pair)?.into() }
            }
            _ => ExprKind::WinningMoves,
        };
        Ok(Expr { kind, span })
    }

    fn pace(&self, wins: &Pair) -> Read<Option<Box<Pace>>> {
        let (within, own) = (has(wins, Rule::kw_within), has(wins, Rule::kw_own));
        Ok(self.optional_value(wins)?.map(|moves| Box::new(Pace { moves, within, own })))
    }

    fn collection(&self, pair: &Pair) -> Read<ExprKind> {
        let brackets = if pair.as_rule() == Rule::set { Brackets::Set } else { Brackets::List };
        Ok(match brackets {
            _ if has(pair, Rule::bindings) => self.comprehension(pair, brackets)?,
            Brackets::Set => ExprKind::Set(self.values(pair)?),
            _ => ExprKind::List(self.values(pair)?),
        })
    }

    fn arguments(&self, pair: &Pair) -> Read<Vec<Expr>> {
        let Some(bindings) = child(pair, Rule::bindings) else { return self.values(pair) };
        let last = child(pair, Rule::filter).unwrap_or(bindings);
        let span = self.span(&self.need(pair, Rule::expression)?).to(&self.span(&last));
        Ok(vec![Expr { kind: self.comprehension(pair, Brackets::Bare)?, span }])
    }

    fn comprehension(&self, pair: &Pair, brackets: Brackets) -> Read<ExprKind> {
        let (item, bindings) = (self.value(pair)?, self.bindings(pair)?);
        let filter = self.clause(pair, Rule::filter)?;
        Ok(ExprKind::Comprehension(Box::new(Comprehension { brackets, item, bindings, filter })))
    }

    /// The `for` of a comprehension or a long move, if it has one. Each binding is a loop inside the last.
    pub(super) fn bindings(&self, pair: &Pair) -> Read<Vec<Binding>> {
        let all = child(pair, Rule::bindings).into_iter().flat_map(|all| children(&all, Rule::binding));
        let binding = |(place, binding): (usize, Pair)| {
            if place >= MAX_DEPTH {
                return Err(Mistake::TooLong { most: MAX_DEPTH }.at(&self.span(&binding)));
            }
            Ok(Binding { name: self.name(&binding)?, values: self.value(&binding)? })
        };
        all.enumerate().map(binding).collect()
    }

    /// The values after `from`, without outer round brackets.
    pub fn piles(&self, pair: &Pair) -> Read<Vec<Expr>> {
        Ok(match <[Expr; 1]>::try_from(self.values(pair)?) {
            Ok([Expr { kind: ExprKind::Tuple(piles), .. }]) => piles,
            Ok(one) => one.into(),
            Err(several) => several,
        })
    }
}

/// Adds a link to a chain of comparisons, unless brackets have closed that chain.
fn chain(left: Expr, comparison: Comparison, right: Expr) -> ExprKind {
    match left.kind {
        ExprKind::Compare(first, mut links) if first.span.bytes().start == left.span.bytes().start => {
            links.push((comparison, right));
            ExprKind::Compare(first, links)
        }
        kind => ExprKind::Compare(Expr { kind, span: left.span }.into(), vec![(comparison, right)]),
    }
}
