//! Tells whether the rules only go round in a period, wherever the pile is within some bounds.

use num_integer::Integer;

use crate::solve::form::{Atom, Condition, Expr, Extents, Form, Move, Operation, Variable};

/// A number that grows by `rise` whenever the pile grows by `period`, and the rest of the position stays.
#[derive(Clone, Copy)]
struct Drift {
    period: i128,
    rise: i128,
}

const FIXED: Drift = Drift { period: 1, rise: 0 };

struct Steadiness {
    extents: Extents,
    longest: i128,
}

/// The period of the end rules, the guards and the steps, if it is no longer than `longest`.
pub fn period_of_rules(form: &Form, extents: &Extents, longest: i128) -> Option<i128> {
    form.cannot_fail(extents).then_some(())?;
    let mut within = Steadiness { extents: extents.clone(), longest };
    let ends =
        form.ends.iter().try_fold(1, |period, (end, _)| within.both(period, within.condition(end)?))?;
    form.moves.iter().try_fold(ends, |period, each| {
        let own = within.of_move(each)?;
        within.both(period, own)
    })
}

impl Steadiness {
    fn both(&self, one: i128, other: i128) -> Option<i128> {
        if other == 1 { Some(one) } else { Some(one.lcm(&other)).filter(|&both| both <= self.longest) }
    }

    fn of_move(&mut self, each: &Move) -> Option<i128> {
        for choice in &each.choices {
            self.extents[choice.variable] = choice.extent(&choice.limits, &self.extents);
            if self.extents[choice.variable].width() == 0 {
                return Some(1);
            }
        }
        if self.extents.truth(&each.guard) == Some(false) {
            return Some(1);
        }
        let mut period = self.condition(&each.guard)?;
        for limit in each.choices.iter().flat_map(|choice| &choice.limits) {
            if self.extents.extent(limit).low < 0 {
                period = self.both(period, self.repeating([limit])?)?;
            }
        }
        each.changes.iter().try_fold(period, |period, (dimension, value)| {
            let Drift { period: own, rise } = self.drift(value)?;
            (rise == if *dimension == 0 { own } else { 0 }).then_some(())?;
            self.both(period, own)
        })
    }

    fn condition(&self, condition: &Condition) -> Option<i128> {
        match condition {
            _ if self.extents.truth(condition).is_some() => Some(1),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().try_fold(1, |period, part| self.both(period, self.condition(part)?))
            }
            _ => self.repeating(condition.parts()),
        }
    }

    /// The period of some numbers that do not grow.
    fn repeating<'e>(&self, exprs: impl IntoIterator<Item = &'e Expr>) -> Option<i128> {
        exprs.into_iter().try_fold(1, |period, expr| {
            self.both(period, self.drift(expr).filter(|drift| drift.rise == 0)?.period)
        })
    }

    fn drift(&self, expr: &Expr) -> Option<Drift> {
        expr.terms.iter().try_fold(FIXED, |sum, (atom, factor)| {
            let more = match atom {
                Atom::Variable(variable) => {
                    Drift { period: 1, rise: (*variable == Variable::Dimension(0)).into() }
                }
                Atom::Operation(operation) => self.of_operation(operation)?,
            };
            let period = self.both(sum.period, more.period)?;
            let rise = more.over(period)?.checked_mul(*factor)?.checked_add(sum.over(period)?)?;
            Some(Drift { period, rise })
        })
    }

    fn of_operation(&self, operation: &Operation) -> Option<Drift> {
        let fixed = || self.extents.of_operation(operation).as_point().map(|_| FIXED);
        match operation {
            Operation::If(condition, then, otherwise) => match self.extents.truth(condition) {
                Some(holds) => self.drift(if holds { then } else { otherwise }),
                None => self.alike([then, otherwise], self.condition(condition)?),
            },
            Operation::Min(options) => {
                let least = options.iter().map(|option| self.extents.extent(option).high).min()?;
                let contenders = options.iter().filter(|option| self.extents.extent(option).low <= least);
                self.alike(contenders, 1).or_else(fixed)
            }
            _ if fixed().is_some() => Some(FIXED),
            Operation::Div(dividend, divisor) | Operation::Mod(dividend, divisor)
                if let Some(divisor @ 1..) = divisor.as_number() =>
            {
                let drift = self.drift(dividend)?;
                let period = self.both(1, drift.period.checked_mul(divisor / drift.rise.gcd(&divisor))?)?;
                let is_quotient = matches!(operation, Operation::Div(..));
                Some(Drift { period, rise: if is_quotient { drift.over(period)? / divisor } else { 0 } })
            }
            _ => Some(Drift { period: self.repeating(operation.parts())?, rise: 0 }),
        }
    }

    /// Of one of some numbers that all grow as fast, when the choice among them has this period.
    fn alike<'e>(&self, options: impl IntoIterator<Item = &'e Expr>, period: i128) -> Option<Drift> {
        let drifts: Vec<Drift> =
            options.into_iter().map(|option| self.drift(option)).collect::<Option<_>>()?;
        let period = drifts.iter().try_fold(period, |period, drift| self.both(period, drift.period))?;
        let rise = drifts.first()?.over(period)?;
        drifts.iter().all(|drift| drift.over(period) == Some(rise)).then_some(Drift { period, rise })
    }
}

impl Drift {
    /// The rise in a multiple of the period.
    fn over(self, period: i128) -> Option<i128> {
        if period == self.period { Some(self.rise) } else { self.rise.checked_mul(period / self.period) }
    }
}
