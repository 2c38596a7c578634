//! Short moves, such as `+1..3` or `×2`: one pile changes by an amount.

use std::convert::identity;
use std::ops::Range;

use super::{Arrival, Attempt, GoesOn, Mover, with_use};
use crate::rules::{Change, Position, Term};

/// How many steps are paid for, and looked up in the ledger, at once.
pub const BATCH: usize = 32;

impl Mover<'_> {
    #[inline]
    pub(super) fn short(
        &mut self,
        attempt: &Attempt,
        change: Change,
        amounts: &Term,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        let index = attempt.scene.pile;
        let pile = attempt.scene.position.piles[index];
        // A pile that becomes one given value has no amount to tell one such move from another.
        let nameless = change == Change::Become && !amounts.has_items();
        let mut cursor = self.evaluator.open(amounts, &attempt.scene)?;
        if matches!(change, Change::Add | Change::Take) && self.game.rules.has_plain_piles() {
            let (here, rises) = (attempt.scene.position, change == Change::Add);
            let most = if rises { i64::MAX } else { pile };
            cursor.stop_at(self.referee.room_to_move(here, rises).min(most));
            if amounts.has_items() && !self.game.layout.recent {
                let quiet = cursor.take_positive(self.referee.quiet_room(here, rises));
                if !self.quiet_steps(attempt, if rises { 1 } else { -1 }, quiet, visit)? {
                    return Ok(false);
                }
            }
        }
        while let Some(amount) = self.evaluator.next(&mut cursor)? {
            let changed = change.of(pile, amount).map_err(|problem| problem.at(&attempt.rule.span))?;
            if let Some(changed) =
                changed.filter(|&changed| changed >= self.game.rules.floor() && changed != pile)
            {
                self.next.piles[index] = changed;
                if !self.arrive(attempt, (!nameless).then_some(amount), 0, 0, visit)? {
                    return Ok(false);
                }
            }
        }
        self.evaluator.close(cursor);
        self.next.piles[index] = pile;
        Ok(true)
    }

    /// The commonest short moves, made quickly: steps up or down that the referee need not see.
    #[inline(never)]
    fn quiet_steps(
        &mut self,
        attempt: &Attempt,
        direction: i64,
        amounts: Range<i64>,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        let (rule, here, pile) = (attempt.index, attempt.scene.position, attempt.scene.pile);
        let before = here.piles[pile];
        let mut step = identity(
            #[inline(always)]
            |next: &mut Position, amount: i64| {
                next.piles[pile] = before + direction * amount;
                visit(Arrival {
                    rule,
                    pile,
                    values: &[amount],
                    after: next,
                    landed: &next.piles,
                    score: 0,
                    end: None,
                })
            },
        );
        for first in amounts.clone().step_by(BATCH) {
            let batch = first..amounts.end.min(first.saturating_add(BATCH as i64));
            self.evaluator.meter.tick((batch.end - first) as u64 * (1 + self.weight))?;
            if attempt.rule.uses.is_none() {
                for amount in batch {
                    if !step(&mut self.next, amount)? {
                        return Ok(false);
                    }
                }
                continue;
            }
            let found = self.game.ledger.borrow_mut().usable(rule, batch, here, &mut self.usable)?;
            for &(amount, tally) in &self.usable[..found] {
                if !with_use(
                    &mut self.next,
                    Some(tally),
                    #[inline(always)]
                    |next| step(next, amount),
                )? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
