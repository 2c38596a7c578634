//! Where the bands of a game with multiplication begin and end: at a half of the target, a quarter, a sixth…

use std::collections::BTreeSet;

use super::formula::{Band, Condition, Measure};
use crate::game::Game;
use crate::rules::{Action, Change};

#[derive(Clone, Debug)]
pub struct Cuts {
    pub target: i64,
    /// For each band, what the target is divided by to give its lower end and its upper end.
    pub divisors: Vec<[Option<i64>; 2]>,
}

impl Cuts {
    pub fn of(rule: &Condition, game: &Game) -> Option<Cuts> {
        let Condition::Along(Measure::Total, pattern) = rule else { return None };
        let target = game.target().filter(|&target| target > 0)?;
        let divisors = products(game, target);
        // The landmark nearest to a cut is within a period of it.
        let cut = |band: &Band, from: Option<i64>| {
            let within = from?..=from?.saturating_add(band.modulus);
            divisors.iter().copied().find(|divisor| within.contains(&((target - 1) / divisor + 1)))
        };
        let ends = |band: &Band| [cut(band, band.low.map(|low| low - band.modulus)), cut(band, band.high)];
        let divisors: Vec<_> = pattern.bands.iter().map(ends).collect();
        divisors.iter().flatten().any(Option::is_some).then_some(Cuts { target, divisors })
    }
}

/// What a few multiplications in a row can multiply by, while that leaves a sizeable part of the target.
fn products(game: &Game, target: i64) -> BTreeSet<i64> {
    let factors = game.rules.moves.iter().filter_map(|rule| match &rule.action {
        Action::Short(Change::Multiply, amount) => amount.as_number().filter(|&factor| factor > 1),
        _ => None,
    });
    let factors: Vec<i64> = factors.take(4).collect();
    let mut products = BTreeSet::from([1i64]);
    for _ in 0..6 {
        let longer =
            products.iter().flat_map(|product| factors.iter().map(|factor| product.saturating_mul(*factor)));
        products.extend(longer.filter(|&product| product <= target / 3).collect::<Vec<_>>());
    }
    products.split_off(&2)
}
