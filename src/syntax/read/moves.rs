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
            Rule::add => Step::Add(self.value(pair)?),
            Rule::take => Step::Take(self.value(pair)?),
            Rule::multiply => Step::Multiply(self.value(pair)?),
            Rule::share => Step::Divide(self.value(pair)?, rounding(pair)),
            Rule::move_to => Step::To(self.value(pair)?),
            _ => Step::Pass,
        })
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

fn rounding(division: &Pair) -> Option<Rounding> {
    division.clone().into_inner().find_map(|part| match part.as_rule() {
        Rule::floor | Rule::kw_down => Some(Rounding::Down),
        Rule::kw_up => Some(Rounding::Up),
        Rule::kw_exactly => Some(Rounding::Exactly),
        _ => None,
    })
}
