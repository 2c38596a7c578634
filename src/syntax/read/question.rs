//! Questions, claims and strategies.

use super::{Read, Reader, child, children, has, quoted, unquoted};
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::mistake::Mistake;
use crate::syntax::tree::*;

impl Reader<'_> {
    pub(super) fn ask(&self, pair: &Pair) -> Read<Ask> {
        let question = self.need(pair, Rule::question)?;
        let what = match child(&question, Rule::summary) {
            Some(summary) => self.summary(&summary)?,
            None => What::Each(self.value(&self.need(&question, Rule::each)?)?),
        };
        Ok(Ask {
            label: quoted(pair),
            what,
            members: self.members(&question)?,
            expected: child(pair, Rule::expected).map(|expected| self.values(&expected)).transpose()?,
            question: self.span(&question),
        })
    }

    fn summary(&self, pair: &Pair) -> Read<What> {
        Ok(match pair.clone().into_inner().next().map(|word| word.as_rule()) {
            Some(Rule::kw_all) => What::All(self.value(pair)?),
            Some(Rule::kw_min) if has(pair, Rule::kw_max) => What::MinAndMax(self.value(pair)?),
            Some(Rule::kw_min) => What::Min(self.how_many(pair)?, self.value(pair)?),
            Some(Rule::kw_max) => What::Max(self.how_many(pair)?, self.value(pair)?),
            Some(Rule::kw_sum) => What::Sum(self.value(pair)?),
            Some(Rule::kw_product) => What::Product(self.value(pair)?),
            _ => What::Count(self.optional_value(pair)?),
        })
    }

    fn how_many(&self, summary: &Pair) -> Read<usize> {
        let Some(count) = child(summary, Rule::how_many) else { return Ok(1) };
        let span = self.span(&count);
        match self.number(&span)? {
            0 => Err(Mistake::NoneWanted.at(&span)),
            count => Ok(count.try_into().unwrap_or(usize::MAX)),
        }
    }

    fn members(&self, pair: &Pair) -> Read<Members> {
        let from = match child(pair, Rule::from_piles) {
            Some(from) => Some(FromPiles { piles: self.piles(&from)?, span: self.span(&from) }),
            None => None,
        };
        Ok(Members { from, filter: self.clause(pair, Rule::where_clause)? })
    }

    pub(super) fn claim(&self, pair: &Pair) -> Read<Claim> {
        Ok(if has(pair, Rule::quoted) {
            Claim::WinningLabels(
                children(pair, Rule::quoted).map(|label| unquoted(&label)).collect(),
                self.members(pair)?,
            )
        } else if has(pair, Rule::winning_moves) {
            // `+K +1` must not pass for one move.
            if let Some(sign) = children(pair, Rule::value).find_map(|value| self.loose_sign(&value)) {
                return Err(Mistake::ValuesWithoutComma.at(&sign));
            }
            Claim::WinningMoves(self.values(pair)?, self.members(pair)?)
        } else if has(pair, Rule::kw_landmarks) {
            Claim::Landmarks(self.values(pair)?, self.members(pair)?)
        } else if has(pair, Rule::kw_possible) {
            Claim::Possible(self.values(pair)?)
        } else if has(pair, Rule::kw_impossible) {
            Claim::Impossible(self.values(pair)?)
        } else if has(pair, Rule::kw_reveals) {
            Claim::Reveals(self.values(pair)?, self.members(pair)?)
        } else {
            let condition = self.value(pair)?;
            if let ExprKind::Arithmetic(Arithmetic::Multiply | Arithmetic::Divide, left, _) = &condition.kind
                && matches!(left.kind, ExprKind::WinningMoves)
            {
                return Err(Mistake::WinningMoveAsStep.at(&condition.span));
            }
            Claim::Condition(condition, self.members(pair)?)
        })
    }

    pub(super) fn strategy(&self, pair: &Pair) -> Read<Strategy> {
        let choices = pair.clone().into_inner().filter_map(|part| match part.as_rule() {
            Rule::short_move => Some(self.short_move(&part).map(Choice::Move)),
            Rule::reach => Some(self.value(&part).map(Choice::Reach)),
            _ => None,
        });
        let choices = choices.collect::<Read<_>>()?;
        self.check_partings(pair)?;
        Ok(Strategy { name: quoted(pair), player: self.name(pair)?, choices })
    }
}
