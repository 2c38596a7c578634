//! The numbers that a position comes down to.

use super::extent::Extent;
use crate::game::Game;
use crate::rules::{Player, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Dimension {
    Pile(usize),
    /// In the view of one pile: any one of the others, and the sum of them all. The largest pile stands for the first.
    OtherPile,
    OtherTotal,
    /// A `var` that is a number, or one place of a list that keeps its length.
    Item {
        var: usize,
        place: usize,
    },
    /// 1 if a set holds this number.
    Member {
        var: usize,
        number: i64,
    },
    /// Where a list begins, or else ends, in the list that it is a slice of.
    SliceEnd {
        var: usize,
        is_first: bool,
    },
    /// `played`, as far as the rules can tell it.
    Clock,
    /// Of one amount, or one set of `for` values, of a limited move.
    UsesLeft {
        rule: usize,
        values: Vec<i64>,
        player: Player,
    },
    /// The ledger's number for the last move, or for the one before it.
    Recent(usize),
}

/// How a `var` is made of dimensions.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// No move changes it, and no rule has been seen to read it.
    Unread,
    /// No move changes it, so the form holds its value.
    Fixed(Vec<i64>),
    Items(usize),
    /// Or a list that has no item twice, and whose order does not matter.
    Set,
    SliceOf(Vec<i64>),
}

#[derive(Clone, Debug)]
pub struct Dimensions {
    /// The piles come first.
    pub all: Vec<Dimension>,
    /// What each can be in any position.
    pub extents: Vec<Extent>,
    /// `None` in the view of one pile among any number.
    pub piles: Option<usize>,
    pub shapes: Vec<Shape>,
}

impl Dimensions {
    /// Adds it if it is new.
    pub fn number(&mut self, dimension: Dimension, extent: Extent) -> usize {
        self.all.iter().position(|known| *known == dimension).unwrap_or_else(|| {
            self.all.push(dimension);
            self.extents.push(extent);
            self.all.len() - 1
        })
    }

    /// The numbers that a set can hold, ascending, each with its dimension.
    pub fn members(&self, set: usize) -> Vec<(i64, usize)> {
        let member = |(index, dimension): (usize, &Dimension)| match *dimension {
            Dimension::Member { var, number } if var == set => Some((number, index)),
            _ => None,
        };
        let mut members: Vec<(i64, usize)> = self.all.iter().enumerate().filter_map(member).collect();
        members.sort_unstable();
        members
    }

    /// `None` if the position has another shape. Piles whose order does not matter come sorted.
    pub fn coordinates(&self, game: &Game, position: &Position) -> Option<Vec<i64>> {
        let Position { piles, vars, played, recent, used: _, step: _, scores: _ } = position;
        let fits = |(var, shape): (usize, &Shape)| match shape {
            Shape::Unread | Shape::SliceOf(_) => true,
            Shape::Fixed(items) => *items == vars[var],
            Shape::Items(size) => *size == vars[var].len(),
            Shape::Set => vars[var].iter().enumerate().all(|(place, &number)| {
                self.all.contains(&Dimension::Member { var, number }) && !vars[var][..place].contains(&number)
            }),
        };
        if self.piles.is_some_and(|count| count != piles.len()) || !self.shapes.iter().enumerate().all(fits) {
            return None;
        }
        let coordinate = |dimension: &Dimension| match *dimension {
            Dimension::Pile(pile) => Some(piles.get(pile).copied().unwrap_or(0)),
            Dimension::OtherPile => Some(piles.iter().copied().max().unwrap_or(0)),
            Dimension::OtherTotal => {
                Some(piles.iter().skip(1).fold(0, |sum: i64, &pile| sum.saturating_add(pile)))
            }
            Dimension::Item { var, place } => Some(vars[var][place]),
            Dimension::Member { var, number } => Some(vars[var].contains(&number).into()),
            Dimension::SliceEnd { var, is_first } => {
                let (Shape::SliceOf(whole), part) = (&self.shapes[var], &vars[var]) else { return None };
                let first = (0..=whole.len()).find(|&first| whole[first..].starts_with(part))?;
                Some((first + if is_first { 0 } else { part.len() }) as i64)
            }
            Dimension::Clock => Some(game.layout.clock.reduce(*played)),
            Dimension::UsesLeft { rule, ref values, player } => {
                game.uses_left(rule, values, player, position).ok()?.try_into().ok()
            }
            Dimension::Recent(ago) => Some(recent[ago].into()),
        };
        let mut coordinates: Vec<i64> = self.all.iter().map(coordinate).collect::<Option<_>>()?;
        if !game.layout.ordered {
            coordinates[..self.piles.unwrap_or(0)].sort_unstable();
        }
        Some(coordinates)
    }
}
