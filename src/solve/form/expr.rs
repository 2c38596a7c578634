//! A number, as a sum in one fixed order, so that `a - k + k` and `a` are the same expression.
//!
//! No expression can fail: a division by zero gives 0, and a place outside a table gives one of its ends. Where a
//! rule would fail is told apart, as a condition.

use std::ops::{Add, Neg, Sub};
use std::sync::Arc;

use num_integer::Integer;

use super::call::Call;
use super::condition::Condition;
use super::variable::{Variable, Variables};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Expr {
    /// Ascending, each with a coefficient that is not 0.
    pub terms: Vec<(Atom, i128)>,
    pub constant: i128,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Variable(Variable),
    Operation(Arc<Operation>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Product(Expr, Expr),
    Div(Expr, Expr),
    Mod(Expr, Expr),
    Gcd(Expr, Expr),
    Xor(Expr, Expr),
    Min(Vec<Expr>),
    If(Condition, Expr, Expr),
    /// Places count from 0.
    Item(Table, Expr),
    Call(Call, Vec<Expr>),
}

/// Numbers, with the least and the greatest of them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub least: i64,
    pub greatest: i64,
    pub items: Arc<[i64]>,
}

impl Table {
    pub fn new(items: impl Into<Arc<[i64]>>) -> Table {
        let items: Arc<[i64]> = items.into();
        let (least, greatest) = (items.iter().min(), items.iter().max());
        Table { least: *least.unwrap_or(&0), greatest: *greatest.unwrap_or(&0), items }
    }

    #[inline]
    pub fn get(&self, place: i64) -> i64 {
        self.items.get(place.min(self.items.len() as i64 - 1).max(0) as usize).copied().unwrap_or(0)
    }
}

/// Gives what is to stand in place of an atom, or `None` to look inside it.
pub type Rewrite<'a> = dyn FnMut(&Atom) -> Option<Expr> + 'a;

impl Expr {
    pub fn number(constant: impl Into<i128>) -> Expr {
        Expr { terms: Vec::new(), constant: constant.into() }
    }

    pub fn dimension(dimension: usize) -> Expr {
        Variable::Dimension(dimension).into()
    }

    pub fn as_number(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn plus(mut self, number: impl Into<i128>) -> Expr {
        self.constant = self.constant.saturating_add(number.into());
        self
    }

    pub fn times(mut self, factor: i128) -> Expr {
        if factor == 1 {
            return self;
        }
        self.terms.iter_mut().for_each(|(_, coefficient)| *coefficient = coefficient.saturating_mul(factor));
        self.terms.retain(|_| factor != 0);
        Expr { constant: self.constant.saturating_mul(factor), ..self }
    }

    pub fn sum(parts: impl IntoIterator<Item = Expr>) -> Expr {
        parts.into_iter().fold(Expr::default(), Expr::add)
    }

    pub fn product(self, other: Expr) -> Expr {
        match (self.as_number(), other.as_number()) {
            (Some(factor), _) => other.times(factor),
            (_, Some(factor)) => self.times(factor),
            _ => Operation::Product(self, other).into(),
        }
    }

    /// Rounded down.
    pub fn quotient(self, divisor: Expr) -> Expr {
        match (self.as_number(), divisor.as_number()) {
            (_, Some(0)) => Expr::default(),
            (_, Some(1)) => self,
            (Some(a), Some(b)) => Expr::number(Integer::div_floor(&a, &b)),
            _ => Operation::Div(self, divisor).into(),
        }
    }

    pub fn remainder(self, divisor: Expr) -> Expr {
        match (self.as_number(), divisor.as_number()) {
            (_, Some(0 | 1)) => Expr::default(),
            (Some(a), Some(b)) => Expr::number(a.mod_floor(&b)),
            _ => Operation::Mod(self, divisor).into(),
        }
    }

    pub fn gcd(self, other: Expr) -> Expr {
        match (self.as_number(), other.as_number()) {
            (Some(a), Some(b)) => Expr::number(a.gcd(&b)),
            _ => Operation::Gcd(self, other).into(),
        }
    }

    pub fn xor(self, other: Expr) -> Expr {
        match (self.as_number(), other.as_number()) {
            (Some(a), Some(b)) => Expr::number(a ^ b),
            _ => Operation::Xor(self, other).into(),
        }
    }

    /// Of at least one.
    pub fn least(mut options: Vec<Expr>) -> Expr {
        options.sort();
        // Of those that differ only by a number, the least comes first.
        options.dedup_by(|later, first| later.terms == first.terms);
        if options.len() > 1 { Operation::Min(options).into() } else { options.pop().unwrap_or_default() }
    }

    pub fn greatest(options: Vec<Expr>) -> Expr {
        -Expr::least(options.into_iter().map(Expr::neg).collect())
    }

    pub fn either(condition: Condition, then: Expr, otherwise: Expr) -> Expr {
        match condition.as_truth() {
            Some(false) => otherwise,
            None if then != otherwise => Operation::If(condition, then, otherwise).into(),
            _ => then,
        }
    }

    /// 1 or 0.
    pub fn truth(condition: Condition) -> Expr {
        Expr::either(condition, Expr::number(1), Expr::number(0))
    }

    /// Where it is not 0.
    pub fn into_condition(self) -> Condition {
        let found = self.operations().next().and_then(|(operation, ..)| match operation {
            Operation::If(condition, ..) if self == Expr::truth(condition.clone()) => Some(condition.clone()),
            _ => None,
        });
        found.unwrap_or_else(|| !Condition::zero(self))
    }

    pub fn item(table: Table, place: Expr) -> Expr {
        match place.as_number() {
            Some(place) => Expr::number(table.get(place.clamp(0, i64::MAX.into()) as i64)),
            None => Operation::Item(table, place).into(),
        }
    }

    pub fn call(call: Call, arguments: Vec<Expr>) -> Expr {
        match call.of_numbers(arguments.iter().map(Expr::as_number)) {
            Some(value) => Expr::number(value),
            None => Operation::Call(call, arguments).into(),
        }
    }

    pub fn reads(&self) -> Variables {
        self.terms.iter().map(|(atom, _)| atom.reads()).collect()
    }

    /// The coefficient of a variable, and the rest, unless an operation reads the variable.
    pub fn split(&self, variable: Variable) -> Option<(i128, Expr)> {
        let (mut rest, atom) = (self.clone(), Atom::Variable(variable));
        let place = rest.terms.iter().position(|(other, _)| *other == atom);
        let coefficient = place.map_or(0, |place| rest.terms.remove(place).1);
        (!rest.reads().has(variable)).then_some((coefficient, rest))
    }

    /// Each operation in the sum, with its coefficient and the rest.
    pub fn operations(&self) -> impl Iterator<Item = (&Operation, i128, Expr)> {
        self.terms.iter().enumerate().filter_map(|(place, (atom, coefficient))| {
            let Atom::Operation(operation) = atom else { return None };
            let mut rest = self.clone();
            rest.terms.remove(place);
            Some((&**operation, *coefficient, rest))
        })
    }

    pub fn rewritten(&self, rewrite: &mut Rewrite) -> Expr {
        self.terms.iter().fold(Expr::number(self.constant), |mut sum, (atom, coefficient)| {
            let new = match (rewrite(atom), atom) {
                (Some(new), _) => new,
                (None, Atom::Variable(_)) => {
                    sum.add_term(atom.clone(), *coefficient);
                    return sum;
                }
                (None, Atom::Operation(operation)) => {
                    let inside = std::cell::RefCell::new(&mut *rewrite);
                    operation.map(
                        |part| part.rewritten(*inside.borrow_mut()),
                        |condition| condition.rewritten(*inside.borrow_mut()),
                    )
                }
            };
            sum + new.times(*coefficient)
        })
    }

    fn add_term(&mut self, atom: Atom, more: i128) {
        match self.terms.binary_search_by(|(known, _)| known.cmp(&atom)) {
            Ok(place) if self.terms[place].1 == more.saturating_neg() => drop(self.terms.remove(place)),
            Ok(place) => self.terms[place].1 = self.terms[place].1.saturating_add(more),
            Err(place) => self.terms.insert(place, (atom, more)),
        }
    }

    /// Whether this and every expression inside it pass a test.
    pub fn all(&self, test: &mut dyn FnMut(&Expr) -> bool) -> bool {
        test(self)
            && self.terms.iter().all(|(atom, _)| match atom {
                Atom::Variable(_) => true,
                Atom::Operation(operation) => operation.parts().into_iter().all(|part| part.all(test)),
            })
    }
}

/// Puts an expression in place of a variable.
pub fn putting(variable: Variable, value: &Expr) -> impl FnMut(&Atom) -> Option<Expr> {
    move |atom| (*atom == Atom::Variable(variable)).then(|| value.clone())
}

impl Atom {
    pub fn reads(&self) -> Variables {
        match self {
            Atom::Variable(variable) => Variables::only(*variable),
            Atom::Operation(operation) => operation.parts().into_iter().map(Expr::reads).collect(),
        }
    }
}

impl Operation {
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Operation::Product(a, b)
            | Operation::Div(a, b)
            | Operation::Mod(a, b)
            | Operation::Gcd(a, b)
            | Operation::Xor(a, b) => vec![a, b],
            Operation::Min(parts) | Operation::Call(_, parts) => parts.iter().collect(),
            Operation::If(condition, a, b) => [condition.parts(), vec![a, b]].concat(),
            Operation::Item(_, place) => vec![place],
        }
    }

    /// The same operation on other parts.
    pub fn map(&self, new: impl Fn(&Expr) -> Expr, new_condition: impl Fn(&Condition) -> Condition) -> Expr {
        match self {
            Operation::Product(a, b) => new(a).product(new(b)),
            Operation::Div(a, b) => new(a).quotient(new(b)),
            Operation::Mod(a, b) => new(a).remainder(new(b)),
            Operation::Gcd(a, b) => new(a).gcd(new(b)),
            Operation::Xor(a, b) => new(a).xor(new(b)),
            Operation::Min(options) => Expr::least(options.iter().map(new).collect()),
            Operation::If(condition, a, b) => Expr::either(new_condition(condition), new(a), new(b)),
            Operation::Item(table, place) => Expr::item(table.clone(), new(place)),
            Operation::Call(call, arguments) => Expr::call(call.clone(), arguments.iter().map(new).collect()),
        }
    }
}

impl From<Variable> for Expr {
    fn from(variable: Variable) -> Expr {
        Expr { terms: vec![(Atom::Variable(variable), 1)], constant: 0 }
    }
}

impl From<Operation> for Expr {
    fn from(operation: Operation) -> Expr {
        Expr { terms: vec![(Atom::Operation(Arc::new(operation)), 1)], constant: 0 }
    }
}

impl Add for Expr {
    type Output = Expr;

    fn add(mut self, other: Expr) -> Expr {
        if self.terms.is_empty() {
            return other.plus(self.constant);
        }
        other.terms.into_iter().for_each(|(atom, more)| self.add_term(atom, more));
        self.plus(other.constant)
    }
}

impl Neg for Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        self.times(-1)
    }
}

impl Sub for Expr {
    type Output = Expr;

    fn sub(self, other: Expr) -> Expr {
        self.add(other.neg())
    }
}
