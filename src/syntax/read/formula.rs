//! The arithmetic of a puzzle.

use std::sync::LazyLock;

use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::{Read, Reader, child, children};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::limits::MAX_DEPTH;
use crate::syntax::mistake::Mistake;
use crate::syntax::tree::{Formula, FormulaKind, Operation};

/// From loosest to tightest: `-a^b` is `-(a^b)`, and `√a!` is `(√a)!`.
static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    use Rule::*;
    let left = |rule| Op::infix(rule, Assoc::Left);
    PrattParser::new()
        .op(left(plus) | left(minus))
        .op(left(times)
            | left(letter_x)
            | left(divide)
            | left(colon)
            | left(unwritten_times)
            | left(before_numeral))
        .op(Op::prefix(negative))
        .op(Op::infix(caret, Assoc::Right))
        .op(Op::postfix(bang) | Op::postfix(percent) | Op::postfix(superscript))
        .op(Op::prefix(square_root))
});

/// The operation that a sign or word stands for, in a formula or after `allow`.
pub fn operation(rule: Rule) -> Option<Operation> {
    Some(match rule {
        Rule::plus => Operation::Add,
        Rule::minus => Operation::Subtract,
        Rule::times | Rule::letter_x | Rule::unwritten_times | Rule::before_numeral => Operation::Multiply,
        Rule::divide | Rule::colon => Operation::Divide,
        Rule::caret => Operation::Power,
        Rule::kw_join => Operation::Join,
        Rule::kw_decimal => Operation::Decimal,
        Rule::kw_recurring => Operation::Recurring,
        Rule::kw_negate | Rule::negative => Operation::Negate,
        Rule::kw_sqrt | Rule::root | Rule::square_root => Operation::Sqrt,
        Rule::kw_factorial | Rule::bang => Operation::Factorial,
        Rule::double_bang => Operation::DoubleFactorial,
        Rule::percent => Operation::Percent,
        Rule::zero_power => Operation::ZeroPower,
        _ => return None,
    })
}

impl Reader<'_> {
    pub fn formula(&self, pair: Pair) -> Read<Formula> {
        self.check_right_nesting(&pair)?;
        self.check_unwritten_signs(&pair)?;
        // Brackets are read first, so that their recursion does not add to the Pratt parser's.
        let inner =
            children(&pair, Rule::formula_round).map(|round| self.formula(self.need(&round, Rule::formula)?));
        let mut inner = inner.collect::<Read<Vec<_>>>()?.into_iter();
        let operation = |sign: &Pair| operation(sign.as_rule()).ok_or_else(|| self.unreadable(sign));
        let formula = PRECEDENCE
            .map_primary(|part| {
                let kind = match part.as_rule() {
                    Rule::numeral => numeral(&part),
                    _ => FormulaKind::Brackets(inner.next().ok_or_else(|| self.unreadable(&part))?.into()),
                };
                Ok(Formula { kind, span: self.span(&part) })
            })
            .map_prefix(|sign, operand: Read<Formula>| {
                let operand = operand?;
                let span = self.span(&sign).to(&operand.span);
                Ok(Formula { kind: FormulaKind::Unary(operation(&sign)?, operand.into()), span })
            })
            .map_postfix(|operand, sign| {
                let operand = operand?;
                let span = operand.span.to(&self.span(&sign));
                let kind = match sign.as_rule() {
                    Rule::superscript => FormulaKind::Binary(
                        Operation::Power,
                        operand.into(),
                        exponent(self.span(&sign)).into(),
                    ),
                    _ => FormulaKind::Unary(operation(&sign)?, operand.into()),
                };
                Ok(Formula { kind, span })
            })
            .map_infix(|left, sign, right| {
                let (left, right) = (left?, right?);
                let span = left.span.to(&right.span);
                Ok(Formula { kind: FormulaKind::Binary(operation(&sign)?, left.into(), right.into()), span })
            })
            .parse(pair.clone().into_inner())?;
        if formula.depth() > MAX_DEPTH {
            return Err(Mistake::TooLong { most: MAX_DEPTH }.at(&formula.span));
        }
        Ok(formula)
    }

    /// People read `8 ÷ 2(1 + 3)` both as 16 and as 1.
    fn check_unwritten_signs(&self, formula: &Pair) -> Read<()> {
        let mut division = None;
        for part in formula.clone().into_inner() {
            match (part.as_rule(), &division) {
                (Rule::divide | Rule::colon, _) => division = Some(self.span(&part)),
                (Rule::plus | Rule::minus | Rule::times | Rule::letter_x, _) => division = None,
                (Rule::unwritten_times | Rule::before_numeral, Some(sign)) => {
                    return Err(Diagnostic::error(message!("formula-two-readings")).at(sign).with_own_help());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// The value of a superscript.
fn exponent(span: Span) -> Formula {
    let digit = |raised| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|pair| pair.0 == raised).map(|pair| pair.1);
    let whole = span.text().chars().filter_map(digit).collect();
    let kind = FormulaKind::Numeral { whole, decimals: String::new(), recurring: None };
    let size = Formula { kind, span: span.clone() };
    match span.text().starts_with('⁻') {
        true => Formula { kind: FormulaKind::Unary(Operation::Negate, size.into()), span },
        false => size,
    }
}

fn numeral(pair: &Pair) -> FormulaKind {
    let digits = |rule| child(pair, rule).map_or("", |digits| digits.as_str());
    FormulaKind::Numeral {
        whole: digits(Rule::whole_part).to_owned(),
        decimals: digits(Rule::decimals).to_owned(),
        recurring: digits(Rule::recurring).chars().next(),
    }
}
