//! The statements of a trick.

use super::{Read, Reader, has, quoted};
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::tree::{Patter, Pick, StatementKind, TrickStep};

impl Reader<'_> {
    pub(super) fn pick(&self, pair: &Pair) -> Read<Pick> {
        Ok(Pick {
            words: quoted(pair),
            names: self.names(pair),
            values: has(pair, Rule::range_or_value).then(|| self.one_domain(pair, "pick")).transpose()?,
            filter: self.clause(pair, Rule::where_clause)?,
        })
    }

    pub(super) fn trick_steps(&self, line: &Pair) -> Read<Vec<TrickStep>> {
        let mut steps: Vec<TrickStep> = Vec::new();
        for part in line.clone().into_inner() {
            match (part.as_rule(), steps.last_mut()) {
                (Rule::short_move, _) => {
                    steps.push(TrickStep { short: self.short_move(&part)?, until: None })
                }
                (Rule::until, Some(step)) => step.until = Some(self.value(&part)?),
                _ => {}
            }
        }
        self.check_partings(line)?;
        Ok(steps)
    }

    pub(super) fn patter(&self, pair: &Pair) -> StatementKind {
        let kind = match pair {
            _ if has(pair, Rule::kw_ask) => Patter::Ask,
            _ if has(pair, Rule::kw_secret) => Patter::Secret,
            _ => Patter::Say,
        };
        StatementKind::Patter(kind, quoted(pair).unwrap_or_default())
    }
}
