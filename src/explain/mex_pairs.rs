//! Losing pairs whose differences grow evenly, each built on the smallest number that no earlier pair has used.

use std::collections::BTreeSet;

use super::survey::Survey;
use crate::solve::Outcome;

/// Fewer pairs than this follow the pattern by luck.
const FEWEST_PAIRS: usize = 5;

#[derive(Clone, Debug)]
pub struct MexPairs {
    /// The smaller pile first.
    pub pairs: Vec<[i64; 2]>,
    /// By how much the difference grows.
    pub growth: i64,
}

impl MexPairs {
    pub fn of(survey: &Survey) -> Option<MexPairs> {
        let lost = survey.nodes.iter().filter(|node| node.value.outcome == Outcome::Loss);
        let pairs = lost.map(|node| match *survey.view(node).piles {
            [a, b] => Some([a.min(b), a.max(b)]),
            _ => None,
        });
        let pairs = Vec::from_iter(pairs.collect::<Option<BTreeSet<_>>>()?);
        let gap = |[low, high]: [i64; 2]| high - low;
        let growth = gap(*pairs.get(1)?) - gap(pairs[0]);
        let mut used = BTreeSet::new();
        let follows = |two: &[[i64; 2]]| {
            used.extend(two[0]);
            gap(two[1]) - gap(two[0]) == growth
                && (two[0][0]..).find(|pile| !used.contains(pile)) == Some(two[1][0])
        };
        (pairs.len() >= FEWEST_PAIRS && growth > 0 && pairs.windows(2).all(follows))
            .then_some(MexPairs { pairs, growth })
    }
}
