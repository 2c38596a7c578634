//! The period method, for one pile and a little to remember, such as the last move or whose turn it is.
//!
//! `steady` finds a `zone` of piles on which the rules go round in a period, and `course` puts its positions in a row.
//! A `track` values them by their `recurrence` until they repeat. The `line` joins the tracks up.

mod course;
mod line;
mod pattern;
mod race;
mod rank;
mod recurrence;
mod spot;
mod steady;
mod track;
mod zone;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position};
use crate::solve::MethodName;
use crate::solve::form::Status;
use crate::solve::method::{Method, Need, TRIAL, unless_unsuited, within};
use crate::solve::solver::Solver;
use crate::solve::value::Value;
use line::Line;
pub use pattern::Period;
use spot::Spot;

/// How often a position may be left uncovered. One that has a state counts as so many.
const MOST_MISSES: usize = 16;
const MISSES_PER_STATE: usize = 8;

#[derive(Default)]
pub struct Periodic {
    /// One for each form. While they are at work, the piles that they ask about are left to the other methods.
    lines: RefCell<Vec<Line>>,
    misses: Cell<usize>,
}

impl Solver {
    /// The proved pattern around a position that is one pile with fixed steps.
    pub fn period(&self, position: &Position, budget: &Budget) -> Result<Option<Period>, Fault> {
        let is_plain = self.game.is_one_pile(position) && self.game.rules.has_plain_piles();
        let (Some(periodic), None, true) =
            (self.method::<Periodic>(), self.verdict(position, budget)?, is_plain)
        else {
            return Ok(None);
        };
        let trial = budget.trial(10 * TRIAL);
        let plain_track = |line: &Line, spot: &Spot| {
            line.tracks
                .iter()
                .position(|(track, _)| track.course.zone.is_plain() && track.course.place(spot).is_some())
        };
        let proved = periodic.on_line(self, position, &trial, |line, spot| {
            if plain_track(line, spot).is_none() {
                cover(self, line, (position, spot), false, &trial)?;
            }
            let Some(number) = plain_track(line, spot) else { return Ok(None) };
            self.using(MethodName::Period);
            let (track, ends_at_edge) = &mut line.tracks[number];
            Ok(track.proved(*ends_at_edge, &trial)?)
        });
        within(budget, proved)
    }
}

/// `None` if the line does not speak of the position.
fn spot_on(line: &Line, game: &Game, position: &Position) -> Option<Spot> {
    match position.piles[..] {
        [pile] if game.layout.is_plain() => Some(Spot::at(&line.form, &[pile])),
        _ => Some(Spot::at(&line.form, &line.form.coordinates(game, position)?)),
    }
}

fn cover(
    solver: &Solver,
    line: &mut Line,
    (position, spot): (&Position, &Spot),
    may_vary: bool,
    budget: &Budget,
) -> Result<bool, Fault> {
    let others = |pile: i64, budget: &Budget| {
        let value = solver.full_value(&Position { piles: vec![pile], ..position.clone() }, budget);
        Ok(unless_unsuited(value)?.filter(|_| !solver.is_partial()))
    };
    Ok(within(budget, line.cover(spot, may_vary, &others, budget).map(Some))? == Some(true))
}

impl Method for Periodic {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let may_cover = self.misses.get() < MOST_MISSES;
        if !may_cover
            && self.lines.try_borrow().is_ok_and(|lines| lines.iter().all(|line| line.tracks.is_empty()))
        {
            return Ok(None);
        }
        self.on_line(solver, position, budget, |line, spot| {
            if line.find(spot).is_none() && may_cover && !cover(solver, line, (position, spot), true, budget)?
            {
                self.misses
                    .update(|misses| misses + if spot.state.is_empty() { 1 } else { MISSES_PER_STATE });
            }
            let value = match line.find(spot) {
                Some((track, place)) => line.tracks[track].0.value(place, need, budget)?,
                None => line.known(spot),
            };
            let method = if line.tracks.is_empty() { MethodName::Retrograde } else { MethodName::Period };
            Ok(value.inspect(|_| solver.using(method)))
        })
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        let lines = self.lines.try_borrow().ok()?;
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .find_map(|line| line.known(&spot_on(line, game, position)?))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, _: &Budget) -> Result<Option<Game>, Fault> {
        let narrowed =
            |line: &Line| {
                let (track, place) = line.find(&spot_on(line, &solver.game, position)?)?;
                let step = line.tracks[track].0.winning_step(place)?;
                Some(line.form.keeping_steps(&solver.game, &[step, -step], &position.piles, |each| {
                    each.steps().is_some()
                }))
            };
        Ok(self.lines.borrow().iter().find_map(narrowed))
    }

    fn size(&self) -> usize {
        self.lines.try_borrow().map_or(0, |lines| lines.iter().map(Line::size).sum())
    }
}

impl Periodic {
    /// Asks the line of a live position.
    fn on_line<T>(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        ask: impl FnOnce(&mut Line, &Spot) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let is_suited = !solver.game.rules.is_scoring() && position.piles.len() == 1;
        let (Ok(mut lines), true) = (self.lines.try_borrow_mut(), is_suited) else { return Ok(None) };
        let found = solver.form(position, budget)?.filter(|(form, _)| form.kept.first() == Some(&0));
        let Some((form, coordinates)) = found else {
            self.misses.update(|misses| misses + 1);
            return Ok(None);
        };
        let spot = Spot::at(&form, &coordinates);
        if form.status(&spot.extents(&form)) != Some(Status::Live) {
            return Ok(None);
        }
        let number = lines.iter().position(|line| Rc::ptr_eq(&line.form, &form)).unwrap_or_else(|| {
            lines.push(Line::new(form));
            lines.len() - 1
        });
        ask(&mut lines[number], &spot)
    }
}
