//! Tests each step of Bouton's argument against the game's own moves, before it is printed.
//!
//! The solver has proved that the worths go on as they begin, so the piles up to two rounds of their pattern stand for
//! all. A longer pattern is a formula, which is tested on its first piles.

use std::collections::BTreeSet;

use super::formula::{NimSum, PileValues};
use crate::budget::Budget;
use crate::game::{Game, Mover};
use crate::rules::{Fault, Position};

/// No rule has room for a table of half so many worths.
const TESTED_PILES: i64 = 160;

/// The game starts with so many piles.
pub fn argument_holds(sum: &NimSum, game: &Game, piles: usize, budget: &Budget) -> Result<bool, Fault> {
    let (count, places) = match (&sum.worths, game.layout.ordered) {
        (PileValues::Alike(_), false) => (1, 0..1),
        _ => (piles, 0..piles),
    };
    let worth = |piles: &[i64]| Some(sum.worths_of(piles)?.into_iter().fold(0, |xor, worth| xor ^ worth));
    let mut mover = Mover::new(game, budget);
    for (place, size) in places.flat_map(|place| (0..=TESTED_PILES).map(move |size| (place, size))) {
        let mut position = Position::of_piles(vec![0; count]);
        position.piles[place] = size;
        let Some(own) = worth(&position.piles) else { return Ok(false) };
        let mut reached = BTreeSet::new();
        let shrinks = mover.verdict(&position)?.is_some()
            || mover.each(&position, |arrival| {
                reached.insert(worth(&arrival.after.piles));
                Ok(arrival.after.piles.iter().all(|&part| part < size))
            })?;
        let reaches = |worth: i64| reached.contains(&Some(worth));
        let is_tame = !sum.misere || own > 0 || reached.is_empty() || reaches(1);
        if !(shrinks && is_tame && !reaches(own) && (0..own).all(reaches)) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::formula::PileValue;
    use crate::solve::{Approach, tests::load};

    #[test]
    fn the_argument_holds_only_of_the_right_worths() {
        let holds = |moves: &str, worth: PileValue, misere: bool| {
            let (solver, _) = load(&format!("start 5, 6\n{moves}"), Approach::Best);
            let sum = NimSum { worths: PileValues::Alike(worth), misere };
            argument_holds(&sum, &solver.game, 2, &Budget::default()).unwrap()
        };
        assert!(holds("moves -any", PileValue::Size, true));
        assert!(holds("moves -1..3", PileValue::Remainder(4), false));
        // A move keeps the worth; a smaller worth is out of reach; a pile grows.
        assert!(!holds("moves -1..4", PileValue::Remainder(4), false));
        assert!(!holds("moves -1..3", PileValue::Size, false));
        assert!(!holds("moves -1..3, +1", PileValue::Remainder(4), false));
    }
}
