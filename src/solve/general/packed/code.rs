//! Compiles the expressions of a form to code that reads a key.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::fields::{Field, Fields, UNPACKED};
use crate::game::Key;
use crate::rules::Function;
use crate::solve::form::{Atom, CHOICES, Call, Caller, Condition, Expr, Extents, Operation, Part, Variable};

const MOST_RESULTS: f64 = 4096.0;

/// What code reads.
pub struct Words {
    /// The key, and then the value of each choice.
    pub all: [u64; 1 + CHOICES],
    unpacked: [i64; UNPACKED],
}

/// A sum of multiples of the unpacked fields. It wraps round.
#[derive(Clone, Copy, Default)]
pub struct Linear {
    constant: i64,
    times: [i64; UNPACKED],
}

/// A number. Only its part that is not linear costs a call.
pub struct Code {
    linear: Linear,
    rest: Option<Closure>,
}

type Closure = Box<dyn Fn(&Words) -> i64>;

/// Some number that is negative only where a condition does not hold.
pub struct Test(pub Code);

impl Words {
    #[inline(always)]
    pub fn of(key: Key, fields: &Fields) -> Words {
        let mut all = [0; 1 + CHOICES];
        all[0] = key;
        let [a, b, c] = &fields.lowest;
        Words { all, unpacked: [a.bits(key) as i64, b.bits(key) as i64, c.bits(key) as i64] }
    }
}

impl Linear {
    pub const NEGATIVE: Linear = Linear { constant: -1, times: [0; UNPACKED] };

    #[inline(always)]
    pub fn of(&self, words: &Words) -> i64 {
        let mut linear = self.constant;
        for place in 0..UNPACKED {
            linear = linear.wrapping_add(self.times[place].wrapping_mul(words.unpacked[place]));
        }
        linear
    }
}

impl Code {
    #[inline(always)]
    pub fn of(&self, words: &Words) -> i64 {
        self.linear.of(words).wrapping_add(self.rest.as_ref().map_or(0, |rest| rest(words)))
    }

    pub fn as_linear(&self) -> Option<Linear> {
        self.rest.is_none().then_some(self.linear)
    }
}

impl Test {
    fn new(holds: impl Fn(&Words) -> bool + 'static) -> Test {
        Test(Code { linear: Linear::NEGATIVE, rest: Some(Box::new(move |words| holds(words).into())) })
    }

    #[inline(always)]
    pub fn holds(&self, words: &Words) -> bool {
        self.0.of(words) >= 0
    }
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
        (self.field.bits(words.all[self.word]) as i64).wrapping_mul(self.times)
    }
}

/// Each method gives `None` where a number might overflow, or a call can have many results.
pub struct Compiler<'a> {
    pub fields: &'a Fields,
    /// Of the fields, and of the present move's choices.
    pub extents: Extents,
    pub calls: &'a Rc<Calls>,
}

pub struct Calls {
    caller: RefCell<Caller>,
    /// Set once a call has been too much work. Nothing that is worked out then can be trusted.
    pub has_given_up: Cell<bool>,
}

impl Default for Calls {
    fn default() -> Calls {
        Calls { caller: RefCell::new(Caller::quick()), has_given_up: Cell::new(false) }
    }
}

impl Calls {
    fn value(&self, call: &Call, arguments: &[i64]) -> i64 {
        self.caller
            .borrow_mut()
            .value(call, arguments)
            .inspect_err(|_| self.has_given_up.set(true))
            .unwrap_or(0)
    }
}

impl Compiler<'_> {
    pub fn number(&self, expr: &Expr) -> Option<Code> {
        self.sum([(expr, 1)])
    }

    pub fn condition(&self, condition: &Condition) -> Option<Test> {
        let each =
            |parts: &[Condition]| parts.iter().map(|part| self.condition(part)).collect::<Option<Vec<_>>>();
        Some(match condition {
            Condition::NotNegative(expr) => Test(self.number(expr)?),
            Condition::Zero(expr) if self.extents.extent(expr).low == 0 => Test(self.sum([(expr, -1)])?),
            Condition::Zero(expr) | Condition::NotZero(expr) => {
                let (number, is_zero) = (self.number(expr)?, matches!(condition, Condition::Zero(_)));
                Test::new(move |words| (number.of(words) == 0) == is_zero)
            }
            Condition::All(parts) => {
                let parts = each(parts)?;
                Test::new(move |words| parts.iter().all(|part| part.holds(words)))
            }
            Condition::Any(parts) => {
                let parts = each(parts)?;
                Test::new(move |words| parts.iter().any(|part| part.holds(words)))
            }
        })
    }

    /// Of some numbers, each with a weight. It wraps round, which does no harm where the whole sum fits.
    pub fn sum<'e>(&self, parts: impl IntoIterator<Item = (&'e Expr, i64)>) -> Option<Code> {
        let mut linear = Linear::default();
        let (mut shares, mut operations) = (Vec::new(), Vec::new());
        for (expr, weight) in parts {
            self.extents.is_safe(expr).then_some(())?;
            linear.constant = linear.constant.wrapping_add(weight.wrapping_mul(expr.constant as i64));
            for (atom, times) in &expr.terms {
                let times = weight.wrapping_mul(*times as i64);
                match *atom {
                    Atom::Variable(Variable::Dimension(dimension)) => {
                        let field = self.fields.all[dimension];
                        linear.constant = linear.constant.wrapping_add(field.low.wrapping_mul(times));
                        match self.fields.order.iter().take(UNPACKED).position(|&low| low == dimension) {
                            Some(place) => linear.times[place] = linear.times[place].wrapping_add(times),
                            None => shares.push(Share { word: 0, field, times }),
                        }
                    }
                    Atom::Variable(Variable::Choice(choice)) => {
                        let field = Field { mask: u64::MAX, ..Field::default() };
                        shares.push(Share { word: 1 + choice, field, times });
                    }
                    Atom::Operation(ref operation) => operations.push((self.operation(operation)?, times)),
                }
            }
        }
        let rest: Option<Closure> = match (&shares[..], &operations[..]) {
            ([], []) => None,
            (&[only], []) => Some(Box::new(move |words| only.of(words))),
            ([], [(_, 1)]) => operations.pop().map(|(only, _)| only),
            _ => Some(Box::new(move |words| {
                let rest = operations.iter().map(|(operation, times)| operation(words).wrapping_mul(*times));
                shares.iter().map(|share| share.of(words)).chain(rest).fold(0, i64::wrapping_add)
            })),
        };
        Some(Code { linear, rest })
    }

    fn operation(&self, operation: &Operation) -> Option<Closure> {
        match operation {
            Operation::Product(a, b) => self.of_two(a, b, i64::wrapping_mul),
            Operation::Div(a, b) => {
                self.of_two(a, b, |a, b| if b == 0 { 0 } else { Integer::div_floor(&a, &b) })
            }
            Operation::Mod(a, b) => self.of_two(a, b, |a, b| if b == 0 { 0 } else { a.mod_floor(&b) }),
            Operation::Gcd(a, b) => self.of_two(a, b, |a, b| a.gcd(&b)),
            Operation::Xor(a, b) => self.of_two(a, b, |a, b| a ^ b),
            Operation::Min(options) => {
                let options: Vec<_> =
                    options.iter().map(|option| self.number(option)).collect::<Option<_>>()?;
                Some(Box::new(move |words| {
                    options.iter().map(|option| option.of(words)).fold(i64::MAX, i64::min)
                }))
            }
            Operation::If(condition, then, otherwise) => {
                let (test, then, otherwise) =
                    (self.condition(condition)?, self.number(then)?, self.number(otherwise)?);
                Some(Box::new(move |words| if test.holds(words) { &then } else { &otherwise }.of(words)))
            }
            Operation::Item(table, place) => {
                let table = table.clone();
                self.of_one(place, move |place| table.get(place))
            }
            Operation::Call(call, arguments) => self.call(call, arguments),
        }
    }

    /// The evaluator is slow to call, so it is asked only where all its results can be kept, or for a whole list.
    fn call(&self, call: &Call, arguments: &[Expr]) -> Option<Closure> {
        let plain =
            [Function::Isqrt, Function::Prime, Function::Square].into_iter().find(|&plain| call.is(plain));
        match (plain, call.part) {
            (Some(plain), Part::First) => {
                return self.of_one(&arguments[0], move |number| plain.of(number).unwrap_or(0));
            }
            (Some(plain), Part::Fails) => {
                return self.of_one(&arguments[0], move |number| plain.of(number).is_err().into());
            }
            _ => {}
        }
        let cases: f64 =
            arguments.iter().map(|argument| self.extents.extent(argument).width() as f64).product();
        let has_few = cases <= MOST_RESULTS;
        (has_few || call.function.term.has_items()).then_some(())?;
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.number(argument)).collect::<Option<_>>()?;
        let (call, calls) = (call.clone(), Rc::clone(self.calls));
        let memory = RefCell::<(Vec<i64>, FxHashMap<Vec<i64>, i64>)>::default();
        Some(Box::new(move |words| {
            let (given, results) = &mut *memory.borrow_mut();
            given.clear();
            given.extend(arguments.iter().map(|argument| argument.of(words)));
            if !has_few {
                return calls.value(&call, given);
            }
            let known = results.get(given).copied();
            known.unwrap_or_else(|| *results.entry(given.clone()).or_insert(calls.value(&call, given)))
        }))
    }

    fn of_one(&self, expr: &Expr, function: impl Fn(i64) -> i64 + 'static) -> Option<Closure> {
        let argument = self.number(expr)?;
        Some(Box::new(move |words| function(argument.of(words))))
    }

    fn of_two(&self, a: &Expr, b: &Expr, join: impl Fn(i64, i64) -> i64 + 'static) -> Option<Closure> {
        let (a, b) = (self.number(a)?, self.number(b)?);
        Some(Box::new(move |words| join(a.of(words), b.of(words))))
    }
}
