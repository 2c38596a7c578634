//! Sorts a graph into ranks and orders each, after Sugiyama: arrows go one way, and cross as little as may be.

use rustc_hash::FxHashMap;

use crate::report::picture::Picture;

const SWEEPS: usize = 12;

/// Spots take the even ranks. An arrow has a waypoint in each rank that it crosses, so at least one.
/// Past its label, which is at the first, it shares them with the like arrows to the same spot.
pub struct Ranks {
    /// The items of each rank, in order. The first items are the spots, and the rest are waypoints.
    pub ranks: Vec<Vec<usize>>,
    pub rank_of: Vec<usize>,
    /// For each item, its neighbours in the rank before and in the rank after.
    pub neighbours: [Vec<Vec<usize>>; 2],
    /// For each arrow, its items from end to end. Empty for a loop on one spot.
    pub chains: Vec<Vec<usize>>,
}

impl Ranks {
    pub fn of(picture: &Picture) -> Ranks {
        let mut rank_of: Vec<usize> = levels(picture).iter().map(|level| 2 * level).collect();
        let (mut chains, mut lanes) = (Vec::new(), FxHashMap::default());
        for arrow in &picture.arrows {
            let (mut chain, is_forward) = (vec![arrow.from], rank_of[arrow.from] < rank_of[arrow.to]);
            let (from, to) = (rank_of[arrow.from], rank_of[arrow.to]);
            for step in 1..from.abs_diff(to) {
                let (rank, own) = (if is_forward { from + step } else { from - step }, rank_of.len());
                let item = match step == 1 && picture.is_labelled(arrow) {
                    true => own,
                    false => *lanes.entry((arrow.to, rank, arrow.is_stressed)).or_insert(own),
                };
                rank_of.extend((item == own).then_some(rank));
                chain.push(item);
            }
            chain.push(arrow.to);
            chains.push(if arrow.from == arrow.to { Vec::new() } else { chain });
        }
        let mut neighbours = [vec![Vec::new(); rank_of.len()], vec![Vec::new(); rank_of.len()]];
        for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
            let (low, high) =
                if rank_of[pair[0]] < rank_of[pair[1]] { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            if !neighbours[1][low].contains(&high) {
                neighbours[0][high].push(low);
                neighbours[1][low].push(high);
            }
        }
        let mut ranks = vec![Vec::new(); rank_of.iter().max().map_or(0, |last| last + 1)];
        rank_of.iter().enumerate().for_each(|(item, &rank)| ranks[rank].push(item));
        let mut sorted = Ranks { ranks, rank_of, neighbours, chains };
        sorted.untangle();
        sorted
    }

    /// Sweeps down and up, putting each item at the mean place of its neighbours, and keeps the best order seen.
    fn untangle(&mut self) {
        let mut places = vec![0; self.rank_of.len()];
        let mut best = (usize::MAX, Vec::new());
        self.ranks.iter().for_each(|rank| number(rank, &mut places));
        for sweep in 0..SWEEPS {
            let (side, count) = (sweep % 2, self.ranks.len());
            for step in 0..count {
                let rank = &mut self.ranks[if side == 0 { step } else { count - 1 - step }];
                let pull =
                    |item: usize| mean(self.neighbours[side][item].iter().map(|&other| places[other] as f64));
                // An item with no neighbour on that side keeps its place.
                let mut pulled: Vec<(f64, usize)> =
                    rank.iter().filter_map(|&item| Some((pull(item)?, item))).collect();
                pulled.sort_by(|a, b| a.0.total_cmp(&b.0));
                let slots = rank.iter_mut().filter(|item| pull(**item).is_some());
                slots.zip(pulled).for_each(|(slot, (_, item))| *slot = item);
                number(rank, &mut places);
            }
            let crossings = self.ranks.iter().map(|rank| self.crossings(rank, &places)).sum();
            if crossings < best.0 {
                best = (crossings, self.ranks.clone());
            }
        }
        self.ranks = best.1;
    }

    /// Between a rank and the next.
    fn crossings(&self, rank: &[usize], places: &[usize]) -> usize {
        let (mut passed, mut crossings) = (Vec::<usize>::new(), 0);
        for &item in rank {
            let ends = || self.neighbours[1][item].iter().map(|&next| places[next]);
            crossings +=
                ends().map(|end| passed.len() - passed.partition_point(|&other| other <= end)).sum::<usize>();
            ends().for_each(|end| passed.insert(passed.partition_point(|&other| other <= end), end));
        }
        crossings
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn number(rank: &[usize], places: &mut [usize]) {
    rank.iter().enumerate().for_each(|(place, &item)| places[item] = place);
}

/// Each spot goes below all those that lead to it. A cycle is broken at its spot nearest to the start.
fn levels(picture: &Picture) -> Vec<usize> {
    let count = picture.spots.len();
    let arrows = || picture.arrows.iter().filter(|arrow| arrow.from != arrow.to);
    let (mut levels, mut awaited) = (vec![None; count], vec![0; count]);
    arrows().for_each(|arrow| awaited[arrow.to] += 1);
    while let Some(next) =
        (0..count).filter(|&spot| levels[spot].is_none()).min_by_key(|&spot| awaited[spot] > 0)
    {
        let touching = arrows().filter(|arrow| arrow.from == next || arrow.to == next);
        let above = touching.filter_map(|arrow| levels[arrow.from + arrow.to - next]).max();
        levels[next] = Some(above.map_or(0, |level: usize| level + 1));
        arrows().filter(|arrow| arrow.from == next).for_each(|arrow| awaited[arrow.to] -= 1);
    }
    levels.into_iter().flatten().collect()
}
