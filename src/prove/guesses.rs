//! Sets that may be the losing positions, and are quicker to try than to learn one.

use super::Provable;
use super::arena::{Arena, Steps};
use super::automaton::Automaton;
use super::formula::{Derived, Formula, Number};
use super::lower::MemberSpace;
use super::projection::Projection;
use crate::budget::Budget;

/// If these members start in losing positions, so may all positions that look like theirs.
pub fn like_starts(
    arena: &Arena,
    members: &MemberSpace,
    lost: &Automaton,
    budget: &Budget,
) -> Provable<Vec<Formula>> {
    let mut starts = lost.clone();
    let mut unplaced = members.start_by_track(arena);
    while let Some((track, number)) = unplaced.pop() {
        // Dropping each name as soon as it has served keeps the alphabet small.
        let reads = |number: &Number, name| {
            number.as_linear().is_none_or(|parts| parts.iter().any(|part| part.0 == name))
        };
        let is_spent = |&name: &usize| {
            !arena.parameters.contains(&name) && !unplaced.iter().any(|(_, later)| reads(later, name))
        };
        let spent: Vec<usize> = members.tracks().into_iter().filter(is_spent).collect();
        starts = starts.such_that(&Number::on(track).equals(&number), budget)?.for_some(spent, budget)?;
    }
    Projection::all(arena).iter().map(|projection| Ok(projection.widened(&starts, budget)?.into())).collect()
}

/// For a range of steps, the usual rules: the remainder is in a short run, or the remainders balance as in Nim.
pub fn by_remainders(arena: &Arena) -> Provable<Vec<Formula>> {
    let Some(Steps { shortest, modulus }) = &arena.steps else { return Ok(Vec::new()) };
    let remainders: Vec<Number> = arena.remainders().map(Number::on).collect();
    let one = Number::from(1);
    if let [remainder] = &remainders[..] {
        let shifts = [
            0.into(),
            one.negated(),
            one.clone(),
            shortest.negated(),
            shortest.minus(&one),
            shortest.clone(),
        ];
        let in_run = |shifted: Number| {
            let turns = [modulus.negated(), 0.into(), modulus.clone(), modulus.plus(modulus)]
                .map(|turn| shifted.plus(&turn));
            Formula::any(turns.map(|number| number.is_negative().or(number.at_least(shortest)).not()))
        };
        let mut guesses: Vec<Formula> = Vec::new();
        for guess in
            shifts.iter().flat_map(|shift| [shift.minus(remainder), shift.plus(remainder)]).map(in_run)
        {
            guesses.extend(Some(guess).filter(|guess| !guesses.contains(guess)));
        }
        return Ok(guesses);
    }
    let are_small = Formula::all(remainders.iter().map(|remainder| one.at_least(remainder)));
    let mut all = remainders.into_iter();
    let first = all.next().unwrap_or_default();
    let xor = all.try_fold(first, |xor, remainder| Number::derived(Derived::Xor(xor, remainder)))?;
    let wanted = if arena.stuck_loses { 0.into() } else { Number::of_truth(are_small)? };
    Ok(vec![xor.equals(&wanted)])
}
