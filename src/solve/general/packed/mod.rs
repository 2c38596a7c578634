//! A form, compiled once for a search: a position is one word, and a move is a few closures that read it.

mod code;
mod fields;
mod sieve;

use std::cell::Cell;
use std::rc::Rc;

use super::graph::Successor;
use crate::budget::Meter;
use crate::game::{Game, Key};
use crate::rules::{Fault, FaultKind, Position};
use crate::solve::form::{Condition, Expr, Form, Move, Status, Variable};
use crate::source::Span;
use code::{Code, Compiler, Words, words};
use fields::{Field, Fields};
use sieve::{MOVES, Sieve};

/// The room to grow that is tried, in bits. With less of it, products and sums are less likely to overflow.
const SPARE_BITS: [u32; 3] = [24, 12, 4];

pub struct Packed {
    form: Rc<Form>,
    fields: Fields,
    /// Up to 64 moves in each.
    groups: Vec<(Sieve, Vec<PackedMove>)>,
    has_given_up: Rc<Cell<bool>>,
    span: Span,
}

struct PackedMove {
    /// The word of each choice, and its least and greatest value.
    loops: Vec<(usize, Code<i64>, Code<i64>)>,
    /// What the sieve leaves of it.
    guard: Option<Code<bool>>,
    /// Of the position that it leads to. The first that holds counts.
    ends: Vec<(Code<bool>, Status)>,
    changes: Vec<(Field, Code<i64>)>,
    score: Option<Code<i64>>,
}

impl Packed {
    /// `None` if a position does not fit in a word, or a number might overflow.
    pub fn new(game: &Game, form: Rc<Form>, origin: &[i64]) -> Option<Packed> {
        let has_given_up = Rc::default();
        let fails = [(Condition::ALWAYS, Status::Fails)];
        let mut moves = Vec::from_iter(form.moves.iter().map(|each| (each, &form.ends[..])));
        moves.sort_by_key(|(each, _)| each.rule);
        // A search may stop at any move, so those that are faults come first.
        moves.splice(..0, form.failures.iter().map(|each| (each, &fails[..])));
        let (fields, groups) = SPARE_BITS.into_iter().find_map(|spare| {
            let fields = Fields::new(&form, origin, game.layout.ordered, spare)?;
            let compiler = || Compiler {
                fields: &fields.all,
                extents: fields.extents.clone(),
                has_given_up: &has_given_up,
            };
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
        Some(Packed { form, fields, groups, has_given_up, span: game.rules.ending_span.clone() })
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
        let mut words = words(key);
        for (sieve, moves) in &self.groups {
            let mut allowed = sieve.allowed(key) & u64::MAX >> (MOVES - moves.len());
            meter.tick(2 + u64::from(allowed.count_ones()))?;
            while allowed != 0 {
                let each = &moves[allowed.trailing_zeros() as usize];
                allowed &= allowed - 1;
                let goes_on = match each.loops.is_empty() {
                    true => self.made(each, &words, visit)?,
                    false => self.looped(each, 0, &mut words, meter, visit)?,
                };
                if !goes_on {
                    return self.trusted(false);
                }
            }
        }
        self.trusted(true)
    }

    #[inline(always)]
    fn trusted(&self, goes_on: bool) -> Result<bool, Fault> {
        if self.has_given_up.get() { Err(FaultKind::Overflow.at(&self.span)) } else { Ok(goes_on) }
    }

    fn looped(
        &self,
        each: &PackedMove,
        depth: usize,
        words: &mut Words,
        meter: &mut Meter,
        visit: &mut impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let (word, low, high) = &each.loops[depth];
        for value in low(words)..high(words) + 1 {
            meter.tick(if each.guard.is_some() { 5 } else { 1 })?;
            words[*word] = value as u64;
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
        words: &Words,
        visit: &mut impl FnMut(Successor, i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        if each.guard.as_ref().is_some_and(|holds| !holds(words)) {
            return Ok(true);
        }
        let successor = match each.ends.iter().find(|(holds, _)| holds(words)).map(|(_, status)| *status) {
            Some(Status::Illegal) => return Ok(true),
            Some(Status::Over(verdict)) => Some(Successor::Ended(verdict)),
            Some(Status::Fails) => None,
            Some(Status::Live) | None => {
                let after =
                    each.changes.iter().try_fold(words[0], |key, (field, new)| field.put(key, new(words)));
                after.map(|key| Successor::Open(self.fields.sorted(key)))
            }
        };
        let successor = successor.ok_or_else(|| FaultKind::Overflow.at(&self.span))?;
        visit(successor, each.score.as_ref().map_or(0, |score| score(words)))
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
        let is_possible = each.choose_within(&mut compiler.extents);
        if !is_possible {
            let (loops, ends, changes, score) = Default::default();
            return Some(PackedMove { loops, guard: Some(Box::new(|_| false)), ends, changes, score });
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
            sieve.require(number, part.reads(), &compiler.condition(&part)?);
        }
        let ends = ends.iter().map(|(end, status)| (compiler.extents.pruned(&each.leads_to(end)), *status));
        let ends = ends.filter(|(end, _)| *end != Condition::NEVER);
        let changes = each.changes.iter();
        Some(PackedMove {
            loops,
            guard: if rest.is_empty() { None } else { Some(compiler.condition(&Condition::all(rest))?) },
            ends: ends
                .map(|(end, status)| Some((compiler.condition(&end)?, status)))
                .collect::<Option<_>>()?,
            changes: changes
                .map(|(dimension, value)| Some((compiler.fields[*dimension], compiler.number(value)?)))
                .collect::<Option<_>>()?,
            score: if each.score == Expr::default() { None } else { Some(compiler.number(&each.score)?) },
        })
    }
}
