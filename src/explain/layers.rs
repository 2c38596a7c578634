//! The positions in the order in which they are worked out from the end: wins in 1, loses in 1, wins in 2…

use std::collections::BTreeMap;

use super::formula::View;
use super::reason::Listed;
use super::survey::Survey;
use crate::game::Game;
use crate::rules::Position;
use crate::solve::{Outcome, Value};

/// How many layers are set out from the end, and how many stretches of positions in each.
const SHOWN_LAYERS: usize = 8;
const SHOWN_STRETCHES: usize = 10;

#[derive(Clone, Debug)]
pub struct Layers {
    /// Nearest to the end first, and then any draws.
    pub layers: Listed<Layer>,
    pub drawn: Option<Layer>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub outcome: Outcome,
    /// The `k` of "wins in k", or 0 for a draw.
    pub moves: u64,
    pub size: usize,
    pub stretches: Listed<PileRun>,
}

/// Positions that are alike but for the last pile, which runs through a range.
#[derive(Clone, Debug)]
pub struct PileRun {
    pub others: Vec<i64>,
    pub last: Option<(i64, i64)>,
    /// The `var`s, in words.
    pub rest: String,
}

/// Where a position is more than its one pile: what the pile alone tells.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub lost: Vec<i64>,
    /// Lost after some moves, and not after others.
    pub mixed: Vec<i64>,
}

impl Layers {
    /// `rest` puts what is not a pile into words.
    pub fn of<'a>(
        positions: impl Iterator<Item = (View<'a>, Value)>,
        rest: impl Fn(View) -> String,
    ) -> Layers {
        let (mut near, mut drawn, mut more) = (BTreeMap::<_, Vec<View>>::new(), Vec::new(), false);
        for (view, value) in positions {
            match value.moves() {
                Some(moves) => near.entry((moves, value.outcome == Outcome::Loss)).or_default().push(view),
                None if value.outcome == Outcome::Draw => drawn.push(view),
                None => more = true,
            }
            if near.len() > SHOWN_LAYERS {
                more |= near.pop_last().is_some();
            }
        }
        let layers = near.into_iter().map(|((moves, lost), views)| {
            Layer::of(if lost { Outcome::Loss } else { Outcome::Win }, moves, views, &rest)
        });
        let layers = Listed { items: layers.collect(), more };
        Layers { layers, drawn: (!drawn.is_empty()).then(|| Layer::of(Outcome::Draw, 0, drawn, &rest)) }
    }

    pub fn in_game<'a>(positions: impl Iterator<Item = (View<'a>, Value)>, game: &Game) -> Layers {
        Layers::of(positions, |view| match view.vars {
            [] => String::new(),
            vars => game.show(&Position { vars: vars.to_vec(), ..Position::default() }),
        })
    }

    /// Marked as going on, because they were drawn from only a part of the game.
    pub fn cut_short(self) -> Layers {
        Layers { layers: Listed { more: true, ..self.layers }, ..self }
    }
}

impl Layer {
    fn of(outcome: Outcome, moves: u64, mut views: Vec<View>, rest: impl Fn(View) -> String) -> Layer {
        views.sort_unstable_by_key(|view| (view.vars, view.piles.len(), view.piles));
        views.dedup_by_key(|view| (view.vars, view.piles));
        let follows = |a: &View, b: &View| match (a.piles.split_last(), b.piles.split_last()) {
            (Some((x, xs)), Some((y, ys))) => a.vars == b.vars && xs == ys && x.checked_add(1) == Some(*y),
            _ => false,
        };
        let stretches = views.chunk_by(follows).take(SHOWN_STRETCHES + 1).map(|run| {
            let (first, last) = (run[0].piles, run[run.len() - 1].piles);
            PileRun {
                others: first[..first.len().saturating_sub(1)].to_vec(),
                last: first.last().copied().zip(last.last().copied()),
                rest: rest(run[0]),
            }
        });
        let stretches = Listed::first(stretches.collect(), SHOWN_STRETCHES);
        Layer { outcome, moves, size: views.len(), stretches }
    }
}

impl Totals {
    /// `None` unless there is one pile throughout.
    pub fn of(survey: &Survey) -> Option<Totals> {
        let mut seen = BTreeMap::<i64, [bool; 2]>::new();
        for node in survey.open() {
            let &[total] = survey.view(node).piles else { return None };
            seen.entry(total).or_default()[usize::from(node.value.outcome == Outcome::Loss)] = true;
        }
        let with = |kinds| seen.iter().filter(|(_, seen)| **seen == kinds).map(|(&total, _)| total).collect();
        Some(Totals { lost: with([false, true]), mixed: with([true, true]) })
    }
}
