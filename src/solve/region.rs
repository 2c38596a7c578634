//! Guesses a box of piles that play stays in. The dense methods check the guess as they go.

use super::ends::{Ends, Status};
use super::steps::Tried;
use crate::budget::Budget;
use crate::game::{Game, Mover};
use crate::rules::{Action, Change, Fault, MoveRule, Position, Rules};

/// The most values that one pile may have.
const WIDEST: i64 = 1 << 30;
/// How many of a rule's moves are looked at, from each sample position.
const SAMPLED_MOVES: usize = 32;

#[derive(Clone, Debug)]
pub struct Region {
    pub sides: Vec<Side>,
    pub most_total: i64,
}

/// The values of one pile.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub low: i64,
    pub high: i64,
    /// Whether the moves that change no earlier pile mostly make this one larger.
    pub rises: bool,
}

impl Side {
    pub fn width(self) -> usize {
        (self.high - self.low + 1) as usize
    }

    #[inline]
    pub fn place(self, pile: i64) -> Option<usize> {
        (self.low..=self.high).contains(&pile).then(|| (pile - self.low) as usize)
    }
}

/// What the moves were seen to do to one pile.
#[derive(Clone, Copy, Default)]
struct Trend {
    grows: bool,
    shrinks: bool,
    rises: i64,
}

/// The game with these moves and no end rules.
pub fn bare(game: &Game, moves: Vec<MoveRule>, budget: &Budget) -> Result<Game, Fault> {
    let (requires, verdicts, targets) = Default::default();
    Game::new(Rules { moves, requires, verdicts, targets, ..game.rules.clone() }, budget)
}

impl Region {
    /// If an `earlier` region proved too small, this one is at least twice as wide where that fell short.
    pub fn around(
        game: &Game,
        start: &Position,
        earlier: Option<&Region>,
        budget: &Budget,
    ) -> Result<Option<Region>, Fault> {
        let (trends, total_grows) = trends(game, start, budget)?;
        let earlier = earlier.filter(|earlier| earlier.sides.len() == trends.len());
        let mut sides = Vec::new();
        for (index, (&pile, trend)) in start.piles.iter().zip(&trends).enumerate() {
            let (mut low, mut high) = (if trend.shrinks { 0 } else { pile }, pile);
            if let Some(old) = earlier.map(|earlier| earlier.sides[index]) {
                let width = old.width() as i64;
                low = if low < old.low { low.min((old.low - width).max(1)) } else { old.low };
                high = if high > old.high { high.max(old.high.saturating_add(width)) } else { old.high };
            }
            sides.push(Side { low, high, rises: trend.rises > 0 });
        }
        let mut most_total = i64::MAX;
        if !total_grows && trends.iter().any(|trend| trend.grows) {
            let (total, old) = (start.total().unwrap_or(i64::MAX), earlier.map_or(0, |old| old.most_total));
            most_total = if total > old { total.max(old.saturating_mul(2)) } else { old };
        }
        let mut ends = Ends::from(&game.rules, start, budget)?;
        let lowest: Vec<i64> = sides.iter().map(|side| side.low).collect();
        for (index, side) in sides.iter_mut().enumerate() {
            if trends[index].grows {
                let last = last_live(&mut ends, &lowest, index, start.piles[index])?;
                side.high = last.min(most_total).max(start.piles[index]);
            }
        }
        let fits = sides.iter().all(|side| side.high - side.low < WIDEST && side.high < i64::MAX);
        Ok(fits.then_some(Region { sides, most_total }))
    }

    pub fn leading(&self) -> &[Side] {
        &self.sides[..self.sides.len() - 1]
    }

    /// The pile that rows run along.
    pub fn last(&self) -> Side {
        self.sides[self.sides.len() - 1]
    }

    /// It may be more than any whole number holds.
    pub fn rows(&self) -> f64 {
        self.leading().iter().map(|side| side.width() as f64).product()
    }

    #[inline]
    pub fn row_of(&self, leading: &[i64]) -> Option<usize> {
        let mut piles = self.sides.iter().zip(leading);
        piles.try_fold(0, |row, (side, &pile)| Some(row * side.width() + side.place(pile)?))
    }

    pub fn piles_of(&self, mut row: usize, leading: &mut [i64]) {
        for (side, pile) in self.leading().iter().zip(leading).rev() {
            (row, *pile) = (row / side.width(), side.low + (row % side.width()) as i64);
        }
    }

    /// How many rows lie between two values of a leading pile.
    pub fn stride(&self, pile: usize) -> usize {
        self.leading()[pile + 1..].iter().map(|side| side.width()).product()
    }
}

/// Of each pile, and whether the total can grow. Guards are left out, as they may hide a move from the samples.
fn trends(game: &Game, start: &Position, budget: &Budget) -> Result<(Vec<Trend>, bool), Fault> {
    let count = start.piles.len();
    let moves = Tried::all(&game.rules.moves, count).map(|tried| MoveRule { guard: None, ..tried.alone() });
    let game = bare(game, moves.collect(), budget)?;
    let (mut mover, mut trends, mut total_grows) =
        (Mover::new(&game, budget), vec![Trend::default(); count], false);
    for (base, slope) in [(0, 0), (60, 60), (60 * count as i64, -60), (720_720, 0)] {
        let raised = |(index, pile): (usize, &i64)| pile.saturating_add(base + slope * index as i64);
        let here = Position::of_piles(start.piles.iter().enumerate().map(raised).collect::<Vec<_>>());
        for (index, tried) in Tried::all(&game.rules.moves, count).enumerate() {
            let mut seen = 0;
            if matches!(tried.rule.action, Action::Short(Change::Divide(_), _)) {
                trends[tried.pile].shrinks = true;
            }
            super::unless_unsuited(mover.each_of(index..=index, &here, &mut |arrival| {
                let mut is_first = true;
                for (trend, (before, after)) in
                    trends.iter_mut().zip(here.piles.iter().zip(&arrival.after.piles))
                {
                    trend.grows |= after > before;
                    trend.shrinks |= after < before;
                    if after != before && std::mem::take(&mut is_first) {
                        trend.rises += (after - before).signum();
                    }
                }
                total_grows |= here.change_to(arrival.after) > 0;
                seen += 1;
                Ok(seen < SAMPLED_MOVES)
            }))?;
        }
    }
    Ok((trends, total_grows))
}

/// How far one pile can grow before an end rule applies, with the others at their lowest. `i64::MAX` if very far.
fn last_live(ends: &mut Ends, lowest: &[i64], index: usize, from: i64) -> Result<i64, Fault> {
    let mut piles = lowest.to_vec();
    // One pile that ends the game, as with `win if total = 42`, is no bound.
    let mut is_live = |pile: i64| {
        [0, 1, 2, 3, 5, 8, 13].into_iter().try_fold(false, |live, more| {
            piles[index] = pile.saturating_add(more);
            Ok::<_, Fault>(live || ends.status(&piles)? == Status::Live)
        })
    };
    let (mut live, mut dead) = (from, from.saturating_add(WIDEST));
    if is_live(dead)? {
        return Ok(i64::MAX);
    }
    while dead - live > 1 {
        let middle = live + (dead - live) / 2;
        *if is_live(middle)? { &mut live } else { &mut dead } = middle;
    }
    Ok(live)
}
