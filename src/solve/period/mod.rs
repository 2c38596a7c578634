//! The period method: it finds the stretch around a pile on which the rules stay the same, and follows its track.

mod race;
mod stretch;
mod track;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Fault, Position};
use crate::solve::MethodName;
use crate::solve::form::{Extent, Extents, Form, Move, Runs, Status, Variables, longest, one_way};
use crate::solve::method::{Method, Need, TRIAL, unless_unsuited, within};
use crate::solve::solver::Solver;
use crate::solve::value::{Rank, Value};
pub use stretch::Period;
use track::{LONGEST_STEP, Track};

/// How many stretches are kept, and how often one may be sought in vain.
const MOST_TRACKS: usize = 16;
/// How many pieces with the same rules are joined into one stretch.
const MOST_PIECES: usize = 256;

#[derive(Default)]
pub struct Periodic {
    tracks: RefCell<Vec<(Rc<Form>, Track)>>,
    misses: Cell<usize>,
    /// The piles past an edge are left to the other methods.
    is_past_edge: Cell<bool>,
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
        periodic.misses.set(0);
        let trial = budget.trial(10 * TRIAL);
        within(budget, periodic.on_track(self, position, &trial, |track, _| track.proved(&trial).cloned()))
    }
}

fn distance((form, track): &(Rc<Form>, Track), game: &Game, position: &Position) -> Option<u64> {
    track.distance(position).filter(|_| game.layout.is_plain() || form.coordinates(game, position).is_some())
}

impl Method for Periodic {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        self.on_track(solver, position, budget, |track, distance| track.value(distance, need, budget))
    }

    fn known(&self, game: &Game, position: &Position) -> Option<Value> {
        self.tracks.borrow().iter().find_map(|found| found.1.known(distance(found, game, position)?))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, _: &Budget) -> Result<Option<Game>, Fault> {
        let narrowed =
            |found: &(Rc<Form>, Track)| {
                let step = found.1.winning_step(distance(found, &solver.game, position)?)?;
                Some(found.0.keeping_steps(&solver.game, &[step, -step], &position.piles, |each| {
                    each.steps().is_some()
                }))
            };
        Ok(self.tracks.borrow().iter().find_map(narrowed))
    }

    fn size(&self) -> usize {
        self.tracks.borrow().iter().map(|(_, track)| track.size()).sum()
    }
}

impl Periodic {
    fn on_track<T>(
        &self,
        solver: &Solver,
        position: &Position,
        budget: &Budget,
        ask: impl FnOnce(&mut Track, u64) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let game = &solver.game;
        if game.rules.is_scoring() || position.piles.len() != 1 || self.is_past_edge.get() {
            return Ok(None);
        }
        let is_new = self.tracks.borrow().iter().all(|found| distance(found, game, position).is_none());
        if is_new && self.tracks.borrow().len() < MOST_TRACKS && self.misses.get() < MOST_TRACKS {
            self.is_past_edge.set(true);
            let found = within(budget, unless_unsuited(track_around(solver, position, budget)));
            self.is_past_edge.set(false);
            match found? {
                Some(Some(found)) => self.tracks.borrow_mut().push(found),
                _ => self.misses.set(self.misses.get() + 1),
            }
        }
        let mut tracks = self.tracks.borrow_mut();
        let found =
            tracks.iter_mut().find_map(|found| Some((distance(found, game, position)?, &mut found.1)));
        let Some((distance, track)) = found else { return Ok(None) };
        solver.using(MethodName::Period);
        ask(track, distance).map(Some)
    }
}

/// A form whose one dimension is a pile.
struct OnePile<'f> {
    form: &'f Form,
    extents: Extents,
}

/// The status of some piles, and if they are live, which moves' guards hold.
type Piece = (Status, Vec<bool>);

impl OnePile<'_> {
    /// `None` unless it is the same for so many piles from this one on.
    fn piece(&mut self, first: i128, direction: i128, count: i128) -> Option<Piece> {
        self.extents.dimensions[0] =
            Extent::point(first).hull(Extent::point(first + direction * (count - 1)));
        let (form, extents) = (self.form, &self.extents);
        let is_allowed = |each: &Move| match each.guard.reads().meets(Variables::CHOICES) {
            true => form.bounds(each, extents).is_none().then_some(false),
            false => extents.truth(&each.guard),
        };
        match form.status(extents)? {
            Status::Live if !form.cannot_fail(extents) => (count == 1).then_some((Status::Fails, Vec::new())),
            Status::Live => Some((Status::Live, form.moves.iter().map(is_allowed).collect::<Option<_>>()?)),
            status => Some((status, Vec::new())),
        }
    }

    /// The piece that begins at a pile, and its length.
    fn longest_piece(&mut self, first: i128, direction: i128, most: i128) -> Option<(Piece, i128)> {
        let piece = self.piece(first, direction, 1)?;
        Some((piece, longest(most, |count| self.piece(first, direction, count).is_some())))
    }

    /// The last pile in one direction that is known to be like the start, and whether the next is known not to be.
    fn last_alike(&mut self, like: &Piece, start: i64, direction: i128) -> (i64, bool) {
        let (mut last, end) =
            (i128::from(start), i128::from(if direction > 0 { i64::MAX } else { i64::MIN }));
        for _ in 0..MOST_PIECES {
            match self.longest_piece(last + direction, direction, (end - last).abs()) {
                Some((piece, length @ 1..)) if piece == *like => last += direction * length,
                Some((piece, _)) => return (last as i64, piece != *like && piece.0 != Status::Fails),
                None => break,
            }
        }
        (last as i64, false)
    }
}

fn track_around(
    solver: &Solver,
    position: &Position,
    budget: &Budget,
) -> Result<Option<(Rc<Form>, Track)>, Fault> {
    let Some((form, _)) = solver.form(position, budget)?.filter(|(form, _)| form.kept == [0]) else {
        return Ok(None);
    };
    let (mut line, start) = (OnePile { form: &form, extents: form.extents() }, position.piles[0]);
    let Some(own @ (Status::Live, _)) = line.piece(start.into(), 1, 1) else { return Ok(None) };
    let moves = form.moves.iter().zip(&own.1).filter(|(_, is_allowed)| **is_allowed);
    let steps: Option<Vec<Runs>> = moves.map(|(each, _)| each.steps()).collect();
    let Some((upward, steps)) = steps.and_then(|steps| one_way(steps.concat())) else { return Ok(None) };
    let (reach, direction) = (steps.last().map_or(0, |run| run.1), if upward { 1 } else { -1 });
    let ((edge, true), true) = (line.last_alike(&own, start, direction), reach < i64::MAX) else {
        return Ok(None);
    };
    let (far, _) = line.last_alike(&own, start, -direction);
    let (mut past_edge, mut left, trial) =
        (Vec::<(Rank, i64)>::new(), i128::from(reach), budget.trial(TRIAL / 4));
    let mut ends_at_edge = true;
    for pieces in 0.. {
        if left == 0 {
            break;
        }
        budget.spend(100)?;
        let pile = i128::from(edge) + direction * left;
        let (rank, length) = match line.longest_piece(pile, -direction, left) {
            _ if reach > LONGEST_STEP && pieces > MOST_PIECES => return Ok(None),
            Some(((Status::Over(verdict), _), length)) => (Rank::ended(verdict), length),
            Some(((Status::Illegal, _), length)) => (Rank::NONE, length),
            Some(((Status::Live, _), _)) if let Ok(pile) = i64::try_from(pile) => {
                let value = solver.full_value(&Position { piles: vec![pile], ..position.clone() }, &trial)?;
                let Some(rank) = Rank::of(value).filter(|_| !solver.is_partial()) else { return Ok(None) };
                ends_at_edge = false;
                (rank, 1)
            }
            _ => return Ok(None),
        };
        match past_edge.last_mut() {
            Some(last) if last.0 == rank => last.1 += length as i64,
            _ => past_edge.push((rank, length as i64)),
        }
        left -= length;
    }
    let stretch = Period::unproved(upward, edge, ends_at_edge, far, steps);
    Ok(Track::new(stretch, &past_edge, Rank::ended(form.stuck), start, budget)?
        .map(|track| (Rc::clone(&form), track)))
}
