//! A form, compiled once for a search: a position is one word, and a move is a few tests and one sum.

mod code;
mod fields;
mod sieve;

use std::rc::Rc;

use super::graph::Successor;
use crate::budget::Meter;
use crate::game::{Game, Key};
use crate::rules::{Fault, FaultKind, Position};
use crate::solve::form::{
    Condition, Expr, Extent, Extents, Form, Move, SPARE_CHOICES, Status, Variable, Variables,
};
use crate::source::Span;
use code::{Calls, Code, Compiler, Linear, Test, Words};
use fields::Fields;
use sieve::{MOVES, Sieve};

/// The room to grow that is tried, in bits. With less of it, products and sums are less likely to overflow.
const SPARE_BITS: [u32; 3] = [24, 12, 4];

pub struct Packed {
    form: Rc<Form>,
    fields: Fields,
    /// Up to 64 moves in each.
    groups: Vec<(Sieve, Vec<PackedMove>)>,
    calls: Rc<Calls>,
    span: Span,
}

struct PackedMove {
    /// If it is this simple: its step, and for each of two ends a number that is negative unless it applies.
    straight: Option<(Linear, [Linear; 2])>,
    /// The part of its guard that is tested before the loops.
    opening: Option<Test>,
    /// The word of each choice, and its least and greatest value.
    loops: Vec<(usize, Code, Code)>,
    /// New values that are slow to work out, each with the word that keeps it for the ends and the step.
    kept: Vec<(usize, Code)>,
    /// The first that holds says what the move leads to, or that it cannot be made. The sieve has the rest of its guard.
    ends: Vec<(Test, Status)>,
    /// What it adds to the key.
    step: Code,
    score: Option<Code>,
}

impl Packed {
    /// `None` if a position does not fit in a word, or a number might overflow.
    pub fn new(game: &Game, form: Rc<Form>, origin: &[i64]) -> Option<Packed> {
        let calls = Rc::default();
        let fails = [(Condition::ALWAYS, Status::Fails)];
        let mut moves = Vec::from_iter(form.moves.iter().map(|each| (each, &form.ends[..])));
        moves.sort_by_key(|(each, _)| each.rule);
        // A search may stop at any move, so those that are faults come first.
        moves.splice(..0, form.failures.iter().map(|each| (each, &fails[..])));
        let (fields, groups) = SPARE_BITS.into_iter().find_map(|spare| {
            let fields = Fields::new(&form, origin, game.layout.ordered, spare)?;
            let compiler = || Compiler { fields: &fields, extents: fields.extents.clone(), calls: &calls };
            let groups = moves.chunks(MOVES).map(|moves| {
                let mut sieve = Sieve::new(&fields);
                let compiled = moves.iter().enumerate();
                let compiled = compiled
                    .map(|(number, (each, ends))| {
                        PackedMove::new(each, ends, compiler(), (&mut sieve, number))
                    })
                    .collect::<Option<_>>()?;
                Some((sieve.finished(), compiled))
            });
            let groups = groups.collect::<Option<_>>()?;
            Some((fields, groups))
        })?;
        Some(Packed { form, fields, groups, calls, span: game.rules.ending_span.clone() })
    }

    pub fn key(&self, game: &Game, position: &Position) -> Option<Key> {
        self.fields.key(&self.form.coordinates(game, position)?)
    }

    /// It fails if a rule would, or if a move leads to a position that has no key.
    #[inline(always)]
    pub fn each(
        &self,
        key: Key,
        meter: &mut Meter,
        visit: &mut impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let (mut words, mut steps) = (Words::of(key, &self.fields), 2 * self.groups.len() as u64);
        for (sieve, moves) in &self.groups {
            let mut allowed = sieve.allowed(key) & u64::MAX >> (MOVES - moves.len());
            while allowed != 0 {
                let each = &moves[allowed.trailing_zeros() as usize];
                (allowed, steps) = (allowed & (allowed - 1), steps + 1);
                let goes_on = match &each.straight {
                    Some((step, [one, other])) => match (one.of(&words) < 0, other.of(&words) < 0) {
                        (true, true) => visit(
                            Successor::Open(self.fields.sorted(key.wrapping_add_signed(step.of(&words)))),
                            0,
                        )?,
                        (is_other, _) => match each.ends[usize::from(is_other)].1 {
                            Status::Over(verdict) => visit(Successor::Ended(verdict), 0)?,
                            _ => self.looped(each, 0, &mut words, meter, visit)?,
                        },
                    },
                    _ => self.looped(each, 0, &mut words, meter, visit)?,
                };
                if !goes_on {
                    return self.trusted(false, steps, meter);
                }
            }
        }
        self.trusted(true, steps, meter)
    }

    #[inline(always)]
    fn trusted(&self, goes_on: bool, steps: u64, meter: &mut Meter) -> Result<bool, Fault> {
        meter.tick(steps)?;
        if self.calls.has_given_up.get() { Err(FaultKind::Overflow.at(&self.span)) } else { Ok(goes_on) }
    }

    #[inline(never)]
    fn looped(
        &self,
        each: &PackedMove,
        depth: usize,
        words: &mut Words,
        meter: &mut Meter,
        visit: &mut impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        if depth == 0 && each.opening.as_ref().is_some_and(|test| !test.holds(words)) {
            return Ok(true);
        }
        let Some((word, low, high)) = each.loops.get(depth) else { return self.made(each, words, visit) };
        for value in low.of(words)..high.of(words) + 1 {
            meter.tick(1 + 2 * each.ends.len() as u64)?;
            words.all[*word] = value as u64;
            let goes_on = match depth + 1 == each.loops.len() {
                true => self.made(each, words, visit)?,
                false => self.looped(each, depth + 1, words, meter, visit)?,
            };
            if !goes_on {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn made(
        &self,
        each: &PackedMove,
        words: &mut Words,
        visit: &mut impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        for (word, value) in &each.kept {
            words.all[*word] = value.of(words) as u64;
        }
        let end = each.ends.iter().find(|(test, _)| test.holds(words));
        let successor = match end.map_or(Status::Live, |(_, status)| *status) {
            Status::Live => {
                Successor::Open(self.fields.sorted(words.all[0].wrapping_add_signed(each.step.of(words))))
            }
            Status::Over(verdict) => Successor::Ended(verdict),
            Status::Illegal => return Ok(true),
            Status::Fails => return Err(FaultKind::Overflow.at(&self.span)),
        };
        visit(successor, each.score.as_ref().map_or(0, |score| score.of(words)))
    }
}

impl PackedMove {
    /// It has that number in the sieve.
    fn new(
        each: &Move,
        ends: &[(Condition, Status)],
        mut compiler: Compiler,
        (sieve, number): (&mut Sieve, usize),
    ) -> Option<PackedMove> {
        if !each.choose_within(&mut compiler.extents) {
            return PackedMove::new(
                &Move::standing_still(each.rule, Condition::NEVER),
                &[],
                compiler,
                (sieve, number),
            );
        }
        let mut loops = Vec::new();
        for choice in &each.choices {
            let (Variable::Choice(place), (lows, highs)) =
                (choice.variable, choice.ends(choice.all_limits()))
            else {
                return None;
            };
            (!lows.is_empty() && !highs.is_empty()).then_some(())?;
            let (low, high) = (Expr::greatest(lows), Expr::least(highs));
            loops.push((1 + place, compiler.number(&low)?, compiler.number(&high)?));
        }
        let guard = compiler.extents.pruned(&each.guard).conjuncts().into_iter();
        let (sifted, rest): (Vec<_>, Vec<_>) = guard.partition(|part| sieve.covers(part.reads()));
        for part in sifted {
            sieve.require(number, part.reads(), (&compiler.condition(&part)?, compiler.fields));
        }
        let is_opening =
            |part: &Condition| !each.choices.is_empty() && !part.reads().meets(Variables::CHOICES);
        let (opening, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_opening);
        let (mut plain, mut kept) = (each.clone(), Vec::new());
        let slow = plain.changes.iter_mut().filter(|(_, value)| value.operations().next().is_some());
        for ((_, value), spare) in slow.zip(SPARE_CHOICES) {
            kept.push((1 + spare, compiler.number(value)?));
            compiler.extents[Variable::Choice(spare)] = compiler.extents.extent(value);
            *value = Variable::Choice(spare).into();
        }
        let each = &plain;
        let ends = ends.iter().map(|(end, status)| (compiler.extents.pruned(&each.leads_to(end)), *status));
        let mut ends = Vec::from_iter([(!Condition::all(rest), Status::Illegal)].into_iter().chain(ends));
        ends.push((overflows(each, &ends, &compiler.extents), Status::Fails));
        ends.retain(|(end, _)| *end != Condition::NEVER);
        let changes = each.changes.iter().map(|&(dimension, _)| (each.change(dimension), dimension));
        let changes = Vec::from_iter(changes);
        let weight = |dimension: usize| 1 << compiler.fields.all[dimension].shift;
        let packed = PackedMove {
            straight: None,
            opening: if opening.is_empty() {
                None
            } else {
                Some(compiler.condition(&Condition::all(opening))?)
            },
            loops,
            kept,
            ends: ends
                .iter()
                .map(|(end, status)| Some((compiler.condition(end)?, *status)))
                .collect::<Option<_>>()?,
            step: compiler.sum(changes.iter().map(|(change, dimension)| (change, weight(*dimension))))?,
            score: if each.score == Expr::default() { None } else { Some(compiler.number(&each.score)?) },
        };
        Some(PackedMove { straight: packed.straightened(), ..packed })
    }

    fn straightened(&self) -> Option<(Linear, [Linear; 2])> {
        (self.loops.is_empty() && self.kept.is_empty() && self.score.is_none() && self.ends.len() <= 2)
            .then_some(())?;
        let test = |number: usize| {
            self.ends.get(number).map_or(Some(Linear::NEGATIVE), |(test, _)| test.0.as_linear())
        };
        Some((self.step.as_linear()?, [test(0)?, test(1)?]))
    }
}

/// Where a move that none of these ends applies to gives a field a value that it cannot hold.
fn overflows(each: &Move, ends: &[(Condition, Status)], fields: &Extents) -> Condition {
    let fits = each.changes.iter().map(|(dimension, value)| {
        let Extent { low, high } = fields.dimensions[*dimension];
        Condition::between(Expr::number(low), value, Expr::number(high))
    });
    let (mut unproved, mut within) = (fields.pruned(&Condition::all(fits)), fields.clone());
    for known in [each.guard.clone()].into_iter().chain(ends.iter().map(|(end, _)| !end.clone())) {
        if known.reads().meets(unproved.reads()) && within.narrow(&known) {
            unproved = within.pruned(&unproved);
        }
    }
    !unproved
}
