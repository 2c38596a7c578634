//! The part of a large table that is shown.

use std::fmt;
use std::ops::RangeInclusive;

use crate::judge::Member;
use crate::rules::{Input, Term};

/// One range, or one for the rows of a grid and one for its columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Window(pub Vec<RangeInclusive<i64>>);

impl Window {
    pub fn parse(typed: &str) -> Option<Window> {
        let number = |digits: &str| digits.trim().replace('_', "").parse::<i64>().ok();
        let ranges = typed.split(',').map(|range| {
            let (from, to) = range.split_once("..")?;
            Some(number(from)?..=number(to)?).filter(|range| !range.is_empty())
        });
        let ranges = ranges.collect::<Option<Vec<_>>>().filter(|ranges| ranges.len() <= 2);
        ranges.map(Window)
    }

    /// A lone range serves for both sides of a grid.
    pub fn range(&self, side: usize) -> RangeInclusive<i64> {
        self.0[side.min(self.0.len() - 1)].clone()
    }

    /// With a range for each pile, of no more than `longest` values, none of them below 0.
    pub fn cut(&self, piles: usize, longest: usize) -> Window {
        let ranges = (0..piles).map(|pile| self.range(pile).into_inner()).map(|(from, to)| {
            let from = from.max(0);
            from..=to.min(from.saturating_add(longest as i64 - 1))
        });
        Window(ranges.collect())
    }

    /// Where a table is worth reading: at the end of the game, from which one works backwards.
    pub fn fitting(member: &Member, length: i64) -> Window {
        let from = |first: i64| first..=first.saturating_add(length - 1);
        let up_to = |last: i64| from(last.saturating_sub(length - 1).max(0));
        let targets = member.game().rules.targets.iter();
        let mut on_total = targets.filter(|target| matches!(target.watched, Term::Read(Input::Total)));
        let goal = on_total.find_map(|target| target.goal.as_number());
        let is_ahead = goal.zip(member.start.total()).is_some_and(|(goal, total)| goal > total);
        let shrinks = !member.game().may_be_endless() && member.game().rules.targets.is_empty();
        Window(match (&member.start.piles[..], goal) {
            ([_], Some(goal)) if is_ahead => vec![up_to(goal)],
            ([_], Some(goal)) => vec![from(goal.max(0))],
            (piles, Some(_)) if !is_ahead => vec![from(0); piles.len()],
            (piles, None) if shrinks => vec![from(0); piles.len()],
            // Piles that grow end the game along a long edge, so there the start says more.
            (piles, _) => piles.iter().copied().map(from).collect(),
        })
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ranges: Vec<String> =
            self.0.iter().map(|range| format!("{}..{}", range.start(), range.end())).collect();
        write!(f, "{}", ranges.join(","))
    }
}
