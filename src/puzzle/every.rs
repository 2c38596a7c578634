//! Every whole number that a puzzle can make, and the nearest one to a target that it cannot.

use std::collections::BTreeMap;

use super::fraction::Fraction;
use super::parts::Grammar;
use super::search::{Goal, Halt, LeftOut, Pass, Search};
use super::solve::{LONG, SHORT, WIDENING, narrowest};
use super::surd::Surd;
use super::value::Value;
use super::{Attempt, Expression, Puzzle, Solved, Status};
use crate::budget::{Budget, Stop};

/// A generous measure of an expression and its line of output.
const BYTES_PER_EXPRESSION: u64 = 1000;
/// So many numbers on each side of a target are tried one by one. In Countdown no others score.
const NEAR: i64 = 10;

#[derive(Clone, Debug)]
pub struct Nearest {
    pub number: i64,
    pub expression: Expression,
    pub distance: u64,
    /// Every nearer number is impossible, whatever the steps, and not merely not found.
    pub is_proved: bool,
}

impl Puzzle {
    /// An attempt, found, for each whole number from 0, in ascending order.
    pub fn solve_all(&self, budget: &Budget) -> Solved {
        let mut made = BTreeMap::new();
        let mut solved = Solved::default();
        match self.gather::<Fraction>(&mut made, LONG, budget) {
            Ok((left_out, values)) => (solved.left_out, solved.values) = (left_out, values),
            Err(stop) => solved.stop = Some(stop),
        }
        if solved.stop.is_none() && self.goes_beyond_fractions() {
            solved.stop =
                self.gather::<Surd>(&mut made, SHORT, budget).err().filter(|&stop| stop == Stop::Cancelled);
        }
        let attempts = made.into_iter().map(|(target, way)| Attempt { target, status: Status::Found(way) });
        Solved { attempts: attempts.collect(), ..solved }
    }

    /// Of two that are equally near, the smaller. `None` if nothing at all was found.
    pub fn nearest(&self, target: i64, budget: &Budget) -> Result<Option<Nearest>, Stop> {
        let sides =
            (1..=NEAR).flat_map(|distance| [target.checked_sub(distance), target.checked_add(distance)]);
        if let Some(nearest) = self.first_made(&sides.flatten().collect::<Vec<_>>(), target, budget)? {
            return Ok(Some(nearest));
        }
        let grammar = Grammar::of(self);
        let Some(search) = self.sweep::<Fraction>(&grammar, SHORT, budget)? else { return Ok(None) };
        let mut wholes = search.wholes();
        wholes.retain(|&number| number != target);
        wholes.sort_unstable_by_key(|&number| (number.abs_diff(target), number));
        // The first few may be bare numerals, where the puzzle wants an operation.
        let answers = wholes.iter().map(|&number| (number, search.answer(&[number]).remove(0)));
        for (number, term) in answers {
            if let Some(expression) = term?.map(|term| self.tidied(&term)) {
                let is_proved = search.left_out().is_nothing() && !self.has_roots();
                return Ok(Some(Nearest {
                    number,
                    expression,
                    distance: number.abs_diff(target),
                    is_proved,
                }));
            }
        }
        Ok(None)
    }

    fn first_made(&self, numbers: &[i64], target: i64, budget: &Budget) -> Result<Option<Nearest>, Stop> {
        // The first two are tried alone: one of them is usually easy, and some of the rest are usually slow.
        let mut attempts: Vec<Attempt> = Vec::new();
        for some in [&numbers[..1], &numbers[1..2], &numbers[2..]] {
            if attempts.iter().all(|attempt| !attempt.status.is_found()) {
                let solved = self.solve_briefly(some, budget);
                solved.stop.map_or(Ok(()), Err)?;
                attempts.extend(solved.attempts);
            }
        }
        Ok(attempts.iter().find_map(|attempt| {
            let (number, expression) = (attempt.target, attempt.expression()?.clone());
            let distance = number.abs_diff(target);
            let mut nearer = attempts.iter().filter(|each| each.target.abs_diff(target) < distance);
            let is_proved = nearer.all(|each| each.status == Status::Impossible && !self.has_roots());
            Some(Nearest { number, expression, distance, is_proved })
        }))
    }

    /// Adds what is new to `made`. Gives what the search left out, and how many values it held.
    fn gather<V: Value>(
        &self,
        made: &mut BTreeMap<i64, Expression>,
        allowance: u64,
        budget: &Budget,
    ) -> Result<(LeftOut, u64), Stop> {
        let grammar = Grammar::of(self);
        let Some(search) = self.sweep::<V>(&grammar, allowance, budget)? else {
            return Ok((LeftOut::NARROWED, 0));
        };
        let mut targets = search.wholes();
        targets.retain(|target| *target >= 0 && !made.contains_key(target));
        let mut room = budget.room();
        room.resize(0, (made.len() + targets.len()) as u64 * BYTES_PER_EXPRESSION)?;
        for (&target, term) in targets.iter().zip(search.answer(&targets)) {
            made.extend(term?.map(|term| (target, self.tidied(&term))));
        }
        Ok((search.left_out(), search.values()))
    }

    /// One whole pass if the allowance is enough, and else the widest narrow one.
    fn sweep<'a, V: Value>(
        &'a self,
        grammar: &'a Grammar,
        allowance: u64,
        budget: &'a Budget,
    ) -> Result<Option<Search<'a, V>>, Stop> {
        let pass = |pass| match Search::prepare(self, grammar, pass, Goal::Wholes, budget) {
            Ok(search) => Ok(Some(search)),
            Err(Halt::TooMuch) => Ok(None),
            Err(Halt::Stopped(stop)) => Err(stop),
        };
        if let Some(whole) = pass(Pass::Tabled(allowance))? {
            return Ok(Some(whole));
        }
        let mut width = narrowest(grammar);
        loop {
            let search = pass(Pass::Narrow(width))?;
            let can_widen =
                |search: &Search<V>| search.left_out().narrowed && search.work() * WIDENING < SHORT / 2;
            if width > LONG || !search.as_ref().is_some_and(can_widen) {
                return Ok(search);
            }
            width *= WIDENING;
        }
    }
}
