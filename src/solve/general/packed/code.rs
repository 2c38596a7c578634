//! Compiles the expressions of a form to closures that read a key.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use num_integer::Integer;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fields::Field;
use crate::game::Key;
use crate::rules::Function;
use crate::solve::form::{Atom, CHOICES, Call, Condition, Expr, Extents, Operation, Part, Variable};

const MOST_RESULTS: f64 = 4096.0;

/// The key, and then the value of each choice.
pub type Words = [u64; 1 + CHOICES];
pub type Code<T> = Box<dyn Fn(&Words) -> T>;

#[inline]
pub fn words(key: Key) -> Words {
    let mut words = [0; 1 + CHOICES];
    words[0] = key;
    words
}

/// So many times some bits of a word.
#[derive(Clone, Copy)]
struct Share {
    word: usize,
    field: Field,
    times: i64,
}

impl Share {
    #[inline(always)]
    fn of(self, words: &Words) -> i64 {
        ((words[self.word] >> self.field.shift & self.field.mask) as i64).wrapping_mul(self.times)
    }
}

/// Each method gives `None` where a number might overflow, or a call can have many results.
pub struct Compiler<'a> {
    pub fields: &'a [Field],
    /// Of the fields, and of the present move's choices.
    pub extents: Extents,
    /// Set once a call has been too much work. Nothing that is worked out then can be trusted.
    pub has_given_up: &'a Rc<Cell<bool>>,
}

impl Compiler<'_> {
    pub fn number(&self, expr: &Expr) -> Option<Code<i64>> {
        self.sum(expr, |sum| sum)
    }

    pub fn condition(&self, condition: &Condition) -> Option<Code<bool>> {
        let each = |parts: &[Condition]| parts.iter().map(|part| self.condition(part)).collect::<Option<_>>();
        match condition {
            Condition::NotNegative(expr) => self.sum(expr, |sum| sum >= 0),
            Condition::Zero(expr) => self.sum(expr, |sum| sum == 0),
            Condition::NotZero(expr) => self.sum(expr, |sum| sum != 0),
            Condition::All(parts) => {
                let parts: Vec<Code<bool>> = each(parts)?;
                Some(Box::new(move |words| parts.iter().all(|part| part(words))))
            }
            Condition::Any(parts) => {
                let parts: Vec<Code<bool>> = each(parts)?;
                Some(Box::new(move |words| parts.iter().any(|part| part(words))))
            }
        }
    }

    /// The whole sum fits, so it does no harm if a part of it wraps round.
    fn sum<T>(&self, expr: &Expr, then: impl Fn(i64) -> T + 'static) -> Option<Code<T>> {
        self.extents.is_safe(expr).then_some(())?;
        let (mut constant, mut shares, mut operations) = (expr.constant as i64, Vec::new(), Vec::new());
        for (atom, times) in &expr.terms {
            let times = *times as i64;
            match atom {
                Atom::Variable(Variable::Dimension(dimension)) => {
                    let field = self.fields[*dimension];
                    constant = constant.wrapping_add(field.low.wrapping_mul(times));
                    shares.push(Share { word: 0, field, times });
                }
                Atom::Variable(Variable::Choice(choice)) => {
                    let field = Field { mask: u64::MAX, ..Field::default() };
                    shares.push(Share { word: 1 + choice, field, times });
                }
                Atom::Operation(operation) => operations.push((self.operation(operation)?, times)),
            }
        }
        Some(match (&shares[..], &operations[..]) {
            (&[a], []) => Box::new(move |words| then(constant.wrapping_add(a.of(words)))),
            (&[a, b], []) => {
                Box::new(move |words| then(constant.wrapping_add(a.of(words)).wrapping_add(b.of(words))))
            }
            _ => Box::new(move |words| {
                let rest = operations.iter().map(|(operation, times)| operation(words).wrapping_mul(*times));
                then(shares.iter().map(|share| share.of(words)).chain(rest).fold(constant, i64::wrapping_add))
            }),
        })
    }

    fn operation(&self, operation: &Operation) -> Option<Code<i64>> {
        match operation {
            Operation::Product(a, b) => self.of_two(a, b, i64::wrapping_mul),
            Operation::Div(a, b) => {
                self.of_two(a, b, |a, b| if b == 0 { 0 } else { Integer::div_floor(&a, &b) })
            }
            Operation::Mod(a, b) => self.of_two(a, b, |a, b| if b == 0 { 0 } else { a.mod_floor(&b) }),
            Operation::Min(options) => {
                let options: Vec<_> =
                    options.iter().map(|option| self.number(option)).collect::<Option<_>>()?;
                Some(Box::new(move |words| {
                    options.iter().map(|option| option(words)).fold(i64::MAX, i64::min)
                }))
            }
            Operation::If(condition, then, otherwise) => {
                let (holds, then, otherwise) =
                    (self.condition(condition)?, self.number(then)?, self.number(otherwise)?);
                Some(Box::new(move |words| if holds(words) { then(words) } else { otherwise(words) }))
            }
            Operation::Item(table, place) => {
                let table = table.clone();
                self.sum(place, move |place| table.get(place))
            }
            Operation::Call(call, arguments) => self.call(call, arguments),
        }
    }

    /// The evaluator is slow to call, so it is asked only where all its results can be kept.
    fn call(&self, call: &Call, arguments: &[Expr]) -> Option<Code<i64>> {
        let plain =
            [Function::Isqrt, Function::Prime, Function::Square].into_iter().find(|&plain| call.is(plain));
        match (plain, call.part) {
            (Some(plain), Part::First) => {
                return self.sum(&arguments[0], move |number| plain.of(number).unwrap_or(0));
            }
            (Some(plain), Part::Fails) => {
                return self.sum(&arguments[0], move |number| plain.of(number).is_err().into());
            }
            _ => {}
        }
        let cases: f64 =
            arguments.iter().map(|argument| self.extents.extent(argument).width() as f64).product();
        (cases <= MOST_RESULTS).then_some(())?;
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.number(argument)).collect::<Option<_>>()?;
        let (call, has_given_up, results) =
            (call.clone(), Rc::clone(self.has_given_up), RefCell::new(FxHashMap::default()));
        Some(Box::new(move |words| {
            let given: SmallVec<[i64; 4]> = arguments.iter().map(|argument| argument(words)).collect();
            *results.borrow_mut().entry(given).or_insert_with_key(|given| {
                let result = call.of_numbers(given.iter().map(|&number| Some(number.into())));
                has_given_up.set(has_given_up.get() || result.is_none());
                result.unwrap_or(0)
            })
        }))
    }

    fn of_two(&self, a: &Expr, b: &Expr, join: impl Fn(i64, i64) -> i64 + 'static) -> Option<Code<i64>> {
        let (a, b) = (self.number(a)?, self.number(b)?);
        Some(Box::new(move |words| join(a(words), b(words))))
    }
}
