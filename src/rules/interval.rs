//! Works out a term for many positions or members at once, as the least and greatest value that it can have.

use std::cmp::Ordering;

use super::{Fold, Function, Input, Op, Question, Rules, Target, Term, calculate};
use crate::syntax::tree::{Arithmetic, Comparison, Verdict};

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

/// Bounds on what a term can see. Whatever is not given may have any value.
#[derive(Clone, Copy, Default)]
pub struct Bounds<'a> {
    pub piles: &'a [Interval],
    /// Which pile is `pile`.
    pub pile: usize,
    pub locals: &'a [Interval],
    /// The constants of terms that are not lowered, and which of them are known only within bounds.
    pub constants: &'a [Term],
    pub loose: &'a [(usize, Interval)],
    /// Bounds the answer to a question that looks so many moves ahead.
    pub oracle: Option<&'a dyn Fn(Question, i64) -> Option<Interval>>,
}

/// What the rules say of every position in a box, as the result of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Live,
    Over(Verdict),
    Illegal,
}

impl Interval {
    pub const FALSE: Interval = Interval::point(0);
    pub const TRUE: Interval = Interval::point(1);
    pub const EITHER: Interval = Interval::new(0, 1);

    pub const fn new(low: i64, high: i64) -> Interval {
        Interval { low, high }
    }

    pub const fn point(value: i64) -> Interval {
        Interval::new(value, value)
    }

    pub fn hull(self, other: Interval) -> Interval {
        Interval::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub fn as_point(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    /// `None` if some pair of values would be an error, or might be.
    pub fn calculate(self, sign: Arithmetic, other: Interval) -> Option<Interval> {
        let at = |a: i64, b: i64| calculate(sign, a, b).ok().map(Interval::point);
        if let (Some(a), Some(b)) = (self.as_point(), other.as_point()) {
            return at(a, b);
        }
        match sign {
            Arithmetic::Add => {
                Some(Interval::new(self.low.checked_add(other.low)?, self.high.checked_add(other.high)?))
            }
            Arithmetic::Divide => None,
            Arithmetic::Div | Arithmetic::Mod if other.low < 1 => None,
            Arithmetic::Power if self.low < 1 && (self.low < 0 || other.low < 1) => None,
            Arithmetic::Mod => Some(Interval::new(0, other.high - 1)),
            _ => {
                let side = |a: i64| Some(at(a, other.low)?.hull(at(a, other.high)?));
                Some(side(self.low)?.hull(side(self.high)?))
            }
        }
    }

    pub fn compare(self, sign: Comparison, other: Interval) -> Interval {
        let apart = self.high < other.low || other.high < self.low;
        let same = self.as_point().is_some() && self == other;
        let (always, never) = match sign {
            Comparison::Equal => (same, apart),
            Comparison::Unequal => (apart, same),
            Comparison::Less => (self.high < other.low, self.low >= other.high),
            Comparison::AtMost => (self.high <= other.low, self.low > other.high),
            Comparison::Greater => (self.low > other.high, self.high <= other.low),
            Comparison::AtLeast => (self.low >= other.high, self.high < other.low),
        };
        Interval::new(always.into(), (!never).into())
    }

    fn fold(self, fold: Fold, other: Interval) -> Option<Interval> {
        match fold {
            Fold::Min | Fold::All => Some(Interval::new(self.low.min(other.low), self.high.min(other.high))),
            Fold::Max | Fold::Any => Some(Interval::new(self.low.max(other.low), self.high.max(other.high))),
            Fold::Sum => self.calculate(Arithmetic::Add, other),
            Fold::Product => self.calculate(Arithmetic::Multiply, other),
            _ => fold.with(self.as_point()?, other.as_point()?).ok().map(Interval::point),
        }
    }

    fn function(self, function: Function) -> Option<Interval> {
        let (low, high) = (function.of(self.low).ok()?, function.of(self.high).ok()?);
        Some(match function {
            Function::Abs if self.low < 0 && self.high > 0 => Interval::new(0, low.max(high)),
            Function::Abs | Function::Isqrt => Interval::point(low).hull(Interval::point(high)),
            _ if self.low == self.high => Interval::point(low),
            Function::Even | Function::Odd | Function::Prime | Function::Square => Interval::EITHER,
        })
    }
}

impl<'a> Bounds<'a> {
    /// Of a number or a truth value. `None` if it cannot be told, or if working it out might be an error.
    pub fn of(&self, term: &Term) -> Option<Interval> {
        match term {
            Term::Number(number) => Some(Interval::point(*number)),
            Term::Constant { index, .. } => match self.loose.iter().find(|(loose, _)| loose == index) {
                Some(&(_, interval)) => Some(interval),
                None => self.constants.get(*index)?.as_number().map(Interval::point),
            },
            Term::Local(slot) => self.locals.get(*slot).copied(),
            Term::Read(Input::Pile(index)) => self.piles.get(*index).copied(),
            Term::Read(Input::ThisPile) => self.piles.get(self.pile).copied(),
            Term::Read(Input::Total) => {
                self.piles.iter().try_fold(Interval::point(0), |sum, &pile| sum.fold(Fold::Sum, pile))
            }
            Term::Read(Input::Player | Input::Mover) => Some(Interval::new(1, 2)),
            Term::Read(Input::Var(_) | Input::Played | Input::Step) => {
                Some(Interval::new(i64::MIN, i64::MAX))
            }
            Term::Read(Input::Piles | Input::ListVar(_)) | Term::Items(_) => None,
            Term::Apply(op, arguments, _) => self.operation(op, arguments),
        }
    }

    /// Of every item of a list, or of a number.
    pub fn of_items(&self, term: &Term) -> Option<Interval> {
        match term {
            Term::Items(items) => items.iter().copied().map(Interval::point).reduce(Interval::hull),
            Term::Apply(Op::Range, ends, _) => Some(self.of(&ends[0])?.hull(self.of(&ends[1])?)),
            Term::Apply(Op::Gather, parts, _) => {
                parts.iter().map(|part| self.of_items(part)).reduce(|a, b| Some(a?.hull(b?)))?
            }
            _ => self.of(term),
        }
    }

    fn operation(&self, op: &Op, arguments: &[Term]) -> Option<Interval> {
        match (op, arguments) {
            (Op::Arithmetic(sign), [a, b]) => self.of(a)?.calculate(*sign, self.of(b)?),
            (Op::Compare(sign), [a, b]) => Some(self.of(a)?.compare(*sign, self.of(b)?)),
            (Op::Chain(signs), _) => {
                let values =
                    arguments.iter().map(|argument| self.of(argument)).collect::<Option<Vec<_>>>()?;
                let mut links =
                    signs.iter().zip(values.windows(2)).map(|(sign, pair)| pair[0].compare(*sign, pair[1]));
                links.try_fold(Interval::TRUE, |all, link| all.fold(Fold::All, link))
            }
            (Op::Not, [a]) => self.of(a).map(|truth| Interval::new(1 - truth.high, 1 - truth.low)),
            (Op::And | Op::Or, [a, b]) => match (op, self.of(a)?) {
                (Op::And, first @ Interval::FALSE) | (Op::Or, first @ Interval::TRUE) => Some(first),
                (_, first) => first.fold(if *op == Op::And { Fold::All } else { Fold::Any }, self.of(b)?),
            },
            (Op::If, [condition, then, otherwise]) => match self.of(condition)? {
                Interval::TRUE => self.of(then),
                Interval::FALSE => self.of(otherwise),
                _ => Some(self.of(then)?.hull(self.of(otherwise)?)),
            },
            (Op::Function(function), [a]) => self.of(a)?.function(*function),
            (Op::Fold(Fold::Size), [Term::Read(Input::Piles)]) => {
                Some(Interval::point(self.piles.len() as i64))
            }
            (Op::Fold(Fold::Size | Fold::Number), _) => None,
            (Op::Fold(fold), [Term::Read(Input::Piles)]) => {
                fold_all(*fold, self.piles.iter().copied().map(Some))
            }
            (Op::Fold(fold), _) => fold_all(*fold, arguments.iter().map(|argument| self.of(argument))),
            (Op::In, [item, values]) => {
                let (item, runs) = (self.of(item)?, values.as_runs()?);
                let inside = runs.iter().any(|&(low, high)| low <= item.low && item.high <= high);
                let touches = runs.iter().any(|&(low, high)| low <= item.high && item.low <= high);
                Some(Interval::new(inside.into(), touches.into()))
            }
            (Op::Index, [Term::Read(Input::Piles), place]) => {
                self.piles.get(usize::try_from(self.of(place)?.as_point()?).ok()?.checked_sub(1)?).copied()
            }
            (Op::OnlyPile, _) if self.piles.len() == 1 => Some(self.piles[0]),
            (Op::Question(question), [moves]) => self.oracle?(*question, self.of(moves)?.as_point()?),
            _ => None,
        }
    }

    fn sides(&self, target: &Target) -> Option<(Interval, Interval)> {
        Some((self.of(&target.watched)?, self.of(&target.goal)?))
    }
}

fn fold_all(fold: Fold, mut values: impl Iterator<Item = Option<Interval>>) -> Option<Interval> {
    let first = fold.empty().map(Interval::point).or_else(|| values.next()?)?;
    values.try_fold(first, |so_far, value| so_far.fold(fold, value?))
}

impl Rules {
    /// For each target, the side of it that play from these positions may never reach, if it is exact.
    /// `None` if they lie on different sides.
    pub fn barred_sides(&self, start: &Bounds) -> Option<Vec<Option<Ordering>>> {
        let barred = |target: &Target| {
            let (watched, goal) = start.sides(target)?;
            let below = watched.high < goal.low;
            (below || watched.low > goal.high).then_some(if below {
                Ordering::Greater
            } else {
                Ordering::Less
            })
        };
        self.targets
            .iter()
            .map(
                |target| if target.sign == Comparison::Equal { barred(target).map(Some) } else { Some(None) },
            )
            .collect()
    }

    /// `None` if the positions may differ in their standing, or a rule may be an error in one. Being stuck is not seen.
    pub fn standing(&self, bounds: &Bounds, barred: &[Option<Ordering>]) -> Option<Standing> {
        let mut legal = Interval::TRUE;
        let requires = self.requires.iter().map(|require| bounds.of(&require.term));
        let jumps = self.targets.iter().zip(barred).filter_map(|(target, side)| {
            let sign = if (*side)? == Ordering::Greater { Comparison::AtMost } else { Comparison::AtLeast };
            Some(bounds.sides(target).map(|(watched, goal)| watched.compare(sign, goal)))
        });
        for condition in requires.chain(jumps) {
            legal = legal.fold(Fold::All, condition?)?;
            if legal == Interval::FALSE {
                return Some(Standing::Illegal);
            }
        }
        legal.as_point()?;
        let verdicts = self.verdicts.iter().map(|(verdict, rule)| (*verdict, bounds.of(&rule.term)));
        let reached =
            |target: &Target| bounds.sides(target).map(|(watched, goal)| watched.compare(target.sign, goal));
        // A rule that may or may not apply does not matter if a later one with the same verdict surely does.
        let mut perhaps = None;
        for (verdict, applies) in
            verdicts.chain(self.targets.iter().map(|target| (self.last_move(), reached(target))))
        {
            match applies? {
                Interval::FALSE => {}
                _ if perhaps.is_some_and(|other| other != verdict) => return None,
                Interval::TRUE => return Some(Standing::Over(verdict)),
                _ => perhaps = Some(verdict),
            }
        }
        perhaps.is_none().then_some(Standing::Live)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::compare;

    fn small_intervals() -> impl Iterator<Item = Interval> {
        (-3..=4).flat_map(|low| (low..=4).map(move |high| Interval::new(low, high)))
    }

    #[test]
    fn every_result_lies_within_its_bounds() {
        use {Arithmetic::*, Comparison::*};
        let mut bounded = 0;
        for (a, b) in small_intervals().flat_map(|a| small_intervals().map(move |b| (a, b))) {
            for (x, y) in (a.low..=a.high).flat_map(|x| (b.low..=b.high).map(move |y| (x, y))) {
                for sign in [Add, Subtract, Multiply, Divide, Div, Mod, Power] {
                    if let Some(Interval { low, high }) = a.calculate(sign, b) {
                        assert!(
                            calculate(sign, x, y).is_ok_and(|value| low <= value && value <= high),
                            "{x} {sign:?} {y}"
                        );
                        bounded += 1;
                    }
                }
                for sign in [Equal, Unequal, Less, AtMost, Greater, AtLeast] {
                    let Interval { low, high } = a.compare(sign, b);
                    assert!((low..=high).contains(&compare(sign, x, y).into()), "{x} {sign:?} {y}");
                }
            }
        }
        assert!(bounded > 40_000);
    }
}
