//! Works out an expression for many consecutive values of one variable at once.
//!
//! What is linear in that variable costs the same for a thousand values as for one. The rest is a loop over plain
//! numbers. Nothing is checked for overflow: ask `Extents::is_safe` first.

use std::borrow::Cow;
use std::ops::Range;

use num_integer::Integer;

use super::call::{Call, Caller};
use super::condition::Condition;
use super::expr::{Atom, Expr, Operation};
use super::extent::Extents;
use super::mask::Mask;
use super::variable::{Assignment, Variable};
use crate::budget::{Budget, Stop};

pub enum Values<'a> {
    /// The value in lane 0, and the step from each lane to the next.
    Line(i64, i64),
    /// For the lanes from this one on.
    Each(usize, Cow<'a, [i64]>),
}

pub struct Lanes {
    /// For the variable that differs, the value in lane 0.
    pub numbers: Assignment<i64>,
    pub variable: Variable,
    caller: Caller,
    stop: Option<Stop>,
}

impl Extents {
    /// Whether `Lanes` works it out exactly within these bounds.
    pub fn is_safe(&self, expr: &Expr) -> bool {
        expr.all(&mut |part| self.extent(part).magnitude() < 1 << 61)
    }
}

impl<'a> Values<'a> {
    #[inline(always)]
    pub fn at(&self, lane: usize) -> i64 {
        match self {
            Values::Line(first, slope) => first.wrapping_add(slope.wrapping_mul(lane as i64)),
            Values::Each(first, numbers) => numbers[lane - first],
        }
    }

    /// A copy for some of the lanes that it was worked out for.
    pub fn within(&self, lanes: &Range<usize>) -> Values<'static> {
        match self {
            Values::Line(first, slope) => Values::Line(*first, *slope),
            Values::Each(first, numbers) => {
                Values::Each(lanes.start, numbers[lanes.start - first..lanes.end - first].to_vec().into())
            }
        }
    }

    /// For the lanes that it was worked out for.
    pub fn listed(self, lanes: &Range<usize>) -> Cow<'a, [i64]> {
        match self {
            Values::Each(_, numbers) => numbers,
            Values::Line(_, slope) => {
                let mut next = self.at(lanes.start).wrapping_sub(slope);
                let step = move |_| {
                    next = next.wrapping_add(slope);
                    next
                };
                lanes.clone().map(step).collect()
            }
        }
    }

    fn with(self, other: Values, lanes: &Range<usize>, operation: impl Fn(i64, i64) -> i64) -> Values<'a> {
        let numbers = match (self, other) {
            (Values::Line(a, 0), Values::Line(b, 0)) => return Values::Line(operation(a, b), 0),
            (a, Values::Line(b, 0)) => a.listed(lanes).iter().map(|&a| operation(a, b)).collect(),
            (Values::Line(a, 0), b) => b.listed(lanes).iter().map(|&b| operation(a, b)).collect(),
            (a, b) => a.listed(lanes).iter().zip(&*b.listed(lanes)).map(|(&a, &b)| operation(a, b)).collect(),
        };
        Values::Each(lanes.start, numbers)
    }
}

impl Lanes {
    pub fn new(numbers: Vec<i64>, variable: Variable, budget: &Budget) -> Lanes {
        Lanes { numbers: Assignment::of(numbers), variable, caller: Caller::new(budget), stop: None }
    }

    /// If the budget ran out during a call, all that was worked out since is void.
    pub fn check(&mut self) -> Result<(), Stop> {
        self.stop.take().map_or(Ok(()), Err)
    }

    /// The lanes must not be empty.
    pub fn values<'a>(&mut self, expr: &'a Expr, lanes: &Range<usize>) -> Values<'a> {
        let (mut first, mut slope, mut listed) = (expr.constant as i64, 0i64, None);
        for (atom, factor) in &expr.terms {
            let factor = *factor as i64;
            let values = match atom {
                Atom::Variable(variable) => {
                    Values::Line(self.numbers[*variable], (*variable == self.variable).into())
                }
                Atom::Operation(operation) => self.operation(operation, lanes),
            };
            match values {
                Values::Line(more, steeper) => {
                    first = first.wrapping_add(more.wrapping_mul(factor));
                    slope = slope.wrapping_add(steeper.wrapping_mul(factor));
                }
                each => {
                    let each = match factor {
                        1 => each,
                        -1 => each.with(Values::Line(0, 0), lanes, |a, _| a.wrapping_neg()),
                        _ => each.with(Values::Line(factor, 0), lanes, i64::wrapping_mul),
                    };
                    listed = Some(match listed {
                        Some(sum) => each.with(sum, lanes, i64::wrapping_add),
                        None => each,
                    });
                }
            }
        }
        match listed {
            None => Values::Line(first, slope),
            Some(sum) if (first, slope) == (0, 0) => sum,
            Some(sum) => sum.with(Values::Line(first, slope), lanes, i64::wrapping_add),
        }
    }

    fn operation<'a>(&mut self, operation: &'a Operation, lanes: &Range<usize>) -> Values<'a> {
        match operation {
            Operation::Product(a, b) => match (self.values(a, lanes), self.values(b, lanes)) {
                (Values::Line(by, 0), Values::Line(first, slope))
                | (Values::Line(first, slope), Values::Line(by, 0)) => {
                    Values::Line(first.wrapping_mul(by), slope.wrapping_mul(by))
                }
                (a, b) => a.with(b, lanes, i64::wrapping_mul),
            },
            Operation::Div(a, b) => {
                divided(self.values(a, lanes), self.values(b, lanes), lanes, |quotient, _| quotient)
            }
            Operation::Mod(a, b) => {
                divided(self.values(a, lanes), self.values(b, lanes), lanes, |_, remainder| remainder)
            }
            Operation::Gcd(a, b) => {
                self.values(a, lanes).with(self.values(b, lanes), lanes, |a, b| a.gcd(&b))
            }
            Operation::Xor(a, b) => self.values(a, lanes).with(self.values(b, lanes), lanes, |a, b| a ^ b),
            Operation::Min(options) => {
                let options = options.iter().map(|option| self.values(option, lanes));
                options.reduce(|a, b| lesser(a, b, lanes)).unwrap_or(Values::Line(0, 0))
            }
            Operation::If(condition, then, otherwise) => {
                let all = Mask::of(lanes.clone());
                let holds = self.mask(condition, all);
                if holds == all || holds.is_empty() {
                    return self.values(if holds == all { then } else { otherwise }, lanes);
                }
                let (then, mut numbers) =
                    (self.values(then, lanes), self.values(otherwise, lanes).listed(lanes).into_owned());
                holds.for_each(|lane| numbers[lane - lanes.start] = then.at(lane));
                Values::Each(lanes.start, numbers.into())
            }
            Operation::Item(table, place) => match self.values(place, lanes) {
                places @ Values::Line(_, 1)
                    if let Ok(first) = usize::try_from(places.at(lanes.start))
                        && let Some(items) =
                            table.items.get(first..).and_then(|rest| rest.get(..lanes.len())) =>
                {
                    Values::Each(lanes.start, items.into())
                }
                places @ Values::Line(_, -1)
                    if let Ok(last) = usize::try_from(places.at(lanes.end - 1))
                        && let Some(items) =
                            table.items.get(last..).and_then(|rest| rest.get(..lanes.len())) =>
                {
                    Values::Each(lanes.start, items.iter().rev().copied().collect())
                }
                places => places.with(Values::Line(0, 0), lanes, |place, _| table.get(place)),
            },
            Operation::Call(call, arguments) => self.call(call, arguments, lanes),
        }
    }

    fn call<'a>(&mut self, call: &Call, arguments: &[Expr], lanes: &Range<usize>) -> Values<'a> {
        let arguments: Vec<Values> = arguments.iter().map(|argument| self.values(argument, lanes)).collect();
        let mut numbers = vec![0; arguments.len()];
        let mut value = |lane: usize| {
            numbers.iter_mut().zip(&arguments).for_each(|(number, argument)| *number = argument.at(lane));
            let value = self.stop.map_or_else(|| self.caller.value(call, &numbers), Err);
            value.inspect_err(|&stop| self.stop = Some(stop)).unwrap_or(0)
        };
        if arguments.iter().all(|argument| matches!(argument, Values::Line(_, 0))) {
            return Values::Line(value(lanes.start), 0);
        }
        Values::Each(lanes.start, lanes.clone().map(value).collect())
    }

    /// Those of these lanes in which a condition holds.
    pub fn mask(&mut self, condition: &Condition, among: Mask) -> Mask {
        match condition {
            Condition::All(parts) => parts.iter().fold(among, |left, part| self.mask(part, left)),
            Condition::Any(parts) => {
                among - parts.iter().fold(among, |left, part| left - self.mask(part, left))
            }
            _ if among.is_empty() => among,
            Condition::NotNegative(expr) => match self.values(expr, &among.hull()) {
                Values::Line(first, slope) => among & Mask::not_negative(first, slope),
                Values::Each(first, numbers) => among & Mask::passing(first, &numbers, |number| number >= 0),
            },
            Condition::Zero(expr) => among & self.zeros(expr, &among.hull()),
            Condition::NotZero(expr) => among - self.zeros(expr, &among.hull()),
        }
    }

    fn zeros(&mut self, expr: &Expr, lanes: &Range<usize>) -> Mask {
        match self.values(expr, lanes) {
            Values::Line(first, slope) => {
                Mask::not_negative(first, slope) & Mask::not_negative(-first, -slope)
            }
            Values::Each(first, numbers) => Mask::passing(first, &numbers, |number| number == 0),
        }
    }
}

fn lesser<'a>(a: Values<'a>, b: Values<'a>, lanes: &Range<usize>) -> Values<'a> {
    let ends = [lanes.start, lanes.end - 1];
    match (&a, &b) {
        (Values::Line(..), Values::Line(..)) if ends.iter().all(|&end| a.at(end) <= b.at(end)) => a,
        (Values::Line(..), Values::Line(..)) if ends.iter().all(|&end| b.at(end) <= a.at(end)) => b,
        _ => a.with(b, lanes, i64::min),
    }
}

/// Division is slow, so along a line the quotient and the remainder are carried from each lane to the next.
fn divided<'a>(
    a: Values<'a>,
    b: Values,
    lanes: &Range<usize>,
    wanted: impl Fn(i64, i64) -> i64,
) -> Values<'a> {
    let (&Values::Line(_, slope @ (..=-1 | 1..)), &Values::Line(divisor @ 1.., 0)) = (&a, &b) else {
        let both = |a: i64, b: i64| if b == 0 { (0, 0) } else { a.div_mod_floor(&b) };
        return a.with(b, lanes, |a, b| wanted(both(a, b).0, both(a, b).1));
    };
    let (mut quotient, mut remainder) = a.at(lanes.start).div_mod_floor(&divisor);
    let (whole, part) = slope.div_mod_floor(&divisor);
    let next = move |_| {
        let value = wanted(quotient, remainder);
        let carries = remainder + part >= divisor;
        quotient += whole + i64::from(carries);
        remainder += if carries { part - divisor } else { part };
        value
    };
    Values::Each(lanes.start, lanes.clone().map(next).collect())
}
