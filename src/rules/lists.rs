//! Works out terms that give a list or a set.

use std::ops::Range;

use super::numbers::{push_digits, push_divisors};
use super::{Evaluator, Fault, FaultKind, Function, Input, Op, Question, Scene, Term};
use crate::source::Span;

/// The longest list. A range that is only counted through, as in a `for`, can be longer.
pub const MAX_ITEMS: usize = 1_000_000;

/// The most items that the lists of one expression hold at once.
const MAX_STACK: usize = 8 * MAX_ITEMS;

/// The values of a term, to be taken one by one. Cursors are closed in the reverse order of opening.
pub struct Cursor {
    next: i64,
    last: i64,
    /// Whether the numbers are places on the stack, not the values themselves.
    stacked: bool,
    base: usize,
}

impl Cursor {
    /// Skips what a range has above this value.
    pub fn stop_at(&mut self, most: i64) {
        if !self.stacked {
            self.last = self.last.min(most);
        }
    }

    /// Takes the first values of a range of positive numbers, up to this one.
    #[inline]
    pub fn take_positive(&mut self, most: i64) -> Range<i64> {
        let first = self.next;
        if !self.stacked && first > 0 {
            self.next = first.max(self.last.min(most).saturating_add(1));
        }
        first..self.next
    }
}

impl Evaluator {
    /// A number counts as a list of one.
    #[inline(always)]
    pub fn open(&mut self, term: &Term, scene: &Scene) -> Result<Cursor, Fault> {
        let base = self.stack.len();
        let (next, last, stacked) = match term {
            Term::Number(number) => (*number, *number, false),
            Term::Apply(Op::Range, ends, _) => {
                (self.number(&ends[0], scene)?, self.number(&ends[1], scene)?, false)
            }
            _ => {
                self.push(term, scene)?;
                (base as i64, self.stack.len() as i64 - 1, true)
            }
        };
        Ok(Cursor { next, last, stacked, base })
    }

    #[inline(always)]
    pub fn next(&mut self, cursor: &mut Cursor) -> Result<Option<i64>, Fault> {
        let here = cursor.next;
        if here > cursor.last {
            return Ok(None);
        }
        self.meter.tick(1)?;
        match here.checked_add(1) {
            Some(next) => cursor.next = next,
            None => cursor.last = 0,
        }
        Ok(Some(if cursor.stacked { self.stack[here as usize] } else { here }))
    }

    #[inline]
    pub fn close(&mut self, cursor: Cursor) {
        self.stack.truncate(cursor.base);
    }

    /// Forgets what a fault left half built.
    #[inline]
    pub fn reset(&mut self) {
        self.stack.clear();
    }

    /// A number counts as a list of one.
    pub fn items(&mut self, term: &Term, scene: &Scene) -> Result<Vec<i64>, Fault> {
        let start = self.stack.len();
        self.push(term, scene)?;
        Ok(self.stack.drain(start..).collect())
    }

    pub fn with_items<T>(
        &mut self,
        term: &Term,
        scene: &Scene,
        look: impl FnOnce(&[i64]) -> T,
    ) -> Result<T, Fault> {
        if let Some(items) = Self::stored(term, scene) {
            return Ok(look(items));
        }
        let start = self.stack.len();
        self.push(term, scene)?;
        let seen = look(&self.stack[start..]);
        self.stack.truncate(start);
        Ok(seen)
    }

    /// The items of a list that is already in memory.
    #[inline]
    pub(super) fn stored<'a>(term: &'a Term, scene: &Scene<'a>) -> Option<&'a [i64]> {
        match term {
            Term::Items(items) => Some(items),
            Term::Constant { index, .. } => Self::stored(&scene.constants[*index], scene),
            Term::Read(Input::Piles) => Some(&scene.position.piles),
            Term::Read(Input::ListVar(index)) => Some(&scene.position.vars[*index]),
            _ => None,
        }
    }

    /// Hands over the items without keeping them, for as long as `take` says true.
    pub(super) fn stream(
        &mut self,
        term: &Term,
        scene: &Scene,
        take: &mut impl FnMut(i64) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let (values, body) = match term {
            Term::Apply(Op::If, parts, _) => {
                let branch = if self.holds(&parts[0], scene)? { &parts[1] } else { &parts[2] };
                return self.stream(branch, scene, take);
            }
            Term::Apply(Op::Gather, parts, _) if parts.len() == 1 => {
                return self.stream(&parts[0], scene, take);
            }
            Term::Apply(Op::For(slot), parts, _) => (&parts[0], Some((*slot, &parts[1]))),
            _ if term.has_items() => (term, None),
            _ => return take(self.number(term, scene)?),
        };
        let (mut cursor, mut going) = (self.open(values, scene)?, true);
        while going && let Some(value) = self.next(&mut cursor)? {
            going = match body {
                Some((slot, body)) => {
                    self.locals[slot] = value;
                    self.stream(body, scene, take)?
                }
                None => take(value)?,
            };
        }
        self.close(cursor);
        Ok(going)
    }

    fn push(&mut self, term: &Term, scene: &Scene) -> Result<(), Fault> {
        let start = self.stack.len();
        match (Self::stored(term, scene), term) {
            (Some(items), _) => self.stack.extend_from_slice(items),
            (None, Term::Apply(op, arguments, span)) if term.has_items() => {
                self.build(op, arguments, span, scene)?
            }
            _ => {
                let number = self.number(term, scene)?;
                self.stack.push(number);
            }
        }
        Ok(self.meter.tick(1 + (self.stack.len() - start) as u64 / 8)?)
    }

    fn check_size(&self, start: usize, more: usize, span: &Span) -> Result<(), Fault> {
        let size = self.stack.len().saturating_add(more);
        if size - start > MAX_ITEMS || size > MAX_STACK {
            Err(FaultKind::TooManyItems.at(span))
        } else {
            Ok(())
        }
    }

    fn build(&mut self, op: &Op, arguments: &[Term], span: &Span, scene: &Scene) -> Result<(), Fault> {
        let start = self.stack.len();
        match (op, arguments) {
            (Op::If, [condition, then, otherwise]) => {
                let branch = if self.holds(condition, scene)? { then } else { otherwise };
                self.push(branch, scene)?;
            }
            (Op::Range, [low, high]) => {
                let range = self.number(low, scene)?..=self.number(high, scene)?;
                self.check_size(start, range.size_hint().0, span)?;
                self.stack.extend(range);
            }
            (Op::Gather, _) => {
                for argument in arguments {
                    self.push(argument, scene)?;
                    self.check_size(start, 0, span)?;
                }
            }
            (Op::For(slot), [values, body]) => {
                let mut cursor = self.open(values, scene)?;
                let results = self.stack.len();
                while let Some(value) = self.next(&mut cursor)? {
                    self.locals[*slot] = value;
                    self.push(body, scene)?;
                    self.check_size(results, 0, span)?;
                }
                self.stack.drain(start..results);
            }
            (Op::Digits, [number]) => push_digits(self.number(number, scene)?, &mut self.stack),
            (Op::Digits, [number, width]) => {
                let (number, width) = (self.number(number, scene)?, self.number(width, scene)?);
                let length = i64::from(number.unsigned_abs().checked_ilog10().unwrap_or(0)) + 1;
                let zeros = usize::try_from(width.saturating_sub(length).max(0)).unwrap_or(usize::MAX);
                self.check_size(self.stack.len(), zeros, span)?;
                self.meter.tick(zeros as u64)?;
                self.stack.extend(std::iter::repeat_n(0, zeros));
                push_digits(number, &mut self.stack);
            }
            (Op::Divisors, [number]) => {
                let size = Function::Abs.of(self.number(number, scene)?).map_err(|kind| kind.at(span))?;
                push_divisors(size, &mut self.stack, &mut self.meter)?;
            }
            (Op::Question(Question::WinningMoves), _) => self.stack.extend(scene.oracle().winning_moves()?),
            (_, [list, rest @ ..]) => {
                self.push(list, scene)?;
                self.rearrange(op, start, rest, span, scene)?;
            }
            _ => unreachable!("the compiler checked that this is a list"),
        }
        Ok(())
    }

    /// Changes the list that lies on the stack from `start` on.
    fn rearrange(
        &mut self,
        op: &Op,
        start: usize,
        rest: &[Term],
        span: &Span,
        scene: &Scene,
    ) -> Result<(), Fault> {
        let size = self.stack.len() - start;
        let index = |place: i64| Self::index(place, size).map_err(|kind| kind.at(span));
        match op {
            Op::Slice => {
                let from = self.number(&rest[0], scene)?;
                let to = rest.get(1).map_or(Ok(size as i64), |to| self.number(to, scene))?;
                let kept = if to < from { 0..0 } else { index(from)?..index(to)? + 1 };
                self.stack.truncate(start + kept.end);
                self.stack.drain(start..start + kept.start);
            }
            Op::Without => {
                let place = self.number(&rest[0], scene)?;
                self.stack.remove(start + index(place)?);
            }
            Op::Difference => {
                self.push(&rest[0], scene)?;
                let end = self.stack.len();
                for at in start..start + size {
                    if self.stack[start + size..end].binary_search(&self.stack[at]).is_err() {
                        self.stack.push(self.stack[at]);
                    }
                }
                self.stack.drain(start..end);
            }
            Op::Reversed => self.stack[start..].reverse(),
            Op::Sorted | Op::Distinct => {
                self.meter.tick(2 * size as u64)?;
                self.stack[start..].sort_unstable();
                if *op == Op::Distinct {
                    self.drop_repeats(start);
                }
            }
            _ => unreachable!("the compiler checked that this is a list"),
        }
        Ok(())
    }

    fn drop_repeats(&mut self, start: usize) {
        let mut kept = start;
        for at in start..self.stack.len() {
            if kept == start || self.stack[kept - 1] != self.stack[at] {
                self.stack[kept] = self.stack[at];
                kept += 1;
            }
        }
        self.stack.truncate(kept);
    }
}
