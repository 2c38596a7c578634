//! Terms as Python expressions. A list or a set is a tuple, so that positions can be cached.

use super::code::{Code, Precedence, Qualifier, comprehension};
use super::position::{Arguments, Piles};
use super::{Mistake, Translator};
use crate::diagnostic::Diagnostic;
use crate::rules::{Fold, Function, Input, Op, Term};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison};

/// Python cannot read brackets that lie much deeper, and nobody would read a longer program.
const DEEPEST: usize = 40;
const MOST_PARTS: usize = 20_000;

pub type Translated<T = Code> = Result<T, Diagnostic>;

/// What the names of a term stand for.
#[derive(Clone, Copy)]
pub struct Bindings<'a> {
    pub position: &'a Arguments,
    /// The pile that a move is tried on.
    pub pile: Option<&'a Code>,
    /// What to point at, if the term cannot be written.
    pub span: &'a Span,
}

impl<'a> Bindings<'a> {
    pub fn at(position: &'a Arguments, span: &'a Span) -> Bindings<'a> {
        Bindings { position, pile: None, span }
    }
}

/// A function that a program has only if it needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Helper {
    Isqrt,
    Gcd,
    Product,
    Reduce,
    Xor,
    Depth,
    Prime,
    Digits,
    Divisors,
    Number,
    Put,
}

impl Helper {
    pub fn import(self) -> Option<&'static str> {
        Some(match self {
            Helper::Isqrt | Helper::Prime => "from math import isqrt",
            Helper::Gcd => "from math import gcd",
            Helper::Product => "from math import prod",
            Helper::Reduce => "from functools import reduce",
            Helper::Xor => "from operator import xor",
            Helper::Depth => "from sys import setrecursionlimit",
            _ => return None,
        })
    }

    pub fn definition(self) -> Option<&'static str> {
        Some(match self {
            Helper::Depth => "setrecursionlimit(10000)",
            Helper::Prime => "def prime(x):\n    return x > 1 and all(x % i for i in range(2, isqrt(x) + 1))",
            Helper::Digits => "def digits(x):\n    return tuple(map(int, str(abs(x))))",
            Helper::Divisors => {
                "def divisors(x):\n    return tuple(i for i in range(1, abs(x) + 1) if x % i == 0)"
            }
            Helper::Number => "def number(h):\n    return int(\"0\" + \"\".join(map(str, h)))",
            Helper::Put => "def put(h, i, *x):\n    return h[:i] + x + h[i + 1:]",
            _ => return None,
        })
    }
}

pub fn comparison(sign: Comparison) -> &'static str {
    match sign {
        Comparison::Equal => "==",
        Comparison::Unequal => "!=",
        Comparison::Less => "<",
        Comparison::AtMost => "<=",
        Comparison::Greater => ">",
        Comparison::AtLeast => ">=",
    }
}

fn arithmetic(sign: Arithmetic) -> &'static str {
    match sign {
        Arithmetic::Add => "+",
        Arithmetic::Subtract => "-",
        Arithmetic::Multiply => "*",
        Arithmetic::Divide | Arithmetic::Div => "//",
        Arithmetic::Mod => "%",
        Arithmetic::Power => "**",
    }
}

impl Translator<'_> {
    pub fn term(&mut self, term: &Term, scope: Bindings) -> Translated {
        (self.depth, self.parts) = (self.depth + 1, self.parts + 1);
        if let Term::Items(items) = term {
            self.parts += items.len();
        }
        if self.depth > DEEPEST || self.parts > MOST_PARTS {
            return Err(Mistake::TooIntricate.at(scope.span));
        }
        let code = match term {
            Term::Number(number) => Ok(Code::number(*number)),
            Term::Items(items) => Ok(Code::tuple(&Vec::from_iter(items.iter().copied().map(Code::number)))),
            Term::Constant { index, .. } => self.constant(*index, scope),
            Term::Local(slot) => Ok(Code::atom(self.names.local(*slot))),
            Term::Read(input) => read(*input, scope).ok_or_else(|| Mistake::Untranslatable.at(scope.span)),
            Term::Apply(op, arguments, span) => self.operation(op, arguments, Bindings { span, ..scope }),
        };
        self.depth -= 1;
        code
    }

    /// What a `for` can go through. A number counts as a list of one.
    pub fn values(&mut self, term: &Term, scope: Bindings) -> Translated {
        match term {
            Term::Apply(Op::Range, ends, _) => self.range(ends, scope),
            _ if term.has_items() => self.term(term, scope),
            _ => Ok(Code::tuple(&[self.term(term, scope)?])),
        }
    }

    pub fn helped(&mut self, helper: Helper, function: &str, arguments: &[Code]) -> Code {
        self.helpers.insert(helper);
        Code::call(function, arguments)
    }

    fn terms(&mut self, terms: &[Term], scope: Bindings) -> Translated<Vec<Code>> {
        terms.iter().map(|term| self.term(term, scope)).collect()
    }

    fn range(&mut self, ends: &[Term], scope: Bindings) -> Translated {
        Ok(Code::call("range", &[self.term(&ends[0], scope)?, self.term(&ends[1], scope)?.plus(1)]))
    }

    /// A varied name, or what a `let` makes of some.
    fn constant(&mut self, index: usize, scope: Bindings) -> Translated {
        let program = &self.family.program;
        if let Some(place) = program.varied().iter().position(|varied| varied.constant == index) {
            return Ok(Code::atom(&self.names.varied[place]));
        }
        let derived = program.derived().iter().find(|(derived, _)| *derived == index);
        self.term(derived.map_or(&program.constants()[index], |(_, clause)| &clause.term), scope)
    }

    fn operation(&mut self, op: &Op, arguments: &[Term], scope: Bindings) -> Translated {
        let tuple = |items: Code| Code::call("tuple", &[items]);
        Ok(match (op, arguments) {
            (Op::Question(question), _) => self.question(*question, arguments.first(), scope)?,
            (Op::Fold(fold), _) => self.fold(*fold, arguments, scope)?,
            (Op::Range, _) => tuple(self.range(arguments, scope)?),
            (Op::Gather, _) => self.gathered(arguments, scope)?,
            (Op::For(slot), [values, body]) => tuple(self.generator(*slot, values, body, scope)?),
            (Op::In, [item, items]) => self.term(item, scope)?.with("in", &self.values(items, scope)?),
            (Op::OnlyPile, _) => scope.position.piles.total(),
            _ => {
                let operands = self.terms(arguments, scope)?;
                self.applied(op, &operands).ok_or_else(|| Mistake::Untranslatable.at(scope.span))?
            }
        })
    }

    fn applied(&mut self, op: &Op, operands: &[Code]) -> Option<Code> {
        let sorted = |items: Code| Code::call("tuple", &[Code::call("sorted", &[items])]);
        let set = |items: &Code| Code::call("set", std::slice::from_ref(items));
        Some(match (op, operands) {
            (Op::Arithmetic(Arithmetic::Subtract), [zero, number]) if zero.as_number() == Some(0) => {
                Code::new(Precedence::Sign, format!("-{}", number.at_least(Precedence::Power)))
            }
            (Op::Arithmetic(sign), [a, b]) => a.with(arithmetic(*sign), b),
            (Op::Compare(sign), [a, b]) => a.with(comparison(*sign), b),
            (Op::SameItems, [a, b]) => a.with("==", b),
            (Op::Chain(signs), [first, rest @ ..]) => {
                let signs = signs.iter().map(|sign| comparison(*sign));
                Code::chain(first, &Vec::from_iter(signs.zip(rest.iter().cloned())))
            }
            (Op::Not, [condition]) => condition.negated(),
            (Op::And, [a, b]) => a.with("and", b),
            (Op::Or, [a, b]) => a.with("or", b),
            (Op::If, [condition, then, otherwise]) => Code::choice(condition, then, otherwise),
            (Op::Function(function), [number]) => self.function(*function, number),
            (Op::Index, [list, place]) => list.part(place.plus(-1)),
            (Op::Slice, [list, from]) => list.part(format!("{}:", from.plus(-1))),
            // Python would count an end below 0 from the other side.
            (Op::Slice, [list, from, to]) => list.part(format!("{}:max({to}, 0)", from.plus(-1))),
            (Op::Without, [list, place]) => self.helped(Helper::Put, "put", &[list.clone(), place.plus(-1)]),
            (Op::Difference, [a, b]) => sorted(set(a).with("-", &set(b))),
            (Op::Sorted, [items]) => sorted(items.clone()),
            (Op::Distinct, [items]) => sorted(set(items)),
            (Op::Reversed, [list]) => list.part("::-1"),
            (Op::Digits, _) => self.helped(Helper::Digits, "digits", operands),
            (Op::Divisors, _) => self.helped(Helper::Divisors, "divisors", operands),
            _ => return None,
        })
    }

    fn function(&mut self, function: Function, number: &Code) -> Code {
        let (arguments, two) = (std::slice::from_ref(number), Code::number(2));
        match function {
            Function::Abs => Code::call("abs", arguments),
            Function::Isqrt => self.helped(Helper::Isqrt, "isqrt", arguments),
            Function::Even => number.with("%", &two).with("==", &Code::number(0)),
            Function::Odd => number.with("%", &two).with("==", &Code::number(1)),
            Function::Prime => self.helped(Helper::Prime, "prime", arguments),
            Function::Square => {
                let root = self.helped(Helper::Isqrt, "isqrt", &[Code::call("abs", arguments)]);
                root.with("**", &two).with("==", number)
            }
        }
    }

    fn fold(&mut self, fold: Fold, arguments: &[Term], scope: Bindings) -> Translated {
        let numbers = match (arguments, &scope.position.piles) {
            ([Term::Read(Input::Piles)], Piles::Apart(piles)) => piles.clone(),
            _ if arguments.iter().any(Term::has_items) => Vec::new(),
            _ => self.terms(arguments, scope)?,
        };
        let items = match (fold, &numbers[..], arguments) {
            (Fold::Min, [_, _, ..], _) => return Ok(Code::call("min", &numbers)),
            (Fold::Max, [_, _, ..], _) => return Ok(Code::call("max", &numbers)),
            (Fold::Product, [a, b], _) => return Ok(a.with("*", b)),
            (Fold::Any | Fold::All | Fold::Sum, _, [Term::Apply(Op::For(slot), parts, _)]) => {
                self.generator(*slot, &parts[0], &parts[1], scope)?
            }
            (_, [], _) => self.gathered(arguments, scope)?,
            _ => Code::tuple(&numbers),
        };
        let (helper, function) = match fold {
            Fold::Min => return Ok(Code::call("min", &[items])),
            Fold::Max => return Ok(Code::call("max", &[items])),
            Fold::Sum => return Ok(Code::call("sum", &[items])),
            Fold::Size => return Ok(Code::call("len", &[items])),
            Fold::Any => return Ok(Code::call("any", &[items])),
            Fold::All => return Ok(Code::call("all", &[items])),
            Fold::Product => return Ok(self.helped(Helper::Product, "prod", &[items])),
            Fold::Number => return Ok(self.helped(Helper::Number, "number", &[items])),
            Fold::Gcd => (Helper::Gcd, "gcd"),
            Fold::Xor => (Helper::Xor, "xor"),
        };
        self.helpers.insert(helper);
        Ok(self.helped(Helper::Reduce, "reduce", &[Code::atom(function), items, Code::number(0)]))
    }

    fn gathered(&mut self, parts: &[Term], scope: Bindings) -> Translated {
        if let [only] = parts
            && only.has_items()
        {
            return self.term(only, scope);
        }
        let items = parts.iter().map(|part| match part.has_items() {
            true => Ok(Code::atom(format!("*{}", self.values(part, scope)?.at_least(Precedence::Sum)))),
            false => self.term(part, scope),
        });
        Ok(Code::tuple(&items.collect::<Translated<Vec<_>>>()?))
    }

    /// It has no brackets, so it must be a call's only argument.
    fn generator(&mut self, slot: usize, values: &Term, mut body: &Term, scope: Bindings) -> Translated {
        let mut clauses = vec![Qualifier::For(self.names.local(slot), self.values(values, scope)?)];
        let item = loop {
            match (body, body.arguments()) {
                (Term::Apply(Op::For(slot), ..), [values, inner]) => {
                    clauses.push(Qualifier::For(self.names.local(*slot), self.values(values, scope)?));
                    body = inner;
                }
                (Term::Apply(Op::If, ..), [filter, inner, Term::Items(none)]) if none.is_empty() => {
                    clauses.push(Qualifier::If(self.term(filter, scope)?));
                    body = inner;
                }
                (Term::Apply(Op::Gather, ..), [item]) if !item.has_items() => {
                    break self.term(item, scope)?;
                }
                _ => {
                    clauses.push(Qualifier::For("x".into(), self.values(body, scope)?));
                    break Code::atom("x");
                }
            }
        };
        Ok(Code::atom(comprehension(&item, &clauses)))
    }
}

fn read(input: Input, Bindings { position, pile, .. }: Bindings) -> Option<Code> {
    let parity = || Some(position.played.as_ref()?.with("%", &Code::number(2)));
    Some(match input {
        Input::Pile(place) => position.piles.get(place),
        Input::ThisPile => pile?.clone(),
        Input::Piles => position.piles.tuple(),
        Input::Total => position.piles.total(),
        Input::Var(place) | Input::ListVar(place) => position.vars.get(place)?.clone(),
        Input::Player => parity()?.plus(1),
        Input::Mover => Code::number(2).with("-", &parity()?),
        Input::Played => position.played.clone()?,
        Input::Step => return None,
    })
}
