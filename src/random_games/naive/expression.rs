//! The value of an expression.

use std::collections::BTreeSet;

use super::{Answered, Unanswered, need};
use crate::syntax::tree::{Arithmetic, Binding, Brackets, Comparison, Expr, ExprKind, Logic};

const LONGEST_RANGE: i64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Truth(bool),
    List(Vec<i64>),
    Set(BTreeSet<i64>),
}

impl Value {
    pub fn items(self) -> Vec<i64> {
        match self {
            Value::Number(number) => vec![number],
            Value::Truth(truth) => vec![truth.into()],
            Value::List(items) => items,
            Value::Set(items) => items.into_iter().collect(),
        }
    }
}

/// What the names and the questions in an expression mean.
pub trait World {
    fn name(&self, name: &str) -> Answered<Value>;

    /// The parameters and the body of a function of the file's own.
    fn function(&self, name: &str) -> Option<(Vec<&str>, &Expr)>;

    fn question(&self, _question: &ExprKind, _scope: &Scope) -> Answered<Value> {
        Err(Unanswered)
    }
}

#[derive(Clone)]
pub struct Scope<'a> {
    pub world: &'a dyn World,
    /// The `for` names and parameters, the innermost last.
    pub locals: Vec<(&'a str, Value)>,
}

impl<'a> Scope<'a> {
    pub fn of(world: &'a dyn World) -> Scope<'a> {
        Scope { world, locals: Vec::new() }
    }

    pub fn number(&self, expr: &Expr) -> Answered<i64> {
        if let Value::Number(number) = self.value(expr)? { Ok(number) } else { Err(Unanswered) }
    }

    pub fn holds(&self, expr: &Expr) -> Answered<bool> {
        if let Value::Truth(truth) = self.value(expr)? { Ok(truth) } else { Err(Unanswered) }
    }

    pub fn allows(&self, guard: Option<&Expr>) -> Answered<bool> {
        guard.map_or(Ok(true), |guard| self.holds(guard))
    }

    pub fn items(&self, expr: &Expr) -> Answered<Vec<i64>> {
        Ok(self.value(expr)?.items())
    }

    pub fn spread<'e>(&self, exprs: impl IntoIterator<Item = &'e Expr>) -> Answered<Vec<i64>> {
        Ok(exprs.into_iter().map(|expr| self.items(expr)).collect::<Answered<Vec<_>>>()?.concat())
    }

    pub fn name(&self, name: &str) -> Answered<Value> {
        match self.locals.iter().rev().find(|(local, _)| *local == name) {
            Some((_, value)) => Ok(value.clone()),
            None if name == "true" || name == "false" => Ok(Value::Truth(name == "true")),
            None => self.world.name(name),
        }
    }

    /// A scope for each way to give values to these names.
    pub fn each(&self, bindings: &'a [Binding]) -> Answered<Vec<Scope<'a>>> {
        let mut scopes = vec![self.clone()];
        for binding in bindings {
            for outer in std::mem::take(&mut scopes) {
                for item in outer.items(&binding.values)? {
                    let mut inner = outer.clone();
                    inner.locals.push((binding.name.text(), Value::Number(item)));
                    scopes.push(inner);
                }
            }
        }
        Ok(scopes)
    }

    pub fn value(&self, expr: &Expr) -> Answered<Value> {
        Ok(match &expr.kind {
            ExprKind::Number(number) => Value::Number(*number),
            ExprKind::Name(name) => self.name(name.text())?,
            ExprKind::List(parts) | ExprKind::Tuple(parts) => Value::List(self.spread(parts)?),
            ExprKind::Set(parts) => Value::Set(self.spread(parts)?.into_iter().collect()),
            ExprKind::Range(low, high) => {
                let (low, high) = (self.number(low)?, self.number(high)?);
                Value::List(need((high - low < LONGEST_RANGE).then(|| (low..=high).collect()))?)
            }
            ExprKind::Negate(inner) => Value::Number(-self.number(inner)?),
            ExprKind::Not(inner) => Value::Truth(!self.holds(inner)?),
            ExprKind::Arithmetic(sign, left, right) => {
                calculate(*sign, self.value(left)?, self.value(right)?)?
            }
            ExprKind::Logic(Logic::And, left, right) => Value::Truth(self.holds(left)? && self.holds(right)?),
            ExprKind::Logic(Logic::Or, left, right) => Value::Truth(self.holds(left)? || self.holds(right)?),
            ExprKind::Logic(Logic::ExactlyWhen, left, right) => {
                Value::Truth(self.holds(left)? == self.holds(right)?)
            }
            ExprKind::Compare(first, rest) => {
                let mut left = self.items(first)?;
                for (sign, right) in rest {
                    let right = self.items(right)?;
                    if !compare(*sign, &left, &right) {
                        return Ok(Value::Truth(false));
                    }
                    left = right;
                }
                Value::Truth(true)
            }
            ExprKind::In(item, items) => Value::Truth(self.items(items)?.contains(&self.number(item)?)),
            ExprKind::Index(list, place) => {
                let list = self.items(list)?;
                Value::Number(list[index(self.number(place)?, &list)?])
            }
            ExprKind::Slice { list, from, to } => {
                let (list, from) = (self.items(list)?, self.number(from)?);
                let to = to.as_ref().map_or(Ok(list.len() as i64), |to| self.number(to))?;
                Value::List((from..=to).map(|place| Ok(list[index(place, &list)?])).collect::<Answered<_>>()?)
            }
            ExprKind::If { condition, then, otherwise } => {
                self.value(if self.holds(condition)? { then } else { otherwise })?
            }
            ExprKind::Comprehension(parts) => {
                let mut items = Vec::new();
                for scope in self.each(&parts.bindings)? {
                    if scope.allows(parts.filter.as_ref())? {
                        items.extend(scope.items(&parts.item)?);
                    }
                }
                match parts.brackets {
                    Brackets::Set => Value::Set(items.into_iter().collect()),
                    Brackets::List | Brackets::Bare => Value::List(items),
                }
            }
            ExprKind::Call(name, arguments) => {
                let values = arguments.iter().map(|each| self.value(each)).collect::<Answered<Vec<_>>>()?;
                match self.world.function(name.text()) {
                    Some((parameters, body)) => {
                        Scope { world: self.world, locals: parameters.into_iter().zip(values).collect() }
                            .value(body)?
                    }
                    None => call(name.text(), values.into_iter().flat_map(Value::items).collect())?,
                }
            }
            question => self.world.question(question, self)?,
        })
    }
}

/// Places count from 1.
pub fn index(place: i64, list: &[i64]) -> Answered<usize> {
    need((1..=list.len() as i64).contains(&place).then(|| place as usize - 1))
}

pub fn compare<T: Ord>(sign: Comparison, left: T, right: T) -> bool {
    match sign {
        Comparison::Equal => left == right,
        Comparison::Unequal => left != right,
        Comparison::Less => left < right,
        Comparison::AtMost => left <= right,
        Comparison::Greater => left > right,
        Comparison::AtLeast => left >= right,
    }
}

pub fn calculate(sign: Arithmetic, left: Value, right: Value) -> Answered<Value> {
    Ok(match (sign, left, right) {
        (Arithmetic::Add, Value::List(left), Value::List(right)) => Value::List([left, right].concat()),
        (Arithmetic::Add, Value::Set(left), Value::Set(right)) => Value::Set(&left | &right),
        (Arithmetic::Subtract, Value::Set(left), Value::Set(right)) => Value::Set(&left - &right),
        (_, Value::Number(a), Value::Number(b)) => Value::Number(need(match sign {
            Arithmetic::Add => a.checked_add(b),
            Arithmetic::Subtract => a.checked_sub(b),
            Arithmetic::Multiply => a.checked_mul(b),
            Arithmetic::Divide => (b != 0 && a % b == 0).then(|| a / b),
            Arithmetic::Div => (b > 0).then(|| a.div_euclid(b)),
            Arithmetic::Mod => (b > 0).then(|| a.rem_euclid(b)),
            Arithmetic::Power => u32::try_from(b).ok().and_then(|b| a.checked_pow(b)),
        })?),
        _ => return Err(Unanswered),
    })
}

/// A built-in function, on all its arguments' items.
fn call(name: &str, mut items: Vec<i64>) -> Answered<Value> {
    let divisors = |number: i64| (1..=number).filter(move |divisor| number % divisor == 0);
    let gcd = |mut a: i64, mut b: i64| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a.abs()
    };
    let all = items.iter().copied();
    Ok(match (name, &items[..]) {
        ("abs", &[number]) => Value::Number(number.abs()),
        ("isqrt", &[number]) if number >= 0 => Value::Number(number.isqrt()),
        ("digits", &[number]) if number >= 0 => {
            Value::List(number.to_string().bytes().map(|d| i64::from(d - b'0')).collect())
        }
        ("divisors", &[number]) if number >= 0 => Value::List(divisors(number).collect()),
        ("even", &[number]) => Value::Truth(number % 2 == 0),
        ("odd", &[number]) => Value::Truth(number % 2 != 0),
        ("prime", &[number]) => Value::Truth(divisors(number).count() == 2),
        ("square", &[number]) => Value::Truth(number >= 0 && number.isqrt().pow(2) == number),
        ("min", _) => Value::Number(need(all.min())?),
        ("max", _) => Value::Number(need(all.max())?),
        ("sum" | "count", _) => Value::Number(all.sum()),
        ("product", _) => {
            Value::Number(need(items.iter().try_fold(1, |so_far: i64, &n| so_far.checked_mul(n)))?)
        }
        ("gcd", _) => Value::Number(all.fold(0, gcd)),
        ("xor", _) => Value::Number(all.fold(0, |so_far, item| so_far ^ item)),
        ("size", _) => Value::Number(items.len() as i64),
        ("number", _) => Value::Number(all.fold(0, |so_far, digit| 10 * so_far + digit)),
        ("any", _) => Value::Truth(items.contains(&1)),
        ("all", _) => Value::Truth(!items.contains(&0)),
        ("reversed", _) => Value::List(all.rev().collect()),
        ("sorted", _) => {
            items.sort_unstable();
            Value::List(items)
        }
        ("without", [list @ .., place]) => {
            let place = index(*place, list)?;
            Value::List([&list[..place], &list[place + 1..]].concat())
        }
        _ => return Err(Unanswered),
    })
}
