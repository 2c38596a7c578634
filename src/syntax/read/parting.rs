//! Where one short move ends and the next begins. What could be read in two ways is refused.

use super::moves::is_worded;
use super::{Read, Reader, child, has};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::mistake::Mistake;
use crate::syntax::tree::{ExprKind, Step};

impl Reader<'_> {
    /// Checks a line of short moves, or a strategy's choices.
    pub(super) fn check_partings(&self, line: &Pair) -> Read<()> {
        let mut previous = None;
        for part in line.clone().into_inner() {
            if part.as_rule() != Rule::short_move {
                if part.as_rule() == Rule::until {
                    self.check_expressions(line)?;
                }
                previous = None;
                continue;
            }
            self.check_expressions(&part)?;
            if let Some(previous) = &previous {
                self.check_gap(previous, &part)?;
            }
            previous = Some(part);
        }
        Ok(())
    }

    /// Refuses `×2 if pile < 10 +1`.
    fn check_expressions(&self, short_move: &Pair) -> Read<()> {
        let expressions =
            short_move.clone().into_inner().filter_map(|part| child(&part, Rule::move_expression));
        match expressions.filter_map(|expression| self.loose_sign(&expression)).next() {
            Some(sign) => Err(self.loose(&self.span(short_move), &sign, sign.text())),
            None => Ok(()),
        }
    }

    /// The first sign outside brackets that has a space on its left only.
    pub(super) fn loose_sign(&self, pair: &Pair) -> Option<Span> {
        use Rule::*;
        let parts = pair.clone().into_inner();
        let signs = parts.filter(|part| matches!(part.as_rule(), plus | minus | times | divide | floor));
        signs
            .map(|found| self.span(&found))
            .find(|found| self.space_before(found) && !self.space_after(found))
    }

    fn space_before(&self, span: &Span) -> bool {
        let tokens = self.passage.tokens;
        let before = tokens[..tokens.partition_point(|token| token.start < span.bytes().start)].last();
        before.is_some_and(|token| token.end() < span.bytes().start)
    }

    fn space_after(&self, span: &Span) -> bool {
        let tokens = self.passage.tokens;
        let after = tokens.get(tokens.partition_point(|token| token.end() <= span.bytes().end));
        after.is_some_and(|token| token.start > span.bytes().end)
    }

    /// Checks two moves that have no comma or slash between them.
    fn check_gap(&self, first: &Pair, second: &Pair) -> Read<()> {
        let step = self.step_of(second)?;
        let signed = !matches!(step.as_rule(), Rule::move_to | Rule::kw_pass);
        if signed && (is_worded(&step) || is_worded(&self.step_of(first)?)) {
            return Err(Mistake::MovesWithoutComma.at(&self.span(first).to(&self.span(second))));
        }
        let last_part = first.clone().into_inner().next_back().map(|part| part.as_rule());
        let Some(sign) =
            step.clone().into_inner().next().filter(|_| signed && !has(second, Rule::open_round))
        else {
            return Ok(());
        };
        let (sign, proper) = (self.span(&sign), proper_sign(&step));
        match last_part {
            // No arithmetic can go on after these.
            Some(Rule::close_round | Rule::uses | Rule::kw_pass) => Ok(()),
            Some(Rule::guard | Rule::move_to) => {
                Err(self.loose(&self.span(first).to(&self.span(second)), &sign, proper))
            }
            _ if self.space_before(&sign) && !self.space_after(&sign) => Ok(()),
            _ => Err(self.two_readings(first, second)?),
        }
    }

    fn loose(&self, moves: &Span, sign: &Span, proper: &str) -> Diagnostic {
        let text = &self.passage.source.text;
        let before = text[moves.bytes().start..sign.bytes().start].trim_end();
        let after = text[sign.bytes().end..moves.bytes().end].trim_start();
        let (two, one) = (format!("{before}, {}{after}", sign.text()), format!("{before} {proper} {after}"));
        Mistake::LooseSign { sign: sign.text(), two: &two, one: &one }.at(sign)
    }

    fn two_readings(&self, first: &Pair, second: &Pair) -> Read<Diagnostic> {
        let (first, second) = (self.step_of(first)?, self.step_of(second)?);
        let span = self.span(&first).to(&self.span(&second));
        let two = format!("{}, {}", self.compact(&first), self.compact(&second));
        let (sign, next_sign) = (proper_sign(&first), proper_sign(&second));
        let amount =
            |step| child(step, Rule::amounts).map_or("any".to_owned(), |a| self.span(&a).text().into());
        let (own, next) = (amount(&first), amount(&second));
        let pile = self.pile_word();
        let kind = match self.step(&first)? {
            Step::Add(amount) | Step::Take(amount) | Step::Multiply(amount) | Step::Divide(amount, _) => {
                Some(amount.kind)
            }
            _ => None,
        };
        let one = match kind {
            Some(ExprKind::Range(from, to)) => {
                let text = &self.passage.source.text;
                let lead = &text[span.bytes().start..from.span.bytes().end];
                let bracketed = format!("{lead}..({})", &text[to.span.bytes().start..span.bytes().end]);
                return Ok(Mistake::SumAsRangeEnd { bracketed: &bracketed, two: &two }.at(&span));
            }
            Some(ExprKind::Number(low))
                if next_sign == "-"
                    && sign != "×"
                    && next.parse().is_ok_and(|high: i64| low < high)
                    && first.as_rule() != Rule::share =>
            {
                return Ok(Mistake::DashInMoves {
                    typed: span.text(),
                    range: &format!("{sign}{own}..{next}"),
                    two: &two,
                }
                .at(&span));
            }
            _ if sign == "×" => format!("to {own}×{pile} {next_sign} {next}"),
            _ if first.as_rule() == Rule::share => format!("to {pile} {sign} {own} {next_sign} {next}"),
            Some(ExprKind::Number(_)) if !matches!(next_sign, "+" | "-") && next.parse::<i64>().is_ok() => {
                format!("to ({pile} {sign} {own}) {next_sign} {next}")
            }
            _ => format!("{sign}({own} {next_sign} {next})"),
        };
        Ok(Mistake::TwoReadings { typed: span.text(), two: &two, one: &self.passage.spell(&one) }.at(&span))
    }

    /// A step with no space after its sign.
    fn compact(&self, step: &Pair) -> String {
        let span = self.span(step);
        let sign = step.clone().into_inner().next().map_or(0, |sign| self.span(&sign).text().len());
        format!("{}{}", &span.text()[..sign], span.text()[sign..].trim_start())
    }
}

/// A step's sign as an expression would have it.
fn proper_sign(step: &Pair) -> &'static str {
    match step.as_rule() {
        Rule::add => "+",
        Rule::multiply => "×",
        Rule::share if has(step, Rule::floor) || has(step, Rule::kw_down) => "div",
        Rule::share => "/",
        _ => "-",
    }
}
