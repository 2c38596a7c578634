//! One pile whose every move can be used only so often. The uses left number a position, and the pile follows from them.

use super::cell::{Cell, Setback, valued};
use super::ends::Ends;
use super::steps::Tried;
use super::value::Rank;
use crate::budget::{Budget, Meter, Room};
use crate::game::{Game, Layout};
use crate::rules::{Action, Change, Fault, Position, Scene};

const MOST_CELLS: usize = 1 << 30;
const MOST_PILES: i64 = 1 << 22;
/// A narrow cell holds any game of so many moves.
const MOST_USES: usize = 30_000;

/// One amount of one rule, as a digit of a position's number.
#[derive(Clone, Copy)]
struct Digit {
    rule: usize,
    amount: i64,
    change: i64,
    /// The uses left at the start.
    uses: usize,
    stride: usize,
}

pub struct UsedUp {
    digits: Vec<Digit>,
    /// The pile when every move is used up, and the least and the most that it can be.
    last: i64,
    low: i64,
    high: i64,
    pub size: usize,
    cells: Vec<i16>,
    room: Room,
}

impl UsedUp {
    /// With no cells yet.
    pub fn plan(game: &Game, start: &Position, budget: &Budget) -> Result<Option<UsedUp>, Fault> {
        let only_uses = game.layout.uses && Layout { uses: false, ..game.layout.clone() }.is_plain();
        let (&[pile], true) = (&start.piles[..], only_uses) else { return Ok(None) };
        let (mut digits, mut size, mut low, mut high) = (Vec::new(), 1usize, pile, pile);
        for (index, rule) in game.rules.moves.iter().enumerate() {
            let (Action::Short(sign, _), Some(_), Some(steps)) =
                (&rule.action, &rule.uses, Tried { rule, pile: 0, piles: 1 }.steps())
            else {
                return Ok(None);
            };
            for change in steps.into_iter().flat_map(|(low, high)| low..=high).filter(|&change| change != 0) {
                let amount = if *sign == Change::Add { change } else { -change };
                let uses = game.uses_left(index, amount, start)?.min(MOST_USES as u64 + 1) as usize;
                digits.push(Digit { rule: index, amount, change, uses, stride: size });
                size = size.saturating_mul(uses + 1);
                let end = if change < 0 { &mut low } else { &mut high };
                *end = end.saturating_add(change.saturating_mul(uses as i64));
                if size > MOST_CELLS || digits.len() > 64 {
                    return Ok(None);
                }
            }
        }
        let uses: usize = digits.iter().map(|digit| digit.uses).sum();
        if uses > MOST_USES || high.saturating_sub(low) > MOST_PILES || high == i64::MAX {
            return Ok(None);
        }
        let (last, cells, room) = (low + (high - pile), Vec::new(), budget.room());
        Ok(Some(UsedUp { digits, last, low, high, size, cells, room }))
    }

    pub fn fill(&mut self, game: &Game, start: &Position, budget: &Budget) -> Result<(), Setback> {
        self.room.resize(self.size as u64, 2 * self.size as u64 + 16 * (self.high - self.low) as u64)?;
        let (by_pile, stuck) = (self.by_pile(game, start, budget)?, i16::ended(game.rules.last_move()));
        let strides: [usize; 64] =
            std::array::from_fn(|place| self.digits.get(place).map_or(0, |digit| digit.stride));
        let (mut cells, mut meter) = (Vec::with_capacity(self.size), Meter::new(budget));
        let (mut left, mut usable, mut pile) = (vec![0; self.digits.len()], 0u64, self.last - self.low);
        for number in 0..self.size {
            let (mut cell, allowed) = by_pile[pile as usize];
            if cell == i16::OPEN {
                let (mut best, mut moves) = (i16::ILLEGAL, usable & allowed);
                while moves != 0 {
                    best = best.min(cells[number - strides[moves.trailing_zeros() as usize]]);
                    moves &= moves - 1;
                }
                cell = valued(best, stuck)?;
            }
            cells.push(cell);
            if number % 1024 == 0 {
                budget.report(number as u64, self.size as u64);
                meter.tick(256 * self.digits.len() as u64)?;
            }
            // Counts on, like an odometer.
            for (place, (left, digit)) in left.iter_mut().zip(&self.digits).enumerate() {
                if *left < digit.uses {
                    (*left, usable, pile) = (*left + 1, usable | 1 << place, pile - digit.change);
                    break;
                }
                (*left, usable, pile) = (0, usable & !(1 << place), pile + digit.change * digit.uses as i64);
            }
        }
        self.cells = cells;
        Ok(())
    }

    /// For each pile, what the end rules make of it, and a bit for each move whose guard holds.
    fn by_pile(&self, game: &Game, start: &Position, budget: &Budget) -> Result<Vec<(i16, u64)>, Fault> {
        let (mut ends, mut here) = (Ends::from(&game.rules, start, budget)?, Position::of_piles([0]));
        let facts = (self.low..=self.high).map(|pile| {
            here.piles[0] = pile;
            let (cell, mut allowed) = (i16::of(ends.status(&here.piles)?, i16::OPEN), 0);
            for (place, digit) in self.digits.iter().enumerate().filter(|_| cell == i16::OPEN) {
                let rule = &game.rules.moves[digit.rule];
                let holds = |guard| ends.tracer.evaluator.holds(guard, &Scene::at(&here, &rule.span));
                allowed |= u64::from(rule.guard.as_ref().map_or(Ok(true), holds)?) << place;
            }
            Ok((cell, allowed))
        });
        facts.collect()
    }

    pub fn rank(&self, game: &Game, position: &Position) -> Option<Rank> {
        let (mut number, mut pile) = (0, self.last);
        for digit in &self.digits {
            let left = game.uses_left(digit.rule, digit.amount, position).ok()?;
            let left = usize::try_from(left).ok().filter(|&left| left <= digit.uses)?;
            (number, pile) = (number + left * digit.stride, pile - digit.change * left as i64);
        }
        self.cells.get(number).filter(|_| position.piles == [pile])?.rank()
    }
}
