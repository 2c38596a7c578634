//! Games that take a few stones from a pile and may split the rest in two. By the theorem of Guy and Smith, Grundy
//! values that repeat for long enough repeat for ever.

mod cut;

use std::cell::RefCell;

use super::MethodName;
use super::form::{Form, View};
use super::method::{Method, Need};
use super::repeat::Repeat;
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::{Budget, Meter, Room, Stop};
use crate::game::Game;
use crate::rules::{Action, Fault, Fold, Op, Position, Rules, Term};
use crate::syntax::tree::{Arithmetic, Verdict};
use cut::Cut;

/// Up to this size, piles are left to the plain table of Grundy values.
const SMALL: i64 = 256;
/// A larger pile has too many moves to list, so only those near its two ends are tried.
const LISTED: i64 = 1 << 18;

#[derive(Default)]
pub struct Splitting {
    /// Not yet looked for, or whether the theorem holds of the game.
    sequence: RefCell<Option<Option<Sequence>>>,
}

/// The Grundy values of single piles.
struct Sequence {
    form: Form,
    cuts: Vec<Cut>,
    values: Vec<u32>,
    repeat: Option<Repeat>,
    room: Room,
}

impl Solver {
    /// How the Grundy values of a game that splits piles repeat, if that was needed and has been proved.
    pub fn splitting_period(&self) -> Option<Repeat> {
        self.method::<Splitting>()?.sequence.borrow().as_ref()?.as_ref()?.repeat
    }

    /// Whether `winning_moves` gives only some of them, as they come round again and again along a huge pile.
    pub fn samples_moves(&self, position: &Position) -> bool {
        self.splitting_period().is_some() && position.piles.iter().any(|&pile| pile > LISTED)
    }
}

impl Method for Splitting {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let grundy = if need == Need::Length { None } else { self.grundy(solver, position, budget)? };
        Ok(grundy.map(|grundy| Value {
            outcome: if grundy == 0 { Outcome::Loss } else { Outcome::Win },
            plies: None,
        }))
    }

    fn grundy(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<i64>, Fault> {
        let Some(&largest) = position.piles.iter().max().filter(|&&largest| largest > SMALL) else {
            return Ok(None);
        };
        let mut sequence = self.sequence.borrow_mut();
        if sequence.is_none() {
            *sequence = Some(Sequence::of(&solver.game, position, budget)?);
        }
        let fits = |sequence: &&mut Sequence| sequence.form.coordinates(&solver.game, position).is_some();
        let Some(sequence) = sequence.iter_mut().flatten().find(fits) else { return Ok(None) };
        sequence.reach(largest, budget)?;
        solver.using(if sequence.repeat.is_some() {
            MethodName::SplittingPeriod
        } else {
            MethodName::Grundy
        });
        Ok(Some(position.piles.iter().fold(0, |xor, &pile| xor ^ sequence.value(pile)).into()))
    }

    fn narrowed(&self, solver: &Solver, position: &Position, budget: &Budget) -> Result<Option<Game>, Fault> {
        if self.grundy(solver, position, budget)?.is_none() {
            return Ok(None);
        }
        let mut rules = solver.game.rules.clone();
        if let (true, Some(Some(sequence))) = (solver.samples_moves(position), &*self.sequence.borrow()) {
            let repeated = sequence.repeat.map_or(0, |repeat| repeat.preperiod + repeat.period);
            keep_the_ends(&mut rules, repeated as i64 + 2 * sequence.settled());
        }
        Game::new(rules, budget).map(Some)
    }

    fn size(&self) -> usize {
        self.sequence.borrow().iter().flatten().map(|sequence| sequence.values.len()).sum()
    }
}

impl Sequence {
    fn of(game: &Game, position: &Position, budget: &Budget) -> Result<Option<Sequence>, Stop> {
        if !game.layout.drops_empty || game.layout.ordered || game.rules.is_scoring() {
            return Ok(None);
        }
        let only_runs_out =
            |form: &Form| form.failures.is_empty() && form.ends_only_when_stuck() == Some(Verdict::Win);
        let Some(form) = Form::of(game, position, View::OnePile, budget)?.filter(only_runs_out) else {
            return Ok(None);
        };
        let cuts: Option<Vec<Vec<Cut>>> = form.moves.iter().map(Cut::all).collect();
        Ok(cuts.map(|cuts| {
            let cuts = cuts.into_iter().flatten().collect();
            Sequence { form, cuts, values: Vec::new(), repeat: None, room: budget.room() }
        }))
    }

    fn settled(&self) -> i64 {
        self.cuts.iter().map(Cut::settled).fold(1, i64::max)
    }

    fn value(&self, pile: i64) -> u32 {
        self.values[self.repeat.map_or(pile as usize, |repeat| repeat.reduce(pile as u128))]
    }

    /// Grows until it repeats or holds the pile.
    fn reach(&mut self, pile: i64, budget: &Budget) -> Result<(), Stop> {
        let (mut meter, mut seen) = (Meter::new(budget), Vec::new());
        while self.repeat.is_none() && self.values.len() as i64 <= pile {
            let size = self.values.len() + self.values.len() / 8 + 64;
            self.room.resize(size as u64, 8 * size as u64)?;
            let mut bits = self.values.iter().fold(1, |all, value| all | value);
            while self.values.len() < size {
                seen.clear();
                seen.resize((bits as usize + 1).next_power_of_two(), false);
                self.cuts.iter().try_for_each(|cut| meter.tick(self.see(cut, &mut seen)))?;
                let value = seen.iter().take_while(|&&seen| seen).count() as u32;
                bits |= value;
                self.values.push(value);
            }
            self.repeat = self.proved_repeat();
        }
        Ok(())
    }

    /// Marks the values that a cut of the next pile can leave, and gives the steps that this takes.
    fn see(&self, cut: &Cut, seen: &mut [bool]) -> u64 {
        let pile = self.values.len() as i64;
        let (low, high) = cut.first_parts(pile).into_inner();
        if low > high {
            return 1;
        }
        let firsts = &self.values[low as usize..=high as usize];
        let seconds = self.values[..=(pile - cut.taken - low) as usize].iter().rev();
        firsts.iter().zip(seconds).for_each(|(first, second)| seen[(first ^ second) as usize] = true);
        4 + firsts.len() as u64 / 4
    }

    /// If no move takes more than t, and G(n + p) = G(n) for m ≤ n < 2m + p + t, then that is so for every n ≥ m.
    fn proved_repeat(&self) -> Option<Repeat> {
        let (values, settled) = (&self.values, self.settled() as usize);
        let most_taken = self.cuts.iter().map(|cut| cut.taken).max().unwrap_or(0) as usize;
        (1..values.len() / 2).find_map(|period| {
            let matching =
                values.iter().rev().zip(values.iter().rev().skip(period)).take_while(|(a, b)| a == b);
            let preperiod = values.len() - period - matching.count();
            (2 * preperiod.max(settled) + 2 * period + most_taken <= values.len())
                .then_some(Repeat { preperiod, period })
        })
    }
}

/// Cuts every range that depends on the pile down to so many values at each end.
fn keep_the_ends(rules: &mut Rules, span: i64) {
    for rule in &mut rules.moves {
        let Action::Long(long) = &mut rule.action else { continue };
        for (_, values) in long.loops.iter_mut().filter(|(_, values)| values.reads_position()) {
            let Term::Apply(Op::Range, ends, place) = values.clone() else { continue };
            let inner = |from: usize, sign: Arithmetic, fold: Fold| {
                let moved =
                    Term::apply(Op::Arithmetic(sign), [ends[from].clone(), Term::Number(span)], &place);
                Term::apply(Op::Fold(fold), [moved, ends[1 - from].clone()], &place)
            };
            let first =
                Term::apply(Op::Range, [ends[0].clone(), inner(0, Arithmetic::Add, Fold::Min)], &place);
            let last =
                Term::apply(Op::Range, [inner(1, Arithmetic::Subtract, Fold::Max), ends[1].clone()], &place);
            *values = Term::apply(Op::Gather, [first, last], &place);
        }
    }
}
