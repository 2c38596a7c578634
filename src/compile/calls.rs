//! The built-in functions, and the arguments that each one takes.

use super::checker::{Checked, Checker, Meaning, Reported};
use super::mistake::Mistake;
use crate::diagnostic::nearest;
use crate::rules::{Fold, Function, Op, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{Brackets, Expr, ExprKind, Name};
use crate::syntax::{spellings, spells};

#[derive(Clone, Copy)]
enum Takes {
    Number,
    /// A number, and perhaps the least number of digits to write it with.
    NumberAndWidth,
    /// A list or set, or several numbers.
    Numbers,
    ListOrSet,
    List,
    ListAndPlace,
    Conditions,
}

const FUNCTIONS: &[(&str, Takes, Op, Type)] = &[
    ("abs", Takes::Number, Op::Function(Function::Abs), Type::Number),
    ("isqrt", Takes::Number, Op::Function(Function::Isqrt), Type::Number),
    ("even", Takes::Number, Op::Function(Function::Even), Type::Truth),
    ("odd", Takes::Number, Op::Function(Function::Odd), Type::Truth),
    ("prime", Takes::Number, Op::Function(Function::Prime), Type::Truth),
    ("square", Takes::Number, Op::Function(Function::Square), Type::Truth),
    ("digits", Takes::NumberAndWidth, Op::Digits, Type::List),
    ("divisors", Takes::Number, Op::Divisors, Type::List),
    ("min", Takes::Numbers, Op::Fold(Fold::Min), Type::Number),
    ("max", Takes::Numbers, Op::Fold(Fold::Max), Type::Number),
    ("sum", Takes::Numbers, Op::Fold(Fold::Sum), Type::Number),
    ("product", Takes::Numbers, Op::Fold(Fold::Product), Type::Number),
    ("gcd", Takes::Numbers, Op::Fold(Fold::Gcd), Type::Number),
    ("xor", Takes::Numbers, Op::Fold(Fold::Xor), Type::Number),
    ("size", Takes::ListOrSet, Op::Fold(Fold::Size), Type::Number),
    ("sorted", Takes::ListOrSet, Op::Sorted, Type::List),
    ("reversed", Takes::List, Op::Reversed, Type::List),
    ("number", Takes::List, Op::Fold(Fold::Number), Type::Number),
    ("without", Takes::ListAndPlace, Op::Without, Type::List),
    ("any", Takes::Conditions, Op::Fold(Fold::Any), Type::Truth),
    ("all", Takes::Conditions, Op::Fold(Fold::All), Type::Truth),
    ("count", Takes::Conditions, Op::Fold(Fold::Sum), Type::Number),
];

/// What other languages call our functions.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("len", "size"),
    ("length", "size"),
    ("sqrt", "isqrt"),
    ("sort", "sorted"),
    ("prod", "product"),
    ("is_prime", "prime"),
];

impl Takes {
    fn example(self) -> &'static str {
        match self {
            Takes::Number | Takes::NumberAndWidth => "12",
            Takes::Numbers => "3, 5",
            Takes::ListOrSet | Takes::List => "[1, 2, 3]",
            Takes::ListAndPlace => "[5, 6, 7], 2",
            Takes::Conditions => "x > 1 for x in [1, 2, 3]",
        }
    }
}

impl Checker {
    fn unknown_function(&mut self, name: &Name) -> Reported {
        if spells(name.text(), "subsets") {
            return self.report(Mistake::SubsetsOutsideVary, &name.0);
        }
        let own =
            self.globals.iter().filter(|(_, declared)| matches!(declared.meaning, Meaning::Function(_)));
        let mut known: Vec<&str> = FUNCTIONS.iter().flat_map(|(word, ..)| spellings(word)).collect();
        known.extend(own.map(|(name, _)| &name[..]));
        let other = OTHER_NAMES.iter().find(|(other, _)| *other == name.text()).map(|(_, ours)| *ours);
        match other.or_else(|| nearest(name.text(), known)).map(str::to_owned) {
            None if self.may_be_declared_elsewhere(name) => Reported,
            close => self.report(Mistake::UnknownFunction(close), &name.0),
        }
    }

    pub fn call(&mut self, name: &Name, arguments: &[Expr], span: &Span) -> Checked<(Term, Type)> {
        if let Some(places) = self.own_function(name.text()) {
            return self.own_call(places, arguments, span);
        }
        let Some((word, takes, op, gives)) = FUNCTIONS.iter().find(|(word, ..)| spells(name.text(), word))
        else {
            return Err(self.unknown_function(name));
        };
        let operands = match (takes, arguments) {
            (Takes::Number | Takes::NumberAndWidth, [number]) => vec![self.number(number)?],
            (Takes::NumberAndWidth, [number, width]) => vec![self.number(number)?, self.number(width)?],
            (Takes::Numbers, [one]) => vec![self.number_or_items(one)?],
            (Takes::Numbers, [_, _, ..]) => {
                self.each(arguments, |checker, argument| match argument.kind {
                    ExprKind::Range(..) => checker.list_or_set(argument),
                    _ => checker.number(argument),
                })?
            }
            (Takes::ListOrSet, [items]) => vec![self.list_or_set(items)?],
            (Takes::List, [list]) => vec![self.expect(list, Type::List)?],
            (Takes::ListAndPlace, [list, place]) => {
                return self.part_of_list(op.clone(), list, &[place], span);
            }
            (Takes::Conditions, [Expr { kind: ExprKind::Comprehension(parts), span }])
                if parts.brackets != Brackets::Set =>
            {
                vec![self.comprehension(parts, Type::Truth, span)?]
            }
            _ => {
                return Err(
                    self.report(Mistake::WrongArguments { function: word, example: takes.example() }, span)
                );
            }
        };
        Ok((Term::apply(op.clone(), operands, span), *gives))
    }
}
