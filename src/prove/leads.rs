//! One pile's lead over another, where no move shortens it. A rule that is false elsewhere may hold wherever it is kept.

use num_integer::Integer;

use super::arena::Arena;
use super::ending::Quantity;
use super::game::NARROWEST;
use super::prover::{LosingSet, Prover};
use super::region::{Restriction, changes, stride, weights};
use super::{Provable, within};
use crate::budget::Budget;
use crate::rules::Term;

/// Leads are sought among so many piles, each counted at most so many times.
const MOST_PILES: usize = 4;
const MOST_TIMES: i128 = 8;
/// The steps spent on doing without one restriction.
const LOOSENING: u64 = 3_000_000;

/// The plain differences, and those that some move leaves as they are by taking from both piles.
fn leads(arena: &Arena) -> Vec<Quantity> {
    let (piles, mut leads) = (0..arena.piles, Vec::new());
    for (ahead, behind) in piles.clone().flat_map(|one| piles.clone().map(move |other| (one, other))) {
        let steps = changes(arena, Quantity::Pile(ahead)).zip(changes(arena, Quantity::Pile(behind)));
        let ratios = steps
            .map(|(own, other)| (other.constant, own.constant))
            .filter(|(a, b)| a.signum() * b.signum() > 0);
        for (a, b) in [(1, 1)].into_iter().chain(ratios) {
            let [a, b] = [a, b].map(|times| times.abs() / a.gcd(&b));
            let lead = Quantity::Lead { ahead: (ahead, a as i64), behind: (behind, b as i64) };
            if ahead != behind && a.max(b) <= MOST_TIMES && !leads.contains(&lead) {
                leads.push(lead);
            }
        }
    }
    leads
}

impl Prover {
    /// One for the positions that keep the starts' leads and remainders. `None` if play keeps none.
    pub fn keeping_leads(&self, budget: &Budget) -> Provable<Option<Prover>> {
        let (arena, mut candidates) = (&self.arena, NARROWEST.candidates(&self.arena, &self.starts));
        for lead in leads(arena).into_iter().filter(|_| arena.piles <= MOST_PILES) {
            let Some((least, most)) = self.starts.sampled(arena, lead) else { continue };
            if weights(arena, lead).all(|weight| weight >= 0) {
                candidates.push(Restriction::AtLeast(lead, least));
            } else if least >= 0 && matches!(lead, Quantity::Lead { ahead: (_, 1), behind: (_, 1) }) {
                // A guard such as `a > b` may keep it.
                candidates.push(Restriction::AtLeast(lead, 0));
            }
            let modulus = stride(arena, lead);
            if modulus > 1 && most >= 0 {
                candidates.push(Restriction::Leaves {
                    quantity: lead,
                    modulus,
                    remainder: least.rem_euclid(modulus),
                });
            }
        }
        if candidates.is_empty() {
            return Ok(None);
        }
        let kept = self.keeping(candidates).region(NARROWEST, budget)?.restrictions.clone();
        let says_more = kept.iter().any(|kept| !matches!(kept, Restriction::AtLeast(Quantity::Pile(_), _)));
        Ok(says_more.then(|| self.keeping(kept)))
    }

    /// Proves the rule again with as few restrictions as it can.
    pub(super) fn loosened(
        &self,
        rule: &Term,
        mut proved: LosingSet,
        budget: &Budget,
    ) -> Provable<LosingSet> {
        for restriction in self.kept().iter().rev() {
            let at_zero = match *restriction {
                Restriction::AtLeast(quantity @ Quantity::Lead { .. }, 1..) => {
                    Some(Restriction::AtLeast(quantity, 0))
                }
                _ => None,
            };
            let others = Vec::from_iter(
                proved.region.restrictions.iter().copied().filter(|other| other != restriction),
            );
            for instead in [None].into_iter().chain(at_zero.map(Some)) {
                let looser = self.keeping(others.iter().copied().chain(instead).collect());
                if let Ok(found) = within(budget, LOOSENING, |trial| looser.only_rule(rule, trial))? {
                    proved = found;
                    break;
                }
            }
        }
        Ok(proved)
    }
}
