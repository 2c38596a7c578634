//! The numbers that a rule about a game may speak of.

use crate::explain::formula::{Aggregate, Condition, Measure, NimSum, PileValue, PileValues, Surd};

use crate::game::{Game, Periodicity};
use crate::rules::Type;
use crate::syntax::tree::{Arithmetic, Comparison};

/// Only so many piles, and so many `var`s, are spoken of one by one.
const MOST_NAMES: usize = 4;

#[derive(Clone, Default)]
pub struct Vocabulary {
    /// The parts of a position, which are also combined in pairs.
    pub parts: Vec<Measure>,
    /// Other numbers, which stand alone.
    pub others: Vec<Measure>,
    /// Whole conditions that are worth a try.
    pub proposals: Vec<Condition>,
    /// Whether the piles are the whole position, so that they can name an exception, and if so whether in order.
    pub exceptions: Option<bool>,
}

/// `a`, or `piles[2]`.
pub fn pile_name(game: &Game, index: usize) -> String {
    game.names().piles.get(index).cloned().flatten().unwrap_or_else(|| format!("piles[{}]", index + 1))
}

impl Vocabulary {
    /// It tells apart no positions that a survey has taken for one.
    pub fn of_game(game: &Game, piles: usize, knows_turn: bool) -> Vocabulary {
        let (mut parts, mut others) = (Vec::new(), Vec::new());
        let fixed = game.rules.keeps_pile_count();
        if fixed && piles == 1 {
            parts.push(Measure::Total);
        } else if piles > 0 {
            let summaries = [Aggregate::Min, Aggregate::Max].map(Measure::OfPiles);
            let is_named = fixed && game.names().piles.len() == piles;
            if fixed && game.layout.ordered && piles <= MOST_NAMES {
                parts.extend((0..piles).map(|index| Measure::Pile(index, pile_name(game, index))));
                others.extend(summaries.clone());
            } else {
                parts.extend(summaries.clone());
            }
            let [least, most] = summaries;
            let spread = match is_named && piles == 2 {
                true => Measure::Gap([0, 1].map(|index| Measure::Pile(index, pile_name(game, index))).into()),
                false => most.apply(Arithmetic::Subtract, least),
            };
            others.extend([Measure::Total, spread]);
            others.extend([Aggregate::Gcd, Aggregate::Product, Aggregate::Odd].map(Measure::OfPiles));
            others.extend((!fixed).then_some(Measure::OfPiles(Aggregate::Size)));
        }
        for (index, (name, kind)) in game.names().vars.iter().enumerate().take(MOST_NAMES) {
            let summaries = [Aggregate::Size, Aggregate::Sum, Aggregate::Min, Aggregate::Max];
            match kind {
                Type::Number => parts.push(Measure::Var(index, name.clone())),
                Type::List | Type::Set => {
                    others.extend(summaries.map(|summary| Measure::OfVar(summary, index, name.clone())))
                }
                Type::Truth => {}
            }
        }
        parts.extend((game.layout.clock == Periodicity::EXACT).then_some(Measure::Played));
        others.extend(knows_turn.then_some(Measure::Player));
        let exceptions = (game.is_only_piles() && piles > 1).then_some(game.layout.ordered);
        Vocabulary { parts, others, proposals: Vec::new(), exceptions }
    }

    /// For the members of a family, whose values stand as the piles.
    pub fn of_names(names: &[String]) -> Vocabulary {
        let parts =
            names.iter().cloned().enumerate().map(|(place, name)| Measure::Pile(place, name)).collect();
        let [min, max, gcd] = [Aggregate::Min, Aggregate::Max, Aggregate::Gcd]
            .map(|summary| Measure::OfNames(summary, names.join(", ")));
        let steps = max.clone().apply(Arithmetic::Div, gcd.clone());
        let spread = max.clone().apply(Arithmetic::Subtract, min.clone());
        let others = if names.len() > 1 { vec![min, max, gcd, steps, spread] } else { Vec::new() };
        let each = |value| {
            PileValues::Each(names.iter().map(|name| (name.clone(), PileValue::clone(&value))).collect())
        };
        let proposals =
            if names.len() > 1 { NimSum::usual(each).map(Condition::NimSum).collect() } else { Vec::new() };
        Vocabulary { parts, others, proposals, exceptions: None }
    }

    /// Also that a part is a power of 2, or just below one. It is harder to read than a list, but has no end.
    pub fn with_powers(mut self) -> Vocabulary {
        let powers =
            self.parts.iter().flat_map(|part| (0..=2).map(|plus| Condition::PowerOfTwo(part.clone(), plus)));
        self.proposals.extend(powers);
        self
    }

    fn pairs(&self) -> impl Iterator<Item = (&Measure, &Measure)> {
        let parts = &self.parts[..self.parts.len().min(MOST_NAMES)];
        parts.iter().flat_map(move |a| parts.iter().filter(move |&b| a != b).map(move |b| (a, b)))
    }

    /// Every number worth looking at, the simplest first.
    pub fn measures(&self) -> Vec<Measure> {
        let mut measures: Vec<Measure> = self.parts.iter().chain(&self.others).cloned().collect();
        measures.extend(self.parts.iter().map(|part| Measure::DigitSum(Box::new(part.clone()))));
        for (a, b) in self.pairs() {
            let times = |factor| Measure::Number(factor).apply(Arithmetic::Multiply, b.clone());
            let next = b.clone().apply(Arithmetic::Add, Measure::Number(1));
            let others = [
                (Arithmetic::Subtract, b.clone()),
                (Arithmetic::Add, b.clone()),
                (Arithmetic::Add, times(2)),
                (Arithmetic::Subtract, times(2)),
                (Arithmetic::Subtract, times(3)),
                (Arithmetic::Mod, b.clone()),
                (Arithmetic::Mod, next),
                (Arithmetic::Div, b.clone()),
            ];
            measures.extend(others.map(|(sign, other)| a.clone().apply(sign, other)));
        }
        measures.sort_by_key(Measure::weight);
        measures
    }

    /// One part against another.
    pub fn comparisons(&self) -> impl Iterator<Item = Condition> {
        let signs = [Comparison::Equal, Comparison::Unequal, Comparison::Less, Comparison::AtMost];
        self.pairs().flat_map(move |(a, b)| signs.map(|sign| Condition::Compare(a.clone(), sign, b.clone())))
    }

    /// One number against an irrational multiple of another, as where the losing positions lie along a line.
    pub fn ratios(&self) -> impl Iterator<Item = Condition> {
        let is_spread = |measure: &&Measure| {
            matches!(
                measure,
                Measure::Gap(_)
                    | Measure::Apply(Arithmetic::Subtract, _)
                    | Measure::OfPiles(Aggregate::Min | Aggregate::Max)
                    | Measure::OfNames(Aggregate::Min | Aggregate::Max, _)
            )
        };
        let sides: Vec<&Measure> =
            self.parts.iter().take(2).chain(self.others.iter().filter(is_spread)).collect();
        let pairs: Vec<_> = sides.iter().flat_map(|&a| sides.iter().map(move |&b| (a, b))).collect();
        pairs.into_iter().filter(|(a, b)| a != b).flat_map(|(a, b)| {
            surds().flat_map(move |surd| {
                [Comparison::Equal, Comparison::AtMost, Comparison::Greater].map(|sign| {
                    Condition::Compare(a.clone(), sign, Measure::Scaled(surd, Box::new(b.clone())))
                })
            })
        })
    }
}

/// Factors above 1, the simplest first.
fn surds() -> impl Iterator<Item = Surd> {
    let all = [2, 3, 5, 13].into_iter().flat_map(|root| {
        (1..=2).flat_map(move |divisor| [0, 1, -1, 2, 3].map(|whole| Surd { whole, root, divisor }))
    });
    all.filter(|surd| surd.whole + surd.root.isqrt() >= surd.divisor)
}
