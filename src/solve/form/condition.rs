//! A condition, with every comparison made against 0 and no `not` left in it.

use std::ops::Not;

use smallvec::SmallVec;

use super::expr::{Expr, Operation, Rewrite};
use super::variable::Variables;
use crate::syntax::tree::Comparison;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    NotNegative(Expr),
    Zero(Expr),
    NotZero(Expr),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub const ALWAYS: Condition = Condition::All(Vec::new());
    pub const NEVER: Condition = Condition::Any(Vec::new());

    pub fn truth(holds: bool) -> Condition {
        if holds { Condition::ALWAYS } else { Condition::NEVER }
    }

    pub fn as_truth(&self) -> Option<bool> {
        match self {
            Condition::All(parts) if parts.is_empty() => Some(true),
            Condition::Any(parts) if parts.is_empty() => Some(false),
            _ => None,
        }
    }

    pub fn compare(a: Expr, sign: Comparison, b: Expr) -> Condition {
        match sign {
            Comparison::Equal => Condition::zero(a - b),
            Comparison::Unequal => !Condition::zero(a - b),
            Comparison::AtLeast => Condition::not_negative(a - b),
            Comparison::Greater => Condition::not_negative((a - b).plus(-1)),
            Comparison::AtMost => Condition::not_negative(b - a),
            Comparison::Less => Condition::not_negative((b - a).plus(-1)),
        }
    }

    /// `k ≤ min(a, b)` becomes two conditions, and `k ≤ a div 2` becomes `2 × k ≤ a`.
    pub fn not_negative(expr: Expr) -> Condition {
        if let Some(number) = expr.as_number() {
            return Condition::truth(number >= 0);
        }
        let only = if expr.operations().count() == 1 { expr.operations().next() } else { None };
        match only {
            Some((Operation::Min(options), factor, rest)) => {
                let with =
                    |option: &Expr| Condition::not_negative(option.clone().times(factor) + rest.clone());
                let parts = options.iter().map(with);
                if factor > 0 { Condition::all(parts) } else { Condition::any(parts) }
            }
            Some((Operation::Div(dividend, divisor), sign @ (1 | -1), rest))
                if let Some(divisor @ 1..) = divisor.as_number() =>
            {
                let slack = if sign == 1 { 0 } else { divisor - 1 };
                Condition::not_negative((dividend.clone().times(sign) + rest.times(divisor)).plus(slack))
            }
            _ => Condition::NotNegative(expr),
        }
    }

    pub fn zero(expr: Expr) -> Condition {
        match expr.terms.first() {
            None => Condition::truth(expr.constant == 0),
            Some((_, ..0)) => Condition::Zero(-expr),
            Some(_) => Condition::Zero(expr),
        }
    }

    pub fn between(low: Expr, value: &Expr, high: Expr) -> Condition {
        Condition::not_negative(value.clone() - low).and(Condition::not_negative(high - value.clone()))
    }

    pub fn and(self, other: Condition) -> Condition {
        Condition::all([self, other])
    }

    pub fn all(parts: impl IntoIterator<Item = Condition>) -> Condition {
        Condition::joined(&mut parts.into_iter(), true)
    }

    pub fn any(parts: impl IntoIterator<Item = Condition>) -> Condition {
        Condition::joined(&mut parts.into_iter(), false)
    }

    fn joined(given: &mut dyn Iterator<Item = Condition>, needs_all: bool) -> Condition {
        let mut parts = SmallVec::<[Condition; 2]>::new();
        for part in given {
            match (part, needs_all) {
                (Condition::All(inner), true) | (Condition::Any(inner), false) => parts.extend(inner),
                (part, _) => parts.push(part),
            }
        }
        if parts.len() == 1 {
            return parts.swap_remove(0);
        }
        parts.sort();
        parts.dedup();
        let has_opposite = |part: &Condition| match part {
            Condition::Zero(expr) => parts.binary_search(&Condition::NotZero(expr.clone())).is_ok(),
            _ => false,
        };
        if parts.iter().any(|part| part.as_truth() == Some(!needs_all) || has_opposite(part)) {
            return Condition::truth(!needs_all);
        }
        match parts.len() {
            1 => parts.swap_remove(0),
            _ if needs_all => Condition::All(parts.into_vec()),
            _ => Condition::Any(parts.into_vec()),
        }
    }

    /// The parts that must all hold.
    pub fn conjuncts(self) -> Vec<Condition> {
        if let Condition::All(parts) = self { parts } else { vec![self] }
    }

    /// What it compares with 0.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Condition::NotNegative(expr) | Condition::Zero(expr) | Condition::NotZero(expr) => vec![expr],
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().flat_map(Condition::parts).collect()
            }
        }
    }

    pub fn reads(&self) -> Variables {
        match self {
            Condition::NotNegative(expr) | Condition::Zero(expr) | Condition::NotZero(expr) => expr.reads(),
            Condition::All(parts) | Condition::Any(parts) => parts.iter().map(Condition::reads).collect(),
        }
    }

    /// The same comparisons of other expressions.
    pub fn map(&self, new: &mut dyn FnMut(&Expr) -> Expr) -> Condition {
        match self {
            Condition::NotNegative(expr) => Condition::not_negative(new(expr)),
            Condition::Zero(expr) => Condition::zero(new(expr)),
            Condition::NotZero(expr) => !Condition::zero(new(expr)),
            Condition::All(parts) => Condition::all(parts.iter().map(|part| part.map(new))),
            Condition::Any(parts) => Condition::any(parts.iter().map(|part| part.map(new))),
        }
    }

    pub fn rewritten(&self, rewrite: &mut Rewrite) -> Condition {
        self.map(&mut |expr| expr.rewritten(rewrite))
    }
}

impl Not for Condition {
    type Output = Condition;

    fn not(self) -> Condition {
        match self {
            Condition::NotNegative(expr) => Condition::NotNegative((-expr).plus(-1)),
            Condition::Zero(expr) => Condition::NotZero(expr),
            Condition::NotZero(expr) => Condition::Zero(expr),
            Condition::All(parts) => Condition::any(parts.into_iter().map(Condition::not)),
            Condition::Any(parts) => Condition::all(parts.into_iter().map(Condition::not)),
        }
    }
}
