//! Short and long moves.

use super::{Read, Reader, child, children, has, quoted};
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::tree::*;

impl Reader<'_> {
    /// The short moves of a `moves` or `steps` line.
    pub(super) fn short_moves(&self, line: &Pair) -> Read<Vec<ShortMove>> {
        let moves = children(line, Rule::short_move).map(|one| self.short_move(&one)).collect::<Read<_>>()?;
        self.check_partings(line)?;
        Ok(moves)
    }

    pub(super) fn short_move(&self, pair: &Pair) -> Read<ShortMove> {
        Ok(ShortMove {
            step: self.step(&self.step_of(pair)?)?,
            uses: self.uses(pair)?,
            guard: self.clause(pair, Rule::guard)?,
            bracketed: has(pair, Rule::open_round),
            worded: is_worded(&self.step_of(pair)?),
            span: self.span(pair),
        })
    }

    pub(super) fn step_of<'p>(&self, short_move: &Pair<'p>) -> Read<Pair<'p>> {
        let step = short_move.clone().into_inner().find(|part| part.as_rule() != Rule::open_round);
        step.ok_or_else(|| self.unreadable(short_move))
    }

    pub fn step(&self, pair: &Pair) -> Read<Step> {
        Ok(match pair.as_rule() {
            Rule::take_any => Step::TakeAny,
            Rule::add => Step::Add(self.amounts(pair)?),
            Rule::take => Step::Take(self.amounts(pair)?),
            Rule::multiply => Step::Multiply(self.amounts(pair)?),
            Rule::kw_double => Step::Multiply(Expr { kind: ExprKind::Number(2), span: self.span(pair) }),
            Rule::kw_triple => Step::Multiply(Expr { kind: ExprKind::Number(3), span: self.span(pair) }),
            Rule::share => Step::Divide(self.amounts(pair)?, rounding(pair)),
            Rule::move_to => Step::To(self.value(pair)?),
            _ => Step::Pass,
        })
    }

    /// `take 1, 2 or 3` is `-[1, 2, 3]`.
    fn amounts(&self, step: &Pair) -> Read<Expr> {
        let mut amounts = self.values(step)?;
        let last = amounts.pop().ok_or_else(|| self.unreadable(step))?;
        let Some(span) = amounts.first().map(|first| first.span.to(&last.span)) else { return Ok(last) };
        amounts.push(last);
        Ok(Expr { kind: ExprKind::List(amounts), span })
    }

    fn uses(&self, a_move: &Pair) -> Read<Option<Uses>> {
        let Some(uses) = child(a_move, Rule::uses) else { return Ok(None) };
        let times = self.optional_value(&uses)?;
        Ok(Some(Uses { times, each: has(&uses, Rule::kw_each), span: self.span(&uses) }))
    }

    pub(super) fn long_move(&self, pair: &Pair) -> Read<LongMove> {
        let is_effect = |part: &Pair| matches!(part.as_rule(), Rule::assignment | Rule::scoring);
        let effects = pair.clone().into_inner().filter(is_effect).map(|effect| self.effect(&effect));
        Ok(LongMove {
            name: quoted(pair),
            uses: self.uses(pair)?,
            bindings: self.bindings(pair)?,
            guard: self.clause(pair, Rule::filter)?,
            effects: effects.collect::<Read<_>>()?,
        })
    }

    fn effect(&self, pair: &Pair) -> Read<Effect> {
        let value = self.value(pair)?;
        let sign = pair.clone().into_inner().find_map(|part| match part.as_rule() {
            Rule::becomes => Some(Assignment::Set),
            Rule::add_to => Some(Assignment::Add),
            Rule::take_from => Some(Assignment::Subtract),
            Rule::multiply_by => Some(Assignment::Multiply),
            _ => None,
        });
        let kind = match sign {
            Some(sign) => EffectKind::Assign {
                name: self.name(pair)?,
                index: self.clause(pair, Rule::place)?,
                sign,
                value,
            },
            None => EffectKind::Score(value),
        };
        Ok(Effect { kind, span: self.span(pair) })
    }
}

pub(super) fn is_worded(written: &Pair) -> bool {
    use Rule::*;
    let opener = written.clone().into_inner().next().map_or(written.as_rule(), |first| first.as_rule());
    matches!(opener, kw_add | kw_take | kw_multiply | kw_divide | kw_double | kw_triple)
}

fn rounding(division: &Pair) -> Option<Rounding> {
    division.clone().into_inner().find_map(|part| match part.as_rule() {
        Rule::floor | Rule::kw_down => Some(Rounding::Down),
        Rule::kw_up => Some(Rounding::Up),
        Rule::kw_exactly => Some(Rounding::Exactly),
        _ => None,
    })
}
