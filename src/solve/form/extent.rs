//! Bounds on an expression from bounds on its variables. Where each variable is one number, so is the result.

use num_integer::Integer;

use super::call::{LARGEST_RESULT, Part};
use super::condition::Condition;
use super::expr::{Atom, Expr, Operation};
use super::variable::{Assignment, Variable};
use crate::rules::{Function, MAX_ITEMS, Op};

/// Both ends are included. It is wider than a game's numbers, so that sums and products of them are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub low: i128,
    pub high: i128,
}

pub type Extents = Assignment<Extent>;

impl Default for Extent {
    /// Any number of a game.
    fn default() -> Extent {
        Extent::new(i64::MIN, i64::MAX)
    }
}

impl Extent {
    pub fn new(low: impl Into<i128>, high: impl Into<i128>) -> Extent {
        Extent { low: low.into(), high: high.into() }
    }

    pub fn point(number: impl Into<i128> + Copy) -> Extent {
        Extent::new(number, number)
    }

    pub fn as_point(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    /// How many numbers it holds.
    pub fn width(self) -> i128 {
        self.high.saturating_sub(self.low).saturating_add(1).max(0)
    }

    pub fn has(self, number: impl Into<i128>) -> bool {
        (self.low..=self.high).contains(&number.into())
    }

    pub fn hull(self, other: Extent) -> Extent {
        Extent::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub fn meet(self, other: Extent) -> Extent {
        Extent::new(self.low.max(other.low), self.high.min(other.high))
    }

    pub fn magnitude(self) -> i128 {
        self.low.saturating_abs().max(self.high.saturating_abs())
    }

    /// Of an operation that is least and greatest at the corners.
    fn corners(self, other: Extent, operation: impl Fn(i128, i128) -> i128) -> Extent {
        let side =
            |a: i128| Extent::point(operation(a, other.low)).hull(Extent::point(operation(a, other.high)));
        side(self.low).hull(side(self.high))
    }

    fn quotient(self, divisor: Extent) -> Extent {
        match divisor.as_point() {
            Some(0) => Extent::point(0),
            _ if divisor.low > 0 || divisor.high < 0 => {
                self.corners(divisor, |a, b| Integer::div_floor(&a.max(-i128::MAX), &b))
            }
            _ if divisor.low == 0 && self.low >= 0 => Extent::new(0, self.high),
            _ => Extent::new(-self.magnitude(), self.magnitude()),
        }
    }

    fn gcd(self, other: Extent) -> Extent {
        match (self.as_point(), other.as_point()) {
            (Some(_), Some(_)) => Extent::point(self.magnitude().gcd(&other.magnitude())),
            _ => Extent::new(0, self.hull(other).magnitude()),
        }
    }

    fn xor(self, other: Extent) -> Extent {
        let both = self.hull(other);
        let ones = i128::MAX >> (both.magnitude().leading_zeros() - 1);
        match (self.as_point(), other.as_point()) {
            (Some(a), Some(b)) => Extent::point(a ^ b),
            _ => Extent::new(if both.low < 0 { !ones } else { 0 }, ones),
        }
    }

    fn remainder(self, divisor: Extent) -> Extent {
        match divisor.as_point() {
            Some(0 | -1) => Extent::point(0),
            Some(by) if self.quotient(divisor).as_point().is_some() => {
                Extent::new(self.low.mod_floor(&by), self.high.mod_floor(&by))
            }
            _ => Extent::new(divisor.low.saturating_add(1).min(0), divisor.high.saturating_sub(1).max(0)),
        }
    }
}

impl Extents {
    pub fn at(coordinates: &[i64]) -> Extents {
        Extents::of(coordinates.iter().map(|&number| Extent::point(number)).collect())
    }

    pub fn extent(&self, expr: &Expr) -> Extent {
        expr.terms.iter().fold(Extent::point(expr.constant), |sum, (atom, factor)| {
            let Extent { low, high } = match atom {
                Atom::Variable(variable) => self[*variable],
                Atom::Operation(operation) => self.of_operation(operation),
            };
            let (low, high) = match *factor {
                1 => (low, high),
                2.. => (low.saturating_mul(*factor), high.saturating_mul(*factor)),
                _ => (high.saturating_mul(*factor), low.saturating_mul(*factor)),
            };
            Extent::new(sum.low.saturating_add(low), sum.high.saturating_add(high))
        })
    }

    pub fn of_operation(&self, operation: &Operation) -> Extent {
        match operation {
            Operation::Product(a, b) => self.extent(a).corners(self.extent(b), i128::saturating_mul),
            Operation::Div(a, b) => self.extent(a).quotient(self.extent(b)),
            Operation::Mod(a, b) => self.extent(a).remainder(self.extent(b)),
            Operation::Gcd(a, b) => self.extent(a).gcd(self.extent(b)),
            Operation::Xor(a, b) => self.extent(a).xor(self.extent(b)),
            Operation::Min(options) => {
                let lesser = |a: Extent, b: Extent| Extent::new(a.low.min(b.low), a.high.min(b.high));
                options.iter().map(|option| self.extent(option)).fold(Extent::point(i128::MAX), lesser)
            }
            Operation::If(condition, then, otherwise) => match self.truth(condition) {
                Some(holds) => self.extent(if holds { then } else { otherwise }),
                None => self.extent(then).hull(self.extent(otherwise)),
            },
            Operation::Item(table, place) => {
                let (Extent { low, high }, size) = (self.extent(place), table.items.len() as i128);
                let [first, last] = [low, high].map(|end| end.min(size - 1).max(0) as i64);
                if first == last {
                    Extent::point(table.get(first))
                } else {
                    Extent::new(table.least, table.greatest)
                }
            }
            Operation::Call(call, arguments) => {
                if let Some(value) =
                    call.of_numbers(arguments.iter().map(|part| self.extent(part).as_point()))
                {
                    return Extent::point(value);
                }
                let largest = || self.extent(&arguments[0]).magnitude();
                match (call.part, call.op()) {
                    (Part::Fails | Part::Holds, _) => Extent::new(0, 1),
                    (Part::First, Some(Op::Function(Function::Prime | Function::Square))) => {
                        Extent::new(0, 1)
                    }
                    (Part::First, Some(Op::Function(Function::Isqrt))) => Extent::new(0, largest().isqrt()),
                    (Part::Size, Some(Op::Digits)) => Extent::new(0, 19),
                    (Part::Item, Some(Op::Digits)) => Extent::new(0, 9),
                    (Part::Size, Some(Op::Divisors)) => Extent::new(0, 2 * largest().isqrt()),
                    (Part::Item, Some(Op::Divisors)) => Extent::new(0, largest().min(LARGEST_RESULT.into())),
                    (Part::Size, _) => Extent::new(0, MAX_ITEMS as i128),
                    (Part::First | Part::Item, _) => Extent::new(-LARGEST_RESULT, LARGEST_RESULT),
                }
            }
        }
    }

    /// `None` if it may hold for some values and not for others.
    pub fn truth(&self, condition: &Condition) -> Option<bool> {
        let is_zero = |expr: &Expr| match self.extent(expr) {
            Extent { low: 0, high: 0 } => Some(true),
            Extent { low, high } => (low > 0 || high < 0).then_some(false),
        };
        let unless_one_is = |decisive: bool, parts: &[Condition]| {
            let mut truth = Some(!decisive);
            for part in parts {
                match self.truth(part) {
                    Some(found) if found == decisive => return Some(decisive),
                    Some(_) => {}
                    None => truth = None,
                }
            }
            truth
        };
        match condition {
            Condition::NotNegative(expr) => {
                let Extent { low, high } = self.extent(expr);
                (low >= 0 || high < 0).then_some(low >= 0)
            }
            Condition::Zero(expr) => is_zero(expr),
            Condition::NotZero(expr) => is_zero(expr).map(|zero| !zero),
            Condition::All(parts) => unless_one_is(false, parts),
            Condition::Any(parts) => unless_one_is(true, parts),
        }
    }

    /// A condition that is the same within these bounds, without the parts that they decide.
    pub fn pruned(&self, condition: &Condition) -> Condition {
        match condition {
            Condition::All(parts) => Condition::all(parts.iter().map(|part| self.pruned(part))),
            Condition::Any(parts) => Condition::any(parts.iter().map(|part| self.pruned(part))),
            _ => self.truth(condition).map_or_else(|| condition.clone(), Condition::truth),
        }
    }

    /// The same for a number: an `if` that they decide gives way to its branch.
    pub fn without_known_branches(&self, expr: &Expr) -> Expr {
        expr.rewritten(&mut |atom| {
            let Atom::Operation(operation) = atom else { return None };
            let Operation::If(condition, then, otherwise) = &**operation else { return None };
            Some(self.without_known_branches(if self.truth(condition)? { then } else { otherwise }))
        })
    }

    /// Cuts from each dimension the ends at which a condition cannot hold. False if it can hold nowhere.
    pub fn narrow(&mut self, condition: &Condition) -> bool {
        for variable in condition.reads().dimensions().map(Variable::Dimension) {
            if self.truth(condition) == Some(false) {
                return false;
            }
            let mut kept = self[variable];
            let mut is_ruled_out = |part: Extent| {
                self[variable] = part;
                self.truth(condition) == Some(false)
            };
            let Extent { low, high } = kept;
            kept.low += longest(high - low, |count| is_ruled_out(Extent::new(low, low + count - 1)));
            kept.high -= longest(high - kept.low, |count| is_ruled_out(Extent::new(high - count + 1, high)));
            self[variable] = kept;
        }
        self.truth(condition) != Some(false)
    }
}

/// The greatest count up to `most` that passes a test, which every smaller count passes too. It may be 0.
pub fn longest(most: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    if most <= 0 || !passes(1) {
        return 0;
    } else if passes(most) {
        return most;
    }
    // Doubling first finds a short count in a few tries, however long the longest could be.
    let (mut passed, mut failed) = (1, most);
    while failed - passed > 1 {
        let count = (passed + (failed - passed) / 2).min(16 * passed);
        *if passes(count) { &mut passed } else { &mut failed } = count;
    }
    passed
}
